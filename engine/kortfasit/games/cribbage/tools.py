"""What the tools need of cribbage: the picker's forms, witnesses, goals and the pages' figures."""

from collections.abc import Sequence

from kortfasit.core.cards import PACK, without
from kortfasit.core.game import Tools, Witnesses
from kortfasit.core.judge.goals import Goal
from kortfasit.core.match.seats import Setup
from kortfasit.core.rules.figures import Figure
from kortfasit.core.text import wording as common
from kortfasit.core.text.case import DEALER
from kortfasit.core.text.fields import DONE, HAND
from kortfasit.core.text.forms import (
    HANDS,
    SCORE,
    WHOSE_TURN,
    Answer,
    Form,
    Number,
    Varies,
    ask,
    count_form,
)
from kortfasit.games.cribbage import notation, options, wording
from kortfasit.games.cribbage.judging import legal_moves
from kortfasit.games.cribbage.player import mean_hand
from kortfasit.games.cribbage.position import CRIB_SIZE, LayAway, Position, hand_size, is_five_card
from kortfasit.games.cribbage.position.combinations import (
    FIFTEEN,
    MOST_IN_PLAY,
    play_points,
    value_of,
)
from kortfasit.games.cribbage.scoring import combinations_in
from kortfasit.mechanics.tricks.play import PlayCard


def _one_show(position: Position, moves: Sequence[object]) -> Answer | None:
    is_alone = len(position.shows) == 1 and not any(position.setup.totals(position.pegged))
    if moves or position.turn is not None or position.claims or not is_alone:
        return None
    found = combinations_in(position, position.shows[0])
    if found is None:
        return None
    return Answer(wording.hand_is_worth(sum(each.points for each in found)), wording.summary(found))


def _size(setup: Setup) -> dict[str, int]:
    return {"size": hand_size(setup)}


_AS_KEPT = Varies((options.CARDS,), _size)
_ROW = ask(
    notation.ROW, "Kortene i utlegget, i rekkefølge", needs_cards=True, no_cards="Ingen har lagt"
)
_STARTER = ask(notation.STARTER, "Startkortet", needs_cards=True, size=1)
_HANDS = ask(HAND, common.HAND_OF, needs_cards=True, varies=_AS_KEPT)
_CRIB = ask(notation.CRIB, "Krybben", needs_cards=True, size=CRIB_SIZE)
_PEGGED = ask(
    notation.PEGGED,
    "Poeng underveis i denne runden, uten hendene og krybben",
    numbers=(Number("", 0, 99),),
    is_pegged=True,
)
_IS_DONE = (DONE.line(True),)
_ROUND = (_STARTER, _HANDS, _CRIB, _PEGGED)
_FORMS = (
    Form("Et kort i utlegget", (_ROW, HANDS, WHOSE_TURN)),
    Form(
        "Én hånd",
        (_HANDS._replace(label="Kortene på hånden", per="table"), _STARTER),
        _IS_DONE,
        about="poeng",
        answer=_one_show,
    ),
    Form("Krybben", (_CRIB, _STARTER), _IS_DONE, about="poeng"),
    Form("Hele runden", (ask(DEALER, "Hvem var giver?"), *_ROUND, SCORE), _IS_DONE, about="poeng"),
    count_form(_ROUND, _IS_DONE)._replace(use="counter"),
)

_TWELVE = "hånd: ♠5 ♥5 ♦J ♣K | startkort: ♥Q | ferdig: ja"
_WITNESSES: Witnesses = {
    options.MUGGINS: (f"{_TWELVE} | talt: 14",),
    options.TARGET: (
        lambda low: (
            f"regler: mål=181 | hånd: ♠8 ♣K | utlegg: ♥7 | stilling: {low - 2} 0 | trekk: spiller ♠8"
        ),
    ),
    options.DOUBLE_WIN: (f"{_TWELVE} | stilling: 118 50", f"{_TWELVE} | stilling: 118 80"),
    options.CARDS: ("giv: 1",),
}


def _most_points(start: Position, reached: Position, _: str) -> str:
    cards = (move.card for move in legal_moves(start) if isinstance(move, PlayCard))
    most = max(play_points((*start.row, card)) for card in cards)
    return "" if reached.pegged[0] - start.pegged[0] >= most else wording.TOO_FEW_POINTS


def _best_kept(start: Position, reached: Position, _: str) -> str:
    chosen = LayAway(without(start.hands[0].cards, reached.hands[0].cards))
    best = max(mean_hand(start, move) for move in legal_moves(start) if isinstance(move, LayAway))
    return "" if mean_hand(start, chosen) >= best else wording.BETTER_TO_KEEP


def _right_count(start: Position, reached: Position, _: str) -> str:
    found = combinations_in(start, start.shows[len(start.claims)]) or []
    return "" if reached.claims[-1] == sum(each.points for each in found) else wording.WRONG_COUNT


def _safe_sum(_: Position, reached: Position, __: str) -> str:
    is_open = any(reached.sum + value_of(card) in (FIFTEEN, MOST_IN_PLAY) for card in PACK)
    return wording.GIVES_FIFTEEN_OR_31 if is_open else ""


_GOALS: dict[str, Goal[Position]] = {
    "mest": Goal(_most_points),
    "behold": Goal(_best_kept),
    "tell": Goal(_right_count),
    "trygt": Goal(_safe_sum),
}
_FIGURES: dict[str, Figure] = {"hånd": lambda rule_set: "tre" if is_five_card(rule_set) else "fire"}

TOOLS: Tools[Position] = Tools(_FORMS, _WITNESSES, _FIGURES, _GOALS)
