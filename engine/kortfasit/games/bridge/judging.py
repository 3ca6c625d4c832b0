"""Which calls may be made, and which cards played."""

from collections.abc import Iterator

from kortfasit.core.rules.rulings import ALLOWED, Refusal, Ruling
from kortfasit.games.bridge import rules, wording
from kortfasit.games.bridge.position import (
    BIDS,
    DOUBLED,
    UNDOUBLED,
    Auction,
    Bid,
    Call,
    Move,
    Position,
    Word,
    auction_of,
    is_bidding,
)
from kortfasit.mechanics.tricks import play as tricks

TRICK_RULES = tricks.TrickRules(turn=rules.TURN, follow=rules.TRICK, winner=rules.TRICK)


def _why_no_double(auction: Auction, call: Word) -> str:
    if not auction.bids:
        return wording.NOTHING_TO_DOUBLE
    bidder, _ = auction.bids[-1]
    is_own = (bidder - auction.seat_at(len(auction.calls))) % 2 == 0
    if call is Word.DOUBLE:
        if is_own:
            return wording.DOUBLE_ONLY_THEIRS
        return "" if auction.doubling == UNDOUBLED else wording.ALREADY_DOUBLED
    if auction.doubling != DOUBLED:
        return wording.NOT_DOUBLED if auction.doubling == UNDOUBLED else wording.ALREADY_REDOUBLED
    return "" if is_own else wording.REDOUBLE_ONLY_OURS


def check_call(auction: Auction, call: Call) -> Refusal | None:
    if isinstance(call, Bid):
        last = auction.bids[-1][1] if auction.bids else None
        return Refusal(rules.BID, wording.too_low(call, last)) if last and call <= last else None
    why = "" if call is Word.PASS else _why_no_double(auction, call)
    return Refusal(rules.DOUBLE, why) if why else None


def check(position: Position, move: Move) -> Ruling:
    if isinstance(move, tricks.PlayCard):
        if is_bidding(position):
            return Refusal(rules.CONTRACT, wording.AUCTION_IS_OPEN)
        return tricks.check_play(position, move.card, TRICK_RULES)
    if not is_bidding(position):
        return Refusal(rules.CONTRACT, wording.AUCTION_IS_OVER)
    return check_call(auction_of(position), move) or ALLOWED


def premises(position: Position) -> Ruling:
    return tricks.premises(position, TRICK_RULES)


def legal_moves(position: Position) -> Iterator[Move]:
    if not is_bidding(position):
        return tricks.legal_plays(position)
    auction = auction_of(position)
    calls: tuple[Call, ...] = (*Word, *BIDS)
    return (call for call in calls if check_call(auction, call) is None)
