"""Whether a hand can be emptied in this turn."""

from collections import Counter
from typing import NamedTuple

from kortfasit.core.cards import Cards, unnamed, without
from kortfasit.core.rules.rulings import ALLOWED, Condition, Demand, Refusal, Ruling
from kortfasit.games.canasta import options, rules, wording
from kortfasit.games.canasta.position import Position, pack_of
from kortfasit.games.canasta.position.cards import (
    CANASTA_SIZE,
    FEWEST_NATURAL,
    SHORTEST_MELD,
    THREE,
    is_red_three,
    most_wild,
    naturals,
)

_CARD_AND_DISCARD = 2


class _Room(NamedTuple):
    """The wild cards that a meld needs from the hand, those it can take, and its size without."""

    fewest: int
    most: int
    size: int


def _can_meld_all(position: Position, cards: Cards) -> bool:
    melds = position.own_melds
    held = Counter(card.rank for card in naturals(cards))
    rooms = []
    for rank in {*held, *melds}:
        lying = melds[rank].cards if rank in melds else ()
        natural = len(naturals(lying)) + held[rank]
        size = len(lying) + held[rank]
        most = 0 if rank == THREE else most_wild(natural, position.rule_set) - (size - natural)
        room = _Room(max(0, SHORTEST_MELD - size), most, size)
        if natural < FEWEST_NATURAL or room.fewest > room.most:
            return False
        rooms.append(room)
    wanted = position.rule_set[options.CANASTAS]
    reachable = (room for room in rooms if room.size + room.most >= CANASTA_SIZE)
    extras = sorted(max(0, CANASTA_SIZE - room.size - room.fewest) for room in reachable)[:wanted]
    fewest = sum(room.fewest for room in rooms) + sum(extras)
    wild = len(cards) - held.total()
    return len(extras) == wanted and fewest <= wild <= sum(room.most for room in rooms)


def can_go_out(position: Position, cards: Cards) -> bool:
    """By melding all these cards, or all but a discard."""
    discards = ((), *((card,) for card in dict.fromkeys(cards)))
    return any(_can_meld_all(position, without(cards, discard)) for discard in discards)


def check_can_go_out(position: Position, refusal: Refusal) -> Ruling:
    hand = position.hand
    if hand.is_known:
        return ALLOWED if can_go_out(position, hand.cards) else refusal
    condition = Condition(wording.is_able_to_go_out(position.seat), refusal.rule)
    if hand.unknown != 1:
        return (condition,)
    unseen = dict.fromkeys(unnamed(position.named, pack_of(position.rule_set)))
    possible = [card for card in unseen if not is_red_three(card)]
    fitting = tuple(card for card in possible if can_go_out(position, (*hand.cards, card)))
    if not fitting:
        return refusal
    demand = Demand((position.seat,), fitting, present=True)
    return ALLOWED if len(fitting) == len(possible) else (condition._replace(demands=(demand,)),)


def check_turn_can_end(after: Position) -> Ruling:
    """After melding, a player must keep a card past the discard, or else be able to go out."""
    seat = after.seat
    hand = after.hand
    if after.must_go_out:
        is_told = after.so_far.partners_answer is True
        if after.so_far.partners_answer is False:
            return Refusal(rules.BLACK_THREE, wording.THREES_ONLY_GOING_OUT)
        if is_told:
            return check_can_go_out(
                after, Refusal(rules.ASKING, wording.must_go_out(seat, is_told=True))
            )
        return check_can_go_out(after, Refusal(rules.BLACK_THREE, wording.THREES_ONLY_GOING_OUT))
    is_told_no = after.so_far.partners_answer is False
    if hand.least_size >= _CARD_AND_DISCARD or (after.has_canastas and not is_told_no):
        return ALLOWED
    if hand.unknown is None:
        return (Condition(wording.keeps_two_cards(seat), rules.GOING_OUT),)
    if is_told_no:
        return Refusal(rules.ASKING, wording.told_no(seat))
    return check_can_go_out(
        after, Refusal(rules.GOING_OUT, wording.needs_canastas(seat, after.rule_set))
    )
