import { EventEmitter } from "node:events";
import type { Clock } from "../runtime/clock.ts";
import type { Hooks } from "../runtime/hooks.ts";
import { ParsedRecords } from "./cache/parsed.ts";
import { DEADLINES } from "./deadline.ts";
import { KeyQueue } from "./key-queue.ts";
import { type Store, StoreError } from "./store.ts";
import { type Shared, Transaction } from "./transaction.ts";
import { tellWatchers } from "./watchers.ts";

/** In real time, whatever the clock: it leaves a second of Discord's three to say what went wrong. */
const PATIENCE_MS = 2000;

export type Decision<T> = (tx: Transaction) => Promise<T>;

interface Events {
  /** This process has committed a deadline. */
  deadline: [at: number];
  /** A damaged record has been passed over. */
  damaged: [StoreError];
}

/** A decision on its way to being committed. */
interface Pending<T> {
  readonly decision: Decision<T>;
  committing: boolean;
  late: boolean;
}

/** The decision's value, or if what it read was out of date, the records that it meant to change. */
type Outcome<T> = { readonly value: T } | string[];

const tooLate = ({ committing }: Pending<unknown>) =>
  new StoreError(committing ? "uncertain" : "unavailable", "The store did not answer in time");

/** The one way to the store: load, decide, commit, and start again if someone else got there first. */
export class Database extends EventEmitter<Events> {
  readonly clock: Clock;
  readonly #shared: Shared;
  readonly #retries = new KeyQueue();
  #lastStall = 0;

  constructor(store: Store, clock: Clock, hooks: Hooks) {
    super();
    this.#shared = { store, hooks, parsed: new ParsedRecords() };
    this.clock = clock;
  }

  /** When this process last could not take a click. In memory, since the store may be the cause. */
  get lastStall(): number {
    return this.#lastStall;
  }

  noteStall(): void {
    this.#lastStall = this.clock.now();
  }

  /** `decision` may run several times, so it must touch nothing but its transaction. */
  transact<T>(decision: Decision<T>, patienceMs = PATIENCE_MS): Promise<T> {
    const pending = { decision, committing: false, late: false };
    return new Promise((resolve, reject) => {
      const fail = (error: unknown) => {
        clearTimeout(timer);
        if (error instanceof StoreError && error.isOutage) this.noteStall();
        reject(error);
      };
      const timer = setTimeout(() => {
        pending.late = true;
        fail(tooLate(pending));
      }, patienceMs);
      const settle = (outcome: Outcome<T>): void => {
        if (Array.isArray(outcome)) {
          // In its turn it can recall what the one before it has just committed.
          const retry = () => this.#attempt(pending, outcome.length > 0);
          this.#retries.take(outcome, retry).then(settle, fail);
        } else {
          clearTimeout(timer);
          resolve(outcome.value);
        }
      };
      this.#attempt(pending, false).then(settle, fail);
    });
  }

  async #attempt<T>(pending: Pending<T>, retry: boolean): Promise<Outcome<T>> {
    if (pending.late) throw tooLate(pending);
    const tx = new Transaction(this.#shared, this.clock.now(), retry);
    let value: T;
    try {
      value = await pending.decision(tx);
      await tellWatchers(tx);
    } catch (error) {
      if ((error instanceof StoreError && error.isOutage) || (await tx.isCurrent())) throw error;
      return [];
    }
    if (pending.late) throw tooLate(pending);

    const commit = tx.toCommit();
    pending.committing = commit !== null;
    if (await (commit ? this.#shared.store.commit(commit) : tx.confirm())) {
      for (const error of tx.damaged) this.emit("damaged", error);
      for (const { index, score } of commit?.added ?? []) {
        if (index === DEADLINES) this.emit("deadline", score);
      }
      return { value };
    }
    pending.committing = false;
    if (!commit) return [];
    await tx.refresh();
    return [...commit.records.keys()];
  }
}
