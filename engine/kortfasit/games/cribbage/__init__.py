"""Cribbage: lay away to the crib, peg to 31, and count every fifteen, pair and run."""

from kortfasit.core.game import Game, Info, Play, Table
from kortfasit.games.cribbage import (
    judging,
    notation,
    options,
    play,
    player,
    rules,
    scoring,
    table,
    telling,
    tools,
)
from kortfasit.games.cribbage.position import SEATING, Move, Position

GAME: Game[Position, Move] = Game(
    info=Info(id="cribbage", name="Cribbage", page="cribbage/", seating=SEATING, aliases=("crib",)),
    variants=options.VARIANTS,
    play=Play(
        rules=rules.ALL,
        turn_rule=rules.PLAY,
        end_rule=rules.TARGET,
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
        prompt=table.prompt,
        centre=table.centre,
        move_label=table.move_label,
    ),
    tools=tools.TOOLS,
    player=player.PLAYER,
)
