// A row of chips, of which one can be chosen.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";

/**
 * @template {string | number | boolean} T
 * @param {object} row
 * @param {string} row.name unlike any other row's on the page
 * @param {string} row.label
 * @param {Iterable<[value: T, text: string]>} row.choices
 * @param {number} [row.across] how many to a row, where they make a table
 * @param {T} row.chosen
 * @param {(value: T) => void} row.onChoose
 * @param {boolean} [row.isWorkedOut] the chosen one follows from other answers
 */
export function chipRow({ name, label, choices, across, chosen, onChoose, isWorkedOut }) {
  const all = [...choices];
  const inFullRows = across ? all.length - (all.length % across) : all.length;
  /** @type {(text: string, place: number) => string | symbol} */
  const kindOf = (text, place) => {
    if (place >= inFullRows) return "kf-whole-row";
    return /^\d+$/.test(text) ? "kf-figure" : nothing;
  };
  const chips = all.map(
    ([value, text], place) => html`
      <label class=${kindOf(text, place)}>
        <input type="radio" name=${name} value=${value} .checked=${live(value === chosen)}
          @change=${() => onChoose(value)}>
        <span class=${/[♥♦]/.test(text) ? "kf-red-suit" : nothing}>${text}</span>
      </label>`,
  );
  return html`
    <fieldset class="kf-row">
      <legend>${label}</legend>
      <div class="kf-choices ${isWorkedOut ? "kf-worked-out" : ""} ${across ? "kf-across" : ""}"
        style=${across ? `--across: ${across}` : nothing}>${chips}</div>
    </fieldset>`;
}
