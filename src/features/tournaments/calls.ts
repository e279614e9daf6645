import { Routes, userMention } from "discord.js";
import { z } from "zod";
import { pairOf } from "../../db/fields.ts";
import type { Transaction } from "../../db/transaction.ts";
import { COLOURS, row } from "../../discord/controls.ts";
import { withoutCopies } from "../../discord/messages/copies.ts";
import { announcement, job, type Post, revise } from "../../discord/messages/jobs.ts";
import { type Bracket, contenders } from "../../game/bracket/bracket.ts";
import { callAllAgain, newlyDue, READY_WITHIN, withPairing } from "../../game/bracket/knockout.ts";
import { awaitsCall, startClock } from "../../game/match/timing.ts";
import type { Pair } from "../../game/rules/move.ts";
import { fromNow } from "../../i18n/markup.ts";
import { MINUTE, SECOND } from "../../runtime/clock.ts";
import { versus } from "../matches/embeds/terms.ts";
import { saveMatch } from "../matches/save.ts";
import { sessionOf } from "../players/session.ts";
import { serverCatalogue } from "../servers/language.ts";
import { pingableIn } from "../servers/server.ts";
import { withdrawnCall } from "./announcements.ts";
import { plainTitle, readyButton, tournamentTitle } from "./embed.ts";
import { texts } from "./texts/index.ts";
import { courtOf, inPlay, isCalledOff, type Tournament, tournaments } from "./tournament.ts";

/** More than a bracket of 64 needs without replays. */
const MOST_CALLS = 100;

/** After this, the calls go to the channel. */
const THREAD_WITHIN = MINUTE;

/** Well within the usual clock of a duel. */
const LOOK_EVERY = 20 * SECOND;

/** Each pairing's index, and when it fell due. */
type Due = readonly Pair<number>[];

const awaitsThread = ({ mayThread, threadId, ended }: Tournament) =>
  mayThread && threadId === null && !ended;

/** The first calls wait for the thread, which then owes them. */
export function oweCall(tx: Transaction, tournament: Tournament, pairings: Due): void {
  const { id, channelId, revision } = tournament;
  if (pairings.length === 0) return;
  if (awaitsThread(tournament)) threadOpening.owe(tx, channelId, { tournament: id, at: tx.now });
  else
    pairingCall.owe(tx, courtOf(tournament), { tournament: id, revision, pairings: [...pairings] });
}

function uncalled({ pairings }: Bracket, due: Due) {
  return due.flatMap(([index, since]) => {
    const pairing = pairings[index];
    const waiting =
      pairing?.state === "due" && pairing.since === since && pairing.calledAt === null;
    return waiting ? [[index, pairing] as const] : [];
  });
}

/** Gives a tournament its thread, or with null goes on without one, and calls the pairings due there. */
function playIn(tx: Transaction, tournament: Tournament, threadId: string | null): Tournament {
  const next = revise(tx, tournaments, {
    ...tournament,
    threadId,
    mayThread: threadId !== null,
    lookAt: tx.now + LOOK_EVERY,
    bracket: tournament.bracket && callAllAgain(tournament.bracket, tx.now),
  });
  if (next.bracket) oweCall(tx, next, newlyDue(null, next.bracket));
  return next;
}

/** The boards in play are posted in the tournament's channel, and their players are called there. */
export async function moveBoards(tx: Transaction, cup: Tournament): Promise<void> {
  for (const match of await inPlay(tx, cup)) {
    const venue = { ...match.venue, channelId: cup.channelId };
    const unseen = { ...withoutCopies(match), venue, call: null, seenAt: [0, 0] } as const;
    await saveMatch(tx, startClock(unseen, tx.now));
  }
}

/** Moves everything to the channel. */
async function leaveThread(tx: Transaction, id: string, threadId: string): Promise<void> {
  const cup = await tx.get(tournaments, id);
  if (cup?.threadId === threadId && !cup.ended) await moveBoards(tx, playIn(tx, cup, null));
}

/** Whether a pairing has waited in vain for its board and its call. */
async function isStalled(tx: Transaction, id: string): Promise<boolean> {
  const cup = await tx.get(tournaments, id);
  return (cup ? await inPlay(tx, cup) : []).some(
    (match) =>
      match.copies.length === 0 && awaitsCall(match) && tx.now >= match.activeAt + LOOK_EVERY,
  );
}

const lockedSchema = z.object({ thread_metadata: z.object({ locked: z.literal(true) }) });

export const threadCheck = job(
  "thread-check",
  z.object({ tournament: z.string(), threadId: z.string() }),
  async ({ tournament, threadId }, { read, api }) => {
    const thread = await api.lookUp(Routes.channel(threadId));
    const lost =
      thread.outcome === "found"
        ? lockedSchema.safeParse(thread.body).success ||
          (await read((tx) => isStalled(tx, tournament)))
        : thread.outcome === "hidden";
    return lost ? { settle: (tx) => leaveThread(tx, tournament, threadId) } : {};
  },
);

