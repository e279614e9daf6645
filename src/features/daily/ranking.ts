import type { Transaction } from "../../db/transaction.ts";
import { MOST_ROUNDS } from "../../game/daily/rule.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { namesByPlayer } from "../players/names.ts";
import { sessions } from "../players/session.ts";
import { MEDALS, NAME_IN_A_ROW, tableLines } from "../standings/embed.ts";
import type { OtherRanking } from "../standings/hooks.ts";
import { pageOf } from "../standings/standings-view.ts";
import { dailyIndex } from "./records.ts";
import { serversToday } from "./today.ts";

/** A page of a server's table for one puzzle. It has no lines if nobody listed has finished it. */
export async function dailyTable(
  tx: Transaction,
  t: Catalogue,
  { guildId, day }: { readonly guildId: string; readonly day: number },
  wanted = 1,
  viewer?: string,
) {
  const index = dailyIndex(guildId, day);
  const { page, pages, entries } = await pageOf(tx, index, wanted);
  const players = entries.map(({ member }) => member);
  const nameOf = await namesByPlayer(tx, t, players, guildId, NAME_IN_A_ROW);
  const rows = entries.map(({ member, score, place }) => {
    const row = { name: nameOf(member), own: member === viewer };
    if (score === 0) return { ...row, figures: ["-", "X"], medal: undefined };
    const figures = [place, MOST_ROUNDS + 1 - score].map(String);
    return { ...row, figures, medal: MEDALS[place - 1] };
  });
  return { page, pages, lines: rows.length > 0 ? tableLines([t.daily.rounds], rows) : [] };
}

function renderOf(when: "today" | "yesterday"): OtherRanking["render"] {
  return async ({ tx, interaction }, t, guildId, wanted) => {
    const day = (await serversToday(tx, guildId)).day - (when === "today" ? 0 : 1);
    const viewer = (await tx.get(sessions, interaction.person.id))?.player;
    const { lines, ...pages } = await dailyTable(tx, t, { guildId, day }, wanted, viewer);
    const { empty, legend } = t.daily.tables[when];
    return {
      title: t.daily.title({ day }),
      description: lines.join("\n") || empty,
      legend,
      ...pages,
    };
  };
}

export const todaysRanking: OtherRanking = {
  name: "daily",
  label: (t) => t.daily.name,
  render: renderOf("today"),
};

export const yesterdaysRanking: OtherRanking = {
  name: "yesterday",
  reachedFrom: todaysRanking.name,
  label: (t) => t.daily.tables.yesterday.name,
  render: renderOf("yesterday"),
};
