"""The Norwegian of the kasino family."""

from collections.abc import Sequence

from kortfasit.core.cards import KING, Card, Cards
from kortfasit.core.text.voice import either, who, whose
from kortfasit.core.text.wording import a_card_of_rank, counted, holds, listed
from kortfasit.mechanics.fishing.position import Build
from kortfasit.mechanics.fishing.values import high_value, table_value

TABLE = "Bordet"
REST_OF_PACK = "Resten"
LOOSE_CARDS = "Løse kort på bordet"
TABBER = "Tabber"
BUILD_OF = "Bygg til @"
VALUE = "Verdi"
DOUBLED = "doblet"
TAKE = "Ta inn"
BUILD = "Bygg"
TRAIL = "Legg ut"
TRAIL_ONE = "Bordet er tomt, så legg ut et kort."
PICK_CARDS = "Velg kortene du vil ta fra bordet og ett fra hånden, eller legg ut et kort."
PICK_TO_TAKE = "Trykk på kortene på bordet som du vil ta."
PICK_TO_BUILD = "Trykk på kortet eller bygget du vil bygge på."
TRAIL_TAKES_NOTHING = (
    "Et kort som legges ut, tar ingenting. Trykk en gang til på bordkortene du har valgt."
)
SISTEN = "Det er ikke flere kort å dele ut, så dette er sisten."
BUILD_FORM = "Skriv et bygg med verdi og kort, for eksempel «bygg 2: 9 av ♣4 ♦5»."
BUILD_OF_ONE = "Et bygg har minst to kort."
POINT_CARDS_OF = "Poengkortene til @"
NO_POINT_CARDS = "Ingen poengkort"
NO_TABLE_CARDS = "Trekket må nevne minst ett kort på bordet."
NOTHING_MORE_TO_TAKE = "kortet ikke kan ta noen av de ukjente kortene på bordet"

_HIGH_CARDS = {14: "et ess", 15: "lille kasino", 16: "store kasino"}


def added(cards: Cards) -> str:
    return " + ".join(map(str, cards))


def sum_is(cards: Cards) -> str:
    total = sum(map(table_value, cards))
    return f"{added(cards)} {'teller' if len(cards) == 1 else 'er'} {total}"


def the_build(build: Build) -> str:
    return f"bygget på {build.value}"


def card_for(value: int) -> str:
    return _HIGH_CARDS[value] if value > KING else a_card_of_rank(value)


def worth(values: tuple[int, ...]) -> str:
    return listed(values, "eller")


def not_on_table(absent: Cards, lying: Cards) -> str:
    if twice := [card for card in absent if card in lying]:
        return f"{twice[0]} er nevnt flere ganger i trekket enn det ligger på bordet."
    return f"{listed(absent)} ligger ikke på bordet."


def table_cards_needed(cards: Cards) -> str:
    return f"Trekket bruker {listed(cards)}, som ikke er oppgitt. Skriv kortene under «bord:»."


def build_is_whole(build: Build, part: Cards) -> str:
    return (
        f"{listed(part)} hører til {the_build(build)} ({added(build.cards)}), "
        "og et bygg kan ikke plukkes fra hverandre."
    )


def no_such_sum(card: Card, values: tuple[int, ...], fitting: Cards, spare: Cards) -> str:
    counts = f"{card} teller {worth(values)}"
    if fitting:
        return f"{counts} og kan ta {listed(fitting)}, men da blir {listed(spare)} til overs."
    if sum(map(table_value, spare)) >= 2 * values[-1] and len(spare) > 1:
        return f"{counts}, og {listed(spare)} kan ikke deles i grupper på {worth(values)}."
    if len(spare) == 1 and not (high_value(card) or high_value(spare[0])):
        return f"{card} kan ikke ta {spare[0]}, for de har ikke samme verdi."
    return f"{counts}, men {sum_is(spare)}{' på bordet' if len(spare) == 1 else ''}."


