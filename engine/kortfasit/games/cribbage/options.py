"""What players of cribbage must agree on."""

from kortfasit.core.rules.options import Option, Preset, Variants, number, switch

MUGGINS = switch("muggins", "Kan motspilleren ta poeng du overser?", default=False)
TARGET = number("mål", "Hvor langt spiller dere?", (121, 61), range(2, 182))
DOUBLE_WIN = Option(
    "storseier",
    "Når teller seieren dobbelt?",
    {
        "av": "Aldri",
        "under-61": "Når taperen ikke er halvveis",
        "under-91": "Når taperen mangler over 30",
    },
)
CARDS = Option("kort", "Hvor mange kort får hver når dere er to?", {6: "Seks", 5: "Fem"})

VARIANTS = Variants(
    (MUGGINS, TARGET, DOUBLE_WIN, CARDS),
    (
        Preset("standard", "Vanlig"),
        Preset("klubb", "Med muggins", "muggins=ja, storseier=under-61"),
        Preset("femkort", "Femkort", "kort=5, mål=61, storseier=under-61"),
    ),
)
