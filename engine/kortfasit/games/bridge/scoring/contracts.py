"""What a contract scores, made or not. A pair of figures is not vulnerable, then vulnerable."""

from typing import NamedTuple

from kortfasit.core.cards import CLUBS, DIAMONDS
from kortfasit.core.rules.options import RuleSet
from kortfasit.core.rules.rulings import Rule
from kortfasit.games.bridge import options, rules, wording
from kortfasit.games.bridge.position import DOUBLED, UNDOUBLED, Bid, Played

POINTS_FOR_GAME = 100
FOR_MINOR = 20
FOR_OTHER = 30
EXTRA_IN_NO_TRUMPS = 10
FOR_PART_SCORE = 50
FOR_GAME = (300, 500)
FOR_SLAM = {6: (500, 750), 7: (1000, 1500)}
# These are for a doubled contract, and twice as much redoubled.
FOR_MAKING_DOUBLED = 50
DOUBLED_OVERTRICK = (100, 200)
_FIRST_DOUBLED_UNDERTRICK = (100, 200)
_EARLY_DOUBLED_UNDERTRICK = (200, 300)
_LATE_DOUBLED_UNDERTRICK = 300
_LAST_EARLY = 3
UNDERTRICK = (50, 100)


class Item(NamedTuple):
    label: str
    points: int
    side: int
    rule: Rule


def _trick_value(bid: Bid) -> int:
    return FOR_MINOR if bid.trumps in (CLUBS, DIAMONDS) else FOR_OTHER


def trick_points(played: Played) -> int:
    """For the tricks bid, which alone count towards game."""
    bid = played.bid
    if played.margin < 0:
        return 0
    extra = EXTRA_IN_NO_TRUMPS if bid.trumps is None else 0
    return (bid.level * _trick_value(bid) + extra) * played.doubling


def doubled_undertrick(number: int, rule_set: RuleSet, *, is_vulnerable: bool) -> int:
    if number == 1:
        return _FIRST_DOUBLED_UNDERTRICK[is_vulnerable]
    if number > _LAST_EARLY and rule_set[options.PENALTIES] == "ny":
        return _LATE_DOUBLED_UNDERTRICK
    return _EARLY_DOUBLED_UNDERTRICK[is_vulnerable]


def _penalty(played: Played, rule_set: RuleSet) -> int:
    down = -played.margin
    if played.doubling == UNDOUBLED:
        return down * UNDERTRICK[played.is_vulnerable]
    each = (
        doubled_undertrick(n + 1, rule_set, is_vulnerable=played.is_vulnerable) for n in range(down)
    )
    return sum(each) * played.doubling // DOUBLED


def items_of(played: Played, rule_set: RuleSet) -> list[Item]:
    """With the most telling last. A rubber has its own bonus in place of those for game."""
    side = played.side
    if played.margin < 0:
        return [
            Item(wording.down(-played.margin), _penalty(played, rule_set), 1 - side, rules.DOWN)
        ]
    is_rubber = rule_set[options.SCORING] == "robber"
    zone = played.is_vulnerable
    doubles = played.doubling // DOUBLED
    overtrick = DOUBLED_OVERTRICK[zone] * doubles or _trick_value(played.bid)
    below = trick_points(played)
    items = [
        Item(
            wording.BELOW_THE_LINE if is_rubber else wording.TRICK_POINTS,
            below,
            side,
            rules.TRICK_POINTS,
        ),
        Item(
            wording.overtricks(played.margin), played.margin * overtrick, side, rules.TRICK_POINTS
        ),
        Item(
            wording.made_doubled(played.doubling),
            FOR_MAKING_DOUBLED * doubles,
            side,
            rules.TRICK_POINTS,
        ),
    ]
    if not is_rubber:
        is_game = below >= POINTS_FOR_GAME
        bonus = FOR_GAME[zone] if is_game else FOR_PART_SCORE
        items.append(Item(wording.GAME if is_game else wording.PART_SCORE, bonus, side, rules.GAME))
    if slam := FOR_SLAM.get(played.bid.level):
        items.append(Item(wording.SLAMS[played.bid.level], slam[zone], side, rules.SLAM))
    return [item for item in items if item.points]
