import { userMention } from "discord.js";
import type { Transaction } from "../../db/transaction.ts";
import { action, idField } from "../../discord/button-id.ts";
import { COLOURS, DANGER, row, SUCCESS } from "../../discord/controls.ts";
import type { Message, Screen } from "../../discord/reply.ts";
import { paragraphs } from "../../discord/text.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { fromNow } from "../../i18n/markup.ts";
import { MINUTE } from "../../runtime/clock.ts";
import { headToHead } from "../matches/career.ts";
import { ratedText, seriesLine, stakesLines } from "../matches/embeds/terms.ts";
import { matches } from "../matches/match.ts";
import { contestant, contestants, nameText, nameTexts } from "../players/names.ts";
import { sessions } from "../players/session.ts";
import { catalogueOn } from "../servers/language.ts";
import { type Challenge, challenges, LIVE_WITHIN, lapsesAt } from "./challenge.ts";

export const acceptAction = action("accept", { challenge: idField });
export const aheadAction = action("ahead", { challenge: idField });
export const openAction = action("open", {});
export const declineAction = action("decline", { challenge: idField });
export const withdrawAction = action("withdraw", { challenge: idField });

export const challengeScreen: Screen<Challenge> = {
  table: challenges,
  command: "open",
  language: catalogueOn,
  async render(tx, t, challenge, on) {
    const message = await challengeMessage(tx, t, challenge, on.guildId);
    // Whoever it mentions is not stored, and should find their name when they come to look.
    return { message: challenge.status === "open" ? { ...message, content: null } : message };
  },
};

async function seriesWith(
  tx: Transaction,
  t: Catalogue,
  { challenger }: Challenge,
  guildId: string | null,
  targetId?: string,
) {
  const rival = targetId && (await tx.get(sessions, targetId));
  if (!rival) return null;
  const [first = "", second = ""] = nameTexts(
    t,
    await contestants(tx, [challenger, rival.player], guildId),
  );
  return seriesLine(t, await headToHead(tx, [challenger, rival.player]), [first, second]);
}

/** Who was asked is known only as the challenge is issued. It is never stored, so later edits leave that line. */
export async function challengeMessage(
  tx: Transaction,
  t: Catalogue,
  challenge: Challenge,
  guildId: string | null,
  targetId?: string,
): Promise<Message> {
  const [words, { id, status, target, format }] = [t.challenges, challenge];
  const from = `**${nameText(t, await contestant(tx, challenge.challenger, guildId))}**`;
  const line = target
    ? targetId && words.challenges({ challenger: from, target: userMention(targetId) })
    : words.challengesAnyone({ challenger: from });
  const content = line
    ? paragraphs([`⚔️ ${line}`, await seriesWith(tx, t, challenge, guildId, targetId)])
    : null;
  if (status !== "open") {
    const description = words.closed[status === "replaced" ? "withdrawn" : status];
    return { content, embeds: [{ description, color: COLOURS.quiet }] };
  }

  const earlier = await tx.getIfSound(matches, challenge.rematchOf);
  const stakesDropped = earlier && earlier.kind !== "solo" && earlier.stakes && !challenge.stakes;
  const description = [
    `🎾 ${t.game.formatsExplained[format]}`,
    ...(stakesDropped ? [`🎁 ${t.challenges.noStakes}`] : stakesLines(t, challenge.stakes)),
    `-# ${challenge.sealed ? words.slow : words.liveOrSlow({ minutes: LIVE_WITHIN / MINUTE })}`,
    `-# ${t.challenges.lapses({ when: fromNow(lapsesAt(challenge)) })}`,
  ];
  const fields = { challenge: id };
  return {
    content,
    embeds: [
      {
        description: description.join("\n"),
        color: COLOURS.tense,
        footer: { text: ratedText(t, challenge.unrated) },
      },
    ],
    components: [
      row(
        acceptAction.button(t.challenges.accept, fields, SUCCESS),
        ...(target ? [declineAction.button(t.challenges.decline, fields, DANGER)] : []),
      ),
      row(aheadAction.button(words.ahead, fields), withdrawAction.button(words.withdraw, fields)),
    ],
  };
}
