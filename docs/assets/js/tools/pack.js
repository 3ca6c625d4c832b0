// The cards as the build drew them, small enough to stand in a line of text.

import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { all } from "../shared/dom.js";

export const JOKER = "joker";
export const CARDS_IN_TEXT = /([♠♥♦♣](?:10|[2-9AJQK])|\bjoker\b)/g;

export class Pack {
  #chips;

  /** @param {HTMLTemplateElement} template */
  constructor(template) {
    this.#chips = new Map(
      all(template.content, ".kf-chip").map((chip) => [chip.textContent, chip]),
    );
  }

  get cards() {
    return [...this.#chips.keys()];
  }

  /** @param {string} card */
  chip(card) {
    if (card === JOKER)
      return html`<span class="kf-chip kf-joker" role="img" aria-label=${card}>${card}</span>`;
    return guard([card], () => this.#chips.get(card)?.cloneNode(true) ?? card);
  }

  /** @param {string} text stays text, but for its cards */
  prose(text) {
    return text.split(CARDS_IN_TEXT).map((part, index) => (index % 2 ? this.chip(part) : part));
  }

  /**
   * Full size, as view/cards.py draws it.
   * @param {string} card
   */
  face(card) {
    if (card === JOKER) {
      return html`<span class="kf-card kf-joker" role="img" aria-label=${card}><b data-print="Jo"></b></span>`;
    }
    const chip = this.#chips.get(card);
    const rank = card.slice(1);
    const suit = chip?.classList[1];
    const name = chip?.getAttribute("aria-label");
    return html`
      <span class="kf-card ${suit} kf-${rank}" role="img" aria-label=${name}>
        <b data-print=${rank}></b>
      </span>`;
  }
}
