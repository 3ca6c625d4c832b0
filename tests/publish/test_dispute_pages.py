"""Each dispute page, opened in the judge by the link that the built page has."""

import html
import re

import pytest

from kortfasit.core.text.links import unpack
from kortfasit.games import find_game
from kortfasit.publish.game_folders import front_matter_of
from kortfasit.publish.markdown.answers import OTHER_ANSWERS
from kortfasit.publish.markdown.conditions import every_value, holds, read_condition
from kortfasit.view.opinions import draw_judgement
from tests.helpers import ROOT, read

PAGES = sorted(ROOT.glob("docs/*/uenige/*.md"))
# Their rule has an option, but none of its values changes the answer to the question.
UNDISPUTED = {"par-pa-ett-kort", "er-resten-tabbe", "like-mange-kort", "poeng-for-overstikk", "legge-av-mot-gin", "by-etter-pass", "ma-man-trumfe", "trumfe-med-fargen", "bygge-uten-kortet", "bruke-begge-kortene", "innsatsen-ved-uavgjort", "go-nar-man-kan-legge", "overstikk-og-utgang", "kaste-for-a-ga-ut-i-canasta"}  # fmt: skip


def options_of_rule(page, game):
    """Those that the rule which the page refers to turns on, or the rules right after it."""
    name = re.search(r"\[hele regelen\]\(../index.md#(.+?)\)", page.read_text(encoding="utf-8"))[1]
    rules = (page.parent.parent / "index.md").read_text(encoding="utf-8")
    count = 2 if page.stem == "legge-pa-andres" else 1
    block = "".join(rules.split(f"::: regel {name} ")[1].split("\n:::\n")[:count])
    return {o for o in game.variants.options if re.search(rf"[ .\[]{o.key}(!?=| \}})", block)}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_the_judge_names_the_pages_own_option_or_says_that_all_agree(page, site):
    built = (site / "uenige" / page.stem / "index.html").read_text(encoding="utf-8")
    case = read(unpack(re.search(r'href="[./]*(dommer/#\w+)">Spør dommeren', built)[1]))
    judged = draw_judgement(case, "")
    decides = re.search('kf-decides">(.*?)</div>', judged.reasons)
    named = [
        html.unescape(text) for text in re.findall("<b>(.*?)</b>", decides[1] if decides else "")
    ]
    own = {option.question for option in options_of_rule(page, case.game)}
    if page.stem in UNDISPUTED or not own:
        assert named == []
        assert re.search("Alle regelsettene( som kan svare,)? gir samme svar", judged.answer)
    else:
        assert len(named) == 1
        assert named[0] in own


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_each_other_value_of_the_disputed_option_has_an_answer_of_its_own(page):
    game = find_game(page.parent.parent.name)
    conditions = [read_condition(key, game) for key in front_matter_of(page).get(OTHER_ANSWERS, {})]
    usual = game.variants.read().values
    assert not any(holds(condition, usual) for condition in conditions)
    topic = re.search("gjelder: (.*)", page.read_text(encoding="utf-8"))[1]
    for option in (each for each in game.variants.options if each.key == topic):
        for value in set(every_value(option)) - {usual[option]}:
            assert any(holds(each, {**usual, option: value}) for each in conditions), value


def test_the_answers_speak_to_the_reader_as_the_table_does(site):
    built = (site / "uenige/atter-pa-atter/index.html").read_text(encoding="utf-8")
    answers = built.partition('class="kf-opinions"')[2]
    assert "Du legger" in answers
    assert "Spiller 1" not in answers
