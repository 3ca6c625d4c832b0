"""The one interface between a game and everything else.

`docs/dev/architecture.md` says what each part must keep to.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from kortfasit.core.cards import PACK, Cards, Hands
from kortfasit.core.cards.scene import Group, Pick, Scene, Verb
from kortfasit.core.cards.shuffle import Shuffler
from kortfasit.core.judge.goals import Goal
from kortfasit.core.match.player import Level, Player
from kortfasit.core.match.results import Result, Scoring
from kortfasit.core.match.seats import Position, Setup
from kortfasit.core.rules.figures import Figure
from kortfasit.core.rules.options import Option, RuleSet, Variants
from kortfasit.core.rules.rulings import ALLOWED, Beat, Refusal, Rule, Ruling
from kortfasit.core.text import wording
from kortfasit.core.text.errors import CaseError
from kortfasit.core.text.forms import Form
from kortfasit.core.text.layout import Layout
from kortfasit.core.text.move_text import MovePattern

P = TypeVar("P", bound=Position)
M = TypeVar("M")

# A position in which an option changes the outcome: the lines of a case, parted by `|`, or a
# function that gives them from the lower of the two numbers being compared.
Witness = str | Callable[[int], str]
Witnesses = Mapping[Option[Any], tuple[Witness, ...]]


class Seating(NamedTuple):
    """How many may play, and in how many teams; 0 when each plays alone."""

    players: Callable[[RuleSet], range]
    teams: Callable[[RuleSet, int], int] = lambda _, __: 0
    # How many the tools seat at first, where that is not the fewest.
    usual: int = 0


def each_alone(fewest: int, most: int, *, usual: int = 0) -> Seating:
    return Seating(lambda _: range(fewest, most + 1), usual=usual)


TWO_PAIRS = Seating(lambda _: range(4, 5), teams=lambda _, __: 2)


class Info(NamedTuple):
    id: str
    name: str
    page: str
    seating: Seating
    aliases: tuple[str, ...] = ()
    # Every card that is played with, each copy by itself.
    pack: Callable[[RuleSet], Cards] = lambda _: PACK
    # How many such packs that many players use.
    packs_for: Callable[[int], int] = lambda _: 1

    def pack_at(self, setup: Setup) -> Cards:
        return self.pack(setup.rule_set) * self.packs_for(setup.players)


class Play(NamedTuple, Generic[P, M]):
    """`rules` are all that the game cites."""

    rules: tuple[Rule, ...]
    turn_rule: Rule
    end_rule: Rule
    check: Callable[[P, M], Ruling]
    apply: Callable[[P, M], P]
    legal_moves: Callable[[P], Iterator[M]]
    # A game without one is only judged. It has no matches and no pad.
    deal: Callable[[Setup, int], P] | None = None
    # Gives the position with a seat on turn, for a move that may be made out of turn.
    out_of_turn: Callable[[P, M, int], P] = lambda position, _, __: position
    # Refuses a move out of turn that waiting for the turn would not mend.
    barred: Callable[[P, M, int], Refusal | None] = lambda _, __, ___: None
    # What the cards on the table tell of the unknown ones, or a fault that already lies there.
    premises: Callable[[P], Ruling] = lambda _: ALLOWED
    # The piles whose unknown cards a condition can speak of, the hands first.
    concealed: Callable[[P], Hands] = lambda position: position.hands


class Notation(NamedTuple, Generic[P, M]):
    """A game's part of the case text and of the verdict. A move's `str` is its `trekk` line."""

    layout: Layout[P]
    moves: tuple[MovePattern[M], ...]
    facts: Callable[[P], dict[str, object]]


class Table(NamedTuple, Generic[P, M]):
    scene: Callable[[P, tuple[Cards, ...]], Scene]
    verbs: Callable[[P, tuple[Pick, ...]], tuple[Verb[M], ...]]
    tell: Callable[[P, M], list[Beat[P]]]
    # The settings that allow the most, for each option that changes what some taps can mean.
    lenient: Mapping[Option[Any], Any] = {}
    # What lies between the hands once the cards are dealt, for the picture of the set-up.
    centre: Callable[[P], tuple[Group, ...]] = lambda _: ()
    # Whether all seats act at once, so that the one on turn does not begin.
    is_at_once: Callable[[P], bool] = lambda _: False
    # What the reader is to do, in a match. Without one, the buttons' aims are asked as a question.
    prompt: Callable[[P], str] = lambda _: ""
    # Whose move it is, where that is not simply the seat on turn.
    to_move: Callable[[P], str] = lambda _: ""
    # Whether the seat on turn can move only if some of its cards are known.
    needs_hand: Callable[[P], bool] = lambda _: True
    # A move as a reader sees it on a button or in a message, where case text has another word.
    move_label: Callable[[M], str] = str


class Tools(NamedTuple, Generic[P]):
    forms: tuple[Form, ...]
    witnesses: Witnesses
    figures: Mapping[str, Figure]
    goals: Mapping[str, Goal[P]] = {}


class Game(NamedTuple, Generic[P, M]):
    info: Info
    variants: Variants
    play: Play[P, M]
    notation: Notation[P, M]
    scoring: Scoring[P]
    table: Table[P, M]
    tools: Tools[P]
    player: Player[P, M] | None = None

    @property
    def id(self) -> str:
        return self.info.id

    @property
    def is_dealt(self) -> bool:
        return self.play.deal is not None

    def deal(self, setup: Setup, seed: int) -> P:
        if self.play.deal is None:
            raise CaseError(wording.only_judged(self.info.name))
        return self.play.deal(setup, seed)

    def to_move(self, position: P) -> str:
        assert position.turn is not None
        return self.table.to_move(position) or wording.to_move(position.turn)

    def can_move(self, position: P) -> bool:
        """Whether enough is known of the seat on turn for a reader to move for it."""
        assert position.turn is not None
        return bool(position.hands[position.turn].cards) or not self.table.needs_hand(position)

    def url(self, rule: Rule) -> str:
        return f"{self.info.page}#{rule.id}"

    def judge(self, position: P, move: M, seat: int | None = None) -> Ruling:
        """The ruling on a move by `seat`, or by whoever is to move."""
        if position.turn is None:
            return Refusal(self.play.end_rule, wording.ROUND_IS_OVER)
        if seat is not None and seat != position.turn:
            early = Refusal(self.play.turn_rule, wording.out_of_turn(seat, position.turn))
            return self.play.barred(position, move, seat) or early
        return self.play.check(position, move)

    def pack_in(self, position: P) -> Cards:
        return self.info.pack_at(position.setup)

    def result(self, position: P) -> Result[P]:
        return Result(self.scoring, position)

    def seat_view(self, position: P, seat: int) -> P:
        return self.notation.layout.seat_view(position, seat)

    def under_lenient_rules(self, position: Any) -> Any:
        lenient = self.variants.change(position.setup.rule_set, self.table.lenient)
        return position._replace(setup=position.setup._replace(rule_set=lenient))

    def verbs_for_any_rules(self, position: P, picks: tuple[Pick, ...]) -> tuple[Verb[M], ...]:
        """The buttons where rule sets are compared. Taps must then mean the same under all."""
        return self.table.verbs(self.under_lenient_rules(position), picks)

    def computer(self) -> Player[P, M]:
        if self.player is None:
            raise CaseError(wording.no_computer(self.info.name))
        return self.player

    def choose(self, position: P, level: Level, seed: int) -> M:
        """The computer's move for the seat on turn, from that seat's view."""
        assert position.turn is not None
        view = self.seat_view(position, position.turn)
        if level == "lett":
            return self.computer().easy(view)
        return self.computer().strong(view, Shuffler(seed))


AnyGame = Game[Any, Any]
