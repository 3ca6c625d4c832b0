import re
import threading

import pytest
from playwright.sync_api import expect

from kortfasit import api
from tests.browser.table import Table
from tests.browser.test_pages import violations
from tests.helpers import judge

KASINO = "dommer/?spill=kasino&om=trekk"
BETWEEN_TAPS_MS = 450
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
# As inside a chat app.
BARE = """for (const name of ["share", "serviceWorker", "clipboard"]) delete Navigator.prototype[name];
  Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } });"""


def pick(page, field, *cards):
    page.get_by_role("button", name=re.compile(f"^{re.escape(field)}")).tap()
    for card in cards:
        page.locator(".kf-pack").get_by_role("button", name=card, exact=True).tap()


def tap(page, name):
    button = page.get_by_role("button", name=name, exact=True)
    # Scrolling may bring it to where the last tap was, and it would then drop this one.
    if button.get_attribute("data-once") is not None:
        page.wait_for_timeout(BETWEEN_TAPS_MS)
    button.tap()


def choose(page, question, answer):
    row = page.get_by_role("group", name=question, exact=True).first
    row.get_by_role("radio", name=str(answer), exact=True).tap()


def count_pile(page, seat, cards, spades, *named):
    pile = page.get_by_role("group", name=f"Bunken til {seat}").first
    pile.get_by_label("Antall kort").fill(str(cards))
    choose(pile, "Antall spar", spades)
    for card in named:
        pile.get_by_role("button", name=card, exact=True).tap()


def step(page, name):
    """After a pause, since a second tap at once in the same place is a double tap."""
    page.wait_for_timeout(BETWEEN_TAPS_MS)
    page.locator("kort-dommer").get_by_role("link", name=name).first.tap()
    page.wait_for_timeout(BETWEEN_TAPS_MS)


def asks(page, question):
    expect(page.locator(".kf-step-heading")).to_have_text(question)


def holds(page, field, cards):
    expect(page.get_by_role("button", name=re.compile(f"^{field}"))).to_contain_text(cards)


def sent_link(page):
    return page.get_by_label("Tekst og lenke").input_value().rpartition(" ")[2]


def test_from_tapping_to_the_same_verdict_in_a_chat_app(visit, server):
    download = threading.Event()
    server.faults["/data-"] = lambda _: not download.wait(60)
    page = visit("dommer/", **CLIPBOARD)
    step(page, "Kasino")
    step(page, "Var trekket lov?")
    pick(page, "Hånden til spiller 1", "ruter 2", "spar 7", "spar 9")
    pick(page, "+ Bygg", "kløver 4", "hjerter 3")
    choose(page, "Hvem sitt er det?", "Spiller 1")
    choose(page, "Verdi", 7)
    assert violations(page) == []
    tap(page, "Vis bordet")
    expect(page.get_by_role("progressbar")).to_be_visible()
    download.set()
    table = Table(page, "saken")
    table.tap("ruter 2", "Bygget til spiller 1: 7", "Bygg 9")
    expect(page.locator(".kf-verdict")).to_contain_text(
        "Nei, det er ikke lov etter regelsettet «Nordisk (til 16)»."
    )
    expect(page.locator(".kf-decides")).to_contain_text("Kan du bygge videre på ditt eget bygg?")
    expect(page.locator(".kf-decides li")).to_have_text(
        [
            re.compile("^Nei, aldri Valgt, .*Nordisk.* Ikke lov$"),
            re.compile("^Ja Som i Klassisk.* Lov$"),
        ]
    )
    assert violations(page) == []

    tap(page, "Send svaret")
    tap(page, "Send med alle kortene")
    expect(page.get_by_alt_text("QR-kode med lenken")).to_be_visible()
    assert "Trekk: ♦2 bygger 9 med ♣4 ♥3. Ikke lov." in page.evaluate(
        "navigator.clipboard.readText()"
    )
    theirs = visit(f"{sent_link(page).removeprefix(server.url)}).", script=BARE)
    Table(theirs, "saken").says("Ikke lov. Spiller 1 kan ikke bygge videre på sitt eget bygg")
    for part in (".kf-verdict", ".kf-opinions", ".kf-decides"):
        assert theirs.locator(part).text_content() == page.locator(part).text_content()
    expect(theirs.locator(".kf-verdict")).to_contain_text("kan ikke bygge videre på sitt eget bygg")
    expect(theirs.locator(".kf-verdict")).to_be_in_viewport(ratio=1)
    tap(theirs, "Send svaret")
    tap(theirs, "Skjul resten av kortene")
    expect(theirs.get_by_text("Marker teksten og kopier den")).to_be_visible()
    assert "hånd 1: ♦2 +?\n" in api.judge_link(sent_link(theirs)).position


