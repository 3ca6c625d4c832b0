from collections.abc import Hashable, Iterator
from itertools import combinations
from random import Random

from kortfasit.core.cards import EMPTY, JOKER, PACK, RANKS, Card, Pile
from kortfasit.core.match.carried import carrying
from kortfasit.core.match.seats import Setup
from kortfasit.core.match.tally import Points
from kortfasit.games.president.position import LAST_ROUND, Give, Lay, Move, Position, Word
from tests.games.probing import Probe, Rest, hand_on_turn


def is_six_or_joker(card: Card) -> bool:
    return card == JOKER or card.rank == 6


def tries(position: Position) -> Iterator[Move]:
    """All but a rank that is named where it would be understood."""
    hand = hand_on_turn(position)
    yield Word.PASS
    yield Give(hand[:2])
    if position.is_exchanging:
        yield Lay(hand[:1])
        yield from (Give(cards) for size in (1, 2, 3) for cards in combinations(hand, size))
        return
    yield from (Lay((card,)) for card in (*PACK, JOKER))
    yield from map(Lay, combinations(hand[:5], 2))
    for rank in RANKS:
        near = [card for card in hand if card.rank == rank or is_six_or_joker(card)]
        yield from (Lay(cards) for size in range(2, 6) for cards in combinations(near, size))


def identity(move: Move) -> Hashable:
    if isinstance(move, Word):
        return move
    return str(move._replace(cards=tuple(sorted(move.cards))))


def check_points(position: Position, points: Points) -> None:
    assert not any(points)
    assert sorted(position.places) == list(position.setup.seats)
    assert [seat for seat, hand in enumerate(position.hands) if hand.cards] == [position.left]


def later_round(setup: Setup, rng: Random) -> Setup:
    return carrying(setup, LAST_ROUND, tuple(rng.sample(setup.seats, setup.players)))


def forget(position: Position, count: int) -> Position:
    return position._replace(played=Pile(position.played.cards[count:]))


PROBE: Probe[Position, Move] = Probe(
    rest=Rest(lambda _: EMPTY, lambda position, _: position, forget),
    tries=tries,
    tries_all=lambda position: not any(map(is_six_or_joker, hand_on_turn(position))),
    identity=identity,
    check_points=check_points,
    later_round=later_round,
)
