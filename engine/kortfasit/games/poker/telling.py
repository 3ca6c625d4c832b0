"""A move in poker, as it is told."""

from kortfasit.core.rules.rulings import Beat
from kortfasit.games.poker import rules, wording
from kortfasit.games.poker.play import apply
from kortfasit.games.poker.position import Move, Position, Word
from kortfasit.games.poker.position.hands import best_hand


def tell(position: Position, move: Move) -> list[Beat[Position]]:
    after = apply(position, move)
    if move is Word.FOLD:
        return [Beat(position, wording.FOLDS, rules.CALLING)]
    if isinstance(move, Word):
        return [Beat(after, wording.calls(position.rule_set), rules.CALLING)]
    hand = best_hand(move.cards)
    own = sum(card in position.hands[position.seat].cards for card in move.cards)
    text = wording.shows(position.seat, hand, own if position.board else None)
    return [Beat(position, text, rules.ACE if hand.has_low_ace else rules.SHOWDOWN, move.cards)]
