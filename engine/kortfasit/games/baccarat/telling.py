"""A move in baccarat, as it is told."""

from kortfasit.core.rules.rulings import Beat
from kortfasit.games.baccarat import wording
from kortfasit.games.baccarat.judging import rule_for
from kortfasit.games.baccarat.play import apply
from kortfasit.games.baccarat.position import DEALT, Move, Position


def tell(position: Position, move: Move) -> list[Beat[Position]]:
    after = apply(position, move)
    hand = after.punto if move.side == "punto" else after.banco
    drawn = hand.cards[DEALT:] if move.draws else ()
    text = wording.must(position, move.side)
    if drawn:
        text = f"{text} {wording.gets(hand.cards)}"
    return [Beat(after, text, rule_for(position, move.side), drawn)]
