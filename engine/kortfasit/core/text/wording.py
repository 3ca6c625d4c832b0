"""The Norwegian that all games share."""

from collections.abc import Iterable, Sequence

from kortfasit.core.cards import ACE, JACK, JOKER, Card, Cards
from kortfasit.core.text.voice import either, team, who

SUIT_NAMES = ("spar", "hjerter", "ruter", "kløver")
# Each rank's plain name, what one such card is called, and other ways to type it.
RANK_WORDS = (
    "",
    "ess ess esset",
    "to toer toeren",
    "tre treer treeren",
    "fire firer fireren",
    "fem femmer femmeren",
    "seks sekser sekseren",
    "sju sjuer sjueren syv syver",
    "åtte åtter åtteren",
    "ni nier nieren",
    "ti tier tieren",
    "knekt knekt knekten",
    "dame dame damen",
    "konge konge kongen",
)
MONTHS = (
    *("januar", "februar", "mars", "april", "mai", "juni"),
    *("juli", "august", "september", "oktober", "november", "desember"),
)
_COUNTS = {1: "ett", 2: "to", 3: "tre", 4: "fire"}

A_GAME = "noe spill her"
A_KEY = "noe felt i dette spillet"
A_PRESET = "noe regelsett i dette spillet"
AN_OPTION = "noe regelvalg i dette spillet"
A_SUIT = "noen farge"
A_RANK = "noen kortverdi"
AN_ANSWER = "noe gyldig svar"
A_FIGURE = "noen verdi i dette spillet"
YES = "Ja"
NO = "Nei"
IS_OUT = "Ute"

NOT_TEXT = "Filen ser ikke ut til å være ren tekst. Lagre den som tekst, helst i UTF-8."
NO_GAME = "Det står ikke hvilket spill det gjelder. Skriv for eksempel «spill: kasino»."
NO_CASE = "Teksten er tom. Begynn med for eksempel «spill: kasino»."
SEVERAL_CASES = "Teksten har flere situasjoner, skilt med «---». Ta én om gangen."
REST_TWICE = "«resten» kan bare stå ett sted."
REST_AND_UNKNOWN = (
    "«resten» tar alle kort som ikke er nevnt, så da kan ingen andre kort være ukjente."
)
DEAL_STANDS_ALONE = "«giv» deler ut alle kortene, så du kan ikke skrive kort eller tur i tillegg."
NO_CASE_IN_LINK = (
    "Lenken inneholder ingen situasjon. Den kan ha blitt kuttet, eller gå til en vanlig side."
)
LINK_IS_CUT = "Lenken er kuttet på veien. Be om å få hele lenken på nytt."
LINK_IS_DAMAGED = "Lenken er skadet, så vi får ikke lest kortene. Be om å få den på nytt."
LINK_IS_NEWER = (
    "Lenken er laget med en nyere utgave av Kortfasit. Last inn siden på nytt, og prøv igjen."
)
A_MOVE = "Et trekk"
THE_COUNT = "Poengene"
HAND_OF = "Hånden til @"
EACH_PLAYER = "hver spiller"
WHOSE = "Hvem sitt er det?"
WHOSE_TURN = "Hvem har turen?"
SCORE_BEFORE = "Stilling før runden"
REST_OF_HAND = {"+?": "Har kanskje flere kort", "": "Har bare disse kortene"}
PRESET_FIRST = "Du kan bare bruke ett regelsett, og det må stå først."
NO_JOKERS = "Med disse reglene er det ingen jokere i kortstokken."
NO_CARDS = "Trekket må nevne kortene det gjelder."
ROUND_IS_OVER = "Runden er over, så ingen kan spille mer."
MATCH_IS_OVER = "Partiet er over."
POINTS_DO_NOT_FIT = "Runden har ikke ett tall for hver av dere."
SERIES_IS_OVER = "Med så mange tidligere partier har noen allerede vunnet etter disse reglene."
DRAW = "Partiet er slutt, og seieren deles."
NO_PAD_IN_LINK = "Lenken inneholder ingen poengblokk."
CANNOT_COUNT = "Fyll inn det som mangler, så kan runden telles."
DEAD_ROUND = "Runde uten poeng"
A_GOAL = "noe mål i dette spillet"
EXERCISE_NEEDS_HAND = "I en oppgave må spiller 1 ha turen, og hele hånden må være oppgitt."
CANNOT_BE_SOLVED = "Oppgaven kan ikke løses: ingen lovlige trekk når målet."
CANNOT_BE_FAILED = "Oppgaven kan ikke gjøres feil: alle lovlige trekk når målet."
NOT_OVER_HERE = "Med disse reglene er ikke runden ferdig ennå."
ROUND_NOT_OVER = "Runden er ikke ferdig ennå."
A_CARD = "et kort"
THIS_ROUND = "Denne runden"
STANDING = "Ny stilling"
TO_PASS = "passe"
PICK_FROM_HAND = "Trykk først på et kort på hånden."


