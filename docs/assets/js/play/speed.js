// How fast the computer plays.

import { Store } from "../shared/store.js";

/** @typedef {"rolig" | "vanlig" | "raskt"} Speed */

/** @type {Record<Speed, number>} What a pause is multiplied by. */
const PACES = { rolig: 1.7, vanlig: 1, raskt: 0.5 };

/** @type {Store<Speed>} */
export const speed = new Store({
  name: "tempo",
  version: 1,
  empty: /** @type {Speed} */ ("vanlig"),
  isSound: (saved) => Object.hasOwn(PACES, saved),
});

export function pace() {
  return PACES[speed.read()];
}
