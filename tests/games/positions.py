"""Positions from seeded random play, for the properties that every game must have."""

import random
from functools import cache
from itertools import islice

import pytest

from kortfasit.core.match.rounds import start_match
from kortfasit.core.text.case import players_allowed
from kortfasit.games import all_games, find_game
from tests.games.probing import probe_for

LISTED = 400
# One that is only judged has no random matches, and its own tests play its hands out.
DEALT_GAMES = [game for game in all_games() if game.is_dealt]
every_dealt_game = pytest.mark.parametrize("game", DEALT_GAMES, ids=lambda game: game.id)
# A game need not have a computer player.
every_player = pytest.mark.parametrize(
    "game", [game for game in all_games() if game.player], ids=lambda game: game.id
)


def random_rules(game, rng, seed, short):
    presets = game.variants.presets
    settings = {
        option.key: option.write(rng.choice([*option.answers]))
        for option in game.variants.options
        if seed >= len(presets) and rng.random() < 0.4
    }
    written = (f"{key}={value}" for key, value in (settings | short).items())
    return game.variants.read(", ".join([presets[seed % len(presets)].name, *written]))


def random_match(game, rng, seed):
    rules = random_rules(game, rng, seed, probe_for(game).short)
    counts = players_allowed(game, rules)
    # Each preset comes round at least three times, with a new number of players each time.
    match = start_match(game, rules, counts[seed // len(game.variants.presets) % len(counts)], seed)
    later_round = probe_for(game).later_round
    if later_round is None or seed % 3 == 0:
        return match
    setup = later_round(match.first, rng)
    return match._replace(first=setup, position=game.play.deal(setup, seed))


def random_move(game, moves, rng):
    return rng.choice(probe_for(game).keen(moves))


@cache
def _round(game_id, seed):
    game, rng = find_game(game_id), random.Random(seed)
    positions, moves = [random_match(game, rng, seed).position], []
    while positions[-1].turn is not None:
        moves.append(
            random_move(game, list(islice(game.play.legal_moves(positions[-1]), LISTED)), rng)
        )
        positions.append(game.play.apply(positions[-1], moves[-1]))
    return positions, moves


def random_round(game, seed):
    """Every position of one round, the finished one last, and the moves between them."""
    return _round(game.id, seed)


def random_cases(game, seed, count):
    """A position, up to three moves that were made from it, and often a last that may be wrong."""
    rng, (positions, moves) = random.Random(seed), random_round(game, seed)
    for _ in range(count):
        # Bids, calls and knocks are all near one end of the round.
        end = rng.choice([rng.randrange(len(moves)), rng.randrange(10), len(moves) - 1])
        end = min(end, len(moves) - 1)
        start = max(0, end - rng.randrange(4))
        last = moves[end]
        if rng.random() < 0.6:
            tries = list(islice(probe_for(game).tries(positions[end]), 2000))
            held = set(map(str, positions[end].hands[positions[end].turn].cards))
            with_own_cards = [move for move in tries if held & set(str(move).split())]
            last = rng.choice(with_own_cards if with_own_cards and rng.random() < 0.7 else tries)
        yield positions[start], [*moves[start:end], last]
