// The first two steps: which game, and what the quarrel is about. They need no engine.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { pushAddress } from "../shared/address.js";
import { all, one } from "../shared/dom.js";
import { siteRoot } from "../shared/site.js";
import { opensElsewhere, takeClick } from "../theme/page.js";
import { stepAddress } from "./steps.js";
import { judgeWording as wording } from "./wording.js";

/** @import { Game } from "../tools/draft.js" */

/** @param {MouseEvent} event The theme would fetch the page anew. */
function takeStep(event) {
  const link = /** @type {HTMLAnchorElement} */ (event.currentTarget);
  if (opensElsewhere(link, event) || event.shiftKey) return;
  takeClick(event);
  pushAddress(link.href);
}

/**
 * @param {string} address
 * @param {unknown} content
 */
function stepLink(address, content) {
  return html`<a href=${address} data-once @click=${takeStep}>${content}</a>`;
}

/**
 * @param {string} address
 * @param {string} text what was chosen there
 * @param {string} action
 */
export function wayBack(address, text, action) {
  return html`
    <a class="kf-way-back" href=${address} aria-label="${text}: ${action}" data-once
      @click=${takeStep}>${text}</a>`;
}

/** @param {string} question */
export function stepHeading(question) {
  return html`<h2 class="kf-step-heading" tabindex="-1">${question}</h2>`;
}

/**
 * @param {HTMLElement} judge
 * @returns {HTMLElement} its first question, which the build has drawn
 */
export function whichGame(judge) {
  const step = one(judge, ".kf-first-step");
  for (const link of all(step, "a")) link.addEventListener("click", takeStep);
  return step;
}

/** @param {{ question: string, how: string }} quarrel */
function quarrelLabel({ question, how }) {
  return html`<span><b>${question}</b> <small>${how}</small></span>`;
}

/** @param {Game} game */
export function whichQuarrel(game) {
  const rows = Object.entries(wording.quarrels)
    .filter(([about]) => game.quarrels.includes(about))
    .map(
      ([about, quarrel]) =>
        html`<li>${stepLink(stepAddress(game, about), quarrelLabel(quarrel))}</li>`,
    );
  const mistakes = `${siteRoot}feil-ved-bordet/#${game.page.replace("/", "")}`;
  return html`
    ${wayBack(stepAddress(), game.name, wording.otherGame)}
    ${stepHeading(wording.whichQuarrel)}
    <ul class="kf-rows kf-quarrels">
      ${rows}
      <li><a href=${mistakes} data-once>${quarrelLabel(wording.mistake)}</a></li>
    </ul>
    ${guard([game], () => commonQuestions(game))}`;
}

/** @param {Game} game */
function commonQuestions(game) {
  const lists = /** @type {HTMLTemplateElement[]} */ (all(document, "template[data-questions]"));
  const own = lists.find(({ dataset }) => dataset.questions === game.id);
  if (!own) return nothing;
  return html`<h3>${wording.oftenAsked(game.name)}</h3>${document.importNode(own.content, true)}`;
}
