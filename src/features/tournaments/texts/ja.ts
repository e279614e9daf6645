import { number } from "../../../i18n/texts/ja.ts";
import type { en } from "./en.ts";

export const ja: typeof en = {
  startsAt: (when) => `開始：${when}`,
  startsByHand: (when) => `主催者が開始します。\n受付期限：${when}`,
  entrants: (count, most) => `参加者：${number(count)}人（定員${number(most)}人）`,
  more: (count) => `ほか${count}人`,
  join: "参加",
  leave: "辞退",
  start: "開始",
  cancel: "中止",
  champion: (name) => `優勝：${name}`,
  closed: {
    cancelled: "トーナメントは中止されました。",
    skipped: "今週はお休みです。",
    unstarted: "開始されなかったため、終了しました。",
    "too-few": "参加者が2人に満たなかったため、終了しました。",
    missed: "受付または開始の時刻に停止していたため、中止しました。",
  },
  askCancel: "トーナメント全体を中止しますか？",
  duelsCarryOn: "進行中の試合は、通常の対人戦として続きます。",
  titles: (count) => `トーナメント優勝：${number(count)}回`,
  organisers: (who) => `トーナメントを開催できる人：**${who}**`,
  who: { managers: "管理者", everyone: "全員" },
  commands: {
    tournament: {
      about: "勝ち抜き戦やアリーナを開く、または再表示する",
      format: "各試合の長さ。省略すると1ゲームです",
      name: "トーナメントの名前",
      starts: "何分後に自動で開始するか",
      at: "開始日時（サーバーのタイムゾーン）。例：金曜 20時",
      repeat: "毎週同じ時刻に開催します",
      role: "優勝者に引き継がれるロール",
      style: "既定は勝ち抜き戦。アリーナでは全員が最後まで対戦します",
    },
    organisers: "トーナメントを開催できる人",
  },
  refusals: {
    "managers-organise":
      "ここでトーナメントを開催できるのは管理者だけです。管理者は `/rps-admin settings` で変更できます。",
    "bot-cannot-post": (permissions, channelId) =>
      `試合の呼び出しには、ここに投稿できる必要があります。<#${channelId}> でBotに ${permissions} の権限を付けるか、別のチャンネルを使ってください。`,
    "thread-locked":
      "このスレッドはロックされているため、誰もボタンを押せません。ロックを解除するか、別のチャンネルを使ってください。",
    "bot-not-in-thread":
      "Botがこのプライベートスレッドに参加していないため、試合の呼び出しができません。ここでBotをメンションして追加するか、別のチャンネルを使ってください。",
    "bot-not-in-server":
      "このサーバーにはコマンドだけが追加されていて、Botが参加していないため、試合の呼び出しができません。管理者に `bot` スコープ付きで招待し直してもらってください。",
    "tournament-elsewhere": (channelId) =>
      `そのトーナメントは <#${channelId}> で開催中です。そちらで参加してください。`,
    "tournament-over": "このトーナメントは終了しました。`/rps tournament` で次を開催できます。",
    "not-organiser": "その操作ができるのは、トーナメントの主催者か管理者だけです。",
    "already-joined": "すでに参加しています。出番が来たらお呼びします。",
    full: (most) => `定員の${number(most)}人に達しています。辞退者が出ると枠が空きます。`,
    "not-entered": "このトーナメントに参加していません。",
    "at-and-starts":
      "`at` と `starts` はどちらも開始時刻の指定です。`at:金曜 20時` か、30分後なら `starts:30` のどちらかにしてください。",
    "under-way": "トーナメントはすでに始まっています。",
    "other-style": (option, style) =>
      `\`${option}\` は \`style:${style}\` 専用です。追加するか、\`${option}\` を外してください。`,
    "repeat-needs-at":
      "`repeat` には曜日と時刻が必要です。`at:金曜 20時` のように指定してください。",
    "too-many-events": (most) =>
      `管理者とホストのトーナメントは毎週の開催を含めて${most}件までです。どれかが終わるのを待つか、中止してください。オプションなしの \`/rps tournament\` で確認できます。`,
    "too-many-by-members": (most) =>
      `メンバーが開けるトーナメントは合わせて${most}件までです。どれかが終わるのを待つか、管理者に開催を頼んでください。`,
    "hosts-only":
      "`repeat` と `role` を使えるのは管理者とホストだけです。オプションを外すか、管理者かホストに頼んでください。",
    "one-each":
      "すでにトーナメントを開いています。先に終えるか中止してください。オプションなしの `/rps tournament` で確認できます。",
    "not-open": (when) => `まだ参加できません。\n受付開始：${when}`,
    "series-goes-on":
      "このトーナメントは終了しましたが、毎週の開催は続きます。`/rps tournament` で次回を確認できます。",
  },
  weekly: "毎週",
  opensAt: (when) => `受付開始：${when}`,
  prize: (role) => `賞品：${role}`,
  nextCup: (when) => `次回：${when}`,
  seriesCancelled: "毎週の開催を終了しました。",
  seriesEmpty: "3週続けて人が集まらなかったため、毎週の開催を終了しました。",
  askSeries: "今週だけ休みますか？それとも毎週の開催を終了しますか？",
  skipWeek: "今週だけ休む",
  stopSeries: "毎週の開催を終了",
  thisWeek: (when) => `今週の開催：${when}`,
  events: "このサーバーのトーナメント",
  underWay: "開催中",
  joined: (players) => `現在の参加者：${players}人`,
  howToOpen:
    "ボタンを押すと、そのトーナメントを呼び戻します。新しく開くには `/rps tournament` に `name` などのオプションを付けてください。",
  howToMove: "別のチャンネルのトーナメントは、ボタンを押すとここに移動します。",
  channelGone:
    "開催チャンネルが削除されたか、Botから見えなくなっています。見えるようにするか、別のチャンネルで `/rps tournament` を使って移動してください。",
  unseen: (channel) =>
    `${channel} に投稿できませんでした。投稿を許可するか、別のチャンネルで \`/rps tournament\` を使って移動してください。`,
};
