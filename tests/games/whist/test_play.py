import pytest

from kortfasit import api
from tests.helpers import judge

HANDS = "hånd 1: ♥4 ♣2 | hånd 2: ♥9 ♣3 | hånd 3: ♥K ♣4 | hånd 4: ♠2 ♣5"


def whist(lines, played=""):
    return judge("whist", lines + "".join(f" | trekk: spiller {card}" for card in played.split()))


@pytest.mark.parametrize(
    ("turn", "tricks", "lines", "played"),
    [
        (2, [0, 0], "trumf: spar", "♥4"),
        (4, [0, 0], "trumf: spar", "♥4 ♥9 ♥K"),
        (4, [0, 1], "trumf: spar", "♥4 ♥9 ♥K ♠2"),
        (3, [1, 0], "trumf: ruter", "♥4 ♥9 ♥K ♠2"),
        (3, [1, 0], "trumf: ruter | tur: 2", "♥9 ♥K ♠2 ♥4"),
        (None, [7, 6], "trumf: ruter | vunnet: 6 5", "♥4 ♥9 ♥K ♠2 ♣4 ♣5 ♣2 ♣3"),
    ],
)
def test_play_goes_clockwise_and_the_winner_leads(turn, tricks, lines, played):
    verdict = whist(f"{HANDS} | {lines}", played)
    assert (verdict.status, verdict.turn, verdict.facts["tricks"]) == ("ok", turn, tricks)


def test_a_full_trick_is_gathered():
    after = whist(f"trumf: spar | spilt: ♦2 ♦3 ♦4 ♦5 | {HANDS}", "♥4 ♥9 ♥K ♠2").position
    assert "hånd 1: ♣2\nhånd 2: ♣3\nhånd 3: ♣4\nhånd 4: ♣5\n" in after
    assert "spilt: ♦2 ♦3 ♦4 ♦5 ♥4 ♥9 ♥K ♠2\n" in after
    assert "stikk:" not in after


@pytest.mark.parametrize(
    ("cards", "trick"), [("♥2 ♥9 ♠A", "-"), ("♥2 ♥9", "♥K ♠3"), ("♥2 ♥9 ♠A", "♦K ♥3")]
)
def test_the_legal_moves_follow_suit_if_they_can(cards, trick):
    verdict = whist(f"trumf: spar | stikk: {trick} | hånd: ♥2 ♥9 ♠A")
    assert verdict.legal_moves == [f"spiller {card}" for card in cards.split()]


# The penalties are for a real table; here a revoke never gets that far.
@pytest.mark.rule("whist.renons")
def test_a_revoke_is_refused_and_changes_nothing():
    lines = "trumf: spar | stikk: ♥K | hånd: ♥2 ♠A"
    verdict = whist(lines, "♠A")
    assert (verdict.status, verdict.position) == ("illegal", whist(lines).position)


@pytest.mark.parametrize(
    ("honours", "lines", "card"),
    [
        ("2 1", "stikk: ♠J ♠Q ♠10 | honnører: 0 0", "♠A"),
        ("1 0", "stikk: ♥A ♥K ♠10 | honnører: 0 0", "♠J"),
        ("3 1", "stikk: ♠2 ♠3 ♠4 | honnører: 2 1", "♠K"),
        ("3 1", "stikk: ♠2 ♠3 ♠4 | honnører: 3 1", "♠K"),
        ("0 1", "stikk: ♠2 ♠3 | honnører: 0 1", "♠K"),
    ],
)
def test_honours_are_seen_as_each_trick_is_gathered(honours, lines, card):
    verdict = whist(f"regler: engelsk | trumf: spar | {lines} | hånd: {card}", card)
    assert f"honnører: {honours}\n" in verdict.position


def test_a_round_gives_no_points_until_it_is_over():
    match = api.new_match("whist")
    for _ in range(51):
        match = match.play(next(match.legal_moves()))
    assert match.score == [0, 0]
