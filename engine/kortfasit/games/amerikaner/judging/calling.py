"""Calling for a card, and the duty to play it."""

from kortfasit.core.cards import PACK, Card, Cards, height_of
from kortfasit.core.rules.rulings import ALLOWED, Condition, Demand, Refusal, Ruling, lacking
from kortfasit.games.amerikaner import options, rules, wording
from kortfasit.games.amerikaner.position import Position, has_partner, twos_taken_out


def trumps_left(position: Position) -> Cards:
    """The trumps that the bidder is not known to have had, from the top."""
    own = (*position.hands[position.contract.bidder].cards, *position.aside.cards, *position.trick)
    trumps = (card for card in PACK if card.suit == position.trumps and card not in own)
    return tuple(sorted(trumps, key=height_of, reverse=True))


def _surely_out(position: Position, card: Card) -> bool:
    """Whether one of the trumps left is known to be with another player."""
    all_known = position.hands[position.contract.bidder].is_known and position.aside.is_known
    return all_known or card in position.named


def _why_not_left(position: Position, card: Card) -> str:
    if card.suit != position.trumps:
        return wording.no_trump(card, position.trick[0].suit)
    if card in twos_taken_out(position.setup):
        return wording.taken_out(card)
    if card in position.aside.cards:
        return wording.called_discard(position.seat, card)
    return wording.called_own(position.seat, card)


def check_call(position: Position, card: Card | None) -> Ruling:
    seat = position.seat
    rule_set = position.setup.rule_set
    left = trumps_left(position)
    if card is None:
        if not left or not has_partner(position.contract.bid, rule_set):
            return ALLOWED
        if any(_surely_out(position, trump) for trump in left):
            return Refusal(rules.CALL, wording.must_call(seat))
        return (_had(position, left, wording.had_every_trump(seat)),)
    if card not in left:
        return Refusal(rules.CALL, _why_not_left(position, card), (card,))
    higher = left[: left.index(card)] if rule_set[options.CALLING] == "høyeste" else ()
    if out := [trump for trump in higher if _surely_out(position, trump)]:
        return Refusal(rules.CALL, wording.must_call_highest(seat, out[0], card), (card,))
    conditions = (_had(position, higher, wording.had(seat, higher)),) if higher else ()
    return conditions if _surely_out(position, card) else (*conditions, _never_had(position, card))


def _bidders_piles(position: Position) -> tuple[int, ...]:
    """The hand, and the cards aside."""
    return position.contract.bidder, position.setup.players


def _had(position: Position, cards: Cards, text: str) -> Condition:
    demands = (Demand(_bidders_piles(position), (card,), present=True) for card in cards)
    return Condition(text, rules.CALL, tuple(demands))


def _never_had(position: Position, card: Card) -> Condition:
    demand = Demand(_bidders_piles(position), (card,), present=False)
    return Condition(wording.never_had(position.contract.bidder, card), rules.CALL, (demand,))


def open_calls(position: Position) -> list[Card | None]:
    rule_set = position.setup.rule_set
    left = trumps_left(position)
    cards = left[:1] if rule_set[options.CALLING] == "høyeste" else left
    return [*cards] if left and has_partner(position.contract.bid, rule_set) else [*cards, None]


def check_duty(position: Position, card: Card) -> Ruling:
    """Whoever has the called card must play it."""
    seat = position.seat
    called = position.contract.called
    hand = position.hands[seat].minus((card,))
    if called is None or card == called:
        return ALLOWED
    if called in hand.cards:
        return Refusal(rules.PARTNER, wording.must_play_called(seat, called, card), (card, called))
    return ALLOWED if hand.is_known or called in position.named else (_lacks(seat, called),)


def _lacks(seat: int, called: Card) -> Condition:
    return lacking(seat, (called,), wording.lacks(seat, called), rules.PARTNER)


def premises(position: Position) -> Ruling:
    """The called card is with someone who has yet to play."""
    called = position.contract.called
    if called is None:
        return ALLOWED
    conditions = [_never_had(position, called)]
    for card in position.trick[1:]:
        seat = position.played_by(card)
        if called in position.hands[seat].cards:
            return Refusal(rules.PARTNER, wording.kept_called(seat, called, card), (card, called))
        conditions.append(_lacks(seat, called))
    return tuple(conditions)
