"""Pads and matches as they come back from storage or a link, where anything may have happened."""

import json
from collections.abc import Mapping
from typing import Any, cast

from kortfasit.core.text import wording as common
from kortfasit.core.text.errors import CaseError
from kortfasit.core.text.links import unpack
from kortfasit.requests import wording
from kortfasit.requests.protocol import FirstPad, SavedRound

# Version 1 of a pad's link has the values alone, in this order.
_PAD_KINDS = {"game": str, "rules": str, "players": int, "names": list, "rounds": list}
_ROUND_KINDS = {"round": int, "case": str, "moves": list, "helped": int}
# The page's scripts would round a larger number.
_LARGEST_COUNT = 2**53 - 1


def _is_of_kind(value: object, kind: type) -> bool:
    """Every list that is saved holds text."""
    if isinstance(value, list) and not all(isinstance(each, str) for each in value):
        return False
    return type(value) is kind


def _checked(saved: object, kinds: Mapping[str, type], fault: str) -> dict[str, Any]:
    if not isinstance(saved, dict):
        raise CaseError(fault)
    if not all(_is_of_kind(saved.get(key), kind) for key, kind in kinds.items()):
        raise CaseError(fault)
    return {key: saved[key] for key in kinds}


def read_round(saved: object) -> SavedRound:
    """The first release did not count help."""
    whole = {"helped": 0, **saved} if isinstance(saved, dict) else saved
    checked = _checked(whole, _ROUND_KINDS, wording.SAVED_IS_DAMAGED)
    if max(abs(checked["round"]), abs(checked["helped"])) > _LARGEST_COUNT:
        raise CaseError(wording.SAVED_IS_DAMAGED)
    return cast(SavedRound, checked)


def pad_in_link(address: str) -> FirstPad:
    text = unpack(address)
    try:
        values = json.loads(text)
    except (ValueError, RecursionError):
        values = None
    if not isinstance(values, list) or len(values) != len(_PAD_KINDS):
        raise CaseError(common.NO_PAD_IN_LINK)
    saved = dict(zip(_PAD_KINDS, values, strict=True))
    return cast(FirstPad, _checked(saved, _PAD_KINDS, common.NO_PAD_IN_LINK))
