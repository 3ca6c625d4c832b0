"""A trick game as it is drawn, and a card played as it is told."""

from collections.abc import Sequence

from kortfasit.core.cards import CLUBS, DIAMONDS, HEARTS, SPADES, Card, Pile, height_of
from kortfasit.core.cards.scene import (
    Pick,
    Scene,
    Verb,
    Zone,
    hand_key,
    laid_out,
    picked,
)
from kortfasit.core.rules.rulings import Beat
from kortfasit.core.text import wording as common
from kortfasit.mechanics.tricks import wording
from kortfasit.mechanics.tricks.play import C, PlayCard, Position, TrickRules, winning_card
from kortfasit.mechanics.tricks.seating import round_a_trick

_SUIT_ORDER = (SPADES, HEARTS, CLUBS, DIAMONDS)


def scene(
    position: Position[C], heading: str, note: str = "", *, notes: Sequence[str] = ()
) -> Scene:
    """`heading` says what is being played for. `notes` are the seats', if not their tricks."""
    hands = [_hand(position, seat, notes[seat] if notes else "") for seat in position.setup.seats]
    laid = [(position.played_by(card), card) for card in position.trick]
    return round_a_trick(hands, laid, heading, note)


def _tricks_note(position: Position[C], seat: int) -> str:
    side = position.setup.side_of(seat)
    won = position.won[side]
    if position.setup.teams:
        return wording.side_note(side, won if seat == side else None)
    return wording.won_note(won)


def _hand(position: Position[C], seat: int, note: str) -> Zone:
    hand = position.hands[seat]
    cards = sorted(hand.cards, key=lambda card: (_SUIT_ORDER.index(card.suit), -height_of(card)))
    return Zone(
        hand_key(seat),
        common.hand_label(seat),
        laid_out(Pile(tuple(cards), hand.unknown)),
        note or _tricks_note(position, seat),
        pick="one" if seat == position.turn else "none",
        on_turn=seat == position.turn,
    )


def play_verb(position: Position[C], picks: tuple[Pick, ...]) -> Verb[PlayCard]:
    cards = picked(picks, hand_key(position.seat))[:1]
    return Verb(
        "spill", wording.play_label(cards), tuple(map(PlayCard, cards)), common.PICK_FROM_HAND
    )


def prompt(position: Position[C]) -> str:
    if not position.trick:
        return wording.LEAD
    led = position.trick[0].suit
    hand = position.hands[position.seat].cards
    return wording.follow(led, can=any(card.suit == led for card in hand))


def tell_play(
    before: Position[C], card: Card, laid: Position[C], rules: TrickRules
) -> Beat[Position[C]]:
    best = winning_card(laid.trick, laid.trumps)
    text = wording.play(
        before.seat,
        card,
        before.trick,
        before.trumps,
        leads=best == card,
        sure=before.hands[before.seat].is_known,
    )
    if len(laid.trick) < laid.setup.players:
        return Beat(laid, text, rules.follow if before.trick else rules.turn, (card,))
    won = wording.trick_won(laid.played_by(best), best, laid.trumps, just_played=best == card)
    return Beat(laid, f"{text} {won}", rules.winner, (best,))
