// A form keeps its cards, so a reader who comes back with another hand is offered an empty one.

import { html, nothing } from "lit-html";
import { judgeWording as wording } from "./wording.js";

export class EarlierCards {
  #isOffered = false;
  /** @type {import("../engine/protocol.js").DraftData[]} */
  #removed = [];
  #picker;
  #onEdit;

  /**
   * @param {import("../tools/picker.js").Picker} picker
   * @param {() => void} onEdit
   */
  constructor(picker, onEdit) {
    this.#picker = picker;
    this.#onEdit = onEdit;
  }

  /** Only on arrival, since a button that came with the first card would move the pack. */
  notice() {
    this.#isOffered = this.#hasCards;
  }

  view() {
    if (!this.#isOffered) return nothing;
    const canPutBack = !this.#hasCards && this.#removed[0]?.game === this.#picker.draft.game.id;
    const act = () => (canPutBack ? this.#putBack() : this.#empty());
    return html`
      <button type="button" class="kf-add" data-once @click=${act}>
        ${canPutBack ? wording.putCardsBack : wording.emptyForm}
      </button>`;
  }

  get #hasCards() {
    return this.#picker.draft.entries.some(({ cards }) => cards.length > 0);
  }

  #empty() {
    const { game, rules, players } = this.#picker.draft;
    this.#removed = this.#picker.drafts;
    this.#picker.seat({ game: game.id, rules, players });
    this.#onEdit();
  }

  #putBack() {
    this.#picker.resume(this.#picker.draft.game, this.#removed);
    this.#removed = [];
    this.#onEdit();
  }
}
