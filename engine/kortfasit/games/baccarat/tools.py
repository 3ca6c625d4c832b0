"""What the tools need of baccarat: the picker's forms, witnesses and the pages' figures."""

from functools import partial

from kortfasit.core.game import Tools, Witnesses
from kortfasit.core.match.seats import Setup
from kortfasit.core.rules.figures import Figure, constant
from kortfasit.core.rules.options import RuleSet
from kortfasit.core.text.fields import DONE
from kortfasit.core.text.forms import Form, Varies, ask
from kortfasit.core.text.wording import amount, capital, percent
from kortfasit.games.baccarat import notation, options, wording
from kortfasit.games.baccarat.position import DEALT, VALUES, Position, Stake, banco_draws
from kortfasit.games.baccarat.scoring.odds import PAIR_RATE, PARTS, chance_of, gain_on, house_edge
from kortfasit.mechanics.banking import SHOE
from kortfasit.mechanics.banking import wording as banking


def _stakes(setup: Setup) -> dict[str, object]:
    has_pairs = setup.rule_set[options.PAIRS]
    offered = (stake for stake in wording.STAKES if has_pairs or stake in wording.RESULTS)
    return {"choices": {"": "Ingen"} | {stake: capital(wording.STAKES[stake]) for stake in offered}}


_PUNTO = ask(notation.PUNTO, "Kortene til punto, i rekkefølge", needs_cards=True)
_BANCO = ask(notation.BANCO, "Kortene til banco, i rekkefølge", needs_cards=True)
_STAKE = ask(notation.STAKE, "Hva er det satset på?", varies=Varies((options.PAIRS,), _stakes))
_FORMS = (
    Form(
        "Et trekk",
        (_PUNTO, _BANCO._replace(size=DEALT), ask(SHOE, banking.SHOE, folded=True)),
    ),
    Form("Oppgjøret", (_PUNTO, _BANCO, _STAKE), (DONE.line(True),), about="vinner"),
)

_WITNESSES: Witnesses = {
    options.COMMISSION: ("punto: ♠K ♥6 | banco: ♦4 ♣3 | innsats: banco | ferdig: ja",),
    options.TIE: ("punto: ♠K ♥7 | banco: ♦4 ♣3 | innsats: uavgjort | ferdig: ja",),
    options.PAIRS: (
        "punto: ♠2 ♥2 | banco: ♦4 ♣A | sko: ♥5 ♣9 | innsats: punto-par | trekk: punto trekker",
    ),
    # These change the odds, but no single coup.
    options.PACKS: (),
    options.SHUFFLING: (),
}


def _chance(result: Stake, rule_set: RuleSet) -> str:
    return percent(chance_of(result, rule_set))


def _edge(stake: Stake, rule_set: RuleSet) -> str:
    return percent(house_edge(stake, rule_set))


def _draws_against(total: int) -> str:
    values = [value for value in VALUES if banco_draws(total, value)]
    others = [value for value in VALUES if value not in values]
    if len(others) == 1:
        return f"Alt unntatt {others[0]}"
    return f"{values[0]} {'eller' if len(values) == DEALT else 'til'} {values[-1]}"


_FIGURES: dict[str, Figure] = {
    **{f"sjanse.{result}": partial(_chance, result) for result in wording.RESULTS},
    **{f"fordel.{stake}": partial(_edge, stake) for stake in wording.STAKES},
    **{f"trekker-mot.{total}": constant(_draws_against(total)) for total in (3, 4, 5, 6)},
    "gevinst.banco": lambda rule_set: amount(gain_on("banco", "banco", rule_set), PARTS),
    "gevinst.par": constant(PAIR_RATE),
}

TOOLS: Tools[Position] = Tools(_FORMS, _WITNESSES, _FIGURES)
