import { EventEmitter } from "node:events";
import { type APIInteraction, SnowflakeUtil } from "discord.js";
import type { Logger } from "pino";
import type { Database } from "../db/database.ts";
import { StoreError, type StoreFault } from "../db/store.ts";
import { type Catalogue, catalogueFor } from "../i18n/languages.ts";
import { SECOND } from "../runtime/clock.ts";
import type { DiscordApi } from "./api.ts";
import { isDoubleClick } from "./double-click.ts";
import type { Parts } from "./feature.ts";
import { type Interaction, readInteraction } from "./interaction.ts";
import { lookUpsInTime } from "./look-ups.ts";
import { MessageSync } from "./messages/message-sync.ts";
import { noteOutage } from "./messages/outages.ts";
import { type Debts, Outbox, recordDebts } from "./messages/outbox.ts";
import { addressOf, isOurs } from "./ownership.ts";
import { isRefusal, type Refusal } from "./refusal.ts";
import { privately, type Reply, type Suggestion } from "./reply.ts";
import { createRouter, type Route } from "./router.ts";
import { Consultation } from "./waits/consultation.ts";
import { overdueIn, startOver } from "./waits/overdue.ts";

/** More than this could not all be answered within Discord's 3 s. */
export const MOST_UNANSWERED = 2000;

/** Discord's 3 s, and room for a clock that is a little out. */
const LONG_EXPIRED = 5 * SECOND;

/** In real time: what two transactions and a consultation between them may take of those 3 s. */
const DECIDE_MS = 2600;
const LAST_COMMIT_MS = 300;

type Fault = StoreFault | "busy" | "bug";

interface Decided {
  readonly outcome: "done" | "refused" | Fault;
  readonly reply: Reply;
  readonly debts?: Debts;
  readonly refusal?: Refusal;
}

/** How an interaction that was handed over has been answered. */
export interface Taken {
  /** The record that the answer shows. */
  readonly id: string | null;
  /** The name of the refusal or the fault. */
  readonly refused: string | null;
}

export interface Handled {
  /** The command or the button's action, never its arguments: those may be a throw. */
  readonly name: string;
  readonly outcome: Decided["outcome"];
  readonly delivered: boolean;
  readonly ms: number;
}

function apology(t: Catalogue, fault: Fault): Decided {
  return { outcome: fault, reply: privately({ content: t.faults[fault] }) };
}

function refusing(t: Catalogue, refusal: Refusal, debts?: Debts): Decided {
  return { outcome: "refused", reply: privately({ content: refusal.explain(t) }), refusal, debts };
}

/** Where every interaction arrives: decide, commit, answer once, then see to what else is owed. */
export class Dispatcher extends EventEmitter<{ answered: [Handled] }> {
  readonly outbox: Outbox;
  readonly #db: Database;
  readonly #api: DiscordApi;
  readonly #log: Logger;
  readonly #parts: Parts;
  readonly #route: (interaction: Interaction) => Route;
  readonly #sync: MessageSync;
  #unanswered = 0;

