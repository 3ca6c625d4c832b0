// The Norwegian of the score pad.

/** @param {string[]} items */
const listed = (items) =>
  items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} og ${items.at(-1)}`;

/** @param {number} number */
const signed = (number) => (number < 0 ? `−${-number}` : `${number}`);

/** @param {number[]} counts */
const span = (counts) => (counts.length > 1 ? `${counts[0]}–${counts.at(-1)}` : `${counts[0]}`);

/** @param {number} count */
const rounds = (count) => (count === 1 ? "1 runde" : `${count} runder`);

export const wording = {
  listed,
  signed,
  rounds,

  whoPlays: "Hvem spiller?",
  inOrder: "Skriv navnene i den rekkefølgen dere sitter. Et lag kan stå som ett navn.",
  pointsFollow: "Bytter noen plass, skriver du navnene i ny rekkefølge. Poengene følger navnet.",
  addPlayer: "+ En til",
  earlierNames: "Navn fra før",
  game: "Spill",
  chooseGame: "Velg spill",
  otherGame: "Annet spill",
  rules: "Regler",
  gameTitle: "Hva heter spillet? (valgfritt)",
  whoWins: "Hvem vinner?",
  highest: "Flest poeng",
  lowest: "Færrest poeng",
  target: "Hvor langt spiller dere? (valgfritt)",
  targetExample: "For eksempel 500",
  firstDealer: "Hvem gir først?",
  dealerNow: "Hvem gir nå?",
  begin: "Start partiet",
  saveSetUp: "Lagre endringene",
  changeSetUp: "Endre spillere",
  needsGame: "Velg hvilket spill det er. Står det ikke på lista, velger du «Annet spill».",
  joinsWithZero: "Den som kommer til, får 0 i rundene som er spilt.",
  teamsAreSet:
    "Lagene kan ikke endres midt i et parti. Du kan endre navnene, eller begynne et nytt parti.",
  countFirst: "Noen runder er ikke regnet ut. Rett eller stryk dem før du endrer hvem som er med.",
  seatsChangedElsewhere: "Spillerne er endret i en annen fane. Se over dem, og prøv igjen.",
  setUpChanged: "Endringene er lagret.",
  /** @param {number} seat */
  player: (seat) => `Spiller ${seat}`,
  /** @param {number} seat */
  nameOf: (seat) => `Navn på spiller ${seat}`,
  /** @param {string} name */
  removePlayer: (name) => `Ta bort ${name}`,
  /** @param {number} most */
  mostPlayers: (most) => `Blokka har plass til ${most} spillere eller lag.`,
  /** @param {string} name */
  sameName: (name) => `To heter «${name}». Gi dem hvert sitt navn, så dere ser forskjell.`,
  /** @param {number} most */
  nameTooLong: (most) => `Navnet kan ha høyst ${most} tegn.`,
  /** @param {number} most */
  badTarget: (most) => `Skriv et helt tall fra 1 til ${most}, eller la feltet stå tomt.`,
  /** @param {string[]} teams */
  teams: (teams) => `${teams.join(" mot ")}.`,
  /** @param {number[]} counts */
  countsFor: (counts) =>
    `Med disse reglene kan vi regne ut poengene for ${span(counts)} spillere. Dere kan likevel skrive poengene selv.`,

  standing: "Stillingen",
  leads: "leder",
  countsWins: "Blokka teller seire.",
  lowestWins: "Færrest poeng vinner.",
  isIn: "Med",
  isOut: "Ute",
  /** @param {number} limit */
  outAt: (limit) => `Den som ${limit === 1 ? "taper en runde" : `når ${limit}`}, er ute.`,
  levelAtTarget: "Det står likt, så dere spiller videre.",
  tapToCorrect: "Trykk på en runde for å rette den.",
  round: "Runde",
  fewerRounds: "Vis bare de siste",
  surplus: "Teller ikke, for partiet var slutt",
  notCounted: "Ikke regnet ut ennå",
  doesNotFit: "Runden har ikke ett tall for hver av dere.",
  awaitsRecount: "Stillingen er foreløpig til rundene er regnet ut.",
  hasFaults: "Noen runder kunne ikke regnes ut, og er ikke med i stillingen.",
  unknownGame:
    "Denne utgaven av Kortfasit kjenner ikke spillet eller reglene, så blokka legger bare sammen.",
  chart: "Slik har det gått",
  /** @param {string} name */
  deals: (name) => `${name} gir.`,
  /** @param {number} count */
  everyone: (count) => (count === 2 ? "Begge" : "Alle"),
  /** @param {number} target */
  playsTo: (target) => `Dere spiller til ${target}.`,
  /** @param {string[]} names @param {number} lacking @param {number} target */
  lacks: (names, lacking, target) => `${listed(names)} mangler ${lacking} på ${target}.`,
  /** @param {number} lacking @param {number} target */
  endsAt: (lacking, target) =>
    `Partiet slutter når noen har ${target}, og det er ${lacking} igjen.`,
  /** @param {number} round @param {number} all */
  roundOf: (round, all) => `Runde ${round} av ${all}.`,
  /** @param {string} name @param {number} lead */
  leadsBy: (name, lead) => `${name} leder med ${lead}.`,
  /** @param {number} wins @param {number} needed */
  gamesWon: (wins, needed) => `${wins} av ${needed} partier`,
  /** @param {number} number @param {string[]} winners @param {number[]} totals */
  seriesGame: (number, winners, totals) =>
    winners.length
      ? `Parti ${number}: ${listed(winners)} vant (${totals.map(signed).join("–")})`
      : `Parti ${number}`,
  /** @param {number} count */
  allRounds: (count) => `Vis alle ${count} runder`,
  /** @param {number} round */
  correctRound: (round) => `Rett runde ${round}`,
  /** @param {number} target */
  otherRules: (target) => (target ? `Til ${target}` : "Uten fast mål"),
  /** @param {string} standing */
  chartOf: (standing) => `Kurve over stillingen runde for runde. Til slutt: ${standing}.`,
  /** @param {string[]} names @param {number[]} totals */
  inWords: (names, totals) =>
    names.map((name, side) => `${name} ${signed(totals[side])}`).join(", "),

  /** @param {number[]} counts */
  countingNeeds: (counts) =>
    `Med navn på ${span(counts)} spillere kan vi regne ut poengene for dere.`,
  howToEnter: "Hvordan vil du føre runden?",
  minus: "minus",
  pickWinner: "Velg vinneren",
  correctStruck: "Rett runden",
  formIsComing: "Henter skjemaet …",
  movePegs: "Flytt pinnene",
  howToPeg: "Trykk på poengene etter hvert som de kommer, og før opp når runden er over.",
  /** @param {number} hole @param {number} inRound */
  pegged: (hole, inRound) => (inRound ? `${hole} (+${inRound} nå)` : `${hole}`),
  /** @param {string} name @param {number} points */
  unpeg: (name, points) => `Angre ${points} til ${name}`,
  writtenEndNothing: "Poeng dere skriver selv, teller bare med i summen.",
  writePoints: "Skriv poengene",
  countForMe: "Regn ut for meg",
  whoWon: "Hvem vant runden?",
  whatToCount: "Hva skal telles?",
  enter: "Før opp",
  saveCorrection: "Lagre rettingen",
  strike: "Stryk runden",
  cancel: "Avbryt",
  giveZero: "Før opp med 0",
  needsPoints: "Skriv poengene først.",
  needsWinner: "Velg hvem som vant runden.",
  awaitsEngine:
    "Runden er ikke ført opp ennå. Det skjer så snart regelmotoren er klar. «Skriv poengene» virker uten den.",
  changeAnswers: "Endre svarene",
  givesNoPoints: "Dette gir ingen poeng å føre opp ennå.",
  underOtherRules: "Sammenlign med andre regler",
  sendCount: "Send opptellingen",
  struckElsewhere: "Runden er strøket i en annen fane. Lagrer du rettingen, kommer den tilbake.",
  roundIsGone: "Runden finnes ikke lenger på blokka.",
  isOver: "Partiet er slutt, så runden er ikke ført opp.",
  goesToRematch: "Runden dere hadde begynt å føre, blir med til omkampen.",
  /** @param {number} round */
  newRound: (round) => `Ny runde (nr. ${round})`,
  /** @param {{ tricks: number, note: string }} round */
  planned: ({ tricks, note }) => `${tricks} kort hver · ${note}`,
  /** @param {string} name */
  minusFor: (name) => `Minus for ${name}`,
  /** @param {string[]} names */
  lacksPoints: (names) => `${listed(names)} har ikke fått noe tall.`,
  /** @param {string} name @param {string} typed @param {number} most */
  badPoints: (name, typed, most) =>
    `«${typed.slice(0, 20)}» hos ${name} går ikke. Skriv et helt tall fra −${most} til ${most}.`,
  /** @param {number} most */
  isFull: (most) => `Blokka har plass til ${most} runder. Avslutt partiet, og ta en omkamp.`,

  undo: "Angre",
  changedElsewhere: "Blokka er endret i en annen fane, så dette kan ikke angres her.",
  rematch: "Omkamp",
  playOn: "Spill videre",
  countClosing: "Regn ut sluttresultatet",
  closing: "Sluttresultat",
  inAll: "Til sammen",
  stopped: "Partiet er avsluttet.",
  deleted: "Partiet er slettet.",
  restored: "Runden er hentet tilbake.",
  /** @param {string[]} winners */
  winners: (winners) =>
    winners.length > 1 ? `${listed(winners)} deler seieren` : `${winners[0]} vant!`,
  /** @param {number} round */
  entered: (round) => `Runde ${round} er ført opp.`,
  /** @param {number} round */
  corrected: (round) => `Runde ${round} er rettet.`,
  /** @param {number} round */
  struck: (round) => `Runde ${round} er strøket.`,

  rulesChangeTeams:
    "Disse reglene gir andre lag, så tallene dere har skrevet, passer ikke. Begynn et nytt parti for å bruke dem.",
  rulesChangeUnit:
    "Blokka kan ikke bytte mellom seire og poeng når dere har ført runder selv. Begynn et nytt parti for å bruke disse reglene.",
  /** @param {number[]} counts */
  rulesSeatOthers: (counts) =>
    `Disse reglene er for ${span(counts)} spillere, så rundene kan ikke regnes om. Begynn et nytt parti for å bruke dem.`,
  /** @param {{ hasCounted: boolean, hasWritten: boolean }} rounds */
  rulesChanged: ({ hasCounted, hasWritten }) =>
    `Reglene er byttet${hasCounted ? ", og rundene regnes om" : ""}.${hasWritten ? " Tall dere har skrevet selv, står som før." : ""}`,
  /** @param {string} name */
  outdatedRules: (name) => `Husreglene «${name}» er endret etter at partiet begynte.`,
  useNewRules: "Bruk de nye",
  /** @param {string} label */
  otherRulesInForce: (label) => `Dette partiet følger andre regler enn «${label}».`,
  switchRules: "Bytt regler",

  send: "Send blokka",
  newMatch: "Nytt parti",
  stop: "Avslutt partiet",
  delete: "Slett partiet",
  restore: "Hent tilbake",
  otherPads: "Andre partier",
  struckRounds: "Strøkne runder",
  deletedPads: "Slettede partier",
  beforeChange: "slik det sto før dere endret spillere",
  isDeleted: "Dette partiet er slettet.",
  noSuchPad: "Poengblokka i lenken er ikke lagret i denne nettleseren.",
  fromLink: "Denne poengblokka kommer fra en lenke. Dine egne er som før.",
  saveLinked: "Lagre blokka",
  tooLongToSend: "Blokka er for lang til å få plass i en lenke.",
  tooOldToSend:
    "Nettleseren er for gammel til å lage en lenke til blokka. På iPhone trengs iOS 16.4 eller nyere.",
  tooOldToOpen:
    "Nettleseren er for gammel til å åpne en lenke til en poengblokk. På iPhone trengs iOS 16.4 eller nyere.",
  linkFaults: {
    missing: "Lenken inneholder ingen poengblokk.",
    newer: "Lenken er laget med en nyere utgave av Kortfasit. Last inn siden på nytt.",
    damaged: "Lenken er skadet, så vi får ikke lest blokka. Be om å få den på nytt.",
    cut: "Lenken er kuttet på veien. Be om å få hele lenken på nytt.",
  },
  /** @param {number} most */
  keepsDeleted: (most) => `De ${most} sist slettede kan hentes tilbake.`,
  /** @param {string} title @param {string} standing @param {string} ending */
  shared: (title, standing, ending) => `${title}: ${standing}. ${ending}`.trim(),
};
