// Taps, drags and keys in a match, as what the reader means by them.

import { one } from "../shared/dom.js";
import { watchDrags } from "./drags.js";
import { moveFocus } from "./focus.js";

/** @import { Deed } from "./match.js" */
/** @import { MatchScreen } from "./screen.js" */
/**
 * @typedef {object} Listeners
 * @property {(action: string, value: string) => void} onPress
 * @property {(deed: Deed) => void} onCards
 * @property {() => void} onHurry
 */

const ARROWS = new Map([
  ["ArrowLeft", { across: -1, down: 0 }],
  ["ArrowRight", { across: 1, down: 0 }],
  ["ArrowUp", { across: 0, down: -1 }],
  ["ArrowDown", { across: 0, down: 1 }],
]);
const SHORTCUTS = new Map([
  ["h", "hint"],
  ["a", "undo"],
  ["f", "look-back"],
  ["escape", "show"],
]);

/**
 * @param {MatchScreen} screen
 * @param {Listeners} listeners
 */
export function watchInput(screen, listeners) {
  const { element } = screen;
  element.addEventListener("click", (event) => onClick(event, screen, listeners));
  element.addEventListener("keydown", (event) => onKey(event, element));
  watchDrags(element, {
    mayDrag: () => screen.isReadersTurn,
    onDrop: (card, onto) => {
      for (const each of onto ? [card, onto] : [card]) {
        if (!isPicked(each)) screen.toggle(each);
      }
      listeners.onCards({ do: "drop", picks: screen.picks });
    },
  });
}

/** @param {HTMLElement} card */
function isPicked(card) {
  return card.getAttribute("aria-pressed") === "true";
}

/** @param {HTMLElement} screen @returns {HTMLDetailsElement} */
function menuOf(screen) {
  return one(screen, ".kp-menu");
}

/**
 * @param {MouseEvent} event
 * @param {MatchScreen} screen
 * @param {Listeners} listeners
 */
function onClick(event, screen, { onPress, onCards, onHurry }) {
  const target = /** @type {HTMLElement} */ (event.target);
  const button = target.closest("button");
  const menu = menuOf(screen.element);
  const closesMenu = menu.open && !menu.contains(target);
  if (closesMenu || button) menu.open = false;
  if (closesMenu || button?.getAttribute("aria-disabled") === "true") return;
  if (target.closest(".kp-notice")) {
    screen.notify("");
  } else if (button?.dataset.do) {
    onPress(button.dataset.do, button.value);
  } else if (button?.dataset.pick && screen.isReadersTurn) {
    screen.toggle(button);
    onCards({
      do: "pick",
      value: isPicked(button) ? button.dataset.pick : "",
      picks: screen.picks,
    });
  } else if (target.closest(".kp-table, .kp-say, .kp-hand")) {
    onHurry();
  }
}

/**
 * @param {KeyboardEvent} event
 * @param {HTMLElement} screen
 */
function onKey(event, screen) {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  // The page's own shortcuts would act on what is hidden behind the match.
  event.stopPropagation();
  const menu = menuOf(screen);
  const way = ARROWS.get(event.key);
  const action = SHORTCUTS.get(event.key.toLowerCase());
  if (menu.open) {
    if (event.key !== "Escape") return;
    menu.open = false;
    one(menu, "summary").focus();
  } else if (way) {
    event.preventDefault();
    moveFocus(screen, way);
  } else if (event.repeat && event.key === "Enter") {
    // A key that is held would play card after card.
    event.preventDefault();
  } else if (action && !event.repeat) {
    screen
      .querySelector(`[data-do="${action}"]`)
      ?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  }
}
