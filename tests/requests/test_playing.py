"""Matches against the computer, through the requests that the page sends."""

import html
import json
import re
from collections import Counter

import pytest

from kortfasit.core.text import wording
from kortfasit.core.text.case import players_allowed
from kortfasit.games import find_game
from kortfasit.publish.markdown import tools
from kortfasit.requests.dispatch import answer
from kortfasit.view.felt import card_key
from tests.games.positions import every_player
from tests.games.probing import probe_for
from tests.helpers import judge
from tests.requests.seat import DEAL, Seat, ask

WHIST = "trumf: spar | vunnet: 5 6 | stikk: ♥4 ♥5 ♥9 | hånd: ♥K ♣2 | hånd 2: ♦3 | hånd 3: ♦4 | hånd 4: ♦5"
NO_MATCH = "hånd: ♠2 ♠3 ♣4 ♣5 | hånd 2: +5 | kastehaug: ♥9"
GIN = "hånd: ♠A ♠2 ♠3 ♥4 ♥5 ♥6 ♦7 ♦8 ♦9 ♣2 ♣K | hånd 2: +10 | kastehaug: ♣9"


@every_player
def test_every_rule_set_and_table_size_can_be_played(game):
    for preset in game.variants.presets:
        for players in players_allowed(game, game.variants.read(preset.name)):
            seat = Seat(game=game.id, rules=preset.name, players=str(players)).wait()
            assert "Din tur" in seat.says or seat.shown["sheet"]


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"level": "grei"}, "nivå"),
        ({"players": "9"}, "spillere"),
        ({"seed": "x"}, "tall"),
        ({"seed": None}, "kuttet"),
        ({"day": "2026-02-30"}, "ingen dato"),
        ({"day": "2027-02-29"}, "ingen dato"),
        ({"day": "2026-13-01"}, "ingen dato"),
        ({"day": "i går"}, "ingen dato"),
    ],
)
def test_a_damaged_deal_is_refused(change, said):
    assert said in ask("sit-down", **DEAL | change)["message"]


def test_undo_takes_back_the_own_move_and_the_reply():
    seat = Seat().wait()
    before = seat.moves
    assert len(seat.follow_hint().wait().moves) == len(before) + 2
    assert seat.do("undo").moves == before


@pytest.mark.parametrize(
    ("game", "lines", "card", "made"),
    [
        ("whist", WHIST, "♥K", ["spiller ♥K"]),
        ("kasino", "bord: ♣8 | hånd: ♠3 ♠K | hånd 2: ♥4 ♥5", "♠K", ["♠K legges ut"]),
        ("kasino", "bord: ♣8 | hånd: ♠8 ♠K | hånd 2: ♥4 ♥5", "♠8", []),
        ("kasino", "bord: ♣8 | hånd: ♠5 ♠K | hånd 2: ♥4 ♥5", "♠5", []),
        ("gin-rummy", GIN, "♥5", ["kaster ♥5"]),
        ("gin-rummy", GIN, "♣K", []),
        ("vri-åtter", "hånd: ♥2 ♠9 ♣K | hånd 2: +5 | kastehaug: ♥9", "♠9", ["legger ♠9"]),
        ("rummy", "hånd: ♥2 ♠9 ♣K | hånd 2: +5 | har trukket: ja | kastehaug: ♦4", "♣K", []),
    ],
)
def test_one_tap_plays_a_card_only_where_nothing_more_can_be_meant(game, lines, card, made):
    assert Seat.at(game, lines).tap(card).moves == made


def test_a_dropped_card_takes_what_it_is_dropped_on():
    seat = Seat.at("kasino", "bord: ♣8 ♦3 | hånd: ♠8 ♠2 | hånd 2: ♥4 ♥5")
    seat.do("drop", picks=["hand1 ♠8", "bord ♣8"])
    assert seat.moves == ["♠8 tar ♣8"]
    assert re.findall('data-key="(.*?)"', seat.shown["table"]) == ["r3"]
    assert "Lov" not in seat.says
    assert "<a" not in seat.shown["status"]


def test_a_card_that_could_capture_shows_what_and_is_not_laid_out_by_a_drop_beside():
    seat = Seat.at("kasino", "bord: ♣8 ♦K | hånd: ♠8 ♠2 | hånd 2: ♥4 ♥5")
    assert seat.do("drop", picks=["hand1 ♠8"]).moves == []
    assert seat.shown["useless"] == ["bord ♦K"]
    assert "data-ready" not in seat.shown["verbs"]
    assert seat.do("drop", picks=["hand1 ♠2"]).moves == ["♠2 legges ut"]


