// The judge's steps as addresses: `?spill=kasino`, then `&om=trekk`, then a link's code.

import { askedGameId, hasLinkCode } from "../shared/address.js";
import { isCut } from "./sent-link.js";
import { judgeWording as wording } from "./wording.js";

/** @import { Game } from "../tools/draft.js" */
/**
 * @typedef {{ name: "game", trouble?: string }
 *   | { name: "quarrel", game: Game }
 *   | { name: "cards", game: Game, about: string }
 *   | { name: "case" }} Step
 */

/**
 * @param {Game[]} games
 * @returns {Step}
 */
export function stepInAddress(games) {
  if (isCut(location.hash)) return { name: "game", trouble: wording.linkIsCut };
  if (hasLinkCode()) return { name: "case" };
  const id = askedGameId();
  const game = games.find((each) => each.id === id);
  if (!game) return { name: "game", trouble: id ? wording.unknownGame(id) : "" };
  const about = new URLSearchParams(location.search).get("om") ?? "";
  if (!game.quarrels.includes(about)) return { name: "quarrel", game };
  return { name: "cards", game, about };
}

/**
 * @param {{ id: string }} [game]
 * @param {string} [about]
 */
export function stepAddress(game, about) {
  const query = new URLSearchParams();
  if (game) query.set("spill", game.id);
  if (about) query.set("om", about);
  return game ? `${location.pathname}?${query}` : location.pathname;
}

/** @param {string} link from the site's root */
export function caseAddress(link) {
  return location.pathname + link.slice(link.indexOf("#"));
}
