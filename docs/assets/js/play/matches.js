// The matches against the computer that a reader has saved, the latest first.

import { Store } from "../shared/store.js";

/**
 * @typedef {object} Match The first release saved none of the optional parts but `finished`.
 * @property {string} deal
 * @property {number} round
 * @property {string} case
 * @property {string[]} moves
 * @property {boolean} [finished]
 * @property {number} [helped]
 * @property {string} [standing]
 * @property {string} [played] when it was last played, as an ISO time
 */

/** @param {any} match */
function isMatch({ deal, round, case: text, moves, helped = 0, standing = "", played = "" }) {
  if (![round, helped].every(Number.isInteger) || !Array.isArray(moves)) return false;
  return [deal, text, standing, played, ...moves].every((each) => typeof each === "string");
}

/** @type {Store<Match[]>} */
export const matches = new Store({
  name: "partier",
  version: 1,
  empty: [],
  isSound: (saved) => saved.every(isMatch),
});

/** @param {string} deal */
export function savedMatch(deal) {
  return matches.read().find((match) => match.deal === deal);
}

/** @param {Match} match takes the place of any with the same deal */
export function saveMatch(match) {
  matches.update((saved) => [match, ...saved.filter(({ deal }) => deal !== match.deal)]);
}

/** @param {string} deal */
export function deleteMatch(deal) {
  matches.update((saved) => saved.filter((match) => match.deal !== deal));
}

/** @param {Omit<Match, "deal">} match is as far along as another if this is equal */
export function progressOf({ round, case: text, moves }) {
  return JSON.stringify([round, text, moves]);
}

/** One tab's hold on a match. It saves only over what it has itself read or saved. */
export class SavedGame {
  #deal;
  #known = "";

  /** @param {string} deal */
  constructor(deal) {
    this.#deal = deal;
  }

  load() {
    const saved = savedMatch(this.#deal);
    this.#known = saved ? progressOf(saved) : "";
    return saved && { helped: 0, ...saved };
  }

  /** Whether another tab has played on. */
  get isStale() {
    const saved = savedMatch(this.#deal);
    return saved !== undefined && progressOf(saved) !== this.#known;
  }

  /**
   * @param {import("../engine/protocol.js").Progress} progress
   * @returns {boolean} false, with nothing saved, if this tab is stale
   */
  save(progress) {
    if (this.isStale) return false;
    const saved = savedMatch(this.#deal);
    const isKnown = saved && progressOf(progress) === this.#known;
    if (isKnown && saved.standing && (saved.helped ?? 0) >= progress.helped) return true;
    saveMatch({ deal: this.#deal, ...progress, played: new Date().toISOString() });
    this.#known = progressOf(progress);
    return true;
  }
}
