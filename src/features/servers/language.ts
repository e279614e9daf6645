import type { Transaction } from "../../db/transaction.ts";
import type { Catalogue } from "../../i18n/catalogue.ts";
import { catalogueFor } from "../../i18n/languages.ts";
import { serverOf } from "./server.ts";

/** For a public message: the server's setting as it is now, else the locale that Discord gave. */
export async function serverCatalogue(
  tx: Transaction,
  guildId: string | null,
  locale: string,
): Promise<Catalogue> {
  return catalogueFor((await serverOf(tx, guildId)).language ?? locale);
}
