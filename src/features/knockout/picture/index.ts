import { withPicture } from "../../../discord/picture.ts";
import type { Message, Rendering } from "../../../discord/reply.ts";
import { championOf } from "../../../game/bracket/bracket.ts";
import type { Catalogue } from "../../../i18n/languages.ts";
import type { Contestant } from "../../players/names.ts";
import type { Cup } from "../cup.ts";
import { NAME_IN_A_PAIRING, namesAsInText } from "../names.ts";
import { bracketSvg, drawable } from "./svg.ts";
import { bracketAlt } from "./words.ts";

/** A bracket of bare seeds would add nothing to the text. */
function isLegible(t: Catalogue, players: readonly Contestant[]): boolean {
  const names = namesAsInText(t, players, NAME_IN_A_PAIRING);
  return 2 * names.filter((name) => drawable(name) !== "…").length >= names.length;
}

/** A tournament's message, which has a picture once there is a bracket. `players` begin by seed. */
export function withBracketPicture(
  t: Catalogue,
  { name, bracket, ended }: Cup,
  players: readonly Contestant[],
  message: Message,
): Rendering {
  if (!bracket || !isLegible(t, players)) return { message };
  const champion = ended?.why === "won" ? championOf(bracket) : null;
  return {
    message,
    illustrated: async () =>
      withPicture(message, {
        name: "bracket.png",
        svg: bracketSvg(t, { name, bracket, players, live: !ended, champion }),
        alt: bracketAlt(t, bracket, players, champion),
      }),
  };
}
