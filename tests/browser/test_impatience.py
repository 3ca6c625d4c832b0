"""Readers who tap twice, and who go on tapping while the engine loads."""

import threading
import time

import pytest
from playwright.sync_api import expect

from tests.browser.faults import held_back
from tests.browser.match import Match, address_of
from tests.browser.table import TABBE, Table
from tests.browser.test_judge import pick

# Taps that the page lets through. A dropped one never gets as far as the document.
COUNT_TAPS = (
    "() => { window.taps = 0; document.addEventListener('click', () => { taps += 1; }, true); }"
)


class Finger:
    """Its taps bear the times of a quick reader's, however slow the machine is."""

    def __init__(self, page):
        self._devtools = page.context.new_cdp_session(page)
        self._point = None
        self._time = 0.0

    def tap(self, control):
        control.tap(trial=True)
        self._time = time.time() + 0.5
        self.tap_next(control)

    def tap_next(self, control):
        box = control.bounding_box()
        self._point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        self.tap_again()

    def tap_again(self, seconds_later=0.15):
        self._time += seconds_later
        for kind, points in (("touchStart", [self._point]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": self._time}
            self._devtools.send("Input.dispatchTouchEvent", touch)


def check_second_tap_is_dropped(finger, page):
    page.evaluate(COUNT_TAPS)
    page.evaluate("window.latestTap = null")
    finger.tap_again()
    page.wait_for_function("() => window.latestTap")
    assert page.evaluate("taps") == 0


@pytest.fixture
def download(server):
    yield from held_back(server, "/data-")


@pytest.fixture
def spar_8(visit):
    return Table(visit("kasino/#spar-8"), "spar-8")


def picked(table):
    return table.element.locator('[aria-pressed="true"]')


def test_a_noted_move_is_answered_whatever_is_tapped_meanwhile(download, spar_8):
    spar_8.tap(*TABBE, "Ta inn")
    for name in ("kløver 6", "spar 8", "Ta inn", "Legg ut", "Lovlige trekk"):
        spar_8.tap(name)
        spar_8.says("Trekket ditt er notert")
    expect(picked(spar_8)).to_have_count(4)
    download.set()
    spar_8.says("Lov. Du tar ♣8 med ♠8")
    expect(spar_8.element.get_by_role("progressbar")).to_be_hidden()


def test_a_noted_move_is_judged_by_the_rules_chosen_meanwhile(download, spar_8):
    spar_8.tap("kløver 6", "kløver 8", "Bygg")
    spar_8.switch_to("engelsk")
    spar_8.says("Trekket ditt er notert")
    download.set()
    spar_8.says("Ikke lov. Med disse reglene kan ingen kort ta et bygg på 14")


def test_a_noted_move_can_be_undone(download, spar_8):
    spar_8.tap(*TABBE, "Ta inn", "Angre")
    spar_8.says("Regelmotoren lastes")
    expect(spar_8.button("Angre")).to_be_disabled()
    download.set()
    spar_8.says("Trykk på kortene")
    expect(picked(spar_8)).to_have_count(4)


def test_a_button_tapped_before_the_cards_does_not_block_the_move(download, spar_8):
    spar_8.tap("Prøv selv", "Ta inn", *TABBE, "Ta inn")
    download.set()
    spar_8.says("tabbe!")


def test_no_waiting_text_outlives_the_wait(download, spar_8):
    spar_8.tap("Prøv selv", "Lovlige trekk", "spar 8")
    spar_8.says("Regelmotoren lastes")
    download.set()
    spar_8.says("lovlige trekk")
    expect(picked(spar_8)).to_have_count(1)


@pytest.mark.parametrize("name", ["kløver 6", "Prøv selv"])
def test_a_noted_move_outlives_a_failed_download(spar_8, server, name):
    broken = threading.Event()
    server.faults["/data-"] = lambda handler: broken.wait(60) and (handler.send_error(503) or True)
    spar_8.tap(*TABBE, "Ta inn")
    broken.set()
    spar_8.engine_is("failed")
    server.faults.clear()
    spar_8.tap(name)
    spar_8.says("tabbe!")


def test_a_double_tap_keeps_an_examples_verdict_and_a_later_tap_counts(browse):
    table = Table(browse("kasino/#spar-8"), "spar-8")
    table.tap(*TABBE)
    finger = Finger(table.page)
    finger.tap(table.button("Ta inn"))
    table.says("tabbe!")
    check_second_tap_is_dropped(finger, table.page)
    table.says("tabbe!")
    # The cards move a frame after the words, which is long before a real finger's later tap.
    expect(table.zone("Bordet")).to_contain_text("Tomt")
    finger.tap_again(seconds_later=0.5)
    table.says("Trykk først på")


def test_a_double_tap_does_not_press_the_button_that_comes_up(visit):
    table = Table(visit("oppgaver/#ta-en-tabbe"), "ta-en-tabbe")
    table.tap("spar 5", "ruter 5")
    finger = Finger(table.page)
    finger.tap(table.button("Ta inn"))
    expect(table.button("Prøv igjen")).to_be_visible()
    check_second_tap_is_dropped(finger, table.page)
    table.says("Ikke helt.")


def test_a_double_tap_keeps_the_judges_verdict(visit):
    page = visit("dommer/?spill=vri-åtter&om=trekk")
    pick(page, "Kastehaugen", "hjerter 9")
    pick(page, "Hånden til spiller 1", "hjerter 4", "spar 4")
    page.get_by_role("button", name="Vis bordet").tap()
    table = Table(page, "saken")
    table.tap("hjerter 4")
    finger = Finger(page)
    finger.tap(table.button("Legg"))
    table.says("Lov.")
    check_second_tap_is_dropped(finger, page)
    table.says("Lov.")


def test_a_double_tap_in_a_match_plays_one_card(visit):
    match = Match(visit(address_of("whist"))).wait()
    finger = Finger(match.page)
    finger.tap(match.hand.last)
    expect(match.hand).to_have_count(12)
    check_second_tap_is_dropped(finger, match.page)


def test_a_tap_that_comes_with_the_count_does_not_skip_it(visit):
    match = Match(visit(address_of("whist"))).wait()
    match.play_own_cards(most=12)
    # In the frame that shows the count, and before any timer of the page's has run.
    match.element.evaluate("""(screen) => { window.underFinger = new Promise((found) =>
      new MutationObserver(() => {
        const box = screen.querySelector('[data-do="next-round"]')?.getBoundingClientRect();
        if (box) found(document.elementFromPoint(box.x + 20, box.y + 20).className);
      }).observe(screen, { childList: true, subtree: true })); }""")
    match.hand.first.tap()
    assert match.page.evaluate("underFinger") == "kp-tools"
    match.tap("Neste runde")
    expect(match.hand).to_have_count(13)


def test_quick_steps_quick_picks_and_the_keyboard_all_count(spar_8):
    counter = spar_8.element.locator(".kb-counter")
    finger = Finger(spar_8.page)
    finger.tap(spar_8.button("Neste"))
    finger.tap_again()
    expect(counter).to_contain_text("3 av")
    for _ in range(2):
        spar_8.button("Forrige").press("Enter")
    expect(counter).to_contain_text("1 av")
    finger.tap(spar_8.button(TABBE[0]))
    for name in (*TABBE[1:], "Ta inn"):
        finger.tap_next(spar_8.button(name))
    spar_8.says("tabbe!")
