"""What is asked about each match: of the judge, and of the worker as each tool would ask it."""

import json
import re
from collections.abc import Iterator
from random import Random
from typing import Any

from kortfasit import api
from kortfasit.core.judge.disputes import witness_texts
from kortfasit.games import find_game
from recording.matches import Round, rounds_of, rule_sets, seated

Answers = Iterator[tuple[str, object]]
MOMENTS = 4
STEPS_AT_THE_TABLE = 70


def _ask(action: str, **fields: object) -> dict[str, Any]:
    answer: dict[str, Any] = json.loads(
        api._respond(json.dumps({"action": action, "root": "../", **fields}))
    )
    return answer


def _judged(case: str, *, listed: bool = False) -> tuple[str, object]:
    verdict = api.judge(case)
    names = "status message line move rule url link turn points winner final_totals facts position"
    fields = {name: getattr(verdict, name) for name in names.split()}
    return case, fields | {"legal": verdict.legal_moves if listed else None}


def _spoilt(case: str, others: list[str], chance: Random) -> Iterator[str]:
    """With a line lost, with one from another moment, and with a value from another line."""
    lines = case.splitlines()
    for _ in range(3):
        lost = chance.randrange(1, len(lines))
        rest = [*lines[:lost], *lines[lost + 1 :]]
        key = lines[lost].partition(":")[0]
        value = chance.choice([*(line.partition(":")[2] for line in lines), "-", "+?", "ja", "2"])
        yield "\n".join(rest)
        yield "\n".join([*rest, f"{key}: {value}"])
        yield "\n".join([*rest, chance.choice(chance.choice(others).splitlines()[3:])])


def _of_round(played: Round, chance: Random) -> Answers:
    last = len(played.moves) - 1
    cases = [moment.case() for moment in played.moments]
    for index in (
        chance.randrange(min(8, last + 1)),
        *chance.choices(range(last), k=MOMENTS),
        last,
    ):
        moment = played.moments[index]
        moves = "".join(f"trekk: {move}\n" for move in played.moves[index : index + 3])
        wrong = f"trekk {chance.randint(1, 2)}: {chance.choice(played.moves)}"
        yield _judged(cases[index], listed=True)
        yield _judged(cases[index] + moves)
        yield _judged(cases[index] + wrong)
        yield _judged(moment.case(1) + moves)
        yield from map(_judged, _spoilt(cases[index] + moves, cases, chance))
    yield _judged(cases[-1])
    yield _judged(played.moments[-1].case(1))
    yield from map(_judged, _spoilt(cases[-1], cases, chance))
    end = played.moments[-1]
    yield "match", [end.score, end.winner, end.is_over]


def _of_judge(played: Round, rules: str, chance: Random) -> Answers:
    index = chance.randrange(len(played.moves))
    start = played.moments[index].case(chance.choice([None, 1]))
    case = f"{start}trekk: {played.moves[index]}"
    yield "open", _ask("open", case=case)
    yield "open at the end", _ask("open", case=played.moments[-1].case())
    yield "last", _ask("judge", case=f"{played.moments[-2].case()}trekk: {played.moves[-1]}")
    yield "share", _ask("share", case=case, discreet=True)
    yield "steps", _ask("steps", cases=[case], rules=rules.split(",", maxsplit=1)[0])
    state = {"case": start, "rules": rules, "kept": 0, "numbered": chance.random() < 0.5}
    shown = _ask("show", state=state)
    yield "show", shown
    picks = re.findall('data-pick="([^"]*)"', shown.get("felt", ""))
    picks = chance.sample(picks, min(len(picks), chance.randint(1, 3)))
    yield "pick", _ask("pick", state=state, picks=picks)
    for verb in re.findall('value="([^"]*)"', shown.get("verbs", "")):
        yield verb, _ask("verb", state=state, value=verb, picks=picks)
    yield "list", _ask("list", state=state)
    for move in (chance.choice(played.moves), played.moves[index]):
        moved = _ask("move", state=state, value=move)
        yield move, moved
        for action in ("onward", "undo") if "state" in moved else ():
            yield action, _ask(action, state=moved["state"])


def _of_pad(game: str, rules: str, players: int, rounds: list[Round]) -> Answers:
    ends = [played.moments[-1].case() for played in rounds]
    names = ["Åse", *[""] * (players - 1)]
    pad = {"game": game, "rules": rules, "name": "", "names": names, "dealer": players - 1}
    yield "count", _ask("count", pad=pad | {"rounds": ends[:1]}, case=ends[0])
    yield "uncounted", _ask("count", pad=pad | {"rounds": []}, case=rounds[0].moments[1].case())
    yield "recount", _ask("recount", pad=pad | {"rounds": ends * 8})


def _of_table(game: str, rules: str, players: int, *, steps: int) -> Answers:
    """The first card is tapped whatever it leads to, and then the hint is followed."""
    table = {"game": game, "rules": rules, "players": str(players), "level": "lett", "seed": "7"}
    shown = _ask("sit-down", **table)
    for step in range(steps):
        yield "table", shown
        state = shown["state"]
        if shown["pause"] or 'data-do="onward"' in shown["verbs"] + shown["tools"]:
            shown = _ask("play", do="onward", state=state)
        elif shown["sheet"]:
            yield "next round", _ask("play", do="next-round", state=state)
            yield from _of_review(state)
            return
        else:
            picks = re.findall('data-pick="([^"]*)"', shown["hand"])[:1]
            for doing in ("pick", "drop", "look-back") if step % 3 == 0 else ():
                yield doing, _ask("play", do=doing, state=state, value="tapped", picks=picks)
            hint = _ask("play", do="hint", state=state)
            yield "hint", hint
            shown = _ask("play", do="move", state=state, value=hint["advised"])
    yield "undo", _ask("play", do="undo", state=shown["state"])


def _of_review(state: dict[str, Any]) -> Answers:
    """With another seed than the hints had, so that there are moves to compare."""
    shown = _ask("play", do="review", state=state | {"seed": 8})
    while shown["pause"]:
        shown = _ask("play", do="onward", state=shown["state"])
    yield "review", shown


def _of_witnesses(game: str, chance: Random) -> Answers:
    """For a game that has no deal."""
    cases = witness_texts(find_game(game))
    for case in cases:
        yield _judged(case, listed=True)
        yield "open", _ask("open", case=case)
        yield "share", _ask("share", case=case, discreet=True)
        yield "list", _ask("list", state={"case": case, "rules": None, "kept": 0})
        yield from map(_judged, _spoilt(case, [f"\n\n{each}" for each in cases], chance))


def _of_matches(game: str, chance: Random) -> Answers:
    has_player = find_game(game).player is not None
    for index, rules in enumerate(list(rule_sets(game, chance))):
        players, match = seated(game, rules, chance)
        rounds = list(rounds_of(match, chance, has_player=has_player))
        for played in rounds:
            yield from _of_round(played, chance)
        yield from _of_judge(rounds[0], rules, chance)
        yield from _of_pad(game, rules, players, rounds)
        if has_player and index % 4 == 0:
            yield from _of_table(
                game, rules, players, steps=STEPS_AT_THE_TABLE * (1 if index else 4)
            )


def answers_in(game: str, seed: str = "") -> Answers:
    chance = Random(game + seed)
    yield from (_of_matches if find_game(game).is_dealt else _of_witnesses)(game, chance)
    for option in find_game(game).variants.options:
        other = option.numbers[-1] if option.numbers else list(option.answers)[1]
        values = [option.write(option.default), option.write(other)]
        names = ["Åse", "Per"]
        yield option.key, _ask("witness", game=game, option=option.key, values=values, names=names)
