"""A case as steps to go through."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from kortfasit.core.judge.replay import Replay, replay
from kortfasit.core.text.case import Case
from kortfasit.view import wording
from kortfasit.view.felt import Room, draw_felt, rooms_for
from kortfasit.view.frames import Frame, Stage, stage_for
from kortfasit.view.markup import tag

# Thousands of pictures would stall a phone, and a dispute is about the last moves.
MOST_TOLD = 80


class Captions(NamedTuple):
    """An author's words, for the start, for moves by their index, and for the end."""

    start: str = ""
    moves: Mapping[int, str] = {}
    end: str = ""


class Step(NamedTuple):
    """`moves` is how many of the case's moves have been made in the frame's position."""

    frame: Frame
    moves: int


def moves_skipped(run: Replay) -> int:
    return max(0, len(run.played) - MOST_TOLD)


def steps_of(case: Case, stage: Stage, captions: Captions) -> list[Step]:
    run = replay(case)
    start = case.position
    steps = []
    skipped = moves_skipped(run)
    if skipped:
        steps.append(
            Step(stage.still(run.played[skipped].before, wording.skipped(skipped)), skipped)
        )
    elif start.turn is not None:
        steps.append(Step(stage.still(start, captions.start or case.game.to_move(start)), 0))
    for index, played in enumerate(run.played[skipped:], skipped):
        # A lone move with no words of the author's is a question, and gets its answer first.
        frames = stage.told(played, as_verdict=len(case.moves) == 1 and not captions.moves)
        frames[0] = frames[0]._replace(text=captions.moves.get(index, frames[0].text))
        for frame in frames:
            is_before = frame.position is played.before
            steps.append(Step(frame, index if is_before else index + 1))
    return steps + _closing_steps(case, run, stage, captions, steps)


def _closing_steps(
    case: Case, run: Replay, stage: Stage, captions: Captions, earlier: list[Step]
) -> list[Step]:
    made = len(run.played)
    end = run.position
    if run.refusal:
        # The engine's reason always stands; an author can only add to it.
        frame = stage.refused(end, run.refusal)
        stopped_early = run.refused_move is not None and made + 1 < len(case.moves)
        cut_short = wording.STOPS_HERE if stopped_early else ""
        text = " ".join(
            filter(None, (frame.text, captions.moves.get(made), captions.end, cut_short))
        )
        return [Step(frame._replace(text=text), made)]
    if end.turn is None:
        frames = stage.ending(end)
        if not earlier:
            frames = stage.recount(end) + frames
            frames[0] = frames[0]._replace(text=f"{captions.start} {frames[0].text}".strip())
        frames[-1] = frames[-1]._replace(text=f"{frames[-1].text} {captions.end}".strip())
        return [Step(frame, made) for frame in frames]
    if captions.end or earlier[-1].moves < made:
        text = captions.end or f"{wording.AFTERWARDS} {case.game.to_move(end)}"
        return [Step(stage.still(end, text), made)]
    return []


def draw_steps(steps: list[Step], stage: Stage, rooms: Mapping[str, Room]) -> str:
    """Captions are live HTML, for print and for readers with no scripts; pictures wait unseen."""
    items = (
        tag(
            "li",
            {"data-moves": moves},
            stage.caption(frame),
            tag(
                "template",
                {},
                tag("div", {}, draw_felt(frame.picture, stage.voice, rooms)),
                tag("div", {}, stage.buttons(frame.position)),
            ),
        )
        for frame, moves in steps
    )
    return tag("ol", {}, *items)


def draw_uncaptioned(cases: Sequence[Case], root: str) -> list[str]:
    """The steps of each case in the engine's own words, with room for all at one table."""
    stages = [stage_for(case.game, case.position, root) for case in cases]
    scripts = [steps_of(case, stage, Captions()) for case, stage in zip(cases, stages, strict=True)]
    rooms = rooms_for(step.frame.picture.scene for steps in scripts for step in steps)
    return [draw_steps(steps, stage, rooms) for steps, stage in zip(scripts, stages, strict=True)]
