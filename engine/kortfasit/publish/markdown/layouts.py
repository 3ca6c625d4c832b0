"""A `bord` block: labelled rows of cards, in the author's words. No game reads or judges them."""

import re
from typing import NamedTuple

from kortfasit.core.cards.scene import Group, Place, Zone, laid_out
from kortfasit.core.text import wording as common
from kortfasit.core.text.card_text import read_pile
from kortfasit.core.text.entries import CaseLine
from kortfasit.core.text.errors import CaseError, at_line
from kortfasit.core.text.typed import find, tidy
from kortfasit.core.text.voice import NUMBERED
from kortfasit.publish import wording
from kortfasit.publish.markdown.examples import TEXT, TITLE, unwrap
from kortfasit.publish.markdown.values import fill_in
from kortfasit.view.felt import Picture, draw_felt, rooms_for
from kortfasit.view.markup import prose, tag

MOST_ROWS = 12
MOST_IN_A_ROW = 54
LONGEST_LABEL = 40

_BACKS = re.compile(r"(\+ ?(?:[0-9]+|\?)(?![^\s,;]))")


class Row(NamedTuple):
    label: str
    groups: tuple[Group, ...]


class Layout(NamedTuple):
    title: str
    rows: list[Row]
    text: str


def read_layout(lines: list[str], first_line: int) -> Layout:
    rows: list[Row] = []
    own: dict[str, str] = {}
    for line in unwrap(lines, first_line):
        with at_line(line.number):
            key = find(line.key, (TITLE, TEXT))
            if key is None:
                rows.append(_read_row(line))
            elif key in own:
                raise CaseError(common.given_twice(key))
            elif not line.value:
                raise CaseError(common.no_value(key))
            else:
                own[key] = fill_in(line.value)
            if len(rows) > MOST_ROWS:
                raise CaseError(wording.too_many_rows(MOST_ROWS))
    if not rows:
        raise CaseError(wording.ROW_FORM)
    return Layout(title=own.get(TITLE, ""), rows=rows, text=own.get(TEXT, ""))


def _read_row(line: CaseLine) -> Row:
    if not line.key or not line.value:
        raise CaseError(wording.ROW_FORM)
    if len(line.key) > LONGEST_LABEL:
        raise CaseError(wording.label_too_long(LONGEST_LABEL))
    parts = _BACKS.split(tidy(line.value))
    groups = tuple(group for part in parts for group in laid_out(read_pile(part.strip())))
    if len(groups) > MOST_IN_A_ROW:
        raise CaseError(wording.row_too_long(MOST_IN_A_ROW))
    return Row(line.key, groups)


def draw_layout(layout: Layout, *, compact: bool) -> str:
    """What goes inside the frame. A `compact` one has small cards beside their labels."""
    zones = tuple(
        Zone(str(index), row.label, row.groups, place=_place(row, compact=compact))
        for index, row in enumerate(layout.rows)
    )
    # One at a time, or several hidden hands would be pressed into one row.
    rooms = {zone.key: rooms_for([(zone,)])[zone.key] for zone in zones}
    title = tag("p", {"class": "kb-title"}, prose(layout.title)) if layout.title else ""
    felt = tag("div", {"class": "kb-felt"}, draw_felt(Picture(zones), NUMBERED, rooms))
    text = tag("p", {}, prose(layout.text)) if layout.text else ""
    return title + felt + text


def _place(row: Row, *, compact: bool) -> Place:
    """Backs are drawn small, as the other players' hands are at every table."""
    faces = [face for group in row.groups for face in group.faces]
    shows_a_face = any(face.card for face in faces)
    return "middle" if shows_a_face and not compact else "far"
