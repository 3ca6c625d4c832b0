"""Each reader takes any bytes, and raises unless the engine answers or refuses cleanly."""

import json
import re
from typing import Any

from kortfasit import api
from kortfasit.core.text.links import pack

# A case need only hold what its moves use, so they can lead to a table that cannot be: more cards
# dealt from an untold stock than there are, or the turn at a hand that was given as empty.
_CANNOT_GO_ON = re.compile("spillet har bare|har turen, men hånden er tom")


def _check(message: str) -> None:
    if not message.strip() or "\n" in message:
        raise AssertionError(f"no clear message: {message!r}")


def _ask(action: str, **fields: object) -> dict[str, Any]:
    reply = api._respond(json.dumps({"action": action, "root": "/", **fields}))
    answer: dict[str, Any] = json.loads(reply.encode())
    if answer.get("impossible"):
        _check(answer["message"])
    return answer


def _through_picker(case: str, *, counting: bool) -> None:
    if draft := _ask("read-draft", case=case, counting=counting).get("draft"):
        _ask("write-draft", draft=draft, counting=counting)


def read_case(data: bytes) -> None:
    for verdict in api.judge_all(data):
        _check(verdict.message)
        json.dumps(verdict.as_dict(), ensure_ascii=False).encode()
        if verdict.link is None or verdict.position is None:
            continue
        if api.judge_link(verdict.link).message != verdict.message:
            raise AssertionError("the link gives another verdict")
        again = api.judge(verdict.position)
        if again.position != verdict.position and not _CANNOT_GO_ON.search(again.message):
            raise AssertionError(f"the position does not read back:\n{verdict.position}")
        shown = _ask("open", link=verdict.link)
        _ask("share", link=verdict.link, discreet=True)
        if "case" in shown:
            state = {"case": shown["case"], "rules": None, "kept": 5000}
            _ask("show", state=state)
            _ask("list", state=state)
            _through_picker(shown["case"], counting=False)


def read_link(data: bytes) -> None:
    """As an address, and packed into one, since a changed link seldom gets past its checksum."""
    text = data.decode(errors="replace")
    for link in (text, f"#{pack(text)}"):
        _check(api.judge_link(link).message)
        _ask("open", link=link)
        if sheet := _ask("open-pad", link=link).get("sheet"):
            _count(sheet)
            for case in sheet["rounds"]:
                _through_picker(case, counting=True)


def _count(sheet: dict[str, Any]) -> None:
    """The page has a name for each seat before it asks."""
    names = [*sheet["names"], *[""] * _MOST_SEATS][: min(sheet["players"], _MOST_SEATS)]
    pad = sheet | {"name": "", "names": names, "dealer": 0}
    _ask("recount", pad=pad)
    _ask("count", pad=pad, case="")


def read_saved(data: bytes) -> None:
    """A match as the page hands it over from storage."""
    try:
        saved = json.loads(data)
    except (ValueError, RecursionError):
        return
    if not isinstance(saved, dict):
        return
    if state := _ask("sit-down", **{key: saved[key] for key in _OF_A_MATCH & saved.keys()}).get(
        "state"
    ):
        for doing in ("onward", "undo", "look-back", "next-round"):
            _ask("play", do=doing, state=state)


_MOST_SEATS = 10
_OF_A_MATCH = {"game", "rules", "players", "level", "seed", "day", "saved"}
READERS = {"case": read_case, "link": read_link, "saved": read_saved}
