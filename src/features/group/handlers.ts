import { action } from "../../discord/button-id.ts";
import { isLeftOut } from "../../discord/commands/offer.ts";
import { stakes } from "../../discord/commands/options.ts";
import { subcommand } from "../../discord/commands/subcommand.ts";
import { sayAfterwards, show } from "../../discord/messages/show.ts";
import { isRefusal, type Refusal, refuse, refuseUnknown } from "../../discord/refusal.ts";
import type { Answer, Context, Reply } from "../../discord/reply.ts";
import { oweCalls } from "../../discord/waits/calls.ts";
import { GROUP_SIZE } from "../../game/group/order.ts";
import { enrol } from "../players/session.ts";
import { isBarred } from "../servers/bars.ts";
import { outOfBounds, unseenByOthers } from "../servers/guards.ts";
import { homeOf } from "../servers/server.ts";
import {
  callOff,
  groupWaiting,
  liveGroupOf,
  openGroup,
  revealRound,
  throwInGroup,
} from "./actions.ts";
import { againAction, cancelAction, groupScreen, groupThrowAction, revealAction } from "./embed.ts";
import { type Group, groups, hasQuorum } from "./group.ts";

const showGroup = (ctx: Context, { id }: Group, as: Reply["as"], ordinary = false) =>
  show(ctx, { screen: groupScreen, id }, as, { ordinary });

async function whyBarred({ tx, interaction }: Context) {
  return (await isBarred(tx, homeOf(interaction), interaction.person.id))
    ? refuse("group", "barred")
    : null;
}

async function whyNotHere(ctx: Context): Promise<Refusal | null> {
  if (isLeftOut(ctx.tx, "group")) return refuseUnknown("left-out");
  if (ctx.interaction.alone) return refuse("group", "nobody-here");
  return unseenByOthers(ctx) ?? (await whyBarred(ctx)) ?? outOfBounds(ctx);
}

/** Without stakes, it brings back the group that the member is in here, if there is one. */
async function startGroup(ctx: Context, wager: string | null): Answer {
  const { tx, interaction } = ctx;
  const refusal = await whyNotHere(ctx);
  if (refusal) return refusal;
  const { player } = await enrol(tx, interaction);
  const live = await liveGroupOf(tx, interaction.channelId, player);
  const same = live && (wager === null || wager === live.stakes?.words);
  // A call that the bot could not post can follow this command.
  if (same) oweCalls(tx, groupWaiting, live);
  const written = wager === null ? null : { words: wager, author: player };
  return showGroup(ctx, same ? live : await openGroup(tx, interaction, written), "public");
}

export const groupCommand = subcommand({
  name: "group",
  options: { stakes },
  texts: (t) => {
    const { about, stakes } = t.group.commands.group;
    return { about: about({ most: GROUP_SIZE.max }), stakes };
  },
  run: (ctx, args) => startGroup(ctx, args.stakes?.trim() || null),
});

export const startGroupAction = action("group", {});

/** Finds the live group that a button names. A click on a board that is behind brings it up to date. */
function inGroup<Fields extends { group: string; round?: number }>(
  run: (ctx: Context, group: Group, player: string, fields: Fields) => Answer,
) {
  return async (ctx: Context, fields: Fields): Answer => {
    const [group, session, refusal] = await Promise.all([
      ctx.tx.get(groups, fields.group),
      enrol(ctx.tx, ctx.interaction),
      whyBarred(ctx),
    ]);
    if (!group) return refuse("group", "over");
    const behind = group.ended
      ? refuse("group", "over")
      : refuse("group", "earlier-round", { round: group.round });
    if (!group.ended && (fields.round ?? group.round) === group.round)
      return refusal ?? run(ctx, group, session.player, fields);
    if (!group.ended && !group.players.includes(session.player)) return refuse("group", "too-late");
    sayAfterwards(ctx, behind.explain(ctx.t));
    oweCalls(ctx.tx, groupWaiting, group);
    return showGroup(ctx, group, "update");
  };
}

export const GROUP_BUTTONS = [
  startGroupAction.handledBy((ctx) => startGroup(ctx, null)),

  groupThrowAction.handledBy(
    inGroup(async (ctx, group, player, { move }) => {
      const next = await throwInGroup(ctx.tx, ctx.t, group, player, move);
      return isRefusal(next) ? next : showGroup(ctx, next, "update", next.order === group.order);
    }),
  ),

  revealAction.handledBy(
    inGroup(async (ctx, group, player) => {
      if (group.order) return refuse("group", "earlier-round", { round: group.round });
      if (player !== group.host) return refuse("group", "not-host");
      if (!hasQuorum(group)) return refuse("group", "too-few");
      return showGroup(ctx, await revealRound(ctx.tx, group), "update");
    }),
  ),

  /** Only while every hand is hidden, or a host who was losing could get out of the stakes. */
  cancelAction.handledBy(
    inGroup(async (ctx, group, player) => {
      if (group.order) return refuse("group", "under-way");
      if (player !== group.host) return refuse("group", "not-yours");
      return showGroup(ctx, await callOff(ctx.tx, group, "cancelled"), "update");
    }),
  ),

  /** Posts a new message, so that the result stays. */
  againAction.handledBy(async (ctx, fields) => {
    const { tx, interaction } = ctx;
    const refusal = await whyNotHere(ctx);
    if (refusal) return refusal;
    const earlier = await tx.getIfSound(groups, fields.group);
    const next = await tx.getIfSound(groups, earlier?.next ?? null);
    if (next && !next.ended && next.copies.length > 0) return refuse("group", "already-again");
    const group = await openGroup(tx, interaction, earlier?.stakes ?? null);
    if (earlier) tx.put(groups, earlier.id, { ...earlier, next: group.id });
    return showGroup(ctx, group, "public");
  }),
];
