"""A position in canasta, and its moves."""

from typing import NamedTuple

from kortfasit.core.cards import JOKER, PACK, Cards, Hands, Pile, spell
from kortfasit.core.game import Seating
from kortfasit.core.match.seats import Setup
from kortfasit.core.rules.moves import Spoken, move_kind
from kortfasit.core.rules.options import RuleSet
from kortfasit.core.text.wording import cards_of_rank
from kortfasit.games.canasta import options
from kortfasit.games.canasta.position.cards import THREE, Meld, is_red_three, is_wild, rank_of
from kortfasit.mechanics.melds.piles import Discard

_PACK = PACK * 2 + (JOKER,) * 4

SEATING = Seating(
    players=lambda rule_set: range(4, 5) if rule_set[options.TEAMS] else range(2, 7),
    teams=lambda rule_set, _: 2 if rule_set[options.TEAMS] else 0,
)


def pack_of(_: RuleSet) -> Cards:
    return _PACK


class Word(Spoken):
    DRAW = "trekker"
    PASS = "passer"
    TOLD_YES = "spør makker og får ja"
    TOLD_NO = "spør makker og får nei"


class Part(NamedTuple):
    """Cards from the hand for the meld of one rank, which is 0 if wild ones alone do not say."""

    rank: int
    cards: Cards

    def __str__(self) -> str:
        is_plain = self.rank == rank_of(self.cards)
        return (
            spell(self.cards) if is_plain else f"{spell(self.cards)} på {cards_of_rank(self.rank)}"
        )


Parts = tuple[Part, ...]


@move_kind
class Lay(NamedTuple):
    parts: Parts

    def __str__(self) -> str:
        return f"legger ned {' / '.join(map(str, self.parts))}"


@move_kind
class Take(NamedTuple):
    """The pile's top card joins the part of its rank."""

    parts: Parts = ()

    def __str__(self) -> str:
        return f"tar haugen med {' / '.join(map(str, self.parts))}" if self.parts else "tar haugen"


Move = Word | Lay | Take | Discard


class SoFar(NamedTuple):
    """What the seat on turn has done."""

    has_drawn: bool = False
    has_laid: bool = False
    # The ranks of the melds that it has begun, as long as it can still go out concealed.
    begun: tuple[int, ...] = ()
    partners_answer: bool | None = None


class Counted(NamedTuple):
    """For each side, in a round that is counted without its cards."""

    natural: tuple[int, ...] = ()
    mixed: tuple[int, ...] = ()
    red: tuple[int, ...] = ()
    on_table: tuple[int, ...] = ()
    in_hand: tuple[int, ...] = ()


class Position(NamedTuple):
    setup: Setup
    turn: int | None
    hands: Hands
    stock: Pile
    discards: Pile
    red_threes: tuple[Cards, ...]
    melds: tuple[Meld, ...] = ()
    # By a card in the pile that the case does not name.
    is_said_frozen: bool = False
    # The seats that can no longer go out concealed.
    have_laid: tuple[int, ...] = ()
    so_far: SoFar = SoFar()
    out: int | None = None
    is_concealed: bool = False
    counted: Counted = Counted()

    @property
    def seat(self) -> int:
        assert self.turn is not None
        return self.turn

    @property
    def side(self) -> int:
        return self.setup.side_of(self.seat)

    @property
    def hand(self) -> Pile:
        return self.hands[self.seat]

    @property
    def rule_set(self) -> RuleSet:
        return self.setup.rule_set

    @property
    def named(self) -> Cards:
        piles = [pile.cards for pile in (*self.hands, self.stock, self.discards)]
        laid = [*(meld.cards for meld in self.melds), *self.red_threes]
        return tuple(card for cards in (*piles, *laid) for card in cards)

    def melds_of(self, side: int) -> dict[int, Meld]:
        """By rank."""
        return {meld.rank: meld for meld in self.melds if meld.owner == side}

    @property
    def own_melds(self) -> dict[int, Meld]:
        return self.melds_of(self.side)

    @property
    def is_frozen(self) -> bool:
        """For everyone."""
        return self.is_said_frozen or any(
            is_wild(it) or is_red_three(it) for it in self.discards.cards
        )

    @property
    def has_canastas(self) -> bool:
        """Whether the side on turn has enough to go out."""
        count = sum(meld.is_canasta for meld in self.own_melds.values())
        return count >= self.rule_set[options.CANASTAS]

    @property
    def must_go_out(self) -> bool:
        return self.so_far.partners_answer is True or THREE in self.own_melds
