"""Canasta as it is drawn, and its buttons."""

from collections.abc import Collection, Iterator
from itertools import islice, product

from kortfasit.core.cards import Card, Cards, Pile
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
from kortfasit.games.canasta import wording
from kortfasit.games.canasta.position import Lay, Move, Part, Parts, Position, Take, Word
from kortfasit.games.canasta.position.cards import (
    MOST_WILD,
    SHORTEST_MELD,
    in_order,
    is_wild,
    naturals,
)
from kortfasit.mechanics.melds.piles import Discard
from kortfasit.mechanics.melds.wording import on_table
from kortfasit.mechanics.stock import wording as of_piles
from kortfasit.mechanics.stock.piles import draw_piles

# Ways to share out the wild cards. A hand would need seven or more of them to have as many.
_MOST_TRIED = 5000
_MOST_OFFERED = 60


def scene(position: Position, _: tuple[Cards, ...]) -> Scene:
    near, *far = (_hand(position, seat) for seat in position.setup.seats)
    return (*far, _table(position), near)


def _table(position: Position) -> Zone:
    is_drawing = position.turn is not None and not position.so_far.has_drawn
    stock, discards = draw_piles(position.stock, position.discards, Word.DRAW.name * is_drawing)
    discards = discards._replace(label=of_piles.pile_label(position.discards.size))
    setup = position.setup
    groups = [stock, discards]
    for side in setup.sides:
        for meld in position.melds_of(side).values():
            groups.append(
                Group(tuple(map(Face, meld.cards)), "stack", wording.meld_label(meld, setup.teams))
            )
        threes = [card for seat in setup.seats_of(side) for card in position.red_threes[seat]]
        if threes:
            groups.append(
                Group(tuple(map(Face, threes)), "stack", common.side_name(side, setup.teams))
            )
    return Zone(
        "bord", of_piles.TABLE, tuple(groups), wording.IS_FROZEN if position.is_frozen else ""
    )


def _hand(position: Position, seat: int) -> Zone:
    hand = position.hands[seat]
    return Zone(
        hand_key(seat),
        common.hand_label(seat),
        laid_out(Pile(in_order(hand.cards), hand.unknown)),
        place="far" if seat else "near",
        pick="many" if seat == position.turn else "none",
        on_turn=seat == position.turn,
    )


def _sharings(cards: Cards, ranks: list[int]) -> Iterator[Parts]:
    wild = tuple(filter(is_wild, cards))
    for targets in islice(product(ranks, repeat=len(wild)), _MOST_TRIED):
        placed = [
            *((card.rank, card) for card in naturals(cards)),
            *zip(targets, wild, strict=True),
        ]
        parts = (Part(rank, tuple(card for at, card in placed if at == rank)) for rank in ranks)
        yield tuple(part for part in parts if part.cards)


def _groupings(cards: Cards, lying: Collection[int], top: Cards = ()) -> list[Parts]:
    """Natural cards go by their ranks, and the wild ones where they may fit."""

    def may_fit(part: Part) -> bool:
        size = len(part.cards) + sum(card.rank == part.rank for card in top)
        is_big_enough = part.rank in lying or size >= SHORTEST_MELD
        return is_big_enough and sum(map(is_wild, part.cards)) <= MOST_WILD

    ranks = sorted({card.rank for card in naturals(cards + top)} or lying or {0})
    ways = list(dict.fromkeys(_sharings(in_order(cards), ranks)))
    return [parts for parts in ways if all(map(may_fit, parts))][:_MOST_OFFERED] or ways[:1]


def _has_cards_to_show(position: Position, top: Card) -> bool:
    """Then a bare «no» would answer another question than the reader's."""
    needs_cards = position.is_frozen or top.rank not in position.own_melds
    return needs_cards and any(card.rank == top.rank for card in naturals(position.hand.cards))


def _first_verbs(position: Position, cards: Cards) -> Iterator[Verb[Move]]:
    if position.stock.is_empty:
        yield Verb("pass", of_piles.PASS, (Word.PASS,), stands_out=False, aim=common.TO_PASS)
    else:
        yield Verb(
            Word.DRAW.name, of_piles.DRAW, (Word.DRAW,), stands_out=False, aim=of_piles.TO_DRAW
        )
    if top := position.discards.cards[:1]:
        takes = tuple(map(Take, _groupings(cards, position.own_melds, top)))
        yield Verb(
            "ta",
            wording.TAKE_PILE,
            takes if cards or not _has_cards_to_show(position, top[0]) else (),
            wording.pick_to_take(top[0], is_opening=not position.own_melds),
            question=wording.WHERE_WILD,
            aim=wording.TO_TAKE_PILE,
        )


def verbs(position: Position, picks: tuple[Pick, ...]) -> tuple[Verb[Move], ...]:
    cards = picked(picks, hand_key(position.seat))
    if not position.so_far.has_drawn:
        return tuple(_first_verbs(position, cards))
    lays = tuple(map(Lay, _groupings(cards, position.own_melds))) if cards else ()
    discards = (Discard(cards[0]),) if len(cards) == 1 else ()
    drawn: list[Verb[Move]] = [
        Verb(
            "legg", on_table.LAY_DOWN, lays, on_table.PICK_MELD, len(cards) > 1, wording.WHERE_WILD
        ),
        Verb("kast", wording.DISCARD, discards, on_table.PICK_ONE),
    ]
    if position.setup.teams:
        answers = (Word.TOLD_YES, Word.TOLD_NO)
        drawn.append(
            Verb("spor", wording.ASK, answers, stands_out=False, question=wording.WHAT_ANSWER)
        )
    return tuple(drawn)
