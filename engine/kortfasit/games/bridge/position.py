"""The calls of bridge, and the contract that they lead to."""

from typing import NamedTuple

from kortfasit.core.cards import CLUBS, DIAMONDS, HEARTS, SPADES
from kortfasit.core.match.seats import Setup
from kortfasit.core.rules.moves import Spoken, move_kind
from kortfasit.core.text.wording import SUIT_NAMES
from kortfasit.mechanics.tricks import play as tricks

# From low to high. None is no trumps.
STRAINS = (CLUBS, DIAMONDS, HEARTS, SPADES, None)
LEVELS = range(1, 8)
NO_TRUMPS = "grand"
UNDOUBLED = 1
DOUBLED = 2
REDOUBLED = 4
SEATS = 4


class Word(Spoken):
    PASS = "passer"
    DOUBLE = "dobler"
    REDOUBLE = "redobler"


@move_kind
class Bid(NamedTuple):
    """`strain` is a place in `STRAINS`, so that a higher bid compares as greater."""

    level: int
    strain: int

    @property
    def trumps(self) -> int | None:
        return STRAINS[self.strain]

    @property
    def tricks(self) -> int:
        return tricks.BOOK + self.level

    @property
    def name(self) -> str:
        return f"{self.level} {NO_TRUMPS if self.trumps is None else SUIT_NAMES[self.trumps]}"

    def __str__(self) -> str:
        return f"melder {self.name}"


BIDS = tuple(Bid(level, strain) for level in LEVELS for strain in range(len(STRAINS)))
Call = Bid | Word
Move = Call | tricks.PlayCard


class Honours(NamedTuple):
    points: int
    side: int


class Contract(NamedTuple):
    """The `calls` are kept while the auction is open. Once it is over, there is a `bid` or none."""

    calls: tuple[Call, ...] = ()
    bid: Bid | None = None
    doubling: int = UNDOUBLED
    declarer: int | None = None
    honours: Honours | None = None
    # Of declarer's side, where a case says so and does not leave it to the board or the rubber.
    is_vulnerable: bool | None = None
    # The rubber ends here, with no deal.
    is_broken_off: bool = False


Position = tricks.Position[Contract]


class Played(NamedTuple):
    """A contract, and how many `tricks` declarer's `side` took."""

    bid: Bid
    doubling: int
    side: int
    tricks: int
    is_vulnerable: bool

    @property
    def margin(self) -> int:
        return self.tricks - self.bid.tricks


class Auction(NamedTuple):
    """Calls, from the dealer on."""

    setup: Setup
    calls: tuple[Call, ...]

    def seat_at(self, place: int) -> int:
        return (self.setup.dealer + place) % SEATS

    @property
    def bids(self) -> list[tuple[int, Bid]]:
        """Each with its seat."""
        placed = enumerate(self.calls)
        return [(self.seat_at(place), call) for place, call in placed if isinstance(call, Bid)]

    @property
    def doubling(self) -> int:
        last = next((call for call in reversed(self.calls) if call is not Word.PASS), None)
        if last is Word.REDOUBLE:
            return REDOUBLED
        return DOUBLED if last is Word.DOUBLE else UNDOUBLED

    @property
    def is_over(self) -> bool:
        return len(self.calls) >= SEATS and all(
            call is Word.PASS for call in self.calls[1 - SEATS :]
        )

    @property
    def declarer(self) -> int:
        """The first on the side of the last bid to have named its strain."""
        bidder, last = self.bids[-1]
        own = ((seat, bid) for seat, bid in self.bids if seat % 2 == bidder % 2)
        return next(seat for seat, bid in own if bid.strain == last.strain)


def auction_of(position: Position) -> Auction:
    return Auction(position.setup, position.contract.calls)


def is_bidding(position: Position) -> bool:
    return position.contract.bid is None and position.turn is not None


def dummy_of(position: Position) -> int | None:
    declarer = position.contract.declarer
    return None if declarer is None else (declarer + 2) % SEATS


def awaits_lead(position: Position) -> bool:
    """Whether the contract is settled, and the first card is yet to be played."""
    declarer = position.contract.declarer
    if declarer is None or position.trick or position.gone or any(position.won):
        return False
    leader = position.setup.left_of(declarer)
    return position.turn == leader and position.hands[leader].size == tricks.TRICKS
