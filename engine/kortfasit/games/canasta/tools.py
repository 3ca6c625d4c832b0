"""What the tools need of canasta: the picker's forms, witnesses and the pages' figures."""

from kortfasit.core.cards import ACE, JOKER, KING, SPADES, card_of
from kortfasit.core.game import Tools, Witnesses
from kortfasit.core.rules.figures import Figure, constant
from kortfasit.core.text.fields import DONE
from kortfasit.core.text.forms import HANDS, SCORE, WHOSE_TURN, Form, Number, ask, count_form
from kortfasit.games.canasta import notation, options, scoring
from kortfasit.games.canasta.notation import counts
from kortfasit.games.canasta.position import Position
from kortfasit.games.canasta.position.cards import OPENING_BELOW_ZERO, OPENINGS, value_of
from kortfasit.mechanics.stock.tools import DISCARDS, STOCK

_NAMED = {
    "joker": JOKER,
    "ess": card_of(SPADES, ACE),
    "konge": card_of(SPADES, KING),
    "firer": card_of(SPADES, 4),
}


def _values() -> str:
    joker, ace, king, four = map(value_of, _NAMED.values())
    return f"joker {joker}, ess og toer {ace}, åtter til konge {king}, resten {four}"


_MELDS = ask(
    notation.MELD,
    "Kombinasjon på bordet",
    optional=True,
    invitations=("+ Kombinasjon på bordet", "+ En kombinasjon til"),
    whose="Hvem la den ned?",
    by_side=True,
    needs_cards=True,
)
_SCORE = SCORE._replace(folded=False)
_FEW = (Number("", 0, counts.NATURAL.allowed[-1], step=1),)
_FORMS = (
    Form(
        "Å ta haugen",
        (
            DISCARDS._replace(needs_cards=True),
            ask(notation.FROZEN, "Ligger det et vilt kort lenger ned i haugen?"),
            HANDS,
            _MELDS,
            _SCORE,
            WHOSE_TURN,
            STOCK,
        ),
    ),
    Form(
        "Å legge ned eller gå ut", (HANDS, _MELDS, _SCORE, WHOSE_TURN), (notation.DRAWN.line(True),)
    ),
    count_form(
        (
            ask(counts.ON_TABLE, f"Kortene på bordet er verdt ({_values()})"),
            ask(counts.IN_HAND, "Kortene på hånden er verdt"),
            ask(counts.NATURAL, "Ekte canastaer", numbers=_FEW, preselected="0"),
            ask(counts.MIXED, "Uekte canastaer", numbers=_FEW, preselected="0"),
            ask(counts.RED, "Røde treere"),
            ask(counts.OUT, "Hvem gikk ut?", choices={counts.NOBODY: "Ingen"}),
            ask(
                counts.CONCEALED,
                "Ble hele hånden lagt ned skjult?",
                unless={counts.OUT.name: (counts.NOBODY,)},
            ),
            SCORE,
        ),
        (DONE.line(True), "hånd {seat}: -"),
    ),
)

_KINGS = "kombinasjon 1: ♠K ♥K ♦K"
_CANASTA = f"{_KINGS} ♣K ♠K ♥K ♦K"
_COUNTED = "ferdig: ja | hånd 1: - | hånd 2: - | hånd 3: - | hånd 4: -"
_DRAWN = "har trukket: ja"
_WITNESSES: Witnesses = {
    options.WILDS: (
        f"{_DRAWN} | hånd: ♠9 ♥9 joker joker +4 | trekk: legger ned ♠9 ♥9 joker joker",
        f"{_DRAWN} | hånd: ♠9 ♥9 ♣2 joker joker +4 | trekk: legger ned ♠9 ♥9 ♣2 joker joker",
    ),
    options.TAKE_WITH_WILD: (
        f"{_KINGS} | kastehaug: ♦9 +5 | hånd: ♠9 ♣2 +4 | trekk: tar haugen med ♠9 ♣2",
    ),
    options.TAKE_TO_MELD: (f"{_KINGS} | kastehaug: ♣K +5 | hånd: ♠9 ♣4 +4 | trekk: tar haugen",),
    options.CANASTAS: (f"{_CANASTA} | {_DRAWN} | hånd: ♠9 | trekk: kaster ♠9",),
    options.CONCEALED: (
        f"{_KINGS} | {_DRAWN} | hånd: ♠9 ♠9 ♥9 ♥9 ♦9 ♦9 ♣9 | trekk: legger ned ♠9 ♠9 ♥9 ♥9 ♦9 ♦9 ♣9",
    ),
    options.MUST_TAKE: (
        f"{_KINGS} | trekkbunke: - | kastehaug: ♦9 +5 | hånd: ♠9 ♥9 ♣4 | trekk: passer",
    ),
    options.TEAMS: (
        "spillere: 4 | kombinasjon 3: ♠K ♥K ♦K | har trukket: ja | hånd: ♣K +4 | trekk: legger ned ♣K",
    ),
    options.CARDS: ("giv: 1",),
    options.DRAWS: ("hånd: ♠9 +4 | trekkbunke: ♥5 ♣J +20 | trekk: trekker",),
    options.TARGET: (
        lambda low: f"{_COUNTED} | verdi på bordet: 50 0 | stilling: {low - 50} -100",
    ),
}

_FIGURES: dict[str, Figure] = {
    **{f"verdi.{name}": constant(value_of(card)) for name, card in _NAMED.items()},
    **{f"åpning.{least}": constant(needed) for least, needed in OPENINGS},
    "åpning.minus": constant(OPENING_BELOW_ZERO),
    "ekte": constant(scoring.FOR_NATURAL),
    "uekte": constant(scoring.FOR_MIXED),
    "ut": constant(scoring.FOR_GOING_OUT),
    "ut-skjult": constant(scoring.FOR_CONCEALED),
    "rød": constant(scoring.FOR_RED_THREE),
    "alle-røde": constant(scoring.FOR_ALL_RED_THREES),
}

TOOLS: Tools[Position] = Tools(_FORMS, _WITNESSES, _FIGURES)
