"""Blackjack as it is drawn, and its buttons."""

from kortfasit.core.cards import Cards, Pile
from kortfasit.core.cards.scene import Face, Group, Pick, Scene, Verb, Zone, hand_key, laid_out
from kortfasit.games.blackjack import options, wording
from kortfasit.games.blackjack.position import DEALERS_MOVES, Move, Position
from kortfasit.mechanics.banking import wording as banking

LENIENT = {options.INSURANCE: True}
_CHOICES = (Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER)


def scene(position: Position, _: tuple[Cards, ...]) -> Scene:
    return _dealer(position), _player(position)


def _dealer(position: Position) -> Zone:
    hand = position.dealers
    note = wording.total_note(hand.cards) if hand.is_known else ""
    if not position.is_dealers_turn:
        has_hole_card = position.rule_set[options.PEEK] != "aldri" or len(hand.cards) > 1
        hand = Pile(hand.cards[:1], int(has_hole_card))
        note = ""
    on_turn = position.turn is not None and position.is_dealers_turn
    return Zone("dealer", banking.THE_DEALER, laid_out(hand), note, on_turn=on_turn)


def _player(position: Position) -> Zone:
    hand = position.hands[0]
    groups = laid_out(hand)
    note = wording.player_note(position) if hand.is_known else ""
    if position.finished or position.waiting:
        groups = tuple(_split_hands(position))
        note = wording.INSURED if position.is_insured else ""
    on_turn = position.turn is not None and not position.is_dealers_turn
    return Zone(hand_key(0), banking.PLAYER_LABEL, groups, note, on_turn=on_turn)


def _split_hands(position: Position) -> list[Group]:
    groups = [
        Group(tuple(map(Face, stake.cards)), "meld", wording.split_label(stake))
        for stake in position.stakes
    ]
    return groups + [Group((Face(card),), "meld", wording.WAITS) for card in position.waiting]


def to_move(position: Position) -> str:
    return wording.DEALERS_TURN if position.is_dealers_turn else wording.PLAYERS_TURN


def verbs(position: Position, _: tuple[Pick, ...]) -> tuple[Verb[Move], ...]:
    moves: tuple[Move, ...] = _CHOICES
    if position.is_dealers_turn:
        moves = DEALERS_MOVES
    elif position.is_offered_insurance:
        moves = (Move.INSURE, Move.DECLINE)
    return tuple(
        Verb(move.name, wording.LABELS[move], (move,), aim=wording.AIMS[move]) for move in moves
    )
