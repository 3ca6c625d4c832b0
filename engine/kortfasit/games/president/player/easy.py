"""The easy level: the lowest cards that will do. Reviews play rounds out with it."""

from collections.abc import Iterator
from itertools import groupby

from kortfasit.core.cards import Cards
from kortfasit.core.rules.options import RuleSet
from kortfasit.core.rules.rulings import is_legal
from kortfasit.games.president.judging import check
from kortfasit.games.president.position import (
    CLUB_THREE,
    HEIGHT,
    MOST_AT_ONCE,
    Give,
    Lay,
    Move,
    Position,
    Word,
    height_of,
    is_highest,
    is_wild,
    low_to_high,
)


def sets_in(hand: Cards, rule_set: RuleSet) -> list[Cards]:
    """The cards of each rank, the lowest first."""
    by_height = groupby(low_to_high(hand, rule_set), lambda card: height_of(card, rule_set))
    return [tuple(cards) for _, cards in by_height]


def tribute(view: Position) -> Give:
    hand = low_to_high(view.hands[view.seat].cards, view.rule_set)
    owed = hand[:-1] if view.keeps_club_three else hand
    return Give(owed[-view.gift.size :])


def _tries(view: Position) -> Iterator[Cards]:
    rule_set = view.rule_set
    sets = sets_in(view.hands[view.seat].cards, rule_set)
    # Left to the end, it could cost the round.
    if len(sets) == 2 and is_highest(sets[1][0], rule_set):
        yield (CLUB_THREE,)
    if not view.top:
        yield from (cards[:MOST_AT_ONCE] for cards in sets)
        return
    count = len(view.top)
    least = HEIGHT[view.rank]
    high = [cards for cards in sets if height_of(cards[0], rule_set) >= least]
    yield from (cards for cards in high if len(cards) == count)
    yield from (cards[:count] for cards in high if len(cards) > count)
    wild = next((cards for cards in sets if is_wild(cards[0], rule_set)), ())
    yield from ((*cards, *wild)[:count] for cards in (*high, ()) if wild and cards != wild)
    yield from (cards for cards in high if is_highest(cards[0], rule_set))


def choose(view: Position) -> Move:
    if not view.is_exchanging:
        lays = map(Lay, _tries(view))
        return next((lay for lay in lays if is_legal(check(view, lay))), Word.PASS)
    if view.gift.is_tribute:
        return tribute(view)
    return Give(low_to_high(view.hands[view.seat].cards, view.rule_set)[: view.gift.size])
