import { MINUTE } from "../../src/runtime/clock.ts";
import { offers, type Scenes } from "../stage.ts";

export const noticeboard: Scenes = {
  async rivals({ ann, ben, channel, member, command, press, wait, shoot }) {
    await press(ann, await command(ann, "rps-admin setup"), "set-up");
    const board = channel.messages.find((message) => offers(message, "open"));
    if (!board) throw new Error("There is no noticeboard.");
    for (let more = 9; more > 0; more -= 1) await press(member(), board, "ping-me");
    shoot("Ping me", await press(ben, board, "ping-me"));
    shoot("Find a rival, with ten to ping", await press(ann, board, "open"));
    await wait(10 * MINUTE);
    shoot("A rival found", await press(ben, board, "open"));
    shoot("Refused: a double click", await press(ben, board, "open"));
  },

  async upkeep(stage) {
    const { ann, ben, guild, channel, member, command, rps, press, beat, wait, shoot } = stage;
    await press(ann, await command(ann, "rps-admin setup"), "set-up");
    const board = channel.messages.find((message) => offers(message, "open"));
    shoot("Noticeboard: new", board);

    const players = [ann, ben, ...Array.from({ length: 8 }, () => member())];
    for (const [at, loser] of players.slice(1).entries())
      await beat(players[at >> 1] ?? ann, loser);
    await rps(ann, "tournament", { name: stage.typed("Friday Cup", 60), at: "in 2 hours" });
    await rps(ben, "open", { format: "set" });
    await rps(member(), "open");
    await wait(MINUTE);
    shoot("Noticeboard: a busy server", board);

    await command(ann, "rps-admin settings", { channel: guild.addChannel({ name: "courts" }) });
    await wait(MINUTE);
    shoot("Noticeboard: play is elsewhere", board);
  },
};
