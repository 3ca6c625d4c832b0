"""Dealing mulle, and making its moves."""

from kortfasit.core.cards import Card, Pile
from kortfasit.core.cards.shuffle import Shuffler
from kortfasit.core.match.seats import Setup
from kortfasit.games.mulle import options
from kortfasit.games.mulle.judging.moves import judge
from kortfasit.games.mulle.position import TWO_PACKS, Reading, hand_value
from kortfasit.mechanics.fishing import play as family
from kortfasit.mechanics.fishing.position import Build, Building, Capture, Move, Position
from kortfasit.mechanics.fishing.values import table_value

HAND_SIZE = TABLE_SIZE = 8
FLAT_MULLE = 5


def deal(setup: Setup, seed: int) -> Position:
    pack = Pile(Shuffler(seed).shuffled(TWO_PACKS))
    hands, stock = family.deal_hands(setup, setup.left_of(setup.dealer), pack, HAND_SIZE)
    return family.opening(setup, hands, *stock.draw(TABLE_SIZE))


def _redeal(position: Position) -> Position:
    hands, stock = family.deal_hands(position.setup, position.seat, position.stock, HAND_SIZE)
    return position._replace(hands=hands, stock=stock)


def move_on(position: Position) -> Position:
    return family.move_on(position, _redeal)


def muller_in(position: Position, move: Capture) -> list[tuple[Card, int]]:
    """Each pair of twins, and its points."""
    taken = (move.card, *move.cards)
    twins = [card for card in dict.fromkeys(taken) if taken.count(card) == 2]
    if position.setup.rule_set[options.MULLE_POINTS] == "fem":
        return [(card, FLAT_MULLE) for card in twins]
    return [(card, hand_value(card) if card == move.card else card.rank) for card in twins]


def changed_build(move: Building, reading: Reading) -> Build | None:
    return next((build for build in reading.builds if build.value != move.value), None)


def built(position: Position, move: Building, reading: Reading) -> Build:
    cards = (*(card for build in reading.builds for card in build.cards), *reading.loose, move.card)
    only_changed = (
        changed_build(move, reading) is not None and len(reading.builds) == 1 and not reading.loose
    )
    return Build(
        position.seat,
        move.value,
        cards,
        lowered=only_changed and sum(map(table_value, cards)) > move.value,
    )


def play_card(position: Position, move: Move, reading: Reading) -> Position:
    seat = position.seat
    after = family.moved(position, move, *reading)
    if isinstance(move, Building):
        return after._replace(builds=(*after.builds, built(position, move, reading)))
    if not isinstance(move, Capture):
        return after
    return after._replace(
        tabber=family.added_at(after.tabber, seat, family.clears_table(position, move)),
        bonus=family.added_at(
            after.bonus, seat, sum(points for _, points in muller_in(position, move))
        ),
    )


def apply(position: Position, move: Move) -> Position:
    return move_on(play_card(position, move, judge(position, move)[1]))
