"""A move in blackjack, as it is told."""

from collections.abc import Iterator

from kortfasit.core.rules.rulings import Beat
from kortfasit.games.blackjack import rules, wording
from kortfasit.games.blackjack.play import apply, made
from kortfasit.games.blackjack.position import DEALT, LIMIT, Move, Position, total_of

_RULES = {
    Move.HIT: rules.HIT,
    Move.STAND: rules.HIT,
    Move.DOUBLE: rules.DOUBLE,
    Move.SPLIT: rules.SPLIT,
    Move.SURRENDER: rules.SURRENDER,
    Move.INSURE: rules.INSURANCE,
    Move.DECLINE: rules.INSURANCE,
    Move.DEALER_HITS: rules.DEALER,
    Move.DEALER_STANDS: rules.DEALER,
}


def _move_itself(position: Position, move: Move) -> Beat[Position]:
    after = made(position, move)
    rule = _RULES[move]
    if move is Move.DEALER_HITS:
        drawn = after.dealers.cards[len(position.dealers.cards) :]
        return Beat(after, wording.draws(move, after.dealers), rule, drawn)
    if move in (Move.HIT, Move.DOUBLE):
        is_bust = total_of(after.cards) > LIMIT
        drawn = after.cards[len(position.cards) :]
        return Beat(
            after, wording.draws(move, after.hands[0]), rules.BUST if is_bust else rule, drawn
        )
    if move is Move.STAND:
        return Beat(position, wording.stands(position.cards), rule)
    if move is Move.DEALER_STANDS:
        return Beat(after, wording.dealer_stands(position.dealers.cards), rule)
    return Beat(after, wording.SAID[move], rule)


def _afterwards(position: Position, move: Move, after: Position) -> Iterator[str]:
    """What happens by itself."""
    if move in (Move.INSURE, Move.DECLINE) and position.dealer_peeks and not after.is_dealers_turn:
        yield wording.NO_BLACKJACK_SEEN
    first_new = len(position.stakes) - (move is Move.SPLIT)
    for index, stake in list(enumerate(after.stakes))[first_new:]:
        if len(stake.cards) == DEALT:
            yield wording.second_card(index, stake.cards)
    is_turned = after.is_dealers_turn and not position.is_dealers_turn
    if is_turned and len(after.dealers.cards) == DEALT and after.is_known:
        yield wording.turns(after.dealers.cards)


def tell(position: Position, move: Move) -> list[Beat[Position]]:
    after = apply(position, move)
    first = _move_itself(position, move)
    said = " ".join(_afterwards(position, move, after))
    rule = rules.DEALER if after.is_dealers_turn else first.rule
    return [first, Beat(after, said, rule)] if said else [first]
