"""The parts of a table that only a reader who makes moves gets to see."""

from collections.abc import Callable, Sequence

from kortfasit.core.rules.options import Preset
from kortfasit.core.text.voice import Voice
from kortfasit.view import wording
from kortfasit.view.markup import button, prose, tag


def draw_aside(text: str, voice: Voice) -> str:
    return tag("p", {"class": "kb-aside"}, prose(voice.say(text)))


def draw_allowed_in(presets: Sequence[Preset]) -> str:
    if not presets:
        return ""
    choices = (button("rules", preset.label, {"value": preset.name}) for preset in presets)
    return tag("p", {"class": "kb-aside"}, " ".join((wording.ALLOWED_IN, *choices)))


def draw_moves(moves: Sequence[object], label: Callable[[object], str]) -> str:
    if not moves:
        return ""
    items = (tag("li", {}, button("move", label(move), {"value": move})) for move in moves)
    return tag("ul", {}, *items)


def draw_onward() -> str:
    return button("onward", wording.NEXT, {"data-ready": True})


def draw_again(*, stands_out: bool) -> str:
    return button("again", wording.RETRY, {"data-ready": stands_out})


def draw_impossible(message: str) -> str:
    lead = tag("strong", {}, wording.IMPOSSIBLE)
    return tag("div", {"class": "kb-caption kb-depends"}, tag("p", {}, f"{lead} {prose(message)}"))
