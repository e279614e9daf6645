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
  list: "返事待ちの挑戦",
  numbered: (number) => `挑戦${number}`,
  notPinged: "24時間以内にすでに挑戦しているため、相手には通知していません。",
  allSealed: "すべて封印しました。次の番が来たら呼び出します。",
  sealAhead: (most) => `いま${most}手まで封印できます。相手が手を出すまで、誰にも見えません。`,
  slow: "好きなときに進めるターン制の対戦です。",
  liveOrSlow: (minutes) =>
    `${minutes}分以内に受ければライブ対戦、それ以降は好きなときに進めるターン制です。`,
  ahead: "先に出す",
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
      `その挑戦はすでに返事待ちです。条件を変えるには、コマンドでもう一度送ってください。期限：${fromNow(until)}`,
    "own-challenge": "これはあなたの挑戦状です。ほかの人が受けるのを待ちましょう。",
    "not-your-challenge":
      "これはあなた宛ての挑戦ではありません。`/rps open` で自分の挑戦状を出しましょう。",
    paused: (until) =>
      `そのメンバーへの前回の挑戦は成立しませんでした。次回の挑戦：${fromNow(until)}`,
    "not-accepting": "そのメンバーは挑戦を受け付けていません。`/rps open` を試してください。",
    "you-blocked": "そのメンバーをブロックしています。`/rps privacy` で解除できます。",
    "rival-deleted": "そのプレイヤーはデータを削除しました。`/rps open` で挑戦状を出しましょう。",
    "rival-barred":
      "そのメンバーはこのサーバーの対人戦で出場停止になっています。`/rps open` を試してください。",
    "cannot-take": "この挑戦は今は受けられません。`/rps open` で自分の挑戦状を出しましょう。",
    "not-challenger": "先に出せるのは挑戦した人だけです。対戦するには挑戦を受けてください。",
    "all-sealed": (most) => `封印できるのは${most}手までです。次は相手の番です。`,
    "one-each": "その相手とはターン制の対戦が進行中です。`/rps score` で呼び戻せます。",
    "no-room": (most) =>
      `ターン制の対戦と返事待ちの挑戦は合わせて${most}件までです。\`/rps score\` から1つ終えるか、挑戦を取り下げてください。`,
  },
  noStakes: "今回は賭けなしの再戦です。",
};
