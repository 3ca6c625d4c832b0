"""Every seat's view, at every point of a round and after it, is a sound case."""

from kortfasit import api
from kortfasit.core.text.case import Case, write_case
from tests.games.positions import every_dealt_game, random_round

SEEDS = 12
# A round of vri åtter can go on for thousands of random moves.
AT_EACH_END = 40


@every_dealt_game
def test_the_judge_accepts_every_view(game):
    for seed in range(SEEDS):
        positions = random_round(game, seed)[0]
        for position in dict.fromkeys(positions[:AT_EACH_END] + positions[-AT_EACH_END:]):
            for seat in position.setup.seats:
                text = write_case(Case(game, game.seat_view(position, seat)))
                verdict = api.judge(text)
                assert (verdict.status, verdict.position) == ("ok", text), (verdict, text)
                if verdict.points is not None:
                    assert tuple(verdict.points) == game.result(position).points
