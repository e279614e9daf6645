import { number } from "../../../i18n/texts/ja.ts";
import type { en } from "./en.ts";

export const ja: typeof en = {
  rankings: { duels: "対人戦", solo: "CPU戦" },
  title: (ranking, season) => `${ranking}ランキング · シーズン${number(season)}`,
  empty: {
    duels: "レート戦はまだありません。`/rps open` で始めましょう。",
    solo: "まだ勝者がいません。`/rps play` で、1ゲーム以上の形式でCPUに勝ちましょう。",
  },
  legend: {
    duels: "このサーバーでの、シーズン中のレート戦。",
    solo: "CPU戦の勝利数（1ゲーム以上）。",
  },
  page: (page, pages) => `${number(page)}/${number(pages)}ページ`,
  idle: (days) => `${days}日間レート戦なし。`,
  previous: "前へ",
  next: "次へ",
  statsTitle: (name) => `${name}の成績`,
  rating: (rating, place) => `レート **${rating}**（${number(place)}位）`,
  unlistedRating: (rating) => `レート ${rating}（ランキングには非表示）`,
  soloPlace: (place) => `CPU戦ランキング${number(place)}位`,
  throws: "出した手",
  against: (name) => `${name}との対戦成績`,
  recent: "最近の試合",
  outcomes: {
    win: (rival) => `${rival}に勝利`,
    loss: (rival) => `${rival}に敗北`,
    draw: (rival) => `${rival}と引き分け`,
  },
  commands: {
    standings: {
      about: "このサーバーのランキングを表示します",
      table: "対人戦か、CPU戦の勝利数",
      season: "過去のシーズンの番号",
    },
    stats: {
      about: "プレイヤーの戦績、レート、クセを表示します",
      player: "成績を見たい人。省略すると自分です",
      against: "このメンバーとの対戦成績も表示します",
    },
  },
  refusals: {
    "against-self":
      "対戦成績を見るには、別々の2人が必要です。`against` にはほかのメンバーを選んでください。",
    "no-seasons": "このランキングはシーズン別ではありません。`season` を外してください。",
    "no-such-season": (current) =>
      `そのシーズンはまだ開催されていません。1〜${number(current)}から選んでください。`,
  },
  columns: { rating: "レート", record: "勝敗", hard: "難", random: "運", easy: "易" },
  here: (season) => `このサーバー・シーズン${season}`,
  ratedRecord: (tally) => `レート戦：${tally}`,
};
