// A pegging board: points are pegged as they come, and entered together when the round is over.

import { html, nothing, svg } from "lit-html";
import { replacedAt } from "../shared/arrays.js";
import { wording } from "./wording.js";

/** @import { Standings } from "./standings.js" */
/** @import { Table } from "./table.js" */
/** @typedef {[side: number, points: number]} Peg */

const STEPS = [1, 2, 3, 4, 5, 6, 8, 12];
const IN_A_STREET = 30;
const IN_A_GROUP = 5;
// In the picture's units.
const PITCH = 10;
const GAP = 5;
const MARGIN = 9;
const WIDTH = 375;

/**
 * @param {Peg[]} pegs
 * @param {string[]} sides
 */
export function pegged(pegs, sides) {
  const zeros = sides.map(() => 0);
  return pegs.reduce(
    (sums, [side, points]) => (side in sums ? replacedAt(sums, side, sums[side] + points) : sums),
    zeros,
  );
}

/**
 * @param {Standings} standings
 * @param {number[]} [points] of the round that is being pegged
 * @returns {Standings}
 */
export function withPegged(standings, points = []) {
  const totals = standings.latest.totals.map((total, side) => total + (points[side] ?? 0));
  return { ...standings, latest: { ...standings.latest, totals } };
}

/**
 * The numbers follow their names when players move, and then stand for the pegs.
 * @param {import("./unfinished.js").Entry} entry
 * @returns {Peg[]}
 */
export function pegsOf({ pegs = [], numbers, sides }) {
  const points = numbers.map((typed) => Number(typed) || 0);
  if (`${pegged(pegs, sides)}` === `${points}`) return pegs;
  return points.flatMap((won, side) => (won ? [/** @type {Peg} */ ([side, won])] : []));
}

/**
 * @param {object} props
 * @param {Table} props.table
 * @param {Standings} props.standings
 * @param {Peg[]} props.pegs
 * @param {(pegs: Peg[]) => void} props.onChange
 */
export function peggingView({ table, standings, pegs, onChange }) {
  const { sides, ending } = table;
  const { totals, rows } = standings.latest;
  const inRound = pegged(pegs, sides);
  const pairs = sides.map((_, side) => {
    const front = totals[side] + inRound[side];
    const lastPeg = pegs.findLast(([owner]) => owner === side)?.[1];
    const lastRound = rows.findLast(({ points }) => points?.[side])?.points?.[side];
    return { front, back: front - (lastPeg ?? lastRound ?? 0) };
  });
  /**
   * @param {string} name
   * @param {number} side
   */
  const sideView = (name, side) => html`
    <div class="kf-pegs kf-lane-${side % 3}" role="group" aria-label=${name}>
      <p><b>${name}</b> <output>${wording.pegged(pairs[side].front, inRound[side])}</output></p>
      ${STEPS.map(
        (step) => html`
          <button type="button" data-once @click=${() => onChange([...pegs, [side, step]])}>+${step}</button>`,
      )}
    </div>`;
  const last = pegs.at(-1);
  const undo = html`
    <button type="button" class="kf-add" data-once @click=${() => onChange(pegs.slice(0, -1))}>
      ${last ? wording.unpeg(sides[last[0]], last[1]) : nothing}
    </button>`;
  return html`
    ${boardView(pairs, ending.target)} ${sides.map(sideView)}
    <p class="kf-unpeg">${last ? undo : wording.howToPeg}</p>`;
}

/**
 * The track goes out along one street and back along the next, to a last hole that all share.
 * @param {{ front: number, back: number }[]} pairs
 * @param {number} target
 */
function boardView(pairs, target) {
  const streets = Math.ceil((target - 1) / IN_A_STREET);
  const streetHeight = pairs.length * PITCH + GAP;
  /**
   * @param {number} score
   * @param {number} lane
   */
  const holeAt = (score, lane) => {
    const index = Math.min(Math.max(score, 0), target) - 1;
    const isEnd = index < 0 || index === target - 1;
    const street = Math.min(Math.max(Math.floor(index / IN_A_STREET), 0), streets - 1);
    const along = index - street * IN_A_STREET;
    const column = street % 2 ? IN_A_STREET - 1 - along : along;
    const x = 2.8 * MARGIN + column * PITCH + (Math.floor(column / IN_A_GROUP) + 1) * GAP;
    const ownLane = isEnd && index > 0 ? (pairs.length - 1) / 2 : lane;
    return { x, y: MARGIN + street * streetHeight + ownLane * PITCH };
  };
  const lanes = pairs.map(({ front, back }, lane) => {
    const holes = Array.from({ length: target + 1 }, (_, score) => holeAt(score, lane));
    const [ahead, behind] = [holeAt(front, lane), holeAt(back, lane)];
    return svg`
      <g class="kf-lane-${lane % 3}">
        <path d=${holes.map(({ x, y }) => `M${x} ${y}h0`).join("")} />
        <circle cx=${behind.x} cy=${behind.y} r="3.2" />
        <circle cx=${ahead.x} cy=${ahead.y} r="4.8" />
      </g>`;
  });
  const height = 2 * MARGIN + streets * streetHeight - GAP - PITCH;
  return html`<svg class="kf-pegboard" viewBox="0 0 ${WIDTH} ${height}" aria-hidden="true">${lanes}</svg>`;
}
