import { number } from "../../../i18n/texts/ja.ts";
import type { en } from "./en.ts";

export const ja: typeof en = {
  title: "あなたのデータ",
  stored:
    "DiscordのIDと表示名、通算成績、連続記録、レート、直近100ラウンドの手は、あなたが削除するまで保存します。試合は終了から90日間、みんなでじゃんけんは30日間、今日のパズルで出した手は約3日間保存します。メッセージを読むことはありません。",
  status: {
    open: "挑戦：**許可**",
    closed: "挑戦：**拒否**",
    listed: "ランキング：**表示**",
    hidden: "ランキング：**非表示**",
    blocked: (count) => `ブロック中：**${number(count)}人**`,
  },
  close: "挑戦を拒否",
  reopen: "挑戦を許可",
  hide: "順位を隠す",
  show: "順位を表示",
  block: "メンバーをブロック",
  unblock: "メンバーのブロックを解除",
  blocked: (mention) => `${mention} をブロックしました。相手には通知されません。`,
  unblocked: (mention) => `${mention} のブロックを解除しました。`,
  unblockAll: "全員解除",
  export: "書き出し",
  exported: "あなたについて保存しているデータはこちらです。",
  erase: "削除",
  askErase:
    "すべてのサーバーから、あなたの名前、試合、通算成績、レートを削除しますか？元には戻せず、進行中の対人戦は負けになり、賞品のロールは外されます。プライバシー設定、出場停止、1日の上限は、IDの代わりのコードにひも付けて残ります。投稿済みのメッセージは消えません。",
  erased: "データを削除しました。",
  commands: {
    privacy: { about: "データの書き出しや削除、ブロック、挑戦やランキング掲載の拒否ができます" },
  },
  refusals: {
    "block-self": "自分はブロックできません。ほかのメンバーを選んでください。",
    "too-many-blocks": (most) =>
      `ブロックできるのは${number(most)}人までです。誰かを解除するか、すべての挑戦を拒否してください。`,
  },
};
