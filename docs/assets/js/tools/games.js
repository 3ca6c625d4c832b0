// Choosing among the games that a tool's element declares.

import { menu } from "../shared/controls.js";
import { toolWording as wording } from "./wording.js";

/** @import { Variants } from "../rules/rule-sets.js" */

/**
 * Until its own have come, a game has one form that asks nothing, so that players can be seated.
 * @param {{ dataset: DOMStringMap }} tool
 */
export function seatedGames({ dataset }) {
  const unfetched = { forms: [{ label: "", about: "", fields: [] }], packs: [] };
  const games = JSON.parse(dataset.games ?? "");
  return games.map((/** @type {object} */ game) => ({ ...game, ...unfetched }));
}

/**
 * @template {Variants} G
 * @param {G[]} games
 * @param {string | null} id
 * @returns {G}
 */
export function gameOrFirst(games, id) {
  return games.find((game) => game.id === id) ?? games[0];
}

/**
 * @template {Variants} G
 * @param {G[]} games
 * @param {G} chosen
 * @param {(game: G) => void} onChoose
 */
export function gameMenu(games, chosen, onChoose) {
  return menu({
    label: wording.game,
    choices: byName(games).map(({ id, name }) => [id, name]),
    chosen: chosen.id,
    onChoose: (id) => onChoose(gameOrFirst(games, id)),
  });
}

/**
 * @template {{ name: string }} G
 * @param {G[]} games
 */
export function byName(games) {
  return [...games].sort((a, b) => a.name.localeCompare(b.name, "nb"));
}

/**
 * @param {number[]} allowed
 * @param {number} chosen
 * @param {(players: number) => void} onChoose
 */
export function playersMenu(allowed, chosen, onChoose) {
  return menu({
    label: wording.players,
    choices: allowed.map((players) => [players, `${players}`]),
    chosen,
    onChoose,
  });
}
