// <kort-parti>: the one screen of a match. It lies over the page, and the engine draws its parts.

import { html, render } from "lit-html";
import { Status } from "../engine/status.js";
import { all, morph, one } from "../shared/dom.js";
import { Felt } from "../table/felt.js";
import { Glide } from "../table/glide.js";
import { Focus } from "./focus.js";
import { Layout } from "./layout.js";
import { pace, speed } from "./speed.js";
import { playWording as wording } from "./wording.js";

/** @import { Motion, Screen } from "../engine/protocol.js" */
/** @import { Speed } from "./speed.js" */

// Longer than a double tap, so that the tap that ended a round cannot also dismiss its count.
const SETTLING_MS = 600;

export class MatchScreen {
  element = document.createElement("kort-parti");
  status = new Status();
  #felt = new Felt(this.element);
  #layout = new Layout(this.element);
  #focus = new Focus(this.element);
  #resizes = new ResizeObserver(() => this.#layout.fit());
  #sheet = "";
  #tools = "";
  #settlingTimer = 0;

  constructor() {
    this.element.id = "partiet";
    this.element.setAttribute("role", "main");
    render(skeleton(this.status.element), this.element);
  }

  open() {
    document.body.append(this.element);
    document.documentElement.classList.add("kp-playing");
    this.#resizes.observe(this.element);
    this.#part("h1").focus();
  }

  close() {
    if (!this.element.isConnected) return;
    this.#resizes.disconnect();
    this.element.remove();
    document.documentElement.classList.remove("kp-playing");
  }

  get picks() {
    return this.#felt.picks;
  }

  get isReadersTurn() {
    return this.element.querySelector(".kp-cards[data-on-turn]") !== null;
  }

  /** @param {HTMLElement} card */
  toggle(card) {
    this.#felt.toggle(card);
  }

  /** @param {boolean} isWaiting for the engine, or for a pause to end */
  set isWaiting(isWaiting) {
    this.element.toggleAttribute("data-waiting", isWaiting);
  }

  /** @param {string} message or nothing */
  notify(message) {
    this.#part(".kp-notice p").textContent = message;
  }

  /** @param {Screen} parts */
  draw(parts) {
    const restoreFocus = this.#focus.note();
    const glide = new Glide(this.element, ":is(.kp-table, .kp-hand)");
    const isNewSheet = this.#fillSheet(parts);
    this.#fill(parts);
    this.#dim(parts.useless ?? []);
    if (parts.state) this.#layout.follow(parts.state.case);
    this.#layout.fit();
    restoreFocus({ hasMoved: Boolean(parts.motion), asks: Boolean(parts.asks), isNewSheet });
    if (!this.#sheet) this.#moveCards(glide, parts.motion);
  }

  /** @param {string} selector */
  #part(selector) {
    return one(this.element, selector);
  }

  /** @param {Screen} parts */
  #fill({ title, subtitle, score, table, hand, status, verbs, tools }) {
    if (title) this.#part("h1 b").textContent = title;
    if (subtitle) this.#part("h1 small").textContent = subtitle;
    const drawn = { score, table, hand, status, verbs, tools };
    for (const [name, markup] of Object.entries(drawn)) {
      if (markup !== undefined) morph(this.#part(`.kp-${name}`), markup);
    }
    this.#tools = tools ?? this.#tools;
  }

  /** @param {string[]} picks on the table */
  #dim(picks) {
    for (const each of all(this.element, ".kp-middle [data-pick]")) {
      each.toggleAttribute("data-idle", picks.includes(each.dataset.pick ?? ""));
    }
  }

  /**
   * @param {Screen} parts
   * @returns {boolean} whether it is another sheet, and not the same one further along
   */
  #fillSheet({ sheet, tools }) {
    if (sheet === undefined) return false;
    const element = this.#part(".kp-sheet");
    const heading = element.querySelector("h2")?.textContent;
    const hasChanged = sheet !== this.#sheet;
    this.#sheet = sheet;
    morph(element, sheet);
    this.element.toggleAttribute("data-covered", Boolean(sheet));
    const isProgress = element.querySelector("progress") && tools === this.#tools && heading;
    if (!sheet || !hasChanged || isProgress) return false;
    this.element.toggleAttribute("data-settling", true);
    clearTimeout(this.#settlingTimer);
    const settle = () => this.element.removeAttribute("data-settling");
    this.#settlingTimer = window.setTimeout(settle, SETTLING_MS);
    return true;
  }

  /**
   * @param {Glide} glide
   * @param {Motion | undefined} motion
   */
  #moveCards(glide, motion) {
    /** @param {string | undefined} key */
    const zone = (key) => this.element.querySelector(`[data-zone="${key}"]`);
    /** @param {string} key which for a second copy of a card ends in a number of its own */
    const plain = (key) => key.split("-")[0];
    const stock = this.element.querySelector(".kb-pile .kf-back");
    /** @type {import("../table/glide.js").Routes} */
    const routes = {
      from: (key, card) => {
        const isDealt = motion && card.closest(".kp-hand");
        return isDealt ? (stock ?? this.#part(".kp-middle")) : zone(motion?.arrive[plain(key)]);
      },
      to: (key) => zone(motion?.leave[plain(key)]),
    };
    glide.start({ routes, pace: Math.sqrt(pace()) });
    for (const seat of all(this.element, ".kp-seat")) {
      if (stock && motion?.drawn.includes(seat.dataset.zone ?? "")) glide.sendBack(stock, seat);
    }
  }
}

/** @param {HTMLElement} engineStatus */
function skeleton(engineStatus) {
  const speeds = Object.entries(wording.speeds).map(
    ([value, label]) => html`
      <label>
        <input type="radio" name="tempo" .checked=${value === speed.read()}
          @change=${() => speed.update(() => /** @type {Speed} */ (value))}>${label}
      </label>`,
  );
  return html`
    <div class="kp-head">
      <button type="button" data-do="leave" aria-label=${wording.toList}>‹</button>
      <h1 tabindex="-1"><b></b> <small></small></h1>
      <details class="kp-menu">
        <summary aria-label=${wording.more}>⋯</summary>
        <div>
          <fieldset><legend>${wording.speed}</legend>${speeds}</fieldset>
          <button type="button" data-do="send-deal">${wording.send}</button>
          <p>${wording.keys}</p>
        </div>
      </details>
    </div>
    <p class="kp-score" role="group" aria-label=${wording.score}></p>
    <div class="kp-table"></div>
    <div class="kp-say">
      <div class="kp-status" role="status"></div>
      <div class="kp-verbs"></div>
    </div>
    <div class="kp-hand" tabindex="-1"></div>
    <div class="kp-sheet"></div>
    <div class="kp-tools"></div>
    <div class="kp-notice md-typeset"><p role="status"></p>${engineStatus}</div>`;
}
