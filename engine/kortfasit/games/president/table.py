"""President as it is drawn, and its buttons."""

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
from kortfasit.core.match.carried import carried
from kortfasit.core.text import wording as common
from kortfasit.core.text.voice import who
from kortfasit.games.president import options
from kortfasit.games.president.judging import legal_moves
from kortfasit.games.president.position import (
    HEIGHT,
    LAST_ROUND,
    RANKING,
    Give,
    Lay,
    Move,
    Position,
    Word,
    is_club_three,
    low_to_high,
    plain_ranks,
    ranks_enough,
)
from kortfasit.games.president.scoring import titles
from kortfasit.games.president.wording import play as wording


def scene(position: Position, _: tuple[Cards, ...]) -> Scene:
    near, *far = (_hand(position, seat) for seat in position.setup.seats)
    table = Zone(
        "bord",
        wording.TABLE,
        _pile(position),
        _table_note(position),
        holds=position.played.cards[: 2 * len(position.hands)],
    )
    return (*far, table, near)


def _table_note(position: Position) -> str:
    if position.is_exchanging:
        return wording.EXCHANGE
    if any(card.rank != position.rank for card in position.top):
        return wording.counts_as(len(position.top), position.rank)
    wild = position.rule_set[options.WILD]
    return "" if wild == "nei" else wording.wild_note(jokers=wild != "seksere")


def _pile(position: Position) -> tuple[Group, ...]:
    if position.last is None:
        return ()
    beneath = Group(tuple(map(Face, position.alike)), "stack", wording.BENEATH)
    top = Group(tuple(map(Face, position.top)), "stack", who(position.last))
    return (beneath, top) if position.alike else (top,)


def _note(position: Position, seat: int) -> str:
    if position.is_exchanging:
        place = carried(position.setup, LAST_ROUND).index(seat)
        return wording.title_note(wording.TITLES[position.setup.players][place])
    if title := titles(position).get(seat):
        return wording.title_note(title)
    return wording.PASS if seat in position.passed else ""


def _hand(position: Position, seat: int) -> Zone:
    hand = position.hands[seat]
    on_turn = seat == position.turn
    return Zone(
        hand_key(seat),
        common.hand_label(seat),
        laid_out(Pile(low_to_high(hand.cards, position.rule_set), hand.unknown)),
        _note(position, seat),
        place="far" if seat else "near",
        pick="many" if on_turn and seat not in position.out else "none",
        on_turn=on_turn,
    )


def prompt(position: Position) -> str:
    if position.is_exchanging:
        return wording.what_to_give(position.gift, keeps_club_three=position.keeps_club_three)
    if not position.top:
        return wording.LEAD_ANYTHING
    lays = [move for move in legal_moves(position) if isinstance(move, Lay)]
    if not lays:
        return wording.NOTHING_TO_LAY
    if all(
        len(move.cards) < len(position.top) or is_club_three(move, position.rule_set)
        for move in lays
    ):
        return wording.lay_one_of(tuple(dict.fromkeys(move.cards[0] for move in lays)))
    return wording.what_to_lay(len(position.top), ranks_enough(position))


def verbs(position: Position, picks: tuple[Pick, ...]) -> tuple[Verb[Move], ...]:
    # In one order under all rules, so that the same taps make the same move.
    cards = tuple(sorted(picked(picks, hand_key(position.seat))))
    if position.is_exchanging:
        gifts = (Give(cards),) if cards else ()
        is_whole = len(cards) == position.gift.size
        return (Verb("gi", wording.GIVE, gifts, common.PICK_FROM_HAND, stands_out=is_whole),)
    lay: Verb[Move] = Verb(
        "legg", wording.LAY, (Lay(cards),) if cards else (), common.PICK_FROM_HAND
    )
    passing: Verb[Move] = Verb("pass", wording.PASS, (Word.PASS,), stands_out=False)
    if not cards or not position.top or plain_ranks(cards, position.rule_set):
        return lay, passing
    named = tuple(Lay(cards, rank) for rank in RANKING[HEIGHT[position.rank] :])
    return lay, Verb("som", wording.LAY_AS, named, question=wording.WHICH_RANK), passing
