"""What an exercise in amerikaner can ask for."""

from collections import Counter

from kortfasit.core.cards import ACE, SUITS, Cards, height_of
from kortfasit.core.judge.goals import Goal
from kortfasit.games.amerikaner import wording
from kortfasit.games.amerikaner.judging.bidding import open_bids
from kortfasit.games.amerikaner.judging.calling import trumps_left
from kortfasit.games.amerikaner.player.choices import stakes
from kortfasit.games.amerikaner.position import Position
from kortfasit.mechanics.tricks.tools import trick_goals


def _longest(hand: Cards) -> list[int]:
    lengths = Counter(card.suit for card in hand)
    return [suit for suit in SUITS if lengths[suit] == max(lengths.values())]


def _lowest_bid(start: Position, reached: Position, _: str) -> str:
    if reached.contract.bid == start.contract.bid:
        return wording.NO_BID
    return "" if reached.contract.bid == open_bids(start)[0] else wording.HIGHER_THAN_NEEDED


def _void(start: Position, reached: Position, _: str) -> str:
    if any(
        card.rank == ACE or card.suit in _longest(start.hands[0].cards)
        for card in reached.aside.cards
    ):
        return wording.TOO_GOOD
    suits_held = {card.suit for card in reached.hands[0].cards}
    return wording.NO_VOID if len(suits_held) == len(SUITS) else ""


def _opening(start: Position, reached: Position, _: str) -> str:
    """The lowest card of the longest suit, and a call for the highest trump that is out."""
    hand = start.hands[0].cards
    led = reached.trick[0]
    if led.suit not in _longest(hand):
        return wording.NOT_LONGEST
    if any(card.suit == led.suit and height_of(card) < height_of(led) for card in hand):
        return wording.NOT_LOWEST
    return "" if reached.contract.called in trumps_left(reached)[:1] else wording.NOT_HIGHEST


GOALS: dict[str, Goal[Position]] = {
    **trick_goals(stakes),
    "bud": Goal(_lowest_bid),
    "renons": Goal(_void),
    "åpning": Goal(_opening, whole_turn=True),
}
