import type { APIEmbedField } from "discord.js";
import type { Transaction } from "../../db/transaction.ts";
import type { Visit } from "../../discord/interaction.ts";
import { type Refusal, refuse } from "../../discord/refusal.ts";
import type { Context } from "../../discord/reply.ts";
import { LEVELS_BY_MERIT } from "../../game/opponents/levels.ts";
import { played, type Tally } from "../../game/ratings/tally.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { type Session, sessions } from "../players/session.ts";
import { type Career, careerOf } from "./career.ts";
import { recordFields, recordLines } from "./hooks.ts";
import { type MatchRecord, matches } from "./match.ts";
import { currentMatch, isHere, type Seat, seatOf } from "./seat.ts";

/** What a visitor may learn about a player. */
export interface Profile {
  readonly session: Session;
  readonly career: Career;
  readonly live: MatchRecord | null;
  /** Newest first. */
  readonly recent: readonly Seat[];
}

export async function profileOf(
  tx: Transaction,
  visit: Visit,
  userId: string,
): Promise<Profile | Refusal> {
  const self = userId === visit.person.id;
  const session = await tx.get(sessions, userId);
  if (!session) return refuse("matches", self ? "never-played" : "nothing-to-show");

  // Other people see only what was played in public, and here.
  const visible = (match: MatchRecord | undefined): match is MatchRecord =>
    match !== undefined &&
    (self || (!(match.kind === "solo" && match.private) && isHere(match, visit)));

  // The channel may be one that the visitor cannot see, and stakes are people's own words.
  const shown = (match: MatchRecord): MatchRecord =>
    match.kind === "solo" || self || match.venue.channelId === visit.channelId
      ? match
      : { ...match, stakes: null };

  const career = await careerOf(tx, session.player);
  const live = await currentMatch(tx, session, visit);
  const recent = await Promise.all(career.recent.map((id) => tx.getIfSound(matches, id)));
  return {
    session,
    career,
    live: visible(live) ? shown(live) : null,
    recent: recent.filter(visible).map((match) => seatOf(shown(match), session.player)),
  };
}

export const tallyText = (t: Catalogue, tally: Tally) => t.matches.career.tally(tally);

export async function recordOf(
  ctx: Context,
  { session, career }: Profile,
): Promise<APIEmbedField[]> {
  const { t, tx } = ctx;
  const words = t.matches.career;
  const fields = await Promise.all(tx.hooks(recordFields).map((add) => add(ctx, session)));
  const lines = (await Promise.all(tx.hooks(recordLines).map((add) => add(ctx, session)))).flat();
  if (played(career.duels) > 0) lines.push(words.duelRecord({ tally: words.tally(career.duels) }));
  for (const level of LEVELS_BY_MERIT) {
    const tally = career.solo[level];
    if (tally) lines.push(words.soloRecord[level]({ tally: words.tally(tally) }));
  }
  if (career.streak.best > 0)
    lines.push(words.streak({ current: career.streak.current, best: career.streak.best }));
  const value = lines.length > 0 ? [...lines, `-# ${words.scope}`].join("\n") : words.noRecord;
  return [...fields.filter((field) => field !== null), { name: words.record, value }];
}
