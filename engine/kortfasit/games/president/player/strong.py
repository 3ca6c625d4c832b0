"""The strong level: the moves that look best are played out on guessed hands."""

from kortfasit.core.cards import unnamed
from kortfasit.core.cards.shuffle import Shuffler
from kortfasit.games.president import options
from kortfasit.games.president.judging import legal_moves
from kortfasit.games.president.play import apply
from kortfasit.games.president.player.easy import tribute
from kortfasit.games.president.player.judgement import Judgement
from kortfasit.games.president.player.trials import Trial, counted
from kortfasit.games.president.position import Lay, Move, Position, pack_of
from kortfasit.mechanics.dealing import filled

_MOST_TRIED = 5
# Cards in all the trials of one move, so that shorter rounds get more guesses.
_EFFORT = 2500
_MOST_GUESSES = 100
# What a turn by the rough judgement is worth in places, where the trials are close.
_TRUST = 0.15


def _likeliest(view: Position) -> list[tuple[float, Move]]:
    """One of each kind, since suits do not matter."""
    judgement = Judgement(view)
    kinds: dict[object, Move] = {}
    for move in legal_moves(view):
        if isinstance(move, Lay):
            kinds.setdefault((tuple(counted(move.cards, view)), move.rank), move)
        elif view.top or view.is_exchanging:
            kinds[move] = move
    rated = [(judgement.worth(move), move) for move in kinds.values()]
    return sorted(rated, key=lambda pair: -pair[0])[:_MOST_TRIED]


def _mean_places(view: Position, ends: list[Position], shuffler: Shuffler) -> list[float]:
    unseen = unnamed(view.named, pack_of(view.rule_set))
    guesses = min(_MOST_GUESSES, _EFFORT // sum(hand.least_size for hand in view.hands))
    own = [counted(end.hands[view.seat].cards, view) for end in ends]
    sums = [0] * len(ends)
    for _ in range(guesses):
        guessed, _ = filled(view.hands, shuffler.shuffled(unseen))
        hands = [counted(hand.cards, view) for hand in guessed]
        for index, end in enumerate(ends):
            hands[view.seat] = own[index]
            sums[index] += Trial(end, [hand.copy() for hand in hands]).place_of(view.seat)
    return [total / guesses for total in sums]


def choose(view: Position, shuffler: Shuffler) -> Move:
    if view.is_exchanging and view.gift.is_tribute:
        return tribute(view)
    rated = _likeliest(view)
    _, best = rated[0]
    ends = [apply(view, move) for _, move in rated]
    is_plain = len(rated) == 1 or any(view.seat in end.out for end in ends)
    if is_plain or view.is_exchanging or view.rule_set[options.WILD] != "nei":
        return best
    places = _mean_places(view, ends, shuffler)
    scores = [_TRUST * worth - place for (worth, _), place in zip(rated, places, strict=True)]
    _, best = rated[scores.index(max(scores))]
    return best