/** Has the thread looked at, if it is time to. */
export function withThreadChecked(tx: Transaction, cup: Tournament): Tournament {
  const { id: tournament, threadId, lookAt } = cup;
  if (threadId === null || lookAt > tx.now) return cup;
  threadCheck.owe(tx, threadId, { tournament, threadId });
  return { ...cup, lookAt: tx.now + LOOK_EVERY };
}

export const threadOpening = job(
  "cup-thread",
  z.object({ tournament: z.string(), at: z.number() }),
  async (data, { read, api }) => {
    const wanted = await read(async (tx) => {
      const cup = await tx.get(tournaments, data.tournament);
      if (!cup || !awaitsThread(cup)) return null;
      const name = plainTitle(await serverCatalogue(tx, cup.guildId, cup.locale), cup);
      const bracket = cup.copies.findLast((copy) => copy.channelId === cup.channelId);
      const inTime = tx.now < data.at + THREAD_WITHIN;
      return { name, channelId: cup.channelId, messageId: inTime ? bracket?.messageId : undefined };
    });
    if (!wanted) return {};
    const { name, channelId, messageId } = wanted;
    // Discord has yet to say which message shows the bracket.
    if (messageId === null) return { delivery: { outcome: "failed" } };
    const delivery = messageId ? await api.startThread(channelId, messageId, name) : undefined;
    if (delivery?.outcome === "failed") return { delivery: { outcome: "failed" } };
    return {
      async settle(tx) {
        const cup = await tx.get(tournaments, data.tournament);
        if (!cup || !awaitsThread(cup) || cup.channelId !== channelId) return;
        // A thread has the id of its message.
        playIn(tx, cup, (delivery?.outcome === "sent" && messageId) || null);
      },
    };
  },
);

/** One that has been owed again meanwhile is called too, if this call was all that the next would be. */
async function markCalled(
  tx: Transaction,
  id: string,
  named: ReturnType<typeof uncalled>,
  call: Tournament["calls"][number],
) {
  const tournament = await tx.get(tournaments, id);
  if (!tournament?.bracket) return;
  if (isCalledOff(tournament))
    return withdrawnCall.owe(tx, call.channelId, { tournament: id, ...call });
  const { pairings } = tournament.bracket;
  const due = named.map(([index, { since, ready }]): Pair<number> => {
    const now = pairings[index];
    const serves = now?.state === "due" && !ready && call.channelId === courtOf(tournament);
    return [index, serves ? now.since : since];
  });
  const bracket = uncalled(tournament.bracket, due).reduce<Bracket>(
    (called, [index, pairing]) => withPairing(called, index, { ...pairing, calledAt: tx.now }),
    tournament.bracket,
  );
  tx.put(tournaments, id, {
    ...tournament,
    bracket,
    calls: [...tournament.calls, call].slice(-MOST_CALLS),
  });
}

/** Mentions go in the content, since those in an embed notify nobody. */
export const pairingCall = announcement(
  "pairing-call",
  z.object({
    tournament: z.string(),
    /** Tells the call to a replay from the first. */
    revision: z.int(),
    pairings: z.array(pairOf(z.number())),
  }),
  async (tx, data): Promise<Post | null> => {
    const tournament = await tx.get(tournaments, data.tournament);
    if (!tournament?.bracket || tournament.ended) return null;
    const { id, bracket, guildId, threadId } = tournament;
    const t = await serverCatalogue(tx, guildId, tournament.locale);
    const lines: string[] = [];
    const pings: string[] = [];
    const named = uncalled(bracket, data.pairings);
    for (const [index, pairing] of named) {
      const mentions = [];
      for (const seed of contenders(bracket, index)) {
        const session = await sessionOf(tx, tournament.entrants[seed] ?? null);
        mentions.push(session ? userMention(session.userId) : t.game.deletedPlayer);
        if (session && pairing.ready?.seed !== seed) pings.push(session.userId);
      }
      lines.push(versus(t, mentions[0] ?? "?", mentions[1] ?? "?"));
    }
    if (lines.length === 0) return null;
    const description = `${tournamentTitle(t, tournament)}\n${texts(t).call(fromNow(tx.now + READY_WITHIN))}`;
    const message = {
      content: lines.join("\n"),
      embeds: [{ description, color: COLOURS.tense }],
      components: [row(readyButton(t, id))],
      pings: await pingableIn(tx, guildId, pings),
    };
    const channelId = courtOf(tournament);
    return {
      channelId,
      message,
      insistent: threadId === null,
      delivered: (tx, messageId) => markCalled(tx, id, named, { channelId, messageId }),
      undeliverable: (tx) => leaveThread(tx, id, channelId),
    };
  },
);
