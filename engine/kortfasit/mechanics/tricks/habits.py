"""Rules of thumb for playing to a trick.

They run on plain ints, `suit * 16 + height`, since a decision takes many thousands of them.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from kortfasit.core.cards import SUITS, Card, height_of, unnamed
from kortfasit.mechanics.tricks.play import Position

NO_TRUMPS = 9

# For each suit, a seat's cards from the lowest up.
Hand = list[list[int]]


def code_of(card: Card) -> int:
    return card.suit * 16 + height_of(card)


def by_suit(cards: Iterable[Card]) -> Hand:
    codes = sorted(map(code_of, cards))
    return [[code for code in codes if code >> 4 == suit] for suit in SUITS]


def beats(card: int, top: int, trumps: int) -> bool:
    if card >> 4 == top >> 4:
        return card > top
    return card >> 4 == trumps


def winning(trick: list[int], trumps: int) -> int:
    """The index of the card that is winning."""
    best = 0
    for index in range(1, len(trick)):
        if beats(trick[index], trick[best], trumps):
            best = index
    return best


def lead(hand: Hand, out: Hand, trumps: int) -> int:
    """A card that nothing can beat, or else the lowest of the longest suit."""
    longest: list[int] = []
    for suit, cards in enumerate(hand):
        if cards and suit != trumps:
            if cards[-1] == out[suit][-1]:
                return cards[-1]
            if len(cards) > len(longest):
                longest = cards
    return longest[0] if longest else hand[trumps][-1]


def follow(
    hand: Hand, first: int, top: int, out: Hand, trumps: int, *, ours: bool, after: int
) -> int:
    """Second hand low, third hand high, and never over a partner who is winning.

    `first` was led and `top` is winning, for a partner if `ours`. `after` are still to play.
    """
    led = first >> 4
    held = hand[led]
    safe = ours and (not after or top >> 4 != led or top == out[led][-1])
    if held:
        if safe or top >> 4 != led or held[-1] < top:
            return held[0]
        if not after:
            return next(card for card in held if card > top)
        return held[-1] if after == 1 or held[-1] == out[led][-1] else held[0]
    if trumps != NO_TRUMPS and not safe:
        for card in hand[trumps]:
            if top >> 4 != trumps or card > top:
                return card
    plain = [cards[0] for suit, cards in enumerate(hand) if cards and suit != trumps]
    return min(plain, key=lambda card: card & 15) if plain else hand[trumps][0]


def duck(hand: Hand, trick: list[int], trumps: int, *, after: int) -> int:
    """Just under the winning card, and high cards away whenever that is free."""
    if not trick:
        return min((cards[0] for cards in hand if cards), key=lambda card: card & 15)
    held = hand[trick[0] >> 4]
    top = trick[winning(trick, trumps)]
    if not held:
        return max((cards[-1] for cards in hand if cards), key=lambda card: card & 15)
    under = [card for card in held if card < top]
    if under:
        return under[-1]
    return held[0] if after else held[-1]


class Habits:
    """A round from here on, with every seat playing by habit. `out` are the cards still in play.

    A game with other habits overrides `_choice`, and `_gain` if not all tricks count the same.
    """

    def __init__(
        self,
        view: Position[Any],
        *,
        avoiding: bool = False,
        attacking: int | None = None,
        owed: Card | None = None,
    ) -> None:
        self._seat = view.seat
        self._players = view.setup.players
        self._trumps = NO_TRUMPS if view.trumps is None else view.trumps
        self._trick = list(map(code_of, view.trick))
        self._out = by_suit(unnamed(view.gone + view.aside.cards))
        self._avoiding = avoiding
        self._attacking = attacking
        self._owed = code_of(owed) if owed else None
        # What each seat has gained in the round that is being played out.
        self._gained = [0] * self._players

    def first_choice(self, hand: Hand, sides: Sequence[int]) -> int:
        self._gained = [0] * self._players
        return self._choice(self._seat, hand, self._trick, self._out, sides)

    def next_below(self, card: int) -> int | None:
        return max((other for other in self._out[card >> 4] if other < card), default=None)

    def play_out(self, guess: list[Hand], sides: Sequence[int], card: int) -> list[int]:
        """Each seat's gain, when `card` is played now."""
        hands = [[suit[:] for suit in hand] for hand in guess]
        out = [suit[:] for suit in self._out]
        trick = self._trick[:]
        seat = self._seat
        players = self._players
        won = self._gained = [0] * players
        while True:
            hands[seat][card >> 4].remove(card)
            trick.append(card)
            seat = (seat + 1) % players
            if len(trick) == players:
                seat = (seat + winning(trick, self._trumps)) % players
                won[seat] += self._gain(trick)
                for played in trick:
                    out[played >> 4].remove(played)
                trick = []
            if not any(hands[seat]):
                return won
            card = self._choice(seat, hands[seat], trick, out, sides)

    def _gain(self, trick: list[int]) -> int:
        return 1

    def _choice(
        self, seat: int, hand: Hand, trick: list[int], out: Hand, sides: Sequence[int]
    ) -> int:
        trumps = self._trumps
        after = self._players - 1 - len(trick)
        if self._owed and self._owed in hand[self._owed >> 4]:
            return self._owed
        if self._avoiding:
            return duck(hand, trick, trumps, after=after)
        if trick:
            best = winning(trick, trumps)
            ours = sides[seat - len(trick) + best] == sides[seat]
            return follow(hand, trick[0], trick[best], out, trumps, ours=ours, after=after)
        own = hand[trumps] if trumps != NO_TRUMPS and sides[seat] == self._attacking else []
        # The last trump that is out may be the partner's.
        spared = 1 if sides.count(sides[seat]) > 1 else 0
        if own and own[-1] == out[trumps][-1] and len(out[trumps]) > len(own) + spared:
            return own[-1]
        return lead(hand, out, trumps)