def test_common_disputes_are_answered_and_shared_with_no_engine(visit, server):
    page = visit("dommer/?spill=kasino", **CLIPBOARD)
    tool = page.locator("kort-dommer")
    expect(tool.get_by_text("Kan man legge av mot gin?")).to_have_count(0)
    tool.get_by_text("Spiller man til 16 eller 21?").tap()
    expect(tool.get_by_text("Nordisk kasino spilles til 16")).to_be_visible()
    tap(page, "Send lenke")
    assert sent_link(page) == f"{server.url}uenige/til-16-eller-21/"
    assert not [path for path in server.requests if "motor" in path]


def test_the_same_piles_are_counted_under_each_rule_set(browse):
    page = browse("dommer/?spill=kasino&om=poeng")
    count_pile(page, "spiller 1", 24, 8, "spar 2", "spar ess", "hjerter ess")
    tap(page, "Spør dommeren")
    expect(page.get_by_text("Svar på «Hvem tok siste stikk?»")).to_be_focused()
    choose(page, "Hvem tok siste stikk?", "Spiller 1")
    tap(page, "Spør dommeren")
    expect(page.locator(".kf-verdict")).to_contain_text("«Nordisk (til 16)» ender runden 6–5.")
    Table(page, "saken").switch_to("klassisk")
    expect(page.locator(".kf-verdict")).to_contain_text("ender runden 4–7.")


def test_a_mistake_in_typed_text_is_pointed_out_and_the_text_stays(browse):
    page = browse("dommer/")
    page.get_by_text("Skriv eller lim inn").tap()
    box, text = (
        page.get_by_label("Situasjonen som tekst"),
        "spill: kasino\n<b>bordd</b>: ♣7\nhånd: r2 +3\ntrekk: r2 bygger 9 med k7",
    )
    box.fill(text)
    tap(page, "Vis svaret")
    expect(page.locator(".kf-trouble")).to_contain_text("Linje 2: «<b>bordd</b>» er ikke noe felt")
    expect(box).to_have_value(text)
    box.fill(text.replace("<b>bordd</b>", "bord"))
    tap(page, "Vis svaret")
    Table(page, "saken").says("Lov hvis spiller 1 har en nier.")


@pytest.mark.parametrize(
    ("address", "message"),
    [
        (judge("kasino", "hånd: ♠8").link[:-2], "kuttet på veien"),
        ("dommer/?spill=<b>bridge", "kjenner ikke spillet «<b>bridge»"),
    ],
)
def test_what_is_wrong_with_a_link_is_the_first_thing_on_the_screen(browse, address, message):
    page = browse(address)
    trouble = page.locator(".kf-trouble")
    expect(trouble).to_contain_text(message)
    expect(trouble).to_be_in_viewport(ratio=1)
    assert page.locator("article h1").bounding_box()["height"] <= 1
    assert trouble.bounding_box()["y"] < page.locator(".kf-step-heading").bounding_box()["y"]
    expect(page.locator("kort-bord")).to_have_count(0)


