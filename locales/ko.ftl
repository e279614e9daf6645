### Model-translated, and not yet checked by a native speaker.
### en.ftl has the comments, which say where each message stands and what it is given.
###
### Each thing has one name:
###   you           해요체, with no pronoun; 나 or 내 in a label
###   the computer  컴퓨터
###   round         라운드
###   throw         손, 내다
###   board         보드
###   match         경기
###   duel          대결
###   slow duel     턴제 대결
###   to seal       봉인
###   rating        레이팅
###   rated or not  랭크전, 친선전
###   to resign     기권
###   tournament    대회, of which a knockout is 토너먼트
###   box           조
###   ping          멘션
###   manager       관리자
###   hosts         진행자
### Counters follow their number with no space: 명 for people, 번 for throws, 판 for duels, 개 for things,
### 승, 패 and 무 for results, 점 for points, and 위 for places.
### No particle that depends on the last sound (이/가, 은/는, 을/를, 과/와, 으로/로) follows an argument or
### typed text. Put a noun between them (님, 역할, 채널, 옵션, 명령어), or use a label and a colon.
### 님 follows a space, and only a member's name: where $who may be the computer, call it as an umpire does.
### Times are read in English, so each example of `at:` is English or figures.

## The language

language_name = 한국어
language_sentenceGap = { " " }

## The game and its umpire

game_computer = 컴퓨터
game_tie = 비겼어요.
game_throwAgain = 다시 내세요.
game_deuce = 듀스
game_advantage = 어드밴티지 { $name }
game_advantageMark = AD
game_tiebreak = 타이브레이크 { $points }
game_decidingPoint = { $call }, 디사이딩 포인트
game_deletedPlayer = 삭제된 플레이어

game_throws_rock = 바위
game_throws_paper = 보
game_throws_scissors = 가위

game_thrown_rock = 바위
game_thrown_paper = 보
game_thrown_scissors = 가위

game_beats_rock = 바위가 가위를 이겨요.
game_beats_paper = 보가 바위를 이겨요.
game_beats_scissors = 가위가 보를 이겨요.

game_won_point = { $name } 득점.
game_won_game = { $name } 게임 획득.
game_won_set = { $name } 세트 획득.
game_won_match = 경기 종료, { $name } 승리.

game_points_0 = 0
game_points_15 = 15
game_points_30 = 30
game_points_40 = 40

game_all_0 = 러브 올
game_all_15 = 15 올
game_all_30 = 30 올
game_all_40 = 40 올

game_bigPoint_game = { $call }, { $name } 게임 포인트
game_bigPoint_set = { $call }, { $name } 세트 포인트
game_bigPoint_match = { $call }, { $name } 매치 포인트

game_advantagePoint_game = { $call }, 게임 포인트
game_advantagePoint_set = { $call }, 세트 포인트
game_advantagePoint_match = { $call }, 매치 포인트

game_levels_random = 무작위
game_levels_easy = 쉬움
game_levels_hard = 어려움

game_computerHabit_rock = 컴퓨터의 버릇: 바위를 자주 내요.
game_computerHabit_paper = 컴퓨터의 버릇: 보를 자주 내요.
game_computerHabit_scissors = 컴퓨터의 버릇: 가위를 자주 내요.
game_computerHabit_cycle-up = 컴퓨터의 버릇: 바위, 보, 가위 순서로 내요.
game_computerHabit_cycle-down = 컴퓨터의 버릇: 바위, 가위, 보 순서로 내요.
game_computerHabit_copy = 컴퓨터의 버릇: 상대의 직전 손을 따라 내요.
game_computerHabit_beat-last = 컴퓨터의 버릇: 상대의 직전 손을 이기는 손을 내요.

game_formats_round = 한 라운드
game_formats_point = 단판
game_formats_two-of-three = 삼세판
game_formats_game = 게임
game_formats_tiebreak = 타이브레이크
game_formats_fast4 = Fast4
game_formats_set = 세트
game_formats_match = 매치
game_formats_tour = 투어
game_formats_slam = 슬램

game_levelChoices_easy = 쉬움 · 버릇을 찾아보세요
game_levelChoices_hard = 어려움 · 내 수를 읽어요
game_levelChoices_random = 무작위 · 오직 운

game_formatChoices_game = 게임 · 약 10라운드
game_formatChoices_point = 단판 · 1–2라운드
game_formatChoices_two-of-three = 삼세판 · 약 4라운드
game_formatChoices_tiebreak = 타이브레이크 · 약 18라운드
game_formatChoices_match = 매치 · 약 250라운드
game_formatChoices_round = 한 라운드 · 무승부 있음
game_formatChoices_fast4 = Fast4 · 약 50라운드
game_formatChoices_set = 세트 · 약 100라운드
game_formatChoices_tour = 투어 · 약 250라운드
game_formatChoices_slam = 슬램 · 약 410라운드

game_formatsExplained_round = 한 라운드: 비기면 무승부 (1라운드)
game_formatsExplained_point = 단판: 비기면 다시 (1–2라운드)
game_formatsExplained_two-of-three = 삼세판: 2점 먼저 따기 (약 4라운드)
game_formatsExplained_game = 게임: 러브, 15, 30, 40 (약 10라운드)
game_formatsExplained_tiebreak = 타이브레이크: 7점 먼저 따기 (약 18라운드)
game_formatsExplained_fast4 = Fast4: 짧은 한 세트 (약 50라운드)
game_formatsExplained_set = 세트: 6게임 먼저 따기 (약 100라운드)
game_formatsExplained_match = 매치: 3세트 2선승 (약 250라운드)
game_formatsExplained_tour = 투어: 3세트 2선승, 타이브레이크 있음 (약 250라운드)
game_formatsExplained_slam = 슬램: 5세트 3선승 (약 410라운드)

## Everywhere

confirm = 확인
neverMind = 돌아가기
unchanged = 바뀐 것은 없어요.
calledOff = 취소됐어요. 봇이 멈췄거나 플레이어에게 연락하지 못했어요.
moved = 여기서 이어져요: { $link }
timeRanOut = 시간이 다 됐어요: { $link }
replaced = 이 메시지는 이제 갱신되지 않아요. 지금 상황은 `/{ -command } { $subcommand }` 명령어로 보세요.

commands_rps = 테니스처럼 점수를 매기는 가위바위보
commands_admin = 이 서버의 Rochambeau 관리하기

refusals_unknown-button = 알 수 없는 버튼이에요. `/{ -command } play` 명령어로 새 보드를 여세요.
refusals_unknown-command = 알 수 없는 명령어나 옵션이에요. Discord를 새로고침해 목록을 갱신하거나 `/{ -command } help` 명령어를 써 보세요.
refusals_left-out = 이 봇에서는 이제 그 게임을 할 수 없어요.

faults_unavailable = 저장소에 연결할 수 없어 반영되지 않았어요. 경기는 그대로 있으니 잠시 뒤에 다시 해 보세요.
faults_full = 저장소가 가득 차서 반영되지 않았어요. 경기는 그대로 있어요. 봇 운영자에게 알려 주세요.
faults_uncertain = 저장소 응답이 느려서 반영됐는지 확실하지 않아요. 잠시 뒤에 `/{ -command } score` 명령어로 확인하세요.
faults_damaged = 저장된 기록이 손상되어 건드리지 않았어요. 봇 운영자에게 알려 주세요.
faults_newer = 더 새로운 버전에서 저장한 기록이라 건드리지 않았어요. 봇 운영자가 업그레이드해야 해요.
faults_busy = 지금 너무 바빠서 반영되지 않았어요. 경기는 그대로 있으니 잠시 뒤에 다시 해 보세요.
faults_bug = 봇에 문제가 생겼어요. 바뀐 것은 없으니 다시 해 보세요.

## The terminal game

terminal_player = 플레이어

terminal_moveWords_rock = 바위 주먹 묵 bawi
terminal_moveWords_paper = 보 보자기 빠 bo
terminal_moveWords_scissors = 가위 찌 gawi

terminal_round_accepts = 바위(1), 보(2), 가위(3) 중 하나를 이름이나 숫자로 입력하세요.
terminal_round_prompt = 무엇을 낼까요?
terminal_round_computerMove = 컴퓨터의 손: { $move }
terminal_round_win = 이겼어요!
terminal_round_lose = 졌어요.
terminal_round_tie = 비겼어요.
terminal_round_notAMove = 낼 수 없는 손이에요: { $typed }. 가위, 바위, 보 중 하나로 다시 해 보세요.
terminal_round_tooLong = 입력이 { NUMBER($limit, useGrouping: 0) }자를 넘어요. 가위, 바위, 보 중 하나로 다시 해 보세요.
terminal_round_noMove = 아무것도 내지 않아 라운드를 진행하지 않았어요.

terminal_match_title = 플레이어 vs 컴퓨터 · { $format }
terminal_match_howTo = 낼 손을 입력하고 Enter를 누르세요. 내 점수가 앞에 나와요. 끝내려면 Ctrl-C를 누르세요.
terminal_match_prompt = 바위(1), 보(2), 가위(3)?
terminal_match_notAMove = 낼 수 없는 손이에요: { $typed }. 다시 입력하세요
terminal_match_tooLong = 입력이 { NUMBER($limit, useGrouping: 0) }자를 넘어요. 다시 입력하세요
terminal_match_throws = 나는 { $own }, 컴퓨터는 { $theirs }.
terminal_match_set = { $number }세트
terminal_match_games = 게임: 플레이어 { $own }, 컴퓨터 { $theirs }
terminal_match_sets = 세트: 플레이어 { $own }, 컴퓨터 { $theirs }
terminal_match_won = 이겼어요! 최종 점수: { $score }
terminal_match_lost = 컴퓨터가 이겼어요. 최종 점수: { $score }
terminal_match_drawn = { NUMBER($rounds, useGrouping: 0) }라운드 끝에 무승부예요. 최종 점수: { $score }
terminal_match_stopped = 경기를 멈췄어요. 현재 점수: { $call }
terminal_match_stoppedInSet = 경기를 멈췄어요. 현재 점수: { $sets } ({ $call })

## Help

