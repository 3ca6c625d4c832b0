from collections.abc import Iterator, Sequence
from itertools import combinations, islice

from kortfasit.core.cards import JOKER, PACK, Cards, without
from kortfasit.core.match.tally import Points
from kortfasit.games.canasta.judging.going_out import can_go_out
from kortfasit.games.canasta.position import Lay, Move, Part, Position, Take, Word
from kortfasit.games.canasta.position.cards import in_order, is_wild, rank_of
from kortfasit.mechanics.melds.piles import Discard
from tests.games.probing import IN_A_STOCK, Probe, hand_on_turn


def parts_of(hand: Cards, melds: Sequence[int]) -> Iterator[Part]:
    wild = tuple(filter(is_wild, hand))
    for rank in sorted({card.rank for card in hand if not is_wild(card)} | {*melds}):
        cards = tuple(card for card in hand if card.rank == rank) + wild[:4]
        for size in range(1, min(len(cards), 5) + 1):
            yield from (Part(rank, some) for some in dict.fromkeys(combinations(cards, size)))


def tries(position: Position) -> Iterator[Move]:
    hand = in_order(hand_on_turn(position))
    yield from (Word.DRAW, Word.PASS, Take())
    if len(hand) < 8 or can_go_out(position, hand):
        yield from (Word.TOLD_YES, Word.TOLD_NO)
    yield from map(Discard, (*PACK, JOKER))
    top = position.discards.cards[:1]
    for part in parts_of(hand, list(position.own_melds)):
        yield Lay((part,))
        if part.rank == rank_of(top):
            yield Take((part,))
        others = () if position.own_melds else parts_of(without(hand, part.cards), ())
        for other in islice((other for other in others if other.rank > part.rank), 0, None, 7):
            yield Lay((part, other))


def check_points(position: Position, points: Points) -> None:
    assert all(won % 5 == 0 for won in points)
    for meld in position.melds:
        wild = sum(card == JOKER or card.rank == 2 for card in meld.cards)
        assert wild <= 3
        assert len(meld.cards) >= max(3, wild + 2)
    if position.out is not None:
        own = [
            meld for meld in position.melds if meld.owner == position.setup.side_of(position.out)
        ]
        assert max(len(meld.cards) for meld in own) >= 7


def keen(moves: list[Move]) -> Sequence[Move]:
    """Players who never meld only ever lose points."""
    asking = [move for move in moves if move in (Word.TOLD_YES, Word.TOLD_NO)]
    laying = [move for move in moves if isinstance(move, Lay)]
    return [*asking, *laying] if laying else moves


def always_named(position: Position) -> Cards:
    """Whether several unknown cards could go out, or take the pile, is left as a condition."""
    hand = hand_on_turn(position)
    black_threes = sum(card.rank == 3 for card in hand)
    is_near_end = len(hand) < 8 or position.stock.least_size < 4 or black_threes > 2
    return hand if is_near_end or position.must_go_out or can_go_out(position, hand) else ()


PROBE: Probe[Position, Move] = Probe(
    rest=IN_A_STOCK,
    tries=tries,
    check_points=check_points,
    tries_all=lambda _: False,
    short={"mål": 100},
    keen=keen,
    always_named=always_named,
    moves_unseen=1,
)
