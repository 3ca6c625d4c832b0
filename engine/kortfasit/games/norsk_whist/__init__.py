"""Norwegian whist: no trumps, and a bid of grand or pass."""

from kortfasit.core.game import TWO_PAIRS, Game, Info, Play, Table
from kortfasit.games.norsk_whist import (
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
from kortfasit.games.norsk_whist.position import Move, Position

GAME: Game[Position, Move] = Game(
    info=Info(id="norsk-whist", name="Norsk whist", page="norsk-whist/", seating=TWO_PAIRS),
    variants=options.VARIANTS,
    play=Play(
        rules=rules.ALL,
        turn_rule=rules.TURN,
        end_rule=rules.TARGET,
        deal=play.deal,
        check=judging.check,
        apply=play.apply,
        legal_moves=judging.legal_moves,
        barred=judging.barred,
        premises=judging.premises,
    ),
    notation=notation.NOTATION,
    scoring=scoring.SCORING,
    table=Table(scene=table.scene, verbs=table.verbs, tell=telling.tell, prompt=table.prompt),
    tools=tools.TOOLS,
    player=player.PLAYER,
)
