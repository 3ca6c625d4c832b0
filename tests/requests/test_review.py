"""«Se gjennom runden»."""

import random

import pytest

from kortfasit.core.cards import PACK, spell, without
from kortfasit.core.match.player import Comparison
from kortfasit.core.match.review import mistake_in, sure_gain
from kortfasit.core.match.rounds import start_match
from kortfasit.core.text.move_text import read_move
from kortfasit.games import find_game
from tests.games.positions import every_player
from tests.games.probing import probe_for
from tests.games.test_players import with_hidden_cards_shuffled
from tests.helpers import cards, read, text_of
from tests.requests.seat import Seat

FISHING = "hånd 2: +3 | trekkbunke: +24"
TRICKS = "vunnet: 5 5 | hånd 2: +2 | hånd 3: +2 | hånd 4: +2"
GIN = "hånd 2: +10 | kastehaug: ♣9 ♦K | trekkbunke: +29"
RUMMY = "hånd 2: +6 | kastehaug: ♦4 | trekkbunke: +30 | har trukket: ja"
WEAK = "♠2 ♠3 ♠4 ♥2 ♥3 ♥5 ♦2 ♦4 ♦6 ♣3 ♣5 ♣7"
BIDDING = "spillere: 4 | hånd 2: +12 | hånd 3: +12 | hånd 4: +12 | byttekort: +4"

# The position, the blunder, and what was better.
BLUNDERS = [
    ("kasino", f"bord: ♦Q ♥A ♣5 | hånd: ♣K ♥3 ♦9 | {FISHING}", "♣K legges ut", "♣K tar"),
    ("kasino", f"bord: ♦Q ♥A | hånd: ♣K ♥3 ♦7 | {FISHING}", "♣K legges ut", "♣K tar"),
    ("kasino", f"bord: ♦Q ♥A ♠9 ♣6 | hånd: ♣K ♥4 | {FISHING}", "♣K legges ut", "♦Q ♥A"),
    ("mulle", f"bord: ♥9 ♣4 | hånd: ♥9 ♦3 ♦K | {FISHING}", "♦3 legges ut", "♥9 tar"),
    (
        "krypkasino",
        f"bord: ♦10 ♠4 ♠6 ♥9 ♥7 ♣7 | hånd: ♠10 ♦3 ♦2 | {FISHING}",
        "♠10 tar ♦10 ♠4 ♠6",
        "legges ut",
    ),
    ("whist", f"trumf: spar | stikk: ♥4 ♥A ♥9 | hånd: ♠A ♦3 ♣2 | {TRICKS}", "spiller ♠A", ""),
    (
        "norsk-whist",
        f"melding: pass | stikk: ♥4 ♥5 ♥9 | hånd: ♥10 ♥3 ♥2 | {TRICKS}",
        "spiller ♥10",
        "",
    ),
    ("amerikaner", f"hånd: {WEAK} | {BIDDING}", "byr 12", ""),
    ("gin-rummy", f"hånd: ♠J ♠Q ♠K ♥4 ♥5 ♦7 ♦2 ♦10 ♣2 ♣6 ♥9 | {GIN}", "kaster ♠Q", "kaster"),
    ("gin-rummy", f"hånd: ♠J ♠Q ♠K ♥4 ♥5 ♥6 ♦7 ♦8 ♦9 ♦10 ♣6 | {GIN}", "kaster ♠Q", "banker ♣6"),
    ("rummy", f"hånd: ♠J ♠Q ♠K ♥4 ♦9 ♣2 ♣6 | {RUMMY}", "kaster ♠Q", "legger ned"),
    (
        "cribbage",
        "legger bort: ja | hånd: ♠5 ♥5 ♦J ♣K ♠2 ♥8 | hånd 2: +6",
        "legger bort ♠5 ♥5",
        "♠2 ♥8",
    ),
    ("cribbage", "utlegg: ♥9 ♣9 | hånd: ♠9 ♦3 ♣K | hånd 2: +3", "spiller ♦3", "♠9"),
    ("rummy", f"hånd: ♠2 ♠3 ♠4 ♥K | {RUMMY}", "kaster ♠3", "legger ned"),
    (
        "vri-åtter",
        "hånd: ♥8 ♥3 ♣K | hånd 2: +3 | kastehaug: ♥9 | trekkbunke: +45",
        "legger ♥8 og vrir til spar",
        "♥3",
    ),
    (
        "president",
        "hånd: ♦4 ♠2 ♥2 | hånd 2: +1 | hånd 3: +1 | spilt: ♣3",
        "legger ♦4",
        "♠2 ♥2",
    ),
    ("idiot", "kastehaug: ♥5 | hånd: ♠9 | hånd 2: +1 | trekkbunke: -", "tar inn", "♠9"),
    (
        "spardame",
        "spillere: 4 | stikk: ♠5 ♠Q ♠8 | hånd: ♠A ♠3 ♣2 | hånd 2: +2 | hånd 3: +2 | hånd 4: +2",
        "spiller ♠A",
        "♠3",
    ),
    (
        "bondebridge",
        "kort: 2 | meldt: 0 1 | stikk: ♥9 | hånd: ♥K ♥2 | hånd 2: +1",
        "spiller ♥K",
        "",
    ),
    ("femhundre", f"hånd: ♠J ♠Q ♠K ♥4 | {RUMMY}", "kaster ♠Q", "legger ned"),
    (
        "hopp-i-havet",
        "hånd: ♠K ♦3 | hånd 2: +5 | hav: +30 | har vist 2: K | har ikke 2: 3",
        "spør 2 om treere",
        "konger",
    ),
    ("gurka", "hånd: ♠2 ♦A | hånd 2: +2", "spiller ♠2", "♦A"),
    ("mattis", "trumf: spar | hånd: ♥2 ♥3 | hånd 2: +1", "legger ♥3", "♥2 ♥3"),
]


