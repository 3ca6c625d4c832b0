// <kort-poeng> shows what the address names: a saved pad, one from a link, or the form for a new one.

import { html, nothing, render } from "lit-html";
import { Latest } from "../engine/latest.js";
import { Status } from "../engine/status.js";
import {
  chosenRules,
  noteRulesName,
  plainRules,
  rulesName,
  usualRules,
} from "../rules/saved-rules.js";
import { askedGameId, hasLinkCode, pushAddress, replaceAddress } from "../shared/address.js";
import { trouble } from "../shared/controls.js";
import { one } from "../shared/dom.js";
import { checksum, codeIn } from "../shared/link-code.js";
import { seatedGames } from "../tools/games.js";
import { putInForce, rulesInForce } from "../tools/rules-in-force.js";
import { Refusal, reseated, withComingDealer } from "./edits.js";
import { readPadLink } from "./link.js";
import { OpenPad } from "./open-pad.js";
import { PadScreen } from "./pad-screen.js";
import { findPad, keptPads, pads, saveNewPad, savePad } from "./pads.js";
import { newerRules } from "./rules-menu.js";
import { formerSeats, isReseated, setUpOf, sheetOf } from "./set-up.js";
import { SetUpForm, usualSeats } from "./set-up-form.js";
import { BLANK_SHEET, contentOf, fromFirstVersion, isSheet, newId } from "./sheet.js";
import { otherPadsView } from "./shelf-view.js";
import { UndoLine } from "./undo.js";
import { wording } from "./wording.js";

/** @import { Pad } from "./pads.js" */
/** @import { Chosen } from "./rules-menu.js" */
/** @import { Sheet } from "./sheet.js" */
/** @import { Game } from "./table.js" */
/** @import { SetUp } from "./unfinished.js" */

// The keys of the query.
const PAD = "blokk";
const NEW = "ny";
const CHANGE = "endre";

