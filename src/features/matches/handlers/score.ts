import type { APIEmbedField } from "discord.js";
import { user } from "../../../discord/commands/options.ts";
import { subcommand } from "../../../discord/commands/subcommand.ts";
import { row } from "../../../discord/controls.ts";
import { isRefusal } from "../../../discord/refusal.ts";
import { privately } from "../../../discord/reply.ts";
import { paragraphs } from "../../../discord/text.ts";
import { isSlow } from "../../../game/match/match.ts";
import { winChance } from "../../../game/rules/chance.ts";
import { FORMATS } from "../../../game/rules/format.ts";
import { SIDES } from "../../../game/rules/move.ts";
import type { Catalogue } from "../../../i18n/languages.ts";
import { recordAction } from "../buttons.ts";
import { namesOf } from "../embeds/names.ts";
import { termsOf } from "../embeds/terms.ts";
import { gameLists } from "../games.ts";
import type { MatchView } from "../match-view.ts";
import { profileOf, recordOf } from "../profile.ts";
import { renderBoard } from "../screen.ts";
import { duelElsewhere } from "../seat.ts";
import { liveSlowDuels } from "../slow.ts";
import { slowList } from "./slow.ts";

export const scoreCommand = subcommand({
  name: "score",
  options: { player: user },
  texts: (t) => t.matches.commands.score,
  async run(ctx, { player }) {
    const { tx, t, interaction } = ctx;
    const { id } = player ?? interaction.person;
    const profile = await profileOf(tx, interaction, id);
    if (isRefusal(profile)) return profile;

    const words = t.matches.score;
    const own = id === interaction.person.id;
    const [waiting] = own ? await liveSlowDuels(tx, profile.session) : [];
    const match = profile.live ?? waiting ?? profile.recent[0]?.match;
    const listers = own ? [slowList, ...tx.hooks(gameLists)] : [];
    const lists = await Promise.all(listers.map((list) => list(ctx, profile.session)));
    const rows = lists.flatMap((list) => list.rows);
    const fields = [...lists.flatMap((list) => list.fields), ...(await recordOf(ctx, profile))];
    const elsewhere = own ? await duelElsewhere(ctx, profile.session) : undefined;
    if (!match)
      return privately({
        content: elsewhere ?? (rows.length > 0 ? undefined : words.none),
        embeds: [{ fields }],
        components: rows,
      });

    const live = own && !isSlow(match) ? words.live : words.watching;
    const { view, message } = await renderBoard(tx, t, match, interaction.guildId);
    const note = elsewhere ?? `-# ${match.result ? words.last : live}`;
    const embeds = message.embeds?.map((embed) => ({
      ...embed,
      fields: [...outlook(t, view), ...fields],
      footer: { text: termsOf(t, view) },
    }));
    const record = recordAction.button(t.matches.board.record, { match: match.id });
    const components = [...rows, ...(view.computer ? [row(record)] : [])];
    return privately({ content: paragraphs([message.content, note]), embeds, components });
  },
});

/** Each side's chance, while there is a match to win. */
function outlook(t: Catalogue, view: MatchView): APIEmbedField[] {
  const { format, progress, result } = view;
  if (result) return [];
  const names = namesOf(t, view);
  const chances = SIDES.map(
    (side) => `**${t.chance(winChance(FORMATS[format], progress.score, side))}** ${names[side]}`,
  );
  return [{ name: t.matches.score.chances, value: chances.join("\n") }];
}
