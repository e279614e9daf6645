import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import type { EncodedCommit } from "../keyv-store.ts";
import { isLocked, LOCK_PATIENCE_MS, LOCK_RETRY_MS, toStoreError } from "./faults.ts";

interface Waiting {
  readonly commit: EncodedCommit;
  readonly deadline: number;
  readonly resolve: (landed: boolean) => void;
  readonly reject: (error: Error) => void;
}

/** Writes a batch in one transaction, and says which of its commits landed. */
type WriteBatch = (commits: readonly EncodedCommit[]) => readonly boolean[];

/** Of the event loop. A lone commit waits for one. */
const MOST_TURNS = 4;

/**
 * Gathers commits for as long as more keep coming, so that they share one flush to disk. A throw's
 * reads and commit take about 230 µs of CPU alone, and 45 µs as one of a hundred.
 */
export class CommitQueue {
  readonly #write: WriteBatch;
  #waiting: Waiting[] = [];
  #draining: Promise<void> | undefined;

  constructor(write: WriteBatch) {
    this.#write = write;
  }

  add(commit: EncodedCommit): Promise<boolean> {
    return new Promise((resolve, reject) => {
      const deadline = performance.now() + LOCK_PATIENCE_MS;
      this.#waiting.push({ commit, deadline, resolve, reject });
      this.#draining ??= this.#drain();
    });
  }

  /** Resolves once every commit added so far has been answered. */
  async settled(): Promise<void> {
    await this.#draining;
  }

  async #drain(): Promise<void> {
    for (let turn = 0, gathered = 0; turn < MOST_TURNS && gathered < this.#waiting.length; turn++) {
      gathered = this.#waiting.length;
      await nextTurn();
    }
    this.#flush();
    while (this.#waiting.length > 0) {
      await sleep(LOCK_RETRY_MS);
      this.#flush();
    }
    this.#draining = undefined;
  }

  /** Leaves waiting only the commits that met another program's lock and still have time. */
  #flush(): void {
    const batch = this.#waiting;
    this.#waiting = [];
    try {
      const landed = this.#write(batch.map(({ commit }) => commit));
      for (const [place, { resolve }] of batch.entries()) resolve(landed[place] === true);
    } catch (error) {
      const failure = toStoreError(error);
      const now = performance.now();
      for (const waiting of batch) {
        if (isLocked(error) && now < waiting.deadline) this.#waiting.push(waiting);
        else waiting.reject(failure);
      }
    }
  }
}
