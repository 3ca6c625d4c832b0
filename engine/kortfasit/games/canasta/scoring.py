"""Canasta's count."""

from kortfasit.core.match.endings import ToTarget
from kortfasit.core.match.results import Result, Scoring
from kortfasit.core.match.seats import Setup
from kortfasit.core.match.tally import TallyLine
from kortfasit.core.rules.rulings import Beat
from kortfasit.games.canasta import options, rules, wording
from kortfasit.games.canasta.position import Position
from kortfasit.games.canasta.position.cards import worth_of

FOR_NATURAL = 500
FOR_MIXED = 300
FOR_GOING_OUT = 100
FOR_CONCEALED = 200
FOR_RED_THREE = 100
FOR_ALL_RED_THREES = 800
RED_THREES = 4


def canastas_of(position: Position, side: int) -> tuple[int, int]:
    """The natural ones, and the mixed."""
    kinds = [meld.is_natural for meld in position.melds_of(side).values() if meld.is_canasta]
    counted = position.counted
    return kinds.count(True) + counted.natural[side], kinds.count(False) + counted.mixed[side]


def red_threes_of(position: Position, side: int) -> int:
    laid_out = sum(len(position.red_threes[seat]) for seat in position.setup.seats_of(side))
    return laid_out + position.counted.red[side]


def _points_of(position: Position, side: int) -> dict[str, int]:
    seats = position.setup.seats_of(side)
    natural, mixed = canastas_of(position, side)
    on_table = sum(worth_of(meld.cards) for meld in position.melds_of(side).values())
    on_table += position.counted.on_table[side]
    in_hand = sum(worth_of(position.hands[seat].cards) for seat in seats)
    red = red_threes_of(position, side)
    for_red = FOR_ALL_RED_THREES if red == RED_THREES else red * FOR_RED_THREE
    for_out = FOR_CONCEALED if position.is_concealed else FOR_GOING_OUT
    return {
        wording.NATURAL_CANASTAS: natural * FOR_NATURAL,
        wording.MIXED_CANASTAS: mixed * FOR_MIXED,
        wording.RED_THREES: for_red if on_table else -for_red,
        wording.OUT_CONCEALED if position.is_concealed else wording.OUT: for_out
        * (position.out in seats),
        wording.ON_TABLE: on_table,
        wording.IN_HAND: -in_hand - position.counted.in_hand[side],
    }


def count_round(position: Position) -> list[TallyLine] | None:
    held = (hand for seat, hand in enumerate(position.hands) if seat != position.out)
    if not all(hand.is_known for hand in held):
        return None
    sides = [_points_of(position, side) for side in position.setup.sides]
    lines = [TallyLine(label, tuple(side[label] for side in sides)) for label in sides[0]]
    return [line for line in lines if any(line.points)] or lines[-1:]


def match_end(setup: Setup) -> ToTarget:
    return ToTarget(setup.rule_set[options.TARGET])


def ending(position: Position, result: Result[Position]) -> list[Beat[Position]]:
    rule = rules.POINTS if result.winner is None else rules.TARGET
    return [Beat(position, result.sentence, rule, tally=result.tally)]


SCORING = Scoring(count_round, match_end, ending)
