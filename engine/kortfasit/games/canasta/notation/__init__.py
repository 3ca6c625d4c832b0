"""Canasta's keys and moves in case text."""

import re

from kortfasit.core.cards import RANK_SYMBOLS, Pile, spell
from kortfasit.core.game import Notation
from kortfasit.core.text import fields
from kortfasit.core.text.card_text import read_card, read_rank, read_some_cards
from kortfasit.core.text.entries import Entries
from kortfasit.core.text.errors import CaseError
from kortfasit.core.text.fields import DONE, HAND, STOCK, Field
from kortfasit.core.text.layout import Layout, derived, stored
from kortfasit.core.text.move_text import MovePattern
from kortfasit.core.text.typed import read_yes_no
from kortfasit.games.canasta import wording
from kortfasit.games.canasta.judging.melding import check_shape
from kortfasit.games.canasta.notation import counts
from kortfasit.games.canasta.position import Lay, Move, Part, Parts, Position, SoFar, Take, Word
from kortfasit.games.canasta.position.cards import THREE, Meld, in_order, is_red_three, rank_of
from kortfasit.mechanics.melds.piles import Discard
from kortfasit.mechanics.stock.piles import DISCARDS, DRAWING

MELD = Field(
    "kombinasjon",
    read=lambda text: Meld(in_order(read_some_cards(text, jokers=True))),
    default=Meld(()),
    write=lambda meld: spell(meld.cards),
    seated=True,
    repeats=True,
    cards_in=lambda meld: Pile(meld.cards),
)
RED_THREES = fields.open_cards("røde treere")._replace(seated=True)
FROZEN = fields.flag("sperret")
HAVE_LAID = fields.seats("lagt ned før")
DRAWN = fields.flag("har trukket")
HAS_LAID = fields.flag("har lagt ned")
BEGUN: Field[tuple[int, ...]] = Field(
    "nye i turen",
    read=lambda text: tuple(sorted(set(map(read_rank, text.split())))),
    default=(),
    write=lambda ranks: " ".join(RANK_SYMBOLS[rank] for rank in ranks),
)
ANSWER: Field[bool | None] = Field(
    "makker svarte", read_yes_no, None, lambda it: "ja" if it else "nei"
)


def _with_melds(entries: Entries, position: Position) -> Position:
    """A meld may be written under either partner's number."""
    melds: dict[tuple[int, int], Meld] = {}
    for meld, entry in zip(position.melds, entries.all(MELD), strict=True):
        side = position.setup.side_of(meld.owner)
        if refusal := check_shape(meld.rank, meld.cards, position.rule_set):
            raise CaseError(refusal.text, entry.line)
        if (side, meld.rank) in melds:
            raise CaseError(wording.ONE_MELD_OF_A_RANK, entry.line)
        is_going_out = side == position.side and position.so_far.has_drawn
        if meld.rank == THREE and not is_going_out and position.out is None:
            raise CaseError(wording.THREES_ONLY_GOING_OUT, entry.line)
        melds[side, meld.rank] = meld._replace(owner=side)
    return position._replace(melds=tuple(melds[key] for key in sorted(melds)))


def _check_red_threes(entries: Entries, position: Position) -> None:
    for seat in position.setup.seats:
        if any(map(is_red_three, position.hands[seat].cards)):
            raise CaseError(wording.RED_THREE_IS_LAID_OUT, entries.line(HAND, seat))
        if not all(map(is_red_three, position.red_threes[seat])):
            raise CaseError(wording.ONLY_RED_THREES, entries.line(RED_THREES, seat))


def _settle(entries: Entries, position: Position) -> Position:
    so_far = position.so_far
    has_laid = so_far.has_laid or bool(so_far.begun)
    has_drawn = so_far.has_drawn or has_laid or so_far.partners_answer is not None
    position = position._replace(so_far=so_far._replace(has_drawn=has_drawn, has_laid=has_laid))
    position = _with_melds(entries, position)
    _check_red_threes(entries, position)
    if position.out is not None or entries.get(DONE):
        counts.check(entries, position)
        return position._replace(turn=None, so_far=SoFar(), have_laid=())
    if line := entries.first_line(*counts.FIELDS):
        raise CaseError(wording.COUNT_COMES_LAST, line)
    if not set(so_far.begun) <= set(position.own_melds):
        raise CaseError(wording.BEGUN_IS_NOT_THERE, entries.line(BEGUN))
    entries.check_turn(position.hands, position.seat)
    return position


LAYOUT = Layout(
    Position,
    melds=MELD,
    red_threes=RED_THREES,
    discards=DISCARDS,
    is_said_frozen=FROZEN,
    stock=STOCK,
    have_laid=HAVE_LAID,
    has_drawn=stored(DRAWN, inside="so_far"),
    has_laid=stored(HAS_LAID, inside="so_far"),
    begun=stored(BEGUN, inside="so_far"),
    partners_answer=stored(ANSWER, inside="so_far"),
    out=counts.OUT,
    is_concealed=counts.CONCEALED,
    natural=stored(counts.NATURAL, inside="counted"),
    mixed=stored(counts.MIXED, inside="counted"),
    red=stored(counts.RED, inside="counted"),
    on_table=stored(counts.ON_TABLE, inside="counted"),
    in_hand=stored(counts.IN_HAND, inside="counted"),
    is_done=derived(DONE, lambda it: it.turn is None and it.out is None),
    settle=_settle,
)


def _read_part(text: str) -> Part:
    named, *onto = re.split(r"(?i) p(?:å|aa?) ", text.strip(), maxsplit=1)
    cards = in_order(read_some_cards(named, jokers=True))
    return Part(read_rank(onto[0]) if onto else rank_of(cards), cards)


def _read_parts(text: str | None) -> Parts:
    return () if text is None else tuple(sorted(map(_read_part, text.split("/"))))


_ASKS = "sp(?:ø|oe?)r makker,? og f(?:å|aa?)r"
_MOVES: tuple[MovePattern[Move], ...] = (
    MovePattern(
        "tar",
        "tar haugen med ♠K ♥K",
        r"tar?(?: opp| inn)? (?:hele )?(?:kaste|sake)?haugen(?: med\b(.*))?",
        lambda parts: Take(_read_parts(parts)),
    ),
    MovePattern("trekker", str(Word.DRAW), DRAWING, lambda: Word.DRAW),
    MovePattern("passer", str(Word.PASS), "(?:sier )?pass(?:er)?", lambda: Word.PASS),
    MovePattern("spør", str(Word.TOLD_YES), f"{_ASKS} ja", lambda: Word.TOLD_YES),
    MovePattern("spør", str(Word.TOLD_NO), f"{_ASKS} nei", lambda: Word.TOLD_NO),
    MovePattern(
        "kaster",
        "kaster ♠K",
        r"(?:kast|sak)(?:er)?\b(.*)",
        lambda card: Discard(read_card(card, jokers=True)),
    ),
    MovePattern(
        "legger",
        "legger ned ♠K ♥K joker / ♠7 ♥7 ♦7",
        r"legg(?:er)?(?: ned)?\b(.*)",
        lambda parts: Lay(_read_parts(parts)),
    ),
)


def facts(position: Position) -> dict[str, object]:
    sides = (position.melds_of(side).values() for side in position.setup.sides)
    return {
        "melds": [list(map(str, meld.cards)) for melds in sides for meld in melds],
        "frozen": position.is_frozen,
        "concealed": position.is_concealed,
    }


NOTATION = Notation(LAYOUT, _MOVES, facts)
