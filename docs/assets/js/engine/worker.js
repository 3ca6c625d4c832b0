// Gets the runtime's files, starts Python, and passes each request to it.

import { NotOnHost } from "../offline/download.js";
import { SavedFiles, summed, totalBytes } from "../offline/saved-files.js";
import { siteRoot } from "../shared/site.js";
import { startPython } from "./python.js";
import { helpOnce } from "./unpacking.js";

/** @import { SiteFile } from "../offline/download.js" */
/** @import { Cause, Start } from "./messages.js" */
/** @import { Python } from "./python.js" */

// The rest of the bar is for starting Python.
const DOWNLOAD_SHARE = 0.9;

const saved = new SavedFiles(siteRoot);

/** A failure that the page can do something about, or name. */
class Stop extends Error {
  /**
   * @param {Cause} why
   * @param {unknown} error
   */
  constructor(why, error) {
    super(String(error));
    this.why = why;
  }
}

/**
 * The page hears of it only if something must be downloaded.
 * @param {SiteFile[]} files
 */
function obtainAll(files) {
  const total = totalBytes(files);
  let isDownloading = false;
  const count = summed((bytes) => {
    if (isDownloading) postMessage({ progress: (DOWNLOAD_SHARE * bytes) / total });
  });
  return files.map(async (file) => {
    try {
      const content = await saved.obtain(file, (bytes) => {
        isDownloading = true;
        count(file, bytes);
      });
      count(file, file.bytes);
      return content;
    } catch (error) {
      throw new Stop(error instanceof NotOnHost ? "gone" : "download", error);
    }
  });
}

/** @param {string} game an id such as `vri-åtter`, or the same without its accents */
function folderOf(game) {
  return game.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("-", "_");
}

/** @param {Start} start */
async function boot({ release, isWhole, likelyGame, helper }) {
  if (release !== RUNTIME.release) throw new Stop("outdated", release);
  const { parts, games, info } = RUNTIME;
  const folders = Object.keys(games);
  const likely = folders.filter((folder) => folder === folderOf(likelyGame));
  const [data, code, loader, glue, stdlib, engine, ...archives] = obtainAll([
    parts.data,
    isWhole ? parts.whole : parts.lean,
    parts.loader,
    parts.glue,
    parts.stdlib,
    parts.engine,
    ...likely.map((folder) => games[folder]),
  ]);
  // It was a guess, so it is a failure only if the game is asked for.
  const coming = Promise.all(archives).catch(() => null);
  const packed = { data, code, loader, glue, stdlib, engine };
  const python = await startPython(packed, { info, folders }, helper);
  for (const archive of (await coming) ?? []) await python.addGame(likely[0], archive);
  postMessage({ ready: true });
  return python;
}

/**
 * @param {Python} python
 * @param {string} request
 */
async function answer(python, request) {
  let reply = python.respond(request);
  // A list names the games that it takes.
  while (reply.startsWith("[")) {
    /** @type {string[]} */
    const folders = JSON.parse(reply);
    const archives = await Promise.all(obtainAll(folders.map((folder) => RUNTIME.games[folder])));
    for (const [index, folder] of folders.entries()) await python.addGame(folder, archives[index]);
    postMessage({ ready: true });
    reply = python.respond(request);
  }
  postMessage({ answer: reply });
}

/**
 * Pyodide passes a trap on in several forms, so all that stops Python is taken for one.
 * @param {unknown} error
 * @returns {Cause}
 */
function causeOf(error) {
  if (error instanceof Stop) return error.why;
  // The files are checked, so it is the browser that cannot read them.
  const isUnread = error instanceof WebAssembly.CompileError || error instanceof SyntaxError;
  return isUnread ? "unfit" : "python";
}

/** @param {unknown} error */
function report(error) {
  console.error(error);
  postMessage({ error: String(error), cause: causeOf(error) });
}

/** @type {Promise<Python>} Settles when all that has been asked so far is answered. */
let idle;

addEventListener("message", ({ data }) => {
  if (data.helps) return helpOnce(data.helps);
  if (data.request) {
    idle = idle.then((python) => answer(python, data.request).then(() => python));
  } else {
    idle = boot(data);
  }
  idle.catch(report);
});
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  report(event.reason);
});
