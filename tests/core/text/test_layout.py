"""What follows from declaring a field, shown on a game that exists only here."""

from typing import NamedTuple

import pytest

from kortfasit.core.cards import PACK
from kortfasit.core.match.seats import Setup
from kortfasit.core.text import fields
from kortfasit.core.text.entries import CaseLine, Entries
from kortfasit.core.text.errors import CaseError
from kortfasit.core.text.forms import Input, Number, ask
from kortfasit.core.text.layout import Layout, derived, stored


class Aside(NamedTuple):
    peeked: object = None


class Position(NamedTuple):
    setup: object
    turn: object
    hands: object
    stock: object
    suit: object
    chips: object
    aside: Aside = Aside()


SUIT = fields.suit("farge")
CHIPS = fields.counts("sjetonger", range(1, 21), "seat")
PEEKED = fields.card("sett", seen_by=fields.seat_on_turn)
OVER = fields.flag("over")
LAYOUT = Layout(
    Position,
    stock=fields.STOCK,
    suit=SUIT,
    chips=CHIPS,
    peeked=stored(PEEKED, inside="aside"),
    over=derived(OVER, lambda it: it.turn is None),
    settle=lambda entries, it: it._replace(turn=None) if entries.get(OVER) else it,
)
SETUP = Setup(None, players=2, teams=0, dealer=1, score=(0, 0))
WHOLE = "tur: 2|hånd 1: ♠2|hånd 2: ♥3 +1|trekkbunke: ♣4 ♣5|farge: spar|sjetonger: 3 4|sett: ♣4"


def read(text):
    lines = [CaseLine(n, *line.split(": ")) for n, line in enumerate(text.split("|"), 1) if line]
    return LAYOUT.read(Entries(lines, LAYOUT.fields), SETUP)


def written(position):
    return "|".join(LAYOUT.write(position))


@pytest.mark.parametrize("text", [WHOLE, "", "over: ja", "trekkbunke: -"])
def test_a_position_is_written_as_it_was_read(text):
    assert written(read(text)) == text


def test_defaults_are_not_written():
    assert written(read("tur: 1|hånd 2: +?|over: nei")) == ""


@pytest.mark.parametrize(
    ("seat", "seen"),
    [
        (0, "tur: 2|hånd 1: ♠2|hånd 2: +2|trekkbunke: +2|farge: spar|sjetonger: 3 4"),
        (1, "tur: 2|hånd 1: +1|hånd 2: ♥3 +1|trekkbunke: +2|farge: spar|sjetonger: 3 4|sett: ♣4"),
    ],
)
def test_a_seat_sees_what_the_fields_allow(seat, seen):
    assert written(LAYOUT.seat_view(read(WHOLE), seat)) == seen


def test_counts_must_suit_the_table():
    with pytest.raises(CaseError, match="skal ha 2 tall, ett for hver spiller") as refused:
        read("farge: spar|sjetonger: 1 2 3")
    assert refused.value.line == 2


def test_the_picker_asks_for_a_field_as_it_is_declared():
    assert ask(CHIPS, "x") == Input("sjetonger", "x", "seats", numbers=(Number("", 1, 20),))
    assert ask(PEEKED, "x") == Input("sett", "x", cards=PACK, only_names=True)
    assert [*ask(SUIT, "x", blank="Ingen").choices] == ["", "spar", "hjerter", "ruter", "kløver"]
