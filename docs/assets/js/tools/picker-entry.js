// One entry of the picker: a choice, some numbers, or a pile of cards.

import { html, nothing } from "lit-html";
import { JOKER } from "./pack.js";
import { chipRow } from "./picker-chips.js";
import { numbersView } from "./picker-numbers.js";
import { pickerWording as wording } from "./picker-wording.js";

/** @import { Draft, Entry, Field } from "./draft.js" */
/**
 * @typedef {object} EntryProps
 * @property {Entry} entry
 * @property {Field} field the entry's, as it is at this table
 * @property {string} name unlike any other entry's on the page
 * @property {Draft} draft
 * @property {import("./picker-wording.js").Names} names
 * @property {import("./pack.js").Pack} pack
 * @property {boolean} isOpen
 * @property {string} fault
 * @property {() => void} onToggle
 * @property {(changes: Partial<Entry>) => void} onChange
 * @property {(card: string) => void} onCard
 * @property {() => void} onRemove
 */

const NO_CARDS = "-";

/** @param {EntryProps} props */
export function entryView(props) {
  const { field, fault } = props;
  const isBoxed = field.cards.length || field.optional;
  // Below a whole pack, the message would be a screen away from the questions that it is about.
  const isTall = field.cards === "*" && field.numbers.length > 0;
  return html`
    <div class="kf-entry ${isBoxed ? "kf-pile" : ""} ${fault ? "kf-at-fault" : ""}" data-name=${props.name}>
      ${isTall ? faultView(fault) : nothing}
      ${content(props)}
      ${isTall ? nothing : faultView(fault)}
    </div>`;
}

/** @param {string} message or nothing, if all is well */
export function faultView(message) {
  return message ? html`<p class="kf-trouble" role="alert" tabindex="-1">${message}</p>` : nothing;
}

/** @param {EntryProps} props */
function content(props) {
  const { field } = props;
  if (field.choices.length && field.optional) {
    return html`${owner(props)}${choice(props)}${removeButton(props)}`;
  }
  if (field.choices.length || field.names_seat) return choice(props);
  if (field.cards.length) return pile(props);
  return html`<fieldset><legend>${labelOf(props)}</legend>${numbersView(props)}</fieldset>`;
}

/**
 * @param {EntryProps} props
 * @returns {[string, string][]}
 */
function seatChoices({ draft, field, names }) {
  return draft.seatsOffered(field).map((seat) => [`${seat}`, names.player(seat)]);
}

/** @param {EntryProps} props */
function choice(props) {
  const { entry, field, name, draft, names, onChange } = props;
  /** @type {[string, string][]} */
  const own = field.choices.map(([value, text]) => [value, names.inLabel(text)]);
  if (own.length === 1 && field.preselected) return html`<p class="kf-source">${own[0][1]}</p>`;
  return chipRow({
    name,
    label: labelOf(props),
    choices: field.names_seat ? [...seatChoices(props), ...own] : own,
    across: field.across,
    chosen: draft.choiceIn(entry),
    onChoose: (value) => onChange({ value }),
  });
}

/** @param {EntryProps} props */
function labelOf({ entry, names }) {
  return names.inLabel(entry.field.label, entry.seat);
}

/** @param {EntryProps} props */
function pile(props) {
  const { entry, field, draft, isOpen } = props;
  const hasRest = draft.hasRest(entry);
  // A choice among a few cards is small enough to stand open.
  const standsOpen = (field.cards !== "*" || field.one_each) && !hasRest;
  const title = html`<b class="kf-pile-title">${labelOf(props)}</b>`;
  return html`
    <div role="group" aria-label=${labelOf(props)}>
      ${standsOpen && !isOpen ? title : opener(props, hasRest)}
      ${standsOpen || isOpen ? pileControls(props) : nothing}
    </div>`;
}

/**
 * @param {EntryProps} props
 * @param {boolean} hasRest
 */
function opener(props, hasRest) {
  const { entry, pack, isOpen, onToggle } = props;
  const chips = entry.cards.map((card) => html`${pack.chip(card)} `);
  const unanswered = hasRest ? wording.hasTheRest : wording.pickCards;
  const whenEmpty = (entry.value === NO_CARDS && entry.field.no_cards) || unanswered;
  return html`
    <button type="button" class="kf-opener" aria-expanded=${isOpen} @click=${onToggle}>
      <b>${labelOf(props)}</b>
      <span>${chips.length ? chips : whenEmpty}</span>
    </button>`;
}

