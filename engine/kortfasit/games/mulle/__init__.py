"""Mulle: two packs, eight cards each, and points for taking twins."""

from kortfasit.core.game import Game, Info, Play, Table
from kortfasit.games.mulle import (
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
from kortfasit.games.mulle.position import pack_of
from kortfasit.mechanics.fishing.position import Move, Position
from kortfasit.mechanics.fishing.table import centre, prompt

GAME: Game[Position, Move] = Game(
    info=Info(id="mulle", name="Mulle", page="mulle/", seating=options.SEATING, pack=pack_of),
    variants=options.VARIANTS,
    play=Play(
        rules=rules.ALL,
        turn_rule=rules.TURN,
        end_rule=rules.LEFTOVERS,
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
        prompt=prompt,
        centre=centre,
        lenient=options.LENIENT,
    ),
    tools=tools.TOOLS,
    player=player.PLAYER,
)
