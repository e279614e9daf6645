import type { z } from "zod";
import type { Deadline } from "./deadline.ts";
import { type IndexEntry, StoreError } from "./store.ts";

/** The version of every record that this release writes. */
export const FORMAT_VERSION = 1;

/** Made by `upgrade`. */
export type Upgrade = (older: unknown) => object;

/** One step of a table's chain. `older` checks the fields that `step` reads, and keeps the others. */
export function upgrade<Old>(older: z.ZodType<Old>, step: (record: Old) => object): Upgrade {
  return (value) => step(older.parse(value));
}

/** A kind of record. */
export interface Table<T> {
  readonly name: string;
  readonly schema: z.ZodType<T>;
  /** Pure. The first takes a record of version 1 to version 2, and so on. Add, and never change. */
  readonly upgrades?: readonly Upgrade[];
  /** The record's places in sorted indexes. */
  entries?(record: T, id: string): IndexEntry[];
  /** When the sweep must next look at it. */
  deadline?(record: T): Deadline | null;
}

export function keyOf(table: { readonly name: string }, id: string): string {
  return `${table.name}:${id}`;
}

export function writeRecord(record: object): unknown {
  return { v: FORMAT_VERSION, ...record };
}

/** Errors name the record and the field but never a value, which could be a seed or a throw. */
export function readRecord<T>(table: Table<T>, id: string, value: unknown): T {
  const key = keyOf(table, id);
  const version = typeof value === "object" && value !== null && "v" in value ? value.v : null;
  if (typeof version === "number" && version > FORMAT_VERSION) {
    throw new StoreError(
      "newer",
      `Record ${key} has format ${version}, and this release reads up to ${FORMAT_VERSION}. Upgrade Rochambeau.`,
    );
  }
  const parsed = table.schema.safeParse(value);
  if (version === FORMAT_VERSION && parsed.success) return parsed.data;

  const field = parsed.error?.issues[0]?.path.join(".") || "v";
  throw new StoreError(
    "damaged",
    `Record ${key} is damaged, at "${field}". It has been left as it is.`,
  );
}
