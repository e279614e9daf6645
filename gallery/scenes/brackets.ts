import type { Message, User } from "../../src/fake-discord/index.ts";
import { offers, type Scenes, type Stage } from "../stage.ts";

/** Plays a one-point pairing. */
async function play({ press, throwOn }: Stage, bracket: Message, winner: User, loser: User) {
  await press(winner, bracket, "ready");
  const board = await press(loser, bracket, "ready");
  if (!offers(board, "throw")) throw new Error(`${winner.name} is not due to meet ${loser.name}.`);
  await throwOn(winner, board, "paper");
  await throwOn(loser, board, "rock");
}

/** The picture's layouts that the other tournaments do not reach. */
export const brackets: Scenes = {
  async two(stage) {
    const { ann, member, rps, press, shoot } = stage;
    const sakura = member("さくら", "sakura_k");
    const bracket = await rps(ann, "tournament", { format: "point" });
    for (const player of [ann, sakura]) await press(player, bracket, "join");
    await press(ann, bracket, "start");
    shoot("Bracket of 2, with a name that the font lacks", bracket);
    await play(stage, bracket, sakura, ann);
    shoot("Bracket of 2, finished", bracket);
  },

  async twelve(stage) {
    const { ann, ben, member, rps, press, typed, shoot } = stage;
    const [eighth, ninth] = [member(), member()];
    const others = Array.from({ length: 8 }, () => member());
    const players = [ann, ben, ...others.slice(0, 5), eighth, ninth, ...others.slice(5)];
    const options = { name: typed("Winter Cup", 60), format: "point" };
    const bracket = await rps(ann, "tournament", options);
    for (const player of players) await press(player, bracket, "join");
    await press(ann, bracket, "start");
    await play(stage, bracket, ninth, eighth);
    shoot("Bracket of 12, under way", bracket);
  },
};