help_title = 테니스처럼 점수를 매기는 가위바위보
help_intro = 바위는 가위를, 보는 바위를, 가위는 보를 이겨요. 아래 버튼을 눌러 보세요. 한 게임에 30초면 돼요.
help_scoringTitle = 점수 계산
help_scoring = 러브(0), 15, 30, 40, **게임** 순서예요. 40 올(듀스)에서는 2점을 연달아 따야 해요. 6게임을 따면 **세트**, 2세트를 따면 **매치** 승리예요.
help_classic = 정식 경기, 3세트 2선승:
help_commandsTitle = 명령어
help_slowDuels = 접속 시간이 안 맞나요? 도전을 나중에 수락하면 번갈아 내는 턴제 대결이 돼요.
help_moreTitle = 더 보기

help_uses_play = 컴퓨터나 친구와
help_uses_open = 아무에게나 도전
help_uses_group = 점심은 누가 살까?
help_uses_daily = 오늘의 퍼즐
help_uses_tournament = 컵, 아레나, 리그
help_uses_standings = 1위는 누구?
help_playAlone = 컴퓨터와

help_commands_help_about = 게임 방법과 테니스 점수 계산법

help_play_easy = 빠른 게임
help_play_hard = 어려운 게임
help_play_open = 공개 도전

## Matches and duels

matches_board_title = { $first } vs { $second }
matches_board_chooseThrow = 낼 손을 고르세요.
matches_board_takenBy = 이긴 쪽
matches_board_round = { $round }라운드
matches_board_roundsPlayed = 총 { $rounds }라운드
matches_board_wins = { $name } 승리
matches_board_draw = 무승부
matches_board_noResult = 결과 없음
matches_board_resigned = { $name } 님이 기권했어요.
matches_board_outOfTime = { $name } 님이 시간을 넘겼어요.
matches_board_neitherCame = 둘 다 손을 내지 않았어요.
matches_board_didNotCome = { $name } 님이 오지 않았어요.
matches_board_voided = 운영진이 무효로 처리했어요.
matches_board_outOfRounds = 최대 { $rounds }라운드까지예요.
matches_board_abandoned = 첫 라운드 전에 취소됐어요.
matches_board_lapsed = 아무도 돌아오지 않았어요.
matches_board_cutShort = 두 사람이 모두 손을 내기 전에 시간이 끝났어요.
matches_board_byLot = 시간이 끝나 추첨으로 마무리했어요. 봉인한 손은 그대로 쓰고, 나머지는 무작위로 냈어요.
matches_board_commitment = 경기 전 봉인: { $digits }
matches_board_record = 경기 기록
matches_board_resign = 기권
matches_board_rematch = 재대결
matches_board_remembers = 컴퓨터가 이전 경기를 기억해요.
matches_board_harder = 더 어렵게
matches_board_interrupted = 취소됐어요. 봇이 오래 멈췄거나 플레이어에게 연락하지 못했어요.
matches_board_roundOver = 이미 끝난 { $round }라운드의 버튼이라 아무것도 내지 않았어요.

matches_board_bothThrew_rock = 둘 다 바위를 냈어요.
matches_board_bothThrew_paper = 둘 다 보를 냈어요.
matches_board_bothThrew_scissors = 둘 다 가위를 냈어요.

matches_board_saved_game = 게임 포인트를 막았어요!
matches_board_saved_set = 세트 포인트를 막았어요!
matches_board_saved_match = 매치 포인트를 막았어요!

matches_board_length = 경기 길이
matches_board_level = 난이도
matches_board_pickFirst = 손을 내면 시작해요. 설정은 그 전에 바꾸세요.

matches_story_turningPoint = 승부처: { NUMBER($round, useGrouping: 0) }라운드 { $score }, 이길 확률은 { $chance }.
matches_story_saved = { $name }, 매치 포인트를 { $points }번 막았어요.
matches_story_longestRun = 최다 연속 득점: { $name } { $points }점.
matches_story_chart = { $name }의 승리 확률:
matches_story_comeback = { $score }에서 역전했어요!
matches_story_chartAlt = 포인트마다 { $name }의 승리 확률을 나타낸 선 그래프예요. { $lowest }에서 { $highest } 사이를 오가요.

matches_duel_stakes = 내기: { $stakes }
matches_duel_unsettled = 승부가 나지 않아 내기는 무효예요: { $stakes }
matches_duel_rated = 랭크전

matches_duel_unrated_asked = 친선전: 직접 선택
matches_duel_unrated_short = 친선전: 한 게임보다 짧음
matches_duel_unrated_walkover = 친선전: 부전승
matches_duel_unrated_no-server = 친선전: 봇을 추가한 서버가 아님
matches_duel_unrated_new-account = 친선전: 만든 지 { $days }일이 안 된 계정
matches_duel_unrated_pair-limit = 친선전: 오늘 둘이서 랭크전 { $duels }판을 마침

matches_duel_waitingForBoth = 두 사람의 손을 기다리고 있어요.
matches_duel_throwNow = 손을 내세요.
matches_duel_hasThrown = { $name } 님이 냈어요.
matches_duel_timeEnds = { $name } 님 마감: { $when }
matches_duel_lapses = 만료: { $when }
matches_duel_call = { $mentions } 님, 낼 차례예요. 마감: { $when }
matches_duel_seriesLead = { $name } 님 { $figures } 우세
matches_duel_seriesLevel = { $figures } 동률
matches_duel_finished = { $mentions } 님, 대결이 끝났어요.
matches_duel_reminder = { $mentions } 님, 아직 손을 내지 않았어요. 마감: { $when }
matches_duel_elsewhere = 대결은 <#{ $channelId }>에서 진행 중이에요. 그곳에서 이어 하세요.

matches_slow_name = 턴제
matches_slow_list = 턴제 대결
matches_slow_others = 다른 경기는 `/{ -command } score`에 있어요.
matches_slow_more = 더 보기
matches_slow_sealed = { $name } 님이 { $count }개 봉인
matches_slow_noneSealed = 봉인된 손 없음
matches_slow_turn = { $name } 님 차례예요.
matches_slow_maySeal = { $name } 님은 { $count }개 더 봉인할 수 있어요.
matches_slow_staysSealed = 손은 맞붙을 때 공개돼요.
matches_slow_nowSlow = 이제 턴제 대결이에요. 번갈아 내고, 차례가 되면 불러 드려요.
matches_slow_restored = 봇이 백업에서 복구되어 점수가 되돌아갔을 수 있고, 봉인한 손은 사라졌어요.
matches_slow_sealUpTo = { $most }개까지 미리 봉인하면 상대를 불러요.
matches_slow_meetThenSeal = 봉인된 손마다 한 번씩 내세요. 그다음 내 손을 { $most }개까지 봉인하세요.
matches_slow_whileAway = { $name } 님이 없는 동안:
matches_slow_latest = 최근 라운드:
matches_slow_drawn = 추첨 결과:
matches_slow_deadline = 마감: { $when }
matches_slow_yourTurn = 내 차례
matches_slow_theirTurn = 상대 차례
matches_slow_won = 내가 이김
matches_slow_lost = 내가 짐
matches_slow_undecided = 승자 없음
matches_slow_staleButton = 지난 버튼이라 아무것도 내지 않았어요.
matches_slow_inSolo = 컴퓨터와의 경기
matches_slow_inLive = { $name } 님과의 실시간 대결
matches_slow_inSlow = { $name } 님과의 턴제 대결

matches_career_tally =
    { $draw ->
        [0] { $win }승 { $loss }패
       *[other] { $win }승 { $draw }무 { $loss }패
    }
matches_career_record = 통산 전적
matches_career_duelRecord = 대결: { $tally }

matches_career_soloRecord_random = 컴퓨터(무작위): { $tally }
matches_career_soloRecord_easy = 컴퓨터(쉬움): { $tally }
matches_career_soloRecord_hard = 컴퓨터(어려움): { $tally }

matches_career_noRecord = 아직 끝난 경기가 없어요.
matches_career_streak = 연승: { $current } (최고 { $best })
matches_career_scope = 모든 서버와 시즌의 랭크전, 친선전을 합쳤어요.

matches_move_which = 어느 경기에 낼까요? 낼 손: { $move }
matches_move_over = 이미 끝난 경기라 손을 내지 않았어요.

matches_resign_which = 어느 경기를 기권할까요?
matches_resign_ask = 이 경기를 기권할까요? 패배로 기록돼요.
matches_resign_askUnplayed = 이 경기를 취소할까요? 진행한 라운드가 없어 기록에 남지 않아요.
matches_resign_done = 기권했어요.
matches_resign_doneUnplayed = 취소했어요. 기록에는 남지 않아요.

matches_alreadyPlaying_ask = 컴퓨터와 하던 경기가 있어요. 이어 할까요, 아니면 기권패하고 새로 시작할까요? 새 경기: **{ $terms }**
matches_alreadyPlaying_resume = 이어 하기
matches_alreadyPlaying_restart = 기권하고 새로 시작
matches_alreadyPlaying_movedOn = 그사이 경기가 진행되어 아무것도 바꾸지 않았어요.
matches_alreadyPlaying_started = 새 경기를 시작했어요. 보드는 바로 위에 있어요.

matches_score_live = `/{ -command } play` 명령어로 보드를 여기에 불러올 수 있어요.
matches_score_watching = 진행 중인 경기예요.
matches_score_chances = 승리 확률
matches_score_none = 여기서 보여 드릴 경기가 없어요.
matches_score_last = 진행 중인 경기가 없어요. 마지막 결과예요.

matches_record_sealed = 컴퓨터의 시드는 경기가 끝날 때까지 봉인돼요. 이 해시를 보관했다가, 끝난 뒤 **경기 기록** 버튼을 다시 눌러 확인하세요.
matches_record_revealed = 경기 기록과 컴퓨터의 손을 정한 시드예요. 검증하려면 Rochambeau 소스 코드에서 `npm run verify -- { $file }` 명령어를 실행하세요.
matches_record_commitment = 컴퓨터 시드의 해시 (SHA-256)
matches_record_seed = 시드
matches_record_memory = 나에 대한 기억 (seed:memory 형태로 해시)

matches_commands_play_about = 경기를 시작하거나, 도전하거나, 내 보드 불러오기
matches_commands_play_opponent = 도전할 상대. 비우면 컴퓨터와 해요
matches_commands_play_level = 컴퓨터의 난이도
matches_commands_play_rated = 대결을 순위에 반영할지 여부 (기본: 반영)
matches_commands_play_stakes = 대결에 걸 내기. 예: 진 사람이 점심 사기
matches_commands_play_format = 경기 길이
matches_commands_play_private = 보드를 나만 보기

