// What is being entered on the pads. It lasts as long as the tab does, and no other tab sees it.
// Pegs are the score itself, so a round that has any is saved as the pad is.

import { Store } from "../shared/store.js";

/**
 * @typedef {object} Entry A round that is being entered or corrected.
 * @property {boolean} isCounting
 * @property {string[]} sides whom the numbers were typed for
 * @property {string[]} numbers
 * @property {import("./pegging.js").Peg[]} [pegs] those that the numbers are the sums of
 * @property {boolean} [arePegsNew] whether they have moved since the draft was made
 * @property {import("../engine/protocol.js").DraftData} [draft]
 * @property {string} [forms] those that the draft was made for
 * @property {string[]} [seated] whom the draft was made for
 */
/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {number | null} former its seat on the pad that is being changed
 */
/**
 * @typedef {object} SetUp The form for a pad's players and game.
 * @property {Seat[]} seats
 * @property {string[]} formerNames
 * @property {string | null} game
 * @property {string} title
 * @property {string} target
 * @property {boolean} lowestWins
 * @property {string} rules
 * @property {string} rulesName
 * @property {number} dealer
 */
/**
 * @typedef {object} Unfinished
 * @property {Record<string, Entry>} entries by the round's id, or `NEW_ROUND`
 * @property {string} open the one that is shown
 * @property {SetUp} [setUp]
 */

export const NEW_ROUND = "ny";

/** @type {Store<Record<string, Unfinished>>} */
const unfinished = new Store({
  name: "uferdig",
  version: 1,
  empty: {},
  isSound: (pads) => Object.values(pads).every(({ entries, open }) => entries && open),
  area: "sessionStorage",
});

/** @type {Store<Record<string, Entry>>} */
const peggedRounds = new Store({
  name: "pinner",
  version: 1,
  empty: {},
  isSound: (rounds) => Object.values(rounds).every(isPegged),
});

/** @param {Entry | undefined} entry */
function isPegged(entry) {
  if (!entry?.pegs?.length) return false;
  const isWhole = Array.isArray(entry.sides) && Array.isArray(entry.numbers);
  return isWhole && entry.pegs.flat().every(Number.isInteger);
}

/**
 * @param {string} pad its id
 * @returns {Unfinished}
 */
export function unfinishedOn(pad) {
  const all = unfinished.read();
  const inTab = Object.hasOwn(all, pad) ? all[pad] : { entries: {}, open: NEW_ROUND };
  const pegged = peggedRounds.read();
  if (!Object.hasOwn(pegged, pad)) return inTab;
  return { ...inTab, entries: { ...inTab.entries, [NEW_ROUND]: pegged[pad] } };
}

/**
 * @param {string} pad
 * @param {Partial<Unfinished>} changes
 */
export function keepUnfinished(pad, changes) {
  const changed = { ...unfinishedOn(pad), ...changes };
  const { [NEW_ROUND]: coming, ...corrections } = changed.entries;
  if (isPegged(coming)) {
    peggedRounds.update((all) => ({ ...all, [pad]: coming }));
    changed.entries = corrections;
  } else if (Object.hasOwn(peggedRounds.read(), pad)) {
    peggedRounds.update(({ [pad]: _, ...others }) => others);
  }
  unfinished.update((all) => ({ ...all, [pad]: changed }));
}
