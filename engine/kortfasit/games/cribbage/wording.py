"""Cribbage's Norwegian."""

from kortfasit.core.cards import Card, Cards
from kortfasit.core.text.voice import either, who, whose
from kortfasit.core.text.wording import about, cards_counted, in_words, listed, of_the_unseen
from kortfasit.games.cribbage.position import Show
from kortfasit.games.cribbage.position.combinations import MOST_IN_PLAY, Combination, value_of

STARTER = "Startkort"
CRIB = "Krybben"
PEGGED = "Underveis"
OVERLOOKED = "Oversett"
TO_THE_CRIB = "Legg i krybben"
GO = "Si go"
TO_SAY_GO = "si go"
COUNT = "Tell poengene"
TO_COUNT = "telle poengene"
SAY_GO = "Si go, for ingen av kortene dine får plass."

CRIB_IS_MADE = "Krybben er ferdig, og kortene i den kan ikke byttes."
PLAY_IS_OVER = "Utlegget er over, og nå skal hendene telles."
PLAY_FIRST = "Hendene telles først når utlegget er over."
REST_IS_NOT_COUNTED = "Partiet slutter med én gang, så resten telles ikke."
DOUBLE_WIN = "Seieren teller dobbelt."

ONE_OWNER_EACH = "Det må stå én spiller for hvert kort i utlegget."
NOT_IN_PLAY = "Kortene ligger på bordet bare mens utlegget pågår."
GO_NEEDS_ROW = "Ingen kan ha sagt go før det ligger kort i utlegget."
ONE_STARTER = "Det er bare ett startkort."
NOTHING_TO_COUNT = "Oppgi minst én hånd som skal telles."
TOO_MANY_CLAIMS = "Det er talt flere hender enn det er i spillet."
ONLY_ONE_WINS = "Bare én kan nå målet, for partiet slutter med én gang."

TOO_FEW_POINTS = "Det finnes et kort som gir flere poeng."
BETTER_TO_KEEP = "Andre kort gir flere poeng i snitt."
WRONG_COUNT = "Tallet stemmer ikke."
GIVES_FIFTEEN_OR_31 = "Nå kan motspilleren få 15 eller 31 med ett kort."


def points(count: int) -> str:
    return f"{count} poeng"


def row_is_too_long(total: int) -> str:
    return f"Kortene i utlegget blir {total}. Ved {MOST_IN_PLAY} begynner dere på null igjen."


def crib_size(size: int) -> str:
    return f"Krybben har {cards_counted(size)}."


def wrong_size(seat: int, count: int, size: int) -> str:
    return f"{who(seat)} har {count} kort i alt, men skal ha {size}."


def has_said_go(seat: int) -> str:
    return f"{who(seat)} har sagt go, og kan ikke ha turen før dere begynner på null igjen."


def must_lay_away(seat: int, count: int) -> str:
    return f"{who(seat)} må først legge {cards_counted(count)} i krybben."


def must_play(seat: int, cards: Cards, total: int) -> str:
    can = f"{who(seat)} kan legge {listed(cards, 'eller')}"
    return f"Summen er {total}, så {can}. Den som kan legge, må."


def any_card_fits(total: int) -> str:
    return f"Summen er bare {total}, så alle kort får plass. Den som kan legge, må."


def lacks_low_card(seat: int, total: int) -> str:
    return f"{who(seat)} ikke har noe kort som teller {MOST_IN_PLAY - total} eller mindre"


def too_high(card: Card, total: int) -> str:
    return (
        f"Med {card} blir summen {total + value_of(card)}, og den kan ikke gå over {MOST_IN_PLAY}."
    )


def lays_away(seat: int, cards: Cards) -> str:
    return f"{who(seat)} legger {listed(cards)} i krybben."


def lays_away_unseen(seat: int, count: int) -> str:
    return f"{who(seat)} legger {cards_counted(count)} i krybben."


def cut(starter: Card, dealer: int | None) -> str:
    """The `dealer` is given if it scores."""
    heels = "" if dealer is None else f" Det er en knekt, så {who(dealer)} får 2 poeng som giver."
    return f"Startkortet er {starter}.{heels}"


def plays(seat: int, card: Card, total: int) -> str:
    return f"{who(seat)} legger {card}, og summen er {total}."


def says_go(seat: int) -> str:
    return f"{who(seat)} kan ikke legge, og sier go."


def last_card(seat: int) -> str:
    return f"{who(seat)} la det siste kortet, og får 1 poeng."