def test_it_asks_one_thing_at_a_time_and_back_goes_one_step(visit):
    page = visit("dommer/")
    asks(page, "Hva spiller dere?")
    expect(page.get_by_role("link", name="Gurka", exact=True)).to_be_in_viewport(ratio=1)
    assert violations(page) == []
    step(page, "Amerikaner")
    expect(page.locator(".kf-quarrels b")).to_have_text(
        ["Var trekket lov?", "Hvem vant stikket?", "Hvem fikk poengene?", "Noen gjorde en feil"]
    )
    expect(page.get_by_role("link", name="Noen gjorde en feil")).to_have_attribute(
        "href", re.compile("/feil-ved-bordet/#amerikaner$")
    )
    assert violations(page) == []
    step(page, "Var trekket lov?")
    fields = page.locator(".kf-entry:visible")
    expect(fields).to_have_count(2)
    expect(page.get_by_role("button", name="Vis bordet")).to_be_in_viewport()

    tap(page, "Vis bordet")
    at_fault = page.locator(".kf-at-fault")
    expect(at_fault.get_by_text("Velg et svar under «Melding».")).to_be_focused()
    expect(at_fault.get_by_role("radio", name="8")).to_be_in_viewport()
    choose(page, "Melding", 8)
    choose(page, "Hvem meldte høyest?", "Spiller 1")
    choose(page, "Hvem har turen?", "Spiller 3")
    expect(page.get_by_text("Hånden til").locator("visible=true")).to_have_text(
        ["Hånden til spiller 3"]
    )
    pick(page, "Kortene i stikket", "spar 3")
    pick(page, "Hånden til spiller 3", "spar ess", "spar 6")
    tap(page, "Vis bordet")
    expect(at_fault).to_contain_text("Hvem har turen?")
    expect(at_fault.get_by_role("alert")).to_have_text(
        "Melderen spiller ut i første stikk, så etter ett kort har spiller 2 turen."
    )
    pick(page, "Kortene i stikket", "spar 4")
    tap(page, "Vis bordet")
    Table(page, "saken").tap("spar 6", "Spill spar 6")
    expect(page.locator(".kf-verdict")).to_contain_text("Ja, det er lov")

    for question in ("Var trekket lov?", "Hva er dere uenige om?", "Hva spiller dere?"):
        page.go_back()
        asks(page, question)
    for _ in range(3):
        page.go_forward()
    Table(page, "saken").says("Spiller 3 følger farge med ♠6")
    page.locator(".kf-verdict").get_by_role("link").first.tap()
    expect(page.locator("h1")).to_contain_text("Amerikaner")
    page.go_back()
    expect(page.locator(".kf-verdict")).to_contain_text("Ja, det er lov")
    page.go_back()
    holds(page, "Hånden til spiller 3", "♠A ♠6")


def test_a_whole_trick_gets_its_winner_and_the_link_opens_the_same_form(visit, server):
    page = visit("dommer/?spill=whist")
    step(page, "Hvem vant stikket?")
    choose(page, "Trumf", "Spar")
    for card in ("hjerter 4", "hjerter konge", "spar 2"):
        tap(page, card)
    tap(page, "Spør dommeren")
    expect(page.get_by_role("alert")).to_contain_text("Velg 4 kort under «Alle kortene i stikket»")
    assert violations(page) == []
    tap(page, "ruter ess")
    tap(page, "Spør dommeren")
    answer = "Spiller 3 vant stikket med ♠2. Spar er trumf"
    expect(page.locator(".kf-verdict")).to_contain_text(answer)

    page.evaluate("sessionStorage.clear()")
    page.reload()
    expect(page.locator(".kf-verdict")).to_contain_text(answer)
    tap(page, "Endre kortene")
    asks(page, "Hvem vant stikket?")
    expect(page.locator(".kf-in-turn")).to_have_text(re.compile("♥4.*♥K.*♠2.*♦A"))
    choose(page, "Trumf", "Kløver")
    tap(page, "Spør dommeren")
    expect(page.locator(".kf-verdict")).to_contain_text("Spiller 2 vant stikket med ♥K. Ingen")


def test_the_draft_survives_a_reload_back_and_another_question(visit):
    page = visit(KASINO)
    pick(page, "Løse kort", "kløver 8")
    pick(page, "Hånden til spiller 1", "spar 8")
    page.reload()
    holds(page, "Løse kort", "♣8")
    step(page, "Kasino")
    step(page, "Hvem fikk poengene?")
    count_pile(page, "spiller 1", 24, 8, "spar 2")
    page.reload()
    page.go_back()
    step(page, "Var trekket lov?")
    holds(page, "Hånden til spiller 1", "♠8")

    tap(page, "Vis bordet")
    Table(page, "saken").tap("spar 8", "Legg ut")
    Table(page, "saken").switch_to("klassisk")
    expect(page.locator(".kf-verdict")).to_contain_text("«Klassisk")
    page.reload()
    tap(page, "Endre kortene")
    holds(page, "Løse kort", "♣8")
    expect(page.get_by_role("combobox", name="Regler", exact=True)).to_have_value("klassisk")
    step(page, "Kasino")
    step(page, "Hvem fikk poengene?")
    expect(page.get_by_label("Antall kort")).to_have_value("24")

    page.get_by_text("Skriv eller lim inn").tap()
    box = page.get_by_label("Situasjonen som tekst")
    # Text that came between `fill`'s selecting and its typing would not be replaced.
    expect(box).to_have_value(re.compile("^spill: kasino"))
    box.fill("spill: whist")
    page.reload()
    expect(box).to_have_value("spill: whist")


