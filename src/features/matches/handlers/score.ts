import type { APIEmbedField } from "discord.js";
import { user } from "../../../discord/commands/options.ts";
import { subcommand } from "../../../discord/commands/subcommand.ts";
import { privately } from "../../../discord/reply.ts";
import { winChance } from "../../../game/rules/chance.ts";
import { FORMATS } from "../../../game/rules/format.ts";
import { SIDES } from "../../../game/rules/move.ts";
import type { Catalogue } from "../../../i18n/catalogue.ts";
import { sessions } from "../../players/session.ts";
import { boardEmbed, namesOf } from "../embeds/board.ts";
import { recordField } from "../embeds/profile.ts";
import { type MatchView, viewMatch } from "../match-view.ts";
import { profileOf } from "../profile.ts";

export const score = subcommand({
  name: "score",
  options: { player: user },
  texts: (t) => t.commands.score,
  async run({ tx, t, interaction }, { player }) {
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
    const view = await viewMatch(tx, match, interaction.guildId);
    return privately({
      content: profile.live ? live : texts.last,
      embeds: [{ ...boardEmbed(t, view), fields: [...outlook(t, view), ...fields] }],
    });
  },
});

/** What the board has no room for: each side's chance, and the whole commitment. */
function outlook(t: Catalogue, view: MatchView): APIEmbedField[] {
  const { format, progress, result, computer } = view;
  const names = namesOf(t, view);
  const chances = SIDES.map(
    (side) =>
      `**${t.board.chance(winChance(FORMATS[format], progress.score, side))}** ${names[side]}`,
  );
  return [
    ...(result ? [] : [{ name: t.replies.score.chances, value: chances.join("\n") }]),
    ...(computer
      ? [{ name: t.replies.score.commitment, value: `\`${computer.commitment}\`` }]
      : []),
  ];
}
