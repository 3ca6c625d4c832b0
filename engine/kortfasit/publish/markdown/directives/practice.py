"""What stands around exercises: the way through a game's, and the overview of every game's."""

from kortfasit.core.game import AnyGame
from kortfasit.games import find_game
from kortfasit.publish import wording
from kortfasit.publish.exercise_pages import exercise_names
from kortfasit.publish.game_folders import emblem_of, games_by_name
from kortfasit.publish.markdown.cards import draw_fan
from kortfasit.publish.markdown.draft import PageDraft
from kortfasit.view.markup import escape, tag

_ENDING = "ferdig"


def exercises(draft: PageDraft, game_name: str) -> None:
    if game_name:
        _write_ending(draft, find_game(game_name))
    else:
        _write_overview(draft)


def write_numbers(draft: PageDraft) -> None:
    """The element that shows one exercise at a time. It stands above the first."""
    draft.write_html(tag("div", {"data-search-exclude": ""}, tag("kort-oppgaver", {})))


def _write_ending(draft: PageDraft, game: AnyGame) -> None:
    notes = draft.notes
    folder = notes.root + game.info.page
    draft.add_anchor(_ENDING)
    play = tag("a", {"href": f"{folder}spill/"}, wording.PLAY_A_MATCH)
    more = tag("a", {"href": f"{notes.root}oppgaver/"}, wording.OTHER_EXERCISES)
    ending = tag(
        "div",
        {"id": _ENDING, "class": "kf-ending kf-in-turn", "data-search-exclude": ""},
        draw_fan(emblem_of(game, draft.notes.docs)),
        tag("h2", {}, wording.READY_FOR_MORE),
        tag("p", {"data-score": True}),
        tag("p", {"class": "kf-onward"}, play) if game.player else "",
        tag("p", {"class": "kf-onward"}, more),
    )
    draft.write("", ending, "")
    about = [escape(wording.about_exercises(game.variants.read().label))]
    if notes.docs and (notes.docs / game.info.page / "laer.md").is_file():
        lesson = tag("a", {"href": f"{folder}laer/"}, wording.LESSON)
        about.insert(0, f"{escape(wording.new_to(game.info.name))} {lesson}.")
    for paragraph in about:
        draft.write_html(tag("p", {"class": "kf-source", "data-search-exclude": ""}, paragraph))


def _write_overview(draft: PageDraft) -> None:
    tiles = (
        _draw_tile(draft, game, names)
        for game in games_by_name()
        if (names := exercise_names(game, draft.notes.docs))
    )
    overview = tag("kort-framgang", {}, tag("ul", {"class": "kf-games"}, *tiles))
    # It is not stashed, so that MkDocs finds the games' anchors.
    draft.write("", tag("div", {"data-search-exclude": ""}, overview), "")


def _draw_tile(draft: PageDraft, game: AnyGame, names: list[str]) -> str:
    address = f"{draft.notes.root}{game.info.page}oppgaver/"
    return tag(
        "li",
        {"id": game.info.page.strip("/"), "data-exercises": " ".join(names)},
        draw_fan(emblem_of(game, draft.notes.docs)),
        tag("a", {"href": address}, escape(game.info.name)),
        tag("small", {}, wording.exercise_count(len(names))),
        tag("progress", {"max": len(names), "value": 0, "aria-hidden": "true"}),
    )
