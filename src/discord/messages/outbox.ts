import pLimit from "p-limit";
import type { Logger } from "pino";
import { z } from "zod";
import type { Database, Decision } from "../../db/database.ts";
import { deadlineEntry } from "../../db/deadline.ts";
import { KeyQueue } from "../../db/key-queue.ts";
import type { Table } from "../../db/table.ts";
import type { Transaction } from "../../db/transaction.ts";
import { HOUR, MINUTE, SECOND } from "../../runtime/clock.ts";
import { newId } from "../../runtime/ids.ts";
import { Tasks } from "../../runtime/tasks.ts";
import type { DiscordApi } from "../api.ts";
import { type Answered, type Attempt, type Job, nonceOf } from "./jobs.ts";
import { OUTBOX_UPGRADES } from "./upgrades.ts";

/** How long a job is left to the process that owes it, or has taken it up, before another may. */
const OWN_FOR = 10 * SECOND;
const TAKEN_FOR = 30 * SECOND;

/** Enough to use Discord's 50 requests a second, and its separate limits on interaction tokens. */
const LANES_AT_ONCE = 100;

/** About a day of trying. */
const MOST_ATTEMPTS = 200;

/** At first within the few minutes for which Discord remembers a nonce. */
const backoff = (attempts: number) =>
  attempts > 60 ? 10 * MINUTE : Math.min(2 ** attempts * SECOND, MINUTE);

/** The waits after each want of a permission. They are few, since every 403 counts towards a ban. */
const AFTER_DENIAL = [MINUTE, 20 * MINUTE, 12 * HOUR];

const owedSchema = z.object({
  kind: z.string(),
  data: z.looseObject({}),
  lane: z.string(),
  attempts: z.int(),
  /** How many of them lacked a permission, if any. */
  denials: z.int().optional(),
  /** When any process may next take it up. */
  at: z.number(),
});

type Owed = Readonly<z.infer<typeof owedSchema>>;

export const owedJobs: Table<Owed> = {
  name: "outbox",
  schema: owedSchema,
  upgrades: OUTBOX_UPGRADES,
  deadline: ({ at }) => ({ at }),
};

/** The job as it waits for its next attempt, unless that was its last. */
function afterFailure(owed: Owed, { delivery, untiring }: Attempt, now: number): Owed | undefined {
  if (delivery?.outcome !== "failed") return undefined;
  const [attempts, { denials = 0 }] = [owed.attempts + 1, owed];
  if (delivery.denied) {
    const wait = AFTER_DENIAL[denials];
    return wait ? { ...owed, attempts, denials: denials + 1, at: now + wait } : undefined;
  }
  const at = now + Math.max(backoff(attempts), delivery.retryAfter ?? 0);
  return untiring || attempts < MOST_ATTEMPTS ? { ...owed, attempts, at } : undefined;
}

/** What a decision has committed to the outbox, by id. */
export type Debts = ReadonlyMap<string, Owed>;

/** Call last in a decision: turns its notices into records. */
export function recordDebts(tx: Transaction): Debts {
  const debts = new Map<string, Owed>();
  for (const { kind, data, lane } of tx.notices.values()) {
    const id = newId();
    const owed = { kind, data: { ...data }, lane, attempts: 0, at: tx.now + OWN_FOR };
    tx.put(owedJobs, id, owed);
    debts.set(id, owed);
  }
  return debts;
}

/** Runs what the bot owes Discord, until each is delivered, overtaken or refused for good. */
export class Outbox {
  readonly table = owedJobs.name;
  readonly tasks: Tasks;
  readonly #db: Database;
  readonly #api: DiscordApi;
  readonly #jobs: readonly Job[];
  readonly #log: Logger;
  readonly #queued = new Set<string>();
  /** Jobs of a kind that only another process, or a later start, can do. */
  readonly #left = new Set<string>();
  readonly #unknownKinds = new Set<string>();
  readonly #lanes = new KeyQueue();
  readonly #limit = pLimit(LANES_AT_ONCE);
  #stopped = false;

