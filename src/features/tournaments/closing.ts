import type { Transaction } from "../../db/transaction.ts";
import { isLeftOut } from "../../discord/commands/offer.ts";
import { revise } from "../../discord/messages/jobs.ts";
import { careerOf, careers } from "../matches/career.ts";
import { passPrize } from "../roles/pass.ts";
import { honourCup } from "../seasons/honours.ts";
import { championPost, newsCorrection, oweCalledOff } from "./announcements.ts";
import { misledBy, nextInSeries } from "./series.ts";
import { relistEvents } from "./slots.ts";
import { findTournament, styleOf, tableOf } from "./style.ts";
import { type Ending, isCalledOff, type Tournament } from "./tournament.ts";

/** Ends one that has been played out. `champion` is a player key. */
export async function crown(tx: Transaction, tournament: Tournament, champion: string | null) {
  const { id, guildId, channelId, role } = tournament;
  championPost.owe(tx, channelId, { tournament: id });
  if (!champion) return close(tx, tournament, "unplayed");

  const career = await careerOf(tx, champion);
  tx.put(careers, champion, { ...career, titles: career.titles + 1 });
  if (role) await passPrize(tx, guildId, role, champion);
  const turnout = styleOf(tx, tournament).turnout?.(tournament) ?? tournament.entrants.length;
  await honourCup(tx, tournament, champion, turnout);
  await close(tx, tournament, "won");
}

/** Has the messages of one that ended earlier give another start as the next, or none. */
async function correctNext(tx: Transaction, id: string, next: number | null): Promise<void> {
  const earlier = await findTournament(tx, id, "getIfSound");
  if (!earlier?.ended) return;
  revise(tx, tableOf(tx, earlier), { ...earlier, ended: { ...earlier.ended, next } });
  newsCorrection.owe(tx, earlier.channelId, { tournament: id });
}

export async function close(tx: Transaction, tournament: Tournament, why: Ending): Promise<void> {
  const style = styleOf(tx, tournament);
  const lobby = isLeftOut(tx, "tournament") ? undefined : nextInSeries(tournament, why, tx.now);
  const next = lobby && style.reopen(lobby, tournament);
  const ended = { at: tx.now, why, next: next?.startsAt ?? null };
  const closed = revise(tx, tableOf(tx, tournament), { ...tournament, ended });
  await relistEvents(tx, tournament.guildId, next);
  for (const id of misledBy(tournament, why)) await correctNext(tx, id, ended.next);

  const { begun, entrants, series } = closed;
  const lastOfSeries = series !== null && !next && why !== "cancelled";
  if (isCalledOff(closed) && (begun || entrants.length > 0 || lastOfSeries))
    oweCalledOff(tx, closed);
  await style.closed?.(tx, closed);
}
