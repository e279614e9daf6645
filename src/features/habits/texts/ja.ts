import type { en } from "./en.ts";

export const ja: typeof en = {
  tells: {
    name: "あなたの癖",
    after: { any: "ふだんから", win: "勝ったあと", loss: "負けたあと", draw: "あいこのあと" },
    afterHand: (hand) => `${hand}のあと`,
    hands: {
      own: { 0: "同じ手", 1: "次の手（✊→✋→✌️）", 2: "前の手（✊→✌️→✋）" },
      theirs: { 0: "相手の直前の手", 1: "相手の直前の手に勝つ手", 2: "相手の直前の手に負ける手" },
    },
    tell: (when, hand, followed, chances) =>
      `${when} ${hand}を出しがちです（${chances}回中${followed}回）。`,
    advice: (hand) => `気づいた相手の裏をかくなら、${hand}を出しましょう。`,
    none: "まだ癖は見つかっていません。偶然では説明できなくなると表示されます。",
    scope: (rounds) =>
      `偶然なら3回に1回です。終了した試合の${rounds}ラウンドから。あなたにだけ表示されます。`,
  },
  saw: {
    name: "CPUの読み",
    summary: (right, guesses) =>
      `あなたの手を**${guesses}回中${right}回**当てました。偶然なら3回に1回です。`,
    columns: "ラウンド、予想、自信 → あなたの手",
    right: "予想が的中。",
    noIdea: "まだ手がかりがありませんでした。",
    bluff: "用心やはったりで、予想に勝つ手以外を出しました。",
    more: "`/rps stats` であなたの癖がわかります。",
  },
  refusals: {
    "not-yours":
      "対戦した人の読まれ方がわかるため、本人だけが見られます。`/rps play level:hard` で試してみましょう。",
  },
};