def test_oklahoma_asks_for_its_first_card_at_that_field(browse):
    page = browse("dommer/?spill=gin-rummy&om=trekk")
    expect(page.get_by_text("Første åpne kort")).to_have_count(0)
    page.get_by_role("combobox", name="Regler", exact=True).select_option("oklahoma")
    pick(page, "Hånden til spiller 1", "spar 8")
    tap(page, "Vis bordet")
    alert = page.locator(".kf-at-fault").get_by_role("alert")
    expect(alert).to_have_text("Velg kort under «Første åpne kort».")
    expect(alert).to_be_in_viewport()


def test_a_knock_is_judged_from_all_eleven_cards(browse):
    page = browse("dommer/?spill=gin-rummy&om=trekk")
    choose(page, "Det gjelder", "En banking")
    melded = [f"{suit} {rank}" for suit in ("spar", "hjerter", "kløver") for rank in (4, 6)]
    pick(page, "Alle elleve", *melded, "spar 9", "spar 10", "ruter dame", "ruter konge")
    tap(page, "Vis bordet")
    expect(page.locator(".kf-at-fault")).to_contain_text("10 av 11 kort")
    tap(page, "hjerter konge")
    tap(page, "Vis bordet")
    Table(page, "saken").tap("hjerter konge", "Bank")
    expect(page.locator(".kf-verdict")).to_contain_text("Nei, det er ikke lov")


def test_a_new_build_and_its_fault_come_with_their_questions_in_sight(browse):
    page = browse(KASINO)
    pick(page, "Hånden til spiller 1", "spar 8")
    tap(page, "+ Bygg")
    whose = page.get_by_role("group", name="Hvem sitt er det?")
    expect(whose).to_be_in_viewport(ratio=1)
    tap(page, "kløver 4")
    tap(page, "Vis bordet")
    for part in (page.locator(".kf-at-fault").get_by_role("alert"), whose):
        expect(part).to_be_in_viewport(ratio=1)


def test_a_double_tap_takes_one_step(browse):
    page = browse("dommer/")
    page.get_by_role("link", name="Gin rummy", exact=True).dblclick()
    asks(page, "Hva er dere uenige om?")


@pytest.mark.parametrize(
    "address", ["kasino/#ta-bygg", "gin-rummy/#undercut", "whist/#trumfe", "rummy/#rop"]
)
def test_an_example_opens_in_the_judge_and_its_cards_survive_the_picker(browse, address):
    page = browse(address)
    example = Table(page, address.partition("#")[2]).element
    case = example.locator("[data-case]").first.get_attribute("data-case")
    example.get_by_role("link", name="Spør dommeren").tap()
    expect(page.locator(".kf-verdict")).to_contain_text("Ja, det er lov")
    tap(page, "Endre kortene")
    tap(page, "Vis bordet")
    expect(page.locator(".kf-verdict")).to_contain_text("Prøv det dere er uenige om")
    assert api.judge_link(page.url).position == re.sub("trekk( .)?: .*\n", "", case)


def test_the_picker_takes_both_of_a_twin(browse):
    page = browse("dommer/?spill=mulle&om=trekk")
    pick(page, "Løse kort", "hjerter 4", "hjerter 4", "spar konge")
    pick(page, "Hånden til spiller 1", "kløver 8")
    tap(page, "Vis bordet")
    table = Table(page, "saken")
    for twin in range(2):
        table.button("hjerter 4").nth(twin).tap()
    table.tap("kløver 8", "Ta inn")
    table.says("Mulle: ♥4 gir 4 poeng")


def test_a_called_card_may_also_be_in_a_hand_and_the_form_is_kept(browse):
    page = browse("dommer/?spill=amerikaner&om=trekk")
    choose(page, "Melding", 8)
    choose(page, "Hvem meldte høyest?", "Spiller 1")
    choose(page, "Hvem har turen?", "Spiller 2")
    pick(page, "Kortene i stikket", "spar 3")
    pick(page, "Etterlyst kort", "spar konge", "spar ess")
    pick(page, "Hånden til spiller 2", "spar ess", "spar 6")
    tap(page, "Vis bordet")
    table = Table(page, "saken")
    table.tap("spar 6", "Spill spar 6")
    table.says("♠A er etterlyst, så spiller 2 må legge det nå")
    table.switch_to("solo")
    expect(page.locator(".kf-verdict")).to_contain_text("«Med solo")
    tap(page, "Endre kortene")
    expect(page.get_by_role("button", name=re.compile("^Etterlyst kort"))).to_contain_text("♠A")
    expect(page.get_by_role("combobox", name="Regler", exact=True)).to_have_value("solo")


