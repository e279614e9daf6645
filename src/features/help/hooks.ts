import type { APIButtonComponentWithCustomId } from "discord.js";
import type { Catalogue } from "../../i18n/languages.ts";
import { Hook } from "../../runtime/hooks.ts";

/** A button that starts a later feature's game. */
export const helpButtons = new Hook<(t: Catalogue) => APIButtonComponentWithCustomId>();
