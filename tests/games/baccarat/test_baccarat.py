import pytest

from kortfasit.games import find_game
from kortfasit.games.baccarat.position import banco_draws
from kortfasit.games.baccarat.scoring.odds import draws_by_result, house_edge
from tests.games.tables import check_invalid, check_ruling
from tests.helpers import judge

SEVEN_SIX = "punto: ♠K ♥6 | banco: ♦4 ♣3 | ferdig: ja"
TIED = "punto: ♠K ♥7 | banco: ♦4 ♣3 | ferdig: ja"

# fmt: off
RULINGS = [
    ("ok", "punto", "Med ♥9 blir summen 4", "punto: ♠2 ♥3 | banco: ♦4 ♣K | sko: ♥9 | trekk: punto trekker"),
    ("illegal", "punto", "Punto har 5, og må trekke", "punto: ♠2 ♥3 | banco: ♦4 ♣K | trekk: punto står"),
    ("illegal", "punto", "må stå", "punto: ♠7 ♥9 | banco: ♦4 ♣K | trekk: spilleren trekker"),
    ("illegal", "naturlig", "Banco har 8 på to kort", "punto: ♠2 ♥3 | banco: ♦4 ♣4 | trekk: punto trekker"),
    ("illegal", "giv", "før banco", "punto: ♠2 ♥3 | banco: ♦4 ♣K | trekk: banco trekker"),
    ("illegal", "banco-uten", "Banco har 6, og må stå", "punto: ♠7 ♥K | banco: ♦4 ♣2 | trekk: punto står | trekk: banco trekker"),
    ("illegal", "banco-tabell", "teller 7. Banco har 6, og må trekke", "punto: ♠2 ♥3 ♣7 | banco: ♦4 ♣2 | trekk: banco står"),
    ("ok", "banco-tabell", "teller 0. Banco har 4, og må stå", "punto: ♠2 ♥3 ♣K | banco: ♦4 ♣Q | trekk: banco står"),
    ("ok", "punto", "vet ikke hvilket kort", "punto: ♠2 ♥3 | banco: ♦4 ♣K | trekk: punto trekker"),
]
INVALID = [
    ("to eller tre kort", "punto: ♠2 ♥3 | banco: ♦4"),
    ("Banco har 4, og må trekke", "ferdig: ja | punto: ♠7 ♥K | banco: ♦4 ♣K"),
    ("ikke satse på par", f"{SEVEN_SIX} | innsats: punto-par"),
    ("bare ett slikt kort", "regler: kortstokker=1 | punto: ♠2 ♥3 | banco: ♠2 ♣K"),
]
# Banco's total, and whether it draws against a third card of 0 to 9.
TABLE = {0: "TTTTTTTTTT", 2: "TTTTTTTTTT", 3: "TTTTTTTTST", 4: "SSTTTTTTSS", 5: "SSSSTTTTSS", 6: "SSSSSSTTSS", 7: "SSSSSSSSSS"}
# fmt: on


@pytest.mark.parametrize(("status", "rule", "said", "lines"), RULINGS)
def test_ruling(status, rule, said, lines):
    check_ruling("baccarat", status, rule, said, lines)


@pytest.mark.parametrize(("said", "lines"), INVALID)
def test_what_cannot_lie_on_a_table(said, lines):
    check_invalid("baccarat", said, lines)


def test_banco_follows_the_table():
    for total, row in TABLE.items():
        assert "".join("T" if banco_draws(total, third) else "S" for third in range(10)) == row


@pytest.mark.rule(
    "baccarat.verdi", "baccarat.vinner", "baccarat.oppgjor", "baccarat.uavgjort", "baccarat.par"
)
@pytest.mark.parametrize(
    ("lines", "hundredths", "said"),
    [
        (f"{SEVEN_SIX} | innsats: banco", 95, "vinner 0,95 enheter"),
        (f"regler: provisjon=4 | {SEVEN_SIX} | innsats: banco", 96, "minus 4 prosent"),
        (f"{SEVEN_SIX} | innsats: punto", -100, "taper 1 enhet"),
        (f"{SEVEN_SIX} | innsats: uavgjort", -100, "er tapt"),
        (f"{TIED} | innsats: punto", 0, "går tilbake"),
        (f"{TIED} | innsats: uavgjort", 800, "vinner 8 enheter"),
        ("regler: full-sko | punto: ♠3 ♥3 | banco: ♦4 ♣3 | ferdig: ja | innsats: punto-par", 1100, "11"),
        ("regler: full-sko | punto: ♠4 ♥4 | banco: ♦K ♣10 | ferdig: ja | innsats: banco-par", -100, "tapt"),
    ],
)  # fmt: skip
def test_the_settlement(lines, hundredths, said):
    verdict = judge("baccarat", lines)
    assert verdict.points == [hundredths]
    assert said in verdict.message


def test_eight_packs_give_the_published_counts():
    assert draws_by_result(8) == {
        "banco": 2_292_252_566_437_888,
        "punto": 2_230_518_282_592_256,
        "uavgjort": 475_627_426_473_216,
    }


@pytest.mark.parametrize(
    ("packs", "edges"),
    [
        (8, (1.0579, 1.2351, 14.3596, 4.8440, 10.36)),
        (6, (1.0558, 1.2374, 14.4382, 4.9313, 11.25)),
        (4, (1.0517, 1.2421, 14.5916, 5.1018, 13.04)),
        (1, (1.0117, 1.2864, 15.7461, 6.3846, 29.41)),
    ],
)
def test_the_houses_edge(packs, edges):
    def edge(stake, more="", places=4):
        rule_set = find_game("baccarat").variants.read(f"kortstokker={packs}{more}")
        return round(100 * house_edge(stake, rule_set), places)

    at_nine = edge("uavgjort", ", uavgjort=9")
    assert (
        edge("banco"),
        edge("punto"),
        edge("uavgjort"),
        at_nine,
        edge("punto-par", "", 2),
    ) == edges
