"""Kortfasit's public Python interface. What is not named in `__all__` is private.

>>> verdict = judge("spill: kasino\\nbord: ♣8 ♠3 ♥5\\nhånd: ♠8 ♣6\\ntrekk: ♠8 tar ♣8 ♠3 ♥5")
>>> verdict.status, verdict.rule
('ok', 'kasino.tabbe')
"""

import json
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from kortfasit.core.cards.shuffle import SEEDS
from kortfasit.core.judge.verdict import Verdict, invalid, verdict_on
from kortfasit.core.match.player import LEVELS, Level
from kortfasit.core.match.rounds import Match as _Match
from kortfasit.core.match.rounds import start_match
from kortfasit.core.rules.rulings import Refusal
from kortfasit.core.text import wording
from kortfasit.core.text.case import Case, Passage, only_case, read_case, split_cases, write_case
from kortfasit.core.text.errors import CaseError
from kortfasit.core.text.links import unpack
from kortfasit.core.text.move_text import MovePattern, read_move
from kortfasit.core.text.typed import choose, read_number, tidy
from kortfasit.core.text.voice import NUMBERED
from kortfasit.games import all_games, find_game
from kortfasit.requests.dispatch import answer

__all__ = [
    "CaseError",
    "GameInfo",
    "IllegalMoveError",
    "Match",
    "Verdict",
    "games",
    "judge",
    "judge_all",
    "judge_link",
    "new_match",
]


def judge(text: str | bytes) -> Verdict:
    """The verdict on one case. Bad input gives the status `invalid`, never an exception."""
    try:
        return _judge(only_case(_as_text(text)))
    except CaseError as error:
        return invalid(error)


def judge_all(text: str | bytes) -> Iterator[Verdict]:
    """A verdict for each case in a file's content."""
    try:
        passages = list(split_cases(_as_text(text)))
        if not passages:
            raise CaseError(wording.NO_CASE)
    except CaseError as error:
        return iter([invalid(error)])
    return map(_judge, passages)


def judge_link(address: str) -> Verdict:
    """The verdict on the case in a link to the judge."""
    try:
        return judge(unpack(address))
    except CaseError as error:
        return invalid(error)


def _as_text(text: str | bytes) -> str:
    if isinstance(text, str):
        return text
    # The browser has this module, but not that one.
    from kortfasit.files import decode  # noqa: PLC0415

    return decode(text)


def _judge(passage: Passage) -> Verdict:
    try:
        return verdict_on(read_case(passage, find_game))
    except CaseError as error:
        return invalid(error)


class GameInfo(NamedTuple):
    """`presets` maps names to labels, the standard first; `options` maps keys to questions."""

    id: str
    name: str
    page: str
    presets: dict[str, str]
    options: dict[str, str]


def games() -> list[GameInfo]:
    return [
        GameInfo(
            game.id,
            game.info.name,
            game.info.page,
            {preset.name: preset.label for preset in game.variants.presets},
            {option.key: option.question for option in game.variants.options},
        )
        for game in all_games()
    ]


class IllegalMoveError(ValueError):
    """A move that the rule with the id `rule` forbids."""

    def __init__(self, message: str, rule: str) -> None:
        super().__init__(message)
        self.message = message
        self.rule = rule


@lru_cache(maxsize=1024)
def _read_move(text: str, patterns: tuple[MovePattern[object], ...]) -> object:
    return read_move(tidy(text), patterns)


class Match:
    """A whole match, from `new_match`. It never changes: a move gives a new one."""

    def __init__(self, match: _Match) -> None:
        self._match = match

    @property
    def turn(self) -> int | None:
        """The seat to move, from 1; None when the round is over."""
        turn = self._match.position.turn
        return None if turn is None else turn + 1

    @property
    def score(self) -> list[int]:
        """Each side's points from the rounds that are over."""
        position = self._match.position
        points = self._match.game.result(position).points
        return list(position.setup.score if points is None else position.setup.totals(points))

    @property
    def winner(self) -> int | None:
        winner = self._match.winner
        return None if winner is None else winner + 1

    @property
    def is_over(self) -> bool:
        """A match can be over with no winner, when the win is shared."""
        return self._match.is_over

    def legal_moves(self) -> Iterator[str]:
        position = self._match.position
        return map(
            str, () if position.turn is None else self._match.game.play.legal_moves(position)
        )

    def play(self, move: str) -> "Match":
        """Raises `CaseError` if the text is no move, and `IllegalMoveError` if it is refused."""
        after = self._match.play(_read_move(move, self._match.game.notation.moves))
        if isinstance(after, Refusal):
            raise IllegalMoveError(NUMBERED.say(after.text), after.rule.id)
        return Match(after)

    def computer_move(self, level: Level = "sterk", seed: int = 0) -> str:
        """What the computer, `lett` or `sterk`, would do in the seat on turn.

        Raises `CaseError` in a game that has no computer player.
        """
        if self.turn is None:
            raise CaseError(wording.ROUND_IS_OVER)
        level = choose(level, LEVELS, wording.AN_ANSWER)
        return str(self._match.game.choose(self._match.position, level, seed))

    def next_round(self) -> "Match":
        return Match(self._match.next_round())

    def case(self, seat: int | None = None) -> str:
        """The position as a case: all of it, or only what `seat` may see."""
        game = self._match.game
        position = self._match.position
        if seat is not None:
            seats = range(1, position.setup.players + 1)
            position = game.seat_view(position, read_number(str(seat), seats) - 1)
        return write_case(Case(game, position))


def new_match(game: str, rules: str = "", players: int | None = None, seed: int = 0) -> Match:
    """The first deal of a match. The same seed gives the same deals in every release.

    Raises `CaseError` for a game that is only judged.
    """
    found = find_game(game)
    chosen = found.variants.read(tidy(rules))
    return Match(start_match(found, chosen, players, read_number(str(seed), SEEDS)))


def _respond(request: str) -> str:
    """As `door.Door.respond`, where every game is at hand."""
    return json.dumps(answer(json.loads(request), find_game))
