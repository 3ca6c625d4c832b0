"""Mulle's keys in case text."""

from kortfasit.core.game import Notation
from kortfasit.core.text import fields
from kortfasit.core.text.entries import Entries
from kortfasit.core.text.errors import CaseError, at_line
from kortfasit.core.text.fields import STOCK
from kortfasit.core.text.layout import Layout
from kortfasit.games.mulle import options, wording
from kortfasit.games.mulle.judging.moves import premises
from kortfasit.games.mulle.play import move_on
from kortfasit.games.mulle.position import TWO_PACKS, build_of
from kortfasit.mechanics.fishing import notation as family
from kortfasit.mechanics.fishing import wording as shared
from kortfasit.mechanics.fishing.backing import check_backed
from kortfasit.mechanics.fishing.position import Build, Position
from kortfasit.mechanics.fishing.sums import HIGHEST

MULLER = fields.counts("muller", range(1000), "seat")


def _could_be_built(build: Build, *, lowering: bool) -> bool:
    """Each card was added or, in lowering, taken off, and each part came to the value."""
    signs = (1, -1) if lowering else (1,)
    totals = {0}
    for card in build.cards:
        totals = {total + sign * card.rank for total in totals for sign in signs}
    parts = range(2, len(build.cards) + 1) if build.is_doubled else (1,)
    return any(count * build.value in totals for count in parts)


def _check_build(position: Position, build: Build) -> None:
    if not 1 < build.value <= HIGHEST:
        raise CaseError(shared.nothing_takes(build.value))
    if not _could_be_built(build, lowering=position.setup.rule_set[options.LOWERING]):
        raise CaseError(wording.build_does_not_add_up(build))
    if build_of(position, build.value) is not build:
        raise CaseError(wording.two_of_a_value(build.value))


def _settle(entries: Entries, position: Position) -> Position:
    family.check_turn(entries, position)
    lines = [entry.line for entry in entries.all(family.BUILD)]
    for build, line in zip(position.builds, lines, strict=True):
        with at_line(line):
            _check_build(position, build)
    check_backed(position, lines, premises, TWO_PACKS)
    return family.moved_on(entries, position, move_on)


LAYOUT = Layout(
    family.make_position,
    table=family.TABLE,
    builds=family.BUILD,
    stock=STOCK,
    hauls=family.HAUL,
    tabber=family.TABBER,
    last_capturer=family.LAST_CAPTURER,
    bonus=MULLER,
    settle=_settle,
)
NOTATION = Notation(LAYOUT, family.MOVES, family.facts)
