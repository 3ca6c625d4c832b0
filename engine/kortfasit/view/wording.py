"""The table's own Norwegian."""

from collections.abc import Sequence

from kortfasit.core.rules.options import RuleSet
from kortfasit.core.text.voice import who
from kortfasit.core.text.wording import capital, listed

ASK_JUDGE = "Spør dommeren"
STEP_BY_STEP = "Se trekk for trekk"
YOUR_MOVE = "Prøv det dere er uenige om, så får dere svaret her."
CHOSEN = "valgte regler"
MORE_RULE_SETS = "Flere regelsett"
SHOW_COUNT = "Se opptellingen"
BY_RULE_SET = "Svaret i hvert regelsett"
DECIDES = "Dette er dere uenige om"
MAY_DECIDE = "Husregler som endrer svaret"
HOUSE_RULE_DECIDES = "En husregel kan endre svaret."
ALL_ALLOWED = "Alle trekkene er lov."
TABLE = "Bordet"
PARTNER = "Makker"
ALREADY_DONE = "Allerede gjort? Se hva dere gjør nå"
OPEN_IN_JUDGE = "Åpne i dommeren"
KINDS = {
    "allowed": "Lov",
    "depends": "Kanskje",
    "refused": "Ikke lov",
    "impossible": "Kan ikke svare",
    "counted": "Talt",
    "open": "Utdelt",
}
VERDICTS = {
    "allowed": "Ja, det er lov",
    "depends": "Det kan være lov",
    "refused": "Nei, det er ikke lov",
}
ANSWERED_OTHERWISE = (
    "Dette er et annet svar enn det som sto i lenken. Det er dette som gjelder, for dommeren har "
    "sjekket kortene nå."
)
EXPLAINED_OTHERWISE = "Svaret er det samme som sto i lenken, men forklaringen er en annen."
ALLOWED = "Lov."
REFUSED = "Ikke lov."
IMPOSSIBLE = "Går ikke."
PREVIOUS = "Forrige"
NEXT = "Neste"
TRY = "Prøv selv"
SHARE = "Send lenke"
UNDO = "Angre"
LEGAL_MOVES = "Lovlige trekk"
BACK = "Tilbake til eksempelet"
RETRY = "Prøv igjen"
EXAMPLE = "Eksempel"
RULE_SET = "Regelsett"
CHOICES = "Valg"
COUNT = "Opptelling"
LOADING = "Laster regelmotoren"
ON_TURN = "har turen"
JOKER_INDEX = "Jo"
EMPTY = "Tomt"
ALLOWED_IN = "Dette er lov i:"
STOPS_HERE = "Eksempelet er laget for andre regler, så det stopper her."
AFTERWARDS = "Slik ligger kortene etterpå."


def rule_link(topic: str) -> str:
    return f"Regelen om {topic}"


def step_of(step: int, steps: int) -> str:
    return f"{step} av {steps}"


def skipped(count: int) -> str:
    return f"Slik ligger kortene etter trekk {count}. Trekkene før er sjekket, men vises ikke."


def worth(badge: str) -> str:
    return f"teller {badge.replace('/', ' eller ')}"


def unknown_cards(count: str) -> str:
    if count == "?":
        return "ukjent antall kort"
    return "ukjent kort" if count in ("", "1") else f"{count} ukjente kort"


def _differences(rule_set: RuleSet) -> list[str]:
    return [f"{option.question} {option.answer(rule_set[option])}." for option in rule_set.changed]


def house_rule(name: str) -> str:
    return f"Husregel: {name}"


def cards_in_hand(count: int) -> str:
    return f"{count} kort på hånden"


def unplayable(card: str) -> str:
    return f"{card}, kan ikke spilles nå"


def house_rules(rule_set: RuleSet) -> str:
    """More than two are too many to spell out in a name."""
    said = _differences(rule_set)
    one_unnamed = len(said) == 1 and not rule_set.name
    name = f"{rule_set.preset.label} med husregel" if one_unnamed else rule_set.label
    return name if len(said) > 2 else f"{name} ({' '.join(said)})"


