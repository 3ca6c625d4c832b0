// Setting up a position by tapping. It needs no engine until the position is written.

import { html, nothing, render } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { ruleChoices, usualRules } from "../rules/saved-rules.js";
import { askedGameId } from "../shared/address.js";
import { menu } from "../shared/controls.js";
import { Draft, isBlank } from "./draft.js";
import { gameOrFirst, playersMenu } from "./games.js";
import { Pack } from "./pack.js";
import { chipRow } from "./picker-chips.js";
import { entryView, faultView } from "./picker-entry.js";
import { Names, pickerWording as wording } from "./picker-wording.js";
import { toolWording } from "./wording.js";

/** @import { DraftData } from "../engine/protocol.js" */
/** @import { Status } from "../engine/status.js" */
/** @import { Entry, Field, Form, Game } from "./draft.js" */
/** @typedef {{ entry: Entry | null, message: string }} Fault */
/**
 * @typedef {object} Layout
 * @property {Form[]} [forms] those to choose among, if not all
 * @property {boolean} [isStepwise] a choice is made before the next field shows, and what is seldom needed is folded
 */

let pickers = 0;

/** Its owner draws `fieldsView()`, and draws it again after each change. */
export class Picker {
  /** @type {Entry | null} The entry whose cards are being picked. */
  #open = null;
  /** @type {Map<Form, Draft>} What was entered in the game's other forms, the latest last. */
  #setAside = new Map();
  /** @type {Fault | null} What the latest `write` found. */
  #found = null;
  /** @type {Fault | null} */
  #shown = null;
  /** @type {Layout} */
  #layout = {};
  #isUnfolded = false;
  #names = new Names([]);
  /** The fields have an element of their own, so that a fault can be drawn without the owner. */
  #fields = document.createElement("div");
  #id = `kf-form-${pickers++}`;
  #games;
  #pack;
  #formLabel;
  #onEdit;

  /**
   * @param {object} picker
   * @param {Game[]} picker.games
   * @param {HTMLTemplateElement} picker.chips every card
   * @param {string} picker.formLabel
   * @param {() => void} picker.onEdit called after each change that the reader makes
   */
  constructor({ games, chips, formLabel, onEdit }) {
    this.#games = games;
    this.#pack = new Pack(chips);
    this.#formLabel = formLabel;
    this.#onEdit = onEdit;
    this.#fields.className = "kf-fields";
    this.draft = emptyDraft(gameOrFirst(games, askedGameId()));
  }

  /** @param {DraftData} data */
  load(data) {
    this.#begin(Draft.fromData(data, gameOrFirst(this.#games, data.game)));
  }

