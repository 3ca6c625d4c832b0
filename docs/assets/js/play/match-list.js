// The deal of the day and the saved matches, as rows to open.

import { html, nothing } from "lit-html";
import { aboutMatch } from "./about-match.js";
import { dailyDeal } from "./deals.js";
import { savedMatch } from "./matches.js";
import { playWording as wording } from "./wording.js";

/** @import { Game } from "../tools/draft.js" */
/** @import { Match } from "./matches.js" */

/**
 * @param {Game} game
 * @param {(deal: string) => void} onOpen
 */
export function dailyView(game, onOpen) {
  const saved = savedMatch(dailyDeal(game));
  const begun = saved?.finished ? wording.dailyIsDone : wording.dailyIsBegun;
  return html`
    <ul class="kf-rows kf-matches">
      <li>
        <button type="button" data-once @click=${() => onOpen(dailyDeal(game))}>
          <b>${wording.daily}</b> <small>${saved ? begun : wording.aboutDaily(game.name)}</small>
        </button>
      </li>
    </ul>`;
}

/**
 * @param {Match[]} saved
 * @param {Game[]} games
 * @param {{ onOpen: (deal: string) => void, onDelete: (match: Match) => void }} actions
 */
export function savedView(saved, games, { onOpen, onDelete }) {
  const rows = saved.map((match) => {
    const id = new URLSearchParams(match.deal).get("spill") ?? "";
    const game = games.find((each) => each.id === id);
    const [first, ...rest] = aboutMatch(match, game);
    const title = `${game?.name ?? id} · ${first}`;
    return html`
      <li>
        <button type="button" data-once @click=${() => onOpen(match.deal)}>
          <b>${title}</b> <small>${rest.join(" · ")}</small>
        </button>
        <button type="button" data-once aria-label=${wording.deleteThis(title)}
          @click=${() => onDelete(match)}>${wording.delete}</button>
      </li>`;
  });
  if (!rows.length) return nothing;
  return html`<h2>${wording.saved}</h2> <ul class="kf-rows kf-matches">${rows}</ul>`;
}
