"""Gurka as it is drawn, and its button."""

from kortfasit.core.cards import Cards, Pile
from kortfasit.core.cards.scene import Pick, Scene, Verb, Zone, hand_key, laid_out, picked
from kortfasit.core.text import wording as common
from kortfasit.games.gurka import options, wording
from kortfasit.games.gurka.position import (
    Position,
    ace_forces_lowest,
    heights_of,
    low_to_high,
    seats_in,
    to_reach,
)
from kortfasit.mechanics.tricks.play import PlayCard
from kortfasit.mechanics.tricks.seating import round_a_trick
from kortfasit.mechanics.tricks.wording import play_label


def scene(position: Position, _: tuple[Cards, ...]) -> Scene:
    hands = [_hand(position, seat) for seat in position.setup.seats]
    laid = zip(position.order, position.trick, strict=False) if position.trick else ()
    return round_a_trick(hands, laid, wording.tricks_left(_tricks_left(position)), "")


def _tricks_left(position: Position) -> int | None:
    """With this one. The last to play in it has yet to spend a card, unless it is full."""
    if position.turn is None:
        return None
    size = position.hands[position.order[-1]].size
    return None if size is None else size + (len(position.trick) == len(position.order))


def _hand(position: Position, seat: int) -> Zone:
    hand = position.hands[seat]
    return Zone(
        hand_key(seat),
        common.hand_label(seat),
        laid_out(Pile(low_to_high(hand.cards), hand.unknown)),
        "" if seat in seats_in(position.setup) else common.IS_OUT,
        pick="one" if seat == position.turn else "none",
        on_turn=seat == position.turn,
    )


def prompt(position: Position) -> str:
    hand = heights_of(position.hands[position.seat].cards)
    trick = heights_of(position.trick)
    if len(hand) <= 1:
        return wording.PLAY_THE_LAST
    if not trick:
        return wording.LEAD_ANY
    target = to_reach(trick, position.rule_set)
    if ace_forces_lowest(trick, position.rule_set) or max(hand) < target:
        return wording.PLAY_THE_LOWEST
    duty = position.rule_set[options.DUTY]
    if duty == "likt-først" and target in hand:
        return wording.play_one_of(target)
    return wording.play_at_least(target, may_duck=duty == "nei" and min(hand) < target)


def verbs(position: Position, picks: tuple[Pick, ...]) -> tuple[Verb[PlayCard], ...]:
    cards = picked(picks, hand_key(position.seat))[:1]
    return (Verb("spill", play_label(cards), tuple(map(PlayCard, cards)), common.PICK_FROM_HAND),)
