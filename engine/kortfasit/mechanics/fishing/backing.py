"""The cards that an owner must hold for his builds, where the hand is partly unknown."""

from collections.abc import Callable, Sequence

from kortfasit.core.cards import PACK, Card, Cards, without
from kortfasit.core.judge.knowledge import knowledge_of
from kortfasit.core.rules.rulings import Condition, Conditions, Demand, Refusal, Rule
from kortfasit.core.text.errors import CaseError
from kortfasit.mechanics.fishing import wording
from kortfasit.mechanics.fishing.position import Position


def cards_needed(
    seat: int, values: Sequence[int], takes: Callable[[Card, int], bool], rule: Rule
) -> Conditions:
    """An unknown card of its own for each of the values."""
    backers = [tuple(card for card in PACK if takes(card, value)) for value in values]
    conditions = []
    for index, cards in enumerate(backers):
        wanted = [cards]
        for earlier in backers[:index]:
            if set(earlier) & set(cards):
                # Two of these, then: whichever one is set aside, another is left.
                either = tuple(dict.fromkeys(earlier + cards))
                wanted += [without(either, (card,)) for card in either]
        demands = tuple(Demand((seat,), each, present=True) for each in wanted)
        conditions.append(Condition(wording.has_card_for(seat, values[index]), rule, demands))
    return tuple(conditions)


def check_backed(
    position: Position,
    lines: Sequence[int],
    premises: Callable[[Position], Conditions],
    pack: Cards,
) -> None:
    """Refuses a case at the line of the first build that leaves some owner without a card."""

    def is_backed(count: int) -> bool:
        with_first = position._replace(builds=position.builds[:count])
        known = knowledge_of(position.hands, with_first.named, pack)
        return not isinstance(known.assuming(premises(with_first), 0), Refusal)

    if not lines or is_backed(len(lines)):
        return
    index = next(index for index in range(len(lines)) if not is_backed(index + 1))
    build = position.builds[index]
    raise CaseError(wording.owner_lacks_card(build.owner, build.value), lines[index])
