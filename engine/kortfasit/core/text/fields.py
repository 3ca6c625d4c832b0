"""A field: one key of case text, with how it is read and written, and who may see it."""

import re
from collections.abc import Callable, Iterable
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from kortfasit.core.cards import EMPTY, NOT_GIVEN, Card, Cards, Pile, spell
from kortfasit.core.match.seats import Setup
from kortfasit.core.text.card_text import read_card, read_pile, read_suit
from kortfasit.core.text.errors import CaseError
from kortfasit.core.text.typed import read_number, read_numbers, read_yes_no
from kortfasit.core.text.wording import SUIT_NAMES, must_be_named

T = TypeVar("T")
MOST_SEATS = 10

Kind = Literal["pile", "card", "suit", "seat", "flag", "counts", "other"]
# Whether a seat may see a field of the position.
SeenBy = Callable[[Any, int], bool]


def everyone(_: object, __: int) -> bool:
    return True


def nobody(_: object, __: int) -> bool:
    return False


def seat_on_turn(position: Any, seat: int) -> bool:
    return bool(seat == position.turn)


class Field(NamedTuple, Generic[T]):
    """The `default` holds when the line is left out. A value written as nothing has no line."""

    name: str
    read: Callable[[str], T]
    default: T
    write: Callable[[T], str] = str
    kind: Kind = "other"
    seen_by: SeenBy = everyone
    # The key takes a seat's number, as in `hånd 2`.
    seated: bool = False
    repeats: bool = False
    # Where a seated one is not `seen_by` a seat: how a value looks, and whether its owner sees it.
    turned_down: Callable[[Any], Any] = Pile.face_down
    owner_sees: bool = False
    # Which cards, and which seats, a value names.
    cards_in: Callable[[T], Pile] | None = None
    seats_in: Callable[[T], Iterable[int]] | None = None
    # Counts have a number for each seat or side, in the range `allowed`.
    one_for_each: Literal["seat", "side"] | None = None
    allowed: range = range(0)

    def key(self, seat: int | None = None) -> str:
        return self.name if seat is None else f"{self.name} {seat + 1}"

    def line(self, value: T, seat: int | None = None) -> str:
        return f"{self.key(seat)}: {self.write(value)}"

    def default_at(self, setup: Setup) -> Any:
        if self.one_for_each is None:
            return self.default
        return (0,) * len(setup.seats if self.one_for_each == "seat" else setup.sides)


def read_seat(text: str) -> int:
    return read_number(text.lower().removeprefix("spiller").strip(), range(1, MOST_SEATS + 1)) - 1


def read_seats(text: str) -> tuple[int, ...]:
    numbers = re.sub("(?i)spiller|^-+$", "", text)
    return tuple(sorted({number - 1 for number in read_numbers(numbers, range(1, MOST_SEATS + 1))}))


def write_seats(seats: Iterable[int]) -> str:
    return write_numbers(seat + 1 for seat in seats) or "-"


def write_numbers(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers))


def pile(name: str, *, default: Pile = NOT_GIVEN, seen_by: SeenBy = everyone) -> Field[Pile]:
    return Field(name, read_pile, default, kind="pile", seen_by=seen_by, cards_in=lambda it: it)


def open_cards(name: str) -> Field[Cards]:
    """They lie face up, so none of them can be unknown."""

    def read(text: str) -> Cards:
        cards = read_pile(text)
        if not cards.is_known:
            raise CaseError(must_be_named(name))
        return cards.cards

    return Field(name, read, (), spell, kind="pile", cards_in=Pile)


def card(name: str, *, seen_by: SeenBy = everyone) -> Field[Card | None]:
    """It only names a card, which may lie in another field."""
    return Field(name, read_card, None, kind="card", seen_by=seen_by)


def suit(name: str) -> Field[int | None]:
    return Field(name, read_suit, None, lambda it: SUIT_NAMES[it or 0], kind="suit")


def seat(name: str, *, default: int | None = None) -> Field[Any]:
    return Field(
        name, read_seat, default, lambda it: str(it + 1), kind="seat", seats_in=lambda it: (it,)
    )


def seats(name: str) -> Field[tuple[int, ...]]:
    return Field(name, read_seats, (), write_seats, seats_in=lambda it: it)


def seat_order(name: str) -> Field[tuple[int, ...]]:
    """Some of the seats, in an order that means something."""

    def read(text: str) -> tuple[int, ...]:
        numbers = read_numbers(text.lower().replace("spiller", ""), range(1, MOST_SEATS + 1))
        return tuple(number - 1 for number in dict.fromkeys(numbers))

    return Field(name, read, (), write_seats, seats_in=lambda seats: seats)


def flag(name: str) -> Field[bool]:
    return Field(name, read_yes_no, False, lambda it: "ja" if it else "nei", kind="flag")


def number(
    name: str, allowed: range, *, default: int | None = 0, seen_by: SeenBy = everyone
) -> Field[Any]:
    return Field(name, lambda text: read_number(text, allowed), default, seen_by=seen_by)


def counts(name: str, allowed: range, each: Literal["seat", "side"]) -> Field[tuple[int, ...]]:
    """Left out, they are all zero."""
    return Field(
        name,
        read=lambda text: read_numbers(text, allowed),
        default=(),
        write=write_numbers,
        kind="counts",
        one_for_each=each,
        allowed=allowed,
    )


HAND = pile("hånd")._replace(seated=True)
# For a round that is counted without being played.
DONE = flag("ferdig")
# What is left over after the deal.
ASIDE = pile("til overs", default=EMPTY, seen_by=nobody)
STOCK = pile("trekkbunke", seen_by=nobody)
TURN = seat("tur", default=0)
SCORE = counts("stilling", range(-999_999, 1_000_000), "side")
