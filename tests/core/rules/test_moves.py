from enum import Enum
from itertools import combinations

import pytest

from kortfasit.core.text.move_text import read_move
from kortfasit.games import all_games, find_game
from tests.games.positions import random_round


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_a_move_equals_only_one_of_its_own_kind(game):
    examples = [read_move(pattern.example, game.notation.moves) for pattern in game.notation.moves]
    played = random_round(game, 0)[1] if game.is_dealt else ()
    moves = {type(move): move for move in (*examples, *played)}
    for move in moves.values():
        if isinstance(move, Enum):
            continue
        twin = type(move)(*move)
        assert (move == twin, move != twin, len({move, twin})) == (True, False, 1)
        assert (move == tuple(move), move != tuple(move)) == (False, True)
    assert all(one != other for one, other in combinations(moves.values(), 2))


@pytest.mark.parametrize(
    ("game", "one", "other"),
    [
        ("norsk-whist", "viser ♠8", "spiller ♠8"),
        ("amerikaner", "etterlyser ♠8", "spiller ♠8"),
        ("amerikaner", "byr 8", "spiller ♠8"),
    ],
)
def test_moves_with_the_same_values_differ(game, one, other):
    one, other = (read_move(text, find_game(game).notation.moves) for text in (one, other))
    assert tuple(one) == tuple(other)
    assert one not in {other}
