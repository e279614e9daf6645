import type { Channel, FakeDiscord, User } from "../../src/fake-discord/index.ts";
import { HOUR, MINUTE, SECOND } from "../../src/runtime/clock.ts";
import { control, messageIn, type newDriver, offers } from "../../test/support/driver.ts";

// Every command and button, used so that it succeeds. A new one needs a step here.

export interface Tourists {
  readonly discord: FakeDiscord;
  readonly channel: Channel;
  /** She manages the server, and has the longest history in it. */
  readonly ann: User;
  readonly ben: User;
  readonly cy: User;
}

type Step = (party: Tourists & ReturnType<typeof newDriver>) => Promise<void>;

/** First, so that all the rest is done in a server with a noticeboard. */
const setup: Step = async ({ ann, command, rps, press }) => {
  await command(ann, "rps-admin setup", { timezone: "Berlin" });
  const panel = messageIn(await press(ann, messageIn(await rps(ann, "help")), "setup"));
  for (let left = 2; left > 0; left -= 1) await press(ann, panel, "tick");
  await press(ann, panel, "set-up");
};

const noticeboard: Step = async ({ cy, channel, press }) => {
  const board = channel.messages.findLast((message) => offers(message, "play-usual"));
  if (!board) throw new Error("Setup put up no noticeboard.");
  await press(cy, board, "ping-me");
  await press(cy, messageIn(await press(cy, board, "open")), "withdraw");
  const match = messageIn(await press(cy, board, "play-usual"));
  await press(cy, messageIn(await press(cy, match, "resign")), "call-off");
};

const solo: Step = async ({ ann, rps, play, press, select, rally }) => {
  const board = messageIn(await press(ann, messageIn(await rps(ann, "help")), "play"));
  await select(ann, board, control(board, "length"), ["game"]);
  await select(ann, board, control(board, "level"), ["easy"]);
  await rally(ann, board, "wwww");
  await press(ann, board, "record");
  const hard = messageIn(await press(ann, board, "harder"));
  await rally(ann, hard, "wwww");
  await press(ann, hard, "what-it-saw");

  await press(ann, hard, "rematch");
  await rps(ann, "move", { choice: "rock" });
  await rps(ann, "score");
  await press(ann, await play(ann, { format: "set" }), "resume");
  const fresh = messageIn(await press(ann, await play(ann, { format: "set" }), "start-anew"));
  await press(ann, messageIn(await press(ann, fresh, "resign")), "call-off");
  await rally(ann, await play(ann), "w");
  await press(ann, messageIn(await rps(ann, "resign")), "confirm-resign");
};

const duels: Step = async (party) => {
  const { discord, channel, ann, ben, settle, command, rps, play, press, duel, rounds } = party;
  await rounds(await duel(ann, ben), ann, ben, "wwww");
  const challenge = await settle(discord.userCommand(ann, channel, "Challenge to RPS", ben));
  await press(ben, messageIn(challenge), "decline");
  await press(ann, messageIn(await rps(ann, "open")), "withdraw");
  await press(ann, messageIn(await rps(ann, "help")), "open");
  await play(ann, { opponent: party.cy });
  for (let left = 2; left > 0; left -= 1)
    await press(ann, messageIn(await rps(ann, "score")), "withdraw-listed");
  await duel(ben, ann);
  await command(ann, "rps-admin void", { player: ben });
};

const slowDuel: Step = async ({ ann, ben, command, rps, play, press, throwOn, wait }) => {
  const challenge = await play(ann, { opponent: ben });
  await throwOn(ann, messageIn(await press(ann, challenge, "ahead")), "paper", "seal");
  await throwOn(ben, messageIn(await press(ben, challenge, "accept")), "rock", "slow-throw");
  await play(ann);
  await wait(HOUR);
  await press(ann, messageIn(await rps(ann, "move", { choice: "rock" })), "move-in");
  await press(ann, messageIn(await rps(ann, "score")), "reopen");
  await command(ann, "rps-admin void", { player: ben });
};

const group: Step = async ({ ann, ben, rps, press, throwOn }) => {
  const board = messageIn(await rps(ann, "group"));
  await throwOn(ann, board, "paper", "group-throw");
  await throwOn(ben, board, "rock", "group-throw");
  await press(ann, board, "group-reveal");
  await press(ann, messageIn(await press(ann, board, "group-again")), "group-cancel");
  await press(ben, messageIn(await rps(ben, "help")), "group");
};

const daily: Step = async ({ ann, ben, rps, press, throwOn }) => {
  const board = messageIn(await rps(ann, "daily"));
  while (!offers(board, "daily-share")) await throwOn(ann, board, "rock", "daily-throw");
  await press(ben, messageIn(await press(ann, board, "daily-share")), "daily");
};

