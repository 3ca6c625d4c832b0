"""Why a case is no position in president."""

from kortfasit.core.text.voice import who

NOT_OUT = "Den som gikk ut på ♣3, må stå blant dem som har gått ut."
ALL_PLACES = "Plassene fra forrige runde må nevne alle spillerne, fra president til boms."
PLACES_NEEDED = "Dere bytter bare kort etter en runde, så oppgi plassene fra forrige runde."
EXCHANGE_COMES_FIRST = "Dere bytter kort før noen legger, sier pass eller går ut."
TOP_NEEDED = "Oppgi kortene som ble lagt sist."
NO_PLAY = "Kortene som ble lagt sist, må være ett til fire kort med samme verdi."
ONLY_WILD_STANDS_FOR = "Kortene kan bare stå for en annen verdi når alle er ville."
NOT_ALIKE = "De like kortene under må ha samme verdi som de øverste."
CLUB_THREE_CLEARS = "♣3 slår ut bunken med disse reglene, så den blir aldri liggende på bordet."


def gives_nothing(seat: int) -> str:
    return f"{who(seat)} har turen, men skal ikke bytte kort med disse reglene."


def too_few_to_swap(seat: int) -> str:
    return f"{who(seat)} har for få kort. Dere bytter rett etter at kortene er delt ut."
