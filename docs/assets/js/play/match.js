// An open match: sends what the reader does, shows what comes back, and lets the computer go on.

import { Latest } from "../engine/latest.js";
import { LONGEST_NAME } from "../rules/rule-sets.js";
import { rulesName } from "../rules/saved-rules.js";
import { share } from "../shared/share.js";
import { watchInput } from "./input.js";
import { matches, SavedGame } from "./matches.js";
import { MatchScreen } from "./screen.js";
import { pace } from "./speed.js";
import { playWording as wording } from "./wording.js";

/** @import { Impossible, MatchState, PlayRequest, Screen } from "../engine/protocol.js" */
/** @import { Status } from "../engine/status.js" */
/** @typedef {Omit<PlayRequest, "action" | "state">} Deed */

// These mean the same whatever the cards have done meanwhile.
const ALWAYS_MEANT = ["undo", "look-back"];

export class Match {
  #screen = new MatchScreen();
  #latest = new Latest();
  #saved;
  #ways;
  /** @type {MatchState | null} */
  #state = null;
  /** Whether something that the reader did waits for its answer. */
  #isBusy = false;
  /** @type {Deed | null} Done meanwhile. Most are dropped if the answer changes the cards. */
  #queued = null;
  /** @type {(() => void) | null} Ends the pause, if the table is in one. */
  #hurry = null;
  #message = "";
  #toldTrouble = "";
  #onVisible = () => {
    if (!document.hidden && this.#state && this.#saved.isStale) this.#catchUp();
  };

  /**
   * @param {string} deal the query that names it
   * @param {{ onLeave: () => void, onAgain: () => void }} ways out of it
   */
  constructor(deal, ways) {
    this.deal = deal;
    this.#ways = ways;
    this.#saved = new SavedGame(deal);
    watchInput(this.#screen, {
      onPress: (action, value) => this.#press(action, value),
      onCards: (deed) => this.#do(deed),
      onHurry: () => this.#hurry?.(),
    });
  }

  /** @param {Status} status shows the wait, and what is wrong with the deal, until there is a table */
  async start(status) {
    const answer = await this.#sitDown(status);
    if (!answer) return;
    if ("impossible" in answer) return status.say(answer.message);
    document.addEventListener("visibilitychange", this.#onVisible);
    this.#screen.open();
    this.#show(answer);
  }

  close() {
    this.#latest.cancel();
    this.#hurry?.();
    document.removeEventListener("visibilitychange", this.#onVisible);
    this.#screen.close();
  }

  /** @param {Status} status */
  #sitDown(status) {
    const { spill, regler, spillere, mot, giv, dag } = Object.fromEntries(
      new URLSearchParams(this.deal),
    );
    const inAddress = new URLSearchParams(location.search).get("navn")?.slice(0, LONGEST_NAME);
    const coming = status.ask({
      action: "sit-down",
      game: spill,
      rules: regler,
      name: inAddress ?? rulesName(spill ?? "", regler ?? ""),
      players: spillere,
      level: mot,
      seed: giv,
      day: dag,
      saved: this.#saved.load(),
    });
    return this.#latest.answer(coming);
  }

  async #catchUp() {
    this.#isBusy = true;
    const answer = await this.#sitDown(this.#screen.status);
    if (!answer) return;
    this.#isBusy = false;
    this.#queued = null;
    this.#show(answer);
    if (!("impossible" in answer)) this.#screen.notify(wording.playedElsewhere);
  }

  /**
   * @param {string} action
   * @param {string} value
   */
  #press(action, value) {
    const link = `spill/?${this.deal}`;
    if (action === "leave") this.#ways.onLeave();
    else if (action === "again") this.#ways.onAgain();
    else if (action === "send-deal") share({ link, text: wording.sameDeal });
    else if (action === "send-result") share({ link, text: this.#message });
    else this.#do({ do: /** @type {Deed["do"]} */ (action), value, picks: this.#screen.picks });
  }

  /** @param {Deed} deed */
  async #do(deed) {
    if (this.#isBusy) {
      this.#queued = deed;
      return;
    }
    this.#screen.notify("");
    this.#screen.isWaiting = true;
    this.#isBusy = true;
    const coming = this.#latest.answer(this.#ask(deed));
    this.#hurry?.();
    const answer = await coming;
    if (!answer) return;
    const queued = this.#queued;
    this.#isBusy = false;
    this.#queued = null;
    this.#show(answer);
    if (queued && (!("state" in answer) || ALWAYS_MEANT.includes(queued.do))) this.#do(queued);
  }

  /** @param {Deed} deed */
  #ask(deed) {
    const state = /** @type {MatchState} */ (this.#state);
    return this.#screen.status.ask({ action: "play", state, ...deed });
  }

  /** @param {Screen | Impossible} answer */
  #show(answer) {
    this.#screen.isWaiting = "pause" in answer && Boolean(answer.pause);
    if ("impossible" in answer) return this.#screen.notify(answer.message);
    if (answer.progress && !this.#saved.save(answer.progress)) return void this.#catchUp();
    this.#state = answer.state ?? this.#state;
    this.#message = answer.message ?? this.#message;
    this.#screen.draw(answer);
    if (matches.trouble !== this.#toldTrouble) this.#screen.notify(matches.trouble);
    this.#toldTrouble = matches.trouble;
    if (answer.pause) this.#goOn(answer.pause * pace());
  }

  /** @param {number} milliseconds in which the computer also thinks */
  async #goOn(milliseconds) {
    const coming = Promise.all([this.#ask({ do: "onward" }), this.#pause(milliseconds)]);
    const both = await this.#latest.answer(coming);
    if (both) this.#show(both[0]);
  }

  /** @param {number} milliseconds */
  async #pause(milliseconds) {
    await new Promise((resolve) => {
      this.#hurry = () => resolve(null);
      setTimeout(resolve, milliseconds);
    });
    // Nothing is played that the reader cannot see.
    while (document.hidden) {
      await new Promise((shown) =>
        document.addEventListener("visibilitychange", shown, { once: true }),
      );
    }
  }
}
