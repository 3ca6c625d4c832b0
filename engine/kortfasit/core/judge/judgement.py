"""What is said of a case's last judged move. A verdict and an opinion both start from this."""

from typing import Literal, NamedTuple

from kortfasit.core.judge.replay import Replay, replay
from kortfasit.core.match.seats import Position
from kortfasit.core.rules.rulings import Beat, Rule
from kortfasit.core.text import wording
from kortfasit.core.text.case import Case


class Judgement(NamedTuple):
    """A case with no moves is `open` or, if its round is over, `counted`."""

    run: Replay
    kind: Literal["allowed", "depends", "refused", "counted", "open"]
    text: str = ""
    rule: Rule | None = None
    # The allowed move, as it is told.
    beats: tuple[Beat[Position], ...] = ()


def judgement_on(case: Case) -> Judgement:
    run = replay(case)
    if run.refusal:
        return Judgement(run, "refused", run.refusal.text, run.refusal.rule)
    if not run.played:
        turn = run.position.turn
        return (
            Judgement(run, "counted")
            if turn is None
            else Judgement(run, "open", case.game.to_move(run.position))
        )
    last = run.played[-1]
    beats = tuple(case.game.table.tell(last.before, last.move))
    told = beats[0]
    if run.conditions:
        text = f"{wording.allowed_if(run.conditions)} {told.text}"
        return Judgement(run, "depends", text, told.rule, beats)
    return Judgement(run, "allowed", told.text, told.rule, beats)
