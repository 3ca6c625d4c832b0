"""Which krypkasino moves are allowed."""

from collections.abc import Iterator

from kortfasit.core.cards import PACK, RANKS, Card, without
from kortfasit.core.rules.rulings import ALLOWED, Condition, Refusal, Ruling, check_held, lacking
from kortfasit.games.krypkasino import rules, wording
from kortfasit.games.krypkasino.position import TWO_PACKS, hand_value
from kortfasit.mechanics.fishing import play as family
from kortfasit.mechanics.fishing import wording as shared
from kortfasit.mechanics.fishing.position import Building, Capture, Move, Position, Trail
from kortfasit.mechanics.fishing.sums import one_group, selections, split
from kortfasit.mechanics.fishing.turns import in_turns
from kortfasit.mechanics.fishing.values import table_value


def _can_clear(position: Position, card: Card) -> bool:
    table = position.table
    return table.is_known and bool(split(table.cards, hand_value(card), table_value))


def check(position: Position, move: Move) -> Ruling:
    if isinstance(move, Building):
        return Refusal(rules.TURN, wording.NO_BUILDING, (move.card,))
    held = check_held(position, (move.card,), rules.TURN, TWO_PACKS)
    if isinstance(held, Refusal):
        return held
    taken = move.cards if isinstance(move, Capture) else ()
    value = hand_value(move.card)
    if refusal := family.check_lying(position, taken, rules.CAPTURE):
        return refusal
    if split(taken, value, table_value) is None:
        fitting, spare = family.fit(taken, value)
        return Refusal(
            rules.CAPTURE,
            shared.no_such_sum(move.card, (value,), fitting, spare),
            (move.card, *spare),
        )
    if isinstance(move, Capture) and family.clears_table(position, move):
        return held
    left = _check_left(position, move)
    return left if isinstance(left, Refusal) else held + left


def _check_left(position: Position, move: Capture | Trail) -> Ruling:
    """A move that leaves cards must not pass up a sweep, nor anything that its card could take."""
    seat = position.seat
    hand = position.hands[position.seat].minus((move.card,))
    for card in (move.card, *hand.cards):
        if _can_clear(position, card):
            return Refusal(
                rules.SWEEP, wording.must_clear(seat, card), (card, *position.table.cards)
            )
    left = without(position.table.cards, move.cards if isinstance(move, Capture) else ())
    if missed := one_group(left, hand_value(move.card), table_value):
        if isinstance(move, Trail):
            return Refusal(rules.CREEP, wording.must_take(move.card, missed), (move.card, *missed))
        return Refusal(rules.CAPTURE, shared.must_take_all(move.card, missed), (move.card, *missed))
    if not position.table.is_known:
        return (Condition(shared.NOTHING_MORE_TO_TAKE, rules.CAPTURE),)
    if hand.is_known:
        return ALLOWED
    clearing = {card.rank for card in PACK[: len(RANKS)] if _can_clear(position, card)}
    cards = (card for card in PACK if card.rank in clearing)
    return (lacking(seat, cards, wording.cannot_clear(seat), rules.SWEEP),)


def legal_moves(position: Position) -> Iterator[Move]:
    cards = dict.fromkeys(position.hands[position.seat].cards)
    if clearing := [card for card in cards if _can_clear(position, card)]:
        return (Capture(card, position.table.cards) for card in clearing)
    return in_turns(_moves_of(position, card) for card in cards)


def _moves_of(position: Position, card: Card) -> Iterator[Move]:
    for taken in selections(position.table.cards, table_value, hand_value(card), greedy=True):
        yield Capture(card, taken) if taken else Trail(card)
