"""Norwegian whist as it is drawn, and its buttons."""

from kortfasit.core.cards import Cards
from kortfasit.core.cards.scene import Pick, Scene, Verb, hand_key, picked
from kortfasit.core.text import wording as common
from kortfasit.games.norsk_whist import wording
from kortfasit.games.norsk_whist.options import BIDDING
from kortfasit.games.norsk_whist.position import GRAND, PASS, Move, Position, Show, is_spoken
from kortfasit.mechanics.tricks import table


def scene(position: Position, _: tuple[Cards, ...]) -> Scene:
    bidder, passes = position.contract
    if position.contract.is_open:
        return table.scene(position, wording.BIDDING, wording.passes_note(passes))
    if bidder is None:
        return table.scene(position, wording.PASS, wording.FEW_TRICKS)
    return table.scene(position, wording.GRAND, wording.bidder_note(bidder))


def prompt(position: Position) -> str:
    rule_set = position.setup.rule_set
    if not position.contract.is_open:
        return table.prompt(position)
    if is_spoken(rule_set):
        return ""
    return wording.show_a_card(red_is_grand=rule_set[BIDDING] == "rødt-kort")


def verbs(position: Position, picks: tuple[Pick, ...]) -> tuple[Verb[Move], ...]:
    if not position.contract.is_open:
        return (table.play_verb(position, picks),)
    if is_spoken(position.setup.rule_set):
        return Verb("grand", wording.GRAND, (GRAND,), aim=wording.TO_BID_GRAND), Verb(
            "pass", wording.PASS, (PASS,), aim=common.TO_PASS
        )
    shown = tuple(map(Show, picked(picks, hand_key(position.seat))))
    return (Verb("vis", wording.SHOW, shown, common.PICK_FROM_HAND),)
