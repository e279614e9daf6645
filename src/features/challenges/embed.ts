import type { Transaction } from "../../db/transaction.ts";
import { action, idField } from "../../discord/button-id.ts";
import { COLOURS, DANGER, row, SUCCESS } from "../../discord/controls.ts";
import type { Message, Screen } from "../../discord/reply.ts";
import { asText } from "../../discord/text.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { fromNow } from "../../i18n/markup.ts";
import { ratedText, stakesLines } from "../matches/embeds/terms.ts";
import { matches } from "../matches/match.ts";
import { contestant, nameText } from "../players/names.ts";
import { catalogueOn } from "../servers/language.ts";
import { CHALLENGE_LASTS, type Challenge, challenges } from "./challenge.ts";
import { texts } from "./texts/index.ts";

export const acceptAction = action("accept", { challenge: idField });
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

/** `targetName` is known only as the challenge is issued: it is never stored. */
export async function challengeMessage(
  tx: Transaction,
  t: Catalogue,
  challenge: Challenge,
  guildId: string | null,
  targetName?: string,
): Promise<Message> {
  const from = nameText(t, await contestant(tx, challenge.challenger, guildId));
  const { id, status, target, format } = challenge;
  const unnamed = texts(t).challengeFrom(from);
  if (status !== "open") {
    return {
      embeds: [{ title: unnamed, description: texts(t).closed[status], color: COLOURS.quiet }],
    };
  }

  const named = targetName ? texts(t).challenges(from, asText(targetName)) : unnamed;
  const earlier = await tx.getIfSound(matches, challenge.rematchOf);
  const stakesDropped = earlier && earlier.kind !== "solo" && earlier.stakes;
  const description = [
    `🎾 ${t.game.formatsExplained[format]}`,
    ...(stakesDropped ? [`🎁 ${texts(t).noStakes}`] : stakesLines(t, challenge.stakes)),
    `⏳ ${texts(t).lapses(fromNow(challenge.issuedAt + CHALLENGE_LASTS))}`,
  ];
  const fields = { challenge: id };
  return {
    embeds: [
      {
        title: target ? named : texts(t).challengesAnyone(from),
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
