import { withPicture } from "../../../discord/picture.ts";
import type { Message, Rendering } from "../../../discord/reply.ts";
import { championOf } from "../../../game/bracket/bracket.ts";
import type { Catalogue } from "../../../i18n/languages.ts";
import type { Contestant } from "../../players/names.ts";
import type { Cup } from "../cup.ts";
import { bracketSvg } from "./svg.ts";
import { bracketAlt } from "./words.ts";

/** A tournament's message, which has a picture once there is a bracket. `players` are by seed. */
export function withBracketPicture(
  t: Catalogue,
  { name, bracket, ended }: Cup,
  players: readonly Contestant[],
  message: Message,
): Rendering {
  if (!bracket) return { message };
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
