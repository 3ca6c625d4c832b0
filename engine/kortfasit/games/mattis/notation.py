"""The keys and moves of mattis in case text."""

from kortfasit.core.cards import EMPTY, NOT_GIVEN, Pile, spell
from kortfasit.core.game import Notation
from kortfasit.core.text import fields
from kortfasit.core.text.card_text import read_different_cards
from kortfasit.core.text.entries import Entries
from kortfasit.core.text.errors import CaseError
from kortfasit.core.text.fields import ASIDE, HAND, MOST_SEATS, STOCK, TURN, Field, nobody
from kortfasit.core.text.layout import Layout, derived, stored
from kortfasit.core.text.move_text import MovePattern
from kortfasit.games.mattis.position import (
    MOST_PICK_UPS,
    Laid,
    Lay,
    Move,
    Position,
    Word,
    in_order,
    is_run,
)
from kortfasit.games.mattis.wording import faults
from kortfasit.games.mattis.wording.refusals import ONE_CARD_EACH, no_run
from kortfasit.mechanics.shedding.places import LEFT, OUT, next_in, read_places
from kortfasit.mechanics.shedding.turning import REVEAL, TURNING
from kortfasit.mechanics.shedding.wording import is_out

LAID = Field(
    "lagt",
    read=lambda text: Laid(0, in_order(read_different_cards(text))),
    default=Laid(0, ()),
    write=lambda laid: spell(laid.cards),
    seated=True,
    repeats=True,
    cards_in=lambda laid: Pile(laid.cards),
)
WON = fields.pile("vunnet", default=EMPTY)._replace(seated=True)
TRUMP_CARD = fields.pile("trumfkort", default=EMPTY, seen_by=nobody)._replace(seated=True)
AT_WAR = fields.seat_order("krig")
TRUMPS = fields.suit("trumf")
NEEDED = fields.number("fullt ved", range(MOST_SEATS + 1))
GONE = fields.open_cards("spilt")
PICK_UPS = fields.number("tatt opp", range(MOST_PICK_UPS + 1))
WAITING = fields.seats("uten kort")


def _with_contender_on_turn(entries: Entries, position: Position) -> Position:
    """The cards on the table say whose turn it is, but for in a war."""
    contenders = position.contenders
    owners = tuple(laid.owner for laid in position.table)
    played = len(owners)
    if position.at_war:
        played = contenders.index(position.seat) if position.seat in contenders else len(contenders)
    is_in_order = owners[len(owners) - played :] == contenders[:played]
    if played >= len(contenders) or not is_in_order or (position.at_war and not owners):
        raise CaseError(faults.NOT_IN_TURN, entries.first_line(AT_WAR, LAID))
    if entries.entry(TURN) and position.turn != contenders[played]:
        raise CaseError(faults.NOT_IN_TURN, entries.line(TURN))
    return position._replace(turn=contenders[played])


def _settle_first_half(entries: Entries, position: Position) -> Position:
    if line := entries.first_line(NEEDED, GONE, PICK_UPS, OUT, WAITING):
        raise CaseError(faults.NEEDS_TRUMPS, line)
    for laid, entry in zip(position.table, entries.all(LAID), strict=True):
        if len(laid.cards) > 1:
            raise CaseError(ONE_CARD_EACH, entry.line)
    sizes = [pile.size for pile in position.trump_cards if not pile.is_empty]
    if sizes and position.stock == NOT_GIVEN:
        position = position._replace(stock=EMPTY)
    if sizes != ([1] if position.stock.is_empty else []):
        raise CaseError(faults.ONE_TRUMP_CARD, entries.first_line(TRUMP_CARD, STOCK))
    for seat, hand in enumerate(position.hands):
        if hand.is_empty and not position.stock.is_empty:
            raise CaseError(faults.must_draw(seat), entries.line(HAND, seat))
    position = _with_contender_on_turn(entries, position)
    if not position.is_turning:
        entries.check_turn(position.hands, position.seat)
    return position


