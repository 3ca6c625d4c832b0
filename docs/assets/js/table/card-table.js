// <kort-bord>. It knows no game: it sends what the reader did, and shows what comes back.

import { engine } from "../engine/client.js";
import { namedRules } from "../rules/saved-rules.js";
import { plainAnchor } from "../shared/address.js";
import { one, painted } from "../shared/dom.js";
import { share } from "../shared/share.js";
import { bookmarkAt, putBookmark } from "./bookmarks.js";
import { revealButtons } from "./buttons-in-sight.js";
import { Display } from "./display.js";
import { Example } from "./example.js";
import { Intents } from "./intents.js";
import { listRules } from "./rules-menu.js";
import { RulesNote } from "./rules-note.js";

/** @import { Impossible, StepsAnswer, TableAnswer, TableRequest, TryState } from "../engine/protocol.js" */
/** @import { Intent, Move } from "./intents.js" */
/** @import { RulesInForce } from "./rules-note.js" */
/** @typedef {TableAnswer | StepsAnswer | Impossible} Reply */

const ARROWS = new Map([
  ["ArrowLeft", -1],
  ["ArrowRight", 1],
]);

export class CardTable extends HTMLElement {
  #address = `${location.pathname}#${this.id}`;
  #display = new Display(this);
  #felt = this.#display.felt;
  #example = new Example(one(this, ".kb-script"));
  /** @type {HTMLSelectElement} */
  #rulesMenu = one(this, "select");
  /** @type {TryState | null} The engine's state for the reader's own moves. */
  #attempt = null;
  /** @type {string | undefined} The case with the reader's own moves. */
  #triedCase;
  /** @type {Intents<Reply>} */
  #intents = new Intents({
    ask: (intent) => this.#ask(intent),
    tellVerdict: (answer) => this.#tellVerdict(answer),
    onAnswer: (answer, intent) => this.#onAnswer(answer, intent),
    onFailure: () => this.#display.sayFailed(),
  });
  #note = new RulesNote(this);
  /** @type {RulesInForce | null} The page's rules, where no branch is written under them. */
  #unmetRules = null;
  /** The page's rules when the branch was last chosen for them. */
  #followedRules = "";
  /** Whether there is a move to undo, a noted one aside. */
  #canUndo = false;
  /** In the judge nobody is the reader, and the judge decides which case is shown. */
  #isJudged = this.hasAttribute("data-judged");
  #showEngine = () => this.#display.showEngine({ awaited: this.#intents.pending !== null });
  /** One «Prøv igjen» serves the whole page. */
  #joinRestart = async () => {
    // The engine tells of its start before it can take another request.
    await Promise.resolve();
    if (engine.state === "loading" && this.#intents.isStranded) this.#retry();
  };
  #wasReady = false;
  /** An engine that was ready may find that it has a game to fetch. */
  #noticeDelay = () => {
    const isNew = this.#wasReady && engine.state === "loading";
    this.#wasReady = engine.state === "ready";
    if (isNew && this.#intents.pending) this.#sayWaiting();
  };
  #onPrint = () => this.#rewind();
  #bookmark = () => {
    if (this.#isJudged) return;
    const { branch, step, isOriginal } = this.#example;
    putBookmark(this.#address, { branch, step: isOriginal ? step : 0, under: this.#followedRules });
  };

  /** @type {Record<string, (value: string) => void>} The buttons that are not sent as they are. */
  #actions = {
    previous: () => this.#stepBy(-1),
    next: () => this.#stepBy(1),
    branch: (value) => this.#chooseBranch(Number(value)),
    try: () => this.#startAttempt(),
    back: () => (this.#isJudged ? this.#askJudge() : this.#showStep()),
    rules: (value) => this.#switchRules(value),
    retry: () => this.#retry(),
    share: () => this.#share(),
  };

  constructor() {
    super();
    for (const set of namedRules(this.#game)) listRules(this.#rulesMenu, set);
    this.addEventListener("click", (event) => this.#onClick(event));
    this.addEventListener("keydown", (event) => this.#onKey(event));
    this.#rulesMenu.addEventListener("change", () => this.#switchRules(this.#rulesMenu.value));
  }

  connectedCallback() {
    engine.addEventListener("change", this.#showEngine);
    engine.addEventListener("change", this.#joinRestart);
    engine.addEventListener("change", this.#noticeDelay);
    this.#noticeDelay();
    addEventListener("beforeprint", this.#onPrint);
    document.addEventListener("visibilitychange", this.#bookmark);
    this.#showEngine();
    if (!this.#isJudged) this.#openWhereAsked();
  }

  disconnectedCallback() {
    this.#bookmark();
    document.removeEventListener("visibilitychange", this.#bookmark);
    engine.removeEventListener("change", this.#showEngine);
    engine.removeEventListener("change", this.#joinRestart);
    engine.removeEventListener("change", this.#noticeDelay);
    removeEventListener("beforeprint", this.#onPrint);
  }

  /**
   * @param {string} game whose rules the page is shown under
   * @param {RulesInForce} inForce
   */
  follow(game, inForce) {
    if (game !== this.#game) return;
    const written = this.#example.sections.map(({ dataset }) => dataset.rules ?? "");
    const branch = written.findIndex(inForce.isSame);
    const isNew = inForce.rules !== this.#followedRules && this.#askedBranch === undefined;
    const isFollowed = inForce.isSame(this.#example.writtenRules);
    this.#followedRules = inForce.rules;
    this.#unmetRules = branch < 0 && !inForce.isStandard ? inForce : null;
    if (this.#unmetRules) listRules(this.#rulesMenu, inForce);
    if (isNew && !this.#attempt) {
      // What was shown under the page's last rules goes back to how it was written.
      if (!this.#example.isOriginal) this.#switchRules(this.#example.writtenRules);
      if (branch >= 0 && !isFollowed) this.#chooseBranch(branch);
    }
    this.#noteRules();
  }

  /** @param {{ step: number, unplayed: boolean }} opened where the judge wants it to start */
  begin({ step, unplayed }) {
    this.#chooseBranch(0, step);
    if (unplayed) this.#startAttempt();
  }

  /** Whether the rule set is a choice, the reader's or the author's, and not just the usual one. */
  get hasChosenRules() {
    const { selectedIndex } = this.#rulesMenu;
    return this.#isJudged || selectedIndex > 0 || this.#hasOtherRules;
  }

  /** Whether the menu has left the author's rules. The table follows once the engine has answered. */
  get #hasOtherRules() {
    return this.#rulesMenu.value !== this.#example.writtenRules;
  }

  get #game() {
    return this.#rulesMenu.dataset.game ?? "";
  }

  /** The chosen rule set, and what the reader calls it. */
  get #rules() {
    const { value, selectedOptions } = this.#rulesMenu;
    return { rules: value, name: selectedOptions[0]?.dataset.name ?? "" };
  }

  get #mode() {
    return { trying: this.#attempt !== null };
  }

  get #shownCase() {
    return { case: this.#triedCase ?? this.#example.case, ...this.#rules };
  }

  /** The tab that the address names, if any. */
  get #askedBranch() {
    const branch = Number(new URLSearchParams(location.search).get("valg")) - 1;
    return plainAnchor() === this.id && this.#example.sections[branch] ? branch : undefined;
  }

  #openWhereAsked() {
    const left = bookmarkAt(this.#address);
    const branch = this.#askedBranch ?? left?.branch;
    if (branch === undefined || !this.#example.sections[branch]) return;
    this.#example.branch = branch;
    this.#followedRules = left?.under ?? "";
    const step = branch === left?.branch ? left.step : 0;
    this.#chooseBranch(branch, Math.min(step, this.#example.length - 1));
  }

  #noteRules() {
    if (this.#unmetRules) this.#note.show(this.#rulesMenu.selectedOptions[0], this.#unmetRules);
    else this.#note.hide();
  }

  /** @param {string} rules */
  #selectRules(rules) {
    this.#rulesMenu.value = rules;
    this.#noteRules();
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    const target = /** @type {Element} */ (event.target);
    const button = target.closest("button");
    if (button?.dataset.do) {
      this.#press(button, /** @type {Move["action"]} */ (button.dataset.do));
    } else if (button?.dataset.pick || target.closest(".kf-card")) {
      this.#onCard(button);
    }
  }

  /** @param {HTMLButtonElement | null} card or null, for one that cannot be picked */
  #onCard(card) {
    // The cards of a noted move stay picked, to show what the answer will be about.
    const isNoted = this.#intents.hasCards && engine.state !== "ready";
    if (card && !isNoted) this.#felt.toggle(card);
    if (!this.#attempt) this.#startAttempt();
    else if (card) this.#sendPicks();
    // An exercise keeps its own buttons in sight.
    if (card && !this.dataset.goal) requestAnimationFrame(() => revealButtons(this));
  }

  #sendPicks() {
    // A pick's answer has no caption to put in the place of the one about waiting.
    const mustWait = engine.state !== "ready" && !this.#intents.isBusy;
    this.#send(mustWait ? { action: "show" } : { action: "pick", picks: this.#felt.picks });
  }

  /**
   * @param {HTMLButtonElement} button
   * @param {Move["action"]} action
   */
  #press(button, action) {
    if (button.getAttribute("aria-disabled") === "true") return;
    if (action in this.#actions) return this.#actions[action](button.value);
    if (action === "undo" && this.#intents.hasMove) return this.#takeBack();
    if (action === "verb" && !this.#attempt) this.#startAttempt();
    this.#send({ action, value: button.value, picks: this.#felt.picks });
  }

  /** A move that is not answered yet is undone by forgetting it. */
  #takeBack() {
    this.#intents.cancel();
    this.#send({ action: "show" });
  }

  #retry() {
    const { pending } = this.#intents;
    if (pending?.action === "pick") this.#sendPicks();
    else if (pending) this.#send(pending);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    const way = ARROWS.get(event.key);
    const isModified = event.altKey || event.ctrlKey || event.metaKey;
    if (!way || isModified || target === this.#rulesMenu) return;
    event.preventDefault();
    if (target.closest(".kb-tabs")) {
      const { tabs } = this.#display;
      const branch = (this.#example.branch + way + tabs.length) % tabs.length;
      this.#chooseBranch(branch);
      tabs[branch].focus();
    } else if (this.hasAttribute("data-trying")) {
      this.#felt.moveFocus(target, way);
    } else {
      this.#stepBy(way);
    }
  }

  /** @param {number} way */
  #stepBy(way) {
    const step = this.#example.step + way;
    if (step < 0 || step >= this.#example.length) return;
    this.#example.step = step;
    this.#showStep();
  }

  /** @param {number} branch */
  #chooseBranch(branch, step = 0) {
    this.#example.branch = branch;
    this.#example.step = step;
    this.#display.selectTab(branch);
    this.#showStep();
  }

  /** A printed example starts from its first picture. */
  #rewind() {
    const hasMoved = this.#example.step || this.#example.branch || this.#attempt;
    if (hasMoved) this.#chooseBranch(0);
  }

  #showStep() {
    const { step, length, rules, frame } = this.#example;
    this.#attempt = null;
    this.#triedCase = undefined;
    this.#intents.cancel();
    this.#selectRules(rules);
    this.#showEngine();
    this.#display.countSteps(step, length);
    const { felt, status, link } = frame;
    this.#display.draw({ felt, status, link, more: "" }, { trying: false });
  }

  #startAttempt() {
    // After a failure the stepping buttons are back, though a move may still wait.
    if (this.#intents.hasMove) return this.#retry();
    const { state, verbs } = this.#example.frame;
    const { goal } = this.dataset;
    this.#attempt = { ...state, numbered: this.#isJudged, goal };
    this.#felt.unmark();
    this.#canUndo = state.kept > 0;
    this.#display.draw({ verbs, undo: this.#canUndo }, { trying: true });
    this.#send({ action: "show" });
  }

  /** @param {string} rules */
  #switchRules(rules) {
    this.#selectRules(rules);
    const writtenBranch = this.#example.branchWrittenUnder(rules);
    if (this.#attempt) {
      this.#intents.askAgain();
      this.#send({ action: "show" });
    } else if (this.#isJudged) {
      this.#askJudge();
    } else if (rules === this.#example.writtenRules) {
      this.#example.showUnder(rules);
      this.#showStep();
    } else if (writtenBranch >= 0) {
      this.#chooseBranch(writtenBranch);
    } else {
      this.#send({ action: "steps" });
    }
  }

  #askJudge() {
    this.#tell("reopen", this.#shownCase);
  }

  /**
   * @param {"reopen" | "tried" | "answered"} type of an event for the tool that holds the table
   * @param {object} detail
   */
  #tell(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }

  /** @param {Intent} intent */
  #send(intent) {
    this.#intents.send(intent);
    this.#showEngine();
    if (engine.state !== "ready") this.#sayWaiting();
  }

  #sayWaiting() {
    const { hasMove, pending } = this.#intents;
    if (hasMove) this.#display.sayNoted();
    else this.#display.sayWaiting(pending?.action ?? "", { ...this.#mode, undo: this.#canUndo });
  }

  /**
   * @param {Intent} intent
   * @returns {Promise<Reply>}
   */
  #ask(intent) {
    engine.likelyGame = this.#game;
    if (intent.action !== "steps") return engine.ask(this.#request(intent));
    const cases = this.#example.siblings.map(({ dataset }) => dataset.case ?? "");
    return engine.ask({ action: "steps", cases, ...this.#rules });
  }

  /**
   * @param {Move} move
   * @returns {TableRequest}
   */
  #request(move) {
    const attempt = this.#attempt ?? this.#example.frame.state;
    return { ...move, state: { ...attempt, ...this.#rules } };
  }

  /**
   * The words get a frame of their own, since the cards take far longer to lay out and paint.
   * A caption that needs more room gets it with the cards.
   * @param {Reply} answer to a move
   * @returns {Promise<Reply>}
   */
  async #tellVerdict(answer) {
    if ("impossible" in answer || "steps" in answer) return answer;
    const { status, ...rest } = answer;
    this.#display.sayInPlace(status);
    await painted();
    return rest;
  }

  /**
   * @param {Reply} answer
   * @param {Intent} intent
   */
  #onAnswer(answer, intent) {
    if ("impossible" in answer) {
      this.#selectRules(this.#attempt?.rules ?? this.#example.rules);
      this.#display.draw({ status: answer.status, undo: this.#canUndo }, this.#mode);
    } else if ("steps" in answer) {
      this.#example.showUnder(this.#rulesMenu.value, answer);
      this.#showStep();
    } else {
      this.#showAttempt(answer, intent);
    }
  }

  /**
   * @param {TableAnswer} answer
   * @param {Intent} intent
   */
  #showAttempt(answer, intent) {
    const { picks } = this.#felt;
    this.#attempt = answer.state ?? this.#attempt;
    this.#canUndo = answer.undo ?? this.#canUndo;
    this.#display.draw({ ...answer, undo: this.#canUndo }, this.#mode);
    if (answer.case) {
      this.#triedCase = answer.case;
      this.#tell("tried", answer);
    }
    if (answer.state) this.#tell("answered", answer);
    if (answer.more) this.#display.revealChoices();
    if (intent.action === "pick") return this.#askAhead();
    // Cards that were picked while the answer was on its way are picked again.
    const used = ("picks" in intent && intent.picks) || [];
    if (answer.felt) this.#felt.picks = picks.filter((pick) => !used.includes(pick));
    if (this.#felt.picks.length) this.#sendPicks();
  }

  /** The verdict is worked out while the finger is on its way from the cards to the button. */
  #askAhead() {
    const { picks } = this.#felt;
    const verbs = this.#display.readyVerbs;
    engine.askAhead(verbs.map((value) => this.#request({ action: "verb", value, picks })));
  }

  /**
   * An example as its author wrote it links to its own page, which needs no engine. Where that page
   * answers a question, the answer is what is sent: the example's own verdict may be the opposite.
   */
  #share() {
    const { answer } = this.dataset;
    if (this.#isJudged || this.#differsFromPage) {
      this.#shareCase();
    } else if (answer) {
      share({ link: location.pathname, text: answer });
    } else {
      const { branch, summary } = this.#example;
      const query = branch ? `?valg=${branch + 1}` : "";
      share({ link: `${location.pathname}${query}#${this.id}`, text: summary });
    }
  }

  async #shareCase() {
    const answer = await engine
      .ask({ action: "share", ...this.#shownCase, discreet: this.#isJudged })
      .catch(() => null);
    if (!answer) this.#display.sayFailed();
    else if ("impossible" in answer) this.#display.draw({ status: answer.status }, this.#mode);
    else share(answer);
  }

  /** Whether the page's own link would show something else. A try at an exercise is not sent. */
  get #differsFromPage() {
    if (this.#hasOtherRules) return true;
    if (engine.state !== "ready") return false;
    if (!this.#example.isOriginal) return true;
    if (this.dataset.goal || !this.#triedCase) return false;
    return !this.dataset.answer || Boolean(this.#attempt?.moves?.length);
  }
}
