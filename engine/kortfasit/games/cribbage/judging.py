"""Which cards may be laid away and played, and when to say go."""

from collections.abc import Iterator
from itertools import combinations

from kortfasit.core.cards import PACK, Card, Cards
from kortfasit.core.rules.rulings import (
    ALLOWED,
    Condition,
    Refusal,
    Ruling,
    check_held,
    is_legal,
    lacking,
)
from kortfasit.games.cribbage import rules, wording
from kortfasit.games.cribbage.position import Claim, LayAway, Move, Position, Word, laid_away
from kortfasit.games.cribbage.position.combinations import BEST_HAND, MOST_IN_PLAY, value_of
from kortfasit.mechanics.tricks.play import PlayCard


def playable(position: Position, cards: Cards) -> Cards:
    room = MOST_IN_PLAY - position.sum
    return tuple(card for card in cards if value_of(card) <= room)


def _check_go(position: Position, seat: int) -> Ruling:
    hand = position.hands[seat]
    if held := playable(position, hand.cards):
        return Refusal(rules.GO, wording.must_play(seat, held, position.sum), held)
    fitting = playable(position, PACK)
    if fitting == PACK and not hand.is_empty:
        return Refusal(rules.GO, wording.any_card_fits(position.sum))
    if hand.is_known:
        return ALLOWED
    return (lacking(seat, fitting, wording.lacks_low_card(seat, position.sum), rules.GO),)


def _check_play(position: Position, card: Card) -> Ruling:
    held = check_held(position, (card,), rules.PLAY)
    if isinstance(held, Refusal) or playable(position, (card,)):
        return held
    return Refusal(rules.PLAY, wording.too_high(card, position.sum), (card,))


def _check_laying_away(position: Position, move: Move) -> Ruling:
    wanted = laid_away(position.setup)
    if not isinstance(move, LayAway) or len(move.cards) != wanted:
        return Refusal(rules.CRIB, wording.must_lay_away(position.seat, wanted))
    return check_held(position, move.cards, rules.CRIB)


def check(position: Position, move: Move) -> Ruling:
    if position.is_laying_away:
        return _check_laying_away(position, move)
    if isinstance(move, LayAway):
        return Refusal(rules.CRIB, wording.CRIB_IS_MADE)
    if position.is_showing != isinstance(move, Claim):
        return Refusal(
            rules.ORDER, wording.PLAY_IS_OVER if position.is_showing else wording.PLAY_FIRST
        )
    if isinstance(move, PlayCard):
        return _check_play(position, move.card)
    return _check_go(position, position.seat) if move is Word.GO else ALLOWED


def premises(position: Position) -> Ruling:
    """Whoever has said go has no card that fits."""
    known: list[Condition] = []
    for seat in position.said_go:
        ruling = _check_go(position, seat)
        if isinstance(ruling, Refusal):
            return ruling
        known += ruling
    return tuple(known)


def legal_moves(position: Position) -> Iterator[Move]:
    hand = sorted(position.hands[position.seat].cards)
    if position.is_laying_away:
        return map(LayAway, combinations(hand, laid_away(position.setup)))
    if position.is_showing:
        return map(Claim, range(BEST_HAND + 1))
    moves: tuple[Move, ...] = (*map(PlayCard, hand), Word.GO)
    return (move for move in moves if is_legal(check(position, move)))
