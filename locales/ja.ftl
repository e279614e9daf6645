### Model-translated, and not yet checked by a native speaker.
### en.ftl has the comments, which say where each message stands and what it is given.
###
### Each thing has one name:
###   you           です・ます
###   the computer  CPU
###   round         ラウンド
###   throw         手
###   board         ボード
###   slow duel     ターン制の対戦
###   rating        レート
###   rated or not  レート戦、フリー戦
###   pairing       試合
###   manager       管理者
###   hosts         ホスト
### Marks are full-width, with no space between sentences.

## The language

language_name = 日本語
language_sentenceGap = { "" }

## The game and its umpire

game_computer = CPU
game_tie = あいこです。
game_throwAgain = もう一度！
game_deuce = デュース
game_advantage = アドバンテージ { $name }
game_advantageMark = AD
game_tiebreak = タイブレーク { $points }
game_decidingPoint = { $call }、一本勝負
game_deletedPlayer = 削除済み

game_throws_rock = グー
game_throws_paper = パー
game_throws_scissors = チョキ

game_thrown_rock = グー
game_thrown_paper = パー
game_thrown_scissors = チョキ

game_beats_rock = グーでチョキに勝ち。
game_beats_paper = パーでグーに勝ち。
game_beats_scissors = チョキでパーに勝ち。

game_won_point = { $name }のポイント。
game_won_game = { $name }のゲーム。
game_won_set = { $name }がセット獲得。
game_won_match = ゲームセット、勝者は{ $name }。

game_points_0 = 0
game_points_15 = 15
game_points_30 = 30
game_points_40 = 40

game_all_0 = ラブオール
game_all_15 = 15オール
game_all_30 = 30オール
game_all_40 = 40オール

game_bigPoint_game = { $call } { $name }のゲームポイント
game_bigPoint_set = { $call } { $name }のセットポイント
game_bigPoint_match = { $call } { $name }のマッチポイント

game_advantagePoint_game = { $call }、ゲームポイント
game_advantagePoint_set = { $call }、セットポイント
game_advantagePoint_match = { $call }、マッチポイント

game_levels_random = ランダム
game_levels_easy = かんたん
game_levels_hard = むずかしい

game_computerHabit_rock = CPUのクセは「グーをよく出す」でした。
game_computerHabit_paper = CPUのクセは「パーをよく出す」でした。
game_computerHabit_scissors = CPUのクセは「チョキをよく出す」でした。
game_computerHabit_cycle-up = CPUのクセは「グー、パー、チョキの順に出す」でした。
game_computerHabit_cycle-down = CPUのクセは「グー、チョキ、パーの順に出す」でした。
game_computerHabit_copy = CPUのクセは「相手の直前の手をまねる」でした。
game_computerHabit_beat-last = CPUのクセは「相手の直前の手に勝つ手を出す」でした。

game_formats_round = 1回勝負
game_formats_point = 1ポイント
game_formats_two-of-three = 3本勝負
game_formats_game = 1ゲーム
game_formats_tiebreak = タイブレーク
game_formats_fast4 = Fast4
game_formats_set = 1セット
game_formats_match = マッチ
game_formats_tour = ツアー
game_formats_slam = スラム

game_levelChoices_easy = かんたん（クセがある）
game_levelChoices_hard = むずかしい（学習する）
game_levelChoices_random = ランダム（運しだい）

game_formatChoices_game = 1ゲーム（約10回）
game_formatChoices_point = 1ポイント（1〜2回）
game_formatChoices_two-of-three = 3本勝負（約4回）
game_formatChoices_tiebreak = タイブレーク（約18回）
game_formatChoices_match = マッチ（約250回）
game_formatChoices_round = 1回勝負（引き分けあり）
game_formatChoices_fast4 = Fast4（約50回）
game_formatChoices_set = 1セット（約100回）
game_formatChoices_tour = ツアー（約250回）
game_formatChoices_slam = スラム（約410回）

game_formatsExplained_round = 1回勝負：引き分けあり（1回）
game_formatsExplained_point = 1ポイント：決着まで（1〜2回）
game_formatsExplained_two-of-three = 3本勝負：2ポイント先取（約4回）
game_formatsExplained_game = 1ゲーム：4ポイント先取（約10回）
game_formatsExplained_tiebreak = タイブレーク：7ポイント先取（約18回）
game_formatsExplained_fast4 = Fast4：短い1セット（約50回）
game_formatsExplained_set = 1セット：6ゲーム先取（約100回）
game_formatsExplained_match = マッチ：2セット先取（約250回）
game_formatsExplained_tour = ツアー：2セット先取、タイブレークあり（約250回）
game_formatsExplained_slam = スラム：3セット先取（約410回）

## Everywhere

confirm = はい
neverMind = やめておく
unchanged = 何も変更していません。
calledOff = 停止していたかプレイヤーに連絡できなかったため、中止しました。
moved = 続きはこちら → { $link }
timeRanOut = 時間切れです → { $link }
replaced = このメッセージはもう更新されません。最新の状況は `/{ -command } { $subcommand }` で確認できます。

commands_rps = テニス式スコアで競うじゃんけん
commands_admin = このサーバーのRochambeauを管理します

refusals_unknown-button = そのボタンは認識できません。`/{ -command } play` で新しいボードを出せます。
refusals_unknown-command = そのコマンドまたはオプションは認識できません。Discordを再読み込みして一覧を更新するか、`/{ -command } help` を見てください。
refusals_left-out = このボットでは、そのゲームはもう遊べません。

faults_unavailable = ストレージに接続できず、今の操作は反映されませんでした。試合は無事です。少し待ってからもう一度どうぞ。
faults_full = ストレージがいっぱいで、今の操作は反映されませんでした。試合は無事です。このBotの運営者に知らせてください。
faults_uncertain = ストレージの応答が遅れていますが、今の操作は反映されたかもしれません。少し待ってから `/{ -command } score` で確認してください。
faults_damaged = 保存データが破損しているため、手を付けずに残しています。このBotの運営者に知らせてください。
faults_newer = 新しいバージョンで保存されたデータのため、手を付けずに残しています。このBotの運営者によるアップデートが必要です。
faults_busy = ただいま混み合っていて、今の操作は反映されませんでした。試合は無事です。少し待ってからもう一度どうぞ。
faults_bug = Bot側で問題が起きました。何も変更されていません。もう一度お試しください。

## The terminal game

terminal_player = あなた

terminal_moveWords_rock = グー ぐー gu guu
terminal_moveWords_paper = パー ぱー pa paa
terminal_moveWords_scissors = チョキ ちょき choki tyoki

terminal_round_accepts = グー（1）、パー（2）、チョキ（3）のどれかを、名前か数字で入力してください。
terminal_round_prompt = じゃんけん、ぽん！あなたの手は？
terminal_round_computerMove = CPUの手：{ $move }
terminal_round_win = あなたの勝ちです！
terminal_round_lose = あなたの負けです。
terminal_round_tie = あいこです。
terminal_round_notAMove = { $typed } という手はありません。グー、パー、チョキでもう一度どうぞ。
terminal_round_tooLong = 入力が{ $limit }文字を超えています。グー、パー、チョキでもう一度どうぞ。
terminal_round_noMove = 手が入力されなかったため、勝負は行われませんでした。

terminal_match_title = あなた vs CPU · { $format }
terminal_match_howTo = 手を入力してEnterを押してください。スコアはあなたが先です。Ctrl-Cで終了します。
terminal_match_prompt = グー（1）、パー（2）、チョキ（3）？
terminal_match_notAMove = { $typed } という手はありません。もう一度どうぞ
terminal_match_tooLong = { $limit }文字を超える入力は使えません。もう一度どうぞ
terminal_match_throws = あなたは{ $own }、CPUは{ $theirs }を出しました。
terminal_match_set = 第{ $number }セット
terminal_match_games = ゲームカウント：あなた { $own }、CPU { $theirs }
terminal_match_sets = セットカウント：あなた { $own }、CPU { $theirs }
terminal_match_won = あなたの勝ちです！最終スコア：{ $score }
terminal_match_lost = CPUの勝ちです。最終スコア：{ $score }
terminal_match_drawn = { $rounds }ラウンドで引き分けです。最終スコア：{ $score }
terminal_match_stopped = 試合を中断しました。ここまでのスコア：{ $call }
terminal_match_stoppedInSet = 試合を中断しました。ここまでのスコア：{ $sets }（{ $call }）

## Help

help_title = テニス式スコアで競うじゃんけん
help_intro = グーはチョキに、パーはグーに、チョキはパーに勝ちます。下のボタンを押してください。1ゲームは30秒ほどです。
help_scoringTitle = スコアの数え方
help_scoring = ラブ、15、30、40、そして**ゲーム**。40オール（デュース）からは2ポイント連取が必要です。6ゲーム取ると**セット**獲得、2セット取ると**マッチ**の勝利です。
help_classic = 定番の2セット先取：
help_commandsTitle = コマンド
help_slowDuels = 時間が合わなくても大丈夫です。あとから受けた挑戦は、ターン制で対戦できます。
help_moreTitle = その他

