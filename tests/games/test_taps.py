"""What the buttons make of the cards that are tapped."""

import random
from itertools import combinations, islice

from kortfasit.core.cards import without
from kortfasit.core.cards.scene import tappable
from kortfasit.core.rules.rulings import Refusal
from kortfasit.core.text.case import Case, write_case
from kortfasit.core.text.errors import CaseError
from tests.games.positions import every_dealt_game, random_round, random_rules
from tests.games.probing import probe_for
from tests.helpers import cards, read

SEEDS, POSITIONS, MOVES = 24, 12, 12


def some_positions(game, seed):
    positions = random_round(game, seed)[0][:-1]
    rng = random.Random(seed)
    return [*positions[:2], *rng.sample(positions, min(POSITIONS, len(positions))), positions[-1]]


def taps_for(game, position, move):
    """Each way to tap just the cards that the move names, and then none at all."""
    named = cards(
        " ".join(word for word in str(move).split() if word[0] in "♠♥♦♣" or word == "joker")
    )
    near = [
        pick for pick in tappable(game.table.scene(position, ())) if not without(pick.cards, named)
    ]
    for count in range(len(near), 0, -1):
        for picks in combinations(near, count):
            if sorted(card for pick in picks for card in pick.cards) == sorted(named):
                yield picks
    yield ()


def meant(verbs):
    return {verb.key: list(map(str, verb.moves)) for verb in verbs}


@every_dealt_game
def test_every_legal_move_can_be_made_with_the_buttons(game):
    def outcome(position, move):
        """A suit that is named as the round ends is idle, and the piles may lie in any order."""
        after = game.play.apply(position, move)
        return (
            probe_for(game).identity(move) if after.turn is not None else game.result(after).points
        )

    for seed in range(SEEDS):
        for position in some_positions(game, seed):
            for move in islice(game.play.legal_moves(position), MOVES):
                for verbs in (game.table.verbs, game.verbs_for_any_rules):
                    offered = (
                        outcome(position, each)
                        for picks in taps_for(game, position, move)
                        for verb in verbs(position, picks)
                        for each in verb.moves
                        if not isinstance(game.judge(position, each), Refusal)
                    )
                    assert outcome(position, move) in offered, (
                        write_case(Case(game, position)),
                        move,
                    )


@every_dealt_game
def test_the_same_taps_mean_the_same_under_other_rules(game):
    compared = 0
    for seed in range(SEEDS):
        rng = random.Random(seed)
        for position in some_positions(game, seed):
            try:
                text = write_case(Case(game, position))
                other = read(text, random_rules(game, rng, rng.randrange(99), {})).position
            except CaseError:
                continue
            if (other.turn, other.setup.teams) != (position.turn, position.setup.teams):
                continue
            legal = [
                *islice(game.play.legal_moves(position), 4),
                *islice(game.play.legal_moves(other), 8),
            ]
            things = list(tappable(game.table.scene(position, ())))
            at_random = tuple(rng.sample(things, min(len(things), rng.randint(1, 3))))
            for picks in (at_random, *(next(taps_for(game, position, move)) for move in legal)):
                here, there = (
                    meant(game.verbs_for_any_rules(at, picks)) for at in (position, other)
                )
                # A list of bids starts where the rules say, and each bid in it is a button.
                for button in here.keys() & there.keys() if picks else ():
                    assert here[button] == there[button], (text, other.setup.rule_set, picks)
                    compared += bool(here[button])
    assert compared > 100
