import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import {
  type APIInteraction,
  GatewayDispatchEvents,
  InteractionType,
  PermissionFlagsBits,
} from "discord.js";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { playRoute } from "../core/features.ts";
import type { Offered } from "../discord/commands/offer.ts";
import { MOST_STAKES, type NamedUser } from "../discord/commands/options.ts";
import { type Dispatcher, MOST_UNANSWERED } from "../discord/dispatcher.ts";
import { readInteraction } from "../discord/interaction.ts";
import { addressOf, isOurs } from "../discord/ownership.ts";
import { allows } from "../discord/permissions.ts";
import { LEVELS, type Level } from "../game/opponents/levels.ts";
import { FORMAT_NAMES, type FormatName } from "../game/rules/format.ts";
import { SECOND } from "../runtime/clock.ts";
import { SetupError } from "../runtime/setup-error.ts";
import { type HostClient, listen } from "./client.ts";

/** What is used of a discord.js command or component interaction. */
export interface PlayInteraction {
  readonly id: string;
  readonly type: number;
  readonly deferred: boolean;
  replied: boolean;
}

/** What is used of a discord.js `User`. */
export interface HostUser {
  readonly id: string;
  readonly username: string;
  readonly bot: boolean;
}

/** Those of `/rps play`, and `data`. Null, which discord.js gives for an option that was left out, leaves one out. */
export interface PlayOptions<Data = unknown> {
  /** Left out, it is the computer. */
  readonly opponent?: HostUser | "anyone" | null;
  readonly format?: FormatName | null;
  readonly level?: Level | null;
  readonly rated?: boolean | null;
  readonly stakes?: string | null;
  readonly private?: boolean | null;
  /** JSON of up to 1 KB, for `onAccept` and `onResult`. No member sees it. It needs an `opponent`. */
  readonly data?: Data;
}

export type Played =
  /** The id that the result will have. */
  | { readonly id: string; readonly refused: null }
  /** Such as `"challenge-self"`. The member has been told, unless it is `"expired"`. */
  | { readonly id: null; readonly refused: string };

const EXPIRED: Played = Object.freeze({ id: null, refused: "expired" });

const MOST_DATA_BYTES = 1024;

/** Well past the time in which one can be answered. */
const KEPT_MS = 10 * SECOND;

const PLAYABLE: readonly unknown[] = [
  InteractionType.ApplicationCommand,
  InteractionType.MessageComponent,
];

const given = <T>(schema: z.ZodType<T>) =>
  schema.nullish().transform((value) => value ?? undefined);

const userSchema = z.object({
  id: z.string().regex(/^\d+$/),
  username: z.string(),
  bot: z.boolean().nullish(),
});

const playSchema = z.strictObject({
  opponent: given(
    z.union([z.literal("anyone"), userSchema], 'expected a discord.js User, or "anyone"'),
  ),
  format: given(z.enum(FORMAT_NAMES)),
  level: given(z.enum(LEVELS)),
  rated: given(z.boolean()),
  stakes: given(
    z
      .string()
      .refine(
        (text) => [...text].length <= MOST_STAKES,
        `expected at most ${MOST_STAKES} characters`,
      ),
  ),
  private: given(z.boolean()),
  data: z.unknown().optional(),
});

/** Refuses what would come back as something else: NaN as null, a Date as text, a Map as nothing. */
function onlyJson(this: Record<string, unknown>, key: string): unknown {
  const value = this[key];
  const plain =
    typeof value === "object"
      ? value === null ||
        Array.isArray(value) ||
        [Object.prototype, null].includes(Object.getPrototypeOf(value))
      : ["string", "boolean", "undefined"].includes(typeof value) || Number.isFinite(value);
  if (!plain)
    throw new SetupError(`play's \`data\` must be plain JSON${key && `, and "${key}" is not`}.`);
  return value;
}

