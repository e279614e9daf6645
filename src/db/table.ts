import { ZodError, z } from "zod";
import type { Deadline } from "./deadline.ts";
import { type IndexEntry, StoreError } from "./store.ts";

/** Made by `upgrade`. */
export type Upgrade = (older: unknown) => object;

/** One step of a table's chain. `older` checks the fields that `step` reads, and keeps the others. */
export function upgrade<Old>(older: z.ZodType<Old>, step: (record: Old) => object): Upgrade {
  return (value) => step(older.parse(value));
}

/** The part of a transaction that reads and writes records. */
export interface Records {
  get<T extends object>(table: Table<T>, id: string): Promise<T | undefined>;
  put<T extends object>(table: Table<T>, id: string, record: T | undefined): void;
}

/** A kind of record. */
export interface Table<T> {
  readonly name: string;
  readonly schema: z.ZodType<T>;
  /** Pure. The first takes a record of version 1 to version 2, and so on. Add, and never change. */
  readonly upgrades?: readonly Upgrade[];
  /**
   * For an upgrade that needs other records. It runs before play, on each record that is stored at
   * an earlier version: `stored` is that, and `record` what the upgrades made of it.
   */
  migrate?(tx: Records, record: T, id: string, stored: unknown): Promise<void>;
  /** The record's places in sorted indexes. */
  entries?(record: T, id: string): IndexEntry[];
  /** When the sweep must next look at it. */
  deadline?(record: T): Deadline | null;
  /** The servers that the record names, in its id or anywhere in it. Erasing one of them reaches it. */
  servers?(record: T, id: string): readonly (string | null)[];
  /** What is left once that server is erased. Without this, nothing is. */
  withoutServer?(record: T, guildId: string): T | undefined;
  /** 1 unless given. Raise it when `entries`, `servers` or `deadline` would place a stored record otherwise. */
  readonly indexVersion?: number;
}

export function keyOf(table: { readonly name: string }, id: string): string {
  return `${table.name}:${id}`;
}

export function tableForKey(
  tables: readonly Table<object>[],
  key: string,
): Table<object> | undefined {
  return tables.find(({ name }) => key.startsWith(`${name}:`));
}

export function versionOf({ upgrades }: Pick<Table<unknown>, "upgrades">): number {
  return 1 + (upgrades?.length ?? 0);
}

export function writeRecord(table: Table<object>, record: object): unknown {
  return { v: versionOf(table), ...record };
}

/** Zero for a value that states no version. */
export function versionIn(value: unknown): number {
  const stated = typeof value === "object" && value !== null && "v" in value ? value.v : 0;
  return typeof stated === "number" && Number.isInteger(stated) ? stated : 0;
}

const compiledSchemas = new WeakMap<z.ZodType, z.ZodType>();

/** The same checks as generated code, since every click reads several records. */
function compiled<T>(schema: z.ZodType<T>): z.ZodType<T> {
  if (!compiledSchemas.has(schema)) compiledSchemas.set(schema, z.compile(schema));
  return compiledSchemas.get(schema) as z.ZodType<T>;
}

/** Errors name the record and the field but never a value, which could be a seed or a throw. */
export function readRecord<T>(table: Table<T>, id: string, value: unknown): T {
  const [version, current] = [versionIn(value), versionOf(table)];
  if (version > current) {
    throw new StoreError(
      "newer",
      `Record ${keyOf(table, id)} has format ${version}, and this release reads up to ${current}. Upgrade Rochambeau.`,
    );
  }
  let field = "v";
  try {
    const steps = table.upgrades?.slice(version - 1) ?? [];
    if (version >= 1)
      return compiled(table.schema).parse(steps.reduce((old, step) => step(old), value));
  } catch (error) {
    if (error instanceof ZodError) field = error.issues[0]?.path.join(".") || field;
  }
  throw new StoreError(
    "damaged",
    `Record ${keyOf(table, id)} is damaged, at "${field}". It has been left as it is.`,
  );
}
