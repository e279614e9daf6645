import { userMention } from "discord.js";
import type { Transaction } from "../../db/transaction.ts";
import { flag, required, user } from "../../discord/commands/options.ts";
import { subcommand } from "../../discord/commands/subcommand.ts";
import { type Context, privately } from "../../discord/reply.ts";
import { ended, isSlow } from "../../game/match/match.ts";
import { SIDES } from "../../game/rules/move.ts";
import type { MatchRecord } from "../matches/match.ts";
import { saveMatch } from "../matches/save.ts";
import { liveDuels } from "../matches/seat.ts";
import { listingChanged, onBarred, onRestricted } from "../players/hooks.ts";
import { sessions } from "../players/session.ts";
import { isHost } from "../roles/hosts.ts";
import { setBarred } from "../servers/bars.ts";
import { asManager, inServer } from "../servers/guards.ts";
import { refuse, texts } from "./texts/index.ts";

export const voidCommand = subcommand({
  admin: true,
  name: "void",
  options: { player: required(user), rival: user },
  texts: (t) => texts(t).commands.void,
  run: inServer(async (ctx, guildId, { player, rival }) => {
    const { tx, t, interaction } = ctx;
    if (!(await isHost(ctx))) return refuse("not-host");
    const all = await duelsIn(tx, guildId, player.id);
    const theirs = rival && (await duelsIn(tx, guildId, rival.id)).map(({ id }) => id);
    const [duel, ...others] = all.filter(({ id }) => theirs?.includes(id) ?? true);
    if (!duel) return refuse("no-duel-here");
    if (isSlow(duel) && others.length > 0) return refuse("which-duel", all.length);
    const own = await duelsIn(tx, guildId, interaction.person.id);
    if (own.some(({ id }) => id === duel.id) && !interaction.manager) return refuse("own-duel");
    await voidDuel(ctx, duel);
    return privately({ content: texts(t).voided });
  }),
});

export const barCommand = subcommand({
  admin: true,
  name: "bar",
  options: { player: required(user), lift: flag },
  texts: (t) => texts(t).commands.bar,
  run: asManager(async (ctx, guildId, { player, lift }) => {
    await bar(ctx, guildId, player.id, !lift);
    return privately({
      content: texts(ctx.t)[lift ? "unbarred" : "barred"](userMention(player.id)),
    });
  }),
});

/** The member's unfinished duels in this server, the live one first. */
async function duelsIn(tx: Transaction, guildId: string, userId: string) {
  const duels = await liveDuels(tx, await tx.get(sessions, userId));
  return duels.filter(({ venue }) => venue.guildId === guildId);
}

async function voidDuel({ tx, interaction }: Context, duel: MatchRecord): Promise<void> {
  const host = await tx.get(sessions, interaction.person.id);
  const voidedBy = SIDES.find((side) => duel.players[side] === host?.player);
  await saveMatch(tx, ended(duel, "voided", null, tx.now), null, voidedBy);
}

async function bar(ctx: Context, guildId: string, userId: string, barred: boolean) {
  const { tx } = ctx;
  await setBarred(tx, guildId, userId, barred);
  for (const duel of barred ? await duelsIn(tx, guildId, userId) : []) await voidDuel(ctx, duel);
  for (const listener of tx.hooks(onRestricted)) await listener(tx, userId);
  const session = await tx.get(sessions, userId);
  if (!session) return;
  for (const listener of tx.hooks(listingChanged)) await listener(tx, session);
  for (const listener of barred ? tx.hooks(onBarred) : []) await listener(tx, session, guildId);
}
