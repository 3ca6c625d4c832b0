import pytest

from kortfasit import api
from kortfasit.games.krypkasino import GAME
from tests.games.tables import check_invalid, check_ruling
from tests.helpers import judge, read, text_of

# fmt: off
RULINGS = [
    ("ok", "ta", "♥4 + ♦5 = 9", "bord: ♥4 ♠5 ♦5 | hånd: ♥9 | trekk: ♥9 tar ♥4 ♦5"),
    ("ok", "ta", "tar ♥4 og ♥4 med ♣4", "bord: ♥4 ♥4 ♦5 | hånd: ♣4 | trekk: ♣4 tar ♥4 ♥4"),
    ("ok", "ta", "= 8 med ♣8", "bord: ♠A ♠A ♥A ♥A ♦A ♦A ♣A ♣A ♥9 | hånd: ♣8 | trekk: ♣8 tar ♠A ♠A ♥A ♥A ♦A ♦A ♣A ♣A"),
    ("ok", "krype", "legger ut ♠A", "bord: ♥A ♦5 | hånd: ♠A ♣5 | trekk: ♠A kryper"),
    ("ok", "tabbe", "får 5 poeng, og spiller 3 får trekke fra 5", "spillere: 3 | bord: ♥7 | hånd: ♣7 | trekk: ♣7 tar ♥7"),
    ("ok", "tabbe", "får 10 poeng", "bord: ♥7 | hånd: ♥7 | trekk: ♥7 tar ♥7"),
    ("ok", "tabbe", "får 5 poeng", "regler: enkel | bord: ♥7 | hånd: ♥7 | trekk: ♥7 tar ♥7"),
    ("depends", "krype", "ikke har noe kort som kan tømme", "bord: ♥7 | hånd: ♣2 +1 | trekk: ♣2 legges ut"),
    ("illegal", "ta", "altså også ♥4", "bord: ♥4 ♥4 ♦5 | hånd: ♣4 | trekk: ♣4 tar ♥4"),
    ("illegal", "ta", "flere ganger", "bord: ♥4 ♦5 | hånd: ♣4 | trekk: ♣4 tar ♥4 ♥4"),
    ("illegal", "krype", "kan ta ♥4", "bord: ♥4 ♦5 | hånd: ♣4 | trekk: ♣4 legges ut"),
    ("illegal", "tabbe", "♠9 kan tømme bordet", "bord: ♥4 ♦5 | hånd: ♣4 ♠9 | trekk: ♣4 tar ♥4"),
    ("illegal", "tur", "bygger man ikke", "bord: ♥4 | hånd: ♣4 ♠8 | trekk: ♣4 bygger 8 med ♥4"),
    ("illegal", "resten", "Runden er over", "hånd: - | hånd 2: - | trekkbunke: - | trekk: ♣4 legges ut"),
]
# fmt: on


@pytest.mark.parametrize(("status", "rule", "said", "lines"), RULINGS)
def test_rulings(status, rule, said, lines):
    check_ruling("krypkasino", status, rule, said, lines)


def test_a_third_copy_is_refused():
    check_invalid("krypkasino", "♥7 er nevnt 3 ganger", "bord: ♥7 ♥7 | hånd: ♥7")


@pytest.mark.rule("krypkasino.giv")
@pytest.mark.parametrize(("players", "deals"), [(2, 11), (3, 7), (4, 5), (5, 4), (6, 3)])
def test_the_later_deals_come_out_even(players, deals):
    position = read(api.new_match("krypkasino", players=players).case()).position
    assert position.stock.size == deals * 4 * players
    assert not any(card.is_picture for card in position.table.cards)


@pytest.mark.rule("krypkasino.giv")
def test_a_later_deal_is_four_cards_each_and_none_to_the_table():
    lines = "bord: ♥9 | hånd: ♣2 | hånd 2: - | trekkbunke: +16 | trekk: ♣2 legges ut"
    case = read(text_of("krypkasino", lines))
    dealt = GAME.play.apply(case.position, case.moves[0].value)
    assert [hand.size for hand in dealt.hands] == [4, 4]
    assert (dealt.table.size, dealt.stock.size) == (2, 8)


@pytest.mark.rule("krypkasino.bildekort")
@pytest.mark.parametrize(("table", "rule"), [("♥K", "bildekort"), ("♥9", "giv")])
def test_pictures_are_set_aside_at_a_new_deal(table, rule):
    case = read(
        text_of("krypkasino", f"bord: {table} | hånd: ♣2 | hånd 2: - | trekk: ♣2 legges ut")
    )
    assert GAME.table.tell(case.position, case.moves[0].value)[-1].rule.id == f"krypkasino.{rule}"


@pytest.mark.rule("krypkasino.poeng")
@pytest.mark.parametrize(
    ("points", "winner", "lines"),
    [
        ([3, 39], 1, "bunke 1: ♦10 | bunke 2: resten"),
        ([21, 21], None, "bunke 1: ♦10 ♦10 | bunke 2: resten | tabbepoeng: 15 -15"),
        ([0, 5], 1, "bunke 1: - | bunke 2: - | bord: ♦10 ♠A"),
        ([1, 0], 2, "bunke 1: ♥3 | bunke 2: - | til side: ♠K | sist inn: 1"),
        ([3, 39], None, "regler: runder=alle-gir | bunke 1: ♦10 | bunke 2: resten"),
    ],
)
def test_the_fewest_points_win(points, winner, lines):
    verdict = judge("krypkasino", f"hånd: - | hånd 2: - | trekkbunke: - | {lines}")
    assert (verdict.points, verdict.winner) == (points, winner)
    assert ("seieren deles" in verdict.message) == (points == [21, 21])
    assert GAME.result(read(verdict.position).position).beats[0].rule.id == "krypkasino.poeng"


@pytest.mark.rule("krypkasino.lag")
@pytest.mark.parametrize(
    ("teams", "points"), [("nei", [3, 2, 1, 2, 1, 33]), ("par", [5, 3, 34]), ("tre", [5, 37])]
)
def test_partners_pool_their_points(teams, points):
    piles = enumerate(("♦10", "♠2", "♠3", "♠A", "♥A", "resten"), 1)
    seats = " | ".join(f"hånd {seat}: - | bunke {seat}: {pile}" for seat, pile in piles)
    assert judge("krypkasino", f"regler: lag={teams} | trekkbunke: - | {seats}").points == points


def test_the_pictures_set_aside_go_to_the_last_capturer():
    lines = "hånd: - | hånd 2: - | trekkbunke: - | bunke 1: ♥3 | til side: ♠K | sist inn: 1"
    position = judge("krypkasino", lines).position
    assert "bunke 1: ♥3 ♠K\n" in position
    assert "til side" not in position
