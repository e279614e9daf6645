import { userMention } from "discord.js";
import { z } from "zod";
import type { Transaction } from "../../../db/transaction.ts";
import { COLOURS, row } from "../../../discord/controls.ts";
import { announcement, type Post, revise } from "../../../discord/messages/jobs.ts";
import { absentFrom, checkInDeadline, type Gathering } from "../../../game/bracket/check-in.ts";
import { fromNow } from "../../../i18n/markup.ts";
import { sessionOf } from "../../players/session.ts";
import { serverCatalogue } from "../../servers/language.ts";
import { pingableIn } from "../../servers/server.ts";
import { withdrawnCall } from "../announcements.ts";
import { checkInButton, tournamentTitle } from "../embed.ts";
import { texts } from "../texts/index.ts";
import { gatheringOf, isCheckingIn, type Tournament, tournaments } from "../tournament.ts";

/** Opens check-in, or calls again those who have not answered. */
export function callToCheckIn(tx: Transaction, cup: Tournament, { checkIn }: Gathering): void {
  const owedAt = tx.now;
  revise(tx, tournaments, { ...cup, checkIn: { ...checkIn, owedAt, calledAt: null } });
  checkInCall.owe(tx, cup.channelId, { tournament: cup.id, owedAt });
}

export function withPresent(cup: Tournament, player: string): Tournament {
  const { checkIn } = cup;
  if (!checkIn || !isCheckingIn(cup)) return cup;
  return { ...cup, checkIn: { ...checkIn, present: [...checkIn.present, player] } };
}

/** Once check-in has opened, only those who answered are seeded. */
export function attending(cup: Tournament): readonly string[] {
  return cup.entrants.filter(
    (player) => !isCheckingIn(cup) || cup.checkIn?.present.includes(player),
  );
}

export const checkInCall = announcement(
  "check-in-call",
  z.object({ tournament: z.string(), owedAt: z.number() }),
  async (tx, { tournament, owedAt }) => {
    const cup = await tx.get(tournaments, tournament);
    const gathering = cup && gatheringOf(cup);
    if (!cup || gathering?.checkIn.owedAt !== owedAt) return null;
    const absent = await Promise.all(absentFrom(gathering).map((each) => sessionOf(tx, each)));
    const userIds = absent.flatMap((session) => session?.userId ?? []);
    if (userIds.length === 0) return null;

    const t = await serverCatalogue(tx, cup.guildId, cup.locale);
    const until = checkInDeadline({
      ...gathering,
      checkIn: { ...gathering.checkIn, calledAt: tx.now },
    });
    const description = `${tournamentTitle(t, cup)}\n${texts(t).checkInCall(fromNow(until))}`;
    const message = {
      content: userIds.map(userMention).join(" "),
      embeds: [{ description, color: COLOURS.tense }],
      components: [row(checkInButton(t, cup.id))],
      pings: await pingableIn(tx, cup.guildId, userIds),
    };
    const { channelId } = cup;
    const delivered: Post["delivered"] = async (tx, messageId) => {
      const now = await tx.get(tournaments, tournament);
      if (!now?.checkIn || now.ended) {
        return withdrawnCall.owe(tx, channelId, { tournament, channelId, messageId });
      }
      const calledAt = now.checkIn.owedAt === owedAt ? tx.now : now.checkIn.calledAt;
      const calls = [...now.calls, { channelId, messageId }];
      const called = { ...now, checkIn: { ...now.checkIn, calledAt }, calls };
      // A late call puts off the start that the lobby shows.
      if (until > gathering.startsAt) revise(tx, tournaments, called);
      else tx.put(tournaments, tournament, called);
    };
    return { channelId, message, insistent: true, delivered };
  },
);
