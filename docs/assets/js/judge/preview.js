// What a link says by itself, shown until the engine has judged it. All of it is the sender's text.

import { html, nothing } from "lit-html";
import { engine } from "../engine/client.js";
import { Status } from "../engine/status.js";
import { rulesQuery } from "../rules/rule-sets.js";
import { readRules } from "../rules/rule-text.js";
import { one } from "../shared/dom.js";
import { siteRoot } from "../shared/site.js";
import { fetchForms } from "../tools/forms-on-use.js";
import { Pack } from "../tools/pack.js";
import { sentCards } from "./sent-cards.js";
import { readSentLink } from "./sent-link.js";
import { judgeWording as wording } from "./wording.js";

/** @import { Game } from "../tools/draft.js" */
/** @import { Line, Pieces, SentAnswer } from "./sent-link.js" */
/** @typedef {{ game: Game, lines: Line[], answer: SentAnswer | null }} Sent */

const MOST_MOVES = 4;
const OWN_ANSWER = "s";
/** @type {Record<string, string>} */
const TONES = { j: "kb-allowed", s: "kb-allowed", k: "kb-depends", n: "kb-refused" };

export class Preview {
  status = new Status();
  /** @type {Sent | null} */
  #sent = null;
  /** @type {Pieces} */
  #pieces;
  #games;
  #pack;
  #draw;

  /** @param {{ element: HTMLElement, games: Game[], draw: () => void }} judge */
  constructor({ element, games, draw }) {
    this.#draw = draw;
    this.#pieces = JSON.parse(one(element, "data").getAttribute("value") ?? "");
    this.#pack = new Pack(one(element, "template"));
    this.#games = games;
  }

  /**
   * @param {string} address
   * @returns {boolean} whether there is anything to show
   */
  open(address) {
    const sent = readSentLink(address, this.#pieces);
    const game = this.#games.find(({ id }) => sent && id === valueIn(sent.lines, "spill"));
    if (!sent || !game) return false;
    this.#sent = { ...sent, game };
    engine.likelyGame = game.id;
    // They name the piles. The answer does not wait for them.
    fetchForms(game).then(() => this.#sent && this.#draw());
    return true;
  }

  close() {
    this.#sent = null;
    this.status.clear();
  }

  view() {
    const sent = this.#sent;
    if (!sent) return nothing;
    const { game, lines, answer } = sent;
    const name = valueIn(lines, "regelnavn");
    const rules = name
      ? wording.houseRules(name)
      : readRules(valueIn(lines, "regler"), game)?.label;
    return html`
      <div class="kf-preview">
        ${answer ? this.#answerView(sent, answer) : nothing}
        ${this.status.element}
        <div class="kf-layout">
          <p><b>${game.name}</b>${rules ? ` · ${rules}` : ""}</p>
          ${this.#movesView(sent)}
          ${sentCards(game, lines, this.#pack)}
        </div>
      </div>`;
  }

  /**
   * @param {Sent} sent
   * @param {SentAnswer} answer
   */
  #answerView(sent, answer) {
    const { sign, outcome, sentence } = answer;
    const headline = sign === OWN_ANSWER ? outcome : wording.verdicts[sign];
    return html`
      <p class="kf-sent-answer ${TONES[sign] ?? ""}">
        <small>${wording.unchecked}</small>
        <strong>${this.#pack.prose(headline ?? "")}</strong>
        ${this.#pack.prose(sentence)} ${ruleLink(sent, answer)}
      </p>`;
  }

  /** @param {Sent} sent */
  #movesView({ lines, answer }) {
    const moves = lines.filter(({ key }) => key === "trekk");
    const upToJudged = moves.slice(0, answer?.refusedMove || moves.length);
    const rows = upToJudged.map(({ seat, value }, index) => {
      const label = moves.length === 1 ? wording.theMove : wording.move(index + 1);
      return html`<div><b>${label}:</b> ${this.#pack.prose(wording.madeBy(seat, value))}</div>`;
    });
    if (!rows.length) return nothing;
    return html`
      <div class="kf-sent-moves">
        ${rows.slice(-MOST_MOVES)}
        ${rows.length > 1 ? html`<small>${wording.beforeMoves}</small>` : nothing}
      </div>`;
  }
}

/**
 * @param {Line[]} lines
 * @param {string} key
 */
function valueIn(lines, key) {
  return lines.find((line) => line.key === key)?.value ?? "";
}

/**
 * It leads to the game's own page, whatever the link says.
 * @param {Sent} sent
 * @param {SentAnswer} answer
 */
function ruleLink({ game, lines }, { rule, topic }) {
  if (!rule) return nothing;
  const url = new URL(siteRoot + game.page);
  url.search = rulesQuery({ rules: valueIn(lines, "regler"), name: valueIn(lines, "regelnavn") });
  url.hash = game.page.replace("/", "") + rule;
  return html`<a href=${url.href}>${wording.ruleLink(topic || rule.slice(1))}</a>`;
}
