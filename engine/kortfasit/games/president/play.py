"""Dealing president, and making its moves."""

from kortfasit.core.cards import CLUBS, DIAMONDS, HEARTS, Pile, card_of
from kortfasit.core.cards.shuffle import Shuffler
from kortfasit.core.match.carried import carried
from kortfasit.core.match.seats import Setup, put
from kortfasit.core.rules.rulings import Rule
from kortfasit.games.president import options, rules
from kortfasit.games.president.judging import is_clearing_two
from kortfasit.games.president.position import (
    CLUB_THREE,
    LAST_ROUND,
    MOST_AT_ONCE,
    SIX,
    TEN,
    THREE,
    Give,
    Lay,
    Move,
    Position,
    gifts,
    is_club_three,
    pack_of,
    plain_ranks,
    rank_of,
)
from kortfasit.mechanics.dealing import deal_out

_STARTING_SUITS = {"ruter-3": DIAMONDS, "kløver-3": CLUBS, "hjerter-3": HEARTS}


def deal(setup: Setup, seed: int) -> Position:
    pack = Shuffler(seed).shuffled(pack_of(setup.rule_set))
    hands, _ = deal_out(setup, pack, size=len(pack))
    if exchange := gifts(setup):
        return Position(setup, exchange[0].giver, hands, is_exchanging=True)
    starting = card_of(_STARTING_SUITS[setup.rule_set[options.START]], THREE)
    holder = next(seat for seat in setup.seats if starting in hands[seat].cards)
    return Position(setup, holder, hands)


def _give(position: Position, move: Give) -> Position:
    gift = position.gift
    hands = put(position.hands, gift.giver, position.hands[gift.giver].minus(move.cards))
    hands = put(hands, gift.receiver, hands[gift.receiver].plus(Pile(move.cards)))
    steps = gifts(position.setup)
    if later := steps[steps.index(gift) + 1 :]:
        return position._replace(hands=hands, turn=later[0].giver)
    places = carried(position.setup, LAST_ROUND)
    first = places[-1] if position.rule_set[options.NEXT_START] == "boms" else places[0]
    return position._replace(hands=hands, turn=first, is_exchanging=False)


def is_equal(position: Position, move: Lay) -> bool:
    if not position.top or is_club_three(move, position.rule_set):
        return False
    return rank_of(position, move) == position.rank


def clearing_rule(position: Position, move: Lay) -> Rule | None:
    """The rule by which the cards put the pile out of the game, if they do."""
    rule_set = position.rule_set
    if is_club_three(move, rule_set):
        return rules.CLUB_THREE
    if is_clearing_two(position, move):
        return rules.TWO
    if rule_set[options.TEN_CLEARS] and rank_of(position, move) == TEN:
        return rules.TEN
    beneath = len(position.top + position.alike) if is_equal(position, move) else 0
    if beneath + len(move.cards) < MOST_AT_ONCE:
        return None
    counts = rule_set[options.FOUR] == "alltid" or (rule_set[options.FOUR] == "samlet" and beneath)
    return rules.FOUR if counts else None


def with_cards_laid(position: Position, move: Lay) -> Position:
    """Before the turn moves on, or the pile goes out."""
    seat = position.seat
    hand = position.hands[seat].minus(move.cards)
    covered = position.top + position.alike
    alike = covered if is_equal(position, move) else ()
    rank = rank_of(position, move)
    is_all_wild = not plain_ranks(move.cards, position.rule_set)
    # A seat that has passed leads only when all have, and then all are in again.
    passes_stand = position.passes_bind and seat not in position.passed
    laid = position._replace(
        hands=put(position.hands, seat, hand),
        top=move.cards,
        alike=alike,
        stands_for=rank if is_all_wild and rank != SIX else None,
        last=seat,
        leader=position.leader if position.top else seat,
        passed=position.passed if passes_stand else (),
        played=position.played if alike else Pile(covered).plus(position.played),
    )
    if not hand.is_empty:
        return laid
    on_club_three = seat if move.cards == (CLUB_THREE,) else position.out_on_club_three
    return laid._replace(out=(*position.out, seat), out_on_club_three=on_club_three)


def with_pass_said(position: Position) -> Position:
    return position._replace(passed=tuple(sorted({*position.passed, position.seat})))


def waiting(position: Position) -> list[int]:
    """Those who may still answer after the seat on turn, in order."""
    around = position.setup.clockwise_from(position.seat)[1:]
    if position.top and position.rule_set[options.LAPS] == "en":
        around = around[: around.index(position.leader)] if position.leader in around else around
    done = (*position.out, *position.passed, position.last)
    return [seat for seat in around if seat not in done]


def skipped(position: Position, move: Lay) -> int | None:
    if position.rule_set[options.EQUAL] != "hopp" or not is_equal(position, move):
        return None
    return next(iter(waiting(with_cards_laid(position, move))), None)


def _cleared(position: Position) -> Position:
    assert position.last is not None
    around = position.setup.clockwise_from(position.last)
    return position._replace(
        turn=next(seat for seat in around if seat not in position.out),
        top=(),
        alike=(),
        stands_for=None,
        last=None,
        leader=None,
        passed=(),
        played=Pile(position.top + position.alike).plus(position.played),
    )


def _lay(position: Position, move: Lay) -> Position:
    seat = position.seat
    laid = with_cards_laid(position, move)
    if len(laid.out) == position.setup.players - 1:
        (left,) = set(position.setup.seats) - set(laid.out)
        return laid._replace(turn=None, left=left)
    if clearing_rule(position, move):
        return _cleared(laid)
    order = waiting(laid)
    if skipped(position, move) is not None:
        may_go_on = seat not in laid.out and position.rule_set[options.LAPS] == "flere"
        order = [*order[1:], seat] if may_go_on else order[1:]
    return laid._replace(turn=order[0]) if order else _cleared(laid)


def _pass(position: Position) -> Position:
    said = with_pass_said(position)
    if order := waiting(said):
        return said._replace(turn=order[0])
    if position.top:
        return _cleared(said)
    around = position.setup.clockwise_from(position.seat)[1:]
    return said._replace(turn=next(seat for seat in around if seat not in position.out))


def apply(position: Position, move: Move) -> Position:
    if isinstance(move, Lay):
        return _lay(position, move)
    return _give(position, move) if isinstance(move, Give) else _pass(position)
