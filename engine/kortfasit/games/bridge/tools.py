"""What the tools need of bridge: the picker's forms, witnesses, goals and the pages' figures."""

from functools import partial

from kortfasit.core.game import Tools, Witnesses
from kortfasit.core.match.seats import Setup
from kortfasit.core.rules.figures import Figure, constant
from kortfasit.core.text import wording as common
from kortfasit.core.text.case import DEALER
from kortfasit.core.text.forms import HANDS, SCORE, WHOSE_TURN, Form, Varies, ask, count_form
from kortfasit.games.bridge import notation, options, wording
from kortfasit.games.bridge.position import BIDS, SEATS, STRAINS, Position
from kortfasit.games.bridge.scoring import contracts, is_rubber, rubber
from kortfasit.mechanics.tricks.tools import TRICK, WON, whole_trick

_BIDS = {bid.name: wording.bid_name(bid) for bid in BIDS}


def _outcomes(setup: Setup) -> dict[str, object]:
    choices = _BIDS | {notation.PASSED_OUT: "Alle passet"}
    if is_rubber(setup):
        choices[notation.BROKEN_OFF] = "Vi avbryter robberen"
    return {"choices": choices}


_IF_PLAYED = {notation.CONTRACT.name: (notation.PASSED_OUT, notation.BROKEN_OFF)}
_IN_RUBBER = {options.SCORING.key: ("robber",)}
_CONTRACT = ask(notation.CONTRACT, "Kontrakt", choices=_BIDS, across=len(STRAINS))
_DECLARER = ask(notation.DECLARER, "Hvem var spillefører?", unless=_IF_PLAYED)
_RESULT = (
    _CONTRACT._replace(varies=Varies((options.SCORING,), _outcomes)),
    _DECLARER,
    ask(
        notation.DOUBLING,
        "Ble det doblet?",
        blank=common.NO,
        choices={"doblet": "Doblet", "redoblet": "Redoblet"},
        unless=_IF_PLAYED,
    ),
    WON._replace(unless=_IF_PLAYED),
    ask(
        notation.HONOURS,
        "Honnører på én hånd",
        blank="Ingen",
        choices={
            text: f"{points} til @{side + 1} og @{side + 3}"
            for text, (points, side) in notation.HONOURS_WRITTEN.items()
        },
        when=_IN_RUBBER | {options.HONOURS.key: ("ja",)},
        unless=_IF_PLAYED,
    ),
)
_STANDING = (
    ask(
        notation.VULNERABLE,
        "Var spillefører i sonen?",
        choices={"nei": common.NO, "ja": common.YES},
        when={options.SCORING.key: ("turnering",)},
        unless=_IF_PLAYED,
    ),
    ask(rubber.GAMES, "Utganger fra før", when=_IN_RUBBER),
    ask(rubber.BELOW, "Poeng under streken fra før", preselected="0", when=_IN_RUBBER),
)
_FORMS = (
    Form("En melding", (ask(DEALER, "Hvem melder først?", left_out=str(SEATS)),)),
    Form("Et kort i stikket", (_CONTRACT, _DECLARER, TRICK, WHOSE_TURN, HANDS)),
    whole_trick((_CONTRACT, _DECLARER)),
    count_form((*_RESULT, *_STANDING, SCORE))._replace(use="judge"),
    count_form(_RESULT)._replace(use="counter"),
)

_GAME = "kontrakt: 4 hjerter | vunnet: 10 3 | spillefører: 1"
_WITNESSES: Witnesses = {
    options.SCORING: (_GAME,),
    options.HONOURS: (f"regler: robber | {_GAME} | honnører: 100 til lag 1",),
    options.VULNERABLE: (
        f"{_GAME} | giver: 1",
        f"{_GAME} | giver: 2",
        f"{_GAME} | giver: 2 | runde: 2",
    ),
    options.PENALTIES: ("kontrakt: 4 spar | dobling: doblet | spillefører: 1 | vunnet: 6 7",),
    options.BOARDS: (lambda low: f"{_GAME} | runde: {low}",),
}

_ZONES = {"utenfor": False, "i-sonen": True}
_FIGURES: dict[str, Figure] = {
    "minor": constant(contracts.FOR_MINOR),
    "major": constant(contracts.FOR_OTHER),
    "første-grand": constant(contracts.FOR_OTHER + contracts.EXTRA_IN_NO_TRUMPS),
    "til-utgang": constant(contracts.POINTS_FOR_GAME),
    "delkontrakt": constant(contracts.FOR_PART_SCORE),
    "doblet-vunnet": constant(contracts.FOR_MAKING_DOUBLED),
    "robber.to-null": constant(rubber.FOR_RUBBER[0]),
    "robber.to-en": constant(rubber.FOR_RUBBER[1]),
    "uferdig.utgang": constant(rubber.FOR_ONLY_GAME),
    "uferdig.delkontrakt": constant(rubber.FOR_ONLY_PART_SCORE),
    **{
        f"{name}.{zone}": constant(figures[is_vulnerable])
        for name, figures in {
            "utgang": contracts.FOR_GAME,
            "lilleslem": contracts.FOR_SLAM[6],
            "storeslem": contracts.FOR_SLAM[7],
            "overstikk": contracts.DOUBLED_OVERTRICK,
            "bet": contracts.UNDERTRICK,
        }.items()
        for zone, is_vulnerable in _ZONES.items()
    },
    **{
        f"{name}.{zone}": partial(contracts.doubled_undertrick, number, is_vulnerable=is_vulnerable)
        for name, number in {"første-bet": 1, "andre-bet": 2, "fjerde-bet": 4}.items()
        for zone, is_vulnerable in _ZONES.items()
    },
}

TOOLS: Tools[Position] = Tools(_FORMS, _WITNESSES, _FIGURES)
