"""A position in cribbage, and its moves."""

from typing import NamedTuple

from kortfasit.core.cards import Cards, Hands, Pile, spell
from kortfasit.core.game import Seating
from kortfasit.core.match.seats import Setup
from kortfasit.core.rules.moves import Spoken, move_kind
from kortfasit.core.rules.options import RuleSet
from kortfasit.games.cribbage import options
from kortfasit.games.cribbage.position.combinations import sum_of
from kortfasit.mechanics.tricks.play import PlayCard

CRIB_SIZE = 4
_IN_PAIRS = 4
_TWO = 2


def is_five_card(rule_set: RuleSet) -> bool:
    return rule_set[options.CARDS] != options.CARDS.default


SEATING = Seating(
    players=lambda rule_set: range(2, 3 if is_five_card(rule_set) else 5),
    teams=lambda _, players: 2 if players == _IN_PAIRS else 0,
)


def laid_away(setup: Setup) -> int:
    """By each player."""
    return 2 if setup.players == _TWO else 1


def hand_size(setup: Setup) -> int:
    """Once the crib is made."""
    return 3 if is_five_card(setup.rule_set) else 4


class Word(Spoken):
    GO = "sier go"


@move_kind
class LayAway(NamedTuple):
    cards: Cards

    def __str__(self) -> str:
        return f"legger bort {spell(self.cards)}"


@move_kind
class Claim(NamedTuple):
    points: int

    def __str__(self) -> str:
        return f"teller {self.points}"


Move = LayAway | PlayCard | Word | Claim


class Show(NamedTuple):
    """A hand or the crib, to be counted with the starter."""

    seat: int
    pile: Pile
    is_crib: bool = False


class Position(NamedTuple):
    """Played cards lie in the `row` until the sum starts anew, and are then `laid` aside."""

    setup: Setup
    turn: int | None
    hands: Hands
    crib: Pile
    starter: Pile
    stock: Pile
    laid: tuple[Cards, ...]
    # For each side, all that is scored before the show.
    pegged: tuple[int, ...]
    row: Cards = ()
    row_by: tuple[int, ...] = ()
    said_go: tuple[int, ...] = ()
    is_laying_away: bool = False
    # The cards are back in the hands, and `claims` has what was said for each show so far.
    is_showing: bool = False
    claims: tuple[int, ...] = ()

    @property
    def seat(self) -> int:
        assert self.turn is not None
        return self.turn

    @property
    def rule_set(self) -> RuleSet:
        return self.setup.rule_set

    @property
    def named(self) -> Cards:
        piles = (*self.hands, self.crib, self.starter, self.stock)
        played = (card for cards in self.laid for card in cards)
        return (*(card for pile in piles for card in pile.cards), *played, *self.row)

    @property
    def sum(self) -> int:
        return sum_of(self.row)

    @property
    def shows(self) -> list[Show]:
        """In the order that they count. One that the case says nothing of is left out."""
        setup = self.setup
        seats = setup.clockwise_from(setup.left_of(setup.dealer))
        shows = [Show(seat, self.hands[seat]) for seat in seats]
        shows.append(Show(setup.dealer, self.crib, is_crib=True))
        return [show for show in shows if show.pile.least_size]

    def is_won_with(self, points: tuple[int, ...]) -> bool:
        return max(self.setup.totals(points)) >= self.rule_set[options.TARGET]
