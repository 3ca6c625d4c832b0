"""Judging one move."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from kortfasit.core.cards import Card, Cards, unnamed, without
from kortfasit.core.rules.rulings import ALLOWED, Conditions, Refusal, Ruling, check_held
from kortfasit.games.mulle import options, rules, wording
from kortfasit.games.mulle.position import TWO_PACKS, Reading, build_of, hand_value
from kortfasit.mechanics.fishing import wording as shared
from kortfasit.mechanics.fishing.backing import cards_needed
from kortfasit.mechanics.fishing.play import check_lying, fit
from kortfasit.mechanics.fishing.position import Build, Building, Capture, Move, Position, Trail
from kortfasit.mechanics.fishing.sums import HIGHEST, one_group, split
from kortfasit.mechanics.fishing.values import high_value, table_value


def _readings(position: Position, cards: Cards) -> Iterator[Reading]:
    whole = [build for build in position.builds if not without(build.cards, cards)]
    # No move takes in more than two builds, so all of them together only serves to word a refusal.
    for size in sorted({len(whole), 2, 1, 0}, reverse=True):
        for builds in combinations(whole, size):
            built = tuple(card for build in builds for card in build.cards)
            loose = without(cards, built)
            if len(loose) + len(built) == len(cards) and not without(loose, position.table.cards):
                yield Reading(loose, builds)


def judge(position: Position, move: Move) -> tuple[Ruling, Reading]:
    """The ruling on the first reading that is allowed, or else on the likeliest."""
    nothing = Reading((), ())
    held = check_held(position, (move.card,), rules.TURN, TWO_PACKS)
    if isinstance(held, Refusal):
        return held, nothing
    if isinstance(move, Trail):
        for build in position.builds_of(position.seat):
            return Refusal(
                rules.TRAIL, wording.owner_may_not_trail(position.seat, build), build.cards
            ), nothing
        return held, nothing
    if refusal := check_lying(
        position, move.cards, rules.CAPTURE if isinstance(move, Capture) else rules.BUILD
    ):
        return refusal, nothing
    refusals: list[Refusal] = []
    for reading in _readings(position, move.cards):
        ruling = check_reading(position, move, reading)
        if not isinstance(ruling, Refusal):
            return held + ruling, reading
        refusals.append(ruling)
    return refusals[0] if refusals else _broken_build(position, move.cards), nothing


def _broken_build(position: Position, cards: Cards) -> Refusal:
    built = without(cards, position.table.cards)
    touched = [build for build in position.builds if set(build.cards) & set(built)]
    build = next((build for build in touched if without(build.cards, cards)), touched[0])
    part = tuple(card for card in built if card in build.cards)
    return Refusal(rules.CAPTURE, shared.build_is_whole(build, part), build.cards)


def check_reading(position: Position, move: Capture | Building, reading: Reading) -> Ruling:
    if isinstance(move, Capture):
        refusal = _check_capture(position, move.card, reading)
    else:
        refusal = _check_building(position, move, reading)
    return refusal or _check_reserved(position, move, reading.builds)


def is_reserved(position: Position, card: Card) -> bool:
    build = build_of(position, hand_value(card))
    others = position.hands[position.seat].minus((card,))
    owned = build is not None and build.owner == position.seat
    return owned and hand_value(card) not in map(hand_value, others.cards)


def has_loose_twin(position: Position, card: Card) -> bool:
    return card in position.table.cards and high_value(card) is None


def _check_capture(position: Position, card: Card, reading: Reading) -> Refusal | None:
    rule_set = position.setup.rule_set
    value = hand_value(card)
    (loose, builds) = reading
    table = position.table.cards
    build = build_of(position, value)
    if wrong := [each for each in builds if each.value != value]:
        return Refusal(
            rules.CAPTURE, shared.wrong_card_for_build(card, (value,), wrong[0]), wrong[0].cards
        )
    if split(loose, value, table_value) is None:
        fitting, spare = fit(loose, value)
        return Refusal(rules.CAPTURE, shared.no_such_sum(card, (value,), fitting, spare), spare)
    if has_loose_twin(position, card):
        if build is None or not is_reserved(position, card):
            only_twin = reading == Reading((card,), ())
            return None if only_twin else Refusal(rules.TWIN, wording.twin_only(card), (card,))
        if card in loose or not builds:
            return Refusal(rules.TWIN, wording.reserved_for(card, build), (card, *build.cards))
        table = without(table, (card,))
    if high_value(card) and not builds and rule_set[options.SPECIALS] == "bare-bygg":
        return Refusal(rules.SPECIALS, wording.needs_build(card, value), (card,))
    missed = (
        build.cards
        if build and not builds
        else one_group(without(table, loose), value, table_value)
    )
    must_take_all = rule_set[options.TAKE_ALL]
    if missed and must_take_all:
        return Refusal(rules.CAPTURE, shared.must_take_all(card, missed), missed)
    return None


def in_ones_and_twos(cards: Cards, value: int) -> bool:
    counts = Counter(card.rank for card in cards if card.rank != value)
    return all(
        counts[rank] % 2 == 0 if 2 * rank == value else counts[rank] == counts[value - rank]
        for rank in list(counts)
    )


def _check_building(position: Position, move: Building, reading: Reading) -> Refusal | None:
    loose, builds = reading
    if not 1 < move.value <= HIGHEST:
        return Refusal(rules.RESERVED, shared.nothing_takes(move.value), move.cards)
    changed = [build for build in builds if build.value != move.value]
    if len(changed) > 1:
        return Refusal(rules.CHANGE, wording.ONE_AT_A_TIME, move.cards)
    if changed and (refusal := _check_change(position, move, changed[0])):
        return refusal
    parts = loose if changed else (*loose, move.card)
    if not in_ones_and_twos(parts, move.value):
        return Refusal(rules.BUILD, wording.not_in_pairs(parts, move.value), parts)
    same = build_of(position, move.value)
    if same and same not in builds:
        return Refusal(rules.LOCK, wording.must_merge(same), same.cards)
    return None


def _check_change(position: Position, move: Building, build: Build) -> Refusal | None:
    if build.is_doubled:
        return Refusal(rules.LOCK, wording.is_locked(build), build.cards)
    if build.owner == position.seat:
        return Refusal(rules.CHANGE, wording.own_build(position.seat, build), build.cards)
    if abs(move.value - build.value) != move.card.rank:
        return Refusal(rules.CHANGE, wording.wrong_change(build, move), build.cards)
    if move.value < build.value and not position.setup.rule_set[options.LOWERING]:
        return Refusal(rules.CHANGE, wording.no_lowering(build), build.cards)
    return None


def _check_reserved(position: Position, move: Move, touched: tuple[Build, ...]) -> Ruling:
    seat = position.seat
    hand = position.hands[seat].minus((move.card,))
    owned = position.builds_of(seat)
    kept = {build.value: build for build in owned if build not in touched}
    needed = [*([move.value] if isinstance(move, Building) else []), *kept]
    missing = [value for value in needed if value not in map(hand_value, hand.cards)]
    if not missing:
        return ALLOWED
    unseen = () if hand.is_known else unnamed((*position.named, move.card), TWO_PACKS)
    for count, value in enumerate(missing, 1):
        if value not in map(hand_value, unseen) or (
            hand.unknown is not None and count > hand.unknown
        ):
            text = (
                shared.must_keep(seat, move.card, kept[value])
                if value in kept
                else wording.no_card_for(seat, value)
            )
            return Refusal(rules.RESERVED, text, (move.card,))
    return _cards_needed(seat, missing)


def _cards_needed(seat: int, values: list[int]) -> Conditions:
    return cards_needed(seat, values, lambda card, value: hand_value(card) == value, rules.RESERVED)


def premises(position: Position) -> Conditions:
    """Whoever owns a build holds a card for it."""
    conditions: Conditions = ()
    for build in position.builds:
        if build.value not in map(hand_value, position.hands[build.owner].cards):
            conditions += _cards_needed(build.owner, [build.value])
    return conditions


def check(position: Position, move: Move) -> Ruling:
    ruling, _ = judge(position, move)
    return ruling
