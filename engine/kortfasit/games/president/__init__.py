"""President, also called boms: shed your cards first, and get the loser's best ones next round."""

from kortfasit.core.game import Game, Info, Play, Table, each_alone
from kortfasit.games.president import (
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
from kortfasit.games.president.position import Move, Position, pack_of

GAME: Game[Position, Move] = Game(
    info=Info(
        id="president",
        name="President",
        page="president/",
        seating=each_alone(3, 5, usual=4),
        aliases=("boms", "presidenten", "boms og president"),
        pack=pack_of,
    ),
    variants=options.VARIANTS,
    play=Play(
        rules=rules.ALL,
        turn_rule=rules.TURN,
        end_rule=rules.PLACES,
        deal=play.deal,
        check=judging.check,
        apply=play.apply,
        legal_moves=judging.legal_moves,
        barred=judging.barred,
    ),
    notation=notation.NOTATION,
    scoring=scoring.SCORING,
    table=Table(scene=table.scene, verbs=table.verbs, tell=telling.tell, prompt=table.prompt),
    tools=tools.TOOLS,
    player=player.PLAYER,
)
