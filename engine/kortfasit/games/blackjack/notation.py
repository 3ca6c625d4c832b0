"""Blackjack's keys and moves in case text."""

import re

from kortfasit.core.cards import ACE, Cards, Pile, spell
from kortfasit.core.game import Notation
from kortfasit.core.text import fields
from kortfasit.core.text.card_text import read_some_cards
from kortfasit.core.text.entries import Entries
from kortfasit.core.text.errors import CaseError
from kortfasit.core.text.fields import DONE, HAND, Field
from kortfasit.core.text.layout import Layout, derived, stored
from kortfasit.core.text.move_text import MovePattern
from kortfasit.core.text.typed import read_yes_no
from kortfasit.games.blackjack import options, wording
from kortfasit.games.blackjack.play import carried_on
from kortfasit.games.blackjack.position import (
    DEALT,
    LIMIT,
    Move,
    Position,
    Stake,
    dealer_must_draw,
    total_of,
)
from kortfasit.mechanics.banking import SHOE


def _read_stake(text: str) -> Stake:
    cards, doubled = re.subn(r"(?i),? doblet$", "", text)
    return Stake(read_some_cards(cards), bool(doubled))


DEALERS = fields.pile("dealer")
FINISHED = Field(
    "ferdig hånd",
    read=_read_stake,
    default=Stake(()),
    write=lambda stake: spell(stake.cards) + (" doblet" if stake.is_doubled else ""),
    seated=True,
    repeats=True,
    cards_in=lambda stake: Pile(stake.cards),
)
WAITING = fields.open_cards("venter")
FROM_SPLIT = fields.flag("splittet")
DOUBLED = fields.flag("doblet")
INSURED: Field[bool | None] = Field(
    "forsikret", read_yes_no, None, lambda it: "ja" if it else "nei"
)
SURRENDERED = fields.flag("ga opp")
HAS_STOOD = fields.flag("står")


def _check_drawn(cards: Cards, line: int | None) -> None:
    if any(total_of(cards[:count]) >= LIMIT for count in range(DEALT, len(cards))):
        raise CaseError(wording.DREW_TOO_MANY, line)


def _check_player(entries: Entries, position: Position) -> None:
    hand = position.hands[0]
    line = entries.line(HAND)
    if len(hand.cards) < DEALT - position.is_from_split or hand.unknown not in (0, 1):
        raise CaseError(wording.NEEDS_TWO_CARDS, line)
    _check_drawn(hand.cards, line)
    for entry in entries.all(FINISHED):
        _check_drawn(entry.value.cards, entry.line)
    if position.is_doubled and hand.size != DEALT + 1:
        raise CaseError(wording.DOUBLED_HAS_THREE, entries.line(DOUBLED))
    if position.has_surrendered and (hand.size != DEALT or position.is_from_split):
        raise CaseError(wording.SURRENDER_FIRST, entries.line(SURRENDERED))
    if position.is_insured and position.dealers.cards[0].rank != ACE:
        raise CaseError(wording.INSURE_AGAINST_ACE, entries.line(INSURED))


def _check_dealers_draws(position: Position, line: int | None) -> None:
    cards = position.dealers.cards
    if len(cards) > DEALT and not position.is_dealers_turn:
        raise CaseError(wording.PLAYER_FIRST, line)
    for count in range(DEALT, len(cards)):
        if total_of(cards[:count]) > LIMIT:
            raise CaseError(wording.DREW_TOO_MANY, line)
        may_draw = dealer_must_draw(cards[:count], position.rule_set)
        if not may_draw and not position.rule_set[options.FREE_DEALER]:
            raise CaseError(wording.dealer_must(cards[:count], draws=False), line)


def _ended(position: Position, line: int | None) -> Position:
    cards = position.dealers.cards
    is_short = position.turn is not None and dealer_must_draw(cards, position.rule_set)
    if is_short and not position.rule_set[options.FREE_DEALER]:
        raise CaseError(wording.dealer_must(cards, draws=True), line)
    return position._replace(turn=None)


def _settle(entries: Entries, position: Position) -> Position:
    line = entries.line(DEALERS)
    if not position.dealers.cards or position.dealers.unknown not in (0, 1):
        raise CaseError(wording.NEEDS_DEALERS_CARD, line)
    position = position._replace(
        is_from_split=position.is_from_split or bool(position.finished or position.waiting),
        is_dealers_turn=position.is_dealers_turn or entries.get(DONE),
    )
    _check_player(entries, position)
    _check_dealers_draws(position, line)
    if position.is_dealers_turn and position.waiting and position.is_known:
        raise CaseError(wording.PLAYER_FIRST, entries.line(WAITING))
    position = carried_on(position)
    return _ended(position, line) if entries.get(DONE) else position


LAYOUT = Layout(
    Position,
    finished=FINISHED,
    waiting=WAITING,
    is_from_split=FROM_SPLIT,
    is_doubled=DOUBLED,
    is_insured=INSURED,
    has_surrendered=SURRENDERED,
    is_dealers_turn=stored(HAS_STOOD, when=lambda it: it.is_dealers_turn and it.turn is not None),
    dealers=DEALERS,
    shoe=SHOE,
    is_done=derived(DONE, lambda it: it.turn is None),
    settle=_settle,
)

_STANDS = "st(?:å|aa?)r?"
_DRAWS = "trekk(?:er)?(?: ett? kort)?"
_PLAYER = "(?:spilleren )?"
_TYPED = {
    Move.HIT: _PLAYER + _DRAWS,
    Move.STAND: _PLAYER + _STANDS,
    Move.DOUBLE: f"{_PLAYER}dobler?",
    Move.SPLIT: f"{_PLAYER}splitt(?:er)?",
    Move.SURRENDER: f"{_PLAYER}gir? opp",
    Move.INSURE: f"{_PLAYER}forsikrer?",
    Move.DECLINE: f"{_PLAYER}forsikrer? ikke",
    Move.DEALER_HITS: f"dealer(?:en)? {_DRAWS}",
    Move.DEALER_STANDS: f"dealer(?:en)? {_STANDS}",
}


def _pattern(move: Move) -> MovePattern[Move]:
    return MovePattern(str(move).split()[1], str(move), _TYPED[move], lambda: move)


def facts(position: Position) -> dict[str, object]:
    shown = position.dealers.cards if position.is_dealers_turn else position.dealers.cards[:1]
    return {
        "totals": [total_of(stake.cards) for stake in position.stakes],
        "dealer": total_of(shown),
        "dealers_turn": position.is_dealers_turn,
    }


NOTATION = Notation(LAYOUT, tuple(map(_pattern, Move)), facts)
