"""Sound inputs from every game, and ways to spoil them."""

import json
import random
import re
from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import Any

from kortfasit import api
from kortfasit.core.cards import PACK
from kortfasit.core.cards.shuffle import round_seed
from kortfasit.core.judge.disputes import witness_texts
from kortfasit.core.match.rounds import first_setup
from kortfasit.core.text.case import players_allowed, write_deal
from kortfasit.games import all_games

_LONGEST_ROUND = 300
_ODD_WORDS = (
    *("", "-", "+?", "+1", "+52", "resten", "0", "-1", "1", "2", "3", "7", "52", "9999", "9" * 30),
    *(
        "ja",
        "nei",
        "null",
        "true",
        "[]",
        "{}",
        "1.5",
        ":",
        "/",
        "=",
        "<b>",
        "⟦0:a|b⟧",
        "\\ud800",
        "²",
        "İ",
    ),
)
_WORD = re.compile(r'\\n|[^\s"\\,:=\[\]{}]+|.', re.DOTALL)
_LINE = re.compile(r"(?<=\n)|(?<=\\n)")


def _rounds() -> Iterator[tuple[dict[str, Any], list[str]]]:
    """A random round under each preset: as a saved match, and as cases from along the way."""
    rng = random.Random(1)
    for game in (game for game in all_games() if game.is_dealt):
        for preset in game.variants.presets:
            rules = game.variants.read(preset.name)
            players = rng.choice(players_allowed(game, rules))
            match = api.new_match(game.id, preset.name, players, 1)
            cases = []
            moves: list[str] = []
            while match.turn and len(moves) < _LONGEST_ROUND:
                moves.append(rng.choice([*islice(match.legal_moves(), 30)]))
                cases.append(f"{match.case(rng.choice((None, match.turn)))}trekk: {moves[-1]}\n")
                match = match.play(moves[-1])
            deal = write_deal(game, first_setup(game, rules, players), round_seed(1, 0))
            table = {
                "game": game.id,
                "rules": preset.name,
                "players": str(players),
                "level": "lett",
                "seed": "1",
            }
            saved = {"round": 0, "case": deal, "moves": moves[:12]}
            yield (
                table | {"saved": saved},
                [*cases[:2], *rng.sample(cases, 2), cases[-1], match.case()],
            )


@cache
def _played() -> list[tuple[dict[str, Any], list[str]]]:
    return list(_rounds())


def _sheets() -> Iterator[dict[str, object]]:
    for table, cases in _played():
        seated = {"game": table["game"], "rules": table["rules"], "players": int(table["players"])}
        yield seated | {"names": ["Åse"], "rounds": cases[-1:] * 2}


def _as_json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False).encode()


def _cases() -> list[bytes]:
    witnesses = (text for game in all_games() for text in witness_texts(game))
    return [
        case.encode() for case in (*witnesses, *(case for _, cases in _played() for case in cases))
    ]


def _links() -> list[bytes]:
    addresses = (f"https://example.org/{api.judge(case).link}".encode() for case in _cases()[::8])
    return [*addresses, *_cases()[::8], *(_as_json([*sheet.values()]) for sheet in _sheets())]


def _saved() -> list[bytes]:
    return [_as_json(table) for table, _ in _played()]


SAMPLES = {"case": _cases, "link": _links, "saved": _saved}


def mutated(data: bytes, samples: list[bytes], rng: random.Random) -> bytes:
    """One line or word dropped, doubled, or swapped for another, if possible from the same game."""
    text = data.decode(errors="replace")
    kin = [sample for sample in samples if sample[:24] == data[:24] or sample[:12] == data[:12]]
    other = rng.choice(kin if kin and rng.random() < 0.9 else samples).decode()
    if rng.random() < 0.5:
        parts = _LINE.split(text)
        spare = rng.choice(_LINE.split(other))
    else:
        parts = _WORD.findall(text) or [""]
        spare = rng.choice(rng.choice((_ODD_WORDS, [*map(str, PACK)], _WORD.findall(other))))
    at = rng.randrange(len(parts))
    parts[at] = rng.choice(
        ("", parts[at] * 2, spare, spare, parts[at] + spare, f"{parts[at]} {spare} ")
    )
    return "".join(parts).encode()
