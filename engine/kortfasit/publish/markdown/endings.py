"""How a game's matches end, as data for the pad, which adds up with no engine."""

import json
from functools import partial
from typing import cast

from kortfasit.core.game import AnyGame
from kortfasit.core.match.endings import (
    CountWins,
    LastStanding,
    OpenEnded,
    Rounds,
    Series,
    Settlement,
    wins_needed,
)
from kortfasit.core.match.seats import Setup
from kortfasit.core.rules.figures import readings
from kortfasit.core.rules.options import RuleSet
from kortfasit.core.text.case import PLAYERS
from kortfasit.publish.markdown.rows import rows_by_table


def declare_endings(game: AnyGame) -> list[dict[str, object]]:
    """Rows of which one holds. A number that an option or the players set is given by that key."""
    if schedule := game.scoring.schedule:
        return rows_by_table(game, lambda setup: {"tricks": schedule.tricks(setup)})
    variants = game.variants
    # A game that works something out from such a number fails here, and stops the build.
    by_key = {option: option.key for option in variants.options if option.numbers}
    rows = []
    for settings, ending in readings("", partial(_describe, game), variants.read(), by_key):
        asked = (option for option in settings if option not in by_key)
        when = {option.key: [option.write(settings[option])] for option in asked}
        rows.append({"when": when, **json.loads(ending)})
    return rows


def declare_notes(game: AnyGame) -> list[dict[str, object]]:
    """What the pad says of each round."""
    schedule = game.scoring.schedule
    return rows_by_table(game, lambda setup: {"notes": schedule.notes(setup)}) if schedule else []


def _describe(game: AnyGame, rule_set: RuleSet) -> str:
    setup = Setup(rule_set, players=cast(int, PLAYERS.name), teams=0, dealer=0, score=())
    match_end = game.scoring.match_end(setup)
    if isinstance(match_end, CountWins):
        return json.dumps({"countsWins": True})
    if isinstance(match_end, OpenEnded):
        return json.dumps({"isOpenEnded": True})
    assert not isinstance(match_end, Settlement), "a game that is only judged has no pad"
    if isinstance(match_end, Rounds):
        return json.dumps({"rounds": match_end.number, "lowestWins": match_end.lowest_wins})
    if isinstance(match_end, LastStanding):
        return json.dumps({"target": match_end.limit, "lowestWins": True, "knocksOut": True})
    is_series = isinstance(match_end, Series)
    to_target = match_end.game if isinstance(match_end, Series) else match_end
    return json.dumps(
        {
            "target": to_target.target,
            "lowestWins": to_target.lowest_wins,
            "sharesWin": to_target.shares_win and not is_series,
            "winsNeeded": wins_needed(match_end),
            "hasClosing": is_series and game.scoring.final_count is not None,
        }
        | ({"isPegged": True} if to_target.is_pegged else {})
    )
