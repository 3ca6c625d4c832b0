import re
from itertools import pairwise

import pytest

from kortfasit import api
from tests.games.tables import (
    check_dispute,
    check_finished_round_survives_its_link,
    check_invalid,
    check_ruling,
    check_typed_move,
)
from tests.helpers import judge, read, text_of
from tests.requests.seat import Seat

FOUR = "spillere: 4"
NINE = f"{FOUR} | bord: ♥9"
PAIR = f"{FOUR} | bord: ♥9 ♠9"
QUADS = f"{FOUR} | bord: ♠5 ♥5 ♦5 ♣5"
WILD = f"regler: ville=seksere-og-jokere | {FOUR}"
SKIP = "regler: likt-kort=hopp | bord: ♥9"
BOMS = f"{FOUR} | forrige runde: 2 3 4 1 | bytter: ja"
PASSES = "trekk: passer | trekk: passer"

# fmt: off
RULINGS = [
    ("ok", "utspill", "spiller ut ♠4, ♥4 og ♦4", "hånd: ♠4 ♥4 ♦4 +2 | trekk: legger ♠4 ♥4 ♦4"),
    ("illegal", "utspill", "må ha samme verdi", "hånd: ♠4 ♥5 | trekk: legger ♠4 ♥5"),
    ("illegal", "utspill", "mer enn fire", f"{WILD} | hånd: ♠4 ♥4 ♦4 ♣4 joker | trekk: legger ♠4 ♥4 ♦4 ♣4 joker"),
    ("illegal", "tur", "har ikke ♠4", "hånd: ♥5 | trekk: legger ♠4"),
    ("illegal", "tur", "Spiller 1 har turen", f"{NINE} | hånd 2: ♠K | trekk 2: legger ♠K"),
    ("illegal", "samme-antall", "også legge ett, ikke to", f"{NINE} | hånd: ♠K ♥K | trekk: legger ♠K ♥K"),
    ("illegal", "samme-antall", "også legge to, ikke ett", f"{PAIR} | hånd: ♠2 | trekk: legger ♠2"),
    ("illegal", "likt-eller-hoyere", "En sjuer er lavere", f"{PAIR} | hånd: ♠7 ♥7 | trekk: legger ♠7"),
    ("ok", "likt-eller-hoyere", "legger ♠9, som er likt", f"{NINE} | hånd: ♠9 +2 | trekk: legger ♠9"),
    ("ok", "likt-eller-hoyere", "legger ♠2", "bord: ♥A | hånd: ♠2 +2 | trekk: legger ♠2"),
    ("illegal", "likt-eller-hoyere", "Et ess er lavere enn en toer", "bord: ♥2 | hånd: ♠A | trekk: legger ♠A"),
    ("illegal", "likt-eller-hoyere", "ikke å legge likt", f"regler: bare-høyere | {NINE} | hånd: ♠9 | trekk: legger ♠9"),
    ("ok", "likt-eller-hoyere", "Da må spiller 2 stå over", f"{SKIP} | hånd: ♠9 +2 | trekk: legger ♠9"),
    ("ok", "likt-eller-hoyere", "Spiller 1 legger ♠K", f"{SKIP} | pass: 3 | hånd: ♠9 ♠K +2 | trekk: legger ♠9 | trekk 1: legger ♠K"),
    ("ok", "pass", "sier pass", f"{NINE} | hånd: ♠K | trekk: passer"),
    ("illegal", "pass", "Bordet er tomt", "hånd: ♠K | trekk: passer"),
    ("illegal", "pass", "Alle har sagt pass", f"regler: pass-i-utspill=ja | trekk: passer | {PASSES} | trekk 1: passer"),
    ("illegal", "pass", "vente til neste bunke", "bord: ♥5 | hånd: ♠K | hånd 2: ♦7 +2 | hånd 3: ♣9 +2 | trekk: passer | trekk: legger ♦7 | trekk: legger ♣9 | trekk 1: legger ♠K"),
    ("ok", "likt-eller-hoyere", "legger ♠K", "regler: pass=nei | bord: ♥5 | hånd: ♠K +1 | hånd 2: ♦7 +2 | hånd 3: ♣9 +2 | trekk: passer | trekk: legger ♦7 | trekk: legger ♣9 | trekk 1: legger ♠K"),
    ("ok", "ny-bunke", "Spiller 3 skal spille ut", f"bord: ♥9 | {PASSES}"),
    ("ok", "ny-bunke", "Spiller 2 skal spille ut", f"bord: ♥9 | hånd: ♠K | trekk: legger ♠K | {PASSES}"),
    ("ok", "ny-bunke", "Turen har gått rundt", "regler: korthuset | bord: ♥9 | spilte ut: 2 | hånd: ♠K +2 | trekk: legger ♠K"),
    ("ok", "klover-tre", "slår ut bunken. Spiller 1 skal spille ut", f"{PAIR} | hånd: ♣3 +2 | trekk: legger ♣3"),
    ("ok", "klover-tre", "Spiller 2 skal spille ut", f"{PAIR} | hånd: ♣3 | trekk: legger ♣3"),
    ("ok", "klover-tre", "slår ut", f"regler: fire-like=nei | {QUADS} | hånd: ♣3 +2 | trekk: legger ♣3"),
    ("illegal", "klover-tre", "ikke ♣3 fire like", f"regler: playboms | {QUADS} | hånd: ♣3 +2 | trekk: legger ♣3"),
    ("illegal", "klover-tre", "alltid alene", "hånd: ♣3 ♦3 | trekk: legger ♣3 ♦3"),
    ("ok", "utspill", "♣3 og ♦3", "regler: korthuset | hånd: ♣3 ♦3 +2 | trekk: legger ♣3 ♦3"),
    ("illegal", "klover-tre", "det siste kortet", "regler: kløver-3-utspill=nei | hånd: ♣3 +1 | trekk: legger ♣3"),
    ("depends", "klover-tre", "ikke har flere kort", "regler: kløver-3-utspill=nei | hånd: ♣3 +? | trekk: legger ♣3"),
    ("ok", "klover-tre", "blir derfor boms", f"regler: playboms | {NINE} | hånd: ♣3 | trekk: legger ♣3"),
    ("ok", "fire-like", "Spiller 1 skal spille ut", f"{PAIR} | hånd: ♦9 ♣9 +2 | trekk: legger ♦9 ♣9"),
    ("ok", "fire-like", "Fire like", f"{NINE} | like under: ♠9 ♦9 | hånd: ♣9 +2 | trekk: legger ♣9"),
    ("ok", "fire-like", "Fire like", "hånd: ♠5 ♥5 ♦5 ♣5 +2 | trekk: legger ♠5 ♥5 ♦5 ♣5"),
    ("ok", "utspill", "spiller ut", "regler: playboms | hånd: ♠5 ♥5 ♦5 ♣5 +2 | trekk: legger ♠5 ♥5 ♦5 ♣5"),
    ("ok", "fire-like", "som to niere", f"{WILD} | bord: ♥9 ♠9 | hånd: ♦9 joker +2 | trekk: legger ♦9 joker"),
    ("ok", "ville", "som to konger", f"{WILD} | bord: ♥9 ♠9 | hånd: ♠K ♦6 +2 | trekk: legger ♠K ♦6"),
    ("ok", "ville", "som en nier", f"{WILD} | bord: ♥9 | hånd: joker +2 | trekk: legger joker"),
    ("ok", "ville", "som to ess", f"{WILD} | bord: ♥9 ♠9 | hånd: joker joker +2 | trekk: legger joker joker som ess"),
    ("illegal", "likt-eller-hoyere", "lavere enn et ess", f"{WILD} | bord: joker | verdi: A | hånd: ♠K | trekk: legger ♠K"),
    ("illegal", "ville", "teller som seksere", f"{WILD} | hånd: ♠6 +2 | trekk: legger ♠6 som toer"),
    ("illegal", "ville", "♠K er ikke et vilt kort", f"{WILD} | bord: ♥9 | hånd: ♠K | trekk: legger ♠K som ess"),
    ("illegal", "ville", "sekseren et vanlig kort", f"{PAIR} | hånd: ♠K ♦6 | trekk: legger ♠K ♦6"),
    ("illegal", "ville", "ingen jokere", f"{NINE} | hånd: ♠K +2 | trekk: legger joker"),
    ("illegal", "tur", "har ikke joker", f"{WILD} | bord: ♥9 | hånd: ♠K +2 | hånd 2: joker joker | trekk: legger joker"),
    ("depends", "ville", "har joker", f"{WILD} | bord: ♥9 | hånd: ♠K +2 | hånd 2: joker | trekk: legger joker"),
    ("ok", "toer", "Toeren slår ut", f"regler: toer=ja | {PAIR} | hånd: ♠2 +2 | trekk: legger ♠2"),
    ("ok", "likt-eller-hoyere", "♠2 og ♥2", f"regler: toer=ja | {PAIR} | hånd: ♠2 ♥2 +2 | trekk: legger ♠2 ♥2"),
    ("illegal", "toer", "ikke fire like", f"regler: toer=ja, fire-like=nei | {QUADS} | hånd: ♠2 | trekk: legger ♠2"),
    ("ok", "tier", "Tiere slår ut", f"regler: tier=ja | {NINE} | hånd: ♠10 +2 | trekk: legger ♠10"),
    ("illegal", "likt-eller-hoyere", "lavere enn en knekt", "regler: tier=ja | bord: ♥J | hånd: ♠10 | trekk: legger ♠10"),
    ("ok", "plassering", "blir visepresident", f"{NINE} | gikk ut: 3 | hånd: ♠K | trekk: legger ♠K"),
    ("illegal", "plassering", "har gått ut", f"{NINE} | gikk ut: 3 | trekk 3: passer"),
    ("ok", "bytte", "gir ♥A og ♠2 til spiller 2", f"{BOMS} | hånd: ♦4 ♠A ♥A ♠2 | trekk: gir ♥A ♠2"),
    ("illegal", "bytte", "kan ikke beholde ♠2", f"{BOMS} | hånd: ♦4 ♠A ♥A ♠2 | trekk: gir ♥A ♠A"),
    ("illegal", "bytte", "kan ikke beholde ♣3", f"{BOMS} | hånd: ♦4 ♥A ♠2 ♣3 | trekk: gir ♥A ♠2"),
    ("ok", "bytte", "gir ♥A og ♠2", f"regler: playboms | {BOMS} | hånd: ♦4 ♥A ♠2 ♣3 | trekk: gir ♥A ♠2"),
    ("depends", "bytte", "ikke har noe bedre kort", f"{BOMS} | hånd: ♥A ♠2 +11 | trekk: gir ♥A ♠2"),
    ("illegal", "bytte", "skal gi to kort", f"{BOMS} | hånd: ♦4 ♥A ♠2 | trekk: gir ♠2"),
    ("illegal", "bytte", "bytter kort først", f"{BOMS} | hånd: ♦4 ♥A ♠2 | trekk: legger ♦4"),
    ("illegal", "bytte", "rett etter utdelingen", "hånd: ♦4 ♥A | trekk: gir ♦4"),
    ("ok", "bytte", "Spiller 1 er boms, og begynner", f"{BOMS} | hånd: ♦4 ♥A ♠2 | hånd 2: ♠3 +2 | hånd 3: ♥3 +2 | hånd 4: ♦5 ♦7 ♦K | trekk: gir ♥A ♠2 | trekk 2: gir ♠3 ♥A | trekk 4: gir ♦K | trekk 3: gir ♥3"),
]

