"""Gin rummy."""

from kortfasit.core.game import Game, Info, Play, Table, each_alone
from kortfasit.core.match.carried import ROUNDS_WON
from kortfasit.core.match.results import Scoring
from kortfasit.games.gin_rummy import (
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
from kortfasit.games.gin_rummy.position import Move, Position
from kortfasit.mechanics.stock.piles import centre

GAME: Game[Position, Move] = Game(
    info=Info(
        id="gin-rummy",
        name="Gin rummy",
        page="gin-rummy/",
        seating=each_alone(2, 2),
        aliases=("gin", "gin rommy"),
    ),
    variants=options.VARIANTS,
    play=Play(
        rules=rules.ALL,
        turn_rule=rules.TURN,
        end_rule=rules.DEAD,
        deal=play.deal,
        check=judging.check,
        apply=play.apply,
        legal_moves=judging.legal_moves,
    ),
    notation=notation.NOTATION,
    scoring=Scoring(
        count_round=scoring.count_round,
        match_end=scoring.match_end,
        ending=scoring.ending,
        final_count=scoring.final_count,
        carries=(ROUNDS_WON,),
        next_setup=scoring.next_setup,
        recount=telling.recount,
        why_uncounted=telling.why_uncounted,
    ),
    table=Table(
        scene=table.scene,
        verbs=table.verbs,
        tell=telling.tell,
        prompt=table.prompt,
        centre=centre,
        lenient=options.LENIENT,
    ),
    tools=tools.TOOLS,
    player=player.PLAYER,
)
