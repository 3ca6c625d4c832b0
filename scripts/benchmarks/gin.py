"""Random gin play, deal included, beside OpenSpiel: list the moves, pick one, make it."""

import random
from collections.abc import Callable
from time import process_time

import pyspiel

from kortfasit import api
from kortfasit.core.match.rounds import first_setup
from kortfasit.games.gin_rummy import GAME

ROUNDS = 300
REPEATS = 7
_SETUP = first_setup(GAME, GAME.variants.read(), 2)
_SPIEL = pyspiel.load_game("gin_rummy")


def _ours(rng: random.Random) -> int:
    position = GAME.deal(_SETUP, rng.getrandbits(32))
    made = 0
    while position.turn is not None:
        position = GAME.play.apply(position, rng.choice([*GAME.play.legal_moves(position)]))
        made += 1
    GAME.result(position)
    return made


def _as_text(rng: random.Random) -> int:
    match = api.new_match(GAME.id, seed=rng.getrandbits(32))
    made = 0
    while match.turn:
        match = match.play(rng.choice([*match.legal_moves()]))
        made += 1
    return made


def _open_spiel(rng: random.Random) -> int:
    """Its chance events are the shuffle, and are not counted as moves."""
    state = _SPIEL.new_initial_state()
    made = 0
    while not state.is_terminal():
        made += not state.is_chance_node()
        state.apply_action(rng.choice(state.legal_actions()))
    state.returns()
    return made


def _rate(play: Callable[[random.Random], int]) -> float:
    rng = random.Random(1)
    start = process_time()
    return sum(play(rng) for _ in range(ROUNDS)) / (process_time() - start)


def main() -> None:
    runs = [[_rate(play) for play in (_open_spiel, _ours, _as_text)] for _ in range(REPEATS)]
    peer, *ours = map(max, zip(*runs, strict=True))
    print(f"OpenSpiel: {peer:,.0f} moves a second")
    for name, rate in zip(
        ("the engine", "kortfasit.api, each move printed, read and judged"), ours, strict=True
    ):
        print(f"{name}: {rate:,.0f} moves a second, {rate / peer:.2f} times OpenSpiel")
