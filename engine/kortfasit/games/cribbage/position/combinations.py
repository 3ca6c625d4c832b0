"""What scores, in the play and in the show."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import Literal, NamedTuple

from kortfasit.core.cards import JACK, SPADES, Card, Cards, card_of

MOST_IN_PLAY = 31
BEST_HAND = 29
FIFTEEN = 15
HIGHEST_VALUE = 10
_SHORTEST_RUN = 3

Kind = Literal["fifteen", "thirty-one", "pair", "run", "flush", "nobs"]


class Combination(NamedTuple):
    kind: Kind
    cards: Cards
    points: int


def value_of(card: Card) -> int:
    return min(card.rank, HIGHEST_VALUE)


def sum_of(cards: Cards) -> int:
    return sum(map(value_of, cards))


def _is_run(cards: Cards) -> bool:
    ranks = {card.rank for card in cards}
    return len(ranks) == len(cards) == max(ranks) - min(ranks) + 1


def in_play(row: Cards) -> list[Combination]:
    """What the last card of the row makes."""
    found = []
    if (total := sum_of(row)) in (FIFTEEN, MOST_IN_PLAY):
        found.append(Combination("fifteen" if total == FIFTEEN else "thirty-one", row, 2))
    # A tail of four may be a run where that of three is none, so the longest is tried first.
    for tail in (row[start:] for start in range(len(row) - 1)):
        if all(card.rank == tail[0].rank for card in tail):
            return [*found, Combination("pair", tail, len(tail) * (len(tail) - 1))]
        if len(tail) >= _SHORTEST_RUN and _is_run(tail):
            return [*found, Combination("run", tail, len(tail))]
    return found


def play_points(row: Cards) -> int:
    return sum(each.points for each in in_play(row))


def _by_rank(cards: Cards) -> Iterator[Combination]:
    sizes = range(2, len(cards) + 1)
    for some in (some for size in sizes for some in combinations(cards, size)):
        if sum_of(some) == FIFTEEN:
            yield Combination("fifteen", some, 2)
    for pair in combinations(cards, 2):
        if pair[0].rank == pair[1].rank:
            yield Combination("pair", pair, 2)
    for size in range(len(cards), _SHORTEST_RUN - 1, -1):
        if runs := list(filter(_is_run, combinations(cards, size))):
            yield from (Combination("run", run, size) for run in runs)
            return


def _by_suit(hand: Cards, starter: Card, *, is_crib: bool) -> Iterator[Combination]:
    suit = hand[0].suit
    if all(card.suit == suit for card in hand):
        if starter.suit == suit:
            yield Combination("flush", (*hand, starter), len(hand) + 1)
        elif not is_crib:
            yield Combination("flush", hand, len(hand))
    if (jack := card_of(starter.suit, JACK)) in hand:
        yield Combination("nobs", (jack,), 1)


def in_show(hand: Cards, starter: Card, *, is_crib: bool = False) -> list[Combination]:
    cards = tuple(sorted((*hand, starter), key=lambda card: (card.rank, card)))
    return [*_by_rank(cards), *_by_suit(hand, starter, is_crib=is_crib)]


@cache
def rank_points(ranks: tuple[int, ...]) -> int:
    """For sorted ranks. The computer counts thousands of hands for one move."""
    return sum(each.points for each in _by_rank(tuple(card_of(SPADES, rank) for rank in ranks)))


def show_points(hand: Cards, starter: Card, *, is_crib: bool = False) -> int:
    ranks = tuple(sorted([card.rank for card in (*hand, starter)]))
    return rank_points(ranks) + sum(
        each.points for each in _by_suit(hand, starter, is_crib=is_crib)
    )
