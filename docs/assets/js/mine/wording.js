// The Norwegian of «Mine».

import { asDay, inList } from "./formats.js";

export const mineWording = {
  pads: "Poengblokker",
  otherGame: "Annet spill",
  houseRules: "Husregler",
  matches: "Partier mot datamaskinen",
  exercises: "Oppgaver",
  nothingYet: "Du har ikke lagret noe ennå. Det du gjør på disse sidene, dukker opp her:",
  more: "Begynn på noe nytt",
  ways: [
    { address: "poeng/", title: "Før poeng", about: "Tell opp, og hold styr på stillingen." },
    { address: "husregler/", title: "Lag husregler", about: "Les reglene slik dere spiller." },
    { address: "spill/", title: "Spill mot datamaskinen", about: "Øv deg når du er alene." },
    { address: "oppgaver/", title: "Løs oppgaver", about: "Øv på ett trekk om gangen." },
  ],
  blocked:
    "Nettleseren lar ikke Kortfasit lagre noe, eller lageret er fullt. Det du gjør nå, blir borte når du lukker siden.",
  inUse: "I bruk",
  edit: "Endre",
  /** @param {string} name */
  editRules: (name) => `Endre «${name}»`,
  /** @param {string[]} names */
  names: (names) => inList(names),
  /** @param {number | string} count */
  players: (count) => `${count}\u00a0spillere`,
  /** @param {number} count */
  rounds: (count) => (count === 1 ? "1 runde" : `${count} runder`),
  /** @param {Date} date */
  begun: (date) => `begynt ${asDay(date)}`,
};

/** @typedef {{ one: string, many: string, all: string }} Noun */
/** @typedef {{ noun: Noun, count: number }[]} Amounts */

/** @param {Amounts} amounts */
function counted(amounts) {
  const some = amounts.filter(({ count }) => count);
  return inList(some.map(({ noun, count }) => `${count} ${count === 1 ? noun.one : noun.many}`));
}

export const backupWording = {
  title: "Ta vare på alt",
  about:
    "Lagre alt i én fil, som reserve eller for å flytte det til en annen telefon. Når du henter inn en fil, beholder du det du har her.",
  titleWhenEmpty: "Har du en fil fra før?",
  aboutWhenEmpty: "Hent inn filen du laget med «Lagre til fil».",
  save: "Lagre til fil",
  open: "Hent fra fil",
  nouns: {
    pads: { one: "poengblokk", many: "poengblokker", all: "Poengblokkene" },
    houseRules: { one: "sett husregler", many: "sett husregler", all: "Husreglene" },
    matches: { one: "parti", many: "partier", all: "Partiene" },
    solved: { one: "løst oppgave", many: "løste oppgaver", all: "De løste oppgavene" },
  },
  whereToLook: "Se etter den blant nedlastingene dine.",
  empty: "Filen er tom. Lag en ny med «Lagre til fil» på enheten den kom fra.",
  notOurs:
    "Dette ser ikke ut som en fil fra Kortfasit. Velg filen du fikk med «Lagre til fil». Navnet begynner på «kortfasit».",
  damaged:
    "Filen er kuttet eller skadet, så vi hentet ingenting. Lag en ny med «Lagre til fil» på enheten den kom fra.",
  newer:
    "Filen er fra en nyere utgave av Kortfasit, så vi hentet ingenting. Last inn siden på nytt, og prøv igjen.",
  unopened: "Fikk ikke åpnet filen. Sjekk at den er lastet ned, og prøv igjen.",
  noRoom:
    "Vi hentet ingenting. Nettleseren lar ikke Kortfasit lagre noe, eller den har ikke plass til alt i filen.",
  holdsNothing: "Filen er fra Kortfasit, men det er ikke lagret noe i den.",
  /** @param {number} megabytes */
  tooLarge: (megabytes) =>
    `Filen er for stor. Grensen er ${megabytes} MB. Sjekk at du valgte filen fra Kortfasit.`,
  /** @param {string} name @param {Amounts} amounts */
  holds: (name, amounts) => `Filen «${name}» har ${counted(amounts)}.`,
  /** @param {Amounts} amounts */
  added: (amounts) => `Hentet inn ${counted(amounts)}.`,
  /** @param {Amounts} amounts */
  known: (amounts) => `Dette hadde du fra før: ${counted(amounts)}.`,
  /** @param {Amounts} amounts */
  copied: (amounts) =>
    `${counted(amounts)} var annerledes i filen enn her, så vi beholdt begge utgavene.`,
  /** @param {Amounts} amounts */
  passed: (amounts) =>
    `${counted(amounts)} står annerledes i filen enn her. Vi beholdt stillingen du har her.`,
  /** @param {Noun} noun */
  leftOut: ({ all }) => `${all} som er lagret her, kan ikke leses, og er ikke med i filen.`,
  /** @param {Noun} noun */
  damagedHere: ({ all }) =>
    `${all} i filen ble ikke hentet inn. De du har her fra før, kan ikke leses, og vi skriver ikke over dem.`,
  /** @param {Noun} noun */
  newerHere: ({ all }) =>
    `${all} i filen ble ikke hentet inn. De du har her, er fra en nyere utgave av Kortfasit. Last inn siden på nytt, og prøv igjen.`,
};

export const keepingWording = {
  lead: "Nettleseren kan slette det du har lagret.",
  risk: "Safari gjør det når du har brukt Safari i sju dager uten å være innom Kortfasit, men ikke hvis Kortfasit ligger på Hjem-skjermen. Andre nettlesere kan gjøre det når det blir lite plass.",
  how: "Legg Kortfasit på Hjem-skjermen",
  phones: [
    {
      name: "iPhone og iPad",
      steps: [
        "Åpne Kortfasit i Safari.",
        "Trykk på «Del», firkanten med pil opp. Ser du den ikke, ligger den i menyen.",
        "Velg «Legg til på Hjem-skjerm».",
      ],
      note: "Kortfasit på Hjem-skjermen får ikke med seg det som er lagret i Safari. Gå til «Mine» og trykk «Lagre til fil» i Safari først. Åpne så Kortfasit fra Hjem-skjermen, og trykk «Hent fra fil».",
    },
    {
      name: "Android",
      steps: [
        "Åpne Kortfasit i Chrome.",
        "Trykk på menyen med tre prikker.",
        "Velg «Legg til på startsiden» eller «Installer app».",
      ],
    },
  ],
};
