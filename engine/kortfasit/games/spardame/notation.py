"""Spardame's keys and moves in case text."""

from functools import partial

from kortfasit.core.cards import EMPTY, HEARTS, PACK, Pile, without
from kortfasit.core.game import Notation
from kortfasit.core.text import fields
from kortfasit.core.text.card_text import read_different_cards, read_pile
from kortfasit.core.text.entries import Entries
from kortfasit.core.text.errors import CaseError
from kortfasit.core.text.fields import DONE, Field, nobody
from kortfasit.core.text.layout import Layout, stored
from kortfasit.core.text.move_text import MovePattern
from kortfasit.core.text.typed import choose
from kortfasit.core.text.wording import AN_ANSWER
from kortfasit.games.spardame.position import (
    ALL_HEARTS,
    DIAMOND_JACK,
    HEART_ACE,
    SPADE_QUEEN,
    Choice,
    Contract,
    Move,
    Position,
    Send,
    cards_in_play,
    hearts_placed,
    points_taken,
    removed_cards,
    who_chooses,
)
from kortfasit.games.spardame.wording import faults
from kortfasit.mechanics.tricks import notation as tricks

_TO_OTHERS = "andre"
_MINUS = "selv"

SENDING = fields.flag("sender")
SENT = Field("valgt", read_pile, EMPTY, seen_by=nobody, seated=True, owner_sees=True)
FIRST_TRICK = fields.flag("første stikk")
BROKEN = fields.flag("brutt")
HEARTS_TAKEN = fields.counts("hjerter", range(ALL_HEARTS + 1), "seat")
QUEEN = fields.seat("spar dame")
ACE = fields.seat("hjerter ess")
JACK = fields.seat("ruter knekt")
SLAM: Field[bool | None] = Field(
    "slem",
    read=lambda text: choose(text, (_TO_OTHERS, _MINUS), AN_ANSWER) == _MINUS,
    default=None,
    write=lambda takes_minus: _MINUS if takes_minus else _TO_OTHERS,
)


def _check_sending(entries: Entries, position: Position) -> None:
    contract = position.contract
    for seat, sent in enumerate(contract.sent):
        hand = position.hands[seat]
        is_held = not without(sent.cards, hand.cards) and sent.unknown is not None
        has_room = hand.unknown is None or (sent.unknown or 0) <= hand.unknown
        if not sent.is_empty and (not contract.is_sending or seat == position.turn):
            raise CaseError(faults.SENT_IS_DONE, entries.line(SENT, seat))
        if not is_held or not has_room:
            raise CaseError(faults.SENT_IS_IN_HAND, entries.line(SENT, seat))
    played = (tricks.TRICK, tricks.WON, DONE, HEARTS_TAKEN, QUEEN, ACE, JACK)
    if contract.is_sending and (line := entries.first_line(*played)):
        raise CaseError(faults.SENDING_COMES_FIRST, line)


def _check_taken(entries: Entries, position: Position) -> None:
    contract = position.contract
    in_play = cards_in_play(position)
    hearts = hearts_placed(position)
    if hearts > ALL_HEARTS:
        raise CaseError(faults.hearts_counted(hearts), entries.line(HEARTS_TAKEN))
    if contract.ace is not None and not contract.hearts[contract.ace]:
        raise CaseError(faults.ace_is_a_heart(contract.ace), entries.line(ACE))
    for field, card in ((QUEEN, SPADE_QUEEN), (ACE, HEART_ACE), (JACK, DIAMOND_JACK)):
        if entries.entry(field) and card in in_play:
            raise CaseError(faults.still_in_play(card), entries.line(field))


def _settle(entries: Entries, position: Position) -> Position:
    setup = position.setup
    removed = removed_cards(setup)
    for card in removed:
        if card in position.named:
            raise CaseError(faults.is_removed(card, setup.players), entries.line_with(card))
    _check_sending(entries, position)
    _check_taken(entries, position)
    position = position._replace(aside=Pile(removed), tricks=len(PACK) // setup.players)
    contract = position.contract
    if not contract.is_played_out:
        position = tricks.settle(entries, position)
    has_heart = any(contract.hearts) or any(card.suit == HEARTS for card in position.trick)
    contract = contract._replace(
        is_broken=contract.is_broken or has_heart,
        is_played_out=contract.is_played_out or position.turn is None,
    )
    position = position._replace(contract=contract)
    return position._replace(turn=who_chooses(position)) if contract.is_played_out else position


_IN = "contract"

LAYOUT: Layout[Position] = Layout(
    partial(Position, contract=Contract(), trumps=None),
    is_sending=stored(SENDING, inside=_IN),
    sent=stored(SENT, inside=_IN),
    is_first_trick=stored(FIRST_TRICK, inside=_IN),
    trick=tricks.TRICK,
    won=tricks.WON,
    gone=tricks.GONE,
    is_broken=stored(
        BROKEN, inside=_IN, when=lambda it: it.contract.is_broken and not any(it.contract.hearts)
    ),
    is_played_out=stored(DONE, inside=_IN),
    hearts=stored(HEARTS_TAKEN, inside=_IN),
    ace=stored(ACE, inside=_IN),
    queen=stored(QUEEN, inside=_IN),
    jack=stored(JACK, inside=_IN),
    takes_minus=stored(SLAM, inside=_IN),
    settle=_settle,
)

_MOVES: tuple[MovePattern[Move], ...] = (
    tricks.PLAY,
    MovePattern(
        "sender",
        "sender ♠Q ♥A ♥K",
        r"send(?:er)?(?: bort)?\b(.*)",
        lambda text: Send(read_different_cards(text)),
    ),
    MovePattern("gir", str(Choice.TO_OTHERS), "gir? de andre(?: poeng)?", lambda: Choice.TO_OTHERS),
    MovePattern("minus", str(Choice.MINUS), "tar? minus(?: selv)?", lambda: Choice.MINUS),
)


def facts(position: Position) -> dict[str, object]:
    taken = [points_taken(position, seat) for seat in position.setup.seats]
    return {**tricks.facts(position), "taken": taken}


NOTATION = Notation(LAYOUT, _MOVES, facts)