def review_of(game_id, lines, played, seed):
    game = find_game(game_id)
    position = read(text_of(game_id, lines)).position
    move = read_move(played, game.notation.moves)
    assert game.judge(position, move) == ()
    return mistake_in(game, position, move, seed)


@pytest.mark.parametrize(("game", "lines", "played", "better"), BLUNDERS)
def test_a_planted_blunder_is_found(game, lines, played, better):
    for seed in range(3):
        mistake = review_of(game, lines, played, seed)
        assert better in str(mistake.better)
        assert "omtrent" in mistake.worth


def test_a_king_laid_out_beside_queen_and_ace_is_found_whatever_else_lies_there():
    rng = random.Random(1)
    for seed in range(12):
        others = rng.sample(without(PACK, cards("♣K ♦Q ♥A")), 5)
        table = spell(others[: seed % 3])
        lines = f"bord: ♦Q ♥A {table} | hånd: ♣K {spell(others[2:])} | hånd 2: +4 | trekkbunke: +24"
        assert review_of("kasino", lines, "♣K legges ut", seed), lines


@pytest.mark.parametrize(
    ("game", "lines", "moves"),
    [
        ("kasino", f"bord: ♦2 | hånd: ♣K ♥K | {FISHING}", ["♣K legges ut", "♥K legges ut"]),
        (
            "whist",
            f"trumf: spar | stikk: ♥4 ♥5 ♥A | hånd: ♥2 ♥3 ♣2 | {TRICKS}",
            ["spiller ♥2", "spiller ♥3"],
        ),
    ],
)
def test_moves_that_are_as_good_pass(game, lines, moves):
    assert not any(review_of(game, lines, move, seed) for move in moves for seed in range(3))


def test_a_gain_counts_only_if_it_is_large_and_beyond_the_noise():
    assert sure_gain(Comparison([1, 2] * 10, 1, str)) == 1.5
    assert sure_gain(Comparison([1, 2] * 10, 2, str)) == 0
    assert sure_gain(Comparison([-10, 13] * 10, 1, str)) == 0
    assert sure_gain(Comparison([-5] * 20, 1, str)) == 0


@every_player
def test_best_play_passes_and_hidden_cards_change_nothing(game):
    """The moves are chosen with other seeds than the review's, so it often prefers another."""
    rng = random.Random(3)
    match = start_match(game, game.variants.read(), None, 11)
    for made in range(14):
        position = match.position
        if position.turn is None:
            break
        move = game.choose(position, "sterk", 1000 + made)
        assert mistake_in(game, position, move, made) is None
        if made % 4 == 1:
            poor = rng.choice(list(game.play.legal_moves(position)))
            shuffled = with_hidden_cards_shuffled(probe_for(game), position, rng)
            assert shuffled != position
            assert mistake_in(game, shuffled, poor, made) == mistake_in(game, position, poor, made)
        match = match.play(move)


def trail(seat):
    moves = seat.round.game.play.legal_moves(seat.round.position)
    seat.do("move", value=next(str(move) for move in moves if "legges ut" in str(move)))


def test_the_three_worst_are_shown_and_can_be_tried_without_changing_the_match():
    seat = Seat().finish_round(trail)
    played = seat.shown.pop("progress")
    count = seat.shown["sheet"]
    seat.do("review").wait()
    first, *later = seat.state["review"]["found"]
    assert len(later) == 2
    assert seat.shown["subtitle"] == "Gjennomgang · 1 av 3"
    assert seat.says.startswith("Du valgte: Legg ut")

    assert seat.do("try-again").moves == played["moves"][: first["index"]]
    assert seat.do("undo").moves == played["moves"][: first["index"]]
    assert seat.do("move", value=first["better"]).says.startswith("Der satt den!")
    assert "Tilbake til gjennomgangen" in seat.finish_round().shown["tools"]
    assert seat.do("review", value="2").shown["subtitle"] == "Gjennomgang · 3 av 3"
    assert "progress" not in seat.shown

    seat.do("end-review")
    assert (seat.shown["progress"], seat.shown["sheet"]) == (played, count)


def test_a_round_played_by_the_hints_has_no_mistakes():
    seat = Seat(game="vri-åtter", rules="").finish_round(Seat.follow_hint).do("review").wait()
    assert "fant ingen klare feil" in seat.shown["sheet"]
