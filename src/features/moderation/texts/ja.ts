import type { en } from "./en.ts";

export const ja: typeof en = {
  voided: "対人戦を無効にしました。成績には数えません。",
  barred: (mention) =>
    `${mention} を出場停止にし、このサーバーの対人戦とランキングから外しました。`,
  unbarred: (mention) => `${mention} の出場停止を解除しました。`,
  commands: {
    void: {
      about: "メンバーの進行中の対人戦を、レート変動なしで終了します",
      player: "対戦中のどちらかのプレイヤー",
      rival: "ターン制の対戦が複数あるときの、対戦相手",
    },
    bar: {
      about: "出場停止にして、このサーバーの対人戦とランキングから外します",
      player: "メンバー、または退出した人のID",
      lift: "出場停止を解除します",
    },
  },
  refusals: {
    "no-duel-here": "そのメンバーはこのサーバーで対戦中ではないため、無効にする試合はありません。",
    "not-host": "「サーバー管理」の権限か、`hosts` のロールが必要です。管理者に頼んでください。",
    "own-duel": "自分の対人戦は無効にできません。ほかのホストか管理者に頼んでください。",
    "which-duel": (count) =>
      `そのメンバーには、ここでターン制の対戦が${count}件あります。\`rival\` で相手を指定してください。`,
  },
};
