"""What the player and the dealer may do."""

from collections.abc import Iterator

from kortfasit.core.cards import ACE
from kortfasit.core.rules.rulings import ALLOWED, Refusal, Ruling, is_legal
from kortfasit.games.blackjack import options, rules, wording
from kortfasit.games.blackjack.position import (
    DEALERS_MOVES,
    DEALT,
    LIMIT,
    Move,
    Position,
    dealer_must_draw,
    is_soft,
    total_of,
    value_of,
)

_MAY_DOUBLE_ON = range(9, 12)


def _check_dealer(position: Position, move: Move) -> Refusal | None:
    if not position.is_dealers_turn:
        return Refusal(rules.DEALER, wording.PLAYER_FIRST)
    cards = position.dealers.cards
    must_draw = dealer_must_draw(cards, position.rule_set)
    if (move is Move.DEALER_HITS) == must_draw or position.rule_set[options.FREE_DEALER]:
        return None
    return Refusal(rules.DEALER, wording.dealer_must(cards, draws=must_draw), cards)


def _check_insurance(position: Position, move: Move) -> Refusal | None:
    if move is Move.INSURE and not position.rule_set[options.INSURANCE]:
        return Refusal(rules.INSURANCE, wording.NO_INSURANCE)
    up = position.dealers.cards[0]
    if up.rank != ACE:
        return Refusal(rules.INSURANCE, wording.INSURE_AGAINST_ACE, (up,))
    if not position.is_first_choice or position.is_insured is not None:
        return Refusal(rules.INSURANCE, wording.INSURE_FIRST)
    return None


def _why_finished(position: Position) -> Refusal:
    if position.is_doubled:
        return Refusal(rules.DOUBLE, wording.ONE_CARD_AFTER_DOUBLING)
    if position.is_split_ace:
        return Refusal(rules.SPLIT, wording.ONE_CARD_ON_SPLIT_ACE)
    is_full = total_of(position.cards) == LIMIT
    return Refusal(rules.HIT, wording.STANDS_ON_21 if is_full else wording.HAS_STOOD)


def _check_double(position: Position) -> Refusal | None:
    cards = position.cards
    doubling = position.rule_set[options.DOUBLING]
    if doubling == "nei":
        return Refusal(rules.DOUBLE, wording.NO_DOUBLING)
    if len(cards) != DEALT:
        return Refusal(rules.DOUBLE, wording.DOUBLE_ON_TWO, cards)
    if position.is_from_split and not position.rule_set[options.DOUBLE_AFTER_SPLIT]:
        return Refusal(rules.DOUBLE, wording.NO_DOUBLE_AFTER_SPLIT)
    if doubling == "9-11" and (is_soft(cards) or total_of(cards) not in _MAY_DOUBLE_ON):
        return Refusal(rules.DOUBLE, wording.double_only_on(cards), cards)
    return None


def check_split(position: Position) -> Refusal | None:
    cards = position.cards
    most = position.rule_set[options.HANDS]
    if position.hand_count >= most:
        return Refusal(rules.SPLIT, wording.most_hands(most))
    if len(cards) != DEALT or value_of(cards[0]) != value_of(cards[1]):
        return Refusal(rules.SPLIT, wording.SPLIT_EQUALS, cards)
    if cards[0].rank != cards[1].rank and position.rule_set[options.SPLIT_NEEDS] == "valør":
        return Refusal(rules.SPLIT, wording.not_a_pair(cards), cards)
    if position.is_split_ace and position.rule_set[options.SPLIT_ACES] == "ett-kort":
        return Refusal(rules.SPLIT, wording.ONE_CARD_ON_SPLIT_ACE, cards)
    return None


def _check_surrender(position: Position) -> Refusal | None:
    rule_set = position.rule_set
    if rule_set[options.SURRENDER] == "nei" or rule_set[options.PEEK] != "ess-og-ti":
        return Refusal(rules.SURRENDER, wording.NO_SURRENDER)
    return None if position.is_first_choice else Refusal(rules.SURRENDER, wording.SURRENDER_FIRST)


def _check_player(position: Position, move: Move) -> Refusal | None:
    """A choice that is made while insurance is on offer declines it."""
    if position.is_dealers_turn:
        return _why_finished(position)
    if position.is_blackjack_seen:
        return Refusal(rules.PEEK, wording.DEALER_HAS_IT)
    if position.has_blackjack and move is not Move.STAND:
        return Refusal(rules.HIT, wording.STANDS_ON_21)
    if position.is_split_ace and move in (Move.HIT, Move.DOUBLE):
        return Refusal(rules.SPLIT, wording.ONE_CARD_ON_SPLIT_ACE)
    checks = {Move.DOUBLE: _check_double, Move.SPLIT: check_split, Move.SURRENDER: _check_surrender}
    return checks[move](position) if move in checks else None


def check(position: Position, move: Move) -> Ruling:
    if move in DEALERS_MOVES:
        return _check_dealer(position, move) or ALLOWED
    if move in (Move.INSURE, Move.DECLINE):
        return _check_insurance(position, move) or ALLOWED
    return _check_player(position, move) or ALLOWED


def legal_moves(position: Position) -> Iterator[Move]:
    """Declining is idle where nothing is offered."""
    moves = (move for move in Move if move is not Move.DECLINE or position.is_offered_insurance)
    return (move for move in moves if is_legal(check(position, move)))
