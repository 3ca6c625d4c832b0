"""The computer players play whole rounds from their own seat's view, the same way every time."""

import random
from collections import Counter

import pytest

from kortfasit.core.match.rounds import start_match
from tests.games.positions import every_player, random_match
from tests.games.probing import probe_for

LONGEST_ROUND = 1000


def with_hidden_cards_shuffled(probe, position, rng):
    """The probe says what is hidden, since a view that shows too much would agree with itself."""
    left = probe.hidden(position, position.turn)
    cards = list(left.elements())
    rng.shuffle(cards)

    def swapped(card):
        if not left[card]:
            return card
        left[card] -= 1
        return cards.pop()

    def shuffled(pile):
        return pile._replace(cards=tuple(map(swapped, pile.cards)))

    hands = tuple(
        hand if seat == position.turn else shuffled(hand)
        for seat, hand in enumerate(position.hands)
    )
    face_down = shuffled(probe.rest.face_down(position))
    return probe.rest.with_face_down(position._replace(hands=hands), face_down)


def handed_to_player(game, position, level):
    """What `choose` lets the player see."""
    spy = game.player._replace(easy=lambda view: view, strong=lambda view, _: view)
    return game._replace(player=spy).choose(position, level, 0)


def play_a_round(match, level, rng):
    game = match.game
    probe = probe_for(game)
    changed = 0
    for made in range(LONGEST_ROUND):
        position = match.position
        if position.turn is None:
            assert changed > made / 2
            return
        shuffled = with_hidden_cards_shuffled(probe, position, rng)
        changed += shuffled != position
        view = handed_to_player(game, position, level)
        visible = Counter(game.pack_in(position)) - probe.hidden(position, position.turn)
        assert Counter(view.named) <= visible
        assert view == handed_to_player(game, shuffled, level)

        move = game.choose(position, level, made)
        # The views are equal, so this only has to catch a player that is not repeatable.
        if made % 5 == 0:
            assert game.choose(shuffled, level, made) == move
        assert game.judge(position, move) == ()
        match = match.play(move)
    pytest.fail("the round does not end")


@every_player
def test_the_easy_player_is_legal_and_blind_under_any_rules(game):
    for seed in range(2 * len(game.variants.presets)):
        rng = random.Random(seed)
        play_a_round(random_match(game, rng, seed), "lett", rng)


@every_player
def test_the_strong_player_is_legal_and_blind(game):
    play_a_round(start_match(game, game.variants.read(), None, 7), "sterk", random.Random(7))
