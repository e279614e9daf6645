// Model-translated, and not yet checked by a native speaker.
import type { en } from "./en.ts";

export const ja: typeof en = {
  title: "テニス式スコアで競うじゃんけん",
  intro:
    "`/rps play` で始めて、ボタンか `/rps move` で手を出します。`opponent` を指定すると、その人に挑戦できます。グーはチョキに、パーはグーに、チョキはパーに勝ちます。",
  scoringTitle: "スコアの数え方",
  scoring: [
    "**ポイント**：じゃんけんに1回勝つと獲得です。あいこはやり直します。",
    "**ゲーム**：ラブ、15、30、40と進み、次で獲得です。40オール（デュース）からは2ポイント連取が必要で、その1本目がアドバンテージです。",
    "**セット**：2ゲーム差をつけて6ゲーム先取です。",
    "**マッチ**：2セット先取です。手早く遊ぶなら、短い `format` を選びましょう。",
  ].join("\n"),
  commandsTitle: "コマンド",
  commands: {
    help: { about: "遊び方と、テニスのスコアの数え方" },
  },
};
