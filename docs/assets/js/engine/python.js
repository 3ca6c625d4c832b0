// Starting Pyodide from bytes that are already here, and the engine within it.

import { joined } from "../shared/bytes.js";
import { unpack, unpackBy } from "./unpacking.js";

/**
 * @typedef {object} Packed The runtime's files as they are downloaded.
 * @property {Promise<Uint8Array<ArrayBuffer>>} code the wasm up to its data, lean or whole
 * @property {Promise<Uint8Array<ArrayBuffer>>} data
 * @property {Promise<Uint8Array<ArrayBuffer>>} loader
 * @property {Promise<Uint8Array<ArrayBuffer>>} glue
 * @property {Promise<Uint8Array<ArrayBuffer>>} stdlib
 * @property {Promise<Uint8Array<ArrayBuffer>>} engine
 */
/**
 * @typedef {object} Python
 * @property {(request: string) => string} respond
 * @property {(folder: string, packed: Uint8Array<ArrayBuffer>) => Promise<void>} addGame
 */

/**
 * From the bytes, so that what runs is what was checked.
 * @param {Packed["glue"]} packed
 */
async function importScript(packed) {
  const script = new Blob([await unpack(packed)], { type: "text/javascript" });
  const url = URL.createObjectURL(script);
  return import(url).finally(() => URL.revokeObjectURL(url));
}

/**
 * Here, since Pyodide would hang, not fail, on a wasm that the browser cannot compile.
 * @param {Packed} packed
 * @param {MessagePort} helper
 */
async function compile({ code, data }, helper) {
  const parts = await Promise.all([unpack(code), unpackBy(helper, data)]);
  return WebAssembly.compile(joined(parts.map((part) => new Uint8Array(part))));
}

/**
 * @param {Packed} packed
 * @param {Promise<WebAssembly.Module>} compiled
 * @param {unknown} info
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
async function loadPyodide(packed, compiled, info) {
  const [glue, loader, stdlib] = await Promise.all([
    importScript(packed.glue),
    importScript(packed.loader),
    unpack(packed.stdlib),
  ]);
  // Pyodide takes only addresses, so it is answered from what we have.
  const indexURL = "https://pyodide.invalid/";
  const fromHost = fetch;
  globalThis.fetch = async (url, options) => {
    if (!String(url).startsWith(indexURL)) return fromHost(url, options);
    return new Response(String(url).endsWith(".wasm") ? null : stdlib);
  };
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await compiled;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  return loader.loadPyodide({
    indexURL,
    lockFileContents: { info, packages: {} },
    createPyodideModule: glue.default,
  });
}

/**
 * @param {Packed} packed
 * @param {{ info: any, folders: string[] }} release Pyodide's `info`, and the games that there are
 * @param {MessagePort} helper
 * @returns {Promise<Python>}
 */
export async function startPython(packed, { info, folders }, helper) {
  // Pyodide sets itself up meanwhile. A failure to compile ends the wait for that too.
  const compiled = compile(packed, helper);
  const [pyodide, engine] = await Promise.all([
    loadPyodide(packed, compiled, info),
    unpack(packed.engine),
    compiled,
  ]);
  pyodide.FS.writeFile("/engine.zip", new Uint8Array(engine));
  const door = pyodide.runPython(
    "import sys; sys.path.append('/engine.zip'); from kortfasit.door import Door; Door",
  )(...folders);
  const { respond } = door;
  return {
    respond,
    async addGame(folder, archive) {
      const path = `/spill-${folder}.zip`;
      pyodide.FS.writeFile(path, new Uint8Array(await unpack(archive)));
      door.add_game(folder, path);
    },
  };
}
