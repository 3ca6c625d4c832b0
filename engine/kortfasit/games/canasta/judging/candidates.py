"""The melds that may be worth judging.

A side that has opened can lay its melds one by one, so for it only single ones are listed.
"""

from collections.abc import Iterator
from itertools import combinations

from kortfasit.core.cards import Cards, without
from kortfasit.games.canasta.position import Lay, Part, Parts, Position, Take
from kortfasit.games.canasta.position.cards import (
    FEWEST_NATURAL,
    MOST_WILD,
    SHORTEST_MELD,
    in_order,
    is_wild,
    naturals,
)


def _some_of(cards: Cards, sizes: range) -> Iterator[Cards]:
    for size in sizes:
        yield from dict.fromkeys(combinations(cards, size))


def _parts(rank: int, hand: Cards, lying: int) -> Iterator[Part]:
    """Those that make a meld with so many natural cards `lying` on the table."""
    own = tuple(card for card in naturals(hand) if card.rank == rank)
    wild = tuple(filter(is_wild, hand))
    for cards in _some_of(own, range(len(own), max(0, FEWEST_NATURAL - lying) - 1, -1)):
        fewest = max(SHORTEST_MELD - lying - len(cards), not cards)
        for wilds in _some_of(wild, range(fewest, MOST_WILD + 1)):
            yield Part(rank, cards + wilds)


def _openings(ranks: list[int], hand: Cards) -> Iterator[Parts]:
    """Each choice of new melds, the empty one last."""
    for place, rank in enumerate(ranks):
        for part in _parts(rank, hand, lying=0):
            for more in _openings(ranks[place + 1 :], without(hand, part.cards)):
                yield (part, *more)
    yield ()


def _ranks_in(hand: Cards) -> list[int]:
    return sorted({card.rank for card in naturals(hand)})


def _lying(position: Position, rank: int) -> int:
    return SHORTEST_MELD if rank in position.own_melds else 0


def lays(position: Position) -> Iterator[Lay]:
    hand = in_order(position.hand.cards)
    if not position.own_melds:
        return map(Lay, filter(None, _openings(_ranks_in(hand), hand)))
    ranks = sorted({*_ranks_in(hand), *position.own_melds})
    return (Lay((part,)) for rank in ranks for part in _parts(rank, hand, _lying(position, rank)))


def takes(position: Position) -> Iterator[Take]:
    top = position.discards.cards[:1]
    if not naturals(top):
        return
    yield Take()
    rank = top[0].rank
    hand = in_order(position.hand.cards)
    others = [] if position.own_melds else [each for each in _ranks_in(hand) if each != rank]
    for part in _parts(rank, hand, 1 + _lying(position, rank)):
        # With no natural pair, a side that has not opened cannot take the pile at all.
        if position.own_melds or len(naturals(part.cards)) >= FEWEST_NATURAL:
            for more in _openings(others, without(hand, part.cards)):
                yield Take(tuple(sorted((part, *more))))
