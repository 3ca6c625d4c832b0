"""What players of poker must agree on."""

from kortfasit.core.rules.options import Clash, Option, Preset, Variants

FORM = Option(
    "spill",
    "Hvilken poker spiller dere?",
    {"texas": "Texas hold'em", "casino-holdem": "Casino Hold'em", "caribbean": "Caribbean Stud"},
)
LIMIT = Option(
    "grense",
    "Hvor mye kan man satse?",
    {"ingen": "Så mye man har", "pott": "Høyst potten", "fast": "Et fast beløp"},
)
RAISES = Option("høyninger", "Hvor mange ganger kan det høynes?", {3: "Tre", 4: "Fire"})
CALL = Option(
    "syn", "Hva koster det å syne mot dealeren?", {2: "To ganger anten", 1: "Like mye som anten"}
)

_NO_BETTING = "Mot dealeren er det ingen budrunder."
_NO_CAP = "Dette gjelder bare med fast grense."
VARIANTS = Variants(
    (FORM, LIMIT, RAISES, CALL),
    (
        Preset("texas", "Texas hold'em"),
        Preset("texas-fast", "Fast grense", "grense=fast"),
        Preset("casino-holdem", "Casino Hold'em", "spill=casino-holdem"),
        Preset("caribbean", "Caribbean Stud", "spill=caribbean"),
    ),
    (
        Clash(FORM, "texas", (CALL,), "I Texas hold'em spiller dere ikke mot en dealer."),
        Clash(FORM, "casino-holdem", (LIMIT, RAISES), _NO_BETTING),
        Clash(FORM, "caribbean", (LIMIT, RAISES), _NO_BETTING),
        Clash(LIMIT, "ingen", (RAISES,), _NO_CAP),
        Clash(LIMIT, "pott", (RAISES,), _NO_CAP),
    ),
)
