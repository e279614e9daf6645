import type { Scenes } from "../stage.ts";

export const privacy: Scenes = {
  async privacy({ ann, ben, rps, press, pick, beat, shoot }) {
    await beat(ann, ben);
    const panel = await rps(ann, "privacy");
    shoot("Privacy", panel);
    shoot("Privacy: someone blocked", await pick(ann, panel, "block", ben));
    shoot("Privacy: Ping me, with no noticeboard", await press(ann, panel, "pings"));
    shoot("An export", await press(ann, panel, "export"));
    const question = await press(ann, panel, "erase");
    shoot("Confirm: deleting", question);
    shoot("Deleted", await press(ann, question, "confirm-erase"));
  },
};
