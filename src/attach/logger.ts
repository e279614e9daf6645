import type { Logger } from "pino";
import { createLog } from "../core/log.ts";

/** Each is given one line of text. The console, pino and winston all fit. */
export interface HostLogger {
  info(line: string): void;
  warn(line: string): void;
  error(line: string): void;
}

/** Silent while all is well. */
export const CONSOLE: HostLogger = {
  info() {},
  warn: (line) => console.warn(line),
  error: (line) => console.error(line),
};

/** Messages are written for `.env`, and a host has options instead. */
export const inHostsWords = (text: string) =>
  text
    .replace(/STORE_URL=(\S*[^\s.,])/g, 'store: "$1"')
    .replaceAll("STORE_URL", "`store`")
    .replaceAll("BACKUP_DIR=off", "backupDir: false")
    .replaceAll("BACKUP_DIR", "`backupDir`")
    .replaceAll("DISCORD_API_URL", "the client's `rest.api`")
    .replaceAll("DISCORD_GUILD_ID", "`guildId`");

/** Through our own log, which keeps tokens out of errors. */
export function logTo(logger: HostLogger): Logger {
  return createLog("info", {
    write(line) {
      const { level, time: _, msg, ...details } = JSON.parse(line);
      const more = Object.keys(details).length > 0 ? ` ${JSON.stringify(details)}` : "";
      logger[level as keyof HostLogger](`Rochambeau: ${inHostsWords(msg)}${more}`);
    },
  });
}
