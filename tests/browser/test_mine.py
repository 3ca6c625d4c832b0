"""The page of what the reader has saved."""

import json

from playwright.sync_api import expect

from tests.browser.match import Match
from tests.browser.pad import RELEASED, Pad
from tests.browser.storage import saving
from tests.browser.test_judge import BARE
from tests.browser.test_pages import violations
from tests.helpers import ROOT

PAD = RELEASED["stored"]["data"][0]
LATER_PAD = {"id": "b2", "sheet": PAD["sheet"] | {"names": ["<b>Åse</b>"], "rounds": []}}
MATCHES = json.loads((ROOT / "tests/released/match.json").read_bytes())["data"]
RULES = json.loads((ROOT / "tests/released/house-rules.json").read_bytes())["stored"]["data"]
EVERYTHING = (
    saving("poengblokker", [PAD, LATER_PAD])
    + saving("partier", MATCHES)
    + saving("husregler", RULES)
    + saving("oppgaver", ["ta-en-sum", "ta-en-tabbe", "borte"])
)


def open_row(page, name):
    page.locator(".kf-places").get_by_role("link", name="Mine").tap()
    page.locator("kort-mine").get_by_role("link", name=name).tap()


def test_what_another_tab_saves_is_listed_and_each_row_opens_its_own(visit, server):
    page = visit("mine/", width=320)
    expect(page.locator("kort-mine")).to_contain_text("Du har ikke lagret noe ennå.")
    other = page.context.new_page()
    other.goto(f"{server.url}kilder/")
    other.evaluate(EVERYTHING)
    other.close()
    expect(page.locator("kort-mine")).to_contain_text("2 av 8 løst")
    expect(page.locator(".kf-rows b:not(.kf-card b)").first).to_have_text("Gin rummy: <b>Åse</b>")
    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert not [path for path in server.requests if "/motor/" in path]

    page.get_by_role("link", name="Gin rummy: Kari og Ola 4 runder").tap()
    Pad(page).totals_are(105, 27)
    open_row(page, "Kasino Runde 1 · Nordisk")
    expect(Match(page).hand).to_have_count(3)
    page.go_back()
    open_row(page, "Mormor I bruk")
    expect(page.locator(".kf-where small")).to_have_text("Mormor")
    open_row(page, "Endre «Mormor»")
    expect(page.get_by_label("Navn på reglene")).to_have_value("Mormor")
    open_row(page, "Kasino 2 av 8 løst")
    expect(page.locator("kort-bord:visible")).to_have_id("finn-et-bygg")


def test_trouble_with_one_store_leaves_the_others_listed(visit):
    script = EVERYTHING + saving("partier", [7]) + saving("husregler", [], version=2)
    page = visit("mine/", script=script)
    expect(page.locator(".kf-trouble")).to_contain_text(["nyere utgave", "kan ikke leses"])
    expect(page.get_by_role("link", name="Kari og Ola")).to_be_visible()


def test_blocked_storage_is_told_of_once_and_is_not_called_empty(visit):
    page = visit("mine/", script=BARE)
    expect(page.locator(".kf-trouble")).to_contain_text("lar ikke Kortfasit lagre noe")
    expect(page.locator("kort-mine")).not_to_contain_text("ikke lagret noe ennå")
