import type { Exchange, Message, OptionValues } from "../src/fake-discord/index.ts";
import type { Player, Testbed } from "./testbed.ts";

/** A player in front of a board. */
export interface Seat extends Player {
  readonly board: Message;
}

const UPDATED = 7;

/** A "busy" or an error is quick to send, and must never be counted as an answer. */
function boardOf({ message }: Exchange): Message {
  if (message?.embeds.length) return message;
  throw new Error(`The bot answered with no board: ${message?.content ?? "nothing within 3 s"}`);
}

export async function command(
  { discord }: Testbed,
  player: Player,
  name: string,
  options?: OptionValues,
): Promise<Seat> {
  const exchange = await discord.command(player.user, player.channel, `rps ${name}`, options);
  // gamecord defers its answer, and fills it in with a second request.
  if (exchange.message?.loading) await discord.quiet();
  return { ...player, board: boardOf(exchange) };
}

export async function startDuel(testbed: Testbed, options: OptionValues): Promise<[Seat, Seat]> {
  const rival = testbed.addPlayer();
  const seat = await command(testbed, testbed.addPlayer(), "play", {
    opponent: rival.user,
    ...options,
  });
  if (testbed.bot !== "floor") await testbed.discord.click(rival.user, seat.board, "Accept");
  if (testbed.bot === "gamecord") await testbed.discord.quiet();
  return [seat, { ...rival, board: seat.board }];
}

const faceOf = ({ embeds: [embed] }: Message) => `${embed?.footer?.text} ${embed?.description}`;

/** Clicks a throw, and checks that Rochambeau's answer moved the match on. */
export async function makeThrow(
  testbed: Testbed,
  { user, board }: Seat,
  move = "Rock",
): Promise<void> {
  const before = faceOf(board);
  const exchange = await testbed.discord.click(user, board, move);
  const after = faceOf(boardOf(exchange));
  if (testbed.bot === "rochambeau" && (exchange.callbackType !== UPDATED || after === before)) {
    throw new Error("A throw did not change its board.");
  }
}

/** Runs `act` on each item in order, with `width` of them in flight. */
export async function inFlight<Item, Result>(
  width: number,
  items: readonly Item[],
  act: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const queue = items.entries();
  const lane = async () => {
    for (const [place, item] of queue) results[place] = await act(item);
  };
  await Promise.all(times(width, lane));
  return results;
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
