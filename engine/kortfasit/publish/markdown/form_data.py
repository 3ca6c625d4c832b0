"""A form as the picker gets it."""

from collections.abc import Mapping
from itertools import product
from typing import Any

from kortfasit.core.cards import PACK
from kortfasit.core.game import AnyGame
from kortfasit.core.match.rounds import first_setup
from kortfasit.core.text.case import players_allowed
from kortfasit.core.text.forms import Form, Input, Varies

_ONLY_FOR_THE_ENGINE = ("template", "left_out", "seat_of")


def describe_form(game: AnyGame, form: Form) -> dict[str, object]:
    fields = [_field(game, field) for field in form.fields]
    return {"label": form.label, "about": form.about, "fields": fields}


def _field(game: AnyGame, field: Input) -> dict[str, object]:
    details = {k: v for k, v in field._asdict().items() if k not in _ONLY_FOR_THE_ENGINE}
    varies = field.varies and _variants(game, field.varies)
    return _details(details) | {"one_each": field.one_each is not None, "varies": varies}


def _details(details: Mapping[str, Any]) -> dict[str, object]:
    described = dict(details)
    if "cards" in details:
        described["cards"] = "*" if details["cards"] == PACK else [*map(str, details["cards"])]
    # As lists of pairs, since JavaScript would reorder keys that look like numbers.
    return described | {k: [*details[k].items()] for k in ("rest", "choices") if k in details}


def _variants(game: AnyGame, varies: Varies) -> dict[str, object]:
    """`index` finds the `details` by the options' values and the number of players."""
    assert not any(option.numbers for option in varies.options), "too many values to list"
    details: list[dict[str, object]] = []
    index = {}
    for values in product(*(option.answers for option in varies.options)):
        settings = dict(zip(varies.options, values, strict=True))
        rule_set = game.variants.change(game.variants.read(), settings)
        written = [option.write(value) for option, value in settings.items()]
        for players in players_allowed(game, rule_set):
            described = _details(varies.details(first_setup(game, rule_set, players)))
            if described not in details:
                details.append(described)
            index[" ".join([*written, str(players)])] = details.index(described)
    return {"by": [option.key for option in varies.options], "index": index, "details": details}
