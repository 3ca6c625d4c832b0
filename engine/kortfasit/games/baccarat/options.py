"""What differs from one baccarat table to another."""

from kortfasit.core.rules.options import Option, Preset, Variants, switch

COMMISSION = Option(
    "provisjon", "Hva trekkes fra gevinsten på banco?", {5: "Fem prosent", 4: "Fire prosent"}
)
TIE = Option("uavgjort", "Hva gir en innsats på uavgjort?", {8: "Åtte ganger", 9: "Ni ganger"})
PACKS = Option(
    "kortstokker", "Hvor mange kortstokker er med?", {8: "Åtte", 6: "Seks", 4: "Fire", 1: "Én"}
)
PAIRS = switch("par", "Kan man satse på par?", default=False)
SHUFFLING = Option(
    "stokking",
    "Når stokkes det?",
    {"hver-runde": "Før hver runde", "sko": "Når skoen er brukt opp"},
)

VARIANTS = Variants(
    (COMMISSION, TIE, PACKS, PAIRS, SHUFFLING),
    (
        Preset("standard", "Vanlig"),
        Preset("seks-stokker", "Seks kortstokker", "kortstokker=6"),
        Preset("full-sko", "Full sko", "stokking=sko, par=ja"),
    ),
)
