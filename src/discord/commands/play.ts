import { DEFAULT_SOLO, startSolo } from "../../club/solo.ts";
import { FORMAT_NAMES } from "../../rules/format.ts";
import { offerToResume } from "../buttons/solo.ts";
import { postMatch } from "../draw.ts";
import { choice, flag } from "./options.ts";
import { subcommand } from "./subcommand.ts";

export const formatOption = choice(FORMAT_NAMES, (t, format) => t.commands.formats[format]);

export const play = subcommand({
  name: "play",
  options: { format: formatOption, private: flag },
  texts: (t) => t.commands.play,
  async run(ctx, asked) {
    const terms = {
      format: asked.format ?? DEFAULT_SOLO.format,
      level: DEFAULT_SOLO.level,
      private: asked.private ?? DEFAULT_SOLO.private,
    };
    const { match } = await startSolo(ctx.tx, ctx.interaction, terms);
    const hidden = asked.private ?? match.private;
    if (asked.format && asked.format !== match.format) {
      return offerToResume(ctx, match, { ...terms, private: hidden });
    }
    return postMatch(ctx, match, hidden);
  },
});
