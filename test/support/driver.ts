import type {
  Channel,
  Exchange,
  FakeDiscord,
  Message,
  OptionValues,
  User,
} from "../../src/fake-discord/index.ts";
import type { MatchRecord } from "../../src/features/matches/match.ts";
import { computerThrow } from "../../src/game/match/replay.ts";
import { counter, type Move } from "../../src/game/rules/move.ts";
import type { fakeClock } from "./fake-clock.ts";
import { timeToRead } from "./reading.ts";

/** The fake Discord has no rate limits unless asked, and the pace of requests is kept in real time. */
export const UNPACED = { requestsPerSecond: 10_000 };

export interface Setting {
  discord: FakeDiscord;
  clock: ReturnType<typeof fakeClock>;
  /** Where commands are typed, unless another is given. */
  channel: Channel;
  /** What "rps" stands for in a command, if the bot has been given another name. */
  name?: string;
  /** Resolves when the bot has nothing in flight. */
  idle(): Promise<unknown>;
  storedMatch(id: string): Promise<MatchRecord | undefined>;
}

const idsOn = ({ components }: Message) =>
  components.flatMap((row) => row.components.flatMap(({ custom_id }) => custom_id ?? []));

const idOf = (message: Message, action: string) =>
  idsOn(message).find((id) => `${id}:`.startsWith(`rps:${action}:`));

export const offers = (message: Message, action: string) => idOf(message, action) !== undefined;

/** Finds a control by its action, such as "accept", which is the same in every language. */
export function control(message: Message, action: string): string {
  const id = idOf(message, action);
  if (id) return id;
  throw new Error(`No "${action}" among [${idsOn(message)}] on "${message.content}".`);
}

/** The throw that wins ("w"), loses ("l") or ties ("t") against `move`. */
export function replyTo(move: Move, outcome: string): Move {
  if (outcome === "t") return move;
  return outcome === "w" ? counter(move) : counter(counter(move));
}

export function messageIn({ message }: Exchange): Message {
  if (message) return message;
  throw new Error("The answer had no message.");
}

/** What people do, in tests and in the gallery. An act resolves once the bot has done all that follows from it. */
export function newDriver({ discord, clock, channel, idle, storedMatch, name = "rps" }: Setting) {
  async function settle(pending: Promise<Exchange>): Promise<Exchange> {
    const exchange = await pending;
    if (!exchange.answered) {
      throw new Error(`No answer. ${JSON.stringify(discord.refusals.at(-1) ?? "")}`);
    }
    await idle();
    return exchange;
  }

  function read(user: User, seen: Message): Message {
    clock.slip(timeToRead(user, discord.message(seen.id), clock.now()));
    return seen;
  }

  const command = (user: User, line: string, options: OptionValues = {}, where = channel) =>
    settle(discord.command(user, where, line.replace(/^rps/, name), options));
  const rps = (user: User, name: string, options?: OptionValues, where?: Channel) =>
    command(user, `rps ${name}`, options, where);
  const play = async (user: User, options?: OptionValues, where?: Channel) =>
    messageIn(await rps(user, "play", options, where));

  /** With no time to read the message. */
  const clickAtOnce = (...click: Parameters<FakeDiscord["click"]>) =>
    settle(discord.click(...click));
  const click = (user: User, message: Message, button: Parameters<FakeDiscord["click"]>[2]) =>
    clickAtOnce(user, read(user, message), button);
  const press = (user: User, message: Message, action: string) =>
    click(user, message, control(message, action));
  const throwOn = (user: User, board: Message, move: Move, action = "throw") =>
    click(user, board, control(board, action).replace(/\w+$/, move));

  return {
    settle,
    command,
    rps,
    play,
    clickAtOnce,
    click,
    press,
    throwOn,
    select: (user: User, message: Message, menu: string, values: (string | User)[]) =>
      settle(discord.select(user, read(user, message), menu, values)),

    /** A duel that has been accepted. Returns its board. */
    async duel(first: User, second: User, options?: OptionValues, where?: Channel) {
      const board = await play(first, { opponent: second, ...options }, where);
      await press(second, board, "accept");
      return board;
    },
    /** "wlt" is a round won, one lost and one tied, by `user` against `rival`. */
    async rounds(board: Message, user: User, rival: User, outcomes: string): Promise<void> {
      let move: Move = "rock";
      for (const outcome of outcomes) {
        move = counter(move);
        await throwOn(user, board, replyTo(move, outcome));
        await throwOn(rival, board, move);
      }
    },
    /** As `rounds`, against the computer, whose throws are foreseen from the stored seed. */
    async rally(user: User, board: Message, outcomes: string): Promise<void> {
      for (const outcome of outcomes) {
        const [, , id = ""] = control(board, "throw").split(":");
        const match = await storedMatch(id);
        if (match?.kind !== "solo") throw new Error("That is no match against the computer.");
        await throwOn(user, board, replyTo(computerThrow(match, match.computer), outcome));
      }
    },
    async wait(ms: number): Promise<void> {
      await clock.advance(ms);
      await idle();
    },
  };
}
