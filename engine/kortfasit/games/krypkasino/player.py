"""What krypkasino's computer player is after."""

from kortfasit.games.krypkasino import judging, play, scoring
from kortfasit.games.krypkasino.position import TWO_PACKS, hand_value
from kortfasit.mechanics.fishing.player import FishingPlayer

PLAYER = FishingPlayer(
    legal_moves=judging.legal_moves,
    apply=play.apply,
    count_round=scoring.count_round,
    worth=lambda _, card: scoring.card_points(card) + 0.01,
    sweep=lambda _: 2 * play.SWEEP,
    sign=lambda _: -1,
    takes=lambda _, card: (hand_value(card),),
    pack=TWO_PACKS,
).player()
