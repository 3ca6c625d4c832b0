import random
from functools import cache

import pytest

from kortfasit.core.cards import Pile
from kortfasit.core.rules.rulings import Refusal
from kortfasit.games.canasta.judging.candidates import lays
from kortfasit.games.canasta.judging.going_out import can_go_out
from kortfasit.games.canasta.judging.melding import check_shape
from kortfasit.games.canasta.play import melded
from kortfasit.games.canasta.table import verbs
from tests.games.tables import check_dispute, check_invalid, check_ruling, check_typed_move
from tests.helpers import cards, judge, read, text_of

DRAWN = "har trukket: ja"
KINGS = "kombinasjon 1: ♠K ♥K ♦K"
OPEN = f"{KINGS} | {DRAWN}"
CANASTA = f"{KINGS} ♣K ♠K ♥K ♦K"
READY = f"{CANASTA} | {DRAWN} | lagt ned før: 1"
NINE = "kastehaug: ♦9 +5"
NINES = "♠9 ♠9 ♥9 ♥9 ♦9 ♦9 ♣9"
FOURS = NINES.replace("9", "4")
DONE = "ferdig: ja | hånd 1: - | hånd 2: - | hånd 3: - | hånd 4: -"

# fmt: off
RULINGS = [
    ("ok", "tur", "trekker ♥5", "hånd: +11 | trekkbunke: ♥5 +20 | trekk: trekker"),
    ("illegal", "tur", "må først trekke", "hånd: ♠9 +10 | trekk: kaster ♠9"),
    ("ok", "rod-treer", "får ♥5 på hånden", "hånd: +11 | trekkbunke: ♦3 ♥5 +20 | trekk: trekker"),
    ("ok", "kombinasjon", "legger ned", f"{OPEN} | hånd: ♠9 ♥9 ♣2 +4 | trekk: legger ned ♠9 ♥9 ♣2"),
    ("ok", "kombinasjon", "legger på joker", f"{OPEN} | hånd: joker +4 | trekk: legger joker på konger"),
    ("illegal", "kombinasjon", "Rekker finnes ikke", f"{OPEN} | hånd: ♠7 ♠8 ♠9 +4 | trekk: legger ned ♠7 ♠8 ♠9"),
    ("illegal", "kombinasjon", "minst to ekte", f"{OPEN} | hånd: ♠9 ♥2 ♣2 +4 | trekk: legger ned ♠9 ♥2 ♣2"),
    ("illegal", "kombinasjon", "høyst tre ville", f"{KINGS} ♠2 ♥2 ♦2 | {DRAWN} | hånd: ♣2 +4 | trekk: legger ♣2 på konger"),
    ("illegal", "kombinasjon", "høyst ett vilt", f"regler: alle-mot-alle | {OPEN} | hånd: ♠9 ♥9 ♣2 ♥2 +4 | trekk: legger ned ♠9 ♥9 ♣2 ♥2"),
    ("ok", "canasta", "en uekte canasta", f"{KINGS} ♣K ♠K ♥K | {DRAWN} | hånd: ♣2 +4 | trekk: legger ♣2 på konger"),
    ("ok", "canasta", "en uekte canasta", f"{READY} | hånd: ♣2 +4 | trekk: legger ♣2 på konger"),
    ("illegal", "apning", "verdt 30", f"{DRAWN} | hånd: ♠9 ♥9 ♦9 +4 | trekk: legger ned ♠9 ♥9 ♦9"),
    ("ok", "apning", "verdt 60", f"{DRAWN} | hånd: ♠9 ♥9 ♦9 ♠5 ♥5 ♣2 +4 | trekk: legger ned ♠9 ♥9 ♦9 / ♠5 ♥5 ♣2"),
    ("ok", "apning", "15 er nok", f"stilling: -5 0 | {DRAWN} | hånd: ♠5 ♥5 ♦5 +4 | trekk: legger ned ♠5 ♥5 ♦5"),
    ("illegal", "apning", "trengs 90", f"stilling: 1500 0 | {DRAWN} | hånd: ♠A ♥A ♦A +4 | trekk: legger ned ♠A ♥A ♦A"),
    ("illegal", "apning", "verdt 35", f"{DRAWN} | hånd: {FOURS} +4 | trekk: legger ned {FOURS}"),
    ("ok", "ta-haugen", "Resten av haugen", f"{KINGS} | {NINE} | hånd: ♠9 ♣2 +4 | trekk: tar haugen med ♠9 ♣2"),
    ("ok", "ta-haugen", "legger ♣K på bordet", f"{KINGS} | kastehaug: ♣K +5 | hånd: +4 | trekk: tar haugen"),
    ("illegal", "ta-haugen", "to niere fra hånden", f"{KINGS} | {NINE} | hånd: ♠9 +4 | trekk: tar haugen med ♠9"),
    ("illegal", "ta-haugen", "bare ett kort", f"{CANASTA} | kastehaug: ♣K | hånd: ♠9 | trekk: tar haugen"),
    ("illegal", "sperret", "Haugen er sperret, og", f"{KINGS} | kastehaug: ♣K ♠2 +5 | hånd: +4 | trekk: tar haugen"),
    ("illegal", "sperret", "ikke har åpnet", f"{NINE} | hånd: ♠9 joker +4 | trekk: tar haugen med ♠9 joker"),
    ("ok", "sperret", "tar haugen", f"{KINGS} | {NINE} | sperret: ja | hånd: ♠9 ♥9 +4 | trekk: tar haugen med ♠9 ♥9"),
    ("ok", "apne-med-haugen", "verdt 60", "kastehaug: ♦A +5 | hånd: ♠A ♥A +4 | trekk: tar haugen med ♠A ♥A"),
    ("illegal", "apne-med-haugen", "bare det øverste", "kastehaug: ♦9 ♣9 ♦9 | hånd: ♠9 ♥9 +4 | trekk: tar haugen med ♠9 ♥9"),
    ("illegal", "svart-treer", "en treer øverst", f"{KINGS} | kastehaug: ♠3 +5 | hånd: ♠3 ♣3 +4 | trekk: tar haugen med ♠3 ♣3"),
    ("illegal", "svart-treer", "går ut i samme tur", f"{READY} | hånd: ♠3 ♠3 ♣3 ♥9 ♥5 | trekk: legger ned ♠3 ♠3 ♣3"),
    ("ok", "svart-treer", "legger ned", f"{READY} | hånd: ♠3 ♠3 ♣3 ♥9 | trekk: legger ned ♠3 ♠3 ♣3"),
    ("ok", "ga-ut", "går ut", f"{READY} | hånd: ♣K | trekk: legger ♣K"),
    ("illegal", "ga-ut", "trengs en canasta", f"{OPEN} | hånd: ♠9 ♥9 ♦9 ♣5 | trekk: legger ned ♠9 ♥9 ♦9"),
    ("illegal", "ga-ut", "trengs to canastaer", f"regler: to-spillere | {READY} | hånd: ♣5 | trekk: kaster ♣5"),
    ("depends", "kombinasjon", "minst to kort igjen", f"{OPEN} | hånd: ♠9 ♥9 ♦9 +? | trekk: legger ned ♠9 ♥9 ♦9"),
    ("illegal", "sporre", "svart nei", f"{READY} | hånd: ♣K ♥5 | trekk: spør makker og får nei | trekk: legger ♣K"),
    ("illegal", "sporre", "svart ja", f"{READY} | hånd: ♣K ♥5 | trekk: spør makker og får ja | trekk: kaster ♥5"),
    ("illegal", "sporre", "kan da ikke spørre", f"{READY} | hånd: ♣9 ♥5 | trekk: spør makker og får ja"),
    ("ok", "skjult", "gjelder ikke", f"stilling: 3000 0 | {DRAWN} | hånd: {FOURS} ♥5 | trekk: legger ned {FOURS}"),
    ("ok", "skjult", "går ut skjult", f"{OPEN} | hånd: {NINES} ♥5 | trekk: legger ned {NINES} | trekk: kaster ♥5"),
    ("ok", "ga-ut", "går ut.", f"{OPEN} | hånd: {NINES} ♣K | trekk: legger ned {NINES} | trekk: legger ♣K"),
    ("illegal", "tom-bunke", "må haugen tas", f"{KINGS} | trekkbunke: - | kastehaug: ♣K +5 | hånd: ♠9 ♥5 | trekk: passer"),
    ("ok", "tom-bunke", "tar ikke haugen", f"{KINGS} | trekkbunke: - | {NINE} | hånd: ♠9 ♥9 | trekk: passer"),
    ("ok", "tom-bunke", "slutter med én gang", "trekkbunke: ♥3 | hånd: ♠9 | trekk: trekker"),
]
INVALID = [
    ("aldri på hånden", "hånd: ♥3 ♠9"),
    ("én kombinasjon av hver verdi", f"{KINGS} | kombinasjon 3: ♣K ♠K ♥K"),
    ("slutter alltid på 0 eller 5", f"{DONE} | verdi på bordet: 52 0"),
    ("fire røde treere", f"{DONE} | antall røde: 3 2"),
    ("uten en canasta", f"{DONE} | verdi på bordet: 50 0 | gikk ut: 1"),
    ("skal også telles med", f"{DONE} | ekte: 1 0 | verdi på bordet: 0 0"),
]
# fmt: on


