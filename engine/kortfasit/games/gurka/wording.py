"""Gurka's Norwegian."""

from collections.abc import Sequence

from kortfasit.core.cards import ACE, ACE_HEIGHT, Card
from kortfasit.core.text.voice import either, who
from kortfasit.core.text.wording import a_card_of_rank, listed
from kortfasit.games.gurka.position import JOKER_HEIGHT

LEAD_ANY = "Spill ut et kort."
PLAY_THE_LAST = "Legg det siste kortet ditt."
PLAY_THE_LOWEST = "Du må legge det laveste kortet ditt."
LAST_TRICK = "Siste stikk"
SECOND_LIFE = "Inn igjen"
RESTART = "Rampo: alle er med igjen"
VOID = "Runden spilles om igjen"

LOWEST_ON_ACE = "Etter et ess må det laveste kortet legges"
MUST_MATCH = "Den som kan legge likt, må gjøre det"
MUST_GIVE_LOWEST = "Den som ikke stikker, må legge sitt laveste kort"

MATCH_IS_DECIDED = "Med denne stillingen er partiet slutt, for det er ikke to spillere igjen."
WHO_LOST = "Oppgi det høyeste kortet i siste stikk, og minst én spiller som hadde det."
TOO_MANY_ALIKE = "Så mange like kort finnes ikke i kortstokken."
CARDS_ARE_LEFT = "Når siste stikk er talt, kan ingen ha kort igjen."
UNEVEN_HANDS = "Alle skal ha like mange kort, når kortene i stikket regnes med."

MAY_STILL_LOSE = "Nå kan de andre gi deg siste stikk."


def tricks_left(count: int | None) -> str:
    if count is None:
        return "Stikket"
    return LAST_TRICK if count == 1 else f"{count} stikk igjen"


def is_out_already(seat: int) -> str:
    return f"{who(seat)} er ute av partiet, og er ikke med i denne runden."


def trick_is_full(players: int) -> str:
    return f"Med {players} spillere kan det ligge høyst {players - 1} kort i et uferdig stikk."


def one_of(height: int) -> str:
    if height == JOKER_HEIGHT:
        return "en joker"
    return a_card_of_rank(ACE if height == ACE_HEIGHT else height)


def at_least(height: int) -> str:
    return one_of(height) if height >= ACE_HEIGHT else f"{one_of(height)} eller høyere"


def lower_than(card: Card) -> str:
    return f"noe lavere enn {card}"


def must_reach(height: int) -> str:
    return f"Den som kan stikke med {at_least(height)}, må gjøre det"


def lacks(seat: int, kind: str) -> str:
    return f"{who(seat)} ikke har {kind}"


def is_wrong(seat: int, card: Card, demand: str, held: Card) -> str:
    return f"{who(seat)} har {held}, og kan ikke legge {card}. {demand}."


def was_wrong(seat: int, card: Card, demand: str, held: Card) -> str:
    return f"Feilen ligger allerede i stikket: {who(seat)} la {card}, men har {held}. {demand}."


def play_one_of(height: int) -> str:
    return f"Legg {one_of(height)}."


def play_at_least(height: int, *, may_duck: bool) -> str:
    return f"Legg {at_least(height)}{', eller det laveste du har' if may_duck else ''}."


def leads(seat: int, card: Card) -> str:
    return f"{who(seat)} spiller ut {card}."


def heads(seat: int, card: Card) -> str:
    return f"{who(seat)} stikker med {card}."


def gives_lowest(seat: int, card: Card) -> str:
    return f"{who(seat)} legger {either(seat, 'ditt', 'sitt')} laveste kort, {card}."


def takes(seat: int, card: Card) -> str:
    return f"{who(seat)} vinner stikket med {card}."


def lose(seats: Sequence[int]) -> str:
    return f"{listed(map(who, seats))} har det høyeste kortet i siste stikk."


def are_out(seats: Sequence[int]) -> str:
    return f"{listed(map(who, seats))} er ute."


def play_this(card: Card) -> str:
    return f"Spill {card}."


def why_highest(card: Card, lowest: Card) -> str:
    return f"Da er du kvitt {card}, og har fortsatt {lowest} til siste stikk."


def why_keep(highest: Card, lowest: Card, tricks: int) -> str:
    left = f"Etter dette er det {tricks} stikk igjen."
    return f"{left} Har du {highest} å stikke med, kan du slippe å legge {lowest}."