function readOptions(options: PlayOptions) {
  const { data: read, error } = playSchema.safeParse(options);
  if (error) throw new SetupError(`play cannot use its options.\n${z.prettifyError(error)}`);
  if (read.data === undefined) return { ...read, data: null };
  if (!read.opponent)
    throw new SetupError(
      "play's `data` needs an `opponent`, since a match against the computer can be resumed at 40-Love.",
    );
  const data = JSON.stringify(read.data, onlyJson);
  const bytes = Buffer.byteLength(data);
  if (bytes > MOST_DATA_BYTES)
    throw new SetupError(
      `play's \`data\` is ${bytes} bytes as JSON, and may be ${MOST_DATA_BYTES}. Keep the rest yourself, by id.`,
    );
  return { ...read, data };
}

/** Discord says who can see the channel only of a user who was picked in this very interaction. */
function named(
  { id, username, bot }: z.infer<typeof userSchema>,
  { data }: APIInteraction,
): NamedUser {
  const resolved = data && "resolved" in data ? data.resolved : undefined;
  const picked = resolved && "users" in resolved && resolved.users?.[id] ? resolved : null;
  const seesChannel =
    !picked || allows(picked.members?.[id]?.permissions, PermissionFlagsBits.ViewChannel);
  return { id, name: username, username, bot: bot ?? false, seesChannel };
}

/** `play`, for one client. It waits for `begin`. */
export function player(client: HostClient, offered: Offered, answering: () => boolean) {
  // discord.js drops parts of Discord's payload that the checks need.
  const payloads = new LRUCache<string, APIInteraction>({
    max: MOST_UNANSWERED,
    ttl: KEPT_MS,
    ttlAutopurge: true,
  });
  const stopListening = listen(
    client.ws,
    GatewayDispatchEvents.InteractionCreate,
    (raw: APIInteraction) => {
      if (PLAYABLE.includes(raw.type) && !isOurs(offered, addressOf(raw)))
        payloads.set(raw.id, raw);
    },
  );
  const begun = new EventEmitter().setMaxListeners(0);
  let dispatcher: Dispatcher | undefined;

  function requireOpen(): void {
    if (!answering())
      throw new SetupError(
        "play was called after close(), or after `ready` found the command taken.",
      );
  }

  async function play(interaction: PlayInteraction, options: PlayOptions = {}): Promise<Played> {
    requireOpen();
    if (!PLAYABLE.includes(interaction?.type) || typeof interaction.replied !== "boolean")
      throw new SetupError(
        "play takes a discord.js command or component interaction as its first argument.",
      );
    if (interaction.replied || interaction.deferred)
      throw new SetupError(
        "play must give an interaction its first answer, and this one has been answered or deferred.",
      );
    const { opponent, ...terms } = readOptions(options);
    const raw = payloads.get(interaction.id);
    payloads.delete(interaction.id);
    const visit = raw && readInteraction(raw);
    // From here on, discord.js itself refuses a second answer.
    interaction.replied = true;
    if (!raw || !visit) return EXPIRED;

    if (!dispatcher)
      await Promise.race([once(begun, "begun"), sleep(KEPT_MS, null, { ref: false })]);
    requireOpen();
    if (!dispatcher) return EXPIRED;
    // Even a click is answered as a command is: with a new message.
    const input = { kind: "command", name: "play", options: new Map(), resolved: {} } as const;
    const route = playRoute({
      ...terms,
      opponent: typeof opponent === "object" ? named(opponent, raw) : opponent,
    });
    const { id, refused } = await dispatcher.take({ ...visit, input }, route);
    // With neither, the member has been asked whether to give up an unfinished match against the computer.
    return id === null ? { id, refused: refused ?? "already-playing" } : { id, refused: null };
  }

  return {
    play,
    begin(serving: Dispatcher): void {
      dispatcher = serving;
      begun.emit("begun");
    },
    stop(): void {
      stopListening();
      payloads.clear();
      begun.emit("begun");
    },
  };
}
