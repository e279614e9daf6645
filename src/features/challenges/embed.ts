import { action, idField } from "../../discord/button-id.ts";
import { COLOURS, DANGER, row, SUCCESS } from "../../discord/controls.ts";
import type { Message, Screen } from "../../discord/reply.ts";
import { asText } from "../../discord/text.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { fromNow } from "../../i18n/markup.ts";
import { ratedText, stakesLines } from "../matches/embeds/terms.ts";
import { type Contestant, contestant, nameText } from "../players/names.ts";
import { catalogueOn } from "../servers/language.ts";
import { CHALLENGE_LASTS, type Challenge, challenges } from "./challenge.ts";
import { texts } from "./texts/index.ts";

export const acceptAction = action("accept", { challenge: idField });
export const declineAction = action("decline", { challenge: idField });
export const withdrawAction = action("withdraw", { challenge: idField });

export const challengeScreen: Screen<Challenge> = {
  table: challenges,
  async render(tx, challenge, on) {
    const challenger = await contestant(tx, challenge.challenger, on.guildId);
    return { message: challengeMessage(await catalogueOn(tx, on), challenge, challenger) };
  },
};

/** `targetName` is known only as the challenge is issued: it is never stored. */
export function challengeMessage(
  t: Catalogue,
  challenge: Challenge,
  challenger: Contestant,
  targetName?: string,
): Message {
  const from = nameText(t, challenger);
  const { id, status, target, format } = challenge;
  const unnamed = texts(t).challengeFrom(from);
  if (status !== "open") {
    return {
      embeds: [{ title: unnamed, description: texts(t).closed[status], color: COLOURS.quiet }],
    };
  }

  const named = targetName ? texts(t).challenges(from, asText(targetName)) : unnamed;
  const description = [
    `🎾 ${t.game.formatsExplained[format]}`,
    ...stakesLines(t, challenge.stakes),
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
