"""Poker's Norwegian."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from kortfasit.core.cards import Card, Cards
from kortfasit.core.match.tally import Points, TallyLine
from kortfasit.core.rules.options import RuleSet
from kortfasit.core.text.voice import either, who, whom
from kortfasit.core.text.wording import RANK_WORDS, capital, cards_of_rank, counted, listed
from kortfasit.games.poker import options
from kortfasit.games.poker.position.hands import Hand, Kind
from kortfasit.mechanics.banking.wording import THE_PLAYER

if TYPE_CHECKING:
    from kortfasit.games.poker.scoring.pots import Pot


KINDS = {
    Kind.HIGH_CARD: "høyt kort",
    Kind.PAIR: "ett par",
    Kind.TWO_PAIRS: "to par",
    Kind.THREE: "tre like",
    Kind.STRAIGHT: "straight",
    Kind.FLUSH: "flush",
    Kind.FULL_HOUSE: "fullt hus",
    Kind.FOUR: "fire like",
    Kind.STRAIGHT_FLUSH: "straight flush",
    Kind.ROYAL_FLUSH: "royal flush",
}
THE_BOARD = "Bordet"
THE_POT = "Potten"
IN_HAND = "På hånden"
BEST_FIVE = "De fem beste"
HAS_FOLDED = "har kastet seg"
ANTE = "Anten"
THE_CALL = "Synet"
SHOW = "Vis hånden"
CALL = "Syn"
FOLD = "Kast deg"
TO_CALL = "syne"
TO_FOLD = "kaste deg"
PICK_FIVE = "Trykk på de fem beste kortene, fra hånden og fra bordet."

NO_CORNER = "En straight kan ikke gå rundt hjørnet, for esset må stå øverst eller nederst."
CALL_OR_FOLD = "Mot dealeren må spilleren først syne eller kaste seg."
BETTING_IS_OVER = "Budrundene er over, og nå skal kortene vises."
ACE_IS_LOW = "I straighten fra ess til fem er esset lavest, så den taper."
OTHERS_FOLDED = "Alle de andre har kastet seg, så ingen trenger å vise kortene."
FOLDS = f"{THE_PLAYER} kaster {either(0, 'deg', 'seg')}."
FOLD_LOSES_ANTE = "Den som kaster seg, taper anten."

NO_BOARD = "I Caribbean Stud ligger det ingen kort på bordet."
NO_DEALER = "I Texas hold'em har ikke dealeren egne kort. Velg Casino Hold'em eller Caribbean Stud."
STAKE_IS_FIXED = "Mot dealeren regner vi alltid med en ante på én enhet."
ALL_FOLDED = "Minst én spiller må ha kort."
FOLDED_WITH_MOST = "Den som har lagt mest i potten, kan ikke ha kastet seg."
DASH_IF_FOLDED = "Skriv «-» for den som har kastet seg."


def board_needs_five(count: int) -> str:
    return f"Det skal ligge fem kort på bordet, ikke {count}."


def hand_lacks(seat: int) -> str:
    return f"Vi må vite hvilke kort {who(seat)} har."


def wrong_size(seat: int, count: int, size: int) -> str:
    return f"{who(seat)} skal ha {size} kjente kort på hånden, ikke {count}."


def dealer_needs(size: int) -> str:
    return f"Dealeren skal ha {size} kort."


def staked_nothing(seat: int) -> str:
    return f"{who(seat)} er med, og må da ha lagt noe i potten."


def _rank(card: Card) -> str:
    return RANK_WORDS[card.rank].split()[0]


def hand_name(hand: Hand) -> str:
    first, _, third, fourth, _ = hand.cards
    alike = cards_of_rank(first.rank)
    names = {
        Kind.HIGH_CARD: f"{_rank(first)} som høyeste kort",
        Kind.PAIR: f"par i {alike}",
        Kind.TWO_PAIRS: f"to par, {alike} og {cards_of_rank(third.rank)}",
        Kind.THREE: f"tre {alike}",
        Kind.FULL_HOUSE: f"fullt hus, {alike} over {cards_of_rank(fourth.rank)}",
        Kind.FOUR: f"fire {alike}",
        Kind.ROYAL_FLUSH: KINDS[Kind.ROYAL_FLUSH],
    }
    return names.get(hand.kind, f"{KINDS[hand.kind]} til {_rank(first)}")


def seat_note(said: str, stake: int) -> str:
    return capital(" · ".join(filter(None, (said, f"satset {stake}" if stake else ""))))


def cannot_use(seat: int, cards: Cards) -> str:
    return f"{who(seat)} kan bare bruke egne kort og kortene på bordet, ikke {listed(cards)}."


def not_five(count: int) -> str:
    return f"En pokerhånd er alltid fem kort, ikke {count}."


def has(seat: int, hand: Hand) -> str:
    return f"{who(seat)} har {hand_name(hand)}."


def has_better(seat: int, shown: Hand, best: Hand, left_out: Cards) -> str:
    rule = "Det er alltid de fem beste kortene som teller."
    if hand_name(shown) == hand_name(best):
        return f"{rule} Hånden blir bedre med {listed(left_out)}."
    return f"{rule} Med {listed(left_out)} har {who(seat)} {hand_name(best)}."


def shows(seat: int, hand: Hand, own: int | None) -> str:
    used = {0: "Alle fem ligger på bordet.", 1: "Ett av kortene er fra hånden."}
    return (
        f"{who(seat)} viser {hand_name(hand)}. {'' if own is None else used.get(own, '')}".strip()
    )


def calls(rule_set: RuleSet) -> str:
    cost = counted(rule_set[options.CALL], "enhet", "enheter")
    return f"{THE_PLAYER} syner for {cost}, og resten av kortene snus."


def both_have(better: tuple[str, Hand], worse: tuple[str, Hand]) -> str:
    return " ".join(f"{name} har {hand_name(hand)}." for name, hand in (better, worse))


def beats(best: Hand, second: Hand) -> str:
    return f"{capital(KINDS[best.kind])} slår {KINDS[second.kind]}."


def is_higher(best: Card, second: Card) -> str:
    return f"{best} er høyere enn {second}."


def kicker_decides(hand: Hand, best: Card, second: Card) -> str:
    return f"Flere har {hand_name(hand)}. Da avgjør sidekortet, og {best} slår {second}."


def are_equal(hand: Hand) -> str:
    return f"Flere har {hand_name(hand)}, og alle fem kortene er like høye. Fargen avgjør aldri."


def not_qualified(own: Hand, dealers: Hand, rule_set: RuleSet) -> str:
    least = "ess og konge" if rule_set[options.FORM] == "caribbean" else "par i firere"
    lacks = f"Dealeren har bare {hand_name(dealers)}, og trenger minst {least}."
    return f"{THE_PLAYER} har {hand_name(own)}. {lacks} Hendene sammenlignes ikke."


def paid(lines: Sequence[TallyLine]) -> str:
    def fate(gain: int) -> str:
        if gain > 0:
            return f"gir {gain}"
        return "er tapt" if gain else "går tilbake"

    ante, call = (fate(line.points[0]) for line in lines)
    return f"Anten {ante}, og synet {call}."


def pot_name(index: int, pots: Sequence["Pot"]) -> str:
    contested = sum(not pot.is_returned for pot in pots)
    if pots[index].is_returned:
        return "Ikke synet"
    if not index:
        return "Hovedpotten" if contested > 1 else THE_POT
    return f"Sidepott {index}" if contested > 2 else "Sidepotten"


def pot_goes(index: int, pots: Sequence["Pot"], shares: Points) -> str:
    pot = pots[index]
    if pot.is_returned:
        return f"{who(pot.seats[0])} får tilbake {pot.chips} som ingen synte."
    name = f"{pot_name(index, pots)} er på {pot.chips}"
    paid_to = [seat for seat in pot.seats if shares[seat]]
    if len(paid_to) == 1:
        return f"{name}, og går til {whom(paid_to[0])}."
    split = listed(f"{who(seat)} får {shares[seat]}" for seat in paid_to)
    is_even = len({shares[seat] for seat in paid_to}) == 1
    odd = "" if is_even else " Det som er til overs, deles ut fra plassen til venstre for giveren."
    return f"{name}, og deles: {split}.{odd}"


def wins(seats: Sequence[int], hand: Hand | None, *, wins_all: bool) -> str:
    names = listed(map(who, seats))
    if len(seats) > 1:
        return f"{names} deler {'potten' if wins_all else 'hovedpotten'}."
    what = "" if wins_all else " hovedpotten"
    return f"{names} vinner{what} med {KINDS[hand.kind]}." if hand else f"{names} vinner."
