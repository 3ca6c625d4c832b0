from itertools import islice

import pytest

from kortfasit.core.cards import PACK, spell
from tests.games.tables import check_invalid, check_ruling
from tests.helpers import judge

SPAR_8 = "bord: ♣8 ♠3 ♥5 | hånd: ♠8 ♣6 ♥Q ♦A"
MINE, THEIRS = "bygg 1: 7 av ♣4 ♥3", "bygg 2: 7 av ♣4 ♥3"
QUEENS = "bord: ♣5 ♣Q ♥Q | hånd: ♦Q"
EITHER = "regler: håndverdier=valgfrie, antall-bygg=fritt"


def kasino(lines):
    return judge("kasino", lines)


def test_spar_8_has_these_eleven_moves():
    assert sorted(kasino(SPAR_8).legal_moves) == sorted(
        [
            *("♠8 tar ♣8", "♠8 tar ♠3 ♥5", "♠8 tar ♣8 ♠3 ♥5"),
            *("♣6 bygger 14 med ♣8", "♣6 bygger 14 med ♠3 ♥5"),
            *("♦A bygger 6 med ♥5", "♦A bygger 12 med ♣8 ♠3"),
            *("♠8 legges ut", "♣6 legges ut", "♥Q legges ut", "♦A legges ut"),
        ]
    )


def test_the_spar_8_tabbe_leaves_only_trails():
    verdict = kasino(f"{SPAR_8} | hånd 2: ♥A ♦7 | trekk: ♠8 tar ♣8 ♠3 ♥5")
    assert verdict.facts == {"table": [], "builds": [], "captured": [4, 0], "sweeps": [1, 0]}
    assert (verdict.turn, verdict.legal_moves) == (2, ["♥A legges ut", "♦7 legges ut"])


