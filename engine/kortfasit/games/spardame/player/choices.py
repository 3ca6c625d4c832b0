"""The cards to send, and how a slam is to count."""

from kortfasit.core.cards import DIAMONDS, HEARTS, JACK, QUEEN, SPADES, Card, height_of
from kortfasit.games.spardame import options
from kortfasit.games.spardame.judging import sendable
from kortfasit.games.spardame.position import Choice, Position, Send, values_under

# With so many spades below the queen, the high ones can wait for their moment.
_SAFE_SPADES = 4


def highest_cards(view: Position) -> Send:
    by_height = sorted(sendable(view), key=lambda card: (-height_of(card), card))
    return Send(tuple(by_height[: view.setup.rule_set[options.SEND]]))


def _danger(view: Position, card: Card) -> float:
    """High cards with few low ones beneath them."""
    suit = [each for each in view.hands[view.seat].cards if each.suit == card.suit]
    height = height_of(card)
    if card.suit == SPADES:
        guards = sum(height_of(each) < QUEEN for each in suit)
        return 30 if height >= QUEEN and guards < _SAFE_SPADES else 0
    if card.suit == DIAMONDS and height >= JACK and values_under(view.setup.rule_set).jack:
        return 1
    guards = sum(height_of(each) < min(height, 7) for each in suit)
    shortness = 3 if len(suit) <= 2 else 0
    return height + shortness - 2 * guards + (2 if card.suit == HEARTS else 0)


def most_dangerous_cards(view: Position) -> Send:
    by_danger = sorted(sendable(view), key=lambda card: (-_danger(view, card), card))
    return Send(tuple(by_danger[: view.setup.rule_set[options.SEND]]))


def totals_if_given(view: Position) -> list[int]:
    slam = values_under(view.setup.rule_set).slam
    return [had + (0 if seat == view.seat else slam) for seat, had in enumerate(view.setup.score)]


def for_slam(view: Position) -> Choice:
    """To the others, unless that would end a match that someone else then wins."""
    totals = totals_if_given(view)
    ends = max(totals) >= view.setup.rule_set[options.TARGET]
    return Choice.MINUS if ends and min(totals) < totals[view.seat] else Choice.TO_OTHERS
