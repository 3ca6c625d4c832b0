"""The `key: value` lines of a case, read by the fields that a game declares."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Any, Generic, NamedTuple, TypeVar

from kortfasit.core.cards import PACK, Card, Cards, Hands, Pile, copies_in, unnamed
from kortfasit.core.match.seats import Setup
from kortfasit.core.text import wording
from kortfasit.core.text.errors import CaseError, UnknownKeyError, at_line
from kortfasit.core.text.fields import HAND, Field, read_seat
from kortfasit.core.text.typed import choose, fold

T = TypeVar("T")
_SEAT_SUFFIX = re.compile(r"(.*[^0-9 ]) ?([0-9]+)")


class CaseLine(NamedTuple):
    number: int
    key: str
    value: str


class Entry(NamedTuple, Generic[T]):
    value: T
    seat: int | None
    line: int


class Entries:
    """The values of a case. The pack follows from the rules, so cards are counted afterwards."""

    def __init__(self, lines: Iterable[CaseLine], fields: Iterable[Field[Any]]) -> None:
        self._fields = {field.name: field for field in fields}
        self._entries: dict[str, list[Entry[Any]]] = {name: [] for name in self._fields}
        self._pack = PACK
        self._piles: list[tuple[Pile, int]] = []
        self._named: Counter[Card] = Counter()
        self._unknown = 0
        self._rest: tuple[Field[Any], int] | None = None
        self.seats_named: list[tuple[int, int]] = []
        for line in lines:
            with at_line(line.number):
                self._add(line)

    def count_against(self, pack: Cards) -> None:
        self._pack = pack
        for pile, line in self._piles:
            with at_line(line):
                self._count(pile)
        self._fill_in_rest()

    def all(self, field: Field[T]) -> list[Entry[T]]:
        return self._entries[field.name]

    def entry(self, field: Field[T], seat: int | None = None) -> Entry[T] | None:
        return next((entry for entry in self.all(field) if seat in (None, entry.seat or 0)), None)

    def get(self, field: Field[T], seat: int | None = None) -> T:
        entry = self.entry(field, seat)
        return field.default if entry is None else entry.value

    def line(self, field: Field[Any], seat: int | None = None) -> int | None:
        entry = self.entry(field, seat)
        return None if entry is None else entry.line

    def first_line(self, *fields: Field[Any]) -> int | None:
        """The line of the first of these fields that the case has."""
        return next(filter(None, map(self.line, fields)), None)

    def line_with(self, card: Card) -> int | None:
        """The line of a pile that has the card."""
        for field in self._fields.values():
            for entry in self.all(field):
                if field.cards_in and card in field.cards_in(entry.value).cards:
                    return entry.line
        return None

    def at_table(self, field: Field[Any], setup: Setup) -> Any:
        """As `get`, with counts held against the number of seats or sides."""
        entry = self.entry(field)
        if entry is None:
            return field.default_at(setup)
        check_length(field, entry, setup)
        return entry.value

    def check_turn(self, hands: Hands, turn: int) -> None:
        if hands[turn].is_empty:
            raise CaseError(wording.empty_hand_on_turn(turn), self.line(HAND, turn))

    def fit(self, players: int, sides: int) -> bool:
        """Whether every line with a number for each seat or side has that many."""
        wanted = {"seat": players, "side": sides}
        return all(
            len(entry.value) == wanted[field.one_for_each]
            for field in self._fields.values()
            if field.one_for_each
            for entry in self.all(field)
        )

    def count_dealt(self, count: int) -> None:
        """For cards that a game deals, as it reads the case, from a stock of unknown size."""
        self._unknown += count
        if self._is_overfull:
            raise CaseError(wording.too_many_dealt(self._total, self._most))

    @property
    def _total(self) -> int:
        return self._named.total() + self._unknown

    @property
    def _most(self) -> int:
        return len(self._pack)

    @property
    def _is_overfull(self) -> bool:
        return self._total > self._most

    def _add(self, line: CaseLine) -> None:
        field, seat = self._read_key(line.key)
        if not field.repeats and self.entry(field, seat or 0):
            raise CaseError(wording.given_twice(line.key))
        value = self._read_value(field, line)
        seats = [] if seat is None else [seat]
        if field.seats_in:
            seats += field.seats_in(value)
        self.seats_named += [(named, line.number) for named in seats]
        self.all(field).append(Entry(value, seat, line.number))

    def _read_key(self, text: str) -> tuple[Field[Any], int | None]:
        numbered = _SEAT_SUFFIX.fullmatch(text)
        name = numbered[1] if numbered else text
        field = self._fields[choose(name, self._fields, wording.A_KEY, UnknownKeyError)]
        if numbered and not field.seated:
            raise CaseError(wording.takes_no_seat(field.name))
        return field, read_seat(numbered[2]) if numbered else None

    def _read_value(self, field: Field[T], line: CaseLine) -> T:
        is_pile = field.kind == "pile"
        if not line.value:
            raise CaseError(wording.no_cards(line.key) if is_pile else wording.no_value(line.key))
        if is_pile and fold(line.value) == "resten":
            if self._rest:
                raise CaseError(wording.REST_TWICE)
            self._rest = (field, len(self.all(field)))
            return field.default
        value = field.read(line.value)
        if field.cards_in:
            self._piles.append((field.cards_in(value), line.number))
        return value

    def _count(self, pile: Pile) -> None:
        copies = copies_in(self._pack)
        for card in pile.cards:
            self._named[card] += 1
            if self._named[card] > copies[card]:
                raise CaseError(wording.too_many_copies(card, copies[card]))
        self._unknown += pile.unknown or 0
        if self._is_overfull:
            raise CaseError(wording.too_many_in_all(self._total, self._most))

    def _fill_in_rest(self) -> None:
        if self._rest is None:
            return
        field, index = self._rest
        entries = self.all(field)
        if self._unknown:
            raise CaseError(wording.REST_AND_UNKNOWN, entries[index].line)
        rest = Pile(unnamed(self._named.elements(), self._pack))
        self._count(rest)
        entries[index] = entries[index]._replace(value=field.read(str(rest)))


def check_length(field: Field[Any], entry: Entry[Any], setup: Setup) -> None:
    """Counts must have one number for each seat, or for each side."""
    if field.one_for_each is None:
        return
    wanted = len(field.default_at(setup))
    if len(entry.value) != wanted:
        by_team = field.one_for_each == "side" and bool(setup.teams)
        message = wording.wrong_count(field.name, len(entry.value), wanted, by_team)
        raise CaseError(message, entry.line)
