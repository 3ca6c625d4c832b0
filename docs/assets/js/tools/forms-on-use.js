// A page declares every game, but a game's forms come only when the reader needs them.

import { download } from "../offline/download.js";
import { leaveIfOutdated } from "../offline/releases.js";
import { siteRoot } from "../shared/site.js";
import { showNotice } from "../shared/unloaded.js";

/** @import { Game } from "./draft.js" */

/** @type {Map<Game, Promise<void>>} */
const asked = new Map();

/** @param {Game} game */
export function hasForms(game) {
  return game.packs.length > 0;
}

/**
 * Resolves once the game has them. Until then the reader is told of a failure, and it is tried anew
 * when the signal is back.
 * @param {Game} game
 */
export function fetchForms(game) {
  const coming = asked.get(game) ?? untilFetched(game);
  asked.set(game, coming);
  return coming;
}

/** @param {Game} game */
async function untilFetched(game) {
  const address = game.formFile;
  const checksum = address.slice(address.lastIndexOf("-") + 1, address.lastIndexOf("."));
  try {
    const { content } = await download(siteRoot, { address, checksum, bytes: 0 }, () => {});
    Object.assign(game, JSON.parse(new TextDecoder().decode(content)));
  } catch {
    const notice = showNotice();
    leaveIfOutdated().catch(() => {});
    await new Promise((retry) => addEventListener("online", retry, { once: true }));
    notice.remove();
    await untilFetched(game);
  }
}