def card_name(card: Card) -> str:
    if card == JOKER:
        return str(card)
    named = card.rank == ACE or card.rank >= JACK
    return f"{SUIT_NAMES[card.suit]} {RANK_WORDS[card.rank].split()[0] if named else card.rank}"


def a_card_of_rank(rank: int) -> str:
    return f"{'et' if rank == ACE else 'en'} {RANK_WORDS[rank].split()[1]}"


def cards_of_rank(rank: int) -> str:
    """As «niere» or «damer»."""
    name = RANK_WORDS[rank].split()[1]
    if rank == ACE:
        return name
    if name.endswith("er"):
        return f"{name}e"
    return f"{name.removesuffix('e')}er"


def set_of(count: int, rank: int) -> str:
    """As «en nier» or «to niere»."""
    return a_card_of_rank(rank) if count == 1 else f"{in_words(count)} {cards_of_rank(rank)}"


def in_words(count: int) -> str:
    return _COUNTS.get(count, str(count))


def listed(items: Iterable[object], last: str = "og") -> str:
    *first, final = [str(item) for item in items] or [""]
    return f"{', '.join(first)} {last} {final}" if first else final


def counted(number: int, one: str, many: str) -> str:
    return f"{number} {one if number == 1 else many}"


def cards_counted(count: int) -> str:
    return f"{in_words(count)} kort"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def quoted(text: str) -> str:
    """Someone's own words, cut short and with nothing in them that a terminal would obey."""
    shown = "".join(char if char.isprintable() else "\ufffd" for char in text[:40])
    return f"«{shown}{'…' if len(text) > 40 else ''}»"


def hand_label(seat: int) -> str:
    return either(seat, "din hånd", "@")


def side_name(side: int, teams: int) -> str:
    if not teams:
        return who(side)
    if side == 0:
        return either(0, "dere", team(side))
    return either(0, "motspillerne" if teams == 2 else f"lag {side + 1}", team(side))


def with_house_rules(label: str) -> str:
    return f"{label} med husregler"


def _meant(suggestion: str | None) -> str:
    return f"Mente du «{suggestion}»?" if suggestion else ""


def unknown_word(word: str, kind: str, suggestion: str | None, known: Sequence[str]) -> str:
    return f"{quoted(word)} er ikke {kind}. " + (
        _meant(suggestion) or f"Du kan bruke {listed(known, 'eller')}."
    )


def not_a_number(text: str, allowed: range) -> str:
    return f"{quoted(text)} må være et helt tall fra {allowed.start} til {allowed.stop - 1}."


def bad_value(key: str, text: str, values: Sequence[str], numbers: range | None) -> str:
    span = [f"et helt tall fra {numbers.start} til {numbers.stop - 1}"] if numbers else []
    return f"«{key}» kan være {listed([*span, *values], 'eller')}, ikke {quoted(text)}."


def needs_value(key: str, example: str) -> str:
    return f"«{key}» trenger en verdi, for eksempel «{key}={example}»."


def no_card(token: str, suit: str | None) -> str:
    advice = _meant(suit) or "Skriv for eksempel ♠8, s8 eller spar 8."
    return f"{quoted(token)} er ikke et kort. {advice}"


def no_suit(token: str) -> str:
    return f"{quoted(token)} mangler farge. Skriv for eksempel ♠8, s8 eller spar 8."


def between_suits(rank: str) -> str:
    return (
        f"{quoted(rank)} kan høre til både fargen foran og fargen etter. "
        "Skriv farge og verdi i ett, for eksempel s8."
    )


