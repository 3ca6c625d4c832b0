"""What the judge copies as an example builds in a page, and is the same case there."""

from kortfasit.core.judge.hiding import with_hands_hidden
from kortfasit.core.judge.verdict import verdict_on
from kortfasit.core.text.case import Case, write_case
from kortfasit.publish.markdown.notes import PageNotes
from kortfasit.publish.markdown.page import read_page
from tests.games.positions import every_dealt_game, random_cases, random_round
from tests.helpers import read, text_of
from tests.requests.test_drafts import ask


def pasted(text):
    """The example, and the case that a page makes of it."""
    example = ask("example", case=text)["example"]
    notes = PageNotes("docs/side.md")
    read_page(example.splitlines(), notes, lambda html: html)
    assert notes.problems == [], example
    return example, notes.cases[0]


@every_dealt_game
def test_seeded_cases_come_through_with_their_verdicts(game):
    answers = set()
    for seed in range(4):
        finished = random_round(game, seed)[0][-1]
        for position, moves in [*random_cases(game, seed, 5), (finished, [])]:
            text = write_case(Case(game, position)) + "".join(f"trekk: {move}\n" for move in moves)
            _, case = pasted(text)
            assert verdict_on(case).as_dict() == verdict_on(read(text)).as_dict()
            answers.add(verdict_on(case).status)
    assert answers >= {"ok", "illegal"}


@every_dealt_game
def test_so_do_cases_with_cards_left_out(game):
    for seed in range(4):
        for position, moves in random_cases(game, seed, 5):
            text = write_case(Case(game, position)) + "".join(f"trekk: {move}\n" for move in moves)
            hidden = with_hands_hidden(read(text))
            _, case = pasted(write_case(hidden))
            assert verdict_on(case).as_dict() == verdict_on(hidden).as_dict()


def test_it_ends_at_the_refused_move():
    lines = "bord: ♥A | hånd: ♠A ♠4 | trekk: ♠A tar ♥A | trekk: ♠4 legges ut"
    example, _ = pasted(text_of("kasino", lines))
    assert example.endswith("trekk: ♠A tar ♥A\nsvar: ikke lov\n```\n")


def test_unknown_cards_and_the_name_of_the_rules_are_kept():
    lines = "regler: nordisk, mål=30 | regelnavn: ``` Hytta | bord: ♣7 | hånd: ♦2 +3"
    example, case = pasted(text_of("kasino", f"{lines} | trekk: ♦2 bygger 9 med ♣7"))
    assert "svar: kommer an på" in example
    assert case.position.setup.rule_set.name == "``` Hytta"
