"""Which function answers each action."""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any, get_args

from kortfasit.core.text.case import FindGame
from kortfasit.core.text.errors import CaseError
from kortfasit.core.text.voice import NUMBERED
from kortfasit.requests.attempt import Attempt
from kortfasit.requests.context import Context
from kortfasit.requests.exercise import Exercise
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

Handler = Callable[[Any, Context], Mapping[str, object]]

# Modules here, and their functions. The scripts' types are made from the functions' annotations.
HANDLERS = {
    "wake": "dispatch:wake",
    **dict.fromkeys(get_args(TableAction), "dispatch:act_at_table"),
    "steps": "judging:redraw_steps",
    "open": "judging:open_case",
    "judge": "judging:judge",
    "share": "judging:share",
    "example": "as_example:write_example",
    "witness": "judging:witness",
    "opinion": "judging:opinion",
    "write-draft": "drafts.writing:write_draft",
    "read-draft": "drafts.reading:read_draft",
    "sit-down": "playing.actions:sit_down",
    "play": "playing.actions:play",
    "count": "counting:count_round",
    "recount": "counting:recount",
    "open-pad": "counting:open_pad",
}


def wake(request: WakeRequest, context: Context) -> WakeAnswer:
    """Asked only to make the worker start."""
    return {}


def act_at_table(request: TableRequest, context: Context) -> TableAnswer:
    state = request["state"]
    kind = Exercise if state.get("goal") else Attempt
    picks = tuple(map(read_pick, request.get("picks", ())))
    return kind(state, context).act(request["action"], request.get("value", ""), picks)


def handler_of(action: str) -> Handler:
    """Imported on use, so that a verdict does not wait for the code of matches and pads."""
    module, _, name = HANDLERS[action].partition(":")
    handler: Handler = getattr(import_module(f"{__package__}.{module}"), name)
    return handler


def answer(request: Mapping[str, Any], find_game: FindGame) -> Mapping[str, object]:
    """Every request has a `root` too. An unknown action is a script's fault, not the reader's."""
    action = request["action"]
    if action not in HANDLERS:
        raise ValueError(f"Unknown action: {action!r}")
    try:
        return handler_of(action)(request, Context(request["root"], find_game))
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
