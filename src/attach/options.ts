import { z } from "zod";
import type { OnAccept, OnResult, OnTitle } from "../core/features.ts";
import { unsuitableStore } from "../db/open-store.ts";
import { SetupError } from "../runtime/setup-error.ts";
import type { HostClient } from "./client.ts";
import { type HostLogger, inHostsWords } from "./logger.ts";
import { type OfferOptions, offerSchema } from "./offer.ts";

export interface AttachOptions<Data = unknown> extends OfferOptions {
  /** `sqlite://data/rochambeau.sqlite` unless given. Several processes need a `redis://` address. */
  readonly store?: string;
  /** Where a SQLite store is backed up: `backups`, beside it, unless given. False for nowhere. */
  readonly backupDir?: string | false;
  readonly onResult?: OnResult<Data>;
  /** Is asked before a challenge of `play` becomes a duel. */
  readonly onAccept?: OnAccept<Data>;
  /** Hears of each champion of a season or a tournament. */
  readonly onTitle?: OnTitle;
  /** False for a host that registers `rps.commands` itself. */
  readonly register?: boolean;
  /** Registers the commands in this server alone. */
  readonly guildId?: string | null;
  /** Unless given, warnings and errors go to the console. */
  readonly logger?: HostLogger;
}

const callable = z.custom((value) => typeof value === "function", "expected a function");

/** By its shape, since a host has its own copy of Keyv. */
const keyvSchema = z.object({ get: callable, set: callable });

const optionsSchema = z
  .strictObject({
    ...offerSchema.shape,
    store: z.string(),
    backupDir: z.union([z.string().min(1), z.literal(false)]),
    onResult: callable,
    onAccept: callable,
    onTitle: callable,
    register: z.boolean(),
    guildId: z
      .string()
      .regex(/^\d{17,20}$/, "expected a server's id, as text")
      .nullable(),
    logger: z.object({ info: callable, warn: callable, error: callable }),
  })
  .partial();

/** Before 14.11, a client may not pass on Discord's events. Only its user agent tells its version. */
function checkVersion({ options }: HostClient): void {
  const [, major = 0, minor = 0] =
    /discord\.js\/(\d+)\.(\d+)/.exec(options.rest?.userAgentAppendix ?? "")?.map(Number) ?? [];
  if (major > 14 || (major === 14 && minor >= 11)) return;
  throw new SetupError(
    `attach needs discord.js 14.11 or later, and this client is from ${major ? `${major}.${minor}` : "an earlier one"}. Run: npm install discord.js@14`,
  );
}

/** For hosts written in JavaScript, where a misspelt option would otherwise get its default. */
export function checkArguments(client: HostClient, options: AttachOptions): void {
  if (!client?.ws?.shards)
    throw new SetupError("attach takes a discord.js 14 Client as its first argument.");
  checkVersion(client);
  if (keyvSchema.safeParse(options?.store).success)
    throw new SetupError(inHostsWords(unsuitableStore("a Keyv instance or adapter").message));
  const { error } = optionsSchema.safeParse(options);
  if (error) throw new SetupError(`attach cannot use its options.\n${z.prettifyError(error)}`);
}
