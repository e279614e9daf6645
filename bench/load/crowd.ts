import { setTimeout as sleep } from "node:timers/promises";
import { InteractionResponseType, InteractionType } from "discord.js";
import { MOVES } from "../../src/game/rules/move.ts";
import { READING_TIME } from "../../test/support/reading.ts";
import type { Player } from "../player.ts";
import type { Testbed } from "../testbed.ts";
import type { Callback } from "./generator.ts";
import { commandFields, messageFields, type Options, visitFields } from "./payloads.ts";

// What players do, through a testbed's load generator.

export interface Member extends Player {
  readonly visit: string;
}

/** A message, as the bot's last answer left it. */
export interface Posted {
  readonly messageId: string;
  /** Of the interaction that made it. */
  readonly origin: string;
  readonly fields: string;
  written: string;
}

export interface Seat {
  readonly member: Member;
  readonly board: Posted;
  readonly match: { readonly sides: 1 | 2; throws: number };
}

const THROW_ID = /"rps:throw:([\w-]+):(\d+):/;

export function enter(testbed: Testbed, player = testbed.addPlayer()): Member {
  return { ...player, visit: visitFields(player, testbed.discord.bot) };
}

export async function command(
  testbed: Testbed,
  member: Member,
  name: string,
  options: Options = {},
) {
  const callback = await testbed.load.send(
    `${member.visit},${commandFields(member, name, options)}`,
  );
  return posted(testbed, member, callback, InteractionType.ApplicationCommand);
}

function posted(
  testbed: Testbed,
  member: Member,
  callback: Callback,
  type: InteractionType,
): Posted {
  const { written, messageId, interactionId: id } = callback;
  const fields = messageFields(member, testbed.discord.bot, messageId, { id, type });
  return { messageId, origin: id, written, fields };
}

export function sendClick(testbed: Testbed, member: Member, on: Posted, customId: string) {
  const data = `"data":{"component_type":2,"custom_id":"${customId}"}`;
  return testbed.load.send(
    `${member.visit},"type":3,${data},"message":{${on.fields},${on.written}}`,
  );
}

/** An apology or a refusal is quick to send, and is a new message: only an update counts as an answer. */
async function click(testbed: Testbed, member: Member, on: Posted, customId: string) {
  const { type, written } = await sendClick(testbed, member, on, customId);
  if (type !== InteractionResponseType.UpdateMessage) {
    throw new Error(`A click on ${customId} was answered with no update: ${written}`);
  }
  on.written = written;
}

function buttonFor(on: Posted, action: string): string {
  const customId = new RegExp(`"(rps:${action}(:[^"]*)?)"`).exec(on.written)?.[1];
  if (!customId) throw new Error(`There is no ${action} button in ${on.written}`);
  return customId;
}

/** Clicks the button that does `action`. */
export function press(testbed: Testbed, member: Member, on: Posted, action: string) {
  return click(testbed, member, on, buttonFor(on, action));
}

/** For a button that answers with a new message, which the member then takes the time to read. */
export async function pressForNew(testbed: Testbed, member: Member, on: Posted, action: string) {
  const callback = await sendClick(testbed, member, on, buttonFor(on, action));
  await sleep(READING_TIME);
  return posted(testbed, member, callback, InteractionType.MessageComponent);
}

export const isOver = ({ written }: Posted) => written.includes('"rps:rematch:');

/** Checks that Rochambeau's buttons have moved on to the round that the throws add up to, or to a result. */
export async function makeThrow(
  testbed: Testbed,
  { member, board, match }: Seat,
  move = MOVES[Math.floor(Math.random() * MOVES.length)],
): Promise<void> {
  const [, id, round] = THROW_ID.exec(board.written) ?? [];
  await click(testbed, member, board, `rps:throw:${id}:${round}:${move}`);
  match.throws += 1;
  const due = 1 + Math.floor(match.throws / match.sides);
  if (
    testbed.bot === "rochambeau" &&
    Number(THROW_ID.exec(board.written)?.[2]) !== due &&
    !isOver(board)
  ) {
    throw new Error(`A throw did not bring its match to round ${due}: ${board.written}`);
  }
}

/** The default format, best of three sets, which has a chart and lasts at least 48 rounds. */
export async function startSolo(testbed: Testbed, member = enter(testbed)): Promise<Seat> {
  const board = await command(testbed, member, "play", { format: "match", level: "random" });
  return { member, board, match: { sides: 1, throws: 0 } };
}

export async function startDuel(testbed: Testbed): Promise<[Seat, Seat]> {
  const [member, rival] = [enter(testbed), enter(testbed)];
  const board = await command(testbed, member, "play", { opponent: rival.user, format: "match" });
  await press(testbed, rival, board, "accept");
  const seat: Seat = { member, board, match: { sides: 2, throws: 0 } };
  return [seat, { ...seat, member: rival }];
}
