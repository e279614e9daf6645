import type { APIEmbedField } from "discord.js";
import type { Context } from "../../discord/reply.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { Hook } from "../../runtime/hooks.ts";
import type { Session } from "../players/session.ts";

/** Another choice of `table` in `/rps standings`. */
export interface OtherRanking {
  readonly name: string;
  /** It is no choice of the command, and has a button on that table alone. */
  readonly reachedFrom?: string;
  label(t: Catalogue): string;
  /** `page` is from 1, and may be past the end. */
  render(ctx: Context, t: Catalogue, guildId: string, page: number): Promise<RankingPage>;
}

export interface RankingPage {
  readonly title: string;
  readonly description: string;
  readonly legend: string;
  readonly page: number;
  readonly pages: number;
}

/** Tables that later features add to `/rps standings`. */
export const otherRankings = new Hook<OtherRanking>();

/** Sections for `/rps stats` alone. */
export const statsFields = new Hook<
  (ctx: Context, session: Session) => Promise<APIEmbedField | null>
>();
