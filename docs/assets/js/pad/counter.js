// «Regn ut for meg»: the game's own form, and the engine's count of it as it is filled in.

import { html, nothing } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { engine } from "../engine/client.js";
import { Latest } from "../engine/latest.js";
import { Status } from "../engine/status.js";
import { share } from "../shared/share.js";
import { Picker } from "../tools/picker.js";
import { wording } from "./wording.js";

/** @import { CountAnswer, PadToCount } from "../engine/protocol.js" */
/** @import { Entry } from "./unfinished.js" */
/**
 * @typedef {object} Subject The round to count.
 * @property {string} key tells it from every other round
 * @property {PadToCount} pad with the rounds before it
 * @property {Entry} entry
 * @property {string | undefined} case as it stands on the pad
 * @property {number | undefined} tricks how many it has, if the pad follows a schedule
 * @property {number[]} seatsOut those that are out of the match
 */
/** @typedef {{ case: string, count: CountAnswer } | { fault: string, isAtField: boolean }} Outcome */

export class Counter {
  /** @type {Subject | null} */
  #subject = null;
  /** @type {CountAnswer | null} */
  #count = null;
  /** The round's own case is on its way into the form. */
  #isReading = false;
  /** The round is handed in, and must not be taken for the next one while the engine loads. */
  #isHandedIn = false;
  #latest = new Latest();
  #status = new Status();
  #picker;
  #owner;

  /**
   * @param {object} owner
   * @param {import("./table.js").Game[]} owner.games
   * @param {HTMLTemplateElement} owner.chips
   * @param {(changes: Partial<Entry>) => void} owner.onEdit
   * @param {() => void} owner.draw
   */
  constructor(owner) {
    const { games, chips } = owner;
    this.#owner = owner;
    const onEdit = () => this.#onEdit();
    this.#picker = new Picker({ games, chips, formLabel: wording.whatToCount, onEdit });
  }

  /** @param {Subject} subject */
  view(subject) {
    this.#follow(subject);
    this.#picker.draft.seatsOut = subject.seatsOut;
    return html`
      <div ?inert=${this.#isHandedIn}>${this.#isReading ? nothing : this.#picker.fieldsView()}</div>
      <div role="status">${this.#isHandedIn ? this.#handedInView() : nothing}</div>
      ${this.#status.element}`;
  }

  #handedInView() {
    const takeBack = () => {
      this.#isHandedIn = false;
      this.#update();
      this.#owner.draw();
    };
    return html`
      <p class="kf-notice">
        ${wording.awaitsEngine}
        <button type="button" data-once @click=${takeBack}>${wording.changeAnswers}</button>
      </p>`;
  }

  /** It stands below the buttons, which then stay under the thumb when it comes. */
  countView() {
    return html`
      <div class="kf-counted" role="status">${unsafeHTML(this.#count?.count)}</div>
      ${this.#reasonsView()}`;
  }

  #reasonsView() {
    const { reasons, share: message } = this.#count ?? {};
    if (!reasons || !message) return nothing;
    return html`
      <details class="kf-fold">
        <summary>${wording.underOtherRules}</summary>
        <div>${unsafeHTML(reasons)}</div>
        <p class="kf-buttons">
          <button type="button" @click=${() => share(message)}>${wording.sendCount}</button>
        </p>
      </details>`;
  }

  /** The next round to be shown starts anew, though it has the same key. */
  close() {
    this.#subject = null;
    this.#count = null;
    this.#isHandedIn = false;
    this.#latest.cancel();
    this.#status.clear();
  }

  /** @returns {Promise<import("./edits.js").Entered | null>} null if it cannot be entered, or has changed */
  async finish() {
    if (this.#isReading) return null;
    const counting = this.#update();
    this.#isHandedIn = engine.state !== "ready";
    this.#owner.draw();
    const outcome = await counting;
    if (!outcome) return null;
    if ("fault" in outcome) {
      if (outcome.isAtField) this.#picker.showFaults();
      return null;
    }
    const { points } = outcome.count;
    if (!points) this.#status.say(wording.givesNoPoints);
    return points ? { case: outcome.case, points } : null;
  }

  get #forms() {
    return JSON.stringify(this.#picker.draft.game.forms);
  }

  /** @param {Subject} subject */
  #follow(subject) {
    const { key, pad, entry, tricks } = subject;
    const shown = this.#subject;
    if (shown?.key === key && JSON.stringify(shown.pad) === JSON.stringify(pad)) return;
    this.close();
    this.#subject = subject;
    this.#isReading = false;
    const players = pad.names.length;
    this.#picker.seat({ game: pad.game, rules: pad.rules, players, names: pad.names, tricks });
    engine.warmUp();
    // A draft names its fields by number, and a new release may have other forms.
    const fits = entry.forms === this.#forms && sitAsBefore(pad.names, entry.seated ?? []);
    if (entry.draft && fits) this.#load(entry.draft);
    else if (subject.case !== undefined) this.#read(subject.case);
    else this.#takePegs();
  }

  /** @param {import("../engine/protocol.js").DraftData} draft */
  #load(draft) {
    this.#picker.load({ ...draft, tricks: this.#subject?.tricks });
    this.#picker.draft.useRules(this.#subject?.pad.rules ?? draft.rules);
    this.#takePegs();
    this.#update();
  }

  #takePegs() {
    const entered = this.#subject?.entry;
    const pegged = this.#picker.draft.entries.find(({ field }) => field.is_pegged);
    if (pegged && entered?.arePegsNew) pegged.numbers = [...entered.numbers];
  }

  /** @param {string} text */
  async #read(text) {
    this.#isReading = true;
    const coming = this.#status.ask({ action: "read-draft", case: text, counting: true });
    const read = await this.#latest.answer(coming);
    if (!read) return;
    this.#isReading = false;
    // A round that cannot be read can still be entered anew, or struck.
    if ("impossible" in read) this.#status.say(read.message);
    else this.#load(read.draft);
    this.#owner.draw();
  }

  #onEdit() {
    this.#count = null;
    const seated = this.#subject?.pad.names;
    const draft = this.#picker.draft.toData();
    this.#owner.onEdit({ draft, forms: this.#forms, seated, arePegsNew: false });
    this.#update();
  }

  async #update() {
    const outcome = await this.#latest.answer(this.#ask());
    if (!outcome) return null;
    this.#isHandedIn = false;
    this.#count = "count" in outcome ? outcome.count : null;
    if ("fault" in outcome && !outcome.isAtField) this.#status.say(outcome.fault);
    this.#owner.draw();
    return outcome;
  }

  /** @returns {Promise<Outcome | null>} */
  async #ask() {
    const pad = this.#subject?.pad;
    if (!pad) return null;
    const written = await this.#picker.write(this.#status, { counting: true });
    if ("fault" in written) return { fault: written.fault, isAtField: true };
    const count = await this.#status.ask({ action: "count", pad, case: written.case });
    if ("impossible" in count) return { fault: count.message, isAtField: false };
    return { case: written.case, count };
  }
}

/**
 * A draft knows the players by their seats, so it outlasts a new name but not a move.
 * @param {string[]} names
 * @param {string[]} before
 */
function sitAsBefore(names, before) {
  const hasMoved = names.some(
    (name, seat) => name && name !== before[seat] && before.includes(name),
  );
  return names.length === before.length && !hasMoved;
}
