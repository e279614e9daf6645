import type { Message, User } from "../../src/fake-discord/index.ts";
import { MINUTE } from "../../src/runtime/clock.ts";
import { offers, type Scenes, type Stage } from "../stage.ts";

/** Plays a one-point pairing. */
async function play({ press, throwOn }: Stage, bracket: Message, winner: User, loser: User) {
  await press(winner, bracket, "ready");
  const board = await press(loser, bracket, "ready");
  if (!offers(board, "throw")) throw new Error(`${winner.name} is not due to meet ${loser.name}.`);
  await throwOn(winner, board, "paper");
  await throwOn(loser, board, "rock");
  return board;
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

  async semi(stage) {
    const { ann, ben, member, rps, press, beat, shoot } = stage;
    const third = member();
    const earlier = await beat(ben, third);
    const bracket = await rps(ann, "tournament", { format: "point" });
    for (const player of [ann, ben, third]) await press(player, bracket, "join");
    await press(ann, bracket, "start");
    shoot("A semi-final has no Rematch", await play(stage, bracket, third, ann));
    shoot("Refused: a rematch during a cup", await press(ben, earlier, "rematch"));
  },

  async absences(stage) {
    const { ann, ben, member, rps, press, wait, shoot } = stage;
    const [third, fourth, fifth, sixth] = [member(), member(), member(), member()];
    const players = [ann, ben, third, fourth, fifth, sixth, member(), member()];
    const bracket = await rps(ann, "tournament", { format: "point", at: "in 2 hours" });
    for (const player of [...players, member()]) await press(player, bracket, "join");
    await wait(110 * MINUTE);
    for (const player of players) await press(player, bracket, "check-in");
    await wait(10 * MINUTE);
    await press(ben, await press(ben, bracket, "leave"), "confirm-leave");
    await press(third, bracket, "ready");
    await play(stage, bracket, fifth, fourth);
    await wait(5 * MINUTE);
    shoot("Bracket of 8, with every kind of absence", bracket);
    await wait(5 * MINUTE);
    shoot("Bracket of 8, won by a bye", bracket);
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