def test_a_forgotten_olsen_needs_no_hands(browse):
    page = browse("dommer/?spill=vri-åtter&om=trekk")
    choose(page, "Det gjelder", "Glemt «Olsen»")
    pick(page, "Kastehaugen", "hjerter 4")
    tap(page, "Vis bordet")
    table = Table(page, "saken")
    table.says("Du kan også legge til kort med «Endre kortene»")
    table.tap("Bank")
    table.says("spiller 1 glemte å si «Olsen»")


def test_a_late_answer_does_not_take_the_address_of_the_next_page(visit, server):
    engine_may_come, page_may_come = threading.Event(), threading.Event()
    server.faults["/motor/"] = lambda _: not engine_may_come.wait(60)
    server.faults["/kilder/"] = lambda _: not page_may_come.wait(60)
    link = judge("kasino", "bord: ♣8 | hånd: ♠8 | trekk: ♠8 tar ♣8").link
    page = visit(link)
    page.get_by_role("link", name="Kilder, personvern").tap()
    engine_may_come.set()
    expect(page.locator("#saken")).to_be_attached()
    page_may_come.set()
    expect(page.locator("kort-dommer")).to_have_count(0)
    assert page.url == f"{server.url}kilder/"


def test_the_text_box_follows_the_picker_until_it_is_written_in(browse):
    page = browse(KASINO)
    pick(page, "Løse kort", "kløver 8")
    page.get_by_text("Skriv eller lim inn").tap()
    box = page.get_by_label("Situasjonen som tekst")
    expect(box).to_have_value("spill: kasino\nregler: nordisk\nspillere: 2\nbord: ♣8\ntur: 1")
    pick(page, "Hånden til spiller 1", "spar 8")
    expect(box).to_have_value(re.compile("hånd 1: ♠8 \\+\\?"))
    box.fill("spill: kasino\nhånd: ♥2\ntrekk: ♥2 legges ut")
    pick(page, "Løse kort", "spar 9")
    tap(page, "Vis svaret")
    Table(page, "saken").says("Spiller 1 legger ut ♥2")


def test_a_links_rule_name_and_its_lines_with_no_field_survive_an_edit(browse):
    lines = "regler: nordisk, mål=30 | regelnavn: Hytta | hånd: ♠8 +3 | bunke 2: ♦10"
    page = browse(judge("kasino", lines).link)
    tap(page, "Endre kortene")
    expect(page.locator(".kf-editor")).to_contain_text("bunke 2: ♦10")
    pick(page, "Hånden til spiller 1", "ruter 10", "spar 9")
    expect(page.locator(".kf-editor")).to_contain_text("3 ukjente kort i tillegg")
    tap(page, "Vis bordet")
    expect(page.locator(".kf-verdict")).to_be_visible()
    edited = judge("kasino", lines.replace("♠8", "♠8 ♠9"))
    assert api.judge_link(page.url).position == edited.position


def hold_engine(server):
    download = threading.Event()
    server.faults["/data-"] = lambda _: not download.wait(60)
    return download


def type_before_the_engine(page, text):
    pick(page, "Løse kort", "kløver 8")
    pick(page, "Hånden til spiller 1", "spar 8")
    page.get_by_text("Skriv eller lim inn").tap()
    box = page.get_by_label("Situasjonen som tekst")
    box.fill(text)
    return box


def test_what_is_typed_before_the_engine_comes_goes_with_the_picked_cards(visit, server):
    download = hold_engine(server)
    page = visit(KASINO)
    box = type_before_the_engine(page, "trekk: ♠8 tar 8")
    box.press("ArrowLeft")
    download.set()
    expect(box).to_have_value(re.compile("^spill: .*bord: ♣8.*\ntrekk: ♠8 tar 8$", re.DOTALL))
    page.keyboard.type("k")
    tap(page, "Vis svaret")
    Table(page, "saken").says("Spiller 1 tar ♣8 med ♠8")


