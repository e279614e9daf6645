import { createInterface } from "node:readline";
import {
  type Erasable,
  FULL_OFFER,
  partsFor,
  serverData,
  TABLES,
  userData,
} from "../../core/features.ts";
import { Database, type Decision } from "../../db/database.ts";
import { readOwned } from "../../db/indexes.ts";
import { inspectStore } from "../../db/inspect.ts";
import { openStore, type StoreLocation } from "../../db/open-store.ts";
import { StoreInUse } from "../../db/sqlite/file.ts";
import { type Store, StoreError } from "../../db/store.ts";
import { upgradeStore } from "../../db/upgrade-store.ts";
import { recordDebts } from "../../discord/messages/outbox.ts";
import { SetupError } from "../../runtime/setup-error.ts";
import { systemClock } from "../../runtime/system-clock.ts";
import { printable } from "../../terminal/typed.ts";
import { loadValues } from "../env-file.ts";
import { storeSetting } from "../settings.ts";

const PAGE = 1000;

const EFFECTS = {
  user:
    "This removes their id, names, totals, ratings and solo matches, in every server. Unfinished duels are lost,\n" +
    "and a prize role is taken back. Rivals keep their results. Blocks, bars and limits stay, under a keyed hash.",
  server:
    "This removes its settings, bars, standings, honours, events and games, live ones too, and its members'\n" +
    "nicknames. Players keep their totals, and roles in Discord stay with their holders.",
};

/** `rochambeau erase`. */
export async function erase(options: {
  user?: string;
  server?: string;
  yes?: true;
}): Promise<void> {
  const kind = options.user ? "user" : "server";
  const id = options[kind];
  if (!id) throw new SetupError("Say what to erase: --user ID or --server ID.");

  const opened = await openExisting(storeSetting(loadValues()));
  try {
    const db = await databaseOn(opened);
    const data = await db.transact((tx) =>
      kind === "user" ? userData(tx, id) : serverData(tx, TABLES, id),
    );
    if (!data) return console.log(`There is nothing to erase for ${kind} ${id}.`);

    console.log(`Erasing ${kind} ${id}${data.name ? `, ${printable(data.name)}` : ""}.`);
    console.log(`${EFFECTS[kind]}\nRecords: ${await recordCounts(opened, data)}.`);
    if (!options.yes && !(await confirmed()))
      throw new SetupError("Nothing was erased. To confirm from a script, add --yes.");
    await carryOut(db, data);
    console.log(`Erased ${kind} ${id}. Backups, and messages in Discord, are not changed.`);
  } catch (error) {
    if (!(error instanceof StoreError)) throw error;
    throw new SetupError(
      `${error.message}\nPut that right, and run it again. A bot finishes an erasure that has begun.`,
    );
  } finally {
    await opened.close();
  }
}

function notReady(): SetupError {
  return new SetupError(
    "There is no store here that this release has used. Check STORE_URL, or start the bot once to upgrade it.",
  );
}

async function openExisting(location: StoreLocation): Promise<Store> {
  if ((await inspectStore(location, TABLES)) === "new") throw notReady();
  return openStore(location).catch((error) => {
    if (!(error instanceof StoreInUse)) throw error;
    throw new SetupError(
      "A bot is using this SQLite store. Stop it, erase, and start it again: its games carry on.",
    );
  });
}

async function databaseOn(opened: Store): Promise<Database> {
  // An upgrade is one-way, and so is left to the bot.
  await upgradeStore({ ...opened, commit: () => Promise.reject(notReady()) }, TABLES, () => {});
  const store = await upgradeStore(opened, TABLES, console.log);
  // The store may be that of a host which wants the result of a duel that this ends.
  const db = new Database(store, systemClock, partsFor(FULL_OFFER, { onResult() {} }).hooks);
  return db.on("damaged", ({ message }) => {
    console.error(message);
    process.exitCode = 1;
  });
}

async function recordCounts(store: Store, { index }: Erasable): Promise<string> {
  const counts = new Map<string, number>();
  for (let offset = 0, full = true; full; offset += PAGE) {
    const page = await store.range(index, { offset, limit: PAGE });
    for (const { table } of page.map(readOwned)) counts.set(table, (counts.get(table) ?? 0) + 1);
    full = page.length === PAGE;
  }
  // All that a server has in a player's session.
  const label = (table: string) => (table === "session" ? "nickname" : table);
  return [...counts].map(([table, count]) => `${label(table)} ${count}`).join(", ") || "no others";
}

async function confirmed(): Promise<boolean> {
  console.log("It cannot be undone. Type yes to go on.");
  const lines = createInterface({ input: process.stdin });
  const { value = "" } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  return value.trim().toLowerCase() === "yes";
}

/** What it owes Discord is left in the outbox, for a bot. */
async function carryOut(db: Database, { begin, carryOn }: Erasable): Promise<void> {
  const commit = <T>(decision: Decision<T>) =>
    db.transact(async (tx) => {
      const outcome = await decision(tx);
      recordDebts(tx);
      return outcome;
    });
  await commit(begin);
  for (let more = true; more; ) more = await commit(carryOn);
}