  /** What is entered in each of the game's forms that has been used, the present one last. */
  get drafts() {
    return [...this.#setAside.values(), this.draft].map((draft) => draft.toData());
  }

  /**
   * @param {Game} game
   * @param {DraftData[]} drafts
   */
  resume(game, drafts) {
    const earlier = drafts.map((data) => Draft.fromData(data, game));
    this.#begin(earlier.pop() ?? emptyDraft(game));
    for (const draft of earlier) this.#setAside.set(draft.form, draft);
  }

  /** @param {Form[]} forms of which the one that was last used is taken, or else the first */
  useOneOf(forms) {
    const used = [...this.#setAside.keys(), this.draft.form];
    const form = used.findLast((each) => forms.includes(each)) ?? forms[0];
    if (form !== this.draft.form) this.#useForm(form);
  }

  /**
   * Empties the form. One that asks something stays chosen.
   * @param {{ game: string, rules?: string, players: number, names?: string[],
   *   tricks?: number }} table
   */
  seat({ game: id, rules, players, names = [], tricks }) {
    const game = this.#games.find((each) => each.id === id) ?? this.draft.game;
    const keepsForm = game === this.draft.game && this.draft.form.fields.length > 0;
    const form = keepsForm ? this.draft.form : game.forms[0];
    this.#names = new Names(names);
    const draft = new Draft(game, rules ?? usualRules(game), form, players);
    draft.tricks = tricks;
    this.#begin(draft);
  }

  /**
   * The draft as it is when the engine answers, since the reader may go on while it loads.
   * @param {Status} status
   * @param {{ counting: boolean }} tool
   * @returns {Promise<{ case: string } | { fault: string }>}
   */
  async write(status, { counting }) {
    const draft = this.draft.toData();
    const names = this.#names.given;
    const answer = await status.ask({ action: "write-draft", draft, counting, names });
    if (JSON.stringify(draft) !== JSON.stringify(this.draft.toData())) {
      return this.write(status, { counting });
    }
    this.#found = null;
    if ("impossible" in answer) return this.#noteFault(null, answer.message);
    if (answer.fault) return this.#noteFault(answer.fault.entry, answer.fault.message);
    return { case: answer.case };
  }

  /** Puts what `write` found at its field, until the next change. */
  showFaults() {
    this.#shown = this.#found;
    const entry = this.#shown?.entry;
    if (entry && !this.draft.hasRest(entry) && this.draft.atTable(entry.field).cards === "*") {
      this.#open = entry;
    }
    if (entry && this.draft.isFolded(entry)) this.#isUnfolded = true;
    this.#drawFields();
    /** @type {HTMLElement | null} */
    const message = this.#fields.querySelector(".kf-trouble");
    message?.focus({ preventScroll: true });
    message?.closest(".kf-entry")?.scrollIntoView({ block: "center" });
    message?.scrollIntoView({ block: "nearest" });
  }

  /** The menus for rules and players. */
  tableView() {
    const hasChoice = this.draft.seating.players.length > 1;
    return html`
      <div class="kf-grid">${this.#rulesMenu()} ${hasChoice ? this.#playersMenu() : nothing}</div>`;
  }

  /**
   * The choice of form, and its fields.
   * @param {Layout} [layout]
   */
  fieldsView(layout = {}) {
    this.#layout = layout;
    this.#drawFields();
    return html`${this.#fields}`;
  }

  #drawFields() {
    const { draft } = this;
    const { game, form, extras, asked } = draft;
    const { forms = game.forms, isStepwise } = this.#layout;
    const folded = isStepwise ? asked.filter((entry) => draft.isFolded(entry)) : [];
    const plain = asked.filter((entry) => !folded.includes(entry));
    const awaited = isStepwise ? plain.find((entry) => draft.awaitsChoice(entry)) : undefined;
    const reached = awaited ? form.fields.indexOf(awaited.field) + 1 : form.fields.length;
    const fault = this.#shown;
    const hasPlace = fault?.entry && asked.includes(fault.entry);
    const view = html`
      ${forms.length > 1 ? this.#formChoice(forms) : nothing}
      ${form.fields.slice(0, reached).map((field) => this.#fieldView(field, plain))}
      ${folded.length && !awaited ? this.#foldView(folded) : nothing}
      ${extras.length ? this.#extrasView() : nothing}
      ${fault && !hasPlace ? faultView(fault.message) : nothing}`;
    render(view, this.#fields);
  }

  /** @param {Entry[]} entries */
  #foldView(entries) {
    const given = entries.filter((entry) => !isBlank(entry)).length;
    /** @param {{ target: HTMLDetailsElement }} event */
    const onToggle = ({ target }) => {
      this.#isUnfolded = target.open;
    };
    return html`
      <details class="kf-fold" .open=${live(this.#isUnfolded)} @toggle=${onToggle}>
        <summary>${wording.theRest(given)}</summary>
        ${entries.map((entry) => this.#entryView(entry))}
      </details>`;
  }

  /**
   * @param {number | null} index of the entry
   * @param {string} message
   */
  #noteFault(index, message) {
    this.#found = { entry: index === null ? null : this.draft.entries[index], message };
    return { fault: message };
  }

