"""The answer in short, as a link carries it for a reader who has no engine yet."""

from typing import NamedTuple

from kortfasit.core.judge.disputes import Dispute
from kortfasit.core.judge.opinions import Opinion, opinion_on
from kortfasit.core.text.case import Case, write_case
from kortfasit.core.text.forms import Answer
from kortfasit.core.text.links import link_to
from kortfasit.core.text.voice import NUMBERED

_LONGEST_SENTENCE = 300
_SIGNS = {"allowed": "j", "depends": "k", "refused": "n", "counted": "p"}
_OWN_ANSWER = "s"


class ShortAnswer(NamedTuple):
    """The lines that `docs/dev/links.md` describes."""

    verdict: str
    outcome: str
    rule: str
    topic: str
    sentence: str

    def __str__(self) -> str:
        return "\n".join(self)

    @property
    def ruling(self) -> tuple[str, str]:
        return self.verdict, self.outcome


def read_answer(text: str) -> ShortAnswer | None:
    lines = text.split("\n")
    return ShortAnswer(*lines) if len(lines) == len(ShortAnswer._fields) else None


def own_answer(case: Case, opinion: Opinion) -> Answer | None:
    """To the question of a form that has one of its own, if the case is of that form."""
    if opinion.kind == "refused" or case.topic is not None:
        return None
    moves = [entry.value for entry in case.moves]
    answers = (form.answer(case.position, moves) for form in case.game.tools.forms)
    return next(filter(None, answers), None)


def kind_of_answer(case: Case, opinion: Opinion) -> str:
    """A question about the count is not answered by saying that the last move was allowed."""
    if case.topic is None or not opinion.points:
        return opinion.kind
    return "counted" if Dispute(case).finding().ground == "outcome" else opinion.kind


def _said(text: str) -> str:
    said = NUMBERED.say(text)
    if len(said) <= _LONGEST_SENTENCE:
        return said
    return f"{said[:_LONGEST_SENTENCE].rpartition(' ')[0]} …"


def short_answer(case: Case) -> ShortAnswer | None:
    """None for cards with no move to judge."""
    opinion = opinion_on(case)
    if opinion.kind == "open":
        return None
    rule, topic = opinion.rule or ("", "")
    rule = rule.removeprefix(case.game.info.page.rstrip("/"))
    topic = "" if topic == rule[1:] else topic
    if own := own_answer(case, opinion):
        return ShortAnswer(_OWN_ANSWER, _said(own.headline), rule, topic, _said(own.reason))
    if opinion.settlement and kind_of_answer(case, opinion) == "counted":
        return ShortAnswer(
            _OWN_ANSWER, _said(opinion.settlement), rule, topic, _said(opinion.ending)
        )
    early = opinion.refused_early
    verdict = _SIGNS[kind_of_answer(case, opinion)] + ("" if early is None else str(early + 1))
    points = " ".join(map(str, opinion.points or ()))
    sentence = _said(opinion.ending if opinion.has_ended_round else opinion.text)
    return ShortAnswer(verdict, points, rule, topic, sentence)


def link_with_answer(case: Case) -> str:
    answer = short_answer(case)
    return link_to(write_case(case), str(answer or ""))
