// All the lasting stores to one file, and such a file into the stores.

import { keptPads, pads } from "../pad/pads.js";
import { matches } from "../play/matches.js";
import { houseRules } from "../rules/saved-rules.js";
import { Store } from "../shared/store.js";
import { wording as common } from "../shared/wording.js";
import { solved } from "../tools/solved.js";
import { FileFault, readBackup, writeBackup } from "./backup-file.js";
import { mergeMatches, mergePads, mergeRules, mergeSolved } from "./merging.js";
import { backupWording as wording } from "./wording.js";

/** @import { Contents } from "./backup-file.js" */
/** @import { Fate, Merge } from "./merging.js" */
/**
 * @typedef {object} Kind
 * @property {Store<any[]>} store
 * @property {(here: any[], incoming: any[]) => Merge<any>} merge
 * @property {import("./wording.js").Noun} noun
 */
/** @typedef {{ said: string[], troubles: string[] }} Report For the reader. */

/** @type {Kind[]} */
const KINDS = [
  { store: pads, merge: mergePads, noun: wording.nouns.pads },
  { store: houseRules, merge: mergeRules, noun: wording.nouns.houseRules },
  { store: matches, merge: mergeMatches, noun: wording.nouns.matches },
  { store: solved, merge: mergeSolved, noun: wording.nouns.solved },
];
const STORES = KINDS.map((kind) => kind.store);

/** @returns {{ file: File, report: Report }} */
export function exportAll() {
  /** @type {Contents} */
  const contents = new Map(STORES.map((store) => [store, store.read()]));
  // The file may be sent to others, so what the reader has deleted stays out of it.
  contents.set(pads, keptPads());
  const file = writeBackup(contents, new Date());
  const amounts = KINDS.map(({ store, noun }) => ({
    noun,
    count: contents.get(store)?.length ?? 0,
  }));
  const said = [wording.holds(file.name, amounts), wording.whereToLook];
  const unreadable = KINDS.filter(({ store }) => isUnreadable(store));
  const troubles = unreadable.map(({ noun }) => wording.leftOut(noun));
  return { file, report: { said, troubles } };
}

/**
 * @param {Blob} file
 * @returns {Promise<Report>}
 */
export async function importAll(file) {
  try {
    return addToStores(await readBackup(file, STORES));
  } catch (error) {
    if (error instanceof FileFault) return { said: [], troubles: [error.message] };
    throw error;
  }
}

/**
 * @param {Contents} contents
 * @returns {Report}
 */
function addToStores(contents) {
  /** @type {Contents} */
  const changes = new Map();
  const outcomes = [];
  const troubles = [];
  for (const { store, merge, noun } of KINDS) {
    const { merged, fates } = merge(store.read(), contents.get(store) ?? []);
    if (!fates.length) continue;
    if (isUnreadable(store)) {
      const isNewer = store.trouble === common.storageNewer;
      troubles.push(isNewer ? wording.newerHere(noun) : wording.damagedHere(noun));
      continue;
    }
    if (fates.includes("added") || fates.includes("copy")) changes.set(store, merged);
    outcomes.push({ noun, fates });
  }
  if (!outcomes.length && !troubles.length) return { said: [wording.holdsNothing], troubles };
  if (!Store.saveAllOrNone(changes)) return { said: [], troubles: [wording.noRoom] };
  return { said: summary(outcomes), troubles };
}

/** @param {{ noun: Kind["noun"], fates: Fate[] }[]} outcomes */
function summary(outcomes) {
  /**
   * @param {Fate[]} counted
   * @param {typeof wording.added} sentence
   */
  function tell(counted, sentence) {
    const amounts = outcomes.map(({ noun, fates }) => ({
      noun,
      count: fates.filter((fate) => counted.includes(fate)).length,
    }));
    return amounts.some(({ count }) => count) ? [sentence(amounts)] : [];
  }

  return [
    ...tell(["added", "copy"], wording.added),
    ...tell(["known"], wording.known),
    ...tell(["copy"], wording.copied),
    ...tell(["passed"], wording.passed),
  ];
}

/** @param {Store<any[]>} store that has just been read */
function isUnreadable({ trouble }) {
  return trouble === common.storageDamaged || trouble === common.storageNewer;
}
