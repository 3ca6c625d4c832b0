import pytest

from kortfasit.games import find_game
from kortfasit.games.blackjack.position import total_of
from tests.games.tables import check_dispute, check_invalid, check_ruling
from tests.helpers import cards, judge

SIX = "dealer: ♦6 ♣10"
SOFT_17 = "hånd: ♠K ♥8 | dealer: ♦A ♣6 | sko: ♥3 | står: ja"
DONE = "ferdig: ja"
LATE = "hånd: ♠6 ♥5 | dealer: ♦K ♣A | sko: ♣9 | trekk: dobler"

# fmt: off
RULINGS = [
    ("ok", "trekk", "har 17", f"hånd: ♠A ♥6 | {SIX} | sko: ♣K | trekk: trekker"),
    ("illegal", "trekk", "Den som har 21, må stå", f"hånd: ♠5 ♥6 | {SIX} | sko: ♣K ♣2 | trekk: trekker | trekk: trekker"),
    ("ok", "sprekk", "taper uansett", f"hånd: ♠K ♥6 | {SIX} | sko: ♣K | trekk: trekker"),
    ("illegal", "doble", "bare ett kort til", f"hånd: ♠5 ♥6 | {SIX} | sko: ♣2 ♣3 | trekk: dobler | trekk: trekker"),
    ("illegal", "doble", "på to kort", f"hånd: ♠2 ♥3 ♣6 | {SIX} | trekk: dobler"),
    ("illegal", "doble", "ikke på myk 17", f"regler: europeisk | hånd: ♠A ♥6 | {SIX} | trekk: dobler"),
    ("illegal", "doble", "etter splitt", f"regler: live | hånd: ♠8 ♥3 | venter: ♦8 | {SIX} | trekk: dobler"),
    ("ok", "splitte", "splitter", f"hånd: ♠K ♥10 | {SIX} | sko: ♣2 | trekk: splitter"),
    ("illegal", "splitte", "samme verdi", f"hånd: ♠K ♥9 | {SIX} | trekk: splitter"),
    ("illegal", "splitte", "til to hender", f"hånd: ♠8 ♥8 | {SIX} | sko: ♣8 | trekk: splitter | trekk: splitter"),
    ("illegal", "splitte", "bare ett kort hver", f"hånd: ♠A ♥A | {SIX} | sko: ♣2 ♣3 | trekk: splitter | trekk: trekker"),
    ("ok", "gi-opp", "taper 0,5 enheter", f"hånd: ♠K ♥6 | {SIX} | trekk: gir opp"),
    ("illegal", "gi-opp", "to første kortene", f"hånd: ♠K ♥2 ♣4 | {SIX} | trekk: gir opp"),
    ("illegal", "forsikring", "er et ess", f"hånd: ♠K ♥9 | {SIX} | trekk: forsikrer"),
    ("illegal", "forsikring", "finnes det ikke", "regler: hjemme | hånd: ♠K ♥9 | dealer: ♦A | trekk: forsikrer"),
    ("illegal", "kikk", "Dealeren har blackjack", "hånd: ♠K ♥2 | dealer: ♦A ♣K | trekk: trekker"),
    ("illegal", "dealer", "har myk 17, og må stå", f"{SOFT_17} | trekk: dealeren trekker"),
    ("ok", "dealer", "har myk 20", f"regler: myk-17=trekker | {SOFT_17} | trekk: dealeren trekker"),
    ("illegal", "dealer", "har 16, og må trekke", f"hånd: ♠K ♥2 | {SIX} | trekk: står | trekk: dealeren står"),
    ("illegal", "dealer", "før spilleren er ferdig", f"hånd: ♠K ♥2 | {SIX} | trekk: dealeren trekker"),
]
INVALID = [
    ("minst to kort", f"{SIX} | hånd: ♠K"),
    ("etter at den nådde 21", f"{SIX} | hånd: ♠K ♥Q ♣5 ♦2"),
    ("har 16, og må trekke", f"{DONE} | hånd: ♠K ♥Q | {SIX}"),
    ("har 18, og må stå", f"{DONE} | hånd: ♠K ♥Q | dealer: ♦8 ♣K ♥3"),
    ("nøyaktig tre kort", f"hånd: ♠5 ♥6 | {SIX} | doblet: ja"),
]
SETTLED = [
    ("hånd: ♠A ♥K | dealer: ♦9", 15),
    ("regler: utbetaling=6:5 | hånd: ♠A ♥K | dealer: ♦9 ♣2", 12),
    ("hånd: ♠A ♥K | dealer: ♦K ♣A", 0),
    (f"regler: europeisk | hånd: ♠7 ♥7 ♦7 | dealer: ♦K ♣A | {DONE}", -10),
    (f"hånd: ♠A ♥K | splittet: ja | dealer: ♦9 ♣2 ♥K | {DONE}", 0),
    (f"hånd: ♠K ♥6 ♦8 | dealer: ♦6 ♣K ♥K | {DONE}", -10),
    (f"hånd: ♠K ♥2 | dealer: ♦6 ♣K ♥K | {DONE}", 10),
    (f"hånd: ♠K ♥8 | dealer: ♦9 ♣9 | {DONE}", 0),
    (f"regler: likt=dealer-17-18 | hånd: ♠K ♥8 | dealer: ♦9 ♣9 | {DONE}", -10),
    (f"regler: likt=dealer-17-18 | hånd: ♠K ♥9 | dealer: ♦9 ♣K | {DONE}", 0),
    (f"hånd: ♠5 ♥6 ♦9 | doblet: ja | dealer: ♦9 ♣9 | {DONE}", 20),
    (f"ferdig hånd: ♠8 ♥3 ♦9 doblet | hånd: ♥8 ♣9 | dealer: ♦9 ♠9 | {DONE}", 10),
    ("hånd: ♠K ♥9 | dealer: ♦A ♣K | trekk: forsikrer", 0),
    ("hånd: ♠K ♥9 | dealer: ♦A ♣7 | trekk: forsikrer | trekk: står | trekk: dealeren står", 5),
    ("hånd: ♠A ♥K | dealer: ♦A ♣K | trekk: forsikrer", 10),
    ("hånd: ♠A ♥K | dealer: ♦A ♣7 | trekk: forsikrer", 10),
    (f"regler: kikk=aldri | {LATE}", -10),
    (f"regler: europeisk | {LATE}", -20),
]
# fmt: on


