"""The engine as the browser's worker meets it: JSON in and out, and games added as they come."""

import gc
import json

from kortfasit import games, mechanics
from kortfasit.core.game import AnyGame
from kortfasit.core.text.typed import find
from kortfasit.requests.dispatch import answer


class _LackingError(Exception):
    """Its arguments are the folders of games that have not been added."""


class Door:
    def __init__(self, *folders: str) -> None:
        self._folders = folders
        self._added: set[str] = set()
        # The browser's Python starts with it off, and what is made so far stays.
        gc.freeze()
        gc.enable()

    def add_game(self, folder: str, archive: str) -> None:
        """`archive` is the path of a zip with the game, and the mechanics that it uses."""
        games.__path__.append(f"{archive}/kortfasit/games")
        mechanics.__path__.append(f"{archive}/kortfasit/mechanics")
        self._added.add(folder)

    def respond(self, request: str) -> str:
        """An answer, or the list of games to add before the request is made again."""
        try:
            return json.dumps(answer(json.loads(request), self._find_game))
        except _LackingError as lacking:
            return json.dumps(lacking.args)

    def _find_game(self, name: str) -> AnyGame:
        folder = find(name, self._folders)
        needed = [folder] if folder else self._folders
        if lacking := [each for each in needed if each not in self._added]:
            raise _LackingError(*lacking)
        return games.find_among(self._folders, name)
