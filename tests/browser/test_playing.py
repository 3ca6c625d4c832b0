"""Playing against the computer: the one screen, and the cards on it."""

import re

import pytest
from playwright.sync_api import expect

from kortfasit.core.text.case import players_allowed
from tests.browser.match import Match, address_of
from tests.browser.phones import follow_link
from tests.browser.test_pages import violations
from tests.games.positions import every_player

SMALLEST = {"width": 320, "height": 568}
CORNER = {"x": 10, "y": 14}


@pytest.fixture
def sit(browse):
    """Sits down in the shared tab, on a screen of some size."""
    pages = []

    def sit_down(address, size=SMALLEST):
        page = browse("sok/")
        pages.append((page, page.viewport_size))
        page.set_viewport_size(size)
        follow_link(page, page.url.removesuffix("sok/") + address)
        return Match(page).wait()

    yield sit_down
    for page, size in pages[:1]:
        page.set_viewport_size(size)


@every_player
def test_a_round_of_own_cards_has_nothing_off_the_smallest_screen(sit, game):
    most = players_allowed(game, game.variants.read())[-1]
    match = sit(address_of(game.id, most))
    presses, out_of_sight = match.play_own_cards()
    assert presses > 2
    assert out_of_sight == []
    expect(match.sheet).to_contain_text(re.compile("Denne runden|Vunne runder"))


@pytest.mark.parametrize("size", [(1280, 720), (667, 375)], ids=["desktop", "lying"])
def test_the_table_fills_a_wide_window(sit, size):
    match = sit(address_of("amerikaner", 5), dict(zip(SMALLEST, size, strict=True)))
    assert list(match.element.bounding_box().values()) == [0, 0, *size]
    assert match.play_own_cards(most=12)[1] == []


def test_one_tap_plays_a_card_and_a_wrong_one_is_explained(sit):
    match = sit(address_of("whist"))
    for said in ("Whist", "Klassisk · runde 1 · til 5", "Dere 0", "♦ er trumf", "Kari", "Makker"):
        expect(match.element).to_contain_text(said)
    assert violations(match.page) == []
    match.play_own_cards(most=2)
    match.button("hjerter dame").tap(position=CORNER)
    match.says("må følge farge")
    expect(match.hand).to_have_count(11)
    match.button("spar 9").tap(position=CORNER)
    expect(match.hand).to_have_count(10)
    expect(match.element.locator(".kp-middle .kf-card")).to_have_count(4)
    expect(match.status.get_by_role("link")).to_have_count(0)

    match.wait().tap("Forrige stikk")
    expect(match.sheet.get_by_role("img")).to_have_count(4)
    expect(match.sheet.get_by_role("img", name="spar 9")).to_be_visible()
    assert violations(match.page) == []
    match.tap("Spill videre", "Angre")
    expect(match.hand).to_have_count(11)


def test_a_hint_marks_its_card_and_leaves_the_trumps_in_sight(sit):
    match = sit(address_of("whist"))
    match.tap("Hint")
    expect(match.element.locator(".kp-cards .kf-marked")).to_have_count(1)
    match.says(re.compile(r"Spill .*\d"))
    assert match.out_of_sight() == []


def drag(page, card, x, y):
    box = card.bounding_box()
    page.mouse.move(box["x"] + 10, box["y"] + 14)
    page.mouse.down()
    page.mouse.move(x, y, steps=4)
    page.mouse.up()


def test_a_card_is_dragged_onto_what_it_takes_and_a_miss_gives_nothing_away(sit):
    match = sit(address_of("kasino", seed=3))
    page = match.page
    held = match.hand.first.bounding_box()
    drag(page, match.hand.first, held["x"] + 90, held["y"] + 30)
    expect(match.picked).to_have_count(0)
    expect(match.hand).to_have_count(4)

    target = match.button("kløver knekt").bounding_box()
    drag(page, match.button("hjerter knekt"), 10, 10)
    expect(match.picked).to_have_count(1)
    expect(match.element.locator(".kp-middle [data-idle]")).to_have_count(1)
    # The finger is beside the card that it takes, and the card that it holds is over it.
    drag(page, match.button("hjerter knekt"), target["x"] - 3, target["y"] + 30)
    expect(match.element.locator(".kp-own")).to_have_text("Tatt inn: 2")


def test_a_card_is_played_by_a_drag_to_the_table(sit):
    match = sit(address_of("whist"))
    drag(match.page, match.hand.first, 10, 150)
    expect(match.hand).to_have_count(12)


def test_the_keyboard_plays_and_the_focus_stays_in_the_hand(sit):
    match = sit(address_of("whist"))
    keys = match.page.keyboard
    keys.press("ArrowRight")
    keys.press("ArrowRight")
    expect(match.hand.nth(1)).to_be_focused()
    keys.press("Enter")
    expect(match.hand).to_have_count(12)
    expect(match.wait().hand.nth(1)).to_be_focused()
    keys.press("h")
    expect(match.element.locator(".kp-hint")).to_be_visible()
    keys.press("f")
    expect(match.sheet.get_by_role("heading")).to_be_focused()
    keys.press("Escape")
    expect(match.hand.nth(1)).to_be_focused()
    keys.press("a")
    expect(match.hand).to_have_count(13)


def test_cards_glide_unless_motion_is_unwanted(sit):
    match = sit(address_of("whist"))
    count_glides = """() => { window.glides = 0; const { animate } = Element.prototype;
      Element.prototype.animate = function (...how) { window.glides += 1; return animate.apply(this, how); }; }"""
    match.page.evaluate(count_glides)
    match.play_own_cards(most=1)
    assert match.page.evaluate("glides") == 0
    match.page.emulate_media(reduced_motion="no-preference")
    match.play_own_cards(most=1)
    match.page.emulate_media(reduced_motion="reduce")
    assert match.page.evaluate("glides") >= 8


def test_the_speed_is_kept_and_scales_the_pauses(sit):
    match = sit(address_of("whist"))
    page = match.page
    page.evaluate("""() => { const wait = setTimeout; window.pauses = [];
      window.setTimeout = (run, ms, ...more) => { pauses.push(ms); return wait(run, ms, ...more); }; }""")
    for speed, pause in (("Raskt", 250), ("Rolig", 850)):
        match.element.get_by_label("Mer").tap()
        match.element.get_by_label(speed).tap()
        match.element.get_by_label("Mer").tap()
        match.hand.first.tap(position=CORNER)
        page.wait_for_function("(pause) => pauses.includes(pause)", arg=pause)
        match.tap("Angre")
        expect(match.hand).to_have_count(13)
    match.tap("Til partiene")
    page.get_by_role("button", name="Del ut").tap()
    expect(match.element.get_by_label("Rolig")).to_be_checked()


def test_a_round_is_reviewed_and_a_mistake_tried_anew(sit):
    match = sit(address_of("kasino"))
    match.play_own_cards()
    count = match.sheet.inner_text()
    match.tap("Se gjennom runden")
    match.says(re.compile("Du valgte: .*Bedre: .*omtrent"))
    assert match.out_of_sight() == []
    match.tap("Prøv igjen herfra")
    match.says("teller ikke")
    match.play_own_cards(most=3)
    for name in ("Tilbake", "Neste", "Neste", "Ferdig"):
        match.wait().tap(name)
    expect(match.sheet).to_have_text(count, use_inner_text=True)
    match.tap("Neste runde")
    expect(match.element.get_by_role("heading", level=1)).to_contain_text("runde 2")
