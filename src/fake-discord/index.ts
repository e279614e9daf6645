export { type FakeDiscord, type FakeDiscordOptions, startFakeDiscord } from "./fake-discord.ts";
export type { OptionValue, OptionValues } from "./interactions/command-action.ts";
export type { Exchange } from "./interactions/interaction.ts";
export type { Delivery } from "./interactions/interactions.ts";
export type { Latency } from "./rest/api.ts";
export type { Fault } from "./rest/faults.ts";
export type { RecordedRequest } from "./rest/traffic.ts";
export type { Command } from "./world/commands.ts";
export type {
  Attachment,
  Channel,
  Guild,
  Member,
  Message,
  MessageSnapshot,
} from "./world/entities.ts";
export type { Permission } from "./world/permissions.ts";
export type { User } from "./world/user.ts";