def _with_places(entries: Entries, position: Position) -> Position:
    """An empty hand is out, unless it has yet to get its first card."""
    waiting = entries.get(WAITING)
    if any(position.hands[seat].least_size for seat in waiting):
        raise CaseError(faults.WAITING_HAS_CARDS, entries.line(WAITING))
    hands = list(enumerate(position.hands))
    out, left = read_places(entries, tuple(NOT_GIVEN if at in waiting else it for at, it in hands))
    emptied = tuple(EMPTY if seat in (*out, *waiting) else hand for seat, hand in hands)
    return position._replace(hands=emptied, out=out, left=left)


def _players_in(position: Position) -> int:
    return position.setup.players - len(position.out) if position.table else 0


def _settle_second_half(entries: Entries, position: Position) -> Position:
    line = entries.first_line(WON, TRUMP_CARD, AT_WAR, TURNING)
    if line or position.stock.least_size:
        raise CaseError(faults.FIRST_HALF_IS_OVER, line or entries.line(STOCK))
    for laid, entry in zip(position.table, entries.all(LAID), strict=True):
        if not is_run(laid.cards):
            raise CaseError(no_run(laid.cards), entry.line)
    position = _with_places(entries, position._replace(stock=EMPTY))
    needed = (position.needed or _players_in(position)) if position.table else 0
    position = position._replace(needed=needed)
    if position.left is not None or position.pick_ups == MOST_PICK_UPS:
        return position._replace(turn=None)
    if position.table and len(position.table) >= needed:
        raise CaseError(faults.trick_is_full(needed), entries.all(LAID)[-1].line)
    if position.table and not entries.entry(TURN):
        position = position._replace(
            turn=next_in(position.setup, position.table[-1].owner, position.out)
        )
    if position.turn in position.out:
        raise CaseError(is_out(position.seat), entries.first_line(TURN, OUT, HAND))
    if not position.table:
        entries.check_turn(position.hands, position.seat)
    return position


def _settle(entries: Entries, position: Position) -> Position:
    is_first_half = position.is_collecting and position.left is None
    return (_settle_first_half if is_first_half else _settle_second_half)(entries, position)


def _waiting(position: Position) -> tuple[int, ...]:
    empty = (seat for seat, hand in enumerate(position.hands) if hand.is_empty)
    return (
        () if position.is_collecting else tuple(seat for seat in empty if seat not in position.out)
    )


LAYOUT = Layout(
    Position,
    turn=stored(TURN, when=lambda it: it.turn or (it.turn is not None and it.table)),
    trumps=TRUMPS,
    table=LAID,
    at_war=AT_WAR,
    needed=stored(NEEDED, when=lambda it: it.needed not in (0, _players_in(it))),
    stock=stored(STOCK, when=lambda it: it.is_collecting and it.stock != NOT_GIVEN),
    won=WON,
    trump_cards=TRUMP_CARD,
    aside=ASIDE,
    is_turning=TURNING,
    gone=GONE,
    pick_ups=PICK_UPS,
    waiting=derived(WAITING, _waiting),
    out=OUT,
    left=LEFT,
    settle=_settle,
)

_LAY = r"(?:legg(?:er)?|spill(?:er)?|stikk(?:er)? med)\b(.*)"
_MOVES: tuple[MovePattern[Move], ...] = (
    MovePattern("legger", "legger ♥8 ♥9", _LAY, lambda text: Lay(read_different_cards(text))),
    MovePattern("sjansen", str(Word.CHANCE), "(?:tar? (?:en )?)?sjanse[nr]?", lambda: Word.CHANCE),
    MovePattern("opp", str(Word.PICK_UP), "(?:tar?|plukker) (?:opp|inn)", lambda: Word.PICK_UP),
    REVEAL,
)


def facts(position: Position) -> dict[str, object]:
    return {
        "table": [list(map(str, laid.cards)) for laid in position.table],
        "won": [pile.size for pile in position.won],
        "out": [seat + 1 for seat in position.out],
        "mattis": None if position.left is None else position.left + 1,
    }


NOTATION = Notation(LAYOUT, _MOVES, facts)
