// Who plays what on a pad, and how that match ends, from what the build declares of the games.

import { holds } from "../rules/rule-sets.js";
import { readRules } from "../rules/rule-text.js";
import { PLAYERS, seatingOf } from "../rules/seating.js";
import { wording } from "./wording.js";

/** @import { Sheet } from "./sheet.js" */
/**
 * @typedef {object} Ending See core/match/endings.py. A number that is 0 plays no part.
 * @property {number} target
 * @property {number} rounds
 * @property {number} winsNeeded
 * @property {boolean} lowestWins
 * @property {boolean} sharesWin
 * @property {boolean} knocksOut whether a side that reaches the target is out, and the last one wins
 * @property {boolean} countsWins
 * @property {boolean} isPegged whether the points are kept on a pegging board
 * @property {boolean} isOpenEnded whether only a counted round can end the match
 * @property {boolean} hasClosing whether the engine adds something to a won game
 */
/** @typedef {{ when: import("../rules/rule-sets.js").Condition, [part: string]: unknown }} EndingRow */
/** @typedef {import("../tools/draft.js").Game & { endings: EndingRow[], notes: EndingRow[], countsFirst?: boolean }} Game */
/**
 * @typedef {object} Table
 * @property {Game | undefined} game none if the site lacks it, or its rules
 * @property {string} title
 * @property {Ending} ending
 * @property {string[]} players
 * @property {string[]} sides their names
 * @property {{ tricks: number, note: string }[]} schedule each round, where their hands differ in size
 * @property {number[]} countsFor the numbers of players that the engine can count for
 */

/** @type {Ending} */
const NO_ENDING = {
  target: 0,
  rounds: 0,
  winsNeeded: 1,
  lowestWins: false,
  sharesWin: false,
  knocksOut: false,
  countsWins: false,
  isPegged: false,
  isOpenEnded: false,
  hasClosing: false,
};

/**
 * @param {Sheet} sheet
 * @param {Game[]} games
 * @returns {Table}
 */
export function tableOf(sheet, games) {
  const players = sheet.names.map((name, seat) => name.trim() || wording.player(seat + 1));
  const game = games.find(({ id }) => id === sheet.game);
  const values = game && readRules(sheet.rules, game)?.values;
  const title = game?.name || sheet.title || sheet.game || wording.otherGame;
  if (!game || !values) {
    const ending = { ...NO_ENDING, target: sheet.target, lowestWins: sheet.lowestWins };
    return { game: undefined, title, ending, players, sides: players, schedule: [], countsFor: [] };
  }
  const seating = seatingOf(game, sheet.rules);
  const teams = seating.teams[seating.players.indexOf(players.length)];
  const sides = teams ? teamNames(players, teams) : players;
  const atTable = { ...values, [PLAYERS]: `${players.length}` };
  const schedule = seating.players.includes(players.length) ? scheduleOf(game, atTable) : [];
  const ending = endingOf(game, atTable);
  ending.rounds ||= schedule.length;
  return { game, title, ending, players, sides, schedule, countsFor: seating.players };
}

/**
 * @param {Game} game
 * @param {import("../rules/rule-sets.js").Values} values
 */
function scheduleOf(game, values) {
  /** @param {EndingRow[]} rows */
  const rowIn = (rows) => rows.find(({ when }) => holds(when, values));
  const tricks = /** @type {number[]} */ (rowIn(game.endings)?.tricks ?? []);
  const notes = /** @type {string[]} */ (rowIn(game.notes)?.notes ?? [""]);
  return tricks.map((count, index) => ({ tricks: count, note: notes[index % notes.length] }));
}

/** @param {Table} table */
export function canCount({ countsFor, players }) {
  return countsFor.includes(players.length);
}

/**
 * Whether a table writes down bids and tricks, and not the points that they come to.
 * @param {Table} table
 */
export function countsFirst(table) {
  return Boolean(table.game?.countsFirst) && canCount(table);
}

/** @param {Table} table */
export function hasTeams({ sides, players }) {
  return sides.length < players.length;
}

/**
 * @param {string[]} players
 * @param {number} teams
 */
function teamNames(players, teams) {
  return Array.from({ length: teams }, (_, team) =>
    wording.listed(players.filter((_, seat) => seat % teams === team)),
  );
}

/**
 * @param {Game} game
 * @param {import("../rules/rule-sets.js").Values} values
 * @returns {Ending}
 */
function endingOf(game, values) {
  const row = game.endings.find(({ when }) => holds(when, values));
  const parts = Object.entries(NO_ENDING).map(([key, none]) => {
    const part = row?.[key] ?? none;
    return [key, typeof part === "string" ? Number(values[part]) : part];
  });
  return Object.fromEntries(parts);
}
