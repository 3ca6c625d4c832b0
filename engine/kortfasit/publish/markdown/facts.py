"""The facts about a game, under `fakta` in the front matter of its page."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from kortfasit.core.cards import Cards
from kortfasit.core.text.card_text import read_cards
from kortfasit.core.text.errors import CaseError
from kortfasit.core.text.typed import choose, find
from kortfasit.publish import wording

FACTS = "fakta"
_OTHER_NAMES = "andre navn"
_CARDS_IN_EMBLEM = 3
_NUMBER = re.compile("[1-9][0-9]{0,2}")
_SPAN = re.compile(f"({_NUMBER.pattern})(?: ?[-–] ?({_NUMBER.pattern}))?")
_ABOUT = "ca. "


class Span(NamedTuple):
    least: int
    most: int

    def __str__(self) -> str:
        return f"{self.least}" if self.least == self.most else f"{self.least}–{self.most}"


class Facts(NamedTuple):
    """`cards` is the size of the pack, and `emblem` the cards on the game's tile."""

    title: str
    other_names: tuple[str, ...]
    summary: str
    players: Span
    minutes: int
    age: int
    level: str
    cards: int
    kind: str
    emblem: Cards


def read_facts(front_matter: Mapping[str, object]) -> Facts:
    given = front_matter.get(FACTS)
    if not isinstance(given, dict):
        raise CaseError(wording.NO_FACTS)
    if not front_matter.get("title"):
        raise CaseError(wording.NO_TITLE)
    if find(wording.PER_ROUND, map(str, given)):
        raise CaseError(wording.PER_ROUND_IS_GONE)
    texts = {
        choose(str(key), wording.FACT_EXAMPLES, wording.A_FACT): str(value).strip()
        for key, value in given.items()
        if value is not None
    }
    return Facts(
        title=str(front_matter["title"]),
        other_names=_other_names(front_matter),
        summary=_text(texts, "kort sagt"),
        players=_span(_text(texts, "spillere"), key="spillere"),
        minutes=_minutes(texts),
        age=_number(texts, "alder"),
        level=_text(texts, "nivå"),
        cards=_number(texts, "kort"),
        kind=_kind(texts),
        emblem=_emblem(texts),
    )


def _other_names(front_matter: Mapping[str, object]) -> tuple[str, ...]:
    """A list, or names parted by commas."""
    given = front_matter.get(_OTHER_NAMES) or []
    names = given if isinstance(given, list) else str(given).split(",")
    return tuple(str(name).strip() for name in names)


def _text(texts: Mapping[str, str], key: str) -> str:
    if not texts.get(key):
        raise CaseError(wording.fact_missing(key))
    return texts[key]


def _number(texts: Mapping[str, str], key: str) -> int:
    text = _text(texts, key)
    if not _NUMBER.fullmatch(text):
        raise CaseError(wording.fact_unreadable(key, text))
    return int(text)


def _span(text: str, key: str) -> Span:
    found = _SPAN.fullmatch(text)
    if found is None:
        raise CaseError(wording.fact_unreadable(key, text))
    span = Span(least=int(found[1]), most=int(found[2] or found[1]))
    if span.least > span.most:
        raise CaseError(wording.fact_unreadable(key, text))
    return span


def _minutes(texts: Mapping[str, str]) -> int:
    """For a whole game. Of a span, the middle, as a round number if the span has one."""
    span = _span(_text(texts, "minutter").removeprefix(_ABOUT), key="minutter")
    middle = (span.least + span.most) / 2
    return min(max(5 * round(middle / 5), span.least), span.most)


def _kind(texts: Mapping[str, str]) -> str:
    given = texts.get("type")
    return choose(given, wording.KINDS, wording.A_KIND) if given else ""


def _emblem(texts: Mapping[str, str]) -> Cards:
    cards = read_cards(texts.get("bilde") or wording.FACT_EXAMPLES["bilde"])
    if len(cards) != _CARDS_IN_EMBLEM:
        raise CaseError(wording.fact_unreadable("bilde", texts["bilde"]))
    return cards
