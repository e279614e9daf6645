import type { APIButtonComponentWithCustomId } from "discord.js";
import type { Transaction } from "../../db/transaction.ts";
import {
  channel,
  choice,
  flag,
  format,
  integer,
  type Option,
} from "../../discord/commands/options.ts";
import { type Subcommand, subcommand } from "../../discord/commands/subcommand.ts";
import { COLOURS, row } from "../../discord/controls.ts";
import { fetchChannel } from "../../discord/guild.ts";
import { type Refusal, refuse } from "../../discord/refusal.ts";
import { type Context, privately } from "../../discord/reply.ts";
import { paragraphs } from "../../discord/text.ts";
import { type Catalogue, LANGUAGES, nameOfLanguage } from "../../i18n/languages.ts";
import { Hook } from "../../runtime/hooks.ts";
import { isBotAbsent } from "./channels.ts";
import { asManager } from "./guards.ts";
import { amendServer, CLOCK_SECONDS, type Server, serverOf } from "./server.ts";

/** A later feature's lines in the settings, and the option that changes them, if one does. */
export interface Setting<Value = unknown> {
  /** What it is set to, and anything that needs mending. */
  lines(ctx: Context, guildId: string): Promise<string[]>;
  readonly option?: {
    readonly name: string;
    readonly kind: Option<Value | undefined>;
    about(t: Catalogue): string;
    /** A refusal undoes the whole command. */
    set(ctx: Context, guildId: string, value: Value): Promise<Refusal | null>;
    /** Puts it among the choices of `clear:`. */
    clear?(tx: Transaction, guildId: string): Promise<void>;
  };
}

/** What later features add to `/rps-admin settings`. */
export const moreSettings = new Hook<Setting>();

/** For what follows from another feature's setting. Called once all that were given are set. */
export const settingsChanged = new Hook<(tx: Transaction, guildId: string) => Promise<void>>();

export async function noteSettingsChanged(tx: Transaction, guildId: string): Promise<void> {
  for (const listener of tx.hooks(settingsChanged)) await listener(tx, guildId);
}

/** What later features put under the settings. */
export const settingsButtons = new Hook<(t: Catalogue) => APIButtonComponentWithCustomId>();

const AUTOMATIC = "auto";

const languageName = (t: Catalogue, code: string) =>
  LANGUAGES.includes(code) ? nameOfLanguage(code) : t.servers.automatic;

async function channelLines(ctx: Context, { channel }: Server): Promise<string[]> {
  const words = ctx.t.servers;
  const [found, absent] = await Promise.all([
    channel && fetchChannel(ctx.lookUp, channel),
    isBotAbsent(ctx),
  ]);
  const where = `📍 ${channel === null ? words.anywhere : words.channel({ channelId: channel })}`;
  const warning = absent ? words.refusals["bot-absent"] : found === "hidden" && words.channelHidden;
  return [
    found === "gone" ? `⚠️ ${words.channelGone}` : where,
    ...(warning ? [`⚠️ ${warning}`] : []),
  ];
}

async function ownLines(ctx: Context, server: Server): Promise<string[]> {
  const { t } = ctx;
  const words = t.servers;
  return [
    `⏱️ ${words.clock({ seconds: server.clock })}`,
    `🎾 ${words.format({ format: t.game.formats[server.format] })}`,
    ...(await channelLines(ctx, server)),
    server.pings ? `🔔 ${words.pingsOn}` : `🔕 ${words.pingsOff}`,
    `🌐 ${words.language({ name: languageName(t, server.language ?? AUTOMATIC) })}`,
  ];
}

export function settingsCommand(more: readonly Setting[]): Subcommand {
  const options = more.flatMap(({ option }) => option ?? []);
  const clearable = options.filter(({ clear }) => clear).map(({ name }) => name);
  return subcommand({
    admin: true,
    name: "settings",
    options: {
      clock: integer(CLOCK_SECONDS),
      format,
      channel,
      anywhere: flag,
      pings: flag,
      language: choice([AUTOMATIC, ...LANGUAGES], languageName),
      ...Object.fromEntries(options.map(({ name, kind }) => [name, kind])),
      clear: choice(["channel", ...clearable], (_, name) => name),
    },
    texts: (t) => ({
      ...t.servers.commands.settings,
      ...Object.fromEntries(options.map(({ name, about }) => [name, about(t)])),
    }),
    run: asManager(async (ctx, guildId, args) => {
      const { tx, t } = ctx;
      const { anywhere, clear, clock, format, channel, pings, language } = args;
      const given = new Map(Object.entries(args).filter(([, value]) => value !== undefined));
      if (anywhere && channel) return refuse("servers", "channel-and-anywhere");
      if (clear && given.has(clear)) return refuse("servers", "set-and-clear", { name: clear });

      const wanted: Partial<Server> = {
        clock,
        format,
        pings,
        channel: anywhere || clear === "channel" ? null : channel,
        language: language === AUTOMATIC ? null : language,
      };
      const changes = Object.entries(wanted).filter(([, value]) => value !== undefined);
      if (changes.length > 0) await amendServer(tx, guildId, Object.fromEntries(changes));
      await options.find(({ name }) => name === clear)?.clear?.(tx, guildId);
      for (const { name, set } of options) {
        const refusal = given.has(name) && (await set(ctx, guildId, given.get(name)));
        if (refusal) return refusal;
      }

      if (given.size > 0) await noteSettingsChanged(tx, guildId);

      const server = await serverOf(tx, guildId);
      const [own, ...later] = await Promise.all([
        ownLines(ctx, server),
        ...more.map((each) => each.lines(ctx, guildId)),
      ]);
      return privately({
        content: [...given].some(([name, value]) => name !== "anywhere" || value)
          ? `✅ ${t.servers.saved}`
          : "",
        embeds: [
          {
            title: t.servers.title,
            description: paragraphs(own, later.flat(), [`-# ${t.servers.howToChange}`]),
            color: COLOURS.quiet,
          },
        ],
        components: [row(...tx.hooks(settingsButtons).map((button) => button(t)))],
      });
    }),
  });
}
