// A position being set up: the answers to a game's form. Only the engine makes a case of them,
// and `requests/drafts/answers.py` works out the same as this about what is asked.

import { holds } from "../rules/rule-sets.js";
import { readRules } from "../rules/rule-text.js";
import { noteRulesName, rulesName } from "../rules/saved-rules.js";
import { PLAYERS, seatingOf } from "../rules/seating.js";
import { JOKER } from "./pack.js";

/** @import { DraftData, DraftEntry, ExtraLine } from "../engine/protocol.js" */
/**
 * @typedef {object} Field See `Input` in core/text/forms.py.
 * @property {string} key
 * @property {string} label
 * @property {"table" | "seat" | "seats" | "sides"} per
 * @property {string[] | "*"} cards
 * @property {[label: string, least: number, most: number, step: number][]} numbers
 * @property {[string, string][]} rest
 * @property {[string, string][]} choices
 * @property {number} across
 * @property {boolean} names_seat
 * @property {boolean} optional
 * @property {string[]} invitations
 * @property {string} whose
 * @property {boolean} by_side
 * @property {boolean} only_names
 * @property {boolean} last_has_rest
 * @property {string} preselected
 * @property {boolean} needs_cards
 * @property {string} no_cards
 * @property {boolean} one_each
 * @property {number} size
 * @property {boolean} is_pegged
 * @property {boolean} folded
 * @property {boolean} compared
 * @property {string} open_for
 * @property {number} total
 * @property {"" | "bid" | "taken"} of_tricks
 * @property {string[]} but
 * @property {import("../rules/rule-sets.js").Condition} when
 * @property {Record<string, string[]>} unless
 * @property {{ by: string[], index: Record<string, number>, details: Partial<Field>[] } | null} varies
 */
/** @typedef {{ label: string, about: string, fields: Field[] }} Form */
/** @import { Seating } from "../rules/seating.js" */
/** @typedef {{ when: import("../rules/rule-sets.js").Condition, copies: number, jokers: number }} PackRow */
/** @typedef {import("../rules/rule-sets.js").Variants & { forms: Form[], seating: Seating[], packs: PackRow[], usual: number, formFile: string, quarrels: string[] }} Game */
/** @typedef {Omit<DraftEntry, "field"> & { field: Field }} Entry */

export class Draft {
  /** @type {Entry[]} */
  entries = [];
  /** @type {ExtraLine[]} Lines that the form has no field for. They are kept as they are. */
  extras = [];
  /** @type {number | undefined} How many the round has, on a pad that follows a schedule. */
  tricks;
  /** @type {number[]} The seats that are out of the match, on a pad. */
  seatsOut = [];

  /**
   * @param {Game} game
   * @param {string} rules
   */
  constructor(game, rules, form = game.forms[0], players = 0) {
    this.game = game;
    this.form = form;
    this.rules = rules;
    this.players = players;
    this.seat(players || game.usual);
  }

  /** @param {string} rules which may allow other numbers of players */
  useRules(rules) {
    this.rules = rules;
    this.seat(this.players);
  }

  /** @param {{ when?: import("../rules/rule-sets.js").Condition }} part a field, or a row of the seating */
  applies({ when }) {
    return holds(when ?? {}, this.#values);
  }

  get #values() {
    return readRules(this.rules, this.game)?.values ?? {};
  }

  /**
   * @param {Field} field
   * @returns {Field} as it is under these rules, with this many players
   */
  atTable(field) {
    if (field.of_tricks && this.tricks) {
      const total = field.of_tricks === "taken" ? this.tricks : 0;
      return { ...field, numbers: [["", 0, this.tricks, 0]], total };
    }
    if (!field.varies) return field;
    const { by, index, details } = field.varies;
    const values = this.#values;
    const table = [...by.map((key) => values[key]), this.players].join(" ");
    return { ...field, ...details[index[table]] };
  }

