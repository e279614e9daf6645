import { readRecord, type Table, writeRecord } from "../../db/table.ts";
import type { Transaction } from "../../db/transaction.ts";
import { amendServer, serverOf } from "./server.ts";

/**
 * What a later feature keeps about a server. It lies inside the server's record, which every click has
 * read already, but is checked and upgraded as a record of its own.
 */
export function serverSection<T extends object>(
  format: Pick<Table<T>, "name" | "schema" | "upgrades">,
  defaults: T,
) {
  async function of(tx: Transaction, guildId: string | null): Promise<T> {
    const stored = (await serverOf(tx, guildId)).sections[format.name];
    return stored === undefined
      ? defaults
      : readRecord({ ...format, name: `server:${guildId}` }, format.name, stored);
  }

  async function amend(tx: Transaction, guildId: string, changes: Partial<T>): Promise<void> {
    const section = writeRecord(format, { ...(await of(tx, guildId)), ...changes });
    const { sections } = await serverOf(tx, guildId);
    await amendServer(tx, guildId, { sections: { ...sections, [format.name]: section } });
  }

  return { of, amend };
}
