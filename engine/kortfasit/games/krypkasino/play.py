"""Dealing krypkasino, and making its moves."""

from kortfasit.core.cards import Pile
from kortfasit.core.cards.shuffle import Shuffler
from kortfasit.core.match.seats import Setup
from kortfasit.games.krypkasino import options
from kortfasit.games.krypkasino.position import TWO_PACKS
from kortfasit.mechanics.fishing import play as family
from kortfasit.mechanics.fishing.position import Capture, Move, Position, Trail

HAND_SIZE = 4
# Cards to each hand and to the table, so that the later deals come out even.
FIRST_DEAL = {2: (6, 4), 3: (5, 5), 4: (5, 4), 5: (4, 4), 6: (4, 8)}
SWEEP = 5


def deal(setup: Setup, seed: int) -> Position:
    each, open_cards = (
        FIRST_DEAL[setup.players] if setup.rule_set[options.DEAL] == "tabell" else (4, 4)
    )
    pack = Pile(Shuffler(seed).shuffled(TWO_PACKS))
    hands, stock = family.deal_hands(setup, setup.left_of(setup.dealer), pack, each)
    return _pictures_aside(family.opening(setup, hands, *stock.draw(open_cards)))


def _pictures_aside(position: Position) -> Position:
    if position.setup.rule_set[options.PICTURES] != "legges-bort":
        return position
    pictures = tuple(card for card in position.table.cards if card.is_picture)
    return position._replace(table=position.table.minus(pictures), aside=position.aside + pictures)


def _redeal(position: Position) -> Position:
    setup = position.setup
    left = position.stock.size
    each = HAND_SIZE if left is None else min(HAND_SIZE, left // setup.players)
    hands, stock = family.deal_hands(setup, position.seat, position.stock, each)
    odd, stock = stock.draw(0 if each == HAND_SIZE else setup.players)
    return _pictures_aside(
        position._replace(hands=hands, stock=stock, table=position.table.plus(odd))
    )


def move_on(position: Position) -> Position:
    after = family.move_on(position, _redeal)
    if after.turn is None and after.last_capturer is None and (after.table.cards or after.aside):
        return move_on(after._replace(turn=0, last_capturer=after.setup.dealer))
    return after


def sweep_points(position: Position, move: Move) -> int:
    if not isinstance(move, Capture) or not family.clears_table(position, move):
        return 0
    return SWEEP * (
        2 if move.cards == (move.card,) and position.setup.rule_set[options.TWIN_SWEEP] else 1
    )


def play_card(position: Position, move: Move) -> Position:
    seat = position.seat
    points = sweep_points(position, move)
    after = family.moved(position, move, () if isinstance(move, Trail) else move.cards)
    bonus = family.added_at(
        family.added_at(after.bonus, seat, points), position.setup.right_of(seat), -points
    )
    return after._replace(bonus=bonus, tabber=family.added_at(after.tabber, seat, bool(points)))


def apply(position: Position, move: Move) -> Position:
    return move_on(play_card(position, move))
