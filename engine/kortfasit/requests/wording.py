"""What the engine says to a reader who makes moves or sends a link."""

from collections.abc import Iterable, Sequence

from kortfasit.core.cards import Cards
from kortfasit.core.text.wording import TO_PASS, listed

NOTHING_TO_HIDE = "Svaret avhenger av disse kortene, så de kan ikke skjules."
_MOST_LISTED = 4
SAVED_IS_DAMAGED = "Det lagrede partiet er skadet og kan ikke leses."
SOLVED = "Riktig!"
NOT_QUITE = "Ikke helt."
HOW_TO_MOVE = "Trykk på kortene du vil bruke, og så på en av knappene."
WHICH_ONE = "Kortene kan brukes på flere måter. Hva mener du?"
ADD_CARDS = "Legg dem til med «Endre kortene»."
OR_ADD_CARDS = "Du kan også legge til kort med «Endre kortene»."
UNDO_TO_TRY_MORE = "Trykk «Angre» for å prøve noe annet."


def what_will_you(aims: Iterable[str]) -> str:
    """Passing is offered last, wherever its button is."""
    named = sorted(filter(None, aims), key=lambda aim: aim == TO_PASS)
    return f"Vil du {listed(named, 'eller')}?" if named else "Trykk på en av knappene."


def hand_unknown(name: str) -> str:
    return f"{name} har turen, men vi kjenner ikke kortene."


def moves_found(count: int, *, more: bool, partial: bool) -> str:
    found = f"{count} lovlige trekk" if count != 1 else "ett lovlig trekk"
    known = " med kortene vi kjenner" if partial else ""
    choose = "Trykk på det du vil prøve." if count != 1 else "Trykk på det for å prøve."
    return f"Her er {'de første ' if more else ''}{found}{known}. {choose}"


def play_for(name: str) -> str:
    return f"Nå spiller du for {name}."


def still_shown(cards: Cards) -> str:
    if len(cards) > _MOST_LISTED:
        return "Kortene som svaret avhenger av, vises uansett."
    return f"Svaret avhenger av {listed(cards)}, som vises uansett."


def example_block(case: str, status: str, points: Sequence[int] | None) -> str:
    answer = {"ok": "lov", "illegal": "ikke lov", "depends": "kommer an på"}[status]
    counted = f"poeng: {' '.join(map(str, points))}\n" if points else ""
    return f"```eksempel\n{case}svar: {answer}\n{counted}```\n"
