"""Wild cards, threes, melds, and what they are worth."""

from typing import NamedTuple

from kortfasit.core.cards import ACE, DIAMONDS, HEARTS, JOKER, Card, Cards
from kortfasit.core.rules.options import RuleSet
from kortfasit.games.canasta import options

TWO = 2
THREE = 3
SHORTEST_MELD = 3
FEWEST_NATURAL = 2
MOST_WILD = 3
CANASTA_SIZE = 7
_LOWEST_TEN = 8
# The least total before the round, and what the first melds must then be worth.
OPENINGS = ((3000, 120), (1500, 90), (0, 50))
OPENING_BELOW_ZERO = 15


def is_wild(card: Card) -> bool:
    return card == JOKER or card.rank == TWO


def is_red_three(card: Card) -> bool:
    return card.rank == THREE and card.suit in (HEARTS, DIAMONDS)


def naturals(cards: Cards) -> Cards:
    return tuple(card for card in cards if not is_wild(card))


def rank_of(cards: Cards) -> int:
    """That of the first natural card, or 0."""
    return next((card.rank for card in cards if not is_wild(card)), 0)


def in_order(cards: Cards) -> Cards:
    return tuple(sorted(cards, key=lambda card: (is_wild(card), card == JOKER, card.rank, card)))


def value_of(card: Card) -> int:
    if card == JOKER:
        return 50
    if card.rank in (ACE, TWO):
        return 20
    return 10 if card.rank >= _LOWEST_TEN else 5


def worth_of(cards: Cards) -> int:
    return sum(map(value_of, cards))


def opening_for(total: int) -> int:
    return next((needed for least, needed in OPENINGS if total >= least), OPENING_BELOW_ZERO)


def most_wild(natural: int, rule_set: RuleSet) -> int:
    """In a meld with so many natural cards."""
    limits = {"høyst-tre": MOST_WILD, "ikke-flere": natural, "færre": natural - 1}
    return min(MOST_WILD, limits[rule_set[options.WILDS]])


class Meld(NamedTuple):
    """Its `owner` is a side."""

    cards: Cards
    owner: int = 0

    @property
    def rank(self) -> int:
        return rank_of(self.cards)

    @property
    def is_canasta(self) -> bool:
        return len(self.cards) >= CANASTA_SIZE

    @property
    def is_natural(self) -> bool:
        return not any(map(is_wild, self.cards))
