"""Baccarat as it is drawn, and its buttons."""

from kortfasit.core.cards import Cards, Pile
from kortfasit.core.cards.scene import Pick, Scene, Verb, Zone, laid_out
from kortfasit.core.text.wording import capital
from kortfasit.games.baccarat import wording
from kortfasit.games.baccarat.position import Move, Position, Side, total_of


def scene(position: Position, _: tuple[Cards, ...]) -> Scene:
    return _hand(position, "punto", position.punto), _hand(position, "banco", position.banco)


def _hand(position: Position, side: Side, hand: Pile) -> Zone:
    note = wording.hand_note(total_of(hand.cards) if hand.is_known else None, side, position.stake)
    on_turn = position.turn is not None and side == position.side_to_move
    return Zone(side, capital(side), laid_out(hand), note, on_turn=on_turn)


def to_move(position: Position) -> str:
    return wording.is_next(position.side_to_move)


def verbs(position: Position, _: tuple[Pick, ...]) -> tuple[Verb[Move], ...]:
    moves = (move for move in Move if move.side == position.side_to_move)
    return tuple(
        Verb(move.name, capital(str(move)), (move,), aim=wording.aim(move)) for move in moves
    )
