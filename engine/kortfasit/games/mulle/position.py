"""What a card counts in mulle, and how named cards lie. The position is the family's."""

from typing import NamedTuple

from kortfasit.core.cards import PACK, Card, Cards
from kortfasit.core.rules.options import RuleSet
from kortfasit.mechanics.fishing.position import Build, Position
from kortfasit.mechanics.fishing.values import high_value

TWO_PACKS = PACK * 2


class Reading(NamedTuple):
    """The named cards as loose ones and builds. With two packs there can be several."""

    loose: Cards
    builds: tuple[Build, ...]


def hand_value(card: Card) -> int:
    return high_value(card) or card.rank


def build_of(position: Position, value: int) -> Build | None:
    return next((build for build in position.builds if build.value == value), None)


def pack_of(_: RuleSet) -> Cards:
    return TWO_PACKS