  constructor(db: Database, api: DiscordApi, parts: Parts, log: Logger) {
    super();
    this.#parts = parts;
    this.#route = createRouter(parts);
    this.#db = db;
    this.#api = api;
    this.#log = log;
    this.#sync = new MessageSync(parts.screens, log);
    this.outbox = new Outbox(db, api, [this.#sync.redraw, ...parts.jobs], log);
  }

  get unanswered(): number {
    return this.#unanswered;
  }

  /**
   * Resolves once the interaction has been answered, or at once if it is not ours. Never rejects. One
   * that was `delayed`, as by a resume, must not count if its player has been told that it failed.
   */
  receive(raw: APIInteraction, delayed = false): Promise<void> {
    if (delayed && this.#hasExpired(raw.id)) return Promise.resolve();
    return this.outbox.tasks.add(this.#read(raw));
  }

  /** Answers an interaction that is not addressed to us, by the route given. */
  async take(interaction: Interaction, route: Route): Promise<Taken> {
    if (this.#hasExpired(interaction.interactionId)) return { id: null, refused: "expired" };
    const answering = this.#answer(interaction, route);
    this.outbox.tasks.add(answering);
    const { outcome, reply, refusal } = await answering;
    const refused = outcome === "done" ? null : (refusal?.reason ?? outcome);
    return { id: reply.showing?.subject.id ?? null, refused };
  }

  #hasExpired(id: string): boolean {
    return this.#db.clock.now() - SnowflakeUtil.timestampFrom(id) > LONG_EXPIRED;
  }

  /** Resolves when nothing is in flight. */
  idle(): Promise<void> {
    return this.outbox.tasks.idle();
  }

  /** Apart from the answer, so that the payload, which is large, can be collected meanwhile. */
  async #read(raw: APIInteraction): Promise<unknown> {
    const interaction = isOurs(this.#parts.offered, addressOf(raw)) && readInteraction(raw);
    if (!interaction) return;
    if (isDoubleClick(raw)) return this.#ignore(interaction);
    if ("focused" in interaction.input) return this.#suggest(interaction);
    return this.#answer(interaction, this.#route(interaction));
  }

  async #answer(interaction: Interaction, route: Route): Promise<Decided> {
    const began = performance.now();
    const { outbox } = this;

    this.#unanswered += 1;
    let decided = await this.#decide(interaction, route);
    if (decided.refusal instanceof Consultation) {
      if (decided.debts) outbox.pay(decided.debts);
      decided = await this.#consult(interaction, route, decided.refusal, began);
    }
    const { outcome, reply, debts } = decided;
    const { showing } = reply;
    const answer = this.#api.acknowledge(interaction, reply);
    if (showing) {
      outbox.tasks.add(
        this.#sync.follow(showing, answer).then((mend) => mend && outbox.transact(mend)),
      );
    }
    const delivery = await answer;
    this.#unanswered -= 1;

    if (debts) outbox.pay(debts, { showing, delivery });
    if (delivery.outcome === "failed") {
      outbox.tasks.add(outbox.transact((tx) => noteOutage(tx, interaction.channelId)));
    }
    const delivered = delivery.outcome === "sent";
    this.emit("answered", { name: route.name, outcome, delivered, ms: performance.now() - began });
    return decided;
  }

  async #consult(
    interaction: Interaction,
    route: Route,
    consultation: Consultation,
    began: number,
  ): Promise<Decided> {
    const left = () => began + DECIDE_MS - performance.now();
    const objection = await consultation.heard(left() - LAST_COMMIT_MS, this.outbox, this.#log);
    return objection
      ? refusing(catalogueFor(interaction.locale, this.#parts.offered.wording), objection)
      : this.#decide(interaction, route, { patienceMs: left() });
  }

  async #ignore(interaction: Interaction): Promise<void> {
    const began = performance.now();
    const delivered = (await this.#api.ignore(interaction)).outcome === "sent";
    const ms = performance.now() - began;
    this.emit("answered", { name: "double-click", outcome: "refused", delivered, ms });
  }

  /** Autocomplete cannot apologise, so a fault gives no suggestions. The command can still be sent. */
  async #suggest(interaction: Interaction): Promise<void> {
    const began = performance.now();
    const route = this.#route(interaction);
    const name = `${route.name} (autocomplete)`;
    const ctx = {
      interaction,
      t: catalogueFor(interaction.locale, this.#parts.offered.wording),
      lookUp: lookUpsInTime(this.#api.urgentLookUp),
      offered: this.#parts.offered,
    };
    let suggestions: readonly Suggestion[] | undefined;
    let outcome: Handled["outcome"] = this.#unanswered >= MOST_UNANSWERED ? "busy" : "done";

    this.#unanswered += 1;
    try {
      if (outcome === "done") {
        suggestions = await this.#db.transact(async (tx) => route.suggest?.({ ...ctx, tx }));
      }
    } catch (error) {
      outcome = this.#report(error, name);
    }
    const delivered = (await this.#api.suggest(interaction, suggestions ?? [])).outcome === "sent";
    this.#unanswered -= 1;
    this.emit("answered", { name, outcome, delivered, ms: performance.now() - began });
  }

  #report(error: unknown, name: string): Fault {
    this.#log.error({ err: error, name }, "An interaction failed");
    return error instanceof StoreError ? error.fault : "bug";
  }

  /** The one place where refusals and faults become words. */
  async #decide(
    interaction: Interaction,
    route: Route,
    consent?: { patienceMs: number },
  ): Promise<Decided> {
    const t = catalogueFor(interaction.locale, this.#parts.offered.wording);
    if (this.#unanswered > MOST_UNANSWERED) {
      this.#db.noteStall();
      return apology(t, "busy");
    }
    try {
      const lookUp = lookUpsInTime(this.#api.urgentLookUp);
      const consented = consent !== undefined;
      return await this.#db.transact(async (tx): Promise<Decided> => {
        const ctx = { tx, interaction, t, lookUp, consented, offered: this.#parts.offered };
        const observe = () => Promise.all(this.#parts.observers.map((each) => each(ctx)));
        for (let settled = 0; ; ) {
          await observe();
          const answer = await route.run(ctx);
          const overdue = overdueIn(tx, this.#parts.waits);
          const stands = overdue.length === settled;
          if (stands && !isRefusal(answer))
            return { outcome: "done", reply: answer, debts: recordDebts(tx) };
          await startOver(tx, overdue);
          settled = overdue.length;
          if (stands && isRefusal(answer)) {
            await observe();
            if (answer instanceof Consultation) await answer.question.note(tx);
            return refusing(t, answer, recordDebts(tx));
          }
        }
      }, consent?.patienceMs);
    } catch (error) {
      return apology(t, this.#report(error, route.name));
    }
  }
}
