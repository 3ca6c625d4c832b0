// What a file holds, joined with what is saved here. Nothing here is changed or lost.

import { contentOf } from "../pad/sheet.js";
import { progressOf } from "../play/matches.js";
import { LONGEST_NAME } from "../rules/rule-sets.js";

/** @import { Pad } from "../pad/pads.js" */
/** @import { HouseRules } from "../rules/rule-sets.js" */
/** @import { Match } from "../play/matches.js" */
/**
 * What became of one thing in the file. A `copy` was added beside one with the same id or name, and
 * one that was `passed` over differs from one here that it cannot stand beside.
 * @typedef {"added" | "copy" | "known" | "passed"} Fate
 */
/**
 * @template T
 * @typedef {{ merged: T[], fates: Fate[] }} Merge
 */

const ROOM_FOR_NUMBER = " (999)".length;

/**
 * The new ones go first, so that the latest pad here stays the latest.
 * @param {Pad[]} here
 * @param {Pad[]} incoming
 * @returns {Merge<Pad>}
 */
export function mergePads(here, incoming) {
  const byKey = new Map(here.map((pad) => [padKey(pad), pad]));
  const live = new Set(here.filter((pad) => !pad.deleted).map(padKey));
  const ids = new Set(here.map((pad) => pad.id));
  /** @type {Pad[]} */
  const added = [];
  const revived = new Set();

  /** @type {(pad: Pad) => Fate} */
  const add = (pad) => {
    const key = padKey(pad);
    if (live.has(key)) return "known";
    const deleted = byKey.get(key);
    if (deleted && !revived.has(deleted)) {
      revived.add(deleted);
      added.push({ id: deleted.id, sheet: deleted.sheet });
      return "added";
    }
    const id = firstFree(pad.id, ids, (number) => `${idStem(pad.id)}-${number}`);
    ids.add(id);
    added.push({ id, sheet: pad.sheet });
    return id === pad.id ? "added" : "copy";
  };

  const fates = incoming.filter((pad) => !pad.deleted).map(add);
  return { merged: [...added, ...here.filter((pad) => !revived.has(pad))], fates };
}

/**
 * A set comes into use only in a game that has no house rules here.
 * @param {HouseRules[]} here
 * @param {HouseRules[]} incoming
 * @returns {Merge<HouseRules>}
 */
export function mergeRules(here, incoming) {
  const known = new Set(here.map(rulesKey));
  const settledGames = new Set(here.map((set) => set.game));
  const merged = [...here];

  /** @type {(set: HouseRules) => Fate} */
  const add = (set) => {
    if (known.has(rulesKey(set))) return "known";
    const { game, rules } = set;
    const names = new Set(merged.filter((each) => each.game === game).map((each) => each.name));
    const wanted = shortened(set.name, LONGEST_NAME);
    const name = firstFree(wanted, names, (number) => `${nameStem(wanted)} (${number})`);
    const inUse = Boolean(set.inUse) && !settledGames.has(game);
    if (inUse) settledGames.add(game);
    merged.push({ game, name, rules, inUse });
    return name === wanted ? "added" : "copy";
  };

  const fates = incoming.map(add);
  return { merged, fates };
}

/**
 * A match is known by its deal, which is also its address, so there cannot be two.
 * @param {Match[]} here
 * @param {Match[]} incoming
 * @returns {Merge<Match>}
 */
export function mergeMatches(here, incoming) {
  const byDeal = new Map(here.map((match) => [match.deal, match]));

  /** @type {(match: Match) => Fate} */
  const add = (match) => {
    const own = byDeal.get(match.deal);
    if (own) return progressOf(own) === progressOf(match) ? "known" : "passed";
    byDeal.set(match.deal, match);
    return "added";
  };

  const fates = incoming.map(add);
  return { merged: [...byDeal.values()], fates };
}

/**
 * @param {string[]} here
 * @param {string[]} incoming
 * @returns {Merge<string>}
 */
export function mergeSolved(here, incoming) {
  const known = new Set(here);
  const fates = [...new Set(incoming)].map((anchor) => (known.has(anchor) ? "known" : "added"));
  return { merged: [...new Set([...here, ...incoming])], fates };
}

/**
 * @param {string} wanted
 * @param {Set<string>} taken
 * @param {(number: number) => string} numbered
 */
function firstFree(wanted, taken, numbered) {
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = numbered(number);
  return name;
}

/**
 * Without a copy's number, so that a copy is known again in any file.
 * @param {Pad} pad
 */
function padKey({ id, sheet }) {
  return JSON.stringify([idStem(id), contentOf(sheet)]);
}

/** @param {string} id */
function idStem(id) {
  return id.replace(/-\d+$/, "");
}

/** @param {HouseRules} set */
function rulesKey({ game, name, rules }) {
  return JSON.stringify([game, nameStem(name), rules]);
}

/** @param {string} name */
function nameStem(name) {
  return shortened(name.replace(/ \(\d+\)$/, ""), LONGEST_NAME - ROOM_FOR_NUMBER);
}

/**
 * @param {string} text
 * @param {number} length
 */
function shortened(text, length) {
  return [...text].slice(0, length).join("");
}
