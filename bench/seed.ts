import { PARTS } from "../src/core/features.ts";
import { Database } from "../src/db/database.ts";
import { openStore } from "../src/db/open-store.ts";
import { secretOf } from "../src/db/secret.ts";
import { upgradeStore } from "../src/db/upgrade-store.ts";
import type { Visit } from "../src/discord/interaction.ts";
import type { Channel } from "../src/fake-discord/index.ts";
import { systemClock } from "../src/runtime/system-clock.ts";
import type { Player } from "./player.ts";
import type { Testbed } from "./testbed.ts";

/** Fills a testbed's store through the use cases, or reads it, while its bot is not running. */
export async function seed<Result>(
  testbed: Testbed,
  fill: (db: Database) => Promise<Result>,
  clock = systemClock,
): Promise<Result> {
  const store = await openStore({ kind: "sqlite", path: testbed.storePath });
  const db = new Database(await upgradeStore(store, PARTS.tables, () => {}), clock, PARTS.hooks);
  await db.transact(secretOf);
  const result = await fill(db);
  await store.close();
  return result;
}

export function visitOf({ user, channel }: Player): Visit {
  return {
    interactionId: "0",
    person: { id: user.id, name: user.name, username: user.username, nickname: null },
    guildId: channel.guild?.id ?? null,
    channelId: channel.id,
    installed: true,
    publicLocale: "en-US",
  };
}

/** A message for a seeded record to be shown on. It has no token, so only its channel can edit it. */
export function seedBoard({ discord }: Testbed, channel: Channel) {
  const board = channel.say(discord.bot, "A board");
  const copy = {
    guildId: channel.guild?.id ?? null,
    locale: "en-US",
    channelId: channel.id,
    messageId: board.id,
    origin: null,
    token: null,
    tokenAt: 0,
    private: false,
    reachable: true,
    side: null,
  };
  return { board, copy };
}
