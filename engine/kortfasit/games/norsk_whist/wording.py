"""Norwegian whist's own Norwegian."""

from kortfasit.core.cards import Card
from kortfasit.core.text.voice import either, who
from kortfasit.core.text.wording import A_CARD

GRAND = "Grand"
PASS = "Pass"
BIDDING = "Meldinger"
SHOW = "Vis kortet"
FEW_TRICKS = "Ta få stikk"
CONTRACT_FORM = "Skriv «melding: pass», eller «melding: grand 2» med nummeret til den som meldte."
CONTRACT_NEEDED = "Det er spilt kort, så meldingen må oppgis. " + CONTRACT_FORM
BIDDING_IS_OVER = "Dere er ferdige med å melde, så nå skal dere spille kort."
SAY_IT = "Med disse reglene sier dere grand eller pass, uten å vise kort."
ONE_PENALTY = (
    "I norsk whist gir ikke fargesvik minus eller pluss. Det flyttes stikk, så velg «stikk»."
)
ABOVE_SIX = "over seks"
ABOVE_SIX_DOUBLE = "over seks, dobbelt"
BELOW = {6: "under seks", 7: "under sju"}


def bid_first(seat: int, card: Card) -> str:
    return f"{who(seat)} må melde grand eller pass før {card} kan spilles."


def has_passed(seat: int) -> str:
    return f"{who(seat)} har allerede passet, og alle melder bare én gang."


def show_it(*, red_is_grand: bool) -> str:
    grand, low = ("rødt", "svart") if red_is_grand else ("svart", "rødt")
    return f"Med disse reglene melder dere ved å vise et kort: {grand} er grand, og {low} er pass."


def says(seat: int, *, grand: bool) -> str:
    return f"{who(seat)} melder {'grand' if grand else 'pass'}."


def shows(seat: int, card: Card | None, *, grand: bool) -> str:
    return f"{who(seat)} viser {card or A_CARD}, som betyr {'grand' if grand else 'pass'}."


def grand_begins(leader: int) -> str:
    return f"Nå gjelder det å ta flest stikk, og {who(leader)} spiller ut."


def pass_begins(leader: int) -> str:
    return f"Alle har passet, så det gjelder å ta færrest stikk, og {who(leader)} spiller ut."


def bidder_note(seat: int) -> str:
    return either(seat, "du meldte", "@ meldte")


def passes_note(passes: int) -> str:
    return f"{passes} har passet" if passes else ""


def why_bid(high_cards: int, needed: int) -> str:
    counting = "Tell 4 for ess, 3 for konge, 2 for dame og 1 for knekt."
    return f"{counting} Du har {high_cards} til sammen, og bør ha minst {needed} for å melde grand."


def show_a_card(*, red_is_grand: bool) -> str:
    grand, low = ("rødt", "svart") if red_is_grand else ("svart", "rødt")
    return f"Vis et {grand} kort for grand, eller et {low} for pass."


TO_BID_GRAND = "melde grand"


def show_this(card: Card) -> str:
    return f"Vis {card}."


def bid_this(word: str) -> str:
    return f"Meld {word}."
