// <kort-dommer>: which game, which quarrel, the cards, and then the answer. The address says the step.

import { html, nothing, render } from "lit-html";
import { engine } from "../engine/client.js";
import { Latest } from "../engine/latest.js";
import { Status } from "../engine/status.js";
import { noteRulesName } from "../rules/saved-rules.js";
import { pushAddress, replaceAddress } from "../shared/address.js";
import { all, one } from "../shared/dom.js";
import { fetchForms, hasForms } from "../tools/forms-on-use.js";
import { gameOrFirst, seatedGames } from "../tools/games.js";
import { Picker } from "../tools/picker.js";
import { EarlierCards } from "./earlier-cards.js";
import { kept } from "./kept.js";
import { Preview } from "./preview.js";
import { stepHeading, wayBack, whichGame, whichQuarrel } from "./questions.js";
import { caseAddress, stepAddress, stepInAddress } from "./steps.js";
import { TextBox } from "./text-box.js";
import { Verdict } from "./verdict.js";
import { judgeWording as wording } from "./wording.js";

/** @import { CaseSource, Impossible, OpenAnswer } from "../engine/protocol.js" */
/** @import { Game } from "../tools/draft.js" */
/** @import { Made } from "./kept.js" */
/** @import { Step } from "./steps.js" */
/** @import { Judged, Judgement } from "./verdict.js" */
/** @typedef {(OpenAnswer & Judgement) | Impossible} Opened */

const ADDRESS_EVENTS = ["addresschange", "hashchange"];

