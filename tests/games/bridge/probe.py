from collections.abc import Iterable, Sequence
from random import Random

from kortfasit.core.cards import PACK, Cards
from kortfasit.core.match.carried import carrying
from kortfasit.core.match.seats import Setup
from kortfasit.core.match.tally import Points
from kortfasit.games.bridge import options
from kortfasit.games.bridge.position import BIDS, Move, Position, Word
from kortfasit.games.bridge.scoring.rubber import BELOW, GAMES
from kortfasit.mechanics.tricks.play import PlayCard
from tests.games.probing import IN_TRICKS, Probe


def tries(_: Position) -> Iterable[Move]:
    return [*Word, *BIDS, *map(PlayCard, PACK)]


def check_points(position: Position, points: Points) -> None:
    contract = position.contract
    if contract.bid is None or contract.declarer is None:
        assert points == (0, 0)
        return
    side = contract.declarer % 2
    is_made = position.won[side] >= 6 + contract.bid.level
    assert points[side if is_made else 1 - side] > 0
    assert position.setup.rule_set[options.HONOURS] or min(points) == 0


def keen(moves: list[Move]) -> Sequence[Move]:
    """Mostly passes, or no contract would be low enough to make."""
    return [Word.PASS] * 7 + moves[1:4] if Word.PASS in moves else moves


def later_round(setup: Setup, rng: Random) -> Setup:
    below = carrying(setup, BELOW, tuple(rng.choice((0, 40, 90)) for _ in setup.sides))
    return carrying(below, GAMES, tuple(rng.randrange(2) for _ in setup.sides))


def shown_to(position: Position, _: int) -> Cards:
    declarer = position.contract.declarer
    if declarer is None or not (position.trick or position.gone):
        return ()
    return position.hands[(declarer + 2) % 4].cards


PROBE: Probe[Position, Move] = Probe(
    rest=IN_TRICKS,
    tries=tries,
    check_points=check_points,
    short={"spill": 2},
    later_round=later_round,
    keen=keen,
    shown_to=shown_to,
)
