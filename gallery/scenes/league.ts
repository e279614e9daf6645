import type { User } from "../../src/fake-discord/index.ts";
import { DAY, MINUTE, SECOND } from "../../src/runtime/clock.ts";
import { control } from "../../test/support/driver.ts";
import { offers, type Scenes, type Stage } from "../stage.ts";

/** And a few sweeps, since one alarm leads to another. */
async function pass({ wait }: Stage, ms: number): Promise<void> {
  for (const step of [ms, SECOND, SECOND, SECOND]) await wait(step);
}

const shown = ({ guild }: Stage, action: string) =>
  [...guild.channels]
    .flatMap(({ messages }) => messages)
    .filter((message) => !message.ephemeralFor && offers(message, action));

const podium = ({ channel }: Stage) =>
  channel.messages.findLast(({ ephemeralFor, components }) => !ephemeralFor && !components.length);

/** Plays each open fixture between two of `players`. The one who is listed first wins. */
async function playRound(stage: Stage, players: readonly User[]): Promise<void> {
  for (const board of shown(stage, "slow-throw")) {
    const [winner, loser] = players.filter(({ id }) => board.pinged.includes(id));
    while (winner && loser && offers(board, "slow-throw")) {
      await stage.throwOn(winner, board, "paper", "slow-throw");
      await stage.throwOn(loser, board, "rock", "slow-throw");
    }
  }
}

export const league: Scenes = {
  async weekly(stage) {
    const { ann, ben, member, channel, rps, press, typed, shoot } = stage;
    channel.botPermissions.add("CreatePublicThreads");
    const keen = [ben, member(), member(), ann, member(), member()];
    const [idle, late] = [member(), member()];
    const name = typed("Club League", 60);
    const options = { style: "league", format: "point", name, at: "in 2 hours", repeat: "weekly" };
    const table = await rps(ann, "tournament", options);
    for (const user of new Set([ann, ...keen, idle])) await press(user, table, "join");
    shoot("A league's lobby", table);
    await pass(stage, 120 * MINUTE);
    shoot("A fixture calls both", shown(stage, "slow-throw")[0]);
    await playRound(stage, keen);
    shoot("A fixture's result", shown(stage, "my-fixtures").at(-1));
    await pass(stage, DAY);
    shoot("Joining for next week", await press(late, table, "join"));
    shoot("The table, under way", table);
    shoot("My fixtures", await press(ann, table, "my-fixtures"));
    for (let day = 0; day < 4; day += 1) {
      await playRound(stage, keen);
      await pass(stage, DAY);
    }
    shoot("The podium of two boxes", podium(stage));
    shoot("The final table", table);

    await pass(stage, 2 * DAY);
    const [next = table] = shown(stage, "cancel");
    const question = await press(ben, next, "leave");
    shoot("Leaving a league", question);
    await press(ben, question, "leave-league");
    shoot("The second week: up, down, new and gone", next);
    await press(ann, await press(ann, next, "cancel"), "confirm-cancel");
  },

  async unfinished(stage) {
    const { ann, ben, member, command, rps, press, throwOn, shoot } = stage;
    const table = await rps(ann, "tournament", { style: "league", format: "game" });
    for (const user of [ann, member(), member(), ben]) await press(user, table, "join");
    await press(ann, table, "start");
    await pass(stage, 0);
    const boards = () => [...stage.guild.channels].flatMap(({ messages }) => messages);
    const [first = table] = shown(stage, "slow-throw");
    const id = control(first, "resign");
    const board = () => shown(stage, "resign").findLast((each) => control(each, "resign") === id);
    const challenge = await rps(ann, "play", { opponent: ben });
    await pass(stage, 10 * MINUTE);
    await press(ben, challenge, "accept");
    shoot("A fixture among slow duels", await rps(ann, "score"));
    shoot("Which to void", await command(ann, "rps-admin void", { player: ann, rival: ben }));
    await throwOn(ann, first, "rock", "slow-throw");
    for (let day = 0; day < 7; day += 1) {
      for (const _ of [1, 2])
        await throwOn(day % 2 === 0 ? ben : ann, board() ?? first, "rock", "slow-throw");
      await pass(stage, 3 * MINUTE);
      await pass(stage, DAY - 5 * MINUTE);
    }
    shoot(
      "Played out by lot",
      boards().findLast(
        ({ embeds, pinged }) => pinged.length && embeds[0]?.description?.includes("🎲"),
      ),
    );
  },

  async three(stage) {
    const { ann, ben, member, rps, press, throwOn, shoot } = stage;
    const third = member();
    shoot("Refused: too long", await rps(ann, "tournament", { style: "league", format: "set" }));
    const table = await rps(ann, "tournament", { style: "league", format: "point" });
    for (const user of [ann, ben]) await press(user, table, "join");
    shoot("Refused: too few", await press(ann, table, "start"));
    await press(third, table, "join");
    await press(ann, table, "start");
    await pass(stage, 0);
    await playRound(stage, [ben, third]);
    await pass(stage, DAY);
    await playRound(stage, [third, ann]);
    await pass(stage, DAY);
    const [board = table] = shown(stage, "slow-throw");
    await throwOn(ben, board, "rock", "slow-throw");
    shoot("My fixtures, in a league of three", await press(ben, table, "my-fixtures"));
    await throwOn(ann, board, "paper", "slow-throw");
    await pass(stage, 0);
    shoot("The podium of one box, all level", podium(stage));
  },
};
