"""Blackjack's Norwegian."""

from kortfasit.core.cards import Cards, Pile
from kortfasit.core.rules.options import RuleSet
from kortfasit.core.text.voice import either
from kortfasit.core.text.wording import in_words, listed
from kortfasit.games.blackjack import options
from kortfasit.games.blackjack.position import LIMIT, Move, Position, Stake, is_soft, total_of
from kortfasit.mechanics.banking.wording import THE_PLAYER

LABELS = {
    Move.HIT: "Trekk",
    Move.STAND: "Stå",
    Move.DOUBLE: "Doble",
    Move.SPLIT: "Splitt",
    Move.SURRENDER: "Gi opp",
    Move.INSURE: "Forsikre",
    Move.DECLINE: "Ikke forsikre",
    Move.DEALER_HITS: "Dealeren trekker",
    Move.DEALER_STANDS: "Dealeren står",
}
AIMS = {
    Move.HIT: "trekke",
    Move.STAND: "stå",
    Move.DOUBLE: "doble",
    Move.SPLIT: "splitte",
    Move.SURRENDER: "gi opp",
    Move.INSURE: "forsikre",
    Move.DECLINE: "la være",
    Move.DEALER_HITS: "la dealeren trekke",
    Move.DEALER_STANDS: "la dealeren stå",
}
SAID = {
    Move.SPLIT: f"{THE_PLAYER} splitter, og satser like mye på den nye hånden.",
    Move.SURRENDER: f"{THE_PLAYER} gir opp.",
    Move.INSURE: f"{THE_PLAYER} satser en halv enhet på at dealeren har blackjack.",
    Move.DECLINE: f"{THE_PLAYER} forsikrer ikke.",
}
PLAYERS_TURN = f"{either(0, 'din tur', 'spilleren har turen')}."
DEALERS_TURN = "Dealeren har turen."
THE_STAKE = "Innsatsen"
THE_INSURANCE = "Forsikringen"
INSURED = "Forsikret"
WAITS = "Venter"

PLAYER_FIRST = "Dealeren trekker ikke før spilleren er ferdig."
NO_INSURANCE = "Ved dette bordet finnes det ikke forsikring."
INSURE_AGAINST_ACE = "Forsikring tilbys bare når dealerens åpne kort er et ess."
INSURE_FIRST = "Forsikring tilbys bare én gang, rett etter utdelingen."
ONE_CARD_AFTER_DOUBLING = "Den som dobler, får bare ett kort til."
ONE_CARD_ON_SPLIT_ACE = "Splittede ess får bare ett kort hver."
STANDS_ON_21 = "Den som har 21, må stå, og får ikke flere kort."
HAS_STOOD = "Hånden er ferdig, og nå er det dealerens tur."
DEALER_HAS_IT = "Dealeren har blackjack, så runden er over før noen får velge."
NO_DOUBLING = "Ved dette bordet kan man ikke doble."
DOUBLE_ON_TWO = "Man kan bare doble på to kort."
NO_DOUBLE_AFTER_SPLIT = "Ved dette bordet kan man ikke doble etter splitt."
SPLIT_EQUALS = "Man kan bare splitte to kort med samme verdi."
NO_SURRENDER = "Ved dette bordet kan man ikke gi opp."
SURRENDER_FIRST = "Man kan bare gi opp på de to første kortene, før noe annet er gjort."

NEEDS_TWO_CARDS = "Vi må kjenne minst to kort på hånden."
NEEDS_DEALERS_CARD = "Vi må kjenne dealerens åpne kort."
DREW_TOO_MANY = "Hånden har fått flere kort etter at den nådde 21. Sjekk rekkefølgen."
DOUBLED_HAS_THREE = "En doblet hånd har nøyaktig tre kort."

