import { messageLink, userMention } from "discord.js";
import { z } from "zod";
import type { Transaction } from "../../db/transaction.ts";
import type { Delivery, Token } from "../../discord/api.ts";
import { copyFor } from "../../discord/messages/copies.ts";
import { deletion, handleSchema, job, revise } from "../../discord/messages/jobs.ts";
import type { Message } from "../../discord/reply.ts";
import { awaitsCall, deadlineIfCalled } from "../../game/match/timing.ts";
import { fromNow } from "../../i18n/markup.ts";
import { sessionOf } from "../players/session.ts";
import { serverCatalogue } from "../servers/language.ts";
import { homeOf, pingableIn } from "../servers/server.ts";
import { type DuelRecord, matches } from "./match.ts";
import { texts } from "./texts/index.ts";

/** The interaction whose throw began the clock. */
const throwSchema = handleSchema.pick({ token: true, tokenAt: true, channelId: true });

export type ThrownBy = z.infer<typeof throwSchema>;

async function uncalled(tx: Transaction, id: string, owedAt: number) {
  const duel = await tx.get(matches, id);
  if (!duel || duel.kind === "solo" || duel.call?.owedAt !== owedAt || !awaitsCall(duel))
    return null;
  return { ...duel, call: duel.call };
}

/** Where the first of those to be called was last playing, which their rival cannot move. */
function placeOf(duel: DuelRecord) {
  const copy = copyFor(duel, duel.call?.sides[0] ?? null);
  return { copy, channelId: copy?.channelId ?? duel.venue.channelId };
}

async function compose(tx: Transaction, duel: DuelRecord): Promise<Message> {
  const { guildId, locale } = duel.venue;
  const words = texts(await serverCatalogue(tx, guildId, locale)).duel;
  const called = await Promise.all(
    (duel.call?.sides ?? []).map((side) => sessionOf(tx, duel.players[side])),
  );
  const userIds = called.flatMap((session) => session?.userId ?? []);
  const { copy } = placeOf(duel);
  const board = copy?.messageId
    ? messageLink(copy.channelId, copy.messageId, guildId ?? "@me")
    : words.findBoard;
  const line = words.call(
    userIds.map(userMention).join(" "),
    fromNow(deadlineIfCalled(duel, tx.now)),
  );
  return {
    content: `⏳ ${line}\n${board}`,
    pings: await pingableIn(tx, homeOf(duel.venue), userIds),
  };
}

/** Calls the duellists who were not present when their clock began. Their time runs from its delivery. */
export const duelCall = job(
  "duel-call",
  z.object({ match: z.string(), owedAt: z.number(), thrownBy: throwSchema.nullable() }),
  async ({ match, owedAt, thrownBy }, { read, api }) => {
    const found = await read(async (tx) => {
      const duel = await uncalled(tx, match, owedAt);
      return duel && { duel, message: await compose(tx, duel) };
    });
    if (!found) return {};
    const { duel, message } = found;
    const { copy, channelId } = placeOf(duel);
    const reachable = duel.venue.installed;

    // Several jobs can be owed for one call, each with another token to fall back on.
    let delivery: Delivery = reachable
      ? await api.post(channelId, message, `${match}${owedAt.toString(36)}`)
      : { outcome: "gone" };
    let by: Token = { token: null, tokenAt: 0 };
    for (const each of [thrownBy, copy]) {
      if (
        each?.channelId !== channelId ||
        delivery.outcome === "sent" ||
        delivery.outcome === "failed"
      )
        continue;
      by = { token: each.token, tokenAt: each.tokenAt };
      delivery = await api.followUp(by, message);
    }
    if (delivery.outcome !== "sent") return { delivery };

    const lastCall = { ...by, channelId, messageId: delivery.messageId, reachable };
    async function settle(tx: Transaction): Promise<void> {
      const now = await tx.get(matches, match);
      if (!now || now.kind === "solo") return;
      const before = now.lastCall;
      if (before && before.messageId !== lastCall.messageId)
        deletion.owe(tx, before.channelId, before);
      const waiting = await uncalled(tx, match, owedAt);
      if (waiting)
        revise(tx, matches, {
          ...waiting,
          lastCall,
          call: { ...waiting.call, deliveredAt: tx.now },
        });
      else tx.put(matches, match, { ...now, lastCall });
    }
    return { delivery, settle };
  },
);

export function oweCall(tx: Transaction, duel: DuelRecord, thrownBy: ThrownBy | null): void {
  if (!duel.call || !awaitsCall(duel)) return;
  duelCall.owe(tx, placeOf(duel).channelId, { match: duel.id, owedAt: duel.call.owedAt, thrownBy });
}
