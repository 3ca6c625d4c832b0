"""Canasta's Norwegian."""

from kortfasit.core.cards import Card, Cards, Pile
from kortfasit.core.rules.options import RuleSet
from kortfasit.core.text.voice import who
from kortfasit.core.text.wording import (
    amount,
    cards_counted,
    cards_of_rank,
    in_words,
    listed,
    side_name,
)
from kortfasit.games.canasta import options
from kortfasit.games.canasta.position.cards import SHORTEST_MELD, Meld, is_wild, opening_for

TAKE_PILE = "Ta haugen"
TO_TAKE_PILE = "ta haugen"
DISCARD = "Kast"
ASK = "Spør makker"
WHERE_WILD = "Hvor skal de ville kortene ligge?"
WHAT_ANSWER = "Du spør om å få gå ut. Hva svarer makker?"
IS_FROZEN = "Haugen er sperret"

NATURAL_CANASTAS = "Ekte canastaer"
MIXED_CANASTAS = "Uekte canastaer"
RED_THREES = "Røde treere"
OUT = "Gikk ut"
OUT_CONCEALED = "Gikk ut skjult"
ON_TABLE = "Kort på bordet"
IN_HAND = "Kort på hånden"

NO_PASSING = "Ingen kan stå over så lenge det er kort i trekkbunken."
STOCK_IS_EMPTY = "Trekkbunken er tom. Den som ikke tar haugen nå, avslutter runden."
PILE_IS_EMPTY = "Kastehaugen er tom."
RED_THREE_IS_LAID_OUT = "En rød treer legges ut for seg selv med én gang, og blir aldri på hånden."
ONE_RANK = "En kombinasjon består av kort med samme verdi. Rekker finnes ikke i canasta."
THREES_TAKE_NO_WILD = "Svarte treere kan ikke legges sammen med ville kort."
THREES_ONLY_GOING_OUT = "Svarte treere kan bare legges ned av den som går ut i samme tur."
ONLY_TOP_COUNTS = "Fra haugen teller bare det øverste kortet."
MORE_FROM_HAND = "Andre kombinasjoner fra hånden teller med hvis de legges ned samtidig."
OPEN_AT_ONCE = "Alle kortene i åpningen legges ned samtidig."
NEEDS_WILD_TOO = "Med disse reglene må et vilt kort fra hånden bli med på kombinasjonen."
ONE_CARD_EACH = "Den som bare har ett kort på hånden, kan ikke ta en haug med bare ett kort."
NO_PARTNER = "Dere spiller ikke på lag, så det er ingen å spørre."
ASK_FIRST = "Makker kan bare spørres én gang, rett etter at kortet er trukket."
NOTHING_TO_ASK = "Med ett kort igjen er det for sent å spørre."
NO_MINIMUM = "Hele hånden går ut på én gang, så kravet til åpningen gjelder ikke."
FREEZES = "Det er et vilt kort, så haugen er sperret for alle."
BLOCKS = "Nestemann kan ikke ta haugen."

ONE_MELD_OF_A_RANK = "Hvert lag kan bare ha én kombinasjon av hver verdi."
ONLY_RED_THREES = "Her kan det bare ligge røde treere."
BEGUN_IS_NOT_THERE = "Kombinasjonene som er nye i turen, må ligge på bordet."
COUNT_COMES_LAST = "Poengene telles først når runden er over."
VALUES_END_IN_FIVE = "Summen av kortene slutter alltid på 0 eller 5. Tell igjen."
CANASTAS_COUNT_TOO = "Summen er for lav. Kortene i canastaene skal også telles med."
TOO_MANY_RED = "Det finnes bare fire røde treere."
CONCEALED_NEEDS_OUT = "Ingen har gått ut, så ingen kan ha gått ut skjult."


def too_much_value(most: int) -> str:
    return f"Alle kortene er bare verdt {most} til sammen. Bonusene skal ikke være med her."


def out_with_cards(seat: int) -> str:
    return f"{who(seat)} har gått ut, og kan da ikke ha kort igjen."


def _canastas(rule_set: RuleSet) -> str:
    return "en canasta" if rule_set[options.CANASTAS] == 1 else "to canastaer"


def out_without_canastas(seat: int, rule_set: RuleSet) -> str:
    return f"{who(seat)} kan ikke ha gått ut uten {_canastas(rule_set)}."


def needs_canastas(seat: int, rule_set: RuleSet) -> str:
    needed = f"Det trengs {_canastas(rule_set)} for å gå ut"
    return f"{needed}, så {who(seat)} må ha et kort igjen etter å ha kastet."


def draw_first(seat: int) -> str:
    return f"{who(seat)} må først trekke eller ta haugen."


def has_drawn(seat: int) -> str:
    return f"{who(seat)} har allerede trukket, og må avslutte turen med å kaste."


def must_take(seat: int, top: Card) -> str:
    return f"Trekkbunken er tom, og {who(seat)} kan bruke {top}. Da må haugen tas."


