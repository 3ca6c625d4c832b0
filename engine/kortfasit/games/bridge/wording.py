"""Bridge's Norwegian."""

from collections.abc import Sequence

from kortfasit.core.cards import SUIT_SYMBOLS
from kortfasit.core.text.voice import who
from kortfasit.core.text.wording import SUIT_NAMES, counted, listed, quoted
from kortfasit.games.bridge.position import (
    DOUBLED,
    NO_TRUMPS,
    REDOUBLED,
    UNDOUBLED,
    Bid,
    Call,
    Contract,
    Played,
    Word,
)

AUCTION = "Meldinger"
DECLARER = "Spillefører"
DUMMY = "Blindemann"
DEFENDER = "Motspill"
BID = "Meld …"
PASS = "Pass"
DOUBLE = "Doble"
REDOUBLE = "Redoble"
WHICH_BID = "Hva melder du?"
TO_BID = "melde"
TO_DOUBLE = "doble"
TO_REDOUBLE = "redoble"

NOTHING_TO_DOUBLE = "Ingen har meldt ennå, så det er ingenting å doble."
DOUBLE_ONLY_THEIRS = "Man kan bare doble motpartens melding, ikke makkers eller sin egen."
ALREADY_DOUBLED = "Meldingen er allerede doblet."
NOT_DOUBLED = "Man kan bare redoble når motparten har doblet den siste meldingen."
ALREADY_REDOUBLED = "Meldingen er allerede redoblet, og høyere går det ikke."
REDOUBLE_ONLY_OURS = "Bare paret som ble doblet, kan redoble."
AUCTION_IS_OPEN = "Meldingene er ikke over ennå, så ingen kan spille ut."
AUCTION_IS_OVER = "Meldingene er over når tre har passet etter hverandre."
DUMMY_IS_LAID = "Nå legger blindemann kortene sine åpent på bordet."
FROM_DUMMY = "Spillefører velger kort for blindemann."
ALL_PASSED = "Alle fire passet."
BROKEN_OFF = "Robberen er avbrutt."
A_GAME = "Det gir utgang, og begge par begynner på null under streken."

CONTRACT_LACKS = "Vi må vite hva kontrakten er."
WHO_DECLARES = "Vi må vite hvem som er spillefører."
CONTRACT_STANDS_ALONE = (
    "Oppgi enten kontrakten eller hvordan dere kom fram til den, ikke begge deler."
)
NO_RUBBER = "Dere spiller ikke robber, så det er ingen robber å avbryte."

TRICK_POINTS = "Trekkpoeng"
BELOW_THE_LINE = "Under streken"
PART_SCORE = "Delkontrakt"
GAME = "Utgang"
SLAMS = {6: "Lilleslem", 7: "Storeslem"}
HONOURS = "Honnører"
RUBBER = "Robberen"
ONLY_GAME = "Eneste utgang"
ONLY_PART_SCORE = "Eneste delkontrakt"
NO_POINTS = "Ingen poeng"

_DOUBLINGS = {UNDOUBLED: "", DOUBLED: "doblet", REDOUBLED: "redoblet"}
_WORDS = {Word.PASS: "pass", Word.DOUBLE: "doblet", Word.REDOUBLE: "redoblet"}


def bid_name(bid: Bid) -> str:
    return f"{bid.level}\u00a0{NO_TRUMPS if bid.trumps is None else SUIT_SYMBOLS[bid.trumps]}"


def contract_name(bid: Bid, doubling: int) -> str:
    return f"{bid_name(bid)} {_DOUBLINGS[doubling]}".strip()


def no_contract(text: str) -> str:
    return f"{quoted(text)} er ingen kontrakt. Skriv for eksempel «4 hjerter» eller «3 grand»."


def next_to_call(seat: int) -> str:
    return f"Giveren melder først, så nå er det {who(seat)} som har turen."


def too_low(bid: Bid, last: Bid) -> str:
    order = " Fra lavest til høyest er rekkefølgen kløver, ruter, hjerter, spar og grand."
    is_same_level = bid.level == last.level and bid != last
    return f"{bid.name} er ikke høyere enn {last.name}.{order if is_same_level else ''}"


def bids(seat: int, bid: Bid) -> str:
    return f"{who(seat)} melder {bid.name}, som betyr {bid.tricks} stikk."


def passes(seat: int) -> str:
    return f"{who(seat)} passer."


def doubles(seat: int, call: Word, bid: Bid) -> str:
    return f"{who(seat)} {call} {bid.name}."


def _in_words(bid: Bid, doubling: int) -> str:
    return f"{bid.name} {_DOUBLINGS[doubling]}".strip()


def contract_is(contract: Contract) -> str:
    assert contract.bid is not None
    return f"Kontrakten er {_in_words(contract.bid, contract.doubling)}."


def declares(seat: int, bid: Bid, *, is_last_bidder: bool) -> str:
    strain = NO_TRUMPS if bid.trumps is None else SUIT_NAMES[bid.trumps]
    why = "" if is_last_bidder else f" var først i paret med å melde {strain}, og"
    return f"{who(seat)}{why} blir spillefører."


def calls_note(calls: Sequence[Call], *, is_dealer: bool) -> str:
    said = ", ".join(bid_name(call) if isinstance(call, Bid) else _WORDS[call] for call in calls)
    return said or ("Giver" if is_dealer else "–")


def highest_note(bid: Bid | None, doubling: int) -> str:
    return contract_name(bid, doubling) if bid else "Ingen ennå"


def tricks_note(won: int, bid: Bid) -> str:
    return f"{won} stikk, trenger {bid.tricks}"


def down(count: int) -> str:
    return counted(count, "bet", "beter")


def overtricks(count: int) -> str:
    return f"{count} overstikk"


def made_doubled(doubling: int) -> str:
    return f"Vunnet {_DOUBLINGS[doubling]}"


def came_out(declarer: int, played: Played) -> str:
    zone = "i sonen" if played.is_vulnerable else "utenfor sonen"
    contract = _in_words(played.bid, played.doubling)
    said = f"{who(declarer)} spilte {contract} {zone}, og fikk {played.tricks} stikk."
    return f"{said} Det er {down(-played.margin)}." if played.margin < 0 else said


def outlook(vulnerable: Sequence[bool], below: Sequence[int]) -> str:
    names = [f"@{side + 1}" for side, is_in in enumerate(vulnerable) if is_in]
    zone = f"{'Alle' if all(vulnerable) else listed(names) or 'Ingen'} er i sonen."
    parts = [f"@{side + 1} har {points}" for side, points in enumerate(below) if points]
    return f"{zone} Under streken: {', '.join(parts)}." if parts else zone
