import random
import re

import pytest

from kortfasit.core.cards import PACK
from kortfasit.games.cribbage.position.combinations import in_show, play_points, show_points
from tests.games.tables import check_dispute, check_invalid, check_ruling
from tests.helpers import cards, judge, read, text_of
from tests.requests.seat import Seat, words_in

AWAY = "legger bort: ja"
SIXTEEN = "hånd: ♠5 ♥5 ♦J ♣K | startkort: ♥Q"
BOTH = f"{SIXTEEN} | hånd 2: ♠7 ♥8 ♦2 ♣K"
LAST = "lagt 1: ♠2 ♠3 ♠4 | lagt 2: ♥K ♦K ♣K | hånd 2: - | startkort: ♦9"

# fmt: off
RULINGS = [
    ("ok", "krybbe", "legger ♠2 og ♥9 i krybben", f"{AWAY} | hånd: ♠2 ♥9 +4 | trekk: legger bort ♠2 ♥9"),
    ("illegal", "krybbe", "to kort i krybben", f"{AWAY} | hånd: ♠2 ♥9 +4 | trekk: legger bort ♠2"),
    ("illegal", "krybbe", "ett kort i krybben", f"spillere: 3 | {AWAY} | hånd: ♠2 ♥9 +3 | trekk: spiller ♠2"),
    ("ok", "utlegg", "summen er 19", "utlegg: ♥9 | hånd: ♠K +3 | trekk: spiller ♠K"),
    ("illegal", "utlegg", "blir summen 34", "utlegg: ♥9 ♣5 ♦K | hånd: ♠K +2 | trekk: spiller ♠K"),
    ("illegal", "go", "kan legge ♠7", "utlegg: ♥9 ♣5 ♦K | hånd: ♠7 ♥K | trekk: sier go"),
    ("illegal", "go", "alle kort får plass", "utlegg: ♥9 | hånd: +? | trekk: sier go"),
    ("depends", "go", "teller 7 eller mindre", "utlegg: ♥9 ♣5 ♦K | hånd: ♥K +1 | trekk: sier go"),
    ("ok", "go", "Spiller 2 la det siste kortet", "utlegg: ♥9 ♣5 ♦K | hånd: ♥K | hånd 2: ♠Q | trekk: sier go | trekk: sier go"),
    ("ok", "trettien", "Trettien gir 2", "utlegg: ♥9 ♣5 ♦K | hånd: ♠7 +2 | trekk: spiller ♠7"),
    ("ok", "utlegg-femten", "Femten gir 2", "utlegg: ♥9 | hånd: ♠6 +3 | trekk: spiller ♠6"),
    ("ok", "utlegg-par", "Tre like gir 6", "utlegg: ♥9 ♣9 | hånd: ♠9 +2 | trekk: spiller ♠9"),
    ("ok", "utlegg-rekke", "4 kort gir 4", "utlegg: ♥4 ♣7 ♦5 | hånd: ♠6 +2 | trekk: spiller ♠6"),
    ("illegal", "rekkefolge", "når utlegget er over", "hånd: ♠6 +3 | trekk: teller 4"),
    ("ok", "muggins", "Spiller 2 tar resten", f"regler: klubb | {SIXTEEN} | telling: ja | trekk: teller 12"),
]
INVALID = [
    ("begynner dere på null", "utlegg: ♥K ♣K ♦K ♠2"),
    ("har 5 kort i alt", "hånd: ♠2 ♠3 ♠4 ♠5 ♠6"),
    ("har 3 kort i alt", "ferdig: ja | hånd: ♠2 ♠3 ♠4"),
    ("bare ett startkort", "startkort: ♠2 ♠3"),
    ("Bare én kan nå målet", "stilling: 120 120 | underveis: 2 2"),
]
# The hand, the starter, and its points as a hand and as a crib.
SHOWS = [
    ("♠5 ♥5 ♦5 ♣J", "♣5", 29, 29), ("♠5 ♥5 ♦5 ♣5", "♣J", 28, 28), ("♠4 ♥4 ♦5 ♣6", "♠6", 24, 24),
    ("♠Q ♥K ♦A ♣2", "♠9", 0, 0), ("♠A ♥2 ♦3 ♣4", "♠5", 7, 7), ("♠2 ♠4 ♠8 ♠Q", "♥K", 4, 0),
    ("♠2 ♠4 ♠8 ♠Q", "♠K", 5, 5), ("♠2 ♠4 ♠8 ♥Q", "♠K", 0, 0), ("♠2 ♥4 ♦8 ♠J", "♠K", 1, 1),
    ("♠2 ♥4 ♦8 ♠K", "♠J", 0, 0), ("♠7 ♥7 ♦7 ♣8", "♠9", 21, 21),
]
ROWS = [("♠K ♥J", 0), ("♠Q ♥K ♦A", 0), ("♠3 ♥5 ♦4", 3), ("♠3 ♥4 ♦4 ♣5", 0), ("♠4 ♥6 ♦5", 5), ("♠7 ♥7 ♦7 ♣7", 12), ("♠2 ♥5 ♦3 ♣4", 4), ("♠K ♥9 ♦6 ♣6", 4)]
# fmt: on


