import { userMention } from "discord.js";
import type { Transaction } from "../../db/transaction.ts";
import { flag, required, user } from "../../discord/commands/options.ts";
import { subcommand } from "../../discord/commands/subcommand.ts";
import { privately } from "../../discord/reply.ts";
import { ended } from "../../game/match/match.ts";
import type { MatchRecord } from "../matches/match.ts";
import { saveMatch } from "../matches/save.ts";
import { liveDuel } from "../matches/seat.ts";
import { listingChanged, onBarred, onRestricted } from "../players/hooks.ts";
import { sessions } from "../players/session.ts";
import { isHost } from "../roles/hosts.ts";
import { setBarred } from "../servers/bars.ts";
import { asManager, inServer } from "../servers/guards.ts";
import { refuse, texts } from "./texts/index.ts";

export const voidCommand = subcommand({
  parent: "rps-admin",
  name: "void",
  options: { player: required(user) },
  texts: (t) => texts(t).commands.void,
  run: inServer(async (ctx, guildId, { player }) => {
    const { tx, t, interaction } = ctx;
    if (!(await isHost(ctx))) return refuse("not-host");
    const duel = await duelIn(tx, guildId, player.id);
    if (!duel) return refuse("no-duel-here");
    const own = await duelIn(tx, guildId, interaction.person.id);
    if (own?.id === duel.id && !interaction.manager) return refuse("own-duel");
    await voidDuel(tx, duel);
    return privately({ content: texts(t).voided });
  }),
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

/** The member's live duel, if it is in this server. */
async function duelIn(tx: Transaction, guildId: string, userId: string) {
  const match = await liveDuel(tx, await tx.get(sessions, userId));
  return match?.venue.guildId === guildId ? match : undefined;
}

const voidDuel = (tx: Transaction, duel: MatchRecord) =>
  saveMatch(tx, ended(duel, "voided", null, tx.now));

async function bar(tx: Transaction, guildId: string, userId: string, barred: boolean) {
  await setBarred(tx, guildId, userId, barred);
  const duel = barred && (await duelIn(tx, guildId, userId));
  if (duel) await voidDuel(tx, duel);
  for (const listener of tx.hooks(onRestricted)) await listener(tx, userId);
  const session = await tx.get(sessions, userId);
  if (!session) return;
  for (const listener of tx.hooks(listingChanged)) await listener(tx, session);
  for (const listener of barred ? tx.hooks(onBarred) : []) await listener(tx, session, guildId);
}