matches_commands_move_about = 내 경기에서 손 내기
matches_commands_move_choice = 낼 손

matches_commands_score_about = 현재 점수나 마지막 결과 보기
matches_commands_score_player = 점수를 볼 사람 (기본: 나)

matches_commands_resign_about = 내 경기 기권하기

matches_commands_challenge = 가위바위보 도전
matches_commands_challengeRenamed = { -command } 도전

matches_refusals_no-match = 진행 중인 경기가 없어요. `/{ -command } play` 명령어로 시작하세요.
matches_refusals_old-question = 이미 답했거나 지난 질문이라 아무것도 내지 않았어요.
matches_refusals_never-played = 아직 보여 드릴 경기가 없어요. `/{ -command } play` 명령어로 시작하세요.
matches_refusals_not-your-match = 다른 사람의 경기예요. `/{ -command } play` 명령어로 직접 시작하세요.
matches_refusals_match-gone = 보관 기간이 끝난 경기예요. `/{ -command } play` 명령어로 새로 시작하세요.
matches_refusals_no-record = 기록은 컴퓨터와의 경기에만 있어요. `/{ -command } play` 명령어로 시작하세요.
matches_refusals_own-record = 경기에서 낸 손이 모두 담긴 기록이라 본인만 받을 수 있어요.
matches_refusals_match-over = 이미 끝난 경기예요. `/{ -command } play` 명령어로 새로 시작하세요.
matches_refusals_nothing-to-show = 아직 경기한 적이 없는 멤버예요. `/{ -command } play` 명령어로 도전해 보세요.
matches_refusals_in-duel = 이미 대결 중이에요. 대결하는 곳에서 `/{ -command } play` 명령어로 보드를 불러오거나 `/{ -command } resign` 명령어로 기권하세요.
matches_refusals_nobody-here = 여기서는 다른 사람이 보드를 볼 수 없어요. 서버나 그룹 채팅에서 해 보세요.
matches_refusals_rival-cannot-see = 그 멤버는 여기서 보드를 볼 수 없어요. 함께 있는 채널에서 도전하세요.
matches_refusals_solo-option = `level`, `private` 옵션은 컴퓨터와의 경기에만 써요. 대결은 공개되니 빼 주세요.
matches_refusals_duel-option = `stakes`, `rated` 옵션은 대결에만 써요. `opponent` 옵션을 넣거나 `/{ -command } open` 명령어를 쓰세요.
matches_refusals_already-thrown = 이번 라운드에는 이미 냈고, 바꿀 수 없어요. 낸 손: { $move }
matches_refusals_terms-fixed = 첫 손을 낸 뒤에는 길이와 난이도를 바꿀 수 없어요. `/{ -command } play` 명령어에 다른 옵션을 넣으면 새로 시작해요.
matches_refusals_far-ahead = 최대인 { $ahead }개를 미리 냈어요. 다음은 { $rival } 님 차례예요.
matches_refusals_old-board = 새 보드로 바뀌었어요. `/{ -command } play` 명령어로 새 보드를 불러오세요.
matches_refusals_not-offered = 선택지에 없어요. 메뉴에서 고르세요.

## Challenges

challenges_challenges = { $challenger } 님이 { $target } 님에게 도전해요
challenges_challengesAnyone = { $challenger } 님이 상대를 찾아요
challenges_lapses = 만료: { $when }
challenges_accept = 수락
challenges_decline = 거절
challenges_withdraw = 철회
challenges_list = 대기 중인 도전
challenges_numbered = { $number }번 도전
challenges_notPinged = 최근 { $hours }시간 안에 이미 도전한 상대라 멘션하지 않았어요.
challenges_allSealed = 모두 봉인했어요. 다시 차례가 되면 불러 드릴게요.
challenges_sealAhead = 지금 손을 { $most }개까지 봉인할 수 있어요. 상대가 맞서 낼 때까지 아무도 못 봐요.
challenges_slow = 턴제 대결: 편한 시간에 번갈아 내요.
challenges_liveOrSlow = { $minutes }분 안에 수락하면 실시간으로, 그 뒤에는 편한 시간에 번갈아 내요.
challenges_ahead = 미리 내 두기
challenges_rematchOn = 재대결이 시작됐어요. 도전 메시지가 보드로 바뀌었어요.
challenges_termsChanged = 조건이 바뀌어 수락되지 않았어요. 새 조건에 동의하면 새 메시지에서 수락을 누르세요.
challenges_noStakes = 내기 없는 재대결이에요.

challenges_closed_declined = 거절됐어요.
challenges_closed_withdrawn = 철회됐어요.
challenges_closed_lapsed = 응답 없이 만료됐어요.

challenges_commands_open_about = 누구나 수락할 수 있는 도전 올리기

challenges_refusals_challenge-self = 자신에게는 도전할 수 없어요. 컴퓨터와 하려면 `opponent` 옵션을 비우세요.
challenges_refusals_challenge-bot = 다른 봇과는 할 수 없어요. 컴퓨터와 하려면 `opponent` 옵션을 비우세요.
challenges_refusals_challenge-closed = 이미 수락됐거나 끝난 도전이에요. `/{ -command } open` 명령어로 직접 올려 보세요.
challenges_refusals_challenge-pending = 같은 도전이 이미 대기 중이에요. 조건을 바꾸려면 명령어로 다시 보내세요. 만료: { $when }
challenges_refusals_just-met = 방금 상대를 찾았어요. 보드는 이 채널에 있어요.
challenges_refusals_own-challenge = 직접 올린 도전이에요. 다른 사람이 수락해야 해요.
challenges_refusals_not-your-challenge = 다른 사람에게 온 도전이에요. `/{ -command } open` 명령어로 직접 올려 보세요.
challenges_refusals_paused = 그 멤버가 지난 도전을 받지 않았어요. 다시 도전 가능: { $when }
challenges_refusals_not-accepting = 도전을 받지 않는 멤버예요. `/{ -command } open` 명령어를 써 보세요.
challenges_refusals_you-blocked = 차단한 멤버예요. `/{ -command } privacy`에서 해제할 수 있어요.
challenges_refusals_rival-deleted = 데이터를 삭제한 플레이어예요. `/{ -command } open` 명령어로 도전을 올려 보세요.
challenges_refusals_rival-barred = 이 서버에서 대결이 금지된 멤버예요. `/{ -command } open` 명령어를 써 보세요.
challenges_refusals_cannot-take = 지금은 이 도전을 받을 수 없어요. `/{ -command } open` 명령어로 직접 올려 보세요.
challenges_refusals_not-now = 지금은 이 도전을 수락할 수 없어요. 도전은 그대로 있으니 잠시 뒤에 다시 해 보세요.
challenges_refusals_not-challenger = 도전한 사람만 미리 낼 수 있어요. 대결하려면 수락하세요.
challenges_refusals_all-sealed = 최대인 { $most }개를 봉인했어요. 다음은 상대 차례예요.
challenges_refusals_one-each = 두 분은 이미 턴제 대결 중이에요. `/{ -command } score` 명령어로 불러오세요.
challenges_refusals_no-room = 턴제 대결과 대기 중인 도전은 합쳐서 { $most }개까지예요. `/{ -command } score`에서 하나를 끝내거나 철회하세요.

## Standings and stats

standings_page = { $page }/{ $pages }페이지
standings_idle = { $days }일 동안 랭크전을 하지 않았어요.
standings_previous = 이전
standings_next = 다음
standings_statsTitle = { $name } 님의 통계
standings_rating = 레이팅 **{ NUMBER($rating, useGrouping: 0) }**, { $place }위
standings_unlistedRating = 레이팅 { NUMBER($rating, useGrouping: 0) }, 순위에서 숨김
standings_soloPlace = 솔로 { $place }위
standings_throws = 낸 손
standings_against = { $name } 상대 전적
standings_recent = 최근 경기
standings_here = 이 서버, 시즌 { $season }
standings_ratedRecord = 랭크전: { $tally }

standings_rankings_duels = 대결
standings_rankings_solo = 솔로

standings_title_duels = 대결 순위 · 시즌 { $season }
standings_title_solo = 솔로 순위 · 시즌 { $season }

standings_empty_duels = 아직 랭크전이 없어요. `/{ -command } open` 명령어로 시작하세요.
standings_empty_solo = 아직 승리가 없어요. `/{ -command } play` 명령어로 한 게임 이상 길이에서 컴퓨터를 이겨 보세요.

standings_legend_duels = 이 서버, 해당 시즌의 랭크전이에요.
standings_legend_solo = 한 게임 이상 길이에서 컴퓨터를 이긴 횟수예요. 상은 어려움, 운은 무작위, 하는 쉬움이에요.

standings_outcomes_win = { $name } 상대로 승리
standings_outcomes_loss = { $name } 상대로 패배
standings_outcomes_draw = { $name } 상대로 무승부

standings_commands_standings_about = 이 서버의 순위 보기
standings_commands_standings_table = 대결 순위 또는 컴퓨터를 이긴 횟수
standings_commands_standings_season = 지난 시즌의 번호

standings_commands_stats_about = 플레이어의 전적, 레이팅, 버릇 보기
standings_commands_stats_player = 통계를 볼 사람 (기본: 나)
standings_commands_stats_against = 이 멤버와의 상대 전적도 보기

standings_refusals_against-self = 상대 전적에는 서로 다른 두 멤버가 필요해요. `against` 옵션에 다른 멤버를 고르세요.
standings_refusals_no-seasons = 시즌으로 나뉘지 않는 표예요. `season` 옵션을 빼 주세요.
standings_refusals_no-such-season = 아직 없는 시즌이에요. 1부터 { $current }까지 중에서 고르세요.

standings_columns_rating = 레이팅
standings_columns_record = 승패
standings_columns_hard = 상
standings_columns_random = 운
standings_columns_easy = 하

## Habits

habits_tells_name = 내 버릇

habits_tells_after_any = 평소에
habits_tells_after_win = 이긴 뒤에
habits_tells_after_loss = 진 뒤에
habits_tells_after_draw = 비긴 뒤에

habits_tells_afterHand_rock = 바위를 낸 뒤에
habits_tells_afterHand_paper = 보를 낸 뒤에
habits_tells_afterHand_scissors = 가위를 낸 뒤에

