"""What is saved unasked, «Ta med på hytta», and the site with no signal."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.faults import (
    CONTROLLED,
    IMPATIENT,
    cut_short,
    refuse,
    saved_files,
    spoil,
    stall,
    stop,
    take_along,
    wait_until_saved,
)
from tests.browser.pad import Pad
from tests.browser.table import TABBE, Table
from tests.browser.test_pages import violations
from tests.helpers import judge

MULLE = judge("mulle", "bord: ♥Q ♣3 | hånd: ♥Q | trekk: ♥Q tar ♥Q").link
SAVES_DATA = 'Object.defineProperty(navigator, "connection", { value: { saveData: true } })'


def listed(site, group=None):
    files = json.loads((site / "filer.json").read_bytes())
    return [file for file in files if group in (None, file.get("group"))]


def wait_for_pages(page, site, group):
    pages = (file for file in listed(site, group) if not file.get("isEngine"))
    wait_until_saved(page, *(file["checksum"] for file in pages))


def test_a_visit_saves_that_game_alone_and_others_say_that_they_are_not_saved(visit, server, site):
    page = visit("whist/", service_workers="allow")
    wait_for_pages(page, site, "whist/")
    assert not [path for path in server.requests if re.search("/motor/|fasit/kasino/", path)]
    server.faults["/"] = lambda _: True

    page.goto(f"{server.url}whist?regler=amerikansk#trumfe")
    expect(page.get_by_text("til 7 poeng vinner partiet")).to_be_visible()
    table = Table(page, "trumfe")
    table.tap("Neste")
    table.says("vinner stikket")
    assert page.goto(f"{server.url}finnes/ikke").status == 404
    expect(page.locator("h1")).to_contain_text("ikke")

    page.goto(f"{server.url}kasino/?regler=klassisk#spar-8")
    expect(page.locator("h1")).to_contain_text("Siden er ikke lagret")
    expect(page.locator("kort-utennett").get_by_role("link")).to_have_text(["Whist"])
    assert violations(page) == []
    server.faults.clear()
    page.get_by_role("button", name="Prøv igjen").tap()
    expect(page).to_have_url(f"{server.url}kasino/?regler=klassisk#spar-8")


def test_a_reader_who_saves_data_gets_nothing_unasked(visit, server):
    page = visit("whist/", service_workers="allow", script=SAVES_DATA)
    # Well past the moment when others start to save.
    page.wait_for_timeout(3000)
    assert saved_files(page) == []
    page.goto(server.url)
    take_along(page)


def test_when_the_first_visit_is_a_link_it_is_judged_again_with_no_signal(visit, server, site):
    page = visit(MULLE, service_workers="allow")
    Table(page, "saken").says("Mulle: ♥Q gir 12 poeng")
    page.evaluate(CONTROLLED)
    stop(server)
    page.reload()
    Table(page, "saken").says("Mulle: ♥Q gir 12 poeng")


def test_taken_to_the_cabin_everything_works_with_the_server_stopped(visit, server, site):
    page = visit("", width=1280, service_workers="allow")
    take_along(page)
    saved = " ".join(saved_files(page))
    assert all(file["checksum"] in saved for file in listed(site))
    assert "/lean." in saved
    assert "/whole." in saved
    stop(server)
    page.reload()
    expect(page.get_by_text("Alt er lagret")).to_be_visible()
    page.goto(server.url + MULLE)
    Table(page, "saken").says("Mulle: ♥Q gir 12 poeng")
    page.get_by_role("searchbox", name="Søk").press_sequentially("rommy")
    expect(page.locator("kort-hurtigsok ol a").first).to_contain_text("Rummy")
    page.goto(f"{server.url}rummy/poeng/")
    pad = Pad(page)
    pad.start("Åse", "Per")
    pad.enter(7, 0)
    pad.totals_are(7, 0)


@pytest.mark.parametrize(
    ("part", "fault"),
    [
        ("/gin-rummy/", refuse),
        ("/gin-rummy/", spoil),
        ("/gin-rummy/", stall),
        ("/js/exercises-", cut_short),
        ("/js/exercises-", spoil),
        ("/sok/indeks", stall),
        ("/motor/whole-", cut_short),
        ("/motor/whole-", spoil),
        ("/motor/spill-mulle-", stall),
        ("/filer.json", spoil),
        ("/sw.js", refuse),
    ],
    ids=lambda each: getattr(each, "__name__", each),
)
def test_one_bad_file_is_never_called_saved_and_a_new_try_fetches_the_rest(
    visit, server, part, fault
):
    server.faults[part] = fault
    # So that only the button saves anything.
    page = visit("", service_workers="allow", script=f"{SAVES_DATA};{IMPATIENT}")
    button = page.locator("kort-hytta").get_by_role("button")
    button.tap()
    expect(page.get_by_text("Fikk ikke lastet ned alt")).to_be_visible()
    page.reload()
    expect(button).to_contain_text("Last ned resten")
    expect(page.get_by_text("Nedlastingen er ikke ferdig")).to_be_visible()
    expect(page.get_by_text("Alt er lagret")).to_have_count(0)

    had = [url.partition("?")[2] for url in saved_files(page) if "/motor/" in url]
    server.faults.clear()
    server.requests.clear()
    take_along(page)
    assert not [path for path in server.requests if any(each in path for each in had)]
    stop(server)
    page.goto(f"{server.url}gin-rummy/")
    expect(page.locator("h1")).to_contain_text("Gin rummy")


def test_saved_is_unsaid_when_the_browser_has_dropped_a_file(visit):
    page = visit("", service_workers="allow")
    take_along(page)
    (lost,) = (url for url in saved_files(page) if "/motor/stdlib" in url)
    drop = "async (url) => (await caches.open((await caches.keys())[0])).delete(url)"
    assert page.evaluate(drop, lost)
    page.reload()
    expect(page.get_by_role("button", name=re.compile(r"resten \(0,\d MB\)"))).to_be_visible()
    take_along(page)


def test_a_full_phone_is_told_so_and_still_judges(visit, server):
    page = visit("kilder/", service_workers="allow", script=SAVES_DATA)
    origin = page.evaluate("location.origin")
    devtools = page.context.new_cdp_session(page)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 500_000})
    page.goto(server.url)
    page.get_by_role("button", name="Ta med på hytta").tap()
    expect(page.get_by_text("Det er ikke plass til alt")).to_be_visible()
    page.goto(f"{server.url}kasino/#spar-8")
    Table(page, "spar-8").tap(*TABBE, "Ta inn")
    Table(page, "spar-8").says("tabbe!")


@pytest.mark.parametrize(
    ("part", "fault"),
    [("/js/pad-", refuse), ("/js/pad-", stall), ("/js/pad-", spoil), ("/js/main-", cut_short)],
    ids=lambda each: getattr(each, "__name__", each),
)
def test_a_tool_whose_script_does_not_come_says_so(visit, server, part, fault):
    server.faults[part] = fault
    page = visit("poeng/", script=IMPATIENT)
    expect(page.get_by_role("alert")).to_contain_text("Fikk ikke lastet hele siden")
    server.faults.clear()
    page.get_by_role("button", name="Last inn på nytt").tap()
    expect(page.get_by_label("Navn på spiller 1")).to_be_visible()
