"""The computer's moves in amerikaner. Only the strong level bids for all the tricks."""

from collections.abc import Sequence

from kortfasit.core.cards import ACE, SUITS, Card, Cards, Pile, height_of, unnamed
from kortfasit.core.cards.shuffle import Shuffler
from kortfasit.core.match.seats import put
from kortfasit.games.amerikaner.judging.bidding import open_bids
from kortfasit.games.amerikaner.judging.calling import open_calls
from kortfasit.games.amerikaner.play import apply, lay
from kortfasit.games.amerikaner.position import (
    AMERIKANER,
    PASS,
    Bid,
    Call,
    Contract,
    Discard,
    Move,
    Position,
    has_partner,
    has_trumps,
    kitty_size,
    tricks_needed,
)
from kortfasit.games.amerikaner.scoring import stakes as points_at_stake
from kortfasit.mechanics.tricks import player as tricks
from kortfasit.mechanics.tricks.play import PlayCard

_TRIAL_ROUNDS = 32
# A lost bid costs what a won one gives, and a pass may still give tricks or make one the partner.
_MAY_FAIL = _TRIAL_ROUNDS // 4
# All the tricks are given up for a bid that was safe, so they must be likelier still.
_MAY_FAIL_FOR_ALL = _TRIAL_ROUNDS // 6
# By the number of players, fitted to trial rounds: the tricks of a team whose bidder has
# nothing, and what each trump and each high-card point adds.
_TRICKS_FOR = {
    3: (8.8, 0.49, 0.14),
    4: (6.0, 0.45, 0.12),
    5: (3.2, 0.63, 0.12),
    6: (3.6, 0.45, 0.10),
}
# The tricks that the easy level keeps in reserve. Six have so few that it would hardly ever bid.
_RESERVE = {3: 1, 4: 1, 5: 1, 6: 0.1}


def stakes(view: Position) -> tricks.Stakes:
    """A seat knows that it is the partner once it holds the called card. Others must guess."""
    contract = view.contract
    rule_set = view.setup.rule_set
    needed = tricks_needed(view)
    (at_stake, _) = points_at_stake(contract.bid, rule_set)

    def sides(hands: Sequence[Cards]) -> list[int]:
        holders = (seat for seat, hand in enumerate(hands) if contract.called in hand)
        partner = next(holders, None) if contract.partner is None else contract.partner
        return [contract.bidder if seat == partner else seat for seat in range(len(hands))]

    def worth(side: int, sides: Sequence[int], won: list[int]) -> float:
        taken = sum(tricks.side_tricks(contract.bidder, sides, each) for each in (view.won, won))
        outcome = at_stake if taken >= needed else -at_stake
        return outcome + taken / 2 if side == contract.bidder else won[side] - outcome / 3

    return tricks.Stakes(sides, worth, attacking=contract.bidder, owed=contract.called)


def _high_cards(cards: Cards) -> int:
    """4 for an ace, down to 1 for a jack."""
    return sum(max(0, height_of(card) - 10) for card in cards)


def best_suit(hand: Cards) -> Cards:
    suits = (
        tuple(sorted((card for card in hand if card.suit == suit), key=height_of)) for suit in SUITS
    )
    return max(suits, key=lambda cards: (len(cards), _high_cards(cards)))


def _discard(view: Position) -> Discard:
    """Low cards from short suits first, and trumps and aces last."""
    hand = view.hands[view.seat].cards
    trumps = best_suit(hand)

    def worth(card: Card) -> tuple[bool, bool, int]:
        length = sum(other.suit == card.suit for other in hand)
        return (
            card in trumps,
            card.rank == ACE,
            3 * length + height_of(card) + 2 * _high_cards((card,)),
        )

    return Discard(tuple(sorted(sorted(hand, key=worth)[: kitty_size(view.setup)])))


def lead(view: Position) -> PlayCard:
    """A low trump for the partner to win, or alone, the highest."""
    suit = best_suit(view.hands[view.seat].cards)
    return PlayCard(suit[0 if has_partner(view.contract.bid, view.setup.rule_set) else -1])


def _bid_up_to(view: Position, most: float) -> Bid:
    bids = [bid for bid in open_bids(view) if bid <= most]
    return Bid(bids[-3:][0]) if bids else PASS


def foresee(view: Position, card: Card, shuffler: Shuffler) -> int:
    """The team's tricks if the bidder leads `card`, with one guess at the unseen cards."""
    contract = view.contract
    if has_trumps(contract.bid, view.setup.rule_set):
        called = open_calls(lay(view, card))[0]
        view = view._replace(trumps=card.suit, contract=contract._replace(called=called))
    return tricks.Decision(view, stakes(view)).foresee(card, shuffler)


def trial_round(view: Position, bid: int, shuffler: Shuffler) -> int:
    """The team's tricks if this seat won the bidding with `bid`."""
    seat = view.seat
    partner = None if has_partner(bid, view.setup.rule_set) else seat
    trial = view._replace(contract=Contract("leading", bid, seat, partner=partner))
    if kitty_size(view.setup):
        kitty = view.aside.cards + shuffler.shuffled(unnamed(view.named))[: view.aside.unknown]
        trial = trial._replace(hands=put(view.hands, seat, view.hands[seat].plus(Pile(kitty))))
        trial = apply(trial, _discard(trial))
    return foresee(trial, lead(trial).card, shuffler)


def _likely_tricks(view: Position, bid: int, may_fail: int, shuffler: Shuffler) -> int:
    return sorted(trial_round(view, bid, shuffler) for _ in range(_TRIAL_ROUNDS))[may_fail]


def _weighed_bid(view: Position, shuffler: Shuffler) -> Bid:
    likely = _likely_tricks(view, 1, _MAY_FAIL, shuffler)
    for_all = [bid for bid in open_bids(view) if bid >= AMERIKANER and likely == view.tricks]
    for bid in reversed(for_all):
        if _likely_tricks(view, bid, _MAY_FAIL_FOR_ALL, shuffler) == view.tricks:
            return Bid(bid)
    return _bid_up_to(view, likely)


def easy(view: Position) -> Move:
    phase = view.contract.phase
    hand = view.hands[view.seat].cards
    if phase == "bidding":
        base, per_trump, per_point = _TRICKS_FOR[view.setup.players]
        expected = base + per_trump * len(best_suit(hand)) + per_point * _high_cards(hand)
        return _bid_up_to(view, expected - _RESERVE[view.setup.players])
    if phase == "discarding":
        return _discard(view)
    if phase == "leading":
        return lead(view)
    if phase == "calling":
        return Call(open_calls(view)[0])
    return tricks.Decision(view, stakes(view)).easy()


def strong(view: Position, shuffler: Shuffler) -> Move:
    if view.contract.phase == "bidding":
        return _weighed_bid(view, shuffler)
    if view.contract.phase == "playing":
        return tricks.Decision(view, stakes(view)).strong(shuffler)
    return easy(view)