def test_a_whole_case_pasted_before_the_engine_comes_stands_alone(visit, server):
    download = hold_engine(server)
    page = visit(KASINO)
    text = "spill: kasino\nhånd: ♥2\ntrekk: ♥2 legges ut"
    box = type_before_the_engine(page, text)
    download.set()
    expect(page.get_by_role("progressbar")).to_have_count(0)
    expect(box).to_have_value(text)
    expect(page.get_by_role("button", name=re.compile("^Løse kort"))).to_contain_text("♣8")
    tap(page, "Vis svaret")
    Table(page, "saken").says("Spiller 1 legger ut ♥2")


def test_one_retry_serves_all_that_wait_and_a_late_card_is_in_the_case(visit, server):
    server.faults["/data-"] = lambda handler: not handler.send_error(503)
    page = visit(KASINO)
    retry = page.get_by_role("button", name="Prøv igjen")
    pick(page, "Hånden til spiller 1", "spar 8")
    page.get_by_text("Skriv eller lim inn").tap()
    expect(retry).to_be_visible()
    tap(page, "Vis bordet")
    expect(retry).to_have_count(1)
    expect(page.get_by_role("progressbar")).to_have_count(0)

    download = hold_engine(server)
    retry.tap()
    expect(page.get_by_role("progressbar")).to_have_count(1)
    expect(retry).to_have_count(0)
    page.locator(".kf-pack").get_by_role("button", name="spar 9", exact=True).tap()
    download.set()
    expect(Table(page, "saken").button("spar 9")).to_be_visible()
    tap(page, "Endre kortene")
    page.get_by_text("Skriv eller lim inn").tap()
    expect(page.get_by_label("Situasjonen som tekst")).to_have_value(re.compile("♠8 ♠9"))
    expect(page.locator("kort-dommer .kf-trouble")).to_have_count(0)


def test_the_case_on_the_table_is_copied_as_an_example(visit):
    page = visit(judge("kasino", "bord: ♥A | hånd: ♠A ♠4").link, **CLIPBOARD)
    box = page.get_by_label("Eksempelet som tekst")
    tap(page, "Kopier som eksempel")
    expect(box).to_be_visible()
    Table(page, "saken").tap("spar ess", "hjerter ess", "Ta inn")
    expect(box).to_have_count(0)
    tap(page, "Kopier som eksempel")
    expect(page.get_by_text("Eksempelet er kopiert")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.startswith("```eksempel\nspill: kasino\n")
    assert copied.endswith("♠A tar ♥A\nsvar: ikke lov\n```\n")
    expect(box).to_have_value(copied)
    page.evaluate("scrollTo(0, 0)")
    assert violations(page) == []


def test_a_joker_is_offered_only_under_rules_that_have_one(browse):
    lines = "regler: ville=seksere-og-jokere | spillere: 4 | bord: ♥9 | hånd: ♦4 +?"
    page = browse(judge("president", lines).link)
    tap(page, "Endre kortene")
    pick(page, "Hånden til spiller 1", "joker", "joker")
    holds(page, "Hånden til spiller 1", re.compile("joker.*joker", re.DOTALL))
    page.get_by_role("button", name=re.compile("^Kortene som ble lagt sist")).tap()
    joker = page.locator(".kf-pack").get_by_role("button", name="joker")
    expect(joker).to_have_class("kf-used")
    page.get_by_role("combobox", name="Regler").first.select_option("standard")
    expect(joker).to_have_count(0)


def test_an_old_answer_is_neither_shown_nor_sent_while_a_new_move_is_judged(visit):
    hold_judging = """const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (said, ...more) {
        const send = () => post.call(this, said, ...more);
        if (window.held === undefined && /"judge".*legger ♠K/.test(said.request)) window.held = [];
        return window.held ? window.held.push(send) : send();
      };"""
    lines = "bord: ♥9 | hånd: ♦4 ♠K +? | trekk: legger ♦4"
    page = visit(judge("president", lines).link, script=hold_judging)
    table = Table(page, "saken")
    table.says("lavere enn en nier")
    table.tap("spar konge", "Legg")
    page.wait_for_function("() => window.held")
    expect(page.locator(".kf-verdict strong")).to_be_hidden()
    page.locator(".kf-send").tap()
    page.evaluate(
        "() => { const { held } = window; window.held = null; held.forEach((go) => go()); }"
    )
    expect(page.locator(".kf-verdict strong")).to_contain_text("Ja, det er lov")
    page.get_by_role("button", name="Send med alle kortene").tap()
    assert "legger ♠K" in api.judge_link(sent_link(page)).message
