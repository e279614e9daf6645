import { readFileSync } from "node:fs";
import { commandDefinitions, type Definition } from "../discord/commands/definitions.ts";
import type { Offered } from "../discord/commands/offer.ts";
import { FULL_OFFER } from "./features.ts";

/** Those of the full offer are made ahead, since making them reads every language's file. */
export const usualCommands = (): Definition[] =>
  JSON.parse(readFileSync(new URL("../../commands.json", import.meta.url), "utf8"));

export const commandsToRegister = (offered: Offered) =>
  offered.wording === FULL_OFFER ? usualCommands() : commandDefinitions(offered);
