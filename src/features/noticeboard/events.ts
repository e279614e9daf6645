import { channelMention } from "discord.js";
import type { Transaction } from "../../db/transaction.ts";
import type { Watcher } from "../../db/watchers.ts";
import { isLeftOut } from "../../discord/commands/offer.ts";
import { linkTo } from "../../discord/messages/show.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { dateAndTime } from "../../i18n/markup.ts";
import { titlesBy } from "../tournaments/embed.ts";
import { eventsIn } from "../tournaments/slots.ts";
import { styleOf, styles } from "../tournaments/style.ts";
import type { Tournament } from "../tournaments/tournament.ts";
import type { Section } from "./hooks.ts";
import { watch } from "./watch.ts";

/** Its message, or until it has one, its channel. */
function whereIs({ copies, channelId }: Tournament): string {
  const copy = copies.findLast((each) => !each.private && each.messageId !== null);
  return copy ? linkTo(copy) : channelMention(channelId);
}

function eventLines(tx: Transaction, t: Catalogue, event: Tournament): string[] {
  const { begun, startsAt } = event;
  const start = startsAt && t.tournaments.startsAt({ when: dateAndTime(startsAt) });
  return [
    `🏆 **${titlesBy(styleOf(tx, event).label).nameOf(t, event)}** · ${whereIs(event)}`,
    begun ? t.tournaments.underWay : start || t.noticeboard.openToJoin,
  ];
}

/** One that is under way, and the next, which a long event must not hide. A lobby with no time may start at any. */
export const nextEvents: Section = async (tx, t, guildId) => {
  const events = await eventsIn(tx, guildId);
  const [next] = events
    .filter(({ begun }) => !begun)
    .sort((a, b) => (a.startsAt ?? 0) - (b.startsAt ?? 0));
  const shown = [events.findLast(({ begun }) => begun), !isLeftOut(tx, "tournament") && next];
  return { lines: shown.flatMap((event) => (event ? eventLines(tx, t, event) : [])) };
};

const shownOf = (event: Tournament) =>
  event.ended ? null : [event.name, event.begun, event.startsAt, whereIs(event)];

export const watchEvents: Watcher = (tx, change) => {
  const style = tx.hooks(styles).find(({ screen }) => screen.table === change.table);
  return style && watch(style.screen.table, shownOf)(tx, change);
};