habits_tells_hands_own_0 = 같은 손
habits_tells_hands_own_1 = 다음 손({ -rock }→{ -paper }→{ -scissors })
habits_tells_hands_own_2 = 이전 손({ -rock }→{ -scissors }→{ -paper })

habits_tells_hands_theirs_0 = 상대의 직전 손
habits_tells_hands_theirs_1 = 상대의 직전 손을 이기는 손
habits_tells_hands_theirs_2 = 상대의 직전 손에 지는 손

habits_tells_tell = { $when } 자주 내는 손: { $hand }
habits_tells_seldom = { $when } 잘 안 내는 손: { $hand }
habits_tells_count = { $chances }번 중 { $followed }번 (우연이라면 약 { $luck }번)
habits_tells_advice = 상대가 눈치챘을 때 낼 손: { $hand }
habits_tells_none = 아직 보이는 버릇이 없어요. 우연으로 보기 어려워지면 알려 드려요.
habits_tells_scope = { $rounds }라운드를 살펴봤어요. 끝난 경기의 최근 { $most }라운드까지만 집계해요. 다른 사람에게는 보이지 않아요.

habits_saw_name = 컴퓨터의 예측
habits_saw_summary =
    맞힌 예측: **{ NUMBER($guesses, useGrouping: 0) }번 중 { NUMBER($right, useGrouping: 0) }번**
    우연이라면 약 { NUMBER($luck, useGrouping: 0) }번이에요.
habits_saw_columns = 라운드, 예측, 확신도 → 내가 낸 손
habits_saw_right = 예측이 맞았어요.
habits_saw_noIdea = 단서가 없었어요.
habits_saw_bluff = 수를 읽히지 않으려고 예측을 따르지 않았어요.
habits_saw_more = 내 버릇은 `/{ -command } stats`에서 볼 수 있어요.

habits_refusals_not-yours = 플레이어의 수가 드러나는 내용이라 본인만 볼 수 있어요. 직접 해 보세요: `/{ -command } play level:hard`

## The daily puzzle

daily_name = 오늘의 퍼즐
daily_title = 오늘의 퍼즐 #{ NUMBER($day, useGrouping: 0) }
daily_howTo = 컴퓨터는 숨은 규칙을 따르고, 오늘의 규칙은 모두에게 같아요. 규칙을 찾아 { $rounds }라운드 안에 { $wins }연승하세요.
daily_run = 연승: { $wins }/{ $needed }
daily_round = { $round }/{ $most }라운드
daily_legend = 🟩 이김 · ⬜ 비김 · ⬛ 짐
daily_solved = { $rounds }라운드 만에 풀었어요
daily_unsolved = { $rounds }라운드 안에 풀지 못했어요
daily_streak = 연속 성공: { $days }일
daily_forgiven = 하루를 걸러도, 마지막 성공 후 { $hours }시간 안에 또 풀면 기록이 이어져요.
daily_tally = { $won }승 { $tied }무 { $lost }패
daily_next = 기회는 하루 한 번이에요. 다음 퍼즐: { $when }
daily_share = 공유
daily_play = 풀기
daily_record = 성공: { $begun }개 중 { $solved }개
daily_streaks = 연속 성공: { $current }일 (최고 { $best }일)
daily_distribution = 걸린 라운드별:
daily_rounds = 라운드
daily_yesterdays = 어제의 퍼즐이에요. 끝내면 오늘의 퍼즐이 열려요. 마감: { $when }
daily_nextIsOut = 다음 퍼즐이 나왔어요: `/{ -command } daily`
daily_hint = 컴퓨터는 같은 순서를 반복하거나 앞서 나온 손에 반응해요. 몇 라운드마다 예외가 있을 수도 있어요.
daily_fromRound = { $round }라운드부터

daily_rules_comma = ,{ " " }
daily_rules_cycle = 규칙: { $hands } 순서를 반복해요.
daily_rules_answers = 규칙: 내 직전 손에 따라 내요. { $pairs }.
daily_rules_answer = { $yours } → { $its }
daily_rules_outcome = 규칙: 컴퓨터가 이긴 뒤에는 { $won }, 진 뒤에는 { $lost }, 비긴 뒤에는 { $tied }.
daily_rules_every = 규칙: 평소에는 { $usually }, { $rounds }… 라운드에는 { $instead }.

daily_rules_responses_yours_same = 내 직전 손
daily_rules_responses_yours_winner = 내 직전 손을 이기는 손
daily_rules_responses_yours_loser = 내 직전 손에 지는 손

daily_rules_responses_its-own_same = 컴퓨터의 직전 손
daily_rules_responses_its-own_winner = 컴퓨터의 직전 손을 이기는 손
daily_rules_responses_its-own_loser = 컴퓨터의 직전 손에 지는 손

daily_rules_responses_yours-before_same = 두 라운드 전의 내 손
daily_rules_responses_yours-before_winner = 두 라운드 전의 내 손을 이기는 손
daily_rules_responses_yours-before_loser = 두 라운드 전의 내 손에 지는 손

daily_recap_title = 어제의 퍼즐 #{ NUMBER($day, useGrouping: 0) }
daily_recap_players = 참가자: 총 { $count }명
daily_recap_run = 이 서버의 연속 성공: { $days }일
daily_recap_today = 오늘의 퍼즐이 기다리고 있어요.
daily_recap_on = 퍼즐 요약: { $time }, <#{ $channelId }>
daily_recap_next = 다음 요약: { $when }
daily_recap_off = 퍼즐 요약: **꺼짐**
daily_recap_about = 아침마다 어제의 퍼즐 순위를 올릴 채널

daily_tables_today_empty = 아직 오늘의 퍼즐을 끝낸 사람이 없어요. `/{ -command } daily` 명령어로 가장 먼저 풀어 보세요.
daily_tables_today_legend = 이 서버의 오늘 참가자예요. X는 실패예요.

daily_tables_yesterday_name = 어제
daily_tables_yesterday_empty = 어제의 퍼즐을 끝낸 사람이 없어요.
daily_tables_yesterday_legend = 이 서버의 어제 참가자예요. X는 실패예요.

daily_commands_daily_about = 오늘의 퍼즐: 컴퓨터의 숨은 규칙 찾기

daily_refusals_attempted = 이 퍼즐의 기회는 이미 썼어요. 다음 퍼즐: { $when }
daily_refusals_closed = 마감된 퍼즐이에요. `/{ -command } daily` 명령어로 오늘의 퍼즐을 여세요.
daily_refusals_earlier-round = 지난 라운드의 버튼이라 아무것도 내지 않았어요. 지금은 { $round }라운드이니 `/{ -command } daily` 명령어로 보드를 불러오세요.
daily_refusals_shared = 이 결과는 여기에 이미 공유했어요.
daily_refusals_barred = 이 서버에서 참가가 금지되어 공유할 수 없어요. 관리자가 해제할 수 있어요.

## Group throws

group_start = 단체 가위바위보
group_throwToJoin = 손을 내서 참가하세요. 1위부터 꼴찌까지 정해요.
group_joined = 참가자: { $count }명
group_hostReveals = { $host } 님이 공개할 때까지 손은 보이지 않아요.
group_reveals = 자동 공개: { $when }
group_lapses = 두 명이 안 모이면 만료: { $when }
group_throwAgain = { $round }라운드: 비긴 사람은 다시 내세요.
group_thrownMark = ✅ 냈음
group_rarestFirst = 세 손이 모두 나오면 가장 적게 나온 손이 앞서요.
group_first = { $name } 님이 1위예요
group_last = 꼴찌: { $name }
group_lapsed = 참가자가 모자라 아무것도 정하지 못했어요.
group_cancelled = 시작한 사람이 취소해서 아무것도 정하지 않았어요.
group_cancel = 취소
group_reveal = 공개
group_again = 한 번 더
group_waitingFor = 기다리는 중: { $names }

group_reasons_inRound = { $round }라운드: { $why }
group_reasons_comma = ,{ " " }
group_reasons_beat = { $hands }에 이김
group_reasons_lost = { $hands }에 짐
group_reasons_rarer = { $hands }보다 적음
group_reasons_commoner = { $hands }보다 많음
group_reasons_same = 모두 같은 손이라 비김
group_reasons_even = 세 손의 수가 같아 비김
group_reasons_ahead = 안 낸 사람보다 앞섬
group_reasons_absent = 제시간에 내지 않음
group_reasons_excluded = 빠져서 동률 중 마지막
group_reasons_stuck = { $rounds }번 비김
group_reasons_byLot = 추첨으로 결정
group_reasons_earlier = 이전 라운드에서 결정

group_commands_group_about = 다 같이 가위바위보: 2–{ $most }명, 1위부터 꼴찌까지
group_commands_group_stakes = 무엇을 정할지. 예: 꼴찌가 점심 사기

group_refusals_already-thrown = 이번 라운드에는 이미 냈고, 바꿀 수 없어요. 낸 손: { $move }
group_refusals_full = 정원 { $most }명이 다 찼어요. `/{ -command } group` 명령어로 새로 시작하세요.
group_refusals_too-late = 첫 손이 공개되어 이제 참가할 수 없어요. `/{ -command } group` 명령어로 새로 시작하세요.
group_refusals_settled = 순위가 정해져서 더 낼 필요가 없어요.
group_refusals_earlier-round = 지난 라운드의 버튼이에요. 지금은 { $round }라운드예요.
group_refusals_not-host = 시작한 사람만 먼저 공개할 수 있어요. 시간이 되면 자동으로 공개돼요.
group_refusals_not-yours = 시작한 사람만 취소할 수 있어요.
group_refusals_under-way = 손이 공개되어 이제 취소할 수 없어요. 끝까지 진행돼요.
group_refusals_too-few = 먼저 두 명 이상이 내야 해요.
group_refusals_over = 이미 끝났어요. `/{ -command } group` 명령어로 새로 시작하세요.
group_refusals_already-again = 다음 판이 이미 올라왔어요. 아래에서 찾아보세요.
group_refusals_nobody-here = 여기서는 다른 사람이 볼 수 없어요. 서버나 그룹 채팅에서 해 보세요.
group_refusals_barred = 이 서버에서 다른 사람과의 경기가 금지됐어요. 관리자가 해제할 수 있어요.

## Tournaments

tournaments_startsAt = 시작: { $when }
tournaments_startsByHand =
    주최자가 시작해요.
    만료: { $when }
