"""Each game's forms as a file of their own, which the judge and the pad fetch on use."""

from typing import NamedTuple

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

from kortfasit.core.cards import JOKER, PACK
from kortfasit.core.game import AnyGame
from kortfasit.core.match.seats import Setup
from kortfasit.games import all_games
from kortfasit.publish.markdown.form_data import describe_form
from kortfasit.publish.markdown.rows import rows_by_table
from kortfasit.publish.markdown.values import as_json
from kortfasit.publish.runtime.node import checksum
from kortfasit.requests.drafts.forms import forms_of


class FormFile(NamedTuple):
    address: str
    content: bytes


def _packs(game: AnyGame) -> list[dict[str, object]]:
    """How many there are of each card and of jokers."""

    def copies(setup: Setup) -> dict[str, int]:
        pack = game.info.pack_at(setup)
        return {"copies": pack.count(PACK[0]), "jokers": pack.count(JOKER)}

    return rows_by_table(game, copies)


def form_file(game: AnyGame, *, counting: bool) -> FormFile:
    """It is named by its content, so that a page never meets the forms of another release."""
    forms = [describe_form(game, form) for form in forms_of(game, counting=counting)]
    content = as_json({"forms": forms, "packs": _packs(game)}).encode()
    tool = "poeng" if counting else "dommer"
    return FormFile(f"assets/skjemaer/{game.info.page}{tool}-{checksum(content)}.json", content)


def add_form_files(files: Files, config: MkDocsConfig) -> None:
    for game in all_games():
        for counting in (False, True) if game.is_dealt else (False,):
            address, content = form_file(game, counting=counting)
            files.append(File.generated(config, address, content=content))
