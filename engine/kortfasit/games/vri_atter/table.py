"""Vri åtter as it is drawn, and its buttons."""

from typing import Literal

from kortfasit.core.cards import Cards, Pile
from kortfasit.core.cards.scene import Pick, Scene, Verb, Zone, hand_key, laid_out, picked
from kortfasit.core.text import wording as common
from kortfasit.games.vri_atter import options
from kortfasit.games.vri_atter.judging import call_is_due, legal_moves, orders, suits_for
from kortfasit.games.vri_atter.position import Lay, Move, Position, Word
from kortfasit.games.vri_atter.wording import play as wording
from kortfasit.mechanics.stock import wording as of_piles
from kortfasit.mechanics.stock.piles import draw_piles


def scene(position: Position, _: tuple[Cards, ...]) -> Scene:
    stock, discards = draw_piles(
        position.stock, position.discards, "" if position.turn is None else Word.DRAW.name
    )
    if position.suit is not None:
        discards = discards._replace(label=wording.pile_label(position.suit))
    notes = (
        "" if position.suit is None else wording.suit_label(position.suit),
        wording.BACKWARDS if position.backwards else "",
    )
    table = Zone(
        "bord",
        of_piles.TABLE,
        (stock, discards),
        " · ".join(filter(None, notes)),
        holds=position.discards.cards[1:5],
    )
    near, *far = (_hand(position, seat) for seat in position.setup.seats)
    return (*far, table, near)


def _hand(position: Position, seat: int) -> Zone:
    hand = position.hands[seat]
    on_turn = seat == position.turn
    note = common.IS_OUT if seat in position.out else ""
    if on_turn and position.drawn:
        note = wording.drawn_note(position.drawn)
    return Zone(
        hand_key(seat),
        common.hand_label(seat),
        laid_out(Pile(tuple(sorted(hand.cards)), hand.unknown)),
        note,
        place="far" if seat else "near",
        pick=_pick(position) if on_turn else "none",
        on_turn=on_turn,
    )


def _pick(position: Position) -> Literal["one", "one-if-fixed", "many"]:
    if position.setup.rule_set[options.SEVERAL]:
        return "many"
    cards = position.hands[position.seat].cards
    has_pair = len({card.rank for card in cards}) < len(cards)
    return "one-if-fixed" if has_pair else "one"


def prompt(position: Position) -> str:
    firsts = (move.cards[0] for move in legal_moves(position) if isinstance(move, Lay))
    may_lay = tuple(dict.fromkeys(firsts))
    if position.owed:
        return wording.what_is_owed(position.owed, may_answer=bool(may_lay))
    if not may_lay:
        return wording.cannot_lay_now(may_draw=Word.DRAW in legal_moves(position))
    # Some rules bar a card that fits: an eight as the last card, or a new suit in the first turn.
    if len(may_lay) < sum(map(position.fits, set(position.hands[position.seat].cards))):
        return wording.lay_one_of(may_lay)
    return wording.what_to_lay(position.top, position.suit, or_eight=position.takes_eight)


def _lay_verb(position: Position, cards: Cards, *, calls: bool) -> Verb[Move]:
    """Cards are picked in no order, so each that fits may be the first."""
    firsts = [card for card in dict.fromkeys(cards) if position.fits(card)]
    together = position.setup.rule_set[options.SEVERAL] and len({card.rank for card in cards}) == 1
    ways = [cards] if cards else []
    if together and firsts:
        ways = [way for first in firsts for way in orders(cards, first)]
    return Verb(
        "olsen" if calls else "legg",
        wording.LAY_AND_CALL if calls else wording.LAY,
        tuple(Lay(way, suit, calls) for way in ways for suit in suits_for(position, way)),
        common.PICK_FROM_HAND,
        question=wording.WHICH_ORDER if len(cards) > 1 else wording.WHICH_SUIT,
    )


def verbs(position: Position, picks: tuple[Pick, ...]) -> tuple[Verb[Move], ...]:
    seat = position.seat
    cards = picked(picks, hand_key(position.seat))
    buttons = [_lay_verb(position, cards, calls=False)]
    if call_is_due(position, len(cards) or 1):
        buttons.append(_lay_verb(position, cards, calls=True))
    words = {
        Word.DRAW: wording.owed_note(position.owed) if position.owed else of_piles.DRAW,
        Word.PASS: of_piles.PASS,
    }
    at_one = any(hand.size == 1 for other, hand in enumerate(position.hands) if other != seat)
    if position.setup.rule_set[options.LAST_CARD] != "av" and (
        at_one or position.silent is not None
    ):
        words[Word.KNOCK] = wording.KNOCK
    return (
        *buttons,
        *(Verb(word.name, label, (word,), stands_out=False) for word, label in words.items()),
    )
