import pytest
from playwright.sync_api import expect

from kortfasit import api
from kortfasit.core.match.rounds import start_match
from kortfasit.games import find_game
from kortfasit.publish.addresses import RELEASED
from tests.browser.phones import follow_link
from tests.browser.table import Table
from tests.helpers import ROOT

each_game = pytest.mark.parametrize("game", api.games(), ids=lambda game: game.id)

# Whether the middle of the element can be seen, and is not behind a bar.
IS_UNCOVERED = """(element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def expect_uncovered(locator):
    expect(locator).to_be_in_viewport()
    locator.page.wait_for_function(IS_UNCOVERED, arg=locator.element_handle())


@each_game
def test_a_rules_page_is_short_and_shows_the_deal_under_every_preset(browse, game):
    page = browse(game.page)
    page.evaluate("dispatchEvent(new Event('scroll'))")
    for preset, label in game.presets.items():
        page.get_by_label("Vis reglene for").select_option(preset)
        expect(page.locator(".kf-where small")).to_have_text(label)
        assert page.evaluate("document.documentElement.scrollHeight") <= 10_000, preset
        engine = find_game(game.id)
        if not engine.is_dealt:
            expect(page.locator(".kf-set-up .kf-card").first).to_be_visible()
            continue
        picture = page.locator(".kf-dealt:visible")
        held = picture.locator(".kf-held")
        match = start_match(engine, engine.variants.read(preset), held.count(), seed=1)
        expect(held.last.locator(".kf-card")).to_have_count(match.position.hands[0].size)
    expect(page.locator("kort-bord:visible")).to_have_count(1)


def test_the_set_up_follows_the_players_and_the_rules(browse):
    page = browse("rummy/")
    picture = page.locator(".kf-dealt:visible")
    players = page.get_by_label("Slik ligger kortene når dere er")
    expect(picture.locator(".kf-near .kf-card")).to_have_count(10)
    players.select_option("5")
    expect(picture.locator(".kf-held")).to_have_count(5)
    expect(picture.locator(".kf-near .kf-card")).to_have_count(6)

    page = browse("vri-atter/?regler=korthuset")
    expect(picture.locator(".kf-near .kf-card")).to_have_count(6)
    page = browse("kasino/?regler=nordisk,lag=ja")
    expect(players.locator("option")).to_have_text(["4"])
    expect(picture).to_contain_text("Lag 2, giver")


def test_a_linked_example_is_open_with_its_cards_and_buttons_in_sight(visit):
    page = visit("kasino/#spar-8")
    for part in (".kb-title", ".kb-near", "[data-do=next]"):
        expect_uncovered(page.locator(f"#spar-8 {part}"))
    expect(page.locator("kort-bord:visible")).to_have_count(2)


def test_an_example_that_was_linked_to_is_folded_at_the_next_visit(visit, server):
    page = visit("kasino/#spar-8")
    follow_link(page, f"{server.url}kilder/")
    follow_link(page, f"{server.url}kasino/")
    expect(page.locator("#ess-er-14")).to_have_attribute("data-engine", "idle")
    assert page.evaluate("[scrollY, document.querySelector('.kf-example[open]')]") == [0, None]


def test_the_contents_and_the_bar_keep_the_rules_in_force(visit):
    page = visit("kasino/?regler=klassisk#tabbe")
    page.locator(".kf-contents summary").tap()
    page.get_by_label("Innhold").get_by_role("link", name="Poeng", exact=True).tap()
    expect_uncovered(page.locator("#poeng"))
    for tab in ("Spørsmål", "Øv", "Regler"):
        link = page.locator(".kf-bar").get_by_role("link", name=tab)
        link.tap()
        expect(link).to_have_attribute("aria-current", "page")
        expect(page.locator(".kf-where small")).to_contain_text("Klassisk")


def test_the_contents_list_only_the_rules_in_force(visit):
    page = visit("whist/", width=1280)
    honours = page.get_by_label("På denne siden").get_by_role("link", name="Honnører")
    expect(honours).to_have_count(0)
    page.get_by_label("Vis reglene for").select_option(label="Engelsk robber (til 5)")
    honours.click()
    expect(honours).to_have_attribute("aria-current", "true")


@pytest.mark.parametrize("address", ["kasino/", "kasino/#tabbe", "kasino/#spar-8"])
def test_back_and_reload_return_to_the_example_that_was_left(visit, server, address):
    page = visit(address)
    table = Table(page, "bygge-videre")
    table.choose("Ditt eget")
    table.tap("Neste")
    rule_link = table.element.locator(".kb-status a").first
    rule_link.scroll_into_view_if_needed()
    top = table.element.bounding_box()["y"]

    def expect_return():
        page.wait_for_function(
            "(top) => Math.abs(document.getElementById('bygge-videre')?.getBoundingClientRect().top - top) < 2",
            arg=top,
        )
        expect(table.element).to_be_visible()

    rule_link.tap()
    expect_uncovered(page.locator('[id="kasino.bygg.eget"]'))
    page.go_back()
    expect_return()

    # The theme learns of a scroll a frame later, and no reader is quicker than that.
    page.evaluate(
        "async () => { for (const _ of [1, 2]) await new Promise(requestAnimationFrame); }"
    )
    follow_link(page, f"{server.url}kilder/")
    page.go_back()
    expect_return()
    page.reload()
    expect_return()


@pytest.mark.parametrize("mark", [".kf-term", ".kf-ref"])
def test_a_note_comes_after_the_paragraph_and_not_inside_a_sentence(browse, mark):
    page = browse("whist/")
    link = page.locator(f"{mark}:visible").first
    paragraph = link.locator("xpath=ancestor::*[self::p or self::li][1]")
    before = paragraph.text_content()
    link.tap()
    note = page.get_by_role("note")
    expect_uncovered(note)
    assert paragraph.text_content() == before + note.text_content()
    expect(note).to_contain_text("Sjekket" if mark == ".kf-ref" else link.get_attribute("title"))
    link.tap()
    expect(note).to_have_count(0)


def test_an_anchor_that_has_moved_takes_the_reader_and_the_rules_along(visit, server):
    page = visit("kasino/?regler=klassisk#nybegynnerfeil")
    page.wait_for_url(f"{server.url}kasino/taktikk/?regler=klassisk#nybegynnerfeil")
    expect_uncovered(page.locator("#nybegynnerfeil"))


def test_every_released_anchor_is_on_its_page(site):
    lines = (ROOT / "docs" / RELEASED).read_text(encoding="utf-8").splitlines()
    addresses = [line[1:].partition("#") for line in lines if line.startswith("/")]
    assert len(addresses) > 600
    for page, _, anchor in addresses:
        html = (site / page / "index.html").read_text(encoding="utf-8")
        assert not anchor or f' id="{anchor}"' in html, (page, anchor)
