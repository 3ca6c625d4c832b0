"""Whether five cards are a player's hand, and the choice against the dealer."""

from collections.abc import Iterator
from itertools import combinations

from kortfasit.core.cards import Cards, without
from kortfasit.core.rules.rulings import ALLOWED, Refusal, Ruling, is_legal
from kortfasit.games.poker import rules, wording
from kortfasit.games.poker.position import Move, Position, Show, Word, is_against_dealer
from kortfasit.games.poker.position.hands import HAND_SIZE, best_hand, turns_the_corner


def _check_shown(position: Position, cards: Cards) -> Ruling:
    seat = position.seat
    if others := without(cards, position.board + position.hands[seat].cards):
        return Refusal(rules.SHOWDOWN, wording.cannot_use(seat, others), others)
    if len(cards) != HAND_SIZE:
        return Refusal(rules.FIVE_CARDS, wording.not_five(len(cards)), cards)
    shown = best_hand(cards)
    best = position.hand_of(seat)
    if shown.strength == best.strength:
        return ALLOWED
    if turns_the_corner(cards):
        return Refusal(rules.ACE, f"{wording.NO_CORNER} {wording.has(seat, best)}", cards)
    left_out = without(best.cards, cards)
    return Refusal(rules.FIVE_CARDS, wording.has_better(seat, shown, best, left_out), left_out)


def check(position: Position, move: Move) -> Ruling:
    if is_against_dealer(position.rule_set):
        is_choice = isinstance(move, Word)
        return (
            ALLOWED if is_choice else Refusal(rules.CALLING, wording.CALL_OR_FOLD, is_of_form=True)
        )
    if isinstance(move, Word):
        return Refusal(rules.SHOWDOWN, wording.BETTING_IS_OVER, is_of_form=True)
    return _check_shown(position, move.cards)


def legal_moves(position: Position) -> Iterator[Move]:
    cards = sorted(position.board + position.hands[position.seat].cards)
    moves: tuple[Move, ...] = (*Word, *map(Show, combinations(cards, HAND_SIZE)))
    return (move for move in moves if is_legal(check(position, move)))
