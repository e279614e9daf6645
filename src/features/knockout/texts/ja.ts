import { number } from "../../../i18n/texts/ja.ts";
import type { en } from "./en.ts";

export const ja: typeof en = {
  picture: {
    alt: (players) => `${players}人のトーナメント表。`,
    more: (count) => `ほか${count}試合。`,
  },
  unnamed: "トーナメント",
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
  call: (when) => `出番です。**準備OK**を押さないと不戦敗になります。\n期限：${when}`,
  waitingForRival: "準備完了です。相手の準備ができしだい、ここにボードが表示されます。",
  higherSeedThrough: (name) => `シード上位の${name}が勝ち上がります。`,
  walkover: (name) => `${name}が不戦勝で勝ち上がります。`,
  neitherThrough: "両者とも敗退となります。",
  askResign: "この試合を棄権しますか？相手が勝ち上がり、あなたは敗退となります。",
  askLeave: "トーナメントを辞退しますか？相手の不戦勝となり、再参加はできません。",
  left: "トーナメントを辞退しました。",
  askLeaveInPlay:
    "トーナメントを辞退しますか？進行中の試合は棄権で負けとなり、レート戦ならレートにも影響します。再参加はできません。",
  rivalBusy: "準備完了です。相手は別の対戦中なので、もう一度呼び出します。",
  playedIn: (thread) => `会場：${thread}`,
  checkIn: "チェックイン",
  checkInAhead: "開始10分前からチェックインを受け付けます。",
  checkInOpen: "チェックイン受付中です。",
  checkInCall: (when) => `出場する人は**チェックイン**を押してください。\n開始：${when}`,
  checkInClosed: (link) => `チェックインは締め切りました → ${link}`,
  checkedIn: "チェックインしました。出番が来たらお呼びします。",
  reserve:
    "定員に達しているため、補欠になりました。チェックインしない人がいれば、先着順で繰り上がります。出場が決まったらお呼びします。",
  reserves: (count) => `補欠：${count}人`,
  noTitle: (name) => `${name}は一度も手を出さずに勝ち残ったため、今回は優勝者なしとします。`,
  noChampion: {
    "no-show": "決勝にどちらも現れなかったため、優勝者なしとします。",
    stalled: "決勝を両者とも放棄したため、優勝者なしとします。",
    empty: "決勝に残った人がいないため、優勝者なしとします。",
  },
  heldLegend: "⏸️ 別のトーナメントの試合待ち",
  waitingInThread: (thread) =>
    `準備完了です。相手の準備ができしだい、${thread} にボードが表示されます。`,
  boardInThread: (thread) => `2人とも準備完了です。ボードは ${thread} にあります。`,
  nobodyCame: "チェックインが2人に満たなかったため、中止しました。",
  refusals: {
    "too-few-players": "トーナメントには2人以上必要です。人が集まるまでお待ちください。",
    "not-in-draw":
      "このトーナメントに参加していないか、すでに敗退しています。経過はトーナメント表で見られます。",
    "not-your-turn": "あなたの試合はまだです。出番が来たらお呼びします。",
    "already-ready": "すでに準備は完了しています。相手の準備ができるとボードが表示されます。",
    "already-checked-in": "すでにチェックインしています。出番が来たらお呼びします。",
    "pairing-held":
      "あなたか相手に、別のトーナメントの試合があります。2人とも空いたらお呼びします。",
    "awaiting-check-in": (when) => `まだチェックインしていない人がいます。\n開始：${when}`,
    "still-in":
      "どちらかがトーナメントに勝ち残っています。次の試合に間に合わなくなるおそれがあるため、再戦は2人とも出番が終わってからにしてください。",
    "already-started": "トーナメントはもう始まっています。経過はトーナメント表で見られます。",
  },
};
