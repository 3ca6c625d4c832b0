"""What the build says to authors, and the Norwegian that it puts on pages."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date

from kortfasit.core.text.wording import MONTHS, listed, quoted

PROBLEM = "Feil i siden"
EXAMPLE = "Eksempel"
READING = "tolkning"
READING_TITLE = "Ingen kilde avgjør dette. Det er vår tolkning."
OTHER_WORDINGS = "Slik spiller andre"
HOUSE_RULE = "Husregel"
SHOW_RULES = "Vis reglene for"
A_DIRECTIVE = "noe som kan stå etter «:::»"
A_VERDICT = "noe gyldig svar"

COUNT_A_ROUND = "Tell en runde på poengblokka"
SHEET = "Regelark til utskrift"
ABOUT_SHEET = "Alle reglene på ett A4-ark, som du kan skrive ut eller lagre som PDF."
NO_ADDRESS = "Den som driver dette nettstedet, har ikke oppgitt noen adresse for feilmeldinger."
REPORT_TO = "Send meldingen til"
ANY = "Alle"
A_TOOL = "noe verktøy"
WHICH_GAME = "Hva spiller dere?"
NEEDS_SCRIPTS = "Dette verktøyet trenger JavaScript. Reglene kan du lese uten."
EXAMPLE_FIRST = "«::: svartabell» må stå etter et eksempel."
UNDER_YOUR_RULES = "Med reglene du har valgt:"
OTHER_ANSWERS_FORM = (
    "Under «andre svar» skriver du vilkår, kolon og svar, for eksempel «tvang=hånden: Ja, alltid.»."
)
READ_MORE = "Se eksempelet"
SHARE = "Send lenke"
UNCLOSED_EXAMPLE = "Eksempelet mangler avslutningen «```»."
UNCLOSED_BLOCK = "Blokken mangler avslutningen «:::»."
NOTHING_TO_CLOSE = "«:::» avslutter ingenting her."
OUTSIDE_RULE = "Denne linjen kan bare stå inne i en «::: regel»."
RULE_FORM = "Skriv navn og overskrift, for eksempel «::: regel kasino.ta Å ta inn»."
CONDITION_FORM = "Skriv vilkåret slik: «::: når tvang=nei»."
PHRASE_FORM = "Skriv det slik: «[[bygging=ja: én tekst || en annen]]»."
QUESTION_FORM = "Skriv et helt spørsmål, for eksempel «::: spør Hvem begynner?»."
ONLY_FIRST = "«::: bare» må stå rett under «::: regel»."
NO_GAME_YET = "Siden må ha en linje med «::: regelsett» for at teksten skal kunne følge reglene."
READING_IN_SENTENCE = (
    "Regelarket viser ikke merket «tolkning», så i en regel må det stå etter et punktum."
)
NOT_IN_FORCE = "Gjelder ikke med reglene du har valgt."
FIGURE_FORM = "Skriv verdien slik: «{{ kasino.mål }}» eller «{{ kasino.mål klassisk }}»."
ELSE_FIRST = "«::: ellers» må komme etter en «::: når»."
NO_ANSWER = "Det mangler «svar: lov» eller «svar: ikke lov» etter trekkene."
MOVES_AFTER_REFUSAL = "Dette trekket blir aldri spilt, siden trekket foran ikke er lov."
TWO_GAMES = "Alle valgene i et eksempel må gjelde samme spill."
FIGURES_OF_TWO_GAMES = (
    "Siden følger allerede reglene i et annet spill. Skriv et regelsett etter verdien."
)
NO_NODE = "Kortfasit trenger Node.js 20 eller nyere, med npm. Du finner det på https://nodejs.org/."
OTHER_PYODIDE = "Denne utgaven av Pyodide er ikke trimmet. Kjør python3 scripts/lean_wasm.py."
PACKING = "Pakker regelmotoren for nettleseren …"
INSTALLING = "Henter Pyodide med npm …"

PROPOSED = "Vårt forslag:"
WHAT_HAPPENED = "Hva har skjedd?"
TO_REMEDIES = "Har noen gjort en feil?"
A_CITED_RULE = "noen regel som motoren viser til"
PUBLISHED_NEEDS_SOURCE = "En publisert regel må ha en «::: kilde». Ellers er den et «::: forslag»."
BREACH_FORM = (
    "Skriv reglene rett under en overskrift med «##», for eksempel «::: brudd tur giv». "
    "Spillet må finnes i regelmotoren."
)

NOT_UTF_8 = "Filen har tegn som ikke kan leses. Lagre den på nytt som UTF-8."
FRONT_MATTER_FORM = (
    "Filen må begynne med «---» på første linje, så linjer som «title: Gris», og så «---» igjen."
)
LINE_UNREADABLE = (
    "Denne linjen eller den over kan ikke leses. Rykk inn med mellomrom, og sett teksten "
    'mellom to " hvis den har et kolon eller begynner med et annet tegn enn en bokstav.'
)
NO_SUCH_DAY = "Denne datoen finnes ikke. Skriv år, måned og dag, for eksempel «2026-12-25»."

A_FACT = "noe som kan stå under «fakta»"
NO_FACTS = "Siden til et spill må ha «fakta» øverst i filen, slik som i docs/skriv/mal.md."
NO_TITLE = "Siden til et spill må ha «title» øverst i filen, med navnet på spillet."
FACT_EXAMPLES = {
    "kort sagt": "Bli kvitt kortene først.",
    "spillere": "2–4",
    "minutter": "30",
    "alder": "8",
    "nivå": "Lett",
    "kort": "52",
    "type": "stikkspill",
    "bilde": "♠A ♥K ♦Q",
}
A_KIND = "noen type spill"
KINDS = {
    "stikkspill": "Stikkspill",
    "kasinospill": "Kasinospill",
    "rummyspill": "Rummyspill",
    "bli kvitt kortene": "Bli kvitt kortene",
    "poker og bankspill": "Poker og bankspill",
}
MORE_GAMES = "Flere spill"
PER_ROUND = "minutter per runde"
PER_ROUND_IS_GONE = (
    f"Bytt ut «{PER_ROUND}» under «fakta» med «minutter», "
    "og skriv hvor lang tid et helt parti tar, for eksempel «minutter: 30»."
)
SEARCH_EXCLUDED = (
    "Ta bort linjene «search:» og «exclude: true» øverst i filen. "
    "De hørte til en eldre mal, og alle sider er nå med i søket."
)
CARDS_ON_TABLE = "Kort på bordet"
ROW_FORM = (
    "Skriv en etikett, kolon og kortene, for eksempel «Din hånd: ♠8 ♥Q +3». "
    "En strek betyr ingen kort."
)
A_GAME_FOLDER = "mappen til noe spill"
RELATED_FORM = "Skriv mappene til spillene på samme linje: «::: beslektet rummy whist»."
FOR_TWO = "For to"
FOR_CHILDREN = "For barn"
FOR_MANY = "For mange"
QUICK = "Raske"
THEMES = "Typer spill"
HOW_MANY = "Hvor mange er dere?"
TRY_THESE_CARDS = "Prøv disse kortene på bordet"
ASK = "Spør om en regel"
ASK_EXAMPLE = "Kan man legge åtter på åtter?"
SEARCH = "Søk"

RULES_TAB = "Regler"
QUESTIONS_TAB = "Spørsmål"
SCORE_TAB = "Poeng"
PRACTICE_TAB = "Øv"
PLAY_TAB = "Spill"
SET_UP = "Slik ligger kortene"
SET_UP_FOR = "Slik ligger kortene når dere er"
DEALER = "giver"
BEGINS = "starter"
LESSON = "Lær det steg for steg"
SHORT_SHEET = "Huskelapp til utskrift"
TRY = "Prøv"
SOURCE = "Kilde"
SOURCE_FORM = "Skriv fotnoten på samme linje, etter «::: kilde»."
MOVED = "Dette har flyttet til en egen side."

ANSWERS = {"lov": "ok", "ikke lov": "illegal", "kommer an på": "depends"}


def at(file: str, line: int | None, message: str) -> str:
    return f"{file}{f':{line}' if line else ''}: {message}"


def problems_found(count: int) -> str:
    return f"Sidene har {count} feil."


def bad_name(name: str) -> str:
    return (
        f"Navnet {quoted(name)} kan bare ha små bokstaver fra a til z, tall, bindestrek og punktum."
    )


def name_taken(name: str, file: str, line: int) -> str:
    return f"Navnet «{name}» er allerede brukt i {file}, linje {line}."


def same_address(one: str, other: str) -> str:
    return f"«{one}» og «{other}» ville fått samme adresse. Gi en av filene et annet navn."


def wrong_answer(expected: str, status: str, message: str) -> str:
    found = next(answer for answer, each in ANSWERS.items() if each == status)
    return f"Du har skrevet «svar: {expected}», men regelmotoren svarer «{found}»: {message}"


def wrong_points(expected: Iterable[int], found: Iterable[int] | None) -> str:
    actual = "runden kan ikke telles opp" if found is None else f"regelmotoren får {listed(found)}"
    return f"Du har skrevet at poengene blir {listed(expected)}, men {actual}."


def button_fails(button: str, why: str) -> str:
    return f"En leser som prøver selv og trykker «{button}», får en feilmelding: {why}"


def no_keywords(key: str) -> str:
    return f"«stikkord» øverst i filen må ha en liste med ord for regelvalget «{key}»."


def states_option(words: str, key: str) -> str:
    return (
        f"«{words}» avhenger av regelvalget «{key}», men står her uansett regler. "
        f"Hent verdien fra motoren, eller bruk «::: når» eller «[[{key}=…: tekst]]»."
    )


def written_for(label: str) -> str:
    return f"Dette avsnittet er skrevet for regelsettet «{label}»."


def teaches(label: str) -> str:
    return f"Her lærer du regelsettet «{label}». [Les reglene du har valgt](index.md)."


def no_wording(settings: str) -> str:
    return f"Ingen av tekstene gjelder når {settings}. Legg til en «::: når» eller «::: ellers»."


def rule_not_written(rule: str) -> str:
    return f"Regelmotoren viser til regelen «{rule}», men den står ikke på denne siden."


def anchor_gone(address: str) -> str:
    return f"Adressen «/{address}» er utgitt og må fortsette å virke, men finnes ikke lenger."


def theme_changed(part: str, pattern: str | None, needed_by: str) -> str:
    fault = f"«{part}» passer ikke til mønsteret «{pattern}»" if pattern else f"«{part}» mangler"
    return (
        f"Temaet er ikke slik «{needed_by}» venter: {fault}. "
        "Bruk den utgaven av temaet som står i pyproject.toml, eller rett koden etter temaet."
    )


def tool_failed(tool: str, output: str) -> str:
    return f"«{tool}» feilet:\n{output.strip()[-2000:]}"


def not_example(word: str) -> str:
    return f"{quoted(word)} ser ut som en skrivefeil. Et eksempel begynner med «```eksempel»."


def questions(which: str) -> str:
    return f"Spørsmål: {which}"


def players(span: str) -> str:
    return "1 spiller" if span == "1" else f"{span} spillere"


def from_age(age: int) -> str:
    return f"fra {age} år"


def game_length(minutes: int) -> str:
    return f"ca. {minutes} min per parti"


def cards_held(count: int) -> str:
    return f"{count} kort"


def game_facts(span: str, minutes: int) -> str:
    return f"{players(span)} · {minutes} min"


def show_every_game(count: int) -> str:
    return f"Vis alle de {count} spillene"


def team(side: int) -> str:
    return f"lag {side + 1}"


def lying(label: str, cards: Sequence[str]) -> str:
    return f"{label}: {listed(cards) if cards else 'med baksiden opp'}."


def set_up_in_words(count: int, sizes: Iterable[int], centre: Iterable[str]) -> str:
    return " ".join([f"{count} spillere får {listed(sizes, 'eller')} kort hver.", *centre])


def day(when: date) -> str:
    return f"{when.day}. {MONTHS[when.month - 1]} {when.year}"


def checked_on(when: date) -> str:
    return f"Sjekket {day(when)}."


def date_form(key: str) -> str:
    return f"Skriv datoen som år, måned og dag: «{key}: 2026-12-25»."


def must_be_text(key: str) -> str:
    return f'Det som står etter «{key}:» øverst i filen, må være tekst. Sett det mellom to ".'


def must_be_list(key: str) -> str:
    return f"Det som står etter «{key}:» øverst i filen, må være en liste mellom [ og ]."


def footnote(number: int) -> str:
    return f"Fotnote {number}"


def footnotes(count: int) -> str:
    return f"Fotnoter ({count})"


def game_in_short(span: str, age: int, minutes: int) -> str:
    return f"For {players(span)} fra {age} år, ca. {minutes} minutter."


def keywords_lead_nowhere(key: str) -> str:
    return f"«{key}» under «stikkord» er verken navnet på en regel eller adressen til en side."


def words_unreadable(line: int) -> str:
    return f"Linje {line} kan ikke leses. Skriv den som linjene rundt."


def words_lack(part: str) -> str:
    return f"Filen mangler «{part}:», eller det som står under, har feil form."


def fact_missing(key: str) -> str:
    return f"«fakta» øverst i filen mangler en linje som «{key}: {FACT_EXAMPLES[key]}»."


def fact_unreadable(key: str, text: str) -> str:
    return (
        f"{quoted(text)} kan ikke stå som «{key}» under «fakta». "
        f"Skriv for eksempel «{key}: {FACT_EXAMPLES[key]}»."
    )


def facts_have_moved(title: str, known: Mapping[str, str]) -> str:
    facts = {
        "kort sagt": "(én setning om spillet)",
        "spillere": "(for eksempel 2–4)",
        "minutter": "(for et helt parti)",
        "alder": "(for eksempel 8)",
        "nivå": "(for eksempel Lett)",
        "kort": "(for eksempel 52)",
        **known,
    }
    lines = "".join(f"\n  {key}: {value}" for key, value in facts.items())
    return (
        "Fakta står nå øverst i filen. La «::: fakta» stå, og ta bort linjene under, til og med "
        "«:::». Sett dette inn mellom de to linjene med «---», og fyll ut det som står i parentes:"
        f"\ntitle: {title}\nfakta:{lines}"
    )


def too_many_rows(most: int) -> str:
    return f"Et bord kan ha høyst {most} linjer med kort."


def row_too_long(most: int) -> str:
    return f"En linje kan vise høyst {most} kort."


def label_too_long(most: int) -> str:
    return f"Etiketten foran kolonet kan ha høyst {most} tegn. Forklar resten i «tekst:»."


def wrong_players(stated: str, allowed: Sequence[int]) -> str:
    return (
        f"Under «fakta» står det «spillere: {stated}», "
        f"men regelmotoren tillater {listed(allowed, 'eller')}."
    )


HOW_TO_COUNT = "Slik telles poengene"
ABOUT_PLAYING = (
    "Datamaskinen ser ikke kortene dine. Står du fast, trykker du på **Hint**, "
    "og etter runden kan du se hva du kunne gjort bedre. Partiet lagres i nettleseren."
)


def pad_title(game: str) -> str:
    return f"Poengblokk for {game.lower()}"


def pad_description(game: str) -> str:
    return f"Tell opp en runde {game.lower()}, og hold styr på stillingen gjennom hele partiet."


def play_title(game: str) -> str:
    return f"Spill {game.lower()} mot datamaskinen"


def play_description(game: str) -> str:
    return f"Spill et parti {game.lower()} i nettleseren, med hint når du står fast."


def no_player(game: str) -> str:
    return f"Datamaskinen kan ikke spille {game.lower()}."


def exercises_title(game: str) -> str:
    return f"Oppgaver i {game.lower()}"


def exercises_description(game: str) -> str:
    return f"Øv på {game.lower()}, én oppgave om gangen. Gjør trekket, og se om det var riktig."


def about_exercises(rule_set: str) -> str:
    return f"Alle riktige løsninger teller. Står det ikke noe annet, er reglene «{rule_set}»."


def new_to(game: str) -> str:
    return f"Har du ikke spilt {game.lower()} før?"


def exercise_count(count: int) -> str:
    return "1 oppgave" if count == 1 else f"{count} oppgaver"


def more_questions(game: str) -> str:
    return f"Alle spørsmål om {game.lower()}"


TO_GAME = "Gå til et spill"
PLAY_A_MATCH = "Spill et helt parti"
READY_FOR_MORE = "Klar for mer?"
OTHER_EXERCISES = "Oppgaver i andre spill"
HOW_TO_BEGIN = "Trykk på et kort, eller på «Prøv selv»."
SHOW_HINT = "Hint"
EXERCISE_FORM = "En oppgave må ha «mål:» og «hint:», og kan ikke ha trekk eller valg."


def published(scope: str) -> str:
    return f"Publisert regel {scope}:" if scope else "Publisert regel:"


def mistakes_in(game: str) -> str:
    return f"Feil i {game.lower()}"


def no_remedy(names: Sequence[str]) -> str:
    return (
        "Dommeren må kunne vise til hva dere gjør når en regel er brutt. "
        f"Skriv «::: brudd» under en overskrift for {listed(quoted(name) for name in names)}."
    )
