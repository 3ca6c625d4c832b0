"""Baccarat's Norwegian."""

from kortfasit.core.cards import Cards
from kortfasit.core.rules.options import RuleSet
from kortfasit.core.text.voice import either
from kortfasit.core.text.wording import capital
from kortfasit.games.baccarat import options
from kortfasit.games.baccarat.position import (
    LEAST_NATURAL,
    Move,
    Position,
    Side,
    Stake,
    total_of,
    value_of,
)
from kortfasit.mechanics.banking.wording import units

# Not «spilleren», which is also a name for punto.
THE_BETTOR = either(0, "du", "den som satset,")
STAKES: dict[Stake, str] = {
    "punto": "punto",
    "banco": "banco",
    "uavgjort": "uavgjort",
    "punto-par": "par hos punto",
    "banco-par": "par hos banco",
}
RESULTS: dict[Stake, str] = {
    "punto": "Punto vinner.",
    "banco": "Banco vinner.",
    "uavgjort": "Det blir uavgjort.",
}
PUNTO_FIRST = "Punto skal trekke eller stå før banco."
PUNTO_IS_DONE = "Punto er ferdig, og får aldri mer enn ett kort til."
NO_PAIRS = "Ved dette bordet kan man ikke satse på par."
STOOD_AND_DREW = "Punto kan ikke både stå og ha tre kort."


def two_or_three(side: Side) -> str:
    return f"{capital(side)} skal ha to eller tre kort, og vi må kjenne de to første."


def is_next(side: Side) -> str:
    return f"{capital(side)} har turen."


def aim(move: Move) -> str:
    return f"la {move.side} {'trekke' if move.draws else 'stå'}"


def hand_note(total: int | None, side: Side, stake: Stake | None) -> str:
    parts = (
        "" if total is None else f"Sum: {total}",
        "innsatsen står her" if stake == side else "",
    )
    return " · ".join(filter(None, parts))


def must(position: Position, side: Side) -> str:
    punto, banco = position.dealt_totals
    if position.has_natural:
        held = f"Punto har {punto}" if punto >= LEAST_NATURAL else f"Banco har {banco}"
        return f"{held} på to kort, og da trekker ingen."
    duty = "må trekke" if position.must_draw(side) else "må stå"
    if side == "punto":
        return f"Punto har {punto}, og {duty}."
    third = position.puntos_third
    if third is None:
        return f"Punto sto. Banco har {banco}, og {duty}."
    return f"Puntos tredje kort teller {value_of(third)}. Banco har {banco}, og {duty}."


def was_wrong(position: Position, side: Side) -> str:
    return f"{capital(side)} har feil antall kort. {must(position, side)}"


def gets(cards: Cards) -> str:
    return f"Med {cards[-1]} blir summen {total_of(cards)}."


def totals(position: Position) -> str:
    punto = total_of(position.punto.cards)
    return f"Punto har {punto}, og banco har {total_of(position.banco.cards)}."


def stake_line(stake: Stake | None) -> str:
    return f"Innsats på {STAKES[stake]}" if stake else "Ingen innsats"


def stake_fate(stake: Stake, gain: int, parts: int, rule_set: RuleSet) -> str:
    named = f"Innsatsen på {STAKES[stake]}"
    if gain <= 0:
        return f"{named} {'er tapt' if gain else 'går tilbake'}."
    if stake == "banco":
        return f"{named} gir én enhet, minus {rule_set[options.COMMISSION]} prosent."
    return f"{named} gir {units(gain, parts)}."
