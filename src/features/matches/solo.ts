import type { Transaction } from "../../db/transaction.ts";
import { type Visit, venueOf } from "../../discord/interaction.ts";
import { revise } from "../../discord/messages/jobs.ts";
import { type Level, newestComputer, REMEMBERED_ROUNDS } from "../../game/opponents/levels.ts";
import type { FormatName } from "../../game/rules/format.ts";
import { newSecret } from "../../runtime/ids.ts";
import { enrol, saveSession } from "../players/session.ts";
import { careers, soloTermsOf } from "./career.ts";
import { earlierRounds } from "./hooks.ts";
import { matches, newMatch, type SoloRecord } from "./match.ts";

export interface SoloTerms {
  readonly format: FormatName;
  readonly level: Level;
  readonly private: boolean;
}

/** A newcomer's: short, and won by paying attention. */
export const QUICK_GAME = { format: "game", level: "easy" } as const;
export const CLASSIC_MATCH = { format: "match", level: "random" } as const;

/** The format and level of the visitor's last match against the computer, which may be the live one. */
export async function usualTerms(tx: Transaction, visit: Visit) {
  const { solo, player } = await enrol(tx, visit);
  const live = await tx.getIfSound(matches, solo);
  if (live?.kind === "solo") return soloTermsOf(live);
  return (await tx.getIfSound(careers, player))?.lastSolo ?? QUICK_GAME;
}

async function computerFor(tx: Transaction, player: string, level: Level) {
  const earlier = await Promise.all(tx.hooks(earlierRounds).map((recall) => recall(tx, player)));
  return newestComputer(level, newSecret(), earlier.join("").slice(-REMEMBERED_ROUNDS));
}

/** For a match with no round played, so it costs nothing. */
export async function changeTerms(
  tx: Transaction,
  match: SoloRecord,
  { format = match.format, level }: Partial<SoloTerms>,
) {
  const computer =
    level && level !== match.computer.level
      ? await computerFor(tx, match.players[0], level)
      : match.computer;
  return revise(tx, matches, { ...match, format, computer }) as SoloRecord;
}

/** Starts a match against the computer, or returns the live one that stands in its way. */
export async function startSolo(
  tx: Transaction,
  visit: Visit,
  terms: SoloTerms,
): Promise<SoloRecord> {
  const session = await enrol(tx, visit);
  const live = await tx.getIfSound(matches, session.solo);
  if (live?.kind === "solo") return live;

  const match: SoloRecord = {
    kind: "solo",
    ...newMatch(venueOf(visit), tx.now),
    format: terms.format,
    players: [session.player, null],
    computer: await computerFor(tx, session.player, terms.level),
    private: terms.private,
  };
  tx.put(matches, match.id, match);
  saveSession(tx, { ...session, solo: match.id });
  return match;
}
