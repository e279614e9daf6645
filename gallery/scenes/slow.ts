import type { Message, User } from "../../src/fake-discord/index.ts";
import type { Move } from "../../src/game/rules/move.ts";
import { DAY, HOUR } from "../../src/runtime/clock.ts";
import type { Scenes } from "../stage.ts";

export const slow: Scenes = {
  async turns({ ann, ben, channel, rps, press, throwOn, beat, typed, wait, shoot }) {
    const board = () => channel.messages.findLast(({ ephemeralFor }) => !ephemeralFor) as Message;
    async function throws(user: User, ...moves: Move[]) {
      for (const move of moves) await throwOn(user, board(), move, "slow-throw");
    }
    await beat(ben, ann);
    const challenge = await rps(ann, "play", {
      opponent: ben,
      stakes: typed("Loser buys lunch", 100),
    });
    shoot("A challenge, with the series", challenge);
    const row = await press(ann, challenge, "ahead");
    for (const move of ["paper", "paper", "paper"] as const) await throwOn(ann, row, move, "seal");
    shoot("Throw ahead", row);
    for (const move of ["rock", "rock"] as const) await throwOn(ann, row, move, "seal");

    await wait(6 * HOUR);
    shoot("Accepted, with five throws to meet", await press(ben, challenge, "accept"));
    await throws(ben, "rock", "rock", "scissors", "rock", "paper");
    shoot("Level", board());
    await throws(ben, "scissors", "scissors", "rock", "paper", "rock");
    shoot("The board that calls you", board());
    await wait(DAY);
    shoot("The reminder", board());
    shoot("The list", await rps(ann, "score"));
    await throws(ann, "rock", "rock");
    shoot("The result, for whoever was away", board());
  },
};
