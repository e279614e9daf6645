import { fromNow } from "../../../i18n/markup.ts";
import type { en } from "./en.ts";

export const ja: typeof en = {
  challenges: (challenger, target) => `${challenger}が${target}に挑戦`,
  challengesAnyone: (challenger) => `${challenger}が対戦相手を募集中`,
  lapses: (when) => `期限：${when}`,
  closed: {
    declined: "挑戦は断られました。",
    withdrawn: "挑戦は取り下げられました。",
    lapsed: "返事がないまま期限が切れました。",
  },
  accept: "受ける",
  decline: "断る",
  withdraw: "取り下げ",
  rematchOn: "再戦スタート！挑戦状がそのままボードになりました。",
  termsChanged:
    "条件が変わったため、まだ受けていません。この条件でよければ、新しいメッセージの「受ける」を押してください。",
  commands: {
    open: { about: "誰でも受けられる挑戦状を出します" },
  },
  refusals: {
    "challenge-self": "自分には挑戦できません。`opponent` を省略するとCPUと対戦できます。",
    "challenge-bot": "ほかのBotとは対戦できません。`opponent` を省略するとCPUと対戦できます。",
    "challenge-closed":
      "この挑戦は、すでに誰かが受けたか、終了しています。`/rps open` で自分の挑戦状を出しましょう。",
    "challenge-pending": (until) =>
      `すでに返事待ちの挑戦があります。条件を変えるにはもう一度送信し、別の人に挑戦するには先に取り下げてください。期限：${fromNow(until)}`,
    "own-challenge": "これはあなたの挑戦状です。ほかの人が受けるのを待ちましょう。",
    "not-your-challenge":
      "これはあなた宛ての挑戦ではありません。`/rps open` で自分の挑戦状を出しましょう。",
    paused: (until) =>
      `そのメンバーへの前回の挑戦は成立しませんでした。次回の挑戦：${fromNow(until)}`,
    "not-accepting": "そのメンバーは挑戦を受け付けていません。`/rps open` を試してください。",
    "you-blocked": "そのメンバーをブロックしています。`/rps privacy` で解除できます。",
    "rival-in-duel": "そのメンバーは別の対人戦の途中です。終わってからもう一度どうぞ。",
    "rival-deleted": "そのプレイヤーはデータを削除しました。`/rps open` で挑戦状を出しましょう。",
    "rival-barred":
      "そのメンバーはこのサーバーの対人戦で出場停止になっています。`/rps open` を試してください。",
    "cannot-take": "この挑戦は今は受けられません。`/rps open` で自分の挑戦状を出しましょう。",
  },
  noStakes: "今回は賭けなしの再戦です。",
};
