"""The latest move as the steps in which the table shows it, and where cards move between them."""

from typing import NamedTuple

from kortfasit.core.cards import Cards, without
from kortfasit.core.cards.scene import Face, Group, Scene, face_up, hand_key
from kortfasit.core.judge.replay import Played
from kortfasit.core.match.seats import Position
from kortfasit.core.rules.rulings import Beat
from kortfasit.requests.playing import wording
from kortfasit.requests.playing.round import READER, Round
from kortfasit.requests.protocol import Motion
from kortfasit.view.felt import card_key

# In milliseconds, at the usual speed. A routine sentence is seen more than read.
_ROUTINE = 750
_OWN_MOVE = 500
_ROUTINE_LETTERS = 40
_A_LETTER = 22
_LEAST_BEFORE_CARDS_GO = 1400
_CARDS_GO = 450
_LONGEST = 3500


class Step(NamedTuple):
    """`pause` is how long it stands if the table goes on by itself, and not if it `waits`."""

    position: Position
    scene: Scene
    text: str
    marked: Cards
    pause: int
    waits: bool = False


def steps_of(round_: Round) -> list[Step]:
    stage = round_.stage
    end = round_.position
    if not round_.played:
        return [Step(end, stage.scene(end), wording.dealt_by(end.setup.dealer), (), _ROUTINE)]
    played = round_.played[-1]
    beats = round_.game.table.tell(played.before, played.move)
    steps = [_step(round_, played, beat.as_told_to(READER)) for beat in beats]
    steps = _with_card_shown(round_, played, steps)
    if end.turn is not None and steps[-1].position != end:
        steps.append(Step(end, stage.scene(end), steps[-1].text, (), _CARDS_GO))
    for index, (step, following) in enumerate(zip(steps, [*steps[1:], None], strict=True)):
        if following is None and end.turn is not None:
            break
        if following is None or without(face_up(step.scene), face_up(following.scene)):
            steps[index] = step._replace(pause=max(step.pause, _LEAST_BEFORE_CARDS_GO))
    return steps


def _step(round_: Round, played: Played, beat: Beat[Position]) -> Step:
    stage = round_.stage
    is_own = played.before.turn == READER
    if is_own and beat.position is played.before:
        # The reader has pointed out the cards already, so they can go at once.
        beat = beat._replace(position=_once_made(round_, played), groups=(), marked=())
    letters = max(0, len(stage.voice.say(beat.text)) - _ROUTINE_LETTERS)
    pause = min(_LONGEST, (_OWN_MOVE if is_own else _ROUTINE) + _A_LETTER * letters)
    scene = stage.scene(beat.position, beat.groups)
    return Step(beat.position, scene, beat.text, beat.marked, pause, beat.waits)


def _once_made(round_: Round, played: Played) -> Position:
    _, *later = round_.game.table.tell(played.before, played.move)
    position: Position = later[0].position if later else round_.position
    return position


def _with_card_shown(round_: Round, played: Played, steps: list[Step]) -> list[Step]:
    """A card that goes from another's hand straight to a pile is first laid on the table."""
    before = played.before
    if before.turn in (READER, None):
        return steps
    assert before.turn is not None
    first = steps[0]
    seen = round_.game.seat_view(round_.position, READER).named
    left = without(before.hands[before.turn].cards, round_.position.hands[before.turn].cards)
    piled = [card for zone in round_.stage.scene(round_.position) for card in zone.holds]
    shown = tuple(card for card in left if card in seen and card in piled)
    is_before = first.position is before
    if not shown or (not is_before and not without(shown, face_up(first.scene))):
        return steps
    scene = first.scene if is_before else round_.stage.scene(before)
    laid = tuple(Group((Face(card),)) for card in shown)
    scene = tuple(z._replace(groups=z.groups + laid) if z.place == "middle" else z for z in scene)
    if is_before:
        return [first._replace(scene=scene), *steps[1:]]
    return [Step(before, scene, first.text, shown, _ROUTINE), *steps]


def motion_to(round_: Round, steps: list[Step], index: int) -> Motion:
    """Of the cards that the page cannot follow by itself. It names only those that are face up."""
    motion: Motion = {"arrive": {}, "leave": {}, "drawn": []}
    if not round_.played:
        return motion
    now = steps[index]
    before = steps[index - 1].position if index else round_.played[-1].before
    were_up = face_up(steps[index - 1].scene if index else round_.stage.scene(before))
    are_up = face_up(now.scene)
    for seat in round_.setup.seats[1:]:
        had = before.hands[seat].cards
        has = now.position.hands[seat].cards
        gone = without(were_up, are_up)
        # With two packs, a card that stays in the hand may have a twin on the table.
        kept = round_.position.hands[seat].cards
        shown = face_up(tuple(zone for zone in now.scene if zone.key == hand_key(seat)))
        came = [card for card in (*without(had, kept), *shown) if card in are_up and card in had]
        taken = [card for card in without(has, had) if card in gone]
        motion["arrive"] |= dict.fromkeys(map(card_key, came), hand_key(seat))
        motion["leave"] |= dict.fromkeys(map(card_key, taken), hand_key(seat))
        if without(without(has, had), gone):
            motion["drawn"].append(hand_key(seat))
    is_trick = any(zone.spot for zone in now.scene)
    if is_trick and index and now.position.turn is not None:
        winner = hand_key(now.position.turn)
        motion["leave"] = dict.fromkeys(map(card_key, without(were_up, are_up)), winner)
    return motion
