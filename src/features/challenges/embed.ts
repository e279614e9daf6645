import { userMention } from "discord.js";
import type { Transaction } from "../../db/transaction.ts";
import { action, idField } from "../../discord/button-id.ts";
import { COLOURS, DANGER, row, SUCCESS } from "../../discord/controls.ts";
import type { Message, Screen } from "../../discord/reply.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { fromNow } from "../../i18n/markup.ts";
import { ratedText, stakesLines } from "../matches/embeds/terms.ts";
import { matches } from "../matches/match.ts";
import { contestant, nameText } from "../players/names.ts";
import { catalogueOn } from "../servers/language.ts";
import { CHALLENGE_LASTS, type Challenge, challenges } from "./challenge.ts";
import { texts } from "./texts/index.ts";

export const acceptAction = action("accept", { challenge: idField });
export const openAction = action("open", {});
export const declineAction = action("decline", { challenge: idField });
export const withdrawAction = action("withdraw", { challenge: idField });

export const challengeScreen: Screen<Challenge> = {
  table: challenges,
  command: "rps open",
  language: catalogueOn,
  render: async (tx, t, challenge, on) => ({
    message: await challengeMessage(tx, t, challenge, on.guildId),
  }),
};

/** Who was asked is known only as the challenge is issued. It is never stored, so later edits leave that line. */
export async function challengeMessage(
  tx: Transaction,
  t: Catalogue,
  challenge: Challenge,
  guildId: string | null,
  targetId?: string,
): Promise<Message> {
  const [words, { id, status, target, format }] = [texts(t), challenge];
  const from = `**${nameText(t, await contestant(tx, challenge.challenger, guildId))}**`;
  const line = target
    ? targetId && words.challenges(from, userMention(targetId))
    : words.challengesAnyone(from);
  const content = line ? `⚔️ ${line}` : null;
  if (status !== "open") {
    const description = words.closed[status === "replaced" ? "withdrawn" : status];
    return { content, embeds: [{ description, color: COLOURS.quiet }] };
  }

  const earlier = await tx.getIfSound(matches, challenge.rematchOf);
  const stakesDropped = earlier && earlier.kind !== "solo" && earlier.stakes && !challenge.stakes;
  const description = [
    `🎾 ${t.game.formatsExplained[format]}`,
    ...(stakesDropped ? [`🎁 ${texts(t).noStakes}`] : stakesLines(t, challenge.stakes)),
    `-# ${texts(t).lapses(fromNow(challenge.issuedAt + CHALLENGE_LASTS))}`,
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
        acceptAction.button(texts(t).accept, fields, SUCCESS),
        ...(target ? [declineAction.button(texts(t).decline, fields, DANGER)] : []),
        withdrawAction.button(texts(t).withdraw, fields),
      ),
    ],
  };
}
