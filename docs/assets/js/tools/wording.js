// The Norwegian of the tools.

export const toolWording = {
  /** @param {number} count */
  gamesFound: (count) => `${count} spill passer.`,
  /** @param {string} theme or none @param {number} players @param {string} counts that have games */
  noGames: (theme, players, counts) => {
    const many = players === 1 ? "én spiller" : `${players} spillere`;
    return `Vi har ingen spill for ${many}${theme ? ` under «${theme}»` : ""}, bare for ${counts}.`;
  },
  unknownFilter: "Lenken ber om et utvalg som ikke finnes.",
  game: "Spill",
  rules: "Regler",
  players: "Spillere",
  remove: "Ta bort",
  engineLoading: "Regelmotoren lastes. På dårlig nett kan det ta et par minutter første gang.",
  nothingLost: "Ingenting er gått tapt.",
  noRulesInLink: "Lenken inneholder ingen husregler.",
  linkIsCut: "Lenken er kuttet på veien. Be om å få hele lenken på nytt.",
  linkIsDamaged: "Lenken er skadet, så vi får ikke lest reglene. Be om å få den på nytt.",
  linkIsNewer: "Lenken er laget med en nyere utgave av Kortfasit. Last inn siden på nytt.",
  startFrom: "Begynn med",
  moreQuestions: "Flere spørsmål",
  otherNumber: "Annet tall",
  result: "Husreglene deres",
  name: "Navn på reglene",
  nameExample: "For eksempel «Hytta»",
  defaultName: "Våre regler",
  save: "Lagre og bruk",
  saveAsNew: "Lagre som nye",
  savedBefore: "Lagret fra før:",
  saved: "Lagret. Regelsiden følger nå disse reglene.",
  read: "Les reglene",
  compare: "Sammenlign",
  yourSets: "Lagret i denne nettleseren",
  inUse: "i bruk",
  use: "Bruk",
  stopUsing: "Slutt å bruke",
  edit: "Endre",
  delete: "Slett",
  isDeleted: "slettet",
  bringBack: "Hent tilbake",
  bringBackAnswers: "Hent tilbake svarene du hadde",
  discard: "Forkast endringene",
  makeNew: "Lag nye husregler",
  unsaved: "Endringene er ikke lagret ennå.",
  exercises: "Oppgavene",
  nextExercise: "Neste oppgave",
  toEnding: "Fullfør",
  noSuchExercise: "Oppgaven i lenken finnes ikke.",
  /** @param {number} number @param {boolean} isSolved */
  exercise: (number, isSolved) => `Oppgave ${number}${isSolved ? ", løst" : ""}`,
  /** @param {number} number @param {number} all */
  exerciseOf: (number, all) => `Oppgave ${number} av ${all}`,
  /** @param {number} solved @param {number} all */
  solvedOf: (solved, all) => `${solved} av ${all} løst`,
  /** @param {number} solved @param {number} all */
  haveSolved: (solved, all) =>
    solved === all ? "Du har løst alle oppgavene." : `Du har løst ${solved} av ${all} oppgaver.`,
  /** @param {string} name */
  noSuchRules: (name) => `Du har ingen lagrede husregler som heter «${name}».`,
  first: "Første regelsett",
  second: "Andre regelsett",
  pasteLink: "Eller lim inn en lenke til husregler eller en regelside",
  showWithCards: "Vis det med kort",
  /** @param {number} count @param {string[]} labels */
  compared: (count, [first, second]) => {
    const differences = ["Ingen forskjell", "Én forskjell"][count] ?? `${count} forskjeller`;
    return `${differences} på «${first}» og «${second}».`;
  },
  /** @param {[number, number]} range */
  outOfRange: ([least, most]) => `Skriv et helt tall fra ${least} til ${most}.`,
  /** @param {string} label @param {number} count */
  nearest: (label, count) => {
    if (!count) return `Dette er det samme som regelsettet «${label}».`;
    const differences = count === 1 ? "én forskjell" : `${count} forskjeller`;
    return `Ligner mest på «${label}», med ${differences}:`;
  },
  /** @param {string} name */
  fromLink: (name) => `Dette er husreglene «${name}», fra en lenke. Dine egne regler er som før.`,
  /** @param {string} name */
  nameTaken: (name) => `Du har allerede regler som heter «${name}». Velg et annet navn.`,
  /** @param {number} most */
  nameTooLong: (most) => `Navnet kan ha høyst ${most} tegn.`,
  /** @param {string} name */
  editing: (name) => `Du endrer «${name}».`,
  /** @param {string} name */
  replace: (name) => `Erstatt «${name}»`,
  /** @param {string} label */
  linkIsPlain: (label) => `Lenken nevner ingen regler, så vi bruker «${label}».`,
  /** @param {string} name */
  keepBoth: (name) => `Lagre som nye, og behold «${name}»`,
  /** @param {string} name */
  cannotBringBack: (name) =>
    `Du har andre regler som heter «${name}». Gi dem et nytt navn først, så kan du hente disse tilbake.`,
  /** @param {string} game */
  noSuchGame: (game) => `Lenken gjelder et spill som vi ikke har: «${game.slice(0, 40)}».`,
  /** @param {string} rules */
  noSuchSettings: (rules) =>
    `Disse reglene har et valg som vi ikke kjenner: «${rules.slice(0, 60)}».`,
  /** @param {{ question: string, value: string, range: [number, number] }} number */
  numberInRules: ({ question, value, range: [least, most] }) =>
    `${question} I disse reglene står det ${value.slice(0, 12)}, men tallet må være fra ${least} til ${most}.`,
  /** @param {string} name @param {string} game @param {string} preset @param {string[]} changes */
  sharedRules: (name, game, preset, changes) =>
    `Husreglene «${name}» for ${game.toLowerCase()}. Som «${preset}»` +
    (changes.length ? `, men med disse endringene: ${changes.join(" ")}` : "."),
};
