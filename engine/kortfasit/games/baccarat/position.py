"""A coup of baccarat, and the drawing rules."""

from typing import Literal, NamedTuple

from kortfasit.core.cards import Card, Cards, Hands, Pile
from kortfasit.core.match.seats import Setup
from kortfasit.core.rules.moves import Spoken
from kortfasit.core.rules.options import RuleSet
from kortfasit.games.baccarat import options
from kortfasit.mechanics.banking import shoe_of

DEALT = 2
VALUES = range(10)
LEAST_NATURAL = 8
_MOST_TO_DRAW_ON = 5
# By banco's two cards: the values of punto's third card against which banco draws.
_BANCO_DRAWS = {
    **dict.fromkeys((0, 1, 2), frozenset(VALUES)),
    3: frozenset(VALUES) - {8},
    4: frozenset(range(2, 8)),
    5: frozenset(range(4, 8)),
    6: frozenset(range(6, 8)),
}

Stake = Literal["punto", "banco", "uavgjort", "punto-par", "banco-par"]
Side = Literal["punto", "banco"]


def pack_of(rule_set: RuleSet) -> Cards:
    return shoe_of(options.PACKS, rule_set)


def value_of(card: Card) -> int:
    return card.rank if card.rank in VALUES else 0


def total_of(cards: Cards) -> int:
    return sum(map(value_of, cards)) % len(VALUES)


def punto_draws(total: int) -> bool:
    return total <= _MOST_TO_DRAW_ON


def banco_draws(total: int, third: int | None) -> bool:
    """`third` is the value of the card that punto drew, if it drew."""
    return total <= _MOST_TO_DRAW_ON if third is None else third in _BANCO_DRAWS.get(total, ())


class Move(Spoken):
    PUNTO_DRAWS = "punto trekker"
    PUNTO_STANDS = "punto står"
    BANCO_DRAWS = "banco trekker"
    BANCO_STANDS = "banco står"

    @property
    def side(self) -> Side:
        return "punto" if self in (Move.PUNTO_DRAWS, Move.PUNTO_STANDS) else "banco"

    @property
    def draws(self) -> bool:
        return self in (Move.PUNTO_DRAWS, Move.BANCO_DRAWS)


class Position(NamedTuple):
    """The one seat only watches, and its hand is punto's."""

    setup: Setup
    turn: int | None
    hands: Hands
    banco: Pile
    shoe: Pile
    stake: Stake | None
    has_punto_stood: bool

    @property
    def rule_set(self) -> RuleSet:
        return self.setup.rule_set

    @property
    def punto(self) -> Pile:
        return self.hands[0]

    @property
    def named(self) -> Cards:
        return self.punto.cards + self.banco.cards + self.shoe.cards

    @property
    def is_known(self) -> bool:
        return self.punto.is_known and self.banco.is_known

    @property
    def dealt_totals(self) -> tuple[int, int]:
        """Punto's and banco's, on two cards."""
        return total_of(self.punto.cards[:DEALT]), total_of(self.banco.cards[:DEALT])

    @property
    def has_natural(self) -> bool:
        return max(self.dealt_totals) >= LEAST_NATURAL

    @property
    def puntos_third(self) -> Card | None:
        return next(iter(self.punto.cards[DEALT:]), None)

    @property
    def side_to_move(self) -> Side:
        return "banco" if self.has_punto_stood or self.puntos_third else "punto"

    def must_draw(self, side: Side) -> bool:
        punto, banco = self.dealt_totals
        if self.has_natural:
            return False
        if side == "punto":
            return punto_draws(punto)
        third = self.puntos_third
        return banco_draws(banco, None if third is None else value_of(third))
