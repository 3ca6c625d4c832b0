"""How likely it is that nobody can answer some cards, by those that have not been seen."""

from collections import Counter
from collections.abc import Sequence
from math import comb

from kortfasit.core.cards import unnamed
from kortfasit.games.president import options
from kortfasit.games.president.position import ABOVE_ALL, Position, height_of, is_wild, pack_of

# Whoever has ♣3 spends it only once, so it is as if they had it this often.
_CLUB_THREE_SPENT = 0.3


class Odds:
    def __init__(self, view: Position) -> None:
        rule_set = view.rule_set
        unseen = unnamed(view.named, pack_of(rule_set))
        plain = [card for card in unseen if not is_wild(card, rule_set)]
        self._by_height = Counter(height_of(card, rule_set) for card in plain)
        self._wild = len(unseen) - len(plain)
        self._unseen = len(unseen)
        self._step = int(rule_set[options.EQUAL] == "nei")
        self._sizes = [hand.least_size for hand in view.hands]
        self._known: dict[tuple[int, int, int], float] = {}

    def of_holding(self, height: int, count: int, against: Sequence[int]) -> float:
        chance = 1.0
        for seat in against if height < ABOVE_ALL else ():
            key = (height, count, self._sizes[seat])
            if key not in self._known:
                self._known[key] = self._of_no_answer(*key)
            chance *= self._known[key]
        return chance

    def _of_no_answer(self, height: int, count: int, held: int) -> float:
        """The ranks are taken to be independent."""
        chance = 1 - _CLUB_THREE_SPENT * self._of_having(1, self._by_height[ABOVE_ALL], held)
        for higher in range(height + self._step, ABOVE_ALL):
            chance *= 1 - self._of_having(count, self._by_height[higher] + self._wild, held)
        return chance

    def _of_having(self, least: int, copies: int, held: int) -> float:
        others = self._unseen - copies
        counts = range(least, min(copies, held) + 1)
        hands = sum(comb(copies, count) * comb(others, held - count) for count in counts)
        return hands / comb(self._unseen, held)
