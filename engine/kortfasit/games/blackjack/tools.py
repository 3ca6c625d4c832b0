"""What the tools need of blackjack: the picker's forms, witnesses and the pages' figures."""

from kortfasit.core.cards import PACK, SUITS
from kortfasit.core.game import Tools, Witnesses
from kortfasit.core.rules.figures import Figure
from kortfasit.core.rules.options import RuleSet
from kortfasit.core.text.fields import DONE, HAND
from kortfasit.core.text.forms import Form, ask
from kortfasit.core.text.wording import amount, percent
from kortfasit.games.blackjack import notation, options
from kortfasit.games.blackjack.position import TEN, Position, value_of
from kortfasit.games.blackjack.scoring import PARTS, blackjack_pays
from kortfasit.mechanics.banking import SHOE
from kortfasit.mechanics.banking import wording as banking

_HAND = ask(HAND, "Kortene til spilleren, i rekkefølge", needs_cards=True)
_UP_CARD = ask(notation.DEALERS, "Dealerens åpne kort", needs_cards=True, size=1)
_DEALERS = ask(notation.DEALERS, "Kortene til dealeren, i rekkefølge", needs_cards=True)
_SHOE = ask(SHOE, banking.SHOE, folded=True)
_FROM_SPLIT = ask(notation.FROM_SPLIT, "Kom hånden av en splitt?", folded=True)
_STAKES = (
    ask(notation.DOUBLED, "Ble det doblet?"),
    ask(notation.INSURED, "Ble det forsikret?", blank="Nei", choices={"ja": "Ja"}, folded=True),
    _FROM_SPLIT,
)
_FORMS = (
    Form("Spillerens valg", (_HAND, _UP_CARD, _FROM_SPLIT, _SHOE)),
    Form("Dealerens tur", (_HAND, _DEALERS, _SHOE), (notation.HAS_STOOD.line(True),)),
    Form("Oppgjøret", (_HAND, _DEALERS, *_STAKES), (DONE.line(True),), about="vinner"),
)

_SOFT_17 = "hånd: ♠K ♥8 | dealer: ♦A ♣6 | sko: ♥3 | står: ja | trekk: dealeren trekker"
_ACES = "hånd: ♠A ♥A | venter: ♦A | dealer: ♣6 ♥K | sko: ♠5 ♠6 ♠7"
_LATE = "hånd: ♠6 ♥5 | sko: ♣9"
_WITNESSES: Witnesses = {
    options.SOFT_17: (_SOFT_17,),
    options.FREE_DEALER: (_SOFT_17,),
    options.PAYOUT: ("hånd: ♠A ♥K | dealer: ♦9 ♣8",),
    options.TIES: ("hånd: ♠K ♥8 | dealer: ♦9 ♣9 | ferdig: ja",),
    options.DOUBLING: (
        "hånd: ♠A ♥6 | dealer: ♦5 | sko: ♣3 ♥K | trekk: dobler",
        "hånd: ♠5 ♥6 | dealer: ♦5 | sko: ♣9 ♥K | trekk: dobler",
    ),
    options.DOUBLE_AFTER_SPLIT: (
        "hånd: ♠8 ♥3 | venter: ♦8 | dealer: ♦5 | sko: ♣9 ♥K | trekk: dobler",
    ),
    options.HANDS: (
        "hånd: ♠8 ♥8 | dealer: ♦5 | sko: ♣9 | trekk: splitter",
        "hånd: ♠8 ♥8 | venter: ♦8 | dealer: ♦5 | sko: ♣9 | trekk: splitter",
    ),
    options.SPLIT_NEEDS: ("hånd: ♠K ♥10 | dealer: ♦5 | sko: ♣9 | trekk: splitter",),
    options.SPLIT_ACES: (
        f"regler: hender=4 | {_ACES} | trekk: splitter",
        f"regler: hender=4 | {_ACES} | trekk: trekker",
    ),
    options.SURRENDER: ("hånd: ♠K ♥6 | dealer: ♦10 ♣9 | trekk: gir opp",),
    options.INSURANCE: ("hånd: ♠K ♥9 | dealer: ♦A ♣7 | trekk: forsikrer",),
    options.PEEK: (
        f"{_LATE} | dealer: ♦K ♣A | trekk: dobler",
        f"{_LATE} | dealer: ♦A ♣K | trekk: dobler",
    ),
    options.LATE_LOSS: (f"regler: kikk=aldri | {_LATE} | dealer: ♦K ♣A | trekk: dobler",),
    # It changes the odds, but no single hand.
    options.PACKS: (),
}

_TENS = sum(value_of(card) == TEN for card in PACK)
_INSURANCE_RETURNS = 3


def _chance_of_ten(rule_set: RuleSet) -> float:
    """In a fresh shoe from which one ace is gone."""
    packs = rule_set[options.PACKS]
    return _TENS * packs / (len(PACK) * packs - 1)


_FIGURES: dict[str, Figure] = {
    "gevinst": lambda rule_set: amount(blackjack_pays(rule_set), PARTS),
    "sjanse": lambda rule_set: percent(2 * len(SUITS) / len(PACK) * _chance_of_ten(rule_set)),
    "forsikringstap": lambda rule_set: percent(1 - _INSURANCE_RETURNS * _chance_of_ten(rule_set)),
}

TOOLS: Tools[Position] = Tools(_FORMS, _WITNESSES, _FIGURES)
