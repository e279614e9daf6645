import { number } from "../../../i18n/texts/ja.ts";
import type { en } from "./en.ts";

export const ja: typeof en = {
  season: (season) => `シーズン${season}`,
  ask: (season) =>
    `シーズン${number(season)}を終了しますか？ランキングは引き続き見られ、次のシーズンは全員が新しいレートで始めます。`,
  podiumGoesTo: (channelId) => `プレイした人がいれば、<#${channelId}> で結果を発表します。`,
  started: (season) => `シーズン${number(season)}が開幕しました。`,
  podium: {
    champion: (mention, season) => `シーズン${season}の優勝者は ${mention} さんです！`,
    over: (season) => `シーズン${season} 閉幕`,
    players: {
      duels: (count) => `レート戦の参加者：${number(count)}人`,
      solo: (count) => `CPUに勝った人：${number(count)}人`,
    },
    noChampion: (wins) =>
      `今回は優勝者なしです。優勝には、レート戦で${wins}勝以上と勝ち越しが必要です。`,
    titleRule: (wins) => `優勝者は、${wins}勝以上で勝ち越した中で最上位の人です。`,
    passedOver: {
      "few-wins": (names) => `勝ち数が不足：${names}`,
      "no-winning-record": (names) => `勝ち越しなし：${names}`,
    },
    left: (name) => `${name}さんはサーバーを退出しましたが、優勝は変わりません。`,
    roleUnheld: (role) => `そのため、今回は ${role} を誰にも付与しません。`,
    bestSolo: (name) => `CPU戦の1位：**${name}**`,
    next: (season) => `**シーズン${season}**が開幕しました。全員横一線からのスタートです。`,
    until: (when) => `終了日時：${when}`,
    table: "最終ランキング",
    tieRule: "同じレートなら勝ち数が多い人、次に先に到達した人が優先されます。",
  },
  honours: {
    unnamedCup: "トーナメント",
    unnamedArena: "アリーナ",
    name: "歴代優勝者",
    empty: "優勝者はまだいません。トーナメントかシーズンで優勝して、最初に名前を刻みましょう。",
    legend: "このサーバーのシーズンとトーナメントの優勝者（新しい順）。",
  },
  lengths: {
    manual: "手動",
    weekly: "毎週",
    monthly: "毎月",
    quarterly: "四半期ごと",
  },
  settings: {
    seasons: (length) => `シーズンの切り替え：**${length}**`,
    ends: (season, when, fromNow) => `シーズン${season}の終了日時：${when}（${fromNow}）`,
    endsByHand: (season) => `シーズン${season}は \`/rps-admin season\` で終了するまで続きます。`,
    results: (channelId) => `結果発表：<#${channelId}>`,
    resultsWherePlayed: "結果発表：**最後のレート戦のチャンネル**",
    championRole: (role) => `シーズン優勝者のロール：${role}`,
    noRole: "なし",
  },
  export: {
    preparing: "ファイルを準備しています…",
    ready: (season) => `シーズン${season}のデータです。空の表と非表示のメンバーは含まれません。`,
    nothing: (season) =>
      `エクスポートするものがありません。シーズン${season}のランキングは空で、優勝者もまだいません。`,
    ended: (season) => `終了したシーズンはこちら：\`/rps-admin export season:${season}\``,
    cut: (file, rows) => `${file} には最初の${number(rows)}行だけが入っています。`,
  },
  columns: {
    place: "順位",
    name: "名前",
    username: "ユーザー名",
    rating: "レート",
    wins: "勝ち",
    losses: "負け",
    draws: "引き分け",
    date: "日付",
    title: "タイトル",
  },
  commands: {
    season: {
      about: "シーズンの結果を発表して、新しいシーズンを始めます",
    },
    export: {
      about: "ランキングと歴代優勝者をCSVファイルで出力します",
    },
    seasons: "シーズンを切り替える間隔（サーバーのタイムゾーンの0時に終了）",
    results: "シーズンの結果を発表するチャンネル",
    championRole: "シーズンごとに優勝者へ引き継がれるロール",
  },
  refusals: {
    "season-ended": (season) =>
      `シーズン${number(season)}はすでに終了しています。次のシーズンを終えるには \`/rps-admin season\` を実行してください。`,
  },
};
