"""Why a move is refused, and on what condition it is allowed."""

from kortfasit.core.cards import Card, Cards
from kortfasit.core.text.voice import either, who, whom
from kortfasit.core.text.wording import a_card_of_rank, capital, cards_counted, listed
from kortfasit.games.president.position import Gift
from kortfasit.games.president.wording import best_cards

CLUB_THREE_ALONE = "♣3 er det høyeste kortet, og legges alltid alene."
CLUB_THREE_NOT_ON_FOUR = "Med disse reglene slår ikke ♣3 fire like."
CLUB_THREE_NOT_LED = "Med disse reglene kan ♣3 bare spilles ut når den er det siste kortet."
TWO_NOT_ON_FOUR = "Én toer slår ikke fire like."
FOUR_AT_MOST = "Ingen kan legge mer enn fire kort på én gang."
WILD_LEAD_IS_SIX = "Ville kort som spilles ut alene, teller som seksere."
NO_EXCHANGE_NOW = "Dere bytter bare kort rett etter utdelingen, og ikke i første runde."


def unlike(cards: Cards) -> str:
    return f"Kort som legges sammen, må ha samme verdi, og det har ikke {listed(cards)}."


def six_is_plain(cards: Cards) -> str:
    return f"{unlike(cards)} Med disse reglene er sekseren et vanlig kort."


def not_wild(card: Card) -> str:
    return f"{card} er ikke et vilt kort, og kan ikke stå for noe annet."


def wrong_count(seat: int, laid: int, wanted: int) -> str:
    return (
        f"Det ble lagt {cards_counted(wanted)}, så {who(seat)} må også legge"
        f" {cards_counted(wanted).split()[0]}, ikke {cards_counted(laid).split()[0]}."
    )


def too_low(rank: int, top: int) -> str:
    if rank == top:
        return "Med disse reglene holder det ikke å legge likt. Kortene må være høyere."
    return f"{capital(a_card_of_rank(rank))} er lavere enn {a_card_of_rank(top)}."


def has_passed(seat: int) -> str:
    return f"{who(seat)} har sagt pass, og må vente til neste bunke."


def must_lead(seat: int) -> str:
    return f"Bordet er tomt, så {who(seat)} må spille ut."


def all_passed(seat: int) -> str:
    return f"Alle har sagt pass på tomt bord, så nå må {who(seat)} spille ut."


def wrong_gift(gift: Gift) -> str:
    return f"{who(gift.giver)} skal gi {cards_counted(gift.size)} til {whom(gift.receiver)}."


def exchange_first(gift: Gift) -> str:
    return f"Dere bytter kort først. {wrong_gift(gift)}"


def keeps_better(gift: Gift, card: Card) -> str:
    gives = either(gift.giver, "du må gi fra deg", "@ må gi fra seg")
    return f"{gives} {best_cards(gift.size)}, og kan ikke beholde {card}."


def has_no_better(seat: int) -> str:
    return f"{who(seat)} ikke har noe bedre kort"


def is_out(seat: int) -> str:
    return f"{who(seat)} har gått ut og er ferdig med denne runden."
