import type { en } from "./en.ts";

export const ja: typeof en = {
  title: "テニス式スコアで競うじゃんけん",
  intro:
    "グーはチョキに、パーはグーに、チョキはパーに勝ちます。下のボタンを押してください。1ゲームは30秒ほどです。",
  scoringTitle: "スコアの数え方",
  scoring:
    "ラブ、15、30、40、そして**ゲーム**。40オール（デュース）からは2ポイント連取が必要です。6ゲーム取ると**セット**獲得、2セット取ると**マッチ**の勝利です。",
  commandsTitle: "コマンド",
  uses: {
    play: "CPUや友だちと対戦",
    open: "対戦相手を募集",
    group: "みんなで順番を決める",
    daily: "今日のパズル",
    tournament: "大会を開く",
    standings: "ランキングを見る",
  },
  slowDuels: "時間が合わなくても大丈夫です。挑戦は1日有効で、ターン制で対戦できます。",
  moreTitle: "その他",
  commands: {
    help: { about: "遊び方と、テニスのスコアの数え方" },
  },
  play: { easy: "すぐ遊ぶ", hard: "強敵と遊ぶ", open: "対戦相手を募集" },
};