class ScorePad extends HTMLElement {
  /** @type {Game[]} */
  #games = seatedGames(this);
  /** The game whose own page this is, if it is one's. */
  #ownGame = this.hasAttribute("data-in-game") ? this.#games[0] : undefined;
  #path = location.pathname;
  /** @type {PadScreen | null} */
  #screen = null;
  /** @type {SetUpForm | null} It stands in the place of the screen. */
  #setUp = null;
  /** The address as it was last followed or written. */
  #address = "";
  #latestLink = new Latest();
  #status = new Status();
  #owner = {
    element: this,
    games: this.#games,
    /** @type {HTMLTemplateElement} */
    chips: one(this, "template"),
    undoLine: new UndoLine(),
    draw: () => this.#draw(),
    onOpen: (/** @type {Pad} */ pad) => this.#go({ [PAD]: pad.id }),
    onNew: () => this.#go({ [NEW]: "" }),
    onChangeSetUp: () => this.#goToChange(),
    onDelete: (/** @type {Pad} */ pad) => this.#delete(pad),
    onRestore: (/** @type {Pad} */ pad) => this.#restore(pad),
  };
  #onAddress = () => {
    if (this.#isShown && location.href !== this.#address) this.#follow();
  };

  constructor() {
    super();
    this.replaceChildren();
  }

  connectedCallback() {
    addEventListener("storage", this.#owner.draw);
    addEventListener("pageshow", this.#owner.draw);
    addEventListener("addresschange", this.#onAddress);
    addEventListener("hashchange", this.#onAddress);
    this.#follow();
  }

  disconnectedCallback() {
    removeEventListener("storage", this.#owner.draw);
    removeEventListener("pageshow", this.#owner.draw);
    removeEventListener("addresschange", this.#onAddress);
    removeEventListener("hashchange", this.#onAddress);
    this.#latestLink.cancel();
    this.#screen?.leave();
  }

  /** An answer may come after the reader has left for another page. */
  get #isShown() {
    return this.isConnected && location.pathname === this.#path;
  }

  #draw() {
    if (!this.#isShown) return;
    const shown = this.#setUp ?? this.#screen;
    const main = shown?.view();
    const others = otherPadsView({
      ...this.#owner,
      isListed: (pad) => this.#isOfThisPage(pad) && pad.id !== this.#screen?.open.pad.id,
    });
    const view = html`
      ${this.#status.element}
      <div role="status">${trouble(pads.trouble)}</div>
      ${main} ${shown ? others : nothing} ${this.#owner.undoLine.element}`;
    render(view, this);
    this.#writeAddress();
  }

  /** @param {Pad} pad */
  #isOfThisPage({ sheet }) {
    return !this.#ownGame || sheet.game === this.#ownGame.id;
  }

  /** So that a reload, Back and the game's bar all find the same pad and rules. */
  #writeAddress() {
    const open = this.#screen?.open;
    if (open?.isLinked || (!open && (!this.#setUp || hasLinkCode()))) return;
    /** @type {Record<string, string>} */
    const state = open ? { [PAD]: open.pad.id } : { [NEW]: "" };
    if (open && this.#setUp) state[CHANGE] = "";
    const chosen = open?.pad.sheet ?? this.#setUp?.answers;
    const ownGame = this.#ownGame;
    if (ownGame && chosen) {
      const rules = noteRulesName({
        game: ownGame.id,
        rules: chosen.rules,
        name: chosen.rulesName,
      });
      this.#quietly(() => putInForce(ownGame, rules, state));
    } else {
      const game = open ? null : askedGameId();
      const url = new URL(
        `?${new URLSearchParams(game ? { ...state, spill: game } : state)}`,
        location.href,
      );
      // Safari limits how often the address may be changed.
      if (url.href !== location.href) replaceAddress(url);
    }
    this.#address = location.href;
  }

  /** @param {() => void} write announces an address that this element need not follow */
  #quietly(write) {
    removeEventListener("addresschange", this.#onAddress);
    write();
    addEventListener("addresschange", this.#onAddress);
  }

  /**
   * @param {Record<string, string>} state
   * @param {{ replace?: boolean }} [how]
   */
  #go(state, { replace = false } = {}) {
    const url = new URL(`?${new URLSearchParams(state)}`, location.href);
    this.#quietly(() => (replace ? replaceAddress(url) : pushAddress(url)));
    this.#follow({ isArrival: false });
    scrollTo(0, 0);
    this.querySelector("h2")?.focus({ preventScroll: true });
  }

  #goToChange() {
    const open = this.#screen?.open;
    open?.keep();
    if (open) this.#go({ [PAD]: open.pad.id, [CHANGE]: "" });
  }

  #follow({ isArrival = true } = {}) {
    const from = this.#screen;
    from?.leave();
    this.#address = location.href;
    this.#screen = null;
    this.#setUp = null;
    this.#latestLink.cancel();
    this.#status.clear();
    this.#owner.undoLine.clear();
    if (hasLinkCode()) this.#openLink();
    else this.#followQuery(isArrival ? this.#wantedRules() : from?.wanted, from?.open.pad);
    this.#draw();
  }

  /** @returns {Chosen | undefined} */
  #wantedRules() {
    if (!this.#ownGame) return undefined;
    const { rules, isChosen, trouble } = rulesInForce(this.#ownGame);
    this.#status.say(trouble);
    return isChosen ? { rules, rulesName: rulesName(this.#ownGame.id, rules) } : undefined;
  }

  /**
   * @param {Chosen | undefined} wanted
   * @param {Pad | undefined} from the pad that the reader has just left
   */
  #followQuery(wanted, from) {
    const query = new URLSearchParams(location.search);
    const game = this.#ownGame ?? this.#games.find(({ id }) => id === askedGameId());
    const found = findPad(query.get(PAD));
    const asked = found && this.#isOfThisPage(found) ? found : undefined;
    if (query.has(PAD) && !asked) this.#status.say(wording.noSuchPad);
    const last = keptPads().findLast(({ sheet }) => !game || sheet.game === game.id);
    const pad = query.has(NEW) ? undefined : (asked ?? last);
    if (!pad) return this.#offerNew(game, wanted, (from ?? keptPads().at(-1))?.sheet);
    this.#screen = new PadScreen(new OpenPad(pad, this.#owner), this.#owner);
    this.#screen.wanted = wanted;
    if (asked && query.has(CHANGE)) this.#offerChange(this.#screen.open);
  }

  /**
   * @param {Game | undefined} asked
   * @param {Chosen | undefined} wanted
   * @param {Sheet | undefined} model whose names and game it starts with
   */
  #offerNew(asked, wanted, model) {
    const game = asked ?? this.#games.find(({ id }) => id === model?.game);
    const names = model?.names ?? Array(game ? usualSeats(game) : 2).fill("");
    const start = setUpOf({ ...(model ?? BLANK_SHEET), names, dealer: 0 });
    const chosen = game && (wanted ?? rulesForNew(game, model));
    const isOther = !game && model?.game === "";
    this.#setUp = new SetUpForm({
      ...this.#owner,
      key: `${NEW} ${asked?.id ?? ""}`,
      start: { ...start, ...chosen, game: game?.id ?? (isOther ? "" : null) },
      kind: this.#ownGame ? "in-game" : "new",
      onDone: (setUp) => {
        this.#go({ [PAD]: saveNewPad(sheetOf(setUp)).id }, { replace: true });
        return "";
      },
      onCancel: keptPads().some((pad) => this.#isOfThisPage(pad))
        ? () => this.#go({}, { replace: true })
        : null,
    });
    if (wanted) this.#setUp.take(wanted);
  }

  /** @param {OpenPad} open */
  #offerChange(open) {
    const leave = () => {
      this.#setUp = null;
      this.#draw();
      scrollTo(0, 0);
    };
    const present = () => setUpOf({ ...open.pad.sheet, dealer: open.standings.dealer });
    const form = new SetUpForm({
      ...this.#owner,
      key: open.pad.id,
      start: present(),
      kind: "change",
      onDone: (setUp) => {
        const refusal = open.change((sheet) => this.#changed(sheet, setUp), wording.setUpChanged);
        if (refusal === wording.seatsChangedElsewhere) form.startOver(present());
        if (!refusal) leave();
        return refusal;
      },
      onCancel: leave,
    });
    this.#setUp = form;
  }

  /**
   * @param {Sheet} sheet
   * @param {SetUp} setUp
   */
  #changed(sheet, setUp) {
    if (JSON.stringify(sheet.names) !== JSON.stringify(setUp.formerNames)) {
      throw new Refusal(wording.seatsChangedElsewhere);
    }
    const { names, dealer, title, target, lowestWins } = sheetOf(setUp);
    const changed = { ...sheet, names, title, target, lowestWins };
    if (!isReseated(setUp)) return withComingDealer(changed, dealer, this.#games);
    const after = reseated(sheet, { ...changed, dealer: 0 }, formerSeats(setUp), this.#games);
    // The points of those who left, and the cards of counted rounds, can then be brought back.
    if (sheet.rounds.length) savePad({ id: newId(), sheet, deleted: true, superseded: true });
    return withComingDealer(after, dealer, this.#games);
  }

  async #openLink() {
    const sheet = await this.#latestLink.answer(this.#readLink(location.hash));
    if (sheet === null) return;
    if (typeof sheet === "string") {
      this.#status.say(sheet);
      this.#offerNew(undefined, undefined, keptPads().at(-1)?.sheet);
      return this.#draw();
    }
    const content = contentOf(sheet);
    const own = keptPads().findLast((pad) => contentOf(pad.sheet) === content);
    // The same after a reload, so that a round that is being entered on it is found again.
    const id = `lenke-${checksum(new TextEncoder().encode(content))}`;
    const open = new OpenPad(own ?? { id, sheet }, this.#owner, { isLinked: !own });
    this.#screen = new PadScreen(open, this.#owner);
    this.#draw();
  }

  /**
   * @param {string} link
   * @returns {Promise<Sheet | string>} or why it cannot be read
   */
  async #readLink(link) {
    if (!codeIn(link).startsWith("1")) return readPadLink(link).catch(({ message }) => message);
    const answer = await this.#status.ask({ action: "open-pad", link });
    if ("impossible" in answer) return answer.message;
    const sheet = fromFirstVersion(answer.sheet);
    return isSheet(sheet) ? sheet : wording.linkFaults.damaged;
  }

  /** @param {Pad} pad */
  #delete(pad) {
    savePad({ ...(findPad(pad.id) ?? pad), deleted: true });
    this.#go({ [NEW]: "" }, { replace: true });
    this.#owner.undoLine.offer(wording.deleted, () => this.#restore(pad));
  }

  /** @param {Pad} pad */
  #restore(pad) {
    savePad({ id: pad.id, sheet: (findPad(pad.id) ?? pad).sheet });
    this.#go({ [PAD]: pad.id }, { replace: true });
  }
}

/**
 * House rules as they are saved now, and not as they were when the last pad began.
 * @param {Game} game
 * @param {Sheet | undefined} model
 * @returns {Chosen}
 */
function rulesForNew(game, model) {
  const own = chosenRules(game.id);
  if (own) return { rules: plainRules(own), rulesName: rulesName(game.id, own) };
  if (model?.game !== game.id) return { rules: usualRules(game), rulesName: "" };
  return newerRules(game, model) ?? { rules: model.rules, rulesName: model.rulesName };
}

customElements.define("kort-poeng", ScorePad);
