"""What players of canasta must agree on."""

from kortfasit.core.rules.options import Clash, Option, Preset, Variants, number, switch

WILDS = Option(
    "ville",
    "Hvor mange ville kort tåler en kombinasjon?",
    {"høyst-tre": "Tre", "ikke-flere": "Ikke flere enn de ekte", "færre": "Færre enn de ekte"},
)
TAKE_WITH_WILD = switch(
    "ta-med-vilt", "Kan haugen tas med ett ekte og ett vilt kort?", default=True
)
TAKE_TO_MELD = Option(
    "ta-på-bordet",
    "Kan du ta haugen ved å legge på en kombinasjon?",
    {"ja": "Ja", "med-vilt": "Bare med et vilt kort i tillegg"},
)
CANASTAS = Option("canastaer", "Hvor mange canastaer trengs for å gå ut?", {1: "Én", 2: "To"})
CONCEALED = switch("skjult", "Kan du gå ut skjult når makker har åpnet?", default=True)
MUST_TAKE = Option(
    "tvang",
    "Må du ta haugen når trekkbunken er tom?",
    {"passer": "Hvis kortet passer på bordet", "alltid": "Alltid, hvis du kan"},
)
TEAMS = switch("lag", "Spiller dere på lag?", default=True)
CARDS = Option("kort", "Hvor mange kort får hver?", {11: "11", 13: "13", 15: "15"})
DRAWS = Option("trekk", "Hvor mange kort trekker du?", {1: "Ett", 2: "To"})
TARGET = number("mål", "Hvor langt spiller dere?", (5000, 10000), range(1, 20001))

VARIANTS = Variants(
    (
        WILDS,
        TAKE_WITH_WILD,
        TAKE_TO_MELD,
        CANASTAS,
        CONCEALED,
        MUST_TAKE,
        TEAMS,
        CARDS,
        DRAWS,
        TARGET,
    ),
    (
        Preset("klassisk", "Klassisk"),
        Preset("to-spillere", "For to", "lag=nei, kort=15, trekk=2, canastaer=2", range(2, 3)),
        Preset(
            "alle-mot-alle", "Alle mot alle", "lag=nei, kort=13, ville=færre, ta-på-bordet=med-vilt"
        ),
    ),
    (Clash(TEAMS, False, (CONCEALED,), "Du har ingen makker."),),
)
