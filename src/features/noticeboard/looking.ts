import type { Transaction } from "../../db/transaction.ts";
import { serversShowing } from "../../discord/messages/servers.ts";
import { linkTo } from "../../discord/messages/show.ts";
import { type Challenge, challenges } from "../challenges/challenge.ts";
import { pendingChallenges } from "../challenges/closing.ts";
import { openIn } from "../challenges/queue.ts";
import { isUnlisted } from "../players/listing.ts";
import { namesByPlayer } from "../players/names.ts";
import { type Session, sessionOf } from "../players/session.ts";
import { NAME_IN_A_ROW } from "../standings/embed.ts";
import type { Section } from "./hooks.ts";
import { noticeboardChannel } from "./noticeboard.ts";
import { markStale, watch } from "./watch.ts";

const MOST_SHOWN = 5;

/** Null unless anyone may accept it, and Discord has said which message it is. */
function linkToOpen({ status, target, copies }: Challenge): string | null {
  const copy = copies.at(-1);
  return status === "open" && target === null && copy?.messageId ? linkTo(copy) : null;
}

/** The newest first, since they are the likeliest to be there still. */
export const lookingForAGame: Section = async (tx, t, guildId) => {
  const channelId = await noticeboardChannel(tx, guildId);
  const listed = await Promise.all(
    (channelId ? await openIn(tx, channelId) : []).map(async (challenge) => {
      const [session, link] = [await sessionOf(tx, challenge.challenger), linkToOpen(challenge)];
      const unlisted = !session || (await isUnlisted(tx, guildId, session.userId));
      return unlisted || !link ? [] : [{ ...challenge, link }];
    }),
  );
  const shown = listed.flat().slice(-MOST_SHOWN).reverse();
  if (shown.length === 0) return { lines: [] };
  const players = shown.map(({ challenger }) => challenger);
  const nameOf = await namesByPlayer(tx, t, players, guildId, NAME_IN_A_ROW);
  const lines = shown.map(
    ({ challenger, format, link }) => `${nameOf(challenger)} · ${t.game.formats[format]} · ${link}`,
  );
  return { lines: [`⚔️ **${t.noticeboard.looking}**`, ...lines] };
};

export const watchChallenges = watch(challenges, linkToOpen);

/** Hiding changes a member's standings, which are watched, but not their challenges. */
export async function relistLooking(tx: Transaction, session: Session): Promise<void> {
  const open = (await pendingChallenges(tx, session)).filter(linkToOpen);
  for (const guildId of open.flatMap(serversShowing)) if (guildId) await markStale(tx, guildId);
}
