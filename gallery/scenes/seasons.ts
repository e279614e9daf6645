import type { User } from "../../src/fake-discord/index.ts";
import { DAY } from "../../src/runtime/clock.ts";
import type { Scenes, Stage } from "../stage.ts";

async function endSeason({ ann, command, press }: Stage) {
  await press(ann, await command(ann, "rps-admin season"), "end-season");
}

async function winCup(stage: Stage, winner: User, loser: User, name: string) {
  const { ann, rps, press, rounds, typed } = stage;
  const bracket = await rps(ann, "tournament", { name: typed(name, 60), format: "point" });
  for (const player of [winner, loser]) await press(player, bracket, "join");
  await press(ann, bracket, "start");
  await press(winner, bracket, "ready");
  await rounds(await press(loser, bracket, "ready"), winner, loser, "w");
}

export const seasons: Scenes = {
  async finale(stage) {
    const { ann, ben, guild, channel, member, command, rps, beat, rally, wait, shoot } = stage;
    const [third, fourth] = [member(), member()];
    shoot("Honours: empty", await rps(ann, "standings", { table: "honours" }));
    const crown = guild.addRole({ name: "Champion" });
    guild.moveRole(guild.botRole);
    const chosen = { seasons: "weekly", results: channel, "champion-role": crown };
    shoot("Settings: weekly seasons", await command(ann, "rps-admin settings", chosen));

    for (const rival of [ann, third, fourth]) await beat(ben, rival);
    for (const rival of [third, fourth]) await beat(ann, rival);
    await beat(third, fourth);
    await rally(await rps(third, "play", { format: "game", level: "hard" }), third, "wwww");
    await wait(7 * DAY);
    shoot("The podium");

    await winCup(stage, ann, ben, "Friday Cup");
    shoot("Honours", await rps(ann, "standings", { table: "honours" }));
    shoot("Export", await command(ann, "rps-admin export", { season: 1 }));
    await command(ann, "rps-admin settings", { clear: "seasons" });
  },

  async thin(stage) {
    const { ann, ben, member, command, rps, press, beat, rally, shoot } = stage;
    shoot("Export: nothing yet", await command(ann, "rps-admin export"));
    await beat(ann, ben);
    const question = await command(ann, "rps-admin season");
    shoot("Confirm: ending the season", question);
    shoot("The season ended", await press(ann, question, "end-season"));
    shoot("The podium: no champion");

    await rally(await rps(ben, "play", { format: "game" }), ben, "wwww");
    shoot("Export: the last season is offered", await command(ann, "rps-admin export"));
    await endSeason(stage);
    shoot("The podium: solo matches alone");

    const [third, fourth, fifth] = [member(), member(), member()];
    for (let duels = 0; duels < 2; duels++) await beat(third, fourth);
    for (let duels = 0; duels < 3; duels++) await beat(ben, fifth);
    for (let duels = 0; duels < 2; duels++) await beat(fourth, ben);
    await endSeason(stage);
    shoot("The podium: the first has too few wins");
  },

  async departure(stage) {
    const { ann, ben, guild, command, beat, shoot } = stage;
    const crown = guild.addRole({ name: "Champion" });
    guild.moveRole(guild.botRole);
    await command(ann, "rps-admin settings", { "champion-role": crown });
    for (let duels = 0; duels < 3; duels++) await beat(ben, ann);
    guild.removeMember(ben);
    await endSeason(stage);
    shoot("The podium: the champion has left");
  },

  async mending({ ann, guild, command, shoot }) {
    const results = guild.addChannel({ name: "results" });
    await command(ann, "rps-admin settings", { results });
    results.botPermissions.delete("SendMessages");
    results.botPermissions.delete("EmbedLinks");
    shoot("Refused: a closed channel", await command(ann, "rps-admin settings", { results }));
    results.delete();
    shoot("Settings: the podium's channel is gone", await command(ann, "rps-admin settings"));
  },
};
