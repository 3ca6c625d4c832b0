"""The reader's seat at a match, as the page works it."""

import html
import re

from kortfasit.core.text.case import players_allowed
from kortfasit.games import find_game
from kortfasit.requests.context import Context
from kortfasit.requests.dispatch import answer
from kortfasit.requests.playing.round import Round
from tests.helpers import read, text_of

DEAL = {"game": "kasino", "rules": "nordisk", "players": "2", "level": "lett", "seed": "3"}


def ask(action, **fields):
    return answer({"root": "", "action": action, **fields}, find_game)


def words_in(markup):
    spaced = markup.replace("</p>", " ")
    return html.unescape(re.sub("<.*?>", "", spaced)).strip()


class Seat:
    """`shown` is the screen, with each answer laid over the last."""

    def __init__(self, **deal):
        self.shown = ask("sit-down", **DEAL | deal)

    @classmethod
    def at(cls, game_id, lines):
        """In a position that is given, not dealt."""
        return cls.in_case(find_game(game_id), text_of(game_id, lines))

    @classmethod
    def in_case(cls, game, case):
        players = players_allowed(game, game.variants.read())[0]
        seat = cls(game=game.id, rules="", players=str(players))
        seat.state["case"] = case
        seat.state["rules"] = str(read(case).position.setup.rule_set)
        return seat.do("show")

    @property
    def state(self):
        return self.shown["state"]

    @property
    def moves(self):
        return list(self.state["moves"])

    @property
    def says(self):
        return words_in(self.shown["status"])

    @property
    def round(self):
        return Round(self.state, Context("", find_game))

    def do(self, doing, **more):
        answered = ask("play", do=doing, state=self.state, **more)
        assert "impossible" not in answered, answered["message"]
        self.shown = self.shown | answered
        return self

    def tap(self, card):
        return self.do("pick", value=f"hand1 {card}", picks=[f"hand1 {card}"])

    def wait(self):
        while self.shown["pause"] or 'data-do="onward"' in self.shown["verbs"]:
            self.do("onward")
        return self

    def follow_hint(self):
        return self.do("move", value=self.do("hint").shown["advised"])

    def play_easily(self):
        return self.do("move", value=str(self.round.choice("lett")))

    def finish_round(self, play=play_easily):
        while not self.wait().shown["sheet"]:
            play(self)
        return self

    def to_last_sheet(self):
        while 'data-do="onward"' in self.shown["tools"]:
            self.do("onward")
        return self
