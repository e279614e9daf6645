import { number } from "../../../i18n/texts/ja.ts";
import type { en } from "./en.ts";

export const ja: typeof en = {
  title: "このサーバーの設定",
  saved: "保存しました。進行中の対人戦の制限時間は変わりません。",
  clock: (seconds) => `制限時間：**${number(seconds)}秒**`,
  format: (format) => `対人戦の形式：**${format}**`,
  channel: (channelId) => `遊べる場所：<#${channelId}> とスレッド`,
  anywhere: "遊べる場所：**どこでも**",
  pingsOn: "メンション通知：**オン**",
  pingsOff: "メンション通知：**オフ**",
  language: (name) => `言語：**${name}**`,
  automatic: "Discordに合わせる",
  commands: {
    settings: {
      about: "このサーバーの設定を表示・変更します",
      clock: "対人戦で、相手が手を出してからの制限時間（秒）",
      format: "形式を指定しなかった対人戦で使う形式",
      channel: "遊べる場所を、このチャンネルとそのスレッドに限定します",
      anywhere: "すべてのチャンネルで遊べるように戻します",
      pings: "Botがプレイヤーにメンションで通知してよいかどうか",
      language: "公開メッセージの言語",
      clear: "設定を初期値に戻す",
    },
  },
  refusals: {
    barred: "あなたはこのサーバーの対人戦で出場停止になっています。解除できるのは管理者です。",
    "needs-server": "この機能は、このBotを追加したサーバーでのみ使えます。そちらで試してください。",
    "wrong-channel": (channelId) =>
      `このサーバーで遊べる場所は <#${channelId}> です。そちらでもう一度どうぞ。`,
    "not-manager": "「サーバー管理」の権限が必要です。管理者に頼んでください。",
    "channel-and-anywhere":
      "`channel` と `anywhere` は同時に指定できません。どちらか一方にしてください。",
    "set-and-clear": (name) =>
      `\`${name}\` の設定と解除が同時に指定されています。どちらか一方にしてください。`,
    "bot-absent":
      "このサーバーにはコマンドだけが追加されていて、Botが参加していないため、応答はできますが投稿はできません。`bot` スコープ付きで招待し直してください。",
    unseen: (permissions) =>
      `ここではあなたに ${permissions} の権限がないため、ほかの人には見えません。別のチャンネルで試すか、このBotの追加を管理者に頼んでください。`,
    "cannot-post": (channelId, permissions, option) =>
      `<#${channelId}> には投稿できません。Botに${permissions}の権限を付けるか、\`${option}\` で別のチャンネルを選んでください。`,
  },
  howToChange: "変更するには、`/rps-admin settings` にオプションを付けて実行してください。",
  channelGone:
    "プレイ用のチャンネルが削除されたため、どこでもプレイできます。`channel` で別のチャンネルを選ぶか、`anywhere` を使ってください。",
  chosenGone: (option) =>
    `\`${option}\` のチャンネルが削除されたか、Botから見えなくなっています。別のチャンネルを選ぶか、\`clear\` で解除してください。`,
  permissions: {
    ViewChannel: "チャンネルを見る",
    SendMessages: "メッセージを送信",
    SendMessagesInThreads: "スレッドでメッセージを送信",
    UseExternalApps: "外部のアプリを使用",
    EmbedLinks: "埋め込みリンク",
  },
  channelHidden:
    "Botからこのチャンネルが見えないため、応答しかできません。投稿できるように「チャンネルを見る」の権限を付けてください。",
};
