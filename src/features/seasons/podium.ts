import { TimestampStyles, time, userMention } from "discord.js";
import { z } from "zod";
import type { Transaction } from "../../db/transaction.ts";
import { COLOURS, row } from "../../discord/controls.ts";
import { announcement } from "../../discord/messages/jobs.ts";
import type { Message } from "../../discord/reply.ts";
import { paragraphs } from "../../discord/text.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { contestantOf, nameText } from "../players/names.ts";
import { type Session, sessionOf } from "../players/session.ts";
import { serverCatalogue } from "../servers/language.ts";
import { pingableIn, serverOf } from "../servers/server.ts";
import { MEDALS, rankedLines, standingsAction } from "../standings/embed.ts";
import { type Ladder, RIVALS_FOR_A_TITLE, rankingIndex } from "../standings/standing.ts";
import { type RankedRow, viewStandings } from "../standings/standings-view.ts";
import { honourId, honours } from "./honours.ts";
import { honoursRanking, ICONS } from "./honours-table.ts";
import { scheduleOf } from "./schedule.ts";
import { texts } from "./texts/index.ts";

const NAME_ON_THE_PODIUM = 20;

const podiumSchema = z.object({
  guildId: z.string(),
  season: z.int(),
  /** Whether it had a champion, who may since have hidden or left. */
  won: z.boolean(),
  /** Where to post it. Each is tried if the one before will not have it. */
  channels: z.array(z.string()),
});

type Podium = z.infer<typeof podiumSchema>;

async function listedChampion(tx: Transaction, { guildId, season }: Ladder) {
  const honour = await tx.get(honours, honourId({ guildId, title: { kind: "season", season } }));
  return honour && !honour.hidden ? sessionOf(tx, honour.player) : undefined;
}

/** Explains the title, where the rows alone do not. */
function titleNotes(t: Catalogue, champion: Session, rows: readonly RankedRow[]) {
  const { titleRule, tieRule } = texts(t).podium;
  const own = rows.find(({ standing }) => standing.player === champion.player);
  const level = rows.filter(({ place }) => place === own?.place);
  return [
    ...(own?.place === 1 && level.length === 1 ? [] : [titleRule(RIVALS_FOR_A_TITLE)]),
    ...(level.length > 1 ? [tieRule] : []),
  ];
}

async function nextSeasonLine(tx: Transaction, t: Catalogue, guildId: string): Promise<string> {
  const [{ season }, { endsAt }] = [await serverOf(tx, guildId), await scheduleOf(tx, guildId)];
  const { next, until } = texts(t).podium;
  const end = endsAt !== null && until(time(new Date(endsAt), TimestampStyles.LongDateShortTime));
  return paragraphs([next(season), end]);
}

/** Null for a season whose tables list nobody. One without duels shows its solo table. */
async function podiumMessage(tx: Transaction, podium: Podium): Promise<Message | null> {
  const { guildId, season, won } = podium;
  const [duels, solo] = await Promise.all([
    viewStandings(tx, podium, "duels", 1, null),
    viewStandings(tx, podium, "solo", 1, null),
  ]);
  const { ranking, order, rows } = duels.rows.length > 0 ? duels : solo;
  if (rows.length === 0) return null;

  const t = await serverCatalogue(tx, guildId, "en");
  const words = texts(t).podium;
  const champion = await listedChampion(tx, podium);
  const players = await tx.countAbove(rankingIndex(podium, order), -1);
  const soloists = ranking === "duels" ? solo.rows.filter(({ place }) => place === 1) : [];
  const bestSolo = soloists.length === 1 ? soloists[0]?.who : undefined;
  const notes = [
    words.players[ranking](players),
    ...(won ? [] : [words.noChampion(RIVALS_FOR_A_TITLE)]),
    ...(champion ? titleNotes(t, champion, rows) : []),
  ];
  const description = paragraphs(
    [
      `### 🏁 ${words.over(season)}`,
      champion &&
        `# ${ICONS.season} ${nameText(t, contestantOf(champion, guildId), NAME_ON_THE_PODIUM)}`,
      ...rankedLines(t, order, rows.slice(0, MEDALS.length)),
      ...notes.map((note) => `-# ${note}`),
    ],
    [bestSolo && `🤖 ${words.bestSolo(nameText(t, bestSolo, NAME_ON_THE_PODIUM))}`],
    [await nextSeasonLine(tx, t, guildId)],
  );
  const table = (label: string, name: string) =>
    standingsAction.button(label, { ranking: name, season, page: 1, key: "table" });
  return {
    content: champion && `🎉 ${words.champion(userMention(champion.userId), season)}`,
    embeds: [{ description, color: COLOURS.trophy }],
    components: [
      row(table(words.table, ranking), table(honoursRanking.label(t), honoursRanking.name)),
    ],
    pings: champion ? await pingableIn(tx, guildId, [champion.userId]) : [],
  };
}

export const podiumPost = announcement("podium", podiumSchema, async (tx, podium) => {
  const [channelId, ...channels] = podium.channels;
  const message = await podiumMessage(tx, podium);
  if (!message || !channelId) return null;
  const undeliverable = async (tx: Transaction) => owePodium(tx, { ...podium, channels });
  return { channelId, message, undeliverable };
});

export function owePodium(tx: Transaction, podium: Podium): void {
  const [channelId] = podium.channels;
  if (channelId) podiumPost.owe(tx, channelId, podium);
}
