from collections.abc import Iterable
from itertools import combinations

from kortfasit.core.cards import PACK, Cards, Pile
from kortfasit.core.match.tally import Points
from kortfasit.games.cribbage import options
from kortfasit.games.cribbage.position import Claim, LayAway, Move, Position, Word
from kortfasit.mechanics.tricks.play import PlayCard
from tests.games.probing import IN_A_STOCK, Probe, Rest, hand_on_turn


def tries(position: Position) -> Iterable[Move]:
    hand = sorted(hand_on_turn(position))
    away = (LayAway(cards) for size in (1, 2, 3) for cards in combinations(hand, size))
    return [*away, *map(PlayCard, PACK), Word.GO, *map(Claim, range(30))]


def check_points(position: Position, points: Points) -> None:
    totals = position.setup.totals(points)
    assert sum(total >= position.rule_set[options.TARGET] for total in totals) <= 1
    assert all(won >= pegged for won, pegged in zip(points, position.pegged, strict=True))
    # Someone always has the last card.
    assert sum(position.pegged) >= 1


def face_down(position: Position) -> Pile:
    return position.crib.plus(position.stock)


def with_face_down(position: Position, pile: Pile) -> Position:
    crib, stock = pile.draw(position.crib.least_size)
    return position._replace(crib=crib, stock=stock)


def on_show(position: Position) -> Cards:
    piles = (*position.hands, position.crib) if position.is_showing else ()
    return tuple(card for pile in piles for card in pile.cards)


PROBE: Probe[Position, Move] = Probe(
    rest=Rest(face_down, with_face_down, IN_A_STOCK.forget),
    tries=tries,
    check_points=check_points,
    short={"mål": 40},
    shown_to=lambda position, _: on_show(position),
    always_named=on_show,
)
