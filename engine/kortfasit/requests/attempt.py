"""The reader's own moves. Nothing is kept here: each action brings its state and gets a new one."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from kortfasit.core.cards.scene import Pick
from kortfasit.core.judge.replay import replay
from kortfasit.core.rules.options import Preset
from kortfasit.core.text import wording as common
from kortfasit.core.text.case import Case, write_case
from kortfasit.core.text.entries import Entry
from kortfasit.core.text.errors import CaseError
from kortfasit.core.text.links import link_to
from kortfasit.core.text.move_text import read_move
from kortfasit.core.text.voice import who
from kortfasit.requests import wording
from kortfasit.requests.context import Context
from kortfasit.requests.protocol import TableAction, TableAnswer, TryState
from kortfasit.view import trying
from kortfasit.view.felt import draw_felt
from kortfasit.view.frames import Frame, stage_for

MOST_OFFERED = 60


def with_defaults(state: TryState) -> TryState:
    return {
        "moves": [],
        "name": "",
        "beat": 0,
        "numbered": False,
        "goal": "",
        **state,
    }


class Moment(NamedTuple):
    """The frame on show. With `more_to_tell`, the latest move has frames after this one."""

    frame: Frame
    more_to_tell: bool
    undone: bool


class Attempt:
    def __init__(self, state: TryState, context: Context) -> None:
        state = with_defaults(state)
        self._state = state
        self._context = context
        case = context.read_case(state["case"], state["rules"], state["name"])
        own = (Entry(read_move(text, case.game.notation.moves), None, 0) for text in state["moves"])
        moves = (*case.moves[: state["kept"]], *own)
        # Other moves raise other questions than the one that the case was made for.
        is_as_made = [entry.value for entry in moves] == [entry.value for entry in case.moves]
        self._case = case._replace(moves=moves, topic=case.topic if is_as_made else None)
        self._game = case.game
        self._run = replay(self._case)
        self._stage = stage_for(case.game, case.position, context.root, numbered=state["numbered"])

    def act(self, action: TableAction, value: str, picks: tuple[Pick, ...]) -> TableAnswer:
        match action:
            case "show":
                return self.show()
            case "pick":
                return {"verbs": self._stage.buttons(self._run.position, picks)}
            case "verb":
                return self._use(value, picks)
            case "move":
                return self._play(value)
            case "onward":
                return self._onward()
            case "undo":
                return self._undo()
            case "list":
                return self._list()
        raise ValueError(f"No {action!r} at this kind of table")

    def show(self, *, undone: bool = False) -> TableAnswer:
        """The whole table."""
        frames = self._frames()
        last = len(frames) - 1
        beat = last if undone else min(self._state["beat"], last)
        frame = self._prompt() if undone and self._run.position.turn is not None else frames[beat]
        moment = Moment(frame, more_to_tell=beat < last, undone=undone)
        return {
            "state": {**self._state, "beat": beat},
            "felt": draw_felt(frame.picture, self._stage.voice),
            "status": self._stage.caption(frame, self._aside(moment)),
            "verbs": self._buttons(moment),
            "more": "",
            **self._progress(moment),
        }

    def _aside(self, moment: Moment) -> str:
        if self._state["numbered"]:
            return ""
        if self._run.refusal:
            return trying.draw_allowed_in(self._presets_that_allow())
        turn = self._run.position.turn
        is_told = self._state["moves"] and not moment.more_to_tell and not moment.undone
        if not is_told or not turn:
            return ""
        # The reader plays every seat, which is not obvious.
        is_known = self._game.can_move(self._run.position)
        text = wording.play_for(who(turn)) if is_known else self._prompt().text
        return trying.draw_aside(text, self._stage.voice)

    def _buttons(self, moment: Moment) -> str:
        if moment.more_to_tell:
            return trying.draw_onward()
        return self._stage.buttons(self._run.position)

    def _progress(self, moment: Moment) -> TableAnswer:
        made = write_case(self._made())
        return {"case": made, "link": link_to(made), "undo": bool(self._case.moves)}

    def _made(self) -> Case:
        """The case up to and with the move that is refused, if one is."""
        return self._case._replace(moves=self._case.moves[: len(self._run.played) + 1])

    def _onward(self) -> TableAnswer:
        self._state["beat"] += 1
        return self.show()

    def _first(self, count: int, *more: str) -> "Attempt":
        """The first `count` moves, whoever made them, and then `more`."""
        kept = min(self._state["kept"], count)
        moves = [*self._state["moves"][: count - kept], *more]
        return type(self)({**self._state, "kept": kept, "moves": moves, "beat": 0}, self._context)

    def _play(self, move: str) -> TableAnswer:
        return self._first(len(self._run.played), move).show()

    def _undo(self) -> TableAnswer:
        made = len(self._run.played)
        return self._first(made if self._run.refusal else max(0, made - 1)).show(undone=True)

    def _use(self, key: str, picks: tuple[Pick, ...]) -> TableAnswer:
        verbs = self._stage.verbs(self._run.position, picks)
        verb = next((verb for verb in verbs if verb.key == key), None)
        if verb is None:
            return self.show()
        if not verb.moves:
            return self._offer(verb.hint)
        if len(verb.moves) == 1:
            return self._play(str(verb.moves[0]))
        return self._offer(verb.question or wording.WHICH_ONE, verb.moves)

    def _list(self) -> TableAnswer:
        position = self._run.position
        if position.turn is None:
            return self._offer(common.ROUND_IS_OVER)
        hand = position.hands[position.turn]
        if not self._game.can_move(position):
            return self._offer(self._prompt().text)
        moves = list(islice(self._game.play.legal_moves(position), MOST_OFFERED + 1))
        shown = sorted(moves[:MOST_OFFERED], key=str)
        text = wording.moves_found(
            len(shown),
            more=len(moves) > len(shown),
            partial=not hand.is_known and self._game.table.needs_hand(position),
        )
        return self._offer(text, shown)

    def _offer(self, text: str, moves: Sequence[object] = ()) -> TableAnswer:
        status = self._stage.caption(self._stage.still(self._run.position, text))
        return {"status": status, "more": trying.draw_moves(moves, self._game.table.move_label)}

    def _prompt(self) -> Frame:
        position = self._run.position
        assert position.turn is not None
        return self._stage.still(position, self._what_to_do(position.turn))

    def _what_to_do(self, seat: int) -> str:
        position = self._run.position
        numbered = self._state["numbered"]
        verbs = self._stage.verbs(position)
        question = wording.what_will_you(verb.aim for verb in verbs if verb.moves)
        if self._game.can_move(position):
            is_others = seat and not numbered
            turn = wording.play_for(who(seat)) if is_others else self._game.to_move(position)
            can_pick = any(zone.pick != "none" for zone in self._stage.scene(position))
            return f"{turn} {wording.HOW_TO_MOVE if can_pick else question}"
        if not numbered:
            return f"{wording.hand_unknown(who(seat))} {wording.UNDO_TO_TRY_MORE}"
        if any(verb.moves for verb in verbs):
            return f"{common.to_move(seat)} {question} {wording.OR_ADD_CARDS}"
        return f"{wording.hand_unknown(who(seat))} {wording.ADD_CARDS}"

    def _frames(self) -> list[Frame]:
        run = self._run
        stage = self._stage
        if run.refusal:
            return [stage.refused(run.position, run.refusal)]
        ending = stage.ending(run.position) if run.position.turn is None else []
        if not self._state["moves"]:
            return ending or [self._prompt()]
        first, *rest = stage.told(run.played[-1], as_verdict=True)
        if not rest and first.position is run.played[-1].before:
            first = first._replace(picture=stage.still(run.position, "").picture)
        return [first, *rest, *ending]

    def _presets_that_allow(self) -> list[Preset]:
        """The move that is refused here."""
        if self._run.refused_move is None:
            return []
        made = write_case(self._made())
        return [preset for preset in self._game.variants.presets if self._allows(preset, made)]

    def _allows(self, preset: Preset, case: str) -> bool:
        try:
            return replay(self._context.read_case(case, preset.name)).refusal is None
        except CaseError:
            return False
