"""The ways a match can end. A game gives one for its rule set; the match and the pad follow it."""

from typing import NamedTuple

from kortfasit.core.match.carried import ROUND, carried
from kortfasit.core.match.seats import Setup
from kortfasit.core.match.tally import Points

# The sides that come first among equals, in order.
Precedence = tuple[int, ...]


class Standing(NamedTuple):
    """After a round. A game that `is_decided` with no `winner` is a shared win."""

    winner: int | None = None
    is_decided: bool = False
    ends_match: bool = False


PLAY_ON = Standing()


def _best(totals: Points, precedence: Precedence, *, lowest: bool) -> int | None:
    best = min(totals) if lowest else max(totals)
    if totals.count(best) == 1:
        return totals.index(best)
    return next((side for side in precedence if totals[side] == best), None)


class ToTarget(NamedTuple):
    """Until someone has reached the target. Sides that are level play on, or share the win."""

    target: int
    lowest_wins: bool = False
    shares_win: bool = False
    # The score is kept on a pegging board.
    is_pegged: bool = False

    def standing(self, setup: Setup, points: Points, precedence: Precedence) -> Standing:
        totals = setup.totals(points)
        if max(totals) < self.target:
            return PLAY_ON
        winner = _best(totals, precedence, lowest=self.lowest_wins)
        if winner is None and not self.shares_win:
            return PLAY_ON
        return Standing(winner, is_decided=True, ends_match=True)


class Rounds(NamedTuple):
    """A set number of rounds. The game carries `ROUND`."""

    number: int
    lowest_wins: bool = False

    def standing(self, setup: Setup, points: Points, precedence: Precedence) -> Standing:
        is_final_round = carried(setup, ROUND) >= self.number
        if not is_final_round:
            return PLAY_ON
        winner = _best(setup.totals(points), precedence, lowest=self.lowest_wins)
        return Standing(winner, is_decided=True, ends_match=True)


class Series(NamedTuple):
    """Games to a target, until a side has won enough of them, as in a rubber."""

    game: ToTarget
    wins_needed: int

    def standing(self, setup: Setup, points: Points, precedence: Precedence) -> Standing:
        standing = self.game.standing(setup, points, precedence)
        if standing.winner is None:
            return PLAY_ON
        wins = setup.games_won(standing.winner) + 1
        return standing._replace(ends_match=wins >= self.wins_needed)


class LastStanding(NamedTuple):
    """A side that has reached the limit is out. If the last ones go together, the lowest wins."""

    limit: int

    def still_in(self, totals: Points) -> list[int]:
        return [side for side, total in enumerate(totals) if total < self.limit]

    def standing(self, setup: Setup, points: Points, precedence: Precedence) -> Standing:
        totals = setup.totals(points)
        left = self.still_in(totals)
        if len(left) > 1:
            return PLAY_ON
        last = left or self.still_in(setup.score) or list(setup.sides)
        best = _best(tuple(totals[side] for side in last), (), lowest=True)
        return Standing(None if best is None else last[best], is_decided=True, ends_match=True)


class CountWins(NamedTuple):
    """No points: each round is a game of its own, and a table that plays on counts the wins.

    The winner is the first in the game's `precedence`. With none there, nobody has won.
    """

    def standing(self, setup: Setup, points: Points, precedence: Precedence) -> Standing:
        return Standing(next(iter(precedence), None), is_decided=True, ends_match=True)


class OpenEnded(NamedTuple):
    """Until a round that the game's `is_last` holds for. The highest total wins."""

    def standing(self, setup: Setup, points: Points, precedence: Precedence) -> Standing:
        return PLAY_ON

    def last_standing(self, setup: Setup, points: Points) -> Standing:
        winner = _best(setup.totals(points), (), lowest=False)
        return Standing(winner, is_decided=True, ends_match=True)


class Settlement(NamedTuple):
    """No match: one hand is settled by itself, in so many `parts` to the unit.

    It has a winner if the game's `precedence` names one side alone.
    """

    parts: int = 1

    def standing(self, setup: Setup, points: Points, precedence: Precedence) -> Standing:
        return Standing(precedence[0] if len(precedence) == 1 else None)


MatchEnd = ToTarget | Rounds | Series | LastStanding | CountWins | OpenEnded | Settlement


def wins_needed(match_end: MatchEnd) -> int:
    return match_end.wins_needed if isinstance(match_end, Series) else 1
