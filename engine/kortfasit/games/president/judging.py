"""Which moves are allowed."""

from collections.abc import Iterator
from itertools import combinations

from kortfasit.core.cards import JOKER, NOT_GIVEN, Cards, without
from kortfasit.core.rules.options import RuleSet
from kortfasit.core.rules.rulings import (
    ALLOWED,
    Condition,
    Refusal,
    Ruling,
    check_held,
    is_legal,
    lacking,
)
from kortfasit.core.text import wording as common
from kortfasit.games.president import options, rules
from kortfasit.games.president.position import (
    MOST_AT_ONCE,
    RANKING,
    SIX,
    TWO,
    Give,
    Lay,
    Move,
    Position,
    Word,
    height_of,
    is_club_three,
    is_highest,
    is_wild,
    low_to_high,
    pack_of,
    plain_ranks,
    rank_of,
    ranks_enough,
)
from kortfasit.games.president.wording import refusals


def _why_no_set(position: Position, move: Lay) -> Refusal | None:
    """Why the cards cannot be laid together, on any table."""
    rule_set = position.rule_set
    cards = move.cards
    if len(cards) > 1 and any(is_highest(card, rule_set) for card in cards):
        return Refusal(rules.CLUB_THREE, refusals.CLUB_THREE_ALONE, cards)
    ranks = plain_ranks(cards, rule_set)
    if len(ranks) > 1:
        if len(ranks) == 2 and SIX in ranks:
            return Refusal(rules.WILD, refusals.six_is_plain(cards), cards)
        return Refusal(rules.COUNT if position.top else rules.LEAD, refusals.unlike(cards), cards)
    if len(cards) > MOST_AT_ONCE:
        return Refusal(rules.LEAD, refusals.FOUR_AT_MOST, cards)
    if ranks and move.rank not in (None, ranks[0]):
        plain = next(card for card in cards if not is_wild(card, rule_set))
        return Refusal(rules.WILD, refusals.not_wild(plain), (plain,))
    if not ranks and not position.top and move.rank not in (None, SIX):
        return Refusal(rules.WILD, refusals.WILD_LEAD_IS_SIX, cards)
    return None


def is_clearing_two(position: Position, move: Lay) -> bool:
    is_lone_two = len(move.cards) == 1 and rank_of(position, move) == TWO
    return is_lone_two and position.rule_set[options.TWO_CLEARS]


def _why_no_answer(position: Position, move: Lay) -> Refusal | None:
    top = position.top
    is_on_four = len(top) == MOST_AT_ONCE
    if is_club_three(move, position.rule_set):
        if is_on_four and position.rule_set[options.CLUB_THREE] == "ikke-firer":
            return Refusal(rules.CLUB_THREE, refusals.CLUB_THREE_NOT_ON_FOUR, move.cards + top)
        return None
    if is_clearing_two(position, move):
        return (
            Refusal(rules.TWO, refusals.TWO_NOT_ON_FOUR, move.cards + top) if is_on_four else None
        )
    rank = rank_of(position, move)
    if rank not in ranks_enough(position):
        return Refusal(rules.HIGHER, refusals.too_low(rank, position.rank), move.cards + top)
    if len(move.cards) != len(top):
        text = refusals.wrong_count(position.seat, len(move.cards), len(top))
        return Refusal(rules.COUNT, text, move.cards + top)
    return None


def _check_lead(position: Position, move: Lay) -> Ruling:
    """♣3 may be led as the last card under any rules, or its holder could be stuck."""
    rule_set = position.rule_set
    if not is_club_three(move, rule_set) or rule_set[options.CLUB_THREE_LEAD]:
        return ALLOWED
    rest = position.hands[position.seat].minus(move.cards)
    if rest == NOT_GIVEN:
        return (Condition(common.has_no_more(position.seat), rules.CLUB_THREE),)
    if rest.is_empty:
        return ALLOWED
    return Refusal(rules.CLUB_THREE, refusals.CLUB_THREE_NOT_LED, move.cards)


def _sits_out(position: Position, seat: int) -> bool:
    return bool(position.top) and seat in position.passed and position.passes_bind


def _check_lay(position: Position, move: Lay) -> Ruling:
    if _sits_out(position, position.seat):
        return Refusal(rules.PASS, refusals.has_passed(position.seat))
    held = check_held(position, move.cards, rules.TURN, pack_of(position.rule_set))
    if isinstance(held, Refusal):
        return held
    if refusal := _why_no_set(position, move):
        return refusal
    if position.top:
        return _why_no_answer(position, move) or held
    lead = _check_lead(position, move)
    return lead if isinstance(lead, Refusal) else held + lead


