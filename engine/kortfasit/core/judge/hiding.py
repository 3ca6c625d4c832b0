"""A case with its hands turned down, but for the cards that its verdict rests on."""

from typing import Any

from kortfasit.core.cards import Card, Cards, Pile, copies_in, without
from kortfasit.core.judge.replay import replay
from kortfasit.core.match.seats import put
from kortfasit.core.text.case import Case, Passage, read_case, write_case
from kortfasit.core.text.errors import CaseError


def _unplayed_by_seat(case: Case) -> list[Cards]:
    """A card that a move or another line names is in the open anyway."""
    position: Any = case.position
    blind = position._replace(hands=tuple(hand.face_down() for hand in position.hands))
    mentioned = write_case(case._replace(position=blind)).split()
    in_moves = " ".join(str(entry.value) for entry in case.moves).split()
    copies = copies_in(case.game.pack_in(position))

    def is_public(card: Card) -> bool:
        """A twin on the table does not give away the one in the hand."""
        return str(card) in (mentioned if copies[card] == 1 else in_moves)

    return [without(hand.cards, filter(is_public, set(hand.cards))) for hand in position.hands]


def unplayed_cards(case: Case) -> Cards:
    return tuple(card for cards in _unplayed_by_seat(case) for card in cards)


def _gist(case: Case) -> object:
    """What the verdict is, whatever its words."""
    game = case.game
    run = replay(case)
    end = run.position
    rule = run.refusal.rule if run.refusal else None
    count = (game.result(end).points, game.result(end).winner) if end.turn is None else None
    return rule, len(run.played), run.conditions, end.turn, count


def _turned_down(case: Case, seat: int, cards: Cards) -> Case:
    """As the receiver will read it."""
    position: Any = case.position
    hand = position.hands[seat].minus(cards).plus(Pile((), len(cards)))
    changed = case._replace(position=position._replace(hands=put(position.hands, seat, hand)))
    return read_case(Passage(write_case(changed).splitlines()), lambda _: case.game)


def with_hands_hidden(case: Case) -> Case:
    gist = _gist(case)

    def hiding(seat: int, cards: Cards) -> Case | None:
        try:
            hidden = _turned_down(case, seat, cards)
            return hidden if _gist(hidden) == gist else None
        except CaseError:
            return None

    for seat, unplayed in enumerate(_unplayed_by_seat(case)):
        if whole := hiding(seat, unplayed):
            case = whole
            continue
        for card in unplayed:
            case = hiding(seat, (card,)) or case
    return case
