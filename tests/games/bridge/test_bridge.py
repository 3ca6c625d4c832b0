import pytest

from kortfasit.core.match.carried import ROUND, carrying
from kortfasit.core.match.pad import keep_score
from kortfasit.core.match.rounds import first_setup
from kortfasit.games import find_game
from kortfasit.games.bridge.scoring import vulnerable_sides
from tests.games.tables import check_invalid, check_ruling, check_typed_move
from tests.helpers import judge, read, text_of
from tests.requests.test_drafts import ask

GAME = find_game("bridge")
OPENED = "giver: 1 | meldinger: 1 hjerter"
HEARTS = "kontrakt: 4 hjerter | spillefører: 4"

# fmt: off
RULINGS = [
    ("ok", "bud", "betyr 7 stikk", f"{OPENED} | trekk: melder 1 spar"),
    ("illegal", "bud", "kløver, ruter, hjerter", f"{OPENED} | trekk: melder 1 ruter"),
    ("illegal", "bud", "ikke høyere enn 2 kløver", "meldinger: 2 kløver | trekk: melder 1 grand"),
    ("illegal", "tur", "må vente", f"{OPENED} | trekk 3: melder 2 hjerter"),
    ("ok", "pass", "melder 2 kløver", "meldinger: pass, 1 hjerter, pass, 1 spar | trekk: melder 2 kløver"),
    ("ok", "pass", "passer", "meldinger: pass, pass | trekk: passer"),
    ("ok", "dobling", "dobler 1 hjerter", f"{OPENED}, pass, pass | trekk: dobler"),
    ("illegal", "dobling", "ikke makkers", f"{OPENED}, pass | trekk: dobler"),
    ("illegal", "dobling", "ingenting å doble", "trekk: dobler"),
    ("illegal", "dobling", "har doblet den siste", f"{OPENED}, dobler, 2 hjerter, pass | trekk: redobler"),
    ("illegal", "dobling", "Bare paret som ble doblet", f"{OPENED}, dobler, pass | trekk: redobler"),
    ("ok", "dobling", "redobler 7 grand", "meldinger: 7 grand, dobler | trekk: redobler"),
    ("ok", "kontrakt", "1 hjerter doblet", f"{OPENED}, dobler, pass, pass | trekk: passer"),
    ("illegal", "kontrakt", "er over", f"{OPENED}, pass, pass, pass | trekk: melder 2 hjerter"),
    ("illegal", "kontrakt", "ikke over ennå", f"{OPENED} | hånd 2: ♠2 +12 | trekk: spiller ♠2"),
    ("ok", "spilleforer", "Spiller 1 var først i paret", f"{OPENED}, pass, 4 hjerter, pass, pass | trekk: passer"),
    ("ok", "utspill", "Nå legger blindemann", f"{HEARTS} | hånd: ♠2 +12 | trekk: spiller ♠2"),
    ("illegal", "stikk", "må følge farge", f"{HEARTS} | stikk: ♠K | hånd: ♠2 ♥3 | trekk: spiller ♥3"),
    ("ok", "stikk", "høyeste trumf", f"{HEARTS} | stikk: ♠K ♠3 ♠4 | hånd: ♦2 ♥3 | trekk: spiller ♥3"),
]
INVALID = [
    ("ikke høyere", "meldinger: 2 spar, 2 hjerter"),
    ("tre har passet", "meldinger: 2 spar, pass, pass, pass, pass"),
    ("hvem som er spillefører", "kontrakt: 3 grand"),
    ("ingen kontrakt", "kontrakt: utgang"),
    ("fra 1 til 7", "kontrakt: 8 spar"),
    ("hva kontrakten er", "stikk: ♠2"),
    ("ingen robber å avbryte", "kontrakt: avbrutt"),
]
# The contract, how it is doubled, whether vulnerable, declarer's tricks, and the score.
BOARDS = [
    ("2 hjerter", "udoblet", "nei", 10, 170), ("4 spar", "udoblet", "nei", 10, 420), ("4 spar", "udoblet", "ja", 10, 620),
    ("3 grand", "udoblet", "nei", 9, 400), ("4 ruter", "udoblet", "ja", 10, 130), ("2 hjerter", "doblet", "nei", 8, 470),
    ("2 ruter", "doblet", "ja", 9, 380), ("1 grand", "redoblet", "ja", 8, 1160), ("6 spar", "udoblet", "nei", 13, 1010),
    ("7 grand", "redoblet", "ja", 13, 2980), ("3 grand", "udoblet", "ja", 7, -200), ("4 spar", "doblet", "nei", 6, -800),
    ("4 spar", "doblet", "ja", 7, -800), ("6 kløver", "udoblet", "nei", 11, -50), ("7 grand", "redoblet", "ja", 0, -7600),
]
# fmt: on


def played(contract, tricks, declarer=1):
    won = (tricks, 13 - tricks)[:: 1 if declarer % 2 else -1]
    return f"kontrakt: {contract} | spillefører: {declarer} | vunnet: {won[0]} {won[1]}"


@pytest.mark.parametrize(("status", "rule", "said", "lines"), RULINGS)
def test_ruling(status, rule, said, lines):
    check_ruling("bridge", status, rule, said, lines)


