"""Why a case is no position in amerikaner."""

from kortfasit.core.cards import Card

A_BID = "noe tall eller annet bud"
BIDDER_HAS_PASSED = "Den som har det høyeste budet, kan ikke ha passet."
TURN_HAS_PASSED = "Den som har passet, er ute av budrunden og kan ikke ha turen."
BIDDER_IS_DUE = "Budrunden er over, så det er budgiveren som har turen."
BIDDING_SEEMS_OVER = (
    "Budgiveren har turen, eller det er spilt kort, så budrunden er over. "
    "Pågår den fortsatt, må en annen enn budgiveren ha turen."
)
NOT_DISCARDED_YET = "Budgiveren skal legge bort kort, så spillet kan ikke ha begynt."
NOT_CALLED_YET = (
    "Budgiveren har spilt ut og har fortsatt turen, så ingenting er etterlyst ennå. "
    "Ellers må neste spiller ha turen."
)
HAS_TRUMPS = "Med disse reglene spilles dette budet med trumf, men trumffargen er ikke oppgitt."
HAS_NO_TRUMPS = "Med disse reglene spilles amerikaner uten trumf."
OWN_PARTNER = "Budgiveren kan ikke være sin egen makker. Velg «ingen» hvis budet ble spilt alene."
HAS_NO_PARTNER = "Med disse reglene spilles dette budet uten makker."
CALLED_IN_FIRST_TRICK = (
    "Et etterlyst kort gjelder bare første stikk, der budgiveren har spilt ut. "
    "Senere oppgir du hvem som er makker."
)


def cannot_be_called(card: Card) -> str:
    return f"{card} kan ikke være etterlyst. Det må være en trumf som en av de andre har."


def too_many_cards(seat: int, most: int, players: int) -> str:
    return f"Spiller {seat + 1} kan ha høyst {most} kort når dere er {players} spillere."


def wrong_kitty(key: str, size: int, players: int) -> str:
    return f"«{key}» skal være {size} kort når dere er {players} spillere."
