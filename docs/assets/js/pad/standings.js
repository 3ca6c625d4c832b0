// Adding up a pad. This follows core/match/pad.py, and a test holds the two together.

import { currentCounts } from "./counts.js";
import { liveRounds } from "./sheet.js";

/** @import { Counted, Round, Sheet } from "./sheet.js" */
/** @import { Ending, Table } from "./table.js" */
/**
 * @typedef {object} Row
 * @property {Round} round
 * @property {number} number from 1, through the whole match
 * @property {number[] | null} points none if it adds nothing
 * @property {number[]} totals after it
 * @property {Counted | undefined} counted unless something has changed since
 */
/**
 * @typedef {object} SeriesGame Most matches are a series of one.
 * @property {Row[]} rows
 * @property {number[]} totals
 * @property {number[]} winners none while it goes on
 */
/**
 * @typedef {object} Standings
 * @property {SeriesGame[]} games
 * @property {SeriesGame} latest
 * @property {Row[]} surplus rounds after the end of the match
 * @property {number[]} wins each side's games
 * @property {number[]} winners none while the match goes on
 * @property {number} dealer of the coming round
 */

/**
 * @param {Sheet} sheet
 * @param {Table} table
 * @returns {Standings}
 */
export function standingsOf(sheet, { ending, sides }) {
  const current = currentCounts(sheet);
  const zeros = sides.map(() => 0);
  /** @type {SeriesGame} */
  const first = { rows: [], totals: zeros, winners: [] };
  /** @type {Standings} */
  const standings = {
    games: [first],
    latest: first,
    surplus: [],
    wins: [...zeros],
    winners: [],
    dealer: sheet.dealer,
  };
  for (const [index, round] of liveRounds(sheet).entries()) {
    const points = round.points?.length === sides.length ? round.points : null;
    const before = standings.latest.totals;
    const totals = before.map((had, side) => had + (points?.[side] ?? 0));
    const row = { round, number: index + 1, points, totals, counted: current.get(round) };
    if (standings.winners.length) standings.surplus.push(row);
    else enter(standings, row, ending, sheet.names.length);
  }
  if (sheet.stopped && !standings.winners.length) standings.winners = stop(standings, ending);
  return standings;
}

/**
 * @param {number[]} totals
 * @param {{ lowestWins: boolean }} ending
 */
export function leaders(totals, { lowestWins }) {
  const best = lowestWins ? Math.min(...totals) : Math.max(...totals);
  return totals.flatMap((total, side) => (total === best ? [side] : []));
}

/**
 * @param {Standings} standings
 * @param {Row} row
 * @param {Ending} ending
 * @param {number} players
 */
function enter(standings, row, ending, players) {
  const game = standings.latest;
  game.rows.push(row);
  if (!row.points) return;
  const before = game.totals;
  game.totals = row.totals;
  standings.dealer = (row.counted?.dealer ?? standings.dealer + 1) % players;
  if (ending.knocksOut) {
    const left = stillIn(row.totals, ending);
    standings.dealer = left.find((side) => side >= standings.dealer) ?? left[0] ?? 0;
  }
  game.winners = ending.knocksOut
    ? lastStanding(before, row.totals, ending)
    : winnersAfter(row, game, ending);
  if (!game.winners.length) return;
  for (const side of game.winners) standings.wins[side] += 1;
  if (Math.max(...standings.wins) >= ending.winsNeeded) {
    standings.winners = game.winners;
  } else {
    standings.latest = { rows: [], totals: game.totals.map(() => 0), winners: [] };
    standings.games.push(standings.latest);
  }
}

/**
 * @param {Row} row
 * @param {SeriesGame} game
 * @param {Ending} ending
 */
function winnersAfter({ counted, totals }, game, ending) {
  const played = game.rows.filter(({ points }) => points).length;
  const isLastRound = (ending.rounds > 0 && played >= ending.rounds) || counted?.isLast;
  const isReached = ending.target > 0 && Math.max(...totals) >= ending.target;
  if (!isLastRound && !isReached) return [];
  const best = leaders(totals, ending);
  // The cards may put one side first among equals.
  const first = best.filter((side) => side === counted?.winner);
  if (first.length) return first;
  return best.length === 1 || isLastRound || ending.sharesWin ? best : [];
}

/**
 * @param {number[]} totals
 * @param {Ending} ending
 */
export function stillIn(totals, { knocksOut, target }) {
  return totals.flatMap((total, side) => (knocksOut && total >= target ? [] : [side]));
}

/**
 * @param {number[]} before
 * @param {number[]} totals
 * @param {Ending} ending
 */
function lastStanding(before, totals, ending) {
  const left = stillIn(totals, ending);
  if (left.length > 1) return [];
  const last = left.length ? left : stillIn(before, ending);
  const lastTotals = last.map((side) => totals[side]);
  return leaders(lastTotals, ending).map((index) => last[index]);
}

/**
 * Who wins a match that is ended early: on games won, and then on points.
 * @param {Standings} standings
 * @param {Ending} ending
 */
function stop({ wins, latest }, ending) {
  const mostWins = leaders(wins, { lowestWins: false });
  const totals = mostWins.map((side) => latest.totals[side]);
  return leaders(totals, ending).map((index) => mostWins[index]);
}
