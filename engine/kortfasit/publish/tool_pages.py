"""The pages that a game in the engine gets with no file of its own: its pad, and playing it."""

from collections.abc import Iterator
from pathlib import Path

import yaml
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

from kortfasit.core.game import AnyGame
from kortfasit.games import all_games
from kortfasit.publish import wording

_SCORING = "poeng"


def add_tool_pages(files: Files, config: MkDocsConfig) -> None:
    """A file of the same name in the game's folder is used instead."""
    for game in all_games():
        for source, text in tool_pages(game, Path(config.docs_dir)):
            if files.get_file_from_path(source) is None:
                files.append(File.generated(config, source, content=text))


def tool_pages(game: AnyGame, docs: Path) -> Iterator[tuple[str, str]]:
    """Each page's path under `docs`, and its Markdown."""
    if game.is_dealt:
        yield f"{game.info.page}poeng.md", _pad_page(game, docs)
    if game.player:
        yield f"{game.info.page}spill.md", _play_page(game)


def _pad_page(game: AnyGame, docs: Path) -> str:
    name = game.info.name
    return _page(
        wording.pad_title(name),
        wording.pad_description(name),
        f"::: verktøy poeng {game.id}",
        f"[{wording.HOW_TO_COUNT}](index.md{_scoring_anchor(game, docs)})",
        # The pad has the game's name as its own heading.
        heading_class="kf-unseen",
    )


def _play_page(game: AnyGame) -> str:
    name = game.info.name
    return _page(
        wording.play_title(name),
        wording.play_description(name),
        wording.ABOUT_PLAYING,
        f"::: verktøy spill {game.id}",
    )


def _page(
    title: str, description: str, *paragraphs: str, heading_class: str = "kf-tool-title"
) -> str:
    front_matter = yaml.safe_dump({"title": title, "description": description, "hide": ["toc"]})
    heading = f"# {title} {{.{heading_class}}}"
    return "\n\n".join([f"---\n{front_matter}---", heading, *paragraphs]) + "\n"


def _scoring_anchor(game: AnyGame, docs: Path) -> str:
    """The rules page's section on points, or else the game's rule of that name, or nothing."""
    page = docs / game.info.page / "index.md"
    if page.is_file() and f"{{#{_SCORING}}}" in page.read_text(encoding="utf-8-sig"):
        return f"#{_SCORING}"
    named = (f"#{rule.id}" for rule in game.play.rules if rule.id.endswith(f".{_SCORING}"))
    return next(named, "")
