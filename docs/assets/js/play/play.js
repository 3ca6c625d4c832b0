// <kort-spill>: choosing a match against the computer. The address names the one that is open.

import { html, nothing, render } from "lit-html";
import { engine } from "../engine/client.js";
import { Status } from "../engine/status.js";
import { UndoLine } from "../pad/undo.js";
import { ruleChoices, rulesName, usualRules } from "../rules/saved-rules.js";
import { askedDeal, askedGameId, pushAddress, replaceAddress } from "../shared/address.js";
import { menu } from "../shared/controls.js";
import { siteRoot } from "../shared/site.js";
import { Draft } from "../tools/draft.js";
import { gameMenu, gameOrFirst, playersMenu, seatedGames } from "../tools/games.js";
import { putInForce, rulesInForce } from "../tools/rules-in-force.js";
import { toolWording } from "../tools/wording.js";
import { namesDeal, newDeal, withNewCards } from "./deals.js";
import { Match } from "./match.js";
import { dailyView, latestView, savedView } from "./match-list.js";
import { deleteMatch, matches, savedMatch, saveMatch } from "./matches.js";
import { playWording as wording } from "./wording.js";

/** @import { Game } from "../tools/draft.js" */

class Play extends HTMLElement {
  /** @type {Game[]} */
  #games = seatedGames(this);
  /** The game whose own page this is, if it is one's. */
  #ownGame = this.hasAttribute("data-in-game") ? this.#games[0] : null;
  #seating = usualSeating(gameOrFirst(this.#games, askedGameId()));
  #level = "lett";
  /** @type {Match | null} */
  #open = null;
  /** Whether the step back in the history is this list. */
  #cameFromList = false;
  #status = new Status();
  #undoLine = new UndoLine();
  #onAddress = () => this.#followAddress();
  #onStorage = () => this.#draw();

  constructor() {
    super();
    this.replaceChildren();
  }

  connectedCallback() {
    addEventListener("addresschange", this.#onAddress);
    addEventListener("storage", this.#onStorage);
    this.#followAddress();
  }

  disconnectedCallback() {
    removeEventListener("addresschange", this.#onAddress);
    removeEventListener("storage", this.#onStorage);
    this.#open?.close();
    this.#open = null;
  }

  #followAddress() {
    const query = askedDeal();
    if (this.#open?.deal === String(query)) return;
    this.#open?.close();
    this.#open = null;
    const trouble = this.#ownGame ? this.#seatByAddress(this.#ownGame) : "";
    this.#draw();
    this.#status.say(trouble || matches.trouble);
    if (!namesDeal(query)) return;
    const isOtherGame = this.#ownGame && query.get("spill") !== this.#ownGame.id;
    if (isOtherGame) location.replace(`${siteRoot}spill/?${query}`);
    else this.#sitDown(String(query));
  }

  #draw() {
    const { game, rules, players, seating } = this.#seating;
    const rulesMenu = menu({
      label: toolWording.rules,
      choices: ruleChoices(game, rules),
      chosen: rules,
      onChoose: (chosen) => this.#choose(new Draft(game, chosen, undefined, this.#seating.players)),
    });
    const levelMenu = menu({
      label: wording.level,
      choices: Object.entries(wording.levels),
      chosen: this.#level,
      onChoose: (level) => {
        this.#level = level;
        this.#choose(this.#seating);
      },
    });
    const gamesMenu = gameMenu(this.#games, game, (chosen) => this.#choose(usualSeating(chosen)));
    const seatsMenu = playersMenu(seating.players, players, (chosen) => {
      this.#seating.seat(chosen);
      this.#choose(this.#seating);
    });
    const saved = matches
      .read()
      .filter(({ deal }) => !this.#ownGame || new URLSearchParams(deal).get("spill") === game.id);
    /** @param {string} deal */
    const onOpen = (deal) => this.#goTo(deal);
    const view = html`
      ${this.#status.element}
      ${latestView(saved, this.#games, onOpen)}
      <div class="kf-grid">
        ${this.#ownGame ? nothing : gamesMenu}
        ${rulesMenu}
        ${seatsMenu}
        ${levelMenu}
      </div>
      <p class="kf-buttons">
        <button type="button" class="kf-main" data-once
          @click=${() => onOpen(newDeal(this.#seating, this.#level))}>${wording.deal}</button>
      </p>
      ${dailyView(game, onOpen)}
      ${savedView(saved, this.#games, { onOpen, onDelete: (match) => this.#delete(match.deal) })}
      ${this.#undoLine.element}`;
    render(view, this);
  }

  /** @param {Draft} seating */
  #choose(seating) {
    this.#seating = seating;
    this.#keepChoices();
    this.#draw();
    engine.likelyGame = seating.game.id;
    engine.warmUp();
  }

  /**
   * @param {Game} game
   * @returns {string} what is wrong with the address, or nothing
   */
  #seatByAddress(game) {
    const query = askedDeal();
    const { rules, trouble } = rulesInForce(game);
    const level = query.get("mot") ?? "";
    this.#seating = new Draft(game, rules, undefined, Number(query.get("spillere")));
    if (Object.hasOwn(wording.levels, level)) this.#level = level;
    return trouble;
  }

  #keepChoices() {
    const { game, rules, players } = this.#seating;
    if (this.#ownGame) putInForce(game, rules, { spillere: `${players}`, mot: this.#level });
  }

  /** @param {string} deal */
  #goTo(deal) {
    this.#undoLine.clear();
    // A match that is still on its way has its place in the history already.
    if (namesDeal(askedDeal())) return this.#swapTo(deal);
    this.#cameFromList = true;
    pushAddress(addressOf(deal));
  }

  /** @param {string} deal */
  #swapTo(deal) {
    replaceAddress(addressOf(deal));
    this.#followAddress();
  }

  #leave() {
    if (this.#cameFromList) return history.back();
    replaceAddress(location.pathname);
    this.#keepChoices();
    this.#followAddress();
  }

  /** @param {string} deal */
  #delete(deal) {
    const match = savedMatch(deal);
    deleteMatch(deal);
    this.#draw();
    this.#undoLine.offer(wording.deleted, () => {
      if (match && !savedMatch(deal)) saveMatch(match);
      this.#draw();
    });
  }

  /** @param {string} deal the query that names a match */
  #sitDown(deal) {
    this.#open = new Match(deal, {
      onLeave: () => this.#leave(),
      onAgain: () => this.#swapTo(withNewCards(deal)),
    });
    this.#open.start(this.#status);
  }
}

/** @param {string} deal */
function addressOf(deal) {
  const query = new URLSearchParams(deal);
  const name = rulesName(query.get("spill") ?? "", query.get("regler") ?? "");
  if (name) query.set("navn", name);
  return `?${query}`;
}

/** @param {Game} game */
function usualSeating(game) {
  return new Draft(game, usualRules(game));
}

customElements.define("kort-spill", Play);
