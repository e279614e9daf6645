import type { en } from "./en.ts";

export const ja: typeof en = {
  tells: {
    name: "あなたのクセ",
    after: { any: "ふだんから", win: "勝ったあと", loss: "負けたあと", draw: "あいこのあと" },
    afterHand: (hand) => `${hand}のあと`,
    hands: {
      own: { 0: "同じ手", 1: "次の手（✊→✋→✌️）", 2: "前の手（✊→✌️→✋）" },
      theirs: { 0: "相手の直前の手", 1: "相手の直前の手に勝つ手", 2: "相手の直前の手に負ける手" },
    },
    tell: (when, hand) => `${when}、${hand}を出しがちです。`,
    seldom: (when, hand) => `${when}、${hand}をあまり出しません。`,
    count: (followed, chances, luck) => `${chances}回中${followed}回（偶然なら約${luck}回）`,
    advice: (hand) => `相手に気づかれたら、${hand}を出しましょう。`,
    none: "まだクセは見つかっていません。偶然では説明できなくなると表示されます。",
    scope: (rounds, most) =>
      `集計は${rounds}ラウンド（終了した試合の直近${most}ラウンドまで）。あなたにだけ表示されます。`,
  },
  saw: {
    name: "CPUの読み",
    summary: (right, guesses, luck) =>
      `予想の的中は**${guesses}回中${right}回**\n偶然なら約${luck}回です。`,
    columns: "ラウンド、予想、自信 → あなたの手",
    right: "予想が的中。",
    noIdea: "手がかりがありませんでした。",
    bluff: "読まれないよう、あえて予想に従いませんでした。",
    more: "`/rps stats` であなたのクセがわかります。",
  },
  refusals: {
    "not-yours":
      "対戦した人の読まれ方がわかるため、本人だけが見られます。`/rps play level:hard` で試してみましょう。",
  },
};