def as_in(rule_set: str) -> str:
    """One option is as in that rule set. The others need not be."""
    return f"Som i «{rule_set}»"


def game_and_rule_set(game: str, rule_set: RuleSet) -> str:
    """With every house rule in words."""
    if not rule_set.changes:
        return f"{game}, {rule_set.label}."
    named = f"husreglene «{rule_set.name}»" if rule_set.name else "med husregler"
    changes = " ".join(_differences(rule_set))
    return f"{game}, {named}. Som «{rule_set.preset.label}», men med disse endringene: {changes}"


def score(points: Sequence[int]) -> str:
    """A dash between the numbers would read as a minus, or as a range if there are many."""
    between = "–" if len(points) == 2 and min(points) >= 0 else " / "
    return between.join(map(signed, points))


def _named(rule_set: RuleSet) -> str:
    return f"{'husreglene' if rule_set.name else 'regelsettet'} «{rule_set.label}»"


def settled(kind: str, settlement: str, rule_set: RuleSet) -> tuple[str, str]:
    """As `headline`, for a hand that is settled by itself."""
    return VERDICTS.get(kind, settlement.removesuffix(".")), f"etter {_named(rule_set)}."


def headline(
    kind: str, points: Sequence[int] | None, rule_set: RuleSet, *, won: bool
) -> tuple[str, str]:
    """The answer, and in smaller type the rules that it is given under."""
    named = _named(rule_set)
    # More than two numbers say nothing without their names, which the next sentence has.
    if points is not None and len(points) == 2:
        ends = f"Etter {named} ender runden {score(points)}."
        return f"{VERDICTS[kind]}. {ends}" if kind in VERDICTS else ends, ""
    if kind in VERDICTS or points is not None:
        return VERDICTS.get(kind, "Slik ble poengene"), f"etter {named}."
    return f"{capital(named)} har ikke poeng." if won else "Poengene kan ikke telles ennå.", ""


def all_agree(*, silent: bool) -> str:
    """Some rule sets are `silent`: the position cannot arise under them, or lacks a fact."""
    return f"Alle regelsettene {'som kan svare, ' if silent else ''}gir samme svar"


def but_outcomes_differ(agreement: str, *, on_topic: bool, has_points: bool) -> str:
    on_what = "spørsmålet" if on_topic else "om det er lov"
    but = "de teller poengene ulikt" if has_points else "spillet fortsetter ulikt"
    return f"{agreement} på {on_what}, men {but}"


def others_say(labels: Sequence[str], *, only_outcome: bool) -> str:
    named = labels if len(labels) < 4 else [*labels[:2], f"{len(labels) - 2} andre"]
    what = "utfallet kommer" if only_outcome else "det kommer"
    return f"Men {what} an på reglene: {listed(named)} svarer noe annet."


def held_by(labels: Sequence[str], *, chosen: bool) -> str:
    """The rule sets that answer an option's question in one way."""
    named = labels if len(labels) < 4 else [*labels[:2], f"{len(labels) - 2} andre"]
    if not chosen:
        return f"Som i {listed(named)}" if named else "Husregel"
    return f"Valgt, som i {listed(named)}" if named else "Valgt"


def judged_move(seat: int | None, move: str) -> str:
    """A move that begins with its verb needs a subject, or «spiller ♠8» reads as a player."""
    if seat is not None and move[0].isalpha():
        return f"Trekk: {who(seat)} {move}."
    return f"Trekk: {move}."


def on_the_table(heading: str, cards: str) -> str:
    return f"{heading}. På bordet: {cards}." if cards else ""


def with_unknown(cards: str) -> str:
    return f"{cards} og flere kort"


def signed(number: int, plus: str = "") -> str:
    return f"−{-number}" if number < 0 else f"{plus}{number}"
