"""Why a case is no position in idiot."""

from kortfasit.core.text.voice import who

TOO_MANY_ON_TABLE = "Ingen har mer enn tre åpne og tre skjulte bordkort."
TOP_NEEDED = "Oppgi det øverste kortet i kastehaugen."
TEN_CLEARS = "En tier slår ut haugen, så den blir aldri liggende øverst."
SWAP_COMES_FIRST = "Dere bytter kort før noen har lagt."
READY_IS_DONE = "Bare den som er ferdig med å bytte, er klar, og da har ikke den spilleren turen."
ADD_NEEDS_TOP = "Oppgi kortet som spilleren nettopp la, øverst i kastehaugen."
EIGHTS_NEED_ADD = "Åttere telles bare mens spilleren kan legge på et likt kort."


def must_draw(seat: int) -> str:
    return f"{who(seat)} kan ikke ha tom hånd så lenge det er kort i trekkbunken."


def out_on_turn(seat: int) -> str:
    return f"{who(seat)} har turen, men har ingen kort igjen."
