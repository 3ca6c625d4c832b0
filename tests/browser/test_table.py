import threading

import pytest
from playwright.sync_api import expect

from tests.browser.table import TABBE, Table


@pytest.fixture
def spar_8(visit):
    return Table(visit("kasino/#spar-8", reduced_motion="no-preference"), "spar-8")


def test_the_three_choices_step_without_the_engine(spar_8, server):
    expect(spar_8.element).to_be_in_viewport(ratio=0.9)
    heights = set()
    for tab, end in (("Ta inn", "beste"), ("Bygg 14", "sikker tabbe"), ("Legg ut", "dårligste")):
        spar_8.choose(tab)
        for _ in range(3):
            spar_8.tap("Neste")
            heights.add(round(spar_8.element.bounding_box()["height"]))
        spar_8.says(end)
        expect(spar_8.button("Neste")).to_be_disabled()
    assert len(heights) == 1
    spar_8.engine_is("idle")
    assert not [path for path in server.requests if "motor" in path or "worker.js" in path]


def test_the_tabbe_by_tapping_while_the_engine_loads(spar_8, server):
    download = threading.Event()
    server.faults["/data-"] = lambda _: not download.wait(60)
    spar_8.tap(*TABBE, "Ta inn")
    spar_8.says("Trekket ditt er notert")
    spar_8.engine_is("loading")
    expect(spar_8.element.get_by_role("progressbar")).to_be_visible()
    download.set()
    spar_8.says("Lov. Du tar ♣8 med ♠8, og samtidig ♠3 + ♥5 = 8. Bordet blir tomt: tabbe!")
    expect(spar_8.zone("Din hånd")).to_contain_text("Tatt inn: 4 · 1 tabbe")

    spar_8.tap("Angre", "Lovlige trekk")
    expect(spar_8.element.locator(".kb-more button")).to_have_count(11)
    spar_8.tap("kløver 6 bygger 14 med kløver 8")
    expect(spar_8.zone("Bordet")).to_contain_text("Ditt bygg: 14")
    spar_8.tap("Tilbake til eksempelet")
    spar_8.says("tre muligheter")


def test_the_tabbe_by_keyboard_alone(spar_8):
    keyboard = spar_8.page.keyboard

    def press(name, key="Tab"):
        for _ in range(30):
            if spar_8.button(name).evaluate("button => button === document.activeElement"):
                return keyboard.press("Enter")
            keyboard.press(key)
        pytest.fail(f"{name} cannot be reached")

    press("Neste")
    keyboard.press("ArrowRight")
    spar_8.says("Motspilleren må legge ut")
    keyboard.press("ArrowLeft")
    keyboard.press("ArrowLeft")
    press("Prøv selv")
    spar_8.says("Trykk på kortene")
    press("spar 8")
    for name in reversed(TABBE[1:]):
        press(name, "Shift+Tab")
    press("Ta inn")
    spar_8.says("tabbe!")
    expect(spar_8.button("Ta inn")).to_be_focused()


def test_a_refusal_has_its_reason_its_rule_and_where_it_is_allowed(visit):
    table = Table(visit("kasino/#bygge-videre"), "bygge-videre")
    table.choose("Ditt eget")
    table.tap("ruter 2", "Ditt bygg: 7", "Bygg 9")
    table.says("Ikke lov. Du kan ikke bygge videre på ditt eget bygg")
    expect(table.element.locator(".kb-felt .kf-fault")).to_have_count(3)
    table.status.get_by_role("link", name="Regelen om eget bygg").tap()
    expect(table.page.locator('[id="kasino.bygg.eget"]')).to_be_in_viewport()
    table.page.go_back()
    expect(table.status).to_be_in_viewport()

    table.tap("Klassisk (til 21)")
    table.says("Lov. Du bygger videre med ♦2")
    table.status.get_by_role("link").tap()
    expect(table.page.locator('[id="kasino.bygg.videre"]')).to_be_in_viewport()
    assert table.page.url.endswith("kasino/?regler=klassisk#kasino.bygg.videre")
    expect(table.page.locator(".kf-where")).to_contain_text("Klassisk (til 21)")
    table.says("Lov.")


def test_switching_rules_judges_the_examples_moves_again(spar_8):
    spar_8.choose("Bygg 14")
    spar_8.tap("Neste")
    spar_8.switch_to("engelsk")
    spar_8.says("Ikke lov. Med disse reglene kan ingen kort ta et bygg på 14")
    spar_8.switch_to("nordisk")
    spar_8.says("Det er lov, for du har ♦A")


def test_one_engine_serves_the_whole_visit(visit, server):
    page = visit("kasino/laer/")
    lesson = Table(page, "start")
    lesson.tap("Prøv selv")
    lesson.engine_is("ready")
    page.get_by_role("article").get_by_role("link", name="reglene", exact=True).last.tap()
    table = Table(page, "spar-8")
    table.tap(*TABBE, "Ta inn")
    table.says("tabbe!")
    assert len([path for path in server.requests if "/data-" in path]) == 1


def test_the_verdict_is_asked_for_before_the_button_is_tapped(visit):
    listen = """const post = Worker.prototype.postMessage; window.moves = [];
      Worker.prototype.postMessage = function (said, ...more) {
        const { action, value, picks } = JSON.parse(said.request ?? "{}");
        if (action === "verb" && picks.length === 4) moves.push(value);
        post.call(this, said, ...more);
      };"""
    table = Table(visit("kasino/#spar-8", script=listen), "spar-8")
    table.tap("Prøv selv")
    table.says("Trykk på kortene")
    table.tap(*TABBE)
    table.page.wait_for_function("() => moves.length")
    foreseen = table.page.evaluate("moves")
    table.tap("Ta inn")
    table.says("tabbe!")
    assert table.page.evaluate("moves") == foreseen


def test_a_verdict_is_painted_before_the_cards_move(browse):
    page = browse("kasino/#spar-8")
    table = Table(page, "spar-8")
    table.tap("Prøv selv")
    table.says("Trykk på kortene")
    for card in ("spar 8", "kløver 8"):
        table.tap(card)
    page.evaluate("""() => { window.changes = [];
      const note = (what) => () => { if (changes.at(-1) !== what) changes.push(what); };
      const watch = (part, what) => new MutationObserver(note(what))
        .observe(document.querySelector(`#spar-8 ${part}`), { childList: true, subtree: true });
      watch(".kb-status", "verdict");
      watch(".kb-felt", "cards");
      const frame = () => { if (changes.length === 1) note("frame")(); requestAnimationFrame(frame); };
      frame();
    }""")
    table.tap("Ta inn")
    page.wait_for_function("() => changes.includes('cards')")
    assert page.evaluate("changes") == ["verdict", "frame", "cards"]
