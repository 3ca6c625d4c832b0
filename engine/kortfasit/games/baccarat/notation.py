"""Baccarat's keys and moves in case text."""

from typing import get_args

from kortfasit.core.cards import NOT_GIVEN, Hands, Pile
from kortfasit.core.game import Notation
from kortfasit.core.rules.rulings import Refusal
from kortfasit.core.text import fields
from kortfasit.core.text import wording as common
from kortfasit.core.text.card_text import read_pile
from kortfasit.core.text.entries import Entries
from kortfasit.core.text.errors import CaseError
from kortfasit.core.text.fields import DONE, Field
from kortfasit.core.text.layout import Layout, derived
from kortfasit.core.text.move_text import MovePattern
from kortfasit.core.text.typed import choose
from kortfasit.games.baccarat import wording
from kortfasit.games.baccarat.judging import premises
from kortfasit.games.baccarat.position import DEALT, Move, Position, Side, Stake, total_of
from kortfasit.games.baccarat.scoring import winning_side
from kortfasit.mechanics.banking import SHOE

PUNTO: Field[Hands] = Field(
    "punto",
    read=lambda text: (read_pile(text),),
    default=(NOT_GIVEN,),
    write=lambda hands: str(hands[0]),
    cards_in=lambda hands: hands[0],
)
BANCO = fields.pile("banco")
STAKE: Field[Stake | None] = Field(
    "innsats", lambda text: choose(text, get_args(Stake), common.AN_ANSWER), None
)
HAS_STOOD = fields.flag("punto står")


def _check_size(side: Side, hand: Pile, line: int | None) -> None:
    if len(hand.cards) < DEALT or hand.size not in (DEALT, DEALT + 1):
        raise CaseError(wording.two_or_three(side), line)


def _check_draw(position: Position, side: Side, hand: Pile, line: int | None) -> None:
    if (hand.size != DEALT) != position.must_draw(side):
        raise CaseError(wording.was_wrong(position, side), line)


def _check_finished(entries: Entries, position: Position) -> None:
    _check_draw(position, "punto", position.punto, entries.line(PUNTO))
    if position.punto.is_known:
        _check_draw(position, "banco", position.banco, entries.line(BANCO))
    if isinstance(refusal := premises(position), Refusal):
        raise CaseError(refusal.text, entries.line(STAKE))


def _settle(entries: Entries, position: Position) -> Position:
    _check_size("punto", position.punto, entries.line(PUNTO))
    _check_size("banco", position.banco, entries.line(BANCO))
    if position.has_punto_stood and position.punto.size != DEALT:
        raise CaseError(wording.STOOD_AND_DREW, entries.line(HAS_STOOD))
    if not entries.get(DONE) and position.is_known and position.banco.size == DEALT:
        return position
    _check_finished(entries, position)
    return position._replace(turn=None, has_punto_stood=False)


LAYOUT = Layout(
    Position,
    hands=PUNTO,
    banco=BANCO,
    shoe=SHOE,
    stake=STAKE,
    has_punto_stood=HAS_STOOD,
    is_done=derived(DONE, lambda it: it.turn is None),
    settle=_settle,
)

_SIDES = {"punto": "(?:punto|spilleren)", "banco": "(?:banco|banken)"}


def _pattern(move: Move) -> MovePattern[Move]:
    verb = "trekker" if move.draws else "står"
    typed = "trekker(?: ett? kort)?" if move.draws else "st(?:å|aa?)r"
    return MovePattern(verb, str(move), f"{_SIDES[move.side]} {typed}", lambda: move)


def facts(position: Position) -> dict[str, object]:
    is_settled = position.turn is None and position.is_known
    return {
        "punto": total_of(position.punto.cards),
        "banco": total_of(position.banco.cards),
        "result": winning_side(position) if is_settled else None,
    }


NOTATION = Notation(LAYOUT, tuple(map(_pattern, Move)), facts)
