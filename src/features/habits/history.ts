import { z } from "zod";
import { ownerEntry } from "../../db/indexes.ts";
import type { Table } from "../../db/table.ts";
import type { Transaction } from "../../db/transaction.ts";
import { chosenRounds } from "../../game/match/match.ts";
import { ROUNDS_PATTERN, readRounds, writeRound } from "../../game/match/rounds.ts";
import { latestRounds, tellsOf } from "../../game/match/tells.ts";
import { REMEMBERED_ROUNDS } from "../../game/opponents/levels.ts";
import { rivalOf, SIDES } from "../../game/rules/move.ts";
import type { MatchRecord } from "../matches/match.ts";
import { DELETED_PLAYER, type Session } from "../players/session.ts";
import { exportThrows } from "../players/throws.ts";

const rounds = z.string().max(REMEMBERED_ROUNDS).regex(ROUNDS_PATTERN);

/** Oldest first, with the player's throw first in each round. */
const historySchema = z.object({
  /** Against the computer, at any level. */
  solo: rounds,
  /** Against anyone, a game each, since a habit does not carry over from one to the next. */
  games: z.array(rounds).readonly(),
});

type History = Readonly<z.infer<typeof historySchema>>;

const NO_HISTORY: History = { solo: "", games: [] };

/** By player key: their latest rounds, which outlast the matches. Nobody else may see them. */
export const histories: Table<History> = {
  name: "history",
  schema: historySchema,
  entries: (_, player) => [ownerEntry(player, "history", player)],
};

/** Null if it is damaged, which holds up no match. */
export async function historyOf(tx: Transaction, player: string): Promise<History | null> {
  const history = await tx.getIfSound(histories, player);
  return history ?? (tx.hasRead(histories, player) ? NO_HISTORY : null);
}

export async function remember(tx: Transaction, match: MatchRecord): Promise<void> {
  for (const side of match.rounds === "" ? [] : SIDES) {
    const player = match.players[side];
    if (player === null || player === DELETED_PLAYER) continue;
    const history = await historyOf(tx, player);
    if (!history) continue;
    const game = readRounds(chosenRounds(match).slice(-REMEMBERED_ROUNDS))
      .map((throws) => writeRound([throws[side], throws[rivalOf(side)]]))
      .join("");
    const { solo, games } = history;
    tx.put(histories, player, {
      solo: match.kind === "solo" ? (solo + game).slice(-REMEMBERED_ROUNDS) : solo,
      games: latestRounds([...games, game], REMEMBERED_ROUNDS),
    });
  }
}

export async function exportHistory(tx: Transaction, { player }: Session): Promise<object> {
  const { solo, games } = (await tx.get(histories, player)) ?? NO_HISTORY;
  return {
    computerMemory: exportThrows(solo),
    tells: { found: tellsOf(games), in: games.map((game) => exportThrows(game)) },
  };
}