help_uses_play = CPUや友だちと対戦
help_uses_open = 対戦相手を募集
help_uses_group = みんなで順番を決める
help_uses_daily = 今日のパズル
help_uses_tournament = 大会を開く
help_uses_standings = ランキングを見る
help_playAlone = CPUと対戦

help_commands_help_about = 遊び方と、テニスのスコアの数え方

help_play_easy = すぐ遊ぶ
help_play_hard = 強敵と遊ぶ
help_play_open = 対戦相手を募集

## Matches and duels

matches_board_title = { $first } vs { $second }
matches_board_chooseThrow = 出す手を選んでください。
matches_board_takenBy = 勝敗
matches_board_round = ラウンド{ $round }
matches_board_roundsPlayed = 全{ $rounds }ラウンド
matches_board_wins = { $name }の勝利
matches_board_draw = 引き分け
matches_board_noResult = 勝敗なし
matches_board_resigned = { $name }が棄権しました。
matches_board_outOfTime = { $name }が時間切れになりました。
matches_board_neitherCame = どちらも手を出しませんでした。
matches_board_didNotCome = { $name }が来ませんでした。
matches_board_voided = モデレーターが無効試合にしました。
matches_board_outOfRounds = 上限は{ $rounds }ラウンドです。
matches_board_abandoned = 最初のラウンドの前に中止されました。
matches_board_lapsed = 再開されないまま終了しました。
matches_board_cutShort = 両者が手を出す前に時間切れになりました。
matches_board_byLot = 時間切れのため、残りは抽選で決めました。封印済みの手はそのまま使い、ほかはランダムです。
matches_board_commitment = 試合前に封印済み：{ $digits }
matches_board_record = 試合記録
matches_board_resign = 棄権
matches_board_rematch = 再戦
matches_board_remembers = CPUはこれまでの対戦を覚えています。
matches_board_harder = もっと強く
matches_board_interrupted = 長い間、停止していたかプレイヤーに連絡できなかったため、中止しました。
matches_board_roundOver = そのボタンは終了したラウンド{ $round }のものです。今の手は無効です。

matches_board_bothThrew_rock = どちらもグー。
matches_board_bothThrew_paper = どちらもパー。
matches_board_bothThrew_scissors = どちらもチョキ。

matches_board_saved_game = しのいだ！
matches_board_saved_set = しのいだ！
matches_board_saved_match = しのいだ！

matches_board_length = 試合の長さ
matches_board_level = レベル
matches_board_pickFirst = 手を出す前なら、設定を変えられます。

matches_story_turningPoint = 勝負の分かれ目：{ $score }（ラウンド{ NUMBER($round, useGrouping: 0) }、勝率{ $chance }）
matches_story_saved = { $name }がマッチポイントを{ $points }回しのぎました。
matches_story_longestRun = 最多連取：{ $name }の{ $points }ポイント。
matches_story_chart = { $name }が勝つ確率：
matches_story_comeback = { $score }からの大逆転！
matches_story_chartAlt = { $name }の勝率の推移をポイントごとに示す折れ線グラフ。最低{ $lowest }、最高{ $highest }。

matches_duel_stakes = 賭けるもの：{ $stakes }
matches_duel_unsettled = 決着がつかず、賭けは持ち越し：{ $stakes }
matches_duel_rated = レート戦

matches_duel_unrated_asked = フリー戦
matches_duel_unrated_short = フリー戦：1ゲームより短い形式
matches_duel_unrated_walkover = フリー戦：不戦勝
matches_duel_unrated_no-server = フリー戦：Botを追加したサーバー以外での対戦
matches_duel_unrated_new-account = フリー戦：作成から{ $days }日未満のアカウントが参加
matches_duel_unrated_pair-limit = フリー戦：この2人のレート戦は本日すでに{ $duels }回

matches_duel_waitingForBoth = 2人の手を待っています。
matches_duel_throwNow = あなたの番です。
matches_duel_hasThrown = { $name }は選択済みです。
matches_duel_timeEnds = { $name }の期限：{ $when }
matches_duel_lapses = 期限：{ $when }
matches_duel_call = { $mentions } 手を出してください。期限：{ $when }
matches_duel_seriesLead = 通算 { $figures } で{ $name }がリード
matches_duel_seriesLevel = 通算 { $figures } のタイ
matches_duel_finished = { $mentions } 対戦が終わりました。
matches_duel_reminder = { $mentions } リマインダー：あなたの番です。期限：{ $when }
matches_duel_elsewhere = あなたの対戦は <#{ $channelId }> で進行中です。そちらでプレイしてください。

matches_slow_name = ターン制
matches_slow_list = ターン制の対戦
matches_slow_others = ほかのゲームは `/{ -command } score` にあります。
matches_slow_more = もっと見る
matches_slow_sealed = { $name }が{ $count }手を封印
matches_slow_noneSealed = 封印なし
matches_slow_turn = { $name }の番です。
matches_slow_maySeal = { $name }はあと{ $count }手封印できます。
matches_slow_staysSealed = 勝負するまで、手は相手に見えません。
matches_slow_nowSlow = ここからはターン制の対戦です。番が来るたびに呼び出します。
matches_slow_restored = バックアップから復元したため、スコアが戻っている場合があり、封印した手は取り消されました。
matches_slow_sealUpTo = 出した手は封印されます。{ $most }手まで先に出せて、そのあと相手を呼び出します。
matches_slow_meetThenSeal = 封印された手に1つずつ手を出します。そのあと自分も{ $most }手まで封印できます。
matches_slow_whileAway = { $name }がいない間に：
matches_slow_latest = 最近のラウンド：
matches_slow_drawn = 抽選：
matches_slow_deadline = 期限：{ $when }
matches_slow_yourTurn = あなたの番
matches_slow_theirTurn = 相手の番
matches_slow_won = 勝ち
matches_slow_lost = 負け
matches_slow_undecided = 決着なし
matches_slow_staleButton = 古いボタンだったため、手は出されていません。
matches_slow_inSolo = CPUとの試合
matches_slow_inLive = { $name }とのライブ対戦
matches_slow_inSlow = { $name }とのターン制の対戦

matches_career_tally =
    { $draw ->
        [0] { $win }勝{ $loss }敗
       *[other] { $win }勝{ $loss }敗{ $draw }分
    }
matches_career_record = 通算成績
matches_career_duelRecord = 対人戦：{ $tally }

matches_career_soloRecord_random = CPU（ランダム）：{ $tally }
matches_career_soloRecord_easy = CPU（かんたん）：{ $tally }
matches_career_soloRecord_hard = CPU（むずかしい）：{ $tally }

matches_career_noRecord = 終了した試合はまだありません。
matches_career_streak = 連勝数：{ $current }（最高{ $best }）
matches_career_scope = 全サーバー・全シーズン（フリー戦を含む）

matches_move_which = { $move }をどのゲームで出しますか？
matches_move_over = その試合はすでに終了しているため、今の手は無効です。

matches_resign_which = どの試合を棄権しますか？
matches_resign_ask = この試合を棄権しますか？負けとして記録されます。
matches_resign_askUnplayed = この試合を中止しますか？まだ1ラウンドも終えていないので、記録には残りません。
matches_resign_done = 棄権しました。
matches_resign_doneUnplayed = 中止しました。記録には残りません。

matches_alreadyPlaying_ask = CPUとの試合が進行中です。再開しますか？それとも棄権（負けになります）して **{ $terms }** を始めますか？
matches_alreadyPlaying_resume = 再開
matches_alreadyPlaying_restart = 棄権して最初から
matches_alreadyPlaying_movedOn = 確認したあとに試合が進んだため、何も変更していません。
matches_alreadyPlaying_started = 新しい試合はもう始まっています。ボードはすぐ上にあります。

matches_score_live = `/{ -command } play` でボードをここに呼び出せます。
matches_score_watching = この試合は進行中です。
matches_score_chances = 勝つ確率
matches_score_none = ここで表示できる試合はありません。
matches_score_last = 試合中ではないため、前回の結果です。

matches_record_sealed = CPUのシード値は試合が終わるまで封印されています。このハッシュを控えておき、終了後にもう一度**試合記録**を押して確かめてください。
matches_record_revealed = 試合の記録と、CPUの手を決めたシード値です。検証するには、Rochambeauのソースコードのフォルダーで `npm run verify -- { $file }` を実行してください。
matches_record_commitment = シード値のハッシュ（SHA-256）
matches_record_seed = シード値
matches_record_memory = CPUの記憶（seed:memory の形でハッシュ化）

matches_commands_play_about = 試合を始めたり、誰かに挑戦したり、ボードを呼び戻したりします
matches_commands_play_opponent = 挑戦する相手。省略するとCPUと対戦します
matches_commands_play_level = CPUの難易度
matches_commands_play_rated = 対人戦をランキングに反映するかどうか（省略すると反映します）
matches_commands_play_stakes = 賭けるもの。例：負けたらランチをおごる
matches_commands_play_format = 試合の長さ
matches_commands_play_private = ボードを自分だけに表示します

matches_commands_move_about = 進行中の試合で手を出します
matches_commands_move_choice = 出す手

matches_commands_score_about = 現在のスコアか、前回の結果を表示します
matches_commands_score_player = スコアを見たい人。省略すると自分です

matches_commands_resign_about = 試合を棄権します

