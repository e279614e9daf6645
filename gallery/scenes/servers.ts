import type { Scenes } from "../stage.ts";

export const servers: Scenes = {
  async settings({ ann, ben, channel, command, rps, shoot }) {
    shoot("Settings", await command(ann, "rps-admin settings"));
    shoot("Settings, changed", await command(ann, "rps-admin settings", { channel, clock: 30 }));
    shoot("A member barred", await command(ann, "rps-admin bar", { player: ben }));
    shoot("Refused: barred", await rps(ben, "open"));
  },
};
