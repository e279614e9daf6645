import type { Transaction } from "../../db/transaction.ts";
import { wordingOf } from "../../discord/commands/offer.ts";
import type { MessageRef } from "../../discord/messages/message-ref.ts";
import type { Context } from "../../discord/reply.ts";
import { type Catalogue, catalogueFor } from "../../i18n/languages.ts";
import { amendServer, homeOf, serverOf, servers } from "./server.ts";

/** What Discord gives every server that has not chosen. */
const DEFAULT_LOCALE = "en-US";

/** Remembers the server's Discord locale, for the messages that answer no interaction. */
export async function noteLocale({ tx, interaction }: Context): Promise<void> {
  const guildId = homeOf(interaction);
  const locale = interaction.publicLocale;
  if (guildId === null) return;
  const known = (await tx.getIfSound(servers, guildId))?.locale ?? DEFAULT_LOCALE;
  if (known !== locale) await amendServer(tx, guildId, { locale });
}

/** For a public message: the server's language as it is now, else the locale that Discord gave. */
export async function serverCatalogue(tx: Transaction, guildId: string | null, locale: string) {
  const server = await serverOf(tx, guildId);
  return catalogueFor(server.language ?? server.locale ?? locale, wordingOf(tx));
}

export function publicCatalogue({ tx, interaction }: Context): Promise<Catalogue> {
  return serverCatalogue(tx, interaction.guildId, interaction.publicLocale);
}

export function catalogueOn(tx: Transaction, message: MessageRef): Promise<Catalogue> {
  return serverCatalogue(tx, message.private ? null : message.guildId, message.locale);
}
