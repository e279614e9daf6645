import type { Transaction } from "../../db/transaction.ts";
import type { Option } from "../../discord/commands/options.ts";
import type { Interaction } from "../../discord/interaction.ts";
import type { Refusal } from "../../discord/refusal.ts";
import type { Answer, Context, Screen } from "../../discord/reply.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { Hook } from "../../runtime/hooks.ts";
import type { Tournament } from "./tournament.ts";

/** A way to play a tournament, from the moment its lobby starts. */
export interface Style<T extends Tournament = Tournament, Value = unknown> {
  /** The choice of `style`, and stored with each tournament. */
  readonly name: string;
  readonly screen: Screen<T>;
  /** Also the title of one that has no name. */
  label(t: Catalogue): string;
  /** An option of the command that only this style takes. */
  readonly option?: {
    readonly name: string;
    readonly kind: Option<Value | undefined>;
    about(t: Catalogue): string;
  };
  /** Why it cannot be played on these terms. */
  unfit?(format: Tournament["format"], option: Value | undefined): Refusal | null;
  /** Adds the style's own fields to a new lobby. */
  open(lobby: Tournament, interaction: Interaction, option: Value | undefined): T;
  /** The same for the next in a series. */
  reopen(lobby: Tournament, last: T): T;
  /** Saves a change that shows. */
  save(tx: Transaction, tournament: T): unknown;
  /** The lobby with this player in it. */
  admit(lobby: T, player: string, interaction: Interaction): T | Refusal;
  /** What a player who has just been admitted must know, if their place is not sure. */
  caveat?(t: Catalogue, lobby: T, player: string): string | null;
  /** By the organiser's hand. */
  start(tx: Transaction, lobby: T): Promise<Refusal | null>;
  /** What the lobby's buttons do once it has begun. */
  onLateJoin(ctx: Context, tournament: T): Answer;
  onLateLeave(ctx: Context, tournament: T): Answer;
  /** Takes a player out of one that has begun, if they are in it. */
  withdraw(tx: Transaction, tournament: T, player: string): Promise<unknown>;
  /** It has been given another channel. */
  moved?(tx: Transaction, tournament: T, interaction: Interaction): Promise<unknown>;
  /** How many took part in one that has been played out, if `entrants` does not list them. */
  turnout?(tournament: T): number;
  /** It has just ended, in whatever way. */
  closed?(tx: Transaction, tournament: T): Promise<unknown>;
  /** How it ended, under its title. */
  endingLines(tx: Transaction, t: Catalogue, tournament: T): Promise<string[]>;
  /** A player's part in it, for their export. */
  describe(tournament: T, player: string): object;
  /** With no trace of a player who has been withdrawn. */
  without(tournament: T, player: string): T;
}

/** The first is the default. */
export const styles = new Hook<Style>();

export function styleOf(tx: Transaction, { style: name }: Pick<Tournament, "style">): Style {
  const style = tx.hooks(styles).find((each) => each.name === name);
  if (!style) throw new Error(`No feature plays tournaments of style ${name}`);
  return style;
}

/** Ids are unique among the styles' tables. */
export async function findTournament(
  tx: Transaction,
  id: string,
  how: "get" | "getIfSound" = "get",
) {
  const found = await Promise.all(tx.hooks(styles).map(({ screen }) => tx[how](screen.table, id)));
  return found.find((each) => each !== undefined);
}

export const tableOf = (tx: Transaction, tournament: Tournament) =>
  styleOf(tx, tournament).screen.table;
