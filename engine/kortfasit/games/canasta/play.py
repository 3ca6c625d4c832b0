"""Dealing canasta, and making a move."""

from typing import NamedTuple

from kortfasit.core.cards import EMPTY, Card, Cards, Pile
from kortfasit.core.cards.shuffle import Shuffler
from kortfasit.core.match.seats import Setup, put
from kortfasit.games.canasta import options
from kortfasit.games.canasta.position import (
    Counted,
    Lay,
    Move,
    Position,
    SoFar,
    Take,
    Word,
    pack_of,
)
from kortfasit.games.canasta.position.cards import Meld, in_order, is_red_three, is_wild
from kortfasit.mechanics.dealing import deal_out
from kortfasit.mechanics.melds.piles import Discard


class Drawn(NamedTuple):
    kept: Pile
    red_threes: Cards
    stock: Pile


def draw(stock: Pile, count: int) -> Drawn:
    """Each red three is replaced, as far as the stock goes."""
    kept = EMPTY
    threes: Cards = ()
    while kept.least_size < count and not stock.is_empty:
        card, stock = stock.draw(1)
        if any(map(is_red_three, card.cards)):
            threes += card.cards
        else:
            kept = kept.plus(card)
    return Drawn(kept, threes, stock)


def _receiving(position: Position, seat: int, kept: Pile, threes: Cards) -> Position:
    return position._replace(
        hands=put(position.hands, seat, position.hands[seat].plus(kept)),
        red_threes=put(position.red_threes, seat, position.red_threes[seat] + threes),
    )


def _without_red_threes(pile: Pile) -> tuple[Pile, Cards]:
    threes = tuple(filter(is_red_three, pile.cards))
    return pile.minus(threes), threes


def deal(setup: Setup, seed: int) -> Position:
    pack = Shuffler(seed).shuffled(pack_of(setup.rule_set))
    hands, rest = deal_out(setup, pack, setup.rule_set[options.CARDS])
    turned = 1 + next(
        at for at, card in enumerate(rest) if not is_wild(card) and not is_red_three(card)
    )
    first = setup.left_of(setup.dealer)
    position = Position(
        setup,
        turn=first,
        hands=(EMPTY,) * setup.players,
        stock=Pile(rest[turned:]),
        discards=Pile(rest[:turned][::-1]),
        red_threes=((),) * setup.players,
        counted=Counted(*[(0,) * len(setup.sides)] * len(Counted._fields)),
    )
    for seat in setup.clockwise_from(first):
        hand, threes = _without_red_threes(hands[seat])
        more = draw(position.stock, len(threes))
        position = _receiving(position, seat, hand.plus(more.kept), threes + more.red_threes)
        position = position._replace(stock=more.stock)
    return position


def by_rank(position: Position, move: Lay | Take) -> dict[int, Cards]:
    """What each meld gets. The pile's top card comes first in its own."""
    top = position.discards.cards[:1] if isinstance(move, Take) else ()
    laid: dict[int, Cards] = {card.rank: top for card in top}
    for part in move.parts:
        rank = part.rank or (top[0].rank if top else 0)
        laid[rank] = laid.get(rank, ()) + part.cards
    return laid


def _with_melds(position: Position, laid: dict[int, Cards]) -> Position:
    side = position.side
    lying = position.own_melds
    melds = [meld for meld in position.melds if meld.owner != side or meld.rank not in laid]
    for rank, cards in laid.items():
        melds.append(Meld(in_order((lying[rank].cards if rank in lying else ()) + cards), side))
    so_far = position.so_far._replace(has_drawn=True, has_laid=True)
    after = position._replace(
        melds=tuple(sorted(melds, key=lambda it: (it.owner, it.rank))), so_far=so_far
    )
    adds_to_earlier = any(rank in lying and rank not in so_far.begun for rank in laid)
    if adds_to_earlier or position.seat in position.have_laid:
        return _no_longer_concealed(after)
    return after._replace(so_far=so_far._replace(begun=tuple(sorted({*so_far.begun, *laid}))))


def _no_longer_concealed(position: Position) -> Position:
    have_laid = tuple(sorted({*position.have_laid, position.seat}))
    return position._replace(have_laid=have_laid, so_far=position.so_far._replace(begun=()))


def melded(position: Position, move: Lay | Take) -> Position:
    """With the turn going on, though the hand may be empty."""
    seat = position.seat
    cards = tuple(card for part in move.parts for card in part.cards)
    after = _with_melds(position, by_rank(position, move))
    after = after._replace(hands=put(position.hands, seat, position.hand.minus(cards)))
    if isinstance(move, Lay):
        return after
    _, rest = position.discards.draw(1)
    taken = _receiving(after, seat, *_without_red_threes(rest))
    return taken._replace(discards=EMPTY, is_said_frozen=False)


def _is_concealed(position: Position) -> bool:
    melds = position.own_melds
    begun = position.so_far.begun
    has_own_canasta = any(melds[rank].is_canasta for rank in begun)
    return has_own_canasta and (len(begun) == len(melds) or position.rule_set[options.CONCEALED])


def _over(position: Position) -> Position:
    return position._replace(turn=None, so_far=SoFar(), have_laid=())


def _gone_out(position: Position) -> Position:
    return _over(position._replace(out=position.seat, is_concealed=_is_concealed(position)))


def _draw(position: Position) -> Position:
    kept, threes, stock = draw(position.stock, position.rule_set[options.DRAWS])
    after = _receiving(position, position.seat, kept, threes)._replace(stock=stock)
    return _over(after) if kept.is_empty else after._replace(so_far=SoFar(has_drawn=True))


def _discard(position: Position, card: Card) -> Position:
    after = position._replace(
        hands=put(position.hands, position.seat, position.hand.minus((card,))),
        discards=Pile((card,)).plus(position.discards),
    )
    if after.hand.is_empty:
        return _gone_out(after)
    if position.so_far.has_laid:
        after = _no_longer_concealed(after)
    return after._replace(turn=position.setup.left_of(position.seat), so_far=SoFar())


def apply(position: Position, move: Move) -> Position:
    if isinstance(move, Discard):
        return _discard(position, move.card)
    if isinstance(move, Lay | Take):
        after = melded(position, move)
        return _gone_out(after) if after.hand.is_empty else after
    if move is Word.DRAW:
        return _draw(position)
    if move is Word.PASS:
        return _over(position)
    return position._replace(so_far=position.so_far._replace(partners_answer=move is Word.TOLD_YES))
