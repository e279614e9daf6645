import type { Bot } from "../src/cli/bot.ts";
import type { Database } from "../src/db/database.ts";
import type { Exchange, FakeDiscord, Message, User } from "../src/fake-discord/index.ts";
import { matches } from "../src/features/matches/match.ts";
import { control, messageIn, newDriver } from "../test/support/driver.ts";
import type { fakeClock } from "../test/support/fake-clock.ts";
import { photograph } from "./photograph.ts";
import type { Shot } from "./shot.ts";

export { offers, replyTo } from "../test/support/driver.ts";

/** A feature's scenes, by name. Each acts on a server of its own, and shoots the screens that it reaches. */
export type Scenes = Record<string, (stage: Stage) => Promise<void>>;

export interface Studio {
  discord: FakeDiscord;
  bot: Bot;
  db: Database;
  clock: ReturnType<typeof fakeClock>;
  language: string;
  /** Whether names and players' words are as long and awkward as Discord allows. */
  longest: boolean;
  shots: Shot[];
  /** Of the command, which scenes call `rps`. */
  name: string;
}

const NAMES = "Ann Ben Chloé Dev Emeka Freya Christopher Christophe Goran Hana Ines Jun".split(" ");

/** The names that are longest once escaped, and in UTF-16. */
const LONGEST_NAMES = [
  (n: number) => `${n}`.padEnd(32, "*"),
  (n: number) => `${"𠮷".repeat(30)}${n}`,
  (n: number) => `א${"\u{1d167}".repeat(29)}${n}`,
];

const forMessage =
  <Args extends unknown[]>(act: (...args: Args) => Promise<Exchange>) =>
  async (...args: Args) =>
    messageIn(await act(...args));

export type Stage = ReturnType<typeof newStage>;

/** A new server, and the ways to act in it. Each act resolves to the message that answered it. */
export function newStage(studio: Studio, feature: string) {
  const { discord, bot, db, clock, language, longest, shots, name } = studio;
  const guild = discord.addGuild({ name: "Gallery", locale: language });
  const channel = guild.addChannel({ name: "games" });
  const members: User[] = [];

  function member(given?: string, username?: string): User {
    const n = members.length;
    const usual = longest ? LONGEST_NAMES[n % LONGEST_NAMES.length]?.(n) : NAMES[n];
    const user = discord.addUser({
      name: given ?? usual ?? `Player ${n + 1}`,
      username,
      locale: language,
    });
    guild.addMember(user, { manager: n === 0 });
    members.push(user);
    return user;
  }

  const storedMatch = (id: string) => db.transact((tx) => tx.get(matches, id));
  const driver = newDriver({ discord, clock, channel, idle: bot.idle, storedMatch, name });
  const { duel, rounds, wait } = driver;

  const [ann, ben] = [member(), member()];
  return {
    /** She manages the server. */
    ann,
    ben,
    bot: discord.bot,
    guild,
    db,
    channel,
    member,
    dmOf: (user: User) => discord.botDm(user),
    command: forMessage(driver.command),
    rps: forMessage(driver.rps),
    press: forMessage(driver.press),
    throwOn: forMessage(driver.throwOn),
    pick: forMessage((user: User, message: Message, action: string, value: string | User) =>
      driver.select(user, message, control(message, action), [value]),
    ),
    duel,
    rounds,
    rally: (board: Message, user: User, outcomes: string) => driver.rally(user, board, outcomes),
    wait,
    /** What a player types into an option that takes `most` characters. */
    typed: (usual: string, most: number) => (longest ? "*".repeat(most) : usual),

    /** A whole game, won to love. */
    async beat(winner: User, loser: User): Promise<Message> {
      const board = await duel(winner, loser);
      await rounds(board, winner, loser, "wwww");
      return board;
    },
    /** Adds a message to the gallery as it is now: the channel's newest, unless one is given. */
    shoot(title: string, message = channel.messages.at(-1)): void {
      if (!message) throw new Error(`There is no message for "${title}".`);
      const server = { discord, guild, members, welcome: { text: "", command: "" } };
      const seen = photograph(server, message.ephemeralFor ?? ann, message);
      shots.push({ language, feature, title, takenAt: clock.now(), ...seen });
    },
  };
}
