import { chance, number } from "../../../i18n/texts/ja.ts";
import type { en } from "./en.ts";

export const ja: typeof en = {
  board: {
    title: (first, second) => `${first} vs ${second}`,
    chooseThrow: "出す手を選んでください。",
    takenBy: "勝敗",
    round: (round) => `ラウンド${number(round)}`,
    roundsPlayed: (rounds) => `全${number(rounds)}ラウンド`,
    wins: (name) => `${name}の勝利`,
    draw: "引き分け",
    noResult: "勝敗なし",
    resigned: (name) => `${name}が棄権しました。`,
    outOfTime: (name) => `${name}が時間切れになりました。`,
    neitherCame: "どちらも手を出しませんでした。",
    didNotCome: (name) => `${name}が来ませんでした。`,
    voided: "モデレーターが無効試合にしました。",
    outOfRounds: (rounds) => `上限は${number(rounds)}ラウンドです。`,
    abandoned: "最初のラウンドの前に中止されました。",
    lapsed: "再開されないまま終了しました。",
    commitment: (digits) => `試合前に封印済み：${digits}`,
    chance,
    record: "試合記録",
    resign: "棄権",
    rematch: "再戦",
    remembers: "CPUはこれまでの対戦を覚えています。",
    harder: "もっと強く",
    interrupted: "長い間、停止していたかプレイヤーに連絡できなかったため、中止しました。",
    roundOver: (round) =>
      `そのボタンは終了したラウンド${number(round)}のものです。今の手は無効です。`,
    bothThrew: (move) => `どちらも${move}。`,
    saved: {
      game: "しのいだ！",
      set: "しのいだ！",
      match: "しのいだ！",
    },
    length: "試合の長さ",
    level: "レベル",
    pickFirst: "手を出す前なら、設定を変えられます。",
  },
  story: {
    turningPoint: (score, round, chance) =>
      `勝負の分かれ目：${score}（ラウンド${round}、勝率${chance}）`,
    saved: (name, points) => `${name}がマッチポイントを${number(points)}回しのぎました。`,
    longestRun: (name, points) => `最多連取：${name}の${number(points)}ポイント。`,
    giveaway: (name, habit, followed, chances) =>
      `${name}には「${habit}」というクセが出ていました（${number(chances)}回中${number(followed)}回）。`,
    chart: (name) => `${name}が勝つ確率：`,
    comeback: (score) => `${score}からの大逆転！`,
    chartAlt: (name, lowest, highest) =>
      `${name}の勝率の推移をポイントごとに示す折れ線グラフ。最低${lowest}、最高${highest}。`,
  },
  duel: {
    stakes: (stakes) => `賭けるもの：${stakes}`,
    unsettled: (stakes) => `決着がつかず、賭けは持ち越し：${stakes}`,
    rated: "レート戦",
    unrated: {
      asked: "フリー戦",
      short: "フリー戦：1ゲームより短い形式",
      "no-server": "フリー戦：Botを追加したサーバー以外での対戦",
      "new-account": "フリー戦：作成から7日未満のアカウントが参加",
      "pair-limit": "フリー戦：この2人のレート戦は本日すでに3回",
    },
    waitingForBoth: "2人の手を待っています。",
    throwNow: "あなたの番です。",
    hasThrown: (name) => `${name}は選択済みです。`,
    timeEnds: (name, when) => `${name}の期限：${when}`,
    lapses: (when) => `期限：${when}`,
    call: (mentions, when) => `${mentions} 手を出してください。期限：${when}`,
    seriesLead: (name, figures) => `通算 ${figures} で${name}がリード`,
    seriesLevel: (figures) => `通算 ${figures} のタイ`,
    finished: (mentions) => `${mentions} 対戦が終わりました。`,
    reminder: (mentions, when) => `${mentions} リマインダー：あなたの番です。期限：${when}`,
    elsewhere: (channelId) =>
      `あなたの対戦は <#${channelId}> で進行中です。そちらでプレイしてください。`,
    over: "対戦はすでに終了しているため、今の手は無効です。",
  },
  slow: {
    name: "ターン制",
    list: "ターン制の対戦",
    sealed: (name, count) => `${name}が${count}手を封印`,
    noneSealed: "封印なし",
    turn: (name) => `${name}の番です。`,
    maySeal: (name, count) => `${name}はあと${count}手封印できます。`,
    eitherThrows: "どちらからでも出せます。",
    sealUpTo: (most) =>
      `出した手は封印されます。${most}手まで先に出せて、そのあと相手を呼び出します。`,
    meetThenSeal: (most) =>
      `封印された手に1つずつ手を出します。そのあと自分も${most}手まで封印できます。`,
    whileAway: (name) => `${name}がいない間に：`,
    latest: "最近のラウンド：",
    deadline: (when) => `期限：${when}`,
    yourTurn: "あなたの番",
    theirTurn: "相手の番",
    won: "勝ち",
    lost: "負け",
    undecided: "決着なし",
    staleButton: "古いボタンだったため、手は出されていません。",
    inSolo: "CPUとの試合",
    inSlow: (name) => `${name}とのターン制の対戦`,
  },
  career: {
    tally: ({ win, loss, draw }) =>
      `${number(win)}勝${number(loss)}敗${draw > 0 ? `${number(draw)}分` : ""}`,
    record: "通算成績",
    duelRecord: (tally) => `対人戦：${tally}`,
    soloRecord: (level, tally) => `CPU（${level}）：${tally}`,
    noRecord: "終了した試合はまだありません。",
    streak: (current, best) => `連勝数：${number(current)}（最高${number(best)}）`,
    scope: "全サーバー・全シーズン（フリー戦を含む）",
  },
  resign: {
    ask: "この試合を棄権しますか？負けとして記録されます。",
    askUnplayed: "この試合を中止しますか？まだ1ラウンドも終えていないので、記録には残りません。",
    done: "棄権しました。",
    doneUnplayed: "中止しました。記録には残りません。",
  },
  alreadyPlaying: {
    ask: (terms) =>
      `CPUとの試合が進行中です。再開しますか？それとも棄権（負けになります）して **${terms}** を始めますか？`,
    resume: "再開",
    restart: "棄権して最初から",
    movedOn: "確認したあとに試合が進んだため、何も変更していません。",
    started: "新しい試合はもう始まっています。ボードはすぐ上にあります。",
  },
  score: {
    live: "`/rps play` でボードをここに呼び出せます。",
    watching: "この試合は進行中です。",
    chances: "勝つ確率",
    none: "ここで表示できる試合はありません。",
    last: "試合中ではないため、前回の結果です。",
  },
  record: {
    sealed:
      "CPUのシード値は試合が終わるまで封印されています。このハッシュを控えておき、終了後にもう一度**試合記録**を押して確かめてください。",
    revealed: (file) =>
      `試合の記録と、CPUの手を決めたシード値です。検証するには、Rochambeauのソースコードのフォルダーで \`npm run verify -- ${file}\` を実行してください。`,
    commitment: "シード値のハッシュ（SHA-256）",
    seed: "シード値",
    memory: "CPUの記憶（seed:memory の形でハッシュ化）",
  },
  commands: {
    play: {
      about: "試合を始めたり、誰かに挑戦したり、ボードを呼び戻したりします",
      opponent: "挑戦する相手。省略するとCPUと対戦します",
      level: "CPUの難易度",
      rated: "対人戦をランキングに反映するかどうか（省略すると反映します）",
      stakes: "賭けるもの。例：負けたらランチをおごる",
      format: "試合の長さ",
      private: "ボードを自分だけに表示します",
    },
    move: { about: "進行中の試合で手を出します", choice: "出す手" },
    score: {
      about: "現在のスコアか、前回の結果を表示します",
      player: "スコアを見たい人。省略すると自分です",
    },
    resign: { about: "試合を棄権します" },
    challenge: "じゃんけんで挑戦",
  },
  refusals: {
    "no-match": "進行中の試合はありません。`/rps play` で始めましょう。",
    "none-opened": "先にターン制の対戦を開いてください。`/rps score` に一覧があります。",
    "never-played": "表示できる試合はまだありません。`/rps play` で始めましょう。",
    "not-your-match": "これはほかの人の試合です。`/rps play` で自分の試合を始めましょう。",
    "match-gone": "この試合はもう保存されていません。`/rps play` で新しく始めましょう。",
    "no-record": "試合記録があるのはCPU戦だけです。`/rps play` で始めましょう。",
    "own-record":
      "この記録にはCPUが覚えていた過去の対戦が含まれるため、対戦した本人だけが受け取れます。",
    "match-over": "その試合はもう終わっています。`/rps play` で新しく始めましょう。",
    "nothing-to-show": "そのメンバーはまだプレイしていません。`/rps play` で挑戦してみましょう。",
    "in-duel":
      "すでに対人戦の途中です。対戦中のチャンネルで `/rps play` を使うと再表示、`/rps resign` で棄権できます。",
    "nobody-here": "ここではほかの人にボードが見えません。サーバーかグループDMでお試しください。",
    "rival-cannot-see":
      "ここでは、そのメンバーにボードが見えません。2人とも見られるチャンネルで挑戦してください。",
    "solo-option":
      "`level` と `private` はCPU戦用です。対人戦は公開で行うので、指定しないでください。",
    "duel-option":
      "`stakes` と `rated` は対人戦用です。`opponent` を指定するか、`/rps open` を使ってください。",
    "already-thrown": (move) => `このラウンドではすでに${move}を出しています。その手が有効です。`,
    "terms-fixed":
      "最初の手を出したあとは、長さとレベルを変更できません。別のオプションで `/rps play` を使うと新しく始められます。",
    "far-ahead": (ahead, rival) => `先に出せるのは${ahead}手までです。次は${rival}の番です。`,
    "old-board": "このボードは新しいものに置き換えられました。`/rps play` で呼び戻せます。",
    "not-offered": "その選択肢はありません。メニューから選んでください。",
  },
};
