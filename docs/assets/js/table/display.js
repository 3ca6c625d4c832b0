// What a table shows: its parts as the build or the engine drew them, with the focus kept.

import { html } from "lit-html";
import { engine } from "../engine/client.js";
import { all, morph, one, toElement } from "../shared/dom.js";
import { siteRoot } from "../shared/site.js";
import { wording } from "../shared/wording.js";
import { Felt } from "./felt.js";

/**
 * @typedef {object} Parts Only those that change are there.
 * @property {string} [felt]
 * @property {string | HTMLElement} [status]
 * @property {string} [verbs]
 * @property {string} [more]
 * @property {string} [link]
 * @property {boolean} [undo]
 */

export class Display {
  #table;
  /** Noted as it changes, since asking for it at a tap would force a layout. */
  #captionHeight = 0;
  #sizes = new ResizeObserver(([{ contentRect }]) => {
    this.#captionHeight = contentRect.height;
  });

  /** @param {HTMLElement} table */
  constructor(table) {
    this.#table = table;
    this.felt = new Felt(one(table, ".kb-felt"));
  }

  get tabs() {
    return all(this.#table, ".kb-tabs button");
  }

  /** The values of the buttons that the picked cards fit. */
  get readyVerbs() {
    const buttons = all(this.#table, '.kb-verbs [data-do="verb"][data-ready]');
    return buttons.map((button) => button.getAttribute("value") ?? "");
  }

  /**
   * @param {Parts} parts
   * @param {object} mode
   * @param {boolean} mode.trying whether the reader makes the moves, or steps through them
   */
  draw(parts, { trying }) {
    const focused = this.#table.contains(document.activeElement) ? document.activeElement : null;
    const controls = this.#part(".kb-controls");
    const top = controls.getBoundingClientRect().top;
    const say = this.#part(".kb-say");
    const glide = parts.felt === undefined ? null : this.felt.draw(parts.felt);
    say.style.cssText = "";
    if (trying) this.#sizes.observe(say);
    this.#table.toggleAttribute("data-trying", trying);
    this.#fill(parts);
    glide?.();
    if (!focused) return;
    // The buttons stay under the thumb.
    if (controls.contains(focused)) scrollBy(0, controls.getBoundingClientRect().top - top);
    const isGone = !focused.isConnected || !focused.getClientRects().length;
    if (isGone) this.#firstControl(trying).focus({ preventScroll: true });
  }

  /**
   * In the room that the caption has, until the next drawing, so that nothing else is painted anew.
   * @param {string | undefined} status
   */
  sayInPlace(status) {
    const room = `height: ${this.#captionHeight}px; contain: strict`;
    if (this.#captionHeight) this.#part(".kb-say").style.cssText = room;
    this.#fill({ status });
  }

  /** @param {number} branch */
  selectTab(branch) {
    for (const [index, tab] of this.tabs.entries()) {
      tab.setAttribute("aria-selected", String(index === branch));
      tab.tabIndex = index === branch ? 0 : -1;
    }
  }

  /**
   * @param {number} step
   * @param {number} steps
   */
  countSteps(step, steps) {
    this.#disable("previous", step === 0);
    this.#disable("next", step === steps - 1);
    this.#part(".kb-counter").textContent = wording.stepOf(step + 1, steps);
  }

  revealChoices() {
    this.#part(".kb-more").scrollIntoView({ block: "nearest" });
    this.#part(".kb-more button").focus({ preventScroll: true });
  }

  /**
   * @param {string} action the one that waits for the engine
   * @param {{ trying: boolean, undo: boolean }} mode
   */
  sayWaiting(action, { trying, undo }) {
    const text = action === "show" ? wording.loading : wording.waiting;
    this.draw({ status: this.#newStatus(text), undo }, { trying });
  }

  sayNoted() {
    this.draw({ status: this.#newStatus(wording.moveKept), undo: true }, { trying: true });
  }

  /** @param {string} text is not put in again, or it would be read out at every tap */
  #newStatus(text) {
    if (this.#part(".kb-status").textContent === text) return undefined;
    return toElement(html`<div class="kb-caption kb-plain"><p>${text}</p></div>`);
  }

  /** The stepping buttons come back meanwhile. */
  sayFailed() {
    const why = `${wording.engineFailed(engine.lacksFiles)} ${wording.canStillStep}`;
    const retry = html`${why} <button type="button" data-do="retry">${wording.retry}</button>`;
    const said = engine.isUnfit ? wording.tooOld : retry;
    const status = toElement(html`<div class="kb-caption kb-depends"><p>${said}</p></div>`);
    this.draw({ status }, { trying: false });
  }

  /** @param {{ awaited: boolean }} use whether this table has something to ask it */
  showEngine({ awaited }) {
    this.#table.dataset.engine = engine.state;
    /** @type {HTMLProgressElement} */
    const bar = one(this.#table, "progress");
    bar.hidden = engine.state !== "loading" || !awaited;
    bar.value = engine.progress;
  }

  /** @param {string} selector */
  #part(selector) {
    return one(this.#table, selector);
  }

  /** @param {Parts} parts */
  #fill({ status, verbs, more, link, undo }) {
    if (typeof status === "string") this.#part(".kb-status").innerHTML = status;
    else if (status) this.#part(".kb-status").replaceChildren(status);
    if (verbs !== undefined) morph(this.#part(".kb-verbs"), verbs);
    if (more !== undefined) this.#part(".kb-more").innerHTML = more;
    if (link) this.#table.querySelector(".kb-ways a")?.setAttribute("href", siteRoot + link);
    if (undo !== undefined) this.#disable("undo", !undo);
  }

  /** @param {boolean} trying */
  #firstControl(trying) {
    if (!trying) return this.#part('[data-do="try"]');
    const hand = all(this.#table, ".kb-zones:not([inert]) [data-single] [data-pick]");
    return hand[0] ?? this.#part(".kb-trying button");
  }

  /**
   * Not `disabled`, which would drop the focus.
   * @param {string} action
   * @param {boolean} disabled
   */
  #disable(action, disabled) {
    this.#part(`[data-do="${action}"]`).setAttribute("aria-disabled", String(disabled));
  }
}
