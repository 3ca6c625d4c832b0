"""What players of bridge must agree on."""

from kortfasit.core.rules.options import Clash, Option, Preset, Variants, number, switch

SCORING = Option(
    "regnskap",
    "Hvordan fører dere poeng?",
    {"turnering": "Hvert spill for seg", "robber": "Som robber"},
)
HONOURS = switch("honnører", "Gir honnører poeng?", default=False)
VULNERABLE = Option(
    "sone",
    "Hvem er i faresonen?",
    {
        "mappe": "Det følger spillnummeret",
        "ingen": "Ingen",
        "ns": "Nord og syd",
        "øv": "Øst og vest",
        "alle": "Alle",
    },
)
PENALTIES = Option(
    "bet-tabell",
    "Hva koster doblede beter utenfor sonen?",
    {"ny": "100, 200, 200, så 300", "gammel": "100, så 200"},
)
BOARDS = number("spill", "Hvor mange spill har partiet?", (16, 4), range(1, 33))

VARIANTS = Variants(
    (SCORING, HONOURS, VULNERABLE, PENALTIES, BOARDS),
    (
        Preset("turnering", "Turnering"),
        Preset("robber", "Robber", "regnskap=robber, honnører=ja"),
        Preset("chicago", "Chicago", "spill=4"),
    ),
    (
        Clash(SCORING, "turnering", (HONOURS,), "Honnører teller bare i robber."),
        Clash(SCORING, "robber", (VULNERABLE, BOARDS), "I robber er det utgangene som avgjør."),
    ),
)
