"""A round's count, line by line."""

from collections.abc import Sequence
from typing import NamedTuple

from kortfasit.core.cards import Cards
from kortfasit.core.match.seats import Setup
from kortfasit.core.text import wording

Points = tuple[int, ...]


class TallyLine(NamedTuple):
    """Something that scores, and what it gives each side. `cards` were counted for it."""

    label: str
    points: Points
    cards: Cards = ()


class Tally(NamedTuple):
    sides: tuple[str, ...]
    lines: tuple[TallyLine, ...]
    sums: tuple[TallyLine, ...]
    # How many points make a unit.
    parts: int = 1


def total(lines: Sequence[TallyLine]) -> Points:
    return tuple(map(sum, zip(*(line.points for line in lines), strict=True)))


def tally_of(setup: Setup, lines: Sequence[TallyLine]) -> Tally:
    sums = [TallyLine(wording.THIS_ROUND, total(lines))]
    if any(setup.score):
        sums.append(TallyLine(wording.STANDING, setup.totals(total(lines))))
    sides = tuple(wording.side_name(side, setup.teams) for side in setup.sides)
    return Tally(sides, tuple(lines), tuple(sums))


def only_to(side: int | None, points: int, sides: int) -> Points:
    return tuple(points if each == side else 0 for each in range(sides))
