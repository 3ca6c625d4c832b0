"""The keys and moves of hopp i havet in case text."""

from kortfasit.core.cards import EMPTY, RANK_SYMBOLS, RANKS, Pile
from kortfasit.core.game import Notation
from kortfasit.core.text import fields
from kortfasit.core.text.card_text import read_rank, read_some_cards
from kortfasit.core.text.entries import Entries
from kortfasit.core.text.errors import CaseError
from kortfasit.core.text.fields import DONE, HAND, STOCK, Field, read_seat
from kortfasit.core.text.layout import Layout, derived
from kortfasit.core.text.move_text import MovePattern
from kortfasit.games.hopp_i_havet import options, wording
from kortfasit.games.hopp_i_havet.play import is_over
from kortfasit.games.hopp_i_havet.position import (
    MOST_MISSES,
    Ask,
    Give,
    Move,
    Position,
    Ranks,
    Word,
    book_size,
    of_rank,
    ranks_in,
)


def _ranks(name: str) -> Field[Ranks]:
    return Field(
        name,
        read=lambda text: tuple(sorted(set(map(read_rank, text.replace(",", " ").split())))),
        default=(),
        write=lambda ranks: " ".join(RANK_SYMBOLS[rank] for rank in ranks),
        seated=True,
    )


def _are_shown(position: Position, _: int) -> bool:
    return position.turn is None or position.rule_set[options.SHOWN]


SEA = STOCK._replace(name="hav")
BOOKS = fields.pile("stikk", default=EMPTY, seen_by=_are_shown)._replace(
    seated=True, owner_sees=True
)
WON = fields.counts("vunnet", range(len(RANKS) + 1), "seat")
SHOWN = _ranks("har vist")
DENIED = _ranks("har ikke")
ASKER = fields.seat("spurt av")
WANTED: Field[int | None] = Field("spurt om", read_rank, None, lambda it: RANK_SYMBOLS[it or 0])
MISSES = fields.number("bom", range(MOST_MISSES + 1))


def _with_books_counted(entries: Entries, position: Position) -> Position:
    """At a real table, they are counted and not named."""
    if not entries.entry(WON):
        return position
    counts = entries.at_table(WON, position.setup)
    if entries.entry(BOOKS) or sum(counts) > len(RANKS):
        fault = wording.COUNTED_TWICE if entries.entry(BOOKS) else wording.too_many(sum(counts))
        raise CaseError(fault, entries.line(WON))
    size = book_size(position.rule_set)
    entries.count_dealt(size * sum(counts))
    return position._replace(books=tuple(Pile((), size * count) for count in counts))


def _check_books(entries: Entries, position: Position) -> None:
    size = book_size(position.rule_set)
    for seat, books in enumerate(position.books):
        counts = {len(of_rank(books.cards, rank)) for rank in ranks_in(books.cards)}
        if books.size is None or books.size % size or counts - {size}:
            raise CaseError(wording.no_books(size), entries.line(BOOKS, seat))
        hand = position.hands[seat].cards
        if any(len(of_rank(hand, rank)) == size for rank in ranks_in(hand)):
            raise CaseError(wording.book_in_hand(seat), entries.line(HAND, seat))


def _check_what_is_known(entries: Entries, position: Position) -> None:
    for seat, hand in enumerate(position.hands):
        held = set(ranks_in(hand.cards))
        if hand.is_known and not held.issuperset(position.shown[seat]):
            raise CaseError(wording.DOES_NOT_FIT_HAND, entries.line(SHOWN, seat))
        if held.intersection(position.denied[seat]):
            raise CaseError(wording.DOES_NOT_FIT_HAND, entries.line(DENIED, seat))


def _settle(entries: Entries, position: Position) -> Position:
    position = _with_books_counted(entries, position)
    _check_books(entries, position)
    _check_what_is_known(entries, position)
    if (position.asker is None) != (position.wanted is None) or position.asker == position.turn:
        raise CaseError(wording.QUESTION_NEEDS, entries.first_line(ASKER, WANTED))
    if entries.get(DONE) or (position.stock.is_empty and is_over(position)):
        return position._replace(turn=None)
    if position.stock.is_empty or position.asker is not None:
        entries.check_turn(position.hands, position.seat)
    return position


LAYOUT = Layout(
    Position,
    stock=SEA,
    books=BOOKS,
    won=derived(WON, lambda it: it.book_counts, when=lambda _: False),
    shown=SHOWN,
    denied=DENIED,
    asker=ASKER,
    wanted=WANTED,
    misses=MISSES,
    is_done=derived(DONE, lambda it: it.turn is None),
    settle=_settle,
)

_MOVES: tuple[MovePattern[Move], ...] = (
    MovePattern(
        "spør",
        "spør spiller 2 om konger",
        r"sp(?:ø|oe?)r (.+?) (?:om|etter) (.+)",
        lambda seat, rank: Ask(read_seat(seat), read_rank(rank)),
    ),
    MovePattern(
        "trekker", "trekker", "trekk(?:er)?(?: ett? kort)?(?: fra havet)?", lambda: Word.DRAW
    ),
    MovePattern("gir", "gir ♠K ♥K", r"gir?\b(.*)", lambda cards: Give(read_some_cards(cards))),
    MovePattern("hopp", str(Word.GO_FISH), "(?:sier )?hopp i havet", lambda: Word.GO_FISH),
)


def facts(position: Position) -> dict[str, object]:
    return {"books": list(position.book_counts), "sea": position.stock.size}


NOTATION = Notation(LAYOUT, _MOVES, facts)
