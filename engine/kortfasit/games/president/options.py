"""What players of president must agree on."""

from kortfasit.core.rules.options import Clash, Option, Preset, Variants, switch

EQUAL = Option(
    "likt-kort",
    "Kan du legge samme verdi som forrige spiller?",
    {"ja": "Ja", "nei": "Nei, bare høyere", "hopp": "Ja, og da må nestemann stå over"},
)
PASS_BINDS = Option(
    "pass",
    "Er du ute av bunken når du har sagt pass?",
    {True: "Ja", False: "Nei, du er med igjen når noen legger"},
)
WILD = Option(
    "ville",
    "Kan noen kort brukes som hva som helst?",
    {"nei": "Nei", "seksere": "Ja, seksere", "seksere-og-jokere": "Ja, seksere og to jokere"},
)
FOUR = Option(
    "fire-like",
    "Går bunken ut på fire like?",
    {"alltid": "Ja", "samlet": "Bare når de ikke legges på én gang", "nei": "Nei"},
)
CLUB_THREE = Option(
    "kløver-3",
    "Hva kan kløver 3 slå?",
    {"alt": "Alt", "ikke-firer": "Alt unntatt fire like", "vanlig": "Den er en vanlig treer"},
)
CLUB_THREE_LAST = Option(
    "kløver-3-sist", "Kan du gå ut på kløver 3?", {"ja": "Ja", "boms": "Nei, da blir du boms"}
)
CLUB_THREE_LEAD = switch(
    "kløver-3-utspill", "Kan du spille ut kløver 3 på tomt bord?", default=True
)
CLUB_THREE_GIVEN = switch("kløver-3-bytte", "Må bomsen gi fra seg kløver 3?", default=True)
TWO_CLEARS = switch("toer", "Slår én toer ut bunken?", default=False)
TEN_CLEARS = switch("tier", "Slår tiere ut bunken?", default=False)
LAPS = Option(
    "omganger",
    "Hvor mange ganger går turen rundt i hver bunke?",
    {"flere": "Til alle andre har sagt pass", "en": "Bare én gang"},
)
PASS_ON_EMPTY = switch("pass-i-utspill", "Kan du si pass når bordet er tomt?", default=False)
EXCHANGE = Option(
    "bytte", "Hvor mange kort bytter presidenten og bomsen?", {2: "2", 1: "1", 3: "3"}
)
START = Option(
    "start",
    "Hvem begynner i første runde?",
    {
        "ruter-3": "Den som har ruter 3",
        "kløver-3": "Den som har kløver 3",
        "hjerter-3": "Den som har hjerter 3",
    },
)
NEXT_START = Option(
    "neste-start", "Hvem begynner i senere runder?", {"boms": "Bomsen", "president": "Presidenten"}
)

VARIANTS = Variants(
    (
        EQUAL,
        PASS_BINDS,
        WILD,
        FOUR,
        CLUB_THREE,
        CLUB_THREE_LAST,
        CLUB_THREE_LEAD,
        CLUB_THREE_GIVEN,
        TWO_CLEARS,
        TEN_CLEARS,
        LAPS,
        PASS_ON_EMPTY,
        EXCHANGE,
        START,
        NEXT_START,
    ),
    (
        Preset("standard", "Vanlig"),
        Preset(
            "korthuset",
            "Korthuset",
            "start=kløver-3, kløver-3=vanlig, fire-like=nei, ville=seksere, omganger=en",
        ),
        Preset("bare-høyere", "Bare høyere", "likt-kort=nei"),
        Preset(
            "playboms",
            "Playboms",
            "start=hjerter-3, pass-i-utspill=ja, kløver-3=ikke-firer, kløver-3-sist=boms,"
            " kløver-3-bytte=nei, fire-like=samlet",
            players=range(4, 5),
        ),
    ),
    (
        Clash(
            CLUB_THREE,
            "vanlig",
            (CLUB_THREE_LAST, CLUB_THREE_LEAD, CLUB_THREE_GIVEN),
            "Når kløver 3 er en vanlig treer, har den ingen egne regler.",
        ),
        Clash(LAPS, "en", (PASS_BINDS,), "Når turen går rundt én gang, får ingen en ny sjanse."),
    ),
)
