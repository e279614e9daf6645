import { setImmediate as nextTurn } from "node:timers/promises";
import type { Transaction } from "../../db/transaction.ts";
import type { JobContext } from "../../discord/messages/jobs.ts";
import { LEVELS_BY_MERIT } from "../../game/opponents/levels.ts";
import { shownRating } from "../../game/ratings/title.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { zoned } from "../calendar/local-time.ts";
import { type Session, sessionOf } from "../players/session.ts";
import { serverOf } from "../servers/server.ts";
import {
  type Ladder,
  meritIn,
  type Ranking,
  rankingIndex,
  standingId,
  standings,
} from "../standings/standing.ts";
import { honours, honoursIndex } from "./honours.ts";
import { titleText } from "./honours-table.ts";

/** Of each table. With the longest names, all three then fit in Discord's 10 MB. */
export const MOST_ROWS = 10_000;

/** Each costs four round trips to a Redis, and holds up a click for some tens of milliseconds. */
const BATCH = 500;

/** Lets clicks be answered between one batch and the next. */
export async function inBatches<In, Out>(
  items: readonly In[],
  work: (batch: In[]) => Out[] | Promise<Out[]>,
): Promise<Out[]> {
  const done: Out[] = [];
  for (let from = 0; from < items.length; from += BATCH) {
    await nextTurn();
    done.push(...(await work(items.slice(from, from + BATCH))));
  }
  return done;
}

type Read = JobContext["read"];

/** A table, as a spreadsheet's rows. */
export interface Sheet {
  readonly name: string;
  readonly headings: readonly string[];
  readonly rows: readonly (readonly (string | number | null)[])[];
  /** Whether the table goes on past `MOST_ROWS`. */
  readonly cut: boolean;
}

interface Listed {
  readonly player: string;
  readonly hidden: boolean;
}

/** The records that an index lists, highest first, with their players. */
async function readListed<T extends Listed>(
  read: Read,
  index: string,
  find: (tx: Transaction, member: string) => Promise<T | undefined>,
) {
  const entries = await read((tx) => tx.range(index, { descending: true, limit: MOST_ROWS + 1 }));
  const withPlayer = async (tx: Transaction, member: string) => {
    const record = await find(tx, member);
    const session = record && !record.hidden && (await sessionOf(tx, record.player));
    return session ? [{ record, session }] : [];
  };
  const found = await inBatches(entries.slice(0, MOST_ROWS), (batch) =>
    read((tx) => Promise.all(batch.map(({ member }) => withPlayer(tx, member)))),
  );
  return { listed: found.flat(), cut: entries.length > MOST_ROWS };
}

const MONTH =
  "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)";

/** What a spreadsheet would convert. */
const NOT_TEXT = [
  /^(?:R?\p{Sc} ?)?[\d.(][\d\s.,:/%()e+-]*(?:\p{Sc}|[ap]m)?$/iu,
  new RegExp(`^(?:\\d+[ ./-]*${MONTH}[\\d ,./-]*|${MONTH}[ ./-]*\\d[\\d ,./-]*)$`, "i"),
  /^(?:true|false|wahr|falsch|verdadero|verdadeiro|falso|vrai|faux)$/i,
  /^#(?:n\/a|[a-z/0]+[!?])$/i,
];

/** "007", "$5", "May 5", "TRUE" and "#N/A" are marked as a formula is. */
const keptAsText = (words: string) =>
  NOT_TEXT.some((form) => form.test(words)) ? `'${words}` : words;

const namesOf = ({ name, nicknames, username }: Session, guildId: string) => [
  keptAsText(nicknames[guildId] ?? name),
  username && keptAsText(username),
];

export async function rankingSheet(
  read: Read,
  t: Catalogue,
  ladder: Ladder,
  ranking: Ranking,
): Promise<Sheet> {
  const { listed, cut } = await readListed(read, rankingIndex(ladder, ranking), (tx, player) =>
    tx.getIfSound(standings, standingId(ladder, player)),
  );
  // Play goes on while they are read, so the places come from the rows as they were found.
  const ranked = listed
    .map((each) => ({ ...each, merit: meritIn(ranking, each.record) }))
    .sort((a, b) => (b.merit ?? 0) - (a.merit ?? 0));
  let place = 0;
  const rows = ranked.map(({ record, session, merit }, at) => {
    if (merit !== ranked[at - 1]?.merit) place = at + 1;
    const { duels, soloWins } = record;
    const figures =
      ranking === "duels" && duels
        ? [shownRating(duels), duels.tally.win, duels.tally.loss, duels.tally.draw]
        : LEVELS_BY_MERIT.map((level) => soloWins[level] ?? 0);
    return [place, ...namesOf(session, ladder.guildId), ...figures];
  });

  const { columns } = t.seasons;
  const figures =
    ranking === "duels"
      ? [columns.rating, columns.wins, columns.losses, columns.draws]
      : LEVELS_BY_MERIT.map((level) => t.game.levels[level]);
  const headings = [columns.place, columns.name, columns.username, ...figures];
  return { name: `season-${ladder.season}-${ranking}`, headings, rows, cut };
}

export async function honoursSheet(read: Read, t: Catalogue, guildId: string): Promise<Sheet> {
  const { timezone } = await read((tx) => serverOf(tx, guildId));
  const { listed, cut } = await readListed(read, honoursIndex(guildId), (tx, id) =>
    tx.getIfSound(honours, id),
  );
  const rowOf = ({ record: { at, title }, session }: (typeof listed)[number]) => [
    zoned(at, timezone).toPlainDate().toString(),
    titleText(t, title, keptAsText),
    ...namesOf(session, guildId),
  ];
  const rows = await inBatches(listed, (batch) => batch.map(rowOf));
  const { date, title, name, username } = t.seasons.columns;
  return { name: "honours", headings: [date, title, name, username], rows, cut };
}
