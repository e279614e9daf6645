import { setTimeout as sleep } from "node:timers/promises";
import type { DestinationStream } from "pino";
import { startDailyBackups } from "../db/backup/daily.ts";
import { NO_DAILY_BACKUPS } from "../db/backup/folder.ts";
import { Database } from "../db/database.ts";
import { storeWarnings } from "../db/inspect.ts";
import { openStore } from "../db/open-store.ts";
import { startScheduler } from "../db/scheduler.ts";
import { secretOf } from "../db/secret.ts";
import { StoreError } from "../db/store.ts";
import { upgradeStore } from "../db/upgrade-store.ts";
import { withCommandMentions } from "../discord/commands/mentions.ts";
import type { Host } from "../discord/connection.ts";
import { Dispatcher } from "../discord/dispatcher.ts";
import { connectGateway } from "../discord/gateway/gateway.ts";
import { serveInteractions } from "../discord/http/endpoint.ts";
import { checkApplication, fetchApplication, inviteLink } from "../discord/rest/application.ts";
import { ApplicationWatch } from "../discord/rest/application-watch.ts";
import { botRest, interactionRest, onRejectedToken, startUpRest } from "../discord/rest/clients.ts";
import { restApi } from "../discord/rest/rest-api.ts";
import { waitAlarm } from "../discord/waits/alarm.ts";
import type { Clock } from "../runtime/clock.ts";
import { SetupError } from "../runtime/setup-error.ts";
import { closers } from "./closers.ts";
import { PARTS, TABLES } from "./features.ts";
import { createLog } from "./log.ts";
import { setUpCommands } from "./registration.ts";
import type { BotSettings } from "./settings.ts";

/** Longer than any click can take. What is still owed after that stays in the outbox. */
const GRACE_MS = 5000;

export interface Output {
  /** A line for the person who started the bot. */
  say(line: string): void;
  readonly log: DestinationStream;
}

export interface Bot {
  /** Resolves if the bot can no longer work. */
  readonly failed: Promise<SetupError>;
  /** Resolves when no interaction or edit is in flight. */
  idle(): Promise<void>;
  /** Finishes the clicks in flight and closes the store. */
  stop(): Promise<void>;
}

/** Wires the whole bot together. The CLI, the demo and the tests all start it here. */
export async function startBot(
  settings: BotSettings,
  clock: Clock,
  output: Output,
  open = openStore,
): Promise<Bot> {
  const { say } = output;
  const log = createLog(settings.logLevel, output.log);
  const parts = closers();
  let fatal: Host["fatal"] = () => {};
  const failed = new Promise<SetupError>((resolve) => {
    fatal = resolve;
  });

  try {
    const warnings = await storeWarnings(settings.store, process.env);
    const store = await open(settings.store);
    parts.add(() => store.close());
    const upgraded = await upgradeStore(store, TABLES, say);
    const db = new Database(upgraded, clock, PARTS.hooks);
    const { secret } = await db.transact(secretOf);

    const starting = startUpRest(settings, say);
    const application = await fetchApplication(starting);
    const link = inviteLink(application);
    if (link) say(`Invite the bot: ${link}`);
    for (const finding of checkApplication(application, settings.transport)) {
      if (finding.fatal) throw new SetupError(finding.message);
      say(finding.message);
    }
    const watch = new ApplicationWatch(application, settings, { clock, log, fatal });
    parts.add(watch.stop);

    const asBot = botRest(settings);
    onRejectedToken(asBot, fatal);
    const byToken = interactionRest(settings);
    const commandIds = new Map<string, string>();
    const api = withCommandMentions(
      restApi({ applicationId: application.id, asBot, byToken, clock, log }),
      commandIds,
    );
    const dispatcher = new Dispatcher(db, api, PARTS, log);
    dispatcher.on("answered", (answered) => log.debug(answered, "Answered"));
    db.on("damaged", (err) => log.error({ err }, "A damaged record was passed over"));
    const { outbox } = dispatcher;
    parts.add(async () => {
      await Promise.race([dispatcher.idle(), sleep(GRACE_MS, null, { ref: false })]);
      outbox.stop();
    });

    const awaitedServer = await setUpCommands(starting, application, settings.guildId, commandIds, {
      say,
      log,
    });
    const receive: Host["receive"] = (raw) => dispatcher.receive(raw);
    const host: Host = { clock, log, say, fatal, awaitedServer, receive };
    const connection = await (settings.transport === "http"
      ? serveInteractions(watch, settings, host)
      : connectGateway(starting, watch, settings, host));
    parts.add(() => connection.close());
    const scheduler = startScheduler(db, {
      alarms: [...PARTS.alarms, ...PARTS.waits.map((each) => waitAlarm(each, db, api))],
      log,
      outbox,
      serves: connection.serves,
      heardSince: connection.heardSince,
      transact: (decision) => outbox.transact(decision),
    });
    parts.add(scheduler.stop);

    for (const warning of warnings) say(`Warning: ${warning}`);
    const backups = backUpDaily(settings, secret, { clock, log, say });
    if (backups) parts.add(backups.stop);

    if (settings.metricsPort !== null) {
      const { serveMonitor } = await import("./monitor.ts");
      const health = async () => ({
        store: await upgraded.probe().then(
          () => true,
          () => false,
        ),
        discord: await connection.isUp(),
      });
      const address = { host: settings.host, port: settings.metricsPort };
      const monitor = await serveMonitor(address, { dispatcher, health, backups, clock });
      parts.add(() => monitor.close());
      say(`Serving /healthz and /metrics on port ${monitor.port}.`);
    }

    say("Ready. Type /rps play in Discord.");
    return {
      failed,
      idle: () =>
        scheduler
          .idle()
          .then(() => dispatcher.idle())
          .then(backups?.idle),
      stop: parts.closeAll,
    };
  } catch (error) {
    await parts.closeAll();
    throw error instanceof StoreError
      ? new SetupError(`The store cannot be used. ${error.message}`)
      : error;
  }
}

function backUpDaily(
  { store, backupDir: folder }: BotSettings,
  secret: string,
  { clock, log, say }: Pick<Host, "clock" | "log" | "say">,
) {
  if (folder === null) return null;
  if (store.kind === "sqlite") {
    return startDailyBackups({ storePath: store.path, folder, secret, clock, log });
  }
  say(`Warning: ${NO_DAILY_BACKUPS[store.kind]}`);
  return null;
}
