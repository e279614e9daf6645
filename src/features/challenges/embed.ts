import { button, COLOURS, DANGER, row, SUCCESS } from "../../discord/controls.ts";
import type { Message } from "../../discord/reply.ts";
import { asText, nameText } from "../../discord/text.ts";
import type { Catalogue } from "../../i18n/catalogue.ts";
import { fromNow } from "../../i18n/markup.ts";
import { ratedText, stakesLines } from "../matches/embeds/terms.ts";
import type { Contestant } from "../matches/match-view.ts";
import { CHALLENGE_LASTS, type Challenge } from "./challenge.ts";

/** `targetName` is known only as the challenge is issued: it is never stored. */
export function challengeMessage(
  t: Catalogue,
  challenge: Challenge,
  challenger: Contestant,
  targetName?: string,
): Message {
  const from = nameText(t, challenger);
  const { id, status, target, format } = challenge;
  const unnamed = t.duel.challengeFrom(from);
  if (status !== "open") {
    return {
      embeds: [{ title: unnamed, description: t.duel.closed[status], color: COLOURS.quiet }],
    };
  }

  const named = targetName ? t.duel.challenges(from, asText(targetName)) : unnamed;
  const description = [
    `🎾 ${t.commands.formats[format]}`,
    ...stakesLines(t, challenge.stakes),
    `⏳ ${t.duel.lapses(fromNow(challenge.issuedAt + CHALLENGE_LASTS))}`,
  ];
  const fields = { challenge: id };
  return {
    embeds: [
      {
        title: target ? named : t.duel.challengesAnyone(from),
        description: description.join("\n"),
        color: COLOURS.tense,
        footer: { text: ratedText(t, challenge.unrated) },
      },
    ],
    components: [
      row(
        button(t.duel.accept, "accept", fields, SUCCESS),
        ...(target ? [button(t.duel.decline, "decline", fields, DANGER)] : []),
        button(t.duel.withdraw, "withdraw", fields),
      ),
    ],
  };
}
