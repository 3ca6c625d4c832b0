"""A match's screen as HTML. The page lays the cards out, since only it knows the room."""

from collections.abc import Iterator, Sequence
from typing import Literal

from kortfasit.core.cards import Cards
from kortfasit.core.cards.scene import Face, Group, Zone, face_up
from kortfasit.core.text.voice import Voice
from kortfasit.view import wording
from kortfasit.view.cards import draw_card
from kortfasit.view.felt import Painter, Picture, name_of
from kortfasit.view.markup import escape, prose, tag
from kortfasit.view.rows import Placed

# From one card to the next, in card widths.
_STEPS = {"sum": 1.36, "stack": 0.44, "meld": 0.6}
_MOST_BACKS = 10


def seat_of(zone: Zone) -> int:
    return int(zone.key.removeprefix("hand")) - 1


def draw_cards(picture: Picture, voice: Voice, unplayable: Cards) -> tuple[str, str]:
    """The table with the other seats, and the reader's hand."""
    painter = Painter(picture, voice)
    (near,) = (zone for zone in picture.scene if zone.place == "near")
    (middle,) = (zone for zone in picture.scene if zone.place in ("middle", "centre"))
    others = sorted((zone for zone in picture.scene if zone not in (near, middle)), key=seat_of)
    if voice.teams and near.spot:
        # A pair's tricks are told once, beside those of the reader's own pair.
        notes = (zone.note for zone in (near, *others[: voice.teams - 1]))
        near = near._replace(note=" · ".join(map(voice.say, notes)))
        others = [zone._replace(note="") for zone in others]
    # First, so that of two equal cards the one in the hand keeps its key.
    hand = _hand(near, painter, voice, unplayable)
    seats = {zone: _seat(zone, painter, voice, is_open=len(others) == 1) for zone in others}
    at_the_sides = [zone for zone in others if zone.spot in ("west", "east")]
    table = (
        _heading(middle, voice),
        tag("div", {"class": "kp-far"}, *(seats[z] for z in others if z not in at_the_sides)),
        *(seats[zone] for zone in at_the_sides),
        _middle(middle, painter),
    )
    return "".join(table), hand


def _holds(zone: Zone, painter: Painter) -> str | None:
    return " ".join(map(painter.key, zone.holds)) or None


def _groups(zone: Zone, painter: Painter) -> Iterator[str]:
    for group in zone.groups:
        yield painter.group(Placed(group, 0, _STEPS.get(group.kind, 1)), zone)


def _heading(zone: Zone, voice: Voice) -> str:
    """What is played for. A plain table needs no name."""
    label = voice.say(zone.label) if zone.place == "centre" else ""
    parts = (
        tag("b", {}, prose(label)) if label else "",
        tag("span", {}, prose(voice.say(zone.note))) if zone.note else "",
    )
    return tag("p", {"class": "kp-contract"}, *parts)


def _middle(zone: Zone, painter: Painter) -> str:
    groups = tag("div", {"class": "kb-row"}, *_groups(zone, painter))
    attributes = {
        "class": "kp-middle",
        "role": "group",
        "aria-label": wording.TABLE,
        "data-single": zone.pick == "one",
    }
    return tag("div", attributes, groups)


def _count_cards(zone: Zone) -> int:
    faces = (face for group in zone.groups for face in group.faces)
    return sum(1 if face.card else int(face.badge or 1) for face in faces)


def _seat(zone: Zone, painter: Painter, voice: Voice, *, is_open: bool) -> str:
    """Face-up cards are drawn only if the seat `is_open`, shows all in its turn, or has one."""
    name = voice.say(zone.label)
    count = _count_cards(zone)
    backs = (tag("i", {}) for _ in range(min(count, _MOST_BACKS)))
    fan = {"class": "kp-fan", "role": "img", "aria-label": wording.cards_in_hand(count)}
    held = "" if zone.spot or not count else tag("span", fan, *backs, tag("span", {}, str(count)))
    shown = face_up((zone._replace(front=None),))
    is_counted = zone.on_turn and len(shown) == count
    if shown and (is_open or is_counted or count == 1):
        held = tag("span", {"class": "kb-row kp-shown kf-overlapped"}, *_groups(zone, painter))
    note = voice.say(zone.note) or (wording.PARTNER if seat_of(zone) == voice.partner else "")
    attributes = {
        "class": f"kp-seat kp-{zone.spot or 'north'}",
        "role": "group",
        "aria-label": name,
        "data-zone": zone.key,
        "data-on-turn": zone.on_turn,
    }
    if zone.spot in ("west", "east"):
        note = note.replace(" · ", "\n")
    said = tag("small", {"data-holds": _holds(zone, painter)}, prose(note))
    return tag("div", attributes, tag("b", {}, escape(name)), held, painter.front(zone), said)


