import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import type { Transaction } from "../../db/transaction.ts";
import type { Outbox } from "../messages/outbox.ts";
import { Refusal } from "../refusal.ts";

/** In real time, out of Discord's 3 s. */
const PATIENCE_MS = 1500;

/** Something that a handler must ask of another program. Asking has effects, so no transaction may do it. */
export interface Question {
  /** Committed before it is asked. */
  note(tx: Transaction): Promise<void>;
  /** Gives an objection, or null. It may run on after the click has been answered, and must not reject. */
  ask(outbox: Outbox, log: Logger): Promise<Refusal | null>;
}

/** A refusal, unless the question soon meets no objection. The handler then runs again, `consented`. */
export class Consultation extends Refusal {
  readonly question: Question;

  constructor({ explain, reason }: Refusal, question: Question) {
    super(explain, reason);
    this.question = question;
  }

  async heard(withinMs: number, outbox: Outbox, log: Logger): Promise<Refusal | null> {
    if (withinMs <= 0) return this;
    const [began, patience] = [performance.now(), Math.min(withinMs, PATIENCE_MS)];
    const silence = sleep(patience, this, { ref: false });
    const objection = await Promise.race([silence, this.question.ask(outbox, log)]);
    // One that blocks the process wins the race, however late it is.
    if (objection !== this && performance.now() - began <= patience) return objection;
    log.warn(
      { ms: Math.round(patience) },
      "A click was refused, as the host did not answer in time",
    );
    return this;
  }
}
