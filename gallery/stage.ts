import type { Bot } from "../src/cli/bot.ts";
import type { Database } from "../src/db/database.ts";
import type {
  Exchange,
  FakeDiscord,
  Message,
  OptionValues,
  User,
} from "../src/fake-discord/index.ts";
import { matches } from "../src/features/matches/match.ts";
import { computerThrow } from "../src/game/match/replay.ts";
import { counter, type Move } from "../src/game/rules/move.ts";
import type { fakeClock } from "../test/support/fake-clock.ts";
import { timeToRead } from "../test/support/reading.ts";
import { photograph } from "./photograph.ts";
import type { Shot } from "./shot.ts";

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
}

const NAMES = "Ann Ben Chloé Dev Emeka Freya Christopher Christophe Goran Hana Ines Jun".split(" ");

/** The names that are longest once escaped, and in UTF-16. */
const LONGEST_NAMES = [
  (n: number) => `${n}`.padEnd(32, "*"),
  (n: number) => `${"𠮷".repeat(30)}${n}`,
  (n: number) => `א${"\u{1d167}".repeat(29)}${n}`,
];

const idsOn = ({ components }: Message) =>
  components.flatMap((row) => row.components.flatMap(({ custom_id }) => custom_id ?? []));

/** Controls are found by action, such as "accept", so that a scene plays in any language. */
const idOf = (message: Message, action: string) =>
  idsOn(message).find((id) => `${id}:`.startsWith(`rps:${action}:`));

export const offers = (message: Message, action: string) => idOf(message, action) !== undefined;

export type Stage = ReturnType<typeof newStage>;

/** A new server, and the ways to act in it. Each act resolves to the message that answered it. */
export function newStage(studio: Studio, feature: string) {
  const { discord, bot, db, clock, language, longest, shots } = studio;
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

  async function answer(pending: Promise<Exchange>): Promise<Message> {
    const { message } = await pending;
    await bot.idle();
    if (!message) throw new Error(`No answer. ${JSON.stringify(discord.refusals.at(-1) ?? "")}`);
    return message;
  }

  function control(message: Message, action: string): string {
    const id = idOf(message, action);
    if (id) return id;
    throw new Error(`No "${action}" among [${idsOn(message)}] on "${message.content}".`);
  }

  const command = (user: User, line: string, options?: OptionValues) =>
    answer(discord.command(user, channel, line, options));
  const rps = (user: User, name: string, options?: OptionValues) =>
    command(user, `rps ${name}`, options);
  function read(user: User, message: Message): Message {
    clock.slip(timeToRead(user, message, clock.now()));
    return message;
  }
  const press = (user: User, message: Message, action: string) =>
    answer(discord.click(user, read(user, message), control(message, action)));
  const throwOn = (user: User, board: Message, move: Move, action = "throw") =>
    answer(discord.click(user, read(user, board), control(board, action).replace(/\w+$/, move)));

  async function duel(first: User, second: User, options?: OptionValues): Promise<Message> {
    return press(second, await rps(first, "play", { opponent: second, ...options }), "accept");
  }

  /** "wlt" is a round won, one lost and one tied, by `user` against `rival`. */
  async function rounds(board: Message, user: User, rival: User, outcomes: string): Promise<void> {
    let move: Move = "rock";
    for (const outcome of outcomes) {
      move = counter(move);
      await throwOn(user, board, replyTo(move, outcome));
      await throwOn(rival, board, move);
    }
  }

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
    command,
    rps,
    press,
    throwOn,
    duel,
    rounds,
    pick: (user: User, message: Message, action: string, value: string | User) =>
      answer(discord.select(user, read(user, message), control(message, action), [value])),
    /** What a player types into an option that takes `most` characters. */
    typed: (usual: string, most: number) => (longest ? "*".repeat(most) : usual),

    /** As `rounds`, against the computer, whose throws are foreseen from the stored seed. */
    async rally(board: Message, user: User, outcomes: string): Promise<void> {
      for (const outcome of outcomes) {
        const [, , id = ""] = control(board, "throw").split(":");
        const match = await db.transact((tx) => tx.get(matches, id));
        if (match?.kind !== "solo") throw new Error("That is no match against the computer.");
        await throwOn(user, board, replyTo(computerThrow(match, match.computer), outcome));
      }
    },
    /** A whole game, won to love. */
    async beat(winner: User, loser: User): Promise<Message> {
      const board = await duel(winner, loser);
      await rounds(board, winner, loser, "wwww");
      return board;
    },
    async wait(ms: number): Promise<void> {
      await clock.advance(ms);
      await bot.idle();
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

export function replyTo(move: Move, outcome: string): Move {
  if (outcome === "t") return move;
  return outcome === "w" ? counter(move) : counter(counter(move));
}
