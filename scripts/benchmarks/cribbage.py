"""Every hand of cribbage with every starter, by score, beside the published table."""

import sys
from collections import Counter
from itertools import combinations

from kortfasit.core.cards import PACK
from kortfasit.games.cribbage.position.combinations import show_points

# From 0 to 29 points.
# fmt: off
_PUBLISHED = (
    1_009_008, 99_792, 2_813_796, 505_008, 2_855_676, 697_508, 1_800_268, 751_324, 1_137_236, 361_224,
    388_740, 51_680, 317_340, 19_656, 90_100, 9_168, 58_248, 11_196, 2_708, 0,
    8_068, 2_496, 444, 356, 3_680, 0, 0, 0, 76, 4,
)
# fmt: on
_CRIBS_WITH_NOTHING = 1_022_208


def _scores(*, is_crib: bool) -> Counter[int]:
    return Counter(
        show_points(hand, starter, is_crib=is_crib)
        for hand in combinations(PACK, 4)
        for starter in PACK
        if starter not in hand
    )


def _mean(scores: Counter[int]) -> float:
    return sum(points * count for points, count in scores.items()) / scores.total()


def main() -> None:
    hands = _scores(is_crib=False)
    cribs = _scores(is_crib=True)
    if hands != Counter(dict(enumerate(_PUBLISHED))) or cribs[0] != _CRIBS_WITH_NOTHING:
        sys.exit(f"The hands score {sorted(hands.items())}, and {cribs[0]} cribs nothing")
    print(
        f"{hands.total():,} hands have the published scores."
        f" The mean is {_mean(hands):.4f}, and {_mean(cribs):.4f} for a crib"
    )
