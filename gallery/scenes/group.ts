import type { Message, User } from "../../src/fake-discord/index.ts";
import { LONGEST_TIE } from "../../src/game/group/order.ts";
import { MOVES } from "../../src/game/rules/move.ts";
import { MINUTE } from "../../src/runtime/clock.ts";
import type { Scenes, Stage } from "../stage.ts";

/** `hands` has a letter for each player: "r", "p", "s", or "-" for no throw. */
async function round({ throwOn }: Stage, board: Message, players: User[], hands: string) {
  for (const [at, player] of players.entries()) {
    const move = MOVES.find((each) => each[0] === hands[at]);
    if (move) await throwOn(player, board, move, "group-throw");
  }
}

export const group: Scenes = {
  async five(stage) {
    const { ann, ben, member, rps, press, typed, shoot } = stage;
    const players = [ann, ben, member(), member(), member()];
    const board = await rps(ann, "group", { stakes: typed("Last place buys lunch", 100) });
    shoot("A group: nobody yet", board);
    await round(stage, board, players, "rprsp");
    shoot("Five have joined", board);
    shoot("Refused: another member reveals", await press(ben, board, "group-reveal"));
    await press(ann, board, "group-reveal");
    await round(stage, board, players, "-r---");
    shoot("The first reveal, and one has thrown again", board);
    await round(stage, board, players, "p-p-s");
    shoot("The second reveal", board);
    await round(stage, board, players, "s-p--");
    shoot("The whole order", board);
  },

  async crowd(stage) {
    const { ann, ben, member, rps, press, wait, typed, shoot } = stage;
    const players = [ann, ben, ...Array.from({ length: 23 }, () => member())];
    const board = await rps(ann, "group", { stakes: typed("Speaking order", 100) });
    await round(stage, board, players, "rrrrrrppppppppsssssssssss");
    shoot("Twenty-five have joined", board);
    await press(ann, board, "group-reveal");
    shoot("Twenty-five: the first reveal", board);
    await round(stage, board, players, "rrppssrrpppsssrrrrpppppss");
    shoot("Twenty-five: the second reveal", board);
    await round(stage, board, players, "rprs--rprpsrrprps-rrpp-sp");
    await wait(MINUTE);
    shoot("Twenty-five: some did not throw", board);
    await wait(MINUTE);
    shoot("Twenty-five: the whole order", board);
  },

  async stubborn(stage) {
    const { ann, ben, rps, press, shoot } = stage;
    const board = await rps(ann, "group");
    await round(stage, board, [ann, ben], "rr");
    await press(ann, board, "group-reveal");
    for (let tie = 1; tie < LONGEST_TIE; tie++) await round(stage, board, [ann, ben], "rr");
    shoot("A tie settled by lot", board);
  },

  async cancelled(stage) {
    const { ann, ben, rps, press, typed, shoot } = stage;
    const board = await rps(ann, "group", { stakes: typed("Last place buys lunch", 100) });
    await round(stage, board, [ann, ben], "rp");
    shoot("Refused: another member cancels", await press(ben, board, "group-cancel"));
    await press(ann, board, "group-cancel");
    shoot("A group that its host cancelled", board);
  },

  async lapsed(stage) {
    const board = await stage.rps(stage.ann, "group");
    await round(stage, board, [stage.ann], "r");
    await stage.wait(10 * MINUTE);
    stage.shoot("A group that lapsed", board);
  },
};
