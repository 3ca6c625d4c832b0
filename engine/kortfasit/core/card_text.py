"""Reading cards in every way that people type them."""

import re

from kortfasit.core import wording
from kortfasit.core.cards import (
    ACE,
    DIAMONDS,
    JACK,
    PACK,
    QUEEN,
    RANK_SYMBOLS,
    RANKS,
    SPADES,
    Card,
    Cards,
    Pile,
    card_of,
)
from kortfasit.core.errors import CaseError
from kortfasit.core.typed import choose, fold, nearest, read_number

MOST_CARDS = 2 * len(PACK)

_SUIT_SYMBOLS = {symbol: index % 4 for index, symbol in enumerate("♠♥♦♣♤♡♢♧")} | {"❤": 1}
_SUITS = _SUIT_SYMBOLS | {fold(name): suit for suit, name in enumerate(wording.SUIT_NAMES)}
_RANK_LETTERS = {RANK_SYMBOLS[rank].lower(): rank for rank in RANKS}
_RANK_LETTERS |= {"e": ACE, "d": QUEEN, "kn": JACK, "t": 10}
_RANKS = _RANK_LETTERS | {
    fold(word): rank for rank in RANKS for word in wording.RANK_WORDS[rank].split()
}
_NICKNAMES = {"store": card_of(DIAMONDS, 10), "lille": card_of(SPADES, 2)}

_SYMBOL = f"[{''.join(_SUIT_SYMBOLS)}]"
_SUIT_WORD = "spar|hjerter|ruter|kl(?:ø|ö|oe?)ver"
_WORD = r"[^\W_]+"
_SEPARATOR = re.compile(r"(?:[\s,;+]|og\b|\.$)*", re.IGNORECASE)
_NICKNAME = re.compile(r"(store|lille)[ -]?[kc]ass?ino(?:en)?\b", re.IGNORECASE)
_SUIT_FIRST = re.compile(rf"(?P<suit>{_SYMBOL}|{_SUIT_WORD})[ -]?(?P<rank>{_WORD})", re.IGNORECASE)
# In `8 ♠3` the symbol belongs to the 3, and the 8 is a stray number.
_RANK_FIRST = re.compile(rf"(?P<rank>{_WORD})(?: (?!.[^\W_]))?(?P<suit>{_SYMBOL})")
_TOKEN = re.compile(r"[^\s,;+]+?(?=[\s,;+]|\.?$)")
_UNKNOWN_TAIL = re.compile(r"\+ ?([0-9]+|\?)\.?$")


def read_cards(text: str) -> Cards:
    """The cards that a tidied line names."""
    cards: list[Card] = []
    at = _skip_separators(text, 0)
    while at < len(text):
        if len(cards) == MOST_CARDS:
            raise CaseError(wording.too_many_cards(MOST_CARDS))
        card, at = _read_next(text, at)
        cards.append(card)
        at = _skip_separators(text, at)
    return tuple(cards)


def read_card(text: str) -> Card:
    cards = read_cards(text)
    if len(cards) != 1:
        raise CaseError(wording.not_one_card(cards))
    return cards[0]


def read_some_cards(text: str) -> Cards:
    cards = read_cards(text)
    if not cards:
        raise CaseError(wording.NO_CARDS)
    return cards


def read_suit(text: str) -> int:
    if text not in _SUIT_SYMBOLS:
        text = choose(text, wording.SUIT_NAMES, wording.A_SUIT)
    return _SUITS[fold(text)]


def read_pile(text: str) -> Pile:
    """Cards that may end in `+3` or `+?` for unknown ones; a dash is an empty pile."""
    if not text.strip("-"):
        return Pile()
    tail = _UNKNOWN_TAIL.search(text)
    if tail is None:
        return Pile(read_cards(text))
    unknown = None if tail[1] == "?" else read_number(tail[1], range(MOST_CARDS + 1))
    return Pile(read_cards(text[: tail.start()]), unknown)


def _skip_separators(text: str, at: int) -> int:
    skipped = _SEPARATOR.match(text, at)
    return skipped.end() if skipped else at


def _read_next(text: str, at: int) -> tuple[Card, int]:
    if nickname := _NICKNAME.match(text, at):
        return _NICKNAMES[nickname[1].lower()], nickname.end()
    if pair := _SUIT_FIRST.match(text, at) or _RANK_FIRST.match(text, at):
        suit, rank = _SUITS.get(fold(pair["suit"])), _RANKS.get(fold(pair["rank"]))
        if suit is None or rank is None:
            raise _no_card(pair[0])
        return card_of(suit, rank), pair.end()
    token = _TOKEN.match(text, at)
    letters = token[0] if token else text[at:]
    return _read_letters(letters), at + len(letters)


def _read_letters(token: str) -> Card:
    """`s8` has a Norwegian suit letter first, `8s` an English one last."""
    letters = token.lower()
    readings = [
        card_of(suits.index(suit), _RANK_LETTERS[rank])
        for suits, suit, rank in (
            ("shrk", letters[0], letters[1:]),
            ("shdc", letters[-1], letters[:-1]),
        )
        if suit in suits and rank in _RANK_LETTERS
    ]
    if not readings:
        raise _no_card(token)
    if len(readings) > 1:
        raise CaseError(wording.two_readings(token, *readings))
    return readings[0]


def _no_card(token: str) -> CaseError:
    if "?" in token or "\ufffd" in token:
        return CaseError(wording.lost_symbol(token))
    if fold(token) in _RANKS:
        return CaseError(wording.no_suit(token))
    names = wording.SUIT_NAMES if token.isalpha() else ()
    return CaseError(wording.no_card(token, nearest(token, names)))