def lost_symbol(token: str) -> str:
    return (
        f"{quoted(token)} er ikke et kort; fargetegnet kan ha gått tapt da filen ble lagret. "
        "Lagre som UTF-8, eller skriv for eksempel s8 eller spar 8."
    )


def two_readings(token: str, first: Card, second: Card) -> str:
    return (
        f"{quoted(token)} kan bety både {card_name(first)} og {card_name(second)}. "
        f"Skriv {first} eller {second}."
    )


def not_one_card(cards: Cards) -> str:
    if not cards:
        return "Det står ikke hvilket kort som spilles."
    return f"Her skal det stå ett kort, ikke {listed(cards)}."


def too_many_cards(most: int) -> str:
    return f"Her er det flere enn {most} kort."


def too_many_in_all(count: int, most: int) -> str:
    return f"Situasjonen har {count} kort til sammen, men spillet har bare {most}."


def too_many_dealt(count: int, most: int) -> str:
    return (
        f"Med kortene som skal deles ut, blir det {count} kort, men spillet har bare {most}. "
        "Er trekkbunken tom, skriver du «trekkbunke: -»."
    )


def too_many_copies(card: Card, copies: int) -> str:
    if not copies:
        return NO_JOKERS
    if copies == 1:
        return f"{card} er nevnt to ganger, men kortstokken har bare ett slikt kort."
    return f"{card} er nevnt {copies + 1} ganger, men spillet har bare {copies} slike kort."


def too_long(kibibytes: int) -> str:
    return f"Situasjonen er for lang. Grensen er {kibibytes} KiB."


def too_many_moves(most: int) -> str:
    return f"Situasjonen har for mange trekk. Grensen er {most} trekk."


def no_colon(line: str) -> str:
    return f"{quoted(line)} mangler kolon. Skriv linjene slik: «bord: ♣8 ♠3»."


def no_value(key: str) -> str:
    return f"Det står ingenting etter «{key}:». Fyll inn, eller ta bort linjen."


def no_cards(key: str) -> str:
    return f"Det står ingen kort etter «{key}:». Skriv «-» hvis det ikke er noen."


def must_be_named(key: str) -> str:
    return f"Kortene under «{key}» er spilt åpent, så de må oppgis ett for ett."


def given_twice(key: str) -> str:
    return f"«{key}» er oppgitt to ganger."


def missing_key(key: str, example: str) -> str:
    return f"«{key}» mangler. Skriv for eksempel «{key}: {example}»."


def takes_no_seat(key: str) -> str:
    return f"«{key}» gjelder hele bordet og skal ikke ha noe spillernummer."


def wrong_players(players: int, allowed: range) -> str:
    span = listed(allowed, "eller") if len(allowed) < 3 else f"fra {allowed[0]} til {allowed[-1]}"
    if allowed == range(1, 2):
        return f"Med disse reglene dømmer vi én spiller om gangen, ikke {players}."
    return f"Med disse reglene må dere være {span} spillere, ikke {players}."


def no_such_seat(seat: int, players: int) -> str:
    return f"Det finnes ingen spiller {seat + 1} når dere er {players}."


def wrong_count(key: str, found: int, wanted: int, teams: bool) -> str:
    each = "hvert lag" if teams else "hver spiller"
    return f"«{key}» skal ha {wanted} tall, ett for {each}, men har {found}."


def unknown_move(text: str, examples: Sequence[str]) -> str:
    shown = listed((f"«{example}»" for example in examples), "eller")
    return f"{quoted(text)} kan ikke leses som et trekk. Skriv for eksempel {shown}."


def move_too_long(most: int) -> str:
    return f"Trekket er for langt. Grensen er {most} tegn."


def hand_needed(seat: int) -> str:
    return f"For å svare må vi vite hvilke kort spiller {seat + 1} har."


def write_under(key: str) -> str:
    return f"Skriv det som mangler, under «{key}:»."


def empty_hand_on_turn(seat: int) -> str:
    return f"{who(seat)} har turen, men hånden er tom. Oppgi kort, eller endre turen."


def not_in_hand(seat: int, cards: Cards) -> str:
    return f"{who(seat)} har ikke {listed(cards)} på hånden."


