"""What a hint says in the kasino family."""

from kortfasit.core.cards import Card, Cards
from kortfasit.core.text.wording import listed, of_the_unseen
from kortfasit.mechanics.fishing.position import Capture

CLEARS_TABLE = "Det tømmer bordet."
COSTLY_SWEEP = "Det tømmer bordet og koster poeng, men ser ut til å koste minst."
NOTHING_TO_TAKE = "Du kan ikke ta inn noe."


def take_these(card: Card, taken: Cards) -> str:
    return f"Ta inn {listed(taken)} med {card}."


def build_this(value: int, cards: Cards) -> str:
    return f"Bygg {value} av {listed(cards)}."


def trail_this(card: Card) -> str:
    return f"Legg ut {card}."


def why_capture(count: int, in_all: int, prizes: Cards, pairs: Cards) -> str:
    said = f"Du får {count} kort" + (f", og har da {in_all} i alt." if in_all > count else ".")
    if pairs:
        return f"{said} To {pairs[0]} på én gang gir ekstra poeng."
    return f"{said} {listed(prizes)} gir poeng." if prizes else said


def least_bad(count: int, prizes: Cards) -> str:
    if not prizes:
        return f"Du får {count} kort, men ingen av dem er poengkort."
    return f"Du får poeng for {listed(prizes)}, men de andre trekkene ser ut til å koste mer."


def why_build(own: Cards, rivals: int, unseen: int) -> str:
    said = f"Du kan ta inn bygget med {own[0]}." if own else "Bygget kan tas inn senere."
    return f"{said} {of_the_unseen(rivals, unseen, 'kan ta det')}" if unseen else said


def can_wait(card: Card) -> str:
    return f"Du kunne tatt inn med {card}, men det ser ut til å lønne seg å vente."


def risk(card: Card, takers: int, unseen: int) -> str:
    return of_the_unseen(takers, unseen, f"kan ta {card}")


def avoids_cards(card: Card, capture: Capture | None) -> str:
    said = f"Med {card} får du ingen kort"
    if capture is None:
        return f"{said}, og dermed ingen poeng."
    return f"{said}. {capture.card} ville tatt inn {listed(capture.cards)}."
