"""The elements that work from what the games declare, each with that as JSON."""

import html
from collections.abc import Callable, Iterable
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from kortfasit.core.cards import PACK
from kortfasit.core.game import AnyGame
from kortfasit.core.rules.options import Clash, Option, RuleSet
from kortfasit.core.text.case import players_allowed
from kortfasit.core.text.errors import CaseError
from kortfasit.core.text.link_pieces import ANSWER_PIECES, CASE_PIECES
from kortfasit.games import find_game
from kortfasit.publish import wording
from kortfasit.publish.exercise_pages import exercise_names
from kortfasit.publish.form_files import form_file
from kortfasit.publish.game_folders import emblem_of, games_by_name, games_in, games_in_order
from kortfasit.publish.markdown.cards import draw_fan
from kortfasit.publish.markdown.endings import declare_endings, declare_notes
from kortfasit.publish.markdown.values import as_json
from kortfasit.requests.drafts.forms import forms_of
from kortfasit.view.markup import prose, tag


def _preset(rule_set: RuleSet) -> dict[str, object]:
    values = {option.key: option.write(value) for option, value in rule_set.values.items()}
    return {"label": rule_set.preset.label, "values": values}


def _option(option: Option[Any], *, questions: bool) -> dict[str, object]:
    described: dict[str, object] = {
        "values": [option.write(value) for value in option.answers],
        "numbers": [option.numbers[0], option.numbers[-1]] if option.numbers else None,
    }
    if questions:
        described["question"] = option.question
        described["answers"] = [*option.answers.values()]
    return described


def _clash(clash: Clash) -> dict[str, object]:
    return {
        "key": clash.option.key,
        "value": clash.option.write(clash.value),
        "idle": [option.key for option in clash.idle],
        "why": clash.why,
    }


def _variants(game: AnyGame, *, questions: bool) -> dict[str, object]:
    variants = game.variants
    return {
        "id": game.id,
        "name": game.info.name,
        "page": game.info.page,
        "presets": {each.name: _preset(variants.read(each.name)) for each in variants.presets},
        "options": {each.key: _option(each, questions=questions) for each in variants.options},
        "clashes": list(map(_clash, variants.clashes)) if questions else [],
    }


def draw_rule_sets(game: AnyGame, *, chooser: bool, follows: bool = True) -> str:
    """`<kort-regler>`. A page that `follows` has text that changes with the rules in force."""
    choices = (tag("option", {"value": p.name}, escape(p.label)) for p in game.variants.presets)
    menu = tag("select", {"aria-label": wording.SHOW_RULES, "autocomplete": "off"}, *choices)
    data = {
        "data-variants": as_json(_variants(game, questions=False)),
        "data-follows": follows,
        "data-search-exclude": "",
    }
    return tag("kort-regler", data, menu if chooser else "")


def _seating(game: AnyGame) -> list[dict[str, object]]:
    """Who may sit down, as rows of which the first that matches the rules in force holds."""
    variants = game.variants
    rows = []
    standard = variants.read()

    def seats(rule_set: RuleSet) -> dict[str, object]:
        players = players_allowed(game, rule_set)
        return {
            "players": [*players],
            "teams": [game.info.seating.teams(rule_set, count) for count in players],
        }

    for option in variants.options:
        for value in option.answers:
            if (changed := seats(variants.change(standard, {option: value}))) != seats(standard):
                rows.append({"when": {option.key: [option.write(value)]}, **changed})
    rows += [
        {"preset": p.name, **seats(variants.read(p.name))} for p in variants.presets if p.players
    ]
    return [*rows, seats(standard)]


def _with_forms(game: AnyGame, *, counting: bool = False) -> dict[str, object]:
    return _with_seating(game) | {"formFile": form_file(game, counting=counting).address}


def _with_seating(game: AnyGame) -> dict[str, object]:
    seated = {"seating": _seating(game), "usual": game.info.seating.usual}
    return _variants(game, questions=False) | seated


def _for_the_judge(game: AnyGame) -> dict[str, object]:
    quarrels = dict.fromkeys(form.about for form in forms_of(game, counting=False))
    return _with_forms(game) | {"quarrels": [*quarrels]}