matches_commands_challenge = じゃんけんで挑戦
matches_commands_challengeRenamed = { -command }で挑戦

matches_refusals_no-match = 進行中の試合はありません。`/{ -command } play` で始めましょう。
matches_refusals_old-question = この質問は回答済みか古くなっているため、今のクリックでは手を出していません。
matches_refusals_never-played = 表示できる試合はまだありません。`/{ -command } play` で始めましょう。
matches_refusals_not-your-match = これはほかの人の試合です。`/{ -command } play` で自分の試合を始めましょう。
matches_refusals_match-gone = この試合はもう保存されていません。`/{ -command } play` で新しく始めましょう。
matches_refusals_no-record = 試合記録があるのはCPU戦だけです。`/{ -command } play` で始めましょう。
matches_refusals_own-record = この記録には試合のすべての手が含まれるため、対戦した本人だけが受け取れます。
matches_refusals_match-over = その試合はもう終わっています。`/{ -command } play` で新しく始めましょう。
matches_refusals_nothing-to-show = そのメンバーはまだプレイしていません。`/{ -command } play` で挑戦してみましょう。
matches_refusals_in-duel = すでに対人戦の途中です。対戦中のチャンネルで `/{ -command } play` を使うと再表示、`/{ -command } resign` で棄権できます。
matches_refusals_nobody-here = ここではほかの人にボードが見えません。サーバーかグループDMでお試しください。
matches_refusals_rival-cannot-see = ここでは、そのメンバーにボードが見えません。2人とも見られるチャンネルで挑戦してください。
matches_refusals_solo-option = `level` と `private` はCPU戦用です。対人戦は公開で行うので、指定しないでください。
matches_refusals_duel-option = `stakes` と `rated` は対人戦用です。`opponent` を指定するか、`/{ -command } open` を使ってください。
matches_refusals_already-thrown = このラウンドではすでに{ $move }を出しています。その手が有効です。
matches_refusals_terms-fixed = 最初の手を出したあとは、長さとレベルを変更できません。別のオプションで `/{ -command } play` を使うと新しく始められます。
matches_refusals_far-ahead = 先に出せるのは{ $ahead }手までです。次は{ $rival }の番です。
matches_refusals_old-board = このボードは新しいものに置き換えられました。`/{ -command } play` で呼び戻せます。
matches_refusals_not-offered = その選択肢はありません。メニューから選んでください。

## Challenges

challenges_challenges = { $challenger }が{ $target }に挑戦
challenges_challengesAnyone = { $challenger }が対戦相手を募集中
challenges_lapses = 期限：{ $when }
challenges_accept = 受ける
challenges_decline = 断る
challenges_withdraw = 取り下げ
challenges_list = 返事待ちの挑戦
challenges_numbered = 挑戦{ $number }
challenges_notPinged = { $hours }時間以内にすでに挑戦しているため、相手には通知していません。
challenges_allSealed = すべて封印しました。次の番が来たら呼び出します。
challenges_sealAhead = いま{ $most }手まで封印できます。相手が手を出すまで、誰にも見えません。
challenges_slow = 好きなときに進めるターン制の対戦です。
challenges_liveOrSlow = { $minutes }分以内に受ければライブ対戦、それ以降は好きなときに進めるターン制です。
challenges_ahead = 先に出す
challenges_rematchOn = 再戦スタート！挑戦状がそのままボードになりました。
challenges_termsChanged = 条件が変わったため、まだ受けていません。この条件でよければ、新しいメッセージの「受ける」を押してください。
challenges_noStakes = 今回は賭けなしの再戦です。

challenges_closed_declined = 挑戦は断られました。
challenges_closed_withdrawn = 挑戦は取り下げられました。
challenges_closed_lapsed = 返事がないまま期限が切れました。

challenges_commands_open_about = 誰でも受けられる挑戦状を出します

challenges_refusals_challenge-self = 自分には挑戦できません。`opponent` を省略するとCPUと対戦できます。
challenges_refusals_challenge-bot = ほかのBotとは対戦できません。`opponent` を省略するとCPUと対戦できます。
challenges_refusals_challenge-closed = この挑戦は、すでに誰かが受けたか、終了しています。`/{ -command } open` で自分の挑戦状を出しましょう。
challenges_refusals_challenge-pending = その挑戦はすでに返事待ちです。条件を変えるには、コマンドでもう一度送ってください。期限：{ $when }
challenges_refusals_just-met = 対戦相手が見つかったところです。ボードはこのチャンネルにあります。
challenges_refusals_own-challenge = これはあなたの挑戦状です。ほかの人が受けるのを待ちましょう。
challenges_refusals_not-your-challenge = これはあなた宛ての挑戦ではありません。`/{ -command } open` で自分の挑戦状を出しましょう。
challenges_refusals_paused = そのメンバーへの前回の挑戦は成立しませんでした。次回の挑戦：{ $when }
challenges_refusals_not-accepting = そのメンバーは挑戦を受け付けていません。`/{ -command } open` を試してください。
challenges_refusals_you-blocked = そのメンバーをブロックしています。`/{ -command } privacy` で解除できます。
challenges_refusals_rival-deleted = そのプレイヤーはデータを削除しました。`/{ -command } open` で挑戦状を出しましょう。
challenges_refusals_rival-barred = そのメンバーはこのサーバーの対人戦で出場停止になっています。`/{ -command } open` を試してください。
challenges_refusals_cannot-take = この挑戦は今は受けられません。`/{ -command } open` で自分の挑戦状を出しましょう。
challenges_refusals_not-now = この挑戦は今は受けられません。挑戦状はそのまま残っているので、少し待ってからもう一度お試しください。
challenges_refusals_not-challenger = 先に出せるのは挑戦した人だけです。対戦するには挑戦を受けてください。
challenges_refusals_all-sealed = 封印できるのは{ $most }手までです。次は相手の番です。
challenges_refusals_one-each = その相手とはターン制の対戦が進行中です。`/{ -command } score` で呼び戻せます。
challenges_refusals_no-room = ターン制の対戦と返事待ちの挑戦は合わせて{ $most }件までです。`/{ -command } score` から1つ終えるか、挑戦を取り下げてください。

## Standings and stats

standings_page = { $page }/{ $pages }ページ
standings_idle = { $days }日間レート戦なし。
standings_previous = 前へ
standings_next = 次へ
standings_statsTitle = { $name }の成績
standings_rating = レート **{ NUMBER($rating, useGrouping: 0) }**（{ $place }位）
standings_unlistedRating = レート { NUMBER($rating, useGrouping: 0) }（ランキングには非表示）
standings_soloPlace = CPU戦ランキング{ $place }位
standings_throws = 出した手
standings_against = { $name }との対戦成績
standings_recent = 最近の試合
standings_here = このサーバー・シーズン{ $season }
standings_ratedRecord = レート戦：{ $tally }

standings_rankings_duels = 対人戦
standings_rankings_solo = CPU戦

standings_title_duels = 対人戦ランキング · シーズン{ $season }
standings_title_solo = CPU戦ランキング · シーズン{ $season }

standings_empty_duels = レート戦はまだありません。`/{ -command } open` で始めましょう。
standings_empty_solo = まだ勝者がいません。`/{ -command } play` で、1ゲーム以上の形式でCPUに勝ちましょう。

standings_legend_duels = このサーバーでの、シーズン中のレート戦。
standings_legend_solo = CPU戦の勝利数（1ゲーム以上）。

standings_outcomes_win = { $name }に勝利
standings_outcomes_loss = { $name }に敗北
standings_outcomes_draw = { $name }と引き分け

standings_commands_standings_about = このサーバーのランキングを表示します
standings_commands_standings_table = 対人戦か、CPU戦の勝利数
standings_commands_standings_season = 過去のシーズンの番号

standings_commands_stats_about = プレイヤーの戦績、レート、クセを表示します
standings_commands_stats_player = 成績を見たい人。省略すると自分です
standings_commands_stats_against = このメンバーとの対戦成績も表示します

standings_refusals_against-self = 対戦成績を見るには、別々の2人が必要です。`against` にはほかのメンバーを選んでください。
standings_refusals_no-seasons = このランキングはシーズン別ではありません。`season` を外してください。
standings_refusals_no-such-season = そのシーズンはまだ開催されていません。1〜{ $current }から選んでください。

standings_columns_rating = レート
standings_columns_record = 勝敗
standings_columns_hard = 難
standings_columns_random = 運
standings_columns_easy = 易

## Habits

habits_tells_name = あなたのクセ

habits_tells_after_any = ふだんから
habits_tells_after_win = 勝ったあと
habits_tells_after_loss = 負けたあと
habits_tells_after_draw = あいこのあと

habits_tells_afterHand_rock = グーのあと
habits_tells_afterHand_paper = パーのあと
habits_tells_afterHand_scissors = チョキのあと

habits_tells_hands_own_0 = 同じ手
habits_tells_hands_own_1 = 次の手（{ -rock }→{ -paper }→{ -scissors }）
habits_tells_hands_own_2 = 前の手（{ -rock }→{ -scissors }→{ -paper }）

habits_tells_hands_theirs_0 = 相手の直前の手
habits_tells_hands_theirs_1 = 相手の直前の手に勝つ手
habits_tells_hands_theirs_2 = 相手の直前の手に負ける手

