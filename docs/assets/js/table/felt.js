// The green part of a table, and which of its cards are picked.

import { all, morph, one } from "../shared/dom.js";
import { Glide } from "./glide.js";

export class Felt {
  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
  }

  get picks() {
    return all(this.element, '[aria-pressed="true"]').map((card) => card.dataset.pick ?? "");
  }

  set picks(picks) {
    const left = [...picks];
    for (const card of all(this.element, "[data-pick]")) {
      const index = left.indexOf(card.dataset.pick ?? "");
      card.setAttribute("aria-pressed", String(index >= 0));
      if (index >= 0) left.splice(index, 1);
    }
  }

  /** @param {HTMLElement} card */
  toggle(card) {
    const pressed = card.getAttribute("aria-pressed") === "true";
    const zone = card.closest("[data-single]");
    for (const other of zone ? all(zone, "[data-pick]") : []) {
      other.setAttribute("aria-pressed", "false");
    }
    card.setAttribute("aria-pressed", String(!pressed));
  }

  /**
   * @param {HTMLElement} card
   * @param {number} way to the next card or the one before
   */
  moveFocus(card, way) {
    const cards = all(this.element, "[data-pick]");
    if (cards.includes(card)) cards[cards.indexOf(card) + way]?.focus();
  }

  unmark() {
    for (const card of all(this.element, ".kf-card")) {
      card.classList.remove("kf-marked", "kf-fault");
    }
  }

  /**
   * Measuring forces a layout, so the caller makes all its changes before it lets the cards glide.
   * @param {string} html
   * @returns {() => void} starts the glide
   */
  draw(html) {
    const glide = new Glide(this.element, ".kb-zones:not([inert])");
    const { height, width } = one(this.element, ".kb-zones").getBoundingClientRect();
    // It may grow but never shrinks, so the buttons below stay where the thumb is.
    if (width) {
      const percent = (100 * height) / width;
      this.element.style.setProperty("--least", `calc(${percent.toFixed(2)} * var(--cqw))`);
    }
    morph(this.element, html);
    return () => glide.start();
  }
}
