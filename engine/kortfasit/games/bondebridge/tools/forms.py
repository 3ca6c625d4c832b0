"""What the picker asks for in bondebridge."""

from kortfasit.core.match.seats import Setup
from kortfasit.core.text.fields import DONE
from kortfasit.core.text.forms import (
    HANDS,
    SCORE,
    WHOSE_TURN,
    Form,
    Number,
    Varies,
    ask,
    count_form,
)
from kortfasit.games.bondebridge import notation, options
from kortfasit.games.bondebridge.position import most_cards
from kortfasit.mechanics.tricks.notation import WON
from kortfasit.mechanics.tricks.tools import TRICK, TRUMPS, whole_trick


def _up_to_most(setup: Setup) -> dict[str, object]:
    return {"numbers": (Number("", 0, most_cards(setup)),)}


def _sizes(setup: Setup) -> dict[str, object]:
    return {"choices": {str(size): str(size) for size in range(1, most_cards(setup) + 1)}}


def _bids_made(setup: Setup) -> dict[str, object]:
    bids = {str(bid): str(bid) for bid in range(most_cards(setup) + 1)}
    return {"choices": {"": "Ikke meldt", **bids}}


_TRUMPS = TRUMPS._replace(choices={"": "Ingen", **TRUMPS.choices})
_CARDS = ask(notation.CARDS, "Kort til hver", varies=Varies((options.MOST_CARDS,), _sizes))
_CHOSEN = ask(notation.CHOSEN, "Meldingen til @", varies=Varies((options.MOST_CARDS,), _bids_made))
_UP_TO_MOST = Varies((options.MOST_CARDS,), _up_to_most)
_BIDS = ask(notation.BIDS, "Meldt", of_tricks="bid", varies=_UP_TO_MOST)
_WON = ask(WON, "Stikk", of_tricks="taken", varies=_UP_TO_MOST)

FORMS = (
    Form("Et kort i stikket", (_TRUMPS, TRICK, HANDS, WHOSE_TURN)),
    Form("En melding", (_CARDS, _CHOSEN, WHOSE_TURN), (notation.BIDDING.line(True),)),
    whole_trick((_TRUMPS,)),
    count_form((_BIDS, _WON, SCORE), (DONE.line(True),)),
)