INVALID = [
    ("ingen jokere", "hånd: ♠4 joker"),
    ("nevnt 3 ganger", "regler: ville=seksere-og-jokere | hånd: joker joker | bord: joker"),
    ("samme verdi", "bord: ♥9 ♠8"),
    ("aldri liggende", "bord: ♣3"),
    ("samme verdi som de øverste", "bord: ♥9 | like under: ♠8"),
    ("alle er ville", "bord: ♥9 | verdi: K"),
    ("kortverdi", "bord: ♥6 | verdi: hest"),
    ("lagt sist", "lagt av: 2"),
    ("rekkefølgen", f"{FOUR} | hånd 2: - | hånd 3: -"),
    ("ikke ha kort", "hånd 2: ♠4 | gikk ut: 2"),
    ("alle spillerne", f"{FOUR} | forrige runde: 1 2 3"),
    ("forrige runde", "bytter: ja"),
    ("før noen legger", "forrige runde: 1 2 3 | bytter: ja | bord: ♥9"),
    ("skal ikke bytte", "forrige runde: 1 2 3 | bytter: ja | tur: 2"),
    ("for få kort", f"{BOMS} | hånd: ♠4 ♥5"),
]
# fmt: on


@pytest.mark.parametrize(("status", "rule", "said", "lines"), RULINGS)
def test_ruling(status, rule, said, lines):
    check_ruling("president", status, rule, said, lines)


