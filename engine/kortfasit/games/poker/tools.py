"""What the tools need of poker: the picker's forms, witnesses and the pages' figures."""

from kortfasit.core.game import Tools, Witnesses
from kortfasit.core.match.seats import Setup
from kortfasit.core.rules.figures import Figure, constant
from kortfasit.core.text import wording as common
from kortfasit.core.text.case import DEALER
from kortfasit.core.text.fields import HAND
from kortfasit.core.text.forms import Form, Varies, ask, other_than
from kortfasit.games.poker import notation, options, wording
from kortfasit.games.poker.position import HOLE_CARDS, Position
from kortfasit.games.poker.position.hands import HAND_SIZE
from kortfasit.games.poker.scoring.dealer import RATES, rate_of


def _size(setup: Setup) -> dict[str, int]:
    return {"size": HAND_SIZE if setup.rule_set[options.FORM] == "caribbean" else HOLE_CARDS}


_AS_DEALT = Varies((options.FORM,), _size)
_IN_TEXAS = {options.FORM.key: ("texas",)}
_HANDS = ask(HAND, common.HAND_OF, needs_cards=True, no_cards="Har kastet seg")
_DEALERS = ask(
    notation.DEALERS,
    "Kortene til dealeren",
    needs_cards=True,
    when=other_than(options.FORM, "texas"),
)
_BOARD = ask(
    notation.BOARD,
    "Kortene på bordet",
    needs_cards=True,
    size=HAND_SIZE,
    when=other_than(options.FORM, "caribbean"),
)
_POT = (
    ask(notation.STAKES, "Lagt i potten, hvis noen er all-in", preselected="0", when=_IN_TEXAS),
    ask(DEALER, "Hvem var giver?", blank="Den siste spilleren", folded=True, when=_IN_TEXAS),
)
_FORMS = (
    Form(
        "Hendene og bordet",
        (_HANDS._replace(varies=_AS_DEALT), _DEALERS._replace(varies=_AS_DEALT), _BOARD, *_POT),
        about="vinner",
    ),
    Form(
        "Fem kort hver",
        (_HANDS._replace(size=HAND_SIZE), _DEALERS._replace(size=HAND_SIZE), *_POT),
        about="vinner",
    ),
)

_BOARD_CARDS = "bord: ♠K ♥9 ♦7 ♣4 ♠2"
_WITNESSES: Witnesses = {
    # No position can be read in two of these games, and the betting is only told in words.
    options.FORM: (),
    options.LIMIT: (),
    options.RAISES: (),
    options.CALL: (
        f"regler: casino-holdem | hånd: ♥K ♣Q | dealer: ♣9 ♦3 | {_BOARD_CARDS} | tur: 1 | trekk: syner",
        "regler: caribbean | hånd: ♥K ♣K ♠3 ♦3 ♣8 | dealer: ♣9 ♦9 ♥A ♠5 ♠6",
        f"hånd: ♥K ♣Q | hånd 2: ♦K ♣J | hånd 3: ♣A ♦A | {_BOARD_CARDS} | innsats: 30 50 20",
    ),
}

_FIGURES: dict[str, Figure] = {
    f"{form}.{name.replace(' ', '-')}": constant(rate_of(form, kind))
    for form in RATES
    for kind, name in wording.KINDS.items()
}

TOOLS: Tools[Position] = Tools(_FORMS, _WITNESSES, _FIGURES)
