"""For each kind of table: step an example, have a move refused, and make a legal one."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table
from tests.helpers import judge

# fmt: off
PLAYS = [
    ("whist/#folge-farge", "følger farge", ["spar ess", "Spill spar ess"], "Du har hjerter og må følge farge", ["hjerter 7", "Spill hjerter 7"], "Du følger farge med ♥7"),
    ("norsk-whist/#dukke", "følger farge", ["spar ess", "Spill spar ess"], "Du har ruter", ["ruter konge", "Spill ruter konge"], "vinner stikket"),
    ("amerikaner/#folge-farge", "følger farge", ["hjerter 4", "Spill hjerter 4"], "Du har ruter", ["ruter 9", "Spill ruter 9"], "vinner stikket"),
    ("vri-atter/#legge-pa", "samme farge", ["ruter dame", "Legg"], "verken samme farge eller verdi", ["spar 9", "Legg"], "Nå er fargen spar"),
    ("gin-rummy/#banke", "banker med 7", ["ruter ess", "Bank"], "Du har 11 i dødvekt etter kastet, og grensen er 10", ["hjerter 3", "Bank"], "banker med 9"),
    ("rummy/#legge-pa", "legger ♥3 og ♥4", ["hjerter 3", "hjerter 5", "Legg på"], "♥4 mangler", ["hjerter 4", "hjerter 5", "Legg på"], "Du legger ♥4"),
    ("poker/#fem-beste", "flush", ["hjerter 9", "Vis hånden"], "fem", ["hjerter 4", "hjerter konge", "hjerter 10", "hjerter 2", "hjerter 9", "Vis hånden"], "flush"),
    ("blackjack/#en-hand", "20", ["Prøv selv", "Splitt"], "samme verdi", ["Trekk"], "♣7"),
    ("baccarat/#en-runde", "♣2", ["Prøv selv", "Punto står"], "må trekke", ["Punto trekker"], "♣2"),
    ("cribbage/#utlegg", "summen er 7", ["Prøv selv", "Si go"], "Den som kan legge, må", ["hjerter 7", "Spill hjerter 7"], "summen er 7"),
    ("bridge/#melde", "7 stikk", ["Prøv selv", "Meld …", "1 \u2060 ♦"], "1 hjerter", ["Doble"], "dobler 1 hjerter"),
    ("canasta/#kombinasjon", "legger ned", ["spar 7", "spar 8", "spar 9", "Legg ned"], "samme verdi", ["spar 9", "hjerter 9", "kløver 2", "Legg ned"], "Du legger ned"),
]
# fmt: on
BROKEN_WORDS = """(table) => [...table.querySelectorAll(".kb-controls button")].flatMap((button) =>
  [...button.childNodes].filter((node) => node instanceof Text).flatMap((text) =>
    [...text.data.matchAll(/\\S+/g)].filter(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      return range.getClientRects().length > 1;
    }).map(([word]) => word)))"""


@pytest.mark.parametrize(
    ("address", "stepped", "wrong", "why", "right", "told"), PLAYS, ids=[p[0] for p in PLAYS]
)
def test_step_refuse_and_play(browse, address, stepped, wrong, why, right, told):
    table = Table(browse(address), address.partition("#")[2])
    table.tap("Neste")
    table.says(stepped)
    table.tap("Forrige", *wrong)
    table.says("Ikke lov.")
    table.says(why)
    assert table.element.evaluate(BROKEN_WORDS) == []
    table.tap(*right)
    table.says(told)


def test_the_knocker_chooses_how_to_lay_down(browse):
    table = Table(browse("gin-rummy/#legge-ned"), "legge-ned")
    table.tap("ruter konge", "Bank slik …")
    table.element.locator('[value="banker ♦K med ♥8 ♦8 ♣8 / ♠5 ♠6 ♠7 ♠8"]').tap()
    for said in ("banker med 6", "legger av ♠9", "legger av ♠10", "sitter igjen med 3"):
        table.says(said)
        table.tap("Neste")
    table.says("Undercut!")


def test_an_eight_asks_for_its_suit(browse):
    table = Table(browse("vri-atter/#vri"), "vri")
    table.tap("ruter 8", "Legg")
    table.says("Hvilken farge vrir du til?")
    table.tap("legger ruter 8 og vrir til kløver")
    expect(table.zone("Bordet")).to_contain_text("Farge: kløver")


def test_a_link_in_the_text_turns_on_the_special_cards(browse):
    page = browse("vri-atter/")
    jack = page.locator('[id="vri-atter.knekt"]')
    example = page.locator("summary", has_text="Dette gjør toer, knekt og ess")
    expect(jack).to_be_hidden()
    expect(example).to_be_hidden()
    page.get_by_role("link", name="Vis reglene med spesialkort").tap()
    expect(jack).to_be_visible()
    expect(example).to_be_visible()


@pytest.mark.parametrize(
    "address", ["vri-atter/laer/#slutt", "gin-rummy/#banke", "rummy/#legge-pa"]
)
def test_the_piles_labels_stand_apart_at_320_px(visit, address):
    table = Table(visit(address, width=320), address.partition("#")[2])
    stock, discards = (
        sign.bounding_box() for sign in table.element.locator(".kb-pile .kb-sign").all()
    )
    assert stock["x"] >= 0
    assert stock["x"] + stock["width"] <= discards["x"]


def test_two_builds_labels_stand_apart_at_320_px(visit):
    builds = "bygg 1: 9 av ♣4 ♦5 | bygg 2: 12 av ♣7 ♥5 ♦Q"
    link = judge("kasino", f"{builds} | hånd: ♥3 ♦9 | trekk: ♥3 legges ut").link
    signs = visit(link, width=320).locator(".kb-stack .kb-sign:visible")
    expect(signs).to_have_text(["Bygget til spiller 1: 9", "Bygget til spiller 2: 12, doblet"])
    first, second = (sign.bounding_box() for sign in signs.all())
    assert first["x"] >= 0
    assert first["x"] + first["width"] <= second["x"]


def test_the_partner_is_named_when_the_called_card_falls(browse):
    table = Table(browse("amerikaner/#etterlyse"), "etterlyse")
    table.tap("spar 3", "Spill spar 3", "Etterlys spar ess", "spar 4", "Spill spar 4")
    table.says("følger farge")
    expect(table.element.locator(".kb-felt")).not_to_contain_text("Makker")
    table.tap("spar ess", "Spill spar ess")
    expect(table.zone("Spiller 3")).to_contain_text("Makker")


def test_a_tap_on_the_stock_draws(browse):
    table = Table(browse("rummy/#en-tur"), "en-tur")
    table.tap("Trekkbunke: 30")
    table.says("Du trekker ♣9")


def test_thirteen_cards_can_each_be_tapped_at_320_px(visit):
    table = Table(visit("whist/#tretten-stikk", width=320), "tretten-stikk")
    table.tap("Prøv selv")
    table.says("Trykk på kortene")
    hand = table.zone("Din hånd").get_by_role("button").all()
    assert len(hand) == 13
    for card in hand:
        for corner in ({"x": 2, "y": 6}, {"x": 23, "y": 29}):
            was = card.get_attribute("aria-pressed")
            card.tap(position=corner)
            assert card.get_attribute("aria-pressed") != was
