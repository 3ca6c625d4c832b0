"""What the picker asks for in spardame."""

from kortfasit.core.text import wording as common
from kortfasit.core.text.fields import DONE
from kortfasit.core.text.forms import HANDS, SCORE, WHOSE_TURN, Form, ask, count_form
from kortfasit.games.spardame import notation, options
from kortfasit.games.spardame.position import ALL_HEARTS
from kortfasit.mechanics.tricks.tools import TRICK, whole_trick

_FIRST_TRICK = ask(notation.FIRST_TRICK, "Er det rundens første stikk?")
_BROKEN = ask(notation.BROKEN, "Har noen lagt hjerter tidligere i runden?")

_IN_SPARDAME = {options.POINTS.key: ("spardame",)}
_HEARTS = ask(notation.HEARTS_TAKEN, "Hjerter", total=ALL_HEARTS)
_QUEEN = ask(notation.QUEEN, "Hvem fikk spar dame?")
_JACK = ask(notation.JACK, "Hvem fikk ruter knekt?", when=_IN_SPARDAME, compared=True)
_ACE = ask(notation.ACE, "Hvem fikk hjerter ess?", when=_IN_SPARDAME, compared=True)
_SLAM = ask(
    notation.SLAM,
    "Hva valgte den som tok slem?",
    blank="Ingen tok slem",
    choices={"andre": "Poeng til de andre", "selv": "Minus selv"},
    when={options.SLAM.key: ("valgfri",)},
)

FORMS = (
    Form(common.A_MOVE, (TRICK, HANDS, WHOSE_TURN, _FIRST_TRICK, _BROKEN)),
    Form("Kortene som sendes", (HANDS, WHOSE_TURN), (notation.SENDING.line(True),)),
    whole_trick(()),
    count_form((_QUEEN, _JACK, _ACE, _HEARTS, _SLAM, SCORE), (DONE.line(True),)),
)
