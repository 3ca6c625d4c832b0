import random
from collections import Counter
from itertools import combinations, combinations_with_replacement

import pytest

from kortfasit.core.cards import PACK, RANKS, card_of
from kortfasit.games import find_game
from kortfasit.games.poker.position.hands import best_hand, kind_of, strength
from tests.games.tables import check_invalid, check_ruling
from tests.games.test_only_judged import played_out
from tests.helpers import cards, judge

DRY = "bord: ♠K ♥9 ♦7 ♣4 ♠2"
TWO = f"hånd: ♥K ♣Q | hånd 2: ♦K ♣J | {DRY}"
THREE = f"{TWO} | hånd 3: ♣A ♦A"
HOLDEM = "regler: casino-holdem"
STUD = "regler: caribbean"

# fmt: off
RULINGS = [
    ("ok", "showdown", "viser par i konger", f"{TWO} | tur: 1 | trekk: viser ♥K ♠K ♣Q ♥9 ♦7"),
    ("ok", "showdown", "Alle fem ligger på bordet", "hånd: ♥2 ♣2 | hånd 2: ♦3 ♣3 | bord: ♠9 ♥10 ♦J ♣Q ♠K | tur: 1 | trekk: viser ♠9 ♥10 ♦J ♣Q ♠K"),
    ("illegal", "showdown", "ikke ♦K", f"{TWO} | tur: 1 | trekk: viser ♥K ♠K ♦K ♥9 ♦7"),
    ("illegal", "fem-kort", "ikke 6", f"{TWO} | tur: 1 | trekk: viser ♥K ♠K ♣Q ♥9 ♦7 ♣4"),
    ("illegal", "fem-kort", "bedre med ♦7", f"{TWO} | tur: 1 | trekk: viser ♥K ♠K ♣Q ♥9 ♣4"),
    ("illegal", "ess", "rundt hjørnet", "hånd: ♥Q ♣A | hånd 2: ♦8 ♣8 | bord: ♠K ♥2 ♦3 ♣9 ♠7 | tur: 1 | trekk: viser ♥Q ♠K ♣A ♥2 ♦3"),
    ("ok", "ess", "straight til fem", "hånd: ♥4 ♣A | hånd 2: ♦8 ♣8 | bord: ♠5 ♥2 ♦3 ♣9 ♠K | tur: 1 | trekk: viser ♣A ♥2 ♦3 ♥4 ♠5"),
    ("ok", "syne", "taper 1 enhet", f"{HOLDEM} | hånd: ♥3 ♣8 | dealer: ♦A ♣J | {DRY} | tur: 1 | trekk: kaster seg"),
]
INVALID = [
    ("fem kort på bordet, ikke 3", "hånd: ♥K ♣Q | hånd 2: ♦K ♣J | bord: ♠K ♥9 ♦7"),
    ("skal ha 2 kjente kort", f"{DRY} | hånd: ♥K ♣Q | hånd 2: ♦K +1"),
    ("kan ikke ha kastet seg", f"{TWO} | hånd 3: - | innsats: 5 5 9"),
    ("må da ha lagt noe", f"{TWO} | innsats: 5 0"),
    ("ikke dealeren egne kort", f"{TWO} | dealer: ♣3 ♦3"),
    ("ingen kort på bordet", f"{STUD} | hånd: ♥K ♣Q | {DRY}"),
]
# Each beats the next.
LADDER = [
    "♠A ♠K ♠Q ♠J ♠10", "♥K ♥Q ♥J ♥10 ♥9", "♥5 ♥4 ♥3 ♥2 ♥A", "♠A ♥A ♦A ♣A ♠2", "♠K ♥K ♦K ♣K ♠A", "♠K ♥K ♦K ♣K ♠Q",
    "♠3 ♥3 ♦3 ♣2 ♠2", "♠2 ♥2 ♦2 ♣A ♠A", "♦A ♦9 ♦7 ♦5 ♦3", "♣A ♣9 ♣7 ♣5 ♣2", "♠A ♥K ♦Q ♣J ♠10", "♠6 ♥5 ♦4 ♣3 ♠2", "♠5 ♥4 ♦3 ♣2 ♠A",
    "♠A ♥A ♦A ♣3 ♠2", "♠K ♥K ♦K ♣A ♠Q", "♠A ♥A ♦2 ♣2 ♠3", "♠K ♥K ♦Q ♣Q ♠A", "♠K ♥K ♦Q ♣Q ♠J", "♠A ♥A ♦4 ♣3 ♠2", "♠2 ♥2 ♦A ♣K ♠Q",
    "♠A ♥K ♦Q ♣3 ♠2", "♠7 ♥5 ♦4 ♣3 ♠2",
]
# fmt: on


@pytest.mark.parametrize(("status", "rule", "said", "lines"), RULINGS)
def test_ruling(status, rule, said, lines):
    check_ruling("poker", status, rule, said, lines)


@pytest.mark.parametrize(("said", "lines"), INVALID)
def test_what_cannot_lie_on_a_table(said, lines):
    check_invalid("poker", said, lines)


@pytest.mark.rule("poker.rangering")
def test_each_hand_beats_the_next():
    strengths = [strength(cards(hand)) for hand in LADDER]
    assert strengths == sorted(set(strengths), reverse=True)


