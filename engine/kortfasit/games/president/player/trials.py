"""Rounds played out by habit on guessed hands, with cards as mere counts so that it is quick.

It knows no wild cards, skips or penalties, which only makes its estimate rougher.
"""

from kortfasit.core.cards import Cards
from kortfasit.games.president import options
from kortfasit.games.president.position import (
    ABOVE_ALL,
    HEIGHT,
    MOST_AT_ONCE,
    Position,
    height_of,
)

# How many cards of each height.
Counts = list[int]


def counted(cards: Cards, position: Position) -> Counts:
    counts = [0] * (ABOVE_ALL + 1)
    for card in cards:
        counts[height_of(card, position.rule_set)] += 1
    return counts


def _answer(hand: Counts, least: int, count: int) -> int:
    """The height to lay: a whole set before one that is split, and ♣3 last. -1 is a pass."""
    split = -1
    for height in range(least, ABOVE_ALL):
        if hand[height] == count:
            return height
        if split < 0 and hand[height] > count:
            split = height
    return ABOVE_ALL if split < 0 and hand[ABOVE_ALL] else split


def _lowest(hand: Counts) -> int:
    height = 0
    while not hand[height]:
        height += 1
    return height


class Trial:
    """One round from `start`, with these hands, which it uses up."""

    def __init__(self, start: Position, hands: list[Counts]) -> None:
        self._hands = hands
        self._step = int(start.rule_set[options.EQUAL] == "nei")
        self._four_clear = start.rule_set[options.FOUR] != "nei"
        self._places = list(start.out)
        self._in_play = [seat not in start.out for seat in start.setup.seats]
        self._in_pile = [
            is_in and seat not in start.passed for seat, is_in in enumerate(self._in_play)
        ]
        self._count = len(start.top)
        self._height = HEIGHT[start.rank]
        self._in_a_row = len(start.top + start.alike)
        self._last = start.seat if start.last is None else start.last
        self._turn = start.seat

    def place_of(self, seat: int) -> int:
        players = len(self._hands)
        while self._in_play[seat] and len(self._places) < players - 1:
            turn = self._turn
            self._turn = (turn + 1) % players
            if self._count and turn == self._last:
                self._clear()
            elif not self._count and self._in_play[turn]:
                height = _lowest(self._hands[turn])
                self._lay(turn, height, self._hands[turn][height])
            elif self._in_pile[turn]:
                self._follow(turn)
        return len(self._places) - (not self._in_play[seat])

    def _follow(self, seat: int) -> None:
        height = _answer(self._hands[seat], self._height + self._step, self._count)
        if height < 0:
            self._in_pile[seat] = False
        else:
            self._lay(seat, height, 1 if height == ABOVE_ALL else self._count)

    def _lay(self, seat: int, height: int, count: int) -> None:
        hand = self._hands[seat]
        hand[height] -= count
        self._in_a_row = count + (self._in_a_row if height == self._height else 0)
        self._height = height
        self._count = count
        self._last = seat
        if not any(hand):
            self._places.append(seat)
            self._in_play[seat] = self._in_pile[seat] = False
        if height == ABOVE_ALL or (self._four_clear and self._in_a_row >= MOST_AT_ONCE):
            self._clear()

    def _clear(self) -> None:
        self._count = self._in_a_row = 0
        self._in_pile = self._in_play.copy()
        self._turn = self._last
