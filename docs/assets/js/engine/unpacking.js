// Unpacking xz. That is a fifth of the start, so a second worker takes the largest file.

import { XzReadableStream } from "xz-decompress";

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/** @param {Bytes | Promise<Bytes>} packed */
export async function unpack(packed) {
  const stream = new XzReadableStream(
    /** @type {ReadableStream} */ (new Response(await packed).body),
  );
  return new Response(stream).arrayBuffer();
}

/**
 * @param {MessagePort} helper
 * @param {Promise<Bytes>} packed
 * @returns {Promise<ArrayBuffer>}
 */
export async function unpackBy(helper, packed) {
  helper.postMessage(await packed);
  return new Promise((resolve) => {
    helper.onmessage = ({ data }) => resolve(data);
  });
}

/** The second worker's whole life. @param {MessagePort} engine */
export function helpOnce(engine) {
  engine.onmessage = async ({ data }) => {
    const unpacked = await unpack(data);
    engine.postMessage(unpacked, [unpacked]);
  };
}
