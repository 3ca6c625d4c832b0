"""For each option of president, positions in which it changes the outcome."""

from kortfasit.core.game import Witnesses
from kortfasit.games.president import options

_FOUR = "spillere: 4"
_NINE = f"{_FOUR} | bord: ♥9"
_TRIBUTE = f"{_FOUR} | forrige runde: 2 3 4 1 | bytter: ja"
_LEAD_FOUR = f"{_FOUR} | hånd: ♠5 ♥5 ♦5 ♣5 +5 | trekk: legger ♠5 ♥5 ♦5 ♣5"

WITNESSES: Witnesses = {
    options.EQUAL: (f"{_NINE} | hånd: ♠9 +5 | trekk: legger ♠9",),
    options.PASS_BINDS: (f"{_NINE} | pass: 1 | hånd: ♠K +5 | trekk: legger ♠K",),
    options.WILD: (
        f"{_FOUR} | bord: ♥9 ♠9 | hånd: ♠K ♦6 +5 | trekk: legger ♠K ♦6",
        f"{_FOUR} | bord: ♥9 ♠9 | hånd: ♠K +5 | trekk: legger ♠K joker",
    ),
    options.FOUR: (
        _LEAD_FOUR,
        f"{_FOUR} | bord: ♥9 ♠9 | hånd: ♦9 ♣9 +5 | trekk: legger ♦9 ♣9",
    ),
    options.CLUB_THREE: (
        f"{_NINE} | hånd: ♣3 +5 | trekk: legger ♣3",
        f"regler: fire-like=nei | {_FOUR} | bord: ♠5 ♥5 ♦5 ♣5 | hånd: ♣3 +5 | trekk: legger ♣3",
    ),
    options.CLUB_THREE_LAST: (f"{_NINE} | hånd: ♣3 | trekk: legger ♣3",),
    options.CLUB_THREE_LEAD: (f"{_FOUR} | hånd: ♣3 +5 | trekk: legger ♣3",),
    options.CLUB_THREE_GIVEN: (f"{_TRIBUTE} | hånd: ♣3 ♠2 ♥A ♦7 ♦4 | trekk: gir ♠2 ♥A",),
    options.TWO_CLEARS: (f"{_FOUR} | bord: ♥9 ♠9 | hånd: ♠2 +5 | trekk: legger ♠2",),
    options.TEN_CLEARS: (f"{_NINE} | hånd: ♠10 +5 | trekk: legger ♠10",),
    options.LAPS: (f"{_NINE} | spilte ut: 2 | hånd: ♠K +5 | trekk: legger ♠K",),
    options.PASS_ON_EMPTY: (f"{_FOUR} | hånd: ♠K +5 | trekk: passer",),
    options.EXCHANGE: (
        f"{_TRIBUTE} | hånd: ♠2 ♥A ♠K ♦7 ♦4 | trekk: gir ♠2 ♥A",
        f"{_TRIBUTE} | hånd: ♠2 ♥A ♠K ♦7 ♦4 | trekk: gir ♠2",
    ),
    options.START: (f"{_FOUR} | giv: 1", f"{_FOUR} | giv: 2", f"{_FOUR} | giv: 3"),
    options.NEXT_START: (
        "spillere: 3 | forrige runde: 1 2 3 | bytter: ja | hånd: ♠4 ♥5 +17 | trekk: gir ♠4 ♥5",
    ),
}
