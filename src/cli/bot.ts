import type { DestinationStream } from "pino";
import type { Clock } from "../club/clock.ts";
import { Club } from "../club/club.ts";
import { charterOf } from "../club/records/charter.ts";
import { SetupError } from "../club/setup-error.ts";
import { StoreError } from "../club/store.ts";
import { sweep } from "../club/sweep.ts";
import { Desk } from "../discord/desk.ts";
import { openStore } from "../storage/open-store.ts";
import { fetchApplication, inviteLink } from "../transport/application.ts";
import { connectGateway } from "../transport/gateway.ts";
import { registerCommands } from "../transport/register.ts";
import { botRest, interactionRest } from "../transport/rest.ts";
import { restWire } from "../transport/rest-wire.ts";
import { createLog } from "./log.ts";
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

/** Wires the whole bot together. The CLI, the demo and the tests all start it here. */
export async function startBot(settings: BotSettings, clock: Clock, output: Output): Promise<Bot> {
  const log = createLog(settings.logLevel, output.log);
  const closers: (() => unknown)[] = [];
  const stop = async () => {
    for (const close of closers.splice(0).reverse()) await close();
  };

  try {
    const store = await openStore(settings.store);
    closers.push(() => store.close());
    const club = new Club(store, clock);
    await club.decide(charterOf);

    const asBot = botRest(settings);
    const application = await fetchApplication(asBot);
    output.say(`Invite the bot: ${inviteLink(application)}`);

    const byToken = interactionRest(settings);
    const desk = new Desk(
      club,
      restWire({
        applicationId: application.id,
        asBot,
        byToken,
        clock,
        log,
        unreachable: () => club.noteOutage(),
      }),
      log,
    );
    closers.push(() => desk.idle());

    const register = async () => {
      const outcome = await registerCommands(asBot, application, settings.guildId);
      if (outcome === "registered") output.say("Registered the commands.");
      return outcome;
    };
    const waiting = (await register()) === "not-joined";
    if (waiting) {
      output.say(
        `The bot has not joined server ${settings.guildId} (DISCORD_GUILD_ID). Open the link above: the commands will be registered when it joins.`,
      );
    }

    let fatal: (error: SetupError) => void = () => {};
    const failed = new Promise<SetupError>((resolve) => {
      fatal = resolve;
    });
    const joined = (guildId: string) => {
      if (guildId === settings.guildId) register().catch(fatal);
    };
    const connection = await connectGateway(
      settings,
      { interaction: (raw) => desk.receive(raw), joined: waiting ? joined : null, fatal },
      clock,
      log,
    );
    closers.push(() => connection.close());

    closers.push(
      clock.everySecond((stalled) => {
        if (stalled) club.noteOutage();
        return sweep(club, {
          connectedSince: connection.connectedSince,
          announce: (notices) => desk.announce(notices),
          failed: (due, err) => log.error({ err, ...due }, "A deadline could not be met"),
        }).catch((err: unknown) => log.error({ err }, "The deadlines could not be read"));
      }),
    );

    output.say("Ready. Type /rps play in Discord.");
    return { failed, idle: () => desk.idle(), stop };
  } catch (error) {
    await stop();
    throw error instanceof StoreError
      ? new SetupError(`The store cannot be used. ${error.message}`)
      : error;
  }
}