def _check_pass(position: Position) -> Ruling:
    seat = position.seat
    if position.top:
        return ALLOWED
    if not position.rule_set[options.PASS_ON_EMPTY]:
        return Refusal(rules.PASS, refusals.must_lead(seat))
    return Refusal(rules.PASS, refusals.all_passed(seat)) if seat in position.passed else ALLOWED


def owed_before(given: Cards, among: Cards, rule_set: RuleSet) -> Cards:
    """The cards that are better than one of those given, and may not be kept."""
    lowest = min(height_of(card, rule_set) for card in given)
    better = (card for card in among if height_of(card, rule_set) > lowest)
    is_owed = rule_set[options.CLUB_THREE_GIVEN]
    return tuple(card for card in better if is_owed or not is_highest(card, rule_set))


def _check_gift(position: Position, move: Give) -> Ruling:
    seat = position.seat
    rule_set = position.rule_set
    gift = position.gift
    if len(move.cards) != gift.size:
        return Refusal(rules.EXCHANGE, refusals.wrong_gift(gift), move.cards)
    held = check_held(position, move.cards, rules.EXCHANGE, pack_of(rule_set))
    if isinstance(held, Refusal) or not gift.is_tribute:
        return held
    kept = position.hands[seat].minus(move.cards)
    if better := owed_before(move.cards, kept.cards, rule_set):
        best = low_to_high(better, rule_set)[-1]
        return Refusal(rules.EXCHANGE, refusals.keeps_better(gift, best), (best,))
    if kept.is_known:
        return held
    better = owed_before(move.cards, pack_of(rule_set), rule_set)
    return (*held, lacking(seat, better, refusals.has_no_better(seat), rules.EXCHANGE))


def check(position: Position, move: Move) -> Ruling:
    if (
        not isinstance(move, Word)
        and JOKER in move.cards
        and JOKER not in pack_of(position.rule_set)
    ):
        return Refusal(rules.WILD, common.NO_JOKERS)
    if isinstance(move, Give):
        if position.is_exchanging:
            return _check_gift(position, move)
        return Refusal(rules.EXCHANGE, refusals.NO_EXCHANGE_NOW)
    if position.is_exchanging:
        return Refusal(rules.EXCHANGE, refusals.exchange_first(position.gift))
    return _check_lay(position, move) if isinstance(move, Lay) else _check_pass(position)


def barred(position: Position, _: Move, seat: int) -> Refusal | None:
    if seat in position.out:
        return Refusal(rules.PLACES, refusals.is_out(seat))
    return Refusal(rules.PASS, refusals.has_passed(seat)) if _sits_out(position, seat) else None


def _sets(hand: Cards, rule_set: RuleSet, sizes: set[int]) -> Iterator[Cards]:
    """Of one rank, filled up with wild cards, or of wild cards alone. Twin jokers give repeats."""
    wild = tuple(card for card in hand if is_wild(card, rule_set))
    plain = without(hand, wild)
    for size in sorted(sizes):
        for rank in plain_ranks(plain, rule_set):
            alike = tuple(card for card in plain if card.rank == rank)
            sets = combinations(alike + wild, size)
            yield from (cards for cards in sets if cards[0] in alike)
        yield from combinations(wild, size)


def _other_ranks(position: Position, cards: Cards) -> tuple[int, ...]:
    """What wild cards alone may be called in an answer, besides what they are unnamed."""
    if not position.top or plain_ranks(cards, position.rule_set):
        return ()
    unsaid = rank_of(position, Lay(cards))
    return tuple(rank for rank in RANKING if rank != unsaid)


def _candidates(position: Position) -> Iterator[Move]:
    hand = low_to_high(position.hands[position.seat].cards, position.rule_set)
    if position.is_exchanging:
        yield from map(Give, combinations(hand, position.gift.size))
        return
    sizes = {1, len(position.top)} if position.top else set(range(1, MOST_AT_ONCE + 1))
    for cards in _sets(hand, position.rule_set, sizes):
        yield from (Lay(cards, rank) for rank in (None, *_other_ranks(position, cards)))
    yield Word.PASS


def legal_moves(position: Position) -> Iterator[Move]:
    """A rank that is named needlessly is allowed, but not listed."""
    candidates = dict.fromkeys(_candidates(position))
    return (move for move in candidates if is_legal(check(position, move)))
