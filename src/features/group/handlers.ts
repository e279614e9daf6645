import { action } from "../../discord/button-id.ts";
import { stakes } from "../../discord/commands/options.ts";
import { subcommand } from "../../discord/commands/subcommand.ts";
import { outageSince } from "../../discord/messages/outages.ts";
import { show } from "../../discord/messages/show.ts";
import { isRefusal, type Refusal } from "../../discord/refusal.ts";
import type { Answer, Context, Reply } from "../../discord/reply.ts";
import { refuseUnseen } from "../matches/duel.ts";
import { enrol } from "../players/session.ts";
import { isBarred } from "../servers/bars.ts";
import { outOfBounds } from "../servers/guards.ts";
import { homeOf } from "../servers/server.ts";
import {
  callOff,
  liveGroupOf,
  openGroup,
  restartClock,
  revealRound,
  throwInGroup,
} from "./actions.ts";
import { againAction, cancelAction, groupScreen, groupThrowAction, revealAction } from "./embed.ts";
import { type Group, groups, hasQuorum, isOutOfReach } from "./group.ts";
import { refuse, texts } from "./texts/index.ts";

const showGroup = (ctx: Context, { id }: Group, as: Reply["as"], ordinary = false) =>
  show(ctx, { screen: groupScreen, id }, as, { ordinary });

async function whyBarred({ tx, interaction }: Context) {
  return (await isBarred(tx, homeOf(interaction), interaction.person.id)) ? refuse("barred") : null;
}

async function whyNotHere(ctx: Context): Promise<Refusal | null> {
  const { alone, canPostPublicly } = ctx.interaction;
  if (alone) return refuse("nobody-here");
  if (!canPostPublicly) return refuseUnseen();
  return (await whyBarred(ctx)) ?? outOfBounds(ctx);
}

/** Without stakes, it brings back the group that the member is in here, if there is one. */
async function startGroup(ctx: Context, wager: string | null): Answer {
  const { tx, interaction } = ctx;
  const refusal = await whyNotHere(ctx);
  if (refusal) return refusal;
  const { player } = await enrol(tx, interaction);
  const live = await liveGroupOf(tx, interaction.channelId, player);
  const same = live && (wager === null || wager === live.stakes?.words);
  if (same && isOutOfReach(live, tx.now)) restartClock(tx, live);
  const written = wager === null ? null : { words: wager, author: player };
  return showGroup(ctx, same ? live : await openGroup(tx, interaction, written), "public");
}

export const groupCommand = subcommand({
  name: "group",
  options: { stakes },
  texts: (t) => texts(t).commands.group,
  run: (ctx, args) => startGroup(ctx, args.stakes?.trim() || null),
});

export const startGroupAction = action("group", {});

/**
 * Finds the live group that a button names. A click is the only way back to a board that is out of reach,
 * so there it restarts the clock, and redraws the board where it would have been refused. So it does
 * one that Discord has failed to edit.
 */
function inGroup<Fields extends { group: string; round?: number }>(
  run: (ctx: Context, group: Group, player: string, fields: Fields) => Answer,
) {
  return async (ctx: Context, fields: Fields): Answer => {
    const [group, session, refusal] = await Promise.all([
      ctx.tx.get(groups, fields.group),
      enrol(ctx.tx, ctx.interaction),
      whyBarred(ctx),
    ]);
    if (!group) return refuse("over");
    const outOfReach = isOutOfReach(group, ctx.tx.now);
    const behind = group.ended || (fields.round ?? 1) !== group.round;
    if (behind && !outOfReach && (await outageSince(ctx.tx, group.id, group.activeAt)))
      return showGroup(ctx, group, "update");
    if (group.ended) return outOfReach ? showGroup(ctx, group, "update") : refuse("over");
    if (refusal) return refusal;
    const live = outOfReach ? restartClock(ctx.tx, group) : group;
    const answer = await run(ctx, live, session.player, fields);
    return outOfReach && isRefusal(answer) ? showGroup(ctx, live, "update") : answer;
  };
}

export const GROUP_BUTTONS = [
  startGroupAction.handledBy((ctx) => startGroup(ctx, null)),

  groupThrowAction.handledBy(
    inGroup(async (ctx, group, player, { round, move }) => {
      if (round !== group.round && group.players.includes(player))
        return refuse("earlier-round", group.round);
      const next = throwInGroup(ctx.tx, ctx.t, group, player, move);
      return isRefusal(next) ? next : showGroup(ctx, next, "update", next.order === group.order);
    }),
  ),

  revealAction.handledBy(
    inGroup(async (ctx, group, player) => {
      if (group.order) return refuse("earlier-round", group.round);
      if (player !== group.host) return refuse("not-host");
      if (!hasQuorum(group)) return refuse("too-few");
      return showGroup(ctx, revealRound(ctx.tx, group), "update");
    }),
  ),

  /** Only while every hand is hidden, or a host who was losing could get out of the stakes. */
  cancelAction.handledBy(
    inGroup(async (ctx, group, player) => {
      if (group.order) return refuse("under-way");
      if (player !== group.host) return refuse("not-yours");
      return showGroup(ctx, callOff(ctx.tx, group, "cancelled"), "update");
    }),
  ),

  /** Posts a new message, so that the result stays. */
  againAction.handledBy(async (ctx, fields) => {
    const { tx, interaction } = ctx;
    const refusal = await whyNotHere(ctx);
    if (refusal) return refusal;
    const earlier = await tx.getIfSound(groups, fields.group);
    const next = await tx.getIfSound(groups, earlier?.next ?? null);
    if (next && !next.ended && next.copies.length > 0) return refuse("already-again");
    const group = await openGroup(tx, interaction, earlier?.stakes ?? null);
    if (earlier) tx.put(groups, earlier.id, { ...earlier, next: group.id });
    return showGroup(ctx, group, "public");
  }),
];
