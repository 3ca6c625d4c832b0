"""Femhundre's keys and moves in case text."""

import re
from collections.abc import Iterator

from kortfasit.core.cards import ACE, EMPTY, Pile, spell
from kortfasit.core.game import Notation
from kortfasit.core.text import fields
from kortfasit.core.text.card_text import MOST_CARDS, read_cards, read_some_cards
from kortfasit.core.text.entries import Entries
from kortfasit.core.text.errors import CaseError
from kortfasit.core.text.fields import DONE, MOST_SEATS, STOCK, Field, seat_on_turn
from kortfasit.core.text.layout import Layout, derived, stored
from kortfasit.core.text.move_text import MovePattern
from kortfasit.core.text.typed import read_numbers
from kortfasit.games.femhundre import wording
from kortfasit.games.femhundre.play import ended_if_spent
from kortfasit.games.femhundre.position import (
    Laid,
    Meld,
    Move,
    Position,
    WholePile,
    packs_for,
    seats_in_order,
)
from kortfasit.mechanics.melds import laying, piles
from kortfasit.mechanics.melds.wording import on_table
from kortfasit.mechanics.stock.piles import DISCARDS, SEED

# In one pack.
MOST_LAID = Laid(small=32, large=16, low_aces=4, high_aces=4)


def _read_meld(text: str) -> Meld:
    cards, *rest = re.split(r"(?i) av ", text, maxsplit=1)
    numbers = read_numbers(rest[0], range(1, MOST_SEATS + 1)) if rest else ()
    meld = Meld(0, read_cards(cards), tuple(number - 1 for number in numbers))
    if rest and len(meld.laid_by) != len(meld.cards):
        raise CaseError(wording.ONE_SEAT_FOR_EACH_CARD)
    return meld


def _write_meld(meld: Meld) -> str:
    if set(meld.laid_by) <= {meld.owner}:
        return spell(meld.cards)
    return f"{spell(meld.cards)} av {fields.write_seats(meld.laid_by)}"


def _read_laid(text: str) -> Laid:
    numbers = read_numbers(text, range(MOST_CARDS))
    if len(numbers) != len(MOST_LAID):
        raise CaseError(wording.FOUR_NUMBERS)
    return Laid(*numbers)


MELD = Field(
    "kombinasjon",
    read=_read_meld,
    default=Meld(0, ()),
    write=_write_meld,
    seated=True,
    repeats=True,
    cards_in=lambda meld: Pile(meld.cards),
    seats_in=lambda meld: meld.laid_by,
)
COUNTED = Field("talt", _read_laid, Laid(), fields.write_numbers, seated=True)
# It only names cards, which now lie in the hand.
OWED = fields.pile("fra haugen", default=EMPTY, seen_by=seat_on_turn)._replace(
    kind="other", cards_in=None
)
PENALTIES = fields.counts("straff", range(1000), "seat")


def _melds_in_order(entries: Entries, position: Position) -> Iterator[Meld]:
    for meld, entry in zip(position.melds, entries.all(MELD), strict=True):
        starts_with_ace = bool(meld.cards) and meld.cards[0].rank == ACE
        cards = position.as_meld(meld.cards, ace_stays_low=starts_with_ace)
        if cards is None:
            raise CaseError(position.why_no_meld(meld.cards), entry.line)
        seats = meld.laid_by or (meld.owner,) * len(cards)
        yield Meld(meld.owner, cards, seats_in_order(meld.cards, seats, cards))


def _check_counted(entries: Entries, position: Position) -> None:
    small, large, low_aces, high_aces = map(sum, zip(*position.counted, strict=True))
    packs = packs_for(position.setup.players)
    kinds = (
        (small, MOST_LAID.small, wording.SMALL_CARDS),
        (large, MOST_LAID.large, wording.LARGE_CARDS),
        (low_aces + high_aces, MOST_LAID.high_aces, wording.ACES),
    )
    for count, most, name in kinds:
        if count > most * packs:
            line = entries.all(COUNTED)[-1].line
            raise CaseError(wording.too_many_laid(count, most * packs, name), line)


def _settle(entries: Entries, position: Position) -> Position:
    so_far = position.so_far
    drawn = so_far.drawn or so_far.taken is not None or not so_far.owed.is_empty
    position = position._replace(
        melds=tuple(_melds_in_order(entries, position)), so_far=so_far._replace(drawn=drawn)
    )
    _check_counted(entries, position)
    piles.check_taken(entries, position.hands[position.seat])
    if position.out is not None and not position.hands[position.out].is_empty:
        raise CaseError(on_table.out_with_cards(position.out), entries.line(laying.OUT))
    if position.out is not None or entries.get(DONE):
        return position._replace(turn=None)
    entries.check_turn(position.hands, position.seat)
    return position if drawn else ended_if_spent(position)


LAYOUT = Layout(
    Position,
    melds=MELD,
    counted=COUNTED,
    stock=STOCK,
    discards=DISCARDS,
    taken=stored(piles.TAKEN, inside="so_far"),
    owed=stored(OWED, inside="so_far"),
    drawn=stored(laying.DRAWN, inside="so_far"),
    takes=piles.TAKES,
    penalties=PENALTIES,
    reshuffled=laying.RESHUFFLED,
    seed=SEED,
    out=laying.OUT,
    is_done=derived(DONE, lambda it: it.turn is None and it.out is None),
    settle=_settle,
)

_ALL = "(?:tar?|trekk(?:er)?)(?: opp| inn)? (?:hele )?(?:kaste)?haugen|tar? hele (?:kaste)?bunken"
_MOVES: tuple[MovePattern[Move], ...] = (
    MovePattern("tar", str(WholePile.TAKE_ALL), _ALL, lambda: WholePile.TAKE_ALL),
    *piles.MOVES,
    *laying.moves(read_some_cards),
)


def facts(position: Position) -> dict[str, object]:
    return {
        "melds": [list(map(str, meld.cards)) for meld in position.melds],
        "penalties": list(position.penalties),
    }


NOTATION = Notation(LAYOUT, _MOVES, facts)
