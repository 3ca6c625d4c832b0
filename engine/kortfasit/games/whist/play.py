"""Whist's deal and play: tricks, with a turned trump and a count of honours, or with a stock."""

from kortfasit.core.cards import JACK, PACK, SUITS, Card, Pile, height_of
from kortfasit.core.cards.shuffle import Shuffler
from kortfasit.core.match.seats import Setup, put
from kortfasit.games.whist.options import TRUMPS
from kortfasit.games.whist.position import (
    HONOURS_IN_ALL,
    Contract,
    Position,
    is_drawing,
    is_for_two,
)
from kortfasit.mechanics.dealing import deal_out
from kortfasit.mechanics.tricks import play as tricks


def deal(setup: Setup, seed: int) -> Position:
    hands, stock = deal_out(setup, Shuffler(seed).shuffled(PACK), tricks.TRICKS)
    first = setup.left_of(setup.dealer)
    trumps = SUITS[first] if setup.rule_set[TRUMPS] == "rotasjon" else None
    turned = None
    if setup.rule_set[TRUMPS] == "snudd" and stock:
        trumps = stock[0].suit
    elif setup.rule_set[TRUMPS] == "snudd":
        turned = hands[setup.dealer].cards[-1]
        trumps = turned.suit
    return Position(
        setup,
        turn=first,
        hands=hands,
        contract=Contract(turned),
        trumps=trumps,
        won=(0, 0),
        aside=Pile(stock),
    )


def lay(position: Position, card: Card) -> Position:
    """The card on the trick, which stays on the table even if it is full."""
    laid = tricks.lay(position, card)
    return laid._replace(won=position.won) if is_drawing(position) else laid


def apply(position: Position, move: tricks.PlayCard) -> Position:
    laid = lay(position, move.card)
    if len(laid.trick) < laid.setup.players:
        return laid
    if is_for_two(laid.setup):
        return _draw(tricks.gather(laid))
    return tricks.gather(_count_honours(laid))


def _draw(position: Position) -> Position:
    """The winner of the trick, who is on turn, draws first."""
    if not is_drawing(position):
        return position
    hands = position.hands
    stock = position.aside
    for seat in position.setup.clockwise_from(position.seat):
        card, stock = stock.draw(1)
        hands = put(hands, seat, hands[seat].plus(card))
    return position._replace(hands=hands, aside=stock)


def _count_honours(laid: Position) -> Position:
    honours = list(laid.contract.honours)
    for card in laid.trick:
        is_honour = card.suit == laid.trumps and height_of(card) >= JACK
        # A case may have given all four beforehand.
        if is_honour and sum(honours) < HONOURS_IN_ALL:
            honours[laid.setup.side_of(laid.played_by(card))] += 1
    return laid._replace(contract=laid.contract._replace(honours=tuple(honours)))
