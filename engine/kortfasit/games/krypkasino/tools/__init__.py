"""What the tools need of krypkasino: forms, witnesses, goals and figures."""

from collections.abc import Iterator

from kortfasit.core.cards import PACK
from kortfasit.core.game import Tools, Witnesses
from kortfasit.core.rules.figures import Figure, constant
from kortfasit.core.text import wording as common
from kortfasit.core.text.forms import SCORE, WHOSE_TURN, Form, Number, Objection, ask, count_form
from kortfasit.games.krypkasino import notation, options, play, scoring, wording
from kortfasit.games.krypkasino.position import TWO_PACKS, hand_value
from kortfasit.games.krypkasino.tools.goals import GOALS
from kortfasit.mechanics.fishing import tools as family
from kortfasit.mechanics.fishing.position import Position
from kortfasit.mechanics.fishing.values import BIG_KASINO, LITTLE_KASINO

_SIX = " | ".join(f"hånd {seat}: - | bunke {seat}: ♠{seat + 1}" for seat in range(1, 7))


_PILES = family.point_cards(scoring.card_points)
_SWEEPS = ask(
    notation.SWEEP_POINTS,
    wording.SWEEP_POINTS,
    numbers=(Number("", -999, 999, step=play.SWEEP),),
    preselected="0",
)


def _sweeps_cancel(position: Position) -> Iterator[Objection]:
    if left_over := sum(position.bonus):
        yield Objection(_SWEEPS, wording.sweeps_do_not_cancel(left_over))


FORMS = (
    Form(common.A_MOVE, (*family.TABLE_AND_HANDS, WHOSE_TURN)),
    count_form((_PILES, _SWEEPS, SCORE), family.PLAYED_OUT, check=_sweeps_cancel),
)

WITNESSES: Witnesses = {
    options.PICTURES: ("giv: 1",),
    options.TWIN_SWEEP: ("bord: ♥7 | hånd: ♥7 | trekk: ♥7 tar ♥7",),
    options.DEAL: ("giv: 3",),
    options.TEAMS: (f"{_SIX} | trekkbunke: -",),
    options.ROUNDS: ("hånd: - | hånd 2: - | trekkbunke: - | bunke 1: ♦10 ♠A | bunke 2: resten",),
}


FIGURES: dict[str, Figure] = {
    **{f"hånd.{players}": constant(each) for players, (each, _) in play.FIRST_DEAL.items()},
    **{f"bord.{players}": constant(cards) for players, (_, cards) in play.FIRST_DEAL.items()},
    "ess": constant(hand_value(PACK[0])),
    "tabbe": constant(play.SWEEP),
    "tvillingtabbe": constant(2 * play.SWEEP),
    "poeng.store": constant(scoring.card_points(BIG_KASINO)),
    "poeng.lille": constant(scoring.card_points(LITTLE_KASINO)),
    "poeng.sparess": constant(scoring.card_points(PACK[0])),
    "poeng.runde": constant(sum(map(scoring.card_points, TWO_PACKS))),
}


TOOLS: Tools[Position] = Tools(FORMS, WITNESSES, FIGURES, GOALS)
