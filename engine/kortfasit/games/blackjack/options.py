"""What differs from one blackjack table to another."""

from kortfasit.core.rules.options import Clash, Option, Preset, Variants, switch

SOFT_17 = Option("myk-17", "Hva gjør dealeren på myk 17?", {"står": "Står", "trekker": "Trekker"})
FREE_DEALER = switch("dealer", "Kan dealeren velge selv?", default=False)
PAYOUT = Option(
    "utbetaling", "Hva gir blackjack?", {"3:2": "3 mot 2", "6:5": "6 mot 5", "1:1": "1 mot 1"}
)
TIES = Option(
    "likt",
    "Hvem vinner ved lik sum?",
    {"uavgjort": "Ingen", "dealer-17-18": "Dealeren, på 17 og 18"},
)
DOUBLING = Option(
    "doble",
    "Når kan du doble?",
    {"alle": "På alle hender med to kort", "9-11": "På 9, 10 og 11", "nei": "Aldri"},
)
DOUBLE_AFTER_SPLIT = switch("doble-etter-splitt", "Kan du doble etter splitt?", default=True)
HANDS = Option(
    "hender", "Hvor mange hender kan du splitte til?", {2: "To", 4: "Fire", 1: "Ingen splitt"}
)
SPLIT_NEEDS = Option(
    "splittkrav", "Kan konge og tier splittes?", {"verdi": "Ja", "valør": "Nei, bare like kort"}
)
SPLIT_ACES = Option(
    "splittede-ess",
    "Hva kan du gjøre med splittede ess?",
    {
        "ett-kort": "De får ett kort hver",
        "splitt-igjen": "Splitte igjen",
        "fritt": "Spille som vanlig",
    },
)
SURRENDER = Option("gi-opp", "Kan du gi opp?", {"sen": "Ja", "nei": "Nei"})
INSURANCE = switch("forsikring", "Tilbys forsikring?", default=True)
PEEK = Option(
    "kikk",
    "Når ser dealeren etter blackjack?",
    {"ess-og-ti": "Med ess eller ti oppe", "ess": "Bare med ess oppe", "aldri": "Først til slutt"},
)
LATE_LOSS = Option(
    "tap-mot-blackjack",
    "Hva taper du mot en sen blackjack?",
    {"grunninnsats": "Bare den første innsatsen", "alt": "Alt du har satset"},
)
PACKS = Option(
    "kortstokker",
    "Hvor mange kortstokker er med?",
    {8: "Åtte", 6: "Seks", 4: "Fire", 2: "To", 1: "Én"},
)

_NO_EARLY_SURRENDER = "Du kan bare gi opp der dealeren alltid ser etter blackjack først."
VARIANTS = Variants(
    (
        *(SOFT_17, FREE_DEALER, PAYOUT, TIES, DOUBLING, DOUBLE_AFTER_SPLIT, HANDS, SPLIT_NEEDS),
        *(SPLIT_ACES, SURRENDER, INSURANCE, PEEK, LATE_LOSS, PACKS),
    ),
    (
        Preset("standard", "Vanlig"),
        Preset(
            "europeisk",
            "Europeisk",
            "kortstokker=6, kikk=aldri, tap-mot-blackjack=alt, doble=9-11, gi-opp=nei",
        ),
        Preset(
            "hjemme",
            "Hjemme",
            "kortstokker=1, dealer=ja, kikk=aldri, doble=nei, hender=1, gi-opp=nei, "
            "forsikring=nei, utbetaling=1:1",
        ),
        Preset(
            "live",
            "Uten kikk",
            "kikk=aldri, tap-mot-blackjack=alt, doble-etter-splitt=nei, gi-opp=nei",
        ),
    ),
    (
        Clash(FREE_DEALER, True, (SOFT_17,), "Dealeren velger selv."),
        Clash(HANDS, 1, (DOUBLE_AFTER_SPLIT, SPLIT_NEEDS, SPLIT_ACES), "Du kan ikke splitte."),
        Clash(PEEK, "ess-og-ti", (LATE_LOSS,), "Dealeren ser etter blackjack før du velger."),
        Clash(PEEK, "ess", (SURRENDER,), _NO_EARLY_SURRENDER),
        Clash(PEEK, "aldri", (SURRENDER,), _NO_EARLY_SURRENDER),
    ),
)
