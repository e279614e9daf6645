import type { Transaction } from "../../db/transaction.ts";
import type { MessageRef } from "../../discord/messages/message-ref.ts";
import type { Context } from "../../discord/reply.ts";
import { type Catalogue, catalogueFor } from "../../i18n/languages.ts";
import { serverOf } from "./server.ts";

/** For a public message: the server's setting as it is now, else the locale that Discord gave. */
export async function serverCatalogue(tx: Transaction, guildId: string | null, locale: string) {
  return catalogueFor((await serverOf(tx, guildId)).language ?? locale);
}

export function publicCatalogue({ tx, interaction }: Context): Promise<Catalogue> {
  return serverCatalogue(tx, interaction.guildId, interaction.publicLocale);
}

export function catalogueOn(tx: Transaction, message: MessageRef): Promise<Catalogue> {
  return serverCatalogue(tx, message.private ? null : message.guildId, message.locale);
}
