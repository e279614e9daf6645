import { type InteractionType, ApplicationCommandOptionType as OptionType } from "discord.js";
import type { User } from "../../src/fake-discord/index.ts";
import { interactionPayload, resolvedJson } from "../../src/fake-discord/interactions/payload.ts";
import { ownersJson, userJson } from "../../src/fake-discord/payloads.ts";
import type { Player } from "../player.ts";

// Pieces of an interaction's JSON, in latin1. They are made ahead of time, and a click only joins them.

export type Options = Record<string, string | User>;

export const latin1 = (value: object) => Buffer.from(JSON.stringify(value)).toString("latin1");

const fieldsOf = (value: object) => latin1(value).slice(1, -1);

/** Who is asking, and where, as the fake Discord would put it. */
export function visitFields({ user, channel }: Player, bot: User): string {
  const action = { user, channel, command: null, host: null, data: {} };
  const { id, token, type, data, ...visit } = interactionPayload("", "", bot.id, action);
  return fieldsOf(visit);
}

export function commandFields({ user, channel }: Player, name: string, options: Options): string {
  const given = Object.entries(options).map(([name, value]) =>
    typeof value === "string"
      ? { name, type: OptionType.String, value }
      : { name, type: OptionType.User, value: value.id },
  );
  const users = Object.values(options).filter((value) => typeof value !== "string");
  const subcommand = { name, type: OptionType.Subcommand, options: given };
  const resolved = resolvedJson(channel, user, users);
  return fieldsOf({
    type: 2,
    data: { id: "1", name: "rps", type: 1, options: [subcommand], ...resolved },
  });
}

/** All of a message but what the bot has written in it. */
export function messageFields(
  { user, channel }: Player,
  bot: User,
  id: string,
  origin: { id: string; type: InteractionType },
) {
  const now = new Date();
  return fieldsOf({
    id,
    type: 20,
    channel_id: channel.id,
    author: userJson(bot),
    application_id: bot.id,
    webhook_id: bot.id,
    interaction_metadata: {
      ...origin,
      name: "rps play",
      user: userJson(user),
      authorizing_integration_owners: ownersJson(channel, user),
    },
    timestamp: now,
    edited_timestamp: now,
    mentions: [],
    mention_roles: [],
    mention_everyone: false,
    pinned: false,
  });
}