@pytest.mark.parametrize(("said", "lines"), INVALID)
def test_what_cannot_lie_on_a_table(said, lines):
    check_invalid("bridge", said, lines)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("1♥", "melder 1 hjerter"),
        ("melder 3NT", "melder 3 grand"),
        ("Pass", "passer"),
        ("XX", "redobler"),
    ],
)
def test_a_call_as_people_type_it(typed, meant):
    check_typed_move("bridge", typed, meant)


@pytest.mark.rule(
    *(f"bridge.{name}" for name in ("trekkpoeng", "utgang", "slem", "bet", "overstikk"))
)
@pytest.mark.parametrize(("contract", "doubling", "zone", "tricks", "score"), BOARDS)
def test_a_board(contract, doubling, zone, tricks, score):
    verdict = judge("bridge", f"{played(contract, tricks)} | dobling: {doubling} | i sonen: {zone}")
    assert verdict.points == [max(score, 0), max(-score, 0)]


def test_the_old_penalties_stay_at_200():
    lines = f"regler: bet-tabell=gammel | {played('4 spar', 5)} | dobling: doblet"
    assert judge("bridge", lines).points == [0, 900]


@pytest.mark.rule("bridge.rundpass")
def test_four_passes_give_nothing():
    verdict = judge("bridge", "meldinger: pass, pass, pass | trekk: passer")
    assert (verdict.turn, verdict.points) == (None, [0, 0])


@pytest.mark.rule("bridge.sone")
@pytest.mark.parametrize("north", range(4))
def test_the_boards_have_the_laws_vulnerability(north):
    first = first_setup(GAME, GAME.variants.read(), 4)
    boards = {}
    for board in range(1, 17):
        setup = carrying(first._replace(dealer=(north + board - 1) % 4), ROUND, board)
        sides = vulnerable_sides(setup)
        boards.setdefault((sides[north % 2], sides[1 - north % 2]), []).append(board)
    assert list(boards) == [(False, False), (True, False), (False, True), (True, True)]
    assert list(boards.values()) == [[1, 8, 11, 14], [2, 5, 12, 15], [3, 6, 9, 16], [4, 7, 10, 13]]


def rubber(*rounds):
    cases = [text_of("bridge", f"regler: robber | {each}") for each in rounds]
    return keep_score(GAME, first_setup(GAME, GAME.variants.read("robber"), 4), cases)


@pytest.mark.rule("bridge.robber")
def test_a_rubber_ends_at_two_games_and_the_higher_total_wins():
    pad = rubber(
        played("2 hjerter", 8, declarer=2),
        played("2 spar", 10),
        played("1 grand", 7),
        played("2 hjerter", 8, declarer=2),
        f"{played('4 spar', 5)} | dobling: doblet",
        played("3 grand", 9),
    )
    points = [row.points for row in pad.rows]
    assert points == [(0, 60), (120, 0), (40, 0), (0, 60), (0, 1400), (800, 0)]
    assert (pad.next, pad.rows[-1].standing.winner) == (None, 1)


@pytest.mark.rule("bridge.uferdig")
def test_an_unfinished_rubber_pays_for_the_only_game_and_the_only_part_score():
    pad = rubber(played("3 grand", 9), played("2 hjerter", 8, declarer=2), "kontrakt: avbrutt")
    assert (pad.rows[-1].points, pad.next) == ((300, 100), None)


def test_the_pad_is_told_who_is_vulnerable_and_when_the_rubber_is_over():
    rounds = [played("3 grand", 9), played("2 hjerter", 8, declarer=2), played("3 grand", 9)]
    cases = [text_of("bridge", each) for each in rounds]
    pad = {"game": "bridge", "rules": "robber", "name": "", "names": [""] * 4, "dealer": 0}
    _, second, last = ask("recount", pad=pad | {"rounds": cases})["rounds"]
    assert second["outlook"] == "@1 er i sonen. Under streken: @2 har 60."
    assert (last["isLast"], "isLast" in second) == (True, False)


@pytest.mark.rule("bridge.honnorer")
@pytest.mark.parametrize(
    ("bid", "hand", "honours"),
    [
        ("1 spar", "hånd 2: ♠A ♠K ♠Q ♠10 +9", (100, 1)),
        ("1 spar", "hånd 3: ♠A ♠K ♠Q ♠J ♠10 +8", (150, 0)),
        ("1 grand", "hånd: ♠A ♥A ♦A ♣A +9", (150, 0)),
        ("1 grand", "hånd: ♠A ♥A ♦A +10", None),
        ("1 spar", "hånd: ♠A ♠K +11 | hånd 3: ♠Q ♠J +11", None),
    ],
)
def test_honours_are_in_one_hand_and_stay_secret_until_the_end(bid, hand, honours):
    position = read(
        text_of("bridge", f"giver: 1 | meldinger: {bid}, pass, pass, pass | {hand}")
    ).position
    assert position.contract.honours == honours
    assert GAME.seat_view(position, 3).contract.honours is None


@pytest.mark.rule("bridge.giv")
def test_dummy_is_seen_only_after_the_lead():
    dealt = read(text_of("bridge", "giver: 1 | giv: 1")).position
    position = dealt
    for call in read(
        text_of("bridge", "trekk: 1♣ | trekk: pass | trekk: pass | trekk: pass")
    ).moves:
        position = GAME.play.apply(position, call.value)
    led = GAME.play.apply(position, next(GAME.play.legal_moves(position)))
    assert [len(GAME.seat_view(each, 3).hands[2].cards) for each in (position, led)] == [0, 13]
