import { number } from "../../../i18n/texts/ja.ts";
import type { en } from "./en.ts";

export const ja: typeof en = {
  picture: {
    alt: (players) => `${players}人のトーナメント表。`,
    more: (count) => `ほか${count}試合。`,
  },
  unnamed: "トーナメント",
  startsAt: (when) => `開始：${when}`,
  startsByHand: (when) => `主催者が開始します。\n受付期限：${when}`,
  entrants: (count, most) => `参加者：${number(count)}人（定員${number(most)}人）`,
  join: "参加",
  leave: "辞退",
  start: "開始",
  cancel: "中止",
  ready: "準備OK",
  stages: { 2: "決勝", 4: "準決勝", 8: "準々決勝" },
  roundOf: (players) => `ベスト${number(players)}`,
  decided: {
    play: (winner, loser) => `${winner}が${loser}に勝利`,
    resigned: (winner, loser) => `${winner}が勝ち上がり（${loser}は棄権）`,
    time: (winner, loser) => `${winner}が勝ち上がり（${loser}は時間切れ）`,
    absent: (winner, loser) => `${winner}が不戦勝（${loser}は現れず）`,
    left: (winner, loser) => `${winner}が不戦勝（${loser}は辞退）`,
    walkover: (winner, loser) => `${winner}が${loser}に不戦勝`,
    seed: (winner, loser) => `${winner}が勝ち上がり（${loser}よりシード上位）`,
  },
  bothOut: {
    "no-show": (first, second) => `${first}と${second}は敗退（どちらも現れず）`,
    stalled: (first, second) => `${first}と${second}は敗退（どちらも試合を放棄）`,
  },
  bye: (name) => `${name}は相手不在で勝ち上がり`,
  withdrew: (name) => `${name}は辞退`,
  missedCheckIn: (names) => `チェックインなし：${names}`,
  earlier: (count) => `これより前の結果${number(count)}件は省略しています。`,
  legend: "(1) シード順 · ⏳ 準備OK待ち · ✅ 完了 · 🎾 試合中",
  champion: (name) => `優勝：${name}`,
  closed: {
    cancelled: "トーナメントは中止されました。",
    unstarted: "開始されなかったため、終了しました。",
    "too-few": "参加者が2人に満たなかったため、終了しました。",
    unreachable: "1時間以上、停止していたかプレイヤーに連絡できなかったため、中止しました。",
    "nobody-came": "チェックインが2人に満たなかったため、中止しました。",
    missed: "受付または開始の時刻に停止していたため、中止しました。",
  },
  call: (when) => `出番です。**準備OK**を押さないと不戦敗になります。\n期限：${when}`,
  waitingForRival: "準備完了です。相手の準備ができしだい、ここにボードが表示されます。",
  higherSeedThrough: (name) => `シード上位の${name}が勝ち上がります。`,
  walkover: (name) => `${name}が不戦勝で勝ち上がります。`,
  neitherThrough: "両者とも敗退となります。",
  askResign: "この試合を棄権しますか？相手が勝ち上がり、あなたは敗退となります。",
  askLeave: "トーナメントを辞退しますか？相手の不戦勝となり、再参加はできません。",
  left: "トーナメントを辞退しました。",
  askCancel: "トーナメント全体を中止しますか？進行中の試合は、通常の対人戦として続きます。",
  titles: (count) => `トーナメント優勝：${number(count)}回`,
  organisers: (who) => `トーナメントを開催できる人：**${who}**`,
  who: { managers: "管理者", everyone: "全員" },
  commands: {
    tournament: {
      about: "トーナメントを開催するか、トーナメント表を呼び戻します",
      format: "各試合の長さ。省略すると1ゲームです",
      name: "トーナメントの名前",
      starts: "何分後に自動で開始するか",
      at: "開始日時（サーバーのタイムゾーン）。例：金曜 20時",
      repeat: "毎週同じ時刻に開催します",
      role: "優勝者に引き継がれるロール",
    },
    organisers: "トーナメントを開催できる人",
  },
  refusals: {
    "managers-organise":
      "ここでトーナメントを開催できるのは管理者だけです。管理者は `/rps-admin settings` で変更できます。",
    "bot-cannot-post":
      "試合の呼び出しには、ここに投稿できる必要があります。Botに「チャンネルを見る」「メッセージを送信」「埋め込みリンク」の権限を付けるか、別のチャンネルを使ってください。",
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
    "already-started": "トーナメントはもう始まっています。経過はトーナメント表で見られます。",
    "too-few-players": "トーナメントには2人以上必要です。人が集まるまでお待ちください。",
    "not-entered":
      "このトーナメントに参加していないか、すでに敗退しています。経過はトーナメント表で見られます。",
    "not-your-turn": "あなたの試合はまだです。出番が来たらお呼びします。",
    "already-ready": "すでに準備は完了しています。相手の準備ができるとボードが表示されます。",
    "at-and-starts":
      "`at` と `starts` はどちらも開始時刻の指定です。`at:金曜 20時` か、30分後なら `starts:30` のどちらかにしてください。",
    "repeat-needs-at":
      "`repeat` には曜日と時刻が必要です。`at:金曜 20時` のように指定してください。",
    "too-many-events": (most) =>
      `トーナメントは毎週の開催を含めて${most}件までです。どれかが終わるのを待つか、中止してください。オプションなしの \`/rps tournament\` で確認できます。`,
    "hosts-only":
      "`repeat` と `role` を使えるのは管理者とホストだけです。オプションを外すか、管理者かホストに頼んでください。",
    "one-each":
      "すでにトーナメントを開いています。先に終えるか中止してください。オプションなしの `/rps tournament` で確認できます。",
    "not-open": (when) => `まだ参加できません。\n受付開始：${when}`,
    "already-checked-in": "すでにチェックインしています。出番が来たらお呼びします。",
    "pairing-held":
      "あなたか相手に、別のトーナメントの試合があります。2人とも空いたらお呼びします。",
    "awaiting-check-in": (when) => `まだチェックインしていない人がいます。\n開始：${when}`,
    "series-goes-on":
      "このトーナメントは終了しましたが、毎週の開催は続きます。`/rps tournament` で次回を確認できます。",
  },
  askLeaveInPlay:
    "トーナメントを辞退しますか？進行中の試合は棄権で負けとなり、レート戦ならレートにも影響します。再参加はできません。",
  askCancelLobby: (players) => `トーナメントを中止しますか？現在の参加者は${players}人です。`,
  rivalBusy: "準備完了です。相手は別の対戦中なので、もう一度呼び出します。",
  weekly: "毎週",
  opensAt: (when) => `受付開始：${when}`,
  prize: (role) => `賞品：${role}`,
  playedIn: (thread) => `会場：${thread}`,
  checkIn: "チェックイン",
  checkInAhead: "開始10分前からチェックインを受け付けます。",
  checkInOpen: "チェックイン受付中です。",
  checkInCall: (when) => `出場する人は**チェックイン**を押してください。\n開始：${when}`,
  checkedIn: "チェックインしました。出番が来たらお呼びします。",
  noTitle: (name) => `${name}は一度も手を出さずに勝ち残ったため、今回は優勝者なしとします。`,
  noChampion: {
    "no-show": "決勝にどちらも現れなかったため、優勝者なしとします。",
    stalled: "決勝を両者とも放棄したため、優勝者なしとします。",
    empty: "決勝に残った人がいないため、優勝者なしとします。",
  },
  nextCup: (when) => `次回：${when}`,
  seriesCancelled: "毎週の開催を終了しました。",
  seriesEmpty: "3週続けて人が集まらなかったため、毎週の開催を終了しました。",
  stopsSeries: "毎週の開催も終了します。",
  heldLegend: "⏸️ 別のトーナメントの試合待ち",
  waitingInThread: (thread) =>
    `準備完了です。相手の準備ができしだい、${thread} にボードが表示されます。`,
  boardInThread: (thread) => `2人とも準備完了です。ボードは ${thread} にあります。`,
  events: "このサーバーのトーナメント",
  underWay: "開催中",
  joined: (players) => `現在の参加者：${players}人`,
  howToOpen:
    "ボタンを押すと、そのトーナメントを呼び戻します。新しく開くには `/rps tournament` に `name` などのオプションを付けてください。",
  howToMove: "別のチャンネルのトーナメントは、ボタンを押すとここに移動します。",
  channelGone:
    "開催チャンネルが削除されました。別のチャンネルで `/rps tournament` を使って移動してください。",
  unseen: (channel) =>
    `${channel} に投稿できませんでした。投稿を許可するか、別のチャンネルで \`/rps tournament\` を使って移動してください。`,
};