habits_tells_tell = { $when }、{ $hand }を出しがちです。
habits_tells_seldom = { $when }、{ $hand }をあまり出しません。
habits_tells_count = { $chances }回中{ $followed }回（偶然なら約{ $luck }回）
habits_tells_advice = 相手に気づかれたら、{ $hand }を出しましょう。
habits_tells_none = まだクセは見つかっていません。偶然では説明できなくなると表示されます。
habits_tells_scope = 集計は{ $rounds }ラウンド（終了した試合の直近{ $most }ラウンドまで）。あなたにだけ表示されます。

habits_saw_name = CPUの読み
habits_saw_summary =
    予想の的中は**{ NUMBER($guesses, useGrouping: 0) }回中{ NUMBER($right, useGrouping: 0) }回**
    偶然なら約{ NUMBER($luck, useGrouping: 0) }回です。
habits_saw_columns = ラウンド、予想、自信 → あなたの手
habits_saw_right = 予想が的中。
habits_saw_noIdea = 手がかりがありませんでした。
habits_saw_bluff = 読まれないよう、あえて予想に従いませんでした。
habits_saw_more = `/{ -command } stats` であなたのクセがわかります。

habits_refusals_not-yours = 対戦した人の読まれ方がわかるため、本人だけが見られます。`/{ -command } play level:hard` で試してみましょう。

## The daily puzzle

daily_name = 今日のパズル
daily_title = 今日のパズル #{ NUMBER($day, useGrouping: 0) }
daily_howTo = CPUは、全員共通の隠れた法則で手を出します。法則を見抜いて、{ $rounds }ラウンド以内に{ $wins }連勝しましょう。
daily_run = 連勝：{ $wins }/{ $needed }
daily_round = ラウンド{ $round }/{ $most }
daily_legend = 🟩 勝ち · ⬜ あいこ · ⬛ 負け
daily_solved = { $rounds }ラウンドでクリア
daily_unsolved = { $rounds }ラウンドでクリアならず
daily_streak = 連続クリア：{ $days }回
daily_forgiven = 前回のクリアから{ $hours }時間以内にクリアすれば、1日飛ばしても記録は続きます。
daily_tally = { $won }勝{ $lost }敗、あいこ{ $tied }回
daily_next = 挑戦は1日1回。次のパズル：{ $when }
daily_share = シェア
daily_play = 挑戦する
daily_record = クリア：{ $begun }問中{ $solved }問
daily_streaks = 連続クリア：{ $current }回（最高{ $best }回）
daily_distribution = かかったラウンド数：
daily_rounds = 回数
daily_yesterdays = これは昨日のパズルです。終えると今日のパズルを開けます。期限：{ $when }
daily_nextIsOut = 次のパズルが出ています：`/{ -command } daily`
daily_hint = CPUの法則は、同じ順番の繰り返しか、前のラウンドへの反応です。数回ごとに例外が入ることもあります。
daily_fromRound = ラウンド{ $round }〜

daily_rules_comma = 、
daily_rules_cycle = 法則：{ $hands }の順に繰り返します。
daily_rules_answers = 法則：あなたの直前の手に応じて出します。{ $pairs }。
daily_rules_answer = { $yours }→{ $its }
daily_rules_outcome = 法則：CPUが勝った後は{ $won }、負けた後は{ $lost }、あいこの後は{ $tied }を出します。
daily_rules_every = 法則：ふだんは{ $usually }を出し、ラウンド{ $rounds }…では{ $instead }を出します。

daily_rules_responses_yours_same = あなたの直前の手
daily_rules_responses_yours_winner = あなたの直前の手に勝つ手
daily_rules_responses_yours_loser = あなたの直前の手に負ける手

daily_rules_responses_its-own_same = CPUの直前の手
daily_rules_responses_its-own_winner = CPUの直前の手に勝つ手
daily_rules_responses_its-own_loser = CPUの直前の手に負ける手

daily_rules_responses_yours-before_same = あなたの2回前の手
daily_rules_responses_yours-before_winner = あなたの2回前の手に勝つ手
daily_rules_responses_yours-before_loser = あなたの2回前の手に負ける手

daily_recap_title = 昨日のパズル #{ NUMBER($day, useGrouping: 0) }
daily_recap_players = 挑戦者：全{ $count }人
daily_recap_run = このサーバーの連続クリア：{ $days }日
daily_recap_today = 今日のパズルが待っています。
daily_recap_on = 毎朝のまとめ：<#{ $channelId }> に{ $time }
daily_recap_next = 次回のまとめ：{ $when }
daily_recap_off = 毎朝のまとめ：**オフ**
daily_recap_about = 昨日のパズルの順位を毎朝投稿するチャンネル

daily_tables_today_empty = このサーバーでは、まだ誰も今日のパズルを終えていません。`/{ -command } daily` で一番乗りしましょう。
daily_tables_today_legend = このサーバーの今日の挑戦者。Xは未クリア。

daily_tables_yesterday_name = 昨日
daily_tables_yesterday_empty = 昨日のパズルを終えた人はいません。
daily_tables_yesterday_legend = このサーバーの昨日の挑戦者。Xは未クリア。

daily_commands_daily_about = CPUの隠れた法則を見抜く、1日1問のパズル

daily_refusals_attempted = このパズルにはもう挑戦しました。次のパズル：{ $when }
daily_refusals_closed = そのパズルは終了しました。`/{ -command } daily` で今日のパズルを開けます。
daily_refusals_earlier-round = そのボタンは前のラウンドのものなので、手は出されていません。今はラウンド{ $round }です。`/{ -command } daily` でボードを呼び戻せます。
daily_refusals_shared = この結果は、ここにはもう投稿済みです。
daily_refusals_barred = このサーバーでは参加を禁止されているため、投稿できません。管理者が解除できます。

## Group throws

group_start = みんなでじゃんけん
group_throwToJoin = 手を出すと参加できます。全員の順位を決めます。
group_joined = 参加者：{ $count }人
group_hostReveals = { $host }が公開するまで、手は見えません。
group_reveals = 自動で公開：{ $when }
group_lapses = 2人そろわない場合の期限：{ $when }
group_throwAgain = ラウンド{ $round }：あいこの人はもう一度出してください。
group_thrownMark = ✅ 手を出した人
group_rarestFirst = 3種類の手が出たときは、出した人が少ない手が上位。
group_first = 1位は{ $name }
group_last = 最下位：{ $name }
group_lapsed = 人数が足りず、何も決まりませんでした。
group_cancelled = 始めた人が中止したため、何も決まりませんでした。
group_cancel = 中止
group_reveal = 公開
group_again = もう一回
group_waitingFor = まだの人：{ $names }

group_reasons_inRound = ラウンド{ $round }：{ $why }
group_reasons_comma = 、
group_reasons_beat = { $hands }に勝ち
group_reasons_lost = { $hands }に負け
group_reasons_rarer = { $hands }より少数
group_reasons_commoner = { $hands }より多数
group_reasons_same = 全員同じ手であいこ
group_reasons_even = 3種類の手が同数であいこ
group_reasons_ahead = 手を出さなかった人より上位
group_reasons_absent = 時間内に手を出さず
group_reasons_excluded = 離脱のため下位
group_reasons_stuck = あいこが{ $rounds }回
group_reasons_byLot = くじで決定
group_reasons_earlier = 前のラウンドで決定

group_commands_group_about = 2〜{ $most }人でじゃんけんをして、全員の順位を決めます
group_commands_group_stakes = 何を決めるか（例：最下位がランチをおごる）

group_refusals_already-thrown = このラウンドではすでに{ $move }を出しています。その手が有効です。
group_refusals_full = このグループは{ $most }人で満員です。`/{ -command } group` で新しく始められます。
group_refusals_too-late = 最初の手が公開されたため、もう参加できません。`/{ -command } group` で新しく始められます。
group_refusals_settled = あなたの順位は確定しているので、もう手を出す必要はありません。
group_refusals_earlier-round = そのボタンは前のラウンドのものです。今はラウンド{ $round }です。
group_refusals_not-host = 早めに手を見せられるのは、始めた人だけです。時間になると自動で進みます。
group_refusals_not-yours = 中止できるのは、始めた人だけです。
group_refusals_under-way = 手が公開されたため、もう中止できません。最後まで続きます。
group_refusals_too-few = 先に2人以上が手を出す必要があります。
group_refusals_over = このじゃんけんは終了しました。`/{ -command } group` で新しく始められます。
group_refusals_already-again = 次のじゃんけんはもう始まっています。下をご覧ください。
group_refusals_nobody-here = ここではほかの人に見えません。サーバーかグループDMでお試しください。
group_refusals_barred = このサーバーでは、ほかの人との対戦を禁止されています。管理者が解除できます。

## Tournaments

tournaments_startsAt = 開始：{ $when }
tournaments_startsByHand =
    主催者が開始します。
    受付期限：{ $when }
