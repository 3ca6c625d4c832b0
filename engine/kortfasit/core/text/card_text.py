"""Reading cards in every way that people type them."""

import re

from kortfasit.core.cards import (
    ACE,
    DIAMONDS,
    JACK,
    JOKER,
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
from kortfasit.core.text import wording
from kortfasit.core.text.errors import CaseError
from kortfasit.core.text.typed import choose, fold, nearest, read_number, unquoted

MOST_CARDS = 2 * len(PACK)

_SUIT_SYMBOLS = {symbol: index % 4 for index, symbol in enumerate("♠♥♦♣♤♡♢♧")} | {"❤": 1}
_ENGLISH_SUITS = ("spade", "heart", "diamond", "club")
_ENGLISH_RANKS = "ace two three four five six seven eight nine ten jack queen king"
_SUITS = {
    **_SUIT_SYMBOLS,
    **{fold(name): suit for suit, name in enumerate(wording.SUIT_NAMES)},
    **{name + plural: suit for suit, name in enumerate(_ENGLISH_SUITS) for plural in ("", "s")},
}
_RANK_LETTERS = {RANK_SYMBOLS[rank].lower(): rank for rank in RANKS}
_RANK_LETTERS |= {"e": ACE, "d": QUEEN, "kn": JACK, "t": 10}
_RANKS = {
    **_RANK_LETTERS,
    **{fold(word): rank for rank in RANKS for word in wording.RANK_WORDS[rank].split()},
    **dict(zip(_ENGLISH_RANKS.split(), RANKS, strict=True)),
}
_NICKNAMES = {"store": card_of(DIAMONDS, 10), "lille": card_of(SPADES, 2)}

_SYMBOL = f"[{''.join(_SUIT_SYMBOLS)}]"
_SUIT_WORD = f"spar|hjerter|ruter|kl(?:ø|ö|oe?)ver|(?:{'|'.join(_ENGLISH_SUITS)})s?"
_WORD = r"[^\W_]+"
_SEPARATOR = re.compile(r"(?:[\s,;+]|(?:og|and)\b|\.$)*", re.IGNORECASE)
_NICKNAME = re.compile(r"(store|lille)[ -]?[kc]ass?ino(?:en)?\b", re.IGNORECASE)
_JOKER = re.compile(r"joker(?:en)?\b", re.IGNORECASE)
_SUIT_FIRST = re.compile(rf"(?P<suit>{_SYMBOL}|{_SUIT_WORD})[ -]?(?P<rank>{_WORD})", re.IGNORECASE)
# In `8 ♠3` the symbol belongs to the 3, and the 8 is a stray number.
_RANK_FIRST = re.compile(rf"(?P<rank>{_WORD})(?: (?!.[^\W_]))?(?P<suit>{_SYMBOL})")
_SUIT_AFTER = re.compile(
    rf"(?P<of> i| of)?[ -](?P<suit>(?:{_SUIT_WORD})\b|{_SYMBOL}(?![^\W_]))", re.IGNORECASE
)
_NEXT_WORD = re.compile(f" ({_WORD})")
_TOKEN = re.compile(r"[^\s,;+]+?(?=[\s,;+]|\.?$)")
_RANK_WORD = re.compile(rf"{_WORD}(?=[\s,;+-]|\.?$)")
_UNKNOWN_TAIL = re.compile(r"\+ ?([0-9]+|\?)\.?$")


def read_cards(text: str, *, jokers: bool = False) -> Cards:
    """The cards that a tidied line names. A caller that allows `jokers` must see to the pack."""
    cards = _CardReader(unquoted(text)).read()
    if JOKER in cards and not jokers:
        raise CaseError(wording.NO_JOKERS)
    return cards


class _CardReader:
    """From left to right. A rank without a suit shares that of the cards it is listed with."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._at = 0
        self._cards: list[Card] = []
        # The card before, if its suit came first, as in `spar 8 og 9`.
        self._leading: re.Match[str] | None = None
        # Ranks that wait for the suit to come, as in `8 og 9 i spar`.
        self._waiting: list[str] = []

    def read(self) -> Cards:
        separator = self._skip_separator()
        while self._at < len(self._text):
            if "+" in separator:
                self._end_list()
            self._read_next(separator)
            if len(self._cards) + len(self._waiting) > MOST_CARDS:
                raise CaseError(wording.too_many_cards(MOST_CARDS))
            separator = self._skip_separator()
        self._end_list()
        return tuple(self._cards)

    def _skip_separator(self) -> str:
        skipped = _SEPARATOR.match(self._text, self._at)
        assert skipped is not None
        self._at = skipped.end()
        return skipped[0]

    def _end_list(self) -> None:
        if self._waiting and self._leading is None:
            raise _no_card(self._waiting[0])
        if self._leading:
            self._give_suit(self._leading["suit"])
        self._leading = None

    def _give_suit(self, suit: str) -> None:
        self._cards += (card_of(_SUITS[fold(suit)], _RANKS[fold(rank)]) for rank in self._waiting)
        self._waiting = []

    def _read_next(self, separator: str) -> None:
        word = _RANK_WORD.match(self._text, self._at)
        if word and fold(word[0]) in _RANKS:
            self._read_rank(word, separator)
            return
        self._end_list()
        if nickname := _NICKNAME.match(self._text, self._at):
            self._cards.append(_NICKNAMES[nickname[1].lower()])
            self._at = nickname.end()
        elif joker := _JOKER.match(self._text, self._at):
            self._cards.append(JOKER)
            self._at = joker.end()
        elif pair := _SUIT_FIRST.match(self._text, self._at):
            self._read_pair(pair)
            self._leading = pair
        elif pair := _RANK_FIRST.match(self._text, self._at):
            self._read_pair(pair)
        else:
            token = _TOKEN.match(self._text, self._at)
            letters = token[0] if token else self._text[self._at :]
            self._cards.append(_read_letters(letters))
            self._at += len(letters)

    def _read_pair(self, pair: re.Match[str]) -> None:
        suit = _SUITS.get(fold(pair["suit"]))
        rank = _RANKS.get(fold(pair["rank"]))
        if suit is None or rank is None:
            raise _no_card(pair[0])
        self._cards.append(card_of(suit, rank))
        self._at = pair.end()

    def _read_rank(self, rank: re.Match[str], separator: str) -> None:
        suit = _SUIT_AFTER.match(self._text, rank.end())
        if suit is None or (self._leading and self._suits_come_first(suit)):
            # In `♣8 3 ♥5` a symbol is more likely lost than left out.
            if self._follows_symbol and "og" not in separator.lower():
                raise _no_card(rank[0])
            self._waiting.append(rank[0])
            self._at = rank.end()
            return
        if self._waiting and self._leading:
            raise CaseError(wording.between_suits(self._waiting[0]))
        if self._waiting and suit["suit"] in _SUIT_SYMBOLS:
            raise _no_card(self._waiting[0])
        self._waiting.append(rank[0])
        self._give_suit(suit["suit"])
        self._leading = None
        self._at = suit.end()

    @property
    def _follows_symbol(self) -> bool:
        return self._leading is not None and self._leading["suit"] in _SUIT_SYMBOLS

    def _suits_come_first(self, first: re.Match[str]) -> bool:
        """Whether the words go on in turns and end on a rank, as after `9` in `9 ruter 3`."""
        suit: re.Match[str] | None = first
        while suit:
            rank = _NEXT_WORD.match(self._text, suit.end())
            if suit["of"] or rank is None or fold(rank[1]) not in _RANKS:
                return False
            suit = _SUIT_AFTER.match(self._text, rank.end())
        return True


def read_card(text: str, *, jokers: bool = False) -> Card:
    cards = read_cards(text, jokers=jokers)
    if len(cards) != 1:
        raise CaseError(wording.not_one_card(cards))
    return cards[0]


def read_some_cards(text: str, *, jokers: bool = False) -> Cards:
    cards = read_cards(text, jokers=jokers)
    if not cards:
        raise CaseError(wording.NO_CARDS)
    return cards


def read_different_cards(text: str, *, jokers: bool = False) -> Cards:
    """For a move in a game with one pack."""
    cards = read_some_cards(text, jokers=jokers)
    if twice := [card for card in cards if card != JOKER and cards.count(card) > 1]:
        raise CaseError(wording.too_many_copies(twice[0], 1))
    return cards


def read_suit(text: str) -> int:
    text = unquoted(text)
    if fold(text) not in _SUITS:
        text = choose(text, wording.SUIT_NAMES, wording.A_SUIT)
    return _SUITS[fold(text)]


def read_rank(text: str) -> int:
    """As `9`, `K`, `en konge` or `niere`."""
    word = fold(re.sub("(?i)^e[nt] ", "", unquoted(text)))
    for stem in (word, word.removesuffix("e"), word.removesuffix("r"), word.removesuffix("er")):
        if stem in _RANKS:
            return _RANKS[stem]
    raise CaseError(wording.unknown_word(text, wording.A_RANK, None, RANK_SYMBOLS[1:]))


def read_pile(text: str) -> Pile:
    """Cards that may end in `+3` or `+?` for unknown ones; a dash is an empty pile."""
    text = unquoted(text)
    if not text.strip("-"):
        return Pile()
    tail = _UNKNOWN_TAIL.search(text)
    if tail is None:
        return Pile(read_cards(text, jokers=True))
    unknown = None if tail[1] == "?" else read_number(tail[1], range(MOST_CARDS + 1))
    return Pile(read_cards(text[: tail.start()], jokers=True), unknown)


def _read_letters(token: str) -> Card:
    """`s8` and `8r` have a Norwegian suit letter, and `8d` an English one."""
    letters = token.lower()
    ways = [
        ("shrk", letters[0], letters[1:]),
        ("shdc", letters[-1], letters[:-1]),
        ("shrk", letters[-1], letters[:-1]),
    ]
    if letters == "dk":
        # An English suit letter is not read in front, but whoever means one must be told.
        ways.append(("shdc", letters[0], letters[1:]))
    readings = dict.fromkeys(
        card_of(suits.index(suit), _RANK_LETTERS[rank])
        for suits, suit, rank in ways
        if suit in suits and rank in _RANK_LETTERS
    )
    if not readings:
        raise _no_card(token)
    if len(readings) > 1:
        raise CaseError(wording.two_readings(token, *readings))
    return next(iter(readings))


def _no_card(token: str) -> CaseError:
    if "?" in token or "\ufffd" in token:
        return CaseError(wording.lost_symbol(token))
    if fold(token) in _RANKS:
        return CaseError(wording.no_suit(token))
    names = (*wording.SUIT_NAMES, str(JOKER)) if token.isalpha() else ()
    return CaseError(wording.no_card(token, nearest(token, names)))
