"""The table's labels, and moves as they are told."""

from kortfasit.core.cards import SUIT_SYMBOLS, Card, Cards
from kortfasit.core.text.voice import who, whom
from kortfasit.core.text.wording import (
    A_CARD,
    SUIT_NAMES,
    a_card_of_rank,
    about,
    cards_counted,
    listed,
    of_the_unseen,
)

LAY = "Legg"
LAY_AND_CALL = "Legg + Olsen"
KNOCK = "Bank"
WHICH_SUIT = "Hvilken farge vrir du til?"
WHICH_ORDER = "Det siste kortet havner øverst. Velg rekkefølge."
BACKWARDS = "Mot klokka"
RESHUFFLED = "Trekkbunken er tom, så dere stokker kastehaugen. Det øverste kortet blir liggende."
NOTHING_LEFT = "Det er ingen kort å trekke."
TWOS_ARE_PLAIN = "Med disse reglene er toeren et vanlig kort, så ingen må trekke for den."
REVERSED = "Esset snur retningen."


def suit_label(suit: int) -> str:
    return f"Vridd til {SUIT_SYMBOLS[suit]} {SUIT_NAMES[suit]}"


def pile_label(suit: int) -> str:
    return f"Farge: {SUIT_NAMES[suit]}"


def owed_note(owed: int) -> str:
    return f"Trekk {owed} kort"


def drawn_note(drawn: int) -> str:
    return f"Trakk {drawn}"


def lays(seat: int, cards: Cards, top: Card, suit: int | None) -> str:
    first = cards[0]
    said = f"{who(seat)} legger {listed(cards)}"
    if len(cards) > 1:
        return f"{said}, med {cards[-1]} øverst."
    if first.suit == suit:
        return f"{said} i fargen det er vridd til."
    if first.suit == top.suit:
        return f"{said}, som har samme farge som {top}."
    return f"{said}, som har samme verdi som {top}. Nå er fargen {SUIT_NAMES[first.suit]}."


def lays_eight(seat: int, card: Card, suit: int | None) -> str:
    turned = "" if suit is None else f" og vrir til {SUIT_NAMES[suit]}"
    return f"{who(seat)} legger {card}{turned}."


def calls(seat: int) -> str:
    return f"{who(seat)} sier «Olsen»."


def keeps_silent(seat: int) -> str:
    return f"{who(seat)} har ett kort igjen, men sier ikke fra."


def goes_out(seat: int) -> str:
    return f"{who(seat)} går ut."


def must_draw(seat: int, owed: int, *, may_answer: bool) -> str:
    said = f"{who(seat)} må trekke {cards_counted(owed)}"
    return f"{said} eller svare med en toer." if may_answer else f"{said}."


def is_skipped(seat: int) -> str:
    return f"{who(seat)} må stå over."


def draws(seat: int, card: Card | None) -> str:
    return f"{who(seat)} trekker {card or A_CARD}."


def passes(seat: int) -> str:
    return f"{who(seat)} sier pass."


def knocks(seat: int, silent: int) -> str:
    return f"{who(seat)} banker i bordet, for {who(silent)} glemte å si «Olsen»."


def left_with(seat: int) -> str:
    return f"Igjen hos {whom(seat)}"


def left_last(seat: int) -> str:
    return f"{who(seat)} sitter igjen til slutt."


def what_to_lay(top: Card, suit: int | None, *, or_eight: bool) -> str:
    if suit is not None:
        eight = " eller en åtter" if or_eight else ", men ikke en åtter"
        return f"Legg {SUIT_NAMES[suit]}{eight}."
    return f"Legg {SUIT_NAMES[top.suit]}, {a_card_of_rank(top.rank)} eller en åtter."


def lay_one_of(cards: Cards) -> str:
    return f"Nå kan du bare legge {listed(cards, 'eller')}."


def what_is_owed(owed: int, *, may_answer: bool) -> str:
    return f"Trekk {cards_counted(owed)}{', eller svar med en toer' if may_answer else ''}."


def cannot_lay_now(*, may_draw: bool) -> str:
    return f"Du har ikke noe å legge. {'Trekk et kort' if may_draw else 'Si pass'}."


def why_knock(silent: int, cards: int) -> str:
    return f"{who(silent)} glemte å si «Olsen», og får {cards_counted(cards)} hvis du banker."


def why_draw_for_twos(top: Card) -> str:
    return f"Du har ikke noe å svare på {top} med."


def nothing_fits(top: Card, suit: int | None, *, may_draw: bool) -> str:
    onto = top if suit is None else f"{top}, som er vridd til {SUIT_NAMES[suit]}"
    said = f"Du har ingen kort du kan legge på {onto}."
    return said if may_draw else f"{said} Du får ikke trekke flere."


def left_in_suit(suit: int, count: int) -> str:
    return f"Da har du {count} {SUIT_NAMES[suit]} igjen til neste tur." if count else ""


def fitting(count: int, unseen: int) -> str:
    return of_the_unseen(count, unseen, "kan hjelpe nestemann")


def worth_chance(percent: float) -> str:
    return f"Det øker sjansen for å vinne runden med {about(percent)} prosentpoeng."


WHY_OUT = "Da går du ut."
WHY_CALL = "Husk å si «Olsen»."

NOTHING_LAID = "Du hadde et kort du kunne lagt."
EIGHT_SPENT = "Du kunne ventet med åtteren."
NOT_BEST_SUIT = "Du har flere kort i en annen farge."
CALL_FORGOTTEN = "Du glemte å si «Olsen»."


def cards_left(count: int) -> str:
    return f"Du har {cards_counted(count)} igjen."


def may_go_out(seat: int) -> str:
    return f"Nå kan {who(seat)} gå ut."


KNOCK_NOW = "Bank i bordet."


def lay_these(cards: Cards, suit: int | None) -> str:
    turned = "" if suit is None else f", og vri til {SUIT_NAMES[suit]}"
    return f"Legg {listed(cards)}{turned}."
