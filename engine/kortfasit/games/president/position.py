"""A position in president, what its cards are worth, and its moves."""

from typing import NamedTuple

from kortfasit.core.cards import (
    ACE,
    CLUBS,
    EMPTY,
    JOKER,
    KING,
    PACK,
    RANK_SYMBOLS,
    Card,
    Cards,
    Hands,
    Pile,
    card_of,
    spell,
)
from kortfasit.core.match.carried import carried
from kortfasit.core.match.seats import Setup
from kortfasit.core.rules.moves import Spoken, move_kind
from kortfasit.core.rules.options import RuleSet
from kortfasit.core.text import fields
from kortfasit.games.president import options

TWO = 2
THREE = 3
SIX = 6
TEN = 10
MOST_AT_ONCE = 4
CLUB_THREE = card_of(CLUBS, THREE)
# From the lowest rank to the highest.
RANKING = (*range(THREE, KING + 1), ACE, TWO)
HEIGHT = {rank: height for height, rank in enumerate(RANKING)}
ABOVE_ALL = len(RANKING)
_WITH_JOKERS = (*PACK, JOKER, JOKER)

# The seats as they finished the round before, the president first.
LAST_ROUND = fields.seat_order("forrige runde")


def pack_of(rule_set: RuleSet) -> Cards:
    return _WITH_JOKERS if rule_set[options.WILD] == "seksere-og-jokere" else PACK


def own_rank(card: Card) -> int:
    """A joker that stands for nothing else is a six."""
    return card.rank or SIX


def is_wild(card: Card, rule_set: RuleSet) -> bool:
    return own_rank(card) == SIX and rule_set[options.WILD] != "nei"


def is_highest(card: Card, rule_set: RuleSet) -> bool:
    return card == CLUB_THREE and rule_set[options.CLUB_THREE] != "vanlig"


def height_of(card: Card, rule_set: RuleSet) -> int:
    return ABOVE_ALL if is_highest(card, rule_set) else HEIGHT[own_rank(card)]


def low_to_high(cards: Cards, rule_set: RuleSet) -> Cards:
    return tuple(sorted(cards, key=lambda card: (height_of(card, rule_set), card)))


def plain_ranks(cards: Cards, rule_set: RuleSet) -> list[int]:
    """The different ranks among those that are not wild."""
    return list(dict.fromkeys(card.rank for card in cards if not is_wild(card, rule_set)))


class Gift(NamedTuple):
    """One step of the exchange. A `tribute` must be the giver's best cards."""

    giver: int
    receiver: int
    size: int
    is_tribute: bool


def gifts(setup: Setup) -> list[Gift]:
    """In the order that they are made. Those second from each end swap one card fewer."""
    places = carried(setup, LAST_ROUND)
    steps = []
    for index in range(len(places) // 2):
        high = places[index]
        low = places[-1 - index]
        if size := setup.rule_set[options.EXCHANGE] - index:
            steps += [Gift(low, high, size, True), Gift(high, low, size, False)]
    return steps


class Position(NamedTuple):
    setup: Setup
    turn: int | None
    hands: Hands
    # The latest play, and the cards in a row beneath it that count as the same rank.
    top: Cards = ()
    alike: Cards = ()
    # What `top` stands for, where it is all wild and not sixes.
    stands_for: int | None = None
    # Who laid `top`, and who began the pile.
    last: int | None = None
    leader: int | None = None
    passed: tuple[int, ...] = ()
    # The other cards that have been played, in this pile or an earlier one.
    played: Pile = EMPTY
    is_exchanging: bool = False
    # Who has gone out, in order, who did so on ♣3, and who was left with cards.
    out: tuple[int, ...] = ()
    out_on_club_three: int | None = None
    left: int | None = None

    @property
    def seat(self) -> int:
        assert self.turn is not None
        return self.turn

    @property
    def rule_set(self) -> RuleSet:
        return self.setup.rule_set

    @property
    def named(self) -> Cards:
        held = (card for hand in self.hands for card in hand.cards)
        return (*held, *self.top, *self.alike, *self.played.cards)

    @property
    def rank(self) -> int:
        """Of the latest play."""
        return next(iter(plain_ranks(self.top, self.rule_set)), self.stands_for or SIX)

    @property
    def gift(self) -> Gift:
        return next(each for each in gifts(self.setup) if each.giver == self.turn)

    @property
    def keeps_club_three(self) -> bool:
        """Whether the seat on turn holds ♣3 as its best card, and need not give it away."""
        is_held = CLUB_THREE in self.hands[self.seat].cards
        is_best = is_held and is_highest(CLUB_THREE, self.rule_set)
        return is_best and not self.rule_set[options.CLUB_THREE_GIVEN]

    @property
    def passes_bind(self) -> bool:
        return self.rule_set[options.PASS_BINDS] or self.rule_set[options.LAPS] == "en"

    @property
    def places(self) -> tuple[int, ...]:
        """Those that are known, best first. The last is the boms once the round is over."""
        order = self.out if self.left is None else (*self.out, self.left)
        if self.demoted is None:
            return order
        others = tuple(seat for seat in order if seat != self.demoted)
        return others if self.left is None else (*others, self.demoted)

    @property
    def demoted(self) -> int | None:
        """Who comes last for having gone out on ♣3."""
        is_punished = self.rule_set[options.CLUB_THREE_LAST] == "boms"
        applies = is_punished and is_highest(CLUB_THREE, self.rule_set)
        return self.out_on_club_three if applies else None


class Word(Spoken):
    PASS = "passer"


@move_kind
class Lay(NamedTuple):
    """Wild cards alone may name the `rank` that they stand for."""

    cards: Cards
    rank: int | None = None

    def __str__(self) -> str:
        named = "" if self.rank is None else f" som {RANK_SYMBOLS[self.rank]}"
        return f"legger {spell(self.cards)}{named}"


@move_kind
class Give(NamedTuple):
    cards: Cards

    def __str__(self) -> str:
        return f"gir {spell(self.cards)}"


Move = Word | Lay | Give


def is_club_three(move: Lay, rule_set: RuleSet) -> bool:
    return is_highest(move.cards[0], rule_set)


def ranks_enough(position: Position) -> tuple[int, ...]:
    """Those that may go on the latest play, the lowest first."""
    least = HEIGHT[position.rank] + (position.rule_set[options.EQUAL] == "nei")
    return RANKING[least:]


def rank_of(position: Position, move: Lay) -> int:
    """Unless they name one, wild cards alone are sixes, or the lowest rank that is enough."""
    if plain := plain_ranks(move.cards, position.rule_set):
        return plain[0]
    if move.rank:
        return move.rank
    enough = ranks_enough(position) if position.top else RANKING
    return SIX if SIX in enough or not enough else enough[0]
