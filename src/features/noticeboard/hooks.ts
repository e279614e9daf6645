import type { APIButtonComponentWithCustomId } from "discord.js";
import type { Transaction } from "../../db/transaction.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { Hook } from "../../runtime/hooks.ts";
import type { Server } from "../servers/server.ts";

export interface Paragraph {
  readonly lines: readonly string[];
  /** When time alone makes it untrue. */
  readonly until?: number;
  readonly button?: APIButtonComponentWithCustomId;
}

export type Section = (tx: Transaction, t: Catalogue, guildId: string) => Promise<Paragraph>;

/** What later features add to the noticeboard. Each must `watch` the records that it shows. */
export const noticeboardSections = new Hook<Section>();

/** They stand in its second row, after the paragraphs' own. */
export const noticeboardButtons = new Hook<
  (t: Catalogue, server: Server) => APIButtonComponentWithCustomId | null
>();
