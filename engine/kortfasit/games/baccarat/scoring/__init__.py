"""Who wins a coup, and what a stake of one unit comes to."""

from kortfasit.core.match.endings import Settlement
from kortfasit.core.match.results import Result, Scoring
from kortfasit.core.match.seats import Setup
from kortfasit.core.match.tally import TallyLine
from kortfasit.core.rules.rulings import Beat
from kortfasit.games.baccarat import rules, wording
from kortfasit.games.baccarat.position import Position, Stake, total_of
from kortfasit.games.baccarat.scoring.odds import PAIR_RATE, PARTS, gain_on, result_of
from kortfasit.mechanics.banking import wording as banking


def winning_side(position: Position) -> Stake:
    return result_of(total_of(position.punto.cards), total_of(position.banco.cards))


def _gain(position: Position) -> int:
    stake = position.stake
    if stake is None:
        return 0
    if stake in ("punto-par", "banco-par"):
        first, second, *_ = (position.punto if stake == "punto-par" else position.banco).cards
        return PARTS * (PAIR_RATE if first.rank == second.rank else -1)
    return gain_on(stake, winning_side(position), position.rule_set)


def count_round(position: Position) -> list[TallyLine] | None:
    if not position.is_known:
        return None
    return [TallyLine(wording.stake_line(position.stake), (_gain(position),))]


def match_end(_: Setup) -> Settlement:
    return Settlement(PARTS)


def ending(position: Position, _: Result[Position]) -> list[Beat[Position]]:
    if not position.is_known:
        return [Beat(position, banking.CARD_LACKS, rules.DEAL)]
    result = winning_side(position)
    rule = rules.TIE if result == "uavgjort" else rules.WINNER
    beats = [Beat(position, wording.totals(position), rule)]
    if stake := position.stake:
        if stake.endswith("par"):
            rule = rules.PAIR
        elif "uavgjort" not in (stake, result):
            rule = rules.SETTLEMENT
        text = wording.stake_fate(stake, _gain(position), PARTS, position.rule_set)
        beats.append(Beat(position, text, rule))
    return beats


def outcome(position: Position) -> str:
    if not position.is_known:
        return banking.CANNOT_SETTLE
    said = wording.RESULTS[winning_side(position)]
    return (
        f"{said} {banking.net(_gain(position), PARTS, wording.THE_BETTOR)}"
        if position.stake
        else said
    )


SCORING = Scoring(count_round, match_end, ending, outcome=outcome)