@pytest.mark.parametrize(("status", "rule", "said", "lines"), RULINGS)
def test_ruling(status, rule, said, lines):
    check_ruling("blackjack", status, rule, said, lines)


@pytest.mark.parametrize(("said", "lines"), INVALID)
def test_what_cannot_lie_on_a_table(said, lines):
    check_invalid("blackjack", said, lines)


@pytest.mark.rule("blackjack.blackjack", "blackjack.oppgjor")
@pytest.mark.parametrize(("lines", "tenths"), SETTLED)
def test_the_settlement(lines, tenths):
    assert judge("blackjack", lines).points == [tenths]


@pytest.mark.rule("blackjack.verdi")
def test_an_ace_is_eleven_while_there_is_room():
    hands = ("♠A ♥6", "♠A ♥6 ♦K", "♠A ♥A", "♠A ♥A ♦9", "♠A ♥A ♦K", "♠J ♥Q")
    assert [total_of(cards(hand)) for hand in hands] == [17, 17, 12, 21, 12, 20]


@pytest.mark.rule("blackjack.giv")
def test_the_dealers_second_card_is_hidden_until_the_player_is_done():
    lines = f"hånd: ♠K ♥2 | {SIX}"
    assert [
        judge("blackjack", lines + more).facts["dealer"] for more in ("", " | trekk: står")
    ] == [6, 16]


def test_a_card_that_is_not_given_is_not_guessed():
    verdict = judge("blackjack", f"hånd: ♠K ♥2 | {SIX} | trekk: trekker")
    assert (verdict.status, verdict.points, verdict.turn) == ("ok", None, None)


def test_the_odds_on_the_page_are_those_of_eight_packs():
    game = find_game("blackjack")
    figures = [
        game.tools.figures[name](game.variants.read()) for name in ("sjanse", "forsikringstap")
    ]
    assert figures == ["4,75\u00a0%", "7,47\u00a0%"]


def test_only_at_home_may_the_dealer_draw_on_17():
    check_dispute("blackjack", "dealer", "hjemme", f"{SOFT_17} | trekk: dealeren trekker")
