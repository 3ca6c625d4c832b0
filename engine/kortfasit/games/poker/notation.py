"""Poker's keys and moves in case text."""

from kortfasit.core.cards import NOT_GIVEN
from kortfasit.core.game import Notation
from kortfasit.core.text import fields
from kortfasit.core.text.card_text import read_different_cards
from kortfasit.core.text.entries import Entries
from kortfasit.core.text.errors import CaseError
from kortfasit.core.text.fields import HAND, TURN
from kortfasit.core.text.layout import Layout, stored
from kortfasit.core.text.move_text import MovePattern
from kortfasit.games.poker import options, wording
from kortfasit.games.poker.position import (
    HOLE_CARDS,
    Move,
    Position,
    Show,
    Word,
    is_against_dealer,
)
from kortfasit.games.poker.position.hands import HAND_SIZE
from kortfasit.games.poker.scoring import winners

BOARD = fields.open_cards("bord")
DEALERS = fields.open_cards("dealer")
STAKES = fields.counts("innsats", range(1_000_000), "seat")


def _hand_size(entries: Entries, position: Position) -> int:
    """With no board, texas compares five cards each, as in any other poker."""
    form = position.rule_set[options.FORM]
    board = len(position.board)
    if form == "caribbean" and board:
        raise CaseError(wording.NO_BOARD, entries.line(BOARD))
    has_five = any(len(hand.cards) == HAND_SIZE for hand in position.hands)
    if form == "caribbean" or (form == "texas" and has_five and not board):
        return HAND_SIZE
    if board != HAND_SIZE:
        raise CaseError(wording.board_needs_five(board), entries.first_line(BOARD, HAND))
    return HOLE_CARDS


def _check_hands(entries: Entries, position: Position, size: int) -> None:
    for seat, hand in enumerate(position.hands):
        line = entries.line(HAND, seat)
        if hand == NOT_GIVEN:
            raise CaseError(wording.hand_lacks(seat), line, advice=wording.DASH_IF_FOLDED)
        if not hand.is_known or len(hand.cards) not in (0, size):
            raise CaseError(wording.wrong_size(seat, len(hand.cards), size), line)


def _check_dealer(entries: Entries, position: Position, size: int) -> None:
    line = entries.first_line(DEALERS, HAND)
    if not is_against_dealer(position.rule_set):
        if position.dealers:
            raise CaseError(wording.NO_DEALER, line)
    elif len(position.dealers) != size:
        raise CaseError(wording.dealer_needs(size), line)
    elif any(position.stakes):
        raise CaseError(wording.STAKE_IS_FIXED, entries.line(STAKES))


def _check_pot(entries: Entries, position: Position) -> None:
    if not position.live:
        raise CaseError(wording.ALL_FOLDED, entries.line(HAND))
    if max(position.stakes) > max(position.stakes[seat] for seat in position.live):
        raise CaseError(wording.FOLDED_WITH_MOST, entries.line(STAKES))
    for seat in position.live if any(position.stakes) else ():
        if not position.stakes[seat]:
            raise CaseError(wording.staked_nothing(seat), entries.line(STAKES))


def _settle(entries: Entries, position: Position) -> Position:
    size = _hand_size(entries, position)
    _check_hands(entries, position, size)
    _check_dealer(entries, position, size)
    if not is_against_dealer(position.rule_set):
        _check_pot(entries, position)
    if entries.entry(TURN) is None:
        return position._replace(turn=None)
    entries.check_turn(position.hands, position.seat)
    return position


LAYOUT = Layout(
    Position,
    turn=stored(TURN, when=lambda it: it.turn is not None),
    board=BOARD,
    dealers=DEALERS,
    stakes=STAKES,
    settle=_settle,
)

_MOVES: tuple[MovePattern[Move], ...] = (
    MovePattern(
        "viser",
        "viser ♠A ♥A ♦K ♣9 ♠7",
        r"vis(?:er)?\b(.*)",
        lambda cards: Show(tuple(sorted(read_different_cards(cards)))),
    ),
    MovePattern("syner", str(Word.CALL), "syn(?:er)?", lambda: Word.CALL),
    MovePattern("kaster", str(Word.FOLD), "kast(?:er)?(?: seg| kortene)?", lambda: Word.FOLD),
)


def facts(position: Position) -> dict[str, object]:
    seats = position.setup.seats
    hands = [position.hand_of(seat) if seat in position.live else None for seat in seats]
    return {
        "kinds": [hand and wording.KINDS[hand.kind] for hand in hands],
        "best": [hand and list(map(str, hand.cards)) for hand in hands],
        "winners": sorted(seat + 1 for seat in winners(position)),
    }


NOTATION = Notation(LAYOUT, _MOVES, facts)
