"""A position in a trick game, and playing a card to a trick."""

from collections.abc import Iterator
from typing import Generic, Literal, NamedTuple, TypeVar

from kortfasit.core.cards import EMPTY, PACK, Card, Cards, Hands, Pile, height_of
from kortfasit.core.cards.shuffle import Shuffler
from kortfasit.core.match.seats import Setup, put
from kortfasit.core.rules.moves import move_kind
from kortfasit.core.rules.rulings import Condition, Refusal, Rule, Ruling, check_held, lacking
from kortfasit.mechanics.dealing import deal_out
from kortfasit.mechanics.tricks import wording

C = TypeVar("C")

TRICKS = 13
BOOK = TRICKS // 2
MOST_TRICKS = len(PACK) // 2


class TrickRules(NamedTuple):
    """A game's names for the rules that all trick games have."""

    turn: Rule
    follow: Rule
    winner: Rule


@move_kind
class PlayCard(NamedTuple):
    card: Card

    def __str__(self) -> str:
        return f"spiller {self.card}"


Penalty = Literal["stikk", "minus", "pluss"]


class Revoke(NamedTuple):
    """One that was found too late to be mended. Its `owner` is the side that made it."""

    penalty: Penalty
    owner: int = 0


class Position(NamedTuple, Generic[C]):
    """`won` counts tricks for each side, and `gone` are the cards that were in them.

    `aside` are the cards that no hand holds, where there are fewer `tricks` than the pack allows.
    """

    setup: Setup
    turn: int | None
    hands: Hands
    contract: C
    trumps: int | None
    won: tuple[int, ...]
    trick: Cards = ()
    gone: Cards = ()
    leader: int = 0
    tricks: int = TRICKS
    aside: Pile = EMPTY
    revokes: tuple[Revoke, ...] = ()

    @property
    def seat(self) -> int:
        assert self.turn is not None
        return self.turn

    @property
    def named(self) -> Cards:
        piles = (*self.hands, self.aside)
        return (*(card for pile in piles for card in pile.cards), *self.trick, *self.gone)

    def played_by(self, card: Card) -> int:
        return (self.leader + self.trick.index(card)) % self.setup.players


def winning_card(trick: Cards, trumps: int | None) -> Card:
    return max(trick, key=lambda c: (c.suit == trumps, c.suit == trick[0].suit, height_of(c)))


def deal_hands(setup: Setup, seed: int) -> Hands:
    return deal_out(setup, Shuffler(seed).shuffled(PACK), TRICKS)[0]


def _of_suit_led(position: Position[C], cards: Cards) -> Cards:
    return tuple(card for card in cards if position.trick and card.suit == position.trick[0].suit)


def check_play(position: Position[C], card: Card, rules: TrickRules) -> Ruling:
    held = check_held(position, (card,), rules.turn)
    if isinstance(held, Refusal) or not position.trick or card.suit == position.trick[0].suit:
        return held
    seat = position.seat
    led = position.trick[0].suit
    hand = position.hands[seat].minus((card,))
    if following := _of_suit_led(position, hand.cards):
        return Refusal(rules.follow, wording.must_follow(seat, card, following), (card, *following))
    return held if hand.is_known else (*held, _void(seat, led, rules))


def _void(seat: int, suit: int, rules: TrickRules) -> Condition:
    cards = (card for card in PACK if card.suit == suit)
    return lacking(seat, cards, wording.has_none(seat, suit), rules.follow)


def premises(position: Position[C], rules: TrickRules) -> Ruling:
    """Whoever has not followed suit in this trick has none of it."""
    voids = []
    for card in position.trick:
        seat = position.played_by(card)
        led = position.trick[0].suit
        if card.suit == led:
            continue
        if following := _of_suit_led(position, position.hands[seat].cards):
            return Refusal(rules.follow, wording.revoked(seat, card, following), (card, *following))
        if not position.hands[seat].is_known:
            voids.append(_void(seat, led, rules))
    return tuple(voids)


def legal_plays(position: Position[C]) -> Iterator[PlayCard]:
    hand = position.hands[position.seat].cards
    return map(PlayCard, _of_suit_led(position, hand) or hand)


def lay(position: Position[C], card: Card) -> Position[C]:
    """The card laid on the trick. A full trick is counted, but is still on the table."""
    setup = position.setup
    seat = position.seat
    laid = position._replace(
        turn=setup.left_of(seat),
        hands=put(position.hands, seat, position.hands[seat].minus((card,))),
        trick=(*position.trick, card),
        leader=position.leader if position.trick else seat,
    )
    if len(laid.trick) < setup.players:
        return laid
    winner = laid.played_by(winning_card(laid.trick, laid.trumps))
    side = setup.side_of(winner)
    won = put(laid.won, side, laid.won[side] + 1)
    return laid._replace(turn=None if sum(won) == laid.tricks else winner, won=won)


def gather(position: Position[C]) -> Position[C]:
    if len(position.trick) < position.setup.players:
        return position
    return position._replace(trick=(), gone=position.gone + position.trick, leader=0)
