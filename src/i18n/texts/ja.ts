// Model-translated, and not yet checked by a native speaker.

import { numbersIn } from "../numbers.ts";
import type { en } from "./en.ts";

export const { number, plural, counted, percent, chance } = numbersIn("ja");

export const ja: typeof en = {
  language: { name: "日本語", locales: ["ja"] },
  sentences: (...each) => each.join(""),
  game: {
    computer: "CPU",
    throws: { rock: "グー", paper: "パー", scissors: "チョキ" },
    thrown: { rock: "グー", paper: "パー", scissors: "チョキ" },
    beats: {
      rock: "グーでチョキに勝ち。",
      paper: "パーでグーに勝ち。",
      scissors: "チョキでパーに勝ち。",
    },
    tie: "あいこです。",
    throwAgain: "もう一度！",
    won: {
      point: (name) => `${name}のポイント。`,
      game: (name) => `${name}のゲーム。`,
      set: (name) => `${name}がセット獲得。`,
      match: (name) => `ゲームセット、勝者は${name}。`,
    },
    points: { 0: "0", 15: "15", 30: "30", 40: "40" },
    all: (points) => `${points === "0" ? "ラブ" : points}オール`,
    deuce: "デュース",
    advantage: (name) => `アドバンテージ ${name}`,
    advantageMark: "AD",
    tiebreak: (points) => `タイブレーク ${points}`,
    bigPoint: {
      game: (call, name) => `${call} ${name}のゲームポイント`,
      set: (call, name) => `${call} ${name}のセットポイント`,
      match: (call, name) => `${call} ${name}のマッチポイント`,
    },
    advantagePoint: {
      game: (call) => `${call}、ゲームポイント`,
      set: (call) => `${call}、セットポイント`,
      match: (call) => `${call}、マッチポイント`,
    },
    decidingPoint: (call) => `${call}、一本勝負`,
    levels: { random: "ランダム", easy: "かんたん", hard: "むずかしい" },
    habits: {
      rock: "グーをよく出す",
      paper: "パーをよく出す",
      scissors: "チョキをよく出す",
      "cycle-up": "グー、パー、チョキの順に出す",
      "cycle-down": "グー、チョキ、パーの順に出す",
      copy: "相手の直前の手をまねる",
      "beat-last": "相手の直前の手に勝つ手を出す",
    },
    computerHabit: (habit) => `CPUのクセは「${habit}」でした。`,
    formats: {
      round: "1回勝負",
      point: "1ポイント",
      "two-of-three": "3本勝負",
      game: "1ゲーム",
      tiebreak: "タイブレーク",
      fast4: "Fast4",
      set: "1セット",
      match: "マッチ",
      tour: "ツアー",
      slam: "スラム",
    },
    deletedPlayer: "削除済み",
    levelsExplained: {
      random: "ランダム：毎回、公平に抽選します",
      easy: "かんたん：CPUのクセを見抜こう",
      hard: "むずかしい：クセを学んで覚えます",
    },
    formatsExplained: {
      round: "1回勝負：引き分けあり（1回）",
      point: "1ポイント：決着まで（1〜2回）",
      "two-of-three": "3本勝負：2ポイント先取（約4回）",
      game: "1ゲーム：4ポイント先取（約10回）",
      tiebreak: "タイブレーク：7ポイント先取（約18回）",
      fast4: "Fast4：短い1セット（約50回）",
      set: "1セット：6ゲーム先取（約100回）",
      match: "マッチ：2セット先取（約250回）",
      tour: "ツアー：2セット先取、タイブレークあり（約250回）",
      slam: "スラム：3セット先取（約410回）",
    },
  },
  confirm: "はい",
  neverMind: "やめておく",
  unchanged: "何も変更していません。",
  calledOff: "停止していたかプレイヤーに連絡できなかったため、中止しました。",
  commands: {
    rps: "テニス式スコアで競うじゃんけん",
    admin: "このサーバーのRochambeauを管理します",
  },
  refusals: {
    "unknown-button": "そのボタンは認識できません。`/rps play` で新しいボードを出せます。",
    "unknown-command":
      "そのコマンドまたはオプションは認識できません。Discordを再読み込みして一覧を更新するか、`/rps help` を見てください。",
  },
  faults: {
    unavailable:
      "ストレージに接続できず、今の操作は反映されませんでした。試合は無事です。少し待ってからもう一度どうぞ。",
    full: "ストレージがいっぱいで、今の操作は反映されませんでした。試合は無事です。このBotの運営者に知らせてください。",
    uncertain:
      "ストレージの応答が遅れていますが、今の操作は反映されたかもしれません。少し待ってから `/rps score` で確認してください。",
    damaged:
      "保存データが破損しているため、手を付けずに残しています。このBotの運営者に知らせてください。",
    newer:
      "新しいバージョンで保存されたデータのため、手を付けずに残しています。このBotの運営者によるアップデートが必要です。",
    busy: "ただいま混み合っていて、今の操作は反映されませんでした。試合は無事です。少し待ってからもう一度どうぞ。",
    bug: "Bot側で問題が起きました。何も変更されていません。もう一度お試しください。",
  },
  terminal: {
    moveWords: {
      rock: ["グー", "ぐー", "gu", "guu"],
      paper: ["パー", "ぱー", "pa", "paa"],
      scissors: ["チョキ", "ちょき", "choki", "tyoki"],
    },
    player: "あなた",
    round: {
      accepts: "グー（1）、パー（2）、チョキ（3）のどれかを、名前か数字で入力してください。",
      prompt: "じゃんけん、ぽん！あなたの手は？",
      computerMove: (move) => `CPUの手：${move}`,
      win: "あなたの勝ちです！",
      lose: "あなたの負けです。",
      tie: "あいこです。",
      notAMove: (typed) => `${typed} という手はありません。グー、パー、チョキでもう一度どうぞ。`,
      tooLong: (limit) =>
        `入力が${number(limit)}文字を超えています。グー、パー、チョキでもう一度どうぞ。`,
      noMove: "手が入力されなかったため、勝負は行われませんでした。",
    },
    match: {
      title: (format) => `あなた vs CPU · ${format}`,
      howTo: "手を入力してEnterを押してください。スコアはあなたが先です。Ctrl-Cで終了します。",
      prompt: "グー（1）、パー（2）、チョキ（3）？",
      notAMove: (typed) => `${typed} という手はありません。もう一度どうぞ`,
      tooLong: (limit) => `${number(limit)}文字を超える入力は使えません。もう一度どうぞ`,
      throws: (own, theirs) => `あなたは${own}、CPUは${theirs}を出しました。`,
      set: (set) => `第${number(set)}セット`,
      games: (own, theirs) => `ゲームカウント：あなた ${number(own)}、CPU ${number(theirs)}`,
      sets: (own, theirs) => `セットカウント：あなた ${number(own)}、CPU ${number(theirs)}`,
      won: (score) => `あなたの勝ちです！最終スコア：${score}`,
      lost: (score) => `CPUの勝ちです。最終スコア：${score}`,
      drawn: (rounds, score) => `${number(rounds)}ラウンドで引き分けです。最終スコア：${score}`,
      stopped: (call) => `試合を中断しました。ここまでのスコア：${call}`,
      stoppedInSet: (sets, call) => `試合を中断しました。ここまでのスコア：${sets}（${call}）`,
    },
  },
  moved: (link) => `続きはこちら → ${link}`,
  timeRanOut: (link) => `時間切れです → ${link}`,
  replaced: (command) =>
    `このメッセージはもう更新されません。最新の状況は \`/rps ${command}\` で確認できます。`,
};
