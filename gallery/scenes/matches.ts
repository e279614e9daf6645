import { MINUTE } from "../../src/runtime/clock.ts";
import type { Scenes } from "../stage.ts";

const games = (outcomes: string) => outcomes.replace(/./g, "$&$&$&$&");

export const matches: Scenes = {
  async game({ ann, rps, press, rally, shoot }) {
    const board = await rps(ann, "play");
    shoot("Untouched, with its menus", board);
    await rally(board, ann, "wlw");
    shoot("Mid-game", board);
    await rally(board, ann, "t");
    shoot("A tie", board);
    await rally(board, ann, "w");
    shoot("Game point", board);
    await rally(board, ann, "l");
    shoot("Game point saved", board);
    await rally(board, ann, "w");
    shoot("Result: a game", board);
    shoot("The record", await press(ann, board, "record"));
    shoot("Score, after the match", await rps(ann, "score"));
  },

  async comeback({ ann, rps, rally, shoot }) {
    const board = await rps(ann, "play", { format: "game", level: "hard" });
    await rally(board, ann, "lllwww");
    shoot("Deuce", board);
    await rally(board, ann, "ww");
    shoot("Result: a comeback", board);
  },

  async sets({ ann, rps, press, rally, shoot }) {
    const board = await rps(ann, "play", { format: "match", level: "random" });
    await rally(board, ann, games("llllll"));
    shoot("A set lost", board);
    await rally(board, ann, `${games("wwlw")}wl`);
    shoot("In the second set", board);
    const score = await rps(ann, "score");
    shoot("Score, in play", score);
    shoot("The record, still sealed", await press(ann, score, "record"));
    await rally(board, ann, `www${games("ww")}${games("lllll")}lll`);
    shoot("Match point", board);
    await rally(board, ann, "l");
    shoot("Result: sets, with chart and story", board);
  },

  async tiebreak({ ann, rps, rally, shoot }) {
    const board = await rps(ann, "play", { format: "fast4" });
    await rally(board, ann, `${games("wlwllw")}lwl`);
    shoot("A tiebreak", board);
    await rally(board, ann, "wwww");
    shoot("Result: won in a tiebreak", board);
  },

  async draw({ ann, rps, rally, shoot }) {
    const board = await rps(ann, "play", { format: "round" });
    await rally(board, ann, "t");
    shoot("Result: a draw", board);
  },

  async resign({ ann, rps, press, rally, wait, shoot }) {
    const first = await rps(ann, "play", { format: "set" });
    shoot("Confirm: calling off", await press(ann, first, "resign"));
    await rally(first, ann, "wl");
    shoot("Reply to /rps move", await rps(ann, "move", { choice: "rock" }));
    shoot("Asking for another match", await rps(ann, "play", { level: "hard" }));
    await wait(MINUTE);
    const board = await rps(ann, "play");
    shoot("A retired copy", first);
    const question = await press(ann, board, "resign");
    shoot("Confirm: resigning", question);
    shoot("Resigned, in private", await press(ann, question, "confirm-resign"));
    shoot("Result: resigned", board);
  },
};
