"""Rummy's keys and moves in case text."""

from collections.abc import Iterator

from kortfasit.core.cards import Card, Cards, Pile, spell
from kortfasit.core.game import Notation
from kortfasit.core.text import fields
from kortfasit.core.text.card_text import read_card, read_cards, read_some_cards
from kortfasit.core.text.entries import Entries
from kortfasit.core.text.errors import CaseError
from kortfasit.core.text.fields import STOCK, Field, read_seats, write_seats
from kortfasit.core.text.layout import Layout, derived, stored
from kortfasit.core.text.move_text import MovePattern
from kortfasit.games.rummy import options, wording
from kortfasit.games.rummy.judging import meld_that_fits
from kortfasit.games.rummy.play import ended_if_dead
from kortfasit.games.rummy.position import Meld, Move, Position, Shout
from kortfasit.mechanics.melds import laying, piles
from kortfasit.mechanics.melds.laying import DRAWN, OUT, RESHUFFLED
from kortfasit.mechanics.melds.wording import on_table
from kortfasit.mechanics.stock.piles import DISCARDS, SEED


def _read_card(text: str) -> Card:
    return read_card(text, jokers=True)


def _read_laid(text: str) -> Cards:
    return read_some_cards(text, jokers=True)


MELD = Field(
    "kombinasjon",
    read=lambda text: Meld(0, read_cards(text, jokers=True)),
    default=Meld(0, ()),
    write=lambda meld: spell(meld.cards),
    seated=True,
    repeats=True,
    cards_in=lambda meld: Pile(meld.cards),
)
TAKEN = piles.TAKEN._replace(read=_read_card)
# 0 says that the seat has only laid off.
MELDED = fields.number("lagt ned i turen", range(18))
HAVE_LAID: Field[tuple[int, ...]] = Field(
    "lagt ned før", read_seats, (), write_seats, seats_in=lambda seats: seats
)
DISCARDER = fields.seat("kastet av")


def _owners(melds: tuple[Meld, ...]) -> tuple[int, ...]:
    return tuple(sorted({meld.owner for meld in melds}))


def _melds_in_order(entries: Entries, position: Position) -> Iterator[Meld]:
    for meld, entry in zip(position.melds, entries.all(MELD), strict=True):
        cards = position.as_meld(meld.cards)
        if cards is None:
            raise CaseError(position.why_no_meld(meld.cards), entry.line)
        yield meld._replace(cards=cards)


def _filled_in(entries: Entries, position: Position) -> Position:
    """With what the lines imply: whoever has laid or taken a card has drawn."""
    so_far = position.so_far
    laid = entries.entry(MELDED) is not None
    drawn = so_far.drawn or laid or so_far.taken is not None
    return position._replace(
        melds=tuple(_melds_in_order(entries, position)),
        so_far=so_far._replace(drawn=drawn, laid=laid),
        have_laid=position.have_laid if entries.entry(HAVE_LAID) else _owners(position.melds),
    )


def _settle(entries: Entries, position: Position) -> Position:
    setup = position.setup
    position = _filled_in(entries, position)
    piles.check_taken(entries, position.hands[position.seat])
    if position.out is not None and not position.hands[position.out].is_empty:
        raise CaseError(on_table.out_with_cards(position.out), entries.line(OUT))
    if position.out is not None or entries.get(piles.DEAD):
        return position._replace(turn=None, so_far=position.so_far._replace(taken=None))
    entries.check_turn(position.hands, position.seat)
    if position.discarder is None:
        return position if position.so_far.drawn else ended_if_dead(position)
    if not _may_be_called(position):
        raise CaseError(wording.NO_CALL_TO_ASK, entries.line(DISCARDER))
    if setup.rule_set[options.CALL]:
        return position
    # With no calling, the same discard has simply passed the turn on.
    return ended_if_dead(position._replace(turn=setup.left_of(position.discarder), discarder=None))


def _may_be_called(position: Position) -> bool:
    top = position.discards.cards[:1]
    waiting = position.turn != position.discarder
    fits = bool(top and meld_that_fits(position, top[0]))
    return fits and waiting and not position.so_far.drawn


LAYOUT = Layout(
    Position,
    melds=MELD,
    stock=STOCK,
    discards=DISCARDS,
    taken=stored(TAKEN, inside="so_far"),
    takes=piles.TAKES,
    drawn=stored(DRAWN, inside="so_far"),
    reshuffled=RESHUFFLED,
    dead=derived(piles.DEAD, lambda it: it.turn is None and it.out is None),
    melded=stored(MELDED, inside="so_far", when=lambda it: it.so_far.laid),
    have_laid=stored(HAVE_LAID, when=lambda it: it.have_laid != _owners(it.melds)),
    seed=SEED,
    discarder=DISCARDER,
    out=OUT,
    settle=_settle,
)

_MOVES: tuple[MovePattern[Move], ...] = (
    *piles.moves(_read_card),
    MovePattern("roper", "roper", "rop(?:er)?(?: rummy)?", lambda: Shout.CALL),
    *laying.moves(_read_laid),
)


def facts(position: Position) -> dict[str, object]:
    return {"melds": [list(map(str, meld.cards)) for meld in position.melds]}


NOTATION = Notation(LAYOUT, _MOVES, facts)
