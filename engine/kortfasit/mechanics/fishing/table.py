"""The family's table as a scene, and what taps on it mean."""

from collections.abc import Callable
from typing import NamedTuple

from kortfasit.core.cards import Card, Cards, Pile, without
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
from kortfasit.mechanics.fishing import wording
from kortfasit.mechanics.fishing.position import Building, Capture, Move, Position, Trail

TABLE = "bord"


class CardValues(NamedTuple):
    """What a card counts in the hand and on the table, and the word for a build that is fixed."""

    in_hand: Callable[[Card], tuple[int, ...]]
    on_table: Callable[[Card], tuple[int, ...]] = lambda card: (card.rank,)
    fixed: str = wording.DOUBLED


def _badge(card: Card, values: tuple[int, ...]) -> str:
    written = "/".join(map(str, values))
    return "" if written == str(card)[1:] else written


def scene(position: Position, sums: tuple[Cards, ...], counts: CardValues) -> Scene:
    near, *far = (_hand(position, seat, counts) for seat in position.setup.seats)
    return (*far, _table(position, sums, counts), near)


def _hand(position: Position, seat: int, counts: CardValues) -> Zone:
    haul = position.hauls[seat].pile
    return Zone(
        hand_key(seat),
        common.hand_label(seat),
        laid_out(position.hands[seat], lambda card: _badge(card, counts.in_hand(card))),
        wording.haul_note(haul.least_size, position.tabber[seat], position.bonus[seat]),
        place="far" if seat else "near",
        pick="one" if seat == position.turn else "none",
        on_turn=seat == position.turn,
        holds=haul.cards,
    )


def _table(position: Position, sums: tuple[Cards, ...], counts: CardValues) -> Zone:
    def badge(card: Card) -> str:
        return _badge(card, counts.on_table(card))

    rest = without(position.table.cards, (card for group in sums for card in group))
    groups = (
        *(
            Group(tuple(map(Face, b.cards)), "stack", wording.build_label(b, counts.fixed))
            for b in position.builds
        ),
        *(Group(tuple(Face(card, badge(card)) for card in group), "sum") for group in sums),
        *laid_out(Pile(rest, position.table.unknown), badge),
    )
    note = wording.stock_note(position.stock.size, len(position.aside))
    return Zone(
        TABLE, wording.TABLE, groups, note, pick="none" if position.turn is None else "many"
    )


def verbs(
    position: Position,
    picks: tuple[Pick, ...],
    builds_meant: Callable[[Position, Card, Cards], tuple[str, tuple[Building, ...]]] | None,
) -> tuple[Verb[Move], ...]:
    """`builds_meant` gives a label and the builds that some cards may mean; None, no such verb."""
    hand = picked(picks, hand_key(position.seat))
    cards = picked(picks, TABLE)
    take: Verb[Move] = Verb("ta", wording.TAKE, hint=wording.PICK_TO_TAKE)
    build: Verb[Move] = Verb("bygg", wording.BUILD, hint=wording.PICK_TO_BUILD)
    trail: Verb[Move] = Verb("legg-ut", wording.TRAIL, hint=wording.TRAIL_TAKES_NOTHING)
    if not hand:
        take, build, trail = (
            verb._replace(hint=common.PICK_FROM_HAND) for verb in (take, build, trail)
        )
    elif not cards:
        trail = trail._replace(moves=(Trail(hand[0]),), stands_out=False)
    else:
        take = take._replace(moves=(Capture(hand[0], cards),))
        if builds_meant:
            label, meant = builds_meant(position, hand[0], cards)
            build = build._replace(
                label=wording.build_verb(label, [m.value for m in meant]), moves=meant
            )
    return (take, build, trail) if builds_meant else (take, trail)


def prompt(position: Position) -> str:
    is_empty = position.table.is_empty and not position.builds
    return wording.TRAIL_ONE if is_empty else wording.PICK_CARDS


def centre(dealt: Position) -> tuple[Group, Group]:
    stock = Group((Face(None),), "pile", wording.REST_OF_PACK)
    return Group(tuple(map(Face, dealt.table.cards)), "meld", wording.TABLE), stock
