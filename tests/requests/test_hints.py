"""A hint marks the cards, and gives a reason from the position."""

import re

import pytest

from kortfasit.core.text.case import players_allowed
from tests.games.positions import every_player
from tests.requests.seat import Seat

OTHERS = "hånd 2: +2 | hånd 3: +2 | hånd 4: +2"
STRONG = "♠A ♠K ♠Q ♠J ♠10 ♠9 ♠8 ♥A ♥K ♦A ♦K ♣A"


@pytest.mark.parametrize(
    ("game", "lines", "said"),
    [
        (
            "kasino",
            "bord: ♦Q ♥A ♣5 | hånd: ♣K ♥3 | hånd 2: +2 | trekkbunke: +8",
            "Ta inn ♦Q og ♥A med ♣K. Du får 3 kort. ♥A gir poeng.",
        ),
        (
            "kasino",
            "bord: ♦Q | hånd: ♣K ♥K | hånd 2: +2 | trekkbunke: +8",
            "Legg ut ♣K. Du kan ikke ta inn noe. 2 av de 49 kortene du ikke har sett, kan ta ♣K.",
        ),
        (
            "kasino",
            "bord: ♦Q | hånd: ♣K | hånd 2: +1 | trekkbunke: +8",
            "Legg ut ♣K. Du har ikke noe annet valg.",
        ),
        (
            "whist",
            f"trumf: spar | vunnet: 5 5 | stikk: ♥4 ♥5 ♥9 | hånd: ♥K ♥3 ♣2 | {OTHERS}",
            "Spill ♥K. ♥K slår ♥9. Du legger sist, så stikket er ditt.",
        ),
        (
            "whist",
            f"trumf: spar | vunnet: 5 5 | stikk: ♥4 ♥A ♥9 | hånd: ♥K ♥3 ♣2 | {OTHERS}",
            "Spill ♥3. Jon er makkeren din og ligger høyest med ♥A, så du kan holde igjen ♥K.",
        ),
        (
            "gin-rummy",
            "hånd: ♠A ♠2 ♠3 ♥4 ♥5 ♦7 ♦8 ♦9 ♣Q ♣K | hånd 2: +10 | kastehaug: ♥6 | trekkbunke: +31",
            "Ta opp ♥6. Da har du ♥4 ♥5 ♥6. Dødvekten går fra 29 til 10.",
        ),
        (
            "amerikaner",
            f"spillere: 4 | hånd: {STRONG} | hånd 2: +12 | hånd 3: +12 | hånd 4: +12 | byttekort: +4",
            "Meld amerikaner. Du har 7 spar, 4 ess og 3 konger. Da har du god sjanse til å ta alle 12 stikkene.",
        ),
    ],
)
def test_a_hint_says(game, lines, said):
    seat = Seat.at(game, lines).do("hint")
    assert seat.says == said
    marked = (seat.shown["hand"] + seat.shown["table"]).count("kf-marked")
    assert marked == len(re.findall("[♠♥♦♣]", seat.shown["advised"]))


@every_player
def test_hints_differ_from_move_to_move_and_have_cards_or_numbers(game):
    seat = Seat(game=game.id, rules="", players=str(players_allowed(game, game.variants.read())[0]))
    reasons = []
    while not seat.wait().shown["sheet"] and len(reasons) < 10:
        reason = seat.do("hint").says.partition(". ")[2]
        if reason not in ("Du har ikke noe annet valg.", "Da går du ut.", "Da har du gin."):
            reasons.append(reason)
        seat.do("move", value=seat.shown["advised"])
    assert all(re.search(r"[♠♥♦♣\d]|ingen|Ingen", reason) for reason in reasons), reasons
    assert len(set(reasons)) >= 0.8 * len(reasons) > 0