@pytest.mark.parametrize(("status", "rule", "said", "lines"), RULINGS)
def test_ruling(status, rule, said, lines):
    check_ruling("canasta", status, rule, said, lines)


@pytest.mark.parametrize(("said", "lines"), INVALID)
def test_what_cannot_lie_on_a_table(said, lines):
    check_invalid("canasta", said, lines)


def test_a_move_in_the_words_of_the_norwegian_sources():
    check_typed_move("canasta", "saker joker", "kaster joker")
    check_typed_move("canasta", "tar inn sakehaugen med s9 h9", "tar haugen med ♠9 ♥9")


@pytest.mark.rule("canasta.poeng", "canasta.verdi", "canasta.treerpoeng", "canasta.mal")
@pytest.mark.parametrize(
    ("lines", "points", "winner"),
    [
        (f"{CANASTA} | gikk ut: 1 | hånd 2: joker ♠2 ♠A | hånd 3: ♠8 ♠7 ♣3 | hånd 4: -", [650, -90], None),
        (f"{DONE} | {KINGS} | røde treere 3: ♥3 | røde treere 2: ♦3 ♦3", [130, -200], None),
        (f"{DONE} | verdi på bordet: 200 0 | uekte: 2 0 | antall røde: 4 0 | gikk ut: 3 | skjult: ja", [1800, 0], None),
        (f"{DONE} | verdi på bordet: 100 50 | gikk ut: ingen | stilling: 4950 4990", [100, 50], 1),
        (f"{DONE} | verdi på bordet: 100 50 | stilling: 4950 5000", [100, 50], None),
        (f"{CANASTA} | gikk ut: 1 | hånd 2: +3", None, None),
    ],
)  # fmt: skip
def test_the_count(lines, points, winner):
    verdict = judge("canasta", lines)
    assert (verdict.points, verdict.winner) == (points, winner)


