// What each store holds, as rows that can be told apart and opened. No engine is needed.

import { begunAt, keptPads, pads } from "../pad/pads.js";
import { liveRounds } from "../pad/sheet.js";
import { aboutMatch } from "../play/about-match.js";
import { matches } from "../play/matches.js";
import { readRules } from "../rules/rule-text.js";
import { houseRules, rulesName } from "../rules/saved-rules.js";
import { solved, solvedAmong } from "../tools/solved.js";
import { toolWording } from "../tools/wording.js";
import { mineWording as wording } from "./wording.js";

/**
 * @typedef {object} Extras
 * @property {string} emblem its cards, as the build drew them
 * @property {boolean} playable
 * @property {string[]} exercises
 */
/** @typedef {import("../rules/rule-sets.js").Variants & Extras} Game */
/**
 * @typedef {object} Row Addresses are below the site's root.
 * @property {Game | undefined} game which this release may lack
 * @property {string} title
 * @property {string} address
 * @property {(string | false | null | undefined)[]} about
 * @property {string} [editAddress]
 */
/** @typedef {{ title: string, rows: Row[], trouble: string }} Shelf */

/**
 * @param {Game[]} games
 * @returns {Shelf[]}
 */
export function readShelves(games) {
  /** @param {string | null} id */
  const find = (id) => games.find((game) => game.id === id);
  const padRows = keptPads().map((pad) => padRow(pad, find(pad.sheet.game)));
  const ruleRows = houseRules.read().map((set) => rulesRow(set, find(set.game)));
  const matchRows = matches.read().map((match) => {
    const query = new URLSearchParams(match.deal);
    return matchRow(match, query, find(query.get("spill")));
  });
  const exerciseRows = games.flatMap(exerciseRow);
  // A store knows of its trouble once it has been read.
  return [
    { title: wording.pads, rows: padRows.reverse(), trouble: pads.trouble },
    { title: wording.houseRules, rows: ruleRows, trouble: houseRules.trouble },
    { title: wording.matches, rows: matchRows, trouble: matches.trouble },
    { title: wording.exercises, rows: exerciseRows, trouble: solved.trouble },
  ];
}

/**
 * @param {import("../pad/pads.js").Pad} pad
 * @param {Game | undefined} game
 * @returns {Row}
 */
function padRow(pad, game) {
  const { names, title, rules, rulesName: name } = pad.sheet;
  const named = names.map((name) => name.trim()).filter(Boolean);
  const begun = begunAt(pad);
  const gameName = game?.name || title || pad.sheet.game || wording.otherGame;
  return {
    game,
    title: named.length ? `${gameName}: ${wording.names(named)}` : gameName,
    address: `${game?.page ?? ""}poeng/?${new URLSearchParams({ blokk: pad.id })}`,
    about: [
      wording.rounds(liveRounds(pad.sheet).length),
      named.length < names.length && wording.players(names.length),
      name || rulesLabel(rules, game),
      begun && wording.begun(begun),
    ],
  };
}

/**
 * @param {import("../rules/rule-sets.js").HouseRules} set
 * @param {Game | undefined} game
 * @returns {Row}
 */
function rulesRow({ game: id, name, rules, inUse }, game) {
  const query = new URLSearchParams({ regler: rules.replaceAll(" ", ""), navn: name });
  const editAddress = `husregler/?${new URLSearchParams({ spill: id, navn: name })}`;
  return {
    game,
    title: name,
    address: game ? `${game.page}?${query}` : editAddress,
    about: [inUse && wording.inUse, game?.name ?? id, game && readRules(rules, game)?.label],
    editAddress,
  };
}

/**
 * @param {import("../play/matches.js").Match} match
 * @param {URLSearchParams} query its deal
 * @param {Game | undefined} game
 * @returns {Row}
 */
function matchRow(match, query, game) {
  return {
    game,
    title: game?.name ?? (query.get("spill") || match.deal),
    address: `${game?.playable ? game.page : ""}spill/?${query}`,
    about: aboutMatch(match, game),
  };
}

/**
 * @param {Game} game
 * @returns {Row[]} none, if none is solved
 */
function exerciseRow(game) {
  const count = solvedAmong(game.exercises).length;
  if (!count) return [];
  const about = [toolWording.solvedOf(count, game.exercises.length)];
  return [{ game, title: game.name, address: `${game.page}oppgaver/`, about }];
}

/**
 * @param {string} rules
 * @param {Game | undefined} game
 */
function rulesLabel(rules, game) {
  if (!game) return rules;
  return rulesName(game.id, rules) || (readRules(rules, game)?.label ?? rules);
}
