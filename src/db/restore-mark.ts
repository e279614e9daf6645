import { z } from "zod";
import type { RawRecord } from "./backup/item.ts";
import { encode } from "./keyv-store.ts";
import { keyOf, type Table, writeRecord } from "./table.ts";

/** Its one record stands from a restore until a bot has settled the games that came back. */
export const restoreMarks: Table<object> = { name: "restored", schema: z.object({}) };

export const MARK_ID = "store";

export const RESTORE_MARK: RawRecord = {
  key: keyOf(restoreMarks, MARK_ID),
  bytes: Buffer.from(encode(writeRecord(restoreMarks, {}))),
};