tournaments_entrants = 참가자: { $count }/{ $most }명
tournaments_more = 외 { $count }명
tournaments_join = 참가
tournaments_leave = 나가기
tournaments_start = 시작
tournaments_cancel = 취소
tournaments_champion = 우승: { $name }
tournaments_askCancel = 대회 전체를 취소할까요?
tournaments_duelsCarryOn = 진행 중인 대결은 일반 대결로 이어져요.
tournaments_titles = 대회 우승: { $count }번
tournaments_organisers = 대회를 열 수 있는 사람: **{ $who }**
tournaments_weekly = 매주
tournaments_opensAt = 접수 시작: { $when }
tournaments_prize = 우승 상품: { $role }
tournaments_nextCup = 다음 대회: { $when }
tournaments_seriesCancelled = 주간 대회가 중단됐어요.
tournaments_seriesEmpty = { $weeks }주 연속 참가자가 없어 주간 대회가 중단됐어요.
tournaments_askSeries = 이번 주만 건너뛸까요, 주간 대회를 아예 중단할까요?
tournaments_skipWeek = 이번 주 건너뛰기
tournaments_stopSeries = 주간 대회 중단
tournaments_thisWeek = 이번 주: { $when }
tournaments_events = 이 서버의 대회
tournaments_underWay = 진행 중
tournaments_joined = 현재 참가자: { $players }명
tournaments_howToOpen = 버튼을 누르면 그 대회를 불러와요. 새로 열려면 `/{ -command } tournament` 명령어에 `name` 같은 옵션을 넣으세요.
tournaments_howToMove = 다른 채널의 대회는 버튼을 누르면 여기로 옮겨져요.
tournaments_channelGone = 대회 채널이 삭제됐거나 봇에게 보이지 않아요. 봇이 볼 수 있게 하거나, 다른 채널에서 `/{ -command } tournament` 명령어로 옮기세요.
tournaments_unseen = { $channel }에 올리지 못했어요. 봇이 글을 쓸 수 있게 하거나, 다른 채널에서 `/{ -command } tournament` 명령어로 옮기세요.

tournaments_closed_cancelled = 대회가 취소됐어요.
tournaments_closed_skipped = 이번 주는 쉬어요.
tournaments_closed_unstarted = 아무도 시작하지 않아 종료됐어요.
tournaments_closed_too-few = 참가자가 두 명이 안 되어 종료됐어요.
tournaments_closed_missed = 접수나 시작 시각에 봇이 멈춰 있어 취소됐어요.

tournaments_who_managers = 관리자
tournaments_who_everyone = 모두

tournaments_commands_tournament_about = 토너먼트, 아레나, 리그를 열거나 불러오기
tournaments_commands_tournament_format = 각 경기의 길이 (기본: 한 게임)
tournaments_commands_tournament_name = 대회 이름
tournaments_commands_tournament_starts = 몇 분 뒤에 자동으로 시작할지
tournaments_commands_tournament_at = 시작 시각. 서버 시간대 기준이고 영어로 써요. 예: Friday 8pm
tournaments_commands_tournament_repeat = 매주 같은 시각에 다시 열기
tournaments_commands_tournament_role = 우승자에게 넘어가는 역할
tournaments_commands_tournament_style = 기본은 토너먼트. 아레나는 쉬지 않고, 리그는 일주일 동안 편한 시간에 해요

tournaments_commands_organisers = 대회를 열 수 있는 사람

tournaments_refusals_managers-organise = 여기서는 관리자만 대회를 열 수 있어요. 관리자가 `/{ -command }-admin settings`에서 바꿀 수 있어요.
tournaments_refusals_bot-cannot-post = 선수를 부르려면 봇이 여기에 글을 쓸 수 있어야 해요. <#{ $channelId }>에서 { $permissions } 권한을 주거나 다른 채널을 쓰세요.
tournaments_refusals_thread-locked = 잠긴 스레드라 아무도 버튼을 누를 수 없어요. 잠금을 풀거나 다른 채널을 쓰세요.
tournaments_refusals_bot-not-in-thread = 봇이 이 비공개 스레드에 없어 선수를 부를 수 없어요. 여기서 봇을 멘션해 추가하거나 다른 채널을 쓰세요.
tournaments_refusals_bot-not-in-server = 이 서버에는 명령어만 있고 봇이 없어 선수를 부를 수 없어요. 관리자에게 `bot` 범위를 넣어 다시 초대해 달라고 하세요.
tournaments_refusals_tournament-elsewhere = 그 대회는 <#{ $channelId }>에서 열려요. 그곳에서 참가하세요.
tournaments_refusals_tournament-over = 끝난 대회예요. `/{ -command } tournament` 명령어로 다음 대회를 여세요.
tournaments_refusals_not-organiser = 주최자나 관리자만 할 수 있어요.
tournaments_refusals_already-joined = 이미 참가했어요. 차례가 되면 불러 드릴게요.
tournaments_refusals_full = 정원 { $most }명이 다 찼어요. 누군가 나가면 자리가 나요.
tournaments_refusals_not-entered = 이 대회에 참가하지 않았어요.
tournaments_refusals_at-and-starts = `at`, `starts` 옵션은 둘 다 시작 시각을 정해요. 하나만 넣으세요: `at:Friday 8pm`, 또는 30분 뒤라면 `starts:30`
tournaments_refusals_under-way = 대회가 이미 시작됐어요.
tournaments_refusals_other-style = `{ $option }` 옵션은 `style:{ $style }`에서만 써요. 함께 넣거나 `{ $option }` 옵션을 빼세요.
tournaments_refusals_repeat-needs-at = `repeat` 옵션에는 요일과 시각이 필요해요. `at:Friday 8pm`처럼 넣으세요.
tournaments_refusals_too-many-events = 관리자와 진행자의 대회는 주간 대회를 포함해 { $most }개까지예요. 하나가 끝나길 기다리거나, 옵션 없는 `/{ -command } tournament` 명령어로 찾아 취소하세요.
tournaments_refusals_too-many-by-members = 멤버가 여는 대회는 { $most }개까지예요. 하나가 끝나길 기다리거나 관리자에게 열어 달라고 하세요.
tournaments_refusals_hosts-only = `repeat`, `role` 옵션은 관리자와 진행자만 쓸 수 있어요. 옵션을 빼거나 부탁해 보세요.
tournaments_refusals_one-each = 이미 연 대회가 있어요. 옵션 없는 `/{ -command } tournament` 명령어로 찾아 먼저 끝내거나 취소하세요.
tournaments_refusals_not-open =
    아직 참가할 수 없어요.
    접수 시작: { $when }
tournaments_refusals_series-goes-on = 이번 대회는 끝났고, 주간 대회는 계속돼요. `/{ -command } tournament` 명령어로 다음 대회를 찾으세요.

## Knockouts

knockout_unnamed = 토너먼트
knockout_ready = 준비 완료
knockout_roundOf = { $players }강
knockout_bye = { $name } 부전승
knockout_withdrew = { $name } 나감
knockout_missedCheckIn = 체크인 안 함: { $names }
knockout_earlier = 이전 결과 { $count }개는 생략했어요.
knockout_legend = (1) 시드 · ⏳ 준비 완료 전 · ✅ 완료 · 🎾 경기 중
knockout_call =
    차례예요. **준비 완료** 버튼을 누르지 않으면 탈락해요.
    마감: { $when }
knockout_waitingForRival = 준비됐어요. 상대도 준비되면 여기에 보드가 나와요.
knockout_higherSeedThrough = { $name } 님이 상위 시드로 진출해요.
knockout_walkover = { $name } 님이 부전승으로 진출해요.
knockout_neitherThrough = 둘 다 탈락이에요.
knockout_askResign = 이 경기를 기권할까요? 상대가 진출하고, 대회에서 탈락해요.
knockout_askLeave = 대회에서 나갈까요? 상대는 부전승이 되고, 다시 참가할 수 없어요.
knockout_left = 대회에서 나갔어요.
knockout_askLeaveInPlay = 대회에서 나갈까요? 진행 중인 경기는 기권패가 되고, 랭크전이면 레이팅에도 반영돼요. 다시 참가할 수 없어요.
knockout_rivalBusy = 준비됐어요. 상대가 다른 대결 중이라 다시 부르고 있어요.
knockout_playedIn = 경기 장소: { $thread }
knockout_checkIn = 체크인
knockout_checkInAhead = 체크인은 { $minutes }분 전에 열려요.
knockout_checkInOpen = 체크인이 열렸어요.
knockout_checkInCall =
    자리를 지키려면 **체크인** 버튼을 누르세요.
    시작: { $when }
knockout_checkInClosed = 체크인이 마감됐어요: { $link }
knockout_checkedIn = 체크인했어요. 차례가 되면 불러 드릴게요.
knockout_reserve = 자리가 다 차서 대기자가 됐어요. 체크인하지 않은 사람이 있으면 대기 순서대로 들어가요. 자리가 나면 불러 드릴게요.
knockout_reserves = 대기자: { $count }명
knockout_noTitle = { $name } 님이 한 번도 내지 않고 올라와서 우승자는 없어요.
knockout_heldLegend = ⏸️ 다른 대회 먼저 진행 중
knockout_waitingInThread = 준비됐어요. 상대도 준비되면 { $thread }에 보드가 나와요.
knockout_boardInThread = 둘 다 준비됐어요. 보드는 { $thread }에 있어요.
knockout_nobodyCame = 체크인한 사람이 두 명이 안 되어 취소됐어요.

knockout_picture_alt = { $players }명의 토너먼트 대진표예요.
knockout_picture_more = 그 밖에 { $count }경기가 있어요.

knockout_stages_2 = 결승
knockout_stages_4 = 4강
knockout_stages_8 = 8강

knockout_decided_play = { $winner } 승, { $loser } 패
knockout_decided_resigned = { $winner } 진출, { $loser } 기권
knockout_decided_time = { $winner } 진출, { $loser } 시간 초과
knockout_decided_absent = { $winner } 진출, { $loser } 준비 안 함
knockout_decided_left = { $winner } 진출, { $loser } 나감
knockout_decided_walkover = { $winner } 부전승, { $loser } 탈락
knockout_decided_seed = { $winner } 상위 시드로 진출, { $loser } 탈락

knockout_bothOut_no-show = { $first }, { $second } 탈락: 둘 다 불참
knockout_bothOut_stalled = { $first }, { $second } 탈락: 둘 다 시간 초과

