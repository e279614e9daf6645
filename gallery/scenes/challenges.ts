import { DAY } from "../../src/runtime/clock.ts";
import type { Scenes } from "../stage.ts";

export const challenges: Scenes = {
  async direct({ ann, ben, member, rps, press, shoot }) {
    const challenge = await rps(ann, "play", { opponent: ben });
    shoot("A challenge", challenge);
    shoot("Refused: someone else accepts", await press(member(), challenge, "accept"));
    await press(ben, challenge, "decline");
    shoot("Declined", challenge);
  },

  async withdrawn({ ann, ben, rps, press, shoot }) {
    const challenge = await rps(ann, "play", { opponent: ben, format: "set" });
    await press(ann, challenge, "withdraw");
    shoot("Withdrawn", challenge);
  },

  async open({ ann, rps, wait, shoot }) {
    const challenge = await rps(ann, "open");
    shoot("An open challenge", challenge);
    await wait(DAY);
    shoot("Lapsed", challenge);
  },
};
