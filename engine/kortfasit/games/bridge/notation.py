"""Bridge's keys and moves in case text."""

import re

from kortfasit.core.cards import Cards, Hands
from kortfasit.core.game import Notation
from kortfasit.core.match.seats import Setup, put
from kortfasit.core.text import fields
from kortfasit.core.text import wording as common
from kortfasit.core.text.card_text import read_suit
from kortfasit.core.text.entries import Entries
from kortfasit.core.text.errors import CaseError
from kortfasit.core.text.fields import TURN, Field
from kortfasit.core.text.layout import Layout, derived, own_hand, stored
from kortfasit.core.text.move_text import MovePattern, read_move
from kortfasit.core.text.typed import choose, find, read_number, read_yes_no
from kortfasit.games.bridge import options, wording
from kortfasit.games.bridge.judging import check_call
from kortfasit.games.bridge.play import FOR_ALL_HONOURS, FOR_FOUR_HONOURS, after_calls
from kortfasit.games.bridge.position import (
    DOUBLED,
    LEVELS,
    NO_TRUMPS,
    REDOUBLED,
    STRAINS,
    UNDOUBLED,
    Auction,
    Bid,
    Call,
    Contract,
    Honours,
    Move,
    Position,
    Word,
    awaits_lead,
    dummy_of,
    is_bidding,
)
from kortfasit.mechanics.tricks import notation as tricks

PASSED_OUT = "rundpass"
BROKEN_OFF = "avbrutt"
_DOUBLINGS = {"udoblet": UNDOUBLED, "doblet": DOUBLED, "redoblet": REDOUBLED}
HONOURS_WRITTEN = {
    f"{points} til lag {side + 1}": Honours(points, side)
    for side in (0, 1)
    for points in (FOR_FOUR_HONOURS, FOR_ALL_HONOURS)
}


def _read_bid(level: str, strain: str) -> Bid:
    is_no_trumps = find(strain, (NO_TRUMPS, "nt", "uten trumf"))
    return Bid(
        read_number(level, LEVELS), STRAINS.index(None if is_no_trumps else read_suit(strain))
    )


_BID = r"([0-9]+) ?(\D+)"
_CALLS: tuple[MovePattern[Call], ...] = (
    MovePattern("passer", str(Word.PASS), "(?:sier |melder )?pass(?:er)?", lambda: Word.PASS),
    MovePattern("dobler", str(Word.DOUBLE), "doble[rt]?|x", lambda: Word.DOUBLE),
    MovePattern("redobler", str(Word.REDOUBLE), "redoble[rt]?|xx", lambda: Word.REDOUBLE),
    MovePattern("melder", "melder 1 hjerter", f"(?:melder |byr )?{_BID}", _read_bid),
)


def _read_contract(text: str) -> Bid | str:
    if word := find(text, (PASSED_OUT, BROKEN_OFF)):
        return word
    if found := re.fullmatch(_BID, text):
        return _read_bid(*found.groups())
    raise CaseError(wording.no_contract(text))


def _write_call(call: object) -> str:
    return call.name if isinstance(call, Bid) else str(call)


CALLS: Field[tuple[Call, ...]] = Field(
    "meldinger",
    read=lambda text: tuple(read_move(part.strip(), _CALLS) for part in text.split(",")),
    default=(),
    write=lambda calls: ", ".join(map(_write_call, calls)),
)
CONTRACT: Field[Bid | str | None] = Field("kontrakt", _read_contract, None, _write_call)
DOUBLING: Field[int] = Field(
    "dobling",
    read=lambda text: _DOUBLINGS[choose(text, _DOUBLINGS, common.AN_ANSWER)],
    default=UNDOUBLED,
    write=lambda it: next(word for word, factor in _DOUBLINGS.items() if factor == it),
)
DECLARER = fields.seat("spillefører")
HONOURS: Field[Honours | None] = Field(
    "honnører",
    read=lambda text: HONOURS_WRITTEN[choose(text, HONOURS_WRITTEN, common.AN_ANSWER)],
    default=None,
    write=lambda it: next(text for text, each in HONOURS_WRITTEN.items() if each == it),
    seen_by=lambda position, _: position.turn is None,
)
VULNERABLE: Field[bool | None] = Field(
    "i sonen", read_yes_no, None, lambda it: "ja" if it else "nei"
)