  constructor(db: Database, api: DiscordApi, jobs: readonly Job[], log: Logger) {
    this.#db = db;
    this.#api = api;
    this.#jobs = jobs;
    this.#log = log;
    this.tasks = new Tasks((err) => log.error({ err }, "An owed message must wait"));
  }

  get stopped(): boolean {
    return this.#stopped;
  }

  /** Commits a decision with what it owes, and sets about that. */
  async transact(decision: Decision<unknown>): Promise<void> {
    this.pay(await this.#db.transact((tx) => decision(tx).then(() => recordDebts(tx))));
  }

  pay(debts: Debts, answered?: Answered): void {
    for (const [id, owed] of debts) this.#enqueue(id, async () => owed, answered);
  }

  has(id: string): boolean {
    return this.#queued.has(id) || this.#left.has(id);
  }

  /** Takes up a job that has fallen due, whichever process owed it. */
  send(id: string): void {
    const find = async (tx: Transaction) => {
      const owed = await tx.getIfSound(owedJobs, id);
      if (!owed) tx.reindex(deadlineEntry(this.table, id, { at: 0 }));
      return owed && owed.at <= tx.now ? owed : undefined;
    };
    this.#enqueue(id, () => this.#limit(() => this.#db.transact(find)));
  }

  /** Whatever has not begun is left to the next start. */
  stop(): void {
    this.#stopped = true;
  }

  #enqueue(id: string, find: () => Promise<Owed | undefined>, answered?: Answered): void {
    if (this.#queued.has(id)) return;
    this.#queued.add(id);
    const inTurn = (owed: Owed | undefined) =>
      owed &&
      this.#lanes.take([owed.lane], () => this.#limit(() => this.#attempt(id, owed, answered)));
    this.tasks.add(
      find()
        .then(inTurn)
        .finally(() => this.#queued.delete(id)),
    );
  }

  /** Unless the job is still this process's own for a while, this keeps other processes off it. */
  async #claim(id: string, seen: Owed): Promise<boolean> {
    if (this.#db.clock.now() < seen.at - OWN_FOR / 2) return true;
    return this.#db.transact(async (tx) => {
      const owed = await tx.get(owedJobs, id);
      if (owed?.at !== seen.at) return false;
      tx.put(owedJobs, id, { ...owed, at: tx.now + TAKEN_FOR });
      return true;
    });
  }

  /** Its record is not touched, so it stays due and uses up no attempts. */
  #leave(id: string, { kind }: Owed): void {
    if (!this.#unknownKinds.has(kind))
      this.#log.warn(
        { kind },
        "Jobs of this kind are waiting for a bot that can do them. Results need one with onResult, and titles onTitle",
      );
    this.#unknownKinds.add(kind);
    this.#left.add(id);
  }

  async #attempt(id: string, owed: Owed, answered: Answered | undefined): Promise<void> {
    const job = this.#jobs.find(({ kind }) => kind === owed.kind);
    if (!job) return this.#leave(id, owed);
    if (this.#stopped || !(await this.#claim(id, owed))) return;
    const attempt = await this.#run(job, owed, answered);
    const next = afterFailure(owed, attempt, this.#db.clock.now());
    if (attempt.delivery?.outcome === "failed" && !next)
      this.#log.warn(
        { kind: owed.kind },
        "An owed message was given up: Discord would not take it",
      );
    await this.transact(async (tx) => {
      await attempt.settle?.(tx);
      if (await tx.get(owedJobs, id)) tx.put(owedJobs, id, next);
    });
  }

  async #run(job: Job, { kind, data }: Owed, answered: Answered | undefined): Promise<Attempt> {
    const nonce = nonceOf(kind + JSON.stringify(data));
    const read = <T>(reading: Decision<T>) => this.#db.transact(reading);
    try {
      return await job.run(data, { read, api: this.#api, log: this.#log, nonce, answered });
    } catch (err) {
      this.#log.error({ err, kind }, "An owed message could not be made");
      // The fault is on our side, in a record or the code, and may be mended.
      return { delivery: { outcome: "failed" }, untiring: true };
    }
  }
}
