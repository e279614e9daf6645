import type { FakeDiscord } from "../../fake-discord/fake-discord.ts";
import type { Channel, Guild } from "../../fake-discord/world/entities.ts";
import type { User } from "../../fake-discord/world/user.ts";
import type { Welcome } from "./protocol.ts";

/** The first is the manager, and the third a host. The last shows how a long, wide name fares. */
const MEMBERS = ["Ann", "Ben", "Chloé", "Dev", "Emeka", "Freya", "山田さくら子（週末だけの名人）"];
const CHANNELS = ["general", "games"];

/** The clock that the bot and the fake share, if it can skip ahead. */
export interface PracticeTime {
  /** Milliseconds skipped so far. */
  ahead(): number;
  skip(ms: number): Promise<void>;
  /** Runs `work` with no skip under way. */
  steadily<T>(work: () => Promise<T>): Promise<T>;
}

export interface PracticeServer {
  readonly discord: FakeDiscord;
  readonly guild: Guild;
  readonly members: readonly User[];
  readonly welcome: Welcome;
  readonly time?: PracticeTime;
}

export function practiceServer(discord: FakeDiscord, welcome: Welcome): PracticeServer {
  const guild = discord.addGuild({ name: "Practice Server" });
  for (const name of CHANNELS) guild.addChannel({ name }).botPermissions.add("CreatePublicThreads");
  const members = MEMBERS.map(
    (name, place) => guild.addMember(discord.addUser({ name }), { manager: place === 0 }).user,
  );
  const hosts = guild.addRole({ name: "Hosts", allowedCommands: true });
  guild.addRole({ name: "Champion" });
  if (members[2]) guild.giveRole(members[2], hosts);
  return { discord, guild, members, welcome };
}

/** With no name, the first member. */
export function memberNamed({ members }: PracticeServer, name: string | null): User | undefined {
  return members.find((user) => !name || user.name.toLowerCase() === name.toLowerCase());
}

export function channelsOf({ discord, guild }: PracticeServer, user: User): Channel[] {
  return [...guild.channels, discord.botDm(user)].filter((channel) => channel.admits(user));
}
