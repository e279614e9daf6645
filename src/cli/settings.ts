import { isIP } from "node:net";
import type { BackupDir } from "../db/backup/folder.ts";
import { DEFAULT_STORE, parseStoreUrl, type StoreLocation } from "../db/open-store.ts";
import type { Shards } from "../discord/gateway/gateway.ts";
import { SetupError } from "../runtime/setup-error.ts";

export type Values = Readonly<Record<string, string | undefined>>;

/** What a decoder puts for bytes that are not UTF-8, and `loadValues` for a garbled setting. */
export const UNREADABLE = "\ufffd";

const LOG_LEVELS = ["trace", "debug", "info", "warn", "error", "fatal", "silent"] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

export interface BotSettings {
  readonly token: string;
  /** The one server to register the commands in; null for everywhere. */
  readonly guildId: string | null;
  /** With no trailing slash; null for Discord's own. */
  readonly apiUrl: string | null;
  readonly store: StoreLocation;
  readonly backupDir: BackupDir;
  readonly transport: "gateway" | "http";
  /** Null for all the shards, and as many as Discord recommends. */
  readonly shards: Shards | null;
  /** Where `port` and `metricsPort` listen; null for every interface. */
  readonly host: string | null;
  readonly port: number;
  readonly metricsPort: number | null;
  readonly logLevel: LogLevel;
}

const SET_UP_STEPS = `DISCORD_TOKEN is not set. To get a token:
  1. Open the Developer Portal, https://discord.com/developers/applications, and choose New Application.
  2. On its Bot page, choose Reset Token and copy the token.
  3. In this folder, save a file named .env with the line DISCORD_TOKEN=your-token
  4. Start again. The bot prints the link that invites it to your server.
To try it first with no token, run npm run demo (installed: rochambeau demo).`;

/** Null for a setting that is unset or empty. */
function read<Value>(values: Values, name: string, parse: (text: string, name: string) => Value) {
  // dotenv leaves curly quotes in, and Docker's --env-file and cmd's `set` straight ones too.
  const text = values[name]?.trim().replace(/^["'“”„‘’‚«]\s*(.*?)\s*["'“”‘’»]$/, "$1");
  if (!text) return null;
  if (!text.includes(UNREADABLE) && !/^["'`“”„‘’‚«]|["“”»]$/.test(text)) return parse(text, name);
  throw new SetupError(
    `${name} cannot be read as it is written. Save .env as UTF-8, with the line ${name}=value ` +
      `and no quotes, or ${name}=\`value\` if the value holds a #.`,
  );
}

/** Checks the settings. A refusal never quotes a value: a token may be on the wrong line. */
export function botSettings(values: Values): BotSettings {
  const token = read(values, "DISCORD_TOKEN", botToken);
  if (token === null) throw new SetupError(SET_UP_STEPS);
  const transport = read(values, "TRANSPORT", oneOf(["gateway", "http"] as const)) ?? "gateway";
  const shards = shardSettings(values);
  if (shards && transport === "http") {
    throw new SetupError(
      "SHARD_COUNT and SHARD_IDS are for the gateway. Remove them, or TRANSPORT=http.",
    );
  }
  return {
    token,
    guildId: read(values, "DISCORD_GUILD_ID", serverId),
    apiUrl: read(values, "DISCORD_API_URL", baseUrl),
    store: storeSetting(values),
    backupDir: read(values, "BACKUP_DIR", folderOrOff),
    transport,
    shards,
    host: read(values, "LISTEN_ADDRESS", address),
    port: portSetting(values),
    metricsPort: read(values, "METRICS_PORT", port),
    logLevel: read(values, "LOG_LEVEL", oneOf(LOG_LEVELS)) ?? "info",
  };
}

export function storeSetting(values: Values): StoreLocation {
  return read(values, "STORE_URL", parseStoreUrl) ?? DEFAULT_STORE;
}

function shardSettings(values: Values): Shards | null {
  const count = read(values, "SHARD_COUNT", (text, name) => {
    if (/^[1-9]\d{0,3}$/.test(text)) return Number(text);
    throw new SetupError(`${name} must be a whole number from 1 to 9999, or left empty.`);
  });
  const ids = read(values, "SHARD_IDS", (text, name) => {
    if (count === null)
      throw new SetupError(`${name} needs SHARD_COUNT, the total over all processes.`);
    const parts = text.split(",").map((part) => part.trim());
    if (parts.every((part) => /^\d+$/.test(part) && Number(part) < count))
      return [...new Set(parts.map(Number))];
    throw new SetupError(
      `${name} must be numbers from 0 to ${count - 1} with commas between, such as 0,1.`,
    );
  });
  return count === null
    ? null
    : { count, ids: ids ?? Array.from({ length: count }, (_, id) => id) };
}

function folderOrOff(text: string, name: string): string | false {
  if (text.toLowerCase() === "off") return false;
  if (/^(on|yes|no|none|true|false|0|1)$/i.test(text)) {
    throw new SetupError(`${name} must be a folder's path, off for no backups, or left empty.`);
  }
  // In double quotes, the \n of C:\new has become a line break.
  if (!/\p{Cc}|^[a-z][a-z\d]+:\/\/|^[~$%]/iu.test(text)) return text;
  throw new SetupError(
    `${name} must be a folder's path, such as data/backups, with no quotes, ~, variable or scheme://.`,
  );
}

function address(text: string, name: string): string {
  if (isIP(text) || text === "localhost") return text;
  throw new SetupError(
    `${name} must be an IP address such as 127.0.0.1, or left empty for every interface.`,
  );
}

/** The port to serve on; 0 for any free one. */
export function portSetting(values: Values): number {
  return read(values, "PORT", port) ?? 3000;
}

function port(text: string, name: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new SetupError(`${name} must be a whole number from 0 to 65535, or left empty.`);
}

/** Discord judges a token's shape, which has changed before. It need only fit in a header. */
function botToken(text: string, name: string): string {
  const token = text.replace(/^Bot\s+/i, "");
  if (/^[\x20-\x7e]+$/.test(token)) return token;
  throw new SetupError(
    `${name} holds a character that no token has, such as a line break or a curly quote. ` +
      "Copy it again from the Bot page of the Developer Portal.",
  );
}

function serverId(text: string, name: string): string {
  if (/^[1-9]\d{0,19}$/.test(text) && BigInt(text) < 2n ** 64n) return text;
  throw new SetupError(
    `${name} must be a server's id, in digits. Turn on Developer Mode in Discord, right-click ` +
      "the server and choose Copy Server ID; or leave it empty for every server.",
  );
}

function baseUrl(text: string, name: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url && /^https?:$/.test(url.protocol) && url.href === url.origin + url.pathname) {
    // discord.js adds the version itself.
    return url.href.replace(/(\/v10)?\/*$/, "");
  }
  throw new SetupError(
    `${name} must be an http:// or https:// address with no password or query, such as ` +
      "http://127.0.0.1:4000/api. Leave it empty to use Discord.",
  );
}

function oneOf<Word extends string>(words: readonly Word[]) {
  return (text: string, name: string): Word => {
    const word = words.find((candidate) => candidate === text.toLowerCase());
    if (word !== undefined) return word;
    throw new SetupError(`${name} must be one of ${words.join(", ")}, or left empty.`);
  };
}
