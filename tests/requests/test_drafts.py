"""The picker's drafts, to case text and back."""

import random

import pytest

from kortfasit.core.match.rounds import first_setup
from kortfasit.core.text.case import Case, players_allowed, write_case
from kortfasit.games import all_games, find_game
from kortfasit.requests.dispatch import answer
from kortfasit.requests.drafts.forms import forms_of
from tests.games.positions import every_dealt_game, random_round, random_rules
from tests.helpers import read, text_of

every_game = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)


def ask(action, **fields):
    return answer({"root": "", "action": action, **fields}, find_game)


def written(draft, counting=False):
    return ask("write-draft", draft=draft, counting=counting)["case"]


def draft_of(case, counting=False):
    return ask("read-draft", case=case, counting=counting)["draft"]


def random_entry(index, field, seat, setup, rng):
    seats = [str(each + 1) for each in setup.seats] if field.names_seat else []
    count = setup.players if field.one_each else rng.randrange(4)
    return {
        "field": index,
        "seat": seat,
        "numbers": rng.choices(["", "0", "0", "2", "4", "7"], k=6 if field.numbers else 0),
        "cards": [str(card) for card in rng.sample(field.cards, count if field.cards else 0)],
        "rest": rng.choice([*field.rest] or [""]),
        "value": rng.choice([*field.choices, *seats] or [""]),
    }


def random_draft(game, index, form, rng):
    rule_set = random_rules(game, rng, rng.randrange(30), {})
    setup = first_setup(game, rule_set, rng.choice(players_allowed(game, rule_set)))
    entries = [
        random_entry(place, field.at(setup), seat, setup, rng)
        for place, field in enumerate(form.fields)
        for seat in (range(1, setup.players + 1) if field.per == "seat" else [0])
    ]
    return {
        "game": game.id,
        "rules": str(rule_set),
        "name": rng.choice(["", "På hytta: 2024"]),
        "players": setup.players,
        "form": index,
        "entries": entries,
        "extras": [],
    }


@every_game
@pytest.mark.parametrize("counting", [False, True], ids=["judge", "counter"])
def test_what_is_entered_in_any_form_comes_back_in_fields(game, counting):
    rng = random.Random(1)
    for index, form in enumerate(forms_of(game, counting=counting)):
        for _ in range(30):
            case = written(random_draft(game, index, form, rng), counting)
            draft = draft_of(case, counting)
            assert draft["extras"] == [], case
            implied = {f"{field.key}: {field.left_out}" for field in form.fields}
            again = written(draft, counting)
            assert set(again.splitlines()) ^ set(case.splitlines()) <= implied | {"tur: 1"}


@every_dealt_game
def test_a_position_from_play_is_the_same_after_the_picker(game):
    for seed in range(3):
        positions, _ = random_round(game, seed)
        for position in [*positions[::7], positions[-1]]:
            for shown in (position, game.seat_view(position, 0)):
                case = write_case(Case(game, shown))
                assert write_case(read(written(draft_of(case)))) == write_case(read(case))


def test_a_line_with_no_field_is_kept_with_its_cards_and_moves_are_dropped():
    lines = "hånd 1: ♠8 +3 | bunke 2: ♦10 ♣2 | trekk: ♠8 legges ut"
    draft = draft_of(text_of("kasino", lines))
    assert draft["extras"] == [{"text": "bunke 2: ♦10 ♣2", "cards": ["♦10", "♣2"]}]
    assert [(entry["cards"], entry["rest"]) for entry in draft["entries"][:1]] == [(["♠8"], 3)]
    assert written(draft).splitlines()[3:] == ["hånd 1: ♠8 +3", "tur: 1", "bunke 2: ♦10 ♣2"]


def test_an_answer_takes_the_place_of_a_kept_line_with_its_key():
    draft = draft_of(text_of("kasino", "trekkbunke: +12"))
    fields = [field.key for field in find_game("kasino").tools.forms[0].fields]
    used_up = {"field": fields.index("trekkbunke"), "seat": 0, "value": "-"}
    assert written(draft).splitlines()[3:] == ["tur: 1", "trekkbunke: +12"]
    assert written(draft | {"entries": [used_up]}).splitlines()[3:] == ["trekkbunke: -"]