tournaments_entrants = 参加者：{ $count }人（定員{ $most }人）
tournaments_more = ほか{ $count }人
tournaments_join = 参加
tournaments_leave = 辞退
tournaments_start = 開始
tournaments_cancel = 中止
tournaments_champion = 優勝：{ $name }
tournaments_askCancel = トーナメント全体を中止しますか？
tournaments_duelsCarryOn = 進行中の試合は、通常の対人戦として続きます。
tournaments_titles = トーナメント優勝：{ $count }回
tournaments_organisers = トーナメントを開催できる人：**{ $who }**
tournaments_weekly = 毎週
tournaments_opensAt = 受付開始：{ $when }
tournaments_prize = 賞品：{ $role }
tournaments_nextCup = 次回：{ $when }
tournaments_seriesCancelled = 毎週の開催を終了しました。
tournaments_seriesEmpty = { $weeks }週続けて人が集まらなかったため、毎週の開催を終了しました。
tournaments_askSeries = 今週だけ休みますか？それとも毎週の開催を終了しますか？
tournaments_skipWeek = 今週だけ休む
tournaments_stopSeries = 毎週の開催を終了
tournaments_thisWeek = 今週の開催：{ $when }
tournaments_events = このサーバーのトーナメント
tournaments_underWay = 開催中
tournaments_joined = 現在の参加者：{ $players }人
tournaments_howToOpen = ボタンを押すと、そのトーナメントを呼び戻します。新しく開くには `/{ -command } tournament` に `name` などのオプションを付けてください。
tournaments_howToMove = 別のチャンネルのトーナメントは、ボタンを押すとここに移動します。
tournaments_channelGone = 開催チャンネルが削除されたか、Botから見えなくなっています。見えるようにするか、別のチャンネルで `/{ -command } tournament` を使って移動してください。
tournaments_unseen = { $channel } に投稿できませんでした。投稿を許可するか、別のチャンネルで `/{ -command } tournament` を使って移動してください。

tournaments_closed_cancelled = トーナメントは中止されました。
tournaments_closed_skipped = 今週はお休みです。
tournaments_closed_unstarted = 開始されなかったため、終了しました。
tournaments_closed_too-few = 参加者が2人に満たなかったため、終了しました。
tournaments_closed_missed = 受付または開始の時刻に停止していたため、中止しました。

tournaments_who_managers = 管理者
tournaments_who_everyone = 全員

tournaments_commands_tournament_about = 勝ち抜き戦、アリーナ、リーグを開く、または再表示する
tournaments_commands_tournament_format = 各試合の長さ。省略すると1ゲームです
tournaments_commands_tournament_name = トーナメントの名前
tournaments_commands_tournament_starts = 何分後に自動で開始するか
tournaments_commands_tournament_at = 開始日時（サーバーのタイムゾーン）。例：金曜 20時
tournaments_commands_tournament_repeat = 毎週同じ時刻に開催します
tournaments_commands_tournament_role = 優勝者に引き継がれるロール
tournaments_commands_tournament_style = 既定は勝ち抜き戦。アリーナは連戦、リーグは1週間、好きな時間に対戦します

tournaments_commands_organisers = トーナメントを開催できる人

tournaments_refusals_managers-organise = ここでトーナメントを開催できるのは管理者だけです。管理者は `/{ -command }-admin settings` で変更できます。
tournaments_refusals_bot-cannot-post = 試合の呼び出しには、ここに投稿できる必要があります。<#{ $channelId }> でBotに { $permissions } の権限を付けるか、別のチャンネルを使ってください。
tournaments_refusals_thread-locked = このスレッドはロックされているため、誰もボタンを押せません。ロックを解除するか、別のチャンネルを使ってください。
tournaments_refusals_bot-not-in-thread = Botがこのプライベートスレッドに参加していないため、試合の呼び出しができません。ここでBotをメンションして追加するか、別のチャンネルを使ってください。
tournaments_refusals_bot-not-in-server = このサーバーにはコマンドだけが追加されていて、Botが参加していないため、試合の呼び出しができません。管理者に `bot` スコープ付きで招待し直してもらってください。
tournaments_refusals_tournament-elsewhere = そのトーナメントは <#{ $channelId }> で開催中です。そちらで参加してください。
tournaments_refusals_tournament-over = このトーナメントは終了しました。`/{ -command } tournament` で次を開催できます。
tournaments_refusals_not-organiser = その操作ができるのは、トーナメントの主催者か管理者だけです。
tournaments_refusals_already-joined = すでに参加しています。出番が来たらお呼びします。
tournaments_refusals_full = 定員の{ $most }人に達しています。辞退者が出ると枠が空きます。
tournaments_refusals_not-entered = このトーナメントに参加していません。
tournaments_refusals_at-and-starts = `at` と `starts` はどちらも開始時刻の指定です。`at:金曜 20時` か、30分後なら `starts:30` のどちらかにしてください。
tournaments_refusals_under-way = トーナメントはすでに始まっています。
tournaments_refusals_other-style = `{ $option }` は `style:{ $style }` 専用です。追加するか、`{ $option }` を外してください。
tournaments_refusals_repeat-needs-at = `repeat` には曜日と時刻が必要です。`at:金曜 20時` のように指定してください。
tournaments_refusals_too-many-events = 管理者とホストのトーナメントは毎週の開催を含めて{ $most }件までです。どれかが終わるのを待つか、中止してください。オプションなしの `/{ -command } tournament` で確認できます。
tournaments_refusals_too-many-by-members = メンバーが開けるトーナメントは合わせて{ $most }件までです。どれかが終わるのを待つか、管理者に開催を頼んでください。
tournaments_refusals_hosts-only = `repeat` と `role` を使えるのは管理者とホストだけです。オプションを外すか、管理者かホストに頼んでください。
tournaments_refusals_one-each = すでにトーナメントを開いています。先に終えるか中止してください。オプションなしの `/{ -command } tournament` で確認できます。
tournaments_refusals_not-open =
    まだ参加できません。
    受付開始：{ $when }
tournaments_refusals_series-goes-on = このトーナメントは終了しましたが、毎週の開催は続きます。`/{ -command } tournament` で次回を確認できます。

## Knockouts

knockout_unnamed = トーナメント
knockout_ready = 準備OK
knockout_roundOf = ベスト{ $players }
knockout_bye = { $name }は相手不在で勝ち上がり
knockout_withdrew = { $name }は辞退
knockout_missedCheckIn = チェックインなし：{ $names }
knockout_earlier = これより前の結果{ $count }件は省略しています。
knockout_legend = (1) シード順 · ⏳ 準備OK待ち · ✅ 完了 · 🎾 試合中
knockout_call =
    出番です。**準備OK**を押さないと不戦敗になります。
    期限：{ $when }
knockout_waitingForRival = 準備完了です。相手の準備ができしだい、ここにボードが表示されます。
knockout_higherSeedThrough = シード上位の{ $name }が勝ち上がります。
knockout_walkover = { $name }が不戦勝で勝ち上がります。
knockout_neitherThrough = 両者とも敗退となります。
knockout_askResign = この試合を棄権しますか？相手が勝ち上がり、あなたは敗退となります。
knockout_askLeave = トーナメントを辞退しますか？相手の不戦勝となり、再参加はできません。
knockout_left = トーナメントを辞退しました。
knockout_askLeaveInPlay = トーナメントを辞退しますか？進行中の試合は棄権で負けとなり、レート戦ならレートにも影響します。再参加はできません。
knockout_rivalBusy = 準備完了です。相手は別の対戦中なので、もう一度呼び出します。
knockout_playedIn = 会場：{ $thread }
knockout_checkIn = チェックイン
knockout_checkInAhead = 開始{ $minutes }分前からチェックインを受け付けます。
knockout_checkInOpen = チェックイン受付中です。
knockout_checkInCall =
    出場する人は**チェックイン**を押してください。
    開始：{ $when }
knockout_checkInClosed = チェックインは締め切りました → { $link }
knockout_checkedIn = チェックインしました。出番が来たらお呼びします。
knockout_reserve = 定員に達しているため、補欠になりました。チェックインしない人がいれば、先着順で繰り上がります。出場が決まったらお呼びします。
knockout_reserves = 補欠：{ $count }人
knockout_noTitle = { $name }は一度も手を出さずに勝ち残ったため、今回は優勝者なしとします。
knockout_heldLegend = ⏸️ 別のトーナメントの試合待ち
knockout_waitingInThread = 準備完了です。相手の準備ができしだい、{ $thread } にボードが表示されます。
knockout_boardInThread = 2人とも準備完了です。ボードは { $thread } にあります。
knockout_nobodyCame = チェックインが2人に満たなかったため、中止しました。

knockout_picture_alt = { $players }人のトーナメント表。
knockout_picture_more = ほか{ $count }試合。

knockout_stages_2 = 決勝
knockout_stages_4 = 準決勝
knockout_stages_8 = 準々決勝

knockout_decided_play = { $winner }が{ $loser }に勝利
knockout_decided_resigned = { $winner }が勝ち上がり（{ $loser }は棄権）
knockout_decided_time = { $winner }が勝ち上がり（{ $loser }は時間切れ）
knockout_decided_absent = { $winner }が不戦勝（{ $loser }は現れず）
knockout_decided_left = { $winner }が不戦勝（{ $loser }は辞退）
knockout_decided_walkover = { $winner }が{ $loser }に不戦勝
knockout_decided_seed = { $winner }が勝ち上がり（{ $loser }よりシード上位）

