"""Amerikaner's own Norwegian."""

from collections.abc import Sequence

from kortfasit.core.cards import Card, Cards
from kortfasit.core.text.voice import who
from kortfasit.core.text.wording import SUIT_NAMES, cards_counted, counted, listed

BIDDING = "Meldinger"
KITTY = "Byttekort"
FIRST_LEAD = "Første utspill"
PASS = "Pass"
OTHER_BID = "Meld noe annet\u00a0…"
WHICH_BID = "Hva vil du melde?"
DISCARD = "Legg bort"
OTHER_CALL = "Annet kort\u00a0…"
ALONE = "Spill alene"
WHICH_CALL = "Hvilket kort vil du etterlyse?"
PARTNER = "Makker"
ALL_PASSED = "Alle passet"
OWN_TRICKS = "Egne stikk"
BID_LOST = "meldingen ryker"
BID_STANDS = "meldingen står"
TRICKS_STRUCK = "Stikk som strykes for fargesvik"

NO_SOLO = "Med disse reglene kan du ikke melde solo. Amerikaner er den høyeste meldingen."
NO_KITTY = "Med disse reglene spiller dere uten byttekort."
BIDDING_IS_OVER = "Dere er ferdige med å melde, så meldingen står fast."
DISCARDING_IS_OVER = "Kortene er allerede byttet, og det gjøres bare én gang."
ONLY_BIDDER_DISCARDS = "Det er bare melderen som kan legge bort kort."
CALL_FIRST = "Melderen må etterlyse et kort før nestemann legger."
WHEN_TO_CALL = "Det er bare melderen som etterlyser, og bare rett etter det første utspillet."
NOTHING_TO_CALL = "Amerikaner spilles alene og uten trumf, så det er ingenting å etterlyse."
PARTNER_NEEDED = "Runden er over. Oppgi hvem som var makker, så kan poengene telles."
PLAY_ON = "Flere står likt på topp, så dere spiller videre."
NEW_DEAL = "Alle har passet, så neste giver deler ut på nytt."


def more_than_all(bid: int, tricks: int) -> str:
    return f"Runden har bare {tricks} stikk, så det går ikke an å melde {bid}."


def below_least(bid: int, least: int) -> str:
    return f"Den laveste meldingen er {least}, så {bid} er for lite."


def must_outbid(seat: int, bidder: int, bid: str) -> str:
    return f"{who(bidder)} har allerede meldt {bid}, så {who(seat)} må melde høyere eller passe."


def has_passed(seat: int) -> str:
    return f"{who(seat)} har passet, og kan ikke melde mer i denne runden."


def bid_first(seat: int) -> str:
    return f"Dere er ikke ferdige med å melde, så {who(seat)} må melde eller passe."


def discard_first(seat: int, count: int) -> str:
    return f"{who(seat)} må først legge bort {cards_counted(count)}."


def wrong_discards(seat: int, wanted: int, cards: Cards) -> str:
    found = (
        "og hvert kort kan bare nevnes én gang"
        if len(set(cards)) < len(cards)
        else f"ikke {cards_counted(len(cards)).removesuffix(' kort')}"
    )
    return f"{who(seat)} må legge bort {cards_counted(wanted)}, {found}."


def no_trump(card: Card, trumps: int) -> str:
    return f"{card} er ikke trumf. Det etterlyste kortet må være en {SUIT_NAMES[trumps]}."


def taken_out(card: Card) -> str:
    return f"{card} er tatt ut av kortstokken, for at alle skal få like mange kort."


def called_discard(seat: int, card: Card) -> str:
    return f"{who(seat)} har selv lagt bort {card}, og kan ikke etterlyse det."


def called_own(seat: int, card: Card) -> str:
    return f"{who(seat)} har selv hatt {card} på hånden, og må etterlyse et kort de andre har."


def must_call(seat: int) -> str:
    return f"De andre har trumf, så {who(seat)} må etterlyse et kort og få en makker."


def must_call_highest(seat: int, lacking: Card, card: Card) -> str:
    return (
        f"{who(seat)} må etterlyse den høyeste trumfen som er ute. Det er {lacking}, ikke {card}."
    )


def had_every_trump(seat: int) -> str:
    return f"{who(seat)} har eller har lagt bort alle trumfene"


def had(seat: int, cards: Cards) -> str:
    return f"{who(seat)} har eller har lagt bort {listed(cards)}"


def never_had(seat: int, card: Card) -> str:
    return f"{who(seat)} verken har eller har lagt bort {card}"


def lacks(seat: int, card: Card) -> str:
    return f"{who(seat)} ikke har {card}"


def must_play_called(seat: int, called: Card, card: Card) -> str:
    return f"{called} er etterlyst, så {who(seat)} må legge det nå, ikke {card}."


def kept_called(seat: int, called: Card, card: Card) -> str:
    return (
        f"Feilen ligger allerede i stikket: {who(seat)} la {card}, "
        f"men har det etterlyste kortet, {called}, og skulle ha lagt det."
    )


def bids(seat: int, bid: str) -> str:
    return f"{who(seat)} melder {bid}."


def passes(seat: int) -> str:
    return f"{who(seat)} passer."


