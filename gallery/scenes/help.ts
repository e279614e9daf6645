import type { Scenes } from "../stage.ts";

export const help: Scenes = {
  async help({ ann, rps, press, shoot }) {
    const page = await rps(ann, "help");
    shoot("Help", page);
    shoot("A game begun from help", await press(ann, page, "play"));
  },
};
