"""Amerikaner as it is drawn, and its buttons."""

from kortfasit.core.cards import PACK, Cards, height_of
from kortfasit.core.cards.scene import Face, Group, Pick, Scene, Spot, Verb, Zone, hand_key, picked
from kortfasit.core.text.wording import TO_PASS
from kortfasit.games.amerikaner import wording
from kortfasit.games.amerikaner.judging.bidding import open_bids
from kortfasit.games.amerikaner.judging.calling import trumps_left
from kortfasit.games.amerikaner.position import (
    ALONE,
    PASS,
    Bid,
    Call,
    Contract,
    Discard,
    Move,
    Position,
    bid_name,
    has_partner,
    has_trumps,
    kitty_size,
    team_tricks,
)
from kortfasit.mechanics.tricks import table
from kortfasit.mechanics.tricks.wording import trumps_heading

_KITTY_SPOTS: dict[int, tuple[Spot, ...]] = {
    0: (),
    1: ("",),
    2: ("northwest", "northeast"),
    4: ("west", "north", "south", "east"),
}


def scene(position: Position, _: tuple[Cards, ...]) -> Scene:
    seats = {hand_key(seat): seat for seat in position.setup.seats}
    return tuple(
        _hand(position, seats[zone.key], zone) if zone.key in seats else _middle(position, zone)
        for zone in table.scene(position, trumps_heading(position.trumps))
    )


def _middle(position: Position, zone: Zone) -> Zone:
    contract = position.contract
    if contract.phase == "bidding":
        spots = _KITTY_SPOTS[kitty_size(position.setup)]
        cards = (*position.aside.cards, *[None] * len(spots))
        kitty = Group(
            tuple(Face(card, spot=spot) for card, spot in zip(cards, spots, strict=False)), "trick"
        )
        return zone._replace(
            label=wording.BIDDING,
            note=wording.kitty_note(len(spots)) if spots else "",
            groups=(kitty,),
        )
    if contract.phase in ("discarding", "leading"):
        label = wording.KITTY if contract.phase == "discarding" else wording.FIRST_LEAD
        return zone._replace(label=label, holds=position.aside.cards)
    if contract.called:
        return zone._replace(note=wording.called_note(contract.called))
    if contract.partner is None:
        return zone
    return zone._replace(note=wording.progress_note(team_tricks(position), bid_name(contract.bid)))


def _role(contract: Contract, seat: int) -> str:
    if contract.bid and seat == contract.bidder:
        return wording.bid_note(bid_name(contract.bid))
    if seat == contract.partner:
        return wording.PARTNER
    return wording.PASS if seat in contract.passed else ""


def _hand(position: Position, seat: int, zone: Zone) -> Zone:
    phase = position.contract.phase
    role = _role(position.contract, seat)
    if phase == "playing":
        return zone._replace(note=" · ".join(filter(None, (role, zone.note))))
    if phase == "discarding" and zone.on_turn:
        return zone._replace(note=role, pick="many")
    return zone._replace(note=role, pick=zone.pick if phase == "leading" else "none")


def _bid_verbs(position: Position) -> tuple[Verb[Move], ...]:
    lowest, *higher = open_bids(position)
    # One that is just too low can be tried, since that is what people ask about.
    too_low = min(lowest - 1, position.tricks)
    others = tuple(Bid(bid) for bid in (too_low, lowest, *higher) if bid)
    return (
        Verb("pass", wording.PASS, (PASS,), aim=TO_PASS),
        Verb("by", wording.bid_label(bid_name(lowest)), (Bid(lowest),), aim=wording.TO_BID),
        *([Verb("annet", wording.OTHER_BID, others, question=wording.WHICH_BID)] if higher else []),
    )


def _call_verbs(position: Position) -> tuple[Verb[Move], ...]:
    left = trumps_left(position)
    trumps = sorted(
        (card for card in PACK if card.suit == position.trumps), key=height_of, reverse=True
    )
    optional = not left or not has_partner(position.contract.bid, position.setup.rule_set)
    return (
        *(Verb("etterlys", wording.call_label(card), (Call(card),)) for card in left[:1]),
        Verb(
            "annet",
            wording.OTHER_CALL,
            tuple(map(Call, trumps)),
            question=wording.WHICH_CALL,
            aim=wording.TO_CALL,
        ),
        *([Verb("alene", wording.ALONE, (ALONE,), aim=wording.TO_PLAY_ALONE)] if optional else []),
    )


def verbs(position: Position, picks: tuple[Pick, ...]) -> tuple[Verb[Move], ...]:
    phase = position.contract.phase
    if phase == "bidding":
        return _bid_verbs(position)
    if phase == "calling":
        return _call_verbs(position)
    if phase == "discarding":
        cards = picked(picks, hand_key(position.seat))
        wanted = kitty_size(position.setup)
        moves = (Discard(cards),) if cards else ()
        return (
            Verb(
                "bort", wording.DISCARD, moves, wording.pick_discards(wanted), len(cards) == wanted
            ),
        )
    return (table.play_verb(position, picks),)


def prompt(position: Position) -> str:
    contract = position.contract
    if contract.phase in ("bidding", "calling"):
        return ""
    if contract.phase == "discarding":
        return wording.choose_discards(kitty_size(position.setup))
    if contract.phase == "leading" and has_trumps(contract.bid, position.setup.rule_set):
        return wording.LEAD_TRUMPS
    if contract.called and contract.called in position.hands[position.seat].cards:
        return wording.play_called(contract.called)
    return table.prompt(position)


def move_label(move: Move) -> str:
    if isinstance(move, Bid) and move.level:
        return wording.bid_as_move(bid_name(move.level))
    return str(move)


def centre(dealt: Position) -> tuple[Group, ...]:
    backs = (Face(None),) * kitty_size(dealt.setup)
    return (Group(backs, "meld", wording.KITTY),) if backs else ()
