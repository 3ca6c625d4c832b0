"""Poker: who wins a showdown, and what a hand against the dealer comes to. It is only judged."""

from kortfasit.core.game import Game, Info, Play, Table
from kortfasit.games.poker import (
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
from kortfasit.games.poker.position import SEATING, Move, Position

GAME: Game[Position, Move] = Game(
    info=Info(id="poker", name="Poker", page="poker/", seating=SEATING, aliases=("texas",)),
    variants=options.VARIANTS,
    play=Play(
        rules=rules.ALL,
        turn_rule=rules.SHOWDOWN,
        end_rule=rules.SHOWDOWN,
        check=judging.check,
        apply=play.apply,
        legal_moves=judging.legal_moves,
    ),
    notation=notation.NOTATION,
    scoring=scoring.SCORING,
    table=Table(scene=table.scene, verbs=table.verbs, tell=telling.tell),
    tools=tools.TOOLS,
)
