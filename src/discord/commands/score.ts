import { profileOf } from "../../club/profile.ts";
import { sessions } from "../../club/records/session.ts";
import { boardCopy } from "../draw.ts";
import { recordField } from "../embeds/profile.ts";
import { privately } from "../reply.ts";
import { user } from "./options.ts";
import { subcommand } from "./subcommand.ts";

export const score = subcommand({
  name: "score",
  options: { player: user },
  texts: (t) => t.commands.score,
  async run(ctx, { player }) {
    const { tx, t, interaction } = ctx;
    const { id } = player ?? interaction.person;
    const own = id === interaction.person.id;
    const session = await tx.get(sessions, id);
    if (!session) return { refused: own ? "never-played" : "nothing-to-show" };

    const profile = await profileOf(tx, interaction, session);
    const fields = [recordField(t, profile)];
    const match = profile.live ?? profile.recent[0]?.match;
    const texts = t.replies.score;
    if (!match) return privately({ content: texts.none, embeds: [{ fields }] });

    const live = own ? texts.live : texts.watching;
    return privately({
      content: profile.live ? live : texts.last,
      embeds: [{ ...(await boardCopy(ctx, match)), fields }],
    });
  },
});
