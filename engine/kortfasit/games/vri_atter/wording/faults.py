"""Why a case is no position in vri åtter."""

from kortfasit.core.cards import Card
from kortfasit.core.text.voice import who

TOP_NEEDED = "Oppgi det øverste kortet i kastehaugen."
WHO_WENT_OUT = "Oppgi hvem som gikk ut først."
WHO_WAS_LEFT = (
    "Med disse reglene spiller dere til én sitter igjen, så oppgi hvem det ble. "
    "Pågår runden ennå, må det ligge et kort i kastehaugen."
)
TURN_TO_WHAT = "Skriv hvilken farge du vrir til, for eksempel «og vrir til spar»."
SOMEONE_IS_LEFT = "Én må sitte igjen med kort, og den spilleren kan ikke ha gått ut."
OWED_NEEDS_TWO = "Man må bare trekke for toere når en toer ligger øverst og ingenting er trukket."
CARDS_NEEDED = "Oppgi kortene som hver av de andre sitter igjen med."


def out_with_cards(seat: int) -> str:
    return f"{who(seat)} har gått ut, og kan da ikke ha kort på hånden."


def empty_but_in(seat: int) -> str:
    return f"{who(seat)} har tom hånd, men det er ikke oppgitt at spilleren gikk ut."


def suit_needed(top: Card) -> str:
    return f"{top} ligger øverst, så oppgi hvilken farge det er vridd til."


def no_eight(top: Card) -> str:
    return f"Det kan bare være vridd til en farge når en åtter ligger øverst, ikke {top}."


def not_silent(seat: int) -> str:
    return (
        f"{who(seat)} kan bare ha glemt «Olsen» med ett kort på hånden, "
        "og bare til nestemann har gjort noe."
    )
