import { Club } from "../src/db/database.ts";
import { openStore } from "../src/db/open-store.ts";
import { charterOf } from "../src/db/secret.ts";
import type { Visit } from "../src/features/players/people.ts";
import { systemClock } from "../src/runtime/system-clock.ts";
import type { Court, Player } from "./court.ts";

/** Fills a court's store through the use cases, before its bot starts. */
export async function seed(court: Court, fill: (club: Club) => Promise<unknown>): Promise<void> {
  const store = await openStore({ kind: "sqlite", path: court.storePath });
  const club = new Club(store, systemClock);
  await club.decide(charterOf);
  await fill(club);
  await store.close();
}

export function visitOf({ user, channel }: Player): Visit {
  return {
    interactionId: "0",
    person: { id: user.id, name: user.name, nickname: null },
    guildId: channel.guild?.id ?? null,
    channelId: channel.id,
    installed: true,
  };
}
