"""One harness for every game: seeded random matches under random options, with its probe."""

import random
from collections import Counter
from functools import cache
from itertools import islice

import pytest

from kortfasit.core.judge.replay import Played
from kortfasit.core.rules.rulings import Refusal
from kortfasit.core.text.case import Case, players_allowed, write_case
from kortfasit.core.text.links import link_to, unpack
from kortfasit.core.text.move_text import read_move
from kortfasit.core.text.voice import NUMBERED
from kortfasit.view.felt import draw_felt
from kortfasit.view.frames import stage_for
from tests.games.positions import DEALT_GAMES, LISTED, random_match, random_move
from tests.games.probing import probe_for
from tests.helpers import read

FEWEST_MATCHES = 20
LONGEST_ROUND = 5000
MOST_ROUNDS = 60
# The slow checks run on about this many positions in a round.
CLOSE_LOOKS = 12


def check_list_against_judge(game, probe, position, moves):
    listed = {probe.identity(move) for move in moves}
    assert len(listed) == len(moves), "a move is listed twice"
    for move in moves:
        assert game.judge(position, move) == (), move
        assert read_move(str(move), game.notation.moves) == move
    if len(moves) == LISTED:
        return
    allowed = set()
    for move in probe.tries(position):
        ruling = game.judge(position, move)
        if isinstance(ruling, Refusal):
            assert ruling.rule in game.play.rules
            check_sentence(ruling.text)
        else:
            allowed.add(probe.identity(move))
    assert allowed == listed if probe.tries_all(position) else allowed <= listed


@cache
def check_sentence(text):
    said = NUMBERED.say(text)
    assert said[-1] in ".!", said
    assert not said[0].islower(), said
    assert not any(flaw in said for flaw in ("⟦", "  ", " .", " ,", "None")), said


def check_round_trip(game, position):
    text = write_case(Case(game, position))
    assert read(text).position == position, text
    assert unpack(link_to(text)) == text.strip()


def check_view(game, probe, position, move):
    """No seat sees a hidden card, and the one on turn may do in its view what it may do in truth."""
    for seat in position.setup.seats:
        view = game.seat_view(position, seat)
        hidden = probe.hidden(position, seat)
        assert Counter(view.named) <= Counter(game.pack_in(position)) - hidden
        check_round_trip(game, view)
    assert not isinstance(game.judge(game.seat_view(position, position.turn), move), Refusal)


def check_telling(game, position, move):
    stage = stage_for(game, position, "/")
    for frame in stage.told(Played(position, move, ()), as_verdict=True):
        assert frame.rule in game.play.rules
        check_sentence(frame.text)
        assert "⟦" not in draw_felt(frame.picture, stage.voice) + stage.caption(frame)


def play_round(match, probe, rng):
    game = match.game
    whole_pack = Counter(game.pack_in(match.position))
    for made in range(LONGEST_ROUND):
        position = match.position
        assert Counter(position.named) == whole_pack
        if position.turn is None:
            return match
        probe.check_secrets(position)
        moves = list(islice(game.play.legal_moves(position), LISTED))
        assert moves, write_case(Case(game, position))
        move = random_move(game, moves, rng)
        if len(match.rounds) <= 2 and rng.random() < CLOSE_LOOKS / max(50, made):
            check_list_against_judge(game, probe, position, moves)
            check_round_trip(game, position)
            check_view(game, probe, position, move)
        if len(match.rounds) == 1 and made < 200:
            check_telling(game, position, move)
        match = match.play(move)
        assert not isinstance(match, Refusal), match
    pytest.fail("the round does not end")


def matches_needed(game):
    """Enough for each preset to meet every number of players."""
    counts = len(players_allowed(game, game.variants.read()))
    return max(FEWEST_MATCHES, max(3, counts) * len(game.variants.presets))


MATCHES = [
    pytest.param(game, seed, id=f"{game.id}-{seed}")
    for game in DEALT_GAMES
    for seed in range(matches_needed(game))
]


@pytest.mark.parametrize(("game", "seed"), MATCHES)
def test_a_random_match(game, seed):
    rng, probe = random.Random(seed), probe_for(game)
    match = random_match(game, rng, seed)
    for _ in range(MOST_ROUNDS):
        match = play_round(match, probe, rng)
        end = match.position
        check_round_trip(game, end)
        for beat in game.result(end).beats:
            check_sentence(beat.text)
        assert len(game.result(end).points) == len(end.setup.sides)
        probe.check_points(end, game.result(end).points)
        if match.is_over:
            return
        match = match.next_round()
    pytest.fail("the match does not end")
