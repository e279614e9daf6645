import type { Message, User } from "../../src/fake-discord/index.ts";
import type { Move } from "../../src/game/rules/move.ts";
import { DAY, HOUR, MINUTE } from "../../src/runtime/clock.ts";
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
    shoot("All sealed", row);

    await wait(6 * HOUR);
    shoot("Accepted, with five throws to meet", await press(ben, challenge, "accept"));
    await throws(ben, "rock", "rock", "scissors", "rock", "paper");
    shoot("Level", board());
    await throws(ben, "scissors", "scissors");
    shoot("Sealing", board());
    await throws(ben, "rock", "paper", "rock");
    shoot("The board that calls you", board());
    await wait(DAY);
    shoot("The reminder", board());
    shoot("Refused: a sixth throw", await throwOn(ben, board(), "rock", "slow-throw"));
    const list = await rps(ann, "score");
    shoot("The list", list);
    shoot("Brought back from the list", await press(ann, list, "reopen"));
    await throws(ann, "rock", "rock");
    shoot("The result, for whoever was away", board());
  },

  async choosing({ ann, ben, member, rps, press, wait, shoot }) {
    const challenge = await rps(ann, "play", { opponent: ben });
    await press(ann, challenge, "ahead");
    await press(ben, challenge, "accept");
    await press(ann, await rps(ann, "play", { opponent: member() }), "ahead");
    await rps(ann, "open");
    await rps(ann, "play");
    await rps(ann, "daily");
    await wait(HOUR);
    shoot("Which game a move is for", await rps(ann, "move", { choice: "rock" }));
    const which = await rps(ann, "resign");
    shoot("Which match to resign", which);
    shoot("Resigning names the rival", await press(ann, which, "resign"));
    shoot("Waiting challenges", await rps(ann, "score"));
  },

  async slowing({ ann, ben, channel, rps, press, throwOn, wait, shoot }) {
    const board = await press(ben, await rps(ann, "play", { opponent: ben }), "accept");
    await throwOn(ann, board, "rock");
    await wait(MINUTE);
    shoot("A live duel turns slow", channel.messages.at(-1) as Message);
  },

  async several({ ann, ben, member, rps, command, press, wait, shoot }) {
    const rivals = [ann, member()];
    const challenges = [];
    for (const opponent of rivals) challenges.push(await rps(ben, "play", { opponent }));
    await wait(HOUR);
    for (const [at, challenge] of challenges.entries())
      await press(rivals[at] ?? ann, challenge, "accept");
    shoot("A move names its game", await rps(ann, "move", { choice: "rock" }));
    shoot("Refused: a second with one rival", await rps(ben, "play", { opponent: ann }));
    shoot("Refused: which to void", await command(ann, "rps-admin void", { player: ben }));
    await wait(HOUR);
    await wait(2 * DAY);
    shoot("Lapsed", await rps(ben, "score"));
  },
};
