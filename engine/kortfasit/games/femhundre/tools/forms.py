"""What the picker asks for in femhundre."""

from kortfasit.core.text import wording as common
from kortfasit.core.text.fields import DONE, HAND
from kortfasit.core.text.forms import HANDS, SCORE, WHOSE_TURN, Form, Number, ask, count_form
from kortfasit.games.femhundre import notation
from kortfasit.mechanics.melds import laying
from kortfasit.mechanics.melds.tools import DRAWN, melds_of
from kortfasit.mechanics.stock.tools import DISCARDS, STOCK

_KINDS = ("2 til 9", "10 til konge", "Ess før toer", "Andre ess")
_PACKS = 2

_OUT = ask(laying.OUT, "Hvem gikk ut?")
_COUNTED = ask(
    notation.COUNTED,
    "Kort lagt ned av @",
    numbers=tuple(
        Number(kind, 0, _PACKS * most, step=1)
        for kind, most in zip(_KINDS, notation.MOST_LAID, strict=True)
    ),
    template="{0} {1} {2} {3}",
    preselected="0",
)
_LEFT = ask(HAND, "Kort igjen hos @", needs_cards=True, but=(laying.OUT.name,))
_PENALTIES = ask(
    notation.PENALTIES,
    "Tok haugen uten å legge ned",
    numbers=(Number("", 0, 20, step=1),),
    preselected="0",
)

FORMS = (
    Form(common.A_MOVE, (HANDS, melds_of(notation.MELD), DISCARDS, STOCK, WHOSE_TURN, DRAWN)),
    count_form((_OUT, _COUNTED, _LEFT, _PENALTIES, SCORE))._replace(label="Noen gikk ut"),
    Form(
        "Ingen gikk ut",
        (_LEFT._replace(but=()), _COUNTED, _PENALTIES, SCORE),
        (DONE.line(True),),
        "counter",
    ),
)
