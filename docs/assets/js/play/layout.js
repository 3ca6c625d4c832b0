// Makes a match's cards fit the screen: the hand in rows, and the table as large as there is room for.

import { all, one } from "../shared/dom.js";

// In pixels: how much of a card must show to be tapped at all, and to be tapped with ease.
const LEAST_STEP = 24;
const EASY_STEP = 32;
// A hand that gains and loses a card each turn should not go from one row to two and back.
const MOST_IN_TIGHT_ROW = 11;
const MOST_ROWS = 3;
const MOST_UNEVEN = 2;
const WIDEST_CARD = 124;
const SMALLEST_CARD = 20;

// In card widths.
const HEIGHT = 1.4;
const ROW_STEP = 0.76;
const WIDEST_STEP = 1.08;
const RUN_GAP = 0.14;

export class Layout {
  #screen;
  /** The hand keeps its height through a round, so that the table stands still. */
  #rows = 1;
  #deal = "";
  #size = "";

  /** @param {HTMLElement} screen */
  constructor(screen) {
    this.#screen = screen;
  }

  /** @param {string} deal any text that changes with the round */
  follow(deal) {
    if (deal !== this.#deal) this.#rows = 1;
    this.#deal = deal;
  }

  fit() {
    const hand = this.#screen.querySelector(".kp-cards");
    if (!(hand instanceof HTMLElement)) return;
    const { clientWidth, clientHeight } = this.#screen;
    const size = `${clientWidth} ${clientHeight}`;
    if (size !== this.#size) this.#rows = 1;
    this.#size = size;
    // A wide screen has the hand in one row, which leaves height for larger cards.
    const cardsHigh = clientWidth > clientHeight ? 7.6 : 10;
    const width = Math.min(WIDEST_CARD, clientWidth / 5.2, clientHeight / cardsHigh);
    this.#fitHand(hand, width);
    fitTable(one(this.#screen, ".kp-middle"), width * 1.12);
  }

  /**
   * @param {HTMLElement} hand
   * @param {number} width of a card
   */
  #fitHand(hand, width) {
    const rows = intoRows(all(hand, ".kf-card"), hand.clientWidth - width);
    this.#rows = Math.max(this.#rows, rows.length);
    hand.style.setProperty("--w", `${width}px`);
    hand.style.height = `${width * (HEIGHT + ROW_STEP * (this.#rows - 1))}px`;
    let isOverlapped = rows.length > 1;
    for (const [index, row] of rows.entries()) {
      const top = width * ROW_STEP * (index + (this.#rows - rows.length) / 2);
      const step = layRow(row, { room: hand.clientWidth, width, top });
      isOverlapped ||= step < width;
    }
    hand.classList.toggle("kf-overlapped", isOverlapped);
  }
}

/** @param {HTMLElement} card */
function startsRun(card) {
  return card.hasAttribute("data-starts");
}

/**
 * @param {HTMLElement[]} cards
 * @param {number} room for all steps from card to card in a row
 */
function intoRows(cards, room) {
  const tight = Math.floor(room / LEAST_STEP) + 1;
  const easy = Math.floor(room / EASY_STEP) + 1;
  const most = Math.max(easy, Math.min(tight, MOST_IN_TIGHT_ROW));
  const rows = [];
  let rest = cards;
  for (let left = Math.min(MOST_ROWS, Math.ceil(cards.length / most)); left > 1; left--) {
    const cut = bestCut(rest, { left, most });
    rows.push(rest.slice(0, cut));
    rest = rest.slice(cut);
  }
  return [...rows, rest];
}

/**
 * Between two suits or melds if that can be done, and as evenly as it can.
 * @param {HTMLElement[]} cards
 * @param {{ left: number, most: number }} rows how many there are left, and what each can hold
 */
function bestCut(cards, { left, most }) {
  const even = Math.floor(cards.length / left);
  const cuts = cards.flatMap((card, at) => (startsRun(card) ? at : []));
  const fitting = cuts
    .filter((at) => at <= most && cards.length - at <= most * (left - 1))
    .filter((at) => Math.abs(at - even) <= MOST_UNEVEN);
  fitting.sort((a, b) => Math.abs(a - even) - Math.abs(b - even));
  return fitting[0] ?? even;
}

/**
 * @param {HTMLElement[]} row
 * @param {{ room: number, width: number, top: number }} place
 * @returns {number} the step from card to card
 */
function layRow(row, { room, width, top }) {
  const steps = Math.max(1, row.length - 1);
  const runs = row.slice(1).filter(startsRun).length;
  const spare = Math.max(0, room - width - steps * LEAST_STEP);
  const gap = Math.min(width * RUN_GAP, spare / Math.max(1, runs));
  const step = Math.min(width * WIDEST_STEP, (room - width - runs * gap) / steps);
  let left = (room - width - (row.length - 1) * step - runs * gap) / 2;
  for (const [index, card] of row.entries()) {
    if (index) left += step + (startsRun(card) ? gap : 0);
    card.style.cssText = `left:${left}px;top:${top}px`;
  }
  return step;
}

/**
 * @param {HTMLElement} middle
 * @param {number} widest
 */
function fitTable(middle, widest) {
  const cards = one(middle, ".kb-row");
  for (let width = widest; width >= SMALLEST_CARD; width *= 0.92) {
    middle.style.setProperty("--w", `${width}px`);
    const isWithin = cards.offsetHeight <= middle.clientHeight;
    if (isWithin && cards.offsetWidth <= middle.clientWidth) return;
  }
}
