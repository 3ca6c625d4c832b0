"""A move in canasta, as it is told."""

from kortfasit.core.cards import Card, without
from kortfasit.core.rules.rulings import Beat, Rule, Secret
from kortfasit.games.canasta import options, rules, wording
from kortfasit.games.canasta.judging.melding import is_short_opening
from kortfasit.games.canasta.play import apply, by_rank, draw
from kortfasit.games.canasta.position import Lay, Move, Position, Take, Word
from kortfasit.games.canasta.position.cards import THREE, is_wild, worth_of
from kortfasit.mechanics.melds.piles import Discard


def _drawing(position: Position, after: Position) -> Beat[Position]:
    seat = position.seat
    kept, threes, _ = draw(position.stock, position.rule_set[options.DRAWS])
    if kept.is_empty:
        return Beat(after, wording.last_is_red_three(seat), rules.EMPTY_STOCK, threes)
    unseen = wording.draws(seat, kept.face_down(), threes)
    secret = Secret((seat,), kept.cards, unseen)
    rule = rules.RED_THREE if threes else rules.TURN
    return Beat(after, wording.draws(seat, kept, threes), rule, threes + kept.cards, secret=secret)


def _melding(position: Position, move: Lay | Take, after: Position) -> Beat[Position]:
    seat = position.seat
    laid = by_rank(position, move)
    cards = tuple(card for part in laid.values() for card in part)
    lying = position.own_melds
    if isinstance(move, Take):
        top = position.discards.cards[0]
        said = [wording.takes(seat, top, without(cards, (top,)), position.discards.size)]
        rule = rules.FROZEN if position.is_frozen else rules.TAKING
    else:
        said = [wording.lays(seat, cards, adds=all(rank in lying for rank in laid))]
        rule = rules.BLACK_THREE if THREE in laid else rules.MELD
    if is_short_opening(position, cards):
        said.append(wording.NO_MINIMUM)
        rule = rules.CONCEALED
    elif not lying:
        said.append(wording.opens(worth_of(cards), position.setup.score[position.side]))
        rule = rules.OPENING_WITH_PILE if isinstance(move, Take) else rules.OPENING
    for rank, meld in after.melds_of(position.side).items():
        before = lying.get(rank)
        is_as_before = before and before.is_canasta and before.is_natural == meld.is_natural
        if meld.is_canasta and not is_as_before:
            said.append(wording.is_canasta(meld))
            rule = rules.CANASTA if rule == rules.MELD else rule
    return Beat(after, " ".join(said), rule, cards)


def _discarding(seat: int, card: Card) -> tuple[str, Rule]:
    said = wording.discards(seat, card)
    if is_wild(card):
        return f"{said} {wording.FREEZES}", rules.FROZEN
    return (
        (f"{said} {wording.BLOCKS}", rules.BLACK_THREE)
        if card.rank == THREE
        else (said, rules.TURN)
    )


def _beat(position: Position, move: Move, after: Position) -> Beat[Position]:
    seat = position.seat
    if isinstance(move, Lay | Take):
        return _melding(position, move, after)
    if isinstance(move, Discard):
        text, rule = _discarding(seat, move.card)
        return Beat(
            after,
            text if after.out is None else wording.discards(seat, move.card),
            rule,
            (move.card,),
        )
    if move is Word.DRAW:
        return _drawing(position, after)
    if move is Word.PASS:
        return Beat(after, wording.leaves_the_pile(seat), rules.EMPTY_STOCK)
    return Beat(after, wording.asks(seat, may=move is Word.TOLD_YES), rules.ASKING)


def tell(position: Position, move: Move) -> list[Beat[Position]]:
    after = apply(position, move)
    beat = _beat(position, move, after)
    if after.out is None:
        return [beat]
    text = f"{beat.text} {wording.goes_out(after.out, is_concealed=after.is_concealed)}"
    return [
        beat._replace(text=text, rule=rules.CONCEALED if after.is_concealed else rules.GOING_OUT)
    ]
