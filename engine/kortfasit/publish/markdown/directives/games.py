"""What opens a game's page: its facts, its set-up, and the ways on from its summary."""

import re
from html import escape

from kortfasit.core.text.case import players_allowed
from kortfasit.core.text.errors import CaseError
from kortfasit.games import all_games, find_game
from kortfasit.publish import wording
from kortfasit.publish.markdown.directives.remedies import write_way_here
from kortfasit.publish.markdown.draft import PageDraft
from kortfasit.publish.markdown.facts import FACTS, Span, read_facts
from kortfasit.publish.markdown.set_up import draw_set_up
from kortfasit.publish.markdown.values import follow
from kortfasit.view.markup import tag

SUMMARY = "kortversjon"
_LESSON = "laer"
_FIRST_PAGE = re.compile(r"[^/]+/(?P<folder>[^/]+/)index\.md")


def check_facts(draft: PageDraft) -> None:
    """A folder's first page is a game's if it has rules, and is not to be missing from the list."""
    notes = draft.notes
    first_page = _FIRST_PAGE.fullmatch(notes.file)
    if draft.has_fact_box or FACTS in notes.front_matter or (first_page and notes.rules):
        facts = read_facts(notes.front_matter)
        if first_page:
            _check_players(facts.players, page=first_page["folder"])


def _check_players(stated: Span, page: str) -> None:
    game = next((game for game in all_games() if game.info.page == page), None)
    # A table may seat more than are judged at a time.
    if game is None or not game.is_dealt:
        return
    rule_sets = (game.variants.read(preset.name) for preset in game.variants.presets)
    allowed = {count for rule_set in rule_sets for count in players_allowed(game, rule_set)}
    if not {stated.least, stated.most} <= allowed:
        raise CaseError(wording.wrong_players(str(stated), sorted(allowed)))


def fact_box(draft: PageDraft, _: str) -> None:
    draft.has_fact_box = True
    try:
        facts = read_facts(draft.notes.front_matter)
    except CaseError:
        return  # `check_facts` reports it.
    shown = (
        wording.players(str(facts.players)),
        wording.from_age(facts.age),
        wording.game_length(facts.minutes),
        wording.cards_held(facts.cards),
        facts.level.lower(),
    )
    items = (tag("span", {}, escape(each)) for each in shown)
    draft.write_html(tag("p", {"class": "kf-about", "data-search-exclude": ""}, " ".join(items)))
    draft.fact_box_end = len(draft.written)


def set_up(draft: PageDraft, game_name: str) -> None:
    game = find_game(game_name)
    follow(draft.notes, game)
    draft.write_html(tag("div", {"class": "kf-set-up"}, draw_set_up(game)))


def write_rules_taught(draft: PageDraft) -> None:
    """Under a lesson's title."""
    game = draft.notes.game
    if game and draft.notes.file.endswith(f"/{game.info.page}{_LESSON}.md"):
        draft.write_apart(draft.following.teaches(game), "{: .kf-basis }")


def write_ways_on(draft: PageDraft) -> None:
    """Under the summary: the lesson and the remedies, if the game has them, and the sheets."""
    if not draft.has_rules and FACTS not in draft.notes.front_matter:
        return
    notes = draft.notes
    first_page = _FIRST_PAGE.fullmatch(notes.file)
    if (
        notes.docs
        and first_page
        and (notes.docs / first_page["folder"] / f"{_LESSON}.md").is_file()
    ):
        lesson = tag("a", {"href": f"{_LESSON}/"}, wording.LESSON)
        draft.write_html(tag("p", {"class": "kf-onward", "data-search-exclude": ""}, lesson))
    write_way_here(draft, from_file="index.md")
    _write_sheet_links(draft)


def write_sheet_link(draft: PageDraft) -> None:
    """At the foot of a game's page that has rules, but no summary to stand under."""
    notes = draft.notes
    if notes.rules and FACTS in notes.front_matter and SUMMARY not in notes.anchors:
        _write_sheet_links(draft)


def _write_sheet_links(draft: PageDraft) -> None:
    """The short sheet is the summary, and the full one is the rules."""
    links = []
    if SUMMARY in draft.notes.anchors:
        links.append(tag("a", {"href": "?ark=kort", "data-sheet": "kort"}, wording.SHORT_SHEET))
    if draft.has_rules:
        links.append(tag("a", {"href": "?ark", "data-sheet": ""}, wording.SHEET))
    sheets = tag("kort-ark", {"class": "kf-ways"}, *links)
    draft.write_html(tag("div", {"data-search-exclude": ""}, sheets))
