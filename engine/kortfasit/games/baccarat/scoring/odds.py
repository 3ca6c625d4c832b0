"""The exact odds of a coup from a fresh shoe, and what each stake loses over time."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement, product
from math import perm

from kortfasit.core.cards import PACK, SUITS
from kortfasit.core.rules.options import RuleSet
from kortfasit.games.baccarat import options
from kortfasit.games.baccarat.position import (
    LEAST_NATURAL,
    VALUES,
    Stake,
    banco_draws,
    punto_draws,
    value_of,
)

# The commission is counted unrounded.
PARTS = 100
PAIR_RATE = 11
# Every coup is counted as so many cards, used or not, so that all draws are equally likely.
_MOST_CARDS = 6


def result_of(punto: int, banco: int) -> Stake:
    if punto == banco:
        return "uavgjort"
    return "punto" if punto > banco else "banco"


def gain_on(stake: Stake, result: Stake, rule_set: RuleSet) -> int:
    if stake != result:
        return 0 if result == "uavgjort" else -PARTS
    if stake == "uavgjort":
        return PARTS * rule_set[options.TIE]
    return PARTS - rule_set[options.COMMISSION] if stake == "banco" else PARTS


def _coups(punto: int, banco: int, left: list[int]) -> Iterator[tuple[Stake, int]]:
    """Each way on from two totals, and in how many ways the next two cards give it."""
    rest = sum(left)
    is_natural = max(punto, banco) >= LEAST_NATURAL
    thirds = VALUES if punto_draws(punto) and not is_natural else (None,)
    for third in thirds:
        drawn = int(third is not None)
        ways = 1 if third is None else left[third]
        total = (punto + (third or 0)) % len(VALUES)
        if is_natural or not banco_draws(banco, third):
            yield result_of(total, banco), ways * perm(rest - drawn, 2 - drawn)
            continue
        for last in VALUES:
            copies = left[last] - (last == third)
            unused = perm(rest - drawn - 1, 1 - drawn)
            yield result_of(total, (banco + last) % len(VALUES)), ways * copies * unused


@cache
def draws_by_result(packs: int) -> dict[Stake, int]:
    """Of all ordered draws of six cards."""
    shoe = Counter(map(value_of, PACK * packs))
    counts: Counter[Stake] = Counter()
    hands = list(combinations_with_replacement(VALUES, 2))
    for punto, banco in product(hands, hands):
        left = [shoe[value] for value in VALUES]
        ways = len(set(punto)) * len(set(banco))
        for value in (*punto, *banco):
            ways *= left[value]
            left[value] -= 1
        for result, more in _coups(sum(punto) % len(VALUES), sum(banco) % len(VALUES), left):
            counts[result] += ways * more
    return dict(counts)


def chance_of(result: Stake, rule_set: RuleSet) -> float:
    packs = rule_set[options.PACKS]
    return draws_by_result(packs)[result] / perm(len(PACK) * packs, _MOST_CARDS)


def house_edge(stake: Stake, rule_set: RuleSet) -> float:
    """The share of the stake that is lost on average, with ties counted as rounds."""
    packs = rule_set[options.PACKS]
    if stake in ("punto-par", "banco-par"):
        chance = (len(SUITS) * packs - 1) / (len(PACK) * packs - 1)
        return 1 - chance * (PAIR_RATE + 1)
    results = draws_by_result(packs)
    return (
        -sum(chance_of(each, rule_set) * gain_on(stake, each, rule_set) for each in results) / PARTS
    )
