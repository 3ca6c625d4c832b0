"""Poker as it is drawn, and its buttons."""

from kortfasit.core.cards import Cards, Pile
from kortfasit.core.cards.scene import Face, Group, Pick, Scene, Verb, Zone, hand_key, laid_out
from kortfasit.core.text import wording as common
from kortfasit.games.poker import wording
from kortfasit.games.poker.position import FLOP, Move, Position, Show, Word, is_against_dealer
from kortfasit.games.poker.position.hands import HAND_SIZE, Hand
from kortfasit.mechanics.banking import wording as banking

BOARD = "bord"
_FOLDED = Pile((), 1)


def scene(position: Position, _: tuple[Cards, ...]) -> Scene:
    near, *far = (_seat(position, seat) for seat in position.setup.seats)
    if is_against_dealer(position.rule_set):
        far = [_dealer(position)]
    return (*far, _board(position), near) if position.board else (*far, near)


def _shown(own: Cards, hand: Hand) -> tuple[Group, ...]:
    """The best five, beside the cards from the hand if those are others."""
    best = Group(tuple(map(Face, hand.cards)), "meld")
    if len(own) == HAND_SIZE:
        return (best,)
    return Group(tuple(map(Face, own)), "meld", wording.IN_HAND), best._replace(
        label=wording.BEST_FIVE
    )


def _seat(position: Position, seat: int) -> Zone:
    own = position.hands[seat]
    is_choosing = seat == position.turn and not is_against_dealer(position.rule_set)
    zone = Zone(
        hand_key(seat),
        banking.PLAYER_LABEL if is_against_dealer(position.rule_set) else common.hand_label(seat),
        laid_out(own if own.cards else _FOLDED),
        wording.seat_note("" if own.cards else wording.HAS_FOLDED, position.stakes[seat]),
        place="far" if seat else "middle",
        pick="many" if is_choosing else "none",
        on_turn=seat == position.turn,
    )
    if position.turn is not None or not own.cards:
        return zone
    hand = position.hand_of(seat)
    note = wording.seat_note(wording.hand_name(hand), position.stakes[seat])
    return zone._replace(groups=_shown(own.cards, hand), note=note)


def _dealer(position: Position) -> Zone:
    cards = position.dealers
    zone = Zone("dealer", banking.THE_DEALER, (), place="far")
    if position.turn is None:
        hand = position.dealers_hand
        return zone._replace(
            groups=_shown(cards, hand), note=common.capital(wording.hand_name(hand))
        )
    face_up = () if position.board else cards[:1]
    return zone._replace(groups=laid_out(Pile(face_up, len(cards) - len(face_up))))


def _board(position: Position) -> Zone:
    zone = Zone(BOARD, wording.THE_BOARD, laid_out(Pile(position.board)))
    if position.turn is None:
        return zone
    if is_against_dealer(position.rule_set):
        return zone._replace(groups=laid_out(Pile(position.board[:FLOP], HAND_SIZE - FLOP)))
    return zone._replace(pick="many")


def verbs(position: Position, picks: tuple[Pick, ...]) -> tuple[Verb[Move], ...]:
    if is_against_dealer(position.rule_set):
        return (
            Verb("syn", wording.CALL, (Word.CALL,), aim=wording.TO_CALL),
            Verb("kast", wording.FOLD, (Word.FOLD,), aim=wording.TO_FOLD),
        )
    cards = tuple(sorted(card for pick in picks for card in pick.cards))
    moves = (Show(cards),) if cards else ()
    return (Verb("vis", wording.SHOW, moves, wording.PICK_FIVE, len(cards) == HAND_SIZE),)
