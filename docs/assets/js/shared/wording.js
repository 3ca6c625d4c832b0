// The little Norwegian that the scripts need before the engine can speak.

export const wording = {
  loading: "Regelmotoren lastes. Du kan spille mens du venter.",
  moveKept:
    "Trekket ditt er notert. Svaret kommer så snart regelmotoren er lastet. Ombestemmer du deg, trykker du «Angre».",
  waiting: "Regelmotoren lastes. Svaret kommer straks.",
  /** @param {boolean} lacksFiles */
  engineFailed: (lacksFiles) =>
    `Fikk ikke startet regelmotoren.${lacksFiles ? " Den trenger nett første gang." : ""}`,
  canStillStep: "Du kan fortsatt bla i eksempelet.",
  tooOld:
    "Denne nettleseren er for gammel til å dømme trekk. Oppdater den, eller bruk en annen. Du kan fortsatt lese reglene, bla i eksemplene og føre poeng.",
  retry: "Prøv igjen",
  copied: "Lenken er kopiert.",
  copyByHand: "Marker teksten og kopier den, eller la den andre skanne koden.",
  send: "Send lenke",
  copy: "Kopier",
  close: "Lukk",
  print: "Skriv ut",
  wholePage: "Tilbake til hele siden",
  newRelease: "En ny utgave av Kortfasit er klar.",
  update: "Last inn nå",
  later: "Senere",
  linkAndText: "Tekst og lenke",
  qr: "QR-kode med lenken",
  noQr: "Lenken er for lang til en QR-kode.",
  showsHands: "Lenken viser kort som noen fortsatt har på hånden. Er runden ferdig?",
  sendAnyway: "Send med alle kortene",
  sendHidden: "Skjul resten av kortene",
  storageBlocked:
    "Fikk ikke lagret. Nettleseren tillater det ikke, eller den har ikke mer plass. Ta vare på lenken.",
  storageDamaged:
    "Det du har lagret fra før, kan ikke leses. Vi lar det ligge, og lagrer ikke noe nytt.",
  storageNewer: "Det som er lagret, er fra en nyere utgave av Kortfasit. Last inn siden på nytt.",
  hide: "Skjul",
  showStandard: "Vis de vanlige reglene",
  asChosen: "Det er reglene du har valgt.",
  scanForRules: "Skann for å åpne reglene",
  markedDiffers: "Det gule",
  fromUsual: "er annerledes enn i de vanlige reglene.",
  /** @param {string} label */
  exampleFollows: (label) => `Eksempelet følger «${label}».`,
  /** @param {string} label @param {string} own */
  exerciseFollows: (label, own) => `Oppgaven følger «${label}», ikke «${own}».`,
  /** @param {string} label */
  showUnder: (label) => `Vis med «${label}»`,
  /** @param {number} step @param {number} steps */
  stepOf: (step, steps) => `${step} av ${steps}`,
  /** @param {string} label */
  withHouseRules: (label) => `${label} med husregler`,
  /** @param {string} name @param {string} label */
  showing: (name, label) => {
    const rules = name ? `husreglene «${name}»` : label;
    return `Teksten følger ${rules}.`;
  },
  /** @param {string} name */
  showingOwn: (name) => `Teksten følger husreglene dine, «${name}».`,
  /** @param {string} text */
  unknownRules: (text) => `Lenken ber om regler som ikke finnes: «${text.slice(0, 60)}».`,
};