knockout_bothOut_no-show = { $first }と{ $second }は敗退（どちらも現れず）
knockout_bothOut_stalled = { $first }と{ $second }は敗退（どちらも試合を放棄）

knockout_noChampion_no-show = 決勝にどちらも現れなかったため、優勝者なしとします。
knockout_noChampion_stalled = 決勝を両者とも放棄したため、優勝者なしとします。
knockout_noChampion_empty = 決勝に残った人がいないため、優勝者なしとします。

knockout_refusals_too-few-players = トーナメントには2人以上必要です。人が集まるまでお待ちください。
knockout_refusals_not-in-draw = このトーナメントに参加していないか、すでに敗退しています。経過はトーナメント表で見られます。
knockout_refusals_not-your-turn = あなたの試合はまだです。出番が来たらお呼びします。
knockout_refusals_already-ready = すでに準備は完了しています。相手の準備ができるとボードが表示されます。
knockout_refusals_already-checked-in = すでにチェックインしています。出番が来たらお呼びします。
knockout_refusals_pairing-held = あなたか相手に、別のトーナメントの試合があります。2人とも空いたらお呼びします。
knockout_refusals_awaiting-check-in =
    まだチェックインしていない人がいます。
    開始：{ $when }
knockout_refusals_still-in = どちらかがトーナメントに勝ち残っています。次の試合に間に合わなくなるおそれがあるため、再戦は2人とも出番が終わってからにしてください。
knockout_refusals_already-started = トーナメントはもう始まっています。経過はトーナメント表で見られます。

## Arenas

arena_name = アリーナ
arena_minutes = アリーナの長さ（分）。既定は{ $usual }
arena_playNext = 次の対戦へ
arena_howItWorks = { $minutes }分間、次々に対戦します。敗退はなく、得点の多い人が優勝です。
arena_joinForPing = 参加すると開始時にお知らせします。途中参加もできます。
arena_firstArePinged = 開始のお知らせは先着{ $most }人までです。誰でも途中から参加できます。
arena_scoring = 1勝で1点、{ $streak }連勝目からは2点（🔥）。同点なら対戦数の少ない人、次に先に達した人が上位です。
arena_begun = 始まりました。対戦ごとに**次の対戦へ**を押してください。
arena_over = 終了しました。
arena_ends = 終了：{ $when }
arena_lastDuels = 時間切れです。最後の対戦を待っています。
arena_noResults = まだ結果はありません。**次の対戦へ**で参加できます。
arena_playing = 対戦中：{ $names }
arena_entrants = 参加者：{ $count }人
arena_longest = 最多連勝：{ $name }の{ $wins }連勝
arena_noTitle = { $name }が首位ですが、優勝には対戦での{ $wins }勝が必要です。優勝者はいません。
arena_winsFirst = 対戦で{ $wins }勝した人が上位になります。
arena_noDuels = 終了した対戦がないため、優勝者はいません。
arena_looking = 対戦相手を探しています…
arena_becomesBoard = このメッセージがそのままボードになります。
arena_looksUntil = 検索の終了：{ $when }
arena_resting = 棄権のあとは{ $minutes }分間の休みです。検索の開始：{ $when }
arena_stopLooking = 検索をやめる
arena_stopped = 検索を終了しました。
arena_noMoreDuels = このアリーナでの対戦は終了です。
arena_standing = { $place }位・{ $points }点
arena_firstDuel = 初戦
arena_uncounted = この対戦は順位表に数えられませんでした。
arena_forfeitOnce = 劣勢でない相手の棄権で得点できるのは、同じ相手につき1回だけです。
arena_askResign = この対戦を棄権しますか？相手が得点し、あなたは{ $minutes }分間休みになります。

arena_columns_points = 得点
arena_columns_duels = 試合

arena_refusals_time-up = 時間切れのため、新しい対戦はありません。最後の対戦のあとに結果を発表します。
arena_refusals_full = アリーナは{ $most }人で満員です。
arena_refusals_departed = このアリーナの途中でデータを削除したため、参加できません。次回は参加できます。
arena_refusals_not-looking = 現在、対戦相手は探していません。
arena_refusals_starts-itself = このアリーナは表示の時刻に自動で始まります。
arena_refusals_too-long = `{ $format }`には{ $needs }分のアリーナが必要です。`minutes`を増やすか、{ $minutes }分に収まる形式を選んでください：{ $fitting }
arena_refusals_no-leaving = すでに始まっています。やめるときは、次の対戦を始めなければ大丈夫です。

## Leagues

league_name = リーグ
league_howItWorks = 1週間、好きな時間にターン制で対戦します。最大{ $most }人の組で総当たり、1日1節です。
league_staysIn = 参加は翌週も続き、各組の1位は昇格します。
league_noCheckIn = { $least }人から開催できます。開始時にいなくても、試合ごとにお呼びします。
league_box = { $box }組
league_nextRound = 次の試合：{ $when }
league_closes = 最終締切：{ $when }
league_playedIn = 会場：{ $thread }
league_playing = 対戦中：{ $fixtures }
league_newcomers = 来週から参加：{ $count }人
league_legend = 勝ち数の多い順です。+/−は得失点差です。

league_ahead_between = 勝ち数が同じ：直接対決で上位
league_ahead_points = 勝ち数が同じ：得失点差で上位
league_ahead_seed = すべて同じ：開始時の順位が上

league_marks_up = 昇格
league_marks_down = 降格
league_marks_new = 新加入
league_marks_left = 辞退

league_myFixtures = 自分の試合
league_opens = 開始：{ $when }
league_opensBoard = ボタンを押すと、そのボードが自分だけに表示されます。

league_how_time = 時間切れ
league_how_resigned = 棄権
league_how_walkover = 不戦
league_how_lot = 週の締切時に抽選で決着

league_boxWinners = 各組の1位
league_noTitle = 優勝者はいません。1位で、双方が手を出した試合での勝利が必要です。
league_byLot = 未決着のため抽選で決着：{ $count }試合
league_dropped = 一度も応答がなく登録解除：{ $names }
league_tooFew = 開催なし：リーグには{ $least }人必要です。
league_stayIn = 参加登録はそのまま残ります。
league_joinedNextWeek = 来週から最下位の組で参加します。試合ごとにお呼びします。
league_askResign = この試合を棄権しますか？相手の勝ちになりますが、リーグには残ります。
league_askLeave = リーグを辞退しますか？残りの試合は相手の勝ちになります。手を出した試合は負けとして記録され、レート戦ならレートにも反映されます。
league_left = リーグを辞退しました。

league_refusals_too-long = `{ $format }`は、1週間でターン制の対戦を5試合行うには長すぎます。次から選んでください：{ $fitting }
league_refusals_too-few-players = リーグには{ $least }人必要です。参加者が増えるまでお待ちください。
league_refusals_already-started = このリーグは開始済みで、来週の開催はありません。
league_refusals_starts-itself = このリーグは、表示された時刻に自動で始まります。
league_refusals_no-fixtures = 今週の試合はありません。

## Seasons

seasons_season = シーズン{ $season }
seasons_ask = シーズン{ $season }を終了しますか？ランキングは引き続き見られ、次のシーズンは全員が新しいレートで始めます。
seasons_podiumGoesTo = プレイした人がいれば、<#{ $channelId }> で結果を発表します。
seasons_started = シーズン{ $season }が開幕しました。

seasons_podium_champion = シーズン{ $season }の優勝者は { $mention } さんです！
seasons_podium_over = シーズン{ $season } 閉幕

seasons_podium_players_duels = レート戦の参加者：{ $count }人
seasons_podium_players_solo = CPUに勝った人：{ $count }人

seasons_podium_noChampion = 今回は優勝者なしです。優勝には、レート戦で{ $wins }勝以上と勝ち越しが必要です。
seasons_podium_titleRule = 優勝者は、{ $wins }勝以上で勝ち越した中で最上位の人です。

seasons_podium_passedOver_few-wins = 勝ち数が不足：{ $names }
seasons_podium_passedOver_no-winning-record = 勝ち越しなし：{ $names }

seasons_podium_left = { $name }さんはサーバーを退出しましたが、優勝は変わりません。
seasons_podium_roleUnheld = そのため、今回は { $role } を誰にも付与しません。
seasons_podium_bestSolo = CPU戦の1位：**{ $name }**
seasons_podium_next = **シーズン{ $season }**が開幕しました。全員横一線からのスタートです。
seasons_podium_until = 終了日時：{ $when }
seasons_podium_table = 最終ランキング
seasons_podium_tieRule = 同じレートなら勝ち数が多い人、次に先に到達した人が優先されます。

seasons_honours_unnamedCup = トーナメント
seasons_honours_name = 歴代優勝者
seasons_honours_empty = 優勝者はまだいません。シーズンで優勝して、最初に名前を刻みましょう。`/{ -command } tournament` での優勝も載ります。
seasons_honours_legend = このサーバーの優勝者（新しい順）。

seasons_lengths_manual = 手動
seasons_lengths_weekly = 毎週
seasons_lengths_monthly = 毎月
seasons_lengths_quarterly = 四半期ごと

