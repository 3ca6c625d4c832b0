"""Poker's hands: all of them counted by kind, and random showdowns beside treys."""

import random
import sys
from collections import Counter
from itertools import combinations
from time import process_time

import treys

from kortfasit.core.cards import PACK, Card
from kortfasit.games.poker.position.hands import Kind, kind_of, strength

SHOWDOWNS = 100_000
RUNS = 3
# As published, from high card to royal flush.
_HANDS = (1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 36, 4)
_STRENGTHS = 7462


def _count_all() -> None:
    strengths = Counter(map(strength, combinations(PACK, 5)))
    kinds: Counter[Kind] = Counter()
    for worth, count in strengths.items():
        kinds[kind_of(worth)] += count
    found = tuple(kinds[kind] for kind in Kind)
    if (found, len(strengths)) != (_HANDS, _STRENGTHS):
        sys.exit(f"The hands by kind are {found}, with {len(strengths)} strengths")
    print(f"{kinds.total():,} hands have the published kinds, and {len(strengths):,} strengths")


def _theirs(card: Card) -> int:
    made: int = treys.Card.new(str(card)[1:].replace("10", "T") + "shdc"[card.suit])
    return made


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


def _showdowns() -> None:
    rng = random.Random(1)
    deals = [rng.sample(PACK, 9) for _ in range(SHOWDOWNS)]
    hands = [(*deal[at : at + 2], *deal[4:]) for deal in deals for at in (0, 2)]
    converted = [(list(map(_theirs, hand[:2])), list(map(_theirs, hand[2:]))) for hand in hands]
    evaluator = treys.Evaluator()
    ratios = []
    for _ in range(RUNS):
        start = process_time()
        ours = [strength(hand) for hand in hands]
        between = process_time()
        theirs = [evaluator.evaluate(own, board) for own, board in converted]
        ratios.append((process_time() - between) / (between - start))
    # In treys a lower number is a better hand.
    results = zip(ours[::2], ours[1::2], theirs[::2], theirs[1::2], strict=True)
    wrong = sum(
        _sign(one - other) != _sign(second - first) for one, other, first, second in results
    )
    is_same_order = len(set(ours)) == len(set(theirs)) == len(set(zip(ours, theirs, strict=True)))
    if wrong or not is_same_order:
        sys.exit(f"treys disagrees on {wrong} showdowns, or on which hands are equal")
    print(
        f"{SHOWDOWNS:,} showdowns of two seven-card hands agree with treys,"
        f" at {min(ratios):.1f} to {max(ratios):.1f} times its speed"
    )


def main() -> None:
    _count_all()
    _showdowns()
