import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { REST } from "discord.js";
import type { Logger } from "pino";
import { backUpBeforeUpgrade, redateUpgradeBackup } from "../db/backup/before-upgrade.ts";
import { type DailyBackups, startDailyBackups } from "../db/backup/daily.ts";
import { type BackupDir, backupFolder, NO_DAILY_BACKUPS } from "../db/backup/folder.ts";
import { Database } from "../db/database.ts";
import { requireLastingPlace, storeWarnings } from "../db/inspect.ts";
import { openStore, type StoreLocation } from "../db/open-store.ts";
import { startScheduler } from "../db/scheduler.ts";
import { secretOf } from "../db/secret.ts";
import { StoreError } from "../db/store.ts";
import { upgradeStore } from "../db/upgrade-store.ts";
import { mentionCommands } from "../discord/commands/mentions.ts";
import type { Connection } from "../discord/connection.ts";
import { Dispatcher } from "../discord/dispatcher.ts";
import { restyle } from "../discord/messages/restyle.ts";
import { rewriting } from "../discord/messages/rewrite.ts";
import { botRest, impatientRest, interactionRest } from "../discord/rest/clients.ts";
import { restApi } from "../discord/rest/rest-api.ts";
import type { Uplink } from "../discord/rest/uplink.ts";
import { waitAlarm } from "../discord/waits/alarm.ts";
import { startPulse } from "../discord/waits/downtime.ts";
import { settleRestore } from "../discord/waits/restore.ts";
import { closers } from "../runtime/closers.ts";
import type { ServerClock } from "../runtime/server-clock.ts";
import { SetupError } from "../runtime/setup-error.ts";
import { oldZoneRules } from "../runtime/zone-rules.ts";
import { type Callbacks, type Offer, partsFor } from "./features.ts";
import { keepAskingTime } from "./time.ts";

/** Longer than any click can take. What is still owed after that stays in the outbox. */
const GRACE_MS = 5000;

export interface CoreOptions extends Callbacks {
  readonly store: StoreLocation;
  readonly backupDir: BackupDir;
  /** Only for telling whether this is a container. */
  readonly env: NodeJS.ProcessEnv;
  readonly clock: ServerClock;
  readonly log: Logger;
  /** A line for whoever runs the bot. */
  say(line: string): void;
  readonly offer: Offer;
  readonly open?: typeof openStore;
}

/** The game, once it has a token. */
export interface Service {
  readonly dispatcher: Dispatcher;
  /** The client whose requests carry the bot's token. */
  readonly asBot: REST;
  /** Of the top-level commands, by name. Filled in once they are registered. */
  readonly commandIds: Map<string, string>;
  readonly backups: DailyBackups | null;
  /** Begins to call time, on the evidence that this connection gives. */
  keepTime(connection: Connection): void;
}

export type Core = Awaited<ReturnType<typeof openCore>>;

/**
 * All of the bot but its connection to Discord. `rochambeau start` and `attach` are its two hosts.
 * What a host adds to `parts` is closed with the rest, last added first.
 */
export async function openCore(options: CoreOptions) {
  // Bun puts an undici of its own in place of ours, through which no click is answered.
  if (process.versions.bun) throw new SetupError("Bun cannot run Rochambeau. Start it with node.");
  const { clock, log, say, open = openStore } = options;
  const [features, parts] = [partsFor(options.offer, options), closers()];
  const waitFor: (() => Promise<void>)[] = [];
  try {
    await requireLastingPlace(options.store, options.env);
    const warnings = await storeWarnings(options.store, options.env);
    const oldRules = oldZoneRules(clock.zoneRules, clock.now());
    if (oldRules) warnings.push(oldRules);
    const folder = backupFolder(options.store, options.backupDir);
    if (options.store.kind !== "sqlite" && options.backupDir)
      warnings.push(NO_DAILY_BACKUPS[options.store.kind]);
    const openedAt = clock.now();
    const opened = await open(
      options.store,
      folder === null ? undefined : backUpBeforeUpgrade(folder, features.tables, openedAt, say),
    );
    parts.add(() => opened.close());
    const store = await upgradeStore(opened, features.tables, say);
    const db = new Database(store, clock, features.hooks);
    db.on("damaged", (err) => log.error({ err }, "A damaged record was passed over"));
    const { secret } = await db.transact(secretOf);

    /** Waits until Discord has told the time, and then does what was waiting for that. */
    async function begin(uplink: Uplink): Promise<DailyBackups | null> {
      const closing = new AbortController();
      parts.add(keepAskingTime(clock, impatientRest(uplink)));
      parts.add(() => closing.abort());
      while (clock.offset === null) await once(clock, "set", { signal: closing.signal });
      // Nobody has had the time that a jump skips.
      clock.on("moved", () => db.noteStall());
      if (folder !== null)
        await redateUpgradeBackup(folder, secret, { takenAt: openedAt, offset: clock.offset }, say);
      await settleRestore(db, store, say);
      closing.signal.throwIfAborted();
      if (options.store.kind !== "sqlite" || folder === null) return null;
      const storePath = options.store.path;
      const backups = startDailyBackups({ storePath, folder, secret, clock, log });
      parts.add(backups.stop);
      waitFor.push(backups.idle);
      return backups;
    }

    async function serve(uplink: Uplink, applicationId: string): Promise<Service> {
      const backups = await begin(uplink).catch((error: unknown) => {
        throw explained(error);
      });
      const [asBot, byToken] = [botRest(uplink), interactionRest(uplink)];
      const commandIds = new Map<string, string>();
      const [linked, restyled] = [mentionCommands(commandIds), restyle(options.offer)];
      const api = rewriting(
        restApi({ applicationId, uplink, asBot, byToken, clock, log }),
        (message) => restyled(linked(message)),
      );
      const dispatcher = new Dispatcher(db, api, features, log);
      dispatcher.on("answered", (answered) => log.debug(answered, "Answered"));
      const { outbox } = dispatcher;
      waitFor.unshift(() => dispatcher.idle());
      parts.add(async () => {
        await Promise.race([dispatcher.idle(), sleep(GRACE_MS, null, { ref: false })]);
        outbox.stop();
      });

      function keepTime(transport: Connection): void {
        const connection = withPauses(transport, uplink);
        const scheduler = startScheduler(db, {
          alarms: [...features.alarms, ...features.waits.map((each) => waitAlarm(each, db, api))],
          log,
          outbox,
          serves: connection.serves,
          heardSince: connection.heardSince,
          transact: (decision) => outbox.transact(decision),
        });
        waitFor.unshift(scheduler.idle);
        parts.add(() => connection.close());
        parts.add(scheduler.stop);
        parts.add(startPulse(db, connection, log));
      }
      return { dispatcher, asBot, commandIds, backups, keepTime };
    }

    /** Resolves when no interaction, edit or backup is in flight. */
    async function idle(): Promise<void> {
      for (const each of waitFor) await each();
    }
    return { store, db, offered: features.offered, warnings, parts, serve, idle };
  } catch (error) {
    await parts.closeAll();
    throw explained(error);
  }
}

const explained = (error: unknown) =>
  error instanceof StoreError
    ? new SetupError(`The store cannot be used. ${error.message}`)
    : error;

/** A pause in requests is an outage: calls go undelivered, and boards unedited. */
function withPauses(connection: Connection, uplink: Uplink): Connection {
  async function heardSince(guildId: string | null, after: number) {
    const [heard, steady] = await Promise.all([
      connection.heardSince(guildId, after),
      uplink.steadySince(),
    ]);
    return heard === null || steady === null ? null : Math.max(heard, steady);
  }
  return { ...connection, heardSince };
}
