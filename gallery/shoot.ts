import { RESTJSONErrorCodes as Codes } from "discord.js";
import { startBot } from "../src/cli/bot.ts";
import { botSettings } from "../src/cli/settings.ts";
import { FULL_OFFER, type Offer, PARTS } from "../src/core/features.ts";
import { Database } from "../src/db/database.ts";
import { createMemoryStore } from "../src/db/memory/store.ts";
import { startFakeDiscord } from "../src/fake-discord/index.ts";
import { MINUTE } from "../src/runtime/clock.ts";
import { closers } from "../src/runtime/closers.ts";
import { messageOf } from "../src/runtime/setup-error.ts";
import { UNPACED } from "../test/support/driver.ts";
import { fakeClock } from "../test/support/fake-clock.ts";
import { SCENES } from "./scenes/index.ts";
import type { Shot } from "./shot.ts";
import { newStage } from "./stage.ts";

export interface ShootOptions {
  /** Features, as "matches", or single scenes, as "matches/sets". All of them unless given. */
  scenes?: readonly string[];
  longest?: boolean;
  /** A host's name and style. Scenes of what it leaves out break off. */
  offer?: Offer;
}

/**
 * Plays the scenes with the real bot on a fake Discord. `faults` has a line for each scene that broke
 * off, each request that was refused and each error that the bot logged.
 */
export async function shoot(
  language: string,
  { scenes, longest = false, offer = FULL_OFFER }: ShootOptions = {},
) {
  const clock = fakeClock();
  const store = createMemoryStore();
  const shots: Shot[] = [];
  const faults: string[] = [];
  const parts = closers();
  const discord = await startFakeDiscord({ clock, botName: "Rochambeau" });
  parts.add(() => discord.close());
  try {
    const settings = botSettings({
      DISCORD_TOKEN: discord.token,
      DISCORD_API_URL: discord.apiUrl,
      STORE_URL: "memory://",
      LOG_LEVEL: "error",
    });
    const output = { say: () => {}, log: { write: (line: string) => faults.push(line) } };
    const bot = await startBot(
      { ...settings, ...UNPACED, offer },
      clock,
      output,
      async () => store,
    );
    parts.add(bot.stop);
    const db = new Database(store, clock, PARTS.hooks);
    const studio = { discord, bot, db, clock, language, longest, shots, name: offer.name };

    for (const { feature, name, play } of SCENES) {
      if (scenes && !scenes.includes(feature) && !scenes.includes(name)) continue;
      // Typed times are rounded to the minute.
      clock.slip(MINUTE - (clock.now() % MINUTE));
      await play(newStage(studio, feature)).catch((error: unknown) =>
        faults.push(`${name} broke off: ${messageOf(error)}`),
      );
    }
    // That is how Discord says that a member has left, or that a channel is gone.
    const refused = discord.refusals.filter(
      ({ code }) => code !== Codes.UnknownMember && code !== Codes.UnknownChannel,
    );
    faults.push(...refused.map((request) => `Refused: ${JSON.stringify(request)}`));
    return { shots, faults, requests: discord.requests };
  } finally {
    await parts.closeAll();
  }
}
