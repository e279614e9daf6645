import { ApplicationCommandOptionType } from "discord.js";
import pLimit from "p-limit";
import { type Core, openCore } from "../core/core.ts";
import { commandsToRegister } from "../core/definitions.ts";
import { DEFAULT_STORE, parseStoreUrl } from "../db/open-store.ts";
import { type Address, isOurs } from "../discord/ownership.ts";
import { ForeignCommand } from "../discord/rest/register.ts";
import { Uplink } from "../discord/rest/uplink.ts";
import type { Clock } from "../runtime/clock.ts";
import { ServerClock } from "../runtime/server-clock.ts";
import { messageOf, SetupError } from "../runtime/setup-error.ts";
import {
  connectThrough,
  type HostClient,
  type HostCommand,
  holdInteractions,
  type Login,
  onLogin,
  wayOut,
} from "./client.ts";
import { placeCommands } from "./commands.ts";
import { CONSOLE, inHostsWords, logTo } from "./logger.ts";
import { offerFrom } from "./offer.ts";
import { type AttachOptions, checkArguments } from "./options.ts";
import { watchOverwrites } from "./overwrites.ts";
import { type Played, type PlayInteraction, type PlayOptions, player } from "./play.ts";
import { type Reads, readsOf } from "./reads.ts";

/** What is used of a discord.js `Interaction`. */
export interface HostInteraction {
  readonly type: number;
  readonly customId?: string;
  readonly componentType?: number;
  readonly commandName?: string;
  readonly commandType?: number;
  readonly options?: { readonly data: readonly { readonly type: number }[] };
}

export interface Rochambeau<Data = unknown> extends Reads {
  /** Resolves once the client has logged in and the commands are in place. A rejection is also logged, and need not be handled. */
  readonly ready: Promise<void>;
  /** The commands as `name` and `without` make them, for a host that sets its whole list. */
  readonly commands: HostCommand[];
  /** Whether Rochambeau answers this interaction, so that the host must not. */
  owns(interaction: HostInteraction): boolean;
  /** Answers one of the host's own commands or components as `/rps play` would. It must be unanswered. */
  play(interaction: PlayInteraction, options?: PlayOptions<Data>): Promise<Played>;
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

/** `attach`, on a clock of the caller's choice. */
export async function attachWith(
  machineClock: Clock,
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
  const clock = new ServerClock(machineClock);
  const log = logTo(options.logger ?? CONSOLE);
  const say = (line: string) => log.warn(line);
  let core: Core;
  try {
    const store = options.store === undefined ? DEFAULT_STORE : parseStoreUrl(options.store);
    const backupDir = options.backupDir ?? null;
    core = await openCore({
      store,
      backupDir,
      offer: offerFrom(options),
      onResult: options.onResult,
      onAccept: options.onAccept,
      onTitle: options.onTitle,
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

  const definitions = commandsToRegister(core.offered);
  let answering = true;
  let closing: Promise<void> | undefined;
  const playing = player(client, core.offered, () => answering);
  core.parts.add(playing.stop);

  /** The game waits for Discord's time, which the first answer gives, but not for the commands. */
  async function serve(uplink: Uplink, applicationId: string) {
    const release = holdInteractions(client);
    core.parts.add(release);
    const { dispatcher, commandIds, keepTime } = await core.serve(uplink, applicationId);
    const early = release();
    if (!answering) return null;
    const connection = connectThrough(client, clock, (raw, delayed) =>
      dispatcher.receive(raw, delayed),
    );
    keepTime(connection);
    playing.begin(dispatcher);
    for (const raw of early) dispatcher.receive(raw, true);
    return { connection, commandIds };
  }

  function report(error: unknown): void {
    if (!closing) log.error(messageOf(error));
  }

  async function start({ token, applicationId }: Login): Promise<void> {
    const uplink = new Uplink({ token, ...wayOut(client) }, clock, say);
    const serving = serve(uplink, applicationId);
    const inTurn = pLimit(1);
    async function setUp(): Promise<void> {
      const placing = inTurn(() =>
        answering ? placeCommands(uplink, definitions, options, say) : [],
      );
      const [commands, service] = await Promise.all([placing, serving]);
      for (const { name, id } of commands) service?.commandIds.set(name, id);
    }
    const { guildId = null, register = true } = options;
    const restore = register ? () => void setUp().catch(report) : undefined;
    const { name } = core.offered;
    const stopWatching = watchOverwrites(client, { name, applicationId, guildId, restore, say });
    core.parts.add(stopWatching);
    await setUp().catch(async (error: unknown) => {
      // Any other failure leaves the commands of an earlier start, and their games, working.
      if (error instanceof ForeignCommand) {
        answering = false;
        stopWatching();
        await (await serving)?.connection.close();
      }
      throw error;
    });
  }

  const ready = new Promise<void>((resolve, reject) => {
    core.parts.add(() => reject(new SetupError("Rochambeau was closed before it was ready.")));
    const stopWaiting = onLogin(client, (login) =>
      start(login).then(resolve, (error: unknown) => {
        report(error);
        if (!closing) reject(forHost(error));
      }),
    );
    core.parts.add(stopWaiting);
  });
  ready.catch(() => {});

  return {
    ready,
    commands: structuredClone(definitions),
    idle: core.idle,
    play: playing.play,
    ...readsOf(core, () => closing !== undefined),
    owns: (interaction) => answering && isOurs(core.offered, addressOf(interaction)),
    close() {
      answering = false;
      closing ??= core.parts.closeAll().finally(() => attached.delete(client));
      return closing;
    },
  };
}
