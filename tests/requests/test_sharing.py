"""What is sent says the same as what the sender saw."""

import json
import random
import re
from collections import Counter
from urllib.parse import quote

import pytest

from kortfasit import api
from kortfasit.core.cards import Pile
from kortfasit.core.text.case import Case, write_case
from kortfasit.core.text.entries import Entry
from kortfasit.core.text.links import unpack
from kortfasit.requests.judging import share_discreetly
from kortfasit.view.markup import escape
from kortfasit.view.sharing import in_a_sentence
from tests.games.positions import every_dealt_game, random_cases
from tests.helpers import judge, read, text_of

SPAR_8 = "bord: ♣8 ♠3 ♥5 | hånd: ♠8 ♣6 ♥Q ♦A | hånd 2: ♥A ♠2 ♦7 ♣J"
OWN_BUILD = "bygg 1: 7 av ♣4 ♥3 | hånd: ♦2 ♠7 ♠9 | trekk: ♦2 bygger 9 med ♣4 ♥3"
TWO_HANDS = (
    "banket av: 1 | hånd: ♠4 ♠5 ♠6 ♥9 ♦9 ♣9 ♣J ♣Q ♣K ♦7 | hånd 2: ♥2 ♥3 ♥4 ♦J ♦Q ♦K ♠3 ♠7 ♦2 ♣3"
)


def ask(**request):
    return json.loads(api._respond(json.dumps({"root": "/", **request})))


def plain(html):
    return re.sub("<[^>]+>", "", html)


def gist(verdict):
    return verdict.status, verdict.move, verdict.points, verdict.winner, verdict.final_totals


def cards_in_hands(link):
    return sum(len(hand.cards) for hand in read(unpack(link)).position.hands)


@every_dealt_game
def test_hiding_never_changes_status_or_points(game):
    hidden_in = Counter()
    for seed in range(14):
        rng = random.Random(seed)
        for whole, moves in random_cases(game, seed, 4):
            position = whole
            if rng.random() < 0.5 and game.id != "gin-rummy":
                # As the picker gives them: perhaps more cards than those shown.
                hands = tuple(
                    Pile(hand.cards, None) if hand.cards else hand for hand in position.hands
                )
                position = position._replace(
                    hands=hands, **({"stock": Pile((), None)} if hasattr(position, "stock") else {})
                )
            case = Case(game, position, tuple(Entry(move, None, 0) for move in moves))
            verdict = api.judge(write_case(case))
            sent = share_discreetly(case) if verdict.status != "invalid" else {}
            if sent.get("hidden"):
                assert gist(api.judge_link(sent["hidden"]["link"])) == gist(verdict), write_case(
                    case
                )
                assert cards_in_hands(sent["hidden"]["link"]) < cards_in_hands(sent["link"])
                hidden_in[verdict.status] += 1
    assert min(hidden_in["ok"], hidden_in["illegal"]) >= 5, hidden_in


def test_a_revoke_keeps_the_one_card_that_proves_it():
    case = read(text_of("whist", "trumf: spar | stikk: ♥4 | hånd: ♠8 ♥2 ♣3 ♦K | trekk: spiller ♠8"))
    sent = share_discreetly(case)
    assert "hånd 1: ♠8 ♥2 +2\n" in api.judge_link(sent["hidden"]["link"]).position
    assert sent["note"] == "Svaret avhenger av ♥2, som vises uansett."
    assert "♦K" not in sent["hidden"]["text"]


def test_a_knock_that_is_counted_has_nothing_to_hide():
    lines = TWO_HANDS.replace("banket av: 1 | hånd:", "trekk: banker ♥K | hånd: ♥K")
    sent = share_discreetly(read(text_of("gin-rummy", lines)))
    assert (sent["warn"], sent.get("hidden")) == (True, None)


def test_the_text_tells_each_move_from_the_cards_that_it_lists():
    case = read(text_of("kasino", f"{SPAR_8} | trekk: ♥Q legges ut | trekk: ♠2 tar ♥Q ♠3"))
    assert (
        "♥Q ♦A. Spiller 1 legger ut ♥Q. Spiller 2 tar ♥Q + ♠3 = 15 med ♠2. Alle trekkene er lov."
        in in_a_sentence(case)
    )


