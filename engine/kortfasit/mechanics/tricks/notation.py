"""The keys and the move that trick games share."""

from typing import get_args

from kortfasit.core.text import fields
from kortfasit.core.text.card_text import read_card, read_suit
from kortfasit.core.text.entries import Entries
from kortfasit.core.text.errors import CaseError
from kortfasit.core.text.fields import Field
from kortfasit.core.text.move_text import MovePattern
from kortfasit.core.text.typed import choose, find
from kortfasit.core.text.wording import SUIT_NAMES
from kortfasit.mechanics.tricks import wording
from kortfasit.mechanics.tricks.play import MOST_TRICKS, C, Penalty, PlayCard, Position, Revoke

TRICK = fields.open_cards("stikk")
WON = fields.counts("vunnet", range(MOST_TRICKS + 1), "side")
GONE = fields.open_cards("spilt")
TRUMPS: Field[int | None] = Field(
    "trumf",
    read=lambda text: None if find(text, (wording.NO_TRUMPS,)) else read_suit(text),
    default=None,
    write=lambda suit: wording.NO_TRUMPS if suit is None else SUIT_NAMES[suit],
)
REVOKES: Field[Revoke] = Field(
    "fargesvik",
    read=lambda text: Revoke(choose(text, get_args(Penalty), wording.A_PENALTY)),
    default=None,  # type: ignore[arg-type]
    write=lambda revoke: revoke.penalty,
    seated=True,
    repeats=True,
)
MOST_REVOKES = 12

PLAY = MovePattern(
    "spiller",
    "spiller ♠2",
    r"(?:spill(?:er)?(?: ut)?|følger farge med|trumfer(?: over| under)? med)\b(.*)",
    lambda card: PlayCard(read_card(card)),
)


def settle(entries: Entries, position: Position[C]) -> Position[C]:
    if position.revokes:
        _check_revokes(entries, position)
    players = position.setup.players
    begun = sum(position.won) + bool(position.trick)
    if len(position.trick) >= players:
        raise CaseError(wording.trick_is_full(players - 1), entries.line(TRICK))
    if begun > position.tricks:
        raise CaseError(wording.too_many_tricks(begun, position.tricks), entries.line(WON))
    if sum(position.won) == position.tricks:
        return position._replace(turn=None)
    entries.check_turn(position.hands, position.seat)
    if not position.trick:
        return position
    return position._replace(leader=(position.seat - len(position.trick)) % players)


def _check_revokes(entries: Entries, position: Position[C]) -> None:
    for count, entry in enumerate(entries.all(REVOKES), 1):
        if entry.seat is None:
            raise CaseError(wording.WHO_REVOKED, entry.line)
        if entry.seat not in position.setup.sides:
            raise CaseError(wording.ONLY_TWO_SIDES, entry.line)
        if count > MOST_REVOKES:
            raise CaseError(wording.too_many_revokes(MOST_REVOKES), entry.line)


def check_only_tricks_are_lost(entries: Entries, message: str) -> None:
    """For a game where the others have no penalty to choose."""
    for entry in entries.all(REVOKES):
        if entry.value.penalty != "stikk":
            raise CaseError(message, entry.line)


def facts(position: Position[C]) -> dict[str, object]:
    return {"tricks": list(position.won)}


def why_uncounted(position: Position[C]) -> str:
    if position.turn is None:
        return ""
    return wording.tricks_counted(sum(position.won), position.tricks)
