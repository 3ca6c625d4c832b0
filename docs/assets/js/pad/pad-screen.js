// The screen with a pad on it, and what its buttons do.

import { html, nothing } from "lit-html";
import { styleMap } from "lit-html/directives/style-map.js";
import { readRules } from "../rules/rule-text.js";
import { trouble } from "../shared/controls.js";
import { all } from "../shared/dom.js";
import { share } from "../shared/share.js";
import { areSameRules } from "../tools/rules-in-force.js";
import { boardView, measuresOf, outlookView } from "./board.js";
import { chartView } from "./chart.js";
import { needsRecount } from "./counts.js";
import { withCorrection, withNewRound, withRules, withStruck } from "./edits.js";
import { closingTotals, closingView, endingView, winnersOf } from "./ending-view.js";
import { padLink } from "./link.js";
import { saveNewPad } from "./pads.js";
import { withPegged } from "./pegging.js";
import { RoundForm } from "./round-form.js";
import { roundsView } from "./rounds-view.js";
import { newerRules, rulesMenu } from "./rules-menu.js";
import { liveRounds } from "./sheet.js";
import { struckView } from "./shelf-view.js";
import { canCount } from "./table.js";
import { keepUnfinished, NEW_ROUND } from "./unfinished.js";
import { wording } from "./wording.js";

/** @import { Pad } from "./pads.js" */
/** @import { Chosen } from "./rules-menu.js" */
/** @import { Sheet } from "./sheet.js" */
/**
 * @typedef {object} Owner
 * @property {HTMLElement} element
 * @property {import("./table.js").Game[]} games
 * @property {HTMLTemplateElement} chips
 * @property {import("./undo.js").UndoLine} undoLine
 * @property {() => void} draw
 * @property {(pad: Pad) => void} onOpen
 * @property {() => void} onNew
 * @property {() => void} onChangeSetUp
 * @property {(pad: Pad) => void} onDelete
 * @property {(pad: Pad) => void} onRestore
 */

export class PadScreen {
  /** @type {Chosen | undefined} The rules that the reader came with, on a game's own page. */
  wanted;
  #showsAll = false;
  #owner;
  #form;

