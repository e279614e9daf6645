// Model-translated, and not yet checked by a native speaker.
import type { Catalogue } from "./catalogue.ts";
import { fromNow } from "./markup.ts";
import { numbersIn } from "./numbers.ts";

const { number, percent, chance } = numbersIn("ja");

export const ja: Catalogue = {
  language: { name: "日本語", locales: ["ja"] },

  game: {
    computer: "CPU",
    throws: { rock: "グー", paper: "パー", scissors: "チョキ" },
    thrown: { rock: "グー", paper: "パー", scissors: "チョキ" },
    beats: {
      rock: "グーがチョキを砕きました。",
      paper: "パーがグーを包みました。",
      scissors: "チョキがパーを切りました。",
    },
    tie: "あいこです。",
    throwAgain: "あいこで、しょ！",
    won: {
      point: (name) => `${name}のポイント。`,
      game: (name) => `${name}がゲーム獲得。`,
      set: (name) => `${name}がセット獲得。`,
      match: (name) => `ゲームセット、${name}の勝ち。`,
    },

    points: { 0: "ラブ", 15: "15", 30: "30", 40: "40" },
    all: (points) => `${points}オール`,
    deuce: "デュース",
    advantage: (name) => `アドバンテージ ${name}`,
    advantageMark: "AD",
    tiebreak: (points) => `タイブレーク ${points}`,
    bigPoint: {
      game: (call, name) => `${call} ゲームポイント ${name}`,
      set: (call, name) => `${call} セットポイント ${name}`,
      match: (call, name) => `${call} マッチポイント ${name}`,
    },
    advantagePoint: {
      game: (call) => `${call} ゲームポイント`,
      set: (call) => `${call} セットポイント`,
      match: (call) => `${call} マッチポイント`,
    },
    decidingPoint: (call) => `${call} 一本勝負`,

    levels: { random: "ランダム", easy: "かんたん", hard: "むずかしい" },
    habits: {
      rock: "グーをよく出す",
      paper: "パーをよく出す",
      scissors: "チョキをよく出す",
      repeat: "同じ手を続けて出す",
      "cycle-up": "グー、パー、チョキの順に出す",
      "cycle-down": "グー、チョキ、パーの順に出す",
      copy: "相手の直前の手をまねる",
      "beat-last": "相手の直前の手に勝つ手を出す",
      "win-stay": "勝った手をもう一度出す",
      "lose-copy": "負けたら相手の手をまねる",
      "lose-beat": "負けたら、勝てたはずの手を出す",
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
  },

  board: {
    title: (first, second) => `${first} vs ${second}`,
    deletedPlayer: "削除済み",
    chooseThrow: "出す手を選んでください。",
    threw: (name, move) => `${name}：${move}`,
    round: (round) => `ラウンド${number(round)}`,
    roundsPlayed: (rounds) => `全${number(rounds)}ラウンド`,

    wins: (name) => `${name}の勝利`,
    draw: "引き分け",
    noResult: "勝敗なし",
    resigned: (name) => `${name}が棄権しました。`,
    outOfTime: (name) => `${name}が時間切れになりました。`,
    voided: "モデレーターが無効試合にしました。",
    outOfRounds: (rounds) => `上限は${number(rounds)}ラウンドです。`,
    abandoned: "最初のラウンドの前に中止されました。",
    lapsed: "再開されないまま終了しました。",

    commitment: (digits) => `ハッシュ ${digits}`,
    seed: (seed) => `シード値 ${seed}`,
    chance,

    record: "試合記録",
    resign: "棄権",
    rematch: "再戦",
  },

  story: {
    turningPoint: (name, chance, score, round) =>
      `勝負の分かれ目はラウンド${number(round)}（${score}）。${name}が勝つ確率は${chance}まで下がっていました。`,
    neverBehind: (name) => `${name}は一度もリードを許しませんでした。`,
    saved: (name, points) => `${name}がマッチポイントを${number(points)}回しのぎました。`,
    longestRun: (name, points) => `最多連取：${name}の${number(points)}ポイント。`,
    giveaway: (name, habit, followed, chances) =>
      `${name}には「${habit}」というクセが出ていました（${number(chances)}回中${number(followed)}回）。`,
    chart: (name) => `${name}が勝つ確率：`,
  },

  duel: {
    challenges: (challenger, target) => `${challenger}が${target}に挑戦`,
    challengesAnyone: (challenger) => `${challenger}が対戦相手を募集中`,
    challengeFrom: (challenger) => `${challenger}からの挑戦状`,
    invitation: (mention) => `${mention} 挑戦状が届きました。`,
    lapses: (when) => `${when}に期限切れ`,
    closed: {
      declined: "辞退されました。",
      withdrawn: "取り下げられました。",
      lapsed: "返事がないまま期限が切れました。",
    },
    accept: "受ける",
    decline: "断る",
    withdraw: "取り下げ",
    accepted: (mention) => `${mention} 相手が挑戦を受けました。手を出してください！`,
    rematchOn: "再戦スタート！挑戦状がそのままボードになりました。",

    stakes: (stakes) => `賭けるもの：${stakes}`,
    rated: "レート戦",
    unrated: {
      asked: "レート対象外：希望による",
      short: "レート対象外：1ゲームより短い形式",
      "no-server": "レート対象外：Botを追加したサーバー以外での対戦",
      "new-account": "レート対象外：作成から7日未満のアカウントが参加",
      "pair-limit": "レート対象外：この2人のレート戦は本日すでに3回",
    },

    waitingForBoth: "2人の手を待っています。",
    hasThrown: (name) => `${name}は選択済みです。`,
    waitingFor: (name) => `${name}を待っています。`,
    timeEnds: (name, when) => `${name}：${when}に時間切れ`,
  },

  tournament: {
    unnamed: "トーナメント",
    startsAt: (when) => `${when}に開始`,
    startsByHand: (when) => `主催者が「開始」を押すと始まります。押さなければ${when}に閉じます`,
    entrants: (count, most) => `参加者：${number(count)}人（定員${number(most)}人）`,
    join: "参加",
    leave: "抜ける",
    start: "開始",
    cancel: "中止",
    ready: "準備OK",

    stages: { 2: "決勝", 4: "準決勝", 8: "準々決勝" },
    roundOf: (players) => `ベスト${number(players)}`,
    decided: {
      play: (winner, loser) => `${winner}が${loser}に勝利`,
      walkover: (winner, loser) => `${winner}が${loser}に不戦勝`,
      seed: (winner, loser) => `${winner}が${loser}にシード勝ち`,
    },
    earlier: (count) => `これより前の結果${number(count)}件は省略しています。`,
    legend: "(1) シード順 · ⏳ 「準備OK」待ち · ✅ 準備OK · 🎾 試合中",
    champion: (name) => `優勝：${name}`,
    closed: {
      cancelled: "トーナメントは中止されました。",
      unstarted: "開始されなかったため、終了しました。",
      "too-few": "参加者が2人に満たなかったため、終了しました。",
    },

    call: (when) =>
      `出番です。**準備OK**を押してください。締め切りは${when}で、間に合わないと不戦敗になります。`,
    waitingForRival: "準備OKです。相手の準備ができしだい、ここにボードが表示されます。",
    rivalReady: (mention) => `${mention} 相手の準備ができました。手を出してください！`,
    higherSeedThrough: (name) => `シード上位の${name}が勝ち上がります。`,
    walkover: (name) => `${name}が不戦勝で勝ち上がります。`,
    superseded:
      "このメッセージはもう更新されません。`/rps tournament` で最新の状況を表示できます。",
    askResign: "この試合を棄権しますか？相手が勝ち上がり、あなたは敗退となります。",
    askLeave: "トーナメントから抜けますか？相手の不戦勝となり、再参加はできません。",
    left: "トーナメントから抜けました。",
    askCancel: "トーナメント全体を中止しますか？進行中の試合は、通常の対人戦として続きます。",
  },

  standings: {
    tables: { duels: "対人戦", solo: "CPU戦" },
    title: (table, season) => `${table}ランキング · シーズン${number(season)}`,
    empty: {
      duels: "レート戦はまだありません。`/rps open` で始めましょう。",
      solo: "まだ勝者がいません。`/rps play` で、1ゲーム以上の形式でCPUに勝ちましょう。",
    },
    legend: {
      duels: "レート、勝ち-負け。暫定レート（?）は下位に並びます。",
      solo: (levels) => `難易度別の勝利数：${levels}`,
    },
    page: (page, pages) => `${number(page)}/${number(pages)}ページ`,
    idle: "休止中",
    previous: "前へ",
    next: "次へ",

    statsTitle: (name) => `${name}の成績`,
    tally: ({ win, loss, draw }) =>
      `${number(win)}勝${number(loss)}敗${draw > 0 ? `${number(draw)}分` : ""}`,
    record: "戦績",
    duelRecord: (tally) => `対人戦：${tally}`,
    soloRecord: (level, tally) => `CPU（${level}）：${tally}`,
    noRecord: "終了した試合はまだありません。",
    rating: (rating, place) => `レート${rating}、サーバー内${number(place)}位`,
    provisionalRating: (rating, place) => `レート${rating}（暫定）、サーバー内${number(place)}位`,
    unlistedRating: (rating) => `レート${rating}（ランキングには非表示）`,
    soloPlace: (place) => `CPU戦ランキング${number(place)}位`,
    titles: (count) => `トーナメント優勝：${number(count)}回`,
    streak: (current, best) => `連勝数：${number(current)}（最高${number(best)}）`,
    throws: "出した手",
    share: percent,
    against: (name) => `${name}との対戦成績`,
    recent: "最近の試合",
    outcomes: {
      win: (rival) => `${rival}に勝利`,
      loss: (rival) => `${rival}に敗北`,
      draw: (rival) => `${rival}と引き分け`,
    },
  },

  privacy: {
    title: "あなたのデータ",
    stored:
      "DiscordのIDと表示名、通算成績、レートは、あなたが削除するまで保存します。試合は終了から90日間保存します。メッセージを読むことはありません。",
    status: {
      open: "挑戦：**受け付ける**",
      closed: "挑戦：**受け付けない**",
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
      "すべてのサーバーから、あなたの名前、試合、通算成績、レートを削除しますか？元には戻せず、進行中の対人戦は負けになります。ブロック、出場停止、1日の上限は、IDの代わりのコードにひも付けて残ります。",
    erased: "データを削除しました。",
  },

  admin: {
    title: "このサーバーの設定",
    saved: "保存しました。進行中の対人戦の制限時間は変わりません。",
    clock: (seconds) => `制限時間：**${number(seconds)}秒**`,
    format: (format) => `対人戦の形式：**${format}**`,
    channel: (channelId) => `遊べる場所：<#${channelId}> とそのスレッド`,
    anywhere: "遊べる場所：**どこでも**",
    pingsOn: "メンション通知：**オン**",
    pingsOff: "メンション通知：**オフ**",
    language: (name) => `言語：**${name}**`,
    automatic: "Discordに合わせる",
    organisers: (who) => `トーナメントを開ける人：**${who}**`,
    who: { managers: "管理者", everyone: "全員" },
    season: (season) => `シーズン：**${number(season)}**`,

    voided: "対人戦を無効にしました。成績には数えません。",
    barred: (mention) =>
      `${mention} を出場停止にし、このサーバーの対人戦とランキングから外しました。`,
    unbarred: (mention) => `${mention} の出場停止を解除しました。`,
    askSeason: (season) =>
      `シーズン${number(season)}を終了しますか？ランキングは引き続き見られ、次のシーズンは全員が新しいレートで始めます。`,
    seasonStarted: (season) => `シーズン${number(season)}が開幕しました。`,
  },

  replies: {
    confirm: "はい",
    neverMind: "やめておく",
    unchanged: "何も変更していません。",
    resign: {
      ask: "この試合を棄権しますか？負けとして記録されます。",
      askUnplayed: "この試合を中止しますか？まだ1ラウンドも終えていないので、記録には残りません。",
      done: "棄権しました。",
      doneUnplayed: "中止しました。記録には残りません。",
    },
    alreadyPlaying: {
      ask: "CPUとの試合が進行中です。再開しますか？それとも棄権して、新しく始めますか？",
      resume: "再開",
      restart: "棄権して最初から",
    },
    score: {
      live: "`/rps play` でボードをここに呼び出せます。",
      watching: "この試合は進行中です。",
      chances: "勝つ確率",
      commitment: "CPUのシード値のハッシュ（SHA-256）",
      none: "ここで表示できる試合はありません。",
      last: "進行中の試合はありません。前回の結果はこちらです。",
    },
    record: (command) =>
      `試合の記録と、CPUの手を決めたシード値です。\`${command}\` を実行すると検証できます。`,
    help: {
      title: "テニス式スコアで競うじゃんけん",
      intro:
        "`/rps play` で始めて、ボタンか `/rps move` で手を出します。`opponent` を指定すると、その人に挑戦できます。グーはチョキに、パーはグーに、チョキはパーに勝ちます。",
      scoringTitle: "スコアの数え方",
      scoring: [
        "**ポイント**：じゃんけんに1回勝つと獲得です。あいこはやり直します。",
        "**ゲーム**：ラブ、15、30、40と進み、次で獲得です。40オール（デュース）からは2ポイント連取が必要で、その1本目がアドバンテージです。",
        "**セット**：2ゲーム差をつけて6ゲーム先取です。",
        "**マッチ**：2セット先取です。手早く遊ぶなら、短い `format` を選びましょう。",
      ].join("\n"),
      commandsTitle: "コマンド",
    },
  },

  commands: {
    rps: "テニス式スコアで競うじゃんけん",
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
    open: { about: "誰でも受けられる挑戦状を出します" },
    standings: {
      about: "このサーバーのランキングを表示します",
      table: "対人戦か、CPU戦の勝利数",
      season: "過去のシーズンの番号",
    },
    stats: {
      about: "プレイヤーの戦績、レート、クセを表示します",
      player: "成績を見たい人。省略すると自分です",
      against: "このメンバーとの対戦成績も表示します",
    },
    privacy: { about: "データの書き出しや削除、ブロック、挑戦やランキング掲載の拒否ができます" },
    resign: { about: "試合を棄権します" },
    help: { about: "遊び方と、テニスのスコアの数え方" },

    tournament: {
      about: "トーナメントを開くか、トーナメント表を呼び戻します",
      format: "各試合の長さ。省略すると1ゲームです",
      name: "トーナメントの名前",
      starts: "何分後に自動で開始するか",
    },
    admin: "このサーバーのRochambeauを管理します",
    settings: {
      about: "このサーバーの設定を表示・変更します",
      clock: "対人戦で、相手が手を出してからの制限時間（秒）",
      format: "形式を指定しなかった対人戦で使う形式",
      channel: "遊べる場所を、このチャンネルとそのスレッドに限定します",
      anywhere: "すべてのチャンネルで遊べるように戻します",
      pings: "Botがプレイヤーにメンションで通知してよいかどうか",
      language: "公開メッセージの言語",
      organisers: "トーナメントを開ける人",
    },
    void: {
      about: "メンバーの進行中の対人戦を、レート変動なしで終了します",
      player: "対戦中のどちらかのプレイヤー",
    },
    bar: {
      about: "出場停止にして、このサーバーの対人戦とランキングから外します",
      player: "メンバー、または退出した人のID",
      lift: "出場停止を解除します",
    },
    season: { about: "ランキングを保存して、新しいシーズンを始めます" },

    levels: {
      random: "ランダム：毎回、公平な抽選で手を決めます",
      easy: "かんたん：CPUのクセを見抜きましょう",
      hard: "むずかしい：あなたのクセを学習します",
    },
    formats: {
      round: "1回勝負：あいこは引き分け（1ラウンド）",
      point: "1ポイント：あいこはやり直し（1〜2ラウンド）",
      "two-of-three": "3本勝負：2ポイント先取（約4ラウンド）",
      game: "1ゲーム：ラブ、15、30、40（約10ラウンド）",
      tiebreak: "タイブレーク：7ポイント先取（約18ラウンド）",
      fast4: "Fast4：短い1セット（約50ラウンド）",
      set: "1セット：6ゲーム先取（約100ラウンド）",
      match: "マッチ：3セットマッチ（約250ラウンド）",
      tour: "ツアー：タイブレークありの3セットマッチ（約250ラウンド）",
      slam: "スラム：5セットマッチ（約410ラウンド）",
    },
  },

  refusals: {
    "no-match": () => "進行中の試合はありません。`/rps play` で始めましょう。",
    "never-played": () => "表示できる試合はまだありません。`/rps play` で始めましょう。",
    "not-your-match": () => "これはほかの人の試合です。`/rps play` で自分の試合を始めましょう。",
    "match-gone": () => "この試合はもう保存されていません。`/rps play` で新しく始めましょう。",
    "no-record": () =>
      "試合記録があるのは、終了したCPU戦だけです。まず最後までプレイしてください。",
    "match-over": () => "その試合はもう終わっています。`/rps play` で新しく始めましょう。",
    "unknown-button": () => "そのボタンは認識できません。`/rps play` で新しいボードを出せます。",
    "unknown-command": () =>
      "そのコマンドまたはオプションは認識できません。Discordを再読み込みして一覧を更新するか、`/rps help` を見てください。",
    "nothing-to-show": () =>
      "そのメンバーはまだプレイしていません。`/rps play` で挑戦してみましょう。",
    "challenge-self": () => "自分には挑戦できません。`opponent` を省略するとCPUと対戦できます。",
    "challenge-bot": () =>
      "ほかのBotとは対戦できません。`opponent` を省略するとCPUと対戦できます。",
    "challenge-closed": () =>
      "この挑戦は、すでに誰かが受けたか、終了しています。`/rps open` で自分の挑戦状を出しましょう。",
    "challenge-pending": ({ until }) =>
      `返事待ちの挑戦がすでにあります。取り下げるか、${fromNow(until)}の期限切れを待ってください。`,
    "own-challenge": () => "これはあなたの挑戦状です。ほかの人が受けるのを待ちましょう。",
    "not-your-challenge": () =>
      "この挑戦には、あなたは返事ができません。`/rps open` で自分の挑戦状を出しましょう。",
    paused: ({ until }) =>
      `そのメンバーへの前回の挑戦は成立しませんでした。${fromNow(until)}にまた挑戦できます。`,
    "not-accepting": () => "そのメンバーは挑戦を受け付けていません。`/rps open` を試してください。",
    "you-blocked": () => "そのメンバーをブロックしています。`/rps privacy` で解除できます。",
    "in-duel": () =>
      "すでに対人戦の途中です。対戦中の場所で `/rps play` を使うと再表示、`/rps resign` で棄権できます。",
    "rival-in-duel": () => "そのメンバーは別の対人戦の途中です。終わってからもう一度どうぞ。",
    "rival-deleted": () =>
      "そのプレイヤーはデータを削除しました。`/rps open` で挑戦状を出しましょう。",
    "rival-cannot-see": () =>
      "ここでは、そのメンバーにボードが見えません。2人とも見られるチャンネルで挑戦してください。",
    "cannot-post-publicly": () =>
      "ここでは、ほかの人にボードが見えません。このBotをサーバーに追加するか、外部アプリを許可するよう管理者に頼んでください。",
    "solo-option": () =>
      "`level` と `private` はCPU戦用です。対人戦は公開で行うので、指定しないでください。",
    "duel-option": () =>
      "`stakes` と `rated` は対人戦用です。`opponent` を指定するか、`/rps open` を使ってください。",
    barred: () =>
      "あなたはこのサーバーの対人戦で出場停止になっています。解除できるのは管理者です。",
    "rival-barred": () =>
      "そのメンバーはこのサーバーの対人戦で出場停止になっています。`/rps open` を試してください。",
    "needs-server": () =>
      "この機能は、このBotを追加したサーバーでのみ使えます。そちらで試してください。",
    "wrong-channel": ({ channelId }) =>
      `このサーバーで遊べる場所は <#${channelId}> です。そちらでもう一度どうぞ。`,
    "not-manager": () => "「サーバー管理」の権限が必要です。管理者に頼んでください。",
    "no-duel-here": () =>
      "そのメンバーはこのサーバーで対戦中ではないため、無効にする試合はありません。",
    "channel-and-anywhere": () =>
      "`channel` と `anywhere` は同時に指定できません。どちらか一方にしてください。",
    "managers-organise": () =>
      "ここでトーナメントを開けるのは管理者だけです。管理者は `/rps-admin settings` で変更できます。",
    "bot-cannot-post": () =>
      "試合の呼び出しには、ここに投稿できる必要があります。Botに「チャンネルを見る」「メッセージを送信」「埋め込みリンク」の権限を付けるか、別のチャンネルを使ってください。",
    "tournament-elsewhere": ({ channelId }) =>
      `このサーバーのトーナメントは <#${channelId}> で開催中です。そちらで参加してください。`,
    "tournament-over": () => "このトーナメントは終了しました。`/rps tournament` で次を開けます。",
    "not-organiser": () => "その操作ができるのは、トーナメントの主催者か管理者だけです。",
    "already-joined": () => "すでに参加しています。出番が来たらお呼びします。",
    "draw-full": ({ most }) =>
      `定員の${number(most)}人に達しています。誰かが抜けると枠が空きます。`,
    "draw-started": () => "トーナメントはもう始まっています。経過はトーナメント表で見られます。",
    "too-few-players": () =>
      "トーナメントには2人以上が必要です。ほかの人が「参加」を押すのを待ってください。",
    "not-in-draw": () =>
      "このトーナメントに参加していないか、すでに敗退しています。経過はトーナメント表で見られます。",
    "not-your-turn": () => "あなたの試合はまだです。出番が来たらお呼びします。",
    "already-ready": () => "すでに準備OKになっています。相手の準備ができるとボードが表示されます。",
    "block-self": () => "自分はブロックできません。ほかのメンバーを選んでください。",
    "against-self": () =>
      "対戦成績を見るには、別々の2人が必要です。`against` にはほかのメンバーを選んでください。",
    "too-many-blocks": ({ most }) =>
      `ブロックできるのは${number(most)}人までです。誰かを解除するか、すべての挑戦を拒否してください。`,
    "no-such-season": ({ current }) =>
      `そのシーズンはまだ開催されていません。1〜${number(current)}から選んでください。`,
    "season-ended": ({ season }) =>
      `シーズン${number(season)}はすでに終了しています。次のシーズンを終えるには \`/rps-admin season\` を実行してください。`,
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
};
