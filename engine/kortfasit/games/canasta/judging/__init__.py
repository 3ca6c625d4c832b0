"""What may be done in a turn of canasta."""

from collections.abc import Iterator

from kortfasit.core.cards import PACK, Card
from kortfasit.core.rules.rulings import (
    ALLOWED,
    Condition,
    Refusal,
    Ruling,
    check_held,
    is_legal,
    lacking,
)
from kortfasit.games.canasta import options, rules, wording
from kortfasit.games.canasta.judging.candidates import lays, takes
from kortfasit.games.canasta.judging.going_out import check_can_go_out
from kortfasit.games.canasta.judging.melding import check_lay, check_take
from kortfasit.games.canasta.position import Lay, Move, Position, Take, Word, pack_of
from kortfasit.games.canasta.position.cards import in_order, is_red_three
from kortfasit.mechanics.melds.piles import Discard

_RED_THREES = tuple(filter(is_red_three, PACK))


def _check_pass(position: Position) -> Ruling:
    if not position.stock.is_empty:
        return Refusal(rules.TURN, wording.NO_PASSING)
    is_always = position.rule_set[options.MUST_TAKE] == "alltid"
    due = takes(position) if is_always else [Take()] * bool(position.discards.cards)
    if any(is_legal(check_take(position, take)) for take in due):
        top = position.discards.cards[0]
        return Refusal(rules.EMPTY_STOCK, wording.must_take(position.seat, top), (top,))
    if is_always and not position.hand.is_known:
        return (Condition(wording.cannot_take(position.seat), rules.EMPTY_STOCK),)
    return ALLOWED


def _check_start(position: Position, move: Move) -> Ruling:
    if isinstance(move, Take):
        return check_take(position, move)
    if move is Word.PASS:
        return _check_pass(position)
    if move is not Word.DRAW:
        return Refusal(rules.TURN, wording.draw_first(position.seat))
    return (
        Refusal(rules.EMPTY_STOCK, wording.STOCK_IS_EMPTY) if position.stock.is_empty else ALLOWED
    )


def _check_asking(position: Position) -> Ruling:
    if not position.setup.teams:
        return Refusal(rules.ASKING, wording.NO_PARTNER)
    if position.so_far.has_laid or position.so_far.partners_answer is not None:
        return Refusal(rules.ASKING, wording.ASK_FIRST)
    if position.hand.size == 1:
        return Refusal(rules.ASKING, wording.NOTHING_TO_ASK)
    return check_can_go_out(
        position, Refusal(rules.ASKING, wording.ask_only_if_able(position.seat))
    )


def _check_discard(position: Position, card: Card) -> Ruling:
    held = check_held(position, (card,), rules.TURN, pack_of(position.rule_set))
    if isinstance(held, Refusal):
        return held
    if is_red_three(card):
        return Refusal(rules.RED_THREE, wording.RED_THREE_IS_LAID_OUT, (card,))
    seat = position.seat
    left = position.hand.minus((card,))
    if left.least_size and position.must_go_out:
        rule = rules.ASKING if position.so_far.partners_answer else rules.BLACK_THREE
        return Refusal(rule, wording.must_go_out(seat, is_told=rule == rules.ASKING))
    is_told_no = position.so_far.partners_answer is False
    if left.least_size or (position.has_canastas and not is_told_no):
        return held
    if not left.is_empty:
        return (*held, Condition(wording.keeps_a_card(seat), rules.GOING_OUT))
    if is_told_no:
        return Refusal(rules.ASKING, wording.told_no(seat))
    return Refusal(rules.GOING_OUT, wording.needs_canastas(seat, position.rule_set))


def check(position: Position, move: Move) -> Ruling:
    if not position.so_far.has_drawn:
        return _check_start(position, move)
    if isinstance(move, Lay):
        return check_lay(position, move)
    if isinstance(move, Discard):
        return _check_discard(position, move.card)
    if move in (Word.TOLD_YES, Word.TOLD_NO):
        return _check_asking(position)
    return Refusal(rules.TURN, wording.has_drawn(position.seat))


def premises(position: Position) -> Ruling:
    """Red threes are laid out at once, so no hand holds one."""
    unknown = (seat for seat, hand in enumerate(position.hands) if hand.unknown)
    return tuple(
        lacking(seat, _RED_THREES, wording.no_red_three(seat), rules.RED_THREE) for seat in unknown
    )


def _candidates(position: Position) -> Iterator[Move]:
    yield from Word
    if position.so_far.has_drawn:
        yield from map(Discard, dict.fromkeys(in_order(position.hand.cards)))
        yield from lays(position)
    else:
        yield from takes(position)


def legal_moves(position: Position) -> Iterator[Move]:
    return (move for move in _candidates(position) if is_legal(check(position, move)))
