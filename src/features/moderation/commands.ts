import { userMention } from "discord.js";
import type { Transaction } from "../../db/transaction.ts";
import { action, idField } from "../../discord/button-id.ts";
import { flag, required, user } from "../../discord/commands/options.ts";
import { subcommand } from "../../discord/commands/subcommand.ts";
import { DANGER } from "../../discord/controls.ts";
import { linkTo } from "../../discord/messages/show.ts";
import { refuse } from "../../discord/refusal.ts";
import { type Answer, type Context, privately } from "../../discord/reply.ts";
import { paragraphs } from "../../discord/text.ts";
import { ended, isSlow } from "../../game/match/match.ts";
import { SIDES } from "../../game/rules/move.ts";
import { askWhich, marked } from "../matches/choose.ts";
import { type MatchRecord, matches } from "../matches/match.ts";
import { saveMatch } from "../matches/save.ts";
import { liveDuels } from "../matches/seat.ts";
import { listingChanged, onBarred, onRestricted } from "../players/hooks.ts";
import { sessions } from "../players/session.ts";
import { isHost } from "../roles/hosts.ts";
import { setBarred } from "../servers/bars.ts";
import { asManager, inServer } from "../servers/guards.ts";

export const voidCommand = subcommand({
  admin: true,
  name: "void",
  options: { player: required(user), rival: user },
  texts: (t) => t.moderation.commands.void,
  run: inServer(async (ctx, guildId, { player, rival }) => {
    const { tx, t } = ctx;
    if (!(await isHost(ctx))) return refuse("moderation", "not-host");
    const all = await duelsIn(tx, guildId, player.id);
    const theirs = rival && (await duelsIn(tx, guildId, rival.id)).map(({ id }) => id);
    const duels = all.filter(({ id }) => theirs?.includes(id) ?? true);
    const [duel, other] = duels;
    if (!duel || !isSlow(duel) || !other) return voidAsHost(ctx, guildId, duel);
    if (!rival) return refuse("moderation", "which-duel", { count: all.length });
    const lines = duels.map((each, at) => {
      const { format, copies } = each;
      const link = copies
        .filter((copy) => !copy.private)
        .slice(-1)
        .map(linkTo);
      return [`**${at + 1}**`, marked(each, t.game.formats[format]), ...link].join(" · ");
    });
    const buttons = duels.map(({ id }, at) =>
      voidAction.button(`${at + 1}`, { match: id }, DANGER),
    );
    return askWhich(t, paragraphs([t.moderation.which, ...lines]), buttons);
  }),
});

/** For a pair with several duels: one of their own, and those of events. */
const voidAction = action("void", { match: idField });

export const onVoid = voidAction.handledBy(async (ctx, { match }) => {
  const { guildId } = ctx.interaction;
  if (guildId === null || !(await isHost(ctx))) return refuse("moderation", "not-host");
  const duel = await ctx.tx.get(matches, match);
  const live = duel?.kind === "duel" && !duel.result && duel.venue.guildId === guildId;
  return voidAsHost(ctx, guildId, live ? duel : undefined);
});

async function voidAsHost(ctx: Context, guildId: string, duel: MatchRecord | undefined): Answer {
  const { tx, t, interaction } = ctx;
  if (!duel) return refuse("moderation", "no-duel-here");
  const own = await duelsIn(tx, guildId, interaction.person.id);
  if (own.some(({ id }) => id === duel.id) && !interaction.manager)
    return refuse("moderation", "own-duel");
  await voidDuel(ctx, duel);
  return privately({ content: t.moderation.voided });
}

export const barCommand = subcommand({
  admin: true,
  name: "bar",
  options: { player: required(user), lift: flag },
  texts: (t) => t.moderation.commands.bar,
  run: asManager(async (ctx, guildId, { player, lift }) => {
    await bar(ctx, guildId, player.id, !lift);
    return privately({
      content: ctx.t.moderation[lift ? "unbarred" : "barred"]({ mention: userMention(player.id) }),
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
