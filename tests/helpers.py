"""Cases on one line: `|` parts the lines."""

from pathlib import Path

from kortfasit import api
from kortfasit.core.text.card_text import read_cards
from kortfasit.core.text.case import only_case, read_case
from kortfasit.games import find_game

ROOT = Path(__file__).resolve().parent.parent


def text_of(game, lines):
    return "\n".join([f"spill: {game}", *(line.strip() for line in lines.split("|"))])


def judge(game, lines):
    return api.judge(text_of(game, lines))


def read(text, rules=None):
    return read_case(only_case(text), find_game, rules)


def cards(text):
    return read_cards(text, jokers=True)
