"""What a hint says in amerikaner."""

from kortfasit.core.cards import ACE, KING, SUITS, Card, without
from kortfasit.games.amerikaner import wording
from kortfasit.games.amerikaner.judging.bidding import open_bids
from kortfasit.games.amerikaner.player.choices import best_suit, stakes
from kortfasit.games.amerikaner.position import (
    AMERIKANER,
    Bid,
    Call,
    Discard,
    Move,
    Position,
    bid_name,
    has_partner,
    has_trumps,
)
from kortfasit.mechanics.tricks import reasons
from kortfasit.mechanics.tricks.wording import play_this


def advice(_: Position, move: Move) -> str:
    if isinstance(move, Bid):
        return f"{wording.bid_label(bid_name(move.level))}." if move.level else wording.SAY_PASS
    if isinstance(move, Discard):
        return wording.discard_these(move.cards)
    if isinstance(move, Call):
        return f"{wording.call_label(move.card) if move.card else wording.ALONE}."
    return play_this(move.card)


def reason(view: Position, move: Move) -> str:
    contract = view.contract
    if isinstance(move, Bid):
        return _why_bid(view, move.level)
    if isinstance(move, Discard):
        return _why_discard(view, move)
    if isinstance(move, Call):
        if move.card is None:
            return wording.WHY_ALONE
        for_partner = has_partner(contract.bid, view.setup.rule_set)
        return wording.why_call(move.card, for_partner=for_partner)
    if contract.phase == "leading" and has_trumps(contract.bid, view.setup.rule_set):
        return _why_lead(view, move.card)
    return reasons.reason(view, move, stakes(view))


def _why_bid(view: Position, bid: int) -> str:
    hand = view.hands[view.seat].cards
    ranks = [card.rank for card in hand]
    holding = wording.holding(best_suit(hand), ranks.count(ACE), ranks.count(KING))
    if not bid:
        return f"{holding} {wording.too_weak_for(bid_name(open_bids(view)[0]))}"
    if bid >= AMERIKANER:
        return f"{holding} {wording.enough_for_all(view.tricks)}"
    return f"{holding} {wording.enough_for(bid)}"


def _why_discard(view: Position, move: Discard) -> str:
    kept = without(view.hands[view.seat].cards, move.cards)
    emptied = [suit for suit in SUITS if all(card.suit != suit for card in kept)]
    if not has_trumps(view.contract.bid, view.setup.rule_set):
        return wording.keeps_longest(best_suit(kept))
    return wording.why_discard(best_suit(kept), emptied)


def _why_lead(view: Position, card: Card) -> str:
    length = sum(each.suit == card.suit for each in view.hands[view.seat].cards)
    for_partner = has_partner(view.contract.bid, view.setup.rule_set)
    return wording.why_lead(card, length, for_partner=for_partner)
