"""Cribbage's keys and moves in case text."""

from kortfasit.core.cards import EMPTY, Hands
from kortfasit.core.game import Notation
from kortfasit.core.text import fields
from kortfasit.core.text.card_text import read_card, read_different_cards
from kortfasit.core.text.entries import Entries
from kortfasit.core.text.errors import CaseError
from kortfasit.core.text.fields import DONE, HAND, STOCK, Field
from kortfasit.core.text.layout import Layout, derived, own_hand, stored
from kortfasit.core.text.move_text import MovePattern
from kortfasit.core.text.typed import read_number, read_numbers
from kortfasit.games.cribbage import options, wording
from kortfasit.games.cribbage.play import showing
from kortfasit.games.cribbage.position import (
    CRIB_SIZE,
    Claim,
    LayAway,
    Move,
    Position,
    Word,
    hand_size,
    laid_away,
)
from kortfasit.games.cribbage.position.combinations import BEST_HAND, MOST_IN_PLAY
from kortfasit.games.cribbage.scoring import is_double_win
from kortfasit.mechanics.tricks.play import PlayCard

_CLAIMS = range(BEST_HAND + 1)


def _read_owners(text: str) -> tuple[int, ...]:
    return tuple(number - 1 for number in read_numbers(text, range(1, fields.MOST_SEATS + 1)))


def _is_on_show(position: Position, _: int) -> bool:
    return position.is_showing


def _hands_seen(position: Position, seat: int) -> Hands:
    return position.hands if position.is_showing else own_hand(position, seat)


CRIB = fields.pile("krybbe", default=EMPTY, seen_by=_is_on_show)
STARTER = fields.pile("startkort", default=EMPTY)
ROW = fields.open_cards("utlegg")
ROW_BY: Field[tuple[int, ...]] = Field(
    "lagt av", _read_owners, (), fields.write_seats, seats_in=lambda seats: seats
)
SAID_GO = fields.seats("sa go")
LAID = fields.open_cards("lagt")._replace(seated=True)
PEGGED = fields.counts("underveis", range(200), "side")
LAYING_AWAY = fields.flag("legger bort")
SHOWING = fields.flag("telling")
CLAIMS: Field[tuple[int, ...]] = Field(
    "talt", lambda text: read_numbers(text, _CLAIMS), (), fields.write_numbers
)


def _in_turn(position: Position) -> tuple[int, ...]:
    """The owners of the row, if each has played in turn."""
    first = (position.turn or 0) - len(position.row)
    return tuple((first + place) % position.setup.players for place in range(len(position.row)))


def _check_row(entries: Entries, position: Position) -> None:
    if len(position.row_by) != len(position.row):
        raise CaseError(wording.ONE_OWNER_EACH, entries.line(ROW_BY))
    is_full = position.sum == MOST_IN_PLAY and not position.is_won_with(position.pegged)
    if position.sum > MOST_IN_PLAY or is_full:
        raise CaseError(wording.row_is_too_long(position.sum), entries.line(ROW))
    is_pegging = not position.is_laying_away and not position.is_showing
    if not is_pegging and (position.row or any(position.laid)):
        raise CaseError(wording.NOT_IN_PLAY, entries.first_line(ROW, LAID))
    if position.said_go and not position.row:
        raise CaseError(wording.GO_NEEDS_ROW, entries.line(SAID_GO))


def _check_sizes(entries: Entries, position: Position) -> None:
    setup = position.setup
    if position.starter.least_size > 1:
        raise CaseError(wording.ONE_STARTER, entries.line(STARTER))
    if position.crib.least_size > CRIB_SIZE:
        raise CaseError(wording.crib_size(CRIB_SIZE), entries.line(CRIB))
    most = hand_size(setup) + laid_away(setup) * position.is_laying_away
    for seat, hand in enumerate(position.hands):
        count = hand.least_size + len(position.laid[seat]) + position.row_by.count(seat)
        is_short = position.is_showing and hand.size not in (None, 0, most)
        if count > most or is_short:
            line = entries.line(HAND, seat) or entries.first_line(ROW, LAID)
            raise CaseError(wording.wrong_size(seat, count, most), line)


def _check_show(entries: Entries, position: Position) -> None:
    if not position.shows:
        raise CaseError(wording.NOTHING_TO_COUNT, entries.first_line(HAND, SHOWING, DONE))
    if len(position.claims) > len(position.shows):
        raise CaseError(wording.TOO_MANY_CLAIMS, entries.line(CLAIMS))


def _settle(entries: Entries, position: Position) -> Position:
    is_won = position.is_won_with(position.pegged)
    is_done = entries.get(DONE)
    position = position._replace(
        row_by=position.row_by or _in_turn(position),
        is_showing=position.is_showing or (is_done and not is_won),
    )
    totals = position.setup.totals(position.pegged)
    if sum(total >= position.rule_set[options.TARGET] for total in totals) > 1:
        raise CaseError(wording.ONLY_ONE_WINS, entries.first_line(PEGGED, fields.SCORE))
    if position.is_laying_away and position.is_showing:
        raise CaseError(wording.PLAY_FIRST, entries.line(LAYING_AWAY))
    _check_row(entries, position)
    _check_sizes(entries, position)
    if position.is_showing:
        _check_show(entries, position)
    elif position.claims:
        raise CaseError(wording.PLAY_FIRST, entries.line(CLAIMS))
    if is_won or is_done:
        return position._replace(turn=None)
    if position.is_showing:
        return showing(position)
    if position.turn in position.said_go:
        raise CaseError(wording.has_said_go(position.seat), entries.line(SAID_GO))
    entries.check_turn(position.hands, position.seat)
    return position


LAYOUT = Layout(
    Position,
    is_laying_away=LAYING_AWAY,
    is_showing=stored(SHOWING, when=lambda it: it.is_showing and it.turn is not None),
    starter=STARTER,
    row=ROW,
    row_by=stored(ROW_BY, when=lambda it: it.row_by != _in_turn(it)),
    said_go=SAID_GO,
    laid=LAID,
    crib=CRIB,
    stock=STOCK,
    pegged=PEGGED,
    claims=CLAIMS,
    is_done=derived(DONE, lambda it: it.turn is None),
    settle=_settle,
    hands_seen=_hands_seen,
)

_MOVES: tuple[MovePattern[Move], ...] = (
    MovePattern(
        "legger",
        "legger bort ♠K ♥9",
        r"legg(?:er)? bort\b(.*)",
        lambda cards: LayAway(tuple(sorted(read_different_cards(cards)))),
    ),
    MovePattern(
        "spiller",
        "spiller ♠2",
        r"(?:spill|legg)(?:er)?(?: ut)?\b(.*)",
        lambda card: PlayCard(read_card(card)),
    ),
    MovePattern("sier", str(Word.GO), "(?:sier )?go", lambda: Word.GO),
    MovePattern(
        "teller",
        "teller 8",
        r"tell(?:er)? (\S+)(?: poeng)?",
        lambda points: Claim(read_number(points, _CLAIMS)),
    ),
)


def facts(position: Position) -> dict[str, object]:
    return {
        "sum": position.sum,
        "pegged": list(position.pegged),
        "double": position.turn is None and is_double_win(position),
    }


NOTATION = Notation(LAYOUT, _MOVES, facts)
