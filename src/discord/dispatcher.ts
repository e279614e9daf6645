import { EventEmitter } from "node:events";
import type { APIInteraction } from "discord.js";
import type { Logger } from "pino";
import type { Database } from "../db/database.ts";
import { StoreError, type StoreFault } from "../db/store.ts";
import type { Notice } from "../db/transaction.ts";
import { type Catalogue, catalogueFor } from "../i18n/languages.ts";
import type { DiscordApi } from "./api.ts";
import type { Parts } from "./feature.ts";
import { type Interaction, readInteraction } from "./interaction.ts";
import { MessageSync } from "./messages/message-sync.ts";
import { REDRAW, redrawSchema } from "./messages/notice.ts";
import { isRefusal } from "./refusal.ts";
import { privately, type Reply, type Showing } from "./reply.ts";
import { createRouter, type Route } from "./router.ts";

/** More than this could not all be answered within Discord's 3 s. */
export const MOST_UNANSWERED = 2000;

type Fault = StoreFault | "busy" | "bug";

interface Decision {
  readonly outcome: "done" | "refused" | Fault;
  readonly reply: Reply;
  readonly notices: readonly Notice[];
}

export interface Answered {
  /** The command or the button's action, never its arguments: those may be a throw. */
  readonly name: string;
  readonly outcome: Decision["outcome"];
  readonly delivered: boolean;
  readonly ms: number;
}

function apology(t: Catalogue, fault: Fault): Decision {
  return { outcome: fault, reply: privately({ content: t.faults[fault] }), notices: [] };
}

/** Where every interaction arrives: decide, commit, answer once, then tell the other messages. */
export class Dispatcher extends EventEmitter<{ answered: [Answered] }> {
  readonly #db: Database;
  readonly #api: DiscordApi;
  readonly #log: Logger;
  readonly #parts: Parts;
  readonly #route: (interaction: Interaction) => Route;
  readonly #sync: MessageSync;
  readonly #work = new Set<Promise<void>>();
  #unanswered = 0;

  constructor(db: Database, api: DiscordApi, parts: Parts, log: Logger) {
    super();
    this.#parts = parts;
    this.#route = createRouter(parts);
    this.#db = db;
    this.#api = api;
    this.#log = log;
    this.#sync = new MessageSync(db, api, log);
  }

  get unanswered(): number {
    return this.#unanswered;
  }

  /** Resolves once the interaction has been answered. Never rejects. */
  receive(raw: APIInteraction): Promise<void> {
    return this.#keep(this.#answer(raw));
  }

  /** `answered` is the board that the interaction's own answer has already updated. */
  announce(notices: readonly Notice[], answered?: Showing): void {
    for (const { kind, data } of notices) {
      this.#keep(kind === REDRAW ? this.#redraw(data, answered) : this.#post(kind, data));
    }
  }

  async #redraw(data: object, answered?: Showing): Promise<void> {
    const { table, id } = redrawSchema.parse(data);
    const screen = this.#parts.screens.find((each) => each.table.name === table);
    const own = id === answered?.subject.id ? answered : undefined;
    if (screen && (!own || own.twinned)) await this.#sync.refresh({ screen, id }, own?.board);
  }

  async #post(kind: string, data: object): Promise<void> {
    const announcement = this.#parts.announcements.find((each) => each.kind === kind);
    const post = announcement && (await this.#db.read((tx) => announcement.compose(tx, data)));
    if (post) await this.#api.post(post.channelId, post.message);
  }

  /** Resolves when nothing is in flight. */
  async idle(): Promise<void> {
    while (this.#work.size > 0) await Promise.all(this.#work);
  }

  async #answer(raw: APIInteraction): Promise<void> {
    const interaction = readInteraction(raw);
    if (!interaction) return;
    const began = performance.now();

    this.#unanswered += 1;
    const route = this.#route(interaction);
    const { outcome, reply, notices } = await this.#decide(interaction, route);
    const answer = this.#api.acknowledge(interaction, reply);
    if (reply.showing) this.#keep(this.#sync.follow(reply.showing, answer));
    const delivered = (await answer).outcome === "sent";
    this.#unanswered -= 1;

    this.announce(notices, reply.showing);
    if (reply.followUp && delivered) {
      this.#keep(this.#api.followUp(interaction.token, reply.followUp));
    }
    this.emit("answered", { name: route.name, outcome, delivered, ms: performance.now() - began });
  }

  /** The one place where refusals and faults become words. */
  async #decide(interaction: Interaction, route: Route): Promise<Decision> {
    const t = catalogueFor(interaction.locale);
    if (this.#unanswered > MOST_UNANSWERED) {
      this.#db.noteOutage();
      return apology(t, "busy");
    }
    try {
      const { value, notices } = await this.#db.transact(async (tx) => {
        const answer = await route.run({ tx, interaction, t, commands: this.#parts.commands });
        if (isRefusal(answer)) tx.rollBack();
        return answer;
      });
      if (!isRefusal(value)) return { outcome: "done", reply: value, notices };
      return { outcome: "refused", reply: privately({ content: value.explain(t) }), notices };
    } catch (error) {
      this.#log.error({ err: error, name: route.name }, "An interaction failed");
      return apology(t, error instanceof StoreError ? error.fault : "bug");
    }
  }

  #keep(work: Promise<unknown>): Promise<void> {
    const kept = work.then(
      () => void this.#work.delete(kept),
      (error: unknown) => {
        this.#work.delete(kept);
        this.#log.error({ err: error }, "Work after a commit failed");
      },
    );
    this.#work.add(kept);
    return kept;
  }
}
