"""Kasino's keys and moves in case text."""

import re

from kortfasit.core.cards import NOT_GIVEN, PACK, SPADES, Cards, Pile, spell, unnamed, without
from kortfasit.core.game import Notation
from kortfasit.core.match.seats import put
from kortfasit.core.text.card_text import read_cards
from kortfasit.core.text.entries import Entries
from kortfasit.core.text.errors import CaseError, at_line
from kortfasit.core.text.fields import STOCK, Field
from kortfasit.core.text.layout import Layout, derived
from kortfasit.core.text.typed import fold, read_number
from kortfasit.games.kasino import options
from kortfasit.games.kasino.judging.builds import stands_alone_high
from kortfasit.games.kasino.judging.duties import premises, unbacked
from kortfasit.games.kasino.play import move_on
from kortfasit.games.kasino.position import card_points, only_pairs
from kortfasit.games.kasino.scoring import JACK_OF_SPADES
from kortfasit.games.kasino.wording import faults
from kortfasit.mechanics.fishing import notation as family
from kortfasit.mechanics.fishing.backing import check_backed
from kortfasit.mechanics.fishing.position import Build, Haul, Position
from kortfasit.mechanics.fishing.sums import split
from kortfasit.mechanics.fishing.values import table_value

_REST = Haul(NOT_GIVEN, None)


def _read_count(text: str) -> Haul:
    if fold(text) == "resten":
        return _REST
    parts = re.fullmatch(r"([0-9]+) kort(?:[,;]| og)? ?([0-9]+) spar\b(.*)", text, re.IGNORECASE)
    if parts is None:
        raise CaseError(faults.COUNT_FORM)
    size = read_number(parts[1], range(len(PACK) + 1))
    spades = read_number(parts[2], range(14))
    return _counted(size, spades, read_cards(parts[3].rstrip(" -")))


def _counted(size: int, spades: int, named: Cards) -> Haul:
    hidden_spades = spades - sum(card.suit == SPADES for card in named)
    if not 0 <= hidden_spades <= size - len(named):
        raise CaseError(faults.count_does_not_add_up(size, spades, named))
    return Haul(Pile(named, size - len(named)), hidden_spades)


def _write_count(haul: Haul) -> str:
    return f"{haul.pile.size} kort, {haul.spades} spar, {spell(haul.pile.cards)}".rstrip(", ")


COUNTED = Field(
    "talt", _read_count, _REST, _write_count, seated=True, cards_in=lambda haul: haul.pile
)


def _with_counted_piles(entries: Entries, position: Position) -> Position:
    for haul, seat, line in entries.all(COUNTED):
        if entries.line(family.HAUL, seat or 0):
            raise CaseError(faults.pile_and_count(seat or 0), line)
        position = position._replace(hauls=put(position.hauls, seat or 0, haul))
        with at_line(line):
            _check_suits(position)
    for haul, seat, line in entries.all(COUNTED):
        if haul == _REST:
            with at_line(line):
                hauls = put(position.hauls, seat or 0, _the_rest(position))
            position = position._replace(hauls=hauls)
    return position


def _settle(entries: Entries, position: Position) -> Position:
    family.check_turn(entries, position)
    position = _with_counted_piles(entries, position)
    lines = [entry.line for entry in entries.all(family.BUILD)]
    for build, line in zip(position.builds, lines, strict=True):
        with at_line(line):
            _check_build(position, build)
    check_backed(position, lines, premises, PACK)
    return family.moved_on(entries, position, move_on)


def _the_rest(position: Position) -> Haul:
    """Every card that no other pile has, when those are all named or counted."""
    others = [haul for haul in position.hauls if haul != _REST]
    in_play = (*position.hands, position.table, position.stock)
    if (
        len(others) + 1 < len(position.hauls)
        or position.builds
        or not all(p.is_known for p in in_play)
    ):
        raise CaseError(faults.REST_NEEDS_COUNTS)
    if any(haul.hidden_spades is None for haul in others):
        raise CaseError(faults.REST_NEEDS_COUNTS)
    left = unnamed(position.named)
    size = len(left) - sum(haul.pile.unknown or 0 for haul in others)
    spades = sum(card.suit == SPADES for card in left) - sum(
        haul.hidden_spades or 0 for haul in others
    )
    named = tuple(card for card in left if card_points(card))
    # It scores under some rules, and the count may be read under those.
    has_room = spades > sum(card.suit == SPADES for card in named)
    if JACK_OF_SPADES in left and has_room:
        named += (JACK_OF_SPADES,)
    return _counted(size, spades, named)


def _check_suits(position: Position) -> None:
    hauls = [haul for haul in position.hauls if haul.hidden_spades is not None]
    named = sum(card.suit == SPADES for card in position.named)
    spades = named + sum(haul.hidden_spades or 0 for haul in hauls)
    others = len(position.named) + sum(haul.pile.unknown or 0 for haul in hauls) - spades
    if spades > len(PACK) // 4:
        raise CaseError(faults.too_many_spades(spades))
    if others > len(PACK) // 4 * 3:
        raise CaseError(faults.too_few_spades(others))


def _check_build(position: Position, build: Build) -> None:
    rule_set = position.setup.rule_set
    if not rule_set[options.BUILDING]:
        raise CaseError(faults.NO_BUILDS)
    if build.lowered:
        raise CaseError(faults.NO_LOWERED_BUILDS)
    if pictures := [card for card in build.cards if only_pairs(card, rule_set)]:
        raise CaseError(faults.picture_in_build(pictures))
    if unbacked([build.value], PACK, rule_set):
        raise CaseError(faults.nothing_takes(build.value))
    high = [card for card in build.cards if stands_alone_high(card, build.value, rule_set)]
    low = (without(build.cards, high[:count]) for count in range(len(high) + 1))
    if not any(split(cards, build.value, table_value) for cards in low):
        raise CaseError(faults.build_does_not_add_up(build))
    if build.is_doubled and not rule_set[options.DOUBLING]:
        raise CaseError(faults.NO_DOUBLED_BUILDS)
    is_first = position.builds_of(build.owner)[0] == build
    if not is_first and rule_set[options.BUILD_COUNT] == "1":
        raise CaseError(faults.second_build(build.owner))


def _counted_piles(position: Position) -> dict[int, Haul]:
    return {seat: haul for seat, haul in enumerate(position.hauls) if haul.is_counted}


LAYOUT = Layout(
    family.make_position,
    table=family.TABLE,
    builds=family.BUILD,
    stock=STOCK,
    hauls=family.HAUL,
    tabber=family.TABBER,
    last_capturer=family.LAST_CAPTURER,
    counted=derived(COUNTED, _counted_piles),
    settle=_settle,
)
NOTATION = Notation(LAYOUT, family.MOVES, family.facts)