# fmt: off
RULINGS = [
    ("ok", "ta", "tar ♥K + ♦2 = 15 med ♠2", "bord: ♥K ♦2 ♣9 | hånd: ♠2 | trekk: ♠2 tar ♥K ♦2"),
    ("ok", "ta", "tar ♣8 med ♠8.", f"{SPAR_8} | trekk: ♠8 tar ♣8"),
    ("ok", "ta", "♥A med ♠A", "regler: håndverdier=ess | bord: ♥A ♣9 | hånd: ♠A | trekk: ♠A tar ♥A"),
    ("ok", "ta", "= 14 med ♠A", "regler: håndverdier=ess | bord: ♥5 ♣9 ♦3 | hånd: ♠A | trekk: ♠A tar ♥5 ♣9"),
    ("ok", "ta", "♣Q med ♦Q", f"regler: engelsk, tvang=kortet | {QUEENS} | trekk: ♦Q tar ♣Q"),
    ("ok", "tabbe", "♣8 med ♠8, og samtidig ♠3 + ♥5 = 8", f"{SPAR_8} | trekk: ♠8 tar ♣8 ♠3 ♥5"),
    ("ok", "tabbe", "ingen poeng", "regler: engelsk | bord: ♥A | hånd: ♠A | trekk: ♠A tar ♥A"),
    ("ok", "tabbe", "♥K + ♣A = 14", "regler: klassisk | bord: ♥K ♣A | hånd: ♠A | trekk: ♠A tar ♥K ♣A"),
    ("ok", "tabbe", "tar ♥K og ♣K med ♠K", "regler: klassisk | bord: ♥K ♣K | hånd: ♠K | trekk: ♠K tar ♥K ♣K"),
    ("ok", "tabbe", "♣10 med ♦10", "regler: håndverdier=valgfrie | bord: ♣10 | hånd: ♦10 | trekk: ♦10 tar ♣10"),
    ("ok", "tabbe", "bygget på 7 med ♠7", f"regler: tvang=kortet | {THEIRS} | hånd: ♠7 | trekk: ♠7 tar ♣4 ♥3"),
    ("ok", "legge-ut", "På bordet teller det 1", f"{SPAR_8} | trekk: ♦A legges ut"),
    ("ok", "legge-ut", "legger ut ♦K", f"{MINE} | hånd: ♠7 ♦K | trekk: ♦K legges ut"),
    ("ok", "legge-ut", "legger ut ♥Q", f"regler: tvang=kortet | {SPAR_8} +1 | trekk: ♥Q legges ut"),
    ("ok", "legge-ut", "legger ut ♦2", "regler: tvang=hånden | bord: ♣K | hånd: ♦2 ♦3 | trekk: ♦2 legges ut"),
    ("ok", "legge-ut", "legger ut ♦2", "regler: tvang=hånden | hånd: ♦2 +1 | trekk: ♦2 legges ut"),
    ("ok", "bygg", "♣8 + ♣6 = 14, som tas med et ess", f"{SPAR_8} | trekk: ♣6 bygger 14 med ♣8"),
    ("ok", "bygg", "= 9", f"regler: engelsk | {MINE} | bord: ♦5 | hånd: ♠4 ♠7 ♠9 | trekk: ♠4 bygger 9 med ♦5"),
    ("ok", "bygg", "= 16", f"{EITHER} | bygg 1: 10 av ♣4 ♥6 | bord: ♣9 | hånd: ♦10 ♥10 ♥7 | trekk: ♥7 bygger 16 med ♣9"),
    ("ok", "bygg.ta", "bygget på 7 med ♠7", f"{THEIRS} | bord: ♦9 | hånd: ♠7 | trekk: ♠7 tar ♣4 ♥3"),
    ("ok", "bygg.videre", "7 + 2 = 9", f"{THEIRS} | hånd: ♦2 ♠9 | trekk: ♦2 bygger 9 med ♣4 ♥3"),
    ("ok", "bygg.videre", "og dobler med ♥9", f"{THEIRS} | bord: ♥9 | hånd: ♦2 ♠9 | trekk: ♦2 bygger 9 med ♣4 ♥3 ♥9"),
    ("ok", "bygg.videre", "7 + 2 = 9", f"regler: klassisk | {MINE} | hånd: ♦2 ♠7 ♠9 | trekk: ♦2 bygger 9 med ♣4 ♥3"),
    ("ok", "bygg.videre", "7 + 2 = 9", f"regler: eget-bygg=etter-motstander | {THEIRS} etter 1 | hånd: ♦2 ♠9 | trekk: ♦2 bygger 9 med ♣4 ♥3"),
    ("ok", "bygg.doble", "dobler bygget på 7 med ♦7", f"{MINE} | hånd: ♦7 ♠7 | trekk: ♦7 dobler 7 med ♣4 ♥3"),
    ("ok", "bygg.doble", "dobbelt bygg på 5", "bord: ♦5 | hånd: ♣5 ♠5 | trekk: ♣5 bygger 5 med ♦5"),
    ("ok", "bygg.doble", "med ♦A", "regler: håndverdi-i-bygg=ja | bygg 1: 14 av ♣8 ♣6 | hånd: ♦A ♠A | trekk: ♦A bygger 14 med ♣8 ♣6"),
    ("ok", "bygg.doble", "dobbelt bygg på 14", "regler: håndverdi-i-bygg=ja | bord: ♣8 ♣6 | hånd: ♦A ♠A | trekk: ♦A bygger 14 med ♣8 ♣6"),
    ("depends", "ta", "ikke kan ta noen av de ukjente", "regler: tvang=kortet | bord: ♣7 +1 | hånd: ♦7 | trekk: ♦7 tar ♣7"),
    ("depends", "bygg", "spiller 1 har en nier", "bord: ♣7 | hånd: ♦2 +? | trekk: ♦2 bygger 9 med ♣7"),
    ("illegal", "tur", "har ikke ♦8 på hånden", f"{SPAR_8} | trekk: ♦8 tar ♣8"),
    ("illegal", "tur", "Spiller 1 har turen, så spiller 2 må vente", f"{SPAR_8} | hånd 2: ♥4 | trekk 2: ♥4 legges ut"),
    ("illegal", "tur", "har ikke ♣8", "bord: ♣8 | hånd: ♠8 +2 | trekk: ♣8 legges ut"),
    ("illegal", "ta", "♦8 ligger ikke på bordet", f"{SPAR_8} | trekk: ♠8 tar ♦8"),
    ("illegal", "ta", "♣8 er nevnt flere ganger", f"{SPAR_8} | trekk: ♠8 tar ♣8 ♣8"),
    ("illegal", "ta", "kan ikke deles i grupper på 9", "bord: ♠6 ♥6 ♦6 | hånd: ♣9 | trekk: ♣9 tar ♠6 ♥6 ♦6"),
    ("illegal", "ta", "♣6 teller 6, men ♠3 + ♥5 er 8", f"{SPAR_8} | trekk: ♣6 tar ♠3 ♥5"),
    ("illegal", "ta", "kan ta ♣8, men da blir ♠3 til overs", f"{SPAR_8} | trekk: ♠8 tar ♣8 ♠3"),
    ("illegal", "ta", "♠A teller 14, men ♣8 teller 8", "bord: ♣8 | hånd: ♠A | trekk: ♠A tar ♣8"),
    ("illegal", "ta", "♦10 teller 10, men ♣9 + ♥7 er 16", "regler: håndverdier=ess | bord: ♣9 ♥7 | hånd: ♦10 | trekk: ♦10 tar ♣9 ♥7"),
    ("illegal", "ta", "♦10 teller 10 eller 16, men ♣3", f"{EITHER} | bord: ♣3 | hånd: ♦10 | trekk: ♦10 tar ♣3"),
    ("illegal", "ta", "♦10 teller 10 og kan ta ♥10, men da blir ♣3 til overs", f"{EITHER} | bygg 2: 10 av ♣4 ♥6 | bord: ♥10 ♣3 | hånd: ♦10 | trekk: ♦10 tar ♣4 ♥6 ♥10 ♣3"),
    ("illegal", "verdi.hand", "♠A teller 14 fra hånden, ikke 1", "bord: ♥A | hånd: ♠A | trekk: ♠A tar ♥A"),
    ("illegal", "verdi.hand", "♦10 teller 16 fra hånden og kan derfor ikke ta bygget på 10", "bygg 2: 10 av ♣4 ♥6 | hånd: ♦10 | trekk: ♦10 tar ♣4 ♥6"),
    ("illegal", "verdi.hand", "I et bygg teller ♦A bare 1. Verdien 14", "bygg 1: 14 av ♣8 ♣6 | hånd: ♦A ♠A | trekk: ♦A bygger 14 med ♣8 ♣6"),
    ("illegal", "verdi.hand", "♠2 teller enten 2 eller 15", "regler: håndverdier=valgfrie | bygg 1: 15 av ♣8 ♣7 | bord: ♥2 | hånd: ♠2 | trekk: ♠2 tar ♣8 ♣7 ♥2"),
    ("illegal", "verdi.hand", "enten 2 eller 15", f"{EITHER} | bygg 1: 15 av ♣8 ♣7 | bygg 2: 2 av ♥A ♦A | bord: ♥9 | hånd: ♠2 | trekk: ♠2 tar ♣8 ♣7 ♥A ♦A ♥9"),
    ("illegal", "verdi.bildekort", "ikke ♣7 + ♥5", "regler: klassisk | bord: ♣7 ♥5 | hånd: ♦Q | trekk: ♦Q tar ♣7 ♥5"),
    ("illegal", "verdi.bildekort", "♦Q bare ett likt", "regler: engelsk | bord: ♣Q ♥Q | hånd: ♦Q | trekk: ♦Q tar ♣Q ♥Q"),
    ("illegal", "verdi.bildekort", "ingen tallverdi, så ♦A kan ikke ta ♣K", "regler: bildekort=par | bord: ♣K ♥A | hånd: ♦A | trekk: ♦A tar ♣K ♥A"),
    ("illegal", "verdi.bildekort", "som ♣Q", "regler: klassisk | bord: ♣Q | hånd: ♦2 ♠A | trekk: ♦2 bygger 14 med ♣Q"),
    ("illegal", "ta.tvang", "♠8 ta alt det kan, altså også ♣8", f"regler: tvang=kortet | {SPAR_8} | trekk: ♠8 tar ♠3 ♥5"),
    ("illegal", "ta.tvang", "♠8 kan ta ♣8", f"regler: tvang=kortet | {SPAR_8} | trekk: ♠8 legges ut"),
    ("illegal", "ta.tvang", "♠8 kan ta ♣8", f"regler: tvang=hånden | {SPAR_8} | trekk: ♥Q legges ut"),
    ("illegal", "ta.tvang", "♦Q kan ta ♣Q, og med disse reglene må spiller 1", f"regler: klassisk, tvang=kortet | {QUEENS} | trekk: ♦Q legges ut"),
    ("illegal", "ta.tvang", "altså også ♥Q", f"regler: klassisk, tvang=kortet | {QUEENS} | trekk: ♦Q tar ♣Q"),
    ("illegal", "ta.tvang", "altså også ♣8", f"regler: engelsk, tvang=kortet | {SPAR_8} | trekk: ♠8 tar ♠3 ♥5"),
    ("illegal", "ta.tvang", "altså også ♣4 + ♥3", f"regler: tvang=kortet | {THEIRS} | bord: ♦7 | hånd: ♠7 | trekk: ♠7 tar ♦7"),
    ("illegal", "bygg", "bygger man ikke", f"regler: barn | {SPAR_8} | trekk: ♣6 bygger 14 med ♣8"),
    ("illegal", "bygg", "♠3 + ♣6 er 9, ikke 12", f"{SPAR_8} | trekk: ♣6 bygger 12 med ♠3"),
    ("illegal", "bygg", "♦8 ligger ikke på bordet", f"{SPAR_8} | trekk: ♣6 bygger 14 med ♦8"),
    ("illegal", "bygg", "er 13, ikke 14", "regler: håndverdi-i-bygg=ja | bord: ♣8 ♣4 | hånd: ♦A ♠A | trekk: ♦A bygger 14 med ♣8 ♣4"),
    ("illegal", "bygg.kort", "spiller 1 ha en sjuer igjen", "bord: ♣4 | hånd: ♥3 ♠9 | trekk: ♥3 bygger 7 med ♣4"),
    ("illegal", "bygg.kort", "♦10 holder ikke, for det teller 16", "bord: ♣4 | hånd: ♥6 ♦10 | trekk: ♥6 bygger 10 med ♣4"),
    ("illegal", "bygg.kort", "ingen kort ta et bygg på 14", f"regler: engelsk | {SPAR_8} | trekk: ♣6 bygger 14 med ♣8"),
    ("illegal", "bygg.kort", "Ingen kort kan ta 20", f"{SPAR_8} | trekk: ♥Q bygger 20 med ♣8"),
    ("illegal", "bygg.kort", "en nier", "bord: ♣7 ♠9 ♥9 ♦9 ♣9 | hånd: ♦2 +3 | trekk: ♦2 bygger 9 med ♣7"),
    ("illegal", "bygg.ta", "♣4 hører til bygget på 7 (♣4 + ♥3), og et bygg kan ikke plukkes", f"{THEIRS} | hånd: ♠4 | trekk: ♠4 tar ♣4"),
    ("illegal", "bygg.ta", "er aldri med i en sum", f"{THEIRS} | bord: ♦2 | hånd: ♠9 | trekk: ♠9 tar ♣4 ♥3 ♦2"),
    ("illegal", "bygg.ta", "♠9 teller 9 og kan ikke ta bygget på 7", f"{THEIRS} | hånd: ♠9 | trekk: ♠9 tar ♣4 ♥3"),
    ("illegal", "bygg.ta", "♠J kan ikke ta bygget på 7 ved å legge det sammen med bygget på 4", f"{THEIRS} | bygg 3: 4 av ♠A ♠3 | hånd: ♠J | trekk: ♠J tar ♣4 ♥3 ♠A ♠3"),
    ("illegal", "bygg.videre", "kan ikke hjelpe", f"{THEIRS} | bord: ♥A | hånd: ♦2 ♠10 | trekk: ♦2 bygger 10 med ♣4 ♥3 ♥A"),
    ("illegal", "bygg.videre", "pluss ♦2 er 9, ikke 10", f"{THEIRS} | hånd: ♦2 ♠10 | trekk: ♦2 bygger 10 med ♣4 ♥3"),
    ("illegal", "bygg.videre", "ned til 5", f"{THEIRS} | hånd: ♦2 ♠5 | trekk: ♦2 bygger 5 med ♣4 ♥3"),
    ("illegal", "bygg.videre", "til 13. Man bygger videre på ett bygg om gangen", f"{THEIRS} | bygg 3: 4 av ♠A ♠3 | hånd: ♦2 ♠K | trekk: ♦2 bygger 13 med ♣4 ♥3 ♠A ♠3"),
    # The player's reason comes first, although he lacks the nine as well.
    ("illegal", "bygg.eget", "Spiller 1 kan ikke bygge videre på sitt eget bygg", f"{MINE} | hånd: ♦2 ♠7 | trekk: ♦2 bygger 9 med ♣4 ♥3"),
    ("illegal", "bygg.eget", "selv lagt kort i bygget på 7, og kan derfor ikke bygge det videre til 9", f"{THEIRS} etter 1 | hånd: ♦2 ♠9 | trekk: ♦2 bygger 9 med ♣4 ♥3"),
    ("illegal", "bygg.doble", "er doblet, og da kan ingen bygge det videre til 9", f"{THEIRS} ♦7 | hånd: ♦2 ♠9 | trekk: ♦2 bygger 9 med ♣4 ♥3 ♦7"),
    ("illegal", "bygg.doble", "ikke lov", f"regler: dobling=nei | {MINE} | hånd: ♦7 ♠7 | trekk: ♦7 bygger 7 med ♣4 ♥3"),
    ("illegal", "bygg.doble", "♥8 teller 8, ikke 9", f"{THEIRS} | bord: ♥8 | hånd: ♦2 ♠9 | trekk: ♦2 bygger 9 med ♣4 ♥3 ♥8"),
    ("illegal", "bygg.antall", "Spiller 1 har allerede et bygg på 7", f"{MINE} | bord: ♦5 | hånd: ♠4 ♠7 ♠9 | trekk: ♠4 bygger 9 med ♦5"),
    ("illegal", "bygg.plikt", "♦K kan ikke legges ut", f"regler: klassisk | {MINE} | hånd: ♠7 ♦K | trekk: ♦K legges ut"),
    ("illegal", "bygg.plikt", "på andre kort", f"regler: klassisk | {MINE} | bord: ♥5 | hånd: ♠7 ♦5 | trekk: ♦5 tar ♥5"),
    ("illegal", "bygg.plikt", "Spiller 1 har et bygg på 7 liggende, og kan da ikke legge ut ♦K", f"regler: engelsk | {MINE} | hånd: ♠7 ♦K | trekk: ♦K legges ut"),
    ("illegal", "bygg.beholde", "bygget sitt på 7, og har ikke noe slikt igjen etter å ha spilt ♠7", f"{MINE} | bord: ♥7 | hånd: ♠7 ♦K | trekk: ♠7 tar ♥7"),
    # One card cannot back two values.
    ("illegal", "bygg.beholde", "på 10", "regler: håndverdier=valgfrie, antall-bygg=fritt | bygg 1: 10 av ♣4 ♥6 | bord: ♣9 | hånd: ♦10 ♥7 | trekk: ♥7 bygger 16 med ♣9"),
    ("illegal", "bygg.beholde", "bygget sitt på 9", f"{EITHER} | {MINE} | bygg 1: 9 av ♠4 ♠5 | hånd: ♠7 ♠9 | trekk: ♠9 legges ut"),
    ("illegal", "bygg.beholde", "bygget sitt på 7", f"{EITHER} | {MINE} | bord: ♣7 | hånd: ♦2 +1 | trekk: ♦2 bygger 9 med ♣7"),
    ("illegal", "siste-stikk", "Runden er over", "hånd: ♠4 | hånd 2: - | trekkbunke: - | trekk: ♠4 legges ut | trekk: ♠5 legges ut"),
]

