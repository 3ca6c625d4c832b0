"""Dealing round the table."""

from kortfasit.core.cards import Cards, Hands, Pile
from kortfasit.core.match.seats import Setup


def deal_out(setup: Setup, pack: Cards, size: int) -> tuple[Hands, Cards]:
    """`size` cards each, one at a time from the dealer's left, and the rest of the pack."""
    first = setup.left_of(setup.dealer)
    dealt = size * setup.players
    hands = (pack[(seat - first) % setup.players : dealt : setup.players] for seat in setup.seats)
    return tuple(map(Pile, hands)), pack[dealt:]


def filled(hands: Hands, unseen: Cards) -> tuple[Hands, Cards]:
    """The hands with `unseen` in place of their unknown cards, and what is left of those."""
    guessed = []
    for hand in hands:
        count = hand.unknown or 0
        guessed.append(Pile(hand.cards + unseen[:count]))
        unseen = unseen[count:]
    return tuple(guessed), unseen
