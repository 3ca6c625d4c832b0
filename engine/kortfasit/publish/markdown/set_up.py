"""The picture of a table just after the deal, for each number of players and each set of rules."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from kortfasit.core.cards.scene import Group, hand_key
from kortfasit.core.game import AnyGame
from kortfasit.core.match.rounds import first_setup
from kortfasit.core.match.seats import Position
from kortfasit.core.rules.figures import Settings, readings
from kortfasit.core.rules.options import Option, RuleSet
from kortfasit.core.text.case import players_allowed
from kortfasit.core.text.wording import card_name
from kortfasit.publish import wording
from kortfasit.publish.markdown.conditions import for_script, holds
from kortfasit.publish.markdown.values import as_json
from kortfasit.view.cards import draw_card
from kortfasit.view.markup import escape, tag

# Any deal would do for the picture. The others tell whether the cards decide who begins.
_SEEDS = range(8, 14)
_FEWEST_WITH_SIDES = 3


def draw_set_up(game: AnyGame) -> str:
    """`<kort-oppsett>`. Every picture is in it, and those that do not apply are hidden."""
    standard = game.variants.read()
    allowed = players_allowed(game, standard)
    usual = game.info.seating.usual or allowed.start
    choices = (
        tag("option", {"value": count, "selected": count == usual}, str(count)) for count in allowed
    )
    menu = tag("select", {"autocomplete": "off"}, *choices)
    if len(allowed) > 1:
        caption = tag("label", {}, f"{wording.SET_UP_FOR} ", menu)
    else:
        caption = tag("p", {}, wording.SET_UP)
    narrowed = {each.name: [*each.players] for each in game.variants.presets if each.players}
    counts = sorted({*allowed, *_seated_by_options(game)})
    pictures = (each for count in counts for each in _pictures(game, count, shown=count == usual))
    attributes = {"data-presets": as_json(narrowed), "data-search-exclude": ""}
    return tag("kort-oppsett", attributes, caption, *pictures)


def _seated_by_options(game: AnyGame) -> Iterator[int]:
    """An option may seat a number that the standard rules do not."""
    standard = game.variants.read()
    for option in game.variants.options:
        for value in option.answers:
            yield from players_allowed(game, game.variants.change(standard, {option: value}))


def _pictures(game: AnyGame, players: int, *, shown: bool) -> Iterator[str]:
    standard = game.variants.read()
    draw = partial(_picture, game, players)
    idle = _idle_options(list(readings("", draw, standard, {})))
    for settings, picture in readings("", draw, standard, {each: standard[each] for each in idle}):
        condition = {option: [value] for option, value in settings.items() if option not in idle}
        attributes = {
            "data-players": players,
            "data-under": for_script(condition),
            "hidden": not (shown and holds(condition, standard.values)),
        }
        if picture:
            yield tag("div", attributes, picture)


def _idle_options(pictures: list[tuple[Settings, str]]) -> set[Option[Any]]:
    """Those that the deal reads, but that never change how the table looks."""

    def looks(option: Option[Any], value: object) -> set[object]:
        return {
            (frozenset(pair for pair in settings.items() if pair[0] is not option), picture)
            for settings, picture in pictures
            if settings.get(option, value) == value
        }

    def is_idle(option: Option[Any]) -> bool:
        return all(looks(option, each) == looks(option, option.default) for each in option.answers)

    return set(filter(is_idle, pictures[0][0]))


def _picture(game: AnyGame, players: int, rule_set: RuleSet) -> str:
    """Empty where the rules do not seat that many."""
    if players not in players_allowed(game, rule_set):
        return ""
    setup = first_setup(game, rule_set, players)
    dealt, *other_deals = (game.deal(setup, seed) for seed in _SEEDS)
    is_fixed = all(each.turn == dealt.turn for each in other_deals)
    first = dealt.turn if is_fixed and not game.table.is_at_once(dealt) else None
    centre = game.table.centre(dealt)
    fronts = _fronts(game, players)
    near, *others = (
        _seat(dealt, seat, fronts.get(hand_key(seat)), begins=seat == first) for seat in setup.seats
    )
    left = right = ""
    if players >= _FEWEST_WITH_SIDES:
        left, *others, right = others
    places = {
        "far": "".join(others),
        "left": left,
        "centre": "".join(map(_group, centre)),
        "right": right,
        "near": near,
    }
    sizes = sorted({hand.least_size for hand in dealt.hands})
    lying = (*centre, *list(fronts.values())[-1:])
    said = wording.set_up_in_words(players, sizes, map(_in_words, lying))
    drawn = (tag("div", {"class": f"kf-{place}"}, html) for place, html in places.items())
    return tag("div", {"class": "kf-dealt", "role": "img", "aria-label": said}, *drawn)


def _fronts(game: AnyGame, players: int) -> dict[str, Group]:
    """Under the standard rules, since a scene asks about options that the picture does not show."""
    standard = game.variants.read()
    if players not in players_allowed(game, standard):
        return {}
    dealt = game.deal(first_setup(game, standard, players), _SEEDS[0])
    scene = game.table.scene(game.seat_view(dealt, 0), ())
    return {zone.key: zone.front for zone in scene if zone.front and zone.front.faces}


def _seat(dealt: Position, seat: int, front: Group | None, *, begins: bool) -> str:
    setup = dealt.setup
    size = dealt.hands[seat].least_size
    roles = [
        wording.team(setup.side_of(seat)) if setup.teams else "",
        wording.DEALER if seat == setup.dealer else "",
        wording.BEGINS if begins else "",
    ]
    role = tag("i", {}, ", ".join(filter(None, roles)).capitalize())
    backs = tag("span", {"class": "kf-held", "style": f"--held:{size}"}, draw_card(None) * size)
    held = tag("span", {"class": "kf-seated"}, _laid(front), backs) if front else backs
    return tag("div", {}, held, tag("span", {}, tag("b", {}, wording.cards_held(size)), role))


def _group(group: Group) -> str:
    return tag("div", {}, _laid(group), tag("b", {}, escape(group.label)))


def _laid(group: Group) -> str:
    cards = (
        draw_card(face.card, {"class": "kf-covering" if face.covers else ""})
        for face in group.faces
    )
    return tag("span", {"class": "kf-laid"}, *cards)


def _in_words(group: Group) -> str:
    named = [card_name(face.card) for face in group.faces if face.card]
    return wording.lying(group.label, named)
