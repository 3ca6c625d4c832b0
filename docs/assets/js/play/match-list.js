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
 * The latest that is not finished. The whole list is below the fold on a phone.
 * @param {Match[]} saved
 * @param {Game[]} games
 * @param {(deal: string) => void} onOpen
 */
export function latestView(saved, games, onOpen) {
  const match = saved.find(({ finished }) => !finished);
  if (!match) return nothing;
  const { title, about } = describe(match, games);
  return html`
    <ul class="kf-rows kf-matches">
      <li>
        <button type="button" data-once @click=${() => onOpen(match.deal)}>
          <b>${wording.goOn}</b> <small>${title} · ${about[0]}</small>
        </button>
      </li>
    </ul>`;
}

/**
 * @param {Match} match
 * @param {Game[]} games
 */
function describe(match, games) {
  const id = new URLSearchParams(match.deal).get("spill") ?? "";
  const game = games.find((each) => each.id === id);
  const [first, ...about] = aboutMatch(match, game);
  return { title: `${game?.name ?? id} · ${first}`, about };
}

/**
 * @param {Match[]} saved
 * @param {Game[]} games
 * @param {{ onOpen: (deal: string) => void, onDelete: (match: Match) => void }} actions
 */
export function savedView(saved, games, { onOpen, onDelete }) {
  const rows = saved.map((match) => {
    const { title, about } = describe(match, games);
    return html`
      <li>
        <button type="button" data-once @click=${() => onOpen(match.deal)}>
          <b>${title}</b> <small>${about.join(" · ")}</small>
        </button>
        <button type="button" data-once aria-label=${wording.deleteThis(title)}
          @click=${() => onDelete(match)}>${wording.delete}</button>
      </li>`;
  });
  if (!rows.length) return nothing;
  return html`<h2>${wording.saved}</h2> <ul class="kf-rows kf-matches">${rows}</ul>`;
}
