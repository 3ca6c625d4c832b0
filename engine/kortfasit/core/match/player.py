"""Computer players. They are handed a seat's view and nothing else."""

from collections.abc import Callable, Sequence
from typing import Generic, Literal, NamedTuple, TypeVar, get_args

from kortfasit.core.cards.shuffle import Shuffler

P = TypeVar("P")
M = TypeVar("M")

Level = Literal["lett", "sterk"]
LEVELS: tuple[Level, ...] = get_args(Level)


class Comparison(NamedTuple):
    """What one move `gains` on another, on each of many guesses at the unseen cards.

    A mean gain below `least` is not worth a remark. `worth` says a gain in the game's own unit.
    """

    gains: Sequence[float]
    least: float
    worth: Callable[[float], str]


class Player(NamedTuple, Generic[P, M]):
    """`strong` counts its effort in steps, so that a seed gives the same move on any machine.

    `advice` tells a beginner to make a move, and `reason` why it is good, in this position's cards
    and numbers. `compare` tries a better move against the one played, or gives None where it has no
    fair measure. `commit` settles, from the view alone, what a move would otherwise leave to an
    engine that sees every card.
    """

    easy: Callable[[P], M]
    strong: Callable[[P, Shuffler], M]
    advice: Callable[[P, M], str]
    reason: Callable[[P, M], str]
    compare: Callable[[P, M, M, Shuffler], Comparison | None]
    commit: Callable[[P, M], M] = lambda _, move: move
