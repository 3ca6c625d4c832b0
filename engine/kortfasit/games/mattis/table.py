"""Mattis as it is drawn, and its buttons."""

from typing import Literal

from kortfasit.core.cards import Cards, Pile, height_of, unnamed
from kortfasit.core.cards.scene import (
    Face,
    Group,
    Pick,
    Scene,
    Verb,
    Zone,
    hand_key,
    laid_out,
    picked,
)
from kortfasit.core.text import wording as common
from kortfasit.core.text.voice import who
from kortfasit.core.text.wording import IS_OUT
from kortfasit.games.mattis import options
from kortfasit.games.mattis.position import Lay, Move, Position, Word, in_order
from kortfasit.games.mattis.wording import play as wording
from kortfasit.mechanics.shedding.turning import reveal_verb
from kortfasit.mechanics.stock import wording as of_piles
from kortfasit.mechanics.stock.piles import draw_piles


def _stock(position: Position) -> tuple[Group, ...]:
    stock, _ = draw_piles(position.stock, Pile())
    return (stock,) if stock.faces else ()


def centre(dealt: Position) -> tuple[Group, ...]:
    return tuple(stock._replace(label=of_piles.STOCK) for stock in _stock(dealt))


def _plays(position: Position) -> list[Group]:
    """In the first half, a seat's cards lie together, the newest on top."""
    plays = [(laid.owner, laid.cards) for laid in position.table]
    if position.is_collecting:
        owners = dict.fromkeys(owner for owner, _ in plays)
        plays = [(seat, tuple(it[0] for owner, it in plays if owner == seat)) for seat in owners]
    groups = [Group(tuple(map(Face, cards)), "meld", who(seat)) for seat, cards in plays]
    return [*groups, Group((Face(None, "?"),))] if position.is_turning else groups


def scene(position: Position, _: tuple[Cards, ...]) -> Scene:
    near, *far = (_hand(position, seat) for seat in position.setup.seats)
    groups = (*_stock(position), *_plays(position))
    return (*far, Zone("bord", of_piles.TABLE, groups, _state(position)), near)


def _state(position: Position) -> str:
    if position.trumps is None:
        return wording.WAR if position.at_war else wording.FIRST_HALF
    return wording.trumps_are(position.trumps, len(position.table), position.needed)


def _note(position: Position, seat: int) -> str:
    if seat == position.left:
        return common.capital(wording.MATTIS)
    if seat in position.out:
        return IS_OUT
    has_trump_card = not position.trump_cards[seat].is_empty
    return wording.won_note(position.won[seat].least_size, has_trump_card=has_trump_card)


def _picking(position: Position) -> Literal["none", "one", "many"]:
    if position.is_turning:
        return "none"
    return "one" if position.is_collecting else "many"


def _hand(position: Position, seat: int) -> Zone:
    hand = position.hands[seat]
    on_turn = seat == position.turn
    cards = (
        tuple(sorted(hand.cards, key=height_of)) if position.is_collecting else in_order(hand.cards)
    )
    return Zone(
        hand_key(seat),
        common.hand_label(seat),
        laid_out(Pile(cards, hand.unknown)),
        _note(position, seat),
        place="far" if seat else "near",
        pick=_picking(position) if on_turn else "none",
        on_turn=on_turn,
    )


def prompt(position: Position) -> str:
    top = position.top
    if position.is_collecting:
        return wording.LAY_IN_WAR if position.at_war else wording.LAY_ONE
    if top is None:
        return wording.lead(may_be_run=position.rule_set[options.RUNS])
    if not any(map(position.beats, position.hands[position.seat].cards)):
        return wording.cannot_beat(top)
    return wording.beat(top, may_pick_up=position.rule_set[options.FREE_PICK_UP])


def verbs(position: Position, picks: tuple[Pick, ...]) -> tuple[Verb[Move], ...]:
    if position.is_turning:
        return (reveal_verb(unnamed(position.named), wording.WHICH_CARD),)
    cards = in_order(picked(picks, hand_key(position.seat)))
    lay: Verb[Move] = Verb("legg", wording.LAY, (Lay(cards),) if cards else (), wording.PICK_TO_LAY)
    if position.is_collecting and not position.stock.is_empty:
        word, label, aim = Word.CHANCE, wording.CHANCE, wording.TO_TAKE_A_CHANCE
    elif position.table and not position.is_collecting:
        word, label, aim = Word.PICK_UP, wording.PICK_UP, wording.TO_PICK_UP
    else:
        return (lay,)
    return lay, Verb(word.name, label, (word,), stands_out=False, aim=aim)
