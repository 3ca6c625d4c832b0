"""What a position and the moves so far tell of the cards that nobody has named.

A game states each condition as if nothing else were known. Here it is held against the rest: one
that cannot be true refuses the move, and one that must be true is no condition.
"""

from collections.abc import Sequence
from typing import NamedTuple

from kortfasit.core.cards import Card, Cards, Pile, unnamed, without
from kortfasit.core.judge.fillings import Dated, Slot, can_be_met, fill, may_hold
from kortfasit.core.rules.rulings import Condition, Conditions, Demand, Refusal
from kortfasit.core.text import wording


class Knowledge(NamedTuple):
    """`move` counts the moves made; what is known at 0 lay on the table from the start."""

    slots: Sequence[Slot]
    pool: Cards
    demands: Sequence[Dated] = ()
    reasons: tuple[tuple[Dated, Condition], ...] = ()
    move: int = 0

    def assuming(
        self, conditions: Conditions, seat: int
    ) -> "tuple[Knowledge, Conditions] | Refusal":
        """What is known if a move by `seat` is allowed, and the conditions that may be false."""
        known = self
        in_doubt = []
        for condition in conditions:
            if known._implies(condition, seat):
                known = known._with(condition._replace(demands=()), seat) or known
                continue
            more = known._with(condition, seat)
            if more is None:
                return known._refusal(condition, seat)
            known = more
            in_doubt.append(condition)
        return known, tuple(in_doubt)

    def after_move(self, drawn: Sequence[int], pool: Cards) -> "Knowledge":
        """`drawn` is how many unknown cards each pile has gained."""
        new = [Slot(pile, self.move + 1) for pile, count in enumerate(drawn) for _ in range(count)]
        slots = [*self.slots, *new]
        kinds = set(slots)
        demands = [each for each in self.demands if any(map(each.covers, kinds))]
        reasons = tuple(pair for pair in self.reasons if pair[0] in demands)
        return Knowledge(slots, pool, demands, reasons, self.move + 1)

    def _admits(self, *demands: Demand) -> bool:
        dated = [Dated(demand, self.move) for demand in demands]
        return can_be_met(self.slots, self.pool, [*self.demands, *dated])

    def _implies(self, condition: Condition, seat: int) -> bool:
        opposites = [
            *(Demand((seat,), (card,), present=False) for card in condition.shown),
            *(demand._replace(present=not demand.present) for demand in condition.demands),
        ]
        return bool(opposites) and not any(map(self._admits, opposites))

    def _with(self, condition: Condition, seat: int) -> "Knowledge | None":
        known = self
        for card in condition.shown:
            shown = known._showing(card, seat)
            if shown is None:
                return None
            known = shown
        if condition.demands and not known._admits(*condition.demands):
            return None
        dated = [Dated(demand, self.move) for demand in condition.demands]
        return known._replace(
            demands=[*known.demands, *dated],
            reasons=(*known.reasons, *((each, condition) for each in dated)),
        )

    def _showing(self, card: Card, seat: int) -> "Knowledge | None":
        """The oldest slot that can have held the card is spent, since the most is known of it."""
        pool = without(self.pool, (card,))
        for slot in sorted({slot for slot in self.slots if slot.pile == seat}):
            slots, demands = fill(slot, card, self.slots, self.demands)
            if may_hold(slot, card, self.demands) and can_be_met(slots, pool, demands):
                return self._replace(slots=slots, pool=pool, demands=demands)
        return None

    def _refusal(self, condition: Condition, seat: int) -> Refusal:
        """It names the one earlier condition that stands in the way, if there is such."""
        for earlier in dict.fromkeys(reason for _, reason in self.reasons):
            its_own = [dated for dated, reason in self.reasons if reason == earlier]
            others = [dated for dated in self.demands if dated not in its_own]
            if self._replace(demands=others)._with(condition, seat):
                text = wording.contradicted(
                    condition.text, earlier.text, its_own[0].move, self.move
                )
                return Refusal(earlier.rule, text, condition.shown)
        return Refusal(condition.rule, wording.cannot_be(condition.text), condition.shown)


def knowledge_of(piles: Sequence[Pile], named: Cards, pack: Cards) -> Knowledge:
    slots = []
    for index, pile in enumerate(piles):
        if pile.unknown is None:
            slots.append(Slot(index, 0, open=True))
        else:
            slots += [Slot(index, 0)] * pile.unknown
    return Knowledge(slots, unnamed(named, pack))
