// The Norwegian of the forms, and the players' names in it.

import { allOf } from "../shared/lists.js";

export const pickerWording = {
  pickCards: "Velg kort",
  whichPointCards: "Hvilke av disse er med?",
  remove: "Ta bort",
  takeBackCard: "Ta bort det siste kortet",
  restOfPile: "Resten",
  alsoGiven: "Også oppgitt:",
  hasTheRest: "Får resten av kortene",
  /** @param {number} given */
  theRest: (given) => `Flere opplysninger${given ? ` (${given} fylt ut)` : ""}`,
  /** @param {string} label */
  add: (label) => `+ ${withoutOwner(label)}`,
  /** @param {number} count */
  unknownCards: (count) => `${count} ${count === 1 ? "ukjent" : "ukjente"} kort i tillegg`,
  /** @param {string} name */
  fewer: (name) => `Færre for ${name}`,
  /** @param {string} name */
  more: (name) => `Flere for ${name}`,
  /** @param {string} label @param {string[]} names @param {number} number */
  leftFor: (label, names, number) => `${allOf(names)} fikk ${number} ${label.toLowerCase()}.`,
  /** @param {string} label @param {number} total */
  overTotal: (label, total) => `Det finnes bare ${total} ${label.toLowerCase()}.`,
  /** @param {number} sum @param {number} tricks */
  bidsSoFar: (sum, tricks) => `Meldt ${sum} av ${tricks} stikk så langt.`,
  /** @param {string} name @param {string} bid */
  withBid: (name, bid) => `${name} (meldte ${bid})`,
  /** @param {number} sum @param {number} tricks */
  bidsInAll: (sum, tricks) =>
    `Meldt ${sum} av ${tricks} stikk.${sum === tricks ? " Meldingene går opp." : ""}`,
};

/** @param {string} label */
function withoutOwner(label) {
  return label.replace(/ \S+ @$/, "");
}

/** Those at the table, by name where they have one. Seats and teams count from 1. */
export class Names {
  /** @param {string[]} names */
  constructor(names) {
    this.given = names.map((name) => name.trim());
  }

  /** @param {number} seat */
  within(seat) {
    return this.given[seat - 1] || `spiller ${seat}`;
  }

  /** @param {number} seat */
  player(seat) {
    return this.given[seat - 1] || `Spiller ${seat}`;
  }

  /**
   * @param {number} team
   * @param {{ seats: number[], teams: number }} table
   */
  team(team, { seats, teams }) {
    const members = seats.filter((seat) => (seat - team) % teams === 0);
    const names = members.map((seat) => this.given[seat - 1]);
    return names.every(Boolean)
      ? allOf(names)
      : `Lag ${team} (spiller ${allOf(members.map(String))})`;
  }

  /**
   * @param {string} label in which `@2` is the second seat, and `@` is `seat`
   * @param {number} [seat]
   */
  inLabel(label, seat = 0) {
    return (seat ? label : withoutOwner(label)).replace(/@(\d?)/g, (_, named, place) => {
      const own = Number(named) || seat;
      return place ? this.within(own) : this.player(own);
    });
  }
}
