"""President's moves as they are told."""

from collections.abc import Iterator

from kortfasit.core.match.carried import carried
from kortfasit.core.rules.rulings import Beat, Rule, Secret
from kortfasit.games.president import options, rules
from kortfasit.games.president.play import (
    apply,
    clearing_rule,
    is_equal,
    skipped,
    with_cards_laid,
    with_pass_said,
)
from kortfasit.games.president.position import (
    LAST_ROUND,
    SIX,
    Give,
    Lay,
    Move,
    Position,
    is_wild,
    rank_of,
)
from kortfasit.games.president.scoring import titles
from kortfasit.games.president.wording import play as wording

_WHY_CLEARED = {
    rules.CLUB_THREE: wording.CLUB_THREE_CLEARS,
    rules.TWO: wording.TWO_CLEARS,
    rules.TEN: wording.TEN_CLEARS,
    rules.FOUR: wording.FOUR_CLEAR,
}

# A sentence, and its rule. The last one's is cited.
Told = Iterator[tuple[str, Rule]]


def tell(position: Position, move: Move) -> list[Beat[Position]]:
    after = apply(position, move)
    if isinstance(move, Give):
        return [_gift(position, move, after)]
    # A pile that goes out is drawn as it lay just before, so that its cards are seen.
    is_cleared = not after.top and (isinstance(move, Lay) or bool(position.top))
    if isinstance(move, Lay):
        shown = with_cards_laid(position, move) if is_cleared else after
        told = list(_lay(position, move, after))
    else:
        shown = with_pass_said(position) if is_cleared else after
        told = list(_pass(position, after))
    text = " ".join(sentence for sentence, _ in told)
    _, rule = told[-1]
    return [Beat(shown, text, rule, move.cards if isinstance(move, Lay) else ())]


def _gift(position: Position, move: Give, after: Position) -> Beat[Position]:
    gift = position.gift
    then = ""
    if not after.is_exchanging:
        is_boms = after.seat == carried(position.setup, LAST_ROUND)[-1]
        then = f" {wording.begins(after.seat, is_boms=is_boms)}"
    secret = Secret((gift.giver, gift.receiver), move.cards, wording.gives(gift, ()) + then)
    text = wording.gives(gift, move.cards) + then
    return Beat(after, text, rules.EXCHANGE, move.cards, secret=secret)


def _lay(position: Position, move: Lay, after: Position) -> Told:
    seat = position.seat
    rank = rank_of(position, move)
    if rank != SIX and any(is_wild(card, position.rule_set) for card in move.cards):
        yield wording.lays_as(seat, move.cards, rank), rules.WILD
    elif position.top:
        yield wording.lays(seat, move.cards, is_equal=is_equal(position, move)), rules.HIGHER
    else:
        yield wording.leads(seat, move.cards), rules.LEAD
    if seat == after.demoted:
        yield wording.out_on_club_three(seat), rules.CLUB_THREE
    elif seat in after.out:
        yield wording.goes_out(seat, titles(after)[seat]), rules.PLACES
    if after.turn is None:
        return
    if rule := clearing_rule(position, move):
        yield f"{_WHY_CLEARED[rule]} {wording.leads_next(after.turn)}", rule
        return
    if (missing := skipped(position, move)) is not None:
        yield wording.is_skipped(missing), rules.HIGHER
    if not after.top:
        yield _pile_is_over(after)


def _pass(position: Position, after: Position) -> Told:
    yield wording.passes(position.seat), rules.PASS
    if position.top and not after.top:
        yield _pile_is_over(after)


def _pile_is_over(after: Position) -> tuple[str, Rule]:
    why = wording.LAP_IS_OVER if after.rule_set[options.LAPS] == "en" else wording.NOBODY_ANSWERS
    return f"{why} {wording.leads_next(after.seat)}", rules.NEW_PILE
