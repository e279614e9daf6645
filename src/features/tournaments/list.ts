import { channelMention } from "discord.js";
import { COLOURS, row } from "../../discord/controls.ts";
import { refAt } from "../../discord/messages/message-ref.ts";
import { type Refusal, refuse } from "../../discord/refusal.ts";
import { type Answer, type Context, privately } from "../../discord/reply.ts";
import { paragraphs } from "../../discord/text.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { dateAndTime } from "../../i18n/markup.ts";
import { isHost } from "../roles/hosts.ts";
import { outOfBounds } from "../servers/guards.ts";
import { publicCatalogue } from "../servers/language.ts";
import { cannotCall } from "./access.ts";
import { bringBackAction } from "./buttons.ts";
import { placeOf, titlesBy, weeklyLine } from "./embed.ts";
import { named, showTournament } from "./handlers.ts";
import { relocate } from "./lobby.ts";
import { isUnseen } from "./series.ts";
import { styleOf } from "./style.ts";
import { isHeldIn, type Tournament } from "./tournament.ts";

/** Of buttons, on one message. */
const MOST_ROWS = 5;

/** A refusal unless a tournament can be held in this channel. */
export async function unfitForTournament(ctx: Context): Promise<Refusal | null> {
  const [elsewhere, shutOut] = await Promise.all([outOfBounds(ctx), cannotCall(ctx)]);
  return elsewhere ?? shutOut;
}

async function bringBack(ctx: Context, tournament: Tournament): Answer {
  const { tx, interaction } = ctx;
  // Its message stays in the channel, where those who are not playing can follow it.
  if (interaction.channelId === tournament.threadId) {
    // A legend may name a button, so the copy is in the server's language.
    const [t, on] = [await publicCatalogue(ctx), refAt(placeOf(tournament), false)];
    const { message } = await styleOf(tx, tournament).screen.render(tx, t, tournament, on);
    return privately({ embeds: message.embeds });
  }
  if (interaction.channelId !== tournament.channelId) {
    // A player could move it out of everyone else's sight.
    if (!(await isHost(ctx)))
      return refuse("tournaments", "tournament-elsewhere", { channelId: tournament.channelId });
    const refusal = await unfitForTournament(ctx);
    if (refusal) return refusal;
    await relocate(tx, tournament, interaction);
  }
  return showTournament(ctx, tournament, "public");
}

export const onBringBack = bringBackAction.handledBy(named(bringBack));

function stageLine(t: Catalogue, { begun, startsAt, entrants }: Tournament): string {
  if (begun) return `🎾 ${t.tournaments.underWay}`;
  return startsAt === null
    ? `👥 ${t.tournaments.joined({ players: entrants.length })}`
    : `⏳ ${t.tournaments.startsAt({ when: dateAndTime(startsAt) })}`;
}

/** A few lines on an event, for this list and the settings. */
export function eventLines({ tx, t }: Context, event: Tournament, channelGone = false): string[] {
  const { series, channelId } = event;
  const where = channelMention(channelId);
  const warning = channelGone
    ? t.tournaments.channelGone
    : isUnseen(event) && t.tournaments.unseen({ channel: where });
  return [
    `**${titlesBy(styleOf(tx, event).label).nameOf(t, event)}** · ${where}`,
    ...(series ? [weeklyLine(t, series.zone)] : []),
    stageLine(t, event),
    ...(warning ? [`⚠️ ${warning}`] : []),
  ];
}

/** The bare command, in a server that has events. */
export async function findEvent(ctx: Context, events: readonly Tournament[]): Answer {
  const { tx, t, interaction } = ctx;
  const open = events.filter(({ opensAt }) => opensAt === null);
  const here = open.filter((each) => isHeldIn(each, interaction.channelId));
  const [meant, ...others] = events.length === 1 ? open : here;
  if (meant && others.length === 0) return bringBack(ctx, meant);

  const words = t.tournaments;
  const away = events.some((each) => !isHeldIn(each, interaction.channelId));
  const description = paragraphs(
    ...events.map((each, at) => [`${at + 1}\\. ${eventLines(ctx, each).join("\n")}`]),
    [`-# ${words.howToOpen}`, away && (await isHost(ctx)) && `-# ${words.howToMove}`],
  );
  const buttons = events.map((each, at) =>
    bringBackAction.button(`${at + 1}. ${titlesBy(styleOf(tx, each).label).plainTitle(t, each)}`, {
      tournament: each.id,
    }),
  );
  const abreast = Math.ceil(buttons.length / MOST_ROWS);
  return privately({
    embeds: [{ title: words.events, description, color: COLOURS.trophy }],
    components: buttons.flatMap((_, at) =>
      at % abreast === 0 ? row(...buttons.slice(at, at + abreast)) : [],
    ),
  });
}
