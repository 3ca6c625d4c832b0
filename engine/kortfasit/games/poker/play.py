"""Any move in poker leads straight to the settlement."""

from kortfasit.core.cards import EMPTY
from kortfasit.games.poker.position import Move, Position, Word


def apply(position: Position, move: Move) -> Position:
    hands = (EMPTY,) if move is Word.FOLD else position.hands
    return position._replace(turn=None, hands=hands)
