"""The Norwegian of going out."""

from kortfasit.core.cards import Card
from kortfasit.core.text.voice import who
from kortfasit.core.text.wording import about

WHO_WENT_OUT = "Oppgi hvem som har gått ut, i den rekkefølgen de gikk ut."
SOMEONE_IS_LEFT = "Én må sitte igjen med kort, og den spilleren kan ikke ha gått ut."
WHO_WAS_FIRST = "Hvem gikk ut først?"
REVEAL = "Kortet er\u00a0…"
TO_REVEAL = "si hvilket kort det ble"
NAME_THE_CARD = "Oppgi først hvilket kort som ble snudd."
NOTHING_IS_TURNED = "Det er ikke snudd noe ukjent kort."


def lies_elsewhere(card: Card) -> str:
    return f"{card} ligger et annet sted, så det kan ikke være kortet som ble snudd."


def out_with_cards(seat: int) -> str:
    return f"{who(seat)} har gått ut, og kan da ikke ha kort igjen."


def is_out(seat: int) -> str:
    return f"{who(seat)} har gått ut og er ferdig med denne runden."


def goes_out(seat: int) -> str:
    return f"{who(seat)} går ut."


def round_ends(out: tuple[int, ...], left: int | None, title: str) -> str:
    """With nobody `left`, the round has stalled. `title` is what the loser is called."""
    first = f" {who(out[0])} gikk ut først" if out else ""
    if left is None:
        return f"Spillet står fast, så ingen blir {title}.{first}{'.' if first else ''}"
    return f"Runden er over.{first}, og {who(left)} er {title}."


def worth_places(places: float) -> str:
    amount = about(places)
    return f"I snitt ender du {amount} {'plass' if amount.endswith(' 1') else 'plasser'} høyere."
