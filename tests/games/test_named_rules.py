"""Every `::: regel` of a game in the engine is cited by a test.

A game that only has pages has no code for a test to run, so its rules need no citation.

A citation is a row of `RULINGS` in a game's test folder, with the rule's short name second, or
`pytest.mark.rule` with full ids, on a test or on one of its parameters.
"""

import re
from functools import cache
from importlib import import_module

import pytest

from kortfasit.games import game_folders
from tests.helpers import ROOT

DOCS, TESTS = ROOT / "docs", ROOT / "tests"
RULE_LINE = re.compile(r"^\s*:::+\s*regel\s+(\S+)", re.MULTILINE)
# The engine does not judge poker's betting.
ONLY_IN_WORDS = {"poker.blinder", "poker.runder", "poker.melding", "poker.hoyning"}
Param = type(pytest.param())


def named_rules():
    pages = (page for page in DOCS.rglob("*.md") if not page.is_relative_to(DOCS / "skriv"))
    return {rule for page in pages for rule in RULE_LINE.findall(page.read_text("utf-8"))}


def marked_rules(marks):
    for mark in marks:
        if mark.name == "rule":
            yield from mark.args
        elif mark.name == "parametrize":
            for row in mark.args[1] if len(mark.args) > 1 else mark.kwargs["argvalues"]:
                if isinstance(row, Param):
                    yield from marked_rules(row.marks)


def citations_in(path):
    is_of_a_game = path.parent.parent == TESTS / "games"
    if not is_of_a_game and "mark.rule" not in path.read_text("utf-8"):
        return
    # Imported, since pytest has collected nothing else when this file runs alone.
    module = import_module(".".join(path.relative_to(ROOT).with_suffix("").parts))
    for row in getattr(module, "RULINGS", ()) if is_of_a_game else ():
        name = (row.values if isinstance(row, Param) else row)[1]
        yield f"{path.parent.name.replace('_', '-')}.{name}"
    for name, test in vars(module).items():
        if name.startswith("test_"):
            yield from marked_rules(getattr(test, "pytestmark", ()))


@cache
def cited_rules():
    """Each rule, with a file that cites it."""
    return {rule: path for path in sorted(TESTS.rglob("test_*.py")) for rule in citations_in(path)}


def test_every_named_rule_of_an_engine_game_is_cited():
    games = {folder.replace("_", "-") for folder in game_folders()}
    named = {rule for rule in named_rules() if rule.partition(".")[0] in games}
    without_rules = sorted(games - {rule.partition(".")[0] for rule in named})
    assert not without_rules, f"no page has a named rule of {', '.join(without_rules)}"
    assert named >= ONLY_IN_WORDS
    uncited = sorted(named - ONLY_IN_WORDS - cited_rules().keys())
    assert not uncited, f"no test cites {', '.join(uncited)}"


def test_every_cited_rule_exists():
    unknown = [
        f"{rule} ({cited_rules()[rule].relative_to(ROOT)})"
        for rule in sorted(cited_rules().keys() - named_rules())
    ]
    assert not unknown, f"no page has {', '.join(unknown)}"