def wrong_build_sum(cards: Cards, value: int) -> str:
    if sum(map(table_value, cards)) >= 2 * value and len(cards) > 1:
        return f"{listed(cards)} kan ikke deles i grupper på {value}."
    return f"{sum_is(cards)}, ikke {value}."


def wrong_card_for_build(card: Card, values: tuple[int, ...], build: Build) -> str:
    return f"{card} teller {worth(values)} og kan ikke ta {the_build(build)}."


def must_keep(seat: int, card: Card, build: Build) -> str:
    return (
        f"{who(seat)} må beholde et kort som kan ta bygget {either(seat, 'ditt', 'sitt')} "
        f"på {build.value}, og har ikke noe slikt igjen etter å ha spilt {card}."
    )


def has_card_for(seat: int, value: int) -> str:
    return holds(seat, card_for(value))


def nothing_takes(value: int) -> str:
    return f"Ingen kort kan ta {value}, så det går ikke an å bygge {value}."


def capture(
    seat: int,
    card: Card,
    value: int,
    groups: Sequence[Cards],
    builds: Sequence[Build],
    other_sums: Sequence[str] = (),
) -> str:
    parts = [*map(the_build, builds), *other_sums]
    parts += [str(group[0]) if len(group) == 1 else f"{added(group)} = {value}" for group in groups]
    if not builds and not other_sums and all(len(group) == 1 for group in groups):
        return f"{who(seat)} tar {listed(parts)} med {card}."
    first, *rest = parts
    also = f", og samtidig {listed(rest)}" if rest else ""
    return f"{who(seat)} tar {first} med {card}{also}."


def tabbe(worth: int) -> str:
    return f"Bordet blir tomt: tabbe! Det gir {worth} poeng."


def trail(seat: int, card: Card, *, counts_low: bool) -> str:
    low = f" På bordet teller det {card.rank}." if counts_low else ""
    return f"{who(seat)} legger ut {card}.{low}"


def new_deal(*, sisten: bool) -> str:
    dealt = "Hendene er tomme, så alle får nye kort. Bordet får ingen."
    return f"{dealt} {SISTEN}" if sisten else dealt


def leftovers(seat: int | None, cards: Cards) -> str:
    if seat is None:
        return f"Ingen har tatt inn noe, så ingen får {listed(cards)}."
    return f"{who(seat)} får kortene som er igjen: {listed(cards)}. Det gir ingen tabbe."


def owner_lacks_card(seat: int, value: int) -> str:
    return f"{who(seat)} eier bygget på {value}, men har ikke noe kort som kan ta det."


def must_take_all(card: Card, missed: Cards) -> str:
    return f"Med disse reglene må {card} ta alt det kan, altså også {added(missed)}."


def build_label(build: Build, fixed: str) -> str:
    owner = whose(build.owner, yours="ditt bygg", thing="bygg", the_thing="bygget")
    return f"{owner}: {build.value}{f', {fixed}' if build.is_doubled else ''}"


def haul_note(cards: int, tabber: int, bonus: int) -> str:
    swept = f" · {counted(tabber, 'tabbe', 'tabber')}" if tabber else ""
    return f"Tatt inn: {cards}{swept}" + (f" · {bonus:+}".replace("-", "−") if bonus else "")


def stock_note(size: int | None, aside: int) -> str:
    notes = [f"{aside} til side"] if aside else []
    if size is not None:
        notes.append(f"{size} kort igjen" if size else "Sisten")
    return " · ".join(notes)


def build_verb(label: str, values: Sequence[int]) -> str:
    return f"{label} {values[0]}" if len(values) == 1 else f"{BUILD} …"


NO_TABBE = "Det ligger fortsatt kort på bordet."
NO_BUILD_MADE = "Du eier ikke noe bygg nå."


def not_taken(cards: Cards) -> str:
    return f"Du fikk ikke {listed(cards)}."