  /** @param {Draft} draft */
  #begin(draft) {
    this.draft = draft;
    this.#setAside.clear();
    this.#isUnfolded = draft.asked.some((entry) => draft.isFolded(entry) && !isBlank(entry));
    this.#found = null;
    this.#shown = null;
  }

  /** @param {() => unknown} change */
  #edit(change) {
    change();
    this.#found = null;
    this.#shown = null;
    this.#onEdit();
  }

  /** @param {Form} form */
  #useForm(form) {
    const used = [...this.#setAside.values(), this.draft];
    const place = used.findIndex((draft) => draft.form === form);
    const next = used[place] ?? new Draft(this.draft.game, this.draft.rules, form);
    for (const later of used.slice(place + 1)) next.follow(later);
    this.#setAside.set(this.draft.form, this.draft);
    this.#setAside.delete(form);
    this.draft = next;
  }

  /** @param {Entry | null} entry */
  #openEntry(entry) {
    this.#open = entry;
    this.#onEdit();
  }

  /** @param {Field} field */
  #add(field) {
    const entry = this.draft.add(field);
    this.#openEntry(entry);
    // A pack that closes above it would otherwise take its first questions off the screen.
    const added = this.#fields.querySelector(`[data-name="${this.#nameOf(entry)}"]`);
    added?.scrollIntoView({ block: field.cards === "*" ? "start" : "nearest" });
  }

  /** @param {Entry} entry */
  #nameOf(entry) {
    return `${this.#id}-${this.draft.entries.indexOf(entry)}`;
  }

  #rulesMenu() {
    const { game, rules } = this.draft;
    return menu({
      label: toolWording.rules,
      choices: ruleChoices(game, rules),
      chosen: rules,
      onChoose: (chosen) => this.#edit(() => this.draft.useRules(chosen)),
    });
  }

  /** @param {Form[]} forms */
  #formChoice(forms) {
    const row = chipRow({
      name: this.#id,
      label: this.#formLabel,
      choices: forms.map(({ label }, index) => [index, label]),
      chosen: forms.indexOf(this.draft.form),
      onChoose: (index) => this.#edit(() => this.#useForm(forms[index])),
    });
    return html`<div class="kf-entry kf-forms">${row}</div>`;
  }

  #playersMenu() {
    const { seating, players } = this.draft;
    return playersMenu(seating.players, players, (chosen) =>
      this.#edit(() => this.draft.seat(chosen)),
    );
  }

  /**
   * @param {Field} field
   * @param {Entry[]} asked
   */
  #fieldView(field, asked) {
    const entries = asked.filter((entry) => entry.field === field);
    const invitation = field.invitations[entries.length ? 1 : 0];
    const addButton = html`
      <button type="button" class="kf-add" data-once
        @click=${() => this.#add(field)}>
        ${invitation ?? wording.add(field.label)}
      </button>`;
    return html`
      ${entries.map((entry) => this.#entryView(entry))}
      ${field.optional && this.draft.isAsked(field) ? addButton : nothing}`;
  }

  /** @param {Entry} entry */
  #entryView(entry) {
    const isOpen = entry === this.#open;
    const { entries } = this.draft;
    return entryView({
      entry,
      field: this.draft.atTable(entry.field),
      name: this.#nameOf(entry),
      draft: this.draft,
      names: this.#names,
      pack: this.#pack,
      isOpen,
      fault: this.#shown?.entry === entry ? this.#shown.message : "",
      onToggle: () => this.#openEntry(isOpen ? null : entry),
      onChange: (changes) => this.#edit(() => Object.assign(entry, changes)),
      onCard: (card) => this.#edit(() => this.#tapCard(card, entry)),
      onRemove: () => this.#edit(() => entries.splice(entries.indexOf(entry), 1)),
    });
  }

  #extrasView() {
    const { extras } = this.draft;
    return html`
      <p class="kf-source">
        ${wording.alsoGiven} ${extras.map(({ text }) => text).join("; ")}
        <button type="button" class="kf-add" @click=${() => this.#edit(() => extras.splice(0))}>
          ${wording.remove}
        </button>
      </p>`;
  }

  /** @param {Entry} entry whose pack gives way to that of the next empty pile */
  #goOnIfFull(entry) {
    const { draft } = this;
    if (entry.cards.length !== draft.atTable(entry.field).size) return;
    const later = draft.asked.slice(draft.asked.indexOf(entry) + 1);
    const isDue = (/** @type {Entry} */ each) => each.field.cards === "*" && !draft.isFolded(each);
    this.#open = later.find((each) => isDue(each) && isBlank(each)) ?? null;
  }

  /**
   * A tap adds a copy while there are any; then it takes them all back, or moves one from elsewhere.
   * @param {string} card
   * @param {Entry} entry
   */
  #tapCard(card, entry) {
    const isHere = entry.cards.includes(card);
    entry.value = "";
    if (entry.field.only_names) {
      entry.cards = isHere ? [] : [card];
    } else if (entry.field.one_each && !isHere && entry.cards.length >= this.draft.players) {
      entry.cards[entry.cards.length - 1] = card;
    } else if (this.draft.copiesLeft(card) > 0) {
      entry.cards.push(card);
      this.#goOnIfFull(entry);
    } else if (isHere) {
      entry.cards = entry.cards.filter((each) => each !== card);
    } else {
      const holder = this.draft.piles.find((pile) => pile.cards.includes(card));
      if (!holder) return;
      holder.cards.splice(holder.cards.indexOf(card), 1);
      entry.cards.push(card);
    }
  }
}

/** @param {Game} game */
function emptyDraft(game) {
  return new Draft(game, usualRules(game));
}
