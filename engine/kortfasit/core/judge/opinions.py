"""What one rule set says of a case, in a form that can be compared with another's."""

from typing import Literal, NamedTuple

from kortfasit.core.judge.judgement import Judgement, judgement_on
from kortfasit.core.match.results import Result
from kortfasit.core.match.seats import Position
from kortfasit.core.match.tally import Points, Tally
from kortfasit.core.rules.rulings import Rule
from kortfasit.core.text import wording
from kortfasit.core.text.case import Case

Kind = Literal["allowed", "depends", "refused", "impossible", "counted", "open"]


class Outcome(NamedTuple):
    """Where an allowed move or a count leaves the game. `worth` is what the last move earned."""

    turn: int | None
    facts: str
    worth: int
    points: Points | None = None
    winner: int | None = None
    final_totals: Points | None = None


class Opinion(NamedTuple):
    """A rule set that cannot answer finds the case `impossible`."""

    kind: Kind
    text: str
    rule: Rule | None = None
    outcome: Outcome | None = None
    tally: Tally | None = None
    ending: str = ""
    # How a hand that is settled by itself came out. `ending` then has only the reasons.
    settlement: str = ""
    is_of_form: bool = False
    # These rules count something, or play on with cards, that the case does not give.
    is_uncounted: bool = False
    # The index of the refused move, if it is not the last.
    refused_early: int | None = None

    @property
    def points(self) -> Points | None:
        return self.outcome.points if self.outcome else None

    @property
    def winner(self) -> int | None:
        return self.outcome.winner if self.outcome else None

    @property
    def has_ended_round(self) -> bool:
        """Of a match, so that the count matters more than the last move."""
        return not self.settlement and (bool(self.points) or self.winner is not None)


def opinion_on(case: Case) -> Opinion:
    judgement = judgement_on(case)
    run = judgement.run
    opinion = Opinion(judgement.kind, judgement.text, judgement.rule)
    if run.refusal:
        if run.refused_move is not None and run.refused_move + 1 < len(case.moves):
            text = f"{wording.already_refused(run.refused_move + 1)} {opinion.text}"
            opinion = opinion._replace(text=text, refused_early=run.refused_move)
        return opinion._replace(is_of_form=run.refusal.is_of_form)
    if judgement.kind == "open":
        return opinion
    end = run.position
    worth = judgement.beats[0].worth if judgement.beats else 0
    outcome = Outcome(end.turn, repr(case.game.notation.facts(end)), worth)
    if end.turn is not None:
        return opinion._replace(outcome=outcome, is_uncounted=end.hands[end.turn].is_empty)
    return _with_ending(opinion, outcome, judgement, case.game.result(end))


def _with_ending(
    opinion: Opinion, outcome: Outcome, judgement: Judgement, result: Result[Position]
) -> Opinion:
    closing = result.beats
    ending = " ".join(beat.text for beat in closing)
    afterwards = judgement.beats[-1].text if len(judgement.beats) > 1 else ""
    reasons = " ".join(beat.text for beat in closing[:-1]) if result.settlement else ending
    return opinion._replace(
        text=f"{opinion.text} {ending}".strip(),
        rule=closing[0].rule,
        outcome=outcome._replace(
            points=None if result.counts_wins else result.points,
            winner=result.winner,
            final_totals=result.final_totals,
        ),
        tally=closing[-1 if result.settlement else 0].tally,
        ending=f"{afterwards} {reasons}".strip(),
        settlement=result.settlement,
        is_uncounted=result.points is None,
    )
