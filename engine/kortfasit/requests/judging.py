"""Requests about a whole case: to open it in the judge, to judge it anew, to send it."""

from kortfasit.core.judge.answers import link_with_answer, read_answer, short_answer
from kortfasit.core.judge.hiding import unplayed_cards, with_hands_hidden
from kortfasit.core.judge.replay import replay
from kortfasit.core.rules.options import RuleSet
from kortfasit.core.text.case import Case, write_case
from kortfasit.core.text.links import link_to, unpack, unpack_answer
from kortfasit.requests import wording
from kortfasit.requests.context import Context
from kortfasit.requests.protocol import (
    CaseSource,
    JudgeAnswer,
    JudgeRequest,
    Message,
    OpenAnswer,
    OpenRequest,
    OpinionAnswer,
    OpinionRequest,
    ShareRequest,
    StepsAnswer,
    StepsRequest,
    WitnessAnswer,
    WitnessRequest,
)
from kortfasit.view.example import Branch, draw_example
from kortfasit.view.opinions import draw_answers, draw_judgement, draw_witness
from kortfasit.view.sharing import draw_difference, in_a_sentence
from kortfasit.view.steps import Captions, draw_uncaptioned, moves_skipped


def _case_in(source: CaseSource, context: Context) -> Case:
    text = unpack(source["link"]) if "link" in source else source["case"]
    return context.read_case(text, source.get("rules"), source.get("name", ""))


def redraw_steps(request: StepsRequest, context: Context) -> StepsAnswer:
    """Branches under other rules, in the engine's words: the author's may no longer be true."""
    name = request.get("name", "")
    cases = [context.read_case(text, request["rules"], name) for text in request["cases"]]
    return {
        "steps": draw_uncaptioned(cases, context.root),
        "links": [link_to(write_case(case)) for case in cases],
    }


def _step_in_dispute(case: Case) -> int:
    if not case.moves or case.position.turn is None:
        return 0
    run = replay(case)
    leading_up = run.played if run.refusal else run.played[:-1]
    told = leading_up[moves_skipped(run) :]
    return 1 + sum(len(case.game.table.tell(played.before, played.move)) for played in told)


def open_case(request: OpenRequest, context: Context) -> OpenAnswer:
    case = _case_in(request, context)
    branch = Branch("", case, Captions())
    table = draw_example(case.game.info.name, [branch], context.root, judged=True)
    judged = _judged(case, context)
    if "link" in request and "rules" not in request:
        sent = read_answer(unpack_answer(request["link"]))
        judged["answer"] += draw_difference(sent, short_answer(case)) if sent else ""
    return {"table": table, "step": _step_in_dispute(case), "case": write_case(case), **judged}


def judge(request: JudgeRequest, context: Context) -> JudgeAnswer:
    return _judged(_case_in(request, context), context)


def _judged(case: Case, context: Context) -> JudgeAnswer:
    judgement = draw_judgement(case, context.root)
    unplayed = not case.moves and case.position.turn is not None
    return {
        "answer": judgement.answer,
        "reasons": judgement.reasons,
        "unplayed": unplayed,
        "link": link_with_answer(case),
    }


def message_of(case: Case) -> Message:
    return {"link": link_with_answer(case), "text": in_a_sentence(case)}


def share(request: ShareRequest, context: Context) -> Message:
    case = _case_in(request, context)
    return share_discreetly(case) if request["discreet"] else message_of(case)


def share_discreetly(case: Case) -> Message:
    """With a warning if unplayed cards would show, and a link that hides most."""
    shared = message_of(case)
    is_in_play = case.game.is_dealt and case.position.turn is not None
    unplayed = unplayed_cards(case) if is_in_play else ()
    if not unplayed:
        return shared
    hidden = with_hands_hidden(case)
    kept = unplayed_cards(hidden)
    if len(kept) == len(unplayed):
        return {**shared, "warn": True, "note": wording.NOTHING_TO_HIDE}
    note = wording.still_shown(kept) if kept else ""
    return {**shared, "warn": True, "hidden": message_of(hidden), "note": note}


def witness(request: WitnessRequest, context: Context) -> WitnessAnswer:
    game = context.find_game(request["game"])
    option = game.variants.option(request["option"])
    one, other = map(option.read, request["values"])
    return {"witness": draw_witness(game, option, (one, other), request["names"], context.root)}


def opinion(request: OpinionRequest, context: Context) -> OpinionAnswer:
    """What the reader's own rules say of a dispute page's case."""
    case = context.read_case(request["case"])
    read = case.game.variants.read(request["rules"])
    rule_set = RuleSet(read.preset, read.values, read.changed, request["name"])
    return {"opinion": draw_answers(case, [rule_set], context.root)}
