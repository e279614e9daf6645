import { InteractionResponseType } from "discord.js";
import { MOVES } from "../../src/game/rules/move.ts";
import type { Player, Testbed } from "../testbed.ts";
import { commandFields, messageFields, type Options, visitFields } from "./payloads.ts";

// What players do, through a testbed's load generator.

export interface Member extends Player {
  readonly visit: string;
}

/** A message, as the bot's last answer left it. */
export interface Posted {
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
  const { written, messageId, interactionId } = await testbed.load.send(
    `${member.visit},${commandFields(member, name, options)}`,
  );
  return { written, fields: messageFields(member, testbed.discord.bot, messageId, interactionId) };
}

/** An apology or a refusal is quick to send, and is a new message: only an update counts as an answer. */
export async function click(testbed: Testbed, member: Member, on: Posted, customId: string) {
  const data = `"data":{"component_type":2,"custom_id":"${customId}"}`;
  const { type, written } = await testbed.load.send(
    `${member.visit},"type":3,${data},"message":{${on.fields},${on.written}}`,
  );
  if (type !== InteractionResponseType.UpdateMessage) {
    throw new Error(`A click on ${customId} was answered with no update: ${written}`);
  }
  on.written = written;
}

/** Clicks the button that does `action`. */
export function press(testbed: Testbed, member: Member, on: Posted, action: string) {
  const customId = new RegExp(`"(rps:${action}(:[^"]*)?)"`).exec(on.written)?.[1];
  if (!customId) throw new Error(`There is no ${action} button in ${on.written}`);
  return click(testbed, member, on, customId);
}

/** Checks that Rochambeau's buttons have moved on to the round that the throws add up to. */
export async function makeThrow(testbed: Testbed, { member, board, match }: Seat): Promise<void> {
  const [, id, round] = THROW_ID.exec(board.written) ?? [];
  const move = MOVES[Math.floor(Math.random() * MOVES.length)];
  await click(testbed, member, board, `rps:throw:${id}:${round}:${move}`);
  match.throws += 1;
  const due = 1 + Math.floor(match.throws / match.sides);
  if (testbed.bot === "rochambeau" && Number(THROW_ID.exec(board.written)?.[2]) !== due) {
    throw new Error(`A throw did not bring its match to round ${due}: ${board.written}`);
  }
}

/** In the longest format, which cannot end in fewer than 72 rounds. */
export async function startSolo(testbed: Testbed, member = enter(testbed)): Promise<Seat> {
  const board = await command(testbed, member, "play", { format: "slam" });
  return { member, board, match: { sides: 1, throws: 0 } };
}

export async function startDuel(testbed: Testbed): Promise<[Seat, Seat]> {
  const [member, rival] = [enter(testbed), enter(testbed)];
  const board = await command(testbed, member, "play", { opponent: rival.user, format: "slam" });
  await press(testbed, rival, board, "accept");
  const seat: Seat = { member, board, match: { sides: 2, throws: 0 } };
  return [seat, { ...seat, member: rival }];
}
