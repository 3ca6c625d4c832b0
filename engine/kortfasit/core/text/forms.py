"""What a reader is asked for when setting up a position, and the line of case text each gives."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from kortfasit.core.cards import PACK, Cards
from kortfasit.core.match.seats import Setup
from kortfasit.core.rules.options import Option, RuleSet
from kortfasit.core.text import fields, wording
from kortfasit.core.text.fields import Field

Per = Literal["table", "seat", "seats", "sides"]
# What a quarrel is about, as the judge's address has it.
About = Literal["trekk", "stikk", "vinner", "poeng"]
_CHOICES = {
    "flag": {"": wording.NO, "ja": wording.YES},
    "suit": {name: wording.capital(name) for name in wording.SUIT_NAMES},
}


class Number(NamedTuple):
    """One with a `step` is counted up and down. Others are tapped if few, and typed if many."""

    label: str
    least: int
    most: int
    step: int = 0


class Varies(NamedTuple):
    """The `details` of an input that turn on the number of players, and on these options alone."""

    options: tuple[Option[Any], ...]
    details: Callable[[Setup], Mapping[str, Any]]


class Input(NamedTuple):
    """How the picker asks for one field.

    `per` is `seat` for a key with a seat number, and `seats` or `sides` for one with a number for
    each. `template` lays out its `numbers`, as `{0}` and `{1}`, and its `{cards}`, which are picked
    among `cards`. `rest` are the ways to end a pile, where `=10` fills it up to ten. One with
    `choices` has one of those as its value, or if it `names_seat`, a seat; the empty choice
    leaves the line out, and `{seats}` is every seat. In a label, `@` is the name of the entry's
    seat, and `@2` that of the second.

    A choice or a number must be answered, unless it is `preselected` or has an empty choice.
    """

    key: str
    label: str
    per: Per = "table"
    cards: Cards = ()
    numbers: tuple[Number, ...] = ()
    template: str = "{cards}"
    rest: Mapping[str, str] = {}
    choices: Mapping[str, str] = {}
    # So many choices to a row, where they make a table. Those left over stand under it.
    across: int = 0
    names_seat: bool = False
    # It has no line until the reader adds one.
    optional: bool = False
    # For an optional one: its button for the first and for one more, and how its seat is asked for.
    invitations: tuple[str, ...] = ()
    whose: str = wording.WHOSE
    # The number after its key is a side's, not a seat's.
    by_side: bool = False
    # It names one card, which may also lie in another field.
    only_names: bool = False
    # The last seat, left blank, has what the others have not.
    last_has_rest: bool = False
    # The answer that is shown from the start, where saying nothing plainly means that.
    preselected: str = ""
    # The pile must have cards, or else the answer `no_cards`, if it has such a label.
    needs_cards: bool = False
    no_cards: str = ""
    # How many cards the pile usually has. The picker then goes on to the next.
    size: int = 0
    # Its numbers are the round's points so far, which a pegging board knows.
    is_pegged: bool = False
    # What the numbers add up to, so that the last of them is worked out.
    total: int = 0
    # Its numbers are tricks, of which a pad knows how many the round has: bids, or those taken.
    of_tricks: Literal["", "bid", "taken"] = ""
    # It waits for the answers with these keys, and leaves out the seats that they name. Those
    # seats have no cards, and what is left of a `total` between them.
    but: tuple[str, ...] = ()
    # It is asked for only while each of these options, by key, has one of these values.
    when: Mapping[str, tuple[str, ...]] = {}
    # The judge compares rule sets, so it offers this under the other values too, in its fold.
    compared: bool = False
    # It is not asked for while one of these keys has one of these answers.
    unless: Mapping[str, tuple[str, ...]] = {}
    varies: Varies | None = None
    # The answer that a case gives by leaving the line out.
    left_out: str = ""
    # A case may give the answer as the seat number of this key instead.
    seat_of: str = ""
    # It has one card from each seat, in turn, and this gives the lines that they make.
    one_each: Callable[[Sequence[str]], Sequence[str]] | None = None
    # Few quarrels turn on it, so the judge folds it away, but for the seat that `open_for` names.
    folded: bool = False
    open_for: str = ""

    def at(self, setup: Setup) -> "Input":
        return self._replace(**self.varies.details(setup)) if self.varies else self

    def with_tricks(self, tricks: int) -> "Input":
        if not self.of_tricks:
            return self
        total = tricks if self.of_tricks == "taken" else 0
        return self._replace(numbers=(Number("", 0, tricks),), total=total, varies=None)

    def applies(self, rule_set: RuleSet) -> bool:
        values = {option.key: option.write(value) for option, value in rule_set.values.items()}
        return all(values[key] in allowed for key, allowed in self.when.items())

    def is_ruled_out(self, answer_to: Callable[[str], str]) -> bool:
        return any(answer_to(key) in answers for key, answers in self.unless.items())


class Objection(NamedTuple):
    """Something that case text allows, but that cannot be what the reader means to enter."""

    field: Input
    message: str
    seat: int | None = None


class Answer(NamedTuple):
    headline: str
    reason: str


class Form(NamedTuple):
    """`fixed` lines are always there; one with `{seat}` in it, once for each seat.

    `check` is given the position that the answers make. A form that asks something else than
    whether a move is allowed, or what a round gives, has its own `answer` to a position and its
    moves, which is None for a case of another shape.
    """

    label: str
    fields: tuple[Input, ...]
    fixed: tuple[str, ...] = ()
    use: Literal["judge", "both", "counter"] = "judge"
    check: Callable[[Any], Iterable[Objection]] = lambda _: ()
    about: About = "trekk"
    answer: Callable[[Any, Sequence[Any]], Answer | None] = lambda _, __: None


def ask(field: Field[Any], label: str, *, blank: str = "", **details: Any) -> Input:
    """The input for a field, as its declaration has it but for `details`.

    `blank` is the wording of a first, preselected choice that leaves the line out.
    """
    asked = Input(field.name, label, "seat" if field.seated else "table")
    if field.cards_in or field.kind == "card":
        asked = asked._replace(cards=PACK, only_names=field.kind == "card")
    if field.kind == "counts":
        span = Number("", field.allowed[0], field.allowed[-1])
        per: Per = "seats" if field.one_for_each == "seat" else "sides"
        asked = asked._replace(per=per, numbers=(span,))
    asked = asked._replace(names_seat=field.kind == "seat", choices=_CHOICES.get(field.kind, {}))
    asked = asked._replace(**details)
    return asked._replace(choices={"": blank, **asked.choices}) if blank else asked


def other_than(option: Option[Any], value: object) -> dict[str, tuple[str, ...]]:
    """A `when` that holds for all the option's other values."""
    others = dict.fromkeys((*option.answers, *(option.numbers or ())))
    return {option.key: tuple(option.write(each) for each in others if each != value)}


HANDS = ask(
    fields.HAND, wording.HAND_OF, rest=wording.REST_OF_HAND, folded=True, open_for=fields.TURN.name
)
# Nobody has a name in the judge, so the first seat is whoever is to move.
WHOSE_TURN = ask(fields.TURN, wording.WHOSE_TURN, preselected="1", left_out="1", folded=True)
SCORE = ask(fields.SCORE, wording.SCORE_BEFORE, preselected="0", folded=True)


def count_form(inputs: tuple[Input, ...], fixed: tuple[str, ...] = (), **details: Any) -> Form:
    return Form(wording.THE_COUNT, inputs, fixed, "both", about="poeng", **details)
