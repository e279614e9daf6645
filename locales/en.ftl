### Every text of the bot, in Fluent: https://projectfluent.org/fluent/guide/
### CONTRIBUTING.md says how to translate it. After a change, run: npm run locales
###
### A file's name is its language's code, which decides who reads it and how numbers are written.
###
### A comment declares the kind of each argument that is not text:
###   $count (number)  Select on it for plurals, with your language's forms: [one], [few], [many]…
###   $who (who)       What $name stands for: [computer], [you] in the terminal, or *[member].
### A translation uses every argument that English does, unless it is marked optional.
###
### { -rock }, { -paper } and { -scissors } are the hands' emoji. A host may leave a command out, and each
### sentence that names it then goes, so give a command a sentence of its own.
### { -command } is the name of the bot's command. What stands between backticks is typed by members,
### so it is not translated. Discord draws a time ($when) in the reader's own language, so a time
### follows a label and is never part of a sentence. A description of a command, an option or a
### choice has at most 100 characters. No text assumes a gender.

## The language

# In the language itself.
language_name = English
# What stands between two sentences on one line.
language_sentenceGap = { " " }

## The game and its umpire

# As a name on the scoreboard. In a sentence, select on $who to give it an article or a case.
game_computer = Computer
game_tie = A tie.
game_throwAgain = Throw again.
game_deuce = Deuce
# $who (who)
game_advantage = Advantage { $name }
# In the scoreboard's points column: two Latin letters.
game_advantageMark = AD
game_tiebreak = Tiebreak { $points }
game_decidingPoint = { $call }, deciding point
game_deletedPlayer = Deleted player

game_throws_rock = Rock
game_throws_paper = Paper
game_throws_scissors = Scissors

# As the object of a verb: "You threw rock".
game_thrown_rock = rock
game_thrown_paper = paper
game_thrown_scissors = scissors

# By the winning throw.
game_beats_rock = Rock smashes scissors.
game_beats_paper = Paper covers rock.
game_beats_scissors = Scissors cut paper.

# $who (who)
game_won_point = Point to { $name }.
# $who (who)
game_won_game = Game to { $name }.
# $who (who)
game_won_set = Game and set to { $name }.
# $who (who)
game_won_match = Game, set and match to { $name }.

game_points_0 = Love
game_points_15 = 15
game_points_30 = 30
game_points_40 = 40

# A level score.
game_all_0 = Love-all
game_all_15 = 15-all
game_all_30 = 30-all
game_all_40 = 40-all

# $call is the score, such as "40-30".
# $who (who)
game_bigPoint_game = { $call }, game point { $name }
# $who (who)
game_bigPoint_set = { $call }, set point { $name }
# $who (who)
game_bigPoint_match = { $call }, match point { $name }

# $call is "Advantage Ann".
game_advantagePoint_game = { $call }, game point
game_advantagePoint_set = { $call }, set point
game_advantagePoint_match = { $call }, match point

game_levels_random = Random
game_levels_easy = Easy
game_levels_hard = Hard

# Told after a match at the easy level.
game_computerHabit_rock = The computer's habit: favouring rock.
game_computerHabit_paper = The computer's habit: favouring paper.
game_computerHabit_scissors = The computer's habit: favouring scissors.
game_computerHabit_cycle-up = The computer's habit: cycling rock, paper, scissors.
game_computerHabit_cycle-down = The computer's habit: cycling rock, scissors, paper.
game_computerHabit_copy = The computer's habit: copying the rival's last throw.
game_computerHabit_beat-last = The computer's habit: throwing what beats the rival's last throw.

game_formats_round = One round
game_formats_point = One point
game_formats_two-of-three = Two of three
game_formats_game = Game
game_formats_tiebreak = Tiebreak
game_formats_fast4 = Fast4
game_formats_set = Set
game_formats_match = Match
game_formats_tour = Tour
game_formats_slam = Slam

# These and the formats below are choices in a picker: at most 30 characters, for a phone.
game_levelChoices_easy = Easy · find its habit
game_levelChoices_hard = Hard · it learns you
game_levelChoices_random = Random · pure luck

game_formatChoices_game = Game · ~10 rounds
game_formatChoices_point = One point · 1–2 rounds
game_formatChoices_two-of-three = Two of three · ~4 rounds
game_formatChoices_tiebreak = Tiebreak · ~18 rounds
game_formatChoices_match = Match · ~250 rounds
game_formatChoices_round = One round · may be a draw
game_formatChoices_fast4 = Fast4 · ~50 rounds
game_formatChoices_set = Set · ~100 rounds
game_formatChoices_tour = Tour · ~250 rounds
game_formatChoices_slam = Slam · ~410 rounds

game_formatsExplained_round = One round: a tie is a draw (1 round)
game_formatsExplained_point = One point: ties are replayed (1 or 2 rounds)
game_formatsExplained_two-of-three = Two of three: first to two points (about 4 rounds)
game_formatsExplained_game = Game: Love, 15, 30, 40 (about 10 rounds)
game_formatsExplained_tiebreak = Tiebreak: first to 7 points (about 18 rounds)
game_formatsExplained_fast4 = Fast4: one short set (about 50 rounds)
game_formatsExplained_set = Set: first to 6 games (about 100 rounds)
game_formatsExplained_match = Match: best of three sets (about 250 rounds)
game_formatsExplained_tour = Tour: best of three sets, with tiebreaks (about 250 rounds)
game_formatsExplained_slam = Slam: best of five sets (about 410 rounds)

## Everywhere

confirm = Confirm
neverMind = Never mind
unchanged = Nothing has changed.
calledOff = Called off: I was down, or could not reach the players.
# All that is left on a message that another has replaced.
moved = Continued here: { $link }
# All that is left on a call that went unanswered. The link is to the result.
timeRanOut = Time ran out: { $link }
# $subcommand is a word such as "play".
replaced = This copy is no longer updated. `/{ -command } { $subcommand }` shows how things stand.

commands_rps = Rock, paper, scissors, scored like tennis
commands_admin = Manage Rochambeau in this server

refusals_unknown-button = I don't know that button. `/{ -command } play` posts a fresh board.
refusals_unknown-command = I don't know that command or option. Reload Discord to refresh its list, or see `/{ -command } help`.
refusals_left-out = This bot no longer offers that game.

faults_unavailable = I can't reach my storage, so that didn't count. Your match is safe: try again in a moment.
faults_full = My storage is full, so that didn't count. Your match is safe: please tell whoever runs this bot.
faults_uncertain = My storage is slow to answer, so that may have counted. Check with `/{ -command } score` in a moment.
faults_damaged = A saved record is damaged, so I have left it untouched. Please tell whoever runs this bot.
faults_newer = That was saved by a newer version of me, so I have left it untouched. Whoever runs this bot needs to upgrade it.
faults_busy = I'm too busy right now, so that didn't count. Your match is safe: try again in a moment.
faults_bug = Something went wrong on my side, and nothing was changed. Please try again.

## The terminal game

# Stands where a name would, as in "Point to Player."
terminal_player = Player

# What may be typed, in lower case, with spaces between. No word may stand for two throws, here or
# in English, which always works, as do 1, 2 and 3.
terminal_moveWords_rock = rock r
terminal_moveWords_paper = paper p
terminal_moveWords_scissors = scissors s

terminal_round_accepts = Type rock (r or 1), paper (p or 2) or scissors (s or 3).
terminal_round_prompt = Your move?
terminal_round_computerMove = Computer's move: { $move }
terminal_round_win = You win!
terminal_round_lose = You lose.
terminal_round_tie = It's a tie.
terminal_round_notAMove = Sorry, { $typed } is not a move. Please play again with rock, paper or scissors.
# $limit (number)
terminal_round_tooLong = Sorry, that line is over { NUMBER($limit, useGrouping: 0) } characters. Please play again with rock, paper or scissors.
terminal_round_noMove = No move was given, so no round was played.

terminal_match_title = Player vs Computer · { $format }
terminal_match_howTo = Type a move and press Enter. Your score comes first. Ctrl-C leaves.
terminal_match_prompt = (r)ock, (p)aper, or (s)cissors?
terminal_match_notAMove = { $typed } is not a valid choice, try again
# $limit (number)
terminal_match_tooLong = A line over { NUMBER($limit, useGrouping: 0) } characters is not a valid choice, try again
terminal_match_throws = You threw { $own }, the computer threw { $theirs }.
# $number (number)
terminal_match_set = Set { $number }
# $own (number), $theirs (number)
terminal_match_games = Games: Player { $own }, Computer { $theirs }
# $own (number), $theirs (number)
terminal_match_sets = Sets: Player { $own }, Computer { $theirs }
terminal_match_won = You win! Final score: { $score }
terminal_match_lost = The computer wins. Final score: { $score }
# $rounds (number)
terminal_match_drawn = A draw after { NUMBER($rounds, useGrouping: 0) } rounds. Final score: { $score }
terminal_match_stopped = Play stopped. Score so far: { $call }
terminal_match_stoppedInSet = Play stopped. Score so far: { $sets } ({ $call })

