"""Which function answers each action."""

from collections.abc import Callable, Mapping
from typing import Any, get_args

from kortfasit.core.text.case import FindGame
from kortfasit.core.text.errors import CaseError
from kortfasit.core.text.voice import NUMBERED
from kortfasit.requests import counting, judging
from kortfasit.requests.as_example import write_example
from kortfasit.requests.attempt import Attempt
from kortfasit.requests.context import Context
from kortfasit.requests.drafts.reading import read_draft
from kortfasit.requests.drafts.writing import write_draft
from kortfasit.requests.exercise import Exercise
from kortfasit.requests.playing import actions as playing
from kortfasit.requests.protocol import (
    Impossible,
    TableAction,
    TableAnswer,
    TableRequest,
    WakeAnswer,
    WakeRequest,
)
from kortfasit.view.felt import read_pick
from kortfasit.view.trying import draw_impossible


def _wake(request: WakeRequest, context: Context) -> WakeAnswer:
    """Asked only to make the worker start."""
    return {}


def _act_at_table(request: TableRequest, context: Context) -> TableAnswer:
    state = request["state"]
    kind = Exercise if state.get("goal") else Attempt
    picks = tuple(map(read_pick, request.get("picks", ())))
    return kind(state, context).act(request["action"], request.get("value", ""), picks)


# The scripts' types are made from these functions' annotations.
HANDLERS: dict[str, Callable[[Any, Context], Mapping[str, object]]] = {
    "wake": _wake,
    **dict.fromkeys(get_args(TableAction), _act_at_table),
    "steps": judging.redraw_steps,
    "open": judging.open_case,
    "judge": judging.judge,
    "share": judging.share,
    "example": write_example,
    "witness": judging.witness,
    "opinion": judging.opinion,
    "write-draft": write_draft,
    "read-draft": read_draft,
    "sit-down": playing.sit_down,
    "play": playing.play,
    "count": counting.count_round,
    "recount": counting.recount,
    "open-pad": counting.open_pad,
}


def answer(request: Mapping[str, Any], find_game: FindGame) -> Mapping[str, object]:
    """Every request has a `root` too. An unknown action is a script's fault, not the reader's."""
    action = request["action"]
    if action not in HANDLERS:
        raise ValueError(f"Unknown action: {action!r}")
    try:
        return HANDLERS[action](request, Context(request["root"], find_game))
    except CaseError as error:
        return _impossible(error)


def _impossible(error: CaseError) -> Impossible:
    message = NUMBERED.say(error.cause)
    return {
        "impossible": True,
        "status": draw_impossible(message),
        "message": message,
        "advised": NUMBERED.say(error.message),
        "line": error.line,
    }
