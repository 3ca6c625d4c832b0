"""What a round that is over comes to, and where that leaves the match."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from kortfasit.core.match.carried import ROUND, carried, carrying
from kortfasit.core.match.endings import (
    PLAY_ON,
    CountWins,
    LastStanding,
    MatchEnd,
    OpenEnded,
    Precedence,
    Rounds,
    Settlement,
    Standing,
    wins_needed,
)
from kortfasit.core.match.seats import Position, Setup
from kortfasit.core.match.tally import Points, Tally, TallyLine, tally_of, total
from kortfasit.core.rules.rulings import Beat
from kortfasit.core.text import wording
from kortfasit.core.text.fields import Field

P = TypeVar("P", bound=Position)


class Schedule(NamedTuple):
    """For a match of `Rounds` whose hands change in size. Each has a value for every round."""

    tricks: Callable[[Setup], tuple[int, ...]]
    # What else the players must know before they deal. One alone holds for all rounds.
    notes: Callable[[Setup], tuple[str, ...]]


class Scoring(NamedTuple, Generic[P]):
    """A game's count, and how its match ends."""

    # Of a round that is over. None if it turns on cards that are not given.
    count_round: Callable[[P], list[TallyLine] | None]
    match_end: Callable[[Setup], MatchEnd]
    # The count and its result, as they are told.
    ending: Callable[[P, "Result[P]"], list[Beat[P]]]
    precedence: Callable[[P], Precedence] = lambda _: ()
    # What a game in a `Series` ends at, where that is more than its rounds' points. It is given the
    # last round's setup and points, and the side that won.
    final_count: Callable[[Setup, Points, int], list[TallyLine] | None] | None = None
    carries: tuple[Field[Any], ...] = ()
    next_setup: Callable[[P, Points], Setup] = lambda end, points: end.setup.next_round(points)
    # How the cards came to their count, for a case that starts when the round is over.
    recount: Callable[[P], list[Beat[P]]] = lambda _: []
    # How a settlement came out, in short; or a round with no points, if that is more than who won.
    outcome: Callable[[P], str] = lambda _: ""
    # What there is to say, when counting, of a position that gives no points.
    why_uncounted: Callable[[P], str] = lambda _: ""
    schedule: Schedule | None = None
    # The round's points so far, in a game where they count as they come.
    so_far: Callable[[P], Points] | None = None
    # Whether the round ends a match that is `OpenEnded`.
    is_last: Callable[[P], bool] = lambda _: False
    # What the pad says of the coming round, where the rounds so far decide it. `@1` is a side.
    outlook: Callable[[Setup], str] | None = None


def final_lines(
    scoring: Scoring[P], setup: Setup, points: Points, winner: int | None
) -> list[TallyLine]:
    """Empty unless the round has won a game that ends at more than its rounds' points."""
    if scoring.final_count is None or winner is None:
        return []
    return scoring.final_count(setup, points, winner) or []


def coming_round(moved_on: Setup, match_end: MatchEnd, standing: Standing) -> Setup | None:
    """`moved_on` has the new score and dealer. None once the match is over."""
    if standing.ends_match:
        return None
    if isinstance(match_end, Rounds):
        moved_on = carrying(moved_on, ROUND, carried(moved_on, ROUND) + 1)
    if isinstance(match_end, LastStanding):
        left = match_end.still_in(moved_on.score)
        dealer = next(seat for seat in moved_on.clockwise_from(moved_on.dealer) if seat in left)
        moved_on = moved_on._replace(dealer=dealer)
    return moved_on.next_game() if standing.is_decided else moved_on


class Result(Generic[P]):
    """`points` is None while the round goes on, and if it cannot be counted."""

    def __init__(self, scoring: Scoring[P], position: P) -> None:
        self._scoring = scoring
        self._position = position
        self._setup = position.setup
        self.match_end = scoring.match_end(position.setup)
        self.lines = scoring.count_round(position) if position.turn is None else None
        self.points = None if self.lines is None else total(self.lines)
        standing = self._standing()
        self.standing = standing
        # Of this game, which in a series need not be the match.
        self.winner = standing.winner
        self.is_decided = standing.is_decided
        self.ends_match = standing.ends_match

    def _standing(self) -> Standing:
        if self.points is None:
            return PLAY_ON
        if isinstance(self.match_end, OpenEnded) and self._scoring.is_last(self._position):
            return self.match_end.last_standing(self._setup, self.points)
        precedence = self._scoring.precedence(self._position)
        return self.match_end.standing(self._setup, self.points, precedence)

    @property
    def counts_wins(self) -> bool:
        return isinstance(self.match_end, CountWins)

    @property
    def settlement(self) -> str:
        """How a hand that is settled by itself came out. Empty in a match."""
        is_settled = isinstance(self.match_end, Settlement)
        return self._scoring.outcome(self._position) if is_settled else ""

    @property
    def match_winner(self) -> int | None:
        return self.winner if self.ends_match else None

    @property
    def tally(self) -> Tally | None:
        return None if self.lines is None else tally_of(self._setup, self.lines)

    @property
    def final_totals(self) -> Points | None:
        """Each side's total once the game is decided."""
        if self.points is None or self.counts_wins or not self.is_decided:
            return None
        lines = final_lines(self._scoring, self._setup, self.points, self.winner)
        return total(lines) if lines else self._setup.totals(self.points)

    @property
    def marks(self) -> Points | None:
        """What a table writes down: the points, or where there are none, the win."""
        if self.points is None or not self.counts_wins:
            return self.points
        return tuple(int(side == self.winner) for side in self._setup.sides)

    @property
    def next_setup(self) -> Setup | None:
        """The round that a table goes on to. One that only counts wins never has to stop."""
        marks = self.marks
        if marks is None:
            return None
        if isinstance(self.match_end, Rounds):
            assert ROUND in self._scoring.carries, "case text would lose the round"
        moved_on = self._scoring.next_setup(self._position, marks)
        if self.counts_wins:
            return moved_on
        return coming_round(moved_on, self.match_end, self.standing)

    @property
    def sentence(self) -> str:
        if self.settlement:
            return " ".join(beat.text for beat in self.beats)
        teams = self._setup.teams
        if self.is_decided and self.counts_wins:
            return self._scoring.outcome(self._position) or wording.round_won(self.winner, teams)
        said = wording.round_result(self.points, self.winner, teams)
        if self.winner is None:
            return f"{said} {wording.DRAW}" if self.is_decided else said
        needed = wins_needed(self.match_end)
        if needed == 1:
            return said
        return f"{said} {wording.series(self._setup.games_won(self.winner) + 1, needed)}"

    @property
    def beats(self) -> list[Beat[P]]:
        """A settlement's own are its reasons, and the outcome follows them."""
        told = self._scoring.ending(self._position, self)
        if not isinstance(self.match_end, Settlement):
            return told
        has_stakes = any(any(line.points) for line in self.lines or ())
        tally = self.tally if has_stakes else None
        in_units = tally and tally._replace(parts=self.match_end.parts)
        return [*told, Beat(self._position, self.settlement, told[-1].rule, tally=in_units)]
