"""A case that the engine or the picker has written, as a draft. Its moves are dropped,
unless a form has made them.

It is read line by line, since a round on a pad must open even if it cannot be counted.
"""

import re
from typing import NamedTuple

from kortfasit.core.cards import JOKER, SUIT_SYMBOLS
from kortfasit.core.match.rounds import first_setup
from kortfasit.core.match.seats import Setup
from kortfasit.core.text.case import GAME, MOVE, PLAYERS, RULES, RULES_NAME, TOPIC
from kortfasit.core.text.errors import CaseError
from kortfasit.core.text.forms import Form, Input
from kortfasit.core.text.typed import read_number
from kortfasit.core.text.voice import NUMBERED
from kortfasit.requests.context import Context
from kortfasit.requests.drafts.answers import Answers, empty_entry
from kortfasit.requests.drafts.forms import (
    FILL_UP_TO,
    NO_CARDS,
    THE_REST,
    fixed_lines,
    forms_of,
    with_seats,
)
from kortfasit.requests.drafts.gaps import first_gap
from kortfasit.requests.protocol import DraftEntry, ExtraLine, ReadDraftAnswer, ReadDraftRequest

_LINE = re.compile(r"(.+?)(?: ([0-9]{1,2}))?: (.*)")
_CARD = re.compile(f"[{SUIT_SYMBOLS}](?:10|[2-9AJQK])|{JOKER}")
_COUNTED_ENDING = re.compile(r"-?|\+([0-9]{1,3})")
_NO = "nei"
_NOT_OF_THE_FORM = {key.name for key in (GAME, RULES, RULES_NAME, TOPIC, PLAYERS)}


class _Line(NamedTuple):
    """`seat` counts from 1, and is 0 where the key has none."""

    text: str
    key: str = ""
    seat: int = 0
    value: str = ""


class _Filling(NamedTuple):
    """One form, filled in as far as it goes."""

    form: int
    lacks_fixed_lines: bool
    entries: list[DraftEntry]
    extras: list[ExtraLine]
    moves_dropped: int
    has_gap: bool
    fields_unused: int

    @property
    def misfit(self) -> tuple[int, ...]:
        """The form that made a case has the least of this."""
        return (
            self.lacks_fixed_lines,
            len(self.extras),
            self.moves_dropped,
            self.has_gap,
            self.fields_unused,
        )


def read_draft(request: ReadDraftRequest, context: Context) -> ReadDraftAnswer:
    lines = [_split(text) for text in request["case"].strip().split("\n")]
    head = {line.key: line.value for line in reversed(lines)}
    game = context.find_game(head.get(GAME.name, ""))
    rule_set_text = head.get(RULES.name, "")
    players = read_number(head[PLAYERS.name], range(100)) if PLAYERS.name in head else None
    setup = first_setup(game, game.variants.read(rule_set_text), players)

    forms = forms_of(game, counting=request["counting"])
    lines = _as_asked(lines, forms, context)
    body = [line for line in lines if line.key not in _NOT_OF_THE_FORM]
    fillings = (
        _fill(index, form, body, setup, counting=request["counting"])
        for index, form in enumerate(forms)
    )
    best = min(fillings, key=lambda filling: filling.misfit)
    return {
        "draft": {
            "game": game.id,
            "rules": rule_set_text,
            "name": head.get(RULES_NAME.name, ""),
            "players": setup.players,
            "form": best.form,
            "entries": best.entries,
            "extras": best.extras,
        }
    }


def _split(text: str) -> _Line:
    parts = _LINE.fullmatch(text)
    if parts is None:
        return _Line(text)
    return _Line(text, key=parts[1], seat=int(parts[2] or 0), value=parts[3])


def _as_asked(lines: list[_Line], forms: list[Form], context: Context) -> list[_Line]:
    """With each `seat_of` line as the answer that it stands for, if the case stays the same."""
    keys = {field.seat_of: field.key for form in forms for field in form.fields if field.seat_of}
    asked = [
        _split(f"{keys[line.key]}: {line.seat}") if line.key in keys else line for line in lines
    ]
    if asked == lines:
        return lines
    try:
        one, other = (
            context.read_case("\n".join(line.text for line in each)) for each in (lines, asked)
        )
    except CaseError:
        return lines
    return asked if one.position == other.position else lines


