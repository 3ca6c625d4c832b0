"""What a card counts in krypkasino. The position and the moves are the family's."""

from kortfasit.core.cards import ACE, PACK, Card, Cards
from kortfasit.core.rules.options import RuleSet

TWO_PACKS = PACK * 2


def hand_value(card: Card) -> int:
    return 14 if card.rank == ACE else card.rank


def pack_of(_: RuleSet) -> Cards:
    return TWO_PACKS