def test_after_many_moves_the_text_lists_the_cards_as_they_lie_before_the_judged_one():
    moves = "♥Q legges ut | trekk: ♦7 legges ut | trekk: ♣6 legges ut | trekk: ♣J tar ♥Q"
    said = in_a_sentence(read(text_of("kasino", f"{SPAR_8} | trekk: {moves} | trekk: ♠8 tar ♣8")))
    assert "Bordet: ♣8 ♠3 ♥5 ♥Q ♦7 ♣6. Spiller 1: ♠8 ♦A. Trekk: ♣J tar ♥Q. Ikke lov." in said


def test_a_count_from_two_hands_shows_the_hands_and_the_lay_offs():
    case = text_of("gin-rummy", TWO_HANDS)
    pad = {"game": "gin-rummy", "rules": "", "name": "", "names": ["", ""], "dealer": 1}
    counted = ask(action="count", pad=pad | {"rounds": []}, case=case)
    for html in (counted["count"], ask(action="open", case=case)["table"]):
        assert 'aria-label="ruter konge"' in html
        assert "Spiller 2 legger av ♠7 på ♠4 ♠5 ♠6." in plain(html)
    assert "Spiller 2: ♥2 ♥3 ♥4 ♦J ♦Q ♦K ♠3 ♠7 ♦2 ♣3." in counted["share"]["text"]
    assert "legger av ♠7" in counted["share"]["text"]


@pytest.mark.parametrize(("game", "rules"), [("rummy", "norsk"), ("vri-åtter", "med-poeng")])
def test_a_count_of_cards_left_shows_the_cards(game, rules):
    case = text_of(game, f"regler: {rules} | gikk ut: 1 | hånd: - | hånd 2: ♠A ♦Q")
    count = ask(action="open", case=case)["table"].partition('class="kb-count"')[2]
    assert re.search(r"Igjen hos spiller 2[^♠]*♠A ♦Q", plain(count.partition("</table>")[0]))


@pytest.mark.parametrize(
    ("game", "totals", "lines"),
    [
        ("gin-rummy", [204, 66], "stilling: 60 66 | banket av: 1 | dødvekt: 2 46"),
        ("gin-rummy", None, "stilling: 50 66 | banket av: 1 | dødvekt: 2 46"),
        ("whist", [6, 1], "trumf: spar | stilling: 4 1 | vunnet: 8 5"),
        ("whist", [7, 1], "regler: robber=ja | trumf: spar | stilling: 4 1 | vunnet: 8 5 | tidligere parti: 5 0 | tidligere parti: 3 5"),
        ("mulle", [0, 38], "runde: 2 | hånd: - | hånd 2: - | trekkbunke: - | bunke 1: ♠3 | bunke 2: resten"),
        ("vri-åtter", None, "gikk ut: 1"),
        ("kasino", None, "stilling: 20 0 | hånd: ♠8"),
    ],
)  # fmt: skip
def test_a_decided_game_has_its_final_totals(game, totals, lines):
    assert judge(game, lines).as_dict()["final_totals"] == totals


@pytest.mark.parametrize("name", ["Hytta — påske", "<b>♠8</b> & ⟦0:a|b⟧", "# regler: 1"])
def test_house_rules_keep_their_name_and_are_sent_in_words(name):
    case = text_of("kasino", OWN_BUILD)
    sent = ask(
        action="share", case=case, rules="nordisk, eget-bygg=fritt", name=name, discreet=False
    )
    assert sent["text"].startswith(
        f"Kasino, husreglene «{name}». Som «Nordisk (til 16)», men med disse endringene: "
        "Kan du bygge videre på ditt eget bygg? Ja."
    )
    opened = ask(action="open", link=sent["link"])
    assert f"Ja, det er lov <small>etter husreglene «{escape(name)}»." in opened["answer"]
    assert f"&amp;navn={quote(name, safe='')}#kasino.bygg.videre" in opened["reasons"]
    assert "husreglene" not in ask(action="open", link=sent["link"], rules="klassisk")["answer"]


def test_a_name_that_is_too_long_is_refused():
    assert judge("kasino", f"regelnavn: {'x' * 41}").message == "Et navn kan ha høyst 40 tegn."


def test_a_pages_question_does_not_follow_the_readers_own_move():
    state = {
        "case": text_of("kasino", f"gjelder: eget-bygg | {OWN_BUILD}"),
        "rules": "nordisk",
        "kept": 0,
    }
    made = [
        ask(action="move", value=move, state=state)["case"]
        for move in ("♦2 bygger 9 med ♣4 ♥3", "♦2 legges ut")
    ]
    assert ["gjelder" in case for case in made] == [True, False]
