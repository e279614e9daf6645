import { hash } from "node:crypto";
import type { Logger } from "pino";
import { z } from "zod";
import type { Decision } from "../../db/database.ts";
import type { Table } from "../../db/table.ts";
import type { Transaction } from "../../db/transaction.ts";
import type { Delivery, DiscordApi } from "../api.ts";
import type { Message, Showing } from "../reply.ts";
import { liveToken, messageRefSchema, type Shown } from "./message-ref.ts";

/** How the answer went, for the jobs that its interaction left, on their first run. */
export interface Answered {
  readonly showing: Showing | undefined;
  readonly delivery: Delivery;
}

/** Within Discord's 25 characters. */
export const nonceOf = (text: string) => hash("sha256", text, "base64url").slice(0, 24);

export interface JobContext {
  read<T>(reading: Decision<T>): Promise<T>;
  readonly api: DiscordApi;
  readonly log: Logger;
  /** The same for every run of a job with the same data. */
  readonly nonce: string;
  readonly answered: Answered | undefined;
}

/** `denied` marks a failure for want of a permission, which is tried again only a few times. */
type Outcome = Delivery & { readonly denied?: true };

export interface Attempt {
  /** Only `failed` is tried again. Absent if events have overtaken the job. */
  readonly delivery?: Outcome;
  /** It is never given up. */
  readonly untiring?: boolean;
  /** Committed with the job's removal, or with its next attempt. */
  settle?(tx: Transaction): Promise<unknown>;
}

/** A kind of thing that the bot can owe Discord. It is made from the records as they stand when it runs. */
export interface Job {
  readonly kind: string;
  run(data: unknown, ctx: JobContext): Promise<Attempt>;
}

export function oweJob(tx: Transaction, kind: string, lane: string, data: object): void {
  tx.notices.set(`${kind} ${JSON.stringify(data)}`, { kind, data, lane });
}

/** `kind` and the shape of `Data` are stored: add kinds, and never change one. */
export function job<Data extends object>(
  kind: string,
  schema: z.ZodType<Data>,
  run: (data: Data, ctx: JobContext) => Promise<Attempt>,
) {
  return {
    kind,
    run: (data: unknown, ctx: JobContext) => run(schema.parse(data), ctx),
    /** Jobs in one lane run in turn. Name the channel, whose rate limit they share. */
    owe(tx: Transaction, lane: string, data: Data): void {
      oweJob(tx, kind, lane, data);
    },
  };
}

export const isForbidden = (delivery: Delivery) =>
  delivery.outcome === "gone" && delivery.why === "forbidden";

/** A permission that is missing may be given back, so a post that it stopped is worth trying again. */
export const insisting = (delivery: Delivery): Outcome =>
  isForbidden(delivery) ? { outcome: "failed", denied: true } : delivery;

export interface Post {
  readonly channelId: string;
  readonly message: Message;
  /** Tries again though the bot may not post there. */
  readonly insistent?: boolean;
  /** Discord has refused it for good. */
  undeliverable?(tx: Transaction): Promise<unknown>;
}

/** Null is a post that events have overtaken. */
export async function announce(post: Post | null, { api, nonce }: JobContext): Promise<Attempt> {
  if (!post) return {};
  const posted = await api.post(post.channelId, post.message, nonce);
  const delivery = post.insistent ? insisting(posted) : posted;
  const refused = delivery.outcome === "gone" || delivery.outcome === "refused";
  return { delivery, settle: refused ? post.undeliverable : undefined };
}

/** A job that posts a new message, made from the records alone. */
export function announcement<Data extends object>(
  kind: string,
  schema: z.ZodType<Data>,
  compose: (tx: Transaction, data: Data) => Promise<Post | null>,
) {
  return job(kind, schema, async (data, ctx) =>
    announce(await ctx.read((tx) => compose(tx, data)), ctx),
  );
}

const tokenSchema = messageRefSchema.pick({ token: true, tokenAt: true });

export const handleSchema = tokenSchema.extend(
  messageRefSchema.pick({ channelId: true, messageId: true, reachable: true, followUp: true })
    .shape,
);

export const deletion = job("delete", handleSchema, async (handle, { api }) => ({
  delivery: await api.delete(handle),
}));

/** A few words after an answer, which could not carry them: an edit notifies nobody, and is not private. */
export const followUp = job(
  "follow-up",
  tokenSchema.extend({ content: z.string(), pings: z.array(z.string()), private: z.boolean() }),
  async (data, { api }) => ({
    delivery: await api.followUp(data, data, data.private ? "private" : undefined),
  }),
);

export const REDRAW = "redraw";

export const redrawSchema = z.object({ table: z.string(), id: z.string(), revision: z.int() });

/** The key of a record's redraw among a transaction's notices. */
export const redrawKey = (id: string) => `${REDRAW} ${id}`;

export function oweRedraw(
  tx: Transaction,
  table: { name: string },
  { id, revision, copies }: Shown,
): void {
  // An edit by an interaction's token does not wait for the channel's rate limit.
  const lane = copies.find((copy) => !liveToken(copy, tx.now))?.channelId ?? id;
  tx.notices.set(redrawKey(id), { kind: REDRAW, data: { table: table.name, id, revision }, lane });
}

/** Saves a change that shows, and owes the record's messages a redraw. */
export function revise<T extends Shown>(tx: Transaction, table: Table<T>, changed: NoInfer<T>): T {
  const record = { ...changed, revision: changed.revision + 1 };
  tx.put(table, record.id, record);
  oweRedraw(tx, table, record);
  return record;
}