def _make(
    setup: Setup, *, turn: int, hands: Hands, won: tuple[int, ...], trick: Cards, gone: Cards
) -> Position:
    return Position(setup, turn, hands, Contract(), trumps=None, won=won, trick=trick, gone=gone)


def _hands_seen(position: Position, seat: int) -> Hands:
    seen = own_hand(position, seat)
    dummy = dummy_of(position)
    return (
        seen if dummy is None or awaits_lead(position) else put(seen, dummy, position.hands[dummy])
    )


def _from_calls(entries: Entries, position: Position) -> Position:
    calls = position.contract.calls
    for place, call in enumerate(calls):
        before = Auction(position.setup, calls[:place])
        if before.is_over:
            raise CaseError(wording.AUCTION_IS_OVER, entries.line(CALLS))
        if refusal := check_call(before, call):
            raise CaseError(refusal.text, entries.line(CALLS))
    settled = after_calls(position)
    if line := entries.first_line(DECLARER, DOUBLING):
        raise CaseError(wording.CONTRACT_LACKS, line)
    if settled.contract.bid:
        return settled
    if line := entries.first_line(tricks.TRICK, tricks.WON, tricks.GONE):
        raise CaseError(wording.CONTRACT_LACKS, line)
    if entries.entry(TURN) and position.turn != settled.turn and settled.turn is not None:
        raise CaseError(wording.next_to_call(settled.turn), entries.line(TURN))
    return settled


def _from_bid(entries: Entries, position: Position, bid: Bid) -> Position:
    if position.contract.declarer is None:
        raise CaseError(wording.WHO_DECLARES, entries.line(CONTRACT))
    leader = position.setup.left_of(position.contract.declarer)
    return position._replace(
        turn=leader, contract=position.contract._replace(bid=bid), trumps=bid.trumps
    )


def _settle(entries: Entries, position: Position) -> Position:
    given = entries.get(CONTRACT)
    if given == BROKEN_OFF and position.setup.rule_set[options.SCORING] != "robber":
        raise CaseError(wording.NO_RUBBER, entries.line(CONTRACT))
    if given and (line := entries.line(CALLS)):
        raise CaseError(wording.CONTRACT_STANDS_ALONE, line)
    if isinstance(given, str):
        return position._replace(turn=None, contract=Contract(is_broken_off=given == BROKEN_OFF))
    settled = _from_bid(entries, position, given) if given else _from_calls(entries, position)
    if settled.contract.bid is None:
        return settled
    has_begun = entries.first_line(TURN, tricks.TRICK, tricks.WON, tricks.GONE)
    return tricks.settle(entries, settled._replace(turn=position.turn) if has_begun else settled)


def _contract_line(position: Position) -> Bid | str | None:
    if position.turn is not None or position.contract.bid:
        return position.contract.bid
    return BROKEN_OFF if position.contract.is_broken_off else PASSED_OUT


_IN = "contract"
LAYOUT = Layout(
    _make,
    turn=stored(TURN, when=lambda it: it.turn or (it.turn == 0 and not is_bidding(it))),
    calls=stored(CALLS, inside=_IN),
    final=derived(CONTRACT, _contract_line),
    doubling=stored(DOUBLING, inside=_IN),
    declarer=stored(DECLARER, inside=_IN),
    is_vulnerable=stored(VULNERABLE, inside=_IN),
    honours=stored(HONOURS, inside=_IN),
    trick=tricks.TRICK,
    won=tricks.WON,
    gone=tricks.GONE,
    settle=_settle,
    hands_seen=_hands_seen,
)
_MOVES: tuple[MovePattern[Move], ...] = (tricks.PLAY, *_CALLS)


def facts(position: Position) -> dict[str, object]:
    contract = position.contract
    return tricks.facts(position) | {
        "contract": contract.bid and contract.bid.name,
        "doubling": contract.doubling,
        "declarer": None if contract.declarer is None else contract.declarer + 1,
    }


NOTATION = Notation(LAYOUT, _MOVES, facts)
