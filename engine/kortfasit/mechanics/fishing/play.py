"""What every game of the family does with a card, and between its deals."""

from collections.abc import Callable

from kortfasit.core.cards import EMPTY, Cards, Hands, Pile, without
from kortfasit.core.match.seats import Setup, put
from kortfasit.core.rules.rulings import Beat, Refusal, Rule
from kortfasit.core.text.errors import CaseError
from kortfasit.mechanics.fishing import wording
from kortfasit.mechanics.fishing.position import Build, Capture, Move, Position, Trail, haul_of
from kortfasit.mechanics.fishing.sums import one_group
from kortfasit.mechanics.fishing.values import table_value


def deal_hands(
    setup: Setup, first: int, stock: Pile, size: int, at_a_time: int = 1
) -> tuple[Hands, Pile]:
    hands = [EMPTY] * setup.players
    for seat in setup.clockwise_from(first) * (size // at_a_time):
        drawn, stock = stock.draw(at_a_time)
        hands[seat] = hands[seat].plus(drawn)
    return tuple(hands), stock


def opening(setup: Setup, hands: Hands, table: Pile, stock: Pile) -> Position:
    zeros = (0,) * setup.players
    hauls = (haul_of(EMPTY),) * setup.players
    return Position(
        setup,
        turn=setup.left_of(setup.dealer),
        hands=hands,
        table=table,
        builds=(),
        stock=stock,
        hauls=hauls,
        tabber=zeros,
        last_capturer=None,
        bonus=zeros,
    )


def check_lying(position: Position, cards: Cards, rule: Rule) -> Refusal | None:
    """The cards must lie on the table, loose or in builds."""
    lying = (*position.table.cards, *(card for build in position.builds for card in build.cards))
    absent = without(cards, lying)
    if absent and not position.table.is_known and not set(absent) & set(position.named):
        raise CaseError(wording.table_cards_needed(absent))
    return Refusal(rule, wording.not_on_table(absent, lying), absent) if absent else None


def fit(cards: Cards, value: int) -> tuple[Cards, Cards]:
    """Cards that do make groups of `value`, and those that are then left over."""
    spare = cards
    while group := one_group(spare, value, table_value):
        spare = without(spare, group)
    return without(cards, spare), spare


def clears_table(position: Position, move: Capture) -> bool:
    lying = len(position.table.cards) + sum(len(build.cards) for build in position.builds)
    return position.table.is_known and len(move.cards) == lying


def moved(
    position: Position, move: Move, loose: Cards = (), touched: tuple[Build, ...] = ()
) -> Position:
    """The card played, and the `loose` cards and `touched` builds lifted. No build is laid."""
    seat = position.seat
    after = position._replace(
        turn=position.setup.left_of(seat),
        hands=put(position.hands, seat, position.hands[seat].minus((move.card,))),
        table=position.table.minus(loose),
        builds=tuple(build for build in position.builds if build not in touched),
    )
    if isinstance(move, Trail):
        return after._replace(table=position.table.plus(Pile((move.card,))))
    if not isinstance(move, Capture):
        return after
    haul = position.hauls[seat].plus(Pile((*move.cards, move.card)))
    return after._replace(hauls=put(position.hauls, seat, haul), last_capturer=seat)


def added_at(numbers: tuple[int, ...], seat: int, more: int) -> tuple[int, ...]:
    return put(numbers, seat, numbers[seat] + more)


def hands_are_out(position: Position) -> bool:
    return all(hand.is_empty for hand in position.hands)


def move_on(position: Position, redeal: Callable[[Position], Position]) -> Position:
    """On to the next seat that has cards, to a new deal, or to the end of the round."""
    for seat in position.setup.clockwise_from(position.seat):
        if not position.hands[seat].is_empty:
            return position._replace(turn=seat)
    if not position.stock.is_empty:
        return move_on(redeal(position), redeal)
    last = position.last_capturer
    if last is None:
        return position._replace(turn=None)
    hauls = put(
        position.hauls, last, position.hauls[last].plus(position.table).plus(Pile(position.aside))
    )
    return position._replace(turn=None, table=EMPTY, aside=(), hauls=hauls)


def between_deals(
    played: Position, after: Position, deal: Rule, sisten: Rule, leftovers: Rule
) -> list[Beat[Position]]:
    """The telling of what `move_on` did, when that was more than to pass the turn."""
    if not hands_are_out(played):
        return []
    if after.turn is not None:
        return [
            Beat(
                after, wording.new_deal(sisten=after.in_sisten), sisten if after.in_sisten else deal
            )
        ]
    left = played.table.cards + played.aside
    text = wording.leftovers(after.last_capturer, left)
    return [Beat(played._replace(turn=None), text, leftovers, left)] if left else []


def can_be_counted(position: Position, pack: Cards) -> bool:
    """Whether every pile is given, or the piles given leave no card to be anywhere else."""
    accounted = position.cards_in_play == len(pack)
    untouched = position.last_capturer is None and not any(
        h.pile.least_size for h in position.hauls
    )
    return all(
        haul.hidden_spades is not None or (haul.pile.unknown is None and (untouched or accounted))
        for haul in position.hauls
    )


def by_side(position: Position, of_seat: Callable[[int], int]) -> tuple[int, ...]:
    setup = position.setup
    return tuple(sum(map(of_seat, setup.seats_of(side))) for side in setup.sides)
