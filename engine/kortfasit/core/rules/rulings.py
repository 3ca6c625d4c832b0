"""What a game answers about a move."""

from collections.abc import Iterable, Mapping
from typing import Generic, NamedTuple, Protocol, TypeVar

from kortfasit.core.cards import PACK, Card, Cards, Hands, unnamed, without
from kortfasit.core.match.tally import Tally
from kortfasit.core.text import wording
from kortfasit.core.text.errors import CaseError

P = TypeVar("P")


class Rule(NamedTuple):
    """A named rule. Its id is its anchor on the game's page; `topic` completes "Regelen om …"."""

    id: str
    topic: str


def rules_among(names: Mapping[str, object]) -> tuple[Rule, ...]:
    return tuple(rule for rule in names.values() if isinstance(rule, Rule))


class Refusal(NamedTuple):
    rule: Rule
    text: str
    cards: Cards = ()
    # The fault lay on the table before the case's first move.
    is_past: bool = False
    # The move means something under these rules too, but is made in another way.
    is_of_form: bool = False


class Demand(NamedTuple):
    """That one of `cards` is `present` among the unknown cards of some piles, or that none is.

    `piles` index `Play.concealed`, where the hands come first.
    """

    piles: tuple[int, ...]
    cards: Cards
    present: bool


class Condition(NamedTuple):
    """What must be true of the unknown cards. `text` completes "Lov hvis …".

    `shown` are cards that the seat to move brings out of its unknown ones, and `demands` speak of
    those that are left. With neither, the game has made sure that it can go both ways.
    """

    text: str
    rule: Rule
    demands: tuple[Demand, ...] = ()
    shown: Cards = ()


def lacking(seat: int, cards: Iterable[Card], text: str, rule: Rule) -> Condition:
    return Condition(text, rule, (Demand((seat,), tuple(cards), present=False),))


Conditions = tuple[Condition, ...]
Ruling = Refusal | Conditions
ALLOWED: Conditions = ()


def is_legal(ruling: Ruling) -> bool:
    """Allowed, outright or on conditions."""
    return not isinstance(ruling, Refusal)


class Secret(NamedTuple):
    """Cards that a beat names and only some `seats` may know, and what the others are told."""

    seats: tuple[int, ...]
    cards: Cards
    text: str


class Beat(NamedTuple, Generic[P]):
    """One moment in the telling of an allowed move: a position to draw, and what to say of it.

    `worth` is the points that the move earns in itself, as a tabbe does. A mark shows only on a
    card that is drawn face up, so `marked` may hold cards that a seat does not see.
    """

    position: P
    text: str
    rule: Rule
    marked: Cards = ()
    groups: tuple[Cards, ...] = ()
    tally: Tally | None = None
    worth: int = 0
    secret: Secret | None = None
    # A match stands here until the reader goes on.
    waits: bool = False

    def as_told_to(self, seat: int) -> "Beat[P]":
        """For a player at the table. Examples and the judge name every card."""
        if self.secret is None or seat in self.secret.seats:
            return self
        marked = without(self.marked, self.secret.cards)
        return self._replace(text=self.secret.text, marked=marked, secret=None)


class Holder(Protocol):
    """A position with a seat on turn, and every card that it names."""

    @property
    def hands(self) -> Hands: ...
    @property
    def seat(self) -> int: ...
    @property
    def named(self) -> Cards: ...


def hand_needed(seat: int) -> CaseError:
    return CaseError(wording.hand_needed(seat), advice=wording.write_under(f"hånd {seat + 1}"))


def check_held(position: Holder, cards: Cards, rule: Rule, pack: Cards = PACK) -> Ruling:
    """Whether the seat to move holds `cards`."""
    seat = position.seat
    hand = position.hands[seat]
    missing = without(cards, hand.cards)
    if not missing:
        return ALLOWED
    if hand.unknown is None and not hand.cards:
        raise hand_needed(seat)
    elsewhere = without(missing, unnamed(position.named, pack))
    if elsewhere or (hand.unknown is not None and len(missing) > hand.unknown):
        return Refusal(rule, wording.not_in_hand(seat, missing), missing)
    return (Condition(wording.holds(seat, wording.listed(missing)), rule, shown=missing),)
