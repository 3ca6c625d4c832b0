"""Krypkasino's own Norwegian."""

from kortfasit.core.cards import Card, Cards
from kortfasit.core.text.voice import who
from kortfasit.core.text.wording import listed
from kortfasit.mechanics.fishing.wording import added

MUST_CAPTURE = "Du kan ikke krype nå. Velg et kort fra hånden, og alt det tar fra bordet."
NO_BUILDING = "I krypkasino bygger man ikke."
CARD_POINTS = "Kortpoeng"
SWEEPS = "Tabber"
SWEEP_POINTS = "Poeng fra tabber, med minus"


def must_take(card: Card, cards: Cards) -> str:
    return f"{card} kan ta {added(cards)}, og må da gjøre det. Det kan ikke krype."


def must_clear(seat: int, card: Card) -> str:
    return f"{card} kan tømme bordet, og da må {who(seat)} spille det og ta tabben."


def cannot_clear(seat: int) -> str:
    return f"{who(seat)} ikke har noe kort som kan tømme bordet"


def sweep(seat: int, previous: int, points: int) -> str:
    return f"Tabbe: {who(seat)} får {points} poeng, og {who(previous)} får trekke fra {points}."


def set_aside(cards: Cards) -> str:
    return f"{listed(cards)} legges til side for den som tar siste stikk."


NO_TRAP = "Motspilleren kan ikke tømme bordet, og slipper unna."


def too_many_points(points: int) -> str:
    return f"Du fikk {points} poeng, og det går an å slippe billigere."


def sweeps_do_not_cancel(left_over: int) -> str:
    lacking = "minus" if left_over > 0 else "pluss"
    return (
        "En tabbe gir like mye i pluss til én spiller som i minus til en annen. "
        f"Her mangler det {abs(left_over)} i {lacking}."
    )
