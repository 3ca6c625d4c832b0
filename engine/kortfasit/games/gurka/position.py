"""A position in gurka. Suits do not matter, so most rules speak only of a card's height."""

from collections.abc import Sequence
from typing import NamedTuple

from kortfasit.core.cards import ACE, ACE_HEIGHT, EMPTY, JOKER, PACK, Card, Cards, Hands, Pile
from kortfasit.core.match.endings import LastStanding
from kortfasit.core.match.seats import Setup
from kortfasit.core.rules.options import RuleSet
from kortfasit.games.gurka import options

JOKER_HEIGHT = ACE_HEIGHT + 1
HEIGHTS = range(2, JOKER_HEIGHT + 1)


def pack_of(rule_set: RuleSet) -> Cards:
    return PACK + (JOKER, JOKER) * rule_set[options.JOKERS]


def height_of(card: Card) -> int:
    if card == JOKER:
        return JOKER_HEIGHT
    return ACE_HEIGHT if card.rank == ACE else card.rank


def heights_of(cards: Cards) -> list[int]:
    return [height_of(card) for card in cards]


def low_to_high(cards: Cards) -> Cards:
    return tuple(sorted(cards, key=lambda card: (height_of(card), card)))


def knock_out(rule_set: RuleSet) -> LastStanding:
    """With no points, a lost round is written as one."""
    return LastStanding(1 if rule_set[options.END] == "utslag" else rule_set[options.LIMIT])


def seats_in(setup: Setup, first: int = 0) -> list[int]:
    """Those that are not out, clockwise from `first`."""
    # The first deal does not ask for the limit, so that one picture of it holds for any.
    if not any(setup.score):
        return setup.clockwise_from(first)
    still_in = knock_out(setup.rule_set).still_in(setup.score)
    return [seat for seat in setup.clockwise_from(first) if seat in still_in]


def to_reach(trick: Sequence[int], rule_set: RuleSet) -> int:
    return trick[-1] if rule_set[options.MEASURE] == "forrige" else max(trick)


def ace_forces_lowest(trick: Sequence[int], rule_set: RuleSet) -> bool:
    way = rule_set[options.ACE]
    return way != "nei" and trick[0 if way == "utspill" else -1] == ACE_HEIGHT


def winning_place(trick: Sequence[int]) -> int:
    """The last of the highest."""
    return max(range(len(trick)), key=lambda place: (trick[place], place))


class Position(NamedTuple):
    setup: Setup
    turn: int | None
    hands: Hands
    # Of the last trick: whether each seat had its highest card, and how high that was.
    has_lost: tuple[bool, ...]
    highest: int | None = None
    trick: Cards = ()
    gone: Cards = ()
    aside: Pile = EMPTY

    @property
    def seat(self) -> int:
        assert self.turn is not None
        return self.turn

    @property
    def rule_set(self) -> RuleSet:
        return self.setup.rule_set

    @property
    def named(self) -> Cards:
        held = (card for hand in self.hands for card in hand.cards)
        return (*held, *self.trick, *self.gone, *self.aside.cards)

    @property
    def order(self) -> list[int]:
        """The seats in this trick, from its leader."""
        seats = seats_in(self.setup, self.seat)
        waiting = len(seats) - len(self.trick)
        return seats[waiting:] + seats[:waiting]

    @property
    def losers(self) -> list[int]:
        return [seat for seat, has_lost in enumerate(self.has_lost) if has_lost]
