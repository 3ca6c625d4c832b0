"""Blackjack: one player's hand against the dealer, from deal to settlement. It is only judged."""

from kortfasit.core.game import Game, Info, Play, Table
from kortfasit.games.blackjack import (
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
from kortfasit.games.blackjack.position import Move, Position, pack_of
from kortfasit.mechanics.banking import ALONE

GAME: Game[Position, Move] = Game(
    info=Info(
        id="blackjack",
        name="Blackjack",
        page="blackjack/",
        seating=ALONE,
        aliases=("tjueen",),
        pack=pack_of,
    ),
    variants=options.VARIANTS,
    play=Play(
        rules=rules.ALL,
        turn_rule=rules.HIT,
        end_rule=rules.SETTLEMENT,
        check=judging.check,
        apply=play.apply,
        legal_moves=judging.legal_moves,
    ),
    notation=notation.NOTATION,
    scoring=scoring.SCORING,
    table=Table(
        scene=table.scene,
        verbs=table.verbs,
        tell=telling.tell,
        lenient=table.LENIENT,
        to_move=table.to_move,
    ),
    tools=tools.TOOLS,
)
