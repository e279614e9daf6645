import { asPlainText } from "../../../discord/text.ts";
import type { Bracket, Seed } from "../../../game/bracket/bracket.ts";
import type { Catalogue } from "../../../i18n/languages.ts";
import { versus } from "../../matches/embeds/terms.ts";
import type { Contestant } from "../../players/names.ts";
import { namesAsInText } from "../names.ts";
import { tellOutcome } from "../outcome.ts";
import { type Box, roundsOf } from "./rounds.ts";

/** Discord's limit. */
const ALT_LENGTH = 1024;
const NAME_LENGTH = 16;

export function roundName(t: Catalogue, places: number): string {
  const { stages, roundOf } = t.knockout;
  return places === 2 || places === 4 || places === 8
    ? stages[places]
    : roundOf({ players: places, pairings: places / 2 });
}

/** Null for a bye in the draw, or a pairing that still lacks a player. */
function tell(t: Catalogue, box: Box, nameOf: (seed: Seed) => string): string | null {
  const { result, drawnBye } = box;
  const seeds = box.seeds.filter((seed) => seed !== null);
  if (drawnBye) return null;
  if (!result) {
    const [top, bottom] = seeds.map(nameOf);
    return top === undefined || bottom === undefined ? null : versus(t, top, bottom);
  }
  const told = tellOutcome(t, result, seeds, nameOf);
  return result.score ? `${told} (${result.score})` : told;
}

/** The champion, and then as many pairings as fit, from the latest round back. */
export function bracketAlt(
  t: Catalogue,
  bracket: Bracket,
  players: readonly Contestant[],
  champion: Seed | null,
): string {
  const words = t.knockout;
  const names = namesAsInText(t, players, NAME_LENGTH).map(asPlainText);
  const nameOf = (seed: Seed) => names[seed] ?? "?";

  const pairings = roundsOf(bracket)
    .toReversed()
    .flatMap(({ places, boxes }) =>
      boxes
        .flatMap((box) => tell(t, box, nameOf) ?? [])
        .map((told, at) => (at === 0 ? `${roundName(t, places)}: ${told}.` : `${told}.`)),
    );
  let alt = words.picture.alt({ players: bracket.players });
  if (champion !== null) alt += ` ${t.tournaments.champion({ name: nameOf(champion) })}.`;
  const room = ALT_LENGTH - words.picture.more({ count: pairings.length }).length - 2;
  for (const [at, told] of pairings.entries()) {
    if (alt.length + told.length > room)
      return `${alt} ${words.picture.more({ count: pairings.length - at })}`;
    alt += ` ${told}`;
  }
  return alt;
}
