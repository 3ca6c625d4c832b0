"""Matches as they are begun, left, kept and sent."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.match import Match, address_of
from tests.browser.test_judge import sent_link
from tests.built_site import SUB_PATH

SAVED = (Path(__file__).parents[1] / "released" / "match.json").read_text(encoding="utf-8")
KEY = f"kortfasit:{SUB_PATH}:partier"


def saved_moves(page):
    return json.loads(page.evaluate("(key) => localStorage[key]", KEY))["data"][0]["moves"]


def rows(page):
    return page.locator("h2 + .kf-matches li")


def test_a_match_outlives_a_reload_and_back_leads_to_the_list(visit):
    page = visit("whist/spill/")
    page.get_by_label("Motstand").select_option("sterk")
    page.get_by_role("button", name="Del ut").tap()
    match = Match(page)
    match.play_own_cards(most=1)
    page.reload()
    expect(match.hand).to_have_count(12)
    page.go_back()
    expect(match.element).to_have_count(0)
    about = r"Whist · Runde 1 Dere 0, Motspillerne 0 · Klassisk.* · 4\sspillere · sterk motstand · \d+\. "
    expect(rows(page)).to_have_text(re.compile(about))

    page.get_by_role("button", name="Slett").tap()
    expect(rows(page)).to_have_count(0)
    page.get_by_role("button", name="Angre").tap()
    page.wait_for_timeout(450)
    page.evaluate("scrollTo(0, 0)")
    go_on = page.get_by_role("button", name="Fortsett partiet")
    expect(go_on).to_be_in_viewport(ratio=1)
    go_on.tap()
    expect(match.hand).to_have_count(12)
    match.element.get_by_role("link", name="Reglene").tap()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Whist")
    expect(match.element).to_have_count(0)
    page.go_back()
    match.tap("Til partiene")
    expect(rows(page)).to_have_count(1)


def test_a_released_match_is_resumed(browse):
    page = browse("sok/")
    page.evaluate("([key, saved]) => { localStorage[key] = saved; }", [KEY, SAVED])
    page.locator(".kf-places").get_by_role("link", name="Mine").tap()
    page.get_by_role("link", name="Runde 1").tap()
    match = Match(page).wait()
    expect(match.hand).to_have_count(3)
    match.says("Kari tar")
    assert saved_moves(page) == json.loads(SAVED)["data"][0]["moves"]


def test_a_stale_tab_never_overwrites_a_match(visit):
    first = Match(visit(address_of("whist")))
    first.play_own_cards(most=1)
    second = Match(first.page.context.new_page())
    second.page.goto(first.page.url)
    second.play_own_cards(most=3)
    newest = saved_moves(second.page)

    first.playable.first.tap(position={"x": 10, "y": 14})
    expect(first.element).to_contain_text("spilt videre i en annen fane")
    expect(first.hand).to_have_count(9)
    colours = "(it) => [getComputedStyle(it).color, getComputedStyle(it).backgroundColor]"
    assert len(set(first.element.locator(".kp-notice").evaluate(colours))) == 2
    assert saved_moves(first.page) == newest
    first.play_own_cards(most=1)
    assert saved_moves(first.page)[: len(newest)] == newest
    second.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(second.hand).to_have_count(8)


def test_a_match_ends_on_a_result_and_is_played_again(browse):
    page = browse(address_of("whist", rules="mål=1"))
    match = Match(page)
    match.play_own_cards()
    match.tap("Videre")
    expect(match.sheet.get_by_role("heading")).to_have_text(
        re.compile("Dere vant!|Motspillerne vant")
    )
    address = page.url
    match.tap("Spill igjen")
    expect(match.hand).to_have_count(13)
    assert page.url != address
    match.tap("Til partiene")
    expect(rows(page)).to_have_text([re.compile("Runde 1"), re.compile("Ferdig")])


def test_the_deal_of_the_day_follows_norways_date_and_its_result_is_sent(visit):
    page = visit("kilder/", timezone_id="America/New_York")
    page.clock.set_fixed_time("2026-12-31T23:30:00Z")
    page.goto(page.url.replace("kilder", "vri-atter/spill"))
    page.get_by_role("button", name="Dagens giv").tap()
    match = Match(page)
    match.play_own_cards()
    match.tap("Send resultatet")
    assert sent_link(page).endswith("&mot=sterk&dag=2027-01-01")
    expect(page.get_by_label("Tekst og lenke")).to_have_value(
        re.compile("^Dagens giv i vri åtter 1. januar: Jeg")
    )


def test_a_games_own_page_deals_under_the_rules_in_force_and_sends_a_released_link(browse):
    page = browse("kasino/spill/?regler=klassisk,mål=31&navn=Hytta")
    expect(page.get_by_role("combobox", name="Spill", exact=True)).to_have_count(0)
    page.get_by_role("button", name="Del ut").tap()
    match = Match(page).wait()
    expect(match.element.get_by_role("heading", level=1)).to_contain_text(
        "Hytta · runde 1 · til 31"
    )
    match.element.get_by_label("Mer").tap()
    match.tap("Send kortene til en venn")
    deal = r"spill=kasino&regler=klassisk%2C\+m%C3%A5l%3D31&spillere=2&mot=lett&giv=\d+"
    assert re.search(f"{SUB_PATH}spill/\\?{deal}$", sent_link(page))
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(rows(page)).to_contain_text("Hytta")
    page.get_by_role("combobox", name="Regler", exact=True).select_option("engelsk")
    expect(page.locator(".kf-where small")).to_contain_text("Engelsk")
    page.locator(".kf-places").get_by_role("link", name="Alle spill").tap()
    page.locator(".kf-games").get_by_role("link", name="Vri åtter").tap()
    page.locator(".kf-bar").get_by_role("link", name="Spill").tap()
    expect(page.get_by_role("button", name="Del ut")).to_be_visible()
    expect(rows(page)).to_have_count(0)


def test_a_link_with_no_real_date_says_so(browse):
    page = browse(address_of("kasino").replace("giv=5", "dag=2026-02-31"))
    expect(page.locator("kort-spill")).to_contain_text("det er ingen dato")
    page.get_by_role("button", name="Del ut").tap()
    expect(Match(page).hand).to_have_count(4)
