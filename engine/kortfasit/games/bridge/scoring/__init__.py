"""A deal's count, as a board or as part of a rubber."""

from kortfasit.core.match.carried import ROUND, carried
from kortfasit.core.match.endings import OpenEnded, Rounds
from kortfasit.core.match.results import Result, Scoring
from kortfasit.core.match.seats import Setup
from kortfasit.core.match.tally import Points, TallyLine, only_to
from kortfasit.core.rules.rulings import Beat
from kortfasit.games.bridge import options, rules, wording
from kortfasit.games.bridge.position import Played, Position
from kortfasit.games.bridge.scoring import rubber
from kortfasit.games.bridge.scoring.contracts import Item, items_of, trick_points
from kortfasit.mechanics.tricks.notation import why_uncounted

# Whether north and south, and east and west, are vulnerable. Boards take them in this order.
_ZONES = {"ingen": (False, False), "ns": (True, False), "øv": (False, True), "alle": (True, True)}


def is_rubber(setup: Setup) -> bool:
    return setup.rule_set[options.SCORING] == "robber"


def vulnerable_sides(setup: Setup) -> tuple[bool, ...]:
    """North is whoever dealt the first board."""
    if is_rubber(setup):
        return tuple(games > 0 for games in carried(setup, rubber.GAMES))
    board = carried(setup, ROUND) - 1
    zone = setup.rule_set[options.VULNERABLE]
    if zone == "mappe":
        zone = list(_ZONES)[(board + board // len(_ZONES)) % len(_ZONES)]
    north = setup.side_of(setup.dealer - board)
    return tuple(_ZONES[zone][side != north] for side in setup.sides)


def played_in(position: Position) -> Played | None:
    contract = position.contract
    if contract.bid is None or contract.declarer is None:
        return None
    side = position.setup.side_of(contract.declarer)
    is_vulnerable = contract.is_vulnerable
    if is_vulnerable is None:
        is_vulnerable = vulnerable_sides(position.setup)[side]
    return Played(contract.bid, contract.doubling, side, position.won[side], is_vulnerable)


def _items(position: Position) -> list[Item]:
    setup = position.setup
    if position.contract.is_broken_off:
        return rubber.for_unfinished(setup)
    played = played_in(position)
    if played is None:
        return []
    items = items_of(played, setup.rule_set)
    if not is_rubber(setup):
        return items
    honours = position.contract.honours
    if honours and setup.rule_set[options.HONOURS]:
        items.append(Item(wording.HONOURS, honours.points, honours.side, rules.HONOURS))
    return items + rubber.for_winning(setup, played.side, trick_points(played))


def count_round(position: Position) -> list[TallyLine]:
    lines = [TallyLine(item.label, only_to(item.side, item.points, 2)) for item in _items(position)]
    return lines or [TallyLine(wording.NO_POINTS, (0, 0))]


def match_end(setup: Setup) -> OpenEnded | Rounds:
    return OpenEnded() if is_rubber(setup) else Rounds(setup.rule_set[options.BOARDS])


def _in_the_rubber(position: Position, setup: Setup) -> Setup:
    played = played_in(position)
    if played is None or not is_rubber(setup):
        return setup
    return rubber.with_points_below(setup, played.side, trick_points(played))


def next_setup(end: Position, points: Points) -> Setup:
    return _in_the_rubber(end, end.setup.next_round(points))


def is_last(position: Position) -> bool:
    games = carried(_in_the_rubber(position, position.setup), rubber.GAMES)
    return position.contract.is_broken_off or max(games) >= rubber.GAMES_TO_WIN


def outlook(setup: Setup) -> str:
    below = carried(setup, rubber.BELOW) if is_rubber(setup) else ()
    return wording.outlook(vulnerable_sides(setup), below)


def ending(position: Position, result: Result[Position]) -> list[Beat[Position]]:
    played = played_in(position)
    declarer = position.contract.declarer
    if played is None or declarer is None:
        is_broken_off = position.contract.is_broken_off
        said = [wording.BROKEN_OFF if is_broken_off else wording.ALL_PASSED]
        rule = rules.UNFINISHED if is_broken_off else rules.PASSED_OUT
    else:
        said = [wording.came_out(declarer, played)]
        rule = _items(position)[-1].rule
        setup = position.setup
        if is_rubber(setup) and rubber.wins_game(setup, played.side, trick_points(played)):
            said.append(wording.A_GAME)
    return [Beat(position, " ".join((*said, result.sentence)), rule, tally=result.tally)]


SCORING = Scoring(
    count_round,
    match_end,
    ending,
    carries=(ROUND, rubber.GAMES, rubber.BELOW),
    next_setup=next_setup,
    why_uncounted=why_uncounted,
    is_last=is_last,
    outlook=outlook,
)