@pytest.mark.parametrize(
    ("game", "lines", "legal", "dimmed"),
    [
        ("gin-rummy", "giv: 1", ["TAKE", "PASS"], ["DRAW"]),
        ("gin-rummy", f"regler: big-gin=31 | {GIN}", [], []),
        ("vri-åtter", f"{NO_MATCH} | trukket: 2", ["DRAW"], ["PASS"]),
        ("vri-åtter", f"{NO_MATCH} | trukket: 3", ["PASS"], ["DRAW"]),
    ],
)
def test_a_button_that_would_be_refused_is_dimmed_and_never_alone(game, lines, legal, dimmed):
    buttons = re.findall('value="(.*?)"(.*?)>', Seat.at(game, lines).shown["verbs"])
    assert [key for key, marks in buttons if "data-idle" not in marks] == legal
    assert [key for key, marks in buttons if "data-idle" in marks] == dimmed


def test_one_of_a_pair_is_only_picked():
    seat = Seat.at("president", "bord: ♥9 ♠9 | hånd: ♦4 ♠K ♥K | hånd 2: +3 | hånd 3: +3")
    assert "Din tur. Legg to niere eller høyere" in seat.do("drop", picks=["hand1 ♠K"]).says
    assert seat.do("drop", picks=["hand1 ♠K", "hand1 ♥K"]).moves == ["legger ♠K ♥K"]


def test_a_wrong_card_is_greyed_and_explained_and_not_saved():
    seat = Seat.at("whist", WHIST)
    assert re.findall('aria-label="([^"]*)"[^>]* data-idle', seat.shown["hand"]) == [
        "kløver 2, kan ikke spilles nå"
    ]
    assert "må følge farge" in seat.tap("♣2").says
    assert "Regelen om å følge farge</a>" in seat.shown["status"]
    assert seat.shown["progress"]["moves"] == []


def test_a_card_that_is_tapped_before_the_draw_says_what_comes_first():
    seat = Seat.at("gin-rummy", GIN.replace(" ♣K", "")).tap("♣2")
    assert seat.says.startswith("Ikke ennå. Vil du trekke")


@pytest.mark.parametrize(
    ("game", "lines", "asked"),
    [
        ("gin-rummy", "giv: 1", "Vil du ta opp fra kastehaugen eller passe?"),
        ("whist", WHIST, "Følg hjerter."),
        ("krypkasino", "bord: ♣8 | hånd: ♥8 ♠3 | hånd 2: +2", "Du kan ikke krype nå."),
        ("vri-åtter", "hånd: ♥2 ♠9 | hånd 2: +5 | kastehaug: ♥9", "Legg hjerter, en nier eller"),
        ("vri-åtter", f"{NO_MATCH} | trukket: 3", "Du har ikke noe å legge. Si pass."),
    ],
)
def test_the_prompt_offers_only_what_is_legal(game, lines, asked):
    assert f"Din tur. {asked}" in Seat.at(game, lines).says


def test_an_eight_asks_for_its_suit():
    seat = Seat.at("vri-åtter", "hånd: ♥8 ♠9 ♣K | hånd 2: +5 | kastehaug: ♥9").tap("♥8")
    labels = re.findall(">(\\w+)</button>", seat.shown["verbs"])
    assert labels == ["Spar", "Hjerter", "Ruter", "Kløver", "Avbryt"]


def test_a_full_trick_stays_and_then_goes_to_its_winner_and_can_be_seen_again():
    seat = Seat.at("whist", WHIST).tap("♥K")
    assert seat.shown["table"].count("data-key") == 4
    assert seat.shown["pause"] >= 1400
    seat.do("onward")
    assert seat.shown["motion"]["leave"] == dict.fromkeys(["h4", "h5", "h9", "h13"], "hand1")
    sheet = seat.do("look-back").shown["sheet"]
    laid = re.findall('<li>(\\w+)<span[^>]*aria-label="(.*?)"', sheet)
    assert laid == [
        ("Kari", "hjerter 4"),
        ("Jon", "hjerter 5"),
        ("Liv", "hjerter 9"),
        ("Du", "hjerter konge"),
    ]
    assert "Du vant stikket" in sheet


@pytest.mark.parametrize("table", ["♣8", "♣8 ♦3"], ids=["tabbe", "capture"])
def test_the_card_that_the_computer_captures_with_is_shown(table):
    seat = Seat.at("kasino", f"tur: 2 | bord: {table} | hånd: ♠2 ♠4 | hånd 2: ♠8 ♥Q").do("onward")
    assert 'data-key="s8"' in seat.shown["table"]
    assert seat.shown["motion"]["arrive"] == {"s8": "hand2"}


