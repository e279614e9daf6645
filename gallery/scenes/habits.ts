import { MOVES } from "../../src/game/rules/move.ts";
import { offers } from "../../test/support/driver.ts";
import type { Scenes } from "../stage.ts";

export const habits: Scenes = {
  async tells({ ann, ben, rps, press, throwOn, rally, shoot }) {
    const easy = await rps(ann, "play", { level: "easy", format: "game" });
    await rally(easy, ann, "wwww");
    shoot("A win at easy", easy);
    shoot("No tell yet", await rps(ann, "stats"));

    let board = await press(ann, easy, "harder");
    shoot("It remembers you", board);
    for (let round = 0; round < 30 || offers(board, "throw"); round += 1) {
      if (!offers(board, "throw")) board = await press(ann, board, "rematch");
      await throwOn(ann, board, MOVES[round % 3] ?? "rock");
    }
    shoot("A finished game at hard", board);
    shoot("What it saw", await press(ann, board, "what-it-saw"));
    shoot("Your tells", await rps(ann, "stats"));
    shoot("Someone else's What it saw", await press(ben, board, "what-it-saw"));
    shoot("Someone else's record", await press(ben, board, "record"));
  },
};