knockout_noChampion_no-show = 결승에 아무도 오지 않아 우승자가 없어요.
knockout_noChampion_stalled = 결승에서 둘 다 제시간에 내지 않아 우승자가 없어요.
knockout_noChampion_empty = 결승에 오른 사람이 없어 우승자가 없어요.

knockout_refusals_too-few-players = 대회에는 두 명 이상이 필요해요. 더 모일 때까지 기다려 주세요.
knockout_refusals_not-in-draw = 이 대회에 참가하지 않았거나 이미 탈락했어요. 대진표에서 지켜보세요.
knockout_refusals_not-your-turn = 아직 차례가 아니에요. 차례가 되면 불러 드릴게요.
knockout_refusals_already-ready = 이미 준비됐어요. 상대도 준비되면 보드가 나와요.
knockout_refusals_already-checked-in = 이미 체크인했어요. 차례가 되면 불러 드릴게요.
knockout_refusals_pairing-held = 둘 중 한 명이 다른 대회의 경기를 먼저 해야 해요. 둘 다 가능해지면 불러 드릴게요.
knockout_refusals_awaiting-check-in =
    아직 체크인하지 않은 사람이 있고, 시간도 남았어요.
    시작: { $when }
knockout_refusals_still-in = 둘 중 한 명이 아직 대회 중이라 재대결하면 다음 경기를 놓칠 수 있어요. 둘 다 탈락하거나 대회가 끝난 뒤에 해 보세요.
knockout_refusals_already-started = 대회가 이미 시작됐어요. 대진표에서 지켜보세요.

## Arenas

arena_name = 아레나
arena_minutes = 아레나 진행 시간 (기본: { $usual }분)
arena_playNext = 다음 대결
arena_howItWorks = { $minutes }분 동안 연달아 대결해요. 탈락은 없고, 점수가 가장 높으면 우승해요.
arena_joinForPing = 참가하면 시작할 때 불러 드려요. 늦게 와도 돼요.
arena_firstArePinged = 시작할 때는 먼저 참가한 { $most }명만 불러 드려요. 누구나 참가할 수 있고, 늦게 와도 돼요.
arena_scoring = 이기면 1점, { $streak }연승째부터는 2점이에요(🔥). 동점이면 대결 수가 적은 쪽, 그다음은 먼저 도달한 쪽이 앞서요.
arena_begun = 시작! 한 판마다 **다음 대결** 버튼을 누르세요.
arena_over = 끝났어요.
arena_ends = 종료: { $when }
arena_lastDuels = 시간이 다 됐어요. 마지막 대결을 마무리하고 있어요.
arena_noResults = 아직 결과가 없어요. **다음 대결** 버튼을 눌러 참가하세요.
arena_playing = 경기 중: { $names }
arena_entrants = 참가자: { $count }명
arena_longest = 최다 연승: { $name } { $wins }연승
arena_noTitle = { $name } 님이 선두지만, 우승하려면 실제 경기로 { $wins }승이 필요해요. 우승자는 없어요.
arena_winsFirst = 실제 경기로 { $wins }승을 한 사람이 앞 순위예요.
arena_noDuels = 끝난 대결이 없어 우승자가 없어요.
arena_looking = 상대를 찾는 중…
arena_becomesBoard = 여기서 기다리세요. 이 메시지가 보드로 바뀌어요.
arena_looksUntil = 찾기 종료: { $when }
arena_resting = 기권패나 시간패 뒤에는 { $minutes }분 쉬어요. 찾기 시작: { $when }
arena_stopLooking = 그만 찾기
arena_stopped = 상대 찾기를 멈췄어요.
arena_noMoreDuels = 이 아레나에서는 더 할 대결이 없어요.
arena_standing = { $place }위 · { $points }점
arena_firstDuel = 첫 대결
arena_uncounted = 이 대결은 순위에 반영되지 않았어요.
arena_forfeitOnce = 뒤지지 않은 채 경기를 포기한 상대에게서는 한 번만 점수를 얻어요.
arena_askResign = 이 대결을 기권할까요? 상대가 점수를 얻고, { $minutes }분 쉬어야 해요.

arena_columns_points = 점수
arena_columns_duels = 대결

arena_refusals_time-up = 시간이 다 되어 더는 상대를 찾지 않아요. 마지막 대결이 끝나면 시상해요.
arena_refusals_full = 정원 { $most }명이 다 찼어요.
arena_refusals_departed = 아레나 도중에 데이터를 삭제해서 제외됐어요. 다음 아레나에는 참가할 수 있어요.
arena_refusals_not-looking = 지금은 상대를 찾고 있지 않아요.
arena_refusals_starts-itself = 이 아레나는 표시된 시각에 자동으로 시작해요.
arena_refusals_too-long = `{ $format }` 형식에는 { $needs }분짜리 아레나가 필요해요. `minutes` 값을 늘리거나 { $minutes }분에 맞는 형식을 고르세요: { $fitting }.
arena_refusals_no-leaving = 이미 시작됐어요. 그만하려면 다음 대결을 신청하지 않으면 돼요.

## Leagues

league_name = 리그
league_howItWorks = 일주일 동안 편한 시간에 하는 턴제 대결이에요. 최대 { $most }명인 조에서 하루 한 경기씩 모두와 겨뤄요.
league_staysIn = 참가는 매주 이어지고, 각 조 1위는 승격해요.
league_noCheckIn = { $least }명부터 열려요. 시작할 때 없어도 경기마다 불러 드려요.
league_box = { $box }조
league_nextRound = 다음 경기: { $when }
league_closes = 최종 마감: { $when }
league_playedIn = 경기 장소: { $thread }
league_playing = 경기 중: { $fixtures }
league_newcomers = 다음 주 합류: { $count }명
league_legend = 다승 순이에요. +/−는 득실차예요.

league_ahead_between = 승수 같음: 동률자 간 전적에서 앞섬
league_ahead_points = 승수 같음: +/−에서 앞섬
league_ahead_seed = 모두 같음: 주 시작 순위가 높음

league_marks_up = 승격
league_marks_down = 강등
league_marks_new = 신규
league_marks_left = 나감

league_myFixtures = 내 경기
league_opens = 시작: { $when }
league_opensBoard = 버튼을 누르면 그 보드가 여기에 나만 보이게 열려요.

league_how_time = 시간 초과
league_how_resigned = 기권
league_how_walkover = 부전승
league_how_lot = 주가 마감되어 추첨으로 마무리

league_boxWinners = 조별 1위
league_noTitle = 우승자가 없어요. 1위를 하고, 둘 다 손을 낸 경기에서 한 번은 이겨야 해요.
league_byLot = 끝나지 않아 추첨으로 마무리: { $count }경기
league_dropped = 호출에 한 번도 응하지 않아 제외: { $names }
league_tooFew = 열리지 않았어요. 리그에는 { $least }명이 필요해요.
league_stayIn = 참가 신청은 그대로 유지돼요.
league_joinedNextWeek = 다음 주부터 맨 아래에서 시작해요. 경기마다 불러 드릴게요.
league_askResign = 이 경기를 기권할까요? 상대가 이기고, 리그에는 그대로 남아요.
league_askLeave = 리그에서 나갈까요? 남은 상대는 모두 승리를 얻어요. 이미 손을 낸 경기는 패배가 되고, 랭크전이면 레이팅에도 반영돼요.
league_left = 리그에서 나갔어요.

league_refusals_too-long = `{ $format }` 형식은 일주일에 턴제 대결 다섯 판을 하기에 너무 길어요. 이 중에서 고르세요: { $fitting }.
league_refusals_too-few-players = 리그에는 { $least }명이 필요해요. 더 모일 때까지 기다려 주세요.
league_refusals_already-started = 이미 시작된 리그이고, 참가할 다음 주가 없어요.
league_refusals_starts-itself = 이 리그는 표시된 시각에 자동으로 시작해요.
league_refusals_no-fixtures = 이번 주에는 경기가 없어요.

## Seasons

seasons_season = 시즌 { $season }
seasons_ask = 시즌 { $season }, 여기서 끝낼까요? 순위표는 계속 볼 수 있고, 다음 시즌은 모두 새 레이팅으로 시작해요.
seasons_podiumGoesTo = 경기한 사람이 있으면 <#{ $channelId }>에 시상 결과를 올려요.
seasons_started = 시즌 { $season } 시작!

seasons_podium_champion = { $mention } 님이 시즌 { $season }에서 우승했어요!
seasons_podium_over = 시즌 { $season } 종료

seasons_podium_players_duels = 랭크전 참가자: { $count }명
seasons_podium_players_solo = 컴퓨터를 이긴 사람: { $count }명

seasons_podium_noChampion = 이번에는 우승자가 없어요. 랭크전에서 { $wins }승 이상을 하고, 승이 패보다 많아야 해요.
seasons_podium_titleRule = { $wins }승 이상이고 승이 패보다 많은 사람 중 최상위가 우승해요.

seasons_podium_passedOver_few-wins = 승수 부족: { $names }
seasons_podium_passedOver_no-winning-record = 승이 패보다 많지 않음: { $names }

seasons_podium_left = { $name } 님은 서버를 떠났지만 우승은 그대로예요.
seasons_podium_roleUnheld = 그래서 이번에는 아무도 { $role } 역할을 받지 않아요.
seasons_podium_bestSolo = 컴퓨터 상대 1위: **{ $name }**
seasons_podium_next = **시즌 { $season }** 시작! 모두 같은 출발선이에요.
seasons_podium_until = 종료: { $when }
seasons_podium_table = 최종 순위
seasons_podium_tieRule = 레이팅이 같으면 승이 많은 쪽, 그다음은 먼저 도달한 쪽이 앞서요.

seasons_honours_unnamedCup = 토너먼트
seasons_honours_name = 명예의 전당
seasons_honours_empty = 아직 우승자가 없어요. 첫 시즌 우승자가 되어 보세요. `/{ -command } tournament` 대회에서 우승해도 돼요.
seasons_honours_legend = 이 서버의 우승자를 최신순으로 보여 드려요.

seasons_lengths_manual = 수동
seasons_lengths_weekly = 매주
seasons_lengths_monthly = 매월
seasons_lengths_quarterly = 분기마다

