import { fetchApplication } from "../../discord/rest/application.ts";
import { botRest } from "../../discord/rest/clients.ts";
import { Uplink } from "../../discord/rest/uplink.ts";
import type { Clock } from "../../runtime/clock.ts";
import { ServerClock } from "../../runtime/server-clock.ts";
import { oldZoneRules } from "../../runtime/zone-rules.ts";
import { loadValues } from "../env-file.ts";
import { type BotSettings, botSettings, type Values } from "../settings.ts";
import { examineApplication, examineCommands, examineLogins } from "./discord.ts";
import { examineBackups, examineStore } from "./storage.ts";
import { asFault, ok, okUnless, type Verdict, warn } from "./verdict.ts";

export const SUBJECTS = [
  "settings",
  "token",
  "application",
  "commands",
  "store",
  "backups",
  "zones",
] as const;

/** A subject is missing if a fault in another kept it from being examined. */
export type Report = Partial<Record<(typeof SUBJECTS)[number], Verdict>>;

async function examineDiscord(settings: BotSettings, clock: Clock): Promise<Report> {
  // The verdict names the cause of a pause.
  const rest = botRest(new Uplink(settings, new ServerClock(clock), () => {}));
  return fetchApplication(rest).then(
    async (application) => ({
      token: await examineLogins(rest, settings),
      application: examineApplication(application, settings),
      commands: await examineCommands(rest, application, settings).catch(asFault),
    }),
    (error: unknown) => ({ token: asFault(error) }),
  );
}

function examineZones({ zoneRules, now }: Clock): Verdict {
  const old = oldZoneRules(zoneRules, now());
  return old
    ? warn(old)
    : ok(`This Node's time zone rules are ${zoneRules ?? "of no stated date"}.`);
}

/** Examines the bot that would start in `folder`. It only reads, and never opens the gateway. */
export async function examine(folder: string, env: Values, clock: Clock): Promise<Report> {
  const [now, zones] = [clock.now(), examineZones(clock)];
  const warnings: string[] = [];
  let settings: BotSettings;
  try {
    settings = botSettings(loadValues(folder, env, (warning) => warnings.push(warning)));
  } catch (error) {
    const { status, text } = asFault(error);
    return { settings: { status, text: [...warnings, text].join(" ") }, zones };
  }
  return {
    settings: okUnless(warnings, "All are valid."),
    ...(await examineDiscord(settings, clock)),
    store: await examineStore(settings).catch(asFault),
    backups: await examineBackups(settings, now).catch(asFault),
    zones,
  };
}
