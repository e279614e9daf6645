import { roleMention, TimestampStyles, time, userMention } from "discord.js";
import { z } from "zod";
import type { Transaction } from "../../db/transaction.ts";
import { COLOURS, row } from "../../discord/controls.ts";
import { fetchMember } from "../../discord/guild.ts";
import { announce, job } from "../../discord/messages/jobs.ts";
import type { Message } from "../../discord/reply.ts";
import { paragraphs } from "../../discord/text.ts";
import { SHORTFALLS, shortfallOf, WINS_FOR_A_TITLE } from "../../game/ratings/title.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { contestantOf, nameText, nameTexts } from "../players/names.ts";
import { sessionOf } from "../players/session.ts";
import { chosenRoles } from "../roles/chosen.ts";
import { serverCatalogue } from "../servers/language.ts";
import { pingableIn, serverOf } from "../servers/server.ts";
import { MEDALS, NAME_IN_A_ROW, rankedLines, standingsAction } from "../standings/embed.ts";
import { type Ladder, rankingIndex } from "../standings/standing.ts";
import { type RankedRow, type StandingsView, viewStandings } from "../standings/standings-view.ts";
import { honourId, honours } from "./honours.ts";
import { honoursRanking, ICONS } from "./honours-table.ts";
import { scheduleOf } from "./schedule.ts";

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

/** Explains the title, where the rows alone do not. `rows` are the first page. */
function titleNotes(t: Catalogue, champion: RankedRow, rows: readonly RankedRow[]): string[] {
  const { titleRule, tieRule, passedOver } = t.seasons.podium;
  const names = nameTexts(
    t,
    rows.map(({ who }) => who),
    NAME_IN_A_ROW,
  );
  const others = rows.flatMap(({ place, standing: { player, duels } }, at) =>
    duels && place <= champion.place && player !== champion.standing.player
      ? { name: names[at], shortfall: shortfallOf(duels.tally), level: place === champion.place }
      : [],
  );
  const reasons = SHORTFALLS.flatMap((shortfall) => {
    const short = others.filter((each) => each.shortfall === shortfall).map(({ name }) => name);
    return short.length > 0 ? passedOver[shortfall]({ names: short.join(", ") }) : [];
  });
  return [
    ...(reasons.length > 0 ? [titleRule({ wins: WINS_FOR_A_TITLE }), ...reasons] : []),
    ...(others.some(({ level, shortfall }) => level && !shortfall) ? [tieRule] : []),
  ];
}

/** The top three, and the champion's row if it is further down. */
function podiumLines(t: Catalogue, { ranking, rows }: StandingsView, champion?: RankedRow) {
  const top = rows.slice(0, MEDALS.length);
  const shown = champion && !top.includes(champion) ? [...top, champion] : top;
  const gap = champion === rows[top.length] ? -1 : top.length;
  return rankedLines(
    t,
    ranking,
    shown.map((each) => ({ ...each, own: false, rank: each === champion ? 1 : each.rank })),
    gap,
  );
}

async function nextSeasonLine(tx: Transaction, t: Catalogue, guildId: string): Promise<string> {
  const [{ season }, { endsAt }] = [await serverOf(tx, guildId), await scheduleOf(tx, guildId)];
  const { next, until } = t.seasons.podium;
  const end =
    endsAt !== null && until({ when: time(new Date(endsAt), TimestampStyles.LongDateShortTime) });
  return paragraphs([next({ season }), end]);
}

/** Null for a season whose tables list nobody. One without duels shows its solo table. */
async function podiumMessage(
  tx: Transaction,
  podium: Podium,
  championLeft: boolean,
): Promise<Message | null> {
  const { guildId, season, won } = podium;
  const champion = await listedChampion(tx, podium);
  const [duels, solo] = await Promise.all([
    viewStandings(tx, podium, "duels", 1, champion?.player ?? null),
    viewStandings(tx, podium, "solo", 1, null),
  ]);
  const view = duels.rows.length > 0 ? duels : solo;
  const { ranking, rows } = view;
  if (rows.length === 0) return null;

  const t = await serverCatalogue(tx, guildId, "en");
  const words = t.seasons.podium;
  const players = await tx.countAbove(rankingIndex(podium, ranking), -1);
  const soloists = ranking === "duels" ? solo.rows.filter(({ place }) => place === 1) : [];
  const bestSolo = soloists.length === 1 ? soloists[0]?.who : undefined;
  const championsRow = duels.below ?? rows.find(({ own }) => own);
  const notes = [
    words.players[ranking]({ count: players }),
    ...(won ? [] : [words.noChampion({ wins: WINS_FOR_A_TITLE })]),
    ...(championsRow ? titleNotes(t, championsRow, rows) : []),
  ];
  const name = champion && nameText(t, contestantOf(champion, guildId), NAME_ON_THE_PODIUM);
  const { championRole } = await chosenRoles.of(tx, guildId);
  const absence = name &&
    championLeft && [
      words.left({ name }),
      championRole && words.roleUnheld({ role: roleMention(championRole) }),
    ];
  const description = paragraphs(
    [
      `### 🏁 ${words.over({ season })}`,
      name && `# ${ICONS.season} ${name}`,
      ...(absence || []),
      ...podiumLines(t, view, championsRow),
      ...notes.map((note) => `-# ${note}`),
    ],
    [bestSolo && `🤖 ${words.bestSolo({ name: nameText(t, bestSolo, NAME_ON_THE_PODIUM) })}`],
    [await nextSeasonLine(tx, t, guildId)],
  );
  const table = (label: string, ranking: string) =>
    standingsAction.button(label, { ranking, season, page: 1, key: "table" });
  // Discord shows the mention of someone who has left as an unknown user.
  const hailed = championLeft ? undefined : champion;
  return {
    content: hailed && `🎉 ${words.champion({ mention: userMention(hailed.userId), season })}`,
    embeds: [{ description, color: COLOURS.trophy }],
    components: [
      row(table(words.table, ranking), table(honoursRanking.label(t), honoursRanking.name)),
    ],
    pings: hailed ? await pingableIn(tx, guildId, [hailed.userId]) : [],
  };
}

/** A champion who has left keeps the title. If Discord cannot say, the podium does not wait for it. */
export const podiumPost = job("podium", podiumSchema, async (podium, ctx) => {
  const [channelId, ...channels] = podium.channels;
  const champion = await ctx.read((tx) => listedChampion(tx, podium));
  const member = champion && (await fetchMember(ctx.api.lookUp, podium.guildId, champion.userId));
  const message = await ctx.read((tx) => podiumMessage(tx, podium, member === "gone"));
  if (!message || !channelId) return {};
  const undeliverable = async (tx: Transaction) => owePodium(tx, { ...podium, channels });
  return announce({ channelId, message, undeliverable }, ctx);
});

export function owePodium(tx: Transaction, podium: Podium): void {
  const [channelId] = podium.channels;
  if (channelId) podiumPost.owe(tx, channelId, podium);
}
