import re
from html import unescape

import pytest
from markdown import markdown

from kortfasit.games import all_games, find_game
from kortfasit.publish.checks import remedy_problems
from kortfasit.publish.markdown.extension import KortfasitExtension
from kortfasit.publish.markdown.notes import PageNotes
from tests.helpers import ROOT

HEADING = "## Utenfor tur {#utenfor-tur}"


def drawn(text):
    notes = PageNotes(file="docs/whist/feil-ved-bordet.md", game=find_game("whist"))
    return markdown(text, extensions=[KortfasitExtension(notes)]), notes


def test_each_remedy_begins_with_whose_it_is():
    html, notes = drawn(
        "::: publisert for bridge\n**Gi om.**\n::: kilde Boka.\n:::\n::: forslag\nSpill videre.\n:::"
    )
    assert notes.problems == []
    assert re.findall(r'kf-remedy (\S+)">\s*<p><span class="kf-standing">(.*?)</span>', html) == [
        ("kf-published", "Publisert regel for bridge:"),
        ("kf-proposed", "Vårt forslag:"),
    ]


@pytest.mark.parametrize(
    ("said", "line", "text"),
    [
        ("må ha en «::: kilde»", 1, "::: publisert\nGi om.\n:::"),
        ("mangler avslutningen", 1, f"::: forslag\nGi om.\n\n{HEADING}"),
        ("mangler avslutningen", 1, "::: forslag\nGi om.\n::: forslag\nGi om.\n:::"),
        ("rett under en overskrift", 1, "::: brudd utspill"),
        ("Mente du «utspill»?", 2, f"{HEADING}\n::: brudd utspil"),
        ("allerede brukt", 3, f"{HEADING}\n::: brudd utspill\n::: brudd utspill"),
    ],
)
def test_an_author_is_told_what_is_wrong(said, line, text):
    [problem] = drawn(text)[1].problems
    assert (said in problem.message, problem.line) == (True, line), problem


def test_a_rule_with_no_remedy_is_a_problem_and_so_is_a_missing_page():
    _, notes = drawn(
        f"{HEADING}\n::: brudd utspill, renons tomannswhist stikk poeng honnorer mal robber"
    )
    found = {each.file: each.message for each in remedy_problems({"whist/feil-ved-bordet/": notes})}
    assert found["docs/whist/feil-ved-bordet.md"].endswith("overskrift for «folge-farge».")
    assert "«bygg.kort»" in found["docs/kasino/feil-ved-bordet.md"]


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_a_game_has_the_common_remedies_and_the_ways_there(site, game):
    def html(page):
        return unescape((site / page / "index.html").read_text(encoding="utf-8"))

    folder = game.info.page
    anchors = set(re.findall('<h2 id="(.+?)"', html(f"{folder}feil-ved-bordet")))
    assert {"feilgiv", "vist-kort"} <= anchors
    # Nobody holds cards or takes a turn in baccarat.
    assert game.id == "baccarat" or {"forste-giver", "feil-antall", "utenfor-tur"} <= anchors
    overview = html("feil-ved-bordet")
    assert f'<h2 id="{folder.strip("/")}"' in overview
    assert set(re.findall(f'href="../{folder}feil-ved-bordet/#(.+?)"', overview)) == anchors
    for page in (folder, f"{folder}sporsmal"):
        assert html(page).count(f'{folder}feil-ved-bordet/">Har noen gjort en feil?') == 1


def test_every_paragraph_under_a_mistake_says_whose_it_is():
    marked = re.compile(r"^::: (publisert|forslag).*?^:::$|^```.*?^```$", re.MULTILINE | re.DOTALL)
    pages = list((ROOT / "docs").rglob("feil-ved-bordet.md"))
    assert len(pages) > len(all_games())
    for page in pages:
        _, _, mistakes = page.read_text(encoding="utf-8").partition("\n## ")
        rest = marked.sub("", mistakes).splitlines()[1:]
        assert [line for line in rest if line and not line.startswith(("## ", ":::"))] == [], page
