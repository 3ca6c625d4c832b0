"""Krypkasino: two packs, forced captures, and the fewest points win."""

from kortfasit.core.game import Game, Info, Play, Table
from kortfasit.games.krypkasino import (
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
from kortfasit.games.krypkasino.position import pack_of
from kortfasit.mechanics.fishing.position import Move, Position
from kortfasit.mechanics.fishing.table import centre

GAME: Game[Position, Move] = Game(
    info=Info(
        id="krypkasino",
        name="Krypkasino",
        page="krypkasino/",
        seating=options.SEATING,
        aliases=("krypcasino",),
        pack=pack_of,
    ),
    variants=options.VARIANTS,
    play=Play(
        rules=rules.ALL,
        turn_rule=rules.TURN,
        end_rule=rules.LEFTOVERS,
        deal=play.deal,
        check=judging.check,
        apply=play.apply,
        legal_moves=judging.legal_moves,
    ),
    notation=notation.NOTATION,
    scoring=scoring.SCORING,
    table=Table(
        scene=table.scene, verbs=table.verbs, tell=telling.tell, prompt=table.prompt, centre=centre
    ),
    tools=tools.TOOLS,
    player=player.PLAYER,
)
