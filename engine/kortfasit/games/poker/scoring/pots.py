"""The main pot and the side pots, and who gets what of them."""

from collections.abc import Sequence
from typing import NamedTuple

from kortfasit.core.match.tally import Points
from kortfasit.games.poker.position import Position


class Pot(NamedTuple):
    """`seats` can win it, and are listed from the button's left."""

    chips: int
    seats: tuple[int, ...]
    # Nobody has matched these chips.
    is_returned: bool = False


def best_among(position: Position, seats: Sequence[int]) -> tuple[int, ...]:
    strengths = {seat: position.hand_of(seat).strength for seat in seats}
    return tuple(seat for seat in seats if strengths[seat] == max(strengths.values()))


def pots_of(position: Position) -> list[Pot]:
    """The main pot first. Each player can win from another only as much as they put in."""
    stakes = position.stakes
    *_, matched, most = sorted(stakes)
    pots = []
    floor = 0
    for level in sorted({min(stakes[seat], matched) for seat in position.live} - {0}):
        chips = sum(min(stake, level) - min(stake, floor) for stake in stakes)
        pots.append(Pot(chips, tuple(seat for seat in position.live if stakes[seat] >= level)))
        floor = level
    if most > matched:
        pots.append(Pot(most - matched, (stakes.index(most),), is_returned=True))
    return pots


def shares_of(position: Position, pot: Pot) -> Points:
    """Odd chips go one each to the winners, from the button's left."""
    winners = best_among(position, pot.seats)
    share, odd = divmod(pot.chips, len(winners))
    shares = {seat: share + (place < odd) for place, seat in enumerate(winners)}
    return tuple(shares.get(seat, 0) for seat in position.setup.seats)
