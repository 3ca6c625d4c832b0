"""Cribbage as it is drawn, and its buttons."""

from kortfasit.core.cards import Cards, Pile
from kortfasit.core.cards.scene import (
    Face,
    Group,
    Pick,
    Scene,
    Verb,
    Zone,
    hand_key,
    laid_out,
    picked,
)
from kortfasit.core.text import wording as common
from kortfasit.games.cribbage import wording
from kortfasit.games.cribbage.judging import playable
from kortfasit.games.cribbage.position import Claim, LayAway, Move, Position, Word, laid_away
from kortfasit.games.cribbage.position.combinations import BEST_HAND
from kortfasit.games.cribbage.scoring import points_so_far
from kortfasit.mechanics.stock.wording import STOCK, TABLE
from kortfasit.mechanics.tricks.play import PlayCard
from kortfasit.mechanics.tricks.wording import play_label

_BACK = (Face(None),)


def _by_rank(pile: Pile) -> Pile:
    return pile._replace(cards=tuple(sorted(pile.cards, key=lambda card: (card.rank, card))))


def scene(position: Position, _: tuple[Cards, ...]) -> Scene:
    near, *far = (_hand(position, seat) for seat in position.setup.seats)
    return (*(zone for zone in far if _is_drawn(position, zone)), _table(position), near)


def _is_drawn(position: Position, zone: Zone) -> bool:
    """A count of one hand has no use for the other seats."""
    counted = [hand_key(show.seat) for show in position.shows if not show.is_crib]
    return not position.is_showing or zone.key in counted


def _table(position: Position) -> Zone:
    groups: list[Group] = []
    if position.is_laying_away or position.starter.least_size:
        faces = tuple(map(Face, position.starter.cards)) or _BACK
        groups.append(Group(faces, "pile", wording.STARTER))
    if position.is_laying_away:
        groups.append(Group(_BACK if position.crib.least_size else (), "pile", wording.CRIB))
    elif not position.is_showing:
        groups += [Group(tuple(map(Face, position.row)), "meld")] if position.row else []
    elif position.crib.cards:
        groups.append(_crib(position))
    is_pegging = not position.is_laying_away and not position.is_showing
    note = (
        wording.sum_note(position.sum) if is_pegging else wording.crib_owner(position.setup.dealer)
    )
    is_idle = position.is_showing and not position.crib.cards
    return Zone("bord", TABLE, tuple(groups), "" if is_idle else note)


def _crib(position: Position) -> Group:
    """It is turned up when the hands are counted."""
    if position.turn is not None and not position.shows[len(position.claims)].is_crib:
        return Group(_BACK, "pile", wording.CRIB)
    return Group(tuple(map(Face, _by_rank(position.crib).cards)), "meld", wording.CRIB)


def _hand(position: Position, seat: int) -> Zone:
    setup = position.setup
    is_picking = seat == position.turn and not position.is_showing
    takes_two = position.is_laying_away and laid_away(setup) > 1
    points = setup.totals(points_so_far(position))[setup.side_of(seat)]
    is_only_counted = len(position.shows) == 1 and not any(setup.totals(position.pegged))
    note = wording.seat_note(points, has_said_go=seat in position.said_go)
    return Zone(
        hand_key(seat),
        common.hand_label(seat),
        laid_out(_by_rank(position.hands[seat])),
        "" if is_only_counted else note,
        place="far" if seat else "near",
        pick=("many" if takes_two else "one") if is_picking else "none",
        on_turn=seat == position.turn,
    )


def centre(dealt: Position) -> tuple[Group, ...]:
    stock = Group(_BACK, "pile", STOCK)
    return (stock, Group(_BACK, "pile", wording.CRIB)) if dealt.crib.cards else (stock,)


def prompt(position: Position) -> str:
    if position.is_laying_away:
        return wording.lay_away_to(laid_away(position.setup), position.setup.dealer)
    if position.is_showing:
        return wording.count_this(position.shows[len(position.claims)])
    can_play = playable(position, position.hands[position.seat].cards)
    return wording.play_on(position.sum) if can_play else wording.SAY_GO


def verbs(position: Position, picks: tuple[Pick, ...]) -> tuple[Verb[Move], ...]:
    cards = picked(picks, hand_key(position.seat))
    if position.is_laying_away:
        wanted = laid_away(position.setup)
        moves = (LayAway(tuple(sorted(cards))),) if cards else ()
        return (
            Verb("bort", wording.TO_THE_CRIB, moves, wording.pick(wanted), len(cards) == wanted),
        )
    if position.is_showing:
        claims = tuple(map(Claim, range(BEST_HAND + 1)))
        question = wording.how_many(position.shows[len(position.claims)])
        return (Verb("tell", wording.COUNT, claims, question=question, aim=wording.TO_COUNT),)
    return (
        Verb(
            "spill", play_label(cards[:1]), tuple(map(PlayCard, cards[:1])), common.PICK_FROM_HAND
        ),
        Verb("go", wording.GO, (Word.GO,), stands_out=False, aim=wording.TO_SAY_GO),
    )


def move_label(move: Move) -> str:
    return str(move.points) if isinstance(move, Claim) else str(move)
