import { PermissionFlagsBits, PermissionsBitField, Routes } from "discord.js";
import { z } from "zod";
import type { Found, LookUp } from "./look-ups.ts";

// What an interaction does not say of its server.

const bits = z.string().regex(/^\d+$/).transform(BigInt);

const roleSchema = z.object({
  id: z.string(),
  position: z.number(),
  permissions: bits,
  managed: z.boolean(),
});

const guildSchema = z.object({ id: z.string(), owner_id: z.string(), roles: z.array(roleSchema) });

const channelSchema = z.object({
  id: z.string(),
  permission_overwrites: z.array(z.object({ id: z.string(), allow: bits, deny: bits })).default([]),
});

export type Role = z.infer<typeof roleSchema>;
export type Guild = z.infer<typeof guildSchema>;
export type GuildChannel = z.infer<typeof channelSchema>;

/** A member's: their roles', then the channel's overwrites for everyone, for those roles, and for them. */
export function permissionsIn(
  guild: Guild,
  channel: GuildChannel,
  userId: string,
  roleIds: readonly string[],
): bigint {
  const own = guild.roles.filter(({ id }) => id === guild.id || roleIds.includes(id));
  const base = PermissionsBitField.resolve(own.map(({ permissions }) => permissions));
  if (base & PermissionFlagsBits.Administrator) return base;
  return [[guild.id], roleIds, [userId]].reduce((held, ids) => {
    const layer = channel.permission_overwrites.filter(({ id }) => ids.includes(id));
    const all = (kind: "allow" | "deny") =>
      PermissionsBitField.resolve(layer.map((each) => each[kind]));
    return (held & ~all("deny")) | all("allow");
  }, base);
}

async function fetchAs<T>(
  lookUp: LookUp,
  route: `/${string}`,
  schema: z.ZodType<T>,
): Promise<Found<T>> {
  const found = await lookUp(route);
  return typeof found === "string" ? found : (schema.safeParse(found.body).data ?? "failed");
}

export const fetchGuild = (lookUp: LookUp, guildId: string) =>
  fetchAs(lookUp, Routes.guild(guildId), guildSchema);

export const fetchChannel = (lookUp: LookUp, channelId: string) =>
  fetchAs(lookUp, Routes.channel(channelId), channelSchema);

/** Only those that the bot can view, and no threads. */
export const fetchChannels = (lookUp: LookUp, guildId: string) =>
  fetchAs(lookUp, Routes.guildChannels(guildId), z.array(channelSchema));

/** How many members hold each role, by its id. */
export const fetchHolderCounts = (lookUp: LookUp, guildId: string) =>
  fetchAs(lookUp, Routes.guildRoleMemberCounts(guildId), z.record(z.string(), z.number()));

export const fetchMember = (lookUp: LookUp, guildId: string, userId: string) =>
  fetchAs(lookUp, Routes.guildMember(guildId, userId), z.object({ roles: z.array(z.string()) }));

const threadSchema = z.object({ thread_metadata: z.object({ locked: z.boolean() }) });

/** Nobody can click a button in a thread that is locked. */
export async function threadState(lookUp: LookUp, threadId: string) {
  const found = await fetchAs(lookUp, Routes.channel(threadId), threadSchema);
  if (typeof found === "string") return found;
  return found.thread_metadata.locked ? "locked" : "open";
}
