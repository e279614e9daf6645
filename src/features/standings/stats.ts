import { user } from "../../discord/commands/options.ts";
import { subcommand } from "../../discord/commands/subcommand.ts";
import { COLOURS } from "../../discord/controls.ts";
import { privately } from "../../discord/reply.ts";
import { asText } from "../../discord/text.ts";
import { NO_RESULTS } from "../../game/ratings/tally.ts";
import { recentLine, recordField, throwLines } from "../matches/embeds/profile.ts";
import { viewMatch } from "../matches/match-view.ts";
import { profileOf } from "../matches/profile.ts";
import { headToHead } from "../matches/results.ts";
import { nameIn } from "../players/people.ts";
import { sessions } from "../players/session.ts";

const RECENT_SHOWN = 5;

export const stats = subcommand({
  name: "stats",
  options: { player: user, against: user },
  texts: (t) => t.commands.stats,
  async run({ tx, t, interaction }, { player, against }) {
    const { id } = player ?? interaction.person;
    if (against?.id === id) return { refused: "against-self" };
    const session = await tx.get(sessions, id);
    if (!session)
      return { refused: id === interaction.person.id ? "never-played" : "nothing-to-show" };

    const texts = t.standings;
    const profile = await profileOf(tx, interaction, session);
    const fields = [recordField(t, profile)];
    const addField = (name: string, lines: string[]) => {
      if (lines.length > 0) fields.push({ name, value: lines.join("\n") });
    };

    if (against) {
      const rival = await tx.get(sessions, against.id);
      const tally = rival ? await headToHead(tx, [session.player, rival.player]) : NO_RESULTS;
      addField(texts.against(asText(against.name)), [texts.tally(tally)]);
    }
    addField(texts.throws, throwLines(t, profile));
    const recent = profile.recent
      .slice(0, RECENT_SHOWN)
      .map(async ({ match, side }) =>
        recentLine(t, await viewMatch(tx, match, interaction.guildId), side),
      );
    addField(texts.recent, await Promise.all(recent));

    const title = texts.statsTitle(asText(nameIn(session, interaction.guildId)));
    return privately({ embeds: [{ title, color: COLOURS.court, fields }] });
  },
});
