import type { Transaction } from "../../db/transaction.ts";
import { revise } from "../../discord/messages/jobs.ts";
import { type Cue, oweCalls } from "../../discord/waits/calls.ts";
import { watchDowntime } from "../../discord/waits/downtime.ts";
import { isCalled } from "../../game/match/turns.ts";
import type { Side } from "../../game/rules/move.ts";
import { awaitsCall } from "../../game/wait.ts";
import { matchCalls } from "./calls.ts";
import { concluded, enterEnding } from "./ending.ts";
import { type MatchRecord, matches } from "./match.ts";

export async function keepCalling(
  tx: Transaction,
  match: MatchRecord,
  cue: Cue | null,
): Promise<void> {
  if (match.kind === "solo") return;
  if (isCalled(match) && awaitsCall(match.wait)) await watchDowntime(tx);
  oweCalls(tx, matchCalls, match, cue ?? match.cue);
}

/** Every change that a board must show comes through here, and so every way of ending a match does. */
export async function saveMatch(
  tx: Transaction,
  changed: MatchRecord,
  cue: Cue | null = null,
  voidedBy?: Side,
): Promise<MatchRecord> {
  const match = revise(tx, matches, await concluded(tx, changed, voidedBy));
  await keepCalling(tx, match, cue);
  return match.result ? enterEnding(tx, match, match.result) : match;
}
