// The one worker of a visit. It starts at the first request, and again if it dies or hangs.
// It keeps nothing between requests, so a new one can answer what the old one left.

import { catchUp, leaveRelease, scriptRelease } from "../offline/releases.js";
import { askedGameId } from "../shared/address.js";
import { siteRoot } from "../shared/site.js";
import { pageGameId } from "../theme/page.js";
import { canRunEngine } from "./fitness.js";

/** @import { Cause, FromWorker, Start } from "./messages.js" */
/** @import { Answers, Impossible, Requests } from "./protocol.js" */
/** @typedef {keyof Requests} Action */
/**
 * @template {Action} A
 * @typedef {Requests[A] & { action: A }} Request
 */
/**
 * @template {Action} A
 * @typedef {Answers[A] | Impossible} Answer
 */
/** @typedef {"idle" | "loading" | "ready" | "failed"} EngineState */
/**
 * @typedef {object} Pending A request that the worker has not answered.
 * @property {string} text
 * @property {boolean} [isRetry]
 * @property {(answer: any) => void} resolve
 * @property {(error: Error) => void} reject
 */

// Pyodide can hang without an error, so silence for this long counts as a failure.
const LOADING_TIMEOUT_MS = 45_000;
const ANSWER_TIMEOUT_MS = 12_000;
const WORKER_URL = `${siteRoot}assets/js/worker.js?utgave=${scriptRelease}`;

/** @param {object} request */
function asText(request) {
  return JSON.stringify({ root: siteRoot, ...request });
}

/** @param {Worker | null} worker is not heard from again, also of what it has already sent */
function dismiss(worker) {
  if (!worker) return;
  worker.onmessage = null;
  worker.onerror = null;
  worker.terminate();
}

/** The request itself has stopped a working engine, twice. */
export class FatalRequest extends Error {}

