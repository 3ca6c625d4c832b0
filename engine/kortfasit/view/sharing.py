"""What goes with a link: a text that stands on its own in a chat, and the sender's answer."""

from collections.abc import Iterator

from kortfasit.core.cards import spell
from kortfasit.core.cards.scene import Group, Scene, Zone
from kortfasit.core.judge.answers import ShortAnswer
from kortfasit.core.judge.replay import Played, Replay, replay
from kortfasit.core.text.case import Case
from kortfasit.core.text.voice import NUMBERED
from kortfasit.core.text.wording import allowed_if, hand_label
from kortfasit.view import wording
from kortfasit.view.markup import prose, tag

# Two hands of gin, and a discard.
_MOST_CARDS_SAID = 22
_MOST_MOVES_BEFORE = 2


def _group_said(group: Group) -> str:
    cards = spell(face.card for face in group.faces if face.card)
    if not cards or not group.label:
        return cards
    return f"{cards} ({group.label[:1].lower()}{group.label[1:]})"


def _zone_said(zone: Zone) -> str:
    """Cards that belong together stand apart from the rest."""
    loose = [group.faces[0].card for group in zone.groups if group.kind == "loose"]
    together = (_group_said(group) for group in zone.groups if group.kind != "loose")
    cards = " / ".join(filter(None, (*together, spell(filter(None, loose)))))
    if any(group.kind == "trick" for group in zone.groups):
        return wording.on_the_table(zone.label, cards)
    if not cards:
        return ""
    return f"{zone.label}: {wording.with_unknown(cards) if None in loose else cards}."


def _cards_said(scene: Scene) -> Iterator[str]:
    faces = (face for zone in scene for group in zone.groups for face in group.faces)
    if sum(face.card is not None for face in faces) <= _MOST_CARDS_SAID:
        yield from filter(None, map(_zone_said, scene))


def _told(case: Case, played: Played) -> Iterator[str]:
    return (beat.text for beat in case.game.table.tell(played.before, played.move))


def _lead_up(case: Case, run: Replay) -> Iterator[str]:
    """The cards, and every move from there to the judged one. A long way there is left out."""
    earlier = run.played if run.refusal else run.played[:-1]
    start = case.position
    if len(earlier) > _MOST_MOVES_BEFORE:
        start = run.position if run.refusal else run.played[-1].before
        earlier = ()
    if run.played or start.turn is not None or not case.game.scoring.recount(start):
        yield from _cards_said(case.game.table.scene(start, ()))
    else:
        # The scene has the lay-offs made already, and the text has yet to tell of them.
        hands = enumerate(start.hands)
        yield from (f"{hand_label(seat)}: {spell(hand.cards)}." for seat, hand in hands)
    for played in earlier:
        yield from _told(case, played)


def _verdict(case: Case, run: Replay) -> Iterator[str]:

    def judged(seat: int | None, move: object) -> str:
        """With one seat, a move names who makes it."""
        is_alone = case.position.setup.players == 1
        return wording.judged_move(None if is_alone else seat, case.game.table.move_label(move))

    if run.refusal:
        if run.refused_move is not None:
            entry = case.moves[run.refused_move]
            seat = run.position.turn if entry.seat is None else entry.seat
            yield judged(seat, entry.value)
        yield from (wording.REFUSED, run.refusal.text)
        return
    if 1 < len(run.played) <= 1 + _MOST_MOVES_BEFORE:
        # Any of them may be the one that the sender has in mind.
        yield from _told(case, run.played[-1])
        yield allowed_if(run.conditions) if run.conditions else wording.ALL_ALLOWED
    elif run.played:
        yield judged(run.played[-1].before.turn, run.played[-1].move)
        yield allowed_if(run.conditions) if run.conditions else wording.ALLOWED
        yield from _told(case, run.played[-1])
    elif run.position.turn is None:
        yield from (beat.text for beat in case.game.scoring.recount(run.position))
    else:
        yield case.game.to_move(run.position)
    if run.position.turn is None:
        yield from (beat.text for beat in case.game.result(run.position).beats)


def in_a_sentence(case: Case) -> str:
    run = replay(case)
    said = NUMBERED.say(" ".join((*_lead_up(case, run), *_verdict(case, run))))
    return f"{wording.game_and_rule_set(case.game.info.name, case.position.setup.rule_set)} {said}"


def draw_difference(sent: ShortAnswer, own: ShortAnswer | None) -> str:
    """The receiver may have read the link's answer already, and must hear that it does not hold."""
    if sent == own:
        return ""
    is_reworded = own is not None and own.ruling == sent.ruling
    said = wording.EXPLAINED_OTHERWISE if is_reworded else wording.ANSWERED_OTHERWISE
    return tag("div", {"class": "kf-source" if is_reworded else "kf-trouble"}, prose(said))
