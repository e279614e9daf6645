import type { Transaction } from "../../db/transaction.ts";
import { revise } from "../../discord/messages/jobs.ts";
import { careerOf, careers } from "../matches/career.ts";
import { passPrize } from "../roles/pass.ts";
import { honourCup } from "../seasons/honours.ts";
import { calledOffPost, championPost } from "./announcements.ts";
import { nextInSeries } from "./series.ts";
import { relistEvents } from "./slots.ts";
import { styleOf, tableOf } from "./style.ts";
import { type Ending, isCalledOff, type Tournament } from "./tournament.ts";

/** Ends one that has been played out. `champion` is a player key. */
export async function crown(tx: Transaction, tournament: Tournament, champion: string | null) {
  const { id, guildId, channelId, role } = tournament;
  championPost.owe(tx, channelId, { tournament: id });
  if (!champion) return close(tx, tournament, "unplayed");

  const career = await careerOf(tx, champion);
  tx.put(careers, champion, { ...career, titles: career.titles + 1 });
  if (role) await passPrize(tx, guildId, role, champion);
  await honourCup(tx, tournament, champion);
  await close(tx, tournament, "won");
}

export async function close(tx: Transaction, tournament: Tournament, why: Ending): Promise<void> {
  const [style, lobby] = [styleOf(tx, tournament), nextInSeries(tournament, why, tx.now)];
  const next = lobby && style.reopen(lobby, tournament);
  const ended = { at: tx.now, why, next: next?.startsAt ?? null };
  const closed = revise(tx, tableOf(tx, tournament), { ...tournament, ended });
  await relistEvents(tx, tournament.guildId, next);

  const { id, begun, channelId, startsAt, entrants, series } = closed;
  const awaited = startsAt !== null && entrants.length > 0;
  const lastOfSeries = series !== null && !next && why !== "cancelled";
  if (isCalledOff(closed) && (begun || awaited || lastOfSeries))
    calledOffPost.owe(tx, channelId, { tournament: id });
  await style.closed?.(tx, closed);
}
