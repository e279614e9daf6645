import type { Exchange, Message, OptionValues } from "../src/fake-discord/index.ts";
import type { Player } from "./player.ts";
import type { Testbed } from "./testbed.ts";

/** A player in front of a board. */
export interface Seat extends Player {
  readonly board: Message;
}

const UPDATED = 7;

/** A "busy" or an error is quick to send, and must never be counted as an answer. */
export function boardOf({ message }: Exchange): Message {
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
  if (testbed.bot !== "floor") {
    const accept = buttonFor(testbed, seat.board, "Accept", "accept");
    await testbed.discord.click(rival.user, seat.board, accept);
  }
  if (testbed.bot === "gamecord") await testbed.discord.quiet();
  return [seat, { ...rival, board: seat.board }];
}

const faceOf = ({ embeds, components }: Message) => JSON.stringify([embeds, components]);

/** The id of the button that does `action`, which outlasts any change to a message's words. */
export function idOf(message: Message, action: string): string {
  const ids = message.components.flatMap((row) => row.components.map((each) => each.custom_id));
  const id = ids.find((each) => each && new RegExp(`^rps:${action}`).test(each));
  if (!id) throw new Error(`A message has no ${action} button.`);
  return id;
}

export const roundOn = (board: Message) => Number(idOf(board, "throw").split(":")[3]);

/** gamecord's buttons have ids of their own, and are found by label. */
function buttonFor({ bot }: Testbed, board: Message, label: string, action: string) {
  return bot === "gamecord" ? label : { customId: idOf(board, action) };
}

/** Clicks a throw, and checks that Rochambeau's answer moved the match on. */
export async function makeThrow(
  testbed: Testbed,
  { user, board }: Seat,
  move = "Rock",
): Promise<void> {
  const before = faceOf(board);
  const button = buttonFor(testbed, board, move, `(\\w+-)?throw:.+:${move.toLowerCase()}`);
  const exchange = await testbed.discord.click(user, board, button);
  const after = faceOf(boardOf(exchange));
  if (
    ["rochambeau", "attached"].includes(testbed.bot) &&
    (exchange.callbackType !== UPDATED || after === before)
  ) {
    throw new Error("A throw did not change its board.");
  }
}

/** Five who have posted a group, and have yet to join it. */
export async function startGroup(testbed: Testbed): Promise<[Seat, ...Seat[]]> {
  const host = await command(testbed, testbed.addPlayer(), "group");
  return [host, ...times(4, () => ({ ...testbed.addPlayer(), board: host.board }))];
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
