import { userMention } from "discord.js";
import { HOUR, MINUTE } from "../../src/runtime/clock.ts";
import type { Scenes } from "../stage.ts";

export const duels: Scenes = {
  async rated({ ann, ben, duel, rounds, throwOn, shoot }) {
    const board = await duel(ann, ben);
    shoot("Waiting for both", board);
    await rounds(board, ann, ben, "l");
    await throwOn(ann, board, "rock");
    shoot("On the clock", board);
    await throwOn(ben, board, "paper");
    await rounds(board, ann, ben, "wll");
    shoot("Result: rated", board);
  },

  async stakes({ ann, ben, channel, rps, press, rounds, typed, shoot }) {
    const said = `Loser buys ${userMention(ann.id)} a <:pizza:123456789012345678> in <#${channel.id}>`;
    const board = await rps(ann, "play", { opponent: ben, stakes: typed(said, 100), rated: false });
    shoot("Stakes: the challenge", board);
    await press(ben, board, "accept");
    await rounds(board, ann, ben, "ww");
    shoot("Stakes: the board", board);
    await rounds(board, ann, ben, "ww");
    shoot("Stakes: the result", board);
  },

  async sets({ ann, member, rps, press, duel, rounds, typed, wait, shoot }) {
    const rival = member();
    const first = await duel(ann, rival, {
      format: "fast4",
      stakes: typed("The last biscuit", 100),
    });
    await rounds(first, ann, rival, "llllww");
    shoot("Score, in a duel", await rps(ann, "score"));
    await wait(MINUTE);
    const board = await rps(ann, "play");
    await rounds(board, ann, rival, "w".repeat(14));
    shoot("Result: a rated set, with stakes", board);
    shoot("A rematch asked for", await press(rival, board, "rematch"));
  },

  async time({ ann, ben, duel, rounds, throwOn, wait, shoot }) {
    const board = await duel(ann, ben);
    await rounds(board, ann, ben, "w");
    await wait(3 * MINUTE);
    await throwOn(ann, board, "rock");
    shoot("A call to an absent player");
    await wait(6 * MINUTE);
    shoot("Result: on time", board);
  },

  async lapsed({ ann, ben, duel, rounds, wait, shoot }) {
    const board = await duel(ann, ben);
    await rounds(board, ann, ben, "wl");
    await wait(HOUR);
    shoot("No result", board);
  },

  async names({ member, duel, rounds, shoot }) {
    for (const [title, one, other] of [
      ["Namesakes", member("Sam", "sam.k"), member("Sam", "sam_the_second")],
      [
        "32-character names",
        member("Wolfeschlegelsteinhausenberger_1"),
        member("*~Maximiliana_of_the_Highlands~*"),
      ],
      ["CJK names", member("山田さくら子（週末だけの名人）"), member("김민준")],
    ] as const) {
      const board = await duel(one, other);
      await rounds(board, one, other, "wlww");
      shoot(`${title}: the board`, board);
      await rounds(board, one, other, "w");
      shoot(`${title}: the result`, board);
    }
  },
};
