// Between the page and the engine's worker. `protocol.d.ts` has what passes on to Python.

export interface Start {
  /** That of the page's scripts. */
  release: string;
  /** Whether to run the whole wasm, and not the lean one. */
  isWhole: boolean;
  /** The id of a game that is worth fetching along with the rest, or nothing. */
  likelyGame: string;
  /** To a second worker from the same script, which is sent the other end as `helps`. */
  helper: MessagePort;
}

/** Why a worker stopped. `architecture.md` says what follows from each. */
export type Cause = "download" | "gone" | "outdated" | "unfit" | "python" | "silent";

export interface FromWorker {
  progress?: number;
  ready?: boolean;
  answer?: string;
  error?: string;
  cause?: Cause;
}
