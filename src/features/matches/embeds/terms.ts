import { asText } from "../../../discord/text.ts";
import type { Catalogue } from "../../../i18n/catalogue.ts";
import type { Unrated } from "../fields.ts";

export function ratedText(t: Catalogue, unrated: Unrated | null): string {
  return unrated ? t.duel.unrated[unrated] : t.duel.rated;
}

export function stakesLines(t: Catalogue, stakes: string | null | undefined): string[] {
  return stakes ? [`🎁 ${t.duel.stakes(asText(stakes))}`] : [];
}