IMPOSSIBLE = [
    ("♣4 + ♥3 er 7, ikke 9", "bygg 2: 9 av ♣4 ♥3"),
    ("minst to kort", "bygg 2: 9 av ♣9"),
    ("ingen kort ta det", "bygg 2: 17 av ♣9 ♣8"),
    ("bygger man ikke", f"regler: barn | {MINE}"),
    ("ikke lov å doble", f"regler: dobling=nei | {MINE} ♦7"),
    ("forbyr bildekort", "regler: klassisk | bygg 1: 14 av ♣K ♣A"),
    ("ikke noe kort som kan ta det", f"hånd: ♠9 | {MINE}"),
    ("har to bygg", f"{MINE} | bygg 1: 9 av ♠4 ♠5"),
    ("Skriv et bygg", "bygg 1: ♣4 ♥3"),
    ("hånden er tom", "hånd 2: ♠4 | hånd: -"),
    ("ikke begge", "bunke 1: ♠A | talt 1: 5 kort, 2 spar"),
    ("kan ikke ha 3 kort og 5 spar", "talt 1: 3 kort, 5 spar"),
    ("kan ikke ha 9 kort og 0 spar", "talt 1: 9 kort, 0 spar, ♠A"),
    ("talt 15 spar", "talt 1: 20 kort, 8 spar | talt 2: 20 kort, 7 spar"),
    ("for få spar", "talt 1: 26 kort, 2 spar | talt 2: 26 kort, 2 spar"),
    ("54 kort", "talt 1: 28 kort, 7 spar | talt 2: 26 kort, 6 spar"),
    ("under «bord:»", "bord: ♣8 +2 | hånd: ♠8 | trekk: ♠8 tar ♦8"),
    ("«hånd 2:»", f"{SPAR_8} | trekk: ♥Q legges ut | trekk: ♦Q tar ♥Q"),
    ("minst ett kort", f"{SPAR_8} | trekk: ♠8 tar"),
    ("4 spillere, ikke 3", "regler: lag=ja | spillere: 3"),
]
# fmt: on


