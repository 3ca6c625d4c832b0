"""Bondebridge's keys and moves in case text."""

from functools import partial

from kortfasit.core.cards import PACK, Hands
from kortfasit.core.game import Notation
from kortfasit.core.match.carried import ROUND
from kortfasit.core.text import fields
from kortfasit.core.text.entries import Entries
from kortfasit.core.text.errors import CaseError
from kortfasit.core.text.fields import ASIDE, DONE, HAND, Field
from kortfasit.core.text.layout import Layout, derived, own_hand, stored
from kortfasit.core.text.move_text import MovePattern
from kortfasit.core.text.typed import find, read_number
from kortfasit.games.bondebridge.position import (
    UNSEEN,
    Bid,
    Contract,
    Move,
    Position,
    hand_sizes,
    is_in_turn,
    is_on_forehead,
    round_index,
)
from kortfasit.games.bondebridge.wording import faults
from kortfasit.mechanics.tricks import notation as tricks
from kortfasit.mechanics.tricks.play import MOST_TRICKS

_TRICKS = range(MOST_TRICKS + 1)

CARDS = fields.number("kort", _TRICKS[1:], default=None)
BIDDING = fields.flag("melder")
CHOSEN: Field[int | None] = Field(
    "valgt",
    read=lambda text: UNSEEN if text == "?" else read_number(text, _TRICKS),
    default=None,
    write=lambda bid: "?" if bid == UNSEEN else str(bid),
    seen_by=lambda position, _: is_in_turn(position),
    seated=True,
    turned_down=lambda bid: None if bid is None else UNSEEN,
    owner_sees=True,
)
BIDS = fields.counts("meldt", _TRICKS, "seat")
TURNED = fields.card("snudd")


def _size_needed(position: Position) -> int:
    """A hand of unknown size is taken to be a full one."""
    hand = position.hands[position.seat]
    if hand.size is None:
        return len(PACK) // position.setup.players
    return sum(position.won) + hand.size


def _size(entries: Entries, position: Position) -> int:
    """As it is given or counted. Otherwise it is the round's, or what the hands need."""
    setup = position.setup
    size: int = entries.get(CARDS) or hand_sizes(setup)[round_index(setup)]
    line = entries.line(CARDS)
    if not line and not entries.entry(ROUND):
        size = _size_needed(position) or size
    if entries.get(DONE) and not line:
        size = sum(position.won)
        line = entries.first_line(tricks.WON, DONE)
    if not 0 < size * setup.players <= len(PACK):
        line = line or entries.line(HAND, position.seat)
        raise CaseError(faults.no_such_round(len(PACK) // setup.players), line)
    return size


def _check_bids(entries: Entries, position: Position) -> None:
    contract = position.contract
    if max(contract.bids, default=0) > position.tricks:
        raise CaseError(faults.bid_too_high(position.tricks), entries.line(BIDS))
    for seat, bid in enumerate(contract.chosen):
        is_waiting = contract.is_bidding and not contract.bids and seat != position.turn
        if bid is not None and not is_waiting:
            raise CaseError(faults.CHOSEN_IS_DONE, entries.line(CHOSEN, seat))
        if (bid or 0) > position.tricks:
            raise CaseError(faults.bid_too_high(position.tricks), entries.line(CHOSEN, seat))
    if not contract.is_bidding:
        return
    if line := entries.first_line(tricks.TRICK, tricks.WON):
        raise CaseError(faults.BIDDING_COMES_FIRST, line)
    if contract.bids and sum(contract.bids) != position.tricks:
        raise CaseError(faults.BIDS_STAND, entries.line(BIDS))


def _settle(entries: Entries, position: Position) -> Position:
    bids = position.contract.bids if entries.entry(BIDS) else ()
    position = position._replace(
        tricks=_size(entries, position), contract=position.contract._replace(bids=bids)
    )
    _check_bids(entries, position)
    return tricks.settle(entries, position)


def _hands_seen(position: Position, seat: int) -> Hands:
    if not is_on_forehead(position):
        return own_hand(position, seat)
    hands = enumerate(position.hands)
    return tuple(hand.face_down() if owner == seat else hand for owner, hand in hands)


_IN = "contract"

LAYOUT: Layout[Position] = Layout(
    partial(Position, contract=Contract()),
    size=derived(CARDS, lambda it: it.tricks, when=lambda it: it.turn is not None),
    trumps=tricks.TRUMPS,
    turned=stored(TURNED, inside=_IN),
    is_bidding=stored(BIDDING, inside=_IN),
    chosen=stored(CHOSEN, inside=_IN),
    is_done=derived(DONE, lambda it: it.turn is None),
    bids=stored(BIDS, inside=_IN, when=lambda it: it.contract.bids),
    trick=tricks.TRICK,
    won=tricks.WON,
    gone=tricks.GONE,
    aside=ASIDE,
    settle=_settle,
    hands_seen=_hands_seen,
)


def _read_bid(text: str) -> Bid:
    return Bid(0 if find(text, ("null", "ingen")) else read_number(text, range(100)))


_MOVES: tuple[MovePattern[Move], ...] = (
    MovePattern("melder", "melder 2", r"(?:meld(?:er)?|byr) (.+?)(?: stikk)?", _read_bid),
    tricks.PLAY,
)


def facts(position: Position) -> dict[str, object]:
    return {**tricks.facts(position), "bids": list(position.contract.bids) or None}


NOTATION = Notation(LAYOUT, _MOVES, facts)
