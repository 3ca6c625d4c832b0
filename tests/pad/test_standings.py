"""The pad adds up with no engine, and must come to what the engine does."""

import html
import random
import re

from kortfasit.core.match.endings import CountWins
from kortfasit.core.match.pad import MOST_ROUNDS, keep_score
from kortfasit.core.match.rounds import first_setup
from kortfasit.core.text.case import Case, write_case
from kortfasit.games import find_game
from kortfasit.publish.markdown.endings import declare_endings
from kortfasit.publish.markdown.tools import GAME_TOOLS
from kortfasit.requests.dispatch import answer
from tests.games.positions import every_dealt_game, random_round
from tests.helpers import text_of
from tests.node import map_in_node

BLANK = {"title": "", "target": 0, "lowestWins": False, "rulesName": "", "stopped": False}
ADD_UP = """async ({ standingsOf }, { sheet, dataset, answers }) => {
  const { tableOf } = await import(`${scripts}/pad/table.js`);
  const { withCounts } = await import(`${scripts}/pad/counts.js`);
  const { seatedGames } = await import(`${scripts}/tools/games.js`);
  const games = seatedGames({ dataset });
  return standingsOf(answers ? withCounts(sheet, answers) : sheet, tableOf(sheet, games));
}"""


def declared(game):
    tool = GAME_TOOLS["poeng"](game)
    games = re.search("data-games='(.*?)'", tool)[1]
    return {"games": html.unescape(games)}


def recount(game, rules, names, dealer, rounds):
    pad = {"game": game.id, "rules": rules, "name": "", "names": names, "dealer": dealer}
    request = {"action": "recount", "root": "/", "pad": pad | {"rounds": rounds}}
    return answer(request, find_game)


def pad_for_script(game, rules, players, dealer, rounds):
    """The engine is asked only where a round is a case."""
    names = [""] * players
    entered = [
        {
            "id": str(at),
            **({"case": each, "points": None} if isinstance(each, str) else {"points": each}),
        }
        for at, each in enumerate(rounds)
    ]
    sheet = BLANK | {"game": game.id, "rules": rules, "names": names, "dealer": dealer}
    has_case = any(isinstance(each, str) for each in rounds)
    answers = has_case and recount(game, rules, names, dealer, rounds)["rounds"]
    return {"sheet": sheet | {"rounds": entered}, "dataset": declared(game), "answers": answers}


def random_pad(game, seed):
    rng = random.Random(seed)
    end = random_round(game, seed % 6)[0][-1]
    # Small numbers make ties, and reach a small target.
    numbers = {
        option: rng.randint(2, 9)
        for option in game.variants.options
        if option.key in ("mål", "runder", "grense") and option.numbers
    }
    others = {
        option: rng.choice([*option.answers])
        for option in game.variants.options
        if option.key in ("partier", "robber", "vinner", "poeng", "runder", "flest-kort")
        and not option.numbers
    }
    rule_set = game.variants.change(end.setup.rule_set, numbers | others)
    first = first_setup(game, rule_set, end.setup.players)
    first = first._replace(dealer=rng.randrange(first.players))
    rounds = [tuple(rng.randint(-1, 4) for _ in first.sides) for _ in range(rng.randint(0, 12))]
    if seed % 2:
        rounds.insert(rng.randint(0, len(rounds)), write_case(Case(game, end)))
    return first, rounds


@every_dealt_game
def test_the_script_and_the_engine_agree_on_a_pad(game):
    pads = [random_pad(game, seed) for seed in range(60)]
    inputs = [
        pad_for_script(game, str(first.rule_set), first.players, first.dealer, rounds)
        for first, rounds in pads
    ]
    endings = set()
    for (first, rounds), told in zip(
        pads, map_in_node("pad/standings.js", ADD_UP, inputs), strict=True
    ):
        pad = keep_score(game, first, rounds)
        rows = [row for each in told["games"] for row in each["rows"] if row["points"]]
        counted = [row for row in pad.rows if row.points]
        assert [row["totals"] for row in rows] == [list(r.setup.totals(r.points)) for r in counted]
        assert bool(told["winners"]) == (pad.next is None)
        if pad.next:
            assert told["dealer"] == pad.next.dealer
            assert told["latest"]["totals"] == list(pad.next.score)
        elif counted[-1].standing.winner is None:
            assert len(told["winners"]) > 1
        else:
            assert told["winners"] == [counted[-1].standing.winner]
        if not isinstance(game.scoring.match_end(first), CountWins):
            endings.add(pad.next is None)
    only_counts_wins = all("countsWins" in row for row in declare_endings(game))
    assert endings == (set() if only_counts_wins else {True, False})


def test_the_bidders_win_a_tie_only_where_the_round_was_counted():
    game = find_game("amerikaner")
    made = text_of("amerikaner", "spillere: 4 | bud: 8 | budgiver: 1 | makker: 3 | vunnet: 4 2 4 2")
    before = [44, 0, 44, 0]
    pads = [
        pad_for_script(game, "uavgjort=budlaget", 4, 0, [before, last])
        for last in (made, [8, 2, 8, 2])
    ]
    counted, written = map_in_node("pad/standings.js", ADD_UP, pads)
    assert counted["winners"] == [0]
    assert written["winners"] == []


def test_written_rounds_of_gin_count_towards_its_bonuses():
    rounds = [[60, 0], [0, 66], [44, 0]]
    *_, last = recount(find_game("gin-rummy"), "strekbonus=25", ["", ""], 0, rounds)["rounds"]
    assert [line["points"] for line in last["closing"]] == [[104, 66], [100, 0], [50, 25]]


def test_the_script_and_the_engine_have_room_for_as_many_rounds():
    assert map_in_node("pad/sheet.js", "(sheet) => sheet.MOST_ROUNDS", [0]) == [MOST_ROUNDS]
    game = find_game("rummy")
    assert "rounds" in recount(game, "", ["", ""], 0, [[0, 0]] * MOST_ROUNDS)
    assert (
        "plass til 500" in recount(game, "", ["", ""], 0, [[0, 0]] * (MOST_ROUNDS + 1))["message"]
    )
