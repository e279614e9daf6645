import type { Transaction } from "../../db/transaction.ts";
import { DEFAULT_NAME } from "../../i18n/languages.ts";
import { Hook } from "../../runtime/hooks.ts";
import type { HelpButton } from "../reply.ts";
import type { Subcommand } from "./subcommand.ts";
import type { UserCommand } from "./user-command.ts";

/** The ways in that members are shown. All else is loaded regardless, so that games in play can finish. */
export interface Offered {
  /** Of the top-level command. */
  readonly name: string;
  readonly commands: readonly Subcommand[];
  readonly userCommands: readonly UserCommand[];
  readonly helpButtons: readonly HelpButton[];
}

/** The top-level command that a subcommand stands under. */
export const parentOf = (name: string, { admin }: Pick<Subcommand, "admin">) =>
  admin ? `${name}-admin` : name;

/** Takes the command's name to jobs and alarms, which have only their transaction. */
export const naming = new Hook<string>();

export const commandName = (tx: Transaction) => tx.hooks(naming)[0] ?? DEFAULT_NAME;
