"""What a move cost in amerikaner: points for a bid or a card, tricks for discards and trumps."""

from collections.abc import Sequence

from kortfasit.core.cards.shuffle import Shuffler
from kortfasit.core.match.player import Comparison
from kortfasit.core.text.wording import worth_points
from kortfasit.games.amerikaner.play import apply
from kortfasit.games.amerikaner.player.choices import foresee, lead, stakes, trial_round
from kortfasit.games.amerikaner.position import Bid, Discard, Move, Position, tricks_needed
from kortfasit.games.amerikaner.scoring import stakes as points_at_stake
from kortfasit.mechanics.tricks.play import PlayCard
from kortfasit.mechanics.tricks.player import Decision, side_tricks
from kortfasit.mechanics.tricks.wording import worth_tricks

_GUESSES = 60
_LEAST_POINTS = 1
_LEAST_TRICKS = 0.5


def compare(view: Position, better: Move, played: Move, shuffler: Shuffler) -> Comparison | None:
    """A call is not measured, nor a bid that was too low: someone might have bid over it."""
    phase = view.contract.phase
    if isinstance(better, Bid) and isinstance(played, Bid) and better.level < played.level:
        seeds = [shuffler.next() for _ in range(_GUESSES)]
        gains = [_for_bid(view, better, seed) - _for_bid(view, played, seed) for seed in seeds]
        return Comparison(gains, _LEAST_POINTS, worth_points)
    if phase in ("discarding", "leading"):
        seeds = [shuffler.next() for _ in range(_GUESSES)]
        gains = [_tricks(view, better, seed) - _tricks(view, played, seed) for seed in seeds]
        return Comparison(gains, _LEAST_TRICKS, worth_tricks)
    if isinstance(better, PlayCard) and isinstance(played, PlayCard):
        return _compare_cards(view, better, played, shuffler)
    return None


def _for_bid(view: Position, bid: Bid, seed: int) -> int:
    """If it stands. A pass is counted as nothing."""
    if not bid.level:
        return 0
    at_stake, _ = points_at_stake(bid.level, view.setup.rule_set)
    is_made = trial_round(view, bid.level, Shuffler(seed)) >= min(bid.level, view.tricks)
    return at_stake if is_made else -at_stake


def _tricks(view: Position, move: Move, seed: int) -> int:
    if isinstance(move, Discard):
        view = apply(view, move)
    first = move if isinstance(move, PlayCard) else lead(view)
    return foresee(view, first.card, Shuffler(seed))


def _compare_cards(
    view: Position, better: PlayCard, played: PlayCard, shuffler: Shuffler
) -> Comparison:
    bidder = view.contract.bidder
    for_bidder, for_partner = points_at_stake(view.contract.bid, view.setup.rule_set)
    at_stake = for_bidder if view.seat == bidder else for_partner

    def points(side: int, sides: Sequence[int], won: list[int]) -> float:
        """An opponent also gains by what the bidder loses."""
        taken = side_tricks(bidder, sides, view.won) + side_tricks(bidder, sides, won)
        sign = 1 if taken >= tricks_needed(view) else -1
        if side == bidder:
            return sign * at_stake
        return won[side] - sign * for_bidder / (view.setup.players - 1)

    decision = Decision(view, stakes(view)._replace(worth=points))
    gains = decision.compare(better, played, shuffler).gains
    return Comparison(gains, _LEAST_POINTS, worth_points)
