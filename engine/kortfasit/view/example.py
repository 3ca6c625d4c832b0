"""A whole `<kort-bord>`, complete before any script runs."""

from collections.abc import Sequence
from typing import NamedTuple

from kortfasit.core.text.case import Case, write_case
from kortfasit.core.text.links import link_to
from kortfasit.view import wording
from kortfasit.view.felt import draw_felt, rooms_for
from kortfasit.view.frames import stage_for
from kortfasit.view.markup import button, escape, prose, tag
from kortfasit.view.sharing import in_a_sentence
from kortfasit.view.steps import Captions, draw_steps, steps_of


class Branch(NamedTuple):
    label: str
    case: Case
    captions: Captions


def draw_example(
    title: str, branches: Sequence[Branch], root: str, *, judged: bool = False, fixed: bool = False
) -> str:
    """What goes inside the element. It is `judged` in the judge, and `fixed` in an exercise."""
    stages = [
        stage_for(branch.case.game, branch.case.position, root, numbered=judged)._replace(
            fixed=fixed
        )
        for branch in branches
    ]
    scripts = [
        steps_of(b.case, stage, b.captions) for b, stage in zip(branches, stages, strict=True)
    ]
    rooms = rooms_for(step.frame.picture.scene for steps in scripts for step in steps)
    first = scripts[0][0].frame
    sections = (
        tag(
            "div",
            {
                "data-case": write_case(branch.case),
                "data-rules": branch.case.position.setup.rule_set,
                "data-link": link_to(write_case(branch.case)),
                "data-says": in_a_sentence(branch.case),
            },
            tag("p", {"class": "kb-choice"}, prose(branch.label)) if branch.label else "",
            draw_steps(steps, stage, rooms),
        )
        for branch, stage, steps in zip(branches, stages, scripts, strict=True)
    )
    status = tag("div", {"class": "kb-status", "role": "status"}, stages[0].caption(first))
    panel = tag(
        "div",
        {"class": "kb-panel"},
        tag("div", {"class": "kb-felt"}, draw_felt(first.picture, stages[0].voice, rooms)),
        tag(
            "div",
            {"class": "kb-say"},
            _progress(),
            status,
            tag("div", {"class": "kb-script"}, *sections),
        ),
        _controls(
            len(scripts[0]), None if judged else root + link_to(write_case(branches[0].case))
        ),
        tag("div", {"class": "kb-more"}),
    )
    return _head(title, branches) + _tabs(branches) + panel


def _head(title: str, branches: Sequence[Branch]) -> str:
    own = [branch.case.position.setup.rule_set for branch in branches]
    labels = {preset.name: preset.label for preset in branches[0].case.game.variants.presets}
    labels |= {str(rule_set): wording.house_rules(rule_set) for rule_set in own if rule_set.changes}
    is_mixed = len(set(map(str, own))) > 1
    if is_mixed:
        # The tab tells what the house rule is, and a long label would wrap.
        tabs = zip(reversed(own), reversed(branches), strict=True)
        labels |= {str(each): wording.house_rule(tab.label) for each, tab in tabs if each.changes}
    names = {str(rule_set): rule_set.name for rule_set in own if rule_set.name}
    labels |= names
    choices = (
        tag(
            "option",
            {"value": text, "selected": text == str(own[0]), "data-name": names.get(text)},
            escape(label),
        )
        for text, label in labels.items()
    )
    return tag(
        "div",
        {"class": "kb-head", "data-mixed": is_mixed},
        tag("p", {"class": "kb-title"}, prose(title or wording.EXAMPLE)),
        tag(
            "select",
            {
                "aria-label": wording.RULE_SET,
                "autocomplete": "off",
                "data-game": branches[0].case.game.id,
            },
            *choices,
        ),
    )


def _tabs(branches: Sequence[Branch]) -> str:
    if len(branches) < 2:
        return ""
    tabs = (
        button(
            "branch",
            branch.label,
            {
                "value": index,
                "role": "tab",
                "aria-selected": "false" if index else "true",
                "tabindex": -1 if index else 0,
            },
        )
        for index, branch in enumerate(branches)
    )
    return tag("div", {"class": "kb-tabs", "role": "tablist", "aria-label": wording.CHOICES}, *tabs)


def _progress() -> str:
    return tag("progress", {"aria-label": wording.LOADING, "max": 1, "value": 0, "hidden": True})


def _controls(steps: int, in_judge: str | None) -> str:
    stepping = (
        button("previous", wording.PREVIOUS, {"aria-disabled": "true"}),
        tag("span", {"class": "kb-counter"}, wording.step_of(1, steps)),
        button("next", wording.NEXT, {"aria-disabled": "true" if steps == 1 else "false"}),
    )
    taking_over = (button("try", wording.TRY), button("share", wording.SHARE))
    trying = (
        button("undo", wording.UNDO, {"aria-disabled": "true"}),
        button("list", wording.LEGAL_MOVES),
        button("share", wording.SHARE),
    )
    ways_out = (
        button("back", wording.BACK if in_judge else wording.STEP_BY_STEP, {"class": "kb-trying"}),
        tag("a", {"href": in_judge}, wording.ASK_JUDGE) if in_judge else "",
    )
    return tag(
        "div",
        {"class": "kb-controls"},
        tag("div", {"class": "kb-stepping"}, *stepping),
        tag("div", {"class": "kb-stepping"}, *taking_over),
        tag("div", {"class": "kb-trying kb-verbs"}),
        tag("div", {"class": "kb-trying"}, *trying),
        tag("p", {"class": "kb-ways"}, *ways_out),
    )
