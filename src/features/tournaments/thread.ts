import type { ThreadAutoArchiveDuration } from "discord.js";
import { z } from "zod";
import type { Table } from "../../db/table.ts";
import type { Transaction } from "../../db/transaction.ts";
import { threadState } from "../../discord/guild.ts";
import { withoutCopies } from "../../discord/messages/copies.ts";
import { job } from "../../discord/messages/jobs.ts";
import { serverCatalogue } from "../servers/language.ts";
import { titlesBy } from "./embed.ts";
import { styleOf } from "./style.ts";
import type { Tournament } from "./tournament.ts";

/** The fields of a style that is played in a thread, which hangs from its message. */
export const threadFields = {
  /** Whether the bot could give it a thread, when last seen. */
  mayThread: z.boolean(),
  /** When the thread is next looked at, since Discord does not say if it is deleted or locked. */
  lookAt: z.number(),
};

type Threaded = Tournament & Readonly<z.infer<z.ZodObject<typeof threadFields>>>;

/** Where its fixtures are called and played. */
export const courtOf = ({ threadId, channelId }: Tournament) => threadId ?? channelId;

/** The first calls wait for the thread. */
export const awaitsThread = ({ mayThread, threadId, begun, ended }: Threaded) =>
  mayThread && threadId === null && begun && !ended;

interface Rules<T> {
  readonly table: Table<T>;
  /** Of its two jobs, and stored. */
  readonly kinds: { readonly opening: string; readonly check: string };
  /** How long it may be idle before Discord puts it away. */
  readonly staysOpen: ThreadAutoArchiveDuration;
  /** After so many milliseconds without a thread, play goes to the channel. */
  readonly within: number;
  readonly lookEvery: number;
  /** Whether one that is deleted or locked is replaced, under a new message. Otherwise play goes to the channel. */
  readonly replaced: boolean;
  /** Whether calls have waited in vain to be posted there. */
  isStalled(tx: Transaction, tournament: T): Promise<boolean>;
  /** Saves one that has been given a thread, or has lost one, and calls its players to where it is now. */
  courtChanged(tx: Transaction, tournament: T): Promise<unknown>;
}

/** A style's thread: how it is opened, watched and given up. */
export function thread<T extends Threaded>({ table, kinds, lookEvery, ...rules }: Rules<T>) {
  /** With null, it goes on without one. */
  const playIn = (tx: Transaction, tournament: T, threadId: string | null) =>
    rules.courtChanged(tx, {
      ...tournament,
      threadId,
      mayThread: threadId !== null,
      lookAt: tx.now + lookEvery,
    });

  const opening = job(
    kinds.opening,
    z.object({ tournament: z.string(), at: z.number() }),
    async (data, { read, api }) => {
      const wanted = await read(async (tx) => {
        const found = await tx.get(table, data.tournament);
        if (!found || !awaitsThread(found)) return null;
        const { guildId, locale, channelId, copies } = found;
        const t = await serverCatalogue(tx, guildId, locale);
        const name = titlesBy(styleOf(tx, found).label).plainTitle(t, found);
        const messageId = copies.findLast((copy) => copy.channelId === channelId)?.messageId;
        return { name, channelId, messageId, late: tx.now >= data.at + rules.within };
      });
      if (!wanted) return {};
      const { name, channelId, messageId, late } = wanted;
      const delivery =
        messageId && !late
          ? await api.startThread(channelId, messageId, name, rules.staysOpen)
          : null;
      const deleted = delivery ? delivery.outcome === "gone" && !delivery.why : !messageId;
      // Discord has yet to say which message shows it, or a new one is on its way.
      const early = !late && (messageId === null || (deleted && rules.replaced));
      if (early || delivery?.outcome === "failed") return { delivery: { outcome: "failed" } };
      return {
        async settle(tx) {
          const now = await tx.get(table, data.tournament);
          if (!now || !awaitsThread(now) || now.channelId !== channelId) return;
          // A thread has the id of its message.
          await playIn(tx, now, (delivery?.outcome === "sent" && messageId) || null);
        },
      };
    },
  );

  /** Has the thread opened, if it is waiting for one. */
  function open(tx: Transaction, tournament: T): void {
    if (awaitsThread(tournament))
      opening.owe(tx, tournament.channelId, { tournament: tournament.id, at: tx.now });
  }

  /** A message has only one thread, so it takes a new message. */
  async function replace(tx: Transaction, tournament: T): Promise<void> {
    const waiting = { ...withoutCopies(tournament), threadId: null, lookAt: tx.now + lookEvery };
    await rules.courtChanged(tx, waiting);
    open(tx, waiting);
  }

  const check = job(
    kinds.check,
    z.object({ tournament: z.string(), threadId: z.string() }),
    async ({ tournament: id, threadId }, { read, api }) => {
      const state = await threadState(api.lookUp, threadId);
      const stalled = async (tx: Transaction) => {
        const found = await tx.get(table, id);
        return found !== undefined && rules.isStalled(tx, found);
      };
      if (state === "failed" || (state === "open" && !(await read(stalled)))) return {};
      return {
        async settle(tx) {
          const now = await tx.get(table, id);
          if (now?.threadId !== threadId || now.ended) return;
          await (state !== "open" && rules.replaced ? replace(tx, now) : playIn(tx, now, null));
        },
      };
    },
  );

  return {
    jobs: [opening, check],
    open,
    playIn,
    /** Has the thread looked at, if it is time to. */
    checked(tx: Transaction, tournament: T): T {
      const { id, threadId, lookAt } = tournament;
      if (threadId === null || lookAt > tx.now) return tournament;
      check.owe(tx, threadId, { tournament: id, threadId });
      return { ...tournament, lookAt: tx.now + lookEvery };
    },
  };
}
