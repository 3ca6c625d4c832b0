// The top of a pad: the totals, who deals, and how far it is to the end.

import { html, nothing } from "lit-html";
import { leaders, stillIn } from "./standings.js";
import { wording } from "./wording.js";

/** @import { Standings } from "./standings.js" */
/** @import { Table } from "./table.js" */

// In letters. A longer word is broken.
const LONGEST_WORD = 14;
const SHORTEST_WORD = 8;
// What one row holds on a phone, in the smallest type that is used.
const LETTERS_IN_ROW = 40;
const DIGITS_IN_ROW = 24;
const SIDES_WHEN_WRAPPED = 4;

/**
 * What the style sheet needs to make the names and totals fit.
 * @param {Table} table
 * @param {Standings} standings
 */
export function measuresOf({ sides }, { latest }) {
  const words = sides.flatMap((name) => name.replaceAll("-", "- ").split(/\s/));
  const longest = Math.max(SHORTEST_WORD, ...words.map((word) => [...word].length));
  const letters = Math.min(longest, LONGEST_WORD);
  const digits = Math.max(2, ...latest.totals.map((total) => `${total}`.length));
  const fitting = Math.floor(Math.min(LETTERS_IN_ROW / letters, DIGITS_IN_ROW / digits));
  // The rounds can then stand in columns right under the totals.
  const isOneRow = sides.length <= fitting;
  const rows = isOneRow ? 1 : Math.ceil(sides.length / Math.min(fitting, SIDES_WHEN_WRAPPED));
  const across = Math.ceil(sides.length / rows);
  return { isOneRow, style: { "--across": across, "--letters": letters, "--digits": digits } };
}

/**
 * @param {Table} table
 * @param {Standings} standings
 */
export function boardView({ sides, ending }, { latest, wins, winners }) {
  const best = leaders(latest.totals, ending);
  const ahead = best.length < sides.length ? best : [];
  const marked = winners.length ? winners : ahead;
  const left = [...new Set([...stillIn(latest.totals, ending), ...winners])];
  const isKnown = latest.rows.every((row) => row.round.points || row.counted);
  /**
   * @param {string} name
   * @param {number} side
   */
  const sideView = (name, side) => html`
    <div class=${isKnown && marked.includes(side) ? "kf-ahead" : nothing}>
      <dt>${name}</dt>
      <dd><b>${isKnown ? wording.signed(latest.totals[side]) : "…"}</b></dd>
      ${ending.winsNeeded > 1 ? html`<dd>${wording.gamesWon(wins[side], ending.winsNeeded)}</dd>` : nothing}
      ${isKnown && left.length < sides.length ? html`<dd>${left.includes(side) ? wording.isIn : wording.isOut}</dd>` : nothing}
    </div>`;
  return html`
    <dl class="kf-board" aria-label=${wording.standing} aria-live="polite">
      ${sides.map(sideView)}
    </dl>`;
}

/**
 * @param {Table} table
 * @param {Standings} standings
 */
export function outlookView(table, standings) {
  return html`
    <p class="kf-outlook">
      <b>${wording.deals(table.players[standings.dealer])}</b> ${outlook(table, standings)}
      ${enginesOutlook(table, standings)}
    </p>`;
}

/**
 * What the engine has said of the coming round, in which `@1` is the first side.
 * @param {Table} table
 * @param {Standings} standings
 */
function enginesOutlook({ sides, ending }, { latest }) {
  const last = latest.rows.at(-1);
  const said = last?.counted?.outlook ?? "";
  const named = said.replace(/@(\d)/g, (_, side) => sides[side - 1]);
  const isUncounted = ending.isOpenEnded && last && last.round.case === undefined;
  return isUncounted ? `${named} ${wording.writtenEndNothing}` : named;
}

/**
 * @param {Table} table
 * @param {Standings} standings
 */
function outlook({ ending, sides }, { latest }) {
  const { target, rounds, lowestWins, countsWins } = ending;
  const played = latest.rows.filter(({ points }) => points).length;
  const whoWins = lowestWins ? wording.lowestWins : "";
  if (countsWins) return wording.countsWins;
  if (ending.knocksOut) return wording.outAt(target);
  if (rounds) return `${wording.roundOf(played + 1, rounds)} ${whoWins}`;
  if (!target) return `${lead(sides, latest.totals, lowestWins)} ${whoWins}`;
  if (!played) return `${wording.playsTo(target)} ${whoWins}`;
  const lacking = target - Math.max(...latest.totals);
  if (lacking <= 0) return wording.levelAtTarget;
  if (lowestWins) return `${wording.endsAt(lacking, target)} ${whoWins}`;
  const nearest = leaders(latest.totals, ending).map((side) => sides[side]);
  const isLevel = nearest.length === sides.length;
  return wording.lacks(isLevel ? [wording.everyone(sides.length)] : nearest, lacking, target);
}

/**
 * @param {string[]} sides
 * @param {number[]} totals
 * @param {boolean} lowestWins
 */
function lead(sides, totals, lowestWins) {
  const [first, ...level] = leaders(totals, { lowestWins });
  if (level.length) return "";
  const gaps = totals.map((total) => Math.abs(total - totals[first]));
  return wording.leadsBy(sides[first], Math.min(...gaps.filter(Boolean)));
}