  /**
   * @param {import("./open-pad.js").OpenPad} open
   * @param {Owner} owner
   */
  constructor(open, owner) {
    this.open = open;
    this.#owner = owner;
    this.#form = new RoundForm({
      ...owner,
      shown: () => open,
      onEdit: () => {
        owner.undoLine.clear();
        owner.draw();
      },
      onSave: (id, entered) => this.#saveRound(id, entered),
      onStrike: (id) => this.#strike(id),
    });
  }

  /** A count that is on its way must not be entered after the reader has left. */
  leave() {
    this.#form.reset();
  }

  view() {
    const { open } = this;
    open.refresh();
    const { table, standings, pad } = open;
    const isAwaited = canCount(table) && needsRecount(pad.sheet);
    if (isAwaited) open.recount();
    const isOver = standings.winners.length > 0;
    const takesRound = !isOver || this.#form.open !== NEW_ROUND;
    const withPegs = isOver ? standings : withPegged(standings, this.#form.peggedPoints);
    const { isOneRow, style } = measuresOf(table, withPegs);
    // Pegs are moved all through a round, so the earlier rounds must not push them off the screen.
    const hasPegsFirst = table.ending.isPegged && !isOver;
    const recount = canCount(table) && !isAwaited ? () => open.recount() : null;
    return html`
      <div class="kf-pad" style=${styleMap(style)} ?data-one-row=${isOneRow}>
        <div>
          ${this.#headView()}
          ${this.#noticesView(isOver)}
          ${boardView(table, withPegs)}
          ${hasPegsFirst ? nothing : this.#roundsView()}
          ${this.#caveatView(isAwaited)}
          ${open.status.element}
        </div>
        <div>
          ${isOver ? nothing : outlookView(table, withPegs)}
          ${takesRound ? this.#form.view() : this.#endingView()}
          ${closingView(table, standings, recount)}
        </div>
        <div>
          ${hasPegsFirst ? this.#roundsView() : nothing}
          ${chartView(table, standings)}
          ${this.#buttonsView(isOver)}
          ${struckView(pad.sheet, table, (id) => this.#restore(id))}
        </div>
      </div>`;
  }

  #headView() {
    const { table, pad } = this.open;
    const { game, target } = pad.sheet;
    const otherRules = html`
      <button type="button" data-once @click=${this.#owner.onChangeSetUp}>
        ${wording.otherRules(target)}
      </button>`;
    return html`
      <div class="kf-pad-head">
        <h2 tabindex="-1">${table.title}</h2>
        ${table.game ? rulesMenu(table.game, pad.sheet, (chosen) => this.#useRules(chosen)) : nothing}
        ${game ? nothing : otherRules}
      </div>`;
  }

  /** @param {boolean} isOver */
  #noticesView(isOver) {
    const { table, pad, isLinked } = this.open;
    const { game } = table;
    if (pad.deleted)
      return notice(wording.isDeleted, wording.restore, () => this.#owner.onRestore(pad));
    if (isLinked)
      return notice(wording.fromLink, wording.saveLinked, () => this.#change((sheet) => sheet));
    if (!game) return trouble(pad.sheet.game ? wording.unknownGame : "");
    if (isOver) return nothing;
    const newer = newerRules(game, pad.sheet);
    if (newer) {
      const said = wording.outdatedRules(newer.rulesName);
      return notice(said, wording.useNewRules, () => this.#useRules(newer));
    }
    const { wanted } = this;
    if (!wanted || areSameRules(game, wanted.rules, pad.sheet.rules)) return nothing;
    const label = wanted.rulesName || (readRules(wanted.rules, game)?.label ?? "");
    return notice(wording.otherRulesInForce(label), wording.switchRules, () =>
      this.#useRules(wanted),
    );
  }

  #roundsView() {
    return roundsView({
      ...this.open,
      showsAll: this.#showsAll,
      open: this.#form.open,
      onCorrect: (id) => {
        this.#form.show(id);
        this.#owner.undoLine.clear();
        this.#owner.draw();
        this.#owner.element.querySelector(".kf-round")?.scrollIntoView({ block: "nearest" });
        this.#owner.element.querySelector("h3")?.focus();
      },
      onToggle: () => {
        this.#showsAll = !this.#showsAll;
        this.#owner.draw();
      },
    });
  }

  /** @param {boolean} isAwaited */
  #caveatView(isAwaited) {
    if (isAwaited) return html`<p class="kf-source">${wording.awaitsRecount}</p>`;
    const rows = this.open.standings.games.flatMap((game) => game.rows);
    return trouble(rows.some(({ points }) => !points) ? wording.hasFaults : "");
  }

  #endingView() {
    return endingView({
      ...this.open,
      hasOpenRound: Boolean(this.#form.begunRound),
      onRematch: () => this.#rematch(),
      onPlayOn: () => this.#change((sheet) => ({ ...sheet, stopped: false })),
    });
  }

  /** @param {boolean} isOver */
  #buttonsView(isOver) {
    const { pad, isLinked } = this.open;
    const { onNew, onChangeSetUp, onDelete } = this.#owner;
    const stop = () => this.#change((sheet) => ({ ...sheet, stopped: true }), wording.stopped);
    const mayStop = !isOver && liveRounds(pad.sheet).length > 0;
    return html`
      <p class="kf-buttons">
        ${button(wording.send, () => this.#send())} ${button(wording.newMatch, onNew)}
      </p>
      <p class="kf-ways">
        ${button(wording.changeSetUp, onChangeSetUp)}
        ${mayStop ? button(wording.stop, stop) : nothing}
        ${isLinked || pad.deleted ? nothing : button(wording.delete, () => onDelete(this.open.pad))}
      </p>`;
  }

  /**
   * @param {string} id
   * @param {import("./edits.js").Entered} entered
   */
  #saveRound(id, entered) {
    const refusal = id === NEW_ROUND ? this.#addRound(entered) : this.#correctRound(id, entered);
    if (refusal) return refusal;
    this.#form.close(id);
    this.#showStanding();
    return "";
  }

  /** @param {import("./edits.js").Entered} entered */
  #addRound(entered) {
    const { open } = this;
    open.refresh();
    const { rounds } = open.pad.sheet;
    const said = wording.entered(liveRounds(open.pad.sheet).length + 1);
    const answers = this.#form.begunRound;
    /** @param {Sheet} sheet */
    const undo = (sheet) => {
      const without = withStruck(sheet, sheet.rounds[rounds.length]?.id, true);
      if (answers) this.#form.takeBack(answers);
      return without;
    };
    return open.change((sheet) => withNewRound(sheet, entered, this.#owner.games), said, undo);
  }

  /**
   * @param {string} id
   * @param {import("./edits.js").Entered} entered
   */
  #correctRound(id, entered) {
    const said = wording.corrected(this.#numberOf(id));
    return this.open.change((sheet) => withCorrection(sheet, id, entered), said);
  }

  /** @param {string} id */
  #strike(id) {
    const said = wording.struck(this.#numberOf(id));
    this.#form.close(id);
    this.#change(
      (sheet) => withStruck(sheet, id, true),
      said,
      (sheet) => withStruck(sheet, id, false),
    );
  }

  /** @param {string} id */
  #restore(id) {
    this.#change((sheet) => withStruck(sheet, id, false), wording.restored);
  }

  /** @param {string} id of a round, which may be struck */
  #numberOf(id) {
    const rounds = this.open.pad.sheet.rounds.filter((round) => !round.struck || round.id === id);
    return rounds.findIndex((round) => round.id === id) + 1;
  }

  /** @param {Chosen} chosen */
  #useRules(chosen) {
    const rounds = liveRounds(this.open.pad.sheet);
    const hasCounted = rounds.some((round) => round.case !== undefined);
    const hasWritten = rounds.some((round) => round.case === undefined);
    this.wanted = undefined;
    const said = wording.rulesChanged({ hasCounted, hasWritten });
    this.#change((sheet) => withRules(sheet, chosen, this.#owner.games), said);
  }

  /** @param {Parameters<import("./open-pad.js").OpenPad["change"]>} change */
  #change(...change) {
    const refusal = this.open.change(...change);
    if (refusal) this.open.status.say(refusal);
    this.#showStanding();
  }

  #showStanding() {
    const { element, draw } = this.#owner;
    draw();
    scrollTo(0, 0);
    // The offer to undo would lie over the pegs' buttons.
    all(element, ".kf-pegs").at(-1)?.scrollIntoView({ block: "nearest" });
    // Out of the fields, so that a phone's keyboard goes away.
    element.querySelector("h3")?.focus({ preventScroll: true });
  }

  #rematch() {
    const { pad, table, standings } = this.open;
    const rules = table.game && (newerRules(table.game, pad.sheet) ?? this.wanted);
    const again = { ...pad.sheet, ...rules, dealer: standings.dealer, rounds: [], stopped: false };
    const begun = this.#form.begunRound;
    this.#form.close(NEW_ROUND);
    const rematch = saveNewPad(again);
    if (begun) keepUnfinished(rematch.id, { entries: { [NEW_ROUND]: begun } });
    this.#owner.onOpen(rematch);
  }

  async #send() {
    const { pad, table, standings, status } = this.open;
    const closing = standings.winners.length ? closingTotals(standings) : undefined;
    const points = closing ? undefined : this.#form.peggedPoints;
    const totals = closing ?? withPegged(standings, points).latest.totals;
    const standing = wording.inWords(table.sides, totals);
    const text = wording.shared(table.title, standing, winnersOf(table, standings));
    try {
      const sheet = points ? withNewRound(pad.sheet, { points }, this.#owner.games) : pad.sheet;
      share({ link: await padLink(sheet), text });
    } catch (error) {
      status.say(/** @type {Error} */ (error).message);
    }
  }
}

/**
 * @param {string} label
 * @param {() => unknown} onClick
 */
function button(label, onClick) {
  return html`<button type="button" data-once @click=${onClick}>${label}</button>`;
}

/**
 * @param {string} said
 * @param {string} label
 * @param {() => void} onClick
 */
function notice(said, label, onClick) {
  return html`<p class="kf-notice">${said} ${button(label, onClick)}</p>`;
}
