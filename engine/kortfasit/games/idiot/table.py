"""Idiot as it is drawn, and its buttons."""

from kortfasit.core.cards import Cards, Pile, unnamed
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
from kortfasit.core.text.wording import IS_OUT
from kortfasit.games.idiot.position import (
    Lay,
    Move,
    Position,
    Swap,
    Word,
    is_special,
    low_to_high,
    turns_order,
)
from kortfasit.games.idiot.wording import play as wording
from kortfasit.mechanics.shedding.turning import reveal_verb
from kortfasit.mechanics.stock import wording as of_piles
from kortfasit.mechanics.stock.piles import draw_piles

_MOST_HELD = 6


def scene(position: Position, _: tuple[Cards, ...]) -> Scene:
    near, *far = (_hand(position, seat) for seat in position.setup.seats)
    beneath = position.discards.cards[len(position.alike_on_top) :]
    holds = (*beneath, *position.cleared.cards)[:_MOST_HELD]
    return (*far, Zone("bord", of_piles.TABLE, _piles(position), holds=holds), near)


def _piles(position: Position) -> tuple[Group, Group]:
    """The stock is no button, since a tap on it would mean to draw in every other game."""
    stock, discards = draw_piles(position.stock, position.discards)
    faces = tuple(map(Face, position.alike_on_top[::-1]))
    if position.is_turning:
        faces = (*faces[-1:], Face(None, "?"))
    return stock, discards._replace(faces=faces, label=of_piles.pile_label(position.discards.size))


def centre(dealt: Position) -> tuple[Group, ...]:
    stock, _ = _piles(dealt)
    return (stock._replace(label=of_piles.STOCK),)


def is_at_once(position: Position) -> bool:
    return position.is_swapping


def _front(position: Position, seat: int) -> Group:
    face_up = position.face_up[seat]
    beneath = position.face_down[seat].least_size
    faces = [Face(card, covers=index < beneath) for index, card in enumerate(face_up)]
    faces += [Face(None)] * (beneath - len(face_up))
    verb = Word.TURN_OVER.name if seat == position.turn and position.plays_blind else ""
    return Group(tuple(faces), "front", wording.TABLE_CARDS, verb)


def _note(position: Position, seat: int) -> str:
    if seat == position.left:
        return common.capital(wording.IDIOT)
    if seat in position.out:
        return IS_OUT
    return wording.READY if seat in position.ready else ""


def _hand(position: Position, seat: int) -> Zone:
    hand = position.hands[seat]
    on_turn = seat == position.turn
    has_choice = on_turn and not position.is_turning and not position.plays_blind
    return Zone(
        hand_key(seat),
        common.hand_label(seat),
        laid_out(Pile(low_to_high(hand.cards), hand.unknown)),
        _note(position, seat),
        place="far" if seat else "near",
        pick="many" if has_choice else "none",
        on_turn=on_turn,
        front=_front(position, seat),
    )


def prompt(position: Position) -> str:
    top = position.top
    if position.is_swapping:
        return wording.SWAP_OR_BEGIN
    if position.plays_blind:
        return wording.TURN_ONE_OVER
    from_table = position.hands[position.seat].is_empty
    if top is None or (is_special(top) and not position.may_add):
        return wording.lay_anything(from_table=from_table)
    if position.may_add:
        return wording.add_or_keep(position.may_add, top.rank)
    if not position.playable:
        return wording.nothing_to_lay(has_stock=not position.stock.is_empty)
    is_turned = turns_order(top, position.rule_set)
    return wording.what_to_lay(top.rank, is_turned=is_turned, from_table=from_table)


def _word_verb(word: Word, label: str, aim: str) -> Verb[Move]:
    return Verb(word.name, label, (word,), stands_out=False, aim=aim)


def _reveal_verb(position: Position) -> Verb[Move]:
    """One card of each rank, since suits do not matter."""
    by_rank = {card.rank: card for card in low_to_high(unnamed(position.named))}
    return reveal_verb(by_rank.values(), wording.WHICH_CARD)


def verbs(position: Position, picks: tuple[Pick, ...]) -> tuple[Verb[Move], ...]:
    cards = tuple(sorted(picked(picks, hand_key(position.seat))))
    if position.is_turning:
        return (_reveal_verb(position),)
    if position.is_swapping:
        swaps = (Swap(cards),) if cards else ()
        swap: Verb[Move] = Verb("bytt", wording.SWAP, swaps, wording.PICK_TO_SWAP, len(cards) > 1)
        return swap, _word_verb(Word.READY, wording.READY, wording.TO_BEGIN)
    lay: Verb[Move] = Verb("legg", wording.LAY, (Lay(cards),) if cards else (), wording.PICK_TO_LAY)
    if position.may_add:
        return lay, _word_verb(Word.KEEP, wording.KEEP, wording.TO_KEEP)
    if position.plays_blind:
        lay = _word_verb(Word.TURN_OVER, wording.TURN_OVER, wording.TO_TURN_OVER)
    buttons = [lay]
    if not position.stock.is_empty:
        buttons.append(_word_verb(Word.CHANCE, wording.CHANCE, wording.TO_TAKE_A_CHANCE))
    if not position.discards.is_empty:
        buttons.append(_word_verb(Word.PICK_UP, wording.PICK_UP, wording.TO_PICK_UP))
    return tuple(buttons)
