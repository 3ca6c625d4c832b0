from itertools import combinations

import pytest

from kortfasit.core.judge.disputes import Dispute, witness
from kortfasit.core.text.case import Case
from kortfasit.core.text.entries import Entry
from kortfasit.games import all_games
from tests.games.positions import every_dealt_game, random_cases
from tests.helpers import read, text_of

OPTIONS = [(game, option) for game in all_games() for option in game.variants.options]


@pytest.mark.parametrize(("game", "option"), OPTIONS, ids=[f"{g.id}.{o.key}" for g, o in OPTIONS])
def test_any_two_values_of_any_option_have_a_position_that_tells_them_apart(game, option):
    if not game.tools.witnesses[option]:
        # Only the pages turn on it, which a game that is played out cannot afford.
        assert not game.is_dealt
        return
    numbers = option.numbers or ()
    values = dict.fromkeys([*option.answers, *numbers[:11], *numbers[-2:]])
    assert [pair for pair in combinations(values, 2) if not witness(game, option, pair)] == []


def finding(game, lines):
    return Dispute(read(text_of(game, lines))).finding()


def decided_by(game, lines):
    return {option.key: value for option, value in finding(game, lines).settings.items()}


def test_of_all_that_two_presets_differ_on_one_option_decides():
    lines = "bygg 1: 7 av ♣4 ♥3 | hånd: ♦2 ♠7 ♠9 | trekk: ♦2 bygger 9 med ♣4 ♥3"
    assert decided_by("kasino", lines) == {"eget-bygg": "fritt"}


def test_where_the_presets_agree_a_house_rule_is_found():
    lines = "har trukket: ja | hånd: ♠Q ♠K ♠A ♦3 | trekk: legger ned ♠Q ♠K ♠A"
    assert decided_by("rummy", lines) == {"ess": "begge"}


def test_the_same_piles_are_counted_under_each_rule_set():
    piles = "talt 1: 24 kort, 8 spar, ♠2 ♠A ♥A | talt 2: 28 kort, 5 spar, ♦10 ♦A ♣A | sist inn: 1"
    lines = f"hånd: - | hånd 2: - | trekkbunke: - | {piles}"
    opinions = Dispute(read(text_of("kasino", lines))).opinions()
    points = {str(rules): opinion.points for opinion, group in opinions.items() for rules in group}
    assert (points["nordisk"], points["klassisk"]) == ((6, 5), (4, 7))
    assert decided_by("kasino", lines) == {
        "flest-spar": 1,
        "flest-kort": 3,
        "siste-stikk": 0,
        "sparpoeng": "hver",
    }


@every_dealt_game
def test_a_preset_that_forbids_what_ours_allows_is_named_with_a_true_cause(game):
    for seed in range(12):
        for position, moves in random_cases(game, seed, 6):
            dispute = Dispute(Case(game, position, (Entry(moves[0], None, 0),)))
            found, kind = dispute.finding(), dispute.opinion.kind
            kinds = {
                rules: opinion.kind
                for opinion, group in dispute.opinions().items()
                for rules in group
            }
            opposed = {
                rules for rules, theirs in kinds.items() if theirs not in (kind, "impossible")
            }
            assert all(kinds[rules] != "impossible" for rules in found.dissenters)
            if opposed:
                assert (found.ground, set(found.dissenters)) == ("legality", opposed)
                assert (
                    dispute.under(game.variants.change(dispute.rule_set, found.settings)).kind
                    != kind
                )
