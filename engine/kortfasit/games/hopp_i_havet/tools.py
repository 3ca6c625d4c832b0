"""What the tools need of hopp i havet: the picker's forms, witnesses, goals and figures."""

from kortfasit.core.cards import RANK_SYMBOLS, RANKS
from kortfasit.core.game import Tools, Witnesses
from kortfasit.core.judge.goals import Goal
from kortfasit.core.rules.figures import Figure, constant
from kortfasit.core.text.fields import DONE
from kortfasit.core.text.forms import HANDS, WHOSE_TURN, Form, ask, count_form
from kortfasit.core.text.typed import read_number
from kortfasit.games.hopp_i_havet import notation, options, wording
from kortfasit.games.hopp_i_havet.position import MOST_MISSES, Position, book_size
from kortfasit.mechanics.stock.tools import STOCK

_SEA = STOCK._replace(key=notation.SEA.name, label="Havet, med neste kort først")
_ASKER = ask(notation.ASKER, "Hvem spurte?")
_WANTED = ask(
    notation.WANTED,
    "Hva ble det spurt om?",
    choices={RANK_SYMBOLS[rank]: RANK_SYMBOLS[rank] for rank in RANKS},
)
_FORMS = (
    Form("Et spørsmål", (HANDS, WHOSE_TURN, _SEA)),
    Form("Et svar", (_WANTED, HANDS, _ASKER, WHOSE_TURN, _SEA)),
    count_form((ask(notation.WON, "Stikk"),), (DONE.line(True),))._replace(use="counter"),
)

_ASKS = "trekk: spør 2 om konger"
_MISS = "hånd: ♠K ♦3 | hånd 2: ♣4 ♣9"
_WITNESSES: Witnesses = {
    options.LUCK: (
        f"{_MISS} | hav: ♥K +9 | {_ASKS}",
        f"hånd: ♠K ♦K ♣K ♦3 | hånd 2: ♣4 | hav: ♥K +9 | {_ASKS}",
    ),
    options.END: (f"{_MISS} | hav: ♥5 | {_ASKS}", f"hånd: ♠K ♦3 | hånd 2: ♥K | {_ASKS}"),
    options.CARDS: ("giv: 1",),
    options.NEXT: (f"{_MISS} | hånd 3: ♦7 | hav: ♥5 +9 | trekk: spør 3 om konger",),
    options.EMPTY_HAND: ("hånd: - | hånd 2: ♣4 | hav: +20 | trekk: trekker",),
    options.SHOWN: ("hånd: ♠K ♦K ♣K ♦3 | hånd 2: ♥K ♣4 | trekk: spør 2 om konger",),
    options.PACKS: ("giv: 1",),
}


def _sure(start: Position, reached: Position, _: str) -> str:
    """The question was for a rank that the asked has shown."""
    is_sure = reached.turn is not None and reached.wanted in start.shown[reached.turn]
    return "" if is_sure else wording.NOT_SURE


def _books(_: Position, reached: Position, least: str) -> str:
    return "" if reached.book_counts[0] >= read_number(least, RANKS) else wording.NO_BOOK


_GOALS: dict[str, Goal[Position]] = {"sikkert": Goal(_sure), "stikk": Goal(_books, whole_turn=True)}
_FIGURES: dict[str, Figure] = {"like": book_size, "bom": constant(MOST_MISSES)}

TOOLS: Tools[Position] = Tools(_FORMS, _WITNESSES, _FIGURES, _GOALS)
