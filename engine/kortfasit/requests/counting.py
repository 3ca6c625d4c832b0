"""Counting rounds for the score pad. The page keeps the pad, and adds up by itself."""

from kortfasit.core.match.endings import OpenEnded
from kortfasit.core.match.pad import PadRow, counted, keep_score
from kortfasit.core.match.results import final_lines
from kortfasit.core.match.rounds import first_setup
from kortfasit.core.text import wording as common
from kortfasit.core.text.errors import CaseError
from kortfasit.core.text.typed import LONGEST_NAME
from kortfasit.core.text.voice import Voice
from kortfasit.requests.context import Context
from kortfasit.requests.judging import message_of
from kortfasit.requests.protocol import (
    CountAnswer,
    CountedRound,
    CountRequest,
    OpenPadAnswer,
    OpenPadRequest,
    PadToCount,
    RecountAnswer,
    RecountRequest,
)
from kortfasit.requests.saved import pad_in_link
from kortfasit.view.counting import draw_count, draw_uncounted
from kortfasit.view.frames import Stage
from kortfasit.view.opinions import draw_judgement


def count_round(request: CountRequest, context: Context) -> CountAnswer:
    return _ScoreKeeper(request["pad"], context).count(request["case"])


def recount(request: RecountRequest, context: Context) -> RecountAnswer:
    return {"rounds": _ScoreKeeper(request["pad"], context).rounds()}


def open_pad(request: OpenPadRequest, context: Context) -> OpenPadAnswer:
    return {"sheet": pad_in_link(request["link"])}


class _ScoreKeeper:
    def __init__(self, pad: PadToCount, context: Context) -> None:
        if any(len(name) > LONGEST_NAME for name in pad["names"]):
            raise CaseError(common.name_too_long(LONGEST_NAME))
        self._game = context.find_game(pad["game"])
        if not self._game.is_dealt:
            raise CaseError(common.only_judged(self._game.info.name))
        rule_set = self._game.variants.read(pad["rules"]).named(pad["name"])
        seated = first_setup(self._game, rule_set, len(pad["names"]))
        self._first = seated._replace(dealer=pad["dealer"] % seated.players)
        rounds = [each if isinstance(each, str) else tuple(each) for each in pad["rounds"]]
        self._pad = keep_score(self._game, self._first, rounds)
        voice = Voice(names=tuple(name.strip() for name in pad["names"]), teams=seated.teams)
        self._stage = Stage(self._game, context.root, voice)

    def count(self, text: str) -> CountAnswer:
        try:
            case = counted(self._game, text, self._pad.next or self._first)
        except CaseError as error:
            raise CaseError(self._stage.voice.say(error.cause)) from None
        position = case.position
        marks = self._game.result(position).marks
        if marks is None:
            why = self._game.scoring.why_uncounted(position) or common.CANNOT_COUNT
            return {"count": draw_uncounted(self._stage, position, why)}
        return {
            "count": draw_count(self._stage, position),
            "points": list(marks),
            "reasons": draw_judgement(case, self._stage.root, self._stage.voice).reasons,
            "share": message_of(case),
        }

    def rounds(self) -> list[CountedRound]:
        return [self._describe(row) for row in self._pad.rows]

    def _describe(self, row: PadRow) -> CountedRound:
        winner = row.standing.winner
        lines = final_lines(self._game.scoring, row.setup, row.points or (), winner)
        described: CountedRound = {
            "points": None if row.points is None else list(row.points),
            "fault": self._stage.voice.say(row.fault),
            "winner": winner,
            "dealer": row.next.dealer if row.next else None,
            "closing": [{"label": line.label, "points": list(line.points)} for line in lines],
        }
        if row.next and (outlook := self._game.scoring.outlook):
            described["outlook"] = outlook(row.next)
        if row.standing.ends_match and isinstance(
            self._game.scoring.match_end(row.setup), OpenEnded
        ):
            described["isLast"] = True
        return described
