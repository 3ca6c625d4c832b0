"""The Norwegian of hopp i havet."""

from collections.abc import Sequence

from kortfasit.core.cards import Card, Cards
from kortfasit.core.text.voice import either, who, whom
from kortfasit.core.text.wording import (
    A_CARD,
    a_card_of_rank,
    about,
    cards_counted,
    cards_of_rank,
    in_words,
    listed,
    of_the_unseen,
    set_of,
)

SEA = "Havet"
GIVE = "Gi kortene"
GO_FISH = "Hopp i havet!"
TO_ASK = "spørre om kort"
WHICH_RANK = "Hva vil du spørre om?"
PICK_TO_ASK = "Trykk på et kort du vil ha flere av."
PICK_TO_GIVE = "Trykk først på kortene du vil gi fra deg."
DRAW_FROM_SEA = "Trekk fra havet."

NOBODY_ASKED = "Ingen venter på svar. Den som har turen, skal spørre."
QUESTION_NEEDS = "Oppgi både hvem som spurte og om hva. En annen spiller må ha turen."
DOES_NOT_FIT_HAND = "Dette stemmer ikke med kortene på hånden."
COUNTED_TWICE = "Stikkene kan stå under «stikk» eller under «vunnet», men ikke begge steder."
NOT_SURE = "Det var ikke det sikreste spørsmålet. Tenk på hva de andre har spurt om."
NO_BOOK = "Du fikk ikke alle stikkene som var å få."


def too_many(count: int) -> str:
    return f"Det blir {count} stikk til sammen, men det finnes bare 13."


def no_books(size: int) -> str:
    return f"Et stikk er {size} kort med samme verdi, og det må stå hele stikk her."


def book_in_hand(seat: int) -> str:
    return f"{who(seat)} har et helt stikk på hånden. Det skal legges ned med én gang."


def sea_label(size: int | None) -> str:
    return SEA if size is None else f"{SEA}: {size}"


def books_label(seat: int) -> str:
    return either(seat, "dine stikk", "@")


def books_note(count: int) -> str:
    return f"{count} stikk" if count else ""


def ask_label(seat: int) -> str:
    return f"Spør {whom(seat)}"


def ask_another(seat: int) -> str:
    return f"{who(seat)} må spørre en av de andre som er med."


def must_draw(seat: int) -> str:
    return f"{who(seat)} har ingen kort, og må trekke fra havet."


def cannot_be_asked(seat: int) -> str:
    return f"{who(seat)} har ingen kort, og kan ikke bli spurt."


def must_hold(seat: int, rank: int) -> str:
    return f"{who(seat)} har ingen {cards_of_rank(rank)} selv, og kan derfor ikke spørre om dem."


def holds_one(seat: int, rank: int) -> str:
    return f"{who(seat)} har {a_card_of_rank(rank)} selv"


def has_none(seat: int, rank: int, *, more: bool) -> str:
    return f"{who(seat)} ikke har {'flere' if more else 'noen'} {cards_of_rank(rank)}"


def not_asked_for(cards: Cards, rank: int) -> str:
    return f"Spørsmålet gjaldt {cards_of_rank(rank)}, ikke {listed(cards)}."


def must_give_all(seat: int, rank: int, kept: Cards) -> str:
    all_of_them = f"alle {either(seat, 'dine', 'sine')} {cards_of_rank(rank)}"
    return f"{who(seat)} må gi bort {all_of_them}, og kan ikke beholde {listed(kept)}."


def answer_first(seat: int, rank: int) -> str:
    return f"{who(seat)} er spurt om {cards_of_rank(rank)}, og må svare først."


def ask_first(seat: int) -> str:
    return f"{who(seat)} må spørre først, og trekker bare hvis svaret er «hopp i havet»."


def asks(seat: int, asked: int, rank: int) -> str:
    return f"{who(seat)} spør {whom(asked)} om {cards_of_rank(rank)}."


def gives(seat: int, count: int, rank: int) -> str:
    return f"{who(seat)} gir fra {either(seat, 'deg', 'seg')} {set_of(count, rank)}."


def asks_again(seat: int) -> str:
    return f"{who(seat)} får spørre igjen."


def has_none_to_give(seat: int) -> str:
    return f"{who(seat)} har ingen, og havet er tomt."


def draws(seat: int, count: int) -> str:
    return f"{who(seat)} trekker {A_CARD if count == 1 else cards_counted(count)}."


def draws_card(seat: int, card: Card) -> str:
    return f"{who(seat)} trekker {card}."


def is_lucky(seat: int, rank: int) -> str:
    return f"{who(seat)} trekker {a_card_of_rank(rank)}, viser kortet og får fortsette."


def turn_goes_to(seat: int) -> str:
    return f"Turen går til {whom(seat)}, som ble spurt."


def lays_books(seat: int, ranks: Sequence[int], *, is_shown: bool) -> str:
    hidden = "" if is_shown else ", og legger kortene med baksiden opp"
    return f"{who(seat)} får stikk i {listed(map(cards_of_rank, ranks))}{hidden}."


def lays_unseen(seat: int, count: int) -> str:
    return f"{who(seat)} får {in_words(count)} stikk."


def wins(seats: Sequence[int], books: int) -> str:
    names = listed(map(who, seats))
    if len(seats) == 1:
        return f"Runden er over. {names} vinner med {books} stikk."
    return f"Runden er over. {names} deler seieren, med {books} stikk hver."


def ask_for(seat: int, rank: int) -> str:
    return f"Spør {whom(seat)} om {cards_of_rank(rank)}."


def has_asked(seat: int, held: Cards) -> str:
    asked = f"{who(seat)} har selv spurt om {cards_of_rank(held[0].rank)}"
    return f"{asked}, og må derfor ha kort som passer med {listed(held)}."


def still_out(held: Cards, count: int, unseen: int) -> str:
    return f"Du har {listed(held)}. {of_the_unseen(count, unseen, 'har samme verdi')}"


def worth_cards(cards: float) -> str:
    return f"I snitt får du da {about(cards)} kort mer."
