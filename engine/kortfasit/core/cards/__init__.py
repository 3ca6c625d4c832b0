"""Cards, and piles that may hold cards nobody has named."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

SPADES, HEARTS, DIAMONDS, CLUBS = SUITS = range(4)
ACE = 1
JACK = 11
QUEEN = 12
KING = 13
ACE_HEIGHT = KING + 1
RANKS = range(ACE, KING + 1)

SUIT_SYMBOLS = "♠♥♦♣"
RANK_SYMBOLS = ("", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")


class Card(int):
    """One of the 52 cards, or a joker. It is an int, 16 to a suit, for solvers to use as a bit."""

    suit: int
    rank: int
    rank_bit: int
    _text: str

    def __repr__(self) -> str:
        return self._text

    __str__ = __repr__

    @property
    def is_picture(self) -> bool:
        return self.rank >= JACK


def _make(suit: int, rank: int, text: str = "") -> Card:
    made = Card(suit * 16 + rank)
    made.suit = suit
    made.rank = rank
    made.rank_bit = (1 << rank) >> 1
    made._text = text or SUIT_SYMBOLS[suit] + RANK_SYMBOLS[rank]
    return made


Cards = tuple[Card, ...]

PACK: Cards = tuple(_make(suit, rank) for suit in SUITS for rank in RANKS)
# Its suit and rank equal no other card's.
JOKER = _make(len(SUITS), 0, "joker")


def card_of(suit: int, rank: int) -> Card:
    return PACK[suit * 13 + rank - 1]


def height_of(card: Card) -> int:
    """Its rank, with the ace above the king."""
    return ACE_HEIGHT if card.rank == ACE else card.rank


def spell(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def without(cards: Cards, removed: Iterable[Card]) -> Cards:
    """`cards` less one copy of each removed card that is there, in the same order."""
    left = list(cards)
    for card in removed:
        if card in left:
            left.remove(card)
    return tuple(left)


@cache
def copies_in(pack: Cards) -> Counter[Card]:
    return Counter(pack)


def unnamed(named: Iterable[Card], pack: Cards = PACK) -> Cards:
    """The cards of the pack that are not among `named`, with a card's copies side by side."""
    seen = Counter(named)
    return tuple(card for card, n in copies_in(pack).items() for _ in range(n - seen[card]))


class Pile(NamedTuple):
    """Known cards, top first, above `unknown` others; None when even their number is unknown."""

    cards: Cards = ()
    unknown: int | None = 0

    def __str__(self) -> str:
        if self.is_known:
            return spell(self.cards) or "-"
        count = "?" if self.unknown is None else self.unknown
        return f"{spell(self.cards)} +{count}".lstrip()

    @property
    def is_known(self) -> bool:
        return self.unknown == 0

    @property
    def is_empty(self) -> bool:
        return self.unknown == 0 and not self.cards

    @property
    def size(self) -> int | None:
        return None if self.unknown is None else len(self.cards) + self.unknown

    @property
    def least_size(self) -> int:
        return len(self.cards) + (self.unknown or 0)

    def plus(self, other: "Pile") -> "Pile":
        if self.unknown is None or other.unknown is None:
            return Pile(self.cards + other.cards, None)
        return Pile(self.cards + other.cards, self.unknown + other.unknown)

    def minus(self, cards: Cards) -> "Pile":
        """The pile less `cards`. One that it is not known to hold was one of its unknown cards."""
        left = without(self.cards, cards)
        revealed = len(cards) - (len(self.cards) - len(left))
        return Pile(left, None if self.unknown is None else self.unknown - revealed)

    def naming(self, cards: Cards) -> "Pile":
        """The same pile, now known to hold `cards`."""
        new = without(cards, self.cards)
        return self.minus(new).plus(Pile(new)) if new else self

    def draw(self, count: int) -> tuple["Pile", "Pile"]:
        """The top `count` cards, or as many as there are, and what is left."""
        top = self.cards[:count]
        rest = self.cards[count:]
        short = count - len(top)
        if self.unknown is None:
            return Pile(top, short), Pile(rest, None)
        short = min(short, self.unknown)
        return Pile(top, short), Pile(rest, self.unknown - short)

    def face_down(self) -> "Pile":
        return Pile((), self.size)


EMPTY = Pile()
NOT_GIVEN = Pile((), None)

Hands = tuple[Pile, ...]


def seen_from(seat: int, hands: Hands) -> Hands:
    """The hands as `seat` sees them: its own cards, and the backs of the others'."""
    return tuple(hand if index == seat else hand.face_down() for index, hand in enumerate(hands))
