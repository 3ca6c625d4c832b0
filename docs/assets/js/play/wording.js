// The Norwegian of playing against the computer. What is said at the table comes from the engine.

import { asMoment, asRecentDay } from "../mine/formats.js";

export const playWording = {
  level: "Motstand",
  levels: { lett: "Lett", sterk: "Sterk" },
  deal: "Del ut",
  daily: "Dagens giv",
  /** @param {string} game */
  aboutDaily: (game) =>
    `Én runde ${game.toLowerCase()} mot sterk motstand. Alle får de samme kortene i dag.`,
  dailyIsDone: "Du har spilt den. Se resultatet, og send det videre.",
  dailyIsBegun: "Du er i gang. Spill den ferdig.",
  /** @param {string} day as 2026-12-31 */
  dailyOf(day) {
    const date = new Date(`${day}T12:00`);
    return `Dagens giv ${Number.isNaN(date.getTime()) ? day : asRecentDay(date)}`;
  },
  goOn: "Fortsett partiet",
  saved: "Partiene dine",
  finished: "Ferdig",
  /** @param {number} round */
  inRound: (round) => `Runde ${round}`,
  /** @param {string} count */
  players: (count) => `${count}\u00a0spillere`,
  /** @param {string} level */
  against: (level) => `${level} motstand`,
  playedAt: asMoment,
  delete: "Slett",
  /** @param {string} match */
  deleteThis: (match) => `Slett ${match}`,
  deleted: "Partiet er slettet.",
  toList: "Til partiene",
  more: "Mer",
  score: "Stilling",
  speed: "Tempo",
  speeds: { rolig: "Rolig", vanlig: "Vanlig", raskt: "Raskt" },
  send: "Send kortene til en venn",
  sameDeal: "Spill de samme kortene som meg:",
  keys: "Piltastene flytter mellom kortene, og Enter velger. H gir hint, A angrer, og F viser hva som skjedde.",
  playedElsewhere: "Partiet er spilt videre i en annen fane. Slik står det nå.",
};