## Help

help_title = Rock, paper, scissors, scored like tennis
help_intro = Rock smashes scissors, paper covers rock, scissors cut paper. Press a button below: a game takes half a minute.
help_scoringTitle = Scoring
help_scoring = Love, 15, 30, 40, **game**. At 40-all (Deuce), win two points in a row. Six games make a **set**, and two sets a **match**.
# Stands above the command that starts it.
help_classic = The classic, best of three sets:
help_commandsTitle = Commands
help_slowDuels = Never online together? A challenge that is accepted later becomes a slow duel, played in turns.
help_moreTitle = More

# What the main commands are for. With its command, each fits one line on a phone.
help_uses_play = the computer, or a friend
help_uses_open = challenge anyone
help_uses_group = who pays for lunch?
help_uses_daily = today's puzzle
help_uses_tournament = a cup, arena or league
help_uses_standings = who is on top
# What `play` is for where nobody else is.
help_playAlone = the computer

help_commands_help_about = How to play, and how tennis is scored

# Buttons.
help_play_easy = Quick game
help_play_hard = Hard game
help_play_open = Challenge anyone

## Matches and duels

matches_board_title = { $first } vs { $second }
matches_board_chooseThrow = Choose your throw.
# Labels a row of arrows, each pointing to the hand that won its round.
matches_board_takenBy = who won
# $round (number)
matches_board_round = Round { $round }
# $rounds (number)
matches_board_roundsPlayed =
    { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
# $who (who)
matches_board_wins = { $name } wins
matches_board_draw = A draw
matches_board_noResult = No result
matches_board_resigned = { $name } resigned.
matches_board_outOfTime = { $name } ran out of time.
matches_board_neitherCame = Neither player threw.
matches_board_didNotCome = { $name } did not come.
matches_board_voided = Voided by a moderator.
# $rounds (number)
matches_board_outOfRounds = The limit is { $rounds } rounds.
matches_board_abandoned = Called off before the first round.
matches_board_lapsed = Nobody came back to it.
matches_board_cutShort = Time was up before both had thrown.
matches_board_byLot = Time was up, so it was played out by lot: sealed throws counted, and the rest were random.
# The computer's throws were fixed before the match, and these digits prove it. One line on a phone.
matches_board_commitment = Sealed before play: { $digits }
matches_board_record = Match record
matches_board_resign = Resign
matches_board_rematch = Rematch
matches_board_remembers = It remembers your earlier games.
matches_board_harder = Harder
matches_board_interrupted = Called off: I was down, or could not reach the players, for too long.
# $round (number)
matches_board_roundOver = That button was for round { $round }, which is over. Nothing was thrown.

matches_board_bothThrew_rock = Both threw rock.
matches_board_bothThrew_paper = Both threw paper.
matches_board_bothThrew_scissors = Both threw scissors.

# After a point that denied the rival a game, a set or the match.
matches_board_saved_game = Game point saved!
matches_board_saved_set = Set point saved!
matches_board_saved_match = Match point saved!

# The menus' placeholders.
matches_board_length = Length
matches_board_level = Level
matches_board_pickFirst = Throw to begin, or change these first.

# $round (number)
matches_story_turningPoint = Turning point: { $score } in round { NUMBER($round, useGrouping: 0) }, with a { $chance } chance of winning.
# $points (number), $who (who)
matches_story_saved =
    { $points ->
        [one] { $name } saved a match point.
       *[other] { $name } saved { $points } match points.
    }
# $points (number), $who (who)
matches_story_longestRun = Longest run: { $points } points, by { $name }.
# $who (who)
matches_story_chart = The chance of a win for { $name }:
# $score has the winner's figures first.
matches_story_comeback = A comeback from { $score }!
# The chart's alt text.
# $who (who)
matches_story_chartAlt = A line chart of the chance that { $name } wins, point by point. It runs between { $lowest } and { $highest }.

matches_duel_stakes = Stakes: { $stakes }
# The stakes of a duel that nobody won.
matches_duel_unsettled = Not settled, so nothing is owed: { $stakes }
matches_duel_rated = Rated

matches_duel_unrated_asked = Unrated, by choice
matches_duel_unrated_short = Unrated: shorter than a game
matches_duel_unrated_walkover = Unrated: a walkover
matches_duel_unrated_no-server = Unrated: not in a server that has added the bot
# $days (number)
matches_duel_unrated_new-account = Unrated: an account is under { $days } days old
# $duels (number)
matches_duel_unrated_pair-limit = Unrated: this pair has had { $duels } rated duels today

matches_duel_waitingForBoth = Waiting for both throws.
matches_duel_throwNow = Your throw.
matches_duel_hasThrown = { $name } has thrown.
# A label and a time, on one line of a phone.
matches_duel_timeEnds = Deadline for { $name }: { $when }
# While no clock runs.
matches_duel_lapses = Lapses: { $when }
# A new message, to a player who has been away.
matches_duel_call = { $mentions }, it's your throw. Deadline: { $when }
# Over all their duels.
matches_duel_seriesLead = { $name } leads { $figures }
matches_duel_seriesLevel = Level at { $figures }
matches_duel_finished = { $mentions }, your duel is over.
matches_duel_reminder = { $mentions }, a reminder: it's your throw. Deadline: { $when }
matches_duel_elsewhere = Your duel is being played in <#{ $channelId }>. Go there to play it.

matches_slow_name = Slow
matches_slow_list = Slow duels
matches_slow_others = Your other games are in `/{ -command } score`.
matches_slow_more = More
# $count (number)
matches_slow_sealed = { $name } has sealed { $count }
matches_slow_noneSealed = None sealed
matches_slow_turn = { $name } to throw.
# $count (number)
matches_slow_maySeal = { $name } may seal { $count } more.
# Follows the one above. Together they fill two lines of a phone.
matches_slow_staysSealed = Each throw is sealed until it is played.
# Under a call in the first round.
matches_slow_nowSlow = This is now a slow duel: you take turns, and are called to each.
matches_slow_restored = I was restored from a backup, so the score may have gone back, and any sealed throws were dropped.
# This and the next are also on copies of the board that have no buttons.
# $most (number)
matches_slow_sealUpTo = Each throw is sealed, up to { $most } ahead. Then your rival is called.
# $most (number)
matches_slow_meetThenSeal = Throw once for each sealed throw. Then seal up to { $most } of your own.
matches_slow_whileAway = While { $name } was away:
matches_slow_latest = Latest rounds:
matches_slow_drawn = By lot:
matches_slow_deadline = Deadline: { $when }
matches_slow_yourTurn = your turn
matches_slow_theirTurn = their turn
matches_slow_won = you won
matches_slow_lost = you lost
matches_slow_undecided = nobody won
matches_slow_staleButton = That button was out of date, so nothing was thrown.
matches_slow_inSolo = Your match against the computer
matches_slow_inLive = Your live duel with { $name }
matches_slow_inSlow = Your slow duel with { $name }

# Draws are left out when there are none.
# $win (number), $loss (number), $draw (number)
matches_career_tally =
    { $draw ->
        [0] { $win } won, { $loss } lost
       *[other] { $win } won, { $loss } lost, { $draw } drawn
    }
matches_career_record = All time
matches_career_duelRecord = Duels: { $tally }

matches_career_soloRecord_random = Random computer: { $tally }
matches_career_soloRecord_easy = Easy computer: { $tally }
matches_career_soloRecord_hard = Hard computer: { $tally }

matches_career_noRecord = No finished matches yet.
# $current (number), $best (number)
matches_career_streak = Wins in a row: { $current } (best { $best })
matches_career_scope = Every server and season, rated or not.

matches_move_which = Which game is { $move } for?
matches_move_over = That match is over, so that throw was not played.

matches_resign_which = Which match do you want to give up?
matches_resign_ask = Resign this match? It will count as a loss.
matches_resign_askUnplayed = Call this match off? No round has been played, so nothing is recorded.
matches_resign_done = You resigned.
matches_resign_doneUnplayed = Called off. Nothing was recorded.

# $terms are a format and a level.
matches_alreadyPlaying_ask = You already have a match against the computer. Resume it, or resign it, which counts as a loss, and start this one: **{ $terms }**?
matches_alreadyPlaying_resume = Resume
matches_alreadyPlaying_restart = Resign and start anew
matches_alreadyPlaying_movedOn = The match has moved on since I asked, so nothing was changed.
matches_alreadyPlaying_started = Your new match has begun: its board is just above.

matches_score_live = `/{ -command } play` brings the board down here.
matches_score_watching = This match is live.
matches_score_chances = Chance of winning
matches_score_none = There is no match to show here.
matches_score_last = No match is live. This is the last result.

matches_record_sealed = The computer's seed is sealed until the match ends. Keep this commitment, and press **Match record** again then to check it.
matches_record_revealed = Here is the match, with the seed that fixed the computer's throws. To check it, run `npm run verify -- { $file }` in a copy of Rochambeau's source code.
matches_record_commitment = Commitment to the computer's seed (SHA-256)
matches_record_seed = The seed
matches_record_memory = Its memory of you (hashed as seed:memory)

matches_commands_play_about = Start a match, challenge someone, or bring your board back
matches_commands_play_opponent = Whom to challenge. Leave it out to play the computer
matches_commands_play_level = How the computer plays
matches_commands_play_rated = Whether the duel counts for the standings (it does by default)
matches_commands_play_stakes = What the duel is for, such as: loser buys lunch
matches_commands_play_format = How long to play
matches_commands_play_private = Show the board to you alone

matches_commands_move_about = Throw in your match
matches_commands_move_choice = Your throw

matches_commands_score_about = Show the live score, or the last result
matches_commands_score_player = Whose score. Yours by default

matches_commands_resign_about = Give up your match

# In the menu on a member. 32 characters at most.
matches_commands_challenge = Challenge to RPS
# The same, where the command has another name. It is cut at 32 characters.
matches_commands_challengeRenamed = Challenge to { -command }

matches_refusals_no-match = You have no match in progress. Start one with `/{ -command } play`.
matches_refusals_old-question = That question has been answered or is out of date, so this click threw nothing.
matches_refusals_never-played = There is no match to show yet. Start one with `/{ -command } play`.
matches_refusals_not-your-match = This is someone else's match. Start your own with `/{ -command } play`.
matches_refusals_match-gone = This match is no longer stored. Start a new one with `/{ -command } play`.
matches_refusals_no-record = Only a match against the computer has a record. Start one with `/{ -command } play`.
matches_refusals_own-record = This record holds every throw of the match, so only its player can have it.
matches_refusals_match-over = That match is already over. Start a new one with `/{ -command } play`.
matches_refusals_nothing-to-show = That member has not played yet. Challenge them with `/{ -command } play`.
matches_refusals_in-duel = You are already in a duel. Where it is being played, `/{ -command } play` brings back its board and `/{ -command } resign` gives it up.
matches_refusals_nobody-here = Nobody else could see a board here. Try a server or a group chat.
matches_refusals_rival-cannot-see = That member could not see the board here. Challenge them in a channel you share.
matches_refusals_solo-option = `level` and `private` are for matches against the computer. A duel is public: leave them out.
matches_refusals_duel-option = `stakes` and `rated` are for duels. Add an `opponent`, or use `/{ -command } open`.
matches_refusals_already-thrown = You have already thrown { $move } in this round, and that throw stands.
matches_refusals_terms-fixed = The first throw has been made, so the length and level are fixed. `/{ -command } play` with other options starts anew.
# $ahead (number)
matches_refusals_far-ahead = You are { $ahead } throws ahead, which is the most. { $rival } throws next.
matches_refusals_old-board = This board has been replaced. Use the newer one, which `/{ -command } play` brings back.
matches_refusals_not-offered = That is not one of the choices. Pick from the menu.

## Challenges

challenges_challenges = { $challenger } challenges { $target }
challenges_challengesAnyone = { $challenger } challenges anyone
# $when reads as "in 5 minutes".
challenges_lapses = Lapses: { $when }
challenges_accept = Accept
challenges_decline = Decline
challenges_withdraw = Withdraw
challenges_list = Waiting challenges
# By its place in that list.
# $number (number)
challenges_numbered = Challenge { $number }
# $hours (number)
challenges_notPinged =
    { $hours ->
        [24] They were not pinged, since you have asked them already in the last day.
       *[other] They were not pinged, since you have asked them already in the last { $hours } hours.
    }
challenges_allSealed = All sealed. I will call you when it is your turn again.
# $most (number)
challenges_sealAhead = Seal up to { $most } throws now. Nobody sees one until your rival has thrown against it.
challenges_slow = A slow duel: played in turns, whenever suits you.
# $minutes (number)
challenges_liveOrSlow = Accepted within { $minutes } minutes, it is played live. Later, in turns, whenever suits you.
challenges_ahead = Throw ahead
challenges_rematchOn = The rematch is on: the challenge is now its board.
challenges_termsChanged = The terms have changed, so nothing was accepted. To agree to these, press Accept on the newer message.
challenges_noStakes = A rematch, without the stakes.

challenges_closed_declined = Declined.
challenges_closed_withdrawn = Withdrawn.
challenges_closed_lapsed = Lapsed with no answer.

challenges_commands_open_about = Post a challenge that anyone may accept

challenges_refusals_challenge-self = You can't challenge yourself. Leave `opponent` out to play the computer.
challenges_refusals_challenge-bot = Other bots can't play. Leave `opponent` out to play the computer.
challenges_refusals_challenge-closed = This challenge is no longer open: it was taken or has ended. Post your own with `/{ -command } open`.
challenges_refusals_challenge-pending = You already have that challenge waiting. To change its terms, send it again as a command. It lapses: { $when }
challenges_refusals_just-met = You have just found a rival. Your board is in this channel.
challenges_refusals_own-challenge = This is your own challenge. Someone else has to accept it.
challenges_refusals_not-your-challenge = This challenge is not yours to answer. Post your own with `/{ -command } open`.
challenges_refusals_paused = Your last challenge to that member was not taken up. You can ask again: { $when }
challenges_refusals_not-accepting = That member is not accepting challenges. Try `/{ -command } open`.
challenges_refusals_you-blocked = You have blocked that member. You can lift that in `/{ -command } privacy`.
challenges_refusals_rival-deleted = That player has deleted their data. Post a challenge with `/{ -command } open`.
challenges_refusals_rival-barred = That member is barred from this server's duels. Try `/{ -command } open`.
# It gives no reason, since the reason is a block.
challenges_refusals_cannot-take = You can't take this challenge right now. Post your own with `/{ -command } open`.
# The bot that hosts the game has not agreed to it.
challenges_refusals_not-now = This challenge can't be accepted right now. It still stands: try again in a moment.
challenges_refusals_not-challenger = Only whoever made the challenge can throw ahead. Accept it to play.
# $most (number)
challenges_refusals_all-sealed = You have sealed { $most } throws, which is the most. Your rival throws next.
challenges_refusals_one-each = You two have a slow duel already. `/{ -command } score` brings it back.
# $most (number)
challenges_refusals_no-room = You have { $most } slow duels and waiting challenges, which is the most. Finish or withdraw one from `/{ -command } score`.

## Standings and stats

# $page (number), $pages (number)
standings_page = Page { $page } of { $pages }
# $days (number)
standings_idle = No rated duel for { $days } days.
standings_previous = Previous
standings_next = Next
standings_statsTitle = Stats for { $name }
# $rating (number), $place (number)
standings_rating = Rating **{ NUMBER($rating, useGrouping: 0) }**, #{ $place }
# $rating (number)
standings_unlistedRating = Rating { NUMBER($rating, useGrouping: 0) }, hidden from the standings
# $place (number)
standings_soloPlace = #{ $place } in the solo table
standings_throws = Throws
# $who (who)
standings_against = Against { $name }
standings_recent = Recent matches
# $season (number)
standings_here = This server, season { $season }
standings_ratedRecord = Rated duels: { $tally }

standings_rankings_duels = Duels
standings_rankings_solo = Solo

# $season (number)
standings_title_duels = Duels standings · Season { $season }
# $season (number)
standings_title_solo = Solo standings · Season { $season }

standings_empty_duels = No rated duels yet. Start one with `/{ -command } open`.
standings_empty_solo = No wins yet. Beat the computer at a game or longer with `/{ -command } play`.

standings_legend_duels = Rated duels in this server and season.
standings_legend_solo = Wins against the computer, at a game or longer.

# $who (who)
standings_outcomes_win = Beat { $name }
# $who (who)
standings_outcomes_loss = Lost to { $name }
# $who (who)
standings_outcomes_draw = Drew with { $name }

standings_commands_standings_about = Show this server's standings
standings_commands_standings_table = Duels, or wins against the computer
standings_commands_standings_season = An earlier season's number

standings_commands_stats_about = Show a player's record, rating and habits
standings_commands_stats_player = Whose stats. Yours by default
standings_commands_stats_against = Add their record against this member

standings_refusals_against-self = A head-to-head needs two different members. Pick another for `against`.
standings_refusals_no-seasons = That table is not divided by season. Leave out `season`.
# $current (number)
standings_refusals_no-such-season = That season has not been played. Pick one from 1 to { $current }.

# Headings, as narrow as may be.
standings_columns_rating = Rating
standings_columns_record = W-L
standings_columns_hard = Hard
standings_columns_random = Rand
standings_columns_easy = Easy

## Habits

habits_tells_name = Your tells

# These, and afterHand below, open the sentences habits_tells_tell and habits_tells_seldom.
habits_tells_after_any = By habit
habits_tells_after_win = After a win
habits_tells_after_loss = After a loss
habits_tells_after_draw = After a tie

habits_tells_afterHand_rock = After rock
habits_tells_afterHand_paper = After paper
habits_tells_afterHand_scissors = After scissors

# The same as that hand, what beats it, and what loses to it. Each is the object of "throw".
habits_tells_hands_own_0 = the same hand again
habits_tells_hands_own_1 = the next hand ({ -rock }→{ -paper }→{ -scissors })
habits_tells_hands_own_2 = the previous hand ({ -rock }→{ -scissors }→{ -paper })

habits_tells_hands_theirs_0 = your rival's last hand
habits_tells_hands_theirs_1 = what beats your rival's last hand
habits_tells_hands_theirs_2 = what loses to your rival's last hand

# $when is one of the openings above. $hand is one of the hands above, or of game_thrown.
habits_tells_tell = { $when } you throw { $hand }.
habits_tells_seldom = { $when } you seldom throw { $hand }.
# $followed (number), $chances (number), $luck (number)
habits_tells_count = { $followed } times in { $chances } (luck: about { $luck })
habits_tells_advice = If a rival has noticed, throw { $hand }.
habits_tells_none = Nothing shows yet. A habit is named once luck cannot explain it.
# $rounds (number), $most (number)
habits_tells_scope = Rounds counted: { $rounds }. Only your last { $most } count, from finished games. Nobody else sees this.

# "It" is the computer.
habits_saw_name = What it saw
# $right (number), $guesses (number), $luck (number)
habits_saw_summary =
    Right guesses: **{ NUMBER($right, useGrouping: 0) } of { NUMBER($guesses, useGrouping: 0) }**
    Luck would give about { NUMBER($luck, useGrouping: 0) }.
habits_saw_columns = Round, its guess, how sure → your throw
habits_saw_right = It guessed right.
habits_saw_noIdea = It had nothing to go on.
habits_saw_bluff = It ignored its guess, to be harder to read.
habits_saw_more = `/{ -command } stats` shows your tells.

habits_refusals_not-yours = That shows how its player can be read, so only they can see it. Try it yourself: `/{ -command } play level:hard`.

## The daily puzzle

daily_name = Daily puzzle
# $day (number)
daily_title = Daily puzzle #{ NUMBER($day, useGrouping: 0) }
# $wins (number), $rounds (number)
daily_howTo = The computer follows a hidden rule, the same for everyone today. Find it, and win { $wins } rounds in a row within { $rounds }.
# $wins (number), $needed (number)
daily_run = In a row: { $wins } of { $needed }
# $round (number), $most (number)
daily_round = Round { $round } of { $most }
daily_legend = 🟩 won · ⬜ tied · ⬛ lost
# $rounds (number)
daily_solved = Solved in { $rounds } rounds
# $rounds (number)
daily_unsolved = Not solved in { $rounds } rounds
# $days (number)
daily_streak = Solved in a row: { $days }
# $hours (number)
daily_forgiven = A skipped puzzle is forgiven if you solve another within { $hours } hours of the last.
# $won (number), $tied (number), $lost (number)
daily_tally = { $won } won, { $tied } tied, { $lost } lost
daily_next = One attempt a day. Next puzzle: { $when }
daily_share = Share
daily_play = Play
# $solved (number), $begun (number)
daily_record = Solved: { $solved } of { $begun }
# $current (number), $best (number)
daily_streaks = Solved in a row: { $current } (best { $best })
daily_distribution = By the rounds taken:
# A column's heading.
daily_rounds = Rounds
# Ends with a label for a time.
daily_yesterdays = This is yesterday's puzzle. Today's opens when you finish it. Closes: { $when }
daily_nextIsOut = The next puzzle is out: `/{ -command } daily`
daily_hint = The computer may repeat a cycle or react to earlier throws, perhaps with an exception every few rounds.
# Over a row of hands.
# $round (number)
daily_fromRound = From round { $round }

daily_rules_comma = ,{ " " }
daily_rules_cycle = The rule: it repeats { $hands }.
daily_rules_answers = The rule: it answers your last throw. { $pairs }.
daily_rules_answer = { $yours } → { $its }
# In this and daily_rules_every, each thing played is one of the responses below.
daily_rules_outcome = The rule: after winning, it plays { $won }; after losing, { $lost }; after a tie, { $tied }.
daily_rules_every = The rule: it plays { $usually }, but in rounds { $rounds } and so on, { $instead }.

# Each is the object of "it plays".
daily_rules_responses_yours_same = your last throw
daily_rules_responses_yours_winner = what beats your last throw
daily_rules_responses_yours_loser = what loses to your last throw

daily_rules_responses_its-own_same = its last throw again
daily_rules_responses_its-own_winner = what beats its last throw
daily_rules_responses_its-own_loser = what loses to its last throw

daily_rules_responses_yours-before_same = your throw from two rounds ago
daily_rules_responses_yours-before_winner = what beats your throw from two rounds ago
daily_rules_responses_yours-before_loser = what loses to your throw from two rounds ago

# $day (number)
daily_recap_title = Yesterday's puzzle, #{ NUMBER($day, useGrouping: 0) }
# $count (number)
daily_recap_players = Players in all: { $count }
# $days (number)
daily_recap_run = Days in a row that somebody here has solved it: { $days }
daily_recap_today = Today's puzzle is waiting.
daily_recap_on = Daily recap: <#{ $channelId }> at { $time }
daily_recap_next = Next recap: { $when }
daily_recap_off = Daily recap: **off**
daily_recap_about = Where to post yesterday's daily ranking each morning

daily_tables_today_empty = Nobody here has finished today's puzzle. Be the first, with `/{ -command } daily`.
daily_tables_today_legend = Today's players in this server. X is unsolved.

daily_tables_yesterday_name = Yesterday
daily_tables_yesterday_empty = Nobody here finished yesterday's puzzle.
daily_tables_yesterday_legend = Yesterday's players in this server. X is unsolved.

daily_commands_daily_about = Today's puzzle: find the computer's hidden rule

daily_refusals_attempted = You have had your attempt at this puzzle. The next one: { $when }
daily_refusals_closed = That puzzle has closed. `/{ -command } daily` opens today's.
# $round (number)
daily_refusals_earlier-round = That button was for an earlier round, so nothing was thrown. You are in round { $round }: `/{ -command } daily` brings back the board.
daily_refusals_shared = You have already shared this result here.
daily_refusals_barred = You are barred in this server, so you cannot share here. A manager can lift that.

## Group throws

# A button in help.
group_start = Group throw
group_throwToJoin = Throw to join. Everyone gets a place, first to last.
# $count (number)
group_joined = Players: { $count }
group_hostReveals = Hands stay hidden until { $host } reveals them.
# Labels for a time.
group_reveals = Reveal at the latest: { $when }
group_lapses = Lapses without two players: { $when }
# $round (number)
group_throwAgain = Round { $round }: if you are tied, throw again.
group_thrownMark = ✅ has thrown
group_rarestFirst = With all three hands, the rarest goes first.
group_first = { $name } is first
group_last = Last: { $name }
group_lapsed = Too few joined, so nothing was decided.
group_cancelled = Cancelled by its host, so nothing was decided.
group_cancel = Cancel
group_reveal = Reveal
group_again = Again
group_waitingFor = Waiting for { $names }

# Each stands under the players whom it explains.
# $round (number)
group_reasons_inRound = Round { $round }: { $why }
group_reasons_comma = ,{ " " }
# These four compare the players' hand with others, such as "✊×3".
group_reasons_beat = beat { $hands }
group_reasons_lost = lost to { $hands }
group_reasons_rarer = rarer than { $hands }
group_reasons_commoner = commoner than { $hands }
group_reasons_same = all alike, so still tied
group_reasons_even = as many of each hand, so still tied
group_reasons_ahead = ahead of those who did not throw
group_reasons_absent = no throw in time
group_reasons_excluded = withdrawn, so last in the tie
# $rounds (number)
group_reasons_stuck = tied { $rounds } times
# Follows another reason.
group_reasons_byLot = placed by lot
# For a place that release 1.1 settled, which kept no reason.
group_reasons_earlier = Settled in an earlier round

# $most (number)
group_commands_group_about = One throw for the whole group: 2 to { $most } people, first to last
group_commands_group_stakes = What it decides, such as: last place buys lunch

group_refusals_already-thrown = You have already thrown { $move } in this round, and that throw stands.
# $most (number)
group_refusals_full = This group is full, at { $most } players. Start another with `/{ -command } group`.
group_refusals_too-late = The first hands have been revealed, so it is too late to join. Start another with `/{ -command } group`.
group_refusals_settled = Your place is settled, so you have nothing more to throw for.
# $round (number)
group_refusals_earlier-round = That button was for an earlier round. The group is now in round { $round }.
group_refusals_not-host = Only whoever started the group can reveal early. It reveals itself when its time comes.
group_refusals_not-yours = Only whoever started the group can cancel it.
group_refusals_under-way = Hands have been revealed, so it is too late to cancel. The group plays to its end.
group_refusals_too-few = At least two people must throw first.
group_refusals_over = This group is over. Start another with `/{ -command } group`.
group_refusals_already-again = The next one has already been posted. Look for it below.
group_refusals_nobody-here = Nobody else could see a group here. Try a server or a group chat.
group_refusals_barred = You are barred from playing others in this server. A manager can lift that.

## Tournaments

tournaments_startsAt = Starts: { $when }
tournaments_startsByHand =
    The organiser starts it.
    Lapses: { $when }
# $count (number), $most (number)
tournaments_entrants = Players: { $count } of { $most }
# $count (number)
tournaments_more = and { $count } more
tournaments_join = Join
tournaments_leave = Leave
tournaments_start = Start
tournaments_cancel = Cancel
tournaments_champion = Champion: { $name }
tournaments_askCancel = Cancel the tournament for everyone?
tournaments_duelsCarryOn = Duels in progress carry on as ordinary duels.
# $count (number)
tournaments_titles = Tournament titles: { $count }
tournaments_organisers = Tournaments opened by: **{ $who }**
tournaments_weekly = Every week
tournaments_opensAt = Entries open: { $when }
tournaments_prize = Prize: { $role }
tournaments_nextCup = Next: { $when }
tournaments_seriesCancelled = The weekly series has stopped.
# $weeks (number)
tournaments_seriesEmpty =
    { $weeks ->
        [3] After three empty weeks, the series has stopped.
       *[other] After { $weeks } empty weeks, the series has stopped.
    }
tournaments_askSeries = Skip this week alone, or stop the weekly series for good?
tournaments_skipWeek = Skip this week
tournaments_stopSeries = Stop the series
tournaments_thisWeek = This week: { $when }
tournaments_events = Tournaments in this server
tournaments_underWay = Under way
# $players (number)
tournaments_joined = Players so far: { $players }
tournaments_howToOpen = A button brings one back. To open another, give `/{ -command } tournament` an option, such as `name`.
tournaments_howToMove = One that is in another channel moves here if you press its button.
tournaments_channelGone = Its channel has been deleted, or hidden from me. Let me see it, or move the tournament with `/{ -command } tournament` in another channel.
tournaments_unseen = I could not post it in { $channel }. Let me post there, or move it with `/{ -command } tournament` in another channel.

tournaments_closed_cancelled = The tournament was cancelled.
tournaments_closed_skipped = This week is skipped.
tournaments_closed_unstarted = Closed: nobody started it.
tournaments_closed_too-few = Closed: fewer than two players joined.
tournaments_closed_missed = Called off: I was down when it should have opened or started.

tournaments_who_managers = Managers
tournaments_who_everyone = Everyone

tournaments_commands_tournament_about = Open a knockout, an arena or a league, or bring one back
tournaments_commands_tournament_format = How long each pairing is. One game by default
tournaments_commands_tournament_name = What to call it
tournaments_commands_tournament_starts = Start by itself after this many minutes
tournaments_commands_tournament_at = When it starts, in the server's time zone, such as Friday 8pm
tournaments_commands_tournament_repeat = Hold it again at the same hour each week
tournaments_commands_tournament_role = A role that passes to each champion
tournaments_commands_tournament_style = A knockout by default. An arena is non-stop. A league is a week, played in your own time

tournaments_commands_organisers = Who may open a tournament

tournaments_refusals_managers-organise = Only managers open tournaments here. One can change that in `/{ -command }-admin settings`.
tournaments_refusals_bot-cannot-post = I must be able to post here to call the pairings. Give me { $permissions } in <#{ $channelId }>, or use another channel.
tournaments_refusals_thread-locked = This thread is locked, so nobody could press a button in it. Unlock it, or use another channel.
tournaments_refusals_bot-not-in-thread = I am not in this private thread, so I could not call the pairings. Mention me here to add me, or use another channel.
tournaments_refusals_bot-not-in-server = This server has my commands but not my bot, so I could not call the pairings. Ask a manager to invite me again, with the `bot` scope.
tournaments_refusals_tournament-elsewhere = That tournament is in <#{ $channelId }>. Join it there.
tournaments_refusals_tournament-over = This tournament is over. `/{ -command } tournament` opens the next.
tournaments_refusals_not-organiser = Only whoever opened the tournament, or a manager, can do that.
tournaments_refusals_already-joined = You have already joined. I will call you when it is your turn.
# $most (number)
tournaments_refusals_full = The tournament is full, at { $most } players. A place opens if someone leaves.
tournaments_refusals_not-entered = You are not in this tournament.
tournaments_refusals_at-and-starts = `at` and `starts` both say when it begins. Give one: `at:Friday 8pm`, or `starts:30` for 30 minutes from now.
tournaments_refusals_under-way = The tournament has already started.
tournaments_refusals_other-style = `{ $option }` is only for `style:{ $style }`. Add that, or leave `{ $option }` out.
tournaments_refusals_repeat-needs-at = `repeat` needs a day and an hour. Add one, such as `at:Friday 8pm`.
# $most (number)
tournaments_refusals_too-many-events = Managers and hosts have { $most } tournaments or series, which is the most. Wait for one to end, or cancel one: `/{ -command } tournament` with no options finds them.
# $most (number)
tournaments_refusals_too-many-by-members = Members have { $most } tournaments open, which is the most. Wait for one to end, or ask a manager to open yours.
tournaments_refusals_hosts-only = Only managers and hosts may use `repeat` or `role`. Leave them out, or ask one.
tournaments_refusals_one-each = You have a tournament open already. Finish or cancel it first: `/{ -command } tournament` with no options finds it.
tournaments_refusals_not-open =
    It is too early to join.
    Entries open: { $when }
tournaments_refusals_series-goes-on = This tournament is over, and its weekly series goes on. `/{ -command } tournament` finds the next.

## Knockouts

knockout_unnamed = Knockout
knockout_ready = Ready
# Name it by its players or by its pairings, which are half as many.
# $players (number, optional), $pairings (number, optional)
knockout_roundOf = Round of { $players }
knockout_bye = { $name } has a bye
knockout_withdrew = { $name } left
knockout_missedCheckIn = Missed check-in: { $names }
# $count (number)
knockout_earlier =
    { $count ->
        [one] { $count } earlier result is not shown.
       *[other] { $count } earlier results are not shown.
    }
knockout_legend = (1) seed · ⏳ press Ready · ✅ ready · 🎾 playing
# Names the button knockout_ready, as knockout_legend does. Private replies must not, since they may be
# in another language than the button.
knockout_call =
    Your turn: press **Ready**, or you are out.
    Deadline: { $when }
knockout_waitingForRival = You are ready. The board appears here as soon as your rival is.
knockout_higherSeedThrough = { $name } goes through as the higher seed.
knockout_walkover = { $name } goes through on a walkover.
knockout_neitherThrough = Both are out of the tournament.
knockout_askResign = Resign this match? Your rival goes through, and you are out of the tournament.
knockout_askLeave = Leave the tournament? Your rival gets a walkover, and you cannot rejoin.
knockout_left = You have left the tournament.
knockout_askLeaveInPlay = Leave the tournament? You resign the match that you are playing: it counts as a loss, for your rating too if it is rated. You cannot rejoin.
knockout_rivalBusy = You are ready. Your rival is in another duel, so I am calling them again.
knockout_playedIn = Played in { $thread }
knockout_checkIn = Check in
# $minutes (number)
knockout_checkInAhead = Check-in opens { $minutes } minutes before.
knockout_checkInOpen = Check-in is open.
knockout_checkInCall =
    Press **Check in** to keep your place.
    Starts: { $when }
knockout_checkInClosed = Check-in has closed: { $link }
knockout_checkedIn = You are checked in. I will call you when it is your turn.
knockout_reserve = The draw is full, so you are a reserve. If someone misses check-in, the first reserve takes their seat. I will call you if you get one.
# $count (number)
knockout_reserves = Reserves: { $count }
knockout_noTitle = { $name } went through without a throw, so no title is given.
knockout_heldLegend = ⏸️ playing another tournament first
knockout_waitingInThread = You are ready. The board appears in { $thread } as soon as your rival is.
knockout_boardInThread = You are both ready. Your board is in { $thread }.
knockout_nobodyCame = Called off: fewer than two players checked in.

# $players (number)
knockout_picture_alt = A knockout bracket of { $players } players.
# $count (number)
knockout_picture_more = More pairings: { $count }.

# By the number of players left.
knockout_stages_2 = Final
knockout_stages_4 = Semi-finals
knockout_stages_8 = Quarter-finals

# Short, for a phone. Only the first may say that anyone was beaten.
knockout_decided_play = { $winner } beat { $loser }
knockout_decided_resigned = { $winner } over { $loser }, who resigned
knockout_decided_time = { $winner } over { $loser }, who ran out of time
knockout_decided_absent = { $winner } over { $loser }, who missed Ready
knockout_decided_left = { $winner } over { $loser }, who left
knockout_decided_walkover = { $winner } over { $loser }, walkover
knockout_decided_seed = { $winner } over { $loser }, by seed

knockout_bothOut_no-show = { $first } and { $second } are out: neither came
knockout_bothOut_stalled = { $first } and { $second } are out: neither threw in time

knockout_noChampion_no-show = Neither finalist came, so there is no champion.
knockout_noChampion_stalled = Neither finalist threw in time, so there is no champion.
knockout_noChampion_empty = Nobody was left for the final, so there is no champion.

knockout_refusals_too-few-players = A tournament needs at least two players. Wait for more to join.
knockout_refusals_not-in-draw = You are not in this tournament, or are already out. Follow it on the bracket.
knockout_refusals_not-your-turn = Your pairing is not due yet. I will call you when it is.
knockout_refusals_already-ready = You are already marked as ready. The board appears when your rival is.
knockout_refusals_already-checked-in = You have already checked in. I will call you when it is your turn.
knockout_refusals_pairing-held = You or your rival must first play in another tournament. I will call you when you are both free.
knockout_refusals_awaiting-check-in =
    Not everyone has checked in, and they still have time.
    Starts: { $when }
knockout_refusals_still-in = One of you is still in a tournament, and a rematch could cost them their next pairing. Try again once you are both out, or it is over.
knockout_refusals_already-started = The tournament has already started. Follow it on the bracket.

## Arenas

arena_name = Arena
# $usual (number)
arena_minutes = How long an arena lasts. { $usual } by default
arena_playNext = Play next
# $minutes (number)
arena_howItWorks = { $minutes } minutes of duels, one after another. Nobody is knocked out, and the most points win.
arena_joinForPing = Join to be called at the start. You can also come late.
# $most (number)
arena_firstArePinged = I can call only the first { $most } at the start. Anyone can play, and come late.
# $streak (number)
arena_scoring =
    A win scores 1, and 2 from { $streak ->
        [3] the third
       *[other] win { $streak }
    } in a row (🔥). Ties go to fewer duels, then to whoever got there first.
arena_begun = Game on! Press **Play next** for each duel.
arena_over = It is over.
arena_ends = Ends: { $when }
arena_lastDuels = Time is up. The last duels are finishing.
arena_noResults = No results yet. Press **Play next** to join in.
arena_playing = Playing: { $names }
# $count (number)
arena_entrants = Players: { $count }
# $wins (number)
arena_longest = Longest streak: { $wins }, by { $name }
# $wins (number)
arena_noTitle = { $name } led, but the title takes { $wins } wins in play. There is no champion.
# $wins (number)
arena_winsFirst = Those with { $wins } wins in play rank first.
arena_noDuels = No duel was finished, so there is no champion.
arena_looking = Looking for a rival…
arena_becomesBoard = Stay here: this message becomes your board.
arena_looksUntil = I stop looking: { $when }
# $minutes (number)
arena_resting =
    { $minutes ->
        [1] After a forfeit you sit out a minute. I start looking: { $when }
       *[other] After a forfeit you sit out { $minutes } minutes. I start looking: { $when }
    }
arena_stopLooking = Stop looking
arena_stopped = I have stopped looking.
arena_noMoreDuels = There are no more duels for you in this arena.
# $place (number), $points (number)
arena_standing =
    { $points ->
        [one] #{ $place } · { $points } pt
       *[other] #{ $place } · { $points } pts
    }
arena_firstDuel = first duel
arena_uncounted = This duel did not count in the table.
arena_forfeitOnce = A rival who forfeits without being behind gives a point only once.
# $minutes (number)
arena_askResign =
    { $minutes ->
        [1] Resign this duel? Your rival scores, and you sit out a minute.
       *[other] Resign this duel? Your rival scores, and you sit out { $minutes } minutes.
    }

arena_columns_points = Pts
arena_columns_duels = Duels

arena_refusals_time-up = Time is up, so nobody more is paired. The podium follows the last duels.
# $most (number)
arena_refusals_full = The arena is full, at { $most } players.
arena_refusals_departed = You deleted your data during this arena, so you are out of it. You can play in the next.
arena_refusals_not-looking = I am not looking for a rival for you.
arena_refusals_starts-itself = This arena starts by itself, at the time that it shows.
# $needs (number), $minutes (number)
arena_refusals_too-long = `{ $format }` needs an arena of { $needs } minutes. Raise `minutes`, or pick a format that fits { $minutes }: { $fitting }.
arena_refusals_no-leaving = It has begun. To stop playing, just ask for no more duels.

## Leagues

league_name = League
# $most (number)  A box is a small group that plays among itself. A fixture is one of its duels.
league_howItWorks = A week of slow duels, in your own time. In a box of up to { $most }, everyone plays everyone, a fixture a day.
league_staysIn = You stay in from week to week, and each box's winner goes up.
# $least (number)
league_noCheckIn = It takes { $least } players. You need not be there at the start: I call you to each fixture.
# $box (number)
league_box = Box { $box }
league_nextRound = Next fixtures: { $when }
league_closes = Closes at the latest: { $when }
league_playedIn = Played in { $thread }
# $fixtures is pairs of names, or where those do not fit, how many there are.
league_playing = Playing: { $fixtures }
# $count (number)
league_newcomers = Joining next week: { $count }
# The figures of the table, where wins and losses are headed standings_columns_record. The lines below follow it.
league_legend = Most wins first. +/− is point difference.

# Footnotes: why a player stands above the next, who has as many wins.
league_ahead_between = Level on wins: ahead on wins among those level
league_ahead_points = Level on wins: ahead on +/−
league_ahead_seed = Level on all: began the week higher

# Each follows its sign in the legend.
league_marks_up = went up
league_marks_down = went down
league_marks_new = new
league_marks_left = left

league_myFixtures = My fixtures
league_opens = Opens: { $when }
league_opensBoard = A button opens that board here, for you alone.

# Small print under a result that was not played out.
league_how_time = Time ran out
league_how_resigned = Resigned
league_how_walkover = Walkover
league_how_lot = Played out by lot as the week closed

league_boxWinners = Box winners
league_noTitle = There is no champion: that takes first place, and a win in which both threw.
# $count (number)
league_byLot = Unfinished, and played out by lot: { $count }
league_dropped = Out, having let every call pass: { $names }
# $least (number)
league_tooFew = Not played: a league takes { $least } players.
league_stayIn = Those who joined stay in.
league_joinedNextWeek = You are in from next week, at the bottom. I will call you to each fixture.
league_askResign = Resign this fixture? Your rival wins it, and you stay in the league.
league_askLeave = Leave the league? Your remaining rivals get their wins. A fixture that you have thrown in counts as a loss, for your rating too if it is rated.
league_left = You have left the league.

league_refusals_too-long = `{ $format }` is too long for five slow duels in a week. Pick one of these: { $fitting }.
# $least (number)
league_refusals_too-few-players = A league takes { $least } players. Wait for more to join.
league_refusals_already-started = This league has begun, and has no next week to join.
league_refusals_starts-itself = This league starts by itself, at the time that it shows.
league_refusals_no-fixtures = You have no fixtures this week.

## Seasons

# $season (number)
seasons_season = Season { $season }
# $season (number)
seasons_ask = End season { $season }? Its tables stay viewable, and everyone starts the next with a new rating.
seasons_podiumGoesTo = If anyone played, I will post the podium in <#{ $channelId }>.
# $season (number)
seasons_started = Season { $season } has begun.

# $season (number)
seasons_podium_champion = { $mention } is the champion of season { $season }!
# $season (number)
seasons_podium_over = Season { $season } is over

# $count (number)
seasons_podium_players_duels = Players in rated duels: { $count }
# $count (number)
seasons_podium_players_solo = Players who beat the computer: { $count }

# $wins (number)
seasons_podium_noChampion = No champion this time: that takes { $wins } wins in rated duels, and more wins than losses.
# $wins (number)
seasons_podium_titleRule = The title goes to the highest player with at least { $wins } wins, and more wins than losses.

seasons_podium_passedOver_few-wins = Too few wins: { $names }
seasons_podium_passedOver_no-winning-record = No more wins than losses: { $names }

seasons_podium_left = { $name } has left the server, and keeps the title.
seasons_podium_roleUnheld = So nobody gets { $role } this time.
seasons_podium_bestSolo = Best against the computer: **{ $name }**
# $season (number)
seasons_podium_next = **Season { $season }** has begun, and everyone starts level.
seasons_podium_until = Ends: { $when }
seasons_podium_table = Final standings
seasons_podium_tieRule = On equal ratings, more wins count, and then who got there first.

seasons_honours_unnamedCup = Knockout
seasons_honours_name = Honours
seasons_honours_empty = No champions yet. Win a season to be the first. Or win a title with `/{ -command } tournament`.
seasons_honours_legend = This server's champions, newest first.

seasons_lengths_manual = Manual
seasons_lengths_weekly = Weekly
seasons_lengths_monthly = Monthly
seasons_lengths_quarterly = Quarterly

seasons_settings_seasons = Seasons: **{ $length }**
# $season (number)
seasons_settings_ends = End of season { $season }: { $when } ({ $fromNow })
# $season (number)
seasons_settings_endsByHand = Season { $season } runs until you end it with `/{ -command }-admin season`.
seasons_settings_results = Podiums: in <#{ $channelId }>
seasons_settings_resultsWherePlayed = Podiums: **where the last rated duel was**
seasons_settings_championRole = Role for a season's champion: { $role }
seasons_settings_noRole = none

seasons_export_preparing = Preparing the files…
# $season (number)
seasons_export_ready = Here is the export for season { $season }. Empty tables and hidden members are left out.
# $season (number)
seasons_export_nothing = There is nothing to export: season { $season } lists nobody, and there are no champions yet.
# $season (number)
seasons_export_ended = For the season that has ended: `/{ -command }-admin export season:{ NUMBER($season, useGrouping: 0) }`
# $rows (number)
seasons_export_cut = { $file } holds only the first { $rows } rows.

seasons_columns_place = Place
seasons_columns_name = Name
seasons_columns_username = Username
seasons_columns_rating = Rating
seasons_columns_wins = Wins
seasons_columns_losses = Losses
seasons_columns_draws = Draws
seasons_columns_date = Date
seasons_columns_title = Title

seasons_commands_season_about = End the season with a podium, and start a new one

seasons_commands_export_about = Get the standings and honours as CSV files

seasons_commands_seasons = How often seasons end, at midnight in the server's time zone
seasons_commands_results = The channel for each season's podium
seasons_commands_championRole = A role that passes to each season's champion

# $season (number)
seasons_refusals_season-ended = Season { $season } has already ended. Run `/{ -command }-admin season` to end the next.

## The noticeboard

# A message that a server pins, and that keeps itself current.
noticeboard_title = Noticeboard
# $season (number)
noticeboard_topTen = Top ten · Season { $season }
noticeboard_unrated = No rated duels yet. Be the first!
# Above the members whose open challenges are waiting.
noticeboard_looking = Looking for a game
noticeboard_openToJoin = Open to join
# $count (number)  How many members.
noticeboard_solved = Solved today's puzzle: **{ $count }**
noticeboard_unsolved = Nobody here has solved today's puzzle yet.
noticeboard_findRival = Find a rival
noticeboard_playComputer = Play the computer
# The button for the daily puzzle.
noticeboard_daily = Daily
noticeboard_setting_on = Noticeboard: { $link }
noticeboard_setting_off = Noticeboard: **none**
noticeboard_setting_stuck = I cannot keep the noticeboard in <#{ $channelId }> up to date. Check that I have View Channel, Send Messages and Embed Links there. Then use `/{ -command }-admin setup`.

## Server settings

servers_title = Settings for this server
servers_saved = Saved. Duels in progress keep their clock.
# $seconds (number)
servers_clock = Clock: **{ $seconds } seconds**
servers_format = Duel format: **{ $format }**
servers_channel = Play: in <#{ $channelId }> and its threads
servers_anywhere = Play: **anywhere**
servers_pingsOn = Pings: **on**
servers_pingsOff = Pings: **off**
servers_language = Language: **{ $name }**
# Stands where a language's name would.
servers_automatic = As in Discord
servers_howToChange = To change one, run `/{ -command }-admin settings` with its option.
servers_channelGone = The channel for play has been deleted, so play is allowed anywhere. Choose another with `channel`, or use `anywhere`.
servers_chosenGone = The channel for `{ $option }` has been deleted, or I can no longer see it. Choose another, or use `clear`.
servers_channelHidden = I cannot see that channel, so I can only answer there. To let me post, give me View Channel in it.

servers_commands_settings_about = Show or change this server's settings
servers_commands_settings_clock = Seconds to answer a throw in a duel
servers_commands_settings_format = The format of duels that name none
servers_commands_settings_channel = Confine play to this channel and its threads
servers_commands_settings_anywhere = Allow play in every channel again
servers_commands_settings_pings = Whether the bot may ping players
servers_commands_settings_language = The language of public messages
servers_commands_settings_clear = Put a setting back to its default

servers_refusals_barred = You are barred from this server's duels. A manager can lift that.
servers_refusals_needs-server = This works only in a server that has added me. Try it there.
servers_refusals_wrong-channel = This server plays in <#{ $channelId }>. Try again there.
servers_refusals_not-manager = That needs the Manage Server permission. Ask a manager.
servers_refusals_channel-and-anywhere = `channel` and `anywhere` contradict each other. Give one of them.
servers_refusals_set-and-clear = `{ $name }` is both set and cleared. Give one of the two.
servers_refusals_bot-absent = This server has my commands but not my bot, so I can answer but not post. Invite me again, with the `bot` scope.
servers_refusals_unseen = Nobody else would see it, because you lack { $permissions } here. Try another channel, or ask a manager to add me to the server.
servers_refusals_cannot-post = I cannot post in <#{ $channelId }>. Give me { $permissions } there, or choose another channel with `{ $option }`.

servers_permissions_ViewChannel = View Channel
servers_permissions_SendMessages = Send Messages
servers_permissions_SendMessagesInThreads = Send Messages in Threads
servers_permissions_UseExternalApps = Use External Apps
servers_permissions_EmbedLinks = Embed Links

## Setup

# A button: it opens the panel, and on the panel does what is ticked.
setup_setUp = Set up
setup_title = Set up in <#{ $channelId }>
setup_done = This server is set up
setup_unfinished = Setup is not finished
# $step is the label of a step that was not ticked.
setup_skipped = { $step }: left out
# $steps are labels. The reason follows on the next line.
setup_blocked = Not possible here: { $steps }
setup_zoneHint = For another zone, run `/{ -command }-admin setup` with `timezone`.
setup_zoneKept = This server has a zone already, which stays. To change it, use `/{ -command }-admin settings`.
setup_more = The language, prizes and the rest are in `/{ -command }-admin settings`.
# On a manager's help.
setup_help_title = For managers
setup_help_text = Press **Set up** in your games channel for a noticeboard, seasons and more. It can also post a morning recap of `/{ -command } daily`. The rest is in `/{ -command }-admin settings`.
setup_noticeboard_about = One message that keeps itself current: the top ten, and who wants a game.
setup_noticeboard_pin = Pin it, so that members find it.
# Each label is also a button.
setup_recap_label = Daily recap
setup_recap_about = Yesterday's puzzle ranking, each morning at { $time }.
setup_seasons_label = Monthly seasons
setup_seasons_about = On the 1st, a champion is crowned and every rating starts afresh.
setup_league_label = Weekly league
setup_league_about = Slow duels for those who join, in their own time. A new week each Monday at { $time }.
setup_league_on = Weekly league: in <#{ $channelId }>
setup_refusals_in-thread = A thread or forum post closes when it goes quiet. Try again in a text channel.
setup_refusals_cannot-post = I cannot post here. Give me { $permissions } and try again, or use another channel.
setup_commands_setup_about = Set this server up in one go, in this channel

## Times and time zones

# One a line. Each must be a time that the bot reads, on any day. It reads English in a language
# that src/features/calendar/reading/dialects.ts lacks: then leave these, and each `at:`, in English.
calendar_examples =
    Friday 8pm
    tomorrow 20:00
    in 2 hours
calendar_examplesWithZone =
    Friday 8pm UTC-5
    Friday 8pm America/Chicago
calendar_forExample = Write it like one of these:
calendar_ifYouMean = Write the time that you mean in full:
calendar_tryThis = { $cause } Try: { $example }

# With calendar_tryThis, each must fit in a suggestion's 100 characters.
calendar_problems_unread = I did not understand “{ $words }”.
calendar_problems_unknown-zone = I cannot tell which time zone “{ $words }” is.
calendar_problems_no-hour = That gives no time of day.
calendar_problems_no-day = That does not name one particular day.
calendar_problems_no-such-time = There is no such date or time.
calendar_problems_wrong-weekday = That date falls on another day of the week.
calendar_problems_past = That time has already passed.
# $days (number)
calendar_problems_too-far = That is more than { $days } days away.
calendar_problems_date-order = I cannot tell the day from the month in that date.
calendar_problems_which-week = That could be this week or next.
calendar_problems_half-of-day = That could be in the morning or in the evening.
calendar_problems_delay-or-hour = That could be a delay or a time of day.
calendar_problems_midnight = That midnight could begin the day or end it.
calendar_problems_summer-time = That zone's name does not match the clocks there on that day.
calendar_problems_repeated = The clocks go back that night, so that time comes twice.
calendar_problems_skipped = The clocks go forward that night, and skip that time.
calendar_problems_which-night = That could be the night under way, or the next.

calendar_setting_about = The zone for typed times and seasons: type a city. UTC is the default
calendar_setting_line = Time zone: **{ $zone }**, where it is now { $time }
calendar_setting_noMatch = No zone matches. Try a large city near you, such as New York.

calendar_refusals_needs-repeat = That time comes every week. Add `repeat:weekly` for a series, or name a single day, such as `at:Friday 8pm`.
calendar_refusals_unknown-zone = I know no time zone called “{ $typed }”. Type a large city near you and pick from the list, or give a name such as `{ $example }`. `UTC` restores the default.

## Roles

roles_noHosts = Hosts: **managers only**
roles_hosts = Hosts: managers and { $role }
roles_allowHosts = Discord hides `/{ -command }-admin` from hosts until you allow it for their role under Server Settings → Integrations. Of its commands, they can use only `void`.
roles_hostsGone = The hosts' role has been deleted. Choose another with `hosts`, or use `clear`.
roles_championRoleGone = The role for a season's champion has been deleted. Choose another with `champion-role`, or use `clear`.
roles_cupRoleGone = A tournament's prize role has been deleted, so its champion gets none. To offer another, open a new tournament with `role`.
roles_unseenChannels = I cannot see what a prize role may do in channels that are hidden from me.
roles_championLeft = The latest champion to win { $role } has left the server. The role waits for the next one.
roles_championLost = The latest champion to win { $role } no longer has it. Give it back by hand, or leave it for the next one.
roles_stillOwed = { $role } has not passed to its latest champion. Mend that and open the settings again, and I will pass it on.
roles_passingNow = { $role } could not pass to its latest champion earlier. I am trying again now.
roles_notPassed = { $role } could not pass to its latest champion. I need the Manage Roles permission and a role above it, and it must have no moderation permissions and no other holder.
roles_twoFactor = I could not pass on { $role }: this server requires two-factor authentication for moderation. Ask whoever runs this bot to turn it on for their Discord account, then open the settings again.

roles_commands_settings_hosts = A role that may void others' duels and run any events

roles_refusals_try-again = Discord did not tell me about this server's roles in time, so nothing has changed. Try again.
roles_refusals_bot-not-in-server = This server has my commands, but I am not a member, so I cannot give roles. A manager can add me with my invite link.
roles_refusals_role-gone = That role has been deleted. Choose another.
roles_refusals_everyone-prize = Everyone has that role already, so it cannot be a prize. Make a role for champions, and choose that.
roles_refusals_managed = { $role } belongs to a bot or an integration, so nobody can give it. Make a role for champions, and choose that.
roles_refusals_held-by-others = { $role } is held by someone who did not win it, so it cannot be a prize: it may carry powers in channels that I cannot see. Take it from them, or make a role for champions.
roles_refusals_is-hosts = { $role } is the `hosts` role, so it cannot be a prize: winning must not make anyone a host. Choose another role.
roles_refusals_moderates = { $role } carries moderation permissions ({ $permissions }), so it cannot be a prize. Remove them, or choose another role.
roles_refusals_moderates-channel = { $role } carries moderation permissions in { $channel } ({ $permissions }), so it cannot be a prize. Remove them, or choose another role.
roles_refusals_member-lacks-permission = To offer { $role } as a prize, you need the Manage Roles permission. Ask someone who has it.
roles_refusals_member-lacks-rank = { $role } is not below your highest role, so you cannot offer it as a prize. Choose a lower role, or ask someone with a higher one.
roles_refusals_bot-lacks-permission = To give { $role }, I need the Manage Roles permission. Turn it on for my role under Server Settings → Roles.
roles_refusals_bot-lacks-rank = I can give only roles below my own. Drag my role above { $role } under Server Settings → Roles.
roles_refusals_everyone-hosts = That would let anyone void duels. Choose another role. To let everyone use `/{ -command } tournament`, set `organisers`.
roles_refusals_is-prize = { $role } is a prize, on offer or already won, and winning must not make anyone a host. Choose another role.

## Moderation

moderation_voided = The duel has been voided. It counts for nothing.
moderation_which = Which duel should I void?
moderation_barred = { $mention } is barred from this server's duels and standings.
moderation_unbarred = { $mention } may duel here again.

moderation_commands_void_about = End a member's duel, unrated
moderation_commands_void_player = Either player in the duel
moderation_commands_void_rival = The other player, if they have several slow duels

moderation_commands_bar_about = Keep someone out of this server's duels and standings
moderation_commands_bar_player = A member, or the id of someone who has left
moderation_commands_bar_lift = Let them back in

moderation_refusals_no-duel-here = That member has no such duel in this server, so there is nothing to void.
moderation_refusals_not-host = That needs the Manage Server permission, or this server's `hosts` role. Ask a manager.
moderation_refusals_own-duel = You cannot void your own duel. Ask another host or a manager.
# $count (number)
moderation_refusals_which-duel = That member has { $count } slow duels here. Add `rival` to say which.

## Ping me

pingMe_turnOn = Ping me
pingMe_turnOff = Stop pinging me
pingMe_status_on = Pings for open challenges here: **on**
pingMe_status_off = Pings for open challenges here: **off**
# $hours (number), $days (number)
pingMe_on = I will ping you when someone looks for a rival in <#{ $channelId }>, at most once in { $hours } hours. This turns itself off after { $days } days without play.
pingMe_off = I will not ping you for open challenges here.
pingMe_silent = Nothing will ping you yet, since this server has no noticeboard or has turned pings off.

## Privacy

privacy_title = Your data
# $rounds (number), $matchDays (number), $groupDays (number)
privacy_stored = I keep your Discord id and display names, your totals, streaks and ratings, your last length and level, and your last { $rounds } rounds, until you delete them. A match is kept for { $matchDays } days after it ends, a group throw for { $groupDays }, and your throws in a daily puzzle for about three days. I never read messages.
privacy_close = Refuse challenges
privacy_reopen = Allow challenges
privacy_hide = Hide from standings
privacy_show = Show in standings
privacy_block = Block a member
privacy_unblock = Unblock a member
privacy_blocked = { $mention } is blocked, and will not be told.
privacy_unblocked = { $mention } is no longer blocked.
privacy_unblockAll = Unblock everyone
privacy_export = Export
privacy_exported = Here is what I have stored about you.
privacy_erase = Delete
privacy_askErase = Delete your name, matches, totals and ratings, in every server? This cannot be undone, unfinished duels are lost, slow ones too, and a prize role is taken back. Your privacy choices, bars and the daily limits stay, under a code in place of your id. Messages that are already posted stay.
privacy_erased = Your data has been deleted.

privacy_status_open = Challenges: **allowed**
privacy_status_closed = Challenges: **refused**
privacy_status_listed = Standings: **shown**
privacy_status_hidden = Standings: **hidden**
# $count (number)
privacy_status_blocked = Members blocked: **{ $count }**

privacy_commands_privacy_about = Export or delete your data, block someone, or opt out

privacy_refusals_block-self = You can't block yourself. Pick another member.
# $most (number)
privacy_refusals_too-many-blocks = You can block { $most } members at most. Lift a block, or refuse all challenges.
