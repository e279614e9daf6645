import type { DestinationStream } from "pino";
import { type CoreOptions, openCore } from "../core/core.ts";
import { FULL_OFFER } from "../core/features.ts";
import { createLog } from "../core/log.ts";
import { setUpCommands } from "../core/registration.ts";
import type { Host } from "../discord/connection.ts";
import { connectGateway } from "../discord/gateway/gateway.ts";
import { serveInteractions } from "../discord/http/endpoint.ts";
import { checkApplication, fetchApplication, inviteLink } from "../discord/rest/application.ts";
import { ApplicationWatch } from "../discord/rest/application-watch.ts";
import { onRejectedToken, startUpRest } from "../discord/rest/clients.ts";
import { type Credentials, Uplink } from "../discord/rest/uplink.ts";
import type { Clock } from "../runtime/clock.ts";
import { ServerClock } from "../runtime/server-clock.ts";
import { SetupError } from "../runtime/setup-error.ts";
import type { BotSettings } from "./settings.ts";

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

/** The bot with a connection of its own. The CLI, the demo and the tests all start it here. */
export async function startBot(
  settings: BotSettings & Credentials & Partial<Pick<CoreOptions, "offer">>,
  machineClock: Clock,
  output: Output,
  open?: CoreOptions["open"],
): Promise<Bot> {
  const { say } = output;
  const clock = new ServerClock(machineClock);
  const log = createLog(settings.logLevel, output.log);
  let fatal: Host["fatal"] = () => {};
  const failed = new Promise<SetupError>((resolve) => {
    fatal = resolve;
  });
  const core = await openCore({
    offer: FULL_OFFER,
    ...settings,
    env: process.env,
    clock,
    log,
    say,
    open,
  });
  const { parts } = core;

  try {
    const uplink = new Uplink(settings, clock, (line) => log.warn(line));
    const starting = startUpRest(uplink, say);
    const application = await fetchApplication(starting);
    const link = inviteLink(application);
    if (link) say(`Invite the bot: ${link}`);
    for (const finding of checkApplication(application, settings.transport)) {
      if (finding.fatal) throw new SetupError(finding.message);
      say(finding.message);
    }
    const watch = new ApplicationWatch(application, uplink, settings.transport, {
      clock,
      log,
      fatal,
    });
    parts.add(watch.stop);

    const { dispatcher, asBot, commandIds, keepTime, backups } = await core.serve(
      uplink,
      application.id,
    );
    onRejectedToken(asBot, fatal);
    const awaitedServer = await setUpCommands(
      starting,
      application,
      settings.guildId,
      core.offered,
      commandIds,
      {
        say,
        log,
      },
    );
    const receive: Host["receive"] = (raw, delayed) => dispatcher.receive(raw, delayed);
    const host: Host = { clock, log, say, fatal, awaitedServer, receive };
    const connection = await (settings.transport === "http"
      ? serveInteractions(watch, settings, host)
      : connectGateway(starting, watch, settings, host));
    keepTime(connection);
    for (const warning of core.warnings) say(`Warning: ${warning}`);

    if (settings.metricsPort !== null) {
      const { serveMonitor } = await import("./monitor.ts");
      const health = async () => ({
        store: await core.store.probe().then(
          () => true,
          () => false,
        ),
        discord: (await uplink.steadySince()) !== null && (await connection.isUp()),
      });
      const address = { host: settings.host, port: settings.metricsPort };
      const { invalid } = uplink.pause;
      const monitor = await serveMonitor(address, { dispatcher, invalid, health, backups, clock });
      parts.add(() => monitor.close());
      say(`Serving /healthz and /metrics on port ${monitor.port}.`);
    }

    say("Ready. Type /rps play in Discord.");
    return { failed, idle: core.idle, stop: parts.closeAll };
  } catch (error) {
    await parts.closeAll();
    throw error;
  }
}
