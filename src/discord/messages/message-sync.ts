import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import type { Decision } from "../../db/database.ts";
import type { Transaction } from "../../db/transaction.ts";
import { MINUTE } from "../../runtime/clock.ts";
import type { Delivery, DiscordApi } from "../api.ts";
import type { Rendering, Screen, Showing, Subject } from "../reply.ts";
import { amend, forget, sameMessage, without, withReplaced } from "./copies.ts";
import { InFlight } from "./in-flight.ts";
import {
  type Attempt,
  insisting,
  isForbidden,
  type Job,
  type JobContext,
  job,
  nonceOf,
  oweRedraw,
  REDRAW,
  redrawSchema,
} from "./jobs.ts";
import { type MessageRef, refAt, type Shown } from "./message-ref.ts";
import { noteOutage } from "./outages.ts";
import { findShown, mayShow, retiredMessage } from "./show.ts";

/** An edit that takes longer may outlast the shortest clock, so it counts as missed at once. */
const SLOW_MS = 3000;

/** Unasked, for one record. Something that deletes each at once must not be fought for ever. */
const MOST_POSTS = 3;

type Change = (shown: Shown) => Partial<Shown>;

/** What one redraw has learnt, to be committed at its end. */
interface Findings {
  readonly changes: Change[];
  readonly deliveries: Delivery[];
  /** Messages that may be wrong, as when another write crossed this one. */
  readonly doubtful: MessageRef[];
  /** The players may have been left without a true message. */
  missed: boolean;
}

/**
 * Keeps every copy of a record true. When the last write in flight to a message has landed, the record
 * is read again, and if the message could be wrong, a redraw is owed. Earlier writes leave that to the
 * last, so no backlog can form.
 */
export class MessageSync {
  readonly #screens: readonly Screen[];
  readonly #log: Logger;
  readonly #inFlight = new InFlight();
  /** Channels that have lately taken words but no picture, in which one would hold up every edit. */
  readonly #textOnly = new LRUCache<string, true>({ max: 1000, ttl: 5 * MINUTE });

  readonly redraw: Job = job(REDRAW, redrawSchema, async ({ table, id, revision }, ctx) => {
    const screen = this.#screens.find((each) => each.table.name === table);
    return screen ? this.#redraw({ screen, id }, revision, ctx) : {};
  });

  constructor(screens: readonly Screen[], log: Logger) {
    this.#screens = screens;
    this.#log = log;
  }