def in_play(found: Combination) -> str:
    count = len(found.cards)
    names = {
        "fifteen": "Femten",
        "thirty-one": "Trettien",
        "pair": "Et par" if found.points == count else f"{in_words(count).capitalize()} like",
        "run": f"En rekke på {count} kort",
    }
    return f"{names[found.kind]} gir {points(found.points)}."


def show_name(show: Show) -> str:
    if show.is_crib:
        return whose(show.seat, yours="din krybbe", thing="krybbe", the_thing="krybben")
    return whose(show.seat, yours="din hånd", thing="hånd", the_thing="hånden")


def in_show(found: Combination, before: int, show: Show | None) -> str:
    """The `show` is named with its first combination."""
    cards = listed(found.cards)
    said = {
        "fifteen": f"{cards} blir 15",
        "pair": f"{cards} er et par",
        "run": f"{cards} er en rekke",
        "flush": f"{cards} har samme farge",
        "nobs": f"{cards} har samme farge som startkortet",
    }
    opening = f"{show_name(show)}: " if show else ""
    so_far = f", {before + found.points} i alt" if before else ""
    return f"{opening}{said[found.kind]}. Det gir {points(found.points)}{so_far}."


def show_gives(show: Show, count: int) -> str:
    return f"{show_name(show)} gir {points(count) if count else 'ingen poeng'}."


def claims(show: Show, count: int) -> str:
    return (
        f"{who(show.seat)} teller {points(count)} {'i krybben' if show.is_crib else 'på hånden'}."
    )


def claim_is(claimed: int, worth: int, taker: int | None) -> str:
    if claimed == worth:
        return "Det stemmer."
    if claimed > worth:
        return f"Det er for mye, og settes ned til {worth}."
    return f"Det riktige er {worth}. {_the_rest(taker)}"


def counted_only(show: Show, claimed: int, taker: int | None) -> str:
    return f"{who(show.seat)} talte bare {claimed}. {_the_rest(taker)}"


def _the_rest(taker: int | None) -> str:
    return "Resten går tapt." if taker is None else f"{who(taker)} tar resten."


def sum_note(total: int) -> str:
    return f"Sum: {total}"


def crib_owner(seat: int) -> str:
    return either(seat, "du har krybben", "@ har krybben")


def seat_note(count: int, *, has_said_go: bool) -> str:
    return f"{count} p · go" if has_said_go else f"{count} p"


def pick(count: int) -> str:
    return f"Trykk først på {cards_counted(count)} på hånden."


def lay_away_to(count: int, dealer: int) -> str:
    crib = whose(dealer, yours="din egen krybbe", thing="krybbe", the_thing="krybben")
    return f"Legg {cards_counted(count)} i {crib}."


def how_many(show: Show) -> str:
    return f"Hvor mange poeng gir {'krybben' if show.is_crib else 'hånden'}?"


def count_this(show: Show) -> str:
    return f"Tell {'krybben' if show.is_crib else 'hånden'} sammen med startkortet."


def play_on(total: int) -> str:
    return f"Summen er {total}. Legg et kort." if total else "Legg ut et kort."


def lay_away_these(cards: Cards) -> str:
    return f"Legg {listed(cards)} i krybben."


def play_this(card: Card) -> str:
    return f"Legg {card}."


def claim_this(count: int) -> str:
    return f"Si {points(count)}."


def why_keep(kept: Cards, sure: int, mean: float) -> str:
    return f"{listed(kept)} gir minst {points(sure)}, og {about(mean)} i snitt med startkortet."


def why_safe(total: int, scoring: int, unseen: int) -> str:
    return f"Da er summen {total}. {of_the_unseen(scoring, unseen, 'gir nestemann poeng')}"


def hand_is_worth(count: int) -> str:
    return f"Det gir {points(count)}." if count else "Det gir ingen poeng."


def summary(found: list[Combination]) -> str:
    if not found:
        return "Ingen av kortene blir 15, par eller rekke sammen."
    names = {
        "fifteen": "Femten",
        "pair": "Par",
        "run": "Rekke",
        "flush": "Farge",
        "nobs": "Knekten",
    }
    kinds = dict.fromkeys(each.kind for each in found)
    sums = (
        (names[kind], sum(each.points for each in found if each.kind == kind)) for kind in kinds
    )
    return f"{listed(f'{name.lower()} gir {count}' for name, count in sums).capitalize()}."
