import { DAY } from "../../src/runtime/clock.ts";
import type { Scenes } from "../stage.ts";

export const standings: Scenes = {
  async empty({ ann, rps, shoot }) {
    shoot("Standings: empty", await rps(ann, "standings"));
    shoot("Stats: a newcomer", await rps(ann, "stats"));
  },

  async season({ ann, ben, bot, member, command, rps, press, beat, rally, wait, shoot }) {
    const [third, fourth, fifth] = [member(), member(), member()];
    await beat(ann, ben);
    await beat(third, fourth);
    shoot("Standings: shared places", await rps(ann, "standings"));
    await beat(ann, third);
    await beat(ben, fourth);
    await beat(ann, fourth);
    await beat(ben, third);
    await beat(fifth, fourth);
    shoot("Standings: a medal takes a win", await rps(ann, "standings"));

    for (const [player, outcomes] of [
      [ann, "wwww"],
      [ann, "llll"],
      [ben, "wwww"],
    ] as const) {
      await rally(await rps(player, "play", { format: "game", level: "hard" }), player, outcomes);
    }
    shoot("Standings: solo", await rps(ann, "standings", { table: "solo" }));
    shoot("Stats", await rps(ann, "stats"));
    shoot("Stats: head to head", await rps(ann, "stats", { against: ben }));
    shoot("Stats: against the bot", await rps(ann, "stats", { against: bot }));

    await wait(30 * DAY);
    await beat(ann, ben);
    shoot("Standings: idle players", await rps(ann, "standings"));

    await press(ann, await command(ann, "rps-admin season"), "end-season");
    shoot("Standings: an archived season", await rps(ann, "standings", { season: 1 }));
  },
};
