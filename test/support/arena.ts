import { SECOND } from "../../src/runtime/clock.ts";
import { openClub } from "./club.ts";
import { isOver } from "./messages.ts";

/** An arena that Ann and Bob joined, and that has just begun. Cy and Di are members too. */
export async function openArena({ terms = {}, open = openClub, ...options } = {}) {
  const club = await open(options);
  const { ann, bob, mod, rps, click, wait, member } = club;
  const table = (await rps(mod, "tournament", { style: "arena", ...terms })).message;
  for (const user of [ann, bob]) await click(user, table, "Join");
  await click(mod, table, "Start");

  const playNext = async (user, on = table) => (await click(user, on, "Play next")).message;
  /** Each presses Play next. Gives their boards. */
  async function meetOn(on, users) {
    const boards = [];
    for (const user of users) {
      boards.push(await playNext(user, on));
      club.clock.slip(1);
    }
    await wait(SECOND);
    return boards;
  }
  return {
    ...club,
    cy: member("Cy"),
    di: member("Di"),
    table,
    playNext,
    meet: (...users) => meetOn(table, users),
    /** A whole duel. Gives the winner's board. */
    async win(winner, loser, on = table) {
      const [own, theirs] = await meetOn(on, [winner, loser]);
      while (!isOver(own)) {
        await click(winner, own, "Paper");
        await click(loser, theirs, "Rock");
      }
      return own;
    },
  };
}
