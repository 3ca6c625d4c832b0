"""A scene as HTML."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from kortfasit.core.cards import SUIT_SYMBOLS, Card, Cards, spell
from kortfasit.core.cards.scene import Face, Group, Pick, Scene, Zone
from kortfasit.core.match.tally import Tally, TallyLine
from kortfasit.core.text import wording as common
from kortfasit.core.text.card_text import read_cards
from kortfasit.core.text.voice import Voice
from kortfasit.view import wording
from kortfasit.view.cards import draw_card
from kortfasit.view.markup import SUIT_CODES, Attributes, escape, prose, tag
from kortfasit.view.rows import (
    AS_A_COUNT,
    AT_THE_SIDE,
    BESIDE_FRONT,
    LARGE,
    SMALL,
    SMALL_BESIDE_LABEL,
    Measure,
    Placed,
    rows,
)

# The ways to draw a zone in each place, the most compact first.
_MEASURES = {"far": (SMALL_BESIDE_LABEL, SMALL), "left": (AT_THE_SIDE,), "right": (AT_THE_SIDE,)}
# More hidden hands than this share one row, each as a back with its number of cards.
_MOST_FAR_ROWS = 2
_SHORT_NOTE = 8
# A trick for more players than this lies in two rows.
_MOST_IN_A_RING = 5

# From how many sides a tally needs each class.
_CROWDING = {"kb-many": 4, "kb-crowded": 5}


class Picture(NamedTuple):
    """A scene with the cards that matter just now marked."""

    scene: Scene
    marked: Cards = ()
    at_fault: bool = False
    tally: Tally | None = None


class Room(NamedTuple):
    """The space that a zone keeps."""

    measure: Measure
    rows: int


def rooms_for(scenes: Iterable[Scene]) -> dict[str, Room]:
    """Room for each zone at its fullest, so that the table keeps its height from step to step."""
    by_key: dict[str, list[Zone]] = {}
    for zone in (zone for scene in scenes for zone in scene):
        by_key.setdefault(zone.key, []).append(zone)
    rooms = {}
    for key, zones in by_key.items():
        for measure in _measures_for(zones[0]):
            rooms[key] = Room(measure, max(1, *(len(rows(z.groups, measure)) for z in zones)))
            if rooms[key].rows == 1:
                break
    far = [zone for zones in by_key.values() for zone in zones if zone.place == "far"]
    if len({zone.key for zone in far}) > _MOST_FAR_ROWS and all(map(_is_only_a_count, far)):
        rooms |= {zone.key: Room(AS_A_COUNT, 1) for zone in far}
    return rooms


def _measures_for(zone: Zone) -> tuple[Measure, ...]:
    if zone.front and zone.place == "far":
        return (BESIDE_FRONT,)
    return _MEASURES.get(zone.place, (LARGE,))


def _faces(zone: Zone) -> list[Face]:
    return [face for group in zone.groups for face in group.faces]


def _is_only_a_count(zone: Zone) -> bool:
    shows_cards = zone.front or any(face.card for face in _faces(zone))
    return len(zone.note) <= _SHORT_NOTE and not shows_cards


def _as_a_count(zone: Zone) -> tuple[Group, ...]:
    faces = _faces(zone)
    return (Group((Face(None, faces[0].badge or str(len(faces))),)),) if faces else ()


def card_key(card: Card) -> str:
    return f"{SUIT_CODES[card.suit]}{card.rank}"


def write_pick(pick: Pick) -> str:
    return f"{pick.zone} {spell(pick.cards)}"


def read_pick(token: str) -> Pick:
    zone, _, cards = token.partition(" ")
    return Pick(zone, read_cards(cards, jokers=True))


def draw_felt(picture: Picture, voice: Voice, rooms: Mapping[str, Room] | None = None) -> str:
    rooms = rooms or rooms_for([picture.scene])
    painter = Painter(picture, voice)
    zones = "".join(painter.zone(zone, rooms[zone.key]) for zone in picture.scene)
    covered = tag("div", {"class": "kb-zones", "inert": picture.tally is not None}, zones)
    return covered + (draw_tally(picture.tally, voice) if picture.tally else "")


def draw_inert_felt(picture: Picture, voice: Voice) -> str:
    """Only to look at, outside a `<kort-bord>`."""
    return tag("div", {"class": "kb-felt", "inert": True}, draw_felt(picture, voice))


def draw_tally(tally: Tally, voice: Voice) -> str:
    def row(line: TallyLine, zero: str) -> str:
        cells = (
            tag("td", {}, common.amount(won, tally.parts) if won else zero) for won in line.points
        )
        label = tag("th", {"scope": "row"}, prose(voice.say(line.label)))
        if not line.cards:
            return tag("tr", {}, label, *cells)
        points = tag("tr", {"class": "kb-holding"}, label, *cells)
        held = tag("td", {"colspan": len(tally.sides) + 1}, prose(spell(line.cards)))
        return points + tag("tr", {"class": "kb-held"}, held)

    sides = (tag("th", {"scope": "col"}, escape(voice.say(side))) for side in tally.sides)
    crowding = [name for name, least in _CROWDING.items() if len(tally.sides) >= least]
    table = tag(
        "table",
        {"class": " ".join(["kb-count", *crowding])},
        tag("thead", {}, tag("tr", {}, tag("th", {"scope": "col"}, wording.COUNT), *sides)),
        tag("tbody", {}, *(row(line, "–") for line in tally.lines)),
        tag("tfoot", {}, *(row(line, "0") for line in tally.sums)),
    )
    scrollable = {"tabindex": 0, "role": "group", "aria-label": wording.COUNT}
    return tag("div", {"class": "kb-tally", **scrollable}, table)


def _length(name: str, cards: float) -> str:
    return f"--{name}:{round(cards, 2):g}"


def _named(label: str, cards: Cards) -> str:
    return ", ".join(filter(None, (label, common.listed(map(common.card_name, cards)))))


def name_of(face: Face) -> str:
    if face.card is None:
        return wording.unknown_cards(face.badge)
    name = common.card_name(face.card)
    return f"{name}, {wording.worth(face.badge)}" if face.badge else name


def _control(zone: Zone, cards: Cards, name: str) -> tuple[str, Attributes]:
    """The element for cards that are picked as one, or are only to look at."""
    if zone.pick == "none" or not cards:
        return "span", {"role": "img", "aria-label": name}
    pick = {"data-pick": write_pick(Pick(zone.key, cards)), "aria-pressed": "false"}
    return "button", {"type": "button", **pick, "aria-label": name}


def _is_overlapped(zone: Zone, placed: list[list[Placed]]) -> bool:
    """A hand's rows lie over each other, and in a full row the cards do."""
    if zone.place == "near" and len(placed) > 1:
        return True
    return any(each.gap < 0 for row in placed for each in row)


