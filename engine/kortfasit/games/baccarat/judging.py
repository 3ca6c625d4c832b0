"""Nobody has a choice in baccarat, so one move is right."""

from collections.abc import Iterator

from kortfasit.core.rules.rulings import ALLOWED, Refusal, Rule, Ruling, is_legal
from kortfasit.games.baccarat import options, rules, wording
from kortfasit.games.baccarat.position import Move, Position, Side


def rule_for(position: Position, side: Side) -> Rule:
    if position.has_natural:
        return rules.NATURAL
    if side == "punto":
        return rules.PUNTO
    return rules.BANCO_TABLE if position.puntos_third else rules.BANCO_ALONE


def check(position: Position, move: Move) -> Ruling:
    side = move.side
    if side != position.side_to_move and not position.has_natural:
        return Refusal(
            rules.DEAL, wording.PUNTO_FIRST if side == "banco" else wording.PUNTO_IS_DONE
        )
    if move.draws != position.must_draw(side):
        return Refusal(rule_for(position, side), wording.must(position, side))
    return ALLOWED


def premises(position: Position) -> Ruling:
    if position.stake in ("punto-par", "banco-par") and not position.rule_set[options.PAIRS]:
        return Refusal(rules.PAIR, wording.NO_PAIRS)
    has_drawn = position.puntos_third is not None
    if position.side_to_move == "banco" and has_drawn != position.must_draw("punto"):
        return Refusal(rule_for(position, "punto"), wording.was_wrong(position, "punto"))
    return ALLOWED


def legal_moves(position: Position) -> Iterator[Move]:
    return (move for move in Move if is_legal(check(position, move)))
