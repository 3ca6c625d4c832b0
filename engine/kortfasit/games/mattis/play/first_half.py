"""Tricks and wars, and the turn to the second half."""

from collections import Counter

from kortfasit.core.cards import EMPTY, Card, Pile, height_of
from kortfasit.core.match.seats import put
from kortfasit.games.mattis import options
from kortfasit.games.mattis.position import Laid, Lay, Move, Position
from kortfasit.mechanics.shedding.turning import Reveal


def _drawn_up(position: Position) -> Position:
    seat = position.seat
    drawn, stock = position.stock.draw(1)
    if stock.is_empty and not drawn.is_empty:
        return position._replace(stock=stock, trump_cards=put(position.trump_cards, seat, drawn))
    hands = put(position.hands, seat, position.hands[seat].plus(drawn))
    return position._replace(stock=stock, hands=hands)


def with_card_laid(position: Position, move: Move) -> Position:
    """The card is on the table, or waits to be named. Nothing has come of it yet."""
    seat = position.seat
    if isinstance(move, Lay):
        cards = move.cards
        hands = put(position.hands, seat, position.hands[seat].minus(cards))
        position = _drawn_up(position._replace(hands=hands))
    elif isinstance(move, Reveal):
        cards = (move.card,)
    else:
        turned, stock = position.stock.draw(1)
        cards = turned.cards
        position = position._replace(stock=stock)
    if not cards:
        return position._replace(is_turning=True)
    return position._replace(table=(*position.table, Laid(seat, cards)), is_turning=False)


def best_placed(laid: Position) -> tuple[int, ...]:
    """When all contenders have played: the winner, or those who go to war."""
    newest = laid.table[-len(laid.contenders) :]
    counts = Counter(height_of(each.cards[0]) for each in newest)
    best = max(counts)
    if laid.rule_set[options.WAR] == "alle-like":
        best = max(counts, key=lambda height: (counts[height], height))
    return tuple(each.owner for each in newest if height_of(each.cards[0]) == best)


def able_to_fight(laid: Position, tied: tuple[int, ...]) -> tuple[int, ...]:
    if laid.rule_set[options.EMPTY_IN_WAR] == "tilbake":
        return tied
    return tuple(seat for seat in tied if not laid.hands[seat].is_empty)


def _handed_out(position: Position, seats: list[int]) -> Position:
    """Each card on the table goes to the seat at its place in `seats`."""
    won = position.won
    for card, seat in zip(position.on_table, seats, strict=True):
        won = put(won, seat, won[seat].plus(Pile((card,))))
    return position._replace(won=won, table=(), at_war=())


def trump_owner(position: Position) -> int:
    return next(seat for seat, pile in enumerate(position.trump_cards) if not pile.is_empty)


def _second_half(position: Position, trump_card: Card) -> Position:
    owner = trump_owner(position)
    position = _handed_out(position, [laid.owner for laid in position.table])
    hands = tuple(hand.plus(won) for hand, won in zip(position.hands, position.won, strict=True))
    nothing = (EMPTY,) * position.setup.players
    return position._replace(
        turn=owner,
        hands=put(hands, owner, hands[owner].plus(Pile((trump_card,)))),
        won=nothing,
        trump_cards=nothing,
        is_turning=False,
        trumps=trump_card.suit,
    )


def _half_time(position: Position) -> Position:
    named = position.trump_cards[trump_owner(position)].cards
    return _second_half(position, named[0]) if named else position._replace(is_turning=True)


def _to(position: Position, seat: int) -> Position:
    position = position._replace(turn=seat)
    return _half_time(position) if position.hands[seat].is_empty else position


def _settled(laid: Position) -> Position:
    best = best_placed(laid)
    count = len(laid.table)
    if len(best) == 1:
        return _to(_handed_out(laid, [best[0]] * count), best[0])
    if able := able_to_fight(laid, best):
        return _to(laid._replace(at_war=able), able[0])
    round_the_table = laid.setup.clockwise_from(laid.table[0].owner) * count
    return _to(_handed_out(laid, round_the_table[:count]), best[0])


def apply(position: Position, move: Move) -> Position:
    if isinstance(move, Reveal) and position.is_half_time:
        return _second_half(position, move.card)
    laid = with_card_laid(position, move)
    if laid.is_turning:
        return laid
    waiting = laid.contenders[laid.contenders.index(position.seat) + 1 :]
    return _to(laid, waiting[0]) if waiting else _settled(laid)
