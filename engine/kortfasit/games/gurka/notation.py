"""Gurka's keys and moves in case text."""

from kortfasit.core.cards import ACE, ACE_HEIGHT, EMPTY, JOKER, RANK_SYMBOLS, SPADES, card_of
from kortfasit.core.game import Notation
from kortfasit.core.text import fields
from kortfasit.core.text import wording as common
from kortfasit.core.text.card_text import read_card, read_rank
from kortfasit.core.text.entries import Entries
from kortfasit.core.text.errors import CaseError
from kortfasit.core.text.fields import ASIDE, HAND, TURN, Field
from kortfasit.core.text.layout import Layout
from kortfasit.core.text.move_text import MovePattern
from kortfasit.core.text.typed import find
from kortfasit.games.gurka import options, wording
from kortfasit.games.gurka.position import JOKER_HEIGHT, Position, height_of, seats_in
from kortfasit.mechanics.tricks import notation as tricks
from kortfasit.mechanics.tricks.play import PlayCard


def _read_height(text: str) -> int:
    return height_of(JOKER if find(text, (str(JOKER),)) else card_of(SPADES, read_rank(text)))


def write_height(height: int | None) -> str:
    if height == JOKER_HEIGHT:
        return str(JOKER)
    return RANK_SYMBOLS[ACE if height == ACE_HEIGHT else height or 0]


TRICK = fields.open_cards("stikk")
GONE = fields.open_cards("spilt")
HIGHEST: Field[int | None] = Field("høyeste kort", _read_height, None, write_height)
HAS_LOST = fields.flag("tapte")._replace(seated=True)
_SUITS = 4


def _ended(entries: Entries, position: Position) -> Position:
    losers = position.losers
    line = entries.first_line(HIGHEST, HAS_LOST)
    if position.highest is None or not losers:
        raise CaseError(wording.WHO_LOST, line)
    if position.highest == JOKER_HEIGHT and not position.rule_set[options.JOKERS]:
        raise CaseError(common.NO_JOKERS, line)
    if len(losers) > (2 if position.highest == JOKER_HEIGHT else _SUITS):
        raise CaseError(wording.TOO_MANY_ALIKE, line)
    for seat in set(losers).difference(seats_in(position.setup)):
        raise CaseError(wording.is_out_already(seat), entries.line(HAS_LOST, seat))
    if position.trick or any(hand.least_size for hand in position.hands):
        raise CaseError(wording.CARDS_ARE_LEFT, line)
    return position._replace(turn=None, hands=(EMPTY,) * position.setup.players)


def _check_sizes(entries: Entries, position: Position) -> None:
    """All had as many cards when the trick began."""
    sizes: set[int] = set()
    for place, seat in enumerate(position.order):
        size = position.hands[seat].size
        if size is not None:
            sizes.add(size + (place < len(position.trick)))
        if len(sizes) > 1:
            raise CaseError(wording.UNEVEN_HANDS, entries.line(HAND, seat))


def _settle(entries: Entries, position: Position) -> Position:
    setup = position.setup
    playing = seats_in(setup, position.seat)
    if len(playing) <= 1:
        raise CaseError(wording.MATCH_IS_DECIDED, entries.line(fields.SCORE))
    if position.highest or position.losers:
        return _ended(entries, position)
    for seat in set(setup.seats).difference(playing):
        if position.hands[seat].least_size or (seat == position.turn and entries.entry(TURN)):
            line = entries.line(HAND, seat) or entries.line(TURN)
            raise CaseError(wording.is_out_already(seat), line)
    hands = tuple(position.hands[seat] if seat in playing else EMPTY for seat in setup.seats)
    position = position._replace(turn=playing[0], hands=hands)
    if len(position.trick) >= len(playing):
        raise CaseError(wording.trick_is_full(len(playing)), entries.line(TRICK))
    entries.check_turn(position.hands, position.seat)
    _check_sizes(entries, position)
    return position


LAYOUT = Layout(
    Position,
    trick=TRICK,
    gone=GONE,
    aside=ASIDE,
    highest=HIGHEST,
    has_lost=HAS_LOST,
    settle=_settle,
)


def _read_played(text: str) -> PlayCard:
    return PlayCard(read_card(text, jokers=True))


_MOVES: tuple[MovePattern[PlayCard], ...] = (tricks.PLAY._replace(make=_read_played),)


def facts(position: Position) -> dict[str, object]:
    return {"trick": list(map(str, position.trick)), "lost": [seat + 1 for seat in position.losers]}


NOTATION = Notation(LAYOUT, _MOVES, facts)
