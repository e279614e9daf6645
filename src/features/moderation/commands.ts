import { userMention } from "discord.js";
import type { Transaction } from "../../db/transaction.ts";
import { flag, required, user } from "../../discord/commands/options.ts";
import { subcommand } from "../../discord/commands/subcommand.ts";
import { privately } from "../../discord/reply.ts";
import { ended } from "../../game/match/match.ts";
import { saveMatch } from "../matches/save.ts";
import { liveDuel } from "../matches/seat.ts";
import { listingChanged, onBarred } from "../players/hooks.ts";
import { sessions } from "../players/session.ts";
import { setBarred } from "../servers/bars.ts";
import { asManager } from "../servers/guards.ts";
import { refuse, texts } from "./texts/index.ts";

export const voidCommand = subcommand({
  parent: "rps-admin",
  name: "void",
  options: { player: required(user) },
  texts: (t) => texts(t).commands.void,
  run: asManager(async ({ tx, t }, guildId, { player }) =>
    (await voidDuel(tx, guildId, player.id))
      ? privately({ content: texts(t).voided })
      : refuse("no-duel-here"),
  ),
});

export const barCommand = subcommand({
  parent: "rps-admin",
  name: "bar",
  options: { player: required(user), lift: flag },
  texts: (t) => texts(t).commands.bar,
  run: asManager(async ({ tx, t }, guildId, { player, lift }) => {
    await bar(tx, guildId, player.id, !lift);
    return privately({ content: texts(t)[lift ? "unbarred" : "barred"](userMention(player.id)) });
  }),
});

/** Returns false if the member has no live duel in this server. */
async function voidDuel(tx: Transaction, guildId: string, userId: string): Promise<boolean> {
  const match = await liveDuel(tx, await tx.get(sessions, userId));
  if (match?.venue.guildId !== guildId) return false;
  await saveMatch(tx, ended(match, "voided", null, tx.now));
  return true;
}

async function bar(tx: Transaction, guildId: string, userId: string, barred: boolean) {
  await setBarred(tx, guildId, userId, barred);
  if (barred) await voidDuel(tx, guildId, userId);
  const session = await tx.get(sessions, userId);
  if (!session) return;
  for (const listener of tx.hooks(listingChanged)) await listener(tx, session);
  for (const listener of barred ? tx.hooks(onBarred) : []) await listener(tx, session, guildId);
}
