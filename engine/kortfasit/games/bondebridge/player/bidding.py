"""What to bid."""

from collections.abc import Iterator, Sequence

from kortfasit.core.cards import Cards, height_of, unnamed
from kortfasit.core.cards.shuffle import Shuffler
from kortfasit.games.bondebridge.judging import legal_bids
from kortfasit.games.bondebridge.play import leader_for
from kortfasit.games.bondebridge.player.habits import AimingForBids
from kortfasit.games.bondebridge.position import UNSEEN, Bid, Position
from kortfasit.games.bondebridge.scoring import points_for
from kortfasit.mechanics.dealing import filled
from kortfasit.mechanics.tricks.habits import by_suit

# Cards played in all the trials of one bid.
_EFFORT = 2500
_MOST_GUESSES = 80
_MOST_TRIED = 4


def likely_winners(view: Position, hand: Cards) -> Cards:
    """High cards and high trumps. The fewer who play, the less it takes."""
    least = 9 + min(4, view.setup.players)
    return tuple(
        card for card in hand if height_of(card) >= least - (5 if card.suit == view.trumps else 0)
    )


def _nearest_first(view: Position) -> list[Bid]:
    expected = len(likely_winners(view, view.hands[view.seat].cards))
    return sorted(legal_bids(view), key=lambda bid: abs(bid.tricks - expected))


def by_high_cards(view: Position) -> Bid:
    return _nearest_first(view)[0]


def trials(view: Position, tried: Sequence[Bid], shuffler: Shuffler) -> Iterator[list[int]]:
    """For each guess at the hands, what each of the bids scores."""
    setup = view.setup
    seat = view.seat
    known = view.contract.bids or view.contract.chosen
    unseen = unnamed(view.named)
    by_leader = [AimingForBids(view._replace(turn=leader), ()) for leader in setup.seats]
    for _ in range(min(_MOST_GUESSES, _EFFORT // (view.tricks * setup.players))):
        hands, _ = filled(view.hands, shuffler.shuffled(unseen))
        suits = [by_suit(hand.cards) for hand in hands]
        bids = [
            len(likely_winners(view, hand.cards)) if bid is None or bid == UNSEEN else bid
            for hand, bid in zip(hands, known, strict=True)
        ]
        scores = []
        for bid in tried:
            bids[seat] = bid.tricks
            leader = leader_for(setup, tuple(bids))
            habits = by_leader[leader]
            habits.bids = bids
            won = habits.play_out(suits, setup.seats, habits.first_choice(suits[leader], ()))
            scores.append(points_for(bid.tricks, won[seat], setup.rule_set))
        yield scores


def by_trials(view: Position, shuffler: Shuffler) -> Bid:
    tried = _nearest_first(view)[:_MOST_TRIED]
    if len(tried) == 1:
        return tried[0]
    totals = [sum(scores) for scores in zip(*trials(view, tried, shuffler), strict=True)]
    return tried[totals.index(max(totals))]
