"""The Norwegian of the games in which melds are laid on the table."""

from kortfasit.core.cards import SUITS, Card, Cards, spell
from kortfasit.core.text.voice import who
from kortfasit.core.text.wording import SUIT_NAMES, a_card_of_rank, capital, listed
from kortfasit.mechanics.melds.jokers import natural
from kortfasit.mechanics.melds.shapes import is_run

LAY_DOWN = "Legg ned"
LAY_OFF = "Legg på"
PICK_MELD = "Trykk først på kortene du vil legge ned."
PICK_BOTH = "Trykk på kortet du vil legge på, og på kombinasjonen på bordet."
PICK_ONE = "Trykk på ett kort på hånden, det du vil kaste."
SHUFFLE_NEEDS = "Trekkbunken er tom, så kastehaugen må stokkes, og da vet vi ikke hva som trekkes."
HOW_TO_SHUFFLE = "Oppgi hele kastehaugen, og et tall å stokke etter, for eksempel «frø: 1»."
OUT = "Hånden er tom."
CARDS_ARE_OUT = "Kortene er brukt opp uten at noen har gått ut."
RESHUFFLED = "Dere stokker kastehaugen til en ny trekkbunke. Det øverste kortet blir liggende."
LAY_OR_DISCARD = "Velg kort som du vil legge ned, legge på eller kaste."


def keep_a_discard(seat: int, cards: Cards) -> str:
    return f"{who(seat)} må kaste et kort for å gå ut, og har ingen igjen etter {spell(cards)}."


def has_a_discard(seat: int) -> str:
    return f"{who(seat)} har et kort igjen å kaste"


def no_such_meld(cards: Cards) -> str:
    return f"{capital(spell(cards))} ligger ikke som én hel kombinasjon på bordet."


def holds_twin(seat: int, card: Card) -> str:
    return f"{who(seat)} hadde en {card} fra før"


def does_not_fit(cards: Cards, meld: Cards, *, may_be_full: bool) -> str:
    first = natural(meld)[0]
    if is_run(meld):
        takes = f"rekken må fortsette med {SUIT_NAMES[first.suit]}"
    elif may_be_full and len(meld) == len(SUITS):
        takes = "gruppen er full"
    else:
        takes = f"der passer bare {a_card_of_rank(first.rank)}"
    return f"{capital(listed(cards))} kan ikke legges på {spell(meld)}, for {takes}."


def own_meld_first(seat: int, cards: Cards) -> str:
    return f"{who(seat)} må legge ned en egen kombinasjon før {listed(cards)} kan legges på."


def out_with_cards(seat: int) -> str:
    return f"{who(seat)} har gått ut, og må da ha tom hånd."


def lays_down(seat: int, meld: Cards) -> str:
    return f"{who(seat)} legger ned {'rekken' if is_run(meld) else 'gruppen'} {spell(meld)}."


def lays_off(seat: int, cards: Cards, onto: Cards) -> str:
    return f"{who(seat)} legger {listed(cards)} på {spell(onto)}."


def fits_onto(card: Card, meld: Cards) -> str:
    return f"Du kan legge {card} på {spell(meld)}."


def cards_left(count: int) -> str:
    return f"Du har {count} kort igjen, og det går an å bli kvitt flere."


def lay_down_these(cards: Cards) -> str:
    return f"Legg ned {listed(cards)}."


def lay_off_these(cards: Cards, onto: Cards) -> str:
    return f"Legg {listed(cards)} på {spell(onto)}."


def no_passing(seat: int) -> str:
    return f"{who(seat)} kan ikke stå over. En tur er å trekke ett kort og kaste ett."
