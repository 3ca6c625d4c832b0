"""Where a match stands: its heading, its score, and what is saved of it."""

from kortfasit.core.match.carried import ROUND, carried
from kortfasit.core.match.endings import (
    CountWins,
    LastStanding,
    OpenEnded,
    Rounds,
    Settlement,
    ToTarget,
)
from kortfasit.core.match.seats import Position
from kortfasit.core.match.tally import Points
from kortfasit.core.text.wording import side_name
from kortfasit.requests.playing import wording
from kortfasit.requests.playing.round import Round
from kortfasit.requests.protocol import Progress


def is_finished(round_: Round) -> bool:
    """The deal of the day is one round. A table that only counts wins plays on."""
    if round_.position.turn is not None:
        return False
    return bool(round_.state["day"]) or round_.game.result(round_.position).next_setup is None


def score_at(round_: Round, position: Position) -> Points:
    so_far = round_.game.scoring.so_far
    return round_.setup.totals(so_far(position)) if so_far else round_.setup.score


def totals(round_: Round) -> Points:
    """With this round, if it is over."""
    result = round_.game.result(round_.position)
    if result.marks is None:
        return score_at(round_, round_.position)
    if result.final_totals and not round_.state["day"]:
        return result.final_totals
    return round_.setup.totals(result.marks)


def named(round_: Round, score: Points) -> list[tuple[str, int]]:
    say = round_.stage.voice.say
    return [(say(side_name(side, round_.setup.teams)), won) for side, won in enumerate(score)]


def subtitle(round_: Round) -> str:
    return wording.subtitle(round_.setup.rule_set.label, _where(round_))


def _where(round_: Round) -> str:
    setup = round_.setup
    number = round_.state["round"] + 1
    if round_.is_practice:
        return wording.PRACTICE
    if round_.state["day"]:
        return wording.DAILY.lower()
    end = round_.game.scoring.match_end(setup)
    if isinstance(end, CountWins | OpenEnded | Settlement):
        return wording.round_number(number)
    if isinstance(end, Rounds):
        return wording.round_of(carried(setup, ROUND), end.number)
    if isinstance(end, LastStanding):
        return wording.round_until_out(number, end.limit)
    if isinstance(end, ToTarget):
        return wording.round_to(number, end.target)
    if end.wins_needed == 1:
        return wording.round_to(number, end.game.target)
    return wording.game_to(len(setup.earlier) + 1, end.game.target)


def progress(round_: Round) -> Progress:
    state = round_.state
    return {
        "round": state["round"],
        "case": state["case"],
        "moves": state["moves"],
        "helped": state["helped"],
        "finished": is_finished(round_),
        "standing": wording.standing(named(round_, totals(round_))),
    }