def holds(seat: int, what: str) -> str:
    return f"{who(seat)} har {what}"


def has_no_more(seat: int) -> str:
    return f"{who(seat)} ikke har flere kort"


def out_of_turn(seat: int, turn: int) -> str:
    return f"{either(turn, 'det er din tur', '@ har turen')}, så {who(seat)} må vente."


def to_move(seat: int) -> str:
    return f"{either(seat, 'din tur', '@ har turen')}."


def allowed_if(conditions: Iterable[str]) -> str:
    return f"Lov hvis {listed(conditions)}."


def cannot_be(condition: str) -> str:
    return f"Det er bare lov hvis {condition}, og det er umulig med kortene vi kjenner."


def contradicted(condition: str, earlier: str, since: int, now: int) -> str:
    if since == now:
        return f"Det er bare lov hvis {earlier} og {condition}, og begge deler kan ikke stemme."
    source = "et tidligere trekk var bare lov hvis" if since else "kortene som ligger, viser at"
    clash = f"Det er bare lov hvis {condition}. Men {source} {earlier}."
    return f"{clash} Begge deler kan ikke stemme."


def round_result(points: Sequence[int] | None, winner: int | None, teams: int) -> str:
    if points is None:
        return "Runden er over, men poengene avhenger av kort som ikke er oppgitt."
    scores = listed(
        f"{side_name(side, teams)} {'får' if won > 0 else 'mister'} {abs(won)} poeng"
        for side, won in enumerate(points)
        if won
    )
    result = f"Runden er over: {scores or 'ingen får poeng'}."
    return result if winner is None else f"{result} {side_name(winner, teams)} vinner partiet."


def round_won(winner: int | None, teams: int) -> str:
    if winner is None:
        return "Runden er over, og ingen vinner."
    return f"Runden er over, og {side_name(winner, teams)} vinner."


def series(won: int, needed: int) -> str:
    if won >= needed:
        return f"Det er seier nummer {won}, og dermed er alt avgjort."
    return f"Det er seier nummer {won} av de {needed} som trengs."


def decimal(number: float, places: int) -> str:
    return f"{number:.{places}f}".replace(".", ",")


def about(amount: float) -> str:
    """An estimate, with a decimal only where it is small."""
    return f"omtrent {decimal(amount, 1 if amount < 3 else 0).removesuffix(',0')}"


def worth_points(points: float) -> str:
    return f"I snitt er det {about(points)} poeng bedre."


def of_the_unseen(count: int, unseen: int, predicate: str) -> str:
    if unseen == 1:
        return f"Det siste kortet du ikke har sett, {predicate}." if count else ""
    some = {0: "Ingen", 1: "Ett"}.get(count, count)
    return f"{some} av de {unseen} kortene du ikke har sett, {predicate}."


def figure_needs_preset(name: str) -> str:
    return f"Verdien «{name}» avhenger av for mange regelvalg. Skriv et regelsett etter den."


def link_too_long(most: int) -> str:
    return f"Lenken er for lang. Grensen er {most} tegn."


def already_refused(move: int) -> str:
    return f"Det stopper allerede ved trekk {move}, som ikke er lov."


def too_many_rounds(most: int) -> str:
    return f"Poengblokka har plass til {most} runder."


def entered_without(label: str) -> str:
    return f"Runden ble ført uten «{label}», som trengs med disse reglene. Rett runden."


def entered_without_cards(cards: Cards) -> str:
    return f"Runden sier ikke hvem som fikk {listed(cards)}, som teller nå. Rett runden."


def name_too_long(most: int) -> str:
    return f"Et navn kan ha høyst {most} tegn."


def only_judged(game: str) -> str:
    return f"{game} har ingen utdeling og ingen partier her. Oppgi kortene, så dømmer vi dem."


def amount(count: int, parts: int = 1) -> str:
    """A number that is counted in tenths or hundredths, with the decimals that it needs."""
    written = (
        str(abs(count)) if parts == 1 else decimal(abs(count) / parts, 2).rstrip("0").rstrip(",")
    )
    return f"−{written}" if count < 0 else written


def percent(share: float) -> str:
    return f"{decimal(100 * share, 2)}\u00a0%"


def no_computer(game: str) -> str:
    return f"{game} kan ikke spilles mot datamaskinen."
