"""Drawing and standing in baccarat."""

from kortfasit.games.baccarat.position import Move, Position
from kortfasit.mechanics.banking import next_card


def apply(position: Position, move: Move) -> Position:
    """The coup also stops at a card that the case does not give."""
    card, shoe = next_card(position.shoe)
    if move is Move.PUNTO_DRAWS:
        turn = position.turn if card.is_known else None
        return position._replace(turn=turn, hands=(position.punto.plus(card),), shoe=shoe)
    if move is Move.PUNTO_STANDS and not position.has_natural:
        return position._replace(has_punto_stood=True)
    over = position._replace(turn=None, has_punto_stood=False)
    return over._replace(banco=position.banco.plus(card), shoe=shoe) if move.draws else over
