"""Whether a move was a mistake, by what its player could see."""

from math import fsum
from typing import Any, NamedTuple

from kortfasit.core.cards.shuffle import Shuffler
from kortfasit.core.game import AnyGame
from kortfasit.core.match.player import Comparison
from kortfasit.core.match.seats import Position

# A round has dozens of moves to be wrong about, so two would raise a false alarm in most.
_STANDARD_ERRORS = 3
# A gain that is this far out of the noise is tried on more guesses, so many times.
_PROMISING = 1.5
_MORE_TRIES = 2


class Mistake(NamedTuple):
    """`weight` ranks mistakes that are measured in different units."""

    better: Any
    worth: str
    weight: int


def mistake_in(game: AnyGame, position: Position, played: object, seed: int) -> Mistake | None:
    """The better move is the one that a hint with this seed gives, or else the plain one.

    The hint's move may be a gamble whose gain is lost in the noise, where the plain one's is not.
    """
    assert position.turn is not None
    advised = game.choose(position, "sterk", seed)
    if advised == played:
        return None
    plain = game.choose(position, "lett", seed)
    view = game.seat_view(position, position.turn)
    for better in (advised,) if plain in (advised, played) else (advised, plain):
        # On new guesses, since the advised move was picked for doing well on the first ones.
        comparison = _compare(game, view, better, played, Shuffler(~seed))
        if not comparison or not sure_gain(comparison, standard_errors=0):
            break
        if gain := sure_gain(comparison):
            return Mistake(better, comparison.worth(gain), round(100 * gain / comparison.least))
    return None


def _compare(
    game: AnyGame, view: Position, better: object, played: object, shuffler: Shuffler
) -> Comparison | None:
    compare = game.computer().compare
    so_far = compare(view, better, played, shuffler)
    for _ in range(_MORE_TRIES):
        if not so_far or sure_gain(so_far) or not sure_gain(so_far, _PROMISING):
            break
        more = compare(view, better, played, shuffler)
        so_far = more and more._replace(gains=[*so_far.gains, *more.gains])
    return so_far


def sure_gain(comparison: Comparison, standard_errors: float = _STANDARD_ERRORS) -> float:
    """The mean gain, or 0 if it is small or within the noise of the guesses."""
    gains = comparison.gains
    mean = fsum(gains) / len(gains)
    spread = fsum((gain - mean) * (gain - mean) for gain in gains) / max(1, len(gains) - 1)
    is_sure = mean * mean > standard_errors * standard_errors * spread / len(gains)
    return mean if is_sure and mean >= comparison.least else 0
