import type { en } from "./en.ts";

export const ja: typeof en = {
  name: "アリーナ",
  minutes: "アリーナの長さ（分）。既定は20",
  playNext: "次の対戦へ",
  howItWorks: (minutes) => `${minutes}分間、次々に対戦します。敗退はなく、得点の多い人が優勝です。`,
  joinForPing: "参加すると開始時にお知らせします。途中参加もできます。",
  firstArePinged: (most) => `開始のお知らせは先着${most}人までです。誰でも途中から参加できます。`,
  scoring:
    "1勝で1点、3連勝目からは2点（🔥）。同点なら対戦数の少ない人、次に先に達した人が上位です。",
  begun: "始まりました。対戦ごとに**次の対戦へ**を押してください。",
  ends: (when) => `終了：${when}`,
  lastDuels: "時間切れです。最後の対戦を待っています。",
  noResults: "まだ結果はありません。**次の対戦へ**で参加できます。",
  playing: (names) => `対戦中：${names}`,
  entrants: (count) => `参加者：${count}人`,
  longest: (name, wins) => `最多連勝：${name}の${wins}連勝`,
  noTitle: (name, wins) =>
    `${name}が首位ですが、優勝には対戦での${wins}勝が必要です。優勝者はいません。`,
  noDuels: "終了した対戦がないため、優勝者はいません。",
  looking: "対戦相手を探しています…",
  becomesBoard: "このメッセージがそのままボードになります。",
  looksUntil: (when) => `検索の終了：${when}`,
  resting: (when) => `棄権のあとは1分間の休みです。検索の開始：${when}`,
  stopped: "検索を終了しました。対戦するときに押してください。",
  noMoreDuels: "このアリーナでの対戦は終了です。",
  standing: (place, points) => `${place}位・${points}点`,
  firstDuel: "初戦",
  uncounted: "この対戦は順位表に数えられませんでした。",
  forfeitOnce: "劣勢でない相手の棄権で得点できるのは、同じ相手につき1回だけです。",
  askResign: "この対戦を棄権しますか？相手が得点し、あなたは1分間休みになります。",
  columns: { points: "得点", duels: "試合" },
  refusals: {
    "time-up": "時間切れのため、新しい対戦はありません。最後の対戦のあとに結果を発表します。",
    full: (most) => `アリーナは${most}人で満員です。`,
    "no-leaving": "すでに始まっています。やめるときは、次の対戦を始めなければ大丈夫です。",
  },
};
