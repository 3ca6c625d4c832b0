// A case's cards, pile by pile, under the names that the game's forms have for them.

import { html, nothing } from "lit-html";
import { CARDS_IN_TEXT } from "../tools/pack.js";
import { judgeWording as wording } from "./wording.js";

/** @import { Field, Game } from "../tools/draft.js" */
/** @import { Pack } from "../tools/pack.js" */
/** @import { Line } from "./sent-link.js" */

// A longer pile is no hand, and would not fit in a row.
const MOST_CARDS = 21;
const ROOMY_ROW = 6;
const MOST_PILES = 12;
const SCORE = "stilling";
const FACE_DOWN = "trekkbunke";

/**
 * @param {Game} game
 * @param {Line[]} lines
 * @param {Pack} pack
 */
export function sentCards(game, lines, pack) {
  const hasMoves = lines.some(({ key }) => key === "trekk");
  const forms = game.forms.filter(({ about }) => !hasMoves || about !== "poeng");
  const fields = forms.flatMap((form) => form.fields);
  const piles = [];
  const facts = [];
  for (const line of lines) {
    const field = fields.find(({ key }) => key === line.key);
    if (line.key === SCORE) facts.push(wording.fact(wording.score, bySide(line.value)));
    if (!field || line.key === FACE_DOWN || line.key === SCORE) continue;
    if (field.cards.length) piles.push(...pile(field, line, pack));
    else if (!field.names_seat && !field.folded) facts.push(...fact(field, line));
  }
  // As at the table, what is in play lies above the hands.
  piles.sort((one, other) => Number(one.isHand) - Number(other.isHand));
  const zones = piles.slice(0, MOST_PILES).map(({ view }) => view);
  return html`
    ${zones.length ? html`<div class="kb-felt"><div class="kb-zones">${zones}</div></div>` : nothing}
    ${facts.length ? html`<p class="kf-sent-facts">${facts.join(" · ")}</p>` : nothing}`;
}

/** @param {string} numbers */
function bySide(numbers) {
  return numbers.replaceAll(" ", " / ");
}

/**
 * In the form's words. A value that the form has no words for waits for the engine.
 * @param {Field} field
 * @param {Line} line
 */
function fact({ label, numbers, choices }, { value }) {
  const answer = numbers.length ? bySide(value) : new Map(choices).get(value);
  if (!answer) return [];
  const named = answer.replace(/@(\d)/, (_, seat) => wording.player(seat));
  return [wording.fact(label, named)];
}

/**
 * @param {Field} field
 * @param {Line} line
 * @param {Pack} pack
 */
function pile(field, { key, seat, value }, pack) {
  const cards = value.match(CARDS_IN_TEXT) ?? [];
  // What is left is a build's value or a count. `+4` and `-` are cards that are not there to see.
  const note = value.replace(CARDS_IN_TEXT, "").replace(/\+\d+|^-$| av |[, ]+$/g, "");
  if (cards.length > MOST_CARDS || !(cards.length || note.trim())) return [];
  const label = field.label.replace("@", wording.player(seat));
  const view = html`
    <div class="kb-zone" role="group" aria-label=${label}>
      <div class="kb-label"><b>${label}</b><span>${note}</span></div>
      <div class="kf-sent-cards ${cards.length > ROOMY_ROW ? "kf-overlapped" : ""}">${cards.map((card) => html`<span>${pack.face(card)}</span>`)}</div>
    </div>`;
  return [{ view, isHand: key === "hånd" }];
}