seasons_settings_seasons = 시즌: **{ $length }**
seasons_settings_ends = 시즌 { $season } 종료: { $when } ({ $fromNow })
seasons_settings_endsByHand = 시즌 { $season }: `/{ -command }-admin season` 명령어로 끝낼 때까지 이어져요.
seasons_settings_results = 시상 채널: <#{ $channelId }>
seasons_settings_resultsWherePlayed = 시상 채널: **마지막 랭크전을 한 곳**
seasons_settings_championRole = 시즌 우승자 역할: { $role }
seasons_settings_noRole = 없음

seasons_export_preparing = 파일을 준비하는 중…
seasons_export_ready = 시즌 { $season } 파일이에요. 빈 표와 숨긴 멤버는 뺐어요.
seasons_export_nothing = 내보낼 것이 없어요. 시즌 { $season } 순위에 아무도 없고, 우승자도 아직 없어요.
seasons_export_ended = 끝난 시즌을 받으려면: `/{ -command }-admin export season:{ NUMBER($season, useGrouping: 0) }`
seasons_export_cut = { $file }에는 처음 { $rows }행만 담았어요.

seasons_columns_place = 순위
seasons_columns_name = 이름
seasons_columns_username = 사용자명
seasons_columns_rating = 레이팅
seasons_columns_wins = 승
seasons_columns_losses = 패
seasons_columns_draws = 무
seasons_columns_date = 날짜
seasons_columns_title = 타이틀

seasons_commands_season_about = 시상과 함께 시즌을 끝내고 새 시즌 시작하기

seasons_commands_export_about = 순위와 명예의 전당을 CSV 파일로 받기

seasons_commands_seasons = 시즌이 끝나는 주기. 서버 시간대의 자정에 끝나요
seasons_commands_results = 시즌 시상 결과를 올릴 채널
seasons_commands_championRole = 시즌 우승자에게 넘어가는 역할

seasons_refusals_season-ended = 이미 끝난 시즌이에요(시즌 { $season }). 다음 시즌을 끝내려면 `/{ -command }-admin season` 명령어를 쓰세요.

## The noticeboard

noticeboard_title = 게시판
noticeboard_topTen = 상위 10명 · 시즌 { $season }
noticeboard_unrated = 아직 랭크전이 없어요. 첫 주인공이 되어 보세요!
noticeboard_looking = 상대를 찾는 중
noticeboard_openToJoin = 참가 접수 중
noticeboard_solved = 오늘의 퍼즐 성공: **{ $count }명**
noticeboard_unsolved = 아직 오늘의 퍼즐을 푼 사람이 없어요.
noticeboard_findRival = 상대 찾기
noticeboard_playComputer = 컴퓨터와 하기
noticeboard_daily = 퍼즐
noticeboard_setting_on = 게시판: { $link }
noticeboard_setting_off = 게시판: **없음**
noticeboard_setting_stuck = <#{ $channelId }>의 게시판을 갱신할 수 없어요. 그곳에서 봇에게 채널 보기, 메시지 보내기, 링크 첨부 권한이 있는지 확인하세요. 그다음 `/{ -command }-admin setup` 명령어를 쓰세요.

## Server settings

servers_title = 이 서버의 설정
servers_saved = 저장했어요. 진행 중인 대결의 제한 시간은 그대로예요.
servers_clock = 제한 시간: **{ $seconds }초**
servers_format = 대결 형식: **{ $format }**
servers_channel = 경기 장소: <#{ $channelId }> 및 그 스레드
servers_anywhere = 경기 장소: **어디서나**
servers_pingsOn = 멘션: **켜짐**
servers_pingsOff = 멘션: **꺼짐**
servers_language = 언어: **{ $name }**
servers_automatic = Discord 설정대로
servers_howToChange = 바꾸려면 `/{ -command }-admin settings` 명령어에 해당 옵션을 넣으세요.
servers_channelGone = 경기 채널이 삭제되어 어디서나 경기할 수 있어요. `channel` 옵션으로 다시 고르거나 `anywhere` 옵션을 쓰세요.
servers_chosenGone = `{ $option }` 채널이 삭제됐거나 봇에게 보이지 않아요. 다시 고르거나 `clear` 옵션을 쓰세요.
servers_channelHidden = 봇이 그 채널을 볼 수 없어 응답만 할 수 있어요. 글을 올리게 하려면 채널 보기 권한을 주세요.

servers_commands_settings_about = 이 서버의 설정을 보거나 바꾸기
servers_commands_settings_clock = 대결에서 상대가 낸 뒤 주어지는 시간(초)
servers_commands_settings_format = 형식을 정하지 않은 대결의 형식
servers_commands_settings_channel = 이 채널과 그 스레드에서만 경기하기
servers_commands_settings_anywhere = 다시 모든 채널에서 경기 허용하기
servers_commands_settings_pings = 봇이 플레이어를 멘션해도 되는지 여부
servers_commands_settings_language = 공개 메시지의 언어
servers_commands_settings_clear = 설정 하나를 기본값으로 되돌리기

servers_refusals_barred = 이 서버에서 대결이 금지됐어요. 관리자가 해제할 수 있어요.
servers_refusals_needs-server = 봇을 추가한 서버에서만 돼요. 그곳에서 해 보세요.
servers_refusals_wrong-channel = 이 서버는 <#{ $channelId }>에서 경기해요. 그곳에서 다시 해 보세요.
servers_refusals_not-manager = 서버 관리하기 권한이 필요해요. 관리자에게 부탁하세요.
servers_refusals_channel-and-anywhere = `channel`, `anywhere` 옵션은 함께 쓸 수 없어요. 하나만 넣으세요.
servers_refusals_set-and-clear = `{ $name }` 항목을 설정하면서 초기화할 수는 없어요. 하나만 넣으세요.
servers_refusals_bot-absent = 이 서버에는 명령어만 있고 봇이 없어 응답만 하고 글은 올릴 수 없어요. `bot` 범위를 넣어 다시 초대하세요.
servers_refusals_unseen = 여기서는 { $permissions } 권한이 없어 다른 사람에게 보이지 않아요. 다른 채널을 쓰거나 관리자에게 봇을 서버에 추가해 달라고 하세요.
servers_refusals_cannot-post = <#{ $channelId }>에 글을 올릴 수 없어요. 그곳에서 { $permissions } 권한을 주거나 `{ $option }` 옵션으로 다른 채널을 고르세요.

servers_permissions_ViewChannel = 채널 보기
servers_permissions_SendMessages = 메시지 보내기
servers_permissions_SendMessagesInThreads = 스레드에서 메시지 보내기
servers_permissions_UseExternalApps = 외부 앱 사용
servers_permissions_EmbedLinks = 링크 첨부

## Setup

setup_setUp = 설정하기
setup_title = <#{ $channelId }>에 설정하기
setup_done = 서버 설정을 마쳤어요
setup_unfinished = 설정이 아직 끝나지 않았어요
setup_skipped = { $step }: 건너뜀
setup_blocked = 여기서는 안 돼요: { $steps }
setup_zoneHint = 다른 시간대를 쓰려면 `/{ -command }-admin setup` 명령어에 `timezone` 옵션을 넣으세요.
setup_zoneKept = 이 서버에는 시간대가 이미 있어 그대로 뒀어요. `/{ -command }-admin settings`에서 바꿀 수 있어요.
setup_more = 언어, 상품 등 나머지는 `/{ -command }-admin settings`에 있어요.
setup_help_title = 관리자 안내
setup_help_text = 게임 채널에서 **설정하기** 버튼을 누르면 게시판, 시즌 등을 만들어요. 아침마다 `/{ -command } daily` 요약도 올릴 수 있어요. 나머지는 `/{ -command }-admin settings`에 있어요.
setup_noticeboard_about = 상위 10명과 상대를 찾는 사람을 보여 주는, 저절로 갱신되는 메시지예요.
setup_noticeboard_pin = 멤버가 찾기 쉽게 고정해 주세요.
setup_recap_label = 퍼즐 요약
setup_recap_about = 매일 { $time }에 어제의 퍼즐 순위를 올려요.
setup_seasons_label = 월간 시즌
setup_seasons_about = 매월 1일에 우승자를 정하고 레이팅을 새로 시작해요.
setup_league_label = 주간 리그
setup_league_about = 참가자끼리 편한 시간에 하는 턴제 대결이에요. 매주 월요일 { $time }에 새로 시작해요.
setup_league_on = 주간 리그: <#{ $channelId }>
setup_refusals_in-thread = 스레드나 포럼 게시글은 조용해지면 닫혀요. 텍스트 채널에서 다시 해 보세요.
setup_refusals_cannot-post = 여기에 글을 올릴 수 없어요. { $permissions } 권한을 주고 다시 하거나 다른 채널을 쓰세요.
setup_commands_setup_about = 이 채널에서 서버를 한 번에 설정하기

## Times and time zones

calendar_examples =
    Friday 8pm
    tomorrow 20:00
    in 2 hours
calendar_examplesWithZone =
    Friday 8pm UTC+9
    Friday 8pm Asia/Seoul
calendar_forExample = 다음처럼 영어로 써 주세요:
calendar_ifYouMean = 원하는 시각을 빠짐없이 써 주세요:
calendar_tryThis = { $cause } 예: { $example }

calendar_problems_unread = “{ $words }” 부분을 읽지 못했어요.
calendar_problems_unknown-zone = “{ $words }” 시간대를 알 수 없어요.
calendar_problems_no-hour = 몇 시인지 빠져 있어요.
calendar_problems_no-day = 어느 날인지 알 수 없어요.
calendar_problems_no-such-time = 없는 날짜나 시각이에요.
calendar_problems_wrong-weekday = 날짜와 요일이 맞지 않아요.
calendar_problems_past = 이미 지난 시각이에요.
calendar_problems_too-far = { $days }일보다 더 뒤예요.
calendar_problems_date-order = 어느 쪽이 월이고 일인지 알 수 없어요.
calendar_problems_which-week = 이번 주인지 다음 주인지 알 수 없어요.
calendar_problems_half-of-day = 오전인지 오후인지 알 수 없어요.
calendar_problems_delay-or-hour = 남은 시간인지 시각인지 알 수 없어요.
calendar_problems_midnight = 그날이 시작하는 자정인지 끝나는 자정인지 알 수 없어요.
calendar_problems_summer-time = 시간대 이름이 그날의 현지 시각과 맞지 않아요.
calendar_problems_repeated = 그날 밤 서머타임이 끝나 그 시각이 두 번 와요.
calendar_problems_skipped = 그날 밤 서머타임이 시작돼 그 시각이 없어요.
calendar_problems_which-night = 지금 이 밤인지 다음 밤인지 알 수 없어요.