@pytest.mark.parametrize(("status", "rule", "said", "lines"), RULINGS)
def test_ruling(status, rule, said, lines):
    check_ruling("cribbage", status, rule, said, lines)


@pytest.mark.parametrize(("said", "lines"), INVALID)
def test_what_cannot_lie_on_a_table(said, lines):
    check_invalid("cribbage", said, lines)


@pytest.mark.rule(*(f"cribbage.{name}" for name in ("femten", "par", "rekke", "farge", "knekt")))
@pytest.mark.parametrize(("hand", "starter", "in_hand", "in_crib"), SHOWS)
def test_the_show(hand, starter, in_hand, in_crib):
    points = [
        show_points(cards(hand), *cards(starter), is_crib=is_crib) for is_crib in (False, True)
    ]
    assert points == [in_hand, in_crib]


@pytest.mark.rule("cribbage.verdi")
@pytest.mark.parametrize(("row", "points"), ROWS)
def test_the_last_card_of_a_row(row, points):
    assert play_points(cards(row)) == points


def test_what_is_pointed_out_adds_up_to_the_count():
    rng = random.Random(1)
    for _ in range(3000):
        starter, *hand = rng.sample(PACK, 5)
        points = sum(each.points for each in in_show(tuple(hand), starter))
        assert points == show_points(tuple(hand), starter)
        assert points not in (19, 25, 26, 27)


def test_the_verdict_names_every_combination():
    message = judge("cribbage", f"{SIXTEEN} | ferdig: ja").message
    assert [message.count(words) for words in ("blir 15", "er et par", "er en rekke")] == [6, 1, 1]


@pytest.mark.rule("cribbage.mal")
@pytest.mark.parametrize(
    ("lines", "points", "winner"),
    [
        (f"{SIXTEEN} | hånd 2: ♠7 ♥8 ♦2 ♣3 | ferdig: ja | stilling: 110 120", [17, 0], 1),
        (f"{SIXTEEN} | hånd 2: ♠7 ♥8 ♦2 ♣3 | ferdig: ja | stilling: 110 120 | giver: 1", [0, 4], 2),
        (f"{SIXTEEN} | ferdig: ja | talt: 12", [12, 0], None),
        (f"{SIXTEEN} | ferdig: ja | talt: 20", [17, 0], None),
        (f"regler: klubb | {SIXTEEN} | ferdig: ja | talt: 12", [12, 5], None),
        (f"regler: klubb | {SIXTEEN} | ferdig: ja | talt: 12 | stilling: 110 120", [12, 0], 1),
        ("utlegg: ♥9 | hånd: ♠6 +3 | stilling: 119 120 | trekk: spiller ♠6", [2, 0], 1),
        ("regler: femkort | hånd: ♠2 ♠4 ♠8 | startkort: ♥K | ferdig: ja", [3, 0], None),
        ("hånd: ♠2 ♠4 +2 | startkort: ♥K | ferdig: ja", None, None),
    ],
)
def test_points_count_in_order_until_someone_has_won(lines, points, winner):
    verdict = judge("cribbage", lines)
    assert (verdict.points, verdict.winner) == (points, winner)


@pytest.mark.parametrize(("row", "card", "pegged"), [("♥9", "♠6", 3), ("♥9", "♠7", 1)])
def test_the_last_card_scores_one_more(row, card, pegged):
    verdict = judge("cribbage", f"{LAST} | utlegg: {row} | hånd: {card} | trekk: spiller {card}")
    assert verdict.facts["pegged"] == [pegged, 0]


