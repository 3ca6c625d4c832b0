"""Dealing bridge, making a call and playing a card."""

from kortfasit.core.cards import ACE, JACK, KING, QUEEN, SUITS, Hands, card_of
from kortfasit.core.match.seats import Setup
from kortfasit.games.bridge.position import Contract, Honours, Move, Position, auction_of
from kortfasit.mechanics.tricks import play as tricks

_HONOUR_RANKS = (ACE, KING, QUEEN, JACK, 10)
FOR_FOUR_HONOURS = 100
FOR_ALL_HONOURS = 150


def deal(setup: Setup, seed: int) -> Position:
    hands = tricks.deal_hands(setup, seed)
    return Position(
        setup, turn=setup.dealer, hands=hands, contract=Contract(), trumps=None, won=(0, 0)
    )


def _honours_in(hands: Hands, trumps: int | None) -> Honours | None:
    if trumps is None:
        honours = [card_of(suit, ACE) for suit in SUITS]
    else:
        honours = [card_of(trumps, rank) for rank in _HONOUR_RANKS]
    for seat, hand in enumerate(hands):
        lacking = sum(card not in hand.cards for card in honours)
        if not lacking or (lacking == 1 and trumps is not None):
            return Honours(FOR_FOUR_HONOURS if lacking else FOR_ALL_HONOURS, seat % 2)
    return None


def after_calls(position: Position) -> Position:
    """With the next seat to call, or with the contract."""
    auction = auction_of(position)
    if not auction.is_over:
        return position._replace(turn=auction.seat_at(len(auction.calls)))
    contract = position.contract._replace(calls=())
    if not auction.bids:
        return position._replace(turn=None, contract=contract)
    _, bid = auction.bids[-1]
    contract = contract._replace(
        bid=bid,
        doubling=auction.doubling,
        declarer=auction.declarer,
        honours=contract.honours or _honours_in(position.hands, bid.trumps),
    )
    leader = position.setup.left_of(auction.declarer)
    return position._replace(turn=leader, contract=contract, trumps=bid.trumps)


def apply(position: Position, move: Move) -> Position:
    if isinstance(move, tricks.PlayCard):
        return tricks.gather(tricks.lay(position, move.card))
    contract = position.contract
    return after_calls(position._replace(contract=contract._replace(calls=(*contract.calls, move))))
