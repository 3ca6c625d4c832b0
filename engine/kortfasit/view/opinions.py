"""A dispute as HTML: the answer, what each rule set says, and the option that decides."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from kortfasit.core.game import AnyGame
from kortfasit.core.judge.answers import kind_of_answer, own_answer
from kortfasit.core.judge.disputes import Dispute, Finding, dealt_otherwise, witness
from kortfasit.core.judge.opinions import Opinion, opinion_on
from kortfasit.core.rules.options import Option, RuleSet
from kortfasit.core.text.case import Case, write_case
from kortfasit.core.text.links import link_to
from kortfasit.core.text.voice import NUMBERED, Voice
from kortfasit.view import wording
from kortfasit.view.felt import Picture, draw_inert_felt, draw_tally
from kortfasit.view.frames import Stage, stage_for
from kortfasit.view.markup import escape, prose, tag
from kortfasit.view.remedies import draw_way_to_remedy

BEST_KNOWN = 3


class Judgement(NamedTuple):
    """The `answer` stands over the table, and the `reasons` under it."""

    answer: str
    reasons: str


def _label(rule_set: RuleSet) -> str:
    return wording.house_rules(rule_set) if rule_set.changes else rule_set.label


def _in_short(opinion: Opinion, voice: Voice = NUMBERED) -> str:
    is_still_open = opinion.is_uncounted and opinion.kind == "allowed"
    if opinion.settlement and not is_still_open:
        return escape(voice.say(opinion.settlement).removesuffix("."))
    return wording.score(opinion.points) if opinion.points else wording.KINDS[opinion.kind]


def _draw_opinion(
    stage: Stage, opinion: Opinion, names: str, rule_set: RuleSet, values: str = ""
) -> str:
    verdict = _in_short(opinion, stage.voice)
    said = f"{prose(stage.voice.say(opinion.text))} {stage.rule_link(opinion.rule, rule_set)}"
    count = ""
    if opinion.tally:
        count = tag(
            "details",
            {},
            tag("summary", {}, wording.SHOW_COUNT),
            draw_tally(opinion.tally, stage.voice),
        )
    head = tag("p", {}, tag("strong", {}, verdict), " ", tag("b", {}, escape(names)))
    return tag(
        "li",
        {"class": "kb-counted" if opinion.points else f"kb-{opinion.kind}"},
        head,
        values,
        tag("p", {}, said),
        count,
    )


def draw_answers(case: Case, rule_sets: Iterable[RuleSet], root: str) -> str:
    """For a dispute page: what each rule set says, and its value of the disputed option."""
    dispute = Dispute(case)
    stage = stage_for(case.game, case.position, root)
    rows: dict[tuple[Opinion, str], list[RuleSet]] = {}
    for rule_set in rule_sets:
        rows.setdefault((dispute.under(rule_set), _draw_values(case, rule_set)), []).append(
            rule_set
        )
    items = (
        _draw_opinion(stage, opinion, ", ".join(each.label for each in group), group[0], values)
        for (opinion, values), group in rows.items()
    )
    return tag("div", {"class": "kf-opinions"}, tag("ul", {}, *items))


def _draw_values(case: Case, rule_set: RuleSet) -> str:
    clashes = [each for each in case.game.variants.clashes if rule_set[each.option] == each.value]
    drawn = []
    for option in case.topic or ():
        why_idle = next((clash.why for clash in clashes if option in clash.idle), "")
        answer = tag("b", {}, escape(why_idle or option.answer(rule_set[option])))
        drawn.append(tag("p", {"class": "kf-source"}, escape(option.question), " ", answer))
    return "".join(drawn)


def _draw_opinions(dispute: Dispute, stage: Stage) -> str:
    """The chosen rules are marked, and the less known rule sets are folded."""
    presets = dispute.game.variants.presets
    shown: list[str] = []
    folded: list[str] = []
    for opinion, group in dispute.opinions().items():
        names = [_label(rule_set) for rule_set in group]
        if opinion == dispute.opinion:
            names[0] += f" – {wording.CHOSEN}"
        known = opinion == dispute.opinion or any(
            each.preset in presets[:BEST_KNOWN] for each in group
        )
        items = shown if known else folded
        items.append(_draw_opinion(stage, opinion, ", ".join(names), group[0]))
    more = tag("details", {}, tag("summary", {}, wording.MORE_RULE_SETS), tag("ul", {}, *folded))
    return tag("div", {"class": "kf-opinions"}, tag("ul", {}, *shown), more if folded else "")


def _draw_finding(dispute: Dispute, finding: Finding) -> str:
    """Each question that changes the answer, with what the answer is either way."""
    questions = [
        tag("p", {}, tag("b", {}, escape(option.question)))
        + tag(
            "ul",
            {},
            _draw_way(dispute, option, dispute.rule_set[option]),
            _draw_way(dispute, option, value),
        )
        for option, value in finding.settings.items()
    ]
    if not questions:
        return ""
    head = wording.DECIDES if finding.dissenters else wording.MAY_DECIDE
    return tag("div", {"class": "kf-decides"}, tag("h2", {}, head), *questions)


def _draw_way(dispute: Dispute, option: Option[Any], value: object) -> str:
    variants = dispute.game.variants
    opinion = dispute.under(variants.change(dispute.rule_set, {option: value}))
    is_chosen = value == dispute.rule_set[option]
    presets = [variants.read(preset.name) for preset in variants.presets]
    having = [each for each in presets if each[option] == value]
    # It may take several changes together to get another answer.
    if not is_chosen and _in_short(opinion) == _in_short(dispute.opinion):
        others = (dispute.under(each) for each in having)
        opinion = next((each for each in others if each.kind != "impossible"), opinion)
    agreeing = [each for each in having if dispute.under(each).kind == opinion.kind]
    names = wording.held_by([each.label for each in agreeing], chosen=is_chosen)
    said = tag("span", {}, escape(option.answer(value)), " ", tag("small", {}, escape(names)))
    tone = "kb-counted" if opinion.points else f"kb-{opinion.kind}"
    return tag("li", {"class": tone}, said, " ", tag("strong", {}, _in_short(opinion)))


def _who_agrees(dispute: Dispute, finding: Finding, *, on_topic: bool) -> str:
    if finding.dissenters:
        labels = [rule_set.label for rule_set in finding.dissenters]
        all_allow = finding.ground == "outcome" and dispute.opinion.kind == "allowed"
        return wording.others_say(labels, only_outcome=all_allow)
    said = wording.all_agree(silent=dispute.has_silent)
    if dispute.outcomes_differ:
        has_points = dispute.opinion.points is not None
        said = wording.but_outcomes_differ(said, on_topic=on_topic, has_points=has_points)
    by_house_rule = finding.settings and finding.ground != "aside"
    return f"{said}. {wording.HOUSE_RULE_DECIDES}" if by_house_rule else f"{said}."


def _draw_headline(kind: str, dispute: Dispute) -> str:
    own = dispute.opinion
    if own.settlement:
        answer, under = wording.settled(kind, NUMBERED.say(own.settlement), dispute.rule_set)
        return tag("strong", {}, escape(answer), " ", tag("small", {}, escape(under)))
    answer, under = wording.headline(kind, own.points, dispute.rule_set, won=own.winner is not None)
    said = escape(answer)
    if own.points and len(own.points) == 2:
        before, score, after = said.rpartition(wording.score(own.points))
        said = before + tag("span", {"class": "kf-unbroken"}, score) + after
    if under:
        said = f"{said} {tag('small', {}, escape(under))}"
    return tag("strong", {}, said)


def _draw_own_answer(case: Case, stage: Stage, opinion: Opinion) -> str:
    answer = own_answer(case, opinion)
    if answer is None:
        return ""
    link = stage.rule_link(opinion.rule, case.position.setup.rule_set)
    headline = tag("strong", {}, prose(stage.voice.say(answer.headline)))
    return tag("p", {"class": "kb-allowed"}, f"{headline} {prose(answer.reason)} {link}")


def draw_judgement(case: Case, root: str, voice: Voice = NUMBERED) -> Judgement:
    dispute = Dispute(case)
    own = dispute.opinion
    if own.kind == "open":
        return Judgement(tag("p", {}, wording.YOUR_MOVE), reasons="")
    stage = Stage(case.game, root, voice)
    if to_form := _draw_own_answer(case, stage, own):
        return Judgement(to_form, reasons="")
    finding = dispute.finding()
    kind = kind_of_answer(case, own)
    answer = _draw_headline(kind, dispute)
    if own.has_ended_round:
        answer += f" {prose(voice.say(own.ending))}"
    else:
        said = own.ending if own.settlement and kind == "counted" else own.text
        link = stage.rule_link(own.rule, dispute.rule_set)
        answer += f" {prose(voice.say(said))} {link}"
    by_rule_set = _draw_opinions(dispute, stage)
    reasons = (
        _draw_finding(dispute, finding),
        tag("details", {"class": "kf-fold"}, tag("summary", {}, wording.BY_RULE_SET), by_rule_set),
    )
    agreement = _who_agrees(dispute, finding, on_topic=case.topic is not None)
    answer = tag("p", {"class": f"kb-{kind}"}, answer, " ", tag("small", {}, escape(agreement)))
    if own.kind == "refused" and own.rule:
        answer += draw_way_to_remedy(case.game, own.rule, dispute.rule_set, root)
    return Judgement(answer, "".join(reasons))


def draw_witness(
    game: AnyGame, option: Option[Any], values: tuple[Any, Any], names: Sequence[str], root: str
) -> str:
    """A position, and how it comes out under two named rule sets' values of the option."""
    cases = witness(game, option, values)
    if cases is None:
        return ""
    stage = Stage(game, root, NUMBERED)
    parts: list[str] = []
    for case, name in zip(cases, names, strict=True):
        if case.position.turn is not None and (not parts or dealt_otherwise(*cases)):
            parts.append(draw_inert_felt(Picture(stage.scene(case.position)), NUMBERED))
        row = _draw_opinion(
            stage, opinion_on(case), wording.as_in(name), case.position.setup.rule_set
        )
        parts.append(tag("ul", {}, row))
    link = tag("a", {"href": root + link_to(write_case(cases[0]))}, wording.OPEN_IN_JUDGE)
    return tag("div", {"class": "kf-opinions"}, *parts) + tag("p", {}, link)
