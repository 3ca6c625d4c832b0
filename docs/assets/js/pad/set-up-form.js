// The form for a new pad, and for changing who plays on one.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { rulesName, usualRules } from "../rules/saved-rules.js";
import { replacedAt } from "../shared/arrays.js";
import { labelled, menu, trouble, withText } from "../shared/controls.js";
import { byName } from "../tools/games.js";
import { chipRow } from "../tools/picker-chips.js";
import { keptPads } from "./pads.js";
import { rulesMenu } from "./rules-menu.js";
import { faultIn, formerSeats, sheetOf } from "./set-up.js";
import { FEWEST_PLAYERS, MOST_PLAYERS } from "./sheet.js";
import { canCount, hasTeams, tableOf } from "./table.js";
import { keepUnfinished, unfinishedOn } from "./unfinished.js";
import { wording } from "./wording.js";

/** @import { SetUp } from "./unfinished.js" */
/**
 * @typedef {object} Owner
 * @property {HTMLElement} element
 * @property {import("./table.js").Game[]} games
 * @property {string} key under which the answers are kept
 * @property {SetUp} start
 * @property {"new" | "in-game" | "change"} kind
 * @property {() => void} draw
 * @property {(setUp: SetUp) => string} onDone gives why it could not be used, if so
 * @property {(() => void) | null} onCancel
 */

const MOST_SUGGESTED = 10;
const NO_GAME = "?";

export class SetUpForm {
  /** @type {import("./set-up.js").SetUpFault | undefined} */
  #fault;
  #owner;

  /** @param {Owner} owner */
  constructor(owner) {
    this.#owner = owner;
  }

  get answers() {
    return unfinishedOn(this.#owner.key).setUp ?? this.#owner.start;
  }

  /** @param {SetUp} [start] */
  startOver(start = this.#owner.start) {
    this.#owner.start = start;
    keepUnfinished(this.#owner.key, { setUp: undefined });
  }

  /** @param {Partial<SetUp>} answers given elsewhere, which win over those kept from before */
  take(answers) {
    const { key } = this.#owner;
    if (unfinishedOn(key).setUp) keepUnfinished(key, { setUp: { ...this.answers, ...answers } });
  }

  view() {
    const { kind, games, onCancel } = this.#owner;
    const { seats, game, dealer } = this.answers;
    const table = tableOf(sheetOf(this.answers), games);
    const isJoined =
      kind === "change" && !hasTeams(table) && formerSeats(this.answers).includes(null);
    const cancel = () => {
      this.startOver();
      onCancel?.();
    };
    const cancelButton = html`<button type="button" data-once @click=${cancel}>${wording.cancel}</button>`;
    return html`
      <form class="kf-set-up-form" novalidate @submit=${(/** @type {Event} */ event) => this.#submit(event)}>
        <h2 tabindex="-1">${wording.whoPlays}</h2>
        <p class="kf-source">${kind === "change" ? wording.pointsFollow : wording.inOrder}</p>
        <div class="kf-seats">${seats.map((_, seat) => this.#seatView(seat, table.players[seat]))}</div>
        ${seats.map((_, seat) => this.#faultAt(`seat-${seat}`))}
        ${this.#moreSeatsView()}
        ${isJoined ? html`<p class="kf-source">${wording.joinsWithZero}</p>` : nothing}
        ${kind === "change" ? nothing : this.#gameView(table.game)}
        ${game === "" ? this.#otherGameView() : nothing}
        ${hasTeams(table) ? html`<p>${wording.teams(table.sides)}</p>` : nothing}
        ${table.game && !canCount(table) ? html`<p class="kf-source">${wording.countsFor(table.countsFor)}</p>` : nothing}
        ${chipRow({
          name: "dealer",
          label: kind === "change" ? wording.dealerNow : wording.firstDealer,
          choices: table.players.map((name, seat) => [seat, name]),
          chosen: dealer,
          onChoose: (chosen) => this.#edit({ dealer: chosen }),
        })}
        ${this.#faultAt("")}
        <p class="kf-buttons">
          <button class="kf-main" data-once>${kind === "change" ? wording.saveSetUp : wording.begin}</button>
          ${onCancel ? cancelButton : nothing}
        </p>
      </form>`;
  }

  /**
   * @param {number} seat
   * @param {string} shownName
   */
  #seatView(seat, shownName) {
    const { seats } = this.answers;
    const field = `seat-${seat}`;
    /** @param {KeyboardEvent & { target: HTMLElement }} event */
    const onKey = (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      if (seat < seats.length - 1) this.#focus(`seat-${seat + 1}`);
      else event.target.blur();
    };
    const rename = withText((name) =>
      this.#edit({ seats: replacedAt(seats, seat, { ...seats[seat], name }) }),
    );
    const removeButton = html`
      <button type="button" data-once aria-label=${wording.removePlayer(shownName)}
        @click=${() => this.#removeSeat(seat)}>×</button>`;
    return html`
      <div>
        <input type="text" name=${field} aria-label=${wording.nameOf(seat + 1)} autocomplete="off"
          autocapitalize="words" enterkeyhint="next" placeholder=${wording.player(seat + 1)}
          aria-invalid=${this.#fault?.field === field} .value=${live(seats[seat].name)}
          @keydown=${onKey} @input=${rename}>
        ${seats.length > FEWEST_PLAYERS ? removeButton : nothing}
      </div>`;
  }

  #moreSeatsView() {
    const names = this.answers.seats.map(({ name }) => name.trim());
    if (names.length >= MOST_PLAYERS) {
      return html`<p class="kf-source">${wording.mostPlayers(MOST_PLAYERS)}</p>`;
    }
    const earlier = keptPads()
      .reverse()
      .flatMap(({ sheet }) => sheet.names);
    const suggested = [...new Set(earlier)].filter((name) => name && !names.includes(name));
    /** @param {string} name */
    const nameButton = (name) =>
      html`<button type="button" data-once @click=${() => this.#addName(name)}>+ ${name}</button>`;
    return html`
      <p class="kf-more-seats">
        <button type="button" data-once @click=${() => this.#addSeat("")}>${wording.addPlayer}</button>
        ${suggested.slice(0, MOST_SUGGESTED).map(nameButton)}
      </p>`;
  }