calendar_setting_about = 시각 입력과 시즌에 쓸 시간대. 도시를 입력하세요 (기본: UTC)
calendar_setting_line = 시간대: **{ $zone }**, 현재 { $time }
calendar_setting_noMatch = 맞는 시간대가 없어요. 서울처럼 가까운 대도시를 입력해 보세요.

calendar_refusals_needs-repeat = 매주 돌아오는 시각이에요. 주간 대회라면 `repeat:weekly` 옵션을 넣고, 아니면 `at:Friday 8pm`처럼 하루를 정하세요.
calendar_refusals_unknown-zone = “{ $typed }” 시간대를 찾을 수 없어요. 가까운 대도시를 입력해 목록에서 고르거나 `{ $example }` 같은 이름을 쓰세요. 기본값은 `UTC`예요.

## Roles

roles_noHosts = 진행자: **관리자만**
roles_hosts = 진행자: 관리자와 { $role }
roles_allowHosts = 서버 설정 → 연동에서 그 역할에 허용하기 전까지 진행자에게는 `/{ -command }-admin` 명령어가 보이지 않아요. 진행자는 그중 `void`만 쓸 수 있어요.
roles_hostsGone = 진행자 역할이 삭제됐어요. `hosts` 옵션으로 다시 고르거나 `clear` 옵션을 쓰세요.
roles_championRoleGone = 시즌 우승자 역할이 삭제됐어요. `champion-role` 옵션으로 다시 고르거나 `clear` 옵션을 쓰세요.
roles_cupRoleGone = 대회의 상품 역할이 삭제되어 우승자가 역할을 받지 못해요. 다른 역할을 걸려면 `role` 옵션으로 새 대회를 여세요.
roles_unseenChannels = 봇에게 보이지 않는 채널에서는 상품 역할의 권한을 확인할 수 없어요.
roles_championLeft = { $role } 역할을 받은 최근 우승자가 서버를 떠났어요. 역할은 다음 우승자에게 가요.
roles_championLost = 최근 우승자에게 { $role } 역할이 이제 없어요. 직접 돌려주거나 다음 우승자를 위해 그대로 두세요.
roles_stillOwed = { $role } 역할이 최근 우승자에게 넘어가지 않았어요. 문제를 고치고 설정을 다시 열면 넘겨 드릴게요.
roles_passingNow = { $role } 역할을 최근 우승자에게 넘기지 못했어요. 지금 다시 시도하고 있어요.
roles_notPassed = { $role } 역할을 최근 우승자에게 넘기지 못했어요. 봇에게 역할 관리하기 권한과 더 높은 역할이 있어야 하고, 그 역할에는 관리 권한이나 다른 보유자가 없어야 해요.
roles_twoFactor = { $role } 역할을 넘기지 못했어요. 이 서버는 관리 작업에 2단계 인증이 필요해요. 봇 운영자에게 Discord 계정의 2단계 인증을 켜 달라고 한 뒤 설정을 다시 여세요.

roles_commands_settings_hosts = 다른 사람의 대결을 무효로 하고 모든 대회를 운영할 수 있는 역할

roles_refusals_try-again = Discord가 이 서버의 역할을 제때 알려 주지 않아 아무것도 바꾸지 않았어요. 다시 해 보세요.
roles_refusals_bot-not-in-server = 이 서버에는 명령어만 있고 봇이 없어 역할을 줄 수 없어요. 관리자가 초대 링크로 봇을 추가할 수 있어요.
roles_refusals_role-gone = 삭제된 역할이에요. 다른 역할을 고르세요.
roles_refusals_everyone-prize = 모두가 이미 가진 역할이라 상품이 될 수 없어요. 우승자용 역할을 만들어 고르세요.
roles_refusals_managed = { $role } 역할은 봇이나 연동에 속해 있어 아무도 줄 수 없어요. 우승자용 역할을 만들어 고르세요.
roles_refusals_held-by-others = { $role } 역할은 우승하지 않은 사람이 갖고 있어 상품이 될 수 없어요. 봇이 못 보는 채널에서 권한이 있을지도 몰라요. 역할을 회수하거나 우승자용 역할을 만드세요.
roles_refusals_is-hosts = { $role } 역할은 `hosts` 역할이라 상품이 될 수 없어요. 우승했다고 진행자가 되면 안 돼요. 다른 역할을 고르세요.
roles_refusals_moderates = { $role } 역할에는 관리 권한({ $permissions })이 있어 상품이 될 수 없어요. 권한을 빼거나 다른 역할을 고르세요.
roles_refusals_moderates-channel = { $role } 역할에는 { $channel }의 관리 권한({ $permissions })이 있어 상품이 될 수 없어요. 권한을 빼거나 다른 역할을 고르세요.
roles_refusals_member-lacks-permission = { $role } 역할을 상품으로 걸려면 역할 관리하기 권한이 필요해요. 권한이 있는 사람에게 부탁하세요.
roles_refusals_member-lacks-rank = { $role } 역할은 내 최상위 역할보다 낮지 않아 상품으로 걸 수 없어요. 더 낮은 역할을 고르거나 역할이 더 높은 사람에게 부탁하세요.
roles_refusals_bot-lacks-permission = { $role } 역할을 주려면 봇에게 역할 관리하기 권한이 필요해요. 서버 설정 → 역할에서 봇의 역할에 켜 주세요.
roles_refusals_bot-lacks-rank = 봇은 자기 역할보다 낮은 역할만 줄 수 있어요. 서버 설정 → 역할에서 봇의 역할을 { $role } 위로 옮기세요.
roles_refusals_everyone-hosts = 그러면 누구나 대결을 무효로 할 수 있게 돼요. 다른 역할을 고르세요. 모두가 `/{ -command } tournament` 명령어를 쓰게 하려면 `organisers` 옵션을 설정하세요.
roles_refusals_is-prize = { $role } 역할은 상품으로 걸려 있거나 이미 수여됐어요. 우승했다고 진행자가 되면 안 되니 다른 역할을 고르세요.

## Moderation

moderation_voided = 대결을 무효로 했어요. 어디에도 반영되지 않아요.
moderation_which = 어느 대결을 무효로 할까요?
moderation_barred = { $mention } 님을 이 서버의 대결과 순위에서 제외했어요.
moderation_unbarred = { $mention } 님은 다시 여기서 대결할 수 있어요.

moderation_commands_void_about = 멤버의 대결을 레이팅 반영 없이 끝내기
moderation_commands_void_player = 대결 중인 두 사람 중 한 명
moderation_commands_void_rival = 턴제 대결이 여러 개일 때 그 상대

moderation_commands_bar_about = 이 서버의 대결과 순위에 참가 금지하기
moderation_commands_bar_player = 멤버, 또는 서버를 떠난 사람의 ID
moderation_commands_bar_lift = 금지 해제하기

moderation_refusals_no-duel-here = 그 멤버는 이 서버에 해당하는 대결이 없어 무효로 할 것이 없어요.
moderation_refusals_not-host = 서버 관리하기 권한이나 이 서버의 `hosts` 역할이 필요해요. 관리자에게 부탁하세요.
moderation_refusals_own-duel = 자신의 대결은 무효로 할 수 없어요. 다른 진행자나 관리자에게 부탁하세요.
moderation_refusals_which-duel = 그 멤버는 여기서 턴제 대결 { $count }판을 하고 있어요. `rival` 옵션으로 하나를 고르세요.

## Ping me

pingMe_turnOn = 멘션 받기
pingMe_turnOff = 멘션 끄기
pingMe_status_on = 이 서버의 공개 도전 멘션: **켜짐**
pingMe_status_off = 이 서버의 공개 도전 멘션: **꺼짐**
pingMe_on = 누군가 <#{ $channelId }>에서 상대를 찾으면 { $hours }시간에 최대 한 번 멘션해 드릴게요. { $days }일 동안 경기하지 않으면 저절로 꺼져요.
pingMe_off = 이 서버의 공개 도전은 멘션하지 않을게요.
pingMe_silent = 이 서버에 게시판이 없거나 멘션이 꺼져 있어 아직은 멘션이 오지 않아요.

## Privacy

privacy_title = 내 데이터
privacy_stored = Discord ID와 표시 이름, 전적, 연속 기록, 레이팅, 마지막으로 고른 길이와 난이도, 최근 { $rounds }라운드를 직접 삭제할 때까지 보관해요. 경기는 끝난 뒤 { $matchDays }일, 단체 가위바위보는 { $groupDays }일, 오늘의 퍼즐에서 낸 손은 약 3일 동안 보관해요. 메시지는 읽지 않아요.
privacy_close = 도전 안 받기
privacy_reopen = 도전 받기
privacy_hide = 순위에서 숨기기
privacy_show = 순위에 표시
privacy_block = 멤버 차단
privacy_unblock = 멤버 차단 해제
privacy_blocked = { $mention } 님을 차단했어요. 상대에게는 알리지 않아요.
privacy_unblocked = { $mention } 님의 차단을 해제했어요.
privacy_unblockAll = 모두 차단 해제
privacy_export = 내보내기
privacy_exported = 봇에 저장된 내 데이터예요.
privacy_erase = 삭제
privacy_askErase = 모든 서버에서 이름, 경기, 전적, 레이팅을 삭제할까요? 되돌릴 수 없어요. 끝나지 않은 대결은 턴제까지 모두 패배가 되고, 상품 역할은 회수돼요. 개인정보 설정, 참가 금지, 하루 제한은 ID 대신 코드로 남아요. 이미 올라간 메시지도 남아요.
privacy_erased = 데이터를 삭제했어요.

privacy_status_open = 도전: **받음**
privacy_status_closed = 도전: **안 받음**
privacy_status_listed = 순위: **표시**
privacy_status_hidden = 순위: **숨김**
privacy_status_blocked = 차단한 멤버: **{ $count }명**

privacy_commands_privacy_about = 내 데이터 내보내기와 삭제, 멤버 차단, 참여 설정

privacy_refusals_block-self = 자신은 차단할 수 없어요. 다른 멤버를 고르세요.
privacy_refusals_too-many-blocks = 차단은 { $most }명까지예요. 한 명을 해제하거나 도전을 모두 받지 않도록 설정하세요.