  /**
   * @param {Field} field
   * @returns {boolean}
   */
  isAsked(field) {
    const unless = Object.entries(this.atTable(field).unless);
    const isRuledOut = unless.some(([key, answers]) => answers.includes(this.answerTo(key)));
    if (!(field.compared || this.applies(field)) || isRuledOut) return false;
    const awaited = this.form.fields.filter((each) => field.but.includes(each.key));
    return awaited.every((each) => !this.isAsked(each) || this.answerTo(each.key));
  }

  /**
   * @param {string} key
   * @returns {string}
   */
  answerTo(key) {
    const entry = this.entries.find(({ field }) => field.key === key && this.isAsked(field));
    return entry ? this.choiceIn(entry) : "";
  }

  /** @param {number} seat */
  bidOf(seat) {
    return this.entries.find(({ field }) => field.of_tricks === "bid")?.numbers[seat - 1] ?? "";
  }

  /** @param {Field} field */
  seatsLeftOut({ but }) {
    return but.map((key) => Number(this.answerTo(key))).filter(Boolean);
  }

  /** @param {Field} field */
  seatsOffered(field) {
    const leftOut = this.seatsLeftOut(field);
    return this.seats.filter((seat) => !leftOut.includes(seat));
  }

  /**
   * Empty also for a choice that other rules, players or answers have taken away.
   * @param {Entry} entry
   */
  choiceIn({ field, value }) {
    const offered = this.atTable(field).choices.map(([choice]) => choice);
    if (field.names_seat) offered.push(...this.seatsOffered(field).map(String));
    return offered.includes(value) ? value : field.preselected;
  }

  /**
   * What is left of the field's total, and the seats or sides that have it between them.
   * @param {Entry} entry
   * @returns {{ indices: number[], number: number } | null} null until all the others are given
   */
  workedOut({ field, numbers }) {
    const { total } = this.atTable(field);
    const all = Array.from({ length: this.countOf(field) }, (_, index) => index);
    const leftOut = this.seatsLeftOut(field).map((seat) => seat - 1);
    const lacking = all.filter((index) => !numbers[index] && !leftOut.includes(index));
    if (!total || lacking.length !== (leftOut.length ? 0 : 1)) return null;
    const indices = [...leftOut, ...lacking];
    const given = all.filter((index) => !indices.includes(index));
    return { indices, number: given.reduce((left, index) => left - Number(numbers[index]), total) };
  }

  /** @param {Entry} entry */
  isFolded({ field, seat }) {
    if (!this.applies(field)) return true;
    return field.folded && !(field.open_for && this.answerTo(field.open_for) === `${seat}`);
  }

  /** @param {Entry} entry a choice that must be made, and is not */
  awaitsChoice(entry) {
    const { choices, names_seat } = this.atTable(entry.field);
    const mayBeBlank = choices.some(([choice]) => !choice);
    return (names_seat || choices.length > 0) && !mayBeBlank && !this.choiceIn(entry);
  }

  /** The entries that the reader sees. */
  get asked() {
    const inPlay = this.entries.filter(
      (entry) => !this.seatsOut.includes(entry.seat) || !isBlank(entry),
    );
    return inPlay.filter(
      ({ field, seat }) => this.isAsked(field) && !this.seatsLeftOut(field).includes(seat),
    );
  }

  get seating() {
    return seatingOf(this.game, this.rules);
  }

  get teams() {
    return this.seating.teams[this.seating.players.indexOf(this.players)];
  }

  get seats() {
    return Array.from({ length: this.players }, (_, index) => index + 1);
  }

  /** @param {Field} field */
  countOf({ per, numbers }) {
    if (per === "seats" || per === "sides") return (per === "sides" && this.teams) || this.players;
    return numbers.length;
  }

  /**
   * Seats that many, or the fewest allowed, keeping what is entered for those who stay.
   * @param {number} players
   */
  seat(players) {
    this.players = this.seating.players.includes(players) ? players : this.seating.players[0];
    const kept = this.entries.filter((entry) => entry.seat <= this.players);
    this.entries = this.form.fields.flatMap((field) => {
      const own = kept.filter((entry) => entry.field === field);
      if (field.optional) return own;
      const seats = field.per === "seat" ? this.seats : [0];
      return seats.map((seat) => own.find((entry) => entry.seat === seat) ?? blank(field, seat));
    });
  }