class Engine extends EventTarget {
  /** @type {EngineState} */
  state = "idle";
  progress = 0;
  /** Whether it has failed because the browser cannot run it, so that a new try is of no use. */
  isUnfit = false;
  /** Whether it has failed for want of a file. */
  lacksFiles = false;
  /** The id of the game that the next request is likely to be about. */
  likelyGame = "";
  #isWhole = false;
  #hasCaughtUp = false;
  /** While the newest release is being fetched, requests wait with no worker. */
  #isCatchingUp = false;
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Worker | null} Shares the unpacking, and is gone once the engine is ready. */
  #helper = null;
  /** @type {Pending[]} The worker answers in the order it is asked. */
  #pending = [];
  #timer = 0;
  /** @type {Map<string, Promise<any>>} */
  #askedAhead = new Map();

  /**
   * @template {Action} A
   * @param {Request<A>} request
   * @returns {Promise<Answer<A>>}
   */
  ask(request) {
    const text = asText(request);
    const answer = this.#askedAhead.get(text);
    this.#askedAhead.clear();
    return answer ?? new Promise((resolve, reject) => this.#post({ text, resolve, reject }));
  }

  /** Starts the download while the reader is still busy with something else. */
  warmUp() {
    if (this.state === "idle") this.ask({ action: "wake" }).catch(() => {});
  }

  /** @param {Request<Action>[]} requests of which one is likely to be next, and is then answered at once */
  askAhead(requests) {
    this.#askedAhead = new Map(requests.map((request) => [asText(request), this.ask(request)]));
    // A failure is told only to a reader who asks.
    for (const answer of this.#askedAhead.values()) answer.catch(() => this.#askedAhead.clear());
  }

  /** @param {Pending} request */
  #post(request) {
    this.#pending.push(request);
    if (this.#isCatchingUp) return;
    if (!this.#worker && (this.isUnfit || !canRunEngine())) return this.#onStop("unfit", "Too old");
    try {
      this.#worker ??= this.#startWorker();
      this.#worker.postMessage({ request: request.text });
      if (this.#pending.length === 1) this.#resetTimeout();
    } catch (error) {
      this.#onStop("download", String(error));
    }
  }

  #newWorker() {
    const worker = new Worker(WORKER_URL, { type: "module" });
    worker.onmessage = ({ data }) => this.#onMessage(data);
    worker.onerror = ({ message }) => this.#onStop("download", message);
    return worker;
  }

  #startWorker() {
    const worker = this.#newWorker();
    const { port1, port2 } = new MessageChannel();
    this.#helper = this.#newWorker();
    this.#helper.postMessage({ helps: port2 }, [port2]);
    /** @type {Start} */
    const start = {
      release: scriptRelease,
      isWhole: this.#isWhole,
      likelyGame: askedGameId() || pageGameId() || this.likelyGame,
      helper: port1,
    };
    worker.postMessage(start, [port1]);
    this.progress = 0;
    this.#setState("loading");
    return worker;
  }

  /** @param {FromWorker} message */
  #onMessage({ progress, ready, answer, error, cause }) {
    if (error !== undefined) return this.#onStop(cause ?? "python", error);
    if (answer !== undefined) {
      this.#hasCaughtUp = false;
      this.#pending.shift()?.resolve(JSON.parse(answer));
    } else {
      this.progress = progress ?? 1;
      if (ready) dismiss(this.#helper);
      this.#setState(ready ? "ready" : "loading");
    }
    this.#resetTimeout();
  }

  #resetTimeout() {
    clearTimeout(this.#timer);
    if (!this.#pending.length) return;
    const timeout = this.state === "ready" ? ANSWER_TIMEOUT_MS : LOADING_TIMEOUT_MS;
    this.#timer = window.setTimeout(() => this.#onStop("silent", "No answer"), timeout);
  }

  /**
   * @param {Cause} cause
   * @param {string} reason
   */
  #onStop(cause, reason) {
    clearTimeout(this.#timer);
    dismiss(this.#worker);
    dismiss(this.#helper);
    this.#worker = null;
    if (cause === "unfit") this.isUnfit = true;
    const isStale = cause === "gone" || cause === "outdated";
    if (cause === "python" && !this.#isWhole) {
      this.#isWhole = true;
      this.#askAgain(this.#pending.splice(0));
    } else if (isStale && !this.#hasCaughtUp) {
      this.#catchUp();
    } else if (cause === "outdated" && leaveRelease()) {
      this.#resetTimeout();
    } else if (this.state === "ready" && !this.#pending[0]?.isRetry) {
      // One that has worked gets one more try, unless the same request has stopped it before.
      this.#askAgain(this.#pending.splice(0).map((request) => ({ ...request, isRetry: true })));
    } else {
      this.lacksFiles = cause !== "python" && this.state !== "ready";
      this.#fail(reason);
    }
  }

  /** The host has moved on to another release, whose worker knows the files that it has now. */
  async #catchUp() {
    this.#hasCaughtUp = true;
    this.#isCatchingUp = true;
    this.#resetTimeout();
    await catchUp()
      .then(() => fetch(WORKER_URL, { cache: "reload" }))
      .catch(() => {});
    // It may have been given up meanwhile.
    if (!this.#isCatchingUp) return;
    this.#isCatchingUp = false;
    this.#askAgain(this.#pending.splice(0));
  }

  /** @param {Pending[]} requests */
  #askAgain(requests) {
    for (const request of requests) this.#post(request);
    if (!requests.length) this.#setState("idle");
  }

  /** @param {string} reason */
  #fail(reason) {
    const unanswered = this.#pending.splice(0);
    const fatal = this.state === "ready" ? unanswered.shift() : undefined;
    // The whole wasm may be what could not be had, and the lean one answers all else.
    this.#isWhole = false;
    this.#hasCaughtUp = false;
    this.#isCatchingUp = false;
    this.#setState("failed");
    fatal?.reject(new FatalRequest(reason));
    for (const { reject } of unanswered) reject(new Error(reason));
  }

  /** @param {EngineState} state */
  #setState(state) {
    this.state = state;
    this.dispatchEvent(new Event("change"));
  }
}

export const engine = new Engine();