@pytest.mark.parametrize(("status", "rule", "said", "lines"), RULINGS)
def test_rulings(status, rule, said, lines):
    check_ruling("kasino", status, rule, said, lines)


@pytest.mark.parametrize(("said", "lines"), IMPOSSIBLE)
def test_what_cannot_lie_on_a_table_is_invalid_at_its_line(said, lines):
    check_invalid("kasino", said, lines)


def test_a_raised_build_changes_owner_and_remembers_its_builder():
    verdict = kasino(f"{THEIRS} | hånd: ♦2 ♠9 | trekk: ♦2 bygger 9 med ♣4 ♥3")
    assert verdict.facts["builds"] == [{"owner": 1, "value": 9, "cards": ["♣4", "♥3", "♦2"]}]
    assert "bygg 1: 9 av ♣4 ♥3 ♦2 etter 2\n" in verdict.position


@pytest.mark.parametrize(
    ("condition", "lines"),
    [
        ("spiller 1 har en nier", "bord: ♣7 | hånd: ♦2 +3 | trekk: ♦2 bygger 9 med ♣7"),
        ("spiller 1 har ♠9", "hånd: ♦2 +3 | trekk: ♠9 legges ut"),
        ("spiller 1 har en sjuer", f"{MINE} | hånd: ♠7 +1 | trekk: ♠7 legges ut"),
        (
            "spiller 1 ikke har noe annet kort som kan ta inn",
            "regler: tvang=hånden | bord: ♣7 | hånd: ♦2 +1 | trekk: ♦2 legges ut",
        ),
    ],
)
def test_a_move_that_turns_on_unknown_cards_depends(condition, lines):
    verdict = kasino(lines)
    assert verdict.status == "depends"
    assert verdict.message.startswith(f"Lov hvis {condition}.")


