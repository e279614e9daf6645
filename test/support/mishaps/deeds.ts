import { MOVES } from "../../../src/game/rules/move.ts";
import { HOUR, MINUTE, SECOND } from "../../../src/runtime/clock.ts";
import { cheats } from "./cheats.ts";
import { liveButtons, offers } from "./witness.ts";

export const weighted = (choices) =>
  choices.flatMap(([weight, choice]) => Array(weight).fill(choice));

/** What members do. They go by the ids of the buttons in front of them, and read nothing. */
export function deeds(stage, random, members, channels) {
  const { below, pick } = random;
  const { seen, club } = stage;
  const visible = (user) =>
    [...club.guild.channels]
      .filter(({ locked }) => !locked)
      .flatMap((channel) => channel.visibleTo(user))
      .sort((a, b) => a.id.localeCompare(b.id));
  const where = () => (below(5) ? channels[0] : channels[1]);
  const run = (user, name, options) => stage.command(user, where(), name, options);
  let cups = 0;

  /** Presses a button on the newest message that has it, or now and then on an older one. */
  async function press(user, action, fits = () => true, move = "") {
    const found = visible(user).filter((message) => offers(message, action) && fits(message));
    const message = below(6) ? found.at(-1) : pick(found.slice(-3));
    const buttons = message
      ? liveButtons(message).filter(
          (each) => each.action === action && each.customId.endsWith(move),
        )
      : [];
    return message && stage.press(user, message, pick(buttons));
  }
  async function throwIn(user, move) {
    const { duel, solo } = club.store.get(`session:${user.id}`) ?? {};
    const own = (message) => offers(message, "throw").subject === (duel ?? solo);
    if (duel || solo) (await press(user, "throw", own, move)) ?? (await run(user, "play"));
  }
  /** Late enough for their rival to need a call, and then to ignore it. */
  async function throwLate(user) {
    await stage.wait(3 * MINUTE);
    await throwIn(user);
    await stage.wait(6 * MINUTE);
  }
  async function confirm(user, action, fits) {
    const question = (await press(user, action, fits))?.message;
    if (question?.ephemeralFor && liveButtons(question)[0])
      await stage.press(user, question, liveButtons(question)[0]);
  }
  const some = () => members.filter(() => below(3));

  async function ignoreACall([user, opponent] = members) {
    await run(user, "play", { opponent, format: "game" });
    await press(opponent, "accept");
    for (const each of [user, opponent]) await throwIn(each);
    await throwLate(user);
  }

  const about = (id, action) => (message) => offers(message, action).subject === id;
  async function repeat(times, act) {
    for (let made = 0; made < times && (await act()); made++);
  }
  async function challenge(user) {
    const opponent = pick(members.filter((each) => each !== user));
    const [terms, open] = [{ format: pick(["game", "game", "round"]) }, below(4) === 0];
    const { message } = await run(
      user,
      open ? "open" : "play",
      open ? terms : { opponent, ...terms },
    );
    const id = message && offers(message, "accept")?.subject;
    if (!id) return;
    if (below(2) && (await press(user, "ahead", about(id, "ahead"))))
      await repeat(1 + below(5), () => press(user, "seal", about(id, "seal")));
    if (below(5) === 0) return;
    await stage.wait(pick([6 * MINUTE, 6 * MINUTE, 3 * HOUR]));
    await press(opponent, "accept", about(id, "accept"));
  }
  async function takeTurn(user) {
    const id = pick(club.store.get(`session:${user.id}`)?.slow ?? []);
    await repeat(1 + below(8), () => press(user, "slow-throw", about(id, "slow-throw")));
  }
  async function throwFromScore(user) {
    const list = (await run(user, "score")).message;
    const board = list && (await press(user, "reopen", ({ id }) => id === list.id))?.message;
    if (!board || !offers(board, "slow-throw")) return;
    await press(user, "slow-throw", ({ id }) => id === board.id);
    await run(user, "move", { choice: pick(MOVES) });
    seen.count("boards brought back by /rps score");
  }

  const cheat = cheats(stage, random, members, channels, { press, about, throwFromScore });
  const slow = weighted([
    [2, cheat.any],
    [2, challenge],
    [3, takeTurn],
    [1, throwFromScore],
  ]);
  const live = weighted([
    [2, takeTurn],
    [8, throwIn],
    [
      6,
      async () => {
        for (const user of some()) await throwIn(user);
      },
    ],
    [2, (user) => run(user, "move", { choice: pick(MOVES) })],
    [3, (user) => run(user, "play")],
    [2, throwLate],
    [
      1,
      async (user) => {
        const old = (await run(user, "play")).message;
        const behind = old && offers(old, "throw");
        const { message } = await run(user, "play", { private: true });
        const board = message && offers(message, "throw");
        if (!board) return;
        seen.secrets.add(board.subject);
        if (behind?.subject !== board.subject || old.ephemeralFor) return;
        // From a screen that has not caught up.
        await stage.press(user, old, behind);
        seen.count("clicks on a board since made private");
      },
    ],
    [
      3,
      async (user) => {
        const opponent = pick(members.filter((each) => each !== user));
        await run(user, "play", { opponent, format: pick(["game", "round"]) });
        if (below(4) === 0) await stage.wait(3 * MINUTE);
        await press(opponent, "accept");
        // Past the first round, it can be lost on time.
        if (below(3)) for (const each of [user, opponent]) await throwIn(each);
        if (below(3) === 0) await throwLate(user);
      },
    ],
    [
      3,
      async () => {
        cups += 1;
        const terms = { name: `Cup${cups}x`, format: pick(["round", "round", "game"]) };
        const { message } = await run(club.mod, "tournament", terms);
        if (!message || !offers(message, "join")) return;
        for (const user of some().slice(0, 4)) await press(user, "join");
        await press(club.mod, "start");
        if (below(2)) return;
        for (const user of members) await press(user, "ready");
        for (const user of members) await throwIn(user);
      },
    ],
    [
      4,
      async () => {
        for (const user of some()) await press(user, "ready");
      },
    ],
    [
      2,
      async () => {
        cups += 1;
        const at = new Date(club.clock.now() + 12 * MINUTE).toISOString().slice(11, 16);
        const terms = { name: `Cup${cups}x`, format: "round", at };
        const { message } = await run(club.mod, "tournament", terms);
        if (!message || !offers(message, "join")) return;
        for (const user of some()) await press(user, "join");
        await stage.wait(3 * MINUTE);
        for (const user of some()) await press(user, "check-in");
      },
    ],
    [
      2,
      async (host) => {
        await run(host, "group");
        for (const user of some()) await press(user, "group-throw");
        // Otherwise it reveals itself, by when they have looked away.
        if (below(2)) await press(host, "group-reveal");
      },
    ],
    [
      2,
      async () => {
        for (const user of some()) await press(user, "group-throw");
      },
    ],
    [1, (user) => (below(2) ? confirm(club.mod, "cancel") : confirm(user, "leave"))],
  ]);

  async function openArena(format = pick(["round", "point", "two-of-three"])) {
    cups += 1;
    const terms = { style: "arena", name: `Cup${cups}x`, format, minutes: pick([5, 5, 10]) };
    const { message } = await run(club.mod, "tournament", terms);
    if (!message || !offers(message, "join")) return;
    await press(pick(members), "join");
    await press(club.mod, "start");
  }
  const running = () => club.store.all("arena").filter(({ ended }) => !ended);
  /** The first member is the strongest, so that there are streaks and champions. */
  async function playRound(users) {
    for (const user of users) {
      if (!club.store.get(`session:${user.id}`)?.duel) continue;
      await throwIn(user, user === members[0] ? "paper" : pick(["rock", "rock", "scissors"]));
    }
  }
  async function playNext(users) {
    if (running().length === 0) await openArena();
    const { id, begun } = pick(running()) ?? {};
    if (!begun) await press(club.mod, "start");
    for (const user of users) await press(user, "play-next", about(id, "play-next"));
    await stage.wait(SECOND);
    await playRound(users.filter(() => below(8)));
  }
  /** Too rare to leave to chance. The rivals resign, run out of time and lose, each from behind. */
  async function winThreeInARow() {
    await openArena("two-of-three");
    const [leader] = members;
    const endings = [
      (rival) =>
        confirm(rival, "resign", about(club.store.get(`session:${rival.id}`).duel, "resign")),
      () => throwIn(leader).then(() => stage.wait(25 * SECOND)),
      (rival) => throwIn(leader, "paper").then(() => throwIn(rival, "rock")),
    ];
    for (const [at, end] of endings.entries()) {
      const rival = members[at + 1];
      for (const user of [leader, rival]) await press(user, "play-next");
      await stage.wait(SECOND);
      await throwIn(leader, "paper");
      await throwIn(rival, "rock");
      await end(rival);
    }
    // And the last forfeits, since they are not behind.
    for (const user of [leader, members[4]]) await press(user, "play-next");
    await stage.wait(SECOND);
    await endings[0](members[4]);
  }
  const arena = weighted([
    [6, () => playNext(some())],
    [3, () => playRound(some())],
    [
      3,
      // With a clock running, which is too brief for a mishap to meet by chance.
      async () => {
        await playNext(members.slice(0, 4));
        await playRound(some());
        if (below(3)) await stage.restart(pick([15 * SECOND, 4 * MINUTE]));
        await stage.wait(45 * SECOND);
      },
    ],
    [3, (user) => confirm(user, "resign")],
    [1, (user) => run(user, "move", { choice: pick(MOVES) })],
    [1, (user) => run(user, "play")],
    [1, () => (below(3) ? openArena() : confirm(club.mod, "cancel"))],
    [
      1,
      // While they may be looking for a rival in the arena.
      async (user) => {
        const opponent = pick(members.filter((each) => each !== user));
        await press(opponent, "play-next");
        await run(user, "play", { opponent, format: "round" });
        await press(opponent, "accept");
      },
    ],
  ]);
  return { live, slow, arena, winThreeInARow, ignoreACall, cheatEveryWay: cheat.everyWay };
}
