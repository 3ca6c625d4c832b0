"""Points count in a strict order, and the first to reach the target has won."""

from collections.abc import Iterator
from typing import NamedTuple

from kortfasit.core.match.endings import ToTarget
from kortfasit.core.match.results import Result, Scoring
from kortfasit.core.match.seats import Setup
from kortfasit.core.match.tally import Points, TallyLine, only_to, total
from kortfasit.core.rules.rulings import Beat
from kortfasit.games.cribbage import options, rules, wording
from kortfasit.games.cribbage.position import CRIB_SIZE, Position, Show, hand_size
from kortfasit.games.cribbage.position.combinations import Combination, in_show

_RULES = {
    "fifteen": rules.FIFTEEN,
    "pair": rules.PAIR,
    "run": rules.RUN,
    "flush": rules.FLUSH,
    "nobs": rules.NOBS,
}
# One street of the board.
_SKUNK_MARGIN = 30
_TWO_SIDES = 2


class _Count(NamedTuple):
    """`shown` are the shows that were reached. One that is not known stops the count."""

    lines: list[TallyLine]
    shown: list[Show]
    is_known: bool = True


def combinations_in(position: Position, show: Show) -> list[Combination] | None:
    """None if it turns on cards that are not given."""
    size = CRIB_SIZE if show.is_crib else hand_size(position.setup)
    if len(show.pile.cards) != size or not position.starter.cards:
        return None
    return in_show(show.pile.cards, position.starter.cards[0], is_crib=show.is_crib)


def _lines_of(position: Position, index: int, worth: int) -> Iterator[TallyLine]:
    setup = position.setup
    show = position.shows[index]
    taken = min([worth, *position.claims[index : index + 1]])
    sides = len(setup.sides)
    yield TallyLine(wording.show_name(show), only_to(setup.side_of(show.seat), taken, sides))
    if taken < worth and position.rule_set[options.MUGGINS]:
        taker = setup.side_of(setup.left_of(show.seat))
        yield TallyLine(wording.OVERLOOKED, only_to(taker, worth - taken, sides))


def _count(position: Position, shows: list[Show]) -> _Count:
    count = _Count([TallyLine(wording.PEGGED, position.pegged)], [])
    for index, show in enumerate(shows):
        if position.is_won_with(total(count.lines)):
            break
        found = combinations_in(position, show)
        if found is None:
            return count._replace(is_known=False)
        count.shown.append(show)
        for line in _lines_of(position, index, sum(each.points for each in found)):
            if not position.is_won_with(total(count.lines)):
                count.lines.append(line)
    return count


def _whole_count(position: Position) -> _Count:
    return _count(position, position.shows if position.is_showing else [])


def _claimed(position: Position) -> Points:
    return total(_count(position, position.shows[: len(position.claims)]).lines)


def is_won_by_claims(position: Position) -> bool:
    return position.is_won_with(_claimed(position))


def points_so_far(position: Position) -> Points:
    return total(_whole_count(position).lines) if position.turn is None else _claimed(position)


def count_round(position: Position) -> list[TallyLine] | None:
    lines, _, is_known = _whole_count(position)
    if not is_known:
        return None
    return lines if any(position.pegged) or len(lines) == 1 else lines[1:]


def match_end(setup: Setup) -> ToTarget:
    return ToTarget(setup.rule_set[options.TARGET], is_pegged=True)


def is_double_win(position: Position) -> bool:
    lines = count_round(position)
    if not lines or len(position.pegged) != _TWO_SIDES or not position.is_won_with(total(lines)):
        return False
    target = position.rule_set[options.TARGET]
    safe = {"av": 0, "under-61": (target + 1) // 2, "under-91": target - _SKUNK_MARGIN}
    return min(position.setup.totals(total(lines))) < safe[position.rule_set[options.DOUBLE_WIN]]


def pointed_out(position: Position, show: Show) -> Iterator[Beat[Position]]:
    """Each combination in turn, with the sum so far."""
    so_far = 0
    for each in combinations_in(position, show) or ():
        text = wording.in_show(each, so_far, show if not so_far else None)
        so_far += each.points
        yield Beat(position, text, _RULES[each.kind], each.cards)


def summed_up(position: Position, show: Show) -> Beat[Position]:
    said = wording.show_gives(show, _worth(position, show))
    return Beat(position, said, rules.SHOW, waits=True)


def _worth(position: Position, show: Show) -> int:
    return sum(each.points for each in combinations_in(position, show) or ())


def recount(end: Position) -> list[Beat[Position]]:
    """As if each hand were counted aloud, so that the turn and the score follow."""
    shown = _whole_count(end).shown
    worths = (_worth(end, show) for show in shown[len(end.claims) :])
    claims = (*end.claims, *worths)
    beats: list[Beat[Position]] = []
    for index, show in enumerate(shown):
        counting = end._replace(turn=show.seat, claims=claims[:index])
        counted = end if show == shown[-1] else counting._replace(claims=claims[: index + 1])
        beats += [*pointed_out(counting, show), summed_up(counted, show)]
    return beats


def ending(position: Position, result: Result[Position]) -> list[Beat[Position]]:
    said = [result.sentence]
    counted_by = rules.ORDER if len(position.shows) > 1 else rules.SHOW
    rule = counted_by if result.winner is None else rules.TARGET
    if result.winner is not None and len(_whole_count(position).shown) < len(position.shows):
        said.append(wording.REST_IS_NOT_COUNTED)
    if is_double_win(position):
        said.append(wording.DOUBLE_WIN)
    return [Beat(position, " ".join(said), rule, tally=result.tally)]


SCORING = Scoring(count_round, match_end, ending, recount=recount, so_far=points_so_far)