def test_a_build_that_lies_there_is_taken_to_be_backed():
    assert kasino(f"{MINE} | hånd: ♦K +1 | trekk: ♦K legges ut").status == "ok"


@pytest.mark.parametrize(
    "lines", [f"{THEIRS} | bord: ♦9", "bord: ♦9 +1", "regler: tabbe-i-sisten=nei | bord: ♦9"]
)
def test_no_tabbe(lines):
    verdict = kasino(f"{lines} | trekkbunke: - | hånd: ♠9 | trekk: ♠9 tar ♦9")
    assert (verdict.status, verdict.facts["sweeps"]) == ("ok", [0, 0])


def test_a_crowded_table_lists_a_thousand_moves_with_every_card():
    hand = ["♦10", "♠K", "♥K", "♦K"]
    low = (card for card in sorted(PACK, key=lambda card: card.rank) if str(card) not in hand)
    verdict = kasino(f"bord: {spell(islice(low, 40))} | hånd: {' '.join(hand)}")
    assert (len(set(verdict.legal_moves)), verdict.more_moves) == (1000, True)
    assert {move.split()[0] for move in verdict.legal_moves} == set(hand)


@pytest.mark.rule("kasino.bygg.handverdi")
@pytest.mark.parametrize(("agreed", "status", "owner"), [("nei", "illegal", 2), ("ja", "ok", 1)])
def test_an_ace_doubles_a_14_only_when_agreed(agreed, status, owner):
    lines = "bygg 2: 14 av ♣8 ♣6 | hånd: ♦A ♠A | trekk: ♦A bygger 14 med ♣8 ♣6"
    verdict = kasino(f"regler: håndverdi-i-bygg={agreed} | {lines}")
    (build,) = verdict.facts["builds"]
    assert (verdict.status, build["owner"], build["value"]) == (status, owner, 14)
