"""Krypkasino as it is drawn, and its buttons."""

from kortfasit.core.cards import Cards
from kortfasit.core.cards.scene import Pick, Scene, Verb
from kortfasit.games.krypkasino import wording
from kortfasit.games.krypkasino.judging import legal_moves
from kortfasit.games.krypkasino.position import hand_value
from kortfasit.mechanics.fishing import table as family
from kortfasit.mechanics.fishing.position import Move, Position, Trail

_CARD_VALUES = family.CardValues(in_hand=lambda card: (hand_value(card),))


def scene(position: Position, sums: tuple[Cards, ...]) -> Scene:
    return family.scene(position, sums, _CARD_VALUES)


def prompt(position: Position) -> str:
    may_creep = any(isinstance(move, Trail) for move in legal_moves(position))
    return family.prompt(position) if may_creep else wording.MUST_CAPTURE


def verbs(position: Position, picks: tuple[Pick, ...]) -> tuple[Verb[Move], ...]:
    return family.verbs(position, picks, builds_meant=None)
