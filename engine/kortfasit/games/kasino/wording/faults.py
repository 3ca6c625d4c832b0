"""Why a text is no kasino position."""

from collections.abc import Sequence

from kortfasit.core.cards import Card, Cards
from kortfasit.core.text.voice import who
from kortfasit.core.text.wording import counted, listed
from kortfasit.mechanics.fishing.position import Build
from kortfasit.mechanics.fishing.wording import wrong_build_sum

COUNT_FORM = "Skriv opptellingen slik: «talt 1: 28 kort, 7 spar, ♦10 ♠A»."
NO_LOWERED_BUILDS = "I kasino kan et bygg ikke bygges ned, så «åpent» brukes ikke."
REST_NEEDS_COUNTS = (
    "Resten kan bare regnes ut når alle de andre bunkene er talt, og runden er over."
)
NO_BUILDS = "Det ligger et bygg på bordet, men med disse reglene bygger man ikke."
NO_DOUBLED_BUILDS = "Bygget er doblet, men med disse reglene er det ikke lov å doble."


def picture_in_build(pictures: Sequence[Card]) -> str:
    return f"Bygget inneholder {listed(pictures)}, men disse reglene forbyr bildekort i bygg."


def nothing_takes(value: int) -> str:
    return f"Det ligger et bygg på {value} på bordet, men med disse reglene kan ingen kort ta det."


def build_does_not_add_up(build: Build) -> str:
    return f"Bygget går ikke opp: {wrong_build_sum(build.cards, build.value)}"


def second_build(seat: int) -> str:
    return f"{who(seat)} har to bygg, men med disse reglene kan man bare ha ett om gangen."


def pile_and_count(seat: int) -> str:
    return f"Bruk enten «bunke {seat + 1}» eller «talt {seat + 1}», ikke begge."


def count_does_not_add_up(size: int, spades: int, named: Cards) -> str:
    among = f" når {listed(named)} er med" if named else ""
    return f"En bunke kan ikke ha {size} kort og {spades} spar{among}."


def too_many_spades(count: int) -> str:
    return f"Det er talt {count} spar til sammen, men kortstokken har bare 13."


def too_few_spades(others: int) -> str:
    return f"Det er talt for få spar: {others} kort er i andre farger, men det finnes bare 39."


def count_again(cards: int, spades: int, lost: Cards) -> str:
    missing = f", og ingen har {listed(lost)}" if lost else ""
    return f"Tell igjen: Det er talt {cards} av 52 kort og {spades} av 13 spar{missing}."


def too_many_tabber(side: str, tabber: int, cards: int) -> str:
    made = counted(tabber, "tabbe", "tabber")
    return f"Med {cards} kort kan ikke {side} ha {made}. Hver tabbe gir minst to kort."


def took_nothing(side: str) -> str:
    return f"Siste stikk gir minst to kort, og så mange har ikke {side}."