  /** Watches an interaction's own answer, and gives the decision that mends what it left wrong. */
  async follow(showing: Showing, answer: Promise<Delivery>): Promise<Decision<void> | null> {
    const { subject, on, before } = showing;
    const candidates = await this.#inFlight.track(showing, answer);
    if ((await answer).outcome === "sent") {
      if (candidates.length === 0) return null;
      return async (tx) => {
        if (await this.#isWrong(tx, subject, on, candidates)) await repair(tx, subject, on);
      };
    }
    // The redraw that a new message owes finds out what became of it.
    if (on.messageId === null) return null;
    return async (tx) => {
      const shown = await findShown(tx, subject);
      if (shown && before && shown.copies.some(({ token }) => token === on.token)) {
        const { token, tokenAt } = before;
        tx.put(subject.screen.table, shown.id, {
          ...shown,
          ...amend(shown, on, { token, tokenAt }),
        });
      }
      await repair(tx, subject, on);
    };
  }

  async #isWrong(
    tx: Transaction,
    subject: Subject,
    on: MessageRef,
    candidates: Showing["revision"][],
  ) {
    const shown = await findShown(tx, subject);
    if (!shown || this.#inFlight.has(on)) return false;
    const right = shown.copies.some((copy) => sameMessage(copy, on)) ? shown.revision : null;
    return candidates.some((revision) => revision !== right);
  }

  async #redraw(subject: Subject, revision: number, ctx: JobContext): Promise<Attempt> {
    const found: Findings = { changes: [], deliveries: [], doubtful: [], missed: false };
    const settle = (tx: Transaction) => commitFindings(tx, subject, found);
    const { showing, delivery } = ctx.answered ?? {};
    const answered = showing?.subject.id === subject.id ? showing : undefined;
    if (answered?.on.messageId === null && delivery?.outcome !== "failed" && delivery) {
      learn(found, subject, answered.on, delivery);
    }

    /** The record with what has been learnt, unless a later redraw has overtaken this one. */
    const current = async (tx: Transaction) => {
      const shown = await findShown(tx, subject);
      return shown?.revision === revision ? applied(shown, found) : undefined;
    };
    const shown = await ctx.read(current);
    if (!shown) return { settle };

    // Discord does not name the message when it is answered twice, but does when it is edited.
    const isTrue = (copy: MessageRef) =>
      copy.messageId !== null &&
      answered &&
      delivery?.outcome === "sent" &&
      !answered.unfinished &&
      sameMessage(copy, answered.on);
    const stale = shown.copies.filter((copy) => !isTrue(copy) && copy.shows !== revision);
    await Promise.all(stale.map((copy) => this.#rewrite(subject, copy, current, found, ctx)));

    // A copy is retired only once the one that replaces it is known to be there.
    const { copies, replaced } = applied(shown, found);
    if (copies.every(({ messageId }) => messageId !== null)) {
      await Promise.all(replaced.map((copy) => this.#rewrite(subject, copy, current, found, ctx)));
    }
    if (copies.length === 0) await postAnew(subject, current, found, ctx);
    return { delivery: found.deliveries.find(({ outcome }) => outcome === "failed"), settle };
  }

  /** Edits one message to what it should show: the record, or the line of a replaced copy. */
  async #rewrite(
    subject: Subject,
    on: MessageRef,
    current: Decision<Shown | undefined>,
    found: Findings,
    ctx: JobContext,
  ) {
    const { screen } = subject;
    await this.#inFlight.landed(on);
    const wanted = await ctx.read(async (tx) => {
      const shown = await current(tx);
      if (!shown) return null;
      if (!shown.copies.some((copy) => sameMessage(copy, on))) {
        const unwanted = !on.private && screen.leavesNoTrail?.(shown);
        return { revision: null, message: await retiredMessage(tx, screen, shown, on), unwanted };
      }
      return {
        revision: shown.revision,
        ...(await screen.render(tx, await screen.language(tx, on), shown, on)),
      };
    });
    if (!wanted) return;

    const deleted = "unwanted" in wanted && wanted.unwanted ? await ctx.api.delete(on) : null;
    const undeleted = !deleted || deleted.outcome === "refused" || isForbidden(deleted);
    const write = undeleted ? this.#edit(ctx.api, on, wanted) : Promise.resolve(deleted);
    const tracked = this.#inFlight.track({ subject, on, revision: wanted.revision }, write);
    const slow = await Promise.race([
      write.then(() => false),
      sleep(SLOW_MS, true, { ref: false }),
    ]);
    if (slow && wanted.revision !== null) await ctx.read((tx) => noteOutage(tx, subject.id));
    const candidates = await tracked;
    const delivery = await write;
    found.deliveries.push(delivery);
    if (wanted.revision !== null) learn(found, subject, on, delivery);
    else if (delivery.outcome !== "failed")
      found.changes.push(({ replaced }) => ({ replaced: without(replaced, on) }));

    if (delivery.outcome !== "sent" || candidates.length === 0) return;
    if (await ctx.read((tx) => this.#isWrong(tx, subject, on, candidates))) found.doubtful.push(on);
  }

  /** A picture that cannot be rendered or sent must not cost the message its words. */
  async #edit(
    api: DiscordApi,
    on: MessageRef,
    { message, illustrated }: Rendering,
  ): Promise<Delivery> {
    if (this.#textOnly.has(on.channelId)) return api.edit(on, message);
    const whole = await illustrated?.().catch((err: unknown) =>
      this.#log.warn({ err }, "A picture was not rendered"),
    );
    const delivery = whole && (await api.edit(on, whole));
    // A rate limit would stop the words too.
    if (delivery?.outcome === "sent" || (delivery && "retryAfter" in delivery)) return delivery;
    const plain = await api.edit(on, message);
    if (delivery && delivery.outcome !== "refused" && plain.outcome === "sent")
      this.#textOnly.set(on.channelId, true);
    return plain;
  }
}

function applied(shown: Shown, { changes }: Findings): Shown {
  let record = shown;
  for (const change of changes) record = { ...record, ...change(record) };
  return record;
}

/** Notes what Discord's answer says of a current copy: its id, or that it is not there. */
function learn(found: Findings, { screen }: Subject, on: MessageRef, delivery: Delivery): void {
  const unknown = on.messageId === null;
  if (delivery.outcome === "sent") {
    const { messageId } = delivery;
    if (unknown && messageId) found.changes.push((shown) => amend(shown, on, { messageId }));
    return;
  }
  found.missed = true;
  if (delivery.outcome === "gone" || (unknown && delivery.outcome === "refused")) {
    found.changes.push((shown) => forget(shown, on, (copy) => mayShow(screen, shown, copy)));
  }
}

async function postAnew(
  { screen }: Subject,
  current: Decision<Shown | undefined>,
  found: Findings,
  ctx: JobContext,
) {
  const post = await ctx.read(async (tx) => {
    const shown = await current(tx);
    const home = shown && screen.home?.(shown);
    if (!shown || !home || (shown.posts ?? 0) >= MOST_POSTS) return null;
    const on = refAt(home, true);
    return { on, shown, ...(await screen.render(tx, await screen.language(tx, on), shown, on)) };
  });
  if (!post) return;
  const { id, posts = 0 } = post.shown;
  // Not the job's nonce, since the redraw of a later revision may be the one that tries again.
  const nonce = nonceOf(`${id} ${post.on.channelId} ${posts}`);
  const delivery = await ctx.api.post(post.on.channelId, post.message, nonce);
  found.deliveries.push(insisting(delivery));
  if (delivery.outcome !== "sent") return;
  const on = { ...post.on, messageId: delivery.messageId };
  found.changes.push(({ copies }) => ({
    posts: posts + 1,
    // Meanwhile a player may have posted one.
    copies: copies.length === 0 ? [on] : copies,
  }));
  // It has no picture yet, and may be what an earlier attempt sent.
  found.doubtful.push(on);
}

async function commitFindings(tx: Transaction, subject: Subject, found: Findings): Promise<void> {
  const before = await findShown(tx, subject);
  if (!before) return;
  const shown = applied(before, found);
  tx.put(subject.screen.table, shown.id, shown);
  if (found.missed) await noteOutage(tx, shown.id);

  const returned = shown.copies.filter((copy) =>
    before.replaced.some((each) => sameMessage(each, copy)),
  );
  for (const on of [...found.doubtful, ...returned]) await repair(tx, subject, on);
}

/** Owes a redraw of a message that may be wrong, whether it is current or has been replaced. */
async function repair(tx: Transaction, subject: Subject, on: MessageRef): Promise<void> {
  const found = await findShown(tx, subject);
  if (!found) return;
  const known = [...found.copies, ...found.replaced].some((copy) => sameMessage(copy, on));
  const shown = known ? found : { ...found, replaced: withReplaced(found, on) };
  tx.put(subject.screen.table, shown.id, shown);
  oweRedraw(tx, subject.screen.table, shown);
}
