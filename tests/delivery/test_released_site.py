"""The released commit is built and used, and then the host gets today's build."""

import io
import os
import subprocess
import sys
import tarfile

import pytest
from playwright.sync_api import expect

from tests.browser.faults import CONTROLLED, saved_files, stop
from tests.browser.match import Match
from tests.browser.pad import Pad
from tests.browser.table import TABBE, Table
from tests.built_site import SUB_PATH, serving, shared_folder
from tests.helpers import ROOT, judge

RELEASE = "ddf5ebc"
MULLE = judge("mulle", "bord: ♥Q ♣3 | hånd: ♥Q | trekk: ♥Q tar ♥Q").link


def build_released(folder):
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder)
    command = [sys.executable, "-m", "kortfasit", "build", "--url", f"http://127.0.0.1{SUB_PATH}"]
    environment = os.environ | {"PYTHONPATH": str(folder / "engine")}
    subprocess.run(command, cwd=folder, env=environment, check=True)


@pytest.fixture
def server(tmp_path_factory):
    with serving(shared_folder(tmp_path_factory, "released", build_released) / "site") as running:
        yield running


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).tap()


def save_one_of_each(page, url):
    """By the released pages' own buttons."""
    page.goto(f"{url}poeng/")
    page.get_by_label("Navn på spiller 1").fill("Åse")
    page.get_by_label("Kort", exact=True).first.fill("28")
    page.get_by_label("Spar", exact=True).first.fill("7")
    for card in ("ruter 10", "spar ess"):
        page.locator(".kf-picker").first.get_by_role("button", name=card, exact=True).tap()
    expect(page.locator("kort-poeng")).to_contain_text("Åse får 7 poeng")
    tap(page, "Før opp på blokka")
    expect(page.locator("kort-poeng")).to_contain_text("Neste giver er")

    page.goto(f"{url}spill/?spill=kasino&regler=nordisk&spillere=2&mot=lett&giv=5")
    hand = Table(page, "partiet").zone("Din hånd").get_by_role("button")
    hand.first.tap()
    tap(page, "Legg ut")
    expect(hand).to_have_count(3)

    page.goto(f"{url}oppgaver/#ta-en-tabbe")
    exercise = Table(page, "ta-en-tabbe")
    exercise.tap("hjerter 8", "kløver 8", "ruter 5", "hjerter 3", "Ta inn")
    exercise.says("Riktig!")

    page.goto(f"{url}husregler/")
    page.get_by_role("group", name="spiller dere til").get_by_label("Annet tall").fill("25")
    page.get_by_label("Navn på reglene").fill("Hytta")
    tap(page, "Lagre og bruk")


def test_a_reader_at_the_cabin_keeps_everything_and_still_needs_no_signal(visit, server, site):
    page = visit("", service_workers="allow")
    page.get_by_role("button", name="Ta med på hytta").tap()
    expect(page.get_by_text("virker nå uten nett")).to_be_visible()
    save_one_of_each(page, server.url)
    # The released judge ignores the answer in today's links.
    page.goto(server.url + MULLE)
    Table(page, "saken").says("Mulle: ♥Q gir 12 poeng")

    server.folder = site
    page.goto(server.url)
    expect(page.get_by_text("En ny utgave av Kortfasit er klar")).to_be_visible()
    stop(server)
    tap(page, "Last inn nå")
    expect(page.locator(".kf-saved")).to_contain_text("Alt er lagret")
    assert not [url for url in saved_files(page) if url.endswith(".gz")]

    def open_from_mine(name):
        page.goto(f"{server.url}mine/")
        expect(page.locator("kort-mine")).to_contain_text("1 av 8 løst")
        page.locator("kort-mine").get_by_role("link", name=name).first.tap()

    open_from_mine("Åse")
    Pad(page).totals_are(7, 4)
    open_from_mine("Runde 1")
    expect(Match(page).hand).to_have_count(3)
    open_from_mine("Hytta I bruk")
    expect(page.locator(".kf-changed", has_text="25").first).to_be_attached()
    page.goto(server.url + MULLE)
    Table(page, "saken").says("Mulle: ♥Q gir 12 poeng")


def test_a_reader_with_the_released_pages_and_no_engine_is_helped_unasked(visit, server, site):
    page = visit("", service_workers="allow")
    page.evaluate(CONTROLLED)
    server.folder = site
    page.goto(server.url + MULLE)
    Table(page, "saken").says("Mulle: ♥Q gir 12 poeng")
    expect(page.locator(".kf-verdict")).to_contain_text("Ja, det er lov")

    # The released worker had saved every page, so they still are.
    page.goto(f"{server.url}kasino/#spar-8")
    Table(page, "spar-8").tap(*TABBE, "Ta inn")
    Table(page, "spar-8").says("tabbe!")
    stop(server)
    page.goto(f"{server.url}gin-rummy/")
    expect(page.locator("h1")).to_contain_text("Gin rummy")
