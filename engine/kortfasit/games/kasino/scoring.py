"""Counting a round, and who wins the match."""

from collections.abc import Iterator
from typing import NamedTuple

from kortfasit.core.cards import ACE, JACK, PACK, RANKS, SPADES, Cards, card_of, unnamed
from kortfasit.core.match.endings import MatchEnd, ToTarget
from kortfasit.core.match.results import Result, Scoring
from kortfasit.core.match.seats import Setup
from kortfasit.core.match.tally import Points, TallyLine, only_to, total
from kortfasit.core.rules.options import RuleSet
from kortfasit.core.rules.rulings import Beat
from kortfasit.games.kasino import options, rules
from kortfasit.games.kasino.position import card_points
from kortfasit.games.kasino.wording import play as wording
from kortfasit.mechanics.fishing.play import can_be_counted
from kortfasit.mechanics.fishing.position import Position
from kortfasit.mechanics.fishing.values import BIG_KASINO, LITTLE_KASINO

CARDS_NEEDED = len(PACK) // 2 + 1
SPADES_NEEDED = 7
FOR_A_SPADE = 1
JACK_OF_SPADES = card_of(SPADES, JACK)


class Takings(NamedTuple):
    """What a side has to count."""

    cards: int
    spades: int
    named: Cards
    tabber: int
    took_last: bool


def takings(position: Position) -> list[Takings] | None:
    hauls = position.hauls
    setup = position.setup
    if not can_be_counted(position, PACK):
        return None
    return [
        Takings(
            sum(hauls[seat].pile.least_size for seat in seats),
            sum(hauls[seat].spades for seat in seats),
            tuple(card for seat in seats for card in hauls[seat].pile.cards),
            sum(position.tabber[seat] for seat in seats),
            position.last_capturer in seats,
        )
        for seats in map(setup.seats_of, setup.sides)
    ]


def tabber_are_over(setup: Setup) -> bool:
    """The score before the round decides."""
    limit = setup.rule_set[options.TABBE_LIMIT]
    return isinstance(limit, int) and max(setup.score) >= limit


def count(sides: list[Takings], setup: Setup) -> list[TallyLine]:
    lines = _count_cards(sides, setup.rule_set)
    if worth := setup.rule_set[options.TABBE]:
        lines.append(_count_tabber(tuple(side.tabber for side in sides), worth, setup))
    return lines


def _count_tabber(made: tuple[int, ...], worth: int, setup: Setup) -> TallyLine:
    if tabber_are_over(setup):
        return TallyLine(
            wording.tabber_are_over(setup.rule_set[options.TABBE_LIMIT]), (0,) * len(made)
        )
    scoring = after_cancelling(made, setup.rule_set)
    label = wording.tabber(made, cancelled=scoring != made)
    return TallyLine(label, tuple(worth * number for number in scoring))


def _count_cards(sides: list[Takings], rule_set: RuleSet) -> list[TallyLine]:
    cards = tuple(side.cards for side in sides)
    spades = tuple(side.spades for side in sides)
    lines = [
        TallyLine(
            wording.most_cards(cards),
            _most(cards, CARDS_NEEDED, rule_set[options.MOST_CARDS], rule_set),
        )
    ]
    if rule_set[options.SPADE_POINTS] == "hver":
        each = tuple(FOR_A_SPADE * side.spades + (JACK_OF_SPADES in side.named) for side in sides)
        lines.append(TallyLine(wording.each_spade(spades), each))
    else:
        lines.append(TallyLine(wording.most_spades(spades), _most_spades(spades, rule_set)))
    for card, label in ((BIG_KASINO, wording.BIG_KASINO), (LITTLE_KASINO, wording.LITTLE_KASINO)):
        lines.append(
            TallyLine(
                label, tuple(card_points(card) if card in side.named else 0 for side in sides)
            )
        )
    aces = tuple(sum(card_points(c) for c in side.named if c.rank == ACE) for side in sides)
    lines.append(TallyLine(wording.ACES, aces))
    if worth := rule_set[options.LAST_CAPTURE]:
        lines.append(
            TallyLine(wording.LAST_CAPTURE, tuple(worth if side.took_last else 0 for side in sides))
        )
    return lines


def _most_spades(counts: tuple[int, ...], rule_set: RuleSet) -> Points:
    worth = rule_set[options.MOST_SPADES]
    most = max(counts)
    may_share = rule_set[options.TIED_SPADES] == "deles" and rule_set[options.MAJORITY] == "flest"
    if may_share and most and counts.count(most) == 2:
        return tuple(worth // 2 if count == most else 0 for count in counts)
    return _most(counts, SPADES_NEEDED, worth, rule_set)


def _most(counts: tuple[int, ...], needed: int, worth: int, rule_set: RuleSet) -> Points:
    least = needed if rule_set[options.MAJORITY] == "terskel" else 1
    most = max(counts)
    leader = counts.index(most) if most >= least and counts.count(most) == 1 else None
    return only_to(leader, worth, len(counts))


def after_cancelling(made: tuple[int, ...], rule_set: RuleSet) -> tuple[int, ...]:
    if rule_set[options.CANCELLING] == "en-for-en":
        return tuple(number - min(made) for number in made)
    if rule_set[options.CANCELLING] == "alle" and all(made):
        return (0,) * len(made)
    return made


def points_in_round(rule_set: RuleSet) -> int:
    """What one side gets for taking everything, tabber aside."""
    everything = Takings(len(PACK), 13, PACK, 0, took_last=True)
    return total(_count_cards([everything, Takings(0, 0, (), 0, took_last=False)], rule_set))[0]


def count_round(position: Position) -> list[TallyLine] | None:
    sides = takings(position)
    return None if sides is None else count(sides, position.setup)


def match_end(setup: Setup) -> MatchEnd:
    lowest_wins = setup.rule_set[options.WINNER] == "lavest"
    return ToTarget(setup.rule_set[options.TARGET], lowest_wins=lowest_wins)


def _faults_in_count(position: Position, sides: list[Takings]) -> Iterator[str]:
    cards = sum(side.cards for side in sides)
    spades = sum(side.spades for side in sides)
    lost = tuple(card for card in unnamed(position.named) if card_points(card))
    is_short = lost or (cards, spades) != (len(PACK), len(RANKS))
    if position.last_capturer is not None and is_short:
        yield wording.count_is_short(cards, spades, lost)
    is_counted = any(haul.is_counted for haul in position.hauls)
    if (
        is_counted
        and position.last_capturer is None
        and position.setup.rule_set[options.LAST_CAPTURE]
    ):
        yield wording.LAST_CAPTURE_IS_MISSING
    jack_counts = position.setup.rule_set[options.SPADE_POINTS] == "hver"
    if jack_counts and spades and JACK_OF_SPADES not in position.named:
        yield wording.JACK_IS_MISSING


def ending(position: Position, result: Result[Position]) -> list[Beat[Position]]:
    sides = takings(position)
    faults = _faults_in_count(position, sides) if sides else ()
    rule = rules.POINTS if result.winner is None else rules.TARGET
    return [Beat(position, " ".join((result.sentence, *faults)), rule, tally=result.tally)]


SCORING = Scoring(count_round, match_end, ending)