  /** @param {import("./table.js").Game | undefined} game */
  #gameView(game) {
    const { games, kind } = this.#owner;
    const { answers } = this;
    const choices = new Map(answers.game === null ? [[NO_GAME, wording.chooseGame]] : []);
    for (const { id, name } of byName(games)) choices.set(id, name);
    choices.set("", wording.otherGame);
    const gameMenu = menu({
      label: wording.game,
      choices,
      chosen: answers.game ?? NO_GAME,
      onChoose: (id) => this.#chooseGame(id),
    });
    return html`
      <div class="kf-grid">
        ${kind === "new" ? gameMenu : nothing}
        ${game ? rulesMenu(game, answers, (chosen) => this.#edit(chosen)) : nothing}
      </div>
      ${this.#faultAt("game")}`;
  }

  #otherGameView() {
    const { title, target, lowestWins } = this.answers;
    const titleField = html`
      <input type="text" name="title" autocomplete="off" .value=${live(title)}
        @input=${withText((text) => this.#edit({ title: text }))}>`;
    const targetField = html`
      <input type="text" name="target" inputmode="numeric" autocomplete="off" .value=${live(target)}
        placeholder=${wording.targetExample} @input=${withText((text) => this.#edit({ target: text }))}>`;
    return html`
      ${labelled(wording.gameTitle, titleField)} ${this.#faultAt("title")}
      ${chipRow({
        name: "lowest",
        label: wording.whoWins,
        choices: [
          [false, wording.highest],
          [true, wording.lowest],
        ],
        chosen: lowestWins,
        onChoose: (chosen) => this.#edit({ lowestWins: chosen }),
      })}
      ${labelled(wording.target, targetField)} ${this.#faultAt("target")}`;
  }

  /** @param {string} field */
  #faultAt(field) {
    if (this.#fault?.field !== field) return nothing;
    return html`<div role="alert">${trouble(this.#fault.message)}</div>`;
  }

  /** @param {string} id */
  #chooseGame(id) {
    const game = this.#owner.games.find((each) => each.id === id);
    const rules = game ? usualRules(game) : "";
    const { seats } = this.answers;
    // Seats that nobody has been named for yet follow the game.
    const lacking = game && seats.every(({ name }) => !name) ? usualSeats(game) - seats.length : 0;
    const added = Array.from({ length: Math.max(0, lacking) }, () => ({ name: "", former: null }));
    this.#edit({ game: id, rules, rulesName: rulesName(id, rules), seats: [...seats, ...added] });
  }

  /** @param {string} name */
  #addName(name) {
    const { seats, formerNames } = this.answers;
    const free = seats.findIndex((seat) => !seat.name.trim());
    if (free >= 0) this.#edit({ seats: replacedAt(seats, free, { ...seats[free], name }) });
    else if (formerNames.includes(name)) this.#putBack(name, formerNames.indexOf(name));
    else this.#addSeat(name);
  }

  /**
   * @param {string} name
   * @param {number} former
   */
  #putBack(name, former) {
    const { seats, dealer } = this.answers;
    const place =
      formerSeats(this.answers).findLastIndex((each) => each !== null && each < former) + 1;
    const { start } = this.#owner;
    const stillDeals = place <= dealer ? dealer + 1 : dealer;
    this.#edit({
      seats: [...seats.slice(0, place), { name, former }, ...seats.slice(place)],
      dealer: former === start.dealer ? place : stillDeals,
    });
  }

  /** @param {string} name */
  #addSeat(name) {
    const { seats } = this.answers;
    this.#edit({ seats: [...seats, { name, former: null }] });
    if (!name) this.#focus(`seat-${seats.length}`);
  }

  /** @param {number} seat */
  #removeSeat(seat) {
    const { seats, dealer } = this.answers;
    const left = seats.filter((_, each) => each !== seat);
    this.#edit({ seats: left, dealer: (seat < dealer ? dealer - 1 : dealer) % left.length });
  }

  /** @param {Partial<SetUp>} changes */
  #edit(changes) {
    keepUnfinished(this.#owner.key, { setUp: { ...this.answers, ...changes } });
    this.#fault = undefined;
    this.#owner.draw();
  }

  /** @param {string} field */
  #focus(field) {
    const selector = field === "game" ? "select" : `[name="${field}"]`;
    /** @type {HTMLElement | null} */
    const control = this.#owner.element.querySelector(selector);
    control?.focus();
  }

  /** @param {Event} event */
  #submit(event) {
    event.preventDefault();
    this.#fault = faultIn(this.answers);
    if (!this.#fault) {
      const message = this.#owner.onDone(this.answers);
      if (!message) return this.startOver();
      this.#fault = { field: "", message };
    }
    this.#owner.draw();
    this.#focus(this.#fault.field);
  }
}

/** @param {import("./table.js").Game} game */
export function usualSeats(game) {
  return game.usual || (game.seating.at(-1)?.players[0] ?? FEWEST_PLAYERS);
}
