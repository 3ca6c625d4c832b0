"""What a hint says of a move."""

from kortfasit.core.cards import Cards, without
from kortfasit.games.president.judging import legal_moves
from kortfasit.games.president.play import clearing_rule
from kortfasit.games.president.player.easy import sets_in
from kortfasit.games.president.player.judgement import Judgement
from kortfasit.games.president.position import Give, Lay, Move, Position, height_of
from kortfasit.games.president.wording import hints as wording


def advice(view: Position, move: Move) -> str:
    if isinstance(move, Lay):
        return wording.lay_these(move.cards, move.rank, is_lead=not view.top)
    return wording.give_these(move.cards) if isinstance(move, Give) else wording.SAY_PASS


def _set_split_by(view: Position, cards: Cards) -> Cards:
    sets = sets_in(view.hands[view.seat].cards, view.rule_set)
    return next((each for each in sets if cards[0] in each and without(each, cards)), ())


def _why_pass(view: Position) -> str:
    lays = (move for move in legal_moves(view) if isinstance(move, Lay))
    cards = max(lays, key=Judgement(view).worth).cards
    split = _set_split_by(view, cards)
    return wording.why_pass(split or cards, view.hands[view.seat].least_size, splits=bool(split))


def _why_lay(view: Position, move: Lay, left: Cards) -> str:
    if not left:
        return wording.WHY_OUT
    if clearing_rule(view, move):
        return wording.why_clear(len(left))
    chance = Judgement(view).chance_of_lead(move)
    if chance > 0.5:
        return wording.why_high(len(left), is_sure=chance == 1)
    own = height_of(move.cards[0], view.rule_set)
    heights = [height_of(card, view.rule_set) for card in left]
    if not view.top:
        return wording.why_lead(len(move.cards), len(left), is_lowest=own <= min(heights))
    higher = sum(height > own for height in heights)
    return wording.why_answer(len(move.cards), higher, splits=bool(_set_split_by(view, move.cards)))


def reason(view: Position, move: Move) -> str:
    if not isinstance(move, Lay | Give):
        return _why_pass(view)
    left = without(view.hands[view.seat].cards, move.cards)
    if isinstance(move, Lay):
        return _why_lay(view, move, left)
    if view.gift.is_tribute:
        return wording.why_tribute(move.cards, view.gift.receiver)
    return wording.why_give(move.cards, len(sets_in(left, view.rule_set)))
