"""A verdict on a partial position, held against every way of filling in its unknown cards."""

import random
from collections import Counter
from functools import reduce
from itertools import permutations

from kortfasit.core.cards import Pile, unnamed, without
from kortfasit.core.judge.replay import replay
from kortfasit.core.rules.rulings import Refusal
from kortfasit.core.text.case import Case, write_case
from kortfasit.core.text.entries import Entry
from kortfasit.core.text.errors import CaseError
from tests.games.positions import every_dealt_game, random_cases
from tests.games.probing import probe_for
from tests.helpers import read

SEEDS, CASES = 30, 12
# Few enough to try every filling.
MOST_HIDDEN, MOST_LOOSE = 3, 3


def status_of(game, position, moves):
    run = replay(Case(game, position, tuple(Entry(move, None, 0) for move in moves)))
    return "illegal" if run.refusal else "depends" if run.conditions else "ok"


def hide_some(probe, position, moves, rng):
    """Cards in the hands turned down, most often the ones that the moves turn on."""
    kept = probe.always_named(position)
    played = {word for move in moves for word in str(move).split()}
    held = [
        (seat, card)
        for seat, hand in enumerate(position.hands)
        for card in hand.cards
        if card not in kept
    ]
    if not held:
        return position
    weights = [1 + 3 * (seat == position.turn) + 6 * (str(card) in played) for seat, card in held]
    hands = list(position.hands)
    for seat, card in dict.fromkeys(rng.choices(held, weights, k=rng.randint(1, MOST_HIDDEN))):
        hands[seat] = Pile(without(hands[seat].cards, (card,)), hands[seat].unknown + 1)
    return position._replace(hands=tuple(hands))


def fillings(game, position):
    pool = unnamed(position.named, game.pack_in(position))
    for cards in set(permutations(pool, sum(hand.unknown for hand in position.hands))):
        left = list(cards)
        hands = (
            Pile(hand.cards + tuple(left.pop() for _ in range(hand.unknown)))
            for hand in position.hands
        )
        yield position._replace(hands=tuple(hands))


def can_have_come_about(game, position):
    """With every hand known, the game's own checks of a position say so."""
    try:
        read(write_case(Case(game, position)))
    except CaseError:
        return False
    is_sound = probe_for(game).is_sound
    return is_sound(position) and not isinstance(game.play.premises(position), Refusal)


@every_dealt_game
def test_a_condition_is_possible_and_necessary(game):
    probe = probe_for(game)
    seen = Counter()
    for seed in range(SEEDS):
        rng = random.Random(seed)
        for start, made in random_cases(game, seed, CASES):
            moves = made[-(probe.moves_unseen or len(made)) :]
            whole = reduce(game.play.apply, made[: -len(moves)], start)
            position = hide_some(probe, whole, moves, rng)
            # A few more left unnamed, so that the hidden cards have something else to be.
            position = probe.rest.forget(position, rng.randint(0, MOST_LOOSE))
            found = {
                status_of(game, filled, moves)
                for filled in fillings(game, position)
                if can_have_come_about(game, filled)
            }
            # A card drawn from the unnamed part of the stock is not filled in.
            if "depends" not in found:
                expected = found.pop() if len(found) == 1 else "depends"
                told = write_case(Case(game, position)), list(map(str, moves))
                assert status_of(game, position, moves) == expected, told
                seen[expected] += 1
    assert min(seen[status] for status in ("ok", "depends", "illegal")) >= 10, seen
