import type { User } from "../../src/fake-discord/index.ts";
import { MINUTE, SECOND } from "../../src/runtime/clock.ts";
import type { Scenes } from "../stage.ts";

export const arena: Scenes = {
  async evening({ ann, ben, member, channel, rps, press, throwOn, typed, wait, shoot }) {
    const latest = () => channel.messages.findLast(({ ephemeralFor }) => !ephemeralFor);
    const options = { style: "arena", minutes: 10, name: typed("Friday Night", 60), starts: 5 };
    const table = await rps(ann, "tournament", options);
    for (const user of [ann, ben]) await press(user, table, "join");
    shoot("An arena's lobby", table);
    await wait(5 * MINUTE);
    shoot("The start", latest());

    async function meet(first: User, second: User) {
      const boards = [
        await press(first, table, "play-next"),
        await press(second, table, "play-next"),
      ] as const;
      await wait(SECOND);
      return boards;
    }
    async function win(winner: User, loser: User) {
      const [own, theirs] = await meet(winner, loser);
      for (let point = 0; point < 4; point += 1) {
        await throwOn(winner, own, "paper");
        await throwOn(loser, theirs, "rock");
      }
      return own;
    }
    const looking = await press(ann, table, "play-next");
    shoot("Looking for a rival", looking);
    await press(ann, looking, "stop-looking");
    shoot("No longer looking", looking);
    await win(ann, ben);
    await win(ann, ben);
    const late = member();
    await win(late, ben);
    shoot("A third win in a row", await win(ann, late));

    const [board] = await meet(ben, ann);
    await throwOn(ben, board, "rock");
    shoot("A duel in an arena", board);
    await wait(5 * SECOND);
    shoot("The table", table);
    await wait(20 * SECOND);
    shoot("A forfeit", board);
    const resting = await press(ann, table, "play-next");
    shoot("Sitting out", resting);
    await wait(3 * MINUTE);
    shoot("No rival came", resting);
    await wait(7 * MINUTE);
    shoot("The final table", table);
    shoot("The podium", latest());
  },
};