@every_player
def test_no_screen_has_a_card_that_the_reader_cannot_see(game):
    seat = Seat(
        game=game.id, rules="", players=str(players_allowed(game, game.variants.read())[-1])
    )
    probe = probe_for(game)
    once_seen = set()
    screens = 0
    while (position := seat.round.position).turn is not None:
        seen = Counter(game.pack_in(position)) - probe.hidden(position, 0)
        for played in seat.round.played[-1:]:
            seen.update(probe.revealed(played.before, played.move))
        once_seen |= set(map(card_key, seen))
        drawn = json.dumps(
            [seat.shown[part] for part in ("table", "hand", "motion") if part in seat.shown]
        )
        assert set(re.findall(r"\b[shrkj]\d{1,2}\b", drawn)) <= once_seen
        screens += 1
        seat.do("onward") if seat.shown["pause"] else seat.play_easily()
    assert screens > 10


def test_a_card_that_the_computer_draws_stays_hidden():
    seat = Seat(game="rummy", rules="norsk")
    while "Kari trekker" not in seat.says:
        seat.do("onward") if seat.shown["pause"] else seat.play_easily()
    assert "trekker et kort fra" in seat.says
    assert seat.shown["motion"]["drawn"] == ["hand2"]
    assert "Kari trekker et kort fra" in seat.do("look-back").shown["sheet"]


def test_a_card_drawn_after_a_reshuffle_is_not_named():
    """It lay open a moment ago, so the view would take it for seen."""
    for game in ("rummy", "vri-åtter"):
        lines = "hånd: ♠2 | kastehaug: ♥9 ♣4 | trekkbunke: - | frø: 1 | trekk: trekker"
        assert "trekker ett kort" in judge(game, lines).message


def test_a_round_ends_on_its_count_and_a_match_on_its_result():
    seat = Seat(rules="barn").finish_round()
    while "next-round" in seat.shown["tools"]:
        assert "Denne runden" in seat.shown["sheet"]
        assert not seat.shown["pause"]
        assert not seat.shown["progress"]["finished"]
        seat.do("next-round").finish_round()
    assert seat.state["round"] > 0
    assert "vinner partiet" in seat.shown["sheet"]
    assert re.search("(Du vant!|Kari vant)</h2>", seat.do("onward").shown["sheet"])
    assert "Spill igjen" in seat.shown["tools"]
    resumed = Seat(rules="barn", saved=seat.shown["progress"])
    assert resumed.shown["sheet"] == seat.shown["sheet"]
    assert resumed.shown["progress"]["finished"]


def test_without_points_the_table_counts_wins_and_plays_on():
    seat = Seat(game="olsen", rules="vanlig").finish_round()
    assert "Vunne runder" in seat.shown["sheet"]
    assert seat.do("next-round").shown["progress"]["standing"] in ("Du 1, Kari 0", "Du 0, Kari 1")


@every_player
def test_a_round_under_house_rules_is_played_to_its_end_by_hints(game):
    house = game.variants.change(
        game.variants.read(), {option: [*option.answers][-1] for option in game.variants.options}
    )
    players = str(players_allowed(game, house)[:3][-1])
    seat = Seat(game=game.id, rules=str(house), players=players).finish_round(Seat.follow_hint)
    assert "Se gjennom runden" in seat.to_last_sheet().shown["tools"]


def test_the_deal_of_the_day_is_one_round_with_a_result_to_send():
    today = {"seed": None, "day": "2026-12-31"}
    seat = Seat(**today)
    assert seat.state["case"] == Seat(seed="20261231").state["case"]
    assert seat.state["case"] != Seat(day="2027-01-01").state["case"]
    seat.wait().do("hint").finish_round().to_last_sheet()
    own, other = seat.round.game.result(seat.round.position).points
    assert seat.shown["message"] == (
        f"Dagens giv i kasino 31. desember: Jeg fikk {own} poeng mot {other}, "
        "med hjelp én gang. Klarer du det bedre?"
    )
    assert seat.shown["progress"]["finished"]
    assert seat.do("next-round").state["round"] == 0


def test_a_released_round_that_ends_in_a_refused_move_resumes_before_it():
    seat = Seat().wait()
    saved = {"round": 0, "case": seat.state["case"], "moves": [*seat.moves, "♠A tar ♠A"]}
    assert Seat(saved=saved).moves == seat.moves


def test_a_saved_count_that_a_script_would_round_is_refused():
    saved = {"round": 10**31, "case": Seat().state["case"], "moves": []}
    assert "impossible" in Seat(saved=saved).shown


def test_a_game_with_no_computer_player_is_neither_offered_nor_dealt(monkeypatch):
    kasino = find_game("kasino")._replace(player=None)
    monkeypatch.setattr(tools, "games_in_order", lambda: [kasino, find_game("whist")])

    def offered(tool):
        games = html.unescape(re.search("data-games='([^']*)'", tools.TOOLS[tool](None))[1])
        return [game["id"] for game in json.loads(games)]

    assert offered("spill") == ["whist"]
    assert offered("dommer") == offered("poeng") == ["kasino", "whist"]
    refused = answer({"root": "", "action": "sit-down", **DEAL}, lambda _: kasino)
    assert refused["message"] == wording.no_computer("Kasino")
