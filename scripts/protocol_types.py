"""Writes the scripts' types for the worker's protocol. Run it with the Python in `.venv`."""

import json
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from kortfasit.requests import protocol
from kortfasit.requests.dispatch import HANDLERS, handler_of

TARGET = Path(__file__).resolve().parent.parent / "docs/assets/js/engine/protocol.d.ts"

_HEAD = "// Made by scripts/protocol_types.py from requests/protocol.py, which says what all means."
_PLAIN = {str: "string", int: "number", bool: "boolean", NoneType: "null"}


def _type(hint: Any) -> str:
    origin = get_origin(hint)
    arguments = get_args(hint)
    if is_typeddict(hint):
        return str(hint.__name__)
    if origin is Literal:
        return " | ".join(map(json.dumps, arguments))
    if origin in (Union, UnionType):
        return " | ".join(map(_type, arguments))
    if origin is list:
        return f"Array<{_type(arguments[0])}>"
    if origin is dict:
        return f"Record<string, {_type(arguments[1])}>"
    return _PLAIN[hint]


def _interface(name: str, members: dict[str, Any]) -> str:
    lines = "".join(f"  {key}: {_type(hint)};\n" for key, hint in members.items())
    return f"export interface {name} {{\n{lines}}}"


def _typed_dict(kind: Any) -> str:
    members = {
        f"{key}?" if key in kind.__optional_keys__ else key: hint
        for key, hint in get_type_hints(kind).items()
    }
    return _interface(kind.__name__, members)


def _by_action(name: str, annotation: str) -> str:
    members = {
        json.dumps(action): get_type_hints(handler_of(action))[annotation] for action in HANDLERS
    }
    return _interface(name, members)


def declarations() -> str:
    kinds = filter(is_typeddict, vars(protocol).values())
    tables = (_by_action("Requests", "request"), _by_action("Answers", "return"))
    return "\n\n".join((_HEAD, *tables, *map(_typed_dict, kinds))) + "\n"


if __name__ == "__main__":
    TARGET.write_text(declarations(), encoding="utf-8", newline="\n")
