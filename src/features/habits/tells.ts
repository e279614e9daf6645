import type { Context } from "../../discord/reply.ts";
import { type Hand, stepsUp, surprise, type Tell, tellsOf } from "../../game/match/tells.ts";
import { isMove } from "../../game/rules/move.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import type { Session } from "../players/session.ts";
import { historyOf } from "./history.ts";
import { texts } from "./texts/index.ts";

function handText(t: Catalogue, { from, steps }: Hand): string {
  return from === "rock" ? t.game.thrown[stepsUp(from, steps)] : texts(t).tells.hands[from][steps];
}

function tellLines(t: Catalogue, { after, hand, followed, chances }: Tell): string[] {
  const words = texts(t).tells;
  const when = isMove(after) ? words.afterHand(t.game.thrown[after]) : words.after[after ?? "any"];
  return [
    `🔎 ${words.tell(`**${when}**`, handText(t, hand), followed, chances)}`,
    `-# ${words.advice(handText(t, surprise(hand)))}`,
  ];
}

/** In one's own stats alone. */
export async function tellsField({ tx, t, interaction }: Context, { player, userId }: Session) {
  if (userId !== interaction.person.id) return null;
  const [words, { games }] = [texts(t).tells, await historyOf(tx, player)];
  const [lines, rounds] = [
    tellsOf(games).flatMap((tell) => tellLines(t, tell)),
    games.join("").length,
  ];
  const body = lines.length > 0 ? lines : [words.none];
  return { name: `🎭 ${words.name}`, value: [...body, `-# ${words.scope(rounds)}`].join("\n") };
}
