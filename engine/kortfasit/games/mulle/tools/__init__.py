"""What the tools need of mulle: the picker's forms, witnesses, goals and the pages' figures."""

from kortfasit.core.cards import PACK
from kortfasit.core.game import Tools, Witnesses
from kortfasit.core.rules.figures import Figure, constant
from kortfasit.core.text import wording as common
from kortfasit.core.text.forms import SCORE, WHOSE_TURN, Form, ask, count_form
from kortfasit.games.mulle import notation, options, play, scoring, wording
from kortfasit.games.mulle.position import TWO_PACKS, hand_value
from kortfasit.games.mulle.tools.goals import GOALS
from kortfasit.mechanics.fishing import tools as family
from kortfasit.mechanics.fishing.position import Position

_PILES = family.point_cards(scoring.card_points)
_MULLER = ask(notation.MULLER, wording.MULLE_POINTS, preselected="0")
FORMS = (
    Form(common.A_MOVE, (*family.TABLE_AND_HANDS, family.BUILDS, WHOSE_TURN)),
    count_form((_PILES, _MULLER, family.TABBER, SCORE), family.PLAYED_OUT),
)

WITNESSES: Witnesses = {
    options.LOWERING: ("bygg 2: 9 av ♣4 ♦5 | hånd: ♥2 ♠7 | trekk: ♥2 bygger 7 med ♣4 ♦5",),
    options.MULLE_POINTS: ("bord: ♥Q ♣3 | hånd: ♥Q | trekk: ♥Q tar ♥Q",),
    options.TAKE_ALL: ("bord: ♣8 ♠3 ♥5 | hånd: ♠8 | trekk: ♠8 tar ♣8",),
    options.SPECIALS: ("bord: ♣9 ♥5 ♦K | hånd: ♠A | trekk: ♠A tar ♣9 ♥5",),
    options.ROUNDS: (
        lambda low: (
            f"runde: {low} | hånd: - | hånd 2: - | trekkbunke: - | bunke 1: ♦10 | bunke 2: resten"
        ),
    ),
}


FIGURES: dict[str, Figure] = {
    "kort": constant(play.HAND_SIZE),
    "ess": constant(hand_value(PACK[0])),
    "grense": constant(scoring.BAR),
    "over": constant(scoring.FOR_EACH_ABOVE),
    "kortpoeng": constant(sum(map(scoring.card_points, TWO_PACKS))),
}


TOOLS: Tools[Position] = Tools(FORMS, WITNESSES, FIGURES, GOALS)
