// The last step: the answer, the table, and what the rule sets differ on.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { Status } from "../engine/status.js";
import { one } from "../shared/dom.js";
import { share } from "../shared/share.js";
import { drawnTable } from "../table/drawn.js";
import { headerBottom } from "../theme/page.js";
import { ExampleCopy } from "./example-copy.js";
import { judgeWording as wording } from "./wording.js";

/** @import { CaseSource, DraftData, JudgeAnswer, OpenAnswer } from "../engine/protocol.js" */
/** @import { CardTable } from "../table/card-table.js" */
/** @typedef {JudgeAnswer & { case: string }} Judged */
/** @typedef {Judged & { draft: DraftData }} Judgement */

export class Verdict {
  /** @type {Judgement | null} */
  judgement = null;
  /** @type {OpenAnswer | null} */
  #opened = null;
  /** The table's case, while the answer on show is still that to the one before. */
  #newerCase = "";
  #sendStatus = new Status();
  #exampleCopy;
  #owner;

  /**
   * @param {object} owner
   * @param {HTMLElement} owner.element
   * @param {() => void} owner.draw
   * @param {(source: CaseSource) => void} owner.onReopen the table's case under other rules
   * @param {(tried: { case: string }) => void} owner.onTried
   * @param {(judgement: Judgement) => void} owner.onChange
   * @param {(judgement: Judgement) => void} owner.onStartOver
   */
  constructor(owner) {
    this.#owner = owner;
    this.#exampleCopy = new ExampleCopy(owner.draw);
  }

  view() {
    const { judgement } = this;
    const owner = this.#owner;
    /** @param {CustomEvent} event */
    const onReopen = ({ detail }) => owner.onReopen(detail);
    /** @param {CustomEvent} event */
    const onTried = ({ detail }) => {
      this.#newerCase = detail.case === this.judgement?.case ? "" : detail.case;
      owner.draw();
      owner.onTried(detail);
    };
    return html`
      <div class="kf-verdict" role="status" tabindex="-1" ?data-stale=${Boolean(this.#newerCase)}>
        ${keyed(judgement, unsafeHTML(judgement?.answer))}
      </div>
      <div @reopen=${onReopen} @tried=${onTried}>
        ${this.#opened ? drawnTable(this.#opened, "saken") : nothing}
      </div>
      <div class="kf-reasons">${keyed(judgement, unsafeHTML(judgement?.reasons))}</div>
      ${judgement ? this.#buttons(judgement) : nothing}`;
  }

  /** @param {Judgement} judgement */
  #buttons(judgement) {
    const { onChange, onStartOver } = this.#owner;
    const { unplayed } = judgement;
    return html`
      ${this.#sendStatus.element}
      <p class="kf-buttons">
        <button type="button" class="kf-send ${unplayed ? "" : "kf-main"}"
          @click=${() => this.#send(judgement)}>
          ${unplayed ? wording.sendCards : wording.sendAnswer}
        </button>
        <button type="button" data-once @click=${() => onChange(judgement)}>${wording.change}</button>
        <button type="button" data-once @click=${() => onStartOver(judgement)}>
          ${wording.startOver}
        </button>
      </p>
      ${this.#exampleCopy.view(judgement.case)}`;
  }

  /** @param {OpenAnswer & Judgement} opened */
  open(opened) {
    this.#opened = opened;
    this.judgement = opened;
    this.#newerCase = "";
    this.#owner.draw();
    this.#table.begin(opened);
    this.#answer.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  close() {
    this.#opened = null;
    this.judgement = null;
  }

  /**
   * The table stays where it is on the screen, though the answer above it changes its height.
   * @param {Judgement} judgement on the reader's own moves
   */
  update(judgement) {
    const { top } = this.#table.getBoundingClientRect();
    this.judgement = judgement;
    this.#newerCase = "";
    this.#owner.draw();
    if (scrollY) scrollBy(0, this.#table.getBoundingClientRect().top - top);
    const answer = this.#answer.getBoundingClientRect();
    const edge = headerBottom();
    if (answer.top < edge && edge < answer.bottom) scrollBy(0, answer.top - edge);
  }

  /** The case could not be read under the rules that were chosen at the table. */
  keepRules() {
    /** @type {HTMLSelectElement} */
    const rulesMenu = one(this.#table, "select");
    rulesMenu.value = this.judgement?.draft.rules ?? "";
  }

  /** @returns {CardTable} */
  get #table() {
    return one(this.#owner.element, "kort-bord");
  }

  get #answer() {
    return one(this.#owner.element, ".kf-verdict");
  }

  /** @param {Judgement} judgement */
  async #send(judgement) {
    const status = this.#sendStatus;
    const shown = this.#newerCase || judgement.case;
    const message = await status.ask({ action: "share", case: shown, discreet: true });
    if ("impossible" in message) status.say(message.message);
    else share(message);
  }
}
