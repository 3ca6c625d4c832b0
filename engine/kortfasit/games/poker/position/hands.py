"""What five to seven cards are worth."""

from enum import IntEnum
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from kortfasit.core.cards import ACE, ACE_HEIGHT, KING, PACK, Cards, height_of

HAND_SIZE = 5


class Kind(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIRS = 2
    THREE = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR = 7
    STRAIGHT_FLUSH = 8
    ROYAL_FLUSH = 9


# In `strength` a set of heights is a number with a bit for each, and a suit has 16 bits.
_SUIT = 0xFFFF
_BITS = {card: 1 << (16 * card.suit + height_of(card)) for card in PACK}
_ACE_BIT = 1 << ACE_HEIGHT
_LOW_ACE_BIT = 1 << ACE
_PAIR, _TWO_PAIRS, _THREE, _STRAIGHT, _FLUSH, _FULL_HOUSE, _FOUR, _STRAIGHT_FLUSH, _ROYAL_FLUSH = (
    kind << 32 for kind in list(Kind)[1:]
)


def _highest(heights: int, count: int) -> int:
    while heights.bit_count() > count:
        heights &= heights - 1
    return heights


def _top_of_straight(heights: int) -> int:
    """Its height, or 0 if there is none."""
    if heights & _ACE_BIT:
        heights |= _LOW_ACE_BIT
    tops = heights & heights << 1 & heights << 2 & heights << 3 & heights << 4
    return tops.bit_length() - 1 if tops else 0


def _flush_strength(suit: int) -> int:
    top = _top_of_straight(suit)
    if not top:
        return _FLUSH | _highest(suit, HAND_SIZE)
    return _ROYAL_FLUSH if top == ACE_HEIGHT else _STRAIGHT_FLUSH | top


def strength(cards: Cards) -> int:
    """Higher for a better hand, and equal for equal ones: the kind, what makes it, the kickers."""
    held = sum(map(_BITS.__getitem__, cards))
    spades = held & _SUIT
    hearts = held >> 16 & _SUIT
    diamonds = held >> 32 & _SUIT
    clubs = held >> 48
    # Seven cards with a flush are too few for a full house or four alike as well.
    for suit in (spades, hearts, diamonds, clubs):
        if suit.bit_count() >= HAND_SIZE:
            return _flush_strength(suit)
    once = spades | hearts | diamonds | clubs
    twice = spades & hearts | diamonds & clubs | (spades | hearts) & (diamonds | clubs)
    thrice = spades & hearts & (diamonds | clubs) | diamonds & clubs & (spades | hearts)
    if four := spades & hearts & diamonds & clubs:
        return _FOUR | four << 16 | _highest(once ^ four, 1)
    if thrice and twice.bit_count() > 1:
        three = _highest(thrice, 1)
        return _FULL_HOUSE | three << 16 | _highest(twice ^ three, 1)
    if top := _top_of_straight(once):
        return _STRAIGHT | top
    if thrice:
        return _THREE | thrice << 16 | _highest(once ^ thrice, 2)
    if twice.bit_count() > 1:
        pairs = _highest(twice, 2)
        return _TWO_PAIRS | pairs << 16 | _highest(once ^ pairs, 1)
    return _PAIR | twice << 16 | _highest(once ^ twice, 3) if twice else _highest(once, HAND_SIZE)


def kind_of(worth: int) -> Kind:
    return Kind(worth >> 32)


_STRAIGHTS = (Kind.STRAIGHT, Kind.STRAIGHT_FLUSH)
_FIRST_KICKER = {Kind.HIGH_CARD: 1, Kind.PAIR: 2, Kind.TWO_PAIRS: 4, Kind.THREE: 3, Kind.FOUR: 4}


class Hand(NamedTuple):
    """Five `cards`, in the order that they are compared in."""

    strength: int
    cards: Cards

    @property
    def kind(self) -> Kind:
        return kind_of(self.strength)

    @property
    def has_low_ace(self) -> bool:
        return self.kind in _STRAIGHTS and self.cards[-1].rank == ACE

    def is_kicker(self, place: int) -> bool:
        return place >= _FIRST_KICKER.get(self.kind, HAND_SIZE)

    def first_difference(self, other: "Hand") -> int:
        """The place of the card that parts two unequal hands of one kind."""
        pairs = enumerate(zip(self.cards, other.cards, strict=True))
        return next(place for place, (own, theirs) in pairs if own.rank != theirs.rank)


@lru_cache(maxsize=64)
def best_hand(cards: Cards) -> Hand:
    """Among equal choices, the cards that come first are used."""
    five = max(combinations(cards, HAND_SIZE), key=strength)
    worth = strength(five)
    ranks = [card.rank for card in five]
    ordered = sorted(five, key=lambda card: (-ranks.count(card.rank), -height_of(card), card))
    if kind_of(worth) in _STRAIGHTS and ordered[0].rank == ACE:
        ordered.append(ordered.pop(0))
    return Hand(worth, tuple(ordered))


def turns_the_corner(cards: Cards) -> bool:
    """Whether they would be a straight if one could go on from the king past the ace."""
    ranks = {card.rank for card in cards}
    starts = range(KING - 2, KING + 1)
    return any(
        ranks == {(start + step - 1) % KING + 1 for step in range(HAND_SIZE)} for start in starts
    )