def cannot_take(seat: int) -> str:
    return f"{who(seat)} ikke kan ta haugen"


def ask_only_if_able(seat: int) -> str:
    return f"{who(seat)} kan ikke gå ut med disse kortene, og kan da ikke spørre."


def must_go_out(seat: int, *, is_told: bool) -> str:
    why = "Makker har svart ja" if is_told else "Det er lagt ned svarte treere"
    return f"{why}, så {who(seat)} må gå ut i denne turen."


def told_no(seat: int) -> str:
    return f"Makker har svart nei, så {who(seat)} må ha et kort igjen etter å ha kastet."


def keeps_a_card(seat: int) -> str:
    return f"{who(seat)} har flere kort"


def keeps_two_cards(seat: int) -> str:
    return f"{who(seat)} har minst to kort igjen"


def is_able_to_go_out(seat: int) -> str:
    return f"{who(seat)} kan gå ut med resten av kortene"


def no_red_three(seat: int) -> str:
    return f"{who(seat)} ikke har noen rød treer på hånden"


def pick_to_take(top: Card, *, is_opening: bool) -> str:
    rest = ", og på resten av åpningen" if is_opening else ""
    return f"Trykk først på kortene som skal legges ned sammen med {top}{rest}."


def too_small(count: int, natural: int) -> str:
    if count < SHORTEST_MELD:
        return f"En ny kombinasjon må ha minst tre kort, ikke {in_words(count)}."
    return f"En kombinasjon må ha minst to ekte kort, ikke bare {'ett' if natural else 'ville'}."


def too_many_wild(natural: int, most: int) -> str:
    wild = "ett vilt kort" if most == 1 else f"{in_words(most)} ville kort"
    return f"En kombinasjon med {in_words(natural)} ekte kort tåler høyst {wild}."


def too_little(worth: int, total: int) -> str:
    needed = f"med {amount(total)} poeng fra før trengs {opening_for(total)} for å åpne"
    return f"Kortene er verdt {worth}, men {needed}."


def is_blocked(top: Card) -> str:
    card = "et vilt kort" if is_wild(top) else "en treer"
    return f"Haugen kan aldri tas når det ligger {card} øverst."


def needs_pair(top: Card, *, is_frozen: bool) -> str:
    why = "Haugen er sperret" if is_frozen else "Haugen er sperret for den som ikke har åpnet"
    return f"{why}, og kan bare tas med to ekte {cards_of_rank(top.rank)} fra hånden."


def must_be_melded(top: Card, *, takes_wild: bool) -> str:
    wild = ", eller én av dem og et vilt kort" if takes_wild else ""
    needed = f"to {cards_of_rank(top.rank)} fra hånden{wild}"
    return f"{top} må legges ned med én gang. Til det trengs {needed}."


def draws(seat: int, kept: Pile, threes: Cards) -> str:
    cards = listed(kept.cards) if kept.is_known else cards_counted(kept.least_size)
    if not threes:
        return f"{who(seat)} trekker {cards}."
    laid_out = f"{listed(threes)}, som legges ut med én gang"
    return f"{who(seat)} trekker {laid_out}, og får {cards} på hånden."


def last_is_red_three(seat: int) -> str:
    return f"{who(seat)} trekker en rød treer som siste kort, og runden slutter med én gang."


def takes(seat: int, top: Card, cards: Cards, size: int | None) -> str:
    used = f"legger ned {top} sammen med {listed(cards)}" if cards else f"legger {top} på bordet"
    rest = "" if size == 1 else " Resten av haugen går på hånden."
    return f"{who(seat)} tar haugen, og {used}.{rest}"


def lays(seat: int, cards: Cards, *, adds: bool) -> str:
    return f"{who(seat)} legger {'på' if adds else 'ned'} {listed(cards)}."


def opens(worth: int, total: int) -> str:
    return f"Det er verdt {worth}, og {opening_for(total)} er nok til å åpne."


def is_canasta(meld: Meld) -> str:
    kind = "ekte" if meld.is_natural else "uekte"
    return f"Kombinasjonen med {cards_of_rank(meld.rank)} er nå en {kind} canasta."


def discards(seat: int, card: Card) -> str:
    return f"{who(seat)} kaster {card}."


def leaves_the_pile(seat: int) -> str:
    return f"Trekkbunken er tom, og {who(seat)} tar ikke haugen."


def asks(seat: int, *, may: bool) -> str:
    answer = "ja, og må da gå ut" if may else "nei, og kan da ikke gå ut"
    return f"{who(seat)} spør makker, får {answer} i denne turen."


def goes_out(seat: int, *, is_concealed: bool) -> str:
    return f"{who(seat)} går ut{' skjult' if is_concealed else ''}."


def meld_label(meld: Meld, teams: int) -> str:
    owner = side_name(meld.owner, teams)
    return (
        f"{owner}: {'ekte' if meld.is_natural else 'uekte'} canasta" if meld.is_canasta else owner
    )
