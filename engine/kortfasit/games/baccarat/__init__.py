"""Baccarat as punto banco: two hands draw by a table, and a stake is settled. It is only judged."""

from kortfasit.core.game import Game, Info, Play, Table
from kortfasit.games.baccarat import (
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
from kortfasit.games.baccarat.position import Move, Position, pack_of
from kortfasit.mechanics.banking import ALONE

GAME: Game[Position, Move] = Game(
    info=Info(
        id="baccarat",
        name="Baccarat",
        page="baccarat/",
        seating=ALONE,
        aliases=("punto banco",),
        pack=pack_of,
    ),
    variants=options.VARIANTS,
    play=Play(
        rules=rules.ALL,
        turn_rule=rules.DEAL,
        end_rule=rules.WINNER,
        check=judging.check,
        apply=play.apply,
        legal_moves=judging.legal_moves,
        premises=judging.premises,
    ),
    notation=notation.NOTATION,
    scoring=scoring.SCORING,
    table=Table(scene=table.scene, verbs=table.verbs, tell=telling.tell, to_move=table.to_move),
    tools=tools.TOOLS,
)