def bidding_won(seat: int, bid: str) -> str:
    return f"{who(seat)} meldte høyest, og må klare {bid}."


def picks_up(seat: int, count: int, open_cards: Cards) -> str:
    kitty = listed(open_cards) or ("byttekortet" if count == 1 else "byttekortene")
    return f"{who(seat)} tar opp {kitty} og skal legge bort {cards_counted(count)}."


def discards(seat: int, count: int) -> str:
    return f"{who(seat)} legger bort {cards_counted(count)} med baksiden opp."


def makes_trumps(seat: int, card: Card) -> str:
    return f"{who(seat)} spiller ut {card}, og dermed er {SUIT_NAMES[card.suit]} trumf."


def calls(seat: int, card: Card, *, for_partner: bool) -> str:
    outcome = "og blir makker" if for_partner else "men blir ikke makker"
    duty = "Den som har kortet, må legge det i dette stikket"
    return f"{who(seat)} etterlyser {card}. {duty}, {outcome}."


def plays_alone(seat: int) -> str:
    return f"{who(seat)} etterlyser ikke noe kort, og spiller alene."


def called_falls(seat: int, card: Card, *, for_partner: bool) -> str:
    said = f"{who(seat)} legger det etterlyste kortet, {card}"
    return f"{said}, og er makker." if for_partner else f"{said}."


def bid_label(bid: str) -> str:
    return f"Meld {bid}"


def bid_as_move(bid: str) -> str:
    return f"melder {bid}"


def call_label(card: Card) -> str:
    return f"Etterlys {card}"


def pick_discards(count: int) -> str:
    return f"Trykk først på {cards_counted(count)} på hånden."


def bid_note(bid: str) -> str:
    return f"Meldte\u00a0{bid}" if bid.isdigit() else bid.capitalize()


def kitty_note(count: int) -> str:
    return f"{count} byttekort"


def called_note(card: Card) -> str:
    return f"Etterlyst: {card}"


def tricks_and_bid(taken: int, bid: str) -> str:
    return f"{taken} stikk (meldte {bid})"


def progress_note(taken: int, bid: str) -> str:
    """The middle of the table has no room for «amerikaner»."""
    return tricks_and_bid(taken, bid if bid.isdigit() else "alle")


LEAD_TRUMPS = "Spill ut. Fargen du velger, blir trumf."
WHY_ALONE = "Ingen av de andre har trumf."


def choose_discards(count: int) -> str:
    return f"Velg {cards_counted(count)} som du vil legge bort."


def play_called(card: Card) -> str:
    return f"Du har {card}, som er etterlyst. Legg det."


def holding(suit: Cards, aces: int, kings: int) -> str:
    of_kings = counted(kings, "konge", "konger") if kings else "ingen konger"
    high = f"{aces or 'ingen'} ess og {of_kings}"
    return f"Du har {len(suit)} {SUIT_NAMES[suit[0].suit]}, {high}."


def too_weak_for(bid: str) -> str:
    return f"Det holder neppe til å melde {bid}."


def enough_for(tricks: int) -> str:
    return f"Med en makker bør det holde til minst {tricks} stikk."


def enough_for_all(tricks: int) -> str:
    return f"Da har du god sjanse til å ta alle {tricks} stikkene."


def why_discard(trumps: Cards, emptied: Sequence[int]) -> str:
    kept = f"Da beholder du {len(trumps)} {SUIT_NAMES[trumps[0].suit]} til trumf"
    if not emptied:
        return f"{kept}, og blir kvitt de svakeste kortene."
    return f"{kept}, og kan trumfe {listed(SUIT_NAMES[suit] for suit in emptied)}."


def keeps_longest(suit: Cards) -> str:
    return f"Da beholder du {len(suit)} {SUIT_NAMES[suit[0].suit]} og de høye kortene."


def why_lead(card: Card, length: int, *, for_partner: bool) -> str:
    said = f"Du har {length} {SUIT_NAMES[card.suit]}, og den fargen blir trumf."
    return f"{said} Spill lavt, for makkeren skal legge et høyt kort." if for_partner else said


def why_call(card: Card, *, for_partner: bool) -> str:
    said = f"{card} er den høyeste trumfen du ikke har."
    return f"{said} Den som har kortet, blir makkeren din." if for_partner else said


NOT_LONGEST = "Du har flere kort i en annen farge."
NOT_LOWEST = "Makkeren tar stikket, så du kunne spilt ut en lavere trumf."
NOT_HIGHEST = "Det er en høyere trumf ute, og den kan sitte hos en motspiller."
NO_VOID = "Du har fortsatt kort i alle fire farger."
TOO_GOOD = "Du la bort et ess eller et kort i den lengste fargen din."
NO_BID = "Du passet, og da får du ikke melde mer."
HIGHER_THAN_NEEDED = "Det hadde holdt å melde lavere."


TO_BID = "melde"
TO_CALL = "etterlyse et kort"
TO_PLAY_ALONE = "spille alene"
SAY_PASS = "Si pass."


def discard_these(cards: Cards) -> str:
    return f"Legg bort {listed(cards)}."