NO_BLACKJACK_SEEN = "Dealeren ser på det skjulte kortet, og har ikke blackjack."
NO_BLACKJACK_AFTER_SPLIT = "Etter splitt er 21 på to kort ikke blackjack."
BOTH_HAVE_IT = "Begge har blackjack, så innsatsen går tilbake."
DEALERS_BLACKJACK_WINS = "Dealeren har blackjack, som slår alle andre hender."
ALL_IS_LOST = "Dealeren har blackjack, og tar også det som er doblet eller splittet."
FIRST_STAKE_IS_LOST = "Dealeren har blackjack, men tar bare den første innsatsen."
HALF_IS_LOST = "Den som gir opp, taper halve innsatsen."
INSURANCE_WINS = "Forsikringen på en halv enhet gir det dobbelte."
INSURANCE_LOSES = "Forsikringen på en halv enhet er tapt."


def _total(cards: Cards) -> str:
    is_worth_saying = is_soft(cards) and total_of(cards) < LIMIT
    return f"{'myk ' if is_worth_saying else ''}{total_of(cards)}"


def total_note(cards: Cards) -> str:
    return f"Sum: {_total(cards)}"


def player_note(position: Position) -> str:
    notes = ["Blackjack" if position.has_blackjack else total_note(position.cards)]
    if position.is_doubled:
        notes.append("doblet")
    if position.is_insured:
        notes.append("forsikret")
    return " · ".join(notes)


def split_label(stake: Stake) -> str:
    return f"{total_of(stake.cards)}{', doblet' if stake.is_doubled else ''}"


def hand_label(index: int, count: int) -> str:
    return "Hånden" if count == 1 else f"Hånd {index + 1}"


def dealer_must(cards: Cards, *, draws: bool) -> str:
    return f"Dealeren har {_total(cards)}, og må {'trekke' if draws else 'stå'}."


def double_only_on(cards: Cards) -> str:
    return f"Ved dette bordet kan man bare doble på 9, 10 og 11, ikke på {_total(cards)}."


def most_hands(most: int) -> str:
    if most == 1:
        return "Ved dette bordet kan man ikke splitte."
    return f"Ved dette bordet kan man bare splitte til {in_words(most)} hender."


def not_a_pair(cards: Cards) -> str:
    return f"Ved dette bordet må kortene være like, og det er ikke {listed(cards)}."


def draws(move: Move, hand: Pile) -> str:
    subject = "Dealeren" if move is Move.DEALER_HITS else THE_PLAYER
    verb = "dobler innsatsen og får" if move is Move.DOUBLE else "trekker"
    if not hand.is_known:
        return f"{subject} {verb} ett kort."
    result = "sprekker med" if total_of(hand.cards) > LIMIT else "har"
    return f"{subject} {verb} {hand.cards[-1]}, og {result} {_total(hand.cards)}."


def stands(cards: Cards) -> str:
    return f"{THE_PLAYER} står på {_total(cards)}."


def dealer_stands(cards: Cards) -> str:
    return f"Dealeren står på {_total(cards)}."


def second_card(index: int, cards: Cards) -> str:
    return f"Hånd {index + 1} får {cards[-1]}, og har {_total(cards)}."


def turns(cards: Cards) -> str:
    return f"Dealerens andre kort er {cards[-1]}, og summen er {_total(cards)}."


def bust_loses(label: str, total: int) -> str:
    return f"{label} sprakk med {total}, og taper uansett hva dealeren får."


def dealer_is_bust(label: str, own: int, dealers: int) -> str:
    return f"{label} har {own}, og vinner fordi dealeren sprakk med {dealers}."


def tie_loses(label: str, total: int) -> str:
    return f"{label} har {total}, som dealeren. På 17 og 18 vinner dealeren når det står likt."


def compared(label: str, own: int, dealers: int) -> str:
    if own == dealers:
        return f"{label} har {own}, det samme som dealeren, så innsatsen går tilbake."
    return (
        f"{label} har {own} mot dealerens {dealers}, og {'vinner' if own > dealers else 'taper'}."
    )


def blackjack_wins(rule_set: RuleSet) -> str:
    return f"Hånden er en blackjack, som gir {options.PAYOUT.answer(rule_set[options.PAYOUT])}."
