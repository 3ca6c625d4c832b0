// The queries that name a match.

import { standardRules } from "../rules/rule-sets.js";
import { Draft } from "../tools/draft.js";

const SEEDS = 1_000_000;

/**
 * @param {Draft} seating
 * @param {string} level
 */
function table({ game, rules, players }, level) {
  return { spill: game.id, regler: rules, spillere: `${players}`, mot: level };
}

/**
 * @param {Draft} seating
 * @param {string} level
 */
export function newDeal(seating, level) {
  return withNewCards(String(new URLSearchParams(table(seating, level))));
}

/** @param {string} deal */
export function withNewCards(deal) {
  const query = new URLSearchParams(deal);
  query.set("giv", `${Math.floor(Math.random() * SEEDS)}`);
  return String(query);
}

/**
 * It changes at midnight in Norway, wherever the reader is.
 * @param {import("../tools/draft.js").Game} game
 */
export function dailyDeal(game) {
  // Swedish writes a date as 2026-12-31.
  const dag = new Date().toLocaleDateString("sv", { timeZone: "Europe/Oslo" });
  const seating = new Draft(game, standardRules(game));
  return String(new URLSearchParams({ ...table(seating, "sterk"), dag }));
}

/** @param {URLSearchParams} query */
export function namesDeal(query) {
  return query.has("giv") || query.has("dag");
}
