import type { APIEmbedField } from "discord.js";
import type { Context } from "../../../discord/reply.ts";
import { LEVELS_BY_MERIT } from "../../../game/opponents/levels.ts";
import { played, type Tally } from "../../../game/ratings/tally.ts";
import type { Catalogue } from "../../../i18n/languages.ts";
import { recordLines } from "../hooks.ts";
import type { Profile } from "../profile.ts";
import { texts } from "../texts/index.ts";

export const tallyText = (t: Catalogue, tally: Tally) => texts(t).career.tally(tally);

export async function recordField(
  ctx: Context,
  { session, career }: Profile,
): Promise<APIEmbedField> {
  const { t, tx } = ctx;
  const words = texts(t).career;
  const lines = (await Promise.all(tx.hooks(recordLines).map((add) => add(ctx, session)))).flat();
  if (played(career.duels) > 0) lines.push(words.duelRecord(words.tally(career.duels)));
  for (const level of LEVELS_BY_MERIT) {
    const tally = career.solo[level];
    if (tally) lines.push(words.soloRecord(t.game.levels[level], words.tally(tally)));
  }
  if (career.streak.best > 0) lines.push(words.streak(career.streak.current, career.streak.best));
  return { name: words.record, value: lines.join("\n") || words.noRecord };
}
