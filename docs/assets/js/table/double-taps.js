// A double tap at a table, or on a control with `data-once`, does a thing once. The second tap is
// known by its time and place, since the first may have brought something else under the finger.

const WITHIN_MS = 400;
const WITHIN_PX = 24;

const CONTROLS = "a, button, summary, .kf-card, [data-once]";
const STEPPING = ["previous", "next", "onward"];

/**
 * @typedef {object} Tap Read at once, since a button is reused for what comes in its place.
 * @property {number} time
 * @property {number} x
 * @property {number} y
 * @property {boolean} isAtTable
 * @property {boolean} isOnce
 * @property {string} action
 * @property {string} pick
 * @property {HTMLElement} control
 */

/** @type {Tap | null} The latest tap on a control that was let through. */
let latest = null;

/**
 * @param {MouseEvent} event
 * @param {HTMLElement} control
 * @returns {Tap}
 */
function readTap(event, control) {
  return {
    time: event.timeStamp,
    x: event.clientX,
    y: event.clientY,
    isAtTable: control.closest("kort-bord, kort-parti") !== null,
    isOnce: control.closest("[data-once]") !== null,
    action: control.dataset.do ?? "",
    pick: control.dataset.pick ?? "",
    control,
  };
}

/**
 * Stepping on, and picking the card beside the last, may be done as fast as one likes. But if the
 * first card was played, the second has only slid under the finger.
 * @param {Tap} first
 * @param {Tap} second
 */
function isQuickPlay(first, second) {
  if (first.pick && second.pick) return first.pick !== second.pick && first.control.isConnected;
  return first.action === second.action && STEPPING.includes(first.action);
}

/**
 * @param {Tap} first
 * @param {Tap} second
 */
function isDouble(first, second) {
  if (!first.isOnce && !first.isAtTable && !second.isAtTable) return false;
  const isSoon = second.time - first.time < WITHIN_MS;
  const isNear = Math.hypot(second.x - first.x, second.y - first.y) < WITHIN_PX;
  return isSoon && isNear && !isQuickPlay(first, second);
}

/** @param {MouseEvent} event */
function onClick(event) {
  // The keyboard and scripts click with no count.
  if (!event.detail) return;
  const target = /** @type {HTMLElement} */ (event.target);
  // A card in a build is part of the build's button.
  const control = target.closest("button") ?? target.closest(CONTROLS);
  const tap = readTap(event, /** @type {HTMLElement} */ (control ?? target));
  if (latest && isDouble(latest, tap)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    latest = control ? tap : null;
  }
}

export function watchDoubleTaps() {
  addEventListener("click", onClick, true);
}