@pytest.mark.parametrize(("said", "lines"), INVALID)
def test_what_cannot_lie_on_a_table(said, lines):
    check_invalid("president", said, lines)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Spiller ut h9 og s9.", "legger ♥9 ♠9"),
        ("legg på s6, jokeren som konger", "legger ♠6 joker som K"),
        ("legger ♠6 som en nier", "legger ♠6 som 9"),
        ("legger ♠6 ♥6 som toere", "legger ♠6 ♥6 som 2"),
        ("legger ♠6 ♥6 som knekter", "legger ♠6 ♥6 som J"),
        ("melder pass", "passer"),
        ("gir bort spar 2", "gir ♠2"),
    ],
)
def test_moves_as_people_type_them(typed, meant):
    check_typed_move("president", typed, meant)


@pytest.mark.rule("president.rang")
def test_each_card_goes_on_the_one_before_and_not_the_other_way():
    order = ["♠3", "♥4", "♦5", "♠6", "♥7", "♦8", "♠9", "♥10", "♦J", "♠Q", "♥K", "♦A", "♠2"]
    for low, high in pairwise(order):
        assert (
            judge("president", f"bord: {low} | hånd: {high} | trekk: legger {high}").status == "ok"
        )
        verdict = judge("president", f"bord: {high} | hånd: {low} | trekk: legger {low}")
        assert verdict.status == "illegal"