seasons_settings_seasons = シーズンの切り替え：**{ $length }**
seasons_settings_ends = シーズン{ $season }の終了日時：{ $when }（{ $fromNow }）
seasons_settings_endsByHand = シーズン{ $season }は `/{ -command }-admin season` で終了するまで続きます。
seasons_settings_results = 結果発表：<#{ $channelId }>
seasons_settings_resultsWherePlayed = 結果発表：**最後のレート戦のチャンネル**
seasons_settings_championRole = シーズン優勝者のロール：{ $role }
seasons_settings_noRole = なし

seasons_export_preparing = ファイルを準備しています…
seasons_export_ready = シーズン{ $season }のデータです。空の表と非表示のメンバーは含まれません。
seasons_export_nothing = エクスポートするものがありません。シーズン{ $season }のランキングは空で、優勝者もまだいません。
seasons_export_ended = 終了したシーズンはこちら：`/{ -command }-admin export season:{ NUMBER($season, useGrouping: 0) }`
seasons_export_cut = { $file } には最初の{ $rows }行だけが入っています。

seasons_columns_place = 順位
seasons_columns_name = 名前
seasons_columns_username = ユーザー名
seasons_columns_rating = レート
seasons_columns_wins = 勝ち
seasons_columns_losses = 負け
seasons_columns_draws = 引き分け
seasons_columns_date = 日付
seasons_columns_title = タイトル

seasons_commands_season_about = シーズンの結果を発表して、新しいシーズンを始めます

seasons_commands_export_about = ランキングと歴代優勝者をCSVファイルで出力します

seasons_commands_seasons = シーズンを切り替える間隔（サーバーのタイムゾーンの0時に終了）
seasons_commands_results = シーズンの結果を発表するチャンネル
seasons_commands_championRole = シーズンごとに優勝者へ引き継がれるロール

seasons_refusals_season-ended = シーズン{ $season }はすでに終了しています。次のシーズンを終えるには `/{ -command }-admin season` を実行してください。

## The noticeboard

noticeboard_title = 掲示板
noticeboard_topTen = トップ10 · シーズン{ $season }
noticeboard_unrated = レート戦はまだありません。一番乗りしましょう！
noticeboard_looking = 対戦相手を募集中
noticeboard_openToJoin = 参加受付中
noticeboard_solved = 今日のパズルのクリア：**{ $count }**人
noticeboard_unsolved = 今日のパズルはまだ誰もクリアしていません。
noticeboard_findRival = 相手を探す
noticeboard_playComputer = CPUと対戦
noticeboard_daily = 今日のパズル
noticeboard_setting_on = 掲示板：{ $link }
noticeboard_setting_off = 掲示板：**なし**
noticeboard_setting_stuck = <#{ $channelId }> の掲示板を更新できません。そのチャンネルでBotに「チャンネルを見る」「メッセージを送信」「埋め込みリンク」の権限があるか確認してください。その後、`/{ -command }-admin setup` を使ってください。

## Server settings

servers_title = このサーバーの設定
servers_saved = 保存しました。進行中の対人戦の制限時間は変わりません。
servers_clock = 制限時間：**{ $seconds }秒**
servers_format = 対人戦の形式：**{ $format }**
servers_channel = 遊べる場所：<#{ $channelId }> とスレッド
servers_anywhere = 遊べる場所：**どこでも**
servers_pingsOn = メンション通知：**オン**
servers_pingsOff = メンション通知：**オフ**
servers_language = 言語：**{ $name }**
servers_automatic = Discordに合わせる
servers_howToChange = 変更するには、`/{ -command }-admin settings` にオプションを付けて実行してください。
servers_channelGone = プレイ用のチャンネルが削除されたため、どこでもプレイできます。`channel` で別のチャンネルを選ぶか、`anywhere` を使ってください。
servers_chosenGone = `{ $option }` のチャンネルが削除されたか、Botから見えなくなっています。別のチャンネルを選ぶか、`clear` で解除してください。
servers_channelHidden = Botからこのチャンネルが見えないため、応答しかできません。投稿できるように「チャンネルを見る」の権限を付けてください。

servers_commands_settings_about = このサーバーの設定を表示・変更します
servers_commands_settings_clock = 対人戦で、相手が手を出してからの制限時間（秒）
servers_commands_settings_format = 形式を指定しなかった対人戦で使う形式
servers_commands_settings_channel = 遊べる場所を、このチャンネルとそのスレッドに限定します
servers_commands_settings_anywhere = すべてのチャンネルで遊べるように戻します
servers_commands_settings_pings = Botがプレイヤーにメンションで通知してよいかどうか
servers_commands_settings_language = 公開メッセージの言語
servers_commands_settings_clear = 設定を初期値に戻す

servers_refusals_barred = あなたはこのサーバーの対人戦で出場停止になっています。解除できるのは管理者です。
servers_refusals_needs-server = この機能は、このBotを追加したサーバーでのみ使えます。そちらで試してください。
servers_refusals_wrong-channel = このサーバーで遊べる場所は <#{ $channelId }> です。そちらでもう一度どうぞ。
servers_refusals_not-manager = 「サーバー管理」の権限が必要です。管理者に頼んでください。
servers_refusals_channel-and-anywhere = `channel` と `anywhere` は同時に指定できません。どちらか一方にしてください。
servers_refusals_set-and-clear = `{ $name }` の設定と解除が同時に指定されています。どちらか一方にしてください。
servers_refusals_bot-absent = このサーバーにはコマンドだけが追加されていて、Botが参加していないため、応答はできますが投稿はできません。`bot` スコープ付きで招待し直してください。
servers_refusals_unseen = ここではあなたに { $permissions } の権限がないため、ほかの人には見えません。別のチャンネルで試すか、このBotの追加を管理者に頼んでください。
servers_refusals_cannot-post = <#{ $channelId }> には投稿できません。Botに{ $permissions }の権限を付けるか、`{ $option }` で別のチャンネルを選んでください。

servers_permissions_ViewChannel = チャンネルを見る
servers_permissions_SendMessages = メッセージを送信
servers_permissions_SendMessagesInThreads = スレッドでメッセージを送信
servers_permissions_UseExternalApps = 外部のアプリを使用
servers_permissions_EmbedLinks = 埋め込みリンク

## Setup

setup_setUp = セットアップ
setup_title = <#{ $channelId }> でセットアップ
setup_done = セットアップが完了しました
setup_unfinished = セットアップは未完了です
setup_skipped = { $step }：設定なし
setup_blocked = ここでは設定できません：{ $steps }
setup_zoneHint = 別のタイムゾーンにするには、`/{ -command }-admin setup` に `timezone` を付けてください。
setup_zoneKept = タイムゾーンは設定済みのため、そのままです。変更するには `/{ -command }-admin settings` を使ってください。
setup_more = 言語や賞品などは `/{ -command }-admin settings` で設定できます。
setup_help_title = 管理者向け
setup_help_text = ゲーム用のチャンネルで**セットアップ**を押すと、掲示板やシーズンなどを用意できます。言語などは `/{ -command }-admin settings` で設定できます。`/{ -command } daily` の毎朝のまとめも用意できます。
setup_noticeboard_about = トップ10と対戦相手の募集を、1つのメッセージで自動更新します。
setup_noticeboard_pin = 見つけやすいようにピン留めしてください。
setup_recap_label = 毎朝のまとめ
setup_recap_about = 昨日のパズルの順位を、毎朝{ $time }に投稿します。
setup_seasons_label = 月間シーズン
setup_seasons_about = 毎月1日にチャンピオンが決まり、全員のレートがリセットされます。
setup_league_label = 週間リーグ
setup_league_about = 参加者が好きな時間にターン制で対戦します。毎週月曜{ $time }に始まります。
setup_league_on = 週間リーグ：<#{ $channelId }>
setup_refusals_in-thread = スレッドやフォーラムの投稿は、動きがないと閉じられます。テキストチャンネルでもう一度どうぞ。
setup_refusals_cannot-post = ここには投稿できません。Botに{ $permissions }の権限を付けてやり直すか、別のチャンネルを使ってください。
setup_commands_setup_about = このチャンネルで、サーバーをまとめてセットアップします

## Times and time zones

calendar_examples =
    金曜 20時
    明日の午後8時半
    2時間後
calendar_examplesWithZone =
    金曜 20時 UTC+9
    金曜 20時 Asia/Tokyo
calendar_forExample = たとえば次のように入力してください。
calendar_ifYouMean = 希望の日時を、次のように省略せず入力してください。
calendar_tryThis = { $cause }例：{ $example }

calendar_problems_unread = 「{ $words }」を読み取れませんでした。
calendar_problems_unknown-zone = 「{ $words }」がどのタイムゾーンか特定できません。
calendar_problems_no-hour = 時刻が指定されていません。
calendar_problems_no-day = 日付を1つに特定できません。
calendar_problems_no-such-time = その日付または時刻は存在しません。
calendar_problems_wrong-weekday = 日付と曜日が一致しません。
calendar_problems_past = その日時はすでに過ぎています。
calendar_problems_too-far = { $days }日より先の日時は指定できません。
calendar_problems_date-order = どちらが月でどちらが日か判断できません。
calendar_problems_which-week = 今週か来週か判断できません。
calendar_problems_half-of-day = 午前か午後か判断できません。
calendar_problems_delay-or-hour = 何時間後のことか、時刻のことか判断できません。
calendar_problems_midnight = その日の始まりの0時か、終わりの24時か判断できません。
calendar_problems_summer-time = その略称は、当日の現地の時間（夏時間・標準時）と一致しません。
calendar_problems_repeated = その夜は時計が戻るため、その時刻は2回あります。
calendar_problems_skipped = その夜は時計が進むため、その時刻は存在しません。
calendar_problems_which-night = 今夜のことか、次の夜のことか判断できません。

