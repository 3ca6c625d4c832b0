"""Dealing cribbage, making the crib, and pegging."""

from kortfasit.core.cards import EMPTY, JACK, PACK, Card, Pile
from kortfasit.core.cards.shuffle import Shuffler
from kortfasit.core.match.seats import Setup, put
from kortfasit.core.match.tally import only_to
from kortfasit.games.cribbage import options
from kortfasit.games.cribbage.position import (
    CRIB_SIZE,
    Claim,
    LayAway,
    Move,
    Position,
    hand_size,
    is_five_card,
    laid_away,
)
from kortfasit.games.cribbage.position.combinations import MOST_IN_PLAY, play_points
from kortfasit.games.cribbage.scoring import is_won_by_claims
from kortfasit.mechanics.dealing import deal_out
from kortfasit.mechanics.tricks.play import PlayCard

HEAD_START = 3
FOR_HEELS = 2
FOR_GO = 1


def deal(setup: Setup, seed: int) -> Position:
    size = hand_size(setup) + laid_away(setup)
    hands, rest = deal_out(setup, Shuffler(seed).shuffled(PACK), size)
    from_pack = CRIB_SIZE - laid_away(setup) * setup.players
    first = setup.left_of(setup.dealer)
    has_head_start = is_five_card(setup.rule_set) and not any(setup.score)
    return Position(
        setup,
        turn=first,
        hands=hands,
        crib=Pile(rest[:from_pack]),
        starter=EMPTY,
        stock=Pile(rest[from_pack:]),
        laid=((),) * setup.players,
        pegged=only_to(setup.side_of(first), HEAD_START * has_head_start, len(setup.sides)),
        is_laying_away=True,
    )


def _peg(position: Position, seat: int, points: int) -> Position:
    side = position.setup.side_of(seat)
    return position._replace(pegged=put(position.pegged, side, position.pegged[side] + points))


def has_heels(position: Position) -> bool:
    return any(card.rank == JACK for card in position.starter.cards)


def _lay_away(position: Position, move: LayAway) -> Position:
    setup = position.setup
    seat = position.seat
    after = position._replace(
        turn=setup.left_of(seat),
        hands=put(position.hands, seat, position.hands[seat].minus(move.cards)),
        crib=position.crib.plus(Pile(move.cards)),
    )
    if seat != setup.dealer:
        return after
    starter, stock = after.stock.draw(1)
    cut = after._replace(starter=starter, stock=stock, is_laying_away=False)
    return _peg(cut, seat, FOR_HEELS * has_heels(cut))


def lay(position: Position, card: Card) -> Position:
    """The card is in the row and has scored, but the turn has not moved."""
    seat = position.seat
    laid = position._replace(
        hands=put(position.hands, seat, position.hands[seat].minus((card,))),
        row=(*position.row, card),
        row_by=(*position.row_by, seat),
    )
    return _peg(laid, seat, play_points(laid.row))


def say_go(position: Position) -> Position:
    return position._replace(said_go=tuple(sorted((*position.said_go, position.seat))))


def _next_with_cards(position: Position, seat: int) -> int | None:
    """After `seat`, and in the end that seat itself."""
    seats = position.setup.clockwise_from(position.setup.left_of(seat))
    able = (each for each in seats if each not in position.said_go)
    return next((each for each in able if not position.hands[each].is_empty), None)


def ends_in_go(position: Position) -> bool:
    """Of a position just after a card or a go."""
    is_stuck = _next_with_cards(position, position.seat) is None
    return is_stuck and position.sum < MOST_IN_PLAY and not position.is_won_with(position.pegged)


def with_go_scored(position: Position) -> Position:
    return _peg(position, position.row_by[-1], FOR_GO) if ends_in_go(position) else position


def showing(position: Position) -> Position:
    """With the turn at the next hand to be counted aloud, if there is one."""
    left = position.shows[len(position.claims) :]
    is_over = not left or is_won_by_claims(position)
    return position._replace(turn=None if is_over else left[0].seat)


def _picked_up(position: Position) -> Position:
    hands = []
    for hand, laid in zip(position.hands, position.laid, strict=True):
        cards = laid + hand.cards
        hands.append(Pile(cards, max(0, hand_size(position.setup) - len(cards))))
    shown = position._replace(hands=tuple(hands), laid=((),) * len(hands), is_showing=True)
    return showing(shown) if position.rule_set[options.MUGGINS] else shown._replace(turn=None)


def _restart(position: Position) -> Position:
    played = list(zip(position.row_by, position.row, strict=True))
    laid = tuple(
        (*earlier, *(card for owner, card in played if owner == seat))
        for seat, earlier in enumerate(position.laid)
    )
    cleared = position._replace(laid=laid, row=(), row_by=(), said_go=())
    leader = _next_with_cards(cleared, position.row_by[-1])
    if leader is None or is_five_card(position.rule_set):
        return _picked_up(cleared)
    return cleared._replace(turn=leader)


def apply(position: Position, move: Move) -> Position:
    if isinstance(move, Claim):
        return showing(position._replace(claims=(*position.claims, move.points)))
    if isinstance(move, LayAway):
        after = _lay_away(position, move)
        return after._replace(turn=None) if after.is_won_with(after.pegged) else after
    made = lay(position, move.card) if isinstance(move, PlayCard) else say_go(position)
    after = with_go_scored(made)
    if after.is_won_with(after.pegged):
        return after._replace(turn=None)
    following = _next_with_cards(after, after.seat)
    if following is None or after.sum == MOST_IN_PLAY:
        return _restart(after)
    return after._replace(turn=following)
