// The round that is being entered or corrected. Each change is kept at once, so nothing here is lost.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { trouble } from "../shared/controls.js";
import { chipRow } from "../tools/picker-chips.js";
import { CounterOnUse } from "./counter-on-use.js";
import { padToCount } from "./counts.js";
import { pegged, peggingView, pegsOf } from "./pegging.js";
import { pointsView, readRound } from "./points-form.js";
import { liveRounds } from "./sheet.js";
import { standingsOf, stillIn } from "./standings.js";
import { canCount, countsFirst } from "./table.js";
import { isBlank } from "./typed.js";
import { keepUnfinished, NEW_ROUND, unfinishedOn } from "./unfinished.js";
import { wording } from "./wording.js";

/** @import { Entered } from "./edits.js" */
/** @import { Pad } from "./pads.js" */
/** @import { Table } from "./table.js" */
/** @import { Entry } from "./unfinished.js" */
/**
 * @typedef {object} Owner
 * @property {HTMLElement} element
 * @property {import("./table.js").Game[]} games
 * @property {HTMLTemplateElement} chips
 * @property {() => { pad: Pad, table: Table }} shown
 * @property {() => void} draw
 * @property {() => void} onEdit
 * @property {(id: string, entered: Entered) => string} onSave gives why it could not be saved, if so
 * @property {(id: string) => void} onStrike
 */

export class RoundForm {
  /** @type {import("./points-form.js").Fault | null} */
  #fault = null;
  #owner;
  #counter;

  /** @param {Owner} owner */
  constructor(owner) {
    this.#owner = owner;
    this.#counter = new CounterOnUse({ ...owner, onEdit: (changes) => this.#edit(changes) });
  }

  /** The id of the round that is being corrected, or `NEW_ROUND`. */
  get open() {
    return this.#round?.id ?? NEW_ROUND;
  }

  /** What is entered of the coming round, if anything is. */
  get begunRound() {
    const entry = unfinishedOn(this.#owner.shown().pad.id).entries[NEW_ROUND];
    return entry && (entry.draft || !entry.numbers.every(isBlank)) ? entry : undefined;
  }

  /** The points that are pegged in the coming round, if any are. */
  get peggedPoints() {
    const entry = this.begunRound;
    if (!entry?.pegs?.length) return undefined;
    return numbersFor(this.#owner.shown().table.sides, entry).map((typed) => Number(typed) || 0);
  }

  /** @param {string} id */
  show(id) {
    keepUnfinished(this.#owner.shown().pad.id, { open: id });
    this.reset();
  }

  reset() {
    this.#fault = null;
    this.#counter.close();
  }

  /**
   * Drops what is entered for a round, and goes back to the coming one.
   * @param {string} id
   */
  close(id) {
    const pad = this.#owner.shown().pad.id;
    const { [id]: _, ...entries } = unfinishedOn(pad).entries;
    keepUnfinished(pad, { entries, open: NEW_ROUND });
    this.reset();
  }

  /** @param {Entry} entry of a round that was entered too soon, and is to be the coming one again */
  takeBack(entry) {
    const pad = this.#owner.shown().pad.id;
    keepUnfinished(pad, { entries: { ...unfinishedOn(pad).entries, [NEW_ROUND]: entry } });
    this.reset();
  }

  view() {
    const { pad, table } = this.#owner.shown();
    const round = this.#round;
    const entry = this.#entry;
    const isCounting = entry.isCounting && canCount(table);
    const lacksNames = table.game && table.players.length < table.countsFor[0];
    const form = html`
      <form class="kf-round" novalidate @submit=${(/** @type {Event} */ event) => this.#submit(event)}>
        <h3 tabindex="-1">${this.#heading()}</h3>
        ${this.#planView()}
        ${trouble(round?.struck ? wording.struckElsewhere : "")}
        <div class="kf-mode">${canCount(table) ? this.#modeView(isCounting) : nothing}</div>
        ${isCounting ? this.#counterView(entry) : this.#writingView(entry)}
        <div role="alert">${this.#faultView(entry)}</div>
        <p class="kf-buttons">
          <button class="kf-main" data-once>${round ? wording.saveCorrection : wording.enter}</button>
          ${round ? this.#correctionButtons(round) : nothing}
        </p>
        ${isCounting ? this.#counter.countView() : nothing}
        ${lacksNames ? html`<p class="kf-source">${wording.countingNeeds(table.countsFor)}</p>` : nothing}
      </form>`;
    return keyed(`${pad.id} ${this.open}`, form);
  }

  get #round() {
    const { pad } = this.#owner.shown();
    const { open } = unfinishedOn(pad.id);
    return pad.sheet.rounds.find(({ id }) => id === open);
  }

  /** @returns {Entry} */
  get #entry() {
    const { pad, table } = this.#owner.shown();
    const { sides } = table;
    const kept = unfinishedOn(pad.id).entries[this.open];
    if (kept) return { ...kept, sides, numbers: numbersFor(sides, kept) };
    const round = this.#round;
    const points = round?.points ?? [];
    const numbers = sides.map((_, side) => (side in points ? wording.signed(points[side]) : ""));
    const model = round ?? liveRounds(pad.sheet).at(-1);
    const isCounting = model ? model.case !== undefined : countsFirst(table);
    return { isCounting, sides, numbers };
  }

  /** The open round's place in the schedule, if there is one. */
  get #planned() {
    const { pad, table } = this.#owner.shown();
    return table.schedule.at(padToCount(pad.sheet, this.open).rounds.length);
  }

