"""The seats round a trick, and a card played as it is told."""

from kortfasit.core.cards import CLUBS, DIAMONDS, HEARTS, SPADES, Card, Pile
from kortfasit.core.cards.scene import (
    Face,
    Group,
    Pick,
    Place,
    Scene,
    Spot,
    Verb,
    Zone,
    hand_key,
    laid_out,
    picked,
)
from kortfasit.core.rules.rulings import Beat
from kortfasit.core.text import wording as common
from kortfasit.mechanics.tricks import wording
from kortfasit.mechanics.tricks.play import (
    C,
    PlayCard,
    Position,
    TrickRules,
    strength,
    winning_card,
)

_SUIT_ORDER = (SPADES, HEARTS, CLUBS, DIAMONDS)
_SEATING: dict[int, tuple[tuple[Place, Spot], ...]] = {
    3: (("near", "south"), ("left", "west"), ("right", "east")),
    4: (("near", "south"), ("left", "west"), ("far", "north"), ("right", "east")),
    5: (
        ("near", "south"),
        ("left", "west"),
        ("left", "northwest"),
        ("right", "northeast"),
        ("right", "east"),
    ),
}
# The seats row by row from the far side; None is the middle of the table.
_READING_ORDER = {3: (1, None, 2, 0), 4: (2, 1, None, 3, 0), 5: (2, None, 3, 1, 4, 0)}


def scene(position: Position[C], heading: str, note: str = "") -> Scene:
    """`heading` stands over the trick, and says what is being played for."""
    seating = _SEATING[position.setup.players]
    faces = tuple(Face(card, spot=seating[position.played_by(card)][1]) for card in position.trick)
    trick = Zone("stikk", heading, (Group(faces, "trick"),), note, "centre")
    return tuple(
        trick if seat is None else _hand(position, seat, *seating[seat])
        for seat in _READING_ORDER[position.setup.players]
    )


def _hand(position: Position[C], seat: int, place: Place, spot: Spot) -> Zone:
    hand = position.hands[seat]
    side = position.setup.side_of(seat)
    cards = sorted(hand.cards, key=lambda card: (_SUIT_ORDER.index(card.suit), -strength(card)))
    won = position.won[side]
    note = wording.won_note(won)
    if position.setup.teams:
        note = wording.side_note(side, won if seat == side else None)
    return Zone(
        hand_key(seat),
        common.hand_label(seat),
        laid_out(Pile(tuple(cards), hand.unknown)),
        note,
        place,
        pick="one" if seat == position.turn else "none",
        on_turn=seat == position.turn,
        spot=spot,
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
