import type { APIButtonComponentWithCustomId, APIEmbedField } from "discord.js";
import type { Transaction } from "../../db/transaction.ts";
import type { NamedUser } from "../../discord/commands/options.ts";
import type { Refusal } from "../../discord/refusal.ts";
import type { Answer, Context } from "../../discord/reply.ts";
import type { Result } from "../../game/match/match.ts";
import type { Rounds } from "../../game/match/rounds.ts";
import type { FormatName } from "../../game/rules/format.ts";
import type { Pair, Side } from "../../game/rules/move.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { Hook } from "../../runtime/hooks.ts";
import type { Session } from "../players/session.ts";
import type { DuelRecord, MatchRecord, Unrated } from "./match.ts";
import type { MatchView } from "./match-view.ts";

/** Called in the transaction that ends a match, however it ends, with what earlier listeners left on it. */
export const matchEnded = new Hook<
  (tx: Transaction, match: MatchRecord, result: Result) => Promise<void>
>();

export interface DuelOptions {
  readonly format?: FormatName;
  readonly rated?: boolean;
  readonly stakes?: string;
  /** The id of a new challenge, whose end is reported however it comes. */
  readonly followedAs?: string;
}

/** How a member is asked to a duel, by `/rps play` and by Rematch. */
export const challenging = new Hook<{
  post(ctx: Context, rival: NamedUser, options: DuelOptions): Answer;
  rematch(ctx: Context, duel: DuelRecord, side: Side): Answer;
}>();

export interface Proposal {
  readonly guildId: string | null;
  readonly format: FormatName;
  /** One alone for a challenge that anyone may accept. */
  readonly userIds: readonly string[];
}

/** Why a duel would not count. That is settled before it starts. */
export const whyUnrated = new Hook<(tx: Transaction, duel: Proposal) => Promise<Unrated | null>>();

export interface BoardExtra {
  /** Above the score. It shows no markdown. */
  readonly heading?: { readonly name: string };
  /** After each player's name, once it is over. */
  readonly beside?: Pair<string | null>;
  /** What is at stake, or what the result means. */
  readonly outcome?: string[];
  /** Takes the place of Rematch. */
  readonly next?: APIButtonComponentWithCustomId;
  /** Stands beside it. */
  readonly button?: APIButtonComponentWithCustomId;
}

/** What later features add to a result, or to the board of an event's duel. */
export const boardExtras = new Hook<
  (tx: Transaction, t: Catalogue, view: MatchView) => Promise<BoardExtra>
>();

/** Why the players of a duel may not have a rematch now. */
export const rematchBars = new Hook<
  (tx: Transaction, match: MatchRecord) => Promise<Refusal | null>
>();

/** The question to ask where resigning costs more than the match, even before its first round. */
export const resignWarnings = new Hook<(t: Catalogue, match: MatchRecord) => string | null>();

/** Sections that lead a player's record, in `/rps score` and `/rps stats`. */
export const recordFields = new Hook<
  (ctx: Context, session: Session) => Promise<APIEmbedField | null>
>();

/** Lines in its section for all time. */
export const recordLines = new Hook<(ctx: Context, session: Session) => Promise<string[]>>();

/** What the computer may remember of a player, oldest first. It keeps the latest of them all. */
export const earlierRounds = new Hook<(tx: Transaction, player: string) => Promise<Rounds>>();
