import type { Context } from "../../discord/reply.ts";
import { paragraphs } from "../../discord/text.ts";
import { type Hand, stepsUp, surprise, type Tell, tellsOf } from "../../game/match/tells.ts";
import { REMEMBERED_ROUNDS } from "../../game/opponents/levels.ts";
import { isMove } from "../../game/rules/move.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import type { Session } from "../players/session.ts";
import { historyOf } from "./history.ts";

/** How many of so many guesses would come true against a random player. */
export const byLuck = (guesses: number) => Math.round(guesses / 3);

function handText(t: Catalogue, { from, steps }: Hand): string {
  return from === "rock" ? t.game.thrown[stepsUp(from, steps)] : t.habits.tells.hands[from][steps];
}

function tellLines(t: Catalogue, tell: Tell): string[] {
  const { after, hand, seldom, followed, chances } = tell;
  const words = t.habits.tells;
  const when = isMove(after) ? words.afterHand[after] : words.after[after ?? "any"];
  return [
    `🔎 **${words[seldom ? "seldom" : "tell"]({ when, hand: handText(t, hand) })}**`,
    words.count({ followed, chances, luck: byLuck(chances) }),
    `-# ${words.advice({ hand: handText(t, surprise(tell)) })}`,
  ];
}

/** In one's own stats alone. */
export async function tellsField({ tx, t, interaction }: Context, { player, userId }: Session) {
  if (userId !== interaction.person.id) return null;
  const history = await historyOf(tx, player);
  if (!history) return null;
  const words = t.habits.tells;
  const tells = tellsOf(history.games).map((tell) => tellLines(t, tell));
  const scope = `-# ${words.scope({ rounds: history.games.join("").length, most: REMEMBERED_ROUNDS })}`;
  const value = paragraphs(...(tells.length > 0 ? tells : [[words.none]]), [scope]);
  return { name: `🎭 ${words.name}`, value };
}
