import type { Scenes } from "../stage.ts";

export const help: Scenes = {
  async help({ ann, ben, rps, press, shoot }) {
    const page = await rps(ben, "help");
    shoot("Help", page);
    shoot("A game begun from help", await press(ben, page, "play"));
    shoot("A manager's help", await rps(ann, "help"));
  },

  async alone({ ann, dmOf, rps, shoot }) {
    shoot("Help in the bot's DM", await rps(ann, "help", {}, dmOf(ann)));
  },
};
