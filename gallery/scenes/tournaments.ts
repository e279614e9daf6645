import type { Message, User } from "../../src/fake-discord/index.ts";
import { HOUR, MINUTE } from "../../src/runtime/clock.ts";
import { offers, type Scenes, type Stage } from "../stage.ts";

/** Everyone presses Ready, and the pairings that begin are played: each is one point. */
async function playRound({ press, throwOn }: Stage, bracket: Message, players: readonly User[]) {
  const boards = new Set<Message>();
  for (const player of players) boards.add(await press(player, bracket, "ready"));
  for (const board of boards) {
    let move: "paper" | "rock" = "paper";
    for (const player of players) {
      if (!offers(board, "throw")) break;
      const isRefused = (await throwOn(player, board, move)).ephemeralFor;
      if (!isRefused) move = "rock";
    }
  }
}

export const tournaments: Scenes = {
  async five(stage) {
    const { ann, ben, member, rps, press, typed, shoot } = stage;
    const players = [ann, ben, member(), member("Christopher Adams"), member("Christopher Allen")];
    const bracket = await rps(ann, "tournament", {
      name: typed("Friday Cup", 60),
      format: "point",
    });
    shoot("Lobby: empty", bracket);
    for (const player of players) await press(player, bracket, "join");
    shoot("Lobby", bracket);
    await press(ann, bracket, "start");
    shoot("Bracket of 5", bracket);
    shoot("A call to play");
    shoot("Confirm: leaving", await press(ben, bracket, "leave"));
    shoot("Confirm: cancelling", await press(ann, bracket, "cancel"));
    await playRound(stage, bracket, players);
    shoot("Bracket of 5, under way", bracket);
    await playRound(stage, bracket, players);
    await playRound(stage, bracket, players);
    shoot("Bracket of 5, finished", bracket);
    shoot("The champion");
  },

  async full({ ann, ben, member, rps, press, typed, wait, shoot }) {
    const players = [ann, ben, ...Array.from({ length: 62 }, () => member())];
    const bracket = await rps(ann, "tournament", { name: typed("The Open", 60), starts: 10_080 });
    for (const player of players) await press(player, bracket, "join");
    shoot("Lobby of 64", bracket);
    await press(ann, bracket, "start");
    shoot("Bracket of 64", bracket);
    shoot("A call to 64");
    let board = bracket;
    for (const player of players) board = await press(player, bracket, "ready");
    shoot("A pairing's board", board);
    await press(ben, await press(ben, bracket, "leave"), "confirm-leave");
    for (let hour = 0; hour < 7; hour++) await wait(HOUR);
    shoot("Bracket of 64, left to the clock", bracket);
  },

  async weekly(stage) {
    const { ann, ben, member, rps, command, press, typed, wait, shoot } = stage;
    const players = [ann, ben, member()];
    const terms = { name: typed("Friday Cup", 60), format: "point", at: "in 2 hours" };
    const role = stage.channel.guild?.addRole({ name: "Champion" });
    const bracket = await rps(ann, "tournament", { ...terms, repeat: "weekly", role });
    for (const player of players) await press(player, bracket, "join");
    shoot("A weekly cup's lobby", bracket);
    await wait(110 * MINUTE);
    shoot("The call to check in");
    shoot("Checked in", await press(ann, bracket, "check-in"));
    await press(ben, bracket, "check-in");
    shoot("Lobby, during check-in", bracket);
    await wait(10 * MINUTE);

    const other = await rps(ann, "tournament", { name: typed("Side Cup", 60) });
    for (const player of players) await press(player, other, "join");
    await press(ann, other, "start");
    shoot("A pairing that waits for another tournament", other);
    await playRound(stage, bracket, players);
    shoot("A weekly cup's champion");
    await rps(ann, "tournament", { at: "in 3 hours" });
    const list = await rps(ann, "tournament");
    shoot("The list of events", list);
    shoot("Settings, with a series", await command(ann, "rps-admin settings"));
    for (let turn = 0; turn < 3; turn++) await wait(5 * MINUTE);
    shoot("A final that nobody came to");
  },

  async cancelled({ ann, ben, rps, press, shoot }) {
    const bracket = await rps(ann, "tournament");
    await press(ben, bracket, "join");
    await press(ann, await press(ann, bracket, "cancel"), "confirm-cancel");
    shoot("Cancelled", bracket);
    shoot("The entrants are told");

    const begun = await rps(ann, "tournament");
    for (const player of [ann, ben]) await press(player, begun, "join");
    await press(ann, begun, "start");
    await press(ben, begun, "ready");
    await press(ann, await press(ann, begun, "cancel"), "confirm-cancel");
    shoot("A cancelled bracket", begun);
  },

  async holiday({ ann, ben, rps, press, shoot }) {
    const lobby = await rps(ann, "tournament", { at: "in 2 hours", repeat: "weekly" });
    await press(ben, lobby, "join");
    const question = await press(ann, lobby, "cancel");
    shoot("Confirm: cancelling a series, or skipping a week", question);
    await press(ann, question, "skip-week");
    shoot("A skipped week");
  },

  async reserves({ ann, ben, member, rps, press, wait, shoot }) {
    const lobby = await rps(ann, "tournament", { at: "in 2 hours" });
    shoot("A single cup names its zone", lobby);
    for (let seat = 0; seat < 64; seat++) await press(member(), lobby, "join");
    await wait(110 * MINUTE);
    shoot("A reserve", await press(ben, lobby, "check-in"));
    shoot("A full lobby, with a reserve", lobby);
  },
};
