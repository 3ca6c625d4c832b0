"""What the games against the house share: a shoe of several packs, and a stake that is settled."""

from kortfasit.core.cards import PACK, Cards, Pile
from kortfasit.core.game import each_alone
from kortfasit.core.rules.options import Option, RuleSet
from kortfasit.core.text import fields

# Each plays alone against the house, so one player is judged at a time.
ALONE = each_alone(1, 1)
# The cards that come next.
SHOE = fields.pile("sko")


def shoe_of(packs: Option[int], rule_set: RuleSet) -> Cards:
    return PACK * rule_set[packs]


def next_card(shoe: Pile) -> tuple[Pile, Pile]:
    """One card, which is unknown if the case does not give it, and the rest of the shoe."""
    card, rest = shoe.draw(1)
    return (Pile((), 1) if card.is_empty else card), rest
