"""What a card counts in krypkasino. The position and the moves are the family's."""

from kortfasit.core.cards import PACK, Card, Cards, height_of
from kortfasit.core.rules.options import RuleSet

TWO_PACKS = PACK * 2


def hand_value(card: Card) -> int:
    return height_of(card)


def pack_of(_: RuleSet) -> Cards:
    return TWO_PACKS
