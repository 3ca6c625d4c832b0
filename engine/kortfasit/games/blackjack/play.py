"""A move in blackjack, and all that follows from it with no choice."""

from collections.abc import Callable

from kortfasit.core.cards import ACE, Pile
from kortfasit.games.blackjack.judging import check_split
from kortfasit.games.blackjack.position import (
    DEALT,
    LIMIT,
    TEN,
    Move,
    Position,
    is_two_card_21,
    total_of,
    value_of,
)
from kortfasit.mechanics.banking import next_card


def _hit(position: Position) -> Position:
    card, shoe = next_card(position.shoe)
    return position._replace(hands=(position.hands[0].plus(card),), shoe=shoe)


def _dealer_hits(position: Position) -> Position:
    card, shoe = next_card(position.shoe)
    return position._replace(dealers=position.dealers.plus(card), shoe=shoe)


def _stand(position: Position) -> Position:
    """On to the next hand of a split, or to the dealer."""
    if not position.waiting:
        return position._replace(is_dealers_turn=True)
    return position._replace(
        hands=(Pile(position.waiting[:1]),),
        waiting=position.waiting[1:],
        finished=position.stakes,
        is_doubled=False,
    )


def _split(position: Position) -> Position:
    first, second = position.cards
    waiting = (second, *position.waiting)
    return position._replace(hands=(Pile((first,)),), waiting=waiting, is_from_split=True)


def _over(position: Position) -> Position:
    return position._replace(turn=None, is_dealers_turn=True)


def _dealers_part(position: Position) -> Position:
    cannot_match = position.has_blackjack and value_of(position.dealers.cards[0]) not in (ACE, TEN)
    is_needed = (position.has_live_hand and not cannot_match) or position.is_insured
    if len(position.dealers.cards) < DEALT and is_needed:
        return carried_on(_dealer_hits(position))
    cards = position.dealers.cards
    is_decided = position.has_blackjack or is_two_card_21(cards) or total_of(cards) > LIMIT
    return _over(position) if is_decided or not position.has_live_hand else position


def _has_no_choice(position: Position) -> bool:
    if position.is_doubled or position.has_surrendered or total_of(position.cards) >= LIMIT:
        return True
    return position.is_split_ace and check_split(position) is not None


def carried_on(position: Position) -> Position:
    """As far as the next choice, the end, or a card that the case does not give."""
    if not position.is_known:
        return _over(position)
    if position.is_dealers_turn:
        return _dealers_part(position)
    if position.is_offered_insurance:
        return position
    if position.is_first_choice and position.is_blackjack_seen:
        return _over(position)
    if len(position.cards) < DEALT:
        return carried_on(_hit(position))
    return carried_on(_stand(position)) if _has_no_choice(position) else position


def made(position: Position, move: Move) -> Position:
    """The move alone."""
    changes: dict[Move, Callable[[Position], Position]] = {
        Move.HIT: _hit,
        Move.STAND: _stand,
        Move.DOUBLE: lambda it: _hit(it._replace(is_doubled=True)),
        Move.SPLIT: _split,
        Move.SURRENDER: lambda it: it._replace(has_surrendered=True, is_dealers_turn=True),
        Move.INSURE: lambda it: it._replace(is_insured=True),
        Move.DECLINE: lambda it: it._replace(is_insured=False),
        Move.DEALER_HITS: _dealer_hits,
        Move.DEALER_STANDS: _over,
    }
    return changes[move](position)


def apply(position: Position, move: Move) -> Position:
    after = made(position, move)
    return after if after.turn is None else carried_on(after)
