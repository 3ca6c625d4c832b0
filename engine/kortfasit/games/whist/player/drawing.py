"""Playing for the card on the stock, in whist for two."""

from kortfasit.core.cards import QUEEN, RANKS, Card, height_of
from kortfasit.games.whist import wording
from kortfasit.games.whist.position import Position, prize
from kortfasit.mechanics.tricks.play import PlayCard, legal_plays, winning_card


def _worth(view: Position, card: Card) -> int:
    return height_of(card) + (len(RANKS) if card.suit == view.trumps else 0)


def _is_wanted(view: Position, card: Card) -> bool:
    """Whether it is likely to be better than the hidden card below it."""
    return _worth(view, card) >= QUEEN


def _leads(view: Position, card: Card) -> bool:
    return winning_card((*view.trick, card), view.trumps) == card


def choose(view: Position) -> PlayCard:
    """Never a better card than the one that is played for, if that can be helped."""
    cards = sorted((play.card for play in legal_plays(view)), key=lambda card: _worth(view, card))
    top = prize(view)
    if top is None or not _is_wanted(view, top):
        return PlayCard(cards[0])
    affordable = [card for card in cards if _worth(view, card) <= _worth(view, top)]
    winners = [card for card in affordable if _leads(view, card)]
    if not winners:
        return PlayCard(cards[0])
    if view.trick:
        return PlayCard(winners[0])
    plain = [card for card in winners if card.suit != view.trumps]
    return PlayCard((plain or winners)[-1])


def reason(view: Position, card: Card) -> str:
    top = prize(view)
    if top is None:
        return wording.KEEP_THE_BEST
    if not _is_wanted(view, top):
        return wording.not_worth_winning(top)
    if _leads(view, card) and _worth(view, card) <= _worth(view, top):
        return wording.worth_winning(top, is_sure=bool(view.trick))
    return wording.too_dear(top)
