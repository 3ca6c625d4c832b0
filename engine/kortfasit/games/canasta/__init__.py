"""Canasta: meld cards of a rank, with wild ones, and fight for the pile."""

from kortfasit.core.game import Game, Info, Play, Table
from kortfasit.games.canasta import (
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
from kortfasit.games.canasta.position import SEATING, Move, Position, pack_of
from kortfasit.mechanics.stock.piles import centre

GAME: Game[Position, Move] = Game(
    info=Info(id="canasta", name="Canasta", page="canasta/", seating=SEATING, pack=pack_of),
    variants=options.VARIANTS,
    play=Play(
        rules=rules.ALL,
        turn_rule=rules.TURN,
        end_rule=rules.GOING_OUT,
        deal=play.deal,
        check=judging.check,
        apply=play.apply,
        legal_moves=judging.legal_moves,
        premises=judging.premises,
    ),
    notation=notation.NOTATION,
    scoring=scoring.SCORING,
    table=Table(scene=table.scene, verbs=table.verbs, tell=telling.tell, centre=centre),
    tools=tools.TOOLS,
)
