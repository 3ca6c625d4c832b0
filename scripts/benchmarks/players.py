"""The computer players, over seeded matches. Each seed is played twice, with the seats swapped."""

import math
import random
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from time import process_time
from typing import Any

from benchmarks.novice import novice_move
from kortfasit.core.game import AnyGame
from kortfasit.core.match.rounds import Match, start_match
from kortfasit.core.match.seats import Position
from kortfasit.games import find_game

# The game, who meets `sterk`, and how many seeds.
CONTESTS = (
    ("rummy", "lett", 150),
    ("gin-rummy", "lett", 120),
    ("whist", "lett", 160),
    ("norsk-whist", "lett", 30),
    ("krypkasino", "lett", 30),
    ("mulle", "lett", 20),
    ("kasino", "lett", 30),
    ("amerikaner", "lett", 50),
    ("vri-åtter", "lett", 2000),
    ("president", "lett", 500),
    ("idiot", "lett", 300),
    ("spardame", "lett", 20),
    ("bondebridge", "lett", 20),
    ("femhundre", "lett", 60),
    ("hopp-i-havet", "lett", 300),
    ("gurka", "lett", 60),
    ("mattis", "lett", 300),
    ("cribbage", "lett", 100),
    ("gin-rummy", "rlcard", 20),
)

Opponent = Callable[[AnyGame, Position, random.Random], object]


OPPONENTS: dict[str, Opponent] = {
    "lett": lambda game, position, _: game.choose(position, "lett", 0),
    "rlcard": novice_move,
}


def _match(name: str, opponent: str, seed: int, side: int) -> tuple[list[bool], float]:
    """Whether `sterk` won (each decided round, against RLCard), and its slowest move."""
    game = find_game(name)
    rng = random.Random(seed)
    match: Any = start_match(game, game.variants.read(), None, seed)
    rounds = []
    slowest = 0.0
    while True:
        position = match.position
        if position.turn is None:
            points = game.result(position).points or ()
            rounds += [points[side] > 0] if any(points) else []
            if match.is_over:
                return rounds if opponent == "rlcard" else [match.winner == side], slowest
            match = match.next_round()
        elif position.setup.side_of(position.turn) == side:
            start = process_time()
            match = match.play(game.choose(position, "sterk", rng.getrandbits(32)))
            slowest = max(slowest, process_time() - start)
        else:
            match = match.play(OPPONENTS[opponent](game, position, rng))
        assert isinstance(match, Match), match


def _wilson(won: int, played: int) -> str:
    share = won / played
    z = 1.96
    middle = (share + z * z / (2 * played)) / (1 + z * z / played)
    spread = (
        z * math.sqrt(share * (1 - share) / played + z * z / (4 * played**2)) / (1 + z * z / played)
    )
    return f"{won}/{played} = {share:.0%} ({middle - spread:.0%} to {middle + spread:.0%})"


def main() -> None:
    with ProcessPoolExecutor(2) as pool:
        for name, opponent, seeds in CONTESTS:
            jobs = [
                pool.submit(_match, name, opponent, seed, side)
                for seed in range(seeds)
                for side in (0, 1)
            ]
            results = [job.result() for job in jobs]
            wins = [won for outcomes, _ in results for won in outcomes]
            slowest = max(time for _, time in results) * 1000
            print(
                f"{name}, sterk against {opponent}: {_wilson(sum(wins), len(wins))};"
                f" slowest move {slowest:.0f} ms in CPython"
            )
            sys.stdout.flush()
