// Dragging a card from the hand to the table.

import { all } from "../shared/dom.js";
import { wantsStillness } from "../table/glide.js";

// A finger that taps moves a little too.
const LEAST_DRAG_PX = 10;
const SPRING_BACK_MS = 180;
const LEAST_COVERED = 0.25;
const TARGETS = ".kp-middle [data-pick]";

/**
 * @param {HTMLElement} screen
 * @param {object} listeners
 * @param {() => boolean} listeners.mayDrag
 * @param {(card: HTMLElement, onto: HTMLElement | undefined) => void} listeners.onDrop
 */
export function watchDrags(screen, { mayDrag, onDrop }) {
  screen.addEventListener("pointerdown", (down) => {
    const card = /** @type {Element} */ (down.target).closest(".kp-cards .kf-card");
    if (card instanceof HTMLElement && down.isPrimary && !down.button && mayDrag()) {
      follow(card, down, onDrop);
    }
  });
}

/**
 * @param {HTMLElement} card
 * @param {PointerEvent} down
 * @param {(card: HTMLElement, onto: HTMLElement | undefined) => void} onDrop
 */
function follow(card, down, onDrop) {
  const listening = new AbortController();
  const { signal } = listening;
  let isDragged = false;

  /** @param {PointerEvent} event */
  const onMove = (event) => {
    const x = event.clientX - down.clientX;
    const y = event.clientY - down.clientY;
    isDragged ||= Math.hypot(x, y) > LEAST_DRAG_PX;
    if (!isDragged) return;
    card.style.translate = `${x}px ${y}px`;
    card.style.zIndex = "9";
  };

  /** @param {PointerEvent} event */
  const onEnd = (event) => {
    listening.abort();
    if (!isDragged) return;
    swallowClick();
    const handTop = card.parentElement?.getBoundingClientRect().top ?? 0;
    const isDropped = event.type === "pointerup" && event.clientY < handTop;
    if (isDropped) onDrop(card, cardUnder(event) ?? mostCovered(card));
    else springBack(card);
  };

  card.setPointerCapture(down.pointerId);
  card.addEventListener("pointermove", onMove, { signal });
  card.addEventListener("pointerup", onEnd, { signal });
  card.addEventListener("pointercancel", onEnd, { signal });
}

/** @param {PointerEvent} event */
function cardUnder({ clientX, clientY }) {
  const under = /** @type {HTMLElement[]} */ (document.elementsFromPoint(clientX, clientY));
  return under.find((element) => element.matches(TARGETS));
}

/** The eye aims the card, which the finger may hold by a corner. @param {HTMLElement} card */
function mostCovered(card) {
  const held = card.getBoundingClientRect();
  /** @param {HTMLElement} other */
  const covered = (other) => {
    const { left, top, right, bottom } = other.getBoundingClientRect();
    const width = Math.min(right, held.right) - Math.max(left, held.left);
    const height = Math.min(bottom, held.bottom) - Math.max(top, held.top);
    return (Math.max(0, width) * Math.max(0, height)) / (held.width * held.height);
  };
  const under = all(document.body, TARGETS).filter((other) => covered(other) > LEAST_COVERED);
  return under.sort((a, b) => covered(b) - covered(a))[0];
}

/** @param {HTMLElement} card */
function springBack(card) {
  const { translate } = card.style;
  card.style.translate = "";
  card.style.zIndex = "";
  if (!wantsStillness()) card.animate({ translate: [translate, "0 0"] }, SPRING_BACK_MS);
}

/** A browser may end a drag with a click on the card, which would pick it as well. */
function swallowClick() {
  /** @param {Event} event */
  const swallow = (event) => event.stopPropagation();
  addEventListener("click", swallow, { capture: true, once: true });
  setTimeout(() => removeEventListener("click", swallow, true), 50);
}
