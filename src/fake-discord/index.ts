export { type FakeDiscord, startFakeDiscord } from "./fake-discord.ts";
export type { OptionValues } from "./interactions/command-action.ts";
export type { Exchange } from "./interactions/interaction.ts";
export type { Fault } from "./rest/faults.ts";
export type { Channel, Guild, Message } from "./world/entities.ts";
export type { Role } from "./world/role.ts";
export type { User } from "./world/user.ts";
