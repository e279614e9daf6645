import { ApplicationCommandOptionType } from "discord.js";
import { type Core, openCore } from "../core/core.ts";
import { DEFINITIONS, PARTS } from "../core/features.ts";
import { DEFAULT_STORE, parseStoreUrl } from "../db/open-store.ts";
import { type Address, isOurs } from "../discord/ownership.ts";
import { checkApplication, fetchApplication } from "../discord/rest/application.ts";
import { startUpRest } from "../discord/rest/clients.ts";
import { compareCommands, ForeignCommand, registerCommands } from "../discord/rest/register.ts";
import { Uplink } from "../discord/rest/uplink.ts";
import type { Clock } from "../runtime/clock.ts";
import { messageOf, SetupError } from "../runtime/setup-error.ts";
import { connectThrough, type HostClient, onLogin, wayOut } from "./client.ts";
import { CONSOLE, inHostsWords, logTo } from "./logger.ts";
import { type AttachOptions, checkArguments } from "./options.ts";

/** What is used of a discord.js `Interaction`. */
export interface HostInteraction {
  readonly type: number;
  readonly customId?: string;
  readonly componentType?: number;
  readonly commandName?: string;
  readonly commandType?: number;
  readonly options?: { readonly data: readonly { readonly type: number }[] };
}

export interface Rochambeau {
  /** Resolves once the client has logged in and the commands are in place. A rejection is also logged, and need not be handled. */
  readonly ready: Promise<void>;
  /** Whether Rochambeau answers this interaction, so that the host must not. */
  owns(interaction: HostInteraction): boolean;
  /** Takes no more interactions, finishes those in flight, and closes the store. */
  close(): Promise<void>;
}

const attached = new WeakSet<HostClient>();

function addressOf({
  customId,
  componentType,
  commandName: name,
  commandType: type,
  options,
}: HostInteraction): Address | null {
  if (customId && componentType) return { customId };
  const hasSubcommand = options?.data[0]?.type === ApplicationCommandOptionType.Subcommand;
  return name && type ? { type, name, hasSubcommand } : null;
}

const forHost = (error: unknown) =>
  error instanceof SetupError ? new SetupError(inHostsWords(error.message)) : error;

/** Gives the ids of the commands that are there. */
async function setUp(
  uplink: Uplink,
  { guildId = null, register = true }: AttachOptions,
  say: (line: string) => void,
) {
  const rest = startUpRest(uplink, say);
  const application = await fetchApplication(rest);
  if (checkApplication(application, "gateway").some(({ fatal }) => fatal)) {
    throw new SetupError(
      "The application has an Interactions Endpoint URL, so its client gets no interactions. Clear it on the General Information page of the Developer Portal.",
    );
  }
  const found = await (register ? registerCommands : compareCommands)(
    rest,
    application,
    guildId,
    DEFINITIONS,
  );
  if (found === "not-joined")
    throw new SetupError(
      `The bot is not in server ${guildId}. Invite it there, or leave out \`guildId\`.`,
    );
  return "commands" in found ? found.commands : found.theirs;
}

/** `attach`, on a clock of the caller's choice. */
export async function attachWith(
  clock: Clock,
  client: HostClient,
  options: AttachOptions,
): Promise<Rochambeau & Pick<Core, "idle">> {
  checkArguments(client, options);
  if (attached.has(client)) {
    throw new SetupError(
      "Rochambeau is attached to this client already. Call attach once, or close() the first.",
    );
  }
  attached.add(client);
  const log = logTo(options.logger ?? CONSOLE);
  const say = (line: string) => log.warn(line);
  let core: Core;
  try {
    const store = options.store === undefined ? DEFAULT_STORE : parseStoreUrl(options.store);
    const backupDir = options.backupDir ?? null;
    core = await openCore({
      store,
      backupDir,
      onResult: options.onResult,
      env: process.env,
      clock,
      log,
      say,
    });
  } catch (error) {
    attached.delete(client);
    throw forHost(error);
  }

  for (const warning of core.warnings) say(warning);

  let answering = true;
  const ready = new Promise<void>((resolve, reject) => {
    core.parts.add(() => reject(new SetupError("Rochambeau was closed before it was ready.")));
    const stopWaiting = onLogin(client, ({ token, applicationId }) => {
      const uplink = new Uplink({ token, ...wayOut(client) }, clock, say);
      const { dispatcher, commandIds, keepTime } = core.serve(uplink, applicationId);
      const connection = connectThrough(client, clock, (raw, delayed) =>
        dispatcher.receive(raw, delayed),
      );
      keepTime(connection);
      setUp(uplink, options, say).then(
        (commands) => {
          for (const { name, id } of commands) commandIds.set(name, id);
          resolve();
        },
        async (error: unknown) => {
          // Any other failure leaves the commands of an earlier start, and their games, working.
          if (error instanceof ForeignCommand) {
            answering = false;
            await connection.close();
          }
          log.error(messageOf(error));
          reject(forHost(error));
        },
      );
    });
    core.parts.add(stopWaiting);
  });
  ready.catch(() => {});

  let closing: Promise<void> | undefined;
  return {
    ready,
    idle: core.idle,
    owns: (interaction) => answering && isOurs(PARTS, addressOf(interaction)),
    close() {
      answering = false;
      closing ??= core.parts.closeAll().finally(() => attached.delete(client));
      return closing;
    },
  };
}
