"""Why a case is no position in amerikaner."""

from kortfasit.core.cards import Card
from kortfasit.core.text.voice import who
from kortfasit.core.text.wording import cards_counted

A_BID = "noe tall eller noen annen melding"
BIDDER_HAS_PASSED = "Den som har meldt høyest, kan ikke ha passet."
TURN_HAS_PASSED = "Den som har passet, får ikke melde mer og kan ikke ha turen."
BIDDER_IS_DUE = "Dere er ferdige med å melde, så det er melderen som har turen."
BIDDER_ON_TURN = "Så lenge dere melder, kan ikke den som meldte høyest, ha turen."
BIDDING_SEEMS_OVER = (
    "Melderen har turen, eller det er spilt kort, så dere er ferdige med å melde. "
    "Melder dere fortsatt, må en annen enn melderen ha turen."
)
NOT_DISCARDED_YET = "Melderen skal legge bort kort, så spillet kan ikke ha begynt."
NOT_CALLED_YET = (
    "Melderen har spilt ut og har fortsatt turen, så ingenting er etterlyst ennå. "
    "Ellers må neste spiller ha turen."
)
HAS_TRUMPS = "Med disse reglene spilles denne meldingen med trumf, men trumffargen er ikke oppgitt."
NOT_THE_FIRST_LEAD = (
    "Dette kan ikke være første stikk, der melderen spiller ut og utspillet viser trumfen."
)
HAS_NO_TRUMPS = "Med disse reglene spilles amerikaner uten trumf."
OWN_PARTNER = "Melderen kan ikke være sin egen makker. Velg «ingen» hvis melderen spilte alene."
HAS_NO_PARTNER = "Med disse reglene spilles denne meldingen uten makker."
ONE_PENALTY = (
    "I amerikaner er det bare én straff for fargesvik: Laget til melderen taper meldingen "
    "hvis de sviktet, og klarer den hvis en motspiller sviktet. Velg «stikk»."
)
CALLED_IN_FIRST_TRICK = (
    "Et etterlyst kort gjelder bare første stikk, der melderen har spilt ut. "
    "Senere oppgir du hvem som er makker."
)


def cannot_be_called(card: Card) -> str:
    return f"{card} kan ikke være etterlyst. Det må være en trumf som en av de andre har."


def too_many_cards(seat: int, most: int, players: int) -> str:
    return f"{who(seat)} kan ha høyst {most} kort når dere er {players} spillere."


def wrong_kitty(size: int, players: int) -> str:
    return f"Her skal det være {size} kort når dere er {players} spillere."


def due_in_first_trick(cards: int, seat: int) -> str:
    played = cards_counted(cards)
    return f"Melderen spiller ut i første stikk, så etter {played} har {who(seat)} turen."