def test_five_cards_have_7462_strengths():
    """Suits matter only for a flush, so one hand stands for all with its ranks."""
    strengths = set()
    for ranks in combinations_with_replacement(RANKS, 5):
        if len(set(ranks)) > 1:
            strengths.add(strength(tuple(card_of(at % 4, rank) for at, rank in enumerate(ranks))))
        if len(set(ranks)) == 5:
            strengths.add(strength(tuple(card_of(0, rank) for rank in ranks)))
    by_kind = Counter(map(kind_of, strengths))
    assert [by_kind[kind] for kind in range(10)] == [1277, 2860, 858, 858, 10, 1277, 156, 156, 9, 1]
    assert len(strengths) == 7462


def test_seven_cards_are_worth_their_best_five():
    rng = random.Random(1)
    # Few ranks or few suits make the rare hands common.
    packs = [PACK, PACK[:26], [card for card in PACK if card.rank < 7]]
    for pack in packs * 1000:
        seven = tuple(rng.sample(pack, 7))
        assert (
            strength(seven)
            == max(map(strength, combinations(seven, 5)))
            == best_hand(seven).strength
        )


@pytest.mark.rule("poker.lik-hand", "poker.sidepott")
@pytest.mark.parametrize(
    ("lines", "points", "winner", "said"),
    [
        (TWO, [0, 0], 1, "avgjør sidekortet, og ♣Q slår ♣J"),
        (f"{THREE} | innsats: 30 50 20", [20, 20, 60], 3, "Sidepotten er på 20"),
        (f"{TWO} | hånd 3: - | innsats: 10 10 4", [24, 0, 0], 1, "Potten er på 24"),
        (f"hånd: - | hånd 2: ♦K ♣J | {DRY} | innsats: 2 6", [0, 8], 2, "får tilbake 4"),
        (f"hånd: ♥K ♣3 | hånd 2: ♦K ♦3 | hånd 3: - | {DRY} | innsats: 5 5 1", [6, 5, 0], None, "deler"),
        (f"giver: 1 | hånd: ♥K ♣3 | hånd 2: ♦K ♦3 | hånd 3: - | {DRY} | innsats: 5 5 1", [5, 6, 0], None, "til overs"),
        ("hånd: ♠A ♠K ♠9 ♠5 ♠3 | hånd 2: ♥A ♥K ♥9 ♥5 ♥3", [0, 0], None, "Fargen avgjør aldri"),
        ("hånd: ♠Q ♥Q | hånd 2: ♠2 ♥A | bord: ♠K ♥K ♦A ♣4 ♠4", [0, 0], 2, "ess og konger"),
    ],
)  # fmt: skip
def test_a_showdown(lines, points, winner, said):
    verdict = judge("poker", lines)
    assert (verdict.points, verdict.winner) == (points, winner)
    assert said in verdict.message


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        (f"{THREE} | innsats: 20 50 50", "Spiller 3 vinner med ett par"),
        (f"{THREE} | innsats: 50 50 20", "Spiller 3 vinner hovedpotten med ett par"),
        (f"{TWO} | hånd 3: - | innsats: 50 200 120", "Du vinner hovedpotten med ett par"),
        (f"{TWO} | innsats: 50 200", "Du vinner med ett par"),
    ],
)
def test_the_main_pot_is_named_when_another_wins_a_side_pot(lines, said):
    assert said in judge("poker", lines).message.replace("Spiller 1", "Du")


def test_no_chip_is_lost_and_nobody_wins_more_from_another_than_they_put_in():
    game = find_game("poker")
    for seed in range(300):
        *_, (end, _) = played_out(game, seed)
        points = game.result(end).points
        if end.setup.players > 1:
            assert sum(points) == sum(end.stakes)
            for won, own in zip(points, end.stakes, strict=True):
                assert won <= sum(min(own, stake) for stake in end.stakes)


@pytest.mark.rule("poker.kvalifisering", "poker.oppgjor")
@pytest.mark.parametrize(
    ("lines", "gain"),
    [
        (f"{HOLDEM} | hånd: ♥K ♣Q | dealer: ♣9 ♦3 | {DRY}", 3),
        (f"{HOLDEM} | hånd: ♥3 ♣8 | dealer: ♣2 ♦A | {DRY}", 1),
        (f"{HOLDEM} | hånd: ♥3 ♣8 | dealer: ♥4 ♦A | {DRY}", -3),
        (f"{HOLDEM} | hånd: ♥K ♣3 | dealer: ♦K ♦3 | {DRY}", 0),
        (f"{HOLDEM} | hånd: ♠3 ♠8 | dealer: ♣3 ♦A | bord: ♠K ♠9 ♦7 ♣4 ♠2", 2),
        (f"{HOLDEM} | hånd: ♠3 ♠8 | dealer: ♣K ♦A | bord: ♠K ♠9 ♦7 ♣4 ♠2", 4),
        (f"{STUD} | hånd: ♠3 ♠8 ♠K ♠9 ♠2 | dealer: ♣A ♦Q ♥9 ♥5 ♥3", 1),
        (f"{STUD} | hånd: ♠3 ♠8 ♠K ♠9 ♠2 | dealer: ♣A ♦K ♥9 ♥5 ♥3", 11),
        (f"{STUD}, syn=1 | hånd: ♠3 ♠8 ♠K ♠9 ♠2 | dealer: ♣2 ♦2 ♥9 ♥5 ♥3", 6),
    ],
)
def test_a_hand_against_the_dealer(lines, gain):
    assert judge("poker", lines).points == [gain]