def test_31_scores_two_and_not_three():
    lines = "utlegg: ♥9 ♣5 ♦K | hånd: ♠7 | hånd 2: - | trekk: spiller ♠7"
    assert judge("cribbage", lines).facts["pegged"] == [2, 0]


@pytest.mark.rule("cribbage.startkort")
def test_a_jack_as_starter_gives_the_dealer_two_and_can_win():
    lines = f"{AWAY} | tur: 2 | hånd 2: ♠2 ♥9 +4 | trekkbunke: ♦J +? | stilling: 120 119"
    verdict = judge("cribbage", f"{lines} | trekk: legger bort ♠2 ♥9")
    assert (verdict.points, verdict.winner) == ([0, 2], 2)


@pytest.mark.rule("cribbage.giv")
@pytest.mark.parametrize(
    ("lines", "sizes", "crib", "pegged"),
    [
        ("spillere: 2", [6, 6], 0, (0, 0)),
        ("spillere: 3", [5, 5, 5], 1, (0, 0, 0)),
        ("spillere: 4", [5, 5, 5, 5], 0, (0, 0)),
        ("regler: femkort", [5, 5], 0, (3, 0)),
        ("regler: femkort | stilling: 3 1", [5, 5], 0, (0, 0)),
    ],
)
def test_the_deal(lines, sizes, crib, pegged):
    dealt = read(text_of("cribbage", f"{lines} | giv: 1")).position
    assert ([hand.size for hand in dealt.hands], dealt.crib.size, dealt.pegged) == (
        sizes,
        crib,
        pegged,
    )


@pytest.mark.rule("cribbage.storseier")
@pytest.mark.parametrize(
    ("rules", "loser", "is_double"),
    [
        ("klubb", 60, True),
        ("klubb", 61, False),
        ("storseier=under-91", 90, True),
        ("standard", 1, False),
    ],
)
def test_a_big_win(rules, loser, is_double):
    lines = f"regler: {rules} | {SIXTEEN} | ferdig: ja | stilling: 118 {loser}"
    assert judge("cribbage", lines).facts["double"] == is_double


def test_a_match_stops_after_each_hand_with_the_score_so_far():
    seat = Seat(game="cribbage", rules="")
    while seat.round.position.turn is not None:
        seat.do("onward") if seat.shown["pause"] else seat.play_easily()
    stops = []
    while not seat.shown["sheet"]:
        if not seat.shown["pause"]:
            score = sum(map(int, re.findall(r"\d+", words_in(seat.shown["score"]))))
            stops.append((seat.says, score))
        seat.do("onward")
    lines = seat.round.game.result(seat.round.position).lines
    assert len(stops) == 3
    for counted, (said, score) in enumerate(stops, 2):
        assert f"gir {sum(lines[counted - 1].points) or 'ingen'} poeng" in said
        assert score == sum(sum(line.points) for line in lines[:counted])


def test_with_three_the_hand_that_is_counted_is_shown_and_a_loss_stays_on_the_screen():
    seat = Seat(game="cribbage", rules="klubb", players="3")
    said = []
    while not seat.shown["sheet"]:
        if seat.shown["pause"] or "onward" in seat.shown["verbs"]:
            if seat.says.startswith("Hånden til") and seat.shown["pause"]:
                assert "kp-shown" in seat.shown["table"]
            said.append((seat.says, seat.shown["pause"]))
            seat.do("onward")
        elif seat.round.position.is_showing:
            seat.do("move", value="teller 0")
        else:
            seat.play_easily()
    assert any(text.startswith("Hånden til") and pause for text, pause in said)
    assert any("Du talte bare 0" in text and not pause for text, pause in said)


def test_only_the_club_takes_what_is_overlooked():
    check_dispute("cribbage", "muggins", "klubb", f"{SIXTEEN} | telling: ja | trekk: teller 12")


@pytest.mark.rule("cribbage.telling")
def test_one_hand_alone_is_counted_with_no_word_of_who_counts_first():
    case = read(text_of("cribbage", f"{SIXTEEN} | ferdig: ja"))
    assert case.game.result(case.position).beats[-1].rule.id == "cribbage.telling"
