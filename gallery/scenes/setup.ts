import type { Scenes } from "../stage.ts";

export const setup: Scenes = {
  async panel({ ann, command, press, shoot }) {
    const panel = await command(ann, "rps-admin setup");
    shoot("Setup", panel);
    shoot("Setup, done", await press(ann, panel, "set-up"));
  },
  async rated({ ann, ben, beat, command, press, shoot }) {
    await beat(ann, ben);
    const timezone = "America/Argentina/Buenos_Aires";
    const panel = await command(ann, "rps-admin setup", { timezone });
    shoot("Setup where members are rated", panel);
    await press(ann, panel, "tick");
    shoot("Setup, done in part", await press(ann, panel, "set-up"));
    shoot("Setup again", await command(ann, "rps-admin setup", { timezone: "Asia/Tokyo" }));
  },
  async blocked({ ann, guild, channel, command, press, shoot }) {
    const thread = guild.addChannel({ name: "chat", kind: "thread", parent: channel });
    shoot("Setup in a thread", await command(ann, "rps-admin setup", {}, thread));
    channel.botPermissions.delete("SendMessages");
    const panel = await command(ann, "rps-admin setup");
    shoot("Setup where the bot cannot post", await press(ann, panel, "set-up"));
  },
};