class Painter:
    """Draws one picture, and gives each card in it a key of its own."""

    def __init__(self, picture: Picture, voice: Voice) -> None:
        self._picture = picture
        self._voice = voice
        self._drawn: Counter[Card] = Counter()

    def zone(self, zone: Zone, room: Room) -> str:
        label = self._voice.say(zone.label)
        turn = tag("span", {"class": "kb-turn"}, wording.ON_TURN) if zone.on_turn else ""
        holds = " ".join(map(self.key, zone.holds)) or None
        note = tag(
            "span", {"class": "kb-note", "data-holds": holds}, prose(self._voice.say(zone.note))
        )
        groups = _as_a_count(zone) if room.measure is AS_A_COUNT else zone.groups
        in_rows = rows(groups, room.measure)
        drawn = [
            tag("div", {"class": "kb-row"}, *(self.group(placed, zone) for placed in row))
            for row in in_rows
        ]
        overlapped = " kf-overlapped" if _is_overlapped(zone, in_rows) else ""
        beside = {SMALL_BESIDE_LABEL: " kb-beside", AS_A_COUNT: " kb-tight"}.get(room.measure, "")
        fronted = " kb-fronted" if zone.front else ""
        attributes = {
            "class": f"kb-zone kb-{zone.place}{beside}{fronted}",
            "role": "group",
            "aria-label": " ".join(word for word in label.split() if word not in SUIT_SYMBOLS),
            "data-single": zone.pick == "one",
            "style": f"--rows:{room.rows}" if room.rows > 1 else None,
        }
        empty = tag("span", {"class": "kb-empty"}, wording.EMPTY)
        return tag(
            "div",
            attributes,
            tag("div", {"class": "kb-label"}, tag("b", {}, prose(label), turn), note),
            self.front(zone),
            tag("div", {"class": f"kb-cards{overlapped}"}, *(drawn or [empty])),
        )

    def front(self, zone: Zone) -> str:
        group = zone.front
        if group is None:
            return ""
        label = self._voice.say(group.label)
        cards = [self._card_in_front(face, zone, group.verb) for face in group.faces]
        named = {"role": "group", "aria-label": label} if cards else {}
        return tag("div", {"class": "kb-front", **named}, *cards)

    def _card_in_front(self, face: Face, zone: Zone, verb: str) -> str:
        if face.card or not verb:
            return self._card(face, zone, None)
        press = {"type": "button", "data-do": "verb", "value": verb, "aria-label": name_of(face)}
        return self.face(face, "button", press)

    def group(self, placed: Placed, zone: Zone) -> str:
        group = placed.group
        gap = _length("gap", placed.gap) if placed.gap else None
        if group.kind == "loose":
            return self._card(group.faces[0], zone, gap)
        style = ";".join(filter(None, (gap, _length("step", placed.step))))
        roomy = " kb-plus" if placed.step > 1 else ""
        overlapped = " kf-overlapped" if placed.step < 1 and len(group.faces) > 1 else ""
        crowded = self._crowding() if group.kind == "trick" else ""
        attributes = {"class": f"kb-{group.kind}{roomy}{overlapped}{crowded}", "style": style}
        label = self._voice.say(group.label)
        sign = tag("span", {"class": "kb-sign"}, escape(label)) if label else ""
        if group.kind == "pile":
            return self._pile(group, label, attributes, sign)
        if group.kind != "stack":
            return tag("span", attributes, *(self._card(f, zone, None) for f in group.faces), sign)
        cards = tuple(face.card for face in group.faces if face.card)
        name = _named(label, cards)
        element, control = _control(zone, cards, name)
        return tag(element, {**attributes, **control}, *map(self.face, group.faces), sign)

    def _crowding(self) -> str:
        seats = sum(bool(zone.spot) for zone in self._picture.scene)
        return " kb-in-rows" if seats > _MOST_IN_A_RING else ""

    def _pile(self, group: Group, label: str, attributes: Attributes, sign: str) -> str:
        faces = [self.face(face) for face in group.faces]
        name = _named(label, tuple(face.card for face in group.faces if face.card))
        inside = (*(faces or [tag("span", {"class": "kb-slot"})]), sign)
        if not group.verb:
            return tag("span", {**attributes, "role": "img", "aria-label": name}, *inside)
        press = {"type": "button", "data-do": "verb", "value": group.verb, "aria-label": name}
        return tag("button", {**attributes, **press}, *inside)

    def _card(self, face: Face, zone: Zone, style: str | None) -> str:
        cards = (face.card,) if face.card else ()
        element, control = _control(zone, cards, name_of(face))
        return self.face(face, element, {"style": style, **control})

    def face(
        self,
        face: Face,
        element: str = "span",
        more: Attributes | None = None,
        *,
        has_id: bool = False,
    ) -> str:
        """With an id, a card stays the same element when those around it change."""
        classes = [f"kb-{face.spot}"] if face.spot else []
        if face.covers:
            classes.append("kf-covering")
        if face.card in self._picture.marked:
            classes.append("kf-fault" if self._picture.at_fault else "kf-marked")
        key = self.key(face.card) if face.card else None
        attributes = {"class": " ".join(classes), "data-key": key, **(more or {})}
        if has_id:
            attributes["id"] = f"kort-{key}"
        return draw_card(face.card, attributes, badge=face.badge, element=element)

    def key(self, card: Card) -> str:
        copy = self._drawn[card]
        self._drawn[card] += 1
        return f"{card_key(card)}-{copy}" if copy else card_key(card)
