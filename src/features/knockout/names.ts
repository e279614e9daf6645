import { clip } from "../../discord/text.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { type Contestant, distinctNames } from "../players/names.ts";

/** Two names and their seeds fit one line on a phone. */
export const NAME_IN_A_PAIRING = 10;

/** The names that the bracket's text gives, and more of those that it cut short, up to `columns`. */
export function namesAsInText(t: Catalogue, players: readonly Contestant[], columns: number) {
  return distinctNames(t, players, NAME_IN_A_PAIRING).map((name, at) => {
    const who = players[at];
    const cut = who?.kind === "person" && name === clip(who.name, NAME_IN_A_PAIRING);
    return cut ? clip(who.name, columns) : name;
  });
}
