import pytest
from hypothesis import given
from hypothesis import strategies as st

from kortfasit.core.cards import JOKER, PACK, Pile, spell
from kortfasit.core.text.card_text import read_cards, read_pile
from kortfasit.core.text.errors import CaseError
from kortfasit.core.text.typed import tidy
from kortfasit.core.text.wording import card_name

WAYS = {
    "♠8": "♠8|8♠|♠️8|8♠️|♤8|♠ 8|8 ♠|s8|S8|8s|spar 8|SPAR ÅTTE|spar aatte|sparåtte|spar-8|spar åtter",
    "♥Q": "hD|Qh|♥D|♡q|❤️Q|hjerter dame|hjerterdame|hjerter D",
    "♦A": "rA|rE|Ad|ruter ess|♢e",
    "♣J": "kKn|kJ|Jc|Knc|kløver knekt|klover knekt|kloever knekt|♧J",
    "♦10": "r10|10R|10 ruter|Td|10d|♦T|ruter ti|store kasino|storekasino|Store Casino",
    "♠2": "sparto|spar to|lille casino|lillekasino",
    "♣7": "klover 7|kløver syv|kløver sju",
    "♣K": "kK|Kc",
    "♠K": "Ks|sK|konge i spar|king of spades|«♠K»|\"spar konge\"|'K♠'|“Ks”",
    "♠A": "ess i spar|ess spar|esset i spar|ace of spades|Ace of Spades|A ♠|spade ace|E i ♠",
    "♣8": "8K|8k|8 kløver|åtter i kløver|8-kløver|eight of clubs",
    "♠8 ♠9": "spar 8 og 9|spar 8, 9|spar 8 9|♠8 og 9|8 og 9 i spar|8, 9 spar|«♠8», «♠9»|8 spar 9 spar",
    "♠8 ♠9 ♦3": "spar 8 og 9, ruter 3|spar 8 og 9 ruter 3|spar 8 9 og 3r|8 og 9 i spar og 3 i ruter",
    "♠8 ♦9": "spar 8 og 9 ruter|spar 8 9 i ruter|8 spar ruter 9|8 of spades and 9 of diamonds",
    "♣8 ♠3 ♥5": "♣8,♠3;♥5|k8 + s3 og h5.|♣8♠3♥5|8♣3♠5♥|8♣ 3♠ 5♥|♣ 8 ♠ 3 ♥ 5|8 ♣ 3 ♠ 5 ♥|♣8\u00a0♠3\t♥5",
}


@pytest.mark.parametrize(
    ("typed", "meant"), [(way, meant) for meant, ways in WAYS.items() for way in ways.split("|")]
)
def test_cards_as_typed(typed, meant):
    assert spell(read_cards(tidy(typed))) == meant


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("KD", "både kløver dame og ruter konge"),
        ("DK", "både kløver dame og ruter konge"),
        ("♣8 3 ♥5", "«3» mangler farge"),
        ("spar 8 +2 ♥3", "«2» mangler farge"),
        ("8 spar 3", "«3» mangler farge"),
        ("spar 8, 9 og 10 i ruter", "«9» kan høre til både fargen foran og fargen etter"),
        ("♠17", "«♠17» er ikke et kort"),
        ("♠1", "«♠1» er ikke et kort"),
        ("8", "«8» mangler farge"),
        ("8 ♠3", "«8» mangler farge"),
        ("hjeter 5", "Mente du «hjerter»?"),
        ("?8", "gått tapt"),
        ("♠8 +2 ♥3", "«2» mangler farge"),
    ],
)
def test_what_is_no_card_is_named(typed, said):
    with pytest.raises(CaseError) as raised:
        read_pile(typed)
    assert said in raised.value.message


def test_every_card_is_read_back_from_its_name():
    assert read_cards(", ".join(map(card_name, PACK))) == PACK


@given(st.lists(st.sampled_from(PACK), max_size=6), st.none() | st.integers(0, 40))
def test_a_pile_is_read_back(cards, unknown):
    pile = Pile(tuple(cards), unknown)
    assert read_pile(str(pile)) == pile


@given(st.lists(st.sampled_from(PACK), max_size=6), st.sampled_from([" ", ", ", " og "]))
def test_cards_named_rank_first_are_read_back(cards, separator):
    names = (" ".join(reversed(card_name(card).split())) for card in cards)
    assert read_cards(separator.join(names)) == tuple(cards)


def test_a_joker_is_read_only_where_it_is_asked_for():
    assert read_cards("Joker, spar 8 og jokeren", jokers=True) == (JOKER, PACK[7], JOKER)
    assert read_pile("♠8 joker +2") == Pile((PACK[7], JOKER), 2)
    with pytest.raises(CaseError, match="ingen jokere"):
        read_cards("joker")
