"""What the tools need of gurka: the picker's forms, witnesses, goals and the pages' figures."""

from functools import partial

from kortfasit.core.cards import ACE_HEIGHT, KING
from kortfasit.core.game import Tools, Witnesses
from kortfasit.core.judge.goals import Goal
from kortfasit.core.match.seats import Setup
from kortfasit.core.rules.figures import Figure
from kortfasit.core.text import wording as common
from kortfasit.core.text.forms import HANDS, SCORE, WHOSE_TURN, Form, Varies, ask, count_form
from kortfasit.games.gurka import notation, options, wording
from kortfasit.games.gurka.judging import legal_moves
from kortfasit.games.gurka.play import apply
from kortfasit.games.gurka.position import HEIGHTS, JOKER_HEIGHT, Position
from kortfasit.games.gurka.scoring import cost_of


def _heights(setup: Setup) -> dict[str, object]:
    heights = HEIGHTS if setup.rule_set[options.JOKERS] else HEIGHTS[:-1]
    return {"choices": {text: common.capital(text) for text in map(notation.write_height, heights)}}


_TRICK = ask(
    notation.TRICK,
    "Kortene i stikket, i rekkefølge",
    needs_cards=True,
    no_cards="Ingen har spilt ut",
)
_HIGHEST = ask(
    notation.HIGHEST, "Høyeste kort i siste stikk", varies=Varies((options.JOKERS,), _heights)
)
_FORMS = (
    Form("Et kort i stikket", (_TRICK, HANDS, WHOSE_TURN)),
    count_form((_HIGHEST, ask(notation.HAS_LOST, "Hadde @ et slikt kort?"), SCORE)),
)

_KING_LOST = "høyeste kort: K | tapte 1: ja"
_WITNESSES: Witnesses = {
    options.DUTY: (
        "stikk: ♥9 | hånd: ♠3 ♦K | trekk: spiller ♠3",
        "stikk: ♥9 | hånd: ♠9 ♦K | trekk: spiller ♦K",
    ),
    options.MEASURE: ("spillere: 3 | stikk: ♥K ♣4 | hånd: ♠3 ♦9 | trekk: spiller ♦9",),
    options.ACE: (
        "stikk: ♥A | hånd: ♠3 ♦A | trekk: spiller ♦A",
        "spillere: 3 | stikk: ♥5 ♣A | hånd: ♠3 ♦A | trekk: spiller ♦A",
    ),
    options.LIMIT: (lambda low: f"regler: grense=1000 | {_KING_LOST} | stilling: {low - KING} 0",),
    options.CARDS: ("giv: 1",),
    options.JOKERS: ("hånd: ♠3 +1 | trekk: spiller joker",),
    options.FACTOR: (_KING_LOST,),
    options.LIVES: (f"{_KING_LOST} | stilling: 20 9",),
    options.END: (_KING_LOST,),
    options.RESTART: (f"regler: slutt=utslag | {_KING_LOST} | tapte 2: ja | stilling: 0 0 1",),
}


def _can_escape(position: Position) -> bool:
    """Whatever the others do. All hands are known, and short."""
    if position.turn is None:
        return not position.has_lost[0]
    outcomes = (_can_escape(apply(position, move)) for move in legal_moves(position))
    return any(outcomes) if position.turn == 0 else all(outcomes)


_GOALS: dict[str, Goal[Position]] = {
    "slipp": Goal(lambda _, reached, __: "" if _can_escape(reached) else wording.MAY_STILL_LOSE)
}
_NAMED = {
    "sjuer": 7,
    "knekt": 11,
    "dame": 12,
    "konge": KING,
    "ess": ACE_HEIGHT,
    "joker": JOKER_HEIGHT,
}
_FIGURES: dict[str, Figure] = {
    f"verdi.{name}": partial(cost_of, height) for name, height in _NAMED.items()
}

TOOLS: Tools[Position] = Tools(_FORMS, _WITNESSES, _FIGURES, _GOALS)