def _tool(
    name: str,
    games: Iterable[object],
    drawn: str = "",
    *,
    cards: bool = False,
    in_game: bool = False,
) -> str:
    """A tool that is `in_game` stands on one game's own page, and follows its rules in force."""
    chips = tag("template", {}, prose(" ".join(map(str, PACK)))) if cards else ""
    no_script = tag("noscript", {}, tag("p", {}, wording.NEEDS_SCRIPTS))
    data = {
        "data-tool": True,
        "data-in-game": in_game,
        "data-search-exclude": "",
    }
    # In single quotes, since `&quot;` would add a sixth to the data even when it is zipped.
    declared = html.escape(as_json(list(games)), quote=False).replace("'", "&#39;")
    element = tag(name, data, drawn, chips, no_script)
    return tag("div", {}, element.replace(f"<{name}", f"<{name} data-games='{declared}'", 1))


def _counter(games: Iterable[AnyGame], *, in_game: bool = False) -> str:
    declared = (
        _with_forms(game, counting=True)
        | {"endings": declare_endings(game), "notes": declare_notes(game)}
        | ({"countsFirst": True} if game.scoring.schedule or game.scoring.outlook else {})
        for game in games
    )
    return _tool("kort-poeng", declared, cards=True, in_game=in_game)


def _judge(docs: Path | None) -> str:
    """Its first question is drawn here, so that it is on the screen before any script has come."""

    def tile(game: AnyGame) -> str:
        link = {"href": f"?{urlencode({'spill': game.id})}", "data-once": ""}
        return tag(
            "li", {}, tag("a", link, draw_fan(emblem_of(game, docs)), escape(game.info.name))
        )

    first_step = tag(
        "div",
        {"class": "kf-first-step"},
        tag("h2", {"class": "kf-step-heading", "tabindex": -1}, wording.WHICH_GAME),
        tag("ul", {"class": "kf-judged-games"}, *map(tile, games_by_name())),
    )
    pieces = as_json({"case": CASE_PIECES, "answer": ANSWER_PIECES})
    drawn = first_step + tag("data", {"value": pieces})
    return _tool("kort-dommer", map(_for_the_judge, games_in_order()), drawn, cards=True)


def _play() -> str:
    return _tool("kort-spill", (_with_seating(game) for game in games_in_order() if game.player))


def _play_one(game: AnyGame) -> str:
    if game.player is None:
        raise CaseError(wording.no_player(game.info.name))
    return _tool("kort-spill", [_with_seating(game)], in_game=True)


def _search() -> str:
    no_script = tag("noscript", {}, tag("p", {}, wording.NEEDS_SCRIPTS))
    return tag("div", {}, tag("kort-sok", {"data-tool": True}, no_script))


def _with_questions(name: str) -> str:
    return _tool(name, (_variants(game, questions=True) for game in games_in_order()))


def _mine(docs: Path | None) -> str:
    def declared(game: AnyGame) -> dict[str, object]:
        return _variants(game, questions=False) | {
            "emblem": draw_fan(emblem_of(game, docs)),
            "playable": game.player is not None,
            "exercises": exercise_names(game, docs),
        }

    return _tool("kort-mine", map(declared, games_in_order()))


def _unsaved(docs: Path | None) -> str:
    games = games_in(docs).items()
    return _tool(
        "kort-utennett", ({"name": each.title, "page": f"{folder}/"} for folder, each in games)
    )


# Each is given the folder of the pages.
TOOLS: dict[str, Callable[[Path | None], str]] = {
    "mine": _mine,
    "dommer": _judge,
    "poeng": lambda _: _counter(game for game in games_in_order() if game.is_dealt),
    "spill": lambda _: _play(),
    "hytta": lambda _: tag("div", {}, tag("kort-hytta", {"data-tool": True})),
    "uten-nett": _unsaved,
    "søk": lambda _: _search(),
    "husregler": lambda _: _with_questions("kort-husregler"),
    "sammenlign": lambda _: _with_questions("kort-sammenlign"),
}
GAME_TOOLS: dict[str, Callable[[AnyGame], str]] = {
    "poeng": lambda game: _counter([game], in_game=True),
    "spill": _play_one,
}


def draw_differences(text: str) -> str:
    """`kasino royal`: where a preset differs from its game's standard."""
    name, _, preset = text.partition(" ")
    variants = find_game(name).variants
    standard = variants.read()
    other = variants.read(preset)
    idle = {option for c in variants.clashes if other[c.option] == c.value for option in c.idle}
    rows = (
        tag(
            "div",
            {},
            tag("dt", {}, escape(option.question)),
            tag("dd", {}, tag("b", {}, escape(option.answer(other[option])))),
            tag("dd", {}, escape(f"{standard.label}: {option.answer(standard[option])}")),
        )
        for option in variants.options
        if standard[option] != other[option] and option not in idle
    )
    return tag("dl", {"class": "kf-differences"}, *rows)
