import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { DailyBackups } from "../db/backup/daily.ts";
import type { Dispatcher, Handled } from "../discord/dispatcher.ts";
import { type Address, type Listener, listen } from "../discord/http/listen.ts";
import { type Clock, MINUTE, SECOND } from "../runtime/clock.ts";

export interface Health {
  readonly store: boolean;
  readonly discord: boolean;
}

export interface Monitored {
  readonly dispatcher: Dispatcher;
  /** How many of Discord's answers have counted towards a ban, by status. */
  readonly invalid: ReadonlyMap<number, number>;
  readonly backups: DailyBackups | null;
  readonly clock: Clock;
  health(): Promise<Health>;
}

function addBackupMetrics({ status }: DailyBackups, registers: Registry[]): void {
  new Gauge({
    name: "rochambeau_backup_timestamp_seconds",
    help: "When the newest daily backup was taken, or 0 if there is none",
    registers,
    collect() {
      this.set(status.newestAt / SECOND);
    },
  });
  new Counter({
    name: "rochambeau_backup_failures_total",
    help: "Attempts at a daily backup that failed",
    registers,
    collect() {
      this.reset();
      this.inc(status.failures);
    },
  });
}

function metricsOf({ dispatcher, invalid, health, backups }: Monitored): Registry {
  const register = new Registry();
  const registers = [register];
  collectDefaultMetrics({ register });

  const interactions = new Counter({
    name: "rochambeau_interactions_total",
    help: "Interactions, by command or button, by outcome, and by whether Discord took the answer",
    labelNames: ["name", "outcome", "delivered"],
    registers,
  });
  const seconds = new Histogram({
    name: "rochambeau_answer_seconds",
    help: "From receiving an interaction to Discord's acknowledgement of the answer",
    buckets: [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3],
    registers,
  });
  dispatcher.on("answered", ({ name, outcome, delivered, ms }: Handled) => {
    interactions.inc({ name, outcome, delivered: String(delivered) });
    seconds.observe(ms / 1000);
  });

  new Counter({
    name: "rochambeau_invalid_requests_total",
    help: "Answers of 401, 403 and 429. Discord bans an address for 10,000 in 10 minutes",
    labelNames: ["status"],
    registers,
    collect() {
      this.reset();
      for (const [status, count] of invalid) this.inc({ status }, count);
    },
  });
  new Gauge({
    name: "rochambeau_interactions_in_flight",
    help: "Interactions taken and not yet answered",
    registers,
    collect() {
      this.set(dispatcher.unanswered);
    },
  });
  new Gauge({
    name: "rochambeau_up",
    help: "1 if the part is reachable",
    labelNames: ["part"],
    registers,
    async collect() {
      for (const [part, up] of Object.entries(await health())) this.set({ part }, Number(up));
    },
  });
  if (backups) addBackupMetrics(backups, registers);
  return register;
}

/** Serves /healthz and /metrics. */
export function serveMonitor(address: Address, monitored: Monitored): Promise<Listener> {
  const { clock } = monitored;
  let last: { at: number; health: Promise<Health> } | undefined;
  const health = () => {
    last = { at: clock.now(), health: monitored.health() };
    return last.health;
  };
  // A check costs Redis commands, which free plans count, so scraping must not add to them.
  const recentHealth = () => (last && clock.now() - last.at < MINUTE ? last.health : health());
  const metrics = metricsOf({ ...monitored, health: recentHealth });
  return listen(address, "METRICS_PORT", async (request, response) => {
    const path = request.url?.split("?")[0];
    if (path === "/metrics") {
      response.setHeader("content-type", metrics.contentType).end(await metrics.metrics());
    } else if (path === "/healthz") {
      const parts = await health();
      const status = parts.store && parts.discord ? 200 : 503;
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(parts));
    } else {
      response.writeHead(404).end("Use /healthz or /metrics.");
    }
  });
}
