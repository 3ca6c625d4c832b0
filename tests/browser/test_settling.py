"""«Hvem vinner?» in the judge, for the games that are only judged."""

from playwright.sync_api import expect

from tests.browser.faults import IMPATIENT, refuse, spoil
from tests.browser.table import Table
from tests.browser.test_judge import choose, holds, pick, sent_link, tap
from tests.browser.test_pages import violations

POKER = "dommer/?spill=poker&om=vinner"


def test_poker_is_tapped_in_at_one_go_and_its_side_pot_is_sent(visit, server):
    page = visit(POKER)
    page.get_by_role("combobox", name="Spillere").select_option("3")
    hands = ("spar ess", "hjerter dame", "ruter ess", "kløver knekt", "ruter 3", "kløver 3")
    board = ("hjerter ess", "hjerter konge", "ruter 9", "kløver 5", "spar 2")
    pick(page, "Hånden til spiller 1", *hands, *board)
    page.reload()
    holds(page, "Hånden til spiller 3", "♣3")
    pot = page.get_by_role("group", name="Lagt i potten")
    for seat, stake in enumerate((20, 100, 100), 1):
        pot.get_by_label(f"Spiller {seat}").fill(str(stake))
    tap(page, "Spør dommeren")

    verdict = page.locator(".kf-verdict")
    expect(verdict).to_contain_text("♥Q slår ♣J")
    expect(verdict).to_contain_text("Sidepotten er på 160, og går til spiller 2")
    expect(Table(page, "saken").zone("Spiller 3")).to_contain_text("Par i treere")
    assert violations(page) == []

    tap(page, "Send svaret")
    theirs = visit(sent_link(page).removeprefix(server.url))
    expect(Table(theirs, "saken").zone("Spiller 3")).to_contain_text("Par i treere")
    expect(theirs.locator(".kf-verdict")).to_have_text(verdict.text_content())


def test_a_folded_hand_is_an_answer(browse):
    page = browse(POKER)
    page.get_by_role("button", name="Hånden til spiller 2").tap()
    tap(page, "Har kastet seg")
    holds(page, "Hånden til spiller 2", "Har kastet seg")


def test_a_blackjack_is_paid(browse):
    page = browse("dommer/?spill=blackjack&om=vinner")
    pick(page, "Kortene til spilleren", "spar ess", "hjerter konge")
    pick(page, "Kortene til dealeren", "ruter 9", "kløver 8")
    tap(page, "Spør dommeren")
    expect(page.locator(".kf-verdict")).to_contain_text("Spilleren vinner 1,5 enheter")


def test_cards_from_before_can_be_cleared_and_brought_back(visit):
    page = visit("dommer/?spill=blackjack&om=vinner")
    pick(page, "Kortene til spilleren", "spar ess", "hjerter konge")
    expect(page.get_by_text("Tøm skjemaet")).to_have_count(0)
    page.reload()
    tap(page, "Tøm skjemaet")
    holds(page, "Kortene til spilleren", "Velg kort")
    tap(page, "Hent kortene tilbake")
    holds(page, "Kortene til spilleren", "♥K")


def test_a_baccarat_hand_that_lacks_a_card_is_refused_and_then_settled(browse):
    page = browse("dommer/?spill=baccarat&om=vinner")
    pick(page, "Kortene til punto", "spar 7", "hjerter konge")
    pick(page, "Kortene til banco", "ruter 2", "kløver ess")
    choose(page, "Hva er det satset på?", "Banco")
    tap(page, "Spør dommeren")
    expect(page.locator(".kf-trouble")).to_contain_text("må trekke")
    opener = page.get_by_role("button", name="Kortene til banco")
    if opener.get_attribute("aria-expanded") == "false":
        opener.tap()
    page.locator(".kf-pack").get_by_role("button", name="hjerter 5", exact=True).tap()
    tap(page, "Spør dommeren")
    expect(page.locator(".kf-verdict")).to_contain_text("vinner 0,95 enheter")


def test_forms_that_do_not_come_are_told_of_and_come_with_the_signal(visit, server):
    for fault in (refuse, spoil):
        server.faults["/skjemaer/"] = fault
        page = visit(POKER, script=IMPATIENT)
        notice = page.get_by_text("Fikk ikke lastet hele siden")
        expect(notice).to_be_visible()
        server.faults.clear()
        page.evaluate("dispatchEvent(new Event('online'))")
        holds(page, "Kortene på bordet", "Velg kort")
        expect(notice).to_have_count(0)