def _one_each(fields: list[Input], lines: list[_Line]) -> tuple[list[DraftEntry], list[_Line]]:
    """The entry that has made several lines, if one has, and the other lines."""
    for index, field in enumerate(fields):
        own = " ".join(line.value for line in lines if line.key in (field.key, MOVE.name))
        cards = _CARD.findall(own)
        made = set(field.one_each(cards)) if field.one_each and cards else set()
        if made and made <= {line.text for line in lines}:
            entry: DraftEntry = {**empty_entry(index, 0), "cards": cards}
            return [entry], [line for line in lines if line.text not in made]
    return [], lines


def _fill(index: int, form: Form, lines: list[_Line], setup: Setup, *, counting: bool) -> _Filling:
    """The judge keeps a line that the form does not ask for, since other rules may count it."""
    fixed = fixed_lines(form, setup)
    fields = [field.at(setup) for field in form.fields]
    whole, others = _one_each(fields, lines)
    moves = [line for line in others if line.key == MOVE.name]
    read = [
        (line, _entry(fields, line, setup))
        for line in others
        if line.text not in fixed and line.key != MOVE.name
    ]
    entries = [entry for _, entry in read if entry]
    implied = _implied(fields, lines)
    answers = Answers(form, [*entries, *implied], setup)
    written = [answers.entries[place] for place, _ in answers.lines()]

    kept: list[DraftEntry] = []
    extras: list[ExtraLine] = []
    for line, entry in read:
        if entry and (counting or entry in written or line.value == _NO):
            kept.append(entry)
        else:
            extras.append({"text": line.text, "cards": _CARD.findall(line.text)})
    lacks_fixed_lines = not set(fixed) <= {line.text for line in lines}
    filled = [*kept, *implied, *whole]
    used = {entry["field"] for entry in filled}
    unused = [place for place, field in enumerate(fields) if place not in used and not field.folded]
    gap = first_gap(Answers(form, [*filled, *_blanks(unused, fields)], setup), NUMBERED)
    return _Filling(index, lacks_fixed_lines, filled, extras, len(moves), bool(gap), len(unused))


def _blanks(places: list[int], fields: list[Input]) -> list[DraftEntry]:
    return [
        empty_entry(place, int(fields[place].per == "seat"))
        for place in places
        if not fields[place].optional
    ]


def _implied(fields: list[Input], lines: list[_Line]) -> list[DraftEntry]:
    keys = {line.key for line in lines}
    return [
        {**empty_entry(index, 0), "value": field.left_out}
        for index, field in enumerate(fields)
        if field.left_out and field.key not in keys
    ]


def _entry(fields: list[Input], line: _Line, setup: Setup) -> DraftEntry | None:
    """None where the form has no field that can hold the line."""
    for index, field in enumerate(fields):
        has_seat = 1 <= line.seat <= setup.players if field.per == "seat" else line.seat == 0
        if field.key == line.key and has_seat and not field.one_each:
            return _with_value(empty_entry(index, line.seat), field, line.value, setup)
    return None


def _with_value(empty: DraftEntry, field: Input, value: str, setup: Setup) -> DraftEntry | None:
    if value == THE_REST:
        return empty if field.last_has_rest and empty["seat"] == setup.players else None
    if field.names_seat:
        return {**empty, "value": value}
    if field.choices:
        choices = {with_seats(choice, setup): choice for choice in field.choices}
        if "" in choices:
            choices[_NO] = ""
        return {**empty, "value": choices[value]} if value in choices else None
    if not field.cards:
        return {**empty, "numbers": value.split(" ")}
    return _with_pile(empty, field, value)


def _with_pile(empty: DraftEntry, field: Input, value: str) -> DraftEntry | None:
    pattern = re.sub(r"\{[0-9]\}", "([0-9]+)", field.template)
    # With no cards, the engine also leaves out the comma before them.
    pattern = re.sub(r"(, )?\{cards\}", "(?:, )?(.*)", pattern)
    parts = re.fullmatch(pattern, value)
    if parts is None:
        return None
    *numbers, pile = parts.groups()
    cards = _CARD.findall(pile)
    ending = _CARD.sub("", pile).strip()
    return {
        **empty,
        "numbers": numbers,
        "cards": cards,
        "rest": _rest(field, cards, ending),
        "value": NO_CARDS if field.no_cards and not cards else "",
    }


def _rest(field: Input, cards: list[str], ending: str) -> str | int:
    """Any ending but a count of unknown cards is kept as it is, such as a build's `etter 1`."""
    counted = _COUNTED_ENDING.fullmatch(ending)
    if counted is None:
        return ending
    unknown = int(counted[1] or 0)
    if any(rest.startswith(FILL_UP_TO) for rest in field.rest):
        return f"{FILL_UP_TO}{len(cards) + unknown}"
    return unknown or ""
