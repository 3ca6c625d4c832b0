"""A match is a seed, a first dealer and rounds; each round is a deal and the moves made in it."""

from typing import Any, NamedTuple

from kortfasit.core.cards.shuffle import round_seed
from kortfasit.core.game import AnyGame
from kortfasit.core.match.seats import Position, Setup
from kortfasit.core.rules.options import RuleSet
from kortfasit.core.rules.rulings import Refusal
from kortfasit.core.text import wording
from kortfasit.core.text.case import players_allowed
from kortfasit.core.text.errors import CaseError


class Match(NamedTuple):
    game: AnyGame
    seed: int
    first: Setup
    rounds: tuple[tuple[Any, ...], ...]
    position: Position

    @property
    def winner(self) -> int | None:
        return self.game.result(self.position).match_winner

    @property
    def is_over(self) -> bool:
        return self.position.turn is None and self.game.result(self.position).ends_match

    def play(self, move: object) -> "Match | Refusal":
        ruling = self.game.judge(self.position, move)
        if isinstance(ruling, Refusal):
            return ruling
        rounds = (*self.rounds[:-1], (*self.rounds[-1], move))
        return self._replace(rounds=rounds, position=self.game.play.apply(self.position, move))

    def next_round(self) -> "Match":
        result = self.game.result(self.position)
        if result.ends_match:
            raise CaseError(wording.MATCH_IS_OVER)
        setup = result.next_setup
        if setup is None:
            raise CaseError(wording.ROUND_NOT_OVER)
        position = self.game.deal(setup, round_seed(self.seed, len(self.rounds)))
        return self._replace(rounds=(*self.rounds, ()), position=position)


def first_setup(game: AnyGame, rule_set: RuleSet, players: int | None) -> Setup:
    """The last seat deals first, so that seat 1 starts."""
    allowed = players_allowed(game, rule_set)
    players = allowed.start if players is None else players
    if players not in allowed:
        raise CaseError(wording.wrong_players(players, allowed))
    teams = game.info.seating.teams(rule_set, players)
    return Setup(rule_set, players, teams, players - 1, (0,) * (teams or players))


def start_match(game: AnyGame, rule_set: RuleSet, players: int | None, seed: int) -> Match:
    if not game.is_dealt:
        raise CaseError(wording.only_judged(game.info.name))
    setup = first_setup(game, rule_set, players)
    return Match(game, seed, setup, ((),), game.deal(setup, round_seed(seed, 0)))