const cups: Step = async ({ ann, ben, cy, rps, press, rounds, wait }) => {
  const confirm = async (user: User, first: string, second: string) =>
    press(user, messageIn(await press(user, cup, first)), second);
  let cup = messageIn(await rps(ann, "tournament", { at: "in 2 hours", repeat: "weekly" }));
  await confirm(ann, "cancel", "skip-week");

  cup = messageIn(await rps(ann, "tournament", { at: "in 2 hours" }));
  await press(ben, cup, "join");
  await wait(111 * MINUTE);
  await press(ben, cup, "check-in");
  await confirm(ann, "cancel", "confirm-cancel");

  cup = messageIn(await rps(ann, "tournament", { name: "Cup" }));
  for (const user of [ann, ben, cy]) await press(user, cup, "join");
  await press(ann, cup, "start");
  await confirm(cy, "leave", "confirm-leave");
  await press(ann, cup, "ready");
  await rounds(messageIn(await press(ben, cup, "ready")), ann, ben, "w");
  const events = messageIn(await rps(ann, "tournament"));
  await confirm(ben, "leave", "resign-and-leave");
  await press(ann, events, "bring-back");
};

const arena: Step = async ({ ann, ben, rps, press, wait }) => {
  const table = messageIn(await rps(ann, "tournament", { style: "arena", minutes: 10, starts: 5 }));
  for (const user of [ann, ben]) await press(user, table, "join");
  await wait(5 * MINUTE);
  const looking = messageIn(await press(ann, table, "play-next"));
  await wait(SECOND);
  await press(ann, looking, "stop-looking");
};

const league: Step = async ({ ann, ben, cy, rps, press, wait }) => {
  const table = messageIn(await rps(ann, "tournament", { style: "league" }));
  for (const user of [ann, ben, cy]) await press(user, table, "join");
  await press(ann, table, "start");
  await wait(SECOND);
  await press(ben, table, "my-fixtures");
  await press(ben, messageIn(await press(ben, table, "leave")), "leave-league");
  await press(ann, messageIn(await press(ann, table, "cancel")), "confirm-cancel");
};

/** Twelve at once, two in each of six servers and all against one rival. */
const manyFixtures: Step = async ({ discord, ann, ben, cy, command, rps, press, wait }) => {
  const rival = discord.addUser({ name: "Di" });
  for (let left = 6; left > 0; left -= 1) {
    const guild = discord.addGuild({ name: "Another" });
    const [where, four] = [guild.addChannel({ name: "games" }), [ann, ben, cy, rival]];
    for (const user of four) guild.addMember(user, { manager: user === ann });
    for (const name of ["One", "Two"]) {
      const table = messageIn(await rps(ann, "tournament", { style: "league", name }, where));
      for (const user of four) await press(user, table, "join");
      await press(ann, table, "start");
    }
    await wait(SECOND);
    const which = await command(ann, "rps-admin void", { player: ann, rival }, where);
    await press(ann, messageIn(which), "void");
  }
  await press(ann, messageIn(await rps(ann, "score")), "more-slow");
};

const tables: Step = async ({ ann, ben, rps, press }) => {
  for (const table of ["solo", "daily", "honours"]) await rps(ann, "standings", { table });
  await press(ann, messageIn(await rps(ann, "standings")), "standings:solo");
  await rps(ann, "stats");
  await rps(ann, "stats", { against: ben });
};

const admin: Step = async ({ ann, ben, command, press }) => {
  await command(ann, "rps-admin settings", { clock: 30 });
  await command(ann, "rps-admin bar", { player: ben });
  await command(ann, "rps-admin export");
  await press(ann, messageIn(await command(ann, "rps-admin season")), "end-season");
};

const privacy: Step = async ({ ann, ben, cy, rps, press, select }) => {
  const panel = messageIn(await rps(ann, "privacy"));
  for (const user of [ben, cy]) await select(ann, panel, control(panel, "block"), [user]);
  await select(ann, panel, control(panel, "unblock"), [ben]);
  for (const action of ["unblock-all", "refuse-challenges", "hide", "pings", "export"])
    await press(ann, panel, action);
  for (const answer of ["never-mind", "confirm-erase"])
    await press(ann, messageIn(await press(ann, panel, "erase")), answer);
};

export const STEPS = [
  setup,
  noticeboard,
  solo,
  slowDuel,
  duels,
  group,
  daily,
  cups,
  arena,
  league,
  manyFixtures,
  tables,
  admin,
  privacy,
];