  #planView() {
    const planned = this.#planned;
    return planned ? html`<p class="kf-planned">${wording.planned(planned)}</p>` : nothing;
  }

  #heading() {
    const rounds = liveRounds(this.#owner.shown().pad.sheet);
    if (!this.#round) return wording.newRound(rounds.length + 1);
    const index = rounds.findIndex(({ id }) => id === this.open);
    return index < 0 ? wording.correctStruck : wording.correctRound(index + 1);
  }

  /** @param {boolean} isCounting */
  #modeView(isCounting) {
    const { countsWins } = this.#owner.shown().table.ending;
    const byHand = this.#isPegged ? wording.movePegs : wording.writePoints;
    return chipRow({
      name: "mode",
      label: wording.howToEnter,
      choices: [
        [false, countsWins ? wording.pickWinner : byHand],
        [true, wording.countForMe],
      ],
      chosen: isCounting,
      onChoose: (chosen) => {
        this.reset();
        this.#edit({ isCounting: chosen });
      },
    });
  }

  /** @param {Entry} entry */
  #counterView(entry) {
    const { pad } = this.#owner.shown();
    return this.#counter.view({
      key: `${pad.id} ${this.open}`,
      pad: padToCount(pad.sheet, this.open),
      entry,
      case: this.#round?.case,
      tricks: this.#planned?.tricks,
      seatsOut: this.#round ? [] : this.#seatsOut,
    });
  }

  get #seatsOut() {
    const { pad, table } = this.#owner.shown();
    const left = stillIn(standingsOf(pad.sheet, table).latest.totals, table.ending);
    return table.sides.flatMap((_, side) => (left.includes(side) ? [] : [side + 1]));
  }

  /** A round that is corrected has its points typed. */
  get #isPegged() {
    return this.#owner.shown().table.ending.isPegged && !this.#round;
  }

  /** @param {Entry} entry */
  #writingView(entry) {
    if (!this.#isPegged) return this.#pointsView(entry);
    const { pad, table } = this.#owner.shown();
    const standings = standingsOf(pad.sheet, table);
    return peggingView({
      table,
      standings,
      pegs: pegsOf(entry),
      onChange: (pegs) => this.#peg(pegs, standings.latest.totals),
    });
  }

  /**
   * The first to the last hole has won, so that peg ends the round.
   * @param {import("./pegging.js").Peg[]} pegs
   * @param {number[]} totals
   */
  #peg(pegs, totals) {
    const { sides, ending } = this.#owner.shown().table;
    const points = pegged(pegs, sides);
    if (points.some((won, side) => totals[side] + won >= ending.target)) {
      return this.#save({ points });
    }
    const numbers = points.map((won) => (pegs.length ? `${won}` : ""));
    this.#edit({ pegs, numbers, arePegsNew: true });
  }

  /** @param {Entry} entry */
  #pointsView({ numbers }) {
    return pointsView({
      table: this.#owner.shown().table,
      numbers,
      faulty: this.#fault?.sides ?? [],
      onChange: (changed) => this.#edit({ numbers: changed }),
    });
  }

  /** @param {Entry} entry */
  #faultView({ numbers }) {
    if (!this.#fault) return nothing;
    const withZeros = () =>
      this.#savePoints(numbers.map((typed) => (isBlank(typed) ? "0" : typed)));
    const zeroButton = html`
      <button type="button" class="kf-add" data-once @click=${withZeros}>${wording.giveZero}</button>`;
    return html`
      <p class="kf-trouble">${this.#fault.message} ${this.#fault.mayBeZero ? zeroButton : nothing}</p>`;
  }

  /** @param {import("./sheet.js").Round} round */
  #correctionButtons({ id, struck }) {
    const cancel = () => {
      this.close(id);
      this.#owner.draw();
      this.#owner.element.querySelector("h3")?.focus();
    };
    const strike = html`
      <button type="button" data-once @click=${() => this.#owner.onStrike(id)}>${wording.strike}</button>`;
    return html`
      ${struck ? nothing : strike}
      <button type="button" data-once @click=${cancel}>${wording.cancel}</button>`;
  }

  /** @param {Partial<Entry>} changes */
  #edit(changes) {
    const pad = this.#owner.shown().pad.id;
    const entry = { ...this.#entry, ...changes };
    keepUnfinished(pad, { entries: { ...unfinishedOn(pad).entries, [this.open]: entry } });
    this.#fault = null;
    this.#owner.onEdit();
  }

  /** @param {Event} event */
  async #submit(event) {
    event.preventDefault();
    const { isCounting, numbers } = this.#entry;
    if (!isCounting || !canCount(this.#owner.shown().table)) return this.#savePoints(numbers);
    const entered = await this.#counter.finish();
    if (entered) this.#save(entered);
  }

  /** @param {string[]} numbers */
  #savePoints(numbers) {
    const read = readRound(numbers, this.#owner.shown().table);
    if (Array.isArray(read)) return this.#save({ points: read });
    this.#fault = read;
    this.#owner.draw();
    /** @type {HTMLElement | null} */
    const field = this.#owner.element.querySelector('.kf-points [aria-invalid="true"]');
    // The keyboard would cover the offer of zeros.
    if (!read.mayBeZero) field?.focus();
  }

  /** @param {Entered} entered */
  #save(entered) {
    const message = this.#owner.onSave(this.open, entered);
    if (!message) return;
    this.#fault = { message, sides: [] };
    this.#owner.draw();
  }
}

/**
 * The numbers follow their names if players have come or gone, and stay put if one is renamed.
 * @param {string[]} sides
 * @param {Entry} entry
 */
function numbersFor(sides, entry) {
  return sides.map((name, side) => {
    if (entry.sides[side] === name) return entry.numbers[side];
    const former = entry.sides.indexOf(name);
    const isRenamed = sides.length === entry.sides.length && !sides.includes(entry.sides[side]);
    return entry.numbers[former] ?? (isRenamed ? entry.numbers[side] : "");
  });
}
