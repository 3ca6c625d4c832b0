"""Contract bridge: the auction, the play with dummy, and duplicate or rubber scoring."""

from kortfasit.core.game import TWO_PAIRS, Game, Info, Play, Table
from kortfasit.games.bridge import (
    judging,
    notation,
    options,
    play,
    rules,
    scoring,
    table,
    telling,
    tools,
)
from kortfasit.games.bridge.position import Move, Position

GAME: Game[Position, Move] = Game(
    info=Info(id="bridge", name="Bridge", page="bridge/", seating=TWO_PAIRS),
    variants=options.VARIANTS,
    play=Play(
        rules=rules.ALL,
        turn_rule=rules.TURN,
        end_rule=rules.TRICK,
        deal=play.deal,
        check=judging.check,
        apply=play.apply,
        legal_moves=judging.legal_moves,
        premises=judging.premises,
    ),
    notation=notation.NOTATION,
    scoring=scoring.SCORING,
    table=Table(
        scene=table.scene,
        verbs=table.verbs,
        tell=telling.tell,
        needs_hand=table.needs_hand,
        move_label=table.move_label,
    ),
    tools=tools.TOOLS,
)
