import { PARTS } from "../src/core/features.ts";
import { Database } from "../src/db/database.ts";
import { openStore } from "../src/db/open-store.ts";
import { secretOf } from "../src/db/secret.ts";
import type { Transaction } from "../src/db/transaction.ts";
import { upgradeStore } from "../src/db/upgrade-store.ts";
import type { Visit } from "../src/discord/interaction.ts";
import { recordDebts } from "../src/discord/messages/outbox.ts";
import type { Channel } from "../src/fake-discord/index.ts";
import { postNoticeboard } from "../src/features/noticeboard/manage.ts";
import { enrol } from "../src/features/players/session.ts";
import { rateDuel } from "../src/features/standings/ladder.ts";
import { systemClock } from "../src/runtime/system-clock.ts";
import type { Player } from "./player.ts";
import type { Testbed } from "./testbed.ts";

/** Fills a testbed's store through the use cases, or reads it, while its bot is not running. */
export async function seed<Result>(
  testbed: Pick<Testbed, "storePath">,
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

const BATCH = 100;

/** Enters a rated result between each of a server's players and the next, which spreads their ratings out. */
export async function rank(db: Database, players: readonly Player[]): Promise<void> {
  const guildId = players[0]?.channel.guild?.id ?? "";
  for (let from = 0; from < players.length; from += BATCH) {
    await db.transact(async (tx) => {
      const sessions = [];
      for (const player of players.slice(from, from + BATCH))
        sessions.push(await enrol(tx, visitOf(player)));
      for (const [place, second] of sessions.entries()) {
        const first = sessions[place - 1];
        if (first) await rateDuel(tx, guildId, [first, second], Math.random() < 0.5 ? 0 : 1);
      }
    });
  }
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

/** The bot posts it once it has started. */
export async function seedNoticeboard(tx: Transaction, { id, guild }: Channel): Promise<void> {
  await postNoticeboard(tx, guild?.id ?? "", id);
  recordDebts(tx);
}
