"""A showdown in poker, and the few moves that may come before it."""

from typing import NamedTuple

from kortfasit.core.cards import Cards, Hands, spell
from kortfasit.core.game import Seating
from kortfasit.core.match.seats import Setup
from kortfasit.core.rules.moves import Spoken, move_kind
from kortfasit.core.rules.options import RuleSet
from kortfasit.games.poker import options
from kortfasit.games.poker.position.hands import Hand, best_hand

MOST_PLAYERS = 10
HOLE_CARDS = 2
FLOP = 3


def is_against_dealer(rule_set: RuleSet) -> bool:
    return rule_set[options.FORM] != "texas"


def _players(rule_set: RuleSet) -> range:
    return range(1, 2) if is_against_dealer(rule_set) else range(2, MOST_PLAYERS + 1)


SEATING = Seating(_players)


class Word(Spoken):
    CALL = "syner"
    FOLD = "kaster seg"


@move_kind
class Show(NamedTuple):
    """The five cards that a player makes a hand of."""

    cards: Cards

    def __str__(self) -> str:
        return f"viser {spell(self.cards)}"


Move = Word | Show


class Position(NamedTuple):
    """A seat that has folded has no cards. Only the seat on turn has anything left to do."""

    setup: Setup
    turn: int | None
    hands: Hands
    board: Cards
    dealers: Cards
    # What each seat has put into the pot.
    stakes: tuple[int, ...]

    @property
    def seat(self) -> int:
        assert self.turn is not None
        return self.turn

    @property
    def rule_set(self) -> RuleSet:
        return self.setup.rule_set

    @property
    def named(self) -> Cards:
        return (*(card for hand in self.hands for card in hand.cards), *self.board, *self.dealers)

    @property
    def live(self) -> list[int]:
        """The seats that have not folded, from the button's left."""
        seats = self.setup.clockwise_from(self.setup.left_of(self.setup.dealer))
        return [seat for seat in seats if self.hands[seat].cards]

    def hand_of(self, seat: int) -> Hand:
        return best_hand(self.board + self.hands[seat].cards)

    @property
    def dealers_hand(self) -> Hand:
        return best_hand(self.board + self.dealers)
