"""Positions that cannot be."""

from kortfasit.core.text.voice import who

NOT_IN_TURN = "Kortene på bordet må være lagt etter tur, og noen må ha igjen å legge."
NEEDS_TRUMPS = "Dette hører til andre omgang. Oppgi hva som er trumf."
ONE_TRUMP_CARD = "Når trekkbunken er tom, og bare da, skal én spiller ha ett trumfkort."
FIRST_HALF_IS_OVER = "Dette hører til første omgang, og den er slutt når trumfen er kjent."
WAITING_HAS_CARDS = "Den som er uten kort, kan ikke ha kort på hånden."


def must_draw(seat: int) -> str:
    return f"{who(seat)} kan ikke være tom for kort før trekkbunken er tom."


def trick_is_full(needed: int) -> str:
    return f"Stikket er fullt når {needed} har lagt, og da skal det ut av spillet."