calendar_setting_about = 日時の入力とシーズンに使うタイムゾーン。都市名で検索できます。初期値はUTC
calendar_setting_line = タイムゾーン：**{ $zone }**（現地時刻：{ $time }）
calendar_setting_noMatch = 該当するタイムゾーンがありません。「東京」など、近くの大都市を入力してください。

calendar_refusals_needs-repeat = 毎週の日時が指定されています。毎週開催するには `repeat:weekly` を追加してください。1回だけなら `at:金曜 20時` のように指定してください。
calendar_refusals_unknown-zone = 「{ $typed }」というタイムゾーンは見つかりません。近くの大都市を入力して一覧から選ぶか、`{ $example }` のような名前を指定してください。`UTC` で初期値に戻ります。

## Roles

roles_noHosts = ホスト：**管理者のみ**
roles_hosts = ホスト：管理者と { $role }
roles_allowHosts = 「サーバー設定」→「連携サービス」でこのロールに許可するまで、ホストには `/{ -command }-admin` が表示されません。ホストが使えるのは、そのうち `void` だけです。
roles_hostsGone = ホストのロールが削除されています。`hosts` で別のロールを選ぶか、`clear` で解除してください。
roles_championRoleGone = シーズン優勝者のロールが削除されています。`champion-role` で別のロールを選ぶか、`clear` で解除してください。
roles_cupRoleGone = トーナメントの賞品ロールが削除されたため、優勝者に付与できません。別のロールを賞品にするには、`role` を付けて新しいトーナメントを開いてください。
roles_unseenChannels = Botから見えないチャンネルで賞品ロールに何ができるかは確認できません。
roles_championLeft = { $role } の直近の優勝者はサーバーを退出しました。ロールは次の優勝者に渡ります。
roles_championLost = { $role } の直近の優勝者は、もうこのロールを持っていません。手動で付け直すか、次の優勝者を待ってください。
roles_stillOwed = { $role } を直近の優勝者に引き継げていません。問題を解消してから設定をもう一度開くと、引き継ぎます。
roles_passingNow = { $role } を直近の優勝者に引き継げていませんでした。いま再試行しています。
roles_notPassed = { $role } を直近の優勝者に引き継げませんでした。Botに「ロールの管理」の権限とより上位のロールがあり、賞品ロールにモデレーション権限も他の保持者もないことを確認してください。
roles_twoFactor = このサーバーではモデレーションに二要素認証が必要なため、{ $role } を引き継げませんでした。Botの運営者にDiscordアカウントの二要素認証を有効にしてもらってから、設定をもう一度開いてください。

roles_commands_settings_hosts = 他の人の対人戦の無効化と、イベントがあればその運営ができるロール

roles_refusals_try-again = このサーバーのロール情報をDiscordから時間内に取得できなかったため、何も変更していません。もう一度お試しください。
roles_refusals_bot-not-in-server = このサーバーにはコマンドだけが追加されていて、Botがメンバーではないため、ロールを付与できません。管理者が招待リンクからBotを追加できます。
roles_refusals_role-gone = そのロールは削除されています。別のロールを選んでください。
roles_refusals_everyone-prize = そのロールは全員が持っているため、賞品にできません。優勝者用のロールを作って選んでください。
roles_refusals_managed = { $role } はBotや連携サービスが管理しているため、付与できません。優勝者用のロールを作って選んでください。
roles_refusals_held-by-others = { $role } は優勝者以外のメンバーが持っています。Botから見えないチャンネルでの権限があるかもしれないため、賞品にできません。そのメンバーから外すか、優勝者用のロールを作ってください。
roles_refusals_is-hosts = { $role } はホストのロール（`hosts`）です。優勝者がホストになってしまうため、賞品にできません。別のロールを選んでください。
roles_refusals_moderates = { $role } にはモデレーション権限（{ $permissions }）があるため、賞品にできません。権限を外すか、別のロールを選んでください。
roles_refusals_moderates-channel = { $role } には { $channel } でのモデレーション権限（{ $permissions }）があるため、賞品にできません。権限を外すか、別のロールを選んでください。
roles_refusals_member-lacks-permission = { $role } を賞品にするには「ロールの管理」の権限が必要です。権限のある人に頼んでください。
roles_refusals_member-lacks-rank = { $role } はあなたの最上位のロールより下にないため、賞品にできません。より下位のロールを選ぶか、上位のロールを持つ人に頼んでください。
roles_refusals_bot-lacks-permission = { $role } を付与するには、Botに「ロールの管理」の権限が必要です。「サーバー設定」→「ロール」でBotのロールに許可してください。
roles_refusals_bot-lacks-rank = Botが付与できるのは、自分より下位のロールだけです。「サーバー設定」→「ロール」でBotのロールを { $role } より上に移動してください。
roles_refusals_everyone-hosts = それでは誰でも対人戦を無効にできてしまいます。別のロールを選んでください。全員が `/{ -command } tournament` を使えるようにするには `organisers` を使います。
roles_refusals_is-prize = { $role } は賞品に設定されているか、すでに優勝者に贈られています。優勝者がホストになってしまうため、別のロールを選んでください。

## Moderation

moderation_voided = 対人戦を無効にしました。成績には数えません。
moderation_which = どの対戦を無効にしますか？
moderation_barred = { $mention } を出場停止にし、このサーバーの対人戦とランキングから外しました。
moderation_unbarred = { $mention } の出場停止を解除しました。

moderation_commands_void_about = メンバーの進行中の対人戦を、レート変動なしで終了します
moderation_commands_void_player = 対戦中のどちらかのプレイヤー
moderation_commands_void_rival = ターン制の対戦が複数あるときの、対戦相手

moderation_commands_bar_about = 出場停止にして、このサーバーの対人戦とランキングから外します
moderation_commands_bar_player = メンバー、または退出した人のID
moderation_commands_bar_lift = 出場停止を解除します

moderation_refusals_no-duel-here = そのメンバーはこのサーバーで対戦中ではないため、無効にする試合はありません。
moderation_refusals_not-host = 「サーバー管理」の権限か、`hosts` のロールが必要です。管理者に頼んでください。
moderation_refusals_own-duel = 自分の対人戦は無効にできません。ほかのホストか管理者に頼んでください。
moderation_refusals_which-duel = そのメンバーには、ここでターン制の対戦が{ $count }件あります。`rival` で相手を指定してください。

## Ping me

pingMe_turnOn = 通知を受け取る
pingMe_turnOff = 通知を止める
pingMe_status_on = このサーバーの対戦募集の通知：**オン**
pingMe_status_off = このサーバーの対戦募集の通知：**オフ**
pingMe_on = <#{ $channelId }> で誰かが対戦相手を募集したら通知します（{ $hours }時間に1回まで）。{ $days }日間プレイしないと自動でオフになります。
pingMe_off = このサーバーの対戦募集は通知しません。
pingMe_silent = このサーバーは掲示板がないか通知がオフのため、今のところ通知は届きません。

## Privacy

privacy_title = あなたのデータ
privacy_stored = DiscordのIDと表示名、通算成績、連続記録、レート、前回の長さとレベル、直近{ $rounds }ラウンドの手は、あなたが削除するまで保存します。試合は終了から{ $matchDays }日間、みんなでじゃんけんは{ $groupDays }日間、今日のパズルで出した手は約3日間保存します。メッセージを読むことはありません。
privacy_close = 挑戦を拒否
privacy_reopen = 挑戦を許可
privacy_hide = 順位を隠す
privacy_show = 順位を表示
privacy_block = メンバーをブロック
privacy_unblock = メンバーのブロックを解除
privacy_blocked = { $mention } をブロックしました。相手には通知されません。
privacy_unblocked = { $mention } のブロックを解除しました。
privacy_unblockAll = 全員解除
privacy_export = 書き出し
privacy_exported = あなたについて保存しているデータはこちらです。
privacy_erase = 削除
privacy_askErase = すべてのサーバーから、あなたの名前、試合、通算成績、レートを削除しますか？元には戻せず、進行中の対人戦は負けになり、賞品のロールは外されます。プライバシー設定、出場停止、1日の上限は、IDの代わりのコードにひも付けて残ります。投稿済みのメッセージは消えません。
privacy_erased = データを削除しました。

privacy_status_open = 挑戦：**許可**
privacy_status_closed = 挑戦：**拒否**
privacy_status_listed = ランキング：**表示**
privacy_status_hidden = ランキング：**非表示**
privacy_status_blocked = ブロック中：**{ $count }人**

privacy_commands_privacy_about = データの書き出しや削除、ブロック、挑戦やランキング掲載の拒否ができます

privacy_refusals_block-self = 自分はブロックできません。ほかのメンバーを選んでください。
privacy_refusals_too-many-blocks = ブロックできるのは{ $most }人までです。誰かを解除するか、すべての挑戦を拒否してください。
