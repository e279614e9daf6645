import { onTestFinished } from "vitest";
import { PARTS } from "../../src/core/features.ts";
import { Database } from "../../src/db/database.ts";
import { openStore } from "../../src/db/open-store.ts";
import { openClub } from "./club.ts";
import { buttonsOf, publicMessages } from "./messages.ts";

export const podiumsIn = (channel) =>
  publicMessages(channel).filter(
    (message) =>
      !message.interaction && buttonsOf(message)[0]?.custom_id.startsWith("rps:standings:"),
  );

/** A club with two more players, and short ways through a season. */
export async function openSeason(options = {}) {
  const club = await openClub(options);
  const { bob, mod, member, admin, click, duel, point, rps } = club;
  const [cy, di] = [member("Cy"), member("Di")];
  /** A rated duel in as few clicks as may be: one point, and a resignation. */
  async function win(winner, loser, where = club.channel) {
    await point(await duel(winner, loser, {}, where), winner, loser);
    await click(loser, (await rps(loser, "resign", {}, where)).message, "Confirm");
  }
  return {
    ...club,
    cy,
    di,
    win,
    /** Enough for a title. */
    async sweep(winner, rivals = [bob, cy, di]) {
      for (const rival of rivals) await win(winner, rival);
    },
    endSeason: async () => click(mod, (await admin("season")).message, "Confirm"),
    podiums: () => podiumsIn(club.channel),
    /** Stops the bot, and starts it again once `fill` has written to its store. */
    async seed(fill) {
      await club.bot.stop();
      const store = await openStore({ kind: "sqlite", path: club.path });
      onTestFinished(() => store.close());
      await new Database(store, club.clock, PARTS.hooks).transact(fill);
      await store.close();
      await club.start();
    },
  };
}
