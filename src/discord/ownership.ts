import {
  type APIInteraction,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  InteractionType,
} from "discord.js";
import { actionIn } from "./button-id.ts";
import { type Offered, parentOf } from "./commands/offer.ts";

/** What says whose an interaction is. */
export type Address =
  | { readonly customId: string }
  | { readonly type: number; readonly name: string; readonly hasSubcommand: boolean };

export function addressOf(raw: APIInteraction): Address | null {
  if (raw.type === InteractionType.MessageComponent) return { customId: raw.data.custom_id };
  if (raw.type === InteractionType.Ping || raw.type === InteractionType.ModalSubmit) return null;
  const [first] = ("options" in raw.data && raw.data.options) || [];
  const { type, name } = raw.data;
  return { type, name, hasSubcommand: first?.type === ApplicationCommandOptionType.Subcommand };
}

/** Another program may share the token, and must be left to answer what is its own. */
export function isOurs(offered: Offered, address: Address | null): boolean {
  if (address === null) return false;
  if ("customId" in address) return actionIn(address.customId) !== "";
  const { type, name, hasSubcommand } = address;
  if (type === ApplicationCommandType.User)
    return offered.userCommands.some((each) => each.name === name);
  return hasSubcommand && offered.commands.some((each) => parentOf(offered.name, each) === name);
}
