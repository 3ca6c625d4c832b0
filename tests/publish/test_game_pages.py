"""The pages that the build makes for each game."""

import re

import pytest

from kortfasit.games import all_games, find_game
from kortfasit.publish.exercise_pages import exercise_names
from kortfasit.publish.tool_pages import tool_pages
from tests.helpers import ROOT

UNNAMED = """```oppgave
tittel: Tøm bordet
spill: kasino
bord: ♣8
hånd: ♥8 ♠5
hånd 2: +2
tekst: Ta en tabbe.
mål: tabbe
hint: Se på åtteren.
```
"""


def test_every_game_with_matches_has_a_pad_that_links_to_its_scoring(site):
    for game in all_games():
        if not game.is_dealt:
            assert not any((site / game.info.page / each).exists() for each in ("poeng", "spill"))
            continue
        html = (site / game.info.page / "poeng/index.html").read_text(encoding="utf-8")
        assert f'og:title" content="Poengblokk for {game.info.name.lower()}"' in html
        assert re.search(r'href="\.\./#[\w.-]*poeng">Slik telles poengene', html)
        assert (site / game.info.page / "spill/index.html").is_file() == bool(game.player)


@pytest.mark.parametrize("game", ["poker", "blackjack", "baccarat"])
def test_a_game_for_stakes_gives_the_helpline_and_links_only_to_hosts_that_we_have_checked(game):
    folder = ROOT / "docs" / game
    assert "over tid. Har spillingen" in (folder / "index.md").read_text(encoding="utf-8")
    written = "".join(page.read_text(encoding="utf-8") for page in folder.rglob("*.md"))
    hosts = set(re.findall(r"https?://([^/)]+)", written))
    sources = {"www.bicyclecards.com", "github.com", "gitea.suzanne.soy"}
    assert hosts - sources == {"hjelpelinjen.no"}


def test_a_game_with_no_player_and_no_page_yet_gets_only_a_pad(tmp_path):
    game = find_game("whist")._replace(player=None)
    pages = dict(tool_pages(game, tmp_path))
    assert list(pages) == ["whist/poeng.md"]
    assert "(index.md#whist.poeng)" in pages["whist/poeng.md"]


def test_the_exercises_that_are_counted_are_those_on_the_page(site):
    for game in all_games():
        page = site / game.info.page / "oppgaver/index.html"
        html = page.read_text(encoding="utf-8") if page.is_file() else ""
        assert exercise_names(game, ROOT / "docs") == re.findall('<kort-bord id="(.*?)"', html)


def test_an_unnamed_exercise_is_counted_by_its_title(tmp_path):
    (tmp_path / "kasino").mkdir()
    (tmp_path / "kasino/oppgaver.md").write_text(UNNAMED, encoding="utf-8")
    assert exercise_names(find_game("kasino"), tmp_path) == ["tom-bordet"]
