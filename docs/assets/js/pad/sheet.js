// What a score pad holds, as it is saved and sent. docs/dev/links.md gives the format.

import { LONGEST_NAME } from "../rules/rule-sets.js";

/** @import { CountedRound } from "../engine/protocol.js" */
/** @typedef {Omit<CountedRound, "points"> & { basis: string }} Counted */
/**
 * @typedef {object} Round
 * @property {string} id
 * @property {number[] | null} points for each side; none where the engine has given none
 * @property {string} [case] if it was counted, and not written down
 * @property {Counted} [counted] what the engine last made of it
 * @property {boolean} [struck]
 */
/**
 * @typedef {object} Sheet
 * @property {string} game none for a game that the site lacks
 * @property {string} title of such a game
 * @property {number} target of such a game, or 0
 * @property {boolean} lowestWins in such a game
 * @property {string} rules
 * @property {string} rulesName
 * @property {string[]} names one for each seat
 * @property {number} dealer the seat that deals first
 * @property {Round[]} rounds
 * @property {boolean} stopped whether the players have ended the match themselves
 */

export const FEWEST_PLAYERS = 2;
export const MOST_PLAYERS = 10;
export const MOST_ROUNDS = 500;
export const MOST_POINTS = 99_999;

/** @type {Sheet} */
export const BLANK_SHEET = {
  game: "",
  title: "",
  target: 0,
  lowestWins: false,
  rules: "",
  rulesName: "",
  names: ["", ""],
  dealer: 0,
  rounds: [],
  stopped: false,
};

/** It begins with the time. */
export function newId() {
  return `${Date.now().toString(36)}${Math.random().toString(36).slice(2, 8).padEnd(6, "0")}`;
}

/** @param {Sheet} sheet */
export function liveRounds({ rounds }) {
  return rounds.filter((round) => !round.struck);
}

/**
 * All that the players have put in, without what the engine has made of it.
 * @param {Sheet} sheet
 */
export function contentOf(sheet) {
  const keys = /** @type {(keyof Sheet)[]} */ (Object.keys(BLANK_SHEET));
  const rounds = liveRounds(sheet).map((round) => round.case ?? round.points);
  return JSON.stringify(keys.map((key) => (key === "rounds" ? rounds : sheet[key])));
}

/** @param {unknown} value */
const isText = (value) => typeof value === "string";

/** @param {unknown} value */
const isName = (value) => isText(value) && [...value].length <= LONGEST_NAME;

/** @param {unknown} value */
const isPoints = (value) => Array.isArray(value) && value.every(Number.isSafeInteger);

/** @param {any} counted */
function isCounted({ basis, fault, winner, dealer, closing, outlook = "" }) {
  const seats = [winner, dealer].filter((seat) => seat !== null);
  return (
    [basis, fault, outlook].every(isText) &&
    seats.every((seat) => Number.isInteger(seat) && seat >= 0) &&
    closing.every((/** @type {any} */ line) => isText(line.label) && isPoints(line.points))
  );
}

/** @param {any} round */
function isRound(round) {
  const hasCase = isText(round.case);
  return (
    isText(round.id) &&
    (hasCase || round.case === undefined) &&
    (isPoints(round.points) || (hasCase && round.points === null)) &&
    (round.counted === undefined || isCounted(round.counted))
  );
}

/**
 * It may throw, for what is far from a sheet.
 * @param {any} sheet
 */
export function isSheet({ game, title, target, rules, rulesName, names, dealer, rounds }) {
  return (
    [game, rules].every(isText) &&
    Array.isArray(names) &&
    [title, rulesName, ...names].every(isName) &&
    names.length >= FEWEST_PLAYERS &&
    names.length <= MOST_PLAYERS &&
    Number.isSafeInteger(target) &&
    Number.isInteger(dealer) &&
    dealer in names &&
    rounds.every(isRound) &&
    rounds.filter((/** @type {Round} */ round) => !round.struck).length <= MOST_ROUNDS
  );
}

/**
 * In version 1 the last seat dealt first, and only the rounds knew what the rules were called.
 * @param {import("../engine/protocol.js").FirstPad} first
 * @returns {Sheet}
 */
export function fromFirstVersion({ game, rules, players, names, rounds }) {
  const named = rounds.map((text) => text.match(/^regelnavn: (.*)$/m)?.[1]);
  // One too many is refused later, and a billion would take too long.
  const length = Math.min(players, MOST_PLAYERS + 1);
  return {
    ...BLANK_SHEET,
    game,
    rules,
    rulesName: named.findLast(Boolean) ?? "",
    names: Array.from({ length }, (_, seat) => names[seat] ?? ""),
    dealer: players - 1,
    rounds: rounds.map((text, index) => ({ id: `${index}`, points: null, case: text })),
  };
}
