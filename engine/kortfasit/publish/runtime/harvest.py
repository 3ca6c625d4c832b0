"""Runs inside Pyodide at build time: uses the whole engine, and keeps the modules that took."""

import json
import sys
from importlib import import_module
from pkgutil import walk_packages
from typing import Any

import kortfasit
from kortfasit import api
from kortfasit.core.game import AnyGame
from kortfasit.core.judge.disputes import witness_texts
from kortfasit.core.text.case import players_allowed
from kortfasit.core.text.links import pack
from kortfasit.games import all_games
from kortfasit.requests.dispatch import HANDLERS

_MOVES_A_GAME = 3


class _Worker:
    """Asks as a page does, and keeps track of the actions that got a real answer."""

    def __init__(self) -> None:
        self.answered: set[str] = set()

    def ask(self, action: str, **fields: object) -> dict[str, Any]:
        request = json.dumps({"action": action, "root": "", **fields})
        answer: dict[str, Any] = json.loads(api._respond(request))
        if "impossible" not in answer:
            self.answered.add(action)
        return answer


def _use_judge(worker: _Worker, game: AnyGame) -> None:
    match = api.new_match(game.id)
    rules = game.variants.presets[-1].name
    for _ in range(_MOVES_A_GAME):
        move = next(match.legal_moves(), None)
        if move is None:
            return
        case = f"{match.case()}trekk: {move}\ntrekk: {move}"
        verdict = api.judge(case)
        verdict.as_dict()
        for action in ("show", "list"):
            worker.ask(action, state={"case": case, "rules": rules, "kept": 2})
        worker.ask("open", link=f"%20{verdict.link}")
        worker.ask("example", case=case)
        worker.ask("share", case=case, discreet=True)
        match = match.play(match.computer_move() if game.player else move)


def _use_tools(worker: _Worker, game: AnyGame) -> None:
    match = api.new_match(game.id)
    case = match.case()
    worker.ask("judge", case=case)
    worker.ask("steps", cases=[case], rules=None)
    draft = worker.ask("read-draft", case=case, counting=False)["draft"]
    worker.ask("write-draft", draft=draft, counting=False)
    option = game.variants.options[0]
    values = [option.write(value) for value in option.answers][:2]
    worker.ask("witness", game=game.id, option=option.key, values=values, names=["Åse", "Per"])
    worker.ask("opinion", case=case, rules="", name="Hytta")

    players = players_allowed(game, game.variants.read())[0]
    seated = {"game": game.id, "rules": "", "name": "", "names": ["Åse"] * players, "dealer": 0}
    worker.ask("count", pad=seated | {"rounds": []}, case=case)
    worker.ask("recount", pad=seated | {"rounds": [case, [1] * players]})
    worker.ask("open-pad", link=pack(json.dumps([game.id, "", players, [], [case]])))

    start = {"case": case, "rules": None, "kept": 0}
    for action in ("pick", "verb", "move", "onward", "undo"):
        worker.ask(action, state=start, value=next(match.legal_moves()))
    for goal in game.tools.goals:
        worker.ask("again", state=start | {"goal": goal})


def _use_witnesses(worker: _Worker, game: AnyGame) -> None:
    """For a game that has no deal."""
    for case in witness_texts(game):
        api.judge(case).as_dict()
        worker.ask("open", case=case)
        worker.ask("list", state={"case": case, "rules": None, "kept": 0})


def _play_round(worker: _Worker, game: AnyGame) -> None:
    """The deal of a day, with a hint and a look back on the way, and the start of its review."""
    players = players_allowed(game, game.variants.read())[0]
    deal = {"game": game.id, "rules": "", "players": str(players), "level": "lett", "seed": ""}
    state = worker.ask("sit-down", **deal, day="2026-12-31")["state"]
    for doing in ("hint", "look-back", "pick", "undo"):
        worker.ask("play", do=doing, state=state)
    match = api.new_match(game.id, "", players, state["seed"])
    while match.turn is not None:
        state["moves"].append(match.computer_move("lett"))
        match = match.play(state["moves"][-1])
    for doing in ("show", "onward", "end-review", "next-round", "review", "onward", "onward"):
        state = worker.ask("play", do=doing, state=state)["state"]


def ask_everything() -> None:
    for text in ("spill: ukjent", "spill: kasino\nbordd: ♠8"):
        api.judge(text)
    worker = _Worker()
    worker.ask("wake")
    for game in all_games():
        if not game.is_dealt:
            _use_witnesses(worker, game)
            continue
        _use_judge(worker, game)
        _use_tools(worker, game)
        if game.player:
            _play_round(worker, game)
    if unreached := sorted(HANDLERS.keys() - worker.answered):
        raise RuntimeError(f"harvest.py gets no answer to these actions: {unreached}")


def _repack(source: str, names: set[str] | None, target: str, *, bytecode: bool) -> None:
    # Imported this late so that they are not taken for something the engine needs.
    zipfile = import_module("zipfile")
    py_compile = import_module("py_compile")
    pathlib = import_module("pathlib")
    scratch = pathlib.Path("/tmp/module.py")
    with zipfile.ZipFile(source) as whole, zipfile.ZipFile(target, "w") as kept:
        for name in whole.namelist():
            if names is not None and name not in names:
                continue
            if not bytecode:
                kept.writestr(name, whole.read(name))
                continue
            scratch.write_bytes(whole.read(name))
            unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
            compiled = py_compile.compile(
                scratch, dfile=name, doraise=True, optimize=2, invalidation_mode=unchecked
            )
            kept.writestr(f"{name}c", pathlib.Path(compiled).read_bytes())


def main(bytecode: bool) -> None:
    for module in walk_packages(kortfasit.__path__, "kortfasit."):
        import_module(module.name)
    ask_everything()
    stdlib = next(path for path in sys.path if path.startswith("/lib") and path.endswith(".zip"))
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    used = {spec.origin.removeprefix(f"{stdlib}/") for spec in specs if spec and spec.origin}
    _repack(stdlib, used, "/tmp/stdlib.zip", bytecode=bytecode)
    _repack("/engine.zip", None, "/tmp/engine.zip", bytecode=bytecode)
