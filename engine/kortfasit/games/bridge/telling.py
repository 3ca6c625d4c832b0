"""A call or a card in bridge, as it is told."""

from kortfasit.core.cards import Card
from kortfasit.core.rules.rulings import Beat
from kortfasit.games.bridge import rules, wording
from kortfasit.games.bridge.judging import TRICK_RULES
from kortfasit.games.bridge.play import apply
from kortfasit.games.bridge.position import (
    SEATS,
    Auction,
    Bid,
    Call,
    Move,
    Position,
    Word,
    auction_of,
    awaits_lead,
    dummy_of,
)
from kortfasit.mechanics.tricks.play import PlayCard, lay
from kortfasit.mechanics.tricks.table import tell_play


def _calling(position: Position, call: Call) -> list[Beat[Position]]:
    after = apply(position, call)
    seat = position.seat
    calls = (*position.contract.calls, call)
    if isinstance(call, Bid):
        has_passed = len(calls) > SEATS and calls[-1 - SEATS] is Word.PASS
        return [Beat(after, wording.bids(seat, call), rules.PASS if has_passed else rules.BID)]
    if call is not Word.PASS:
        return [
            Beat(after, wording.doubles(seat, call, auction_of(position).bids[-1][1]), rules.DOUBLE)
        ]
    if after.contract.bid is None:
        return [Beat(after, wording.passes(seat), rules.PASS)]
    auction = Auction(position.setup, calls)
    is_last_bidder = auction.declarer == auction.bids[-1][0]
    said = f"{wording.passes(seat)} {wording.contract_is(after.contract)}"
    declares = wording.declares(auction.declarer, after.contract.bid, is_last_bidder=is_last_bidder)
    return [Beat(after, f"{said} {declares}", rules.CONTRACT if is_last_bidder else rules.DECLARER)]


def _playing(position: Position, card: Card) -> Beat[Position]:
    beat = tell_play(position, card, lay(position, card), TRICK_RULES)
    if awaits_lead(position):
        return beat._replace(text=f"{beat.text} {wording.DUMMY_IS_LAID}", rule=rules.LEAD)
    if position.turn == dummy_of(position):
        return beat._replace(text=f"{wording.FROM_DUMMY} {beat.text}")
    return beat


def tell(position: Position, move: Move) -> list[Beat[Position]]:
    return (
        [_playing(position, move.card)] if isinstance(move, PlayCard) else _calling(position, move)
    )