def _starts_run(groups: Sequence[Group], index: int) -> bool:
    """Whether a hand may be broken before this group: at a meld's edge, or at a new suit."""
    if not index:
        return False
    earlier, group = groups[index - 1 : index + 1]
    if "meld" in (earlier.kind, group.kind):
        return True
    suits = [each.faces[0].card.suit for each in groups if each.faces[0].card]
    is_by_suit = all(
        suit not in suits[:at] or suit == suits[at - 1] for at, suit in enumerate(suits)
    )
    return is_by_suit and suits[index] != suits[index - 1]


def _hand(zone: Zone, painter: Painter, voice: Voice, unplayable: Cards) -> str:
    """Its cards are buttons in any seat's turn, so that the focus can stay on one."""
    cards = []
    for index, group in enumerate(zone.groups):
        for place, face in enumerate(group.faces):
            if face.card is None:
                cards.append(painter.face(face, more={"role": "img", "aria-label": name_of(face)}))
                continue
            is_idle = face.card in unplayable
            attributes = {
                "type": "button",
                "aria-label": wording.unplayable(name_of(face)) if is_idle else name_of(face),
                "aria-pressed": "false",
                "data-pick": f"{zone.key} {face.card}",
                "data-idle": is_idle,
                "data-melded": group.kind == "meld",
                "data-starts": not place and _starts_run(zone.groups, index),
            }
            cards.append(painter.face(face, "button", attributes, has_id=True))
    attributes = {
        "class": "kp-cards",
        "role": "group",
        "aria-label": voice.say(zone.label),
        "data-single": zone.pick != "many",
        "data-on-turn": zone.on_turn,
    }
    note = {"class": "kp-own", "data-zone": zone.key, "data-holds": _holds(zone, painter)}
    said = tag("p", {}, tag("small", note, prose(voice.say(zone.note))))
    front = painter.front(zone._replace(pick="many"))
    return front + tag("div", attributes, *cards) + said


def draw_score(rows: Sequence[tuple[str, int]]) -> str:
    sides = (
        tag("span", {}, escape(name), " ", tag("b", {}, wording.signed(points)))
        for name, points in rows
    )
    return " ".join(sides)


def draw_status(
    voice: Voice,
    *,
    told: str = "",
    now: str = "",
    why: str = "",
    link: str = "",
    tone: Literal["plain", "hint", "refused"] = "plain",
) -> str:
    """What was `told` a moment ago stands faintly over what matters `now`."""
    earlier = tag("p", {"class": "kp-told"}, prose(voice.say(told))) if told else ""
    parts = (tag("strong", {}, prose(voice.say(now))), prose(voice.say(why)), link)
    said = tag("p", {}, " ".join(filter(None, parts)))
    return tag("div", {"class": f"kp-{tone}"}, earlier, said)


def draw_sheet(heading: str, body: str, *, is_result: bool = False, is_win: bool = False) -> str:
    attributes = {"class": "kp-result" if is_result else None, "data-win": is_win}
    return tag("div", attributes, tag("h2", {"tabindex": -1}, escape(heading)), body)


def draw_paragraph(voice: Voice, text: str) -> str:
    return tag("p", {}, prose(voice.say(text))) if text else ""


def draw_log(voice: Voice, told: Sequence[str]) -> str:
    return tag("ol", {"class": "kp-log"}, *(tag("li", {}, prose(voice.say(t))) for t in told))


def draw_trick(voice: Voice, laid: Sequence[tuple[str, Face, bool]]) -> str:
    """Who laid which card, and whether it won, in the order of play."""
    items = []
    for name, face, has_won in laid:
        named = {
            "role": "img",
            "aria-label": name_of(face),
            "class": "kf-marked" if has_won else "",
        }
        items.append(tag("li", {}, escape(voice.say(name)), draw_card(face.card, named)))
    return tag("ol", {"class": "kp-trick"}, *items)


def draw_standings(rows: Sequence[tuple[str, int]], winner: int | None) -> str:
    items = (
        tag(
            "li",
            {"data-won": side == winner},
            tag("span", {}, escape(name)),
            " ",
            tag("b", {}, wording.signed(points)),
        )
        for side, (name, points) in enumerate(rows)
    )
    return tag("ul", {"class": "kp-standings"}, *items)


def draw_progress(text: str, done: int, whole: int) -> str:
    bar = tag("progress", {"value": done, "max": whole, "aria-label": text})
    return tag("p", {}, escape(text)) + bar
