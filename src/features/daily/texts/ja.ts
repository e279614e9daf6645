import { fromNow } from "../../../i18n/markup.ts";
import { number } from "../../../i18n/texts/ja.ts";
import type { en } from "./en.ts";

export const ja: typeof en = {
  name: "今日のパズル",
  title: (day) => `今日のパズル #${day}`,
  howTo: (wins, rounds) =>
    `CPUは、全員共通の隠れた法則で手を出します。法則を見抜いて、${rounds}ラウンド以内に${wins}連勝しましょう。`,
  run: (wins, needed) => `連勝：${wins}/${needed}`,
  round: (round, most) => `ラウンド${round}/${most}`,
  legend: "🟩 勝ち · ⬜ あいこ · ⬛ 負け",
  solved: (rounds) => `${rounds}ラウンドでクリア`,
  unsolved: (rounds) => `${rounds}ラウンドでクリアならず`,
  streak: (days) => `連続クリア：${number(days)}回`,
  forgiven: (hours) =>
    `前回のクリアから${hours}時間以内にクリアすれば、1日飛ばしても記録は続きます。`,
  tally: (won, tied, lost) => `${won}勝${lost}敗、あいこ${tied}回`,
  next: (when) => `挑戦は1日1回。次のパズル：${when}`,
  share: "シェア",
  play: "挑戦する",
  rules: {
    comma: "、",
    cycle: (hands) => `法則：${hands}の順に繰り返します。`,
    answers: (pairs) => `法則：あなたの直前の手に応じて出します。${pairs}。`,
    answer: (yours, its) => `${yours}→${its}`,
    outcome: (won, lost, tied) =>
      `法則：CPUが勝った後は${won}、負けた後は${lost}、あいこの後は${tied}を出します。`,
    every: (usually, rounds, instead) =>
      `法則：ふだんは${usually}を出し、ラウンド${rounds}…では${instead}を出します。`,
    responses: {
      yours: {
        same: "あなたの直前の手",
        winner: "あなたの直前の手に勝つ手",
        loser: "あなたの直前の手に負ける手",
      },
      "its-own": {
        same: "CPUの直前の手",
        winner: "CPUの直前の手に勝つ手",
        loser: "CPUの直前の手に負ける手",
      },
      "yours-before": {
        same: "あなたの2回前の手",
        winner: "あなたの2回前の手に勝つ手",
        loser: "あなたの2回前の手に負ける手",
      },
    },
  },
  record: (solved, begun) => `クリア：${number(begun)}問中${number(solved)}問`,
  streaks: (current, best) => `連続クリア：${number(current)}回（最高${number(best)}回）`,
  distribution: "かかったラウンド数：",
  rounds: "回数",
  recap: {
    title: (day) => `昨日のパズル #${day}`,
    players: (count) => `挑戦者：全${number(count)}人`,
    run: (days) => `このサーバーの連続クリア：${number(days)}日`,
    today: "今日のパズルが待っています。",
    on: (channelId, time) => `毎朝のまとめ：<#${channelId}> に${time}`,
    next: (when) => `次回のまとめ：${when}`,
    off: "毎朝のまとめ：**オフ**",
    about: "昨日のパズルの順位を毎朝投稿するチャンネル",
  },
  tables: {
    today: {
      empty:
        "このサーバーでは、まだ誰も今日のパズルを終えていません。`/rps daily` で一番乗りしましょう。",
      legend: "このサーバーの今日の挑戦者。Xは未クリア。",
    },
    yesterday: {
      name: "昨日",
      empty: "昨日のパズルを終えた人はいません。",
      legend: "このサーバーの昨日の挑戦者。Xは未クリア。",
    },
  },
  commands: { daily: { about: "CPUの隠れた法則を見抜く、1日1問のパズル" } },
  refusals: {
    attempted: (next) => `このパズルにはもう挑戦しました。次のパズル：${fromNow(next)}`,
    closed: "そのパズルは終了しました。`/rps daily` で今日のパズルを開けます。",
    "earlier-round": (round) =>
      `そのボタンは前のラウンドのものなので、手は出されていません。今はラウンド${round}です。\`/rps daily\` でボードを呼び戻せます。`,
    shared: "この結果は、ここにはもう投稿済みです。",
    barred: "このサーバーでは参加を禁止されているため、投稿できません。管理者が解除できます。",
  },
  yesterdays: (when) => `これは昨日のパズルです。終えると今日のパズルを開けます。期限：${when}`,
  nextIsOut: "次のパズルが出ています：`/rps daily`",
  hint: "CPUの法則は、同じ順番の繰り返しか、前のラウンドへの反応です。数回ごとに例外が入ることもあります。",
  fromRound: (round) => `ラウンド${round}〜`,
};
