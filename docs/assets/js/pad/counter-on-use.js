// Most rounds are written by hand, so the counter's scripts and forms come only when it is shown.

import { html, nothing } from "lit-html";
import { leaveIfOutdated } from "../offline/releases.js";
import { showNotice } from "../shared/unloaded.js";
import { fetchForms, hasForms } from "../tools/forms-on-use.js";
import { gameOrFirst } from "../tools/games.js";
import { wording } from "./wording.js";

/** @import { Counter, Subject } from "./counter.js" */
/** @typedef {ConstructorParameters<typeof Counter>[0]} Owner */

export class CounterOnUse {
  /** @type {Counter | null} */
  #counter = null;
  #isComing = false;
  #owner;

  /** @param {Owner} owner */
  constructor(owner) {
    this.#owner = owner;
  }

  /** @param {Subject} subject */
  view(subject) {
    if (this.#counter) return this.#counter.view(subject);
    if (!this.#isComing) this.#fetch(gameOrFirst(this.#owner.games, subject.pad.game));
    return html`<p class="kf-source" role="status">${wording.formIsComing}</p>`;
  }

  countView() {
    return this.#counter?.countView() ?? nothing;
  }

  close() {
    this.#counter?.close();
  }

  async finish() {
    return this.#counter?.finish() ?? null;
  }

  /** @param {import("./table.js").Game} game */
  async #fetch(game) {
    this.#isComing = true;
    try {
      const forms = hasForms(game) ? null : fetchForms(game);
      const [{ Counter }] = await Promise.all([import("./counter.js"), forms]);
      this.#counter = new Counter(this.#owner);
    } catch {
      showNotice();
      leaveIfOutdated().catch(() => {});
      return;
    }
    this.#owner.draw();
  }
}