class Judge extends HTMLElement {
  /** @type {Game[]} */
  #games = seatedGames(this);
  #path = location.pathname;
  /** The address that the step is of. */
  #address = "";
  /** @type {Step} */
  #step = { name: "game" };
  /** @type {Made["from"] | null} Where the case on show was entered, if it was entered here. */
  #from = null;
  #latest = new Latest();
  #linkStatus = new Status();
  #cardsStatus = new Status();
  #firstStep = whichGame(this);
  #picker = new Picker({
    games: this.#games,
    chips: one(this, "template"),
    formLabel: wording.whichForm,
    onEdit: () => this.#onEdit(),
  });
  #earlierCards = new EarlierCards(this.#picker, () => this.#onEdit());
  #preview = new Preview({ element: this, games: this.#games, draw: () => this.#draw() });
  #textBox = new TextBox({
    element: this,
    picked: () => (this.#step.name === "cards" ? this.#picker.draft.toData() : null),
    draw: () => this.#draw(),
    onJudge: () => this.#openTyped(),
  });
  #verdict = new Verdict({
    element: this,
    draw: () => this.#draw(),
    onReopen: (source) => this.#reopen(source),
    onTried: (tried) => this.#judgeTry(tried),
    onChange: (judgement) => this.#changeCards(judgement),
    onStartOver: (judgement) => this.#startOver(judgement),
  });
  #onAddress = async () => {
    if (location.pathname !== this.#path || location.href === this.#address) return;
    const awaited = this.#followAddress();
    if (awaited && !(await awaited)) return;
    scrollTo(0, 0);
    /** @type {HTMLElement | null} */
    const heading = this.querySelector(".kf-step-heading");
    heading?.focus({ preventScroll: true });
  };

  constructor() {
    super();
    // The first step stays where it is, or its cards would be laid out again.
    for (const part of all(this, ":scope > :is(template, noscript, data)")) part.remove();
    this.prepend(this.#linkStatus.element);
  }

  connectedCallback() {
    for (const type of ADDRESS_EVENTS) addEventListener(type, this.#onAddress);
    this.#followAddress();
  }

  disconnectedCallback() {
    for (const type of ADDRESS_EVENTS) removeEventListener(type, this.#onAddress);
    this.#latest.cancel();
  }

  #draw() {
    const step = this.#step;
    if (step.name !== "game") this.#firstStep.remove();
    else if (!this.#firstStep.isConnected) this.#linkStatus.element.after(this.#firstStep);
    const view = html`
      ${this.#preview.view()}
      <div ?hidden=${step.name !== "case"}>${this.#verdict.view()}</div>
      <div ?hidden=${step.name === "case"}>
        ${step.name === "quarrel" ? whichQuarrel(step.game) : nothing}
        ${step.name === "cards" ? this.#cardsView(step.game, step.about) : nothing}
        ${this.#textBox.view()}
      </div>`;
    render(view, this);
    const page = this.closest("article")?.classList;
    page?.toggle("kf-judging", step.name !== "game");
    page?.toggle("kf-untitled", step.name !== "game" || Boolean(step.trouble));
  }

  /**
   * @param {Game} game
   * @param {string} about
   */
  #cardsView(game, about) {
    const forms = game.forms.filter((form) => form.about === about);
    const hint = this.#hint();
    return html`
      ${wayBack(stepAddress(game), game.name, wording.otherQuarrel)}
      ${stepHeading(wording.quarrels[about].question)}
      ${hint ? html`<p class="kf-step-hint">${hint}</p>` : nothing}
      ${this.#earlierCards.view()}
      <div class="kf-editor">
        ${this.#picker.tableView()}
        ${this.#picker.fieldsView({ forms, isStepwise: true })}
      </div>
      ${this.#cardsStatus.element}
      <p class="kf-buttons">
        <button type="button" class="kf-main" data-once @click=${() => this.#openPicked()}>
          ${about === "trekk" ? wording.showTable : wording.judgeCards}
        </button>
      </p>`;
  }

  /** Nobody has a name here, so the reader is told who the numbers are. */
  #hint() {
    const { draft } = this.#picker;
    const { fields } = draft.form;
    if (fields.some((field) => field.one_each)) return wording.firstLeads;
    const turn = fields.find(({ key }) => fields.some((field) => field.open_for === key));
    if (!turn) return "";
    if (!turn.folded) return wording.onlyWhatMatters;
    return `${wording.whoMoves(draft.answerTo(turn.key))} ${wording.onlyWhatMatters}`;
  }

  /** @returns {Promise<boolean> | undefined} if the step must wait: whether it came to be shown */
  #followAddress() {
    const step = stepInAddress(this.#games);
    if (step.name === "cards" && !hasForms(step.game)) return this.#enterWithForms(step);
    if (step.name === "quarrel") fetchForms(step.game);
    this.#enter(step);
    if (step.name === "case") this.#openLink();
    return undefined;
  }

  /** @param {Step & { game: Game }} step */
  async #enterWithForms(step) {
    this.#enter({ name: "quarrel", game: step.game });
    const isWanted = await this.#latest.answer(fetchForms(step.game).then(() => true));
    if (isWanted) this.#enter(step);
    return Boolean(isWanted);
  }

  /** @param {Step} step */
  #enter(step) {
    this.#address = location.href;
    this.#step = step;
    this.#latest.cancel();
    this.#verdict.close();
    this.#preview.close();
    for (const status of [this.#linkStatus, this.#cardsStatus, this.#textBox.status]) {
      status.clear();
    }
    if (step.name === "game" && step.trouble) this.#linkStatus.say(step.trouble);
    if (step.name === "cards") this.#resumeDraft(step.game, step.about);
    this.#textBox.follow();
    this.#draw();
  }

  /**
   * @param {Game} game
   * @param {string} about
   */
  #resumeDraft(game, about) {
    const drafts = kept.draftsOf(game);
    this.#picker.resume(game, drafts);
    this.#picker.useOneOf(game.forms.filter((form) => form.about === about));
    // Until something is entered, the rules are the reader's usual ones, whichever they become.
    if (drafts.length) this.#keepDrafts();
    this.#earlierCards.notice();
  }

  #keepDrafts() {
    kept.keepDrafts(this.#picker.draft.game, this.#picker.drafts);
  }

  #onEdit() {
    this.#keepDrafts();
    this.#cardsStatus.unsay();
    this.#textBox.follow();
    this.#draw();
    engine.warmUp();
  }

  async #openLink() {
    // An engine that is running answers before a preview could be read.
    const isPreviewed = engine.state !== "ready" && this.#preview.open(location.hash);
    const status = isPreviewed ? this.#preview.status : this.#linkStatus;
    this.#draw();
    const opened = await this.#latest.answer(this.#askToOpen({ link: location.hash }, status));
    if (!opened) return;
    this.#preview.close();
    if ("impossible" in opened) {
      this.#enter({ name: "game", trouble: opened.message });
      return scrollTo(0, 0);
    }
    const { made } = kept;
    const isOwn = made?.link === opened.link && made.drafts === this.#entered(opened);
    this.#from = isOwn ? made.from : null;
    this.#show(opened);
  }

  async #openPicked() {
    const status = this.#cardsStatus;
    const written = await this.#latest.answer(this.#picker.write(status, { counting: false }));
    if (!written) return;
    if ("fault" in written) return this.#picker.showFaults();
    const opened = await this.#latest.answer(this.#askToOpen(written, status));
    if (!opened) return;
    if ("impossible" in opened) status.say(opened.message);
    else this.#goToCase(opened, "cards");
  }

  /** @returns {Promise<void>} */
  async #openTyped() {
    const box = this.#textBox;
    const source = await this.#latest.answer(box.source());
    if (!source) return;
    if ("impossible" in source) return box.status.say(source.message);
    const { edits } = box;
    const opened = await this.#latest.answer(this.#askToOpen(source, box.status));
    if (!opened) return;
    // The reader may go on typing while the engine loads.
    if (edits !== box.edits) return this.#openTyped();
    if (!("impossible" in opened)) return this.#goToCase(opened, "text");
    if (!opened.line || !source.case) return box.status.say(opened.message);
    box.status.say(wording.atLine(opened.line, opened.advised));
    box.selectLine(opened.line);
  }

  /** @param {CaseSource} source */
  async #reopen(source) {
    const opened = await this.#latest.answer(this.#askToOpen(source, this.#linkStatus));
    if (!opened) return;
    if (!("impossible" in opened)) return this.#show(opened);
    this.#linkStatus.say(opened.message);
    this.#verdict.keepRules();
  }

  /** @param {{ case: string }} tried the table's case, with the reader's own moves */
  async #judgeTry(tried) {
    const status = this.#linkStatus;
    const judged = await this.#latest.answer(status.ask({ action: "judge", case: tried.case }));
    if (!judged) return;
    if ("impossible" in judged) return status.say(judged.message);
    const judgement = await this.#latest.answer(this.#withDraft({ ...tried, ...judged }, status));
    if (!judgement) return;
    if ("impossible" in judgement) return status.say(judgement.message);
    this.#verdict.update(judgement);
    this.#keepPlace(judgement);
  }

  /**
   * @param {CaseSource} source
   * @param {Status} status the one beside where the case came from
   * @returns {Promise<Opened>}
   */
  async #askToOpen(source, status) {
    const opened = await status.ask({ action: "open", ...source });
    return "impossible" in opened ? opened : this.#withDraft(opened, status);
  }

  /**
   * Read now, so that the way back to the cards never has to wait.
   * @template {Judged} J
   * @param {J} judged
   * @param {Status} status
   * @returns {Promise<(J & Judgement) | Impossible>}
   */
  async #withDraft(judged, status) {
    const read = await status.ask({ action: "read-draft", case: judged.case, counting: false });
    if ("impossible" in read) return read;
    await fetchForms(gameOrFirst(this.#games, read.draft.game));
    return { ...judged, draft: read.draft };
  }

  /**
   * @param {OpenAnswer & Judgement} opened
   * @param {Made["from"]} from
   */
  #goToCase(opened, from) {
    this.#address = new URL(caseAddress(opened.link), location.href).href;
    pushAddress(this.#address);
    this.#enter({ name: "case" });
    this.#from = from;
    this.#show(opened);
  }

  /** @param {OpenAnswer & Judgement} opened */
  #show(opened) {
    noteRulesName(opened.draft);
    this.#verdict.open(opened);
    this.#keepPlace(opened);
  }

  /**
   * So that a reload shows the same, and still knows the form that made it.
   * @param {Judgement} judgement
   */
  #keepPlace(judgement) {
    replaceAddress(caseAddress(judgement.link));
    this.#address = location.href;
    if (!this.#from) return;
    if (this.#from === "cards") {
      const game = this.#gameOf(judgement);
      this.#picker.resume(game, kept.draftsOf(game));
      this.#picker.draft.useRules(noteRulesName(judgement.draft));
      this.#keepDrafts();
    }
    kept.made = { link: judgement.link, from: this.#from, drafts: this.#entered(judgement) };
  }

  /** @param {Judgement} judgement */
  #gameOf({ draft }) {
    return gameOrFirst(this.#games, draft.game);
  }

  /**
   * What is in its game's forms, to tell whether they have been changed since it was made.
   * @param {Judgement} judgement
   */
  #entered(judgement) {
    return JSON.stringify(kept.draftsOf(this.#gameOf(judgement)));
  }

  /**
   * The cards as the reader entered them, which the engine's text may not tell, or else as it has them.
   * @param {Judgement} judgement
   */
  #changeCards(judgement) {
    const { draft } = judgement;
    const drafts = kept.draftsOf(this.#gameOf(judgement));
    const others = drafts.filter(({ form }) => form !== draft.form);
    this.#picker.resume(
      this.#gameOf(judgement),
      this.#from === "cards" ? drafts : [...others, draft],
    );
    if (this.#from !== "text") this.#textBox.clear();
    this.#keepDrafts();
    const { game, form } = this.#picker.draft;
    pushAddress(stepAddress(game, form.about));
  }

  /** @param {Judgement} judgement */
  #startOver(judgement) {
    const game = this.#gameOf(judgement);
    const { players } = judgement.draft;
    const rules = noteRulesName(judgement.draft);
    this.#picker.seat({ game: game.id, rules, players });
    this.#keepDrafts();
    this.#textBox.clear();
    pushAddress(stepAddress(game));
  }
}

customElements.define("kort-dommer", Judge);
