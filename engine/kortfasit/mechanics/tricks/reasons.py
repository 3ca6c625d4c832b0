"""Why a card is good to play to a trick, from what the seat can see."""

from kortfasit.core.cards import Card, Cards, height_of, unnamed
from kortfasit.mechanics.tricks.play import C, PlayCard, Position, winning_card
from kortfasit.mechanics.tricks.player import Stakes
from kortfasit.mechanics.tricks.wording import hints


def reason(view: Position[C], play: PlayCard, stakes: Stakes) -> str:
    if stakes.avoiding:
        return _why_avoid(view, play.card)
    if not view.trick:
        return _why_lead(view, play.card)
    if _takes_over(view, play.card):
        return _why_beat(view, play.card, stakes)
    return _why_hold_back(view, play.card, stakes)


def _out(view: Position[C], suit: int) -> Cards:
    """The cards of the suit that the others may have, from the top."""
    others = (hand for seat, hand in enumerate(view.hands) if seat != view.seat)
    cards = (*unnamed(view.named), *(card for hand in others for card in hand.cards))
    return tuple(sorted((card for card in cards if card.suit == suit), key=height_of, reverse=True))


def _higher_out(view: Position[C], card: Card) -> Cards:
    return tuple(other for other in _out(view, card.suit) if height_of(other) > height_of(card))


def _held(view: Position[C], suit: int) -> Cards:
    return tuple(card for card in view.hands[view.seat].cards if card.suit == suit)


def _takes_over(view: Position[C], card: Card) -> bool:
    return winning_card((*view.trick, card), view.trumps) == card


def _may_be_trumped(view: Position[C], card: Card) -> bool:
    return view.trumps is not None and card.suit != view.trumps and bool(_out(view, view.trumps))


def _is_partners(view: Position[C], card: Card, stakes: Stakes) -> bool:
    sides = stakes.known_sides(view)
    return sides[view.played_by(card)] == sides[view.seat]


def _still_to_play(view: Position[C]) -> int:
    return view.setup.players - len(view.trick) - 1


def _why_lead(view: Position[C], card: Card) -> str:
    out = len(_out(view, card.suit))
    higher = _higher_out(view, card)
    held = len(_held(view, card.suit))
    if not out:
        return hints.nobody_else_has(card, may_be_trumped=_may_be_trumped(view, card))
    if not higher:
        return hints.master(card, out, is_trump=card.suit == view.trumps)
    if card.suit == view.trumps:
        return hints.draws_trumps(held, out)
    if held == 1 and view.trumps is not None and _held(view, view.trumps):
        return hints.makes_void(card, len(_held(view, view.trumps)))
    return hints.forces_out(card, held, higher)


def _why_beat(view: Position[C], card: Card, stakes: Stakes) -> str:
    top = winning_card(view.trick, view.trumps)
    led = view.trick[0].suit
    higher = _higher_out(view, card)
    if card.suit == led:
        beats = hints.beats(card, top, is_partners=_is_partners(view, top, stakes))
        risk = hints.still_out(card, higher, may_be_trumped=_may_be_trumped(view, card))
    else:
        beats = hints.trumps(card, top, led)
        risk = hints.may_be_overtrumped(led, len(_out(view, led)), higher_is_out=bool(higher))
    return f"{beats} {risk if _still_to_play(view) else hints.PLAYS_LAST}"


def _why_hold_back(view: Position[C], card: Card, stakes: Stakes) -> str:
    top = winning_card(view.trick, view.trumps)
    choices = _held(view, view.trick[0].suit) or view.hands[view.seat].cards
    best = max(choices, key=lambda each: (_takes_over(view, each), height_of(each)))
    kept = best if best != card else None
    if _is_partners(view, top, stakes):
        return hints.partner_leads(view.played_by(top), top, kept)
    if _takes_over(view, best):
        return hints.lets_go(top, best)
    return hints.cannot_beat(top, kept)


def _why_avoid(view: Position[C], card: Card) -> str:
    higher = _higher_out(view, card)
    if not view.trick:
        return hints.leads_low(card, len(higher), len(_out(view, card.suit)))
    top = winning_card(view.trick, view.trumps)
    if card.suit != view.trick[0].suit:
        return hints.throws_away(card, view.trick[0].suit)
    if not _takes_over(view, card):
        return hints.ducks(card, top)
    return hints.goes_over(card, top, len(higher) if _still_to_play(view) else 0)
