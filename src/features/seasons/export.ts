import { stringify } from "csv-stringify/sync";
import { z } from "zod";
import type { Transaction } from "../../db/transaction.ts";
import { wordingOf } from "../../discord/commands/offer.ts";
import { integer } from "../../discord/commands/options.ts";
import { subcommand } from "../../discord/commands/subcommand.ts";
import { handleSchema, job } from "../../discord/messages/jobs.ts";
import { liveToken } from "../../discord/messages/message-ref.ts";
import { refuse } from "../../discord/refusal.ts";
import { privately } from "../../discord/reply.ts";
import { paragraphs } from "../../discord/text.ts";
import { catalogueFor } from "../../i18n/languages.ts";
import { asManager } from "../servers/guards.ts";
import { serverOf } from "../servers/server.ts";
import { type Ladder, type Ranking, rankingIndex } from "../standings/standing.ts";
import { honoursSheet, inBatches, MOST_ROWS, rankingSheet, type Sheet } from "./sheets.ts";

/** Excel needs the mark to read UTF-8, and splits at semicolons wherever the comma is the decimal sign. */
async function csvFile({ name, headings, rows }: Sheet, locale: string) {
  const options = {
    delimiter: (0.5).toLocaleString(locale).includes(",") ? ";" : ",",
    record_delimiter: "windows",
    quoted_string: true,
    escape_formulas: true,
  };
  const head = Buffer.from(stringify([headings], { ...options, bom: true }));
  const body = await inBatches(rows, (batch) => [Buffer.from(stringify(batch, options))]);
  return { name: `${name}.csv`, data: Buffer.concat([head, ...body]) };
}

/** Puts the files on the command's answer, which a large server's tables would have kept waiting. */
export const exportJob = job(
  "export",
  z.object({
    guildId: z.string(),
    season: z.int(),
    locale: z.string(),
    answer: handleSchema,
    /** Another season that may have been the one wanted. */
    offer: z.int().optional(),
  }),
  async ({ answer, locale, offer, ...ladder }, { read, api }) => {
    if (!(await read(async ({ now }) => liveToken(answer, now)))) return {};
    const t = catalogueFor(locale, await read(async (tx) => wordingOf(tx)));
    const sheets = [
      await rankingSheet(read, t, ladder, "duels"),
      await rankingSheet(read, t, ladder, "solo"),
      await honoursSheet(read, t, ladder.guildId),
    ].filter(({ rows }) => rows.length > 0);

    const words = t.seasons.export;
    const content = paragraphs([
      sheets.length > 0
        ? words.ready({ season: ladder.season })
        : words.nothing({ season: ladder.season }),
      ...sheets.map(
        ({ name, cut }) => cut && `⚠️ ${words.cut({ file: `${name}.csv`, rows: MOST_ROWS })}`,
      ),
      offer !== undefined && `-# ${words.ended({ season: offer })}`,
    ]);
    const files = await Promise.all(sheets.map((sheet) => csvFile(sheet, locale)));
    return { delivery: await api.edit(answer, { content, files }) };
  },
);

async function listsNobody(tx: Transaction, ladder: Ladder): Promise<boolean> {
  const firstOf = (ranking: Ranking) => tx.range(rankingIndex(ladder, ranking), { limit: 1 });
  return (await Promise.all([firstOf("duels"), firstOf("solo")])).flat().length === 0;
}

export const exportCommand = subcommand({
  admin: true,
  name: "export",
  options: { season: integer({ min: 1, max: 1_000_000 }) },
  texts: (t) => ({ ...t.standings.commands.standings, ...t.seasons.commands.export }),
  run: asManager(async ({ tx, t, interaction }, guildId, asked) => {
    const current = (await serverOf(tx, guildId)).season;
    // Just after a season ends, that is the one which a manager wants.
    const untouched = current > 1 && (await listsNobody(tx, { guildId, season: current }));
    const season = asked.season ?? (untouched ? current - 1 : current);
    const offer = asked.season === undefined && !untouched && current > 1 ? current - 1 : undefined;
    if (season > current) return refuse("standings", "no-such-season", { current });
    const { token, channelId, locale } = interaction;
    const answer = { token, tokenAt: tx.now, channelId, messageId: null, reachable: false };
    exportJob.owe(tx, `export ${guildId}`, { guildId, season, locale, answer, offer });
    return privately({ content: `⏳ ${t.seasons.export.preparing}` });
  }),
});
