"""A rubber: points below the line make games, and two games end it."""

from kortfasit.core.match.carried import carried, carrying
from kortfasit.core.match.seats import Setup, put
from kortfasit.core.text import fields
from kortfasit.games.bridge import rules, wording
from kortfasit.games.bridge.scoring.contracts import POINTS_FOR_GAME, Item

GAMES_TO_WIN = 2
# By the number of games that the others have.
FOR_RUBBER = (700, 500)
FOR_ONLY_GAME = 300
FOR_ONLY_PART_SCORE = 100

GAMES = fields.counts("utganger", range(GAMES_TO_WIN), "side")
BELOW = fields.counts("under streken", range(POINTS_FOR_GAME), "side")


def wins_game(setup: Setup, side: int, points: int) -> bool:
    return carried(setup, BELOW)[side] + points >= POINTS_FOR_GAME


def with_points_below(setup: Setup, side: int, points: int) -> Setup:
    below = carried(setup, BELOW)
    if not wins_game(setup, side, points):
        return carrying(setup, BELOW, put(below, side, below[side] + points))
    games = carried(setup, GAMES)
    return carrying(
        carrying(setup, BELOW, BELOW.default_at(setup)), GAMES, put(games, side, games[side] + 1)
    )


def for_winning(setup: Setup, side: int, points: int) -> list[Item]:
    games = carried(with_points_below(setup, side, points), GAMES)
    if games[side] < GAMES_TO_WIN:
        return []
    return [Item(wording.RUBBER, FOR_RUBBER[games[1 - side]], side, rules.RUBBER)]


def for_unfinished(setup: Setup) -> list[Item]:
    bonuses = (
        (wording.ONLY_GAME, FOR_ONLY_GAME, carried(setup, GAMES)),
        (wording.ONLY_PART_SCORE, FOR_ONLY_PART_SCORE, carried(setup, BELOW)),
    )
    return [
        Item(label, points, side, rules.UNFINISHED)
        for label, points, had in bonuses
        for side in setup.sides
        if had[side] and not had[1 - side]
    ]
