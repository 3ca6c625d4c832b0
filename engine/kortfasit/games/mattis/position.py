"""A position in mattis, and its moves. The second half has begun once there are trumps."""

from itertools import pairwise
from typing import NamedTuple

from kortfasit.core.cards import (
    EMPTY,
    Card,
    Cards,
    Hands,
    Pile,
    height_of,
    spell,
)
from kortfasit.core.match.seats import Setup
from kortfasit.core.rules.moves import Spoken, move_kind
from kortfasit.core.rules.options import RuleSet
from kortfasit.games.mattis import options
from kortfasit.mechanics.shedding.turning import Reveal

HAND_SIZE = 3
PUT_AWAY_BY_TWO = 10
# With so many pick-ups and no full trick, the round has stalled.
MOST_PICK_UPS = 60


def in_order(cards: Cards) -> Cards:
    return tuple(sorted(cards, key=lambda card: (card.suit, height_of(card))))


def is_run(cards: Cards) -> bool:
    """For cards in order. One alone is a run too."""
    steps = pairwise(cards)
    return all(a.suit == b.suit and height_of(a) + 1 == height_of(b) for a, b in steps)


class Laid(NamedTuple):
    owner: int
    cards: Cards


class Position(NamedTuple):
    setup: Setup
    turn: int | None
    hands: Hands
    stock: Pile
    won: Hands
    # The stock's last card lies in one of these.
    trump_cards: Hands
    aside: Pile = EMPTY
    # Oldest first.
    table: tuple[Laid, ...] = ()
    at_war: tuple[int, ...] = ()
    is_turning: bool = False
    trumps: int | None = None
    # How many plays fill the trick on the table, in the second half.
    needed: int = 0
    gone: Cards = ()
    pick_ups: int = 0
    out: tuple[int, ...] = ()
    left: int | None = None

    @property
    def seat(self) -> int:
        assert self.turn is not None
        return self.turn

    @property
    def rule_set(self) -> RuleSet:
        return self.setup.rule_set

    @property
    def on_table(self) -> Cards:
        return tuple(card for laid in self.table for card in laid.cards)

    @property
    def named(self) -> Cards:
        piles = (*self.hands, self.stock, *self.won, *self.trump_cards, self.aside)
        return (*(card for pile in piles for card in pile.cards), *self.on_table, *self.gone)

    @property
    def is_collecting(self) -> bool:
        return self.trumps is None

    @property
    def is_half_time(self) -> bool:
        """Play waits only to hear which the trump card is."""
        return self.is_turning and self.hands[self.seat].is_empty

    @property
    def contenders(self) -> tuple[int, ...]:
        """In the first half: the seats that now play a card each, in order."""
        if self.at_war:
            return self.at_war
        seats = self.setup.clockwise_from(self.table[0].owner if self.table else self.seat)
        return tuple(seats[:2] if self.rule_set[options.FIRST_HALF] == "to" else seats)

    @property
    def top(self) -> Card | None:
        return self.table[-1].cards[-1] if self.table else None

    @property
    def to_pick_up(self) -> Laid:
        return self.table[0 if self.rule_set[options.PICK_UP] == "nederste" else -1]

    def beats(self, card: Card) -> bool:
        top = self.top
        if top is None:
            return True
        return (
            height_of(card) > height_of(top) if card.suit == top.suit else card.suit == self.trumps
        )


class Word(Spoken):
    CHANCE = "tar sjansen"
    PICK_UP = "tar opp"


@move_kind
class Lay(NamedTuple):
    cards: Cards

    def __str__(self) -> str:
        return f"legger {spell(self.cards)}"


Move = Word | Lay | Reveal
