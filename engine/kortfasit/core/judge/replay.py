"""Playing a case's moves. Verdicts, stepping, undo and switching rules all come down to this."""

from typing import Any, NamedTuple

from kortfasit.core.cards import Pile, unnamed
from kortfasit.core.game import AnyGame
from kortfasit.core.judge.knowledge import Knowledge, knowledge_of
from kortfasit.core.match.seats import Position
from kortfasit.core.rules.rulings import Conditions, Refusal
from kortfasit.core.text.case import Case
from kortfasit.core.text.errors import at_line

# More than any one move plays, so that a hand of unknown size does not run out when counted.
_PLENTY = 20


class Played(NamedTuple):
    """`conditions` each complete "Lov hvis …"."""

    before: Position
    move: Any
    conditions: tuple[str, ...]


class Replay(NamedTuple):
    """The accepted moves, the position after them, and why play stopped, if it was refused."""

    played: tuple[Played, ...]
    position: Position
    refusal: Refusal | None

    @property
    def refused_move(self) -> int | None:
        """Its index. There is none when the fault lay on the table before the first move."""
        return len(self.played) if self.refusal and not self.refusal.is_past else None

    @property
    def conditions(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(text for played in self.played for text in played.conditions))


def replay(case: Case) -> Replay:
    game = case.game
    position = case.position
    known = _known_at_start(game, position)
    if isinstance(known, Refusal):
        return Replay((), position, known._replace(is_past=True))
    played: list[Played] = []
    for entry in case.moves:
        with at_line(entry.line):
            before = position
            if entry.seat is not None and position.turn is not None:
                before = game.play.out_of_turn(position, entry.value, entry.seat)
            ruling = game.judge(before, entry.value, entry.seat)
            if isinstance(ruling, Refusal):
                return Replay(tuple(played), position, ruling)
            weighed = _weigh(game, before, ruling, known)
            if isinstance(weighed, Refusal):
                return Replay(tuple(played), position, weighed)
            known, in_doubt = weighed
            played.append(Played(before, entry.value, tuple(each.text for each in in_doubt)))
            position = game.play.apply(before, entry.value)
            if known and known.demands:
                drawn = _unknown_cards_drawn(game, before, entry.value, ruling)
                known = known.after_move(drawn, unnamed(position.named, game.pack_in(position)))
            else:
                known = None
    return Replay(tuple(played), position, None)


def _known_from(game: AnyGame, position: Position) -> Knowledge:
    return knowledge_of(game.play.concealed(position), position.named, game.pack_in(position))


def _known_at_start(game: AnyGame, position: Position) -> Knowledge | Refusal | None:
    premises = game.play.premises(position) if position.turn is not None else ()
    if isinstance(premises, Refusal):
        return premises
    if not premises:
        return None
    weighed = _known_from(game, position).assuming(premises, 0)
    return weighed if isinstance(weighed, Refusal) else weighed[0]._replace(move=1)


def _weigh(
    game: AnyGame, position: Position, conditions: Conditions, known: Knowledge | None
) -> tuple[Knowledge | None, Conditions] | Refusal:
    """`known` is None while the position says all there is to know."""
    if not conditions:
        return known, ()
    assert position.turn is not None
    if known is None:
        known = _known_from(game, position)._replace(move=1)
    return known.assuming(conditions, position.turn)


def _unknown_cards_drawn(
    game: AnyGame, before: Any, move: object, conditions: Conditions
) -> list[int]:
    """By each hand. One of unknown size is given a size here, so that its growth shows."""
    sized = tuple(
        Pile(hand.cards, _PLENTY) if hand.unknown is None else hand for hand in before.hands
    )
    after = game.play.apply(before._replace(hands=sized), move)
    drawn = [
        (now.unknown or 0) - (was.unknown or 0) for was, now in zip(sized, after.hands, strict=True)
    ]
    drawn[before.turn] += sum(len(condition.shown) for condition in conditions)
    return drawn
