import type { APIEmbedField } from "discord.js";
import { nameText } from "../../../discord/text.ts";
import { LEVELS_BY_MERIT } from "../../../game/opponents/levels.ts";
import { isProvisional } from "../../../game/ratings/rating.ts";
import { outcomeFor, played } from "../../../game/ratings/tally.ts";
import { FORMATS } from "../../../game/rules/format.ts";
import { MOVES, rivalOf, type Side } from "../../../game/rules/move.ts";
import { scoreText, seenFrom } from "../../../game/rules/score.ts";
import type { Catalogue } from "../../../i18n/catalogue.ts";
import type { MatchView } from "../match-view.ts";
import type { Profile } from "../profile.ts";
import { HANDS } from "./board.ts";

const BAR_LENGTH = 10;

export function recordField(t: Catalogue, profile: Profile): APIEmbedField {
  const { career, duels, solo, unlistedRating } = profile;
  const texts = t.standings;
  const lines: string[] = [];
  const rating = duels?.standing.duels?.rating;
  if (duels && rating) {
    const tell = isProvisional(rating) ? texts.provisionalRating : texts.rating;
    lines.push(tell(Math.round(rating.rating), duels.place));
  }
  if (unlistedRating) lines.push(texts.unlistedRating(Math.round(unlistedRating.rating)));
  if (career.titles > 0) lines.push(`🏆 ${texts.titles(career.titles)}`);
  if (played(career.duels) > 0) lines.push(texts.duelRecord(texts.tally(career.duels)));
  for (const level of LEVELS_BY_MERIT) {
    const tally = career.solo[level];
    if (tally) lines.push(texts.soloRecord(t.game.levels[level], texts.tally(tally)));
  }
  if (solo) lines.push(texts.soloPlace(solo.place));
  if (career.streak.best > 0) lines.push(texts.streak(career.streak.current, career.streak.best));
  return { name: texts.record, value: lines.join("\n") || texts.noRecord };
}

export function throwLines(t: Catalogue, { career: { throws } }: Profile): string[] {
  const total = throws.rock + throws.paper + throws.scissors;
  if (total === 0) return [];
  return MOVES.map((move) => {
    const share = throws[move] / total;
    const bar = "█".repeat(Math.round(share * BAR_LENGTH)).padEnd(BAR_LENGTH, "░");
    return `\`${bar}\` ${HANDS[move]} ${t.game.throws[move]} ${t.standings.share(share)}`;
  });
}

/** "Beat Bob 6-4 · Set", with this player's figures first. */
export function recentLine(t: Catalogue, view: MatchView, side: Side): string {
  const outcome = outcomeFor(side, view.result?.winner ?? null);
  const rival = nameText(t, view.contestants[rivalOf(side)], 16);
  const { over, score } = view.progress;
  const figures = over ? ` ${scoreText(FORMATS[view.format], seenFrom(side, score))}` : "";
  return `${t.standings.outcomes[outcome](rival)}${figures} · ${t.game.formats[view.format]}`;
}
