// Cards gliding from where they were to where they are.

import { all } from "../shared/dom.js";

const EASING = "cubic-bezier(.3, .7, .3, 1)";
const USUAL_MS = 380;
const DEAL_MS_A_CARD = 25;
const IN_FLIGHT = 9;

/** @typedef {{ element: HTMLElement, box: DOMRect, hidden: boolean }} Place */
/**
 * @typedef {object} Routes For the cards that were not on the table, or no longer are.
 * @property {(key: string, card: HTMLElement) => Element | null} from
 * @property {(key: string) => Element | null} to
 */

export function wantsStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Made before the table is changed, and started after. */
export class Glide {
  #root;
  #scope;
  #before;
  #timing = { duration: USUAL_MS, easing: EASING };

  /**
   * @param {HTMLElement} root is positioned, so that a copy of a card can be laid on it
   * @param {string} scope selects the parts of it whose cards count
   */
  constructor(root, scope) {
    this.#root = root;
    this.#scope = scope;
    for (const animation of root.getAnimations({ subtree: true })) animation.finish();
    this.#before = this.#places();
    for (const place of this.#before.values()) {
      if (!place.hidden) place.element = /** @type {HTMLElement} */ (place.element.cloneNode(true));
    }
    for (const ghost of all(root, ".kb-ghost")) ghost.remove();
  }

  /** @param {{ routes?: Routes, pace?: number }} [options] */
  start({ routes, pace = 1 } = {}) {
    if (wantsStillness()) return;
    this.#timing.duration = USUAL_MS * pace;
    const frame = this.#root.getBoundingClientRect();
    const after = this.#places();
    let dealt = 0;
    for (const [key, now] of after) {
      const was = this.#before.get(key);
      if (was) this.#move(was, now, frame);
      else if (!now.hidden) this.#enter(now, routes?.from(key, now.element), dealt++);
    }
    for (const [key, was] of this.#before) {
      if (routes && !was.hidden && !after.has(key)) this.#leave(was, routes.to(key), frame);
    }
  }

  /**
   * A card that nobody sees.
   * @param {Element} from
   * @param {Element} to
   */
  sendBack(from, to) {
    if (wantsStillness()) return;
    const element = Object.assign(document.createElement("span"), { className: "kf-card kf-back" });
    const back = { element, box: from.getBoundingClientRect(), hidden: false };
    this.#leave(back, to, this.#root.getBoundingClientRect());
  }

  /** Where each card is, by its key: drawn, or hidden in a pile. */
  #places() {
    /** @type {Map<string, Place>} */
    const places = new Map();
    for (const element of all(this.#root, `${this.#scope} :is([data-key], [data-holds])`)) {
      const { key, holds } = element.dataset;
      const place = { element, box: element.getBoundingClientRect(), hidden: !key };
      const keys = (key ?? holds ?? "").split(" ");
      for (const each of keys) places.set(each, place);
    }
    return places;
  }

  /**
   * @param {Place} was
   * @param {Place} now
   * @param {DOMRect} frame
   */
  #move(was, now, frame) {
    if (now.hidden) {
      if (!was.hidden) this.#leave(was, now.element, frame);
    } else if (was.hidden || !isSameBox(was.box, now.box)) {
      now.element.animate([shifted(now, was), AT_REST], this.#timing);
    }
  }

  /**
   * @param {Place} now
   * @param {Element | null | undefined} from
   * @param {number} order among the cards that come at once
   */
  #enter(now, from, order) {
    if (!from) return void now.element.animate({ opacity: [0, 1] }, this.#timing);
    const start = { ...shifted(now, inside(from)), zIndex: IN_FLIGHT };
    const frames = [start, { opacity: 1, offset: 0.2 }, { ...AT_REST, zIndex: IN_FLIGHT }];
    const delay = DEAL_MS_A_CARD * order;
    now.element.animate(frames, { ...this.#timing, delay, fill: "backwards" });
  }

  /**
   * With nowhere to go, it has been covered by another.
   * @param {Place} was
   * @param {Element | null} to
   * @param {DOMRect} frame
   */
  #leave(was, to, frame) {
    const { element, box } = was;
    const ghost = document.createElement("span");
    ghost.className = `${element.className} kb-ghost`;
    ghost.inert = true;
    ghost.style.cssText = `--w:${box.width}px;left:${box.left - frame.left}px;top:${box.top - frame.top}px`;
    ghost.append(...element.childNodes);
    this.#root.append(ghost);
    const end = to ? shifted(was, inside(to)) : { opacity: 0 };
    const frames = [AT_REST, { opacity: 1, offset: 0.85 }, end];
    ghost.animate(frames, this.#timing).onfinish = () => ghost.remove();
  }
}

const AT_REST = { translate: "0 0", scale: 1, opacity: 1 };

/** @param {Element} holder */
function inside(holder) {
  return { box: holder.getBoundingClientRect(), hidden: true };
}

/**
 * The look of a card that lies at `home`, when it is at `away`.
 * @param {Place} home
 * @param {Omit<Place, "element">} away
 */
function shifted({ box: home }, { box: away, hidden }) {
  const x = away.left + away.width / 2 - home.left - home.width / 2;
  const y = away.top + away.height / 2 - home.top - home.height / 2;
  const scale = hidden ? 0.3 : away.width / home.width;
  return { translate: `${x}px ${y}px`, scale, opacity: hidden ? 0 : 1 };
}

/**
 * @param {DOMRect} a
 * @param {DOMRect} b
 */
function isSameBox(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y, a.width - b.width) < 0.5;
}