/** @param {EntryProps} props */
function pileControls(props) {
  const { field } = props;
  // Under a whole pack, the answer «none» would be off the screen.
  const isWholePack = field.cards === "*";
  return html`
    ${field.optional && field.per === "seat" ? owner(props) : nothing}
    ${field.numbers.length ? numbersView(props) : nothing}
    ${field.one_each ? inTurn(props) : nothing}
    ${field.no_cards && field.numbers.length ? html`<p class="kf-which-cards">${wording.whichPointCards}</p>` : nothing}
    ${isWholePack && field.no_cards ? noCards(props) : nothing}
    ${cardGrid(props)}
    ${takeBackButton(props)}
    ${!isWholePack && field.no_cards ? noCards(props) : nothing}
    ${restOfPile(props)}
    ${field.optional ? removeButton(props) : nothing}`;
}

/** @param {EntryProps} props With several packs, a second tap on a card adds its twin. */
function takeBackButton({ entry, draft, onChange }) {
  if (draft.pack.copies < 2 || !entry.cards.length) return nothing;
  const takeBack = () => onChange({ cards: entry.cards.slice(0, -1) });
  return html`
    <button type="button" class="kf-add" data-once @click=${takeBack}>${wording.takeBackCard}</button>`;
}

/** @param {EntryProps} props */
function removeButton({ onRemove }) {
  return html`
    <button type="button" class="kf-add" data-once @click=${onRemove}>${wording.remove}</button>`;
}

/**
 * @param {EntryProps} props
 * @returns {[string, string][]}
 */
function teamChoices({ draft, names }) {
  return draft.seats.slice(0, draft.teams).map((team) => [`${team}`, names.team(team, draft)]);
}

/** @param {EntryProps} props Each seat, with the card that it has laid so far. */
function inTurn({ entry, draft, names, pack }) {
  const places = draft.seats.map((seat) => {
    const card = entry.cards[seat - 1];
    return html`<li><small>${names.player(seat)}</small> ${card ? pack.chip(card) : "–"}</li>`;
  });
  return html`<ol class="kf-in-turn">${places}</ol>`;
}

/** @param {EntryProps} props */
function owner(props) {
  const { field, draft } = props;
  return chipRow({
    name: `${props.name}-seat`,
    label: field.whose,
    choices: field.by_side && draft.teams ? teamChoices(props) : seatChoices(props),
    chosen: `${props.entry.seat}`,
    onChoose: (seat) => props.onChange({ seat: Number(seat) }),
  });
}

/** @param {EntryProps} props */
function noCards({ entry, field, onChange }) {
  const isChosen = entry.value === NO_CARDS;
  const toggle = () => onChange({ cards: [], value: isChosen ? "" : NO_CARDS });
  return html`
    <button type="button" class="kf-none" aria-pressed=${isChosen} @click=${toggle}>
      ${field.no_cards}
    </button>`;
}

/** @param {EntryProps} props */
function restOfPile({ entry, name, onChange }) {
  /** @type {Map<Entry["rest"], string>} */
  const choices = new Map(entry.field.rest);
  if (typeof entry.rest === "number") choices.set(entry.rest, wording.unknownCards(entry.rest));
  if (choices.size < 2) return nothing;
  return chipRow({
    name: `${name}-rest`,
    label: wording.restOfPile,
    choices,
    chosen: entry.rest,
    onChoose: (rest) => onChange({ rest }),
  });
}

/** @param {EntryProps} props */
function cardGrid(props) {
  const { entry, pack } = props;
  const { cards } = props.field;
  // One that is picked stays under rules with none, so that it can be put back.
  const jokers = props.draft.pack.jokers || entry.cards.includes(JOKER) ? [JOKER] : [];
  const offered =
    cards === "*" ? [...pack.cards, ...jokers] : [...new Set([...cards, ...entry.cards])];
  const used = props.draft.usedCards;
  return html`
    <div class="kf-picker ${cards === "*" ? "kf-pack" : ""}">
      ${offered.map((card) => cardButton(props, card, used))}
    </div>`;
}

/**
 * @param {EntryProps} props
 * @param {string} card
 * @param {string[]} used
 */
function cardButton({ entry, draft, pack, onCard }, card, used) {
  const copies = entry.cards.filter((each) => each === card).length;
  const isElsewhere = !copies && !entry.field.only_names && draft.copiesLeft(card, used) < 1;
  return html`
    <button type="button" class=${isElsewhere ? "kf-used" : nothing} value=${card}
      aria-pressed=${copies > 0} @click=${() => onCard(card)}>
      ${pack.chip(card)}${copies > 1 ? html`<small>×${copies}</small>` : nothing}
    </button>`;
}