@pytest.mark.rule("president.giv", "president.start")
@pytest.mark.parametrize(
    ("rules", "sizes", "card"),
    [
        ("standard", [18, 17, 17], "♦3"),
        ("korthuset", [11, 11, 10, 10, 10], "♣3"),
        ("playboms, ville=seksere-og-jokere", [14, 14, 13, 13], "♥3"),
    ],
)
def test_the_whole_pack_is_dealt_and_a_three_says_who_begins(rules, sizes, card):
    for seed in range(4):
        lines = f"regler: {rules} | spillere: {len(sizes)} | giv: {seed}"
        position = read(text_of("president", lines)).position
        assert [hand.size for hand in position.hands] == sizes
        assert card in map(str, position.hands[position.turn].cards)


@pytest.mark.rule("president.poeng")
@pytest.mark.parametrize(
    ("rules", "winner", "said"),
    [
        (
            "standard",
            1,
            "Spiller 1 blir president, spiller 2 blir arbeider og spiller 3 blir boms.",
        ),
        (
            "kløver-3-sist=boms",
            2,
            "Spiller 2 blir president, spiller 3 blir arbeider og spiller 1 blir boms.",
        ),
    ],
)
def test_the_places_when_someone_goes_out_on_the_three_of_clubs(rules, winner, said):
    lines = f"regler: {rules} | hånd: ♣3 | hånd 2: ♠4 | trekk: legger ♣3 | trekk: legger ♠4"
    verdict = judge("president", lines)
    assert (verdict.winner, verdict.points) == (winner, [0, 0, 0])
    assert said in verdict.message
    check_finished_round_survives_its_link("president", lines)


def test_a_round_can_be_counted_from_its_first_and_last():
    verdict = judge("president", "spillere: 5 | gikk ut: 4 | satt igjen: 2")
    assert "Spiller 4 blir president og spiller 2 blir boms." in verdict.message


def test_the_presets_that_disagree_on_an_equal_card():
    check_dispute(
        "president", "likt-kort", "bare-høyere", f"{NINE} | hånd: ♠9 +2 | trekk: legger ♠9"
    )


def test_a_joker_survives_a_link():
    verdict = judge("president", f"{WILD} | bord: ♥9 | hånd: joker joker ♠4 | trekk: legger joker")
    assert api.judge_link(verdict.link).position == verdict.position
    assert "joker" in verdict.position


def test_the_next_round_begins_with_an_exchange_that_only_its_two_players_see():
    seat = Seat(game="president", rules="", players="4").finish_round()
    places = seat.round.position.places
    assert "blir president" in seat.shown["sheet"]
    assert "Neste runde" in seat.shown["tools"]
    seat.do("next-round")
    told = []
    while seat.round.position.is_exchanging:
        gift = seat.round.position.gift
        seat.do("onward") if seat.shown["pause"] else seat.play_easily()
        told.append((gift.giver, gift.receiver, bool(re.search("gir [♠♥♦♣]", seat.says))))
    first, second, third, last = places
    pairs = [(last, first), (first, last), (third, second), (second, third)]
    assert told == [(*pair, 0 in pair) for pair in pairs]
    assert seat.round.position.turn == last
