import { matches } from "../../club/records/match.ts";
import { sessions } from "../../club/records/session.ts";
import { currentMatch } from "../../club/seat.ts";
import { boardCopy } from "../draw.ts";
import { privately } from "../reply.ts";
import { subcommand } from "./subcommand.ts";

export const score = subcommand({
  name: "score",
  options: {},
  texts: (t) => t.commands.score,
  async run(ctx) {
    const { tx, t, interaction } = ctx;
    const session = await tx.get(sessions, interaction.person.id);
    const live = session && (await currentMatch(tx, session));
    const match = live ?? (session?.last ? await tx.get(matches, session.last) : undefined);
    if (!match) return { refused: "never-played" };

    const content = live ? t.replies.score.live : t.replies.score.last;
    return privately({ content, embeds: [await boardCopy(ctx, match)] });
  },
});
