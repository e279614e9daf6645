import type { Exchange, Message, OptionValues } from "../src/fake-discord/index.ts";
import type { Court, Player } from "./court.ts";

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
  { discord }: Court,
  player: Player,
  name: string,
  options?: OptionValues,
): Promise<Seat> {
  const exchange = await discord.command(player.user, player.channel, `rps ${name}`, options);
  // gamecord defers its answer, and fills it in with a second request.
  if (exchange.message?.loading) await discord.quiet();
  return { ...player, board: boardOf(exchange) };
}

export async function startDuel(court: Court, options: OptionValues): Promise<[Seat, Seat]> {
  const rival = court.addPlayer();
  const seat = await command(court, court.addPlayer(), "play", {
    opponent: rival.user,
    ...options,
  });
  if (court.bot !== "floor") await court.discord.click(rival.user, seat.board, "Accept");
  if (court.bot === "gamecord") await court.discord.quiet();
  return [seat, { ...rival, board: seat.board }];
}

const faceOf = ({ embeds: [embed] }: Message) => `${embed?.footer?.text} ${embed?.description}`;

/** Clicks a throw, and checks that Rochambeau's answer moved the match on. */
export async function makeThrow(court: Court, { user, board }: Seat, move = "Rock"): Promise<void> {
  const before = faceOf(board);
  const exchange = await court.discord.click(user, board, move);
  const after = faceOf(boardOf(exchange));
  if (court.bot === "rochambeau" && (exchange.callbackType !== UPDATED || after === before)) {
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
