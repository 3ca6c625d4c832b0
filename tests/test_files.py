"""Files as people save them."""

import pytest

from kortfasit import api
from kortfasit.files import decode
from tests.games.positions import DEALT_GAMES

SHORT = "spill: vri-åtter\nregelnavn: Søndag på Værøy\n"
UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_two_lines_are_enough(encoding):
    assert decode(SHORT.encode(encoding)) == SHORT


@pytest.mark.parametrize("encoding", ["utf-16-be", "utf-32-be"])
def test_a_byte_order_mark_the_other_way_round(encoding):
    assert decode(f"\ufeff{SHORT}".encode(encoding)).lstrip("\ufeff") == SHORT


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("game", DEALT_GAMES, ids=lambda game: game.id)
def test_a_whole_deal_is_not_taken_for_another_script(game, encoding):
    for seed in range(5):
        case = api.new_match(game.id, seed=seed).case()
        assert decode(case.encode(encoding)) == case


@pytest.mark.parametrize(
    "data", [b"\0" * 100, b"PK\x03\x04\x14\0\0\0\x08\0\x81\x8d", b"\xff\xfe\0"]
)
def test_what_is_no_text_is_refused(data):
    with pytest.raises(api.CaseError, match="ren tekst"):
        decode(data)
