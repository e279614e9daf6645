import { z } from "zod";
import type { Table } from "../../db/table.ts";
import type { Transaction } from "../../db/transaction.ts";
import type { Message } from "../reply.ts";
import type { Shown } from "./message-ref.ts";

export const REDRAW = "redraw";

export const redrawSchema = z.object({ table: z.string(), id: z.string() });

/** Saves a change that shows, and asks for the record's messages to be rendered again. */
export function revise<T extends Shown>(tx: Transaction, table: Table<T>, changed: NoInfer<T>): T {
  const record = { ...changed, revision: changed.revision + 1 };
  tx.put(table, record.id, record);
  tx.announce({ kind: REDRAW, data: { table: table.name, id: record.id } });
  return record;
}

type Post = Promise<{ readonly channelId: string; readonly message: Message } | null>;

/** A kind of new message that a decision can call for. */
export interface Announcement {
  readonly kind: string;
  /** From the records as they stand when it is sent. Null if events have overtaken it. */
  compose(tx: Transaction, data: unknown): Post;
}

export function announcement<Data extends object>(
  kind: string,
  schema: z.ZodType<Data>,
  compose: (tx: Transaction, data: Data) => Post,
) {
  return {
    kind,
    compose: (tx: Transaction, data: unknown) => compose(tx, schema.parse(data)),
    queue: (tx: Transaction, data: Data) => tx.announce({ kind, data }),
  };
}
