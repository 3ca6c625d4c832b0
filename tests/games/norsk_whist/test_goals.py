"""What an exercise accepts, and the reason that a hint gives."""

import pytest

from kortfasit.games import find_game
from kortfasit.mechanics.tricks import wording
from kortfasit.mechanics.tricks.play import PlayCard
from tests.helpers import cards, read, text_of

GAME = find_game("norsk-whist")
FOLLOWING = "melding: pass | stikk: ♣7 ♣2 ♥A | hånd: ♣8 ♣6 ♣3 ♠K"
VOID = "melding: pass | stikk: ♦7 ♦2 ♦9 | hånd: ♠K ♥K ♣5"
PARTNER_IS_HIGHEST = "melding: pass | stikk: ♦2 ♦9 ♦7 | hånd: ♦8 ♦3"


def start_and_move(lines, card):
    return read(text_of(GAME.id, lines)).position, PlayCard(cards(card)[0])


@pytest.mark.parametrize(
    ("lines", "card", "missed"),
    [
        (FOLLOWING, "♣6", ""),
        (FOLLOWING, "♣3", wording.TOO_LOW),
        (FOLLOWING, "♣8", wording.TRICK_TAKEN),
        (VOID, "♠K", ""),
        (VOID, "♥K", ""),
        (VOID, "♣5", wording.TOO_LOW),
        (PARTNER_IS_HIGHEST, "♦8", wording.TRICK_TAKEN),
    ],
)
def test_ducking_takes_the_highest_card_that_loses(lines, card, missed):
    start, move = start_and_move(lines, card)
    reached = GAME.play.apply(start, move)
    assert GAME.tools.goals["dukk"].missed(start, reached, "") == missed


@pytest.mark.parametrize(
    ("trick", "reason"),
    [
        ("♥4 ♥2 ♥9", "♥K slår ♥9. Du legger sist, så stikket er ditt."),
        ("♥4 ♥2", "Du går over makkerens ♥4. De andre kan ha ♥A, så stikket er ikke sikkert."),
    ],
)
def test_a_hint_promises_the_trick_only_to_the_last_player(trick, reason):
    start, move = start_and_move(f"melding: grand 1 | stikk: {trick} | hånd: ♥K ♥3", "♥K")
    assert GAME.computer().reason(start, move) == reason
