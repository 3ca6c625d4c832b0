"""A hand of blackjack, and what its cards count."""

from typing import NamedTuple

from kortfasit.core.cards import ACE, Card, Cards, Hands, Pile
from kortfasit.core.match.seats import Setup
from kortfasit.core.rules.moves import Spoken
from kortfasit.core.rules.options import RuleSet
from kortfasit.games.blackjack import options
from kortfasit.mechanics.banking import shoe_of

LIMIT = 21
DEALT = 2
TEN = 10
DEALER_STANDS_ON = 17


def pack_of(rule_set: RuleSet) -> Cards:
    return shoe_of(options.PACKS, rule_set)


def value_of(card: Card) -> int:
    """With the ace as 1."""
    return min(card.rank, TEN)


def is_soft(cards: Cards) -> bool:
    """Whether an ace counts 11."""
    return any(card.rank == ACE for card in cards) and sum(map(value_of, cards)) + TEN <= LIMIT


def total_of(cards: Cards) -> int:
    return sum(map(value_of, cards)) + TEN * is_soft(cards)


def is_two_card_21(cards: Cards) -> bool:
    return len(cards) == DEALT and total_of(cards) == LIMIT


def dealer_must_draw(cards: Cards, rule_set: RuleSet) -> bool:
    total = total_of(cards)
    if total == DEALER_STANDS_ON and is_soft(cards):
        return rule_set[options.SOFT_17] == "trekker"
    return total < DEALER_STANDS_ON


class Move(Spoken):
    HIT = "spilleren trekker"
    STAND = "spilleren står"
    DOUBLE = "spilleren dobler"
    SPLIT = "spilleren splitter"
    SURRENDER = "spilleren gir opp"
    INSURE = "spilleren forsikrer"
    DECLINE = "spilleren forsikrer ikke"
    DEALER_HITS = "dealeren trekker"
    DEALER_STANDS = "dealeren står"


DEALERS_MOVES = (Move.DEALER_HITS, Move.DEALER_STANDS)


class Stake(NamedTuple):
    """One of the player's hands, with its stake of one unit or two."""

    cards: Cards
    is_doubled: bool = False
    owner: int = 0

    @property
    def is_bust(self) -> bool:
        return total_of(self.cards) > LIMIT


class Position(NamedTuple):
    """The one seat's hand is that in play. Hands from a split are `finished`, or are `waiting`."""

    setup: Setup
    turn: int | None
    hands: Hands
    # The card that lies face up is first.
    dealers: Pile
    shoe: Pile
    finished: tuple[Stake, ...]
    waiting: Cards
    is_from_split: bool
    is_doubled: bool
    is_insured: bool | None
    has_surrendered: bool
    # The player is done, and the dealer's cards lie open.
    is_dealers_turn: bool

    @property
    def rule_set(self) -> RuleSet:
        return self.setup.rule_set

    @property
    def cards(self) -> Cards:
        return self.hands[0].cards

    @property
    def named(self) -> Cards:
        earlier = (card for stake in self.finished for card in stake.cards)
        return (*earlier, *self.cards, *self.waiting, *self.dealers.cards, *self.shoe.cards)

    @property
    def is_known(self) -> bool:
        return self.hands[0].is_known and self.dealers.is_known

    @property
    def stakes(self) -> tuple[Stake, ...]:
        return (*self.finished, Stake(self.cards, self.is_doubled))

    @property
    def hand_count(self) -> int:
        return max(len(self.stakes) + len(self.waiting), 1 + self.is_from_split)

    @property
    def has_blackjack(self) -> bool:
        return is_two_card_21(self.cards) and not self.is_from_split

    @property
    def has_live_hand(self) -> bool:
        return not self.has_surrendered and not all(stake.is_bust for stake in self.stakes)

    @property
    def is_first_choice(self) -> bool:
        return len(self.cards) == DEALT and not self.is_from_split and not self.is_dealers_turn

    @property
    def is_offered_insurance(self) -> bool:
        is_open = self.is_first_choice and self.is_insured is None
        return is_open and self.dealers.cards[0].rank == ACE and self.rule_set[options.INSURANCE]

    @property
    def dealer_peeks(self) -> bool:
        up = value_of(self.dealers.cards[0])
        if up not in (ACE, TEN):
            return False
        peek = self.rule_set[options.PEEK]
        return peek == "ess-og-ti" or (peek == "ess" and up == ACE)

    @property
    def is_blackjack_seen(self) -> bool:
        """Whether the dealer finds one before the player has a choice."""
        return is_two_card_21(self.dealers.cards) and self.dealer_peeks

    @property
    def is_split_ace(self) -> bool:
        """One that gets no more cards."""
        is_ace = self.is_from_split and self.cards[0].rank == ACE
        return is_ace and self.rule_set[options.SPLIT_ACES] != "fritt"
