// One file from the host, over a line that may stall or break, and checked against its checksum.

import { joined } from "../shared/bytes.js";

/**
 * @typedef {object} SiteFile
 * @property {string} address below the site's root
 * @property {string} checksum the start of its SHA-256, in hex
 * @property {number} bytes about what it takes on the wire
 */
/** @typedef {{ content: Uint8Array<ArrayBuffer>, type: string }} Downloaded */

/** With this in its query, a request goes past the service worker and other caches. */
export const FRESH = "fersk";

const SILENCE_MS = 20_000;
// Before each new try. One that got further than the last does not count.
const PAUSES_MS = [200, 1000];
const PARTIAL_CONTENT = 206;
const NOT_FOUND = 404;

/** The host answers, but has not the file. It may have a newer release. */
export class NotOnHost extends Error {}

/**
 * @param {Uint8Array<ArrayBuffer>} content
 * @param {SiteFile} file
 */
export async function isContentOf(content, file) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  const hex = Array.from(hash, (byte) => byte.toString(16).padStart(2, "0"));
  return hex.join("").startsWith(file.checksum);
}

/**
 * @param {string} root
 * @param {SiteFile} file
 * @param {(bytes: number) => void} onProgress
 * @returns {Promise<Downloaded>}
 */
export async function download(root, file, onProgress) {
  const transfer = new Transfer(root, file, onProgress);
  const pauses = [...PAUSES_MS];
  let furthest = 0;
  for (;;) {
    try {
      return await transfer.finish();
    } catch (error) {
      const pause = transfer.received > furthest ? 0 : pauses.shift();
      if (pause === undefined) throw error;
      furthest = Math.max(furthest, transfer.received);
      await new Promise((resume) => setTimeout(resume, pause));
    }
  }
}

/**
 * Gives up on a host that sends nothing for a while.
 * @template T
 * @param {(signal: AbortSignal, onLife: () => void) => Promise<T>} work
 */
export async function unlessSilent(work) {
  const controller = new AbortController();
  let timer = setTimeout(() => controller.abort(), SILENCE_MS);
  const onLife = () => {
    clearTimeout(timer);
    timer = setTimeout(() => controller.abort(), SILENCE_MS);
  };
  try {
    return await work(controller.signal, onLife);
  } finally {
    clearTimeout(timer);
  }
}

/** Keeps what has come from one try to the next, and asks for the rest. */
class Transfer {
  received = 0;
  /** @type {Uint8Array<ArrayBuffer>[]} */
  #chunks = [];
  #isResumable = false;
  #isFirstTry = true;
  #url;
  #file;
  #onProgress;

  /**
   * @param {string} root
   * @param {SiteFile} file
   * @param {(bytes: number) => void} onProgress
   */
  constructor(root, file, onProgress) {
    this.#url = root + file.address;
    this.#file = file;
    this.#onProgress = onProgress;
  }

  /** @returns {Promise<Downloaded>} */
  async finish() {
    const type = await unlessSilent((signal, onLife) => this.#receive(signal, onLife));
    const content = joined(this.#chunks);
    // Without HTTPS there is no hashing, but neither is there a cache to spoil.
    if (!isSecureContext || (await isContentOf(content, this.#file))) return { content, type };
    this.#startOver();
    throw new NotOnHost(this.#url);
  }

  /**
   * @param {AbortSignal} signal
   * @param {() => void} onLife
   */
  async #receive(signal, onLife) {
    const response = await this.#request(signal);
    if (response.status === NOT_FOUND) throw new NotOnHost(this.#url);
    if (!response.ok || !response.body) throw new Error(`${response.status} for ${this.#url}`);
    if (response.status !== PARTIAL_CONTENT) this.#startOver();
    // A range counts the bytes as they are sent, and we see them inflated.
    this.#isResumable = !response.headers.has("Content-Encoding");
    const reader = response.body.getReader();
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      onLife();
      this.#chunks.push(read.value);
      this.received += read.value.length;
      this.#onProgress(Math.min(this.received, this.#file.bytes));
    }
    return response.headers.get("Content-Type") ?? "";
  }

  /** @param {AbortSignal} signal */
  #request(signal) {
    const isFirstTry = this.#isFirstTry;
    this.#isFirstTry = false;
    if (isFirstTry) return fetch(this.#url, { signal });
    const headers = new Headers();
    if (this.received && this.#isResumable) headers.set("Range", `bytes=${this.received}-`);
    const url = `${this.#url}?${FRESH}=${this.#file.checksum}`;
    return fetch(url, { signal, headers, cache: "no-store" });
  }

  #startOver() {
    this.#chunks = [];
    this.received = 0;
  }
}
