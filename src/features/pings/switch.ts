import { type Action, action, flagField } from "../../discord/button-id.ts";
import { row } from "../../discord/controls.ts";
import { isRefusal, type Refusal, refuse } from "../../discord/refusal.ts";
import { type Answer, type Context, inPlace, privately } from "../../discord/reply.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { noticeboardChannel } from "../noticeboard/noticeboard.ts";
import { enrol, sessions } from "../players/session.ts";
import { isBarred, refuseBarred } from "../servers/bars.ts";
import { homeOf, serverOf } from "../servers/server.ts";
import { IDLE_DAYS, REST_HOURS, subscriptionId, subscriptions } from "./subscription.ts";

async function subscriptionOf({ tx, interaction }: Context, guildId: string) {
  const session = await tx.get(sessions, interaction.person.id);
  return session && tx.get(subscriptions, subscriptionId(guildId, session.player));
}

/** Null outside a server. */
export async function wantsPings(ctx: Context): Promise<boolean | null> {
  const guildId = homeOf(ctx.interaction);
  return guildId === null ? null : (await subscriptionOf(ctx, guildId)) !== undefined;
}

/** Gives the words that say what will now happen. */
export async function switchPings(ctx: Context, on: boolean): Promise<string | Refusal> {
  const { tx, t, interaction } = ctx;
  const guildId = homeOf(interaction);
  if (guildId === null) return refuse("servers", "needs-server");
  const found = await subscriptionOf(ctx, guildId);
  if (!on) {
    if (found) tx.put(subscriptions, subscriptionId(guildId, found.player), undefined);
    return t.pingMe.off;
  }
  if (await isBarred(tx, guildId, interaction.person.id)) return refuseBarred();
  const { player } = await enrol(tx, interaction);
  const subscription = { guildId, player, pingedAt: found?.pingedAt ?? 0, activeAt: tx.now };
  tx.put(subscriptions, subscriptionId(guildId, player), subscription);
  const channelId = await noticeboardChannel(tx, guildId);
  return channelId !== null && (await serverOf(tx, guildId)).pings
    ? t.pingMe.on({ channelId, hours: REST_HOURS, days: IDLE_DAYS })
    : t.pingMe.silent;
}

export const pingSwitch = (t: Catalogue, flip: Action<{ on: boolean }>, isOn: boolean) =>
  flip.button(isOn ? t.pingMe.turnOff : t.pingMe.turnOn, { on: !isOn });

/** On the noticeboard, which looks the same to all, it only turns on: a double click must not undo it. */
export const pingMeAction = action("ping-me", { on: flagField });

export const onPingMe = pingMeAction.handledBy(async (ctx, { on }, click): Answer => {
  const content = await switchPings(ctx, on);
  if (isRefusal(content)) return content;
  const message = { content, components: [row(pingSwitch(ctx.t, pingMeAction, on))] };
  return click.onPrivateMessage ? inPlace(message) : privately(message);
});
