import { stepsUp } from "../../src/game/match/tells.ts";
import { MOVES, type Move } from "../../src/game/rules/move.ts";
import { offers, replyTo } from "../../test/support/driver.ts";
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

  async threeTells({ ann, ben, rps, press, duel, throwOn, shoot }) {
    const board = await duel(ann, ben, { format: "match" });
    let move: Move = "rock";
    for (const outcome of "wltlwwtltwllttwltwlwtlwttlwlltwwtl") {
      await throwOn(ben, board, replyTo(move, outcome));
      await throwOn(ann, board, move);
      // She stays after a win, moves on after a loss, and steps back after a tie.
      move = stepsUp(move, "lwt".indexOf(outcome));
    }
    await press(ben, await rps(ben, "resign"), "confirm-resign");
    shoot("Three tells", await rps(ann, "stats"));
  },

  async avoided({ ann, rps, press, throwOn, shoot }) {
    const board = await rps(ann, "play", { format: "match" });
    for (const step of "01021210201202101212010") await throwOn(ann, board, stepsUp("rock", +step));
    await press(ann, await rps(ann, "resign"), "confirm-resign");
    shoot("A hand that she avoids", await rps(ann, "stats"));
  },

  async stranger({ member, rps, press, rally, shoot }) {
    // Whether it ignores a guess is up to its seed, and it usually does.
    for (let triesLeft = 5; ; triesLeft -= 1) {
      const stranger = member();
      const board = await rps(stranger, "play", { level: "hard", format: "tiebreak" });
      await rally(board, stranger, "wwtwwlwtww");
      const saw = await press(stranger, board, "what-it-saw");
      if (triesLeft === 0 || saw.embeds[0]?.description?.includes("🎲"))
        return shoot("What it saw of a stranger who outguessed it", saw);
    }
  },
};
