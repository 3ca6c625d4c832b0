"""Bridge as it is drawn, and its buttons."""

from kortfasit.core.cards import Cards
from kortfasit.core.cards.scene import Pick, Scene, Verb
from kortfasit.core.match.seats import put
from kortfasit.core.text.wording import TO_PASS
from kortfasit.games.bridge import wording
from kortfasit.games.bridge.position import (
    BIDS,
    UNDOUBLED,
    Bid,
    Move,
    Position,
    Word,
    auction_of,
    awaits_lead,
    dummy_of,
    is_bidding,
)
from kortfasit.mechanics.tricks import table

# The latest of a seat's calls are shown by its cards.
_CALLS_SHOWN = 2


def _auction(position: Position) -> Scene:
    auction = auction_of(position)
    notes = []
    for seat in position.setup.seats:
        own = [call for place, call in enumerate(auction.calls) if auction.seat_at(place) == seat]
        notes.append(
            wording.calls_note(own[-_CALLS_SHOWN:], is_dealer=seat == position.setup.dealer)
        )
    highest = auction.bids[-1][1] if auction.bids else None
    drawn = table.scene(
        position, wording.AUCTION, wording.highest_note(highest, auction.doubling), notes=notes
    )
    return tuple(zone._replace(pick="none") for zone in drawn)


def scene(position: Position, _: tuple[Cards, ...]) -> Scene:
    contract = position.contract
    dummy = dummy_of(position)
    if contract.bid is None or dummy is None:
        return _auction(position)
    if dummy and awaits_lead(position):
        position = position._replace(
            hands=put(position.hands, dummy, position.hands[dummy].face_down())
        )
    roles = {contract.declarer: wording.DECLARER, dummy: wording.DUMMY}
    notes = [roles.get(seat, wording.DEFENDER) for seat in position.setup.seats]
    won = position.won[position.setup.side_of(dummy)]
    heading = wording.contract_name(contract.bid, contract.doubling)
    return table.scene(position, heading, wording.tricks_note(won, contract.bid), notes=notes)


def needs_hand(position: Position) -> bool:
    return not is_bidding(position)


def verbs(position: Position, picks: tuple[Pick, ...]) -> tuple[Verb[Move], ...]:
    if not is_bidding(position):
        return (table.play_verb(position, picks),)
    return (
        Verb("meld", wording.BID, BIDS, question=wording.WHICH_BID, aim=wording.TO_BID),
        Verb("pass", wording.PASS, (Word.PASS,), aim=TO_PASS),
        _doubling_verb(position),
    )


def _doubling_verb(position: Position) -> Verb[Move]:
    if auction_of(position).doubling == UNDOUBLED:
        return Verb("doble", wording.DOUBLE, (Word.DOUBLE,), aim=wording.TO_DOUBLE)
    return Verb("doble", wording.REDOUBLE, (Word.REDOUBLE,), aim=wording.TO_REDOUBLE)


def move_label(move: Move) -> str:
    return wording.bid_name(move) if isinstance(move, Bid) else str(move)
