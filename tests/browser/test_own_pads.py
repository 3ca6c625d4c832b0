"""The pads that are more than columns of numbers: cribbage's board, bridge's rubber, canasta's count."""

import pytest
from playwright.sync_api import expect

from tests.browser.pad import FAMILY, Pad, saved_pad
from tests.browser.table import tap_deliberately
from tests.browser.test_judge import sent_link
from tests.browser.test_pages import violations


def lane(pad, name):
    return pad.element.get_by_role("group", name=name, exact=True)


def peg(pad, name, *steps):
    for step in steps:
        tap_deliberately(lane(pad, name).get_by_role("button", name=f"+{step}", exact=True))


def stands_at(pad, name, text):
    expect(lane(pad, name).get_by_role("status")).to_have_text(text)


def test_pegs_outlast_a_reload_can_be_undone_and_become_a_round(visit):
    pad = Pad(visit("cribbage/poeng/"))
    pad.start("Kari", "Ola")
    front_peg = pad.element.locator(".kf-pegboard .kf-lane-0 circle").last
    start = float(front_peg.get_attribute("cx"))
    peg(pad, "Kari", 2, 8)
    peg(pad, "Ola", 12, 1)
    assert float(front_peg.get_attribute("cx")) > start
    assert violations(pad.page) == []
    pad.page.reload()
    stands_at(pad, "Ola", "13 (+13 nå)")
    pad.tap("Angre 1 til Ola")
    pad.double_tap("+3")
    pad.tap("Før opp")
    pad.totals_are(13, 12)
    stands_at(pad, "Kari", "13")


def test_pegs_count_at_once_and_are_there_in_another_tab_and_in_a_link(visit, server):
    pad = Pad(visit("cribbage/poeng/", script=saved_pad(("Kari", "Ola"), game="cribbage")))
    peg(pad, "Kari", 5)
    pad.totals_are(5, 0)
    other = Pad(pad.page.context.new_page())
    other.page.goto(pad.page.url)
    peg(other, "Ola", 12)
    pad.totals_are(5, 12)
    pad.tap("Send blokka")
    Pad(visit(sent_link(pad.page).removeprefix(server.url))).totals_are(5, 12)
    pad.page.close()
    other.tap("Før opp")
    other.totals_are(5, 12)
    stands_at(other, "Ola", "12")


def test_the_count_starts_from_the_pegs(visit):
    pad = Pad(visit("cribbage/poeng/", script=saved_pad(("Kari", "Ola"), game="cribbage")))
    fields = pad.element.get_by_role("group", name="Poeng underveis").get_by_role("textbox")
    for pegged in ("2", "4"):
        peg(pad, "Kari", 2)
        pad.choose("Regn ut for meg")
        expect(fields.first).to_have_value(pegged)
        fields.last.fill("7")
        pad.page.reload()
        expect(fields.last).to_have_value("7")
        pad.choose("Flytt pinnene")


def test_the_pegs_can_be_tapped_right_after_a_round(visit):
    script = saved_pad(("Kari", "Ola"), [[5, 9]] * 4, game="cribbage")
    pad = Pad(visit("cribbage/poeng/", script=script))
    peg(pad, "Kari", 2)
    pad.tap("Før opp")
    undo = pad.page.locator(".kf-undo p").bounding_box()
    lowest = lane(pad, "Ola").bounding_box()
    assert lowest["y"] + lowest["height"] <= undo["y"]


def test_the_last_hole_wins(visit):
    script = saved_pad(("Kari", "Ola"), [[118, 100]], game="cribbage")
    pad = Pad(visit("cribbage/poeng/", script=script))
    peg(pad, "Kari", 3)
    pad.says("Kari vant")


def play_contract(pad, contract, declarer, tricks):
    pad.choose(contract.replace(" ", "\u00a0"), "Kontrakt")
    pad.choose(declarer, "Hvem var spillefører?")
    pad.choose(tricks, "Mormor og Ida")
    pad.tap("Før opp")


def test_two_games_end_a_rubber_with_its_bonus(browse):
    pad = Pad(browse("bridge/poeng/?regler=robber"))
    pad.start(*FAMILY)
    play_contract(pad, "4 ♥", "Mormor", 10)
    pad.totals_are(120, 0)
    pad.says("Mormor og Ida er i sonen")
    play_contract(pad, "2 ♠", "Per", 5)
    pad.totals_are(120, 60)
    play_contract(pad, "3 grand", "Ida", 9)
    pad.totals_are(920, 60)
    pad.says("Mormor og Ida vant")


@pytest.mark.parametrize("width", [320, 375, 1280])
def test_the_contracts_lie_five_to_a_row(visit, width):
    pad = Pad(visit("bridge/poeng/", width, saved_pad(game="bridge")))
    contracts = pad.element.get_by_role("group", name="Kontrakt").get_by_role("radio")
    expect(contracts).to_have_count(36)
    tops = contracts.evaluate_all("(all) => all.map((it) => it.getBoundingClientRect().top)")
    assert [tops.count(top) for top in sorted(set(tops))] == [5] * 7 + [1]


def test_a_round_of_canasta_is_counted_without_its_cards(browse):
    pad = Pad(browse("canasta/poeng/"))
    pad.start(*FAMILY)
    pad.choose("Regn ut for meg")
    for question, values in (("på bordet er verdt", (250, 90)), ("på hånden er verdt", (20, 65))):
        fields = pad.element.get_by_role("group", name=question).get_by_role("textbox")
        for side, value in enumerate(values):
            fields.nth(side).fill(str(value))
    natural = pad.element.get_by_role("group", name="Ekte canastaer", exact=True)
    tap_deliberately(natural.get_by_role("button").nth(1))
    red_threes = pad.element.get_by_role("group", name="Røde treere", exact=True)
    for side, count in enumerate("10"):
        tap_deliberately(red_threes.get_by_role("radio", name=count, exact=True).nth(side))
    pad.choose("Ida", "Hvem gikk ut?")
    pad.tap("Før opp")
    pad.totals_are(250 - 20 + 500 + 100 + 100, 90 - 65)
