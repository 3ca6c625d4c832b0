"""A prompt and a hint say what the move is."""

import re

import pytest

from tests.helpers import text_of
from tests.requests.seat import Seat, ask


def said(game, lines):
    state = {"case": text_of(game, lines), "rules": "", "kept": 0}
    return re.sub("<[^>]+>", "", ask("show", state=state)["status"])


@pytest.mark.parametrize(
    ("game", "lines", "question"),
    [
        ("amerikaner", "giv: 1 | giver: 4", "Vil du melde eller passe?"),
        (
            "rummy",
            "hånd: ♠2 | kastehaug: ♥9",
            "Vil du trekke et kort eller ta opp fra kastehaugen?",
        ),
    ],
)
def test_a_turn_with_no_card_to_pick_names_the_choices(game, lines, question):
    assert said(game, lines) == f"Din tur. {question}"


@pytest.mark.parametrize(
    ("game", "lines", "advice"),
    [
        ("kasino", "bord: ♠3 ♥5 | hånd: ♠8 | hånd 2: ♦K", "Ta inn ♠3 og ♥5 med ♠8. "),
        ("vri-åtter", "hånd: ♠2 ♠3 | hånd 2: +5 | kastehaug: ♥9", "Trekk et kort. "),
        ("rummy", "hånd: ♥7 ♥8 ♠K ♣2 | hånd 2: +10 | kastehaug: ♥9", "Ta opp ♥9. "),
    ],
)
def test_a_hint_begins_with_what_to_do(game, lines, advice):
    assert Seat.at(game, lines).do("hint").says.startswith(advice)
