"""The round that a match's state describes, replayed."""

from copy import copy
from typing import Any

from kortfasit.core.cards.shuffle import round_seed
from kortfasit.core.judge.replay import Played, replay
from kortfasit.core.match.player import Level
from kortfasit.core.text.entries import Entry
from kortfasit.core.text.move_text import read_move
from kortfasit.core.text.voice import Voice
from kortfasit.requests.context import Context
from kortfasit.requests.playing import wording
from kortfasit.requests.protocol import MatchState
from kortfasit.view.frames import Stage

READER = 0
# As a `step`: the last move has been told.
TOLD = -1


class Round:
    """A saved round may end in a refused move, which is dropped."""

    def __init__(self, state: MatchState, context: Context) -> None:
        case = context.read_case(state["case"], state["rules"], state["name"])
        self.game = case.game
        moves = (Entry(self.read_move(text), None, 0) for text in state["moves"])
        run = replay(case._replace(moves=tuple(moves)))
        self.state: MatchState = {**state, "moves": state["moves"][: len(run.played)]}
        self.played = run.played
        self.position = run.position
        self.setup = case.position.setup
        players = self.setup.players
        partner = self.setup.teams if players == 2 * self.setup.teams else None
        voice = Voice(READER, players, partner, ("", *wording.NAMES), self.setup.teams)
        self.stage = Stage(self.game, context.root, voice, fixed=True, seen_by=READER)

    @property
    def view(self) -> Any:
        return self.stage.seen(self.position)

    @property
    def is_practice(self) -> bool:
        review = self.state["review"]
        return review is not None and review["is_trying"]

    def read_move(self, text: str) -> object:
        return read_move(text, self.game.notation.moves)

    def own_moves(self) -> list[int]:
        """Which of the moves made are the reader's."""
        return [index for index, each in enumerate(self.played) if each.before.turn == READER]

    def seed_at(self, index: int) -> int:
        """For the computer's choice of the move with this index, so that it is always the same."""
        return round_seed(self.state["seed"], (self.state["round"] + 1) << 16 | index)

    def choice(self, level: Level) -> object:
        return self.game.choose(self.position, level, self.seed_at(len(self.played)))

    def with_state(self, state: MatchState) -> "Round":
        """`state` must have the same moves."""
        changed = copy(self)
        changed.state = state
        return changed

    def after(self, move: object) -> "Round":
        """`move` must be legal."""
        moves = [*self.state["moves"], str(move)]
        after = self.with_state({**self.state, "moves": moves, "step": 0})
        after.played = (*self.played, Played(self.position, move, ()))
        after.position = self.game.play.apply(self.position, move)
        return after

    def before(self, index: int) -> "Round":
        moves = self.state["moves"][:index]
        before = self.with_state({**self.state, "moves": moves, "step": TOLD})
        before.played = self.played[:index]
        before.position = self.played[index].before
        return before