  /** @param {Field} field */
  add(field) {
    const entry = blank(field, 0);
    this.entries.push(entry);
    this.seat(this.players);
    return entry;
  }

  get piles() {
    return this.asked.filter(({ field }) => !field.only_names);
  }

  get pack() {
    const table = { ...this.#values, [PLAYERS]: `${this.players}` };
    return this.game.packs.find(({ when }) => holds(when, table)) ?? this.game.packs[0];
  }

  get usedCards() {
    return [...this.piles, ...this.extras].flatMap(({ cards }) => cards);
  }

  /** @param {string} card */
  copiesLeft(card, used = this.usedCards) {
    const { copies, jokers } = this.pack;
    return (card === JOKER ? jokers : copies) - used.filter((each) => each === card).length;
  }

  /** @param {Entry} entry */
  hasRest(entry) {
    return entry.field.last_has_rest && entry.seat === this.players && isBlank(entry);
  }

  /** Whether the form asks for something, and nothing is entered. */
  get isBlank() {
    return this.form.fields.length > 0 && !this.extras.length && this.asked.every(isBlank);
  }

  /**
   * Takes over the table, and the answers to what both forms ask alike.
   * @param {Draft} other
   */
  follow(other) {
    this.rules = other.rules;
    // In a whole trick the seats are counted from whoever led.
    const areSeatedAlike = ![this.form, other.form].some(({ about }) => about === "stikk");
    for (const field of this.form.fields) {
      const same = other.form.fields.find((each) => isSameQuestion(each, field));
      if (!same || (field.names_seat && !areSeatedAlike)) continue;
      const copies = other.entries
        .filter((entry) => entry.field === same)
        .map((entry) => ({ ...entry, field, cards: [...entry.cards] }));
      this.entries = [...this.entries.filter((entry) => entry.field !== field), ...copies];
    }
    this.seat(other.players);
  }

  /** @returns {DraftData} a copy, for the engine to write as a case */
  toData() {
    const entries = this.entries.map(({ field, numbers, ...entered }) => ({
      ...entered,
      field: this.form.fields.indexOf(field),
      // A list that is filled in from its end has holes.
      numbers: Array.from(numbers, (number) => number ?? ""),
    }));
    return structuredClone({
      game: this.game.id,
      rules: this.rules,
      name: rulesName(this.game.id, this.rules),
      players: this.players,
      form: this.game.forms.indexOf(this.form),
      entries,
      extras: this.extras,
      tricks: this.tricks,
    });
  }

  /**
   * @param {DraftData} data what the engine has read from a case
   * @param {Game} game
   */
  static fromData(data, game) {
    const { form, players, entries, extras, tricks } = structuredClone(data);
    const draft = new Draft(game, noteRulesName(data), game.forms[form], players);
    draft.entries = entries.map((entry) => ({ ...entry, field: draft.form.fields[entry.field] }));
    draft.extras = extras;
    draft.tricks = tricks;
    draft.seat(players);
    return draft;
  }
}

/**
 * @param {Field} field
 * @param {number} seat
 * @returns {Entry}
 */
function blank(field, seat) {
  return { field, seat, numbers: [], cards: [], rest: field.rest[0]?.[0] ?? "", value: "" };
}

/** @param {Entry} entry */
export function isBlank({ field, seat, numbers, cards, rest, value }) {
  const isUnchanged = [value, ...numbers].every((each) => !each || each === field.preselected);
  return !cards.length && isUnchanged && rest === blank(field, seat).rest;
}

/**
 * @param {Field} one
 * @param {Field} other
 */
function isSameQuestion(one, other) {
  const isAlike = one.label === other.label && `${one.rest}` === `${other.rest}`;
  return one.key === other.key && isAlike;
}
