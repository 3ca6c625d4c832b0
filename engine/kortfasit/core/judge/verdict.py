"""The public answer to a case."""

from functools import cached_property
from itertools import islice
from typing import Literal

from kortfasit.core.game import AnyGame
from kortfasit.core.judge.answers import link_with_answer
from kortfasit.core.judge.judgement import Judgement, judgement_on
from kortfasit.core.match.results import Result
from kortfasit.core.match.seats import Position
from kortfasit.core.match.tally import Points
from kortfasit.core.text.case import Case, write_case
from kortfasit.core.text.errors import CaseError
from kortfasit.core.text.voice import NUMBERED

MOST_LISTED = 1000

Status = Literal["ok", "depends", "illegal", "invalid"]

_STATUS: dict[str, Status] = {"refused": "illegal", "depends": "depends"}
_JSON_FIELDS = (
    *("status", "message", "line", "move", "rule", "url", "link", "turn"),
    *("legal_moves", "more_moves", "points", "winner", "final_totals", "facts"),
)


class Verdict:
    """The fields that `docs/dev/cases.md` describes. Seats, sides and moves count from 1."""

    status: Status
    message: str
    line: int | None = None
    move: int | None = None
    rule: str | None = None
    url: str | None = None
    turn: int | None = None
    points: list[int] | None = None
    winner: int | None = None
    final_totals: list[int] | None = None
    facts: dict[str, object] | None = None
    _case: Case | None = None
    _reached: Case | None = None

    def __init__(self, status: Status, message: str) -> None:
        self.status = status
        self.message = message

    def __repr__(self) -> str:
        return f"Verdict({self.status!r}, {self.message!r})"

    @cached_property
    def link(self) -> str | None:
        return None if self._case is None else link_with_answer(self._case)

    @property
    def legal_moves(self) -> list[str] | None:
        return None if self._listing is None else self._listing[:MOST_LISTED]

    @property
    def more_moves(self) -> bool:
        return len(self._listing or ()) > MOST_LISTED

    @property
    def position(self) -> str | None:
        """The position after the last accepted move, as a case."""
        return None if self._reached is None else write_case(self._reached)

    def as_dict(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in _JSON_FIELDS}

    # Listing is far more work than judging, so it waits until someone asks.
    @cached_property
    def _listing(self) -> list[str] | None:
        if self._reached is None:
            return None
        game = self._reached.game
        position = self._reached.position
        if position.turn is None:
            return []
        if game.table.needs_hand(position) and not position.hands[position.turn].is_known:
            return None
        return [str(move) for move in islice(game.play.legal_moves(position), MOST_LISTED + 1)]


def invalid(error: CaseError) -> Verdict:
    verdict = Verdict("invalid", NUMBERED.say(error.message))
    verdict.line = error.line
    return verdict


def verdict_on(case: Case) -> Verdict:
    game = case.game
    judgement = judgement_on(case)
    position = judgement.run.position
    result = game.result(position)
    verdict = Verdict(
        _STATUS.get(judgement.kind, "ok"), NUMBERED.say(_message(game, judgement, result))
    )
    verdict._case = case
    verdict._reached = Case(game, position)
    if judgement.rule:
        verdict.rule = judgement.rule.id
        verdict.url = game.url(judgement.rule)
    verdict.move = _from_one(judgement.run.refused_move)
    verdict.turn = _from_one(position.turn)
    verdict.winner = _from_one(result.winner)
    verdict.points = _as_list(result.points)
    verdict.final_totals = _as_list(result.final_totals)
    verdict.facts = game.notation.facts(position)
    return verdict


def _message(game: AnyGame, judgement: Judgement, result: Result[Position]) -> str:
    position = judgement.run.position
    if position.turn is not None or judgement.kind == "refused":
        return judgement.text
    if judgement.kind == "counted":
        return " ".join((*(beat.text for beat in game.scoring.recount(position)), result.sentence))
    return f"{judgement.text} {result.sentence}"


def _from_one(index: int | None) -> int | None:
    return None if index is None else index + 1


def _as_list(points: Points | None) -> list[int] | None:
    return None if points is None else list(points)
