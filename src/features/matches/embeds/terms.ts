import { asText } from "../../../discord/text.ts";
import type { Catalogue } from "../../../i18n/languages.ts";
import type { Unrated } from "../match.ts";
import { texts } from "../texts/index.ts";

export function versus(t: Catalogue, first: string, second: string): string {
  return texts(t).board.title(first, second);
}

export function ratedText(t: Catalogue, unrated: Unrated | null): string {
  return unrated ? texts(t).duel.unrated[unrated] : texts(t).duel.rated;
}

export function stakesLines(t: Catalogue, stakes: string | null | undefined): string[] {
  return stakes ? [`🎁 ${texts(t).duel.stakes(asText(stakes))}`] : [];
}
