"""What a game keeps in its folder under `docs/`, to be shown among the other games' things."""

import re
from pathlib import Path
from typing import Any

from mkdocs.utils.meta import get_data

from kortfasit.core.cards import Cards
from kortfasit.core.game import AnyGame
from kortfasit.core.text.errors import CaseError
from kortfasit.games import all_games
from kortfasit.publish.markdown.facts import Facts, read_facts

DISPUTES = "uenige"
EXERCISES = "oppgaver.md"


def games_in_order() -> list[AnyGame]:
    """The game with most to disagree on comes first."""
    return sorted(all_games(), key=lambda game: -len(game.variants.options))


def games_by_name() -> list[AnyGame]:
    return sorted(all_games(), key=lambda game: game.info.name)


def disputes_of(game: AnyGame, docs: Path | None) -> list[Path]:
    return sorted(docs.glob(f"{game.info.page}{DISPUTES}/*.md")) if docs else []


def exercises_of(game: AnyGame, docs: Path | None) -> Path | None:
    return next(docs.glob(game.info.page + EXERCISES), None) if docs else None


def front_matter_of(page: Path) -> dict[str, Any]:
    # The build names a file that is not UTF-8.
    return get_data(page.read_text(encoding="utf-8-sig", errors="replace"))[1]


def emblem_of(game: AnyGame, docs: Path | None) -> Cards:
    page = next(docs.glob(f"{game.info.page}index.md"), None) if docs else None
    try:
        return read_facts(front_matter_of(page)).emblem if page else ()
    except CaseError:
        return ()  # The build fails at that page.


def dispute_address(source: str) -> str | None:
    """Every dispute is published under `uenige/`, whichever game's folder it lies in."""
    found = re.fullmatch(rf"[^/]+/({DISPUTES}/[^/]+)\.md", source)
    return f"{found[1]}/" if found else None


def games_in(docs: Path | None) -> dict[str, Facts]:
    """By folder. A game needs no engine, only facts on its first page."""
    games = {}
    for page in sorted(docs.glob("*/index.md")) if docs else ():
        try:
            games[page.parent.name] = read_facts(front_matter_of(page))
        except CaseError:
            continue  # It is no game, or the build fails at that page.
    return games
