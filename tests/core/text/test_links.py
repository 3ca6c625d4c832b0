import json
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kortfasit import api
from kortfasit.core.text.errors import CaseError
from kortfasit.core.text.links import link_to, pack, unpack
from kortfasit.games import find_game
from tests.helpers import ROOT, judge

RELEASED = [
    json.loads(line)
    for line in (ROOT / "tests/released/judge-links.jsonl").read_bytes().splitlines()
]
SPAR_8 = judge(
    "kasino", "bord: ♣8 ♠3 ♥5 | hånd: ♠8 ♣6 ♥Q ♦A | hånd 2: ♥A ♠2 ♦7 ♣J | trekk: ♠8 tar ♣8 ♠3 ♥5"
)
ADDRESS = f"https://example.org/kort/{SPAR_8.link}"
CASE_ENDS = ADDRESS.index("dommer/") + len(link_to(unpack(ADDRESS)))


@st.composite
def cases(draw):
    """A dealt position under any preset, with some legal moves and then perhaps the last again."""
    game = draw(st.sampled_from([game for game in api.games() if find_game(game.id).is_dealt]))
    match = api.new_match(
        game.id, draw(st.sampled_from(list(game.presets))), seed=draw(st.integers(0, 99))
    )
    text, moves = match.case(), []
    for _ in range(draw(st.integers(0, 6))):
        if match.turn:
            moves.append(draw(st.sampled_from(list(match.legal_moves()))))
            match = match.play(moves[-1])
    return text + "".join(f"trekk: {move}\n" for move in moves + moves[-1:] * draw(st.booleans()))


@pytest.mark.parametrize("released", RELEASED, ids=lambda released: released["link"][-8:])
def test_a_released_link_gives_the_verdict_it_gave(released):
    verdict = api.judge_link(released["link"]).as_dict()
    assert {field: verdict[field] for field in released} | {"link": released["link"]} == released


def test_the_spar_8_tabbe_is_short():
    assert SPAR_8.link.isascii()
    assert len(SPAR_8.link) <= 120


@given(cases())
def test_every_case_comes_back_from_its_link(text):
    verdict = api.judge(text)
    assert unpack(verdict.link) == text.strip()
    assert api.judge_link(verdict.link).as_dict() == verdict.as_dict()


@given(st.text(max_size=40))
def test_any_text_comes_back(text):
    assert unpack(pack(text)) == text


@given(cases(), st.sampled_from(["", ".", ")", "?utm_source=x"]))
def test_no_prefix_of_a_case_opens(text, stuck_on):
    link = link_to(text)
    for length in range(len(link)):
        with pytest.raises(CaseError, match="kuttet"):
            unpack(link[:length] + stuck_on)


def test_no_case_with_one_sign_changed_opens():
    for at in range(ADDRESS.index("#") + 1, CASE_ENDS):
        for sign in "07aZ".replace(ADDRESS[at], ""):
            assert api.judge_link(ADDRESS[:at] + sign + ADDRESS[at + 1 :]).status == "invalid"


@pytest.mark.parametrize(
    "mangled",
    [
        *(ADDRESS + end for end in (".", ").", "?fbclid=Ab1", "&utm_source=chat", "%29", "Se")),
        ADDRESS.replace("#", "?utm_source=chat&id=1#"),
        ADDRESS.replace("#", "%23"),
        quote(ADDRESS, safe=""),
        f"Se her: <{ADDRESS}>",
    ],
)
def test_a_link_survives_chat_apps(mangled):
    assert api.judge_link(mangled).as_dict() == SPAR_8.as_dict()


@pytest.mark.parametrize(
    ("said", "address"),
    [
        ("nyere utgave", ADDRESS.replace("#1", "#2")),
        ("skadet", ADDRESS[: CASE_ENDS - 3] + "000"),
        ("vanlig side", "https://example.org/kasino/#spar-8"),
        ("for lang", "#1ZZZ"),
    ],
)
def test_a_link_that_cannot_open_says_why(said, address):
    assert said in api.judge_link(address).message
