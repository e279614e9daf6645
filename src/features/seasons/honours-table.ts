import { TimestampStyles, time } from "discord.js";
import { asTextWithPicks } from "../../discord/text.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { namesByPlayer } from "../players/names.ts";
import { sessions } from "../players/session.ts";
import type { OtherRanking } from "../standings/hooks.ts";
import { pageOf } from "../standings/standings-view.ts";
import { honours, honoursIndex, type Title } from "./honours.ts";

const NAME_IN_THE_HONOURS = 16;

export const ICONS = { season: "👑", cup: "🏆" };

/** `asWords` makes an organiser's words fit for where they will stand. */
export function titleText(t: Catalogue, title: Title, asWords: (words: string) => string): string {
  if (title.kind === "season") return t.seasons.season({ season: title.season });
  if (title.name) return asWords(title.name);
  const { style } = title;
  return style === "arena" || style === "league" ? t[style].name : t.seasons.honours.unnamedCup;
}

export const honoursRanking: OtherRanking = {
  name: "honours",
  label: (t) => t.seasons.honours.name,
  async render({ tx, interaction }, t, guildId, wanted) {
    const { page, pages, entries } = await pageOf(tx, honoursIndex(guildId), wanted);
    const found = await Promise.all(entries.map(({ member }) => tx.get(honours, member)));
    const listed = found.flatMap((honour) => (honour && !honour.hidden ? honour : []));
    const viewer = (await tx.get(sessions, interaction.person.id))?.player;
    const champions = listed.map(({ player }) => player);
    const nameOf = await namesByPlayer(tx, t, champions, guildId, NAME_IN_THE_HONOURS);

    const lines = listed.map(({ title, player, at }) => {
      const name = `**${nameOf(player)}**${player === viewer ? " ◂" : ""}`;
      const day = time(new Date(at), TimestampStyles.LongDate);
      return `${ICONS[title.kind]} ${name}\n-# ${titleText(t, title, asTextWithPicks)} · ${day}`;
    });
    const { name, empty, legend } = t.seasons.honours;
    return { title: name, description: lines.join("\n") || empty, legend, page, pages };
  },
};