def test_a_build_can_be_changed_and_keeps_whose_it_was():
    draft = draft_of(text_of("kasino", "bygg 2: 7 av ♣4 ♥3 etter 1"))
    draft["entries"][0]["cards"].append("♠7")
    assert written(draft).splitlines()[3:] == ["bygg 2: 7 av ♣4 ♥3 ♠7 etter 1", "tur: 1"]


def test_a_round_that_cannot_be_counted_still_opens():
    lines = "hånd 1: - | hånd 2: - | trekkbunke: - | talt 1: 60 kort, 7 spar, ♦10 | talt 2: resten"
    draft = draft_of(text_of("kasino", lines), counting=True)
    assert (draft["entries"][0]["numbers"], draft["extras"]) == (["60", "7"], [])
    assert ask("read-draft", case="noe annet", counting=True)["impossible"]


FORMS_OF_CASES = [
    ("amerikaner", "spillere: 4 | bud: 8 | budgiver: 2", "En melding"),
    ("amerikaner", "spillere: 4 | tur: 2", "En melding"),
    ("amerikaner", "bud: 8 | budgiver: 1 | hånd: ♠A +?", "Første stikk"),
    ("amerikaner", "bud: 8 | budgiver: 2 | trumf: spar | hånd: ♠A +?", "Et senere stikk"),
    ("amerikaner", "spillere: 4 | bud: 8 | budgiver: 2 | makker: 3 | vunnet: 1 9 0 2", "Poengene"),
    ("norsk-whist", "hånd: ♠A +?", "En melding"),
    ("norsk-whist", "melding: pass | stikk: ♥2 | hånd: ♠A +?", "Et kort i stikket"),
    ("whist", "vunnet: 8 5", "Poengene"),
    (
        "whist",
        "trumf: spar | tur: 4 | stikk: ♥2 ♥3 ♥4 | hånd 4: ♠A +? | trekk: spiller ♠A",
        "Et helt stikk",
    ),
    (
        "whist",
        "trumf: spar | tur: 4 | stikk: ♥2 ♥3 ♥4 | hånd 4: ♠A ♥5 | trekk: spiller ♠A",
        "Et trekk",
    ),
    ("gin-rummy", "banket av: 2 | dødvekt: 20 4", "Runden, fra dødvekten"),
    (
        "gin-rummy",
        "banket av: 1 | hånd: ♠4 ♠5 ♠6 ♥9 ♦9 ♣9 ♣J ♣Q ♣K ♦7 | hånd 2: ♥2 ♥3 ♥4 ♦J ♦Q ♦K ♠3 ♠2 ♠7 ♠9",
        "Runden, fra kortene",
    ),
    ("rummy", "gikk ut: 2 | hånd 1: ♠A | hånd 2: -", "Poengene"),
    ("rummy", "hånd 1: ♠A +?", "Et trekk"),
    ("vri-åtter", "gikk ut: 2", "Poengene"),
    ("vri-åtter", "regler: med-poeng | gikk ut: 2 | hånd 1: ♠A", "Poengene"),
    ("vri-åtter", "kastehaug: ♥4 +? | glemte olsen: 1 | hånd 1: +1 | tur: 2", "Glemt «Olsen»"),
    (
        "kasino",
        "hånd 1: - | hånd 2: - | trekkbunke: - | talt 1: 28 kort, 7 spar, ♦10 | talt 2: resten | sist inn: 2",
        "Poengene",
    ),
    ("mulle", "hånd 1: - | hånd 2: - | trekkbunke: - | bunke 1: ♦10 | bunke 2: resten", "Poengene"),
]


@pytest.mark.parametrize(("game", "lines", "label"), FORMS_OF_CASES)
def test_a_case_in_a_link_opens_in_the_form_that_makes_such_cases(game, lines, label):
    case = write_case(read(text_of(game, lines)))
    draft = draft_of(case)
    assert forms_of(find_game(game), counting=False)[draft["form"]].label == label
    assert read(written(draft)).position == read(case).position
