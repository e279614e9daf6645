import type { Transaction } from "../../db/transaction.ts";
import { isLeftOut } from "../../discord/commands/offer.ts";
import type { Interaction } from "../../discord/interaction.ts";
import { NOT_SHOWN } from "../../discord/messages/message-ref.ts";
import { isRefusal, refuse } from "../../discord/refusal.ts";
import type { Context } from "../../discord/reply.ts";
import { ANSWER_A_CALL } from "../../game/wait.ts";
import { fromNow } from "../../i18n/markup.ts";
import { newId } from "../../runtime/ids.ts";
import { enrol, sessions } from "../players/session.ts";
import { isBarred, refuseBarred } from "../servers/bars.ts";
import { ratingOf } from "../standings/ladder.ts";
import { close } from "./closing.ts";
import { postLobby } from "./series.ts";
import { relistEvents } from "./slots.ts";
import { styleOf, tableOf } from "./style.ts";
import type { Tournament } from "./tournament.ts";

export interface TournamentTerms
  extends Pick<Tournament, "style" | "guildId" | "format" | "startsAt" | "official" | "role"> {
  readonly name: string | undefined;
  /** The zone in which its time was read, if it was given one. A series keeps its hour there. */
  readonly zone: string | null;
  readonly repeats: boolean;
  /** The value of the style's own option. */
  readonly option: unknown;
}

export async function openLobby(
  tx: Transaction,
  interaction: Interaction,
  { name, zone, repeats, option, ...terms }: TournamentTerms,
): Promise<Tournament> {
  const first = terms.startsAt ?? tx.now;
  const lobby: Tournament = {
    ...terms,
    ...NOT_SHOWN,
    id: newId(),
    channelId: interaction.channelId,
    threadId: null,
    locale: interaction.publicLocale,
    name: name?.trim() || null,
    organiser: (await enrol(tx, interaction)).player,
    entrants: [],
    openedAt: tx.now,
    opensAt: null,
    scheduled: zone !== null,
    typedIn: repeats ? null : zone,
    series:
      zone && repeats
        ? { first, zone, parentId: interaction.parentId, emptyWeeks: 0, unseen: false, heralds: [] }
        : null,
    begun: false,
    ended: null,
    newsId: null,
  };
  const tournament = styleOf(tx, lobby).open(lobby, interaction, option);
  await relistEvents(tx, terms.guildId, tournament);
  return tournament;
}

/** The cure for a deleted or locked channel. */
export async function relocate(tx: Transaction, tournament: Tournament, interaction: Interaction) {
  const { channelId, parentId } = interaction;
  const series = tournament.series && { ...tournament.series, parentId, unseen: false };
  const moved = { ...tournament, channelId, threadId: null, series };
  tx.put(tableOf(tx, moved), moved.id, moved);
  await styleOf(tx, moved).moved?.(tx, moved, interaction);
}

/** Whoever opened it, unless they have since been barred. */
export async function isOrganiser(tx: Transaction, tournament: Tournament, userId: string) {
  const opened = (await tx.get(sessions, userId))?.player === tournament.organiser;
  return opened && !(await isBarred(tx, tournament.guildId, userId));
}

export async function join({ tx, t, interaction }: Context, lobby: Tournament) {
  const [{ player, userId }, style] = [await enrol(tx, interaction), styleOf(tx, lobby)];
  if (await isBarred(tx, lobby.guildId, userId)) return refuseBarred();
  if (lobby.opensAt !== null)
    return refuse("tournaments", "not-open", { when: fromNow(lobby.opensAt) });
  const joined = style.admit(lobby, player, interaction);
  if (isRefusal(joined)) return joined;
  style.save(tx, joined);
  return { caveat: style.caveat?.(t, joined, player) };
}

/** For a style's `admit`. It may take some `reserves` beyond the most. */
export function withEntrant<T extends Tournament>(
  lobby: T,
  player: string,
  most: number,
  reserves = 0,
) {
  if (lobby.entrants.includes(player)) return refuse("tournaments", "already-joined");
  if (lobby.entrants.length >= most + reserves) return refuse("tournaments", "full", { most });
  return { ...lobby, entrants: [...lobby.entrants, player] };
}

/** A seeding, by this season's rating. The sort is stable, so equals keep the order in which they joined. */
export async function byRating(tx: Transaction, guildId: string, players: readonly string[]) {
  const rated = await Promise.all(
    players.map(async (player) => ({ player, rating: await ratingOf(tx, guildId, player) })),
  );
  return rated.sort((a, b) => b.rating - a.rating).map(({ player }) => player);
}

/** For leaving, a bar and a deletion alike. */
export async function leave(tx: Transaction, tournament: Tournament, player: string) {
  const [{ begun, ended, entrants }, style] = [tournament, styleOf(tx, tournament)];
  if (ended) return;
  if (begun) await style.withdraw(tx, tournament, player);
  else if (entrants.includes(player)) {
    const left = { ...tournament, entrants: entrants.filter((each) => each !== player) };
    style.save(tx, style.without(left, player));
  }
}

/** A tournament's alarm. `onward` is its style's, for when it is due to start or has begun. */
export async function ringTournament(
  tx: Transaction,
  tournament: Tournament,
  onward: () => Promise<unknown>,
): Promise<unknown> {
  const { id, ended, begun, startsAt, opensAt } = tournament;
  if (ended) return tx.put(tableOf(tx, tournament), id, undefined);
  if (begun) return onward();
  if (startsAt === null) return close(tx, tournament, "unstarted");
  if (opensAt === null) return onward();
  if (isLeftOut(tx, "tournament")) return close(tx, tournament, "cancelled");
  return startsAt - tx.now >= ANSWER_A_CALL
    ? postLobby(tx, tournament)
    : close(tx, tournament, "missed");
}
