"""The table's own Norwegian."""

from collections.abc import Sequence

from kortfasit.core.options import Rules
from kortfasit.core.wording import listed

ASK_JUDGE, STEP_BY_STEP = "Spør dommeren", "Se trekk for trekk"
YOUR_MOVE = "Gjør trekket dere er uenige om, så får dere svaret her."
CHOSEN, MORE_RULE_SETS, SHOW_COUNT = "valgte regler", "Flere regelsett", "Se opptellingen"
BY_RULE_SET, DECIDES, MAY_DECIDE = (
    "Svaret i hvert regelsett",
    "Dette avgjør",
    "Husregler som endrer svaret",
)
HINT, HINT_IS, NEXT_ROUND, A_CARD = "Hint", "Prøv trekket under.", "Neste runde", "et kort"
A_LEVEL, DEAL_IS_CUT = "noe nivå", "Lenken er kuttet på veien. Be om å få hele lenken på nytt."
SAVED_IS_DAMAGED = "Det som er lagret om dette partiet, er skadet og kan ikke leses."
SOLVED, NOT_QUITE = "Riktig!", "Ikke helt."
COUNTS_WINS = "Disse reglene har ikke poeng, så blokka teller seire."
ROUND, MEND = "Runde", "Rett"
OPEN_IN_JUDGE = "Åpne i dommeren"
KINDS = {
    "allowed": "Lov",
    "depends": "Kanskje",
    "refused": "Ikke lov",
    "impossible": "Går ikke",
    "counted": "Talt",
    "open": "Utdelt",
}
ALLOWED, REFUSED, IMPOSSIBLE = "Lov.", "Ikke lov.", "Går ikke."
PREVIOUS, NEXT, TRY, SHARE = "Forrige", "Neste", "Prøv selv", "Send lenke"
UNDO, LEGAL_MOVES, BACK, RETRY = "Angre", "Lovlige trekk", "Tilbake til eksempelet", "Prøv igjen"
EXAMPLE, RULE_SET, CHOICES, COUNT = "Eksempel", "Regelsett", "Valg", "Opptelling"
LOADING = "Laster regelmotoren"
ON_TURN = "har turen"
EMPTY = "Tomt"
ALLOWED_IN = "Trekket er lov i:"
HOW_TO_MOVE = "Trykk på kortene du vil bruke, og velg et trekk."
CHOOSE_MOVE = "Velg et trekk."
STOPS_HERE = "Eksempelet er laget for andre regler, og stopper her."
WHICH_ONE = "Kortene kan brukes på flere måter. Hva mener du?"
AFTERWARDS = "Slik ligger kortene etterpå."
ADD_CARDS = "Legg dem til med «Endre kortene»."
CHOOSE_OR_ADD_CARDS = "Velg et trekk, eller legg til kort med «Endre kortene»."
UNDO_TO_TRY_MORE = "Trykk «Angre» for å prøve noe annet."


def rule_link(topic: str) -> str:
    return f"Regelen om {topic}"


def step_of(step: int, steps: int) -> str:
    return f"{step} av {steps}"


def skipped(count: int) -> str:
    return f"Slik ligger kortene etter trekk {count}. Trekkene før er dømt, men vises ikke."


def hand_unknown(name: str) -> str:
    return f"{name} har turen, men kortene er ikke kjent."


def moves_found(count: int, *, more: bool, partial: bool) -> str:
    found = f"{count} lovlige trekk" if count != 1 else "ett lovlig trekk"
    known = " med de kjente kortene" if partial else ""
    return f"Her er {'de første ' if more else ''}{found}{known}. Trykk for å spille."


def worth(badge: str) -> str:
    return f"teller {badge.replace('/', ' eller ')}"


def unknown_cards(count: str) -> str:
    return (
        "ukjent antall kort"
        if count == "?"
        else f"{count} ukjente kort"
        if count not in ("", "1")
        else "ukjent kort"
    )


def play_for(name: str) -> str:
    return f"Nå spiller du for {name}."


def house_rules(rules: Rules) -> str:
    """More than two are too many to spell out in a name."""
    said = [f"{option.question} {option.answer(rules[option])}." for option in rules.changed]
    name = f"{rules.preset.label} med husregel" if len(said) == 1 else rules.label
    return name if len(said) > 2 else f"{name} ({' '.join(said)})"


def score(points: Sequence[int]) -> str:
    """A dash between the numbers would read as a minus, or as a range if there are many."""
    return ("–" if len(points) == 2 and min(points) >= 0 else " / ").join(map(signed, points))


def answer(kind: str, points: Sequence[int] | None, label: str, *, won: bool) -> str:
    verdicts = {
        "allowed": "Ja, det er lov",
        "depends": "Det kan være lov",
        "refused": "Nei, det er ikke lov",
    }
    if points is not None:
        ends = f"Etter regelsettet «{label}» ender runden {score(points)}."
        return f"{verdicts[kind]}. {ends}" if kind in verdicts else ends
    if kind in verdicts:
        return f"{verdicts[kind]} etter regelsettet «{label}»."
    return f"Regelsettet «{label}» har ikke poeng." if won else "Poengene kan ikke telles ennå."


def others_say(labels: Sequence[str], *, silent: bool) -> str:
    """Some rule sets are `silent`: the position cannot arise under them, or lacks a fact."""
    if not labels:
        return f"Alle regelsettene {'som kan svare, ' * silent}gir samme svar."
    named = labels if len(labels) < 4 else [*labels[:2], f"{len(labels) - 2} andre"]
    return f"Men det kommer an på reglene: {listed(named)} svarer noe annet."


def one_thing(count: int) -> str:
    return (
        "Dere er egentlig uenige om én ting:"
        if count == 1
        else "Dette er det dere må bli enige om:"
    )


def either_way(own: str, other: str) -> str:
    return f"Valgte regler: «{own}». Svaret blir et annet med «{other}»."


def shared(game: str, rules: str, cards: str, move: str, verdict: str) -> str:
    return " ".join(filter(None, (f"{game}, {rules}.", cards, move and f"Trekk: {move}.", verdict)))


def signed(number: int, plus: str = "") -> str:
    return f"−{-number}" if number < 0 else f"{plus}{number}"


def mend_round(number: int) -> str:
    return f"Rett runde {number}"


def deals_next(name: str) -> str:
    return f"Neste giver er {name}."


def shared_pad(game: str, names: Sequence[str], totals: Sequence[int]) -> str:
    standing = ", ".join(
        f"{name} {signed(total)}" for name, total in zip(names, totals, strict=True)
    )
    return f"Poengblokk for {game.lower()}: {standing}."


def standing(round_number: int, totals: Sequence[int]) -> str:
    return f"Runde {round_number}" + f" · stilling {score(totals)}" * any(totals)
