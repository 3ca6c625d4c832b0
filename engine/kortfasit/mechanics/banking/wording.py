"""The Norwegian of the games against the house."""

from kortfasit.core.text.voice import either
from kortfasit.core.text.wording import amount

THE_PLAYER = either(0, "du", "spilleren")
PLAYER_LABEL = either(0, "din hånd", "spilleren")
THE_DEALER = "Dealeren"
CARD_LACKS = "Vi vet ikke hvilket kort som kommer."
CANNOT_SETTLE = "Hånden kan ikke gjøres opp ennå."
SHOE = "Kortene som kommer, i rekkefølge"


def units(count: int, parts: int = 1) -> str:
    return f"{amount(count, parts)} {'enhet' if count == parts else 'enheter'}"


def net(gain: int, parts: int = 1, bettor: str = THE_PLAYER) -> str:
    if not gain:
        return f"{bettor} verken vinner eller taper."
    return f"{bettor} {'vinner' if gain > 0 else 'taper'} {units(abs(gain), parts)}."
