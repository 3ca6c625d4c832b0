"""One case under several rule sets: what each says, and which options they really differ on."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, Literal, NamedTuple, TypeVar

from kortfasit.core.game import AnyGame
from kortfasit.core.judge.opinions import Opinion, opinion_on
from kortfasit.core.judge.replay import replay
from kortfasit.core.rules.options import Option, RuleSet
from kortfasit.core.text import wording
from kortfasit.core.text.case import Case, Passage, read_case, write_case
from kortfasit.core.text.errors import CaseError
from kortfasit.core.text.fields import HAND, TURN

T = TypeVar("T")

Settings = dict[Option[Any], Any]
# The part of an opinion that is being compared.
Aspect = Callable[[Opinion], object]


class Finding(NamedTuple):
    """The `settings` that change the answer, and the presets that have them.

    `ground` says what they change: whether the move is allowed, what comes of it, or, as an
    `aside`, either of these by a house rule, where nothing suggests that anyone has one.
    """

    ground: Literal["legality", "outcome", "aside"]
    settings: Settings
    dissenters: tuple[RuleSet, ...] = ()


def _legality(opinion: Opinion) -> object:
    return opinion.kind


def _whole_answer(opinion: Opinion) -> object:
    return opinion.kind, opinion.outcome


class _WatchedRuleSet(RuleSet):
    """Notes which options a judgement asks about. No other can change it."""

    def __init__(self, rule_set: RuleSet) -> None:
        super().__init__(rule_set.preset, rule_set.values, rule_set.changed)
        self.asked: set[Option[Any]] = set()

    def __getitem__(self, option: Option[T]) -> T:
        self.asked.add(option)
        return super().__getitem__(option)


class Dispute:
    def __init__(self, case: Case) -> None:
        self.game: AnyGame = case.game
        self.rule_set = case.position.setup.rule_set
        self._topic = case.topic
        # Moves after a refused one are not what the players are arguing about.
        disputed = case._replace(moves=case.moves[: len(replay(case).played) + 1])
        self._passage = Passage(write_case(disputed).splitlines())
        self._watched = _WatchedRuleSet(self.rule_set)
        self.opinion = opinion_on(read_case(self._passage, lambda _: self.game, self._watched))
        self._opinions = {self.rule_set: self.opinion}
        self._presets = [self.game.variants.read(each.name) for each in self.game.variants.presets]

    def under(self, rule_set: RuleSet) -> Opinion:
        if rule_set not in self._opinions:
            self._opinions[rule_set] = self._ask(rule_set)
        return self._opinions[rule_set]

    def _ask(self, rule_set: RuleSet) -> Opinion:
        try:
            opinion = opinion_on(read_case(self._passage, lambda _: self.game, rule_set))
        except CaseError as error:
            return Opinion("impossible", error.cause)
        if opinion.is_of_form and not self.opinion.is_of_form:
            return opinion._replace(kind="impossible")
        if opinion.kind == "open" and self.opinion.kind == "counted":
            return Opinion("impossible", wording.NOT_OVER_HERE)
        return opinion

    def opinions(self) -> dict[Opinion, list[RuleSet]]:
        """The chosen rules and the presets, grouped by what they say, in that order."""
        grouped: dict[Opinion, list[RuleSet]] = {}
        for rule_set in dict.fromkeys((self.rule_set, *self._presets)):
            grouped.setdefault(self.under(rule_set), []).append(rule_set)
        return grouped

    @property
    def has_silent(self) -> bool:
        """Whether some preset cannot answer, or stops the move before the question arises."""
        opinions = map(self.under, self._presets)
        if self._topic is None:
            counts = not self.opinion.is_uncounted
            return any(
                each.kind == "impossible" or (counts and each.is_uncounted) for each in opinions
            )
        return any(each.kind != self.opinion.kind for each in opinions)

    @property
    def outcomes_differ(self) -> bool:
        return any(
            self.under(rule_set).kind == self.opinion.kind and self._differs(self.under(rule_set))
            for rule_set in self._presets
        )

    def finding(self) -> Finding:
        """Whether a move is allowed comes before what it scores."""
        if self._topic is not None:
            return self._on_topic(self._topic)
        asked = [option for option in self.game.variants.options if option in self._watched.asked]
        if dissenters := self._dissenters(_legality):
            return Finding("legality", self._causes(dissenters, _legality), dissenters)
        # No preset speaks for these, so comparing the presets has not tried them.
        unspoken = [o for o in asked if len({rule_set[o] for rule_set in self._presets}) == 1]
        if settings := self._house_rules(unspoken, _legality):
            return Finding("legality", settings)
        if dissenters := self._dissenters(_whole_answer):
            return Finding("outcome", self._causes(dissenters, _whole_answer), dissenters)
        settings = self._house_rules(asked, _legality) or self._house_rules(asked, _whole_answer)
        return Finding("aside", settings)

    def _differs(self, opinion: Opinion, aspect: Aspect = _whole_answer) -> bool:
        """A rule set that cannot answer does not disagree."""
        if opinion.kind == "impossible":
            return False
        if opinion.is_uncounted != self.opinion.is_uncounted:
            aspect = _legality
        return aspect(opinion) != aspect(self.opinion)

    def _with(self, settings: Settings) -> Opinion:
        return self.under(self.game.variants.change(self.rule_set, settings))

    def _differences(self, other: RuleSet, options: Iterable[Option[Any]]) -> Settings:
        return {
            option: other[option] for option in options if other[option] != self.rule_set[option]
        }

    def _dissenters(self, aspect: Aspect) -> tuple[RuleSet, ...]:
        return tuple(
            rule_set for rule_set in self._presets if self._differs(self.under(rule_set), aspect)
        )

    def _causes(self, dissenters: Iterable[RuleSet], aspect: Aspect) -> Settings:
        """For each other answer and its rule, the fewest settings found that lead to it."""
        first_to_say: dict[object, RuleSet] = {}
        for rule_set in dissenters:
            first_to_say.setdefault(
                (aspect(self.under(rule_set)), self.under(rule_set).rule), rule_set
            )
        causes: Settings = {}
        for rule_set in first_to_say.values():
            for option, value in self._narrowed(rule_set, aspect).items():
                causes.setdefault(option, value)
        return causes

    def _narrowed(self, other: RuleSet, aspect: Aspect) -> Settings:
        settings = self._differences(other, other.values)
        for option in reversed(list(settings)):
            fewer = {each: value for each, value in settings.items() if each is not option}
            if aspect(self._with(fewer)) == aspect(self.under(other)):
                settings = fewer
        return settings

    def _house_rules(self, options: Iterable[Option[Any]], aspect: Aspect) -> Settings:
        """Each option that changes the answer alone, with the first value that does."""
        found: Settings = {}
        for option in options:
            for value in option.answers:
                if option not in found and self._differs(self._with({option: value}), aspect):
                    found[option] = value
        return found

    def _on_topic(self, topic: tuple[Option[Any], ...]) -> Finding:
        settings: Settings = {}
        dissenters = []
        for rule_set in self._dissenters(_whole_answer):
            theirs = self._differences(rule_set, topic)
            if self._differs(self._with(theirs)):
                settings = theirs | settings
                dissenters.append(rule_set)
        settings = self._house_rules(topic, _whole_answer) | settings
        forbids = any(self._differs(self._with({o: v}), _legality) for o, v in settings.items())
        return Finding("legality" if forbids else "outcome", settings, tuple(dissenters))


def witness_texts(game: AnyGame) -> list[str]:
    """Every witness as case text, for tools that need some cases of any game."""
    witnesses = (each for positions in game.tools.witnesses.values() for each in positions)
    lines = (each if isinstance(each, str) else each(10) for each in witnesses)
    return [f"spill: {game.id}|{each}".replace("|", "\n") for each in lines]


def dealt_otherwise(one: Case, other: Case) -> bool:
    """Whether the table differs, apart from the hands and the turn."""
    write = partial(one.game.notation.layout.write, but=(HAND, TURN))
    return list(write(one.position)) != list(write(other.position))


def witness(
    game: AnyGame, option: Option[Any], values: tuple[Any, Any]
) -> tuple[Case, Case] | None:
    """One position under each of two values of an option, in which they come out differently."""
    for each in game.tools.witnesses.get(option, ()):
        lowest = min((value for value in values if isinstance(value, int)), default=0)
        lines = each if isinstance(each, str) else each(lowest)
        passage = Passage([f"spill: {game.id}", *lines.split("|")])
        try:
            base = read_case(passage, lambda _: game).position.setup.rule_set
            one, other = (
                read_case(passage, lambda _: game, game.variants.change(base, {option: value}))
                for value in values
            )
            first = opinion_on(one)
            second = opinion_on(other)
            # Two refusals in different words are still the same outcome.
            agree = first.text == second.text or first.kind == second.kind == "refused"
            if dealt_otherwise(one, other) or not agree:
                return one, other
        except CaseError:
            continue
    return None
