// The judge's Norwegian.

export const judgeWording = {
  whichQuarrel: "Hva er dere uenige om?",
  otherGame: "Velg et annet spill",
  otherQuarrel: "Velg et annet spørsmål",
  /** @type {Record<string, { question: string, how: string }>} */
  quarrels: {
    trekk: { question: "Var trekket lov?", how: "Legg opp kortene, og prøv trekket" },
    stikk: { question: "Hvem vant stikket?", how: "Velg kortene som ble lagt" },
    vinner: { question: "Hvem vinner?", how: "Legg inn kortene, og se oppgjøret" },
    poeng: { question: "Hvem fikk poengene?", how: "Få runden talt opp" },
  },
  mistake: { question: "Noen gjorde en feil", how: "Se hva dere gjør nå" },
  whichForm: "Det gjelder",
  onlyWhatMatters: "Ta bare med kortene som betyr noe.",
  judgeCards: "Spør dommeren",
  sendAnswer: "Send svaret",
  sendCards: "Send kortene",
  /** @param {string} game */
  oftenAsked: (game) => `Vanlige spørsmål om ${game.toLowerCase()}`,
  /** @param {string} seat */
  whoMoves: (seat) => `Spiller ${seat} er den som gjør trekket.`,
  firstLeads: "Spiller 1 er den som spilte ut. Velg kortene i den rekkefølgen de ble lagt.",
  /** @param {string} id */
  unknownGame: (id) => `Dommeren kjenner ikke spillet «${id.slice(0, 40)}». Velg et av disse.`,
  showTable: "Vis bordet",
  change: "Endre kortene",
  emptyForm: "Tøm skjemaet",
  putCardsBack: "Hent kortene tilbake",
  startOver: "Ny situasjon",
  typeIt: "Skriv eller lim inn",
  caseText: "Situasjonen som tekst, eller en lenke",
  picksComing:
    "Kortene du har valgt, kommer her når regelmotoren er lastet. Skriv gjerne trekket imens, eller lim inn en hel situasjon.",
  copyExample: "Kopier som eksempel",
  exampleCopied: "Eksempelet er kopiert. Lim det inn på en side.",
  copyExampleByHand: "Marker teksten under, og kopier den.",
  exampleText: "Eksempelet som tekst",
  aboutExamples: "Slik gir du eksempelet tittel og forklaring",
  judgeText: "Vis svaret",
  linkIsCut: "Lenken er kuttet på veien. Be om å få hele lenken på nytt.",
  /** @param {string} name */
  houseRules: (name) => `husreglene «${name}»`,
  unchecked: "Avsenderens svar, ikke sjekket ennå",
  /** @type {Record<string, string>} By the sign that a link has for it. */
  verdicts: {
    j: "Ja, det er lov",
    k: "Det kan være lov",
    n: "Nei, det er ikke lov",
    p: "Slik ble poengene",
  },
  /** @param {string} topic */
  ruleLink: (topic) => `Regelen om ${topic}`,
  /** @param {string} seat */
  player: (seat) => `spiller ${seat}`,
  /** @param {string} seat or nothing @param {string} move which needs a subject if it starts with a verb */
  madeBy(seat, move) {
    if (seat) return `spiller ${seat} ${move}`;
    return /^\p{L}+r\b/u.test(move) ? `den som har turen, ${move}` : move;
  },
  /** @param {string} label which may be a question @param {string} answer */
  fact: (label, answer) => `${label}${label.endsWith("?") ? "" : ":"} ${answer}`,
  score: "Stilling",
  theMove: "Trekket",
  /** @param {number} number */
  move: (number) => `Trekk ${number}`,
  beforeMoves: "Slik lå kortene før det første trekket:",
  /** @param {number} line @param {string} message */
  atLine: (line, message) => `Linje ${line}: ${message}`,
};
