import { z } from "zod";
import type { Transaction } from "../../db/transaction.ts";
import { awaitsCall, deadlineOf, delivered, isGivenUp } from "../../game/wait.ts";
import type { Delivery } from "../api.ts";
import {
  adopt,
  adoptInChannel,
  copyFor,
  inPublic,
  sameMessage,
  without,
} from "../messages/copies.ts";
import {
  type Attempt,
  insisting,
  type Job,
  type JobContext,
  job,
  nonceOf,
  oweJob,
  revise,
} from "../messages/jobs.ts";
import { type MessageRef, messageRefSchema, refAt } from "../messages/message-ref.ts";
import { linkTo } from "../messages/show.ts";
import type { Message } from "../reply.ts";
import { paragraphs } from "../text.ts";
import { lookAt } from "./boards.ts";
import { type Board, type Calling, callId, type PostedCall, type Waiting } from "./waiting.ts";

/** An interaction that a call can follow up, where the bot cannot post. */
export const cueSchema = messageRefSchema.pick({ token: true, tokenAt: true, channelId: true });

export type Cue = z.infer<typeof cueSchema>;

const CALLS = "calls";

const callsSchema = z.object({ table: z.string(), id: z.string(), cue: cueSchema.nullable() });

type Owed = z.infer<typeof callsSchema>;

type Waits<T extends Calling> = Pick<Waiting<T>, "screen" | "waits" | "venue">;

/** The keys of the waits whose call has been owed longest, which share a message. */
function nextToCall<T extends Calling>(waiting: Waits<T>, record: T) {
  const owed = [...waiting.waits(record)].filter(([, wait]) => awaitsCall(wait));
  const first = Math.min(...owed.map(([, { call }]) => call?.owedAt ?? 0));
  return owed.filter(([, { call }]) => call?.owedAt === first);
}

function staleCalls<T extends Calling>(waiting: Waits<T>, record: T): PostedCall[] {
  const live = [...waiting.waits(record)].map(([key, wait]) => callId(key, wait));
  return record.calls.filter(({ serves }) => !serves.some((each) => live.includes(each)));
}

/** After any change to a record's waits. */
export function oweCalls<T extends Calling>(
  tx: Transaction,
  waiting: Waits<T>,
  record: T,
  cue: Cue | null = null,
): void {
  if (nextToCall(waiting, record).length + staleCalls(waiting, record).length === 0) return;
  const data = { table: waiting.screen.table.name, id: record.id, cue };
  oweJob(tx, CALLS, waiting.venue(record).channelId, data);
}

/** Brings a record's calls into line with its waits: posts one that is owed, and clears those that are over. */
export function callsJob(games: readonly Waiting[]): Job {
  return job(CALLS, callsSchema, async (owed, ctx) => {
    const waiting = games.find(({ screen }) => screen.table.name === owed.table);
    const record = waiting && (await ctx.read((tx) => tx.get(waiting.screen.table, owed.id)));
    if (!waiting || !record) return {};
    const attempts = [
      await deliver(waiting, record, owed, ctx),
      ...(await Promise.all(
        staleCalls(waiting, record).map((call) => clear(waiting, record, call, ctx)),
      )),
    ];
    const failed = attempts.find(({ delivery }) => delivery?.outcome === "failed");
    async function settle(tx: Transaction) {
      for (const attempt of attempts) await attempt.settle?.(tx);
      // Another may have fallen due, or this one ended, while it was on its way.
      const now =
        attempts[0]?.settle && !failed && waiting && (await tx.get(waiting.screen.table, owed.id));
      if (waiting && now) oweCalls(tx, waiting, now);
    }
    return { delivery: failed?.delivery, settle };
  });
}

async function clear(
  waiting: Waiting,
  record: Calling,
  posted: PostedCall,
  { read, api }: JobContext,
): Promise<Attempt> {
  const [{ screen }, { on, ranOut }] = [waiting, posted];
  const result = ranOut && copyFor(record, null);
  const t = await read((tx) => screen.language(tx, on));
  const link = result && linkTo(result);
  const line = link && (waiting.ranOut?.(t, posted, link) ?? t.timeRanOut({ link }));
  const delivery = await (line ? api.edit(on, { content: `⌛ ${line}` }) : api.delete(on));
  async function settle(tx: Transaction) {
    const now = await tx.get(screen.table, record.id);
    const calls = now?.calls.filter((call) => !sameMessage(call.on, on)) ?? [];
    if (now) tx.put(screen.table, now.id, { ...now, calls });
  }
  return delivery.outcome === "failed" ? { delivery } : { settle };
}

/** A board that every call renews goes back to the venue, if its own place will not take it. */
async function deliver(waiting: Waiting, record: Calling, { cue }: Owed, ctx: JobContext) {
  const [board] = waiting.boards(record);
  const attempt = await callTo(board, waiting, record, cue, ctx);
  const moved = board?.copy && board.copy.channelId !== waiting.venue(record).channelId;
  const last =
    moved && board.renewed && attempt.delivery?.outcome === "gone"
      ? await callTo({ ...board, copy: undefined }, waiting, record, cue, ctx)
      : attempt;
  // A private thread lets in only its members, which no change of permissions will mend.
  const shutOut = !moved && waiting.venue(record).thread?.refuge === null;
  return shutOut ? last : { ...last, delivery: last.delivery && insisting(last.delivery) };
}

