import type { Transaction } from "../../db/transaction.ts";
import { DEFAULT_WORDING, type Wording } from "../../i18n/wording.ts";
import { Hook } from "../../runtime/hooks.ts";
import type { HelpButton } from "../reply.ts";
import type { Subcommand } from "./subcommand.ts";
import type { UserCommand } from "./user-command.ts";

/** The ways in that members are shown. All else is loaded regardless, so that games in play can finish. */
export interface Offered {
  /** Of the top-level command. */
  readonly name: string;
  readonly wording: Wording;
  readonly commands: readonly Subcommand[];
  readonly userCommands: readonly (UserCommand & { readonly name: string })[];
  readonly helpButtons: readonly HelpButton[];
}

/** The top-level command that a subcommand stands under. */
export const parentOf = (name: string, { admin }: Pick<Subcommand, "admin">) =>
  admin ? `${name}-admin` : name;

/** Takes the wording to jobs and alarms, which have only their transaction. */
export const worded = new Hook<Wording>();

export const wordingOf = (tx: Transaction): Wording => tx.hooks(worded)[0] ?? DEFAULT_WORDING;

/** The subcommands that a host may leave out, each with its feature. */
export const OPTIONAL = ["daily", "group", "tournament"] as const;
export type Optional = (typeof OPTIONAL)[number];

export const isLeftOut = (tx: Transaction, command: Optional) =>
  wordingOf(tx).without.includes(command);