@pytest.mark.rule("canasta.giv", "canasta.startkort")
def test_a_deal_leaves_no_red_three_in_a_hand_and_a_natural_card_on_the_pile():
    frozen = 0
    for seed in range(60):
        dealt = read(text_of("canasta", f"giv: {seed}")).position
        assert [hand.size for hand in dealt.hands] == [11] * 4
        assert not {*cards("♥3 ♦3")} & {card for hand in dealt.hands for card in hand.cards}
        assert dealt.discards.cards[0] not in cards("joker ♠2 ♥2 ♦2 ♣2 ♥3 ♦3")
        assert dealt.is_frozen == (dealt.discards.size > 1)
        frozen += dealt.is_frozen
    assert frozen


@cache
@pytest.mark.parametrize(
    ("lines", "is_asked"),
    [
        ("hånd: ♠9 ♥9 ♠K", True),
        ("kombinasjon 1: ♠9 ♥9 ♣9 | sperret: ja | hånd: ♠9 ♥9 ♠K", True),
        ("kombinasjon 1: ♠9 ♥9 ♣9 | hånd: ♠9 ♥9 ♠K", False),
        ("hånd: ♠8 ♥8 ♠K", False),
    ],
)
def test_whoever_has_cards_for_the_pile_is_asked_to_pick_them(lines, is_asked):
    _, take = verbs(read(text_of("canasta", f"{NINE} | {lines}")).position, ())
    assert (not take.moves) == is_asked
    assert "sammen med ♦9" in take.hint


def goes_out_by_trying(position):
    """The slow way: every meld in every order."""
    if len(position.hand.cards) <= 1 and position.has_canastas:
        return True
    tried = (melded(position, lay) for lay in lays(position))
    return any(
        goes_out_by_trying(after)
        for after in tried
        if not any(
            isinstance(check_shape(it.rank, it.cards, after.rule_set), Refusal)
            for it in after.melds
        )
    )


@pytest.mark.parametrize("rules", ["klassisk", "ville=færre", "canastaer=2, ville=ikke-flere"])
def test_the_quick_answer_to_going_out_is_that_of_trying_every_meld(rules):
    rng = random.Random(1)
    pool = cards("♣K ♣K ♠9 ♠9 ♥9 ♥9 ♦9 ♦9 ♠5 ♥5 ♦5 ♠3 ♠3 ♣3 ♠2 ♥2 joker")
    answers = set()
    for _ in range(150):
        melds = rng.choice([KINGS, f"{KINGS} ♠K ♥K", f"{KINGS} ♠K ♥K ♦2 | kombinasjon 1: {FOURS}"])
        table = read(text_of("canasta", f"regler: {rules} | {melds} | {DRAWN}")).position
        hand = tuple(rng.sample(pool, rng.randint(1, 6)))
        position = table._replace(hands=(Pile(hand), *table.hands[1:]))
        answers.add(can_go_out(position, hand))
        assert can_go_out(position, hand) == goes_out_by_trying(position), (melds, hand)
    assert answers == {True, False}


def test_only_one_preset_refuses_as_many_wild_cards_as_natural():
    lines = f"{OPEN} | hånd: ♠9 ♥9 ♣2 ♥2 +4 | trekk: legger ned ♠9 ♥9 ♣2 ♥2"
    check_dispute("canasta", "ville", "alle-mot-alle", lines)