/** If the board is gone, the call is the new one. */
async function callTo(
  board: Board | undefined,
  waiting: Waiting,
  record: Calling,
  cue: Cue | null,
  ctx: JobContext,
): Promise<Attempt> {
  const [{ screen }, owed] = [waiting, nextToCall(waiting, record)];
  const [, first] = owed[0] ?? [];
  if (!first) return {};
  const venue = waiting.venue(record);
  const { there, place } = board
    ? await lookAt(ctx.api, venue, board)
    : { there: null, place: venue };
  const lost = there === false ? board : undefined;
  // The last click there has said whether a board that the bot posted would show its score.
  const last = inPublic(record).copies.findLast(({ channelId }) => channelId === place.channelId);
  const unsent = refAt(place, lost && last ? last.reachable : venue.installed);
  const serves = owed.map(([key, wait]) => callId(key, wait));

  const message = await ctx.read(async (tx) => {
    if (isGivenUp(first, tx.now)) return null;
    const keys = owed.map(([key]) => key);
    const call = await waiting.compose(tx, record, keys, deadlineOf(delivered(first, tx.now)));
    if (!call || !lost) {
      const link = board?.copy?.messageId && linkTo(board.copy);
      return call && { ...call, content: paragraphs([call.content, link]), unfinished: false };
    }
    const called = withDelivered(waiting, record, serves, tx.now);
    const shown = await screen.render(tx, await screen.language(tx, unsent), called, unsent);
    const content = paragraphs([call.content, shown.message.content]);
    return { ...shown.message, content, pings: call.pings, unfinished: Boolean(shown.illustrated) };
  });
  if (!message) return {};

  const nonce = nonceOf(
    `${record.id} ${place.channelId} ${first.call?.owedAt} ${record.callsMade}`,
  );
  const { delivery, on } = await send(ctx, unsent, message, nonce, [
    cue,
    ...record.copies.toReversed(),
  ]);
  if (!on) return { delivery };
  // The redraw that follows must add a board's picture, if it has one.
  const shows = lost && !message.unfinished ? record.revision + 1 : undefined;
  const call = { on: { ...on, shows }, serves, ranOut: false };
  return { settle: (tx) => noteDelivery(tx, waiting, record.id, call, lost) };
}

/** As the bot if it may post there, and otherwise as a follow-up. */
async function send(
  { api }: JobContext,
  to: MessageRef,
  message: Message,
  nonce: string,
  cues: readonly (Cue | null | undefined)[],
): Promise<{ delivery: Delivery; on?: MessageRef }> {
  const posted: Delivery = to.reachable
    ? await api.post(to.channelId, message, nonce)
    : { outcome: "gone" };
  if (posted.outcome === "sent")
    return { delivery: posted, on: { ...to, messageId: posted.messageId } };
  for (const cue of posted.outcome === "failed" ? [] : cues) {
    if (cue?.channelId !== to.channelId) continue;
    const by = { token: cue.token, tokenAt: cue.tokenAt };
    const delivery = await api.followUp(by, message);
    if (delivery.outcome === "failed") return { delivery };
    if (delivery.outcome === "sent")
      return { delivery, on: { ...to, ...by, followUp: true, messageId: delivery.messageId } };
  }
  return { delivery: posted };
}

function withDelivered(waiting: Waiting, record: Calling, serves: readonly string[], now: number) {
  return [...waiting.waits(record)]
    .filter(([key, wait]) => awaitsCall(wait) && serves.includes(callId(key, wait)))
    .reduce((next, [key, wait]) => waiting.withWait(next, key, delivered(wait, now)), record);
}

async function noteDelivery(
  tx: Transaction,
  waiting: Waiting,
  id: string,
  call: PostedCall,
  lost?: Board,
) {
  const { table } = waiting.screen;
  const found = await tx.get(table, id);
  if (!found) return;
  // Two processes can post with one nonce, and be given one message.
  if ([...found.copies, ...found.calls.map(({ on }) => on)].some((on) => sameMessage(on, call.on)))
    return;
  const record = {
    ...withDelivered(waiting, found, call.serves, tx.now),
    callsMade: found.callsMade + 1,
  };
  if (lost?.renewed) {
    const kept = lost.final ? record.copies.filter((copy) => copy.private) : [];
    const { copies, replaced } = adoptInChannel(record, call.on, lost.side);
    revise(tx, table, {
      ...record,
      copies: [...kept, ...copies],
      replaced: kept.reduce(without, replaced),
    });
  } else if (lost) {
    const others = lost.copy ? without(record.copies, lost.copy) : record.copies;
    const copies = adopt(
      { ...record, copies: others },
      call.on,
      others.length > 0 ? lost.side : null,
    );
    revise(tx, table, { ...record, ...copies });
  } else {
    const next = { ...record, calls: [...record.calls, call] };
    if (waiting.showsDeadline(next)) revise(tx, table, next);
    else tx.put(table, next.id, next);
  }
}
