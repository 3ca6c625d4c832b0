"""A judge link before the engine has come."""

import pytest
from playwright.sync_api import expect

from kortfasit import api
from kortfasit.core.text.links import link_to, unpack
from kortfasit.view.wording import VERDICTS
from tests.browser.faults import held_back, refuse
from tests.browser.table import Table
from tests.browser.test_pages import on_the_wire, violations
from tests.built_site import files_at
from tests.helpers import judge

SPAR_8 = judge("kasino", "regler: klassisk | bord: ♣8 ♠3 ♥5 | hånd: ♠8 ♣6 | trekk: ♠8 tar ♣8 ♠3 ♥5")
CASE = unpack(SPAR_8.link)


@pytest.fixture
def download(server):
    """The engine's files wait until it is set."""
    yield from held_back(server, "/motor/")


def cards_in(page, pile):
    cards = page.locator(".kf-preview").get_by_role("group", name=pile).get_by_role("img")
    return cards.evaluate_all("(all) => all.map((card) => card.ariaLabel)")


def test_the_senders_answer_shows_first_and_the_verdict_takes_its_place(
    visit, server, site, download
):
    page = visit(SPAR_8.link, width=320)
    preview = page.locator(".kf-preview")
    for said in ("ikke sjekket ennå", "Ja, det er lov", SPAR_8.message, "Klassisk"):
        expect(preview).to_contain_text(said)
    expect(preview).to_contain_text("Trekket: ♠8 tar ♣8 ♠3 ♥5")
    assert cards_in(page, "Løse kort på bordet") == ["kløver 8", "spar 3", "hjerter 5"]
    assert cards_in(page, "Hånden til spiller 1") == ["spar 8", "kløver 6"]
    rule = f"{server.url}kasino/?regler=klassisk#kasino.tabbe"
    expect(preview.get_by_role("link", name="Regelen om tabbe")).to_have_attribute("href", rule)
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert violations(page) == []

    asked = (path for path in server.requests if "/motor/" not in path and "worker.js" not in path)
    files = files_at(site, asked)
    assert 50_000 < sum(map(on_the_wire, files)) <= 150_000

    download.set()
    expect(page.locator(".kf-verdict")).to_contain_text("Ja, det er lov")
    expect(preview).to_have_count(0)
    expect(page.locator("kort-dommer")).not_to_contain_text("sto i lenken")
    assert page.url == server.url + SPAR_8.link


def test_a_forged_answer_is_only_text_and_is_gainsaid(visit, server, download):
    markup = '<img src=x onerror="window.ran=1">'
    case = CASE.replace("klassisk", "klassisk, mål=12\nregelnavn: <i>Hytta</i>")
    page = visit(link_to(case, f"n\n\n//example.org/\n<b>alt</b>\n{markup}"))
    preview = page.locator(".kf-preview")
    for said in ("Nei, det er ikke lov", markup, "husreglene «<i>Hytta</i>»"):
        expect(preview).to_contain_text(said)
    expect(preview).not_to_contain_text("mål=")
    link = preview.get_by_role("link", name="Regelen om <b>alt</b>")
    assert link.get_attribute("href").startswith(f"{server.url}kasino/?")
    expect(preview.locator("img")).to_have_count(0)
    download.set()
    verdict = page.locator(".kf-verdict")
    expect(verdict).to_contain_text("Ja, det er lov")
    expect(verdict).to_contain_text("et annet svar enn det som sto i lenken")


@pytest.mark.parametrize(("sign", "kind"), [("j", "allowed"), ("k", "depends"), ("n", "refused")])
def test_the_preview_has_the_verdicts_headline(visit, download, sign, kind):
    page = visit(link_to(CASE, f"{sign}\n\n\n\nFordi."))
    expect(page.locator(".kf-sent-answer strong")).to_have_text(VERDICTS[kind])


def test_facts_and_moves_are_in_a_readers_words(visit, download):
    case = "hånd: ♠A ♥2 | har trukket: ja | trekk: kaster ♠A"
    preview = visit(judge("rummy", case).link).locator(".kf-preview")
    expect(preview).to_contain_text("Har spilleren trukket? Ja")
    expect(preview).to_contain_text("den som har turen, kaster ♠A")


@pytest.mark.parametrize("link", [link_to(CASE), SPAR_8.link[:-5]], ids=["released", "cut"])
def test_a_link_with_no_whole_answer_shows_the_cards_and_then_the_verdict(visit, download, link):
    page = visit(link)
    expect(page.locator(".kf-preview")).to_contain_text("Trekket: ♠8 tar")
    expect(page.locator(".kf-sent-answer")).to_have_count(0)
    download.set()
    Table(page, "saken").says("tabbe!")


def test_a_link_that_is_cut_in_its_cards_says_so_with_no_engine(visit, server):
    page = visit(SPAR_8.link[:30])
    expect(page.locator(".kf-trouble")).to_have_text(api.judge_link(SPAR_8.link[:30]).message)
    assert not [path for path in server.requests if "/motor/" in path]


def test_a_link_is_judged_when_the_signal_is_back(visit, server):
    server.faults["/motor/"] = refuse
    page = visit(SPAR_8.link)
    expect(page.locator(".kf-preview")).to_contain_text("Den trenger nett første gang")
    server.faults.clear()
    page.context.set_offline(True)
    page.context.set_offline(False)
    Table(page, "saken").says("tabbe!")


def test_the_rule_can_be_read_meanwhile_and_back_leads_to_the_answer(visit, server, download):
    # Only one waits, since a browser has six lines to a host.
    server.faults["/motor/data-"] = server.faults.pop("/motor/")
    page = visit(SPAR_8.link)
    page.get_by_role("link", name="Regelen om tabbe").tap()
    expect(page.locator('[id="kasino.tabbe"]')).to_be_in_viewport()
    page.go_back()
    expect(page.locator(".kf-preview")).to_contain_text("Ja, det er lov")
    download.set()
    Table(page, "saken").says("tabbe!")
