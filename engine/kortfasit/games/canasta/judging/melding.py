"""Laying melds, opening, and taking the pile."""

from kortfasit.core.cards import Card, Cards
from kortfasit.core.rules.options import RuleSet
from kortfasit.core.rules.rulings import Conditions, Refusal, Ruling, check_held
from kortfasit.games.canasta import options, rules, wording
from kortfasit.games.canasta.judging.going_out import check_turn_can_end
from kortfasit.games.canasta.play import by_rank, melded
from kortfasit.games.canasta.position import Lay, Position, Take, pack_of
from kortfasit.games.canasta.position.cards import (
    FEWEST_NATURAL,
    SHORTEST_MELD,
    THREE,
    is_red_three,
    is_wild,
    most_wild,
    naturals,
    opening_for,
    worth_of,
)
from kortfasit.mechanics.melds.piles import top_of


def check_shape(rank: int, cards: Cards, rule_set: RuleSet) -> Refusal | None:
    """Of a whole meld."""
    natural = naturals(cards)
    if red := tuple(filter(is_red_three, cards)):
        return Refusal(rules.RED_THREE, wording.RED_THREE_IS_LAID_OUT, red)
    if others := tuple(card for card in natural if card.rank != rank):
        return Refusal(rules.MELD, wording.ONE_RANK, others)
    if rank == THREE and natural != cards:
        return Refusal(rules.BLACK_THREE, wording.THREES_TAKE_NO_WILD, cards)
    if len(cards) < SHORTEST_MELD or len(natural) < FEWEST_NATURAL:
        return Refusal(rules.MELD, wording.too_small(len(cards), len(natural)), cards)
    most = most_wild(len(natural), rule_set)
    if len(cards) - len(natural) > most:
        wild = tuple(filter(is_wild, cards))
        return Refusal(rules.MELD, wording.too_many_wild(len(natural), most), wild)
    return None


def is_short_opening(position: Position, laid: Cards) -> bool:
    needed = opening_for(position.setup.score[position.side])
    return not position.own_melds and worth_of(laid) < needed


def _check_opening(position: Position, move: Lay | Take, after: Position) -> Refusal | None:
    laid = tuple(card for cards in by_rank(position, move).values() for card in cards)
    if not is_short_opening(position, laid):
        return None
    goes_out = after.has_canastas and after.hand.size in (0, 1)
    if goes_out and isinstance(move, Lay):
        return None
    text = wording.too_little(worth_of(laid), position.setup.score[position.side])
    if isinstance(move, Take):
        text = f"{text} {wording.ONLY_TOP_COUNTS} {wording.MORE_FROM_HAND}"
        return Refusal(rules.OPENING_WITH_PILE, text, laid)
    return Refusal(rules.OPENING, f"{text} {wording.OPEN_AT_ONCE}", laid)


def _check_melds(position: Position, move: Lay | Take, held: Conditions) -> Ruling:
    melds = position.own_melds
    parts = by_rank(position, move)
    lone = tuple(cards[0] for rank, cards in parts.items() if len(cards) == 1 and rank not in melds)
    if len(lone) >= SHORTEST_MELD:
        return Refusal(rules.MELD, wording.ONE_RANK, lone)
    for rank, cards in parts.items():
        lying = melds[rank].cards if rank in melds else ()
        if refusal := check_shape(rank, lying + cards, position.rule_set):
            return refusal
    after = melded(position, move)
    ruling = _check_opening(position, move, after) or check_turn_can_end(after)
    return ruling if isinstance(ruling, Refusal) else (*held, *ruling)


def _check_held(position: Position, move: Lay | Take) -> Ruling:
    cards = tuple(card for part in move.parts for card in part.cards)
    return check_held(position, cards, rules.TURN, pack_of(position.rule_set))


def check_lay(position: Position, move: Lay) -> Ruling:
    held = _check_held(position, move)
    return held if isinstance(held, Refusal) else _check_melds(position, move, held)


def _check_claim(position: Position, top: Card, used: Cards) -> Refusal | None:
    """Whether the cards `used` from the hand give a right to the top card."""
    natural = sum(card.rank == top.rank for card in used)
    has_wild = any(map(is_wild, used))
    if natural >= FEWEST_NATURAL:
        return None
    if position.is_frozen or not position.own_melds:
        return Refusal(rules.FROZEN, wording.needs_pair(top, is_frozen=position.is_frozen), (top,))
    if top.rank in position.own_melds:
        is_enough = has_wild or position.rule_set[options.TAKE_TO_MELD] == "ja"
        return None if is_enough else Refusal(rules.TAKING, wording.NEEDS_WILD_TOO, (top,))
    takes_wild = position.rule_set[options.TAKE_WITH_WILD]
    if natural and has_wild and takes_wild:
        return None
    return Refusal(rules.TAKING, wording.must_be_melded(top, takes_wild=takes_wild), (top,))


def check_take(position: Position, move: Take) -> Ruling:
    if position.discards.is_empty:
        return Refusal(rules.TAKING, wording.PILE_IS_EMPTY)
    top, rest = top_of(position.discards)
    if is_wild(top) or top.rank == THREE:
        return Refusal(rules.BLACK_THREE, wording.is_blocked(top), (top,))
    held = _check_held(position, move)
    if isinstance(held, Refusal):
        return held
    if position.hand.size == 1 and rest.is_empty:
        return Refusal(rules.TAKING, wording.ONE_CARD_EACH, (top,))
    used = by_rank(position, move)[top.rank][1:]
    return _check_claim(position, top, used) or _check_melds(position, move, held)
