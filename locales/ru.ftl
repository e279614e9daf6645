### Model-translated, and not yet checked by a native speaker.
### en.ftl has the comments, which say where each message stands and what it is given.
###
### A name is never declined: it is a subject, or stands by a colon. What a player did is in the
### present tense or a noun, since the past has a gender. The bot and the computer are masculine.
### A number that governs a noun selects [one] 1, 21; [few] 2, 22; *[many] 5, 11.
### game_thrown is in the accusative. Typed times stay in English, which is what the bot reads.
###
### Each thing has one name:
###   you               вы
###   round             раунд
###   throw, hand       ход, жест
###   board             табло
###   slow duel         заочная дуэль
###   to seal           запечатать; sealed throws are в конверте
###   rated or not      на рейтинг, без рейтинга
###   standings         таблица
###   daily puzzle      загадка дня
###   group throw       общий жребий
###   knockout          кубок
###   pairing, fixture  встреча
###   box               группа
###   check-in          перекличка, отметиться
###   manager           админ
###   hosts             судьи

## The language

language_name = Русский
language_sentenceGap = { " " }

## The game and its umpire

game_computer = Компьютер
game_tie = Ничья.
game_throwAgain = Ещё раз!
game_deuce = Ровно
game_advantage = Больше: { $name }
game_advantageMark = AD
game_tiebreak = Тай-брейк { $points }
game_decidingPoint = { $call }, решающее очко
game_deletedPlayer = Удалённый игрок

game_throws_rock = Камень
game_throws_paper = Бумага
game_throws_scissors = Ножницы

game_thrown_rock = камень
game_thrown_paper = бумагу
game_thrown_scissors = ножницы

game_beats_rock = Камень тупит ножницы.
game_beats_paper = Бумага накрывает камень.
game_beats_scissors = Ножницы режут бумагу.

game_won_point =
    { $who ->
        [you] Очко ваше.
        [computer] Очко берёт компьютер.
       *[member] Очко берёт { $name }.
    }
game_won_game =
    { $who ->
        [you] Гейм ваш.
        [computer] Гейм берёт компьютер.
       *[member] Гейм берёт { $name }.
    }
game_won_set =
    { $who ->
        [you] Гейм и сет ваши.
        [computer] Гейм и сет берёт компьютер.
       *[member] Гейм и сет берёт { $name }.
    }
game_won_match =
    { $who ->
        [you] Гейм, сет и матч ваши.
        [computer] Гейм, сет и матч берёт компьютер.
       *[member] Гейм, сет и матч берёт { $name }.
    }

game_points_0 = 0
game_points_15 = 15
game_points_30 = 30
game_points_40 = 40

game_all_0 = 0-0
game_all_15 = По 15
game_all_30 = По 30
game_all_40 = По 40

game_bigPoint_game = { $call }, геймбол: { $name }
game_bigPoint_set = { $call }, сетбол: { $name }
game_bigPoint_match = { $call }, матчбол: { $name }

game_advantagePoint_game = { $call }, геймбол
game_advantagePoint_set = { $call }, сетбол
game_advantagePoint_match = { $call }, матчбол

game_levels_random = Случайный
game_levels_easy = Лёгкий
game_levels_hard = Сложный

game_computerHabit_rock = Привычка компьютера: чаще выбирать камень.
game_computerHabit_paper = Привычка компьютера: чаще выбирать бумагу.
game_computerHabit_scissors = Привычка компьютера: чаще выбирать ножницы.
game_computerHabit_cycle-up = Привычка компьютера: камень, бумага, ножницы по кругу.
game_computerHabit_cycle-down = Привычка компьютера: камень, ножницы, бумага по кругу.
game_computerHabit_copy = Привычка компьютера: повторять прошлый ход соперника.
game_computerHabit_beat-last = Привычка компьютера: бить прошлый ход соперника.

game_formats_round = Один раунд
game_formats_point = Одно очко
game_formats_two-of-three = Два из трёх
game_formats_game = Гейм
game_formats_tiebreak = Тай-брейк
game_formats_fast4 = Fast4
game_formats_set = Сет
game_formats_match = Матч
game_formats_tour = Тур
game_formats_slam = Шлем

game_levelChoices_easy = Лёгкий · найдите привычку
game_levelChoices_hard = Сложный · изучает вас
game_levelChoices_random = Случайный · чистая удача

game_formatChoices_game = Гейм · ~10 раундов
game_formatChoices_point = Одно очко · 1–2 раунда
game_formatChoices_two-of-three = Два из трёх · ~4 раунда
game_formatChoices_tiebreak = Тай-брейк · ~18 раундов
game_formatChoices_match = Матч · ~250 раундов
game_formatChoices_round = Один раунд · бывает ничья
game_formatChoices_fast4 = Fast4 · ~50 раундов
game_formatChoices_set = Сет · ~100 раундов
game_formatChoices_tour = Тур · ~250 раундов
game_formatChoices_slam = Шлем · ~410 раундов

game_formatsExplained_round = Один раунд: возможна ничья (1 раунд)
game_formatsExplained_point = Одно очко: ничья переигрывается (1–2 раунда)
game_formatsExplained_two-of-three = Два из трёх: до двух очков (~4 раунда)
game_formatsExplained_game = Гейм: 0, 15, 30, 40 (~10 раундов)
game_formatsExplained_tiebreak = Тай-брейк: до 7 очков (~18 раундов)
game_formatsExplained_fast4 = Fast4: один короткий сет (~50 раундов)
game_formatsExplained_set = Сет: до 6 геймов (~100 раундов)
game_formatsExplained_match = Матч: до двух сетов (~250 раундов)
game_formatsExplained_tour = Тур: до двух сетов, с тай-брейками (~250 раундов)
game_formatsExplained_slam = Шлем: до трёх сетов (~410 раундов)

## Everywhere

confirm = Подтвердить
neverMind = Не надо
unchanged = Ничего не изменилось.
calledOff = Отменено: я не работал или не смог связаться с игроками.
moved = Продолжение: { $link }
timeRanOut = Время вышло: { $link }
replaced = Эта копия больше не обновляется. Свежую покажет `/{ -command } { $subcommand }`.

commands_rps = Камень, ножницы, бумага с теннисным счётом
commands_admin = Управление Rochambeau на этом сервере

refusals_unknown-button = Я не знаю этой кнопки. Новое табло откроет `/{ -command } play`.
refusals_unknown-command = Я не знаю такой команды или параметра. Перезапустите Discord, чтобы обновить список, или загляните в `/{ -command } help`.
refusals_left-out = Этой игры в боте больше нет.

faults_unavailable = Хранилище недоступно, так что это не засчитано. Ваш матч цел: повторите чуть позже.
faults_full = Хранилище заполнено, так что это не засчитано. Ваш матч цел: сообщите владельцу бота.
faults_uncertain = Хранилище отвечает медленно, так что это могло засчитаться. Проверьте чуть позже в `/{ -command } score`.
faults_damaged = Сохранённая запись повреждена, и я её не тронул. Сообщите владельцу бота.
faults_newer = Это сохранила моя более новая версия, и я ничего не тронул. Владельцу нужно обновить бота.
faults_busy = Я перегружен, так что это не засчитано. Ваш матч цел: повторите чуть позже.
faults_bug = У меня что-то пошло не так, и ничего не изменилось. Попробуйте ещё раз.

## The terminal game

terminal_player = Игрок

terminal_moveWords_rock = камень к
terminal_moveWords_paper = бумага бумагу б
terminal_moveWords_scissors = ножницы н

terminal_round_accepts = Введите: камень (к или 1), бумага (б или 2), ножницы (н или 3).
terminal_round_prompt = Ваш ход?
terminal_round_computerMove = Компьютер выбрал { $move }
terminal_round_win = Вы выиграли!
terminal_round_lose = Вы проиграли.
terminal_round_tie = Ничья.
terminal_round_notAMove = { $typed } — это не ход. Сыграйте ещё раз: камень, бумага или ножницы.
terminal_round_tooLong =
    Строка длиннее { NUMBER($limit, useGrouping: 0) } { $limit ->
        [one] символа
       *[many] символов
    }. Сыграйте ещё раз: камень, бумага или ножницы.
terminal_round_noMove = Хода не было, раунд не сыгран.

terminal_match_title = Игрок против компьютера · { $format }
terminal_match_howTo = Введите ход и нажмите Enter. Ваш счёт идёт первым. Выход: Ctrl-C.
terminal_match_prompt = (к)амень, (б)умага или (н)ожницы?
terminal_match_notAMove = { $typed } — это не ход, попробуйте ещё раз
terminal_match_tooLong =
    Строка длиннее { NUMBER($limit, useGrouping: 0) } { $limit ->
        [one] символа
       *[many] символов
    } — это не ход, попробуйте ещё раз
terminal_match_throws = Вы выбрали { $own }, компьютер — { $theirs }.
terminal_match_set = Сет { $number }
terminal_match_games = Геймы: игрок { $own }, компьютер { $theirs }
terminal_match_sets = Сеты: игрок { $own }, компьютер { $theirs }
terminal_match_won = Вы выиграли! Итоговый счёт: { $score }
terminal_match_lost = Компьютер выиграл. Итоговый счёт: { $score }
terminal_match_drawn =
    Ничья после { NUMBER($rounds, useGrouping: 0) } { $rounds ->
        [one] раунда
       *[many] раундов
    }. Итоговый счёт: { $score }
terminal_match_stopped = Игра остановлена. Счёт: { $call }
terminal_match_stoppedInSet = Игра остановлена. Счёт: { $sets } ({ $call })

## Help

help_title = Камень, ножницы, бумага с теннисным счётом
help_intro = Камень тупит ножницы, ножницы режут бумагу, бумага накрывает камень. Нажмите кнопку ниже: игра займёт полминуты.
help_scoringTitle = Счёт
help_scoring = 0, 15, 30, 40, **гейм**. При 40-40 («ровно») нужны два очка подряд. Шесть геймов — **сет**, два сета — **матч**.
help_classic = Классика, до двух сетов:
help_commandsTitle = Команды
help_slowDuels = Не совпадаете по времени? Вызов, принятый позже, станет заочной дуэлью: ходят по очереди.
help_moreTitle = Ещё

help_uses_play = компьютер или друг
help_uses_open = вызов всем
help_uses_group = кто платит за обед?
help_uses_daily = загадка дня
help_uses_tournament = кубок или лига
help_uses_standings = кто впереди
help_playAlone = с компьютером

help_commands_help_about = Как играть и как считают в теннисе

help_play_easy = Быстрая игра
help_play_hard = Сложная игра
help_play_open = Вызов всем

## Matches and duels

matches_board_title = { $first } — { $second }
matches_board_chooseThrow = Выберите ход.
matches_board_takenBy = чья взяла
matches_board_round = Раунд { $round }
matches_board_roundsPlayed =
    { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
       *[many] { $rounds } раундов
    }
matches_board_wins = { $name } побеждает
matches_board_draw = Ничья
matches_board_noResult = Без результата
matches_board_resigned = { $name } сдаётся.
matches_board_outOfTime = { $name }: время вышло.
matches_board_neitherCame = Никто не сделал ход.
matches_board_didNotCome = { $name }: неявка.
matches_board_voided = Аннулировано модератором.
matches_board_outOfRounds =
    { $rounds ->
        [one] Предел — { $rounds } раунд.
        [few] Предел — { $rounds } раунда.
       *[many] Предел — { $rounds } раундов.
    }
matches_board_abandoned = Отменено до первого раунда.
matches_board_lapsed = К игре никто не вернулся.
matches_board_cutShort = Время вышло раньше, чем сходили оба.
matches_board_byLot = Время вышло, и игра доиграна: запечатанные ходы учтены, остальные случайны.
matches_board_commitment = Печать до игры: { $digits }
matches_board_record = Протокол
matches_board_resign = Сдаться
matches_board_rematch = Реванш
matches_board_remembers = Он помнит ваши прошлые игры.
matches_board_harder = Сложнее
matches_board_interrupted = Отменено: я слишком долго не работал или не мог связаться с игроками.
matches_board_roundOver = Это кнопка раунда { $round }, а он уже сыгран. Ход не сделан.

matches_board_bothThrew_rock = У обоих камень.
matches_board_bothThrew_paper = У обоих бумага.
matches_board_bothThrew_scissors = У обоих ножницы.

matches_board_saved_game = Геймбол отыгран!
matches_board_saved_set = Сетбол отыгран!
matches_board_saved_match = Матчбол отыгран!

matches_board_length = Формат
matches_board_level = Уровень
matches_board_pickFirst = Сделайте ход или сначала настройте игру.

matches_story_turningPoint = Перелом: { $score } в раунде { NUMBER($round, useGrouping: 0) }, при шансе на победу { $chance }.
matches_story_saved =
    { $points ->
        [one] { $name } отыгрывает { $points } матчбол.
        [few] { $name } отыгрывает { $points } матчбола.
       *[many] { $name } отыгрывает { $points } матчболов.
    }
matches_story_longestRun =
    { $points ->
        [one] Лучшая серия: { $name }, { $points } очко.
        [few] Лучшая серия: { $name }, { $points } очка.
       *[many] Лучшая серия: { $name }, { $points } очков.
    }
matches_story_chart =
    { $who ->
        [computer] Шанс компьютера на победу:
       *[member] { $name }, шанс на победу:
    }
matches_story_comeback = Волевая победа со счёта { $score }!
matches_story_chartAlt = { $name }: график шанса на победу, очко за очком. От { $lowest } до { $highest }.

matches_duel_stakes = На кону: { $stakes }
matches_duel_unsettled = Спор не решён, никто не должен: { $stakes }
matches_duel_rated = На рейтинг

matches_duel_unrated_asked = Без рейтинга, по желанию
matches_duel_unrated_short = Без рейтинга: короче гейма
matches_duel_unrated_walkover = Без рейтинга: победа без игры
matches_duel_unrated_no-server = Без рейтинга: вне сервера с этим ботом
matches_duel_unrated_new-account =
    { $days ->
        [one] Без рейтинга: одному из аккаунтов меньше { $days } дня
       *[many] Без рейтинга: одному из аккаунтов меньше { $days } дней
    }
matches_duel_unrated_pair-limit =
    Без рейтинга: у этой пары сегодня уже { $duels } { $duels ->
        [one] дуэль
        [few] дуэли
       *[many] дуэлей
    } на рейтинг

matches_duel_waitingForBoth = Жду оба хода.
matches_duel_throwNow = Ваш ход.
matches_duel_hasThrown = { $name }: ход сделан.
matches_duel_timeEnds = { $name }, срок: { $when }
matches_duel_lapses = Истекает: { $when }
matches_duel_call = { $mentions }, ваш ход. Срок: { $when }
matches_duel_seriesLead = { $name } ведёт { $figures }
matches_duel_seriesLevel = Поровну: { $figures }
matches_duel_finished = { $mentions }, ваша дуэль окончена.
matches_duel_reminder = { $mentions }, напоминаю: ваш ход. Срок: { $when }
matches_duel_elsewhere = Ваша дуэль идёт в <#{ $channelId }>. Играйте там.

matches_slow_name = Заочно
matches_slow_list = Заочные дуэли
matches_slow_others = Остальные ваши игры — в `/{ -command } score`.
matches_slow_more = Ещё
matches_slow_sealed = { $name }: { $count } в конверте
matches_slow_noneSealed = Конверт пуст
matches_slow_turn = Ходит { $name }.
matches_slow_maySeal = { $name } может запечатать ещё { $count }.
matches_slow_staysSealed = Ход скрыт, пока не сыгран.
matches_slow_nowSlow = Теперь дуэль заочная: ходите по очереди, я буду вас звать.
matches_slow_restored = Меня восстановили из резервной копии: счёт мог откатиться, а запечатанные ходы сброшены.
matches_slow_sealUpTo =
    Запечатайте до { $most } { $most ->
        [one] хода
       *[many] ходов
    } вперёд. Потом я позову соперника.
matches_slow_meetThenSeal = Ответьте на каждый ход из конверта. Потом запечатайте свои, не больше { $most }.
matches_slow_whileAway = { $name }, пока вас не было:
matches_slow_latest = Последние раунды:
matches_slow_drawn = Случайные ходы:
matches_slow_deadline = Срок: { $when }
matches_slow_yourTurn = ваш ход
matches_slow_theirTurn = ход соперника
matches_slow_won = победа
matches_slow_lost = поражение
matches_slow_undecided = без победителя
matches_slow_staleButton = Кнопка устарела, ход не сделан.
matches_slow_inSolo = Ваш матч с компьютером
matches_slow_inLive = Дуэль вживую: вы и { $name }
matches_slow_inSlow = Заочная дуэль: вы и { $name }

matches_career_tally =
    { $win } { $win ->
        [one] победа
        [few] победы
       *[many] побед
    }, { $loss } { $loss ->
        [one] поражение
        [few] поражения
       *[many] поражений
    }{ $draw ->
        [0] { "" }
        [one] , { $draw } ничья
        [few] , { $draw } ничьи
       *[many] , { $draw } ничьих
    }
matches_career_record = За всё время
matches_career_duelRecord = Дуэли: { $tally }

matches_career_soloRecord_random = Случайный уровень: { $tally }
matches_career_soloRecord_easy = Лёгкий уровень: { $tally }
matches_career_soloRecord_hard = Сложный уровень: { $tally }

matches_career_noRecord = Сыгранных матчей пока нет.
matches_career_streak = Побед подряд: { $current } (рекорд { $best })
matches_career_scope = Все серверы и сезоны, с рейтингом и без.

matches_move_which = Ход { $move } — для какой игры?
matches_move_over = Тот матч окончен, ход не сыгран.

matches_resign_which = В каком матче вы хотите сдаться?
matches_resign_ask = Сдаться? Будет засчитано поражение.
matches_resign_askUnplayed = Отменить матч? Раундов не было, так что ничего не запишется.
matches_resign_done = Вы сдались.
matches_resign_doneUnplayed = Отменено. Ничего не записано.

matches_alreadyPlaying_ask = У вас уже идёт матч с компьютером. Продолжить его или сдаться (это поражение) и начать новый: **{ $terms }**?
matches_alreadyPlaying_resume = Продолжить
matches_alreadyPlaying_restart = Сдаться и начать
matches_alreadyPlaying_movedOn = После моего вопроса матч продолжился, поэтому ничего не изменилось.
matches_alreadyPlaying_started = Новый матч начался: его табло чуть выше.

matches_score_live = `/{ -command } play` перенесёт табло сюда.
matches_score_watching = Матч идёт сейчас.
matches_score_chances = Шанс на победу
matches_score_none = Здесь нет матча, который можно показать.
matches_score_last = Сейчас матча нет. Это последний результат.

matches_record_sealed = Сид компьютера запечатан до конца матча. Сохраните эту печать, а после матча снова нажмите **Протокол**, чтобы её проверить.
matches_record_revealed = Вот матч и сид, который задал ходы компьютера. Для проверки запустите `npm run verify -- { $file }` в копии исходного кода Rochambeau.
matches_record_commitment = Печать сида компьютера (SHA-256)
matches_record_seed = Сид
matches_record_memory = Его память о вас (хешируется как seed:memory)

matches_commands_play_about = Начать матч, бросить вызов или вернуть своё табло
matches_commands_play_opponent = Кого вызвать. Без него — игра с компьютером
matches_commands_play_level = Как играет компьютер
matches_commands_play_rated = Идёт ли дуэль в рейтинг (по умолчанию да)
matches_commands_play_stakes = Что на кону, например: с проигравшего обед
matches_commands_play_format = Как долго играть
matches_commands_play_private = Показать табло только вам

matches_commands_move_about = Сделать ход в своём матче
matches_commands_move_choice = Ваш ход

matches_commands_score_about = Текущий счёт или последний результат
matches_commands_score_player = Чей счёт. По умолчанию ваш

matches_commands_resign_about = Сдаться в своём матче

matches_commands_challenge = Вызвать на дуэль
matches_commands_challengeRenamed = Вызвать в { -command }

matches_refusals_no-match = У вас нет начатого матча. Начните его: `/{ -command } play`.
matches_refusals_old-question = На этот вопрос уже ответили, или он устарел. Ход не сделан.
matches_refusals_never-played = Показывать пока нечего. Начните матч: `/{ -command } play`.
matches_refusals_not-your-match = Это чужой матч. Начните свой: `/{ -command } play`.
matches_refusals_match-gone = Этот матч больше не хранится. Начните новый: `/{ -command } play`.
matches_refusals_no-record = Протокол есть только у матча с компьютером. Начните такой: `/{ -command } play`.
matches_refusals_own-record = В протоколе все ходы матча, поэтому он доступен только самому игроку.
matches_refusals_match-over = Этот матч уже окончен. Начните новый: `/{ -command } play`.
matches_refusals_nothing-to-show = У этого участника ещё нет игр. Бросьте вызов: `/{ -command } play`.
matches_refusals_in-duel = У вас уже идёт дуэль. В её канале `/{ -command } play` вернёт табло, а `/{ -command } resign` позволит сдаться.
matches_refusals_nobody-here = Здесь табло больше никто не увидит. Попробуйте на сервере или в групповом чате.
matches_refusals_rival-cannot-see = Этот участник не увидит здесь табло. Бросьте вызов в общем канале.
matches_refusals_solo-option = `level` и `private` — для матчей с компьютером. Дуэль видна всем: уберите их.
matches_refusals_duel-option = `stakes` и `rated` — для дуэлей. Добавьте `opponent` или используйте `/{ -command } open`.
matches_refusals_already-thrown = В этом раунде вы уже выбрали { $move }, и ход остаётся в силе.
matches_refusals_terms-fixed = Первый ход сделан, формат и уровень уже не изменить. `/{ -command } play` с другими параметрами начнёт заново.
matches_refusals_far-ahead =
    Вы впереди на { $ahead } { $ahead ->
        [one] ход
        [few] хода
       *[many] ходов
    }, больше нельзя. Теперь ходит { $rival }.
matches_refusals_old-board = Это табло устарело. Новое вернёт `/{ -command } play`.
matches_refusals_not-offered = Такого варианта нет. Выберите из меню.

## Challenges

challenges_challenges = { $challenger } бросает вызов: { $target }
challenges_challengesAnyone = { $challenger } бросает вызов всем
challenges_lapses = Истекает: { $when }
challenges_accept = Принять
challenges_decline = Отклонить
challenges_withdraw = Отозвать
challenges_list = Вызовы без ответа
challenges_numbered = Вызов { $number }
challenges_notPinged =
    Без уведомления: вы уже вызывали этого участника менее { $hours } { $hours ->
        [one] часа
       *[many] часов
    } назад.
challenges_allSealed = Всё запечатано. Позову, когда снова будет ваш ход.
challenges_sealAhead =
    Запечатайте сейчас до { $most } { $most ->
        [one] хода
       *[many] ходов
    }. Ход никто не увидит, пока соперник на него не ответит.
challenges_slow = Заочная дуэль: ходите по очереди, когда удобно.
challenges_liveOrSlow =
    Если принять за { $minutes } { $minutes ->
        [one] минуту
        [few] минуты
       *[many] минут
    }, игра идёт вживую. Позже — по очереди, когда удобно.
challenges_ahead = Ходить заранее
challenges_rematchOn = Реванш начался: вызов стал его табло.
challenges_termsChanged = Условия изменились, вызов не принят. Если новые подходят, нажмите «Принять» в новом сообщении.
challenges_noStakes = Реванш, без ставки.

challenges_closed_declined = Отклонён.
challenges_closed_withdrawn = Отозван.
challenges_closed_lapsed = Истёк без ответа.

challenges_commands_open_about = Бросить вызов, который может принять любой

challenges_refusals_challenge-self = Себя вызвать нельзя. Уберите `opponent`, чтобы сыграть с компьютером.
challenges_refusals_challenge-bot = Другие боты не играют. Уберите `opponent`, чтобы сыграть с компьютером.
challenges_refusals_challenge-closed = Этот вызов уже принят или закрыт. Бросьте свой: `/{ -command } open`.
challenges_refusals_challenge-pending = Такой вызов уже ждёт ответа. Чтобы изменить условия, отправьте его командой ещё раз. Истекает: { $when }
challenges_refusals_just-met = Вы только что нашли соперника. Ваше табло в этом канале.
challenges_refusals_own-challenge = Это ваш вызов. Принять его должен кто-то другой.
challenges_refusals_not-your-challenge = Этот вызов адресован не вам. Бросьте свой: `/{ -command } open`.
challenges_refusals_paused = Ваш прошлый вызов этому участнику не приняли. Повторить можно: { $when }
challenges_refusals_not-accepting = Этот участник не принимает вызовы. Попробуйте `/{ -command } open`.
challenges_refusals_you-blocked = Вы заблокировали этого участника. Снять блокировку можно в `/{ -command } privacy`.
challenges_refusals_rival-deleted = Данные этого игрока удалены. Бросьте вызов всем: `/{ -command } open`.
challenges_refusals_rival-barred = Этому участнику закрыты дуэли на сервере. Попробуйте `/{ -command } open`.
challenges_refusals_cannot-take = Сейчас вы не можете принять этот вызов. Бросьте свой: `/{ -command } open`.
challenges_refusals_not-now = Сейчас этот вызов принять нельзя. Он в силе: повторите чуть позже.
challenges_refusals_not-challenger = Ходить заранее может только автор вызова. Чтобы сыграть, примите его.
challenges_refusals_all-sealed =
    Вы запечатали { $most } { $most ->
        [one] ход
        [few] хода
       *[many] ходов
    }, больше нельзя. Теперь ходит соперник.
challenges_refusals_one-each = У вас двоих уже идёт заочная дуэль. Её вернёт `/{ -command } score`.
challenges_refusals_no-room = Заочных дуэлей и вызовов без ответа у вас уже { $most }, больше нельзя. Доиграйте или отзовите что-нибудь в `/{ -command } score`.

## Standings and stats

standings_page = Стр. { $page } из { $pages }
standings_idle =
    { $days ->
        [one] Без дуэлей на рейтинг { $days } день.
        [few] Без дуэлей на рейтинг { $days } дня.
       *[many] Без дуэлей на рейтинг { $days } дней.
    }
standings_previous = Назад
standings_next = Дальше
standings_statsTitle = Статистика: { $name }
standings_rating = Рейтинг **{ NUMBER($rating, useGrouping: 0) }**, { $place }-е место
standings_unlistedRating = Рейтинг { NUMBER($rating, useGrouping: 0) }, скрыт из таблицы
standings_soloPlace = { $place }-е место в таблице соло
standings_throws = Ходы
standings_against =
    { $who ->
        [computer] Против компьютера
       *[member] Личные встречи: { $name }
    }
standings_recent = Последние матчи
standings_here = Этот сервер, сезон { $season }
standings_ratedRecord = Дуэли на рейтинг: { $tally }

standings_rankings_duels = Дуэли
standings_rankings_solo = Соло

standings_title_duels = Дуэли · Сезон { $season }
standings_title_solo = Соло · Сезон { $season }

standings_empty_duels = Дуэлей на рейтинг пока не было. Начните первую: `/{ -command } open`.
standings_empty_solo = Побед пока нет. Выиграйте у компьютера хотя бы гейм: `/{ -command } play`.

standings_legend_duels = Дуэли сервера на рейтинг за сезон.
standings_legend_solo = Победы над компьютером, от гейма и длиннее.

standings_outcomes_win =
    { $who ->
        [computer] Победа над компьютером
       *[member] Победа, соперник: { $name }
    }
standings_outcomes_loss =
    { $who ->
        [computer] Проигрыш компьютеру
       *[member] Проигрыш, соперник: { $name }
    }
standings_outcomes_draw =
    { $who ->
        [computer] Ничья с компьютером
       *[member] Ничья, соперник: { $name }
    }

standings_commands_standings_about = Таблица этого сервера
standings_commands_standings_table = Дуэли или победы над компьютером
standings_commands_standings_season = Номер прошлого сезона

standings_commands_stats_about = Результаты, рейтинг и привычки игрока
standings_commands_stats_player = Чья статистика. По умолчанию ваша
standings_commands_stats_against = Добавить личные встречи с этим участником

standings_refusals_against-self = Для личных встреч нужны двое. Выберите в `against` другого участника.
standings_refusals_no-seasons = Эта таблица не делится на сезоны. Уберите `season`.
standings_refusals_no-such-season = Такого сезона не было. Выберите от 1 до { $current }.

standings_columns_rating = Рейт.
standings_columns_record = В-П
standings_columns_hard = Слож
standings_columns_random = Случ
standings_columns_easy = Лёгк

## Habits

habits_tells_name = Ваши привычки

habits_tells_after_any = По привычке
habits_tells_after_win = После победы
habits_tells_after_loss = После поражения
habits_tells_after_draw = После ничьей

habits_tells_afterHand_rock = После камня
habits_tells_afterHand_paper = После бумаги
habits_tells_afterHand_scissors = После ножниц

habits_tells_hands_own_0 = тот же жест
habits_tells_hands_own_1 = следующий жест ({ -rock }→{ -paper }→{ -scissors })
habits_tells_hands_own_2 = предыдущий жест ({ -rock }→{ -scissors }→{ -paper })

habits_tells_hands_theirs_0 = прошлый жест соперника
habits_tells_hands_theirs_1 = то, что бьёт прошлый жест соперника
habits_tells_hands_theirs_2 = то, что уступает прошлому жесту соперника

habits_tells_tell = { $when } вы выбираете { $hand }.
habits_tells_seldom = { $when } вы редко выбираете { $hand }.
habits_tells_count =
    { $followed } { $followed ->
        [one] раз
        [few] раза
       *[many] раз
    } из { $chances } (случайно: около { $luck })
habits_tells_advice = Если соперник это заметил, выбирайте { $hand }.
habits_tells_none = Пока ничего не видно. Привычка появится, когда её нельзя будет объяснить случаем.
habits_tells_scope = Учтено раундов: { $rounds }. В счёт идут только последние из оконченных игр, не больше { $most }. Это видите только вы.

habits_saw_name = Что он заметил
habits_saw_summary =
    Угадано: **{ NUMBER($right, useGrouping: 0) } из { NUMBER($guesses, useGrouping: 0) }**
    Наугад вышло бы около { NUMBER($luck, useGrouping: 0) }.
habits_saw_columns = Раунд, догадка, уверенность → ваш ход
habits_saw_right = Он угадал.
habits_saw_noIdea = Ему было не на что опереться.
habits_saw_bluff = Он сыграл вопреки догадке, чтобы запутать вас.
habits_saw_more = `/{ -command } stats` покажет ваши привычки.

habits_refusals_not-yours = Там видно, как читать игрока, поэтому другим это закрыто. Попробуйте сами: `/{ -command } play level:hard`.

## The daily puzzle

daily_name = Загадка дня
daily_title = Загадка дня №{ NUMBER($day, useGrouping: 0) }
daily_howTo =
    Компьютер следует тайному правилу, сегодня одному для всех. Разгадайте его и выиграйте { $wins } { $wins ->
        [one] раунд
        [few] раунда
       *[many] раундов
    } подряд. Всего раундов: { $rounds }.
daily_run = Подряд: { $wins } из { $needed }
daily_round = Раунд { $round } из { $most }
daily_legend = 🟩 победа · ⬜ ничья · ⬛ проигрыш
daily_solved =
    { $rounds ->
        [one] Разгадано за { $rounds } раунд
        [few] Разгадано за { $rounds } раунда
       *[many] Разгадано за { $rounds } раундов
    }
daily_unsolved =
    { $rounds ->
        [one] Не разгадано за { $rounds } раунд
        [few] Не разгадано за { $rounds } раунда
       *[many] Не разгадано за { $rounds } раундов
    }
daily_streak = Разгадано подряд: { $days }
daily_forgiven =
    Пропуск прощается, если между разгадками не больше { $hours } { $hours ->
        [one] часа
       *[many] часов
    }.
daily_tally =
    { $won } { $won ->
        [one] победа
        [few] победы
       *[many] побед
    }, { $tied } { $tied ->
        [one] ничья
        [few] ничьи
       *[many] ничьих
    }, { $lost } { $lost ->
        [one] поражение
        [few] поражения
       *[many] поражений
    }
daily_next = Одна попытка в день. Следующая загадка: { $when }
daily_share = Поделиться
daily_play = Играть
daily_record = Разгадано: { $solved } из { $begun }
daily_streaks = Разгадано подряд: { $current } (рекорд { $best })
daily_distribution = По числу раундов:
daily_rounds = Раунды
daily_yesterdays = Это вчерашняя загадка. Сегодняшняя откроется после неё. Закроется: { $when }
daily_nextIsOut = Вышла новая загадка: `/{ -command } daily`
daily_hint = Компьютер может ходить по кругу или отвечать на прошлые ходы, иногда с исключением раз в несколько раундов.
daily_fromRound = С раунда { $round }

daily_rules_comma = ,{ " " }
daily_rules_cycle = Правило: он по кругу выбирает { $hands }.
daily_rules_answers = Правило: он смотрит на ваш прошлый ход и выбирает { $pairs }.
daily_rules_answer = на { $yours } — { $its }
daily_rules_outcome = Правило: после победы он выбирает { $won }; после поражения — { $lost }; после ничьей — { $tied }.
daily_rules_every = Правило: он выбирает { $usually }, но в раундах { $rounds } и так далее — { $instead }.

daily_rules_responses_yours_same = ваш прошлый ход
daily_rules_responses_yours_winner = то, что бьёт ваш прошлый ход
daily_rules_responses_yours_loser = то, что уступает вашему прошлому ходу

daily_rules_responses_its-own_same = свой прошлый ход
daily_rules_responses_its-own_winner = то, что бьёт его прошлый ход
daily_rules_responses_its-own_loser = то, что уступает его прошлому ходу

daily_rules_responses_yours-before_same = ваш позапрошлый ход
daily_rules_responses_yours-before_winner = то, что бьёт ваш позапрошлый ход
daily_rules_responses_yours-before_loser = то, что уступает вашему позапрошлому ходу

daily_recap_title = Вчерашняя загадка, №{ NUMBER($day, useGrouping: 0) }
daily_recap_players = Всего игроков: { $count }
daily_recap_run =
    { $days ->
        [one] Здесь её разгадывают { $days } день подряд
        [few] Здесь её разгадывают { $days } дня подряд
       *[many] Здесь её разгадывают { $days } дней подряд
    }
daily_recap_today = Сегодняшняя загадка уже ждёт.
daily_recap_on = Итоги дня: <#{ $channelId }> в { $time }
daily_recap_next = Следующие итоги: { $when }
daily_recap_off = Итоги дня: **выкл.**
daily_recap_about = Куда по утрам отправлять итоги вчерашней загадки

daily_tables_today_empty = Сегодняшнюю загадку здесь ещё никто не закончил. Начните вы: `/{ -command } daily`.
daily_tables_today_legend = Сегодняшние игроки сервера. X — не разгадано.

daily_tables_yesterday_name = Вчера
daily_tables_yesterday_empty = Вчерашнюю загадку здесь никто не закончил.
daily_tables_yesterday_legend = Вчерашние игроки сервера. X — не разгадано.

daily_commands_daily_about = Загадка дня: найдите тайное правило компьютера

daily_refusals_attempted = Вы уже использовали попытку. Следующая загадка: { $when }
daily_refusals_closed = Эта загадка закрыта. Сегодняшнюю откроет `/{ -command } daily`.
daily_refusals_earlier-round = Это кнопка прошлого раунда, ход не сделан. Сейчас раунд { $round }: табло вернёт `/{ -command } daily`.
daily_refusals_shared = Вы уже делились здесь этим результатом.
daily_refusals_barred = Вы отстранены на этом сервере и не можете здесь делиться. Снять запрет может админ.

## Group throws

group_start = Общий жребий
group_throwToJoin = Сделайте ход, чтобы войти. Место получит каждый.
group_joined = Игроков: { $count }
group_hostReveals = Ходы скрыты, пока { $host } их не откроет.
group_reveals = Откроются не позже: { $when }
group_lapses = Без двух игроков истекает: { $when }
group_throwAgain = Раунд { $round }: у кого ничья, ходите снова.
group_thrownMark = ✅ ход сделан
group_rarestFirst = Если выпали все три жеста, выше самый редкий.
group_first = Первое место: { $name }
group_last = Последнее место: { $name }
group_lapsed = Игроков не хватило, ничего не решено.
group_cancelled = Отменено автором, ничего не решено.
group_cancel = Отменить
group_reveal = Открыть
group_again = Ещё раз
group_waitingFor = Ещё не ходили: { $names }

group_reasons_inRound = Раунд { $round }: { $why }
group_reasons_comma = ,{ " " }
group_reasons_beat = сильнее, чем { $hands }
group_reasons_lost = слабее, чем { $hands }
group_reasons_rarer = реже, чем { $hands }
group_reasons_commoner = чаще, чем { $hands }
group_reasons_same = у всех одно и то же, снова ничья
group_reasons_even = всех жестов поровну, снова ничья
group_reasons_ahead = выше тех, кто не ходил
group_reasons_absent = нет хода в срок
group_reasons_excluded = выход из игры, поэтому ниже равных
group_reasons_stuck =
    { $rounds ->
        [one] ничья { $rounds } раз
        [few] ничья { $rounds } раза
       *[many] ничья { $rounds } раз
    }
group_reasons_byLot = место выбрано случайно
group_reasons_earlier = Решено в одном из прошлых раундов

group_commands_group_about =
    Жребий на компанию от 2 до { $most } { $most ->
        [one] человека
       *[many] человек
    }: место каждому
group_commands_group_stakes = Что решаем, например: с последнего обед

group_refusals_already-thrown = В этом раунде вы уже выбрали { $move }, и ход остаётся в силе.
group_refusals_full =
    Мест нет: уже { $most } { $most ->
        [one] игрок
        [few] игрока
       *[many] игроков
    }. Начните другой жребий: `/{ -command } group`.
group_refusals_too-late = Первые ходы открыты, войти уже нельзя. Начните другой жребий: `/{ -command } group`.
group_refusals_settled = Ваше место определено, ходить больше не нужно.
group_refusals_earlier-round = Это кнопка прошлого раунда. Сейчас раунд { $round }.
group_refusals_not-host = Открыть ходы раньше может только автор жребия. В срок они откроются сами.
group_refusals_not-yours = Отменить жребий может только его автор.
group_refusals_under-way = Ходы открыты, отменять поздно. Жребий идёт до конца.
group_refusals_too-few = Сначала должны сходить хотя бы двое.
group_refusals_over = Этот жребий окончен. Начните другой: `/{ -command } group`.
group_refusals_already-again = Следующий уже начат. Ищите его ниже.
group_refusals_nobody-here = Здесь жребий больше никто не увидит. Попробуйте на сервере или в групповом чате.
group_refusals_barred = Вы отстранены от игр с другими на этом сервере. Снять запрет может админ.

## Tournaments

tournaments_startsAt = Начало: { $when }
tournaments_startsByHand =
    Старт даёт организатор.
    Истекает: { $when }
tournaments_entrants = Игроков: { $count } из { $most }
tournaments_more = и ещё { $count }
tournaments_join = Записаться
tournaments_leave = Выйти
tournaments_start = Начать
tournaments_cancel = Отменить
tournaments_champion = Чемпион: { $name }
tournaments_askCancel = Отменить турнир для всех?
tournaments_duelsCarryOn = Начатые дуэли продолжатся как обычные.
tournaments_titles = Побед в турнирах: { $count }
tournaments_organisers = Турниры открывают: **{ $who }**
tournaments_weekly = Каждую неделю
tournaments_opensAt = Начало записи: { $when }
tournaments_prize = Приз: { $role }
tournaments_nextCup = Следующий: { $when }
tournaments_seriesCancelled = Еженедельная серия остановлена.
tournaments_seriesEmpty =
    { $weeks ->
        [one] Серия остановлена: { $weeks } неделя без игроков.
        [few] Серия остановлена: { $weeks } недели без игроков.
       *[many] Серия остановлена: { $weeks } недель без игроков.
    }
tournaments_askSeries = Пропустить только эту неделю или остановить серию совсем?
tournaments_skipWeek = Пропустить неделю
tournaments_stopSeries = Остановить серию
tournaments_thisWeek = На этой неделе: { $when }
tournaments_events = Турниры этого сервера
tournaments_underWay = Идёт
tournaments_joined = Уже записались: { $players }
tournaments_howToOpen = Кнопка вернёт турнир. Чтобы открыть новый, добавьте к `/{ -command } tournament` параметр, например `name`.
tournaments_howToMove = Турнир из другого канала переедет сюда, если нажать его кнопку.
tournaments_channelGone = Его канал удалён или скрыт от меня. Откройте мне доступ или перенесите турнир: `/{ -command } tournament` в другом канале.
tournaments_unseen = Не удалось написать в { $channel }. Разрешите мне писать там или перенесите турнир: `/{ -command } tournament` в другом канале.

tournaments_closed_cancelled = Турнир отменён.
tournaments_closed_skipped = Эта неделя пропущена.
tournaments_closed_unstarted = Закрыт: никто не дал старт.
tournaments_closed_too-few = Закрыт: записалось меньше двух игроков.
tournaments_closed_missed = Отменён: я не работал, когда он должен был открыться или начаться.

tournaments_who_managers = Админы
tournaments_who_everyone = Все

tournaments_commands_tournament_about = Открыть кубок, арену или лигу либо вернуть начатый турнир
tournaments_commands_tournament_format = Длина каждой встречи. По умолчанию гейм
tournaments_commands_tournament_name = Название
tournaments_commands_tournament_starts = Через сколько минут начать
tournaments_commands_tournament_at = Начало по времени сервера, по-английски: например, Friday 20:00
tournaments_commands_tournament_repeat = Повторять каждую неделю в тот же час
tournaments_commands_tournament_role = Роль, которая переходит к чемпиону
tournaments_commands_tournament_style = По умолчанию кубок. Арена идёт без пауз. Лига длится неделю, играют когда удобно

tournaments_commands_organisers = Кто может открыть турнир

tournaments_refusals_managers-organise = Здесь турниры открывают только админы. Админ может изменить это в `/{ -command }-admin settings`.
tournaments_refusals_bot-cannot-post = Чтобы звать игроков, мне нужно писать здесь. Дайте мне права ({ $permissions }) в <#{ $channelId }> или выберите другой канал.
tournaments_refusals_thread-locked = Ветка заблокирована, и кнопки в ней не нажать. Разблокируйте её или выберите другой канал.
tournaments_refusals_bot-not-in-thread = Меня нет в этой приватной ветке, и я не смогу звать игроков. Упомяните меня здесь или выберите другой канал.
tournaments_refusals_bot-not-in-server = На сервере есть мои команды, но нет меня, и я не смогу звать игроков. Попросите админа пригласить меня заново, с областью `bot`.
tournaments_refusals_tournament-elsewhere = Этот турнир идёт в <#{ $channelId }>. Запишитесь там.
tournaments_refusals_tournament-over = Турнир окончен. Следующий откроет `/{ -command } tournament`.
tournaments_refusals_not-organiser = Это может только организатор турнира или админ.
tournaments_refusals_already-joined = Вы уже записаны. Позову, когда придёт ваша очередь.
tournaments_refusals_full =
    Мест нет: в турнире уже { $most } { $most ->
        [one] игрок
        [few] игрока
       *[many] игроков
    }. Место появится, если кто-то выйдет.
tournaments_refusals_not-entered = Вы не участвуете в этом турнире.
tournaments_refusals_at-and-starts = И `at`, и `starts` задают начало. Оставьте одно: `at:Friday 20:00` или `starts:30` (через 30 минут).
tournaments_refusals_under-way = Турнир уже начался.
tournaments_refusals_other-style = `{ $option }` — только для `style:{ $style }`. Добавьте это или уберите `{ $option }`.
tournaments_refusals_repeat-needs-at = Для `repeat` нужны день и час. Добавьте их, например `at:Friday 20:00`.
tournaments_refusals_too-many-events = Турниров и серий у админов и судей уже { $most }, больше нельзя. Дождитесь конца одного или отмените его: их покажет `/{ -command } tournament` без параметров.
tournaments_refusals_too-many-by-members =
    У участников уже { $most } { $most ->
        [one] турнир
        [few] турнира
       *[many] турниров
    }, больше нельзя. Дождитесь конца одного или попросите админа открыть ваш.
tournaments_refusals_hosts-only = `repeat` и `role` доступны только админам и судьям. Уберите их или попросите помочь.
tournaments_refusals_one-each = У вас уже открыт турнир. Сначала завершите или отмените его: его покажет `/{ -command } tournament` без параметров.
tournaments_refusals_not-open =
    Записываться ещё рано.
    Начало записи: { $when }
tournaments_refusals_series-goes-on = Этот турнир окончен, но серия продолжается. Следующий покажет `/{ -command } tournament`.

## Knockouts

knockout_unnamed = Кубок
knockout_ready = К игре
knockout_roundOf = 1/{ $pairings } финала
knockout_bye = { $name } проходит без игры
knockout_withdrew = { $name } снимается
knockout_missedCheckIn = Не отметились: { $names }
knockout_earlier = Ранних результатов скрыто: { $count }.
knockout_legend = (1) посев · ⏳ нажмите «К игре» · ✅ на месте · 🎾 играет
knockout_call =
    Ваша очередь: нажмите **К игре**, иначе выбываете.
    Срок: { $when }
knockout_waitingForRival = Вы готовы. Табло появится здесь, как только придёт соперник.
knockout_higherSeedThrough = { $name } проходит дальше по посеву.
knockout_walkover = { $name } проходит дальше без игры.
knockout_neitherThrough = Оба игрока выбывают из турнира.
knockout_askResign = Сдаться? Соперник пройдёт дальше, а вы покинете турнир.
knockout_askLeave = Выйти из турнира? Соперник пройдёт без игры, а вернуться будет нельзя.
knockout_left = Вы вышли из турнира.
knockout_askLeaveInPlay = Выйти из турнира? Текущий матч станет поражением, в том числе в рейтинге, если он на рейтинг. Вернуться будет нельзя.
knockout_rivalBusy = Вы готовы. Соперник сейчас в другой дуэли, зову ещё раз.
knockout_playedIn = Игры идут в { $thread }
knockout_checkIn = Отметиться
knockout_checkInAhead =
    { $minutes ->
        [one] Перекличка — за { $minutes } минуту до начала.
        [few] Перекличка — за { $minutes } минуты до начала.
       *[many] Перекличка — за { $minutes } минут до начала.
    }
knockout_checkInOpen = Идёт перекличка.
knockout_checkInCall =
    Нажмите **Отметиться**, чтобы сохранить место.
    Начало: { $when }
knockout_checkInClosed = Перекличка окончена: { $link }
knockout_checkedIn = Вы отметились. Позову, когда придёт ваша очередь.
knockout_reserve = Сетка заполнена, вы в запасе. Если кто-то не отметится, место получит первый запасной. Позову, если оно достанется вам.
knockout_reserves = В запасе: { $count }
knockout_noTitle = { $name } проходит без единого хода, поэтому титул не присуждается.
knockout_heldLegend = ⏸️ сначала играет в другом турнире
knockout_waitingInThread = Вы готовы. Табло появится в { $thread }, как только придёт соперник.
knockout_boardInThread = Все на месте. Ваше табло в { $thread }.
knockout_nobodyCame = Отменён: отметилось меньше двух игроков.

knockout_picture_alt =
    { $players ->
        [one] Сетка кубка: { $players } игрок.
        [few] Сетка кубка: { $players } игрока.
       *[many] Сетка кубка: { $players } игроков.
    }
knockout_picture_more = Ещё встреч: { $count }.

knockout_stages_2 = Финал
knockout_stages_4 = Полуфиналы
knockout_stages_8 = Четвертьфиналы

knockout_decided_play = { $winner } побеждает, { $loser } выбывает
knockout_decided_resigned = { $winner } проходит, { $loser } сдаётся
knockout_decided_time = { $winner } проходит, { $loser } не успевает
knockout_decided_absent = { $winner } проходит, { $loser } — неявка
knockout_decided_left = { $winner } проходит, { $loser } снимается
knockout_decided_walkover = { $winner } проходит без игры, { $loser } выбывает
knockout_decided_seed = { $winner } проходит по посеву, { $loser } выбывает

knockout_bothOut_no-show = { $first } и { $second } выбывают: неявка
knockout_bothOut_stalled = { $first } и { $second } выбывают: нет ходов в срок

knockout_noChampion_no-show = Финалисты не пришли, чемпиона нет.
knockout_noChampion_stalled = Финалисты не сходили в срок, чемпиона нет.
knockout_noChampion_empty = До финала никто не дошёл, чемпиона нет.

knockout_refusals_too-few-players = Для турнира нужны хотя бы двое. Подождите остальных.
knockout_refusals_not-in-draw = Вы не участвуете в турнире или уже выбыли. Следите за ним по сетке.
knockout_refusals_not-your-turn = Ваша встреча ещё впереди. Я позову.
knockout_refusals_already-ready = Вы уже готовы. Табло появится, когда придёт соперник.
knockout_refusals_already-checked-in = Вы уже отметились. Позову, когда придёт ваша очередь.
knockout_refusals_pairing-held = Вам или сопернику сначала нужно сыграть в другом турнире. Позову, когда освободитесь.
knockout_refusals_awaiting-check-in =
    Отметились не все, и время у них ещё есть.
    Начало: { $when }
knockout_refusals_still-in = Кто-то из вас ещё в турнире, и реванш может стоить следующей встречи. Повторите, когда турнир для вас двоих закончится.
knockout_refusals_already-started = Турнир уже начался. Следите за ним по сетке.

## Arenas

arena_name = Арена
arena_minutes = Сколько минут идёт арена. По умолчанию { $usual }
arena_playNext = Играть дальше
arena_howItWorks =
    { $minutes } { $minutes ->
        [one] минута
        [few] минуты
       *[many] минут
    } дуэлей, одна за другой. Никто не выбывает, побеждает тот, у кого больше очков.
arena_joinForPing = Запишитесь, и я позову к началу. Можно прийти и позже.
arena_firstArePinged = К началу могу позвать только первых: { $most }. Играть может любой, даже с опозданием.
arena_scoring = Победа даёт 1 очко, а с { $streak }-й подряд (🔥) — 2. При равенстве выше тот, у кого меньше дуэлей, затем — кто набрал очки раньше.
arena_begun = Начали! Перед каждой дуэлью жмите **Играть дальше**.
arena_over = Арена закрыта.
arena_ends = Конец: { $when }
arena_lastDuels = Время вышло. Доигрываются последние дуэли.
arena_noResults = Результатов пока нет. Нажмите **Играть дальше**, чтобы вступить.
arena_playing = Играют: { $names }
arena_entrants = Игроков: { $count }
arena_longest = Лучшая серия: { $name }, { $wins } подряд
arena_noTitle =
    { $name } впереди, но титул даётся за { $wins } { $wins ->
        [one] победу
        [few] победы
       *[many] побед
    } в игре. Чемпиона нет.
arena_winsFirst =
    { $wins ->
        [one] Выше стоят те, у кого есть { $wins } победа в игре.
        [few] Выше стоят те, у кого есть { $wins } победы в игре.
       *[many] Выше стоят те, у кого есть { $wins } побед в игре.
    }
arena_noDuels = Ни одна дуэль не доиграна, чемпиона нет.
arena_looking = Ищу соперника…
arena_becomesBoard = Не уходите: это сообщение станет табло.
arena_looksUntil = Конец поиска: { $when }
arena_resting =
    После сдачи или неявки — пауза на { $minutes } { $minutes ->
        [one] минуту
        [few] минуты
       *[many] минут
    }. Начну искать: { $when }
arena_stopLooking = Не искать
arena_stopped = Поиск остановлен.
arena_noMoreDuels = На этой арене для вас больше нет дуэлей.
arena_standing =
    { $points ->
        [one] №{ $place } · { $points } очко
        [few] №{ $place } · { $points } очка
       *[many] №{ $place } · { $points } очков
    }
arena_firstDuel = первая дуэль
arena_uncounted = Эта дуэль не вошла в таблицу.
arena_forfeitOnce = Соперник, который бросает игру, не отставая, приносит очко только раз.
arena_askResign =
    Сдаться? Соперник получит очки, а вы пропустите { $minutes } { $minutes ->
        [one] минуту
        [few] минуты
       *[many] минут
    }.

arena_columns_points = Очки
arena_columns_duels = Игры

arena_refusals_time-up = Время вышло, новых пар не будет. Итоги — после последних дуэлей.
arena_refusals_full =
    { $most ->
        [one] Мест нет: на арене уже { $most } игрок.
        [few] Мест нет: на арене уже { $most } игрока.
       *[many] Мест нет: на арене уже { $most } игроков.
    }
arena_refusals_departed = Вы удалили свои данные во время этой арены и выбыли. Сыграть можно на следующей.
arena_refusals_not-looking = Я не ищу вам соперника.
arena_refusals_starts-itself = Эта арена начнётся сама, в указанное время.
arena_refusals_too-long =
    Для `{ $format }` нужна арена на { $needs } { $needs ->
        [one] минуту
        [few] минуты
       *[many] минут
    }. Увеличьте `minutes` или выберите формат, которому хватит { $minutes }: { $fitting }.
arena_refusals_no-leaving = Арена уже идёт. Чтобы закончить, просто не берите новых дуэлей.

## Leagues

league_name = Лига
league_howItWorks =
    Неделя заочных дуэлей, когда вам удобно. В группе до { $most } { $most ->
        [one] игрока
       *[many] игроков
    }, каждый играет с каждым, по встрече в день.
league_staysIn = Вы остаётесь в лиге из недели в неделю, а победитель группы идёт выше.
league_noCheckIn =
    Нужно от { $least } { $least ->
        [one] игрока
       *[many] игроков
    }. Приходить к началу не надо: я позову на каждую встречу.
league_box = Группа { $box }
league_nextRound = Следующие встречи: { $when }
league_closes = Закроется не позже: { $when }
league_playedIn = Игры идут в { $thread }
league_playing = Играют: { $fixtures }
league_newcomers = Вступят со следующей недели: { $count }
league_legend = Места по числу побед. Разница очков: +/−.

league_ahead_between = Побед поровну: выше по личным встречам
league_ahead_points = Побед поровну: выше по +/−
league_ahead_seed = Всё поровну: выше по месту на начало недели

league_marks_up = повышение
league_marks_down = понижение
league_marks_new = новичок
league_marks_left = вне лиги

league_myFixtures = Мои встречи
league_opens = Откроется: { $when }
league_opensBoard = Кнопка откроет табло здесь, только для вас.

league_how_time = Время вышло
league_how_resigned = Сдача
league_how_walkover = Без игры
league_how_lot = Доиграно случайными ходами в конце недели

league_boxWinners = Победители групп
league_noTitle = Чемпиона нет: нужны первое место и победа во встрече, где ходили оба.
league_byLot = Не окончено и доиграно случайными ходами: { $count }
league_dropped = Выбывают, пропустив все встречи: { $names }
league_tooFew =
    Неделя не сыграна: для лиги нужно от { $least } { $least ->
        [one] игрока
       *[many] игроков
    }.
league_stayIn = Кто записался, остаётся в лиге.
league_joinedNextWeek = Вы в лиге со следующей недели, начнёте снизу. Я позову на каждую встречу.
league_askResign = Сдаться? Соперник выиграет встречу, а вы останетесь в лиге.
league_askLeave = Выйти из лиги? Оставшиеся соперники получат победы. Встреча, где вы уже ходили, станет поражением, в том числе в рейтинге, если она на рейтинг.
league_left = Вы вышли из лиги.

league_refusals_too-long = `{ $format }` — слишком долго для пяти заочных дуэлей за неделю. Выберите из этих: { $fitting }.
league_refusals_too-few-players =
    Для лиги нужно от { $least } { $least ->
        [one] игрока
       *[many] игроков
    }. Подождите остальных.
league_refusals_already-started = Эта лига уже началась, а следующей недели у неё нет.
league_refusals_starts-itself = Эта лига начнётся сама, в указанное время.
league_refusals_no-fixtures = На этой неделе у вас нет встреч.

## Seasons

seasons_season = Сезон { $season }
seasons_ask = Завершить сезон { $season }? Его таблицы сохранятся, а следующий все начнут с новым рейтингом.
seasons_podiumGoesTo = Если кто-то играл, я объявлю призёров в <#{ $channelId }>.
seasons_started = Сезон { $season } начался.

seasons_podium_champion = { $mention } — чемпион сезона { $season }!
seasons_podium_over = Сезон { $season } окончен

seasons_podium_players_duels = Игроков в дуэлях на рейтинг: { $count }
seasons_podium_players_solo = Победителей компьютера: { $count }

seasons_podium_noChampion =
    В этот раз чемпиона нет: нужно выиграть { $wins } { $wins ->
        [one] дуэль
        [few] дуэли
       *[many] дуэлей
    } на рейтинг и побеждать чаще, чем проигрывать.
seasons_podium_titleRule =
    Титул получает лучший из тех, у кого не меньше { $wins } { $wins ->
        [one] победы
       *[many] побед
    } и побед больше, чем поражений.

seasons_podium_passedOver_few-wins = Мало побед: { $names }
seasons_podium_passedOver_no-winning-record = Побед не больше, чем поражений: { $names }

seasons_podium_left = { $name } уже не на сервере, но сохраняет титул.
seasons_podium_roleUnheld = Поэтому роль { $role } в этот раз никому не достаётся.
seasons_podium_bestSolo = Лучше всех против компьютера: **{ $name }**
seasons_podium_next = **Сезон { $season }** начался, все стартуют на равных.
seasons_podium_until = Конец: { $when }
seasons_podium_table = Итоговая таблица
seasons_podium_tieRule = При равном рейтинге выше тот, у кого больше побед, затем — кто набрал его раньше.

seasons_honours_unnamedCup = Кубок
seasons_honours_name = Зал славы
seasons_honours_empty = Чемпионов пока нет. Выиграйте сезон, и список начнётся с вас. Или возьмите титул в `/{ -command } tournament`.
seasons_honours_legend = Чемпионы сервера, начиная с недавних.

seasons_lengths_manual = Вручную
seasons_lengths_weekly = Раз в неделю
seasons_lengths_monthly = Раз в месяц
seasons_lengths_quarterly = Раз в квартал

seasons_settings_seasons = Смена сезона: **{ $length }**
seasons_settings_ends = Конец сезона { $season }: { $when } ({ $fromNow })
seasons_settings_endsByHand = Сезон { $season } идёт, пока вы не завершите его через `/{ -command }-admin season`.
seasons_settings_results = Призёры: в <#{ $channelId }>
seasons_settings_resultsWherePlayed = Призёры: **там, где была последняя дуэль на рейтинг**
seasons_settings_championRole = Роль чемпиона сезона: { $role }
seasons_settings_noRole = нет

seasons_export_preparing = Готовлю файлы…
seasons_export_ready = Вот выгрузка за сезон { $season }. Пустых таблиц и скрытых участников в ней нет.
seasons_export_nothing = Выгружать нечего: в сезоне { $season } никого нет, и чемпионов пока тоже.
seasons_export_ended = За прошедший сезон: `/{ -command }-admin export season:{ NUMBER($season, useGrouping: 0) }`
seasons_export_cut =
    { $rows ->
        [one] { $file } обрезан: только { $rows } строка с начала.
        [few] { $file } обрезан: только { $rows } строки с начала.
       *[many] { $file } обрезан: только { $rows } строк с начала.
    }

seasons_columns_place = Место
seasons_columns_name = Имя
seasons_columns_username = Имя пользователя
seasons_columns_rating = Рейтинг
seasons_columns_wins = Победы
seasons_columns_losses = Поражения
seasons_columns_draws = Ничьи
seasons_columns_date = Дата
seasons_columns_title = Титул

seasons_commands_season_about = Завершить сезон, объявить призёров и начать новый

seasons_commands_export_about = Выгрузить таблицы и зал славы в CSV

seasons_commands_seasons = Как часто кончается сезон (в полночь по времени сервера)
seasons_commands_results = Канал для призёров сезона
seasons_commands_championRole = Роль, которая переходит к чемпиону сезона

seasons_refusals_season-ended = Сезон { $season } уже окончен. Следующий завершит `/{ -command }-admin season`.

## The noticeboard

noticeboard_title = Доска объявлений
noticeboard_topTen = Топ-10 · Сезон { $season }
noticeboard_unrated = Дуэлей на рейтинг пока не было. Начните вы!
noticeboard_looking = Ищут игру
noticeboard_openToJoin = Идёт запись
noticeboard_solved = Разгадали загадку дня: **{ $count }**
noticeboard_unsolved = Загадку дня здесь ещё никто не разгадал.
noticeboard_findRival = Найти соперника
noticeboard_playComputer = С компьютером
noticeboard_daily = Загадка
noticeboard_setting_on = Доска объявлений: { $link }
noticeboard_setting_off = Доска объявлений: **нет**
noticeboard_setting_stuck = Не могу обновлять доску объявлений в <#{ $channelId }>. Проверьте, есть ли у меня там права «Просмотр канала», «Отправлять сообщения» и «Встраивать ссылки». Затем запустите `/{ -command }-admin setup`.

## Server settings

servers_title = Настройки этого сервера
servers_saved = Сохранено. В начатых дуэлях время на ход прежнее.
servers_clock =
    { $seconds ->
        [one] Время на ход: **{ $seconds } секунда**
        [few] Время на ход: **{ $seconds } секунды**
       *[many] Время на ход: **{ $seconds } секунд**
    }
servers_format = Формат дуэлей: **{ $format }**
servers_channel = Игра: в <#{ $channelId }> и его ветках
servers_anywhere = Игра: **везде**
servers_pingsOn = Уведомления: **вкл.**
servers_pingsOff = Уведомления: **выкл.**
servers_language = Язык: **{ $name }**
servers_automatic = Как в Discord
servers_howToChange = Чтобы изменить настройку, запустите `/{ -command }-admin settings` с её параметром.
servers_channelGone = Игровой канал удалён, поэтому играть можно везде. Выберите другой в `channel` или укажите `anywhere`.
servers_chosenGone = Канал для `{ $option }` удалён или скрыт от меня. Выберите другой или используйте `clear`.
servers_channelHidden = Я не вижу этот канал и могу там только отвечать. Чтобы я мог писать, дайте мне в нём право «Просмотр канала».

servers_commands_settings_about = Показать или изменить настройки сервера
servers_commands_settings_clock = Секунд на ответный ход в дуэли
servers_commands_settings_format = Формат дуэлей по умолчанию
servers_commands_settings_channel = Играть только в этом канале и его ветках
servers_commands_settings_anywhere = Снова разрешить игру во всех каналах
servers_commands_settings_pings = Может ли бот уведомлять игроков
servers_commands_settings_language = Язык общих сообщений
servers_commands_settings_clear = Сбросить настройку

servers_refusals_barred = Вы отстранены от дуэлей на этом сервере. Снять запрет может админ.
servers_refusals_needs-server = Это работает только на сервере, куда меня добавили. Попробуйте там.
servers_refusals_wrong-channel = На этом сервере играют в <#{ $channelId }>. Попробуйте там.
servers_refusals_not-manager = Для этого нужно право «Управлять сервером». Попросите админа.
servers_refusals_channel-and-anywhere = `channel` и `anywhere` противоречат друг другу. Оставьте одно.
servers_refusals_set-and-clear = Нельзя сразу задать и сбросить `{ $name }`. Оставьте одно.
servers_refusals_bot-absent = На сервере есть мои команды, но нет меня, поэтому я могу только отвечать. Пригласите меня заново, с областью `bot`.
servers_refusals_unseen = Этого никто не увидит: вам здесь не хватает прав ({ $permissions }). Попробуйте другой канал или попросите админа добавить меня на сервер.
servers_refusals_cannot-post = Я не могу писать в <#{ $channelId }>. Дайте мне там права ({ $permissions }) или выберите другой канал в `{ $option }`.

servers_permissions_ViewChannel = Просмотр канала
servers_permissions_SendMessages = Отправлять сообщения
servers_permissions_SendMessagesInThreads = Отправлять сообщения в ветках
servers_permissions_UseExternalApps = Использовать внешние приложения
servers_permissions_EmbedLinks = Встраивать ссылки

## Setup

setup_setUp = Настроить
setup_title = Настройка в <#{ $channelId }>
setup_done = Сервер настроен
setup_unfinished = Настройка не закончена
setup_skipped = { $step }: пропущено
setup_blocked = Здесь невозможно: { $steps }
setup_zoneHint = Для другого пояса запустите `/{ -command }-admin setup` с `timezone`.
setup_zoneKept = У сервера уже есть часовой пояс, он остаётся. Изменить его можно в `/{ -command }-admin settings`.
setup_more = Язык, призы и остальное — в `/{ -command }-admin settings`.
setup_help_title = Админам
setup_help_text = Нажмите **Настроить** в игровом канале: появятся доска объявлений, сезоны и не только. Можно включить и утренние итоги `/{ -command } daily`. Остальное — в `/{ -command }-admin settings`.
setup_noticeboard_about = Одно сообщение, которое обновляется само: топ-10 и кто ищет игру.
setup_noticeboard_pin = Закрепите его, чтобы участники его нашли.
setup_recap_label = Итоги дня
setup_recap_about = Итоги вчерашней загадки, каждое утро в { $time }.
setup_seasons_label = Сезон на месяц
setup_seasons_about = 1-го числа объявляется чемпион, и рейтинг начинается заново.
setup_league_label = Недельная лига
setup_league_about = Заочные дуэли для желающих, когда им удобно. Новая неделя — по понедельникам в { $time }.
setup_league_on = Недельная лига: в <#{ $channelId }>
setup_refusals_in-thread = Ветка или публикация форума закрывается, когда в ней тихо. Повторите в текстовом канале.
setup_refusals_cannot-post = Я не могу здесь писать. Дайте мне права ({ $permissions }) и повторите или выберите другой канал.
setup_commands_setup_about = Настроить сервер за один раз, в этом канале

## Times and time zones

calendar_examples =
    Friday 20:00
    tomorrow 20:00
    in 2 hours
calendar_examplesWithZone =
    Friday 20:00 UTC+3
    Friday 20:00 Europe/Moscow
calendar_forExample = Напишите по-английски, например:
calendar_ifYouMean = Напишите нужное время полностью:
calendar_tryThis = { $cause } Попробуйте: { $example }

calendar_problems_unread = Я не понял «{ $words }».
calendar_problems_unknown-zone = Не знаю, какой пояс значит «{ $words }».
calendar_problems_no-hour = Не указано время суток.
calendar_problems_no-day = Не указан конкретный день.
calendar_problems_no-such-time = Такой даты или времени нет.
calendar_problems_wrong-weekday = Эта дата приходится на другой день недели.
calendar_problems_past = Это время уже прошло.
calendar_problems_too-far =
    { $days ->
        [one] До этого больше { $days } дня.
       *[many] До этого больше { $days } дней.
    }
calendar_problems_date-order = Неясно, где в этой дате день, а где месяц.
calendar_problems_which-week = Это может быть эта неделя или следующая.
calendar_problems_half-of-day = Это может быть утро или вечер.
calendar_problems_delay-or-hour = Это может быть отсрочка или время суток.
calendar_problems_midnight = Эта полночь может быть началом дня или концом.
calendar_problems_summer-time = В тот день там действует другое время.
calendar_problems_repeated = В ту ночь часы переводят: это время будет дважды.
calendar_problems_skipped = В ту ночь часы переводят: этого времени не будет.
calendar_problems_which-night = Это может быть эта ночь или следующая.

calendar_setting_about = Часовой пояс для турниров и сезонов: введите город. По умолчанию UTC
calendar_setting_line = Часовой пояс: **{ $zone }**, там сейчас { $time }
calendar_setting_noMatch = Пояс не найден. Введите крупный город рядом, например Москва.

calendar_refusals_needs-repeat = Это время бывает каждую неделю. Добавьте `repeat:weekly` для серии или назовите один день, например `at:Friday 20:00`.
calendar_refusals_unknown-zone = Я не знаю пояса «{ $typed }». Введите крупный город рядом и выберите из списка или укажите название вроде `{ $example }`. `UTC` вернёт пояс по умолчанию.

## Roles

roles_noHosts = Судьи: **только админы**
roles_hosts = Судьи: админы и { $role }
roles_allowHosts = Discord скрывает `/{ -command }-admin` от судей, пока вы не разрешите её их роли: Настройки сервера → Интеграции. Из её команд им доступна только `void`.
roles_hostsGone = Роль судей удалена. Выберите другую в `hosts` или используйте `clear`.
roles_championRoleGone = Роль чемпиона сезона удалена. Выберите другую в `champion-role` или используйте `clear`.
roles_cupRoleGone = Призовая роль турнира удалена, и чемпион её не получит. Чтобы назначить другую, откройте новый турнир с `role`.
roles_unseenChannels = Я не вижу, что разрешено призовой роли в скрытых от меня каналах.
roles_championLeft = Последнего обладателя роли { $role } уже нет на сервере. Роль ждёт следующего чемпиона.
roles_championLost = У последнего чемпиона больше нет роли { $role }. Верните её вручную или оставьте для следующего.
roles_stillOwed = Роль { $role } не перешла к последнему чемпиону. Исправьте причину и снова откройте настройки: я её передам.
roles_passingNow = Роль { $role } раньше не удалось передать чемпиону. Пробую снова.
roles_notPassed = Роль { $role } не удалось передать чемпиону. Мне нужны право «Управлять ролями» и роль выше неё, а у неё не должно быть прав модерации и других обладателей.
roles_twoFactor = Не удалось передать роль { $role }: сервер требует двухфакторную аутентификацию для модерации. Попросите владельца бота включить её в своём аккаунте Discord и снова откройте настройки.

roles_commands_settings_hosts = Роль, которая может аннулировать чужие дуэли и вести любые турниры

roles_refusals_try-again = Discord не успел сообщить мне роли сервера, ничего не изменилось. Попробуйте ещё раз.
roles_refusals_bot-not-in-server = На сервере есть мои команды, но нет меня, и я не могу выдавать роли. Админ может добавить меня по ссылке-приглашению.
roles_refusals_role-gone = Эта роль удалена. Выберите другую.
roles_refusals_everyone-prize = Эта роль уже есть у всех и призом быть не может. Создайте роль для чемпионов и выберите её.
roles_refusals_managed = Роль { $role } принадлежит боту или интеграции, выдать её нельзя. Создайте роль для чемпионов и выберите её.
roles_refusals_held-by-others = Роль { $role } есть у того, кто её не выигрывал, и призом быть не может: она может давать права в скрытых от меня каналах. Снимите её или создайте роль для чемпионов.
roles_refusals_is-hosts = { $role } — роль `hosts` и призом быть не может: победа не должна делать судьёй. Выберите другую.
roles_refusals_moderates = Роль { $role } даёт права модерации ({ $permissions }) и призом быть не может. Уберите их или выберите другую.
roles_refusals_moderates-channel = Роль { $role } даёт права модерации в { $channel } ({ $permissions }) и призом быть не может. Уберите их или выберите другую.
roles_refusals_member-lacks-permission = Чтобы сделать роль { $role } призом, нужно право «Управлять ролями». Попросите того, у кого оно есть.
roles_refusals_member-lacks-rank = Роль { $role } не ниже вашей высшей, и сделать её призом вы не можете. Выберите роль ниже или попросите того, чья роль выше.
roles_refusals_bot-lacks-permission = Чтобы выдавать роль { $role }, мне нужно право «Управлять ролями». Включите его моей роли: Настройки сервера → Роли.
roles_refusals_bot-lacks-rank = Я выдаю только роли ниже своей. Перетащите мою выше роли { $role }: Настройки сервера → Роли.
roles_refusals_everyone-hosts = Так любой сможет аннулировать дуэли. Выберите другую роль. Чтобы открыть всем `/{ -command } tournament`, задайте `organisers`.
roles_refusals_is-prize = Роль { $role } — приз, обещанный или уже выигранный, а победа не должна делать судьёй. Выберите другую.

## Moderation

moderation_voided = Дуэль аннулирована и нигде не учитывается.
moderation_which = Какую дуэль аннулировать?
moderation_barred = { $mention } больше не участвует в дуэлях и таблицах этого сервера.
moderation_unbarred = { $mention } снова может играть здесь дуэли.

moderation_commands_void_about = Прервать дуэль участника, без рейтинга
moderation_commands_void_player = Любой из игроков дуэли
moderation_commands_void_rival = Второй игрок, если заочных дуэлей несколько

moderation_commands_bar_about = Отстранить от дуэлей и таблиц этого сервера
moderation_commands_bar_player = Участник или ID того, кто ушёл
moderation_commands_bar_lift = Снять запрет

moderation_refusals_no-duel-here = У этого участника нет здесь такой дуэли, аннулировать нечего.
moderation_refusals_not-host = Для этого нужно право «Управлять сервером» или роль `hosts`. Попросите админа.
moderation_refusals_own-duel = Свою дуэль аннулировать нельзя. Попросите другого судью или админа.
moderation_refusals_which-duel =
    У этого участника здесь { $count } { $count ->
        [one] заочная дуэль
        [few] заочные дуэли
       *[many] заочных дуэлей
    }. Уточните, добавив `rival`.

## Ping me

pingMe_turnOn = Звать меня
pingMe_turnOff = Не звать меня
pingMe_status_on = Уведомления об открытых вызовах здесь: **вкл.**
pingMe_status_off = Уведомления об открытых вызовах здесь: **выкл.**
pingMe_on =
    Позову, когда кто-то будет искать соперника в <#{ $channelId }>, не чаще раза в { $hours } { $hours ->
        [one] час
        [few] часа
       *[many] часов
    }. Это отключится само через { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    } без игры.
pingMe_off = Больше не буду звать вас на открытые вызовы здесь.
pingMe_silent = Уведомлений пока не будет: на сервере нет доски объявлений или они выключены.

## Privacy

privacy_title = Ваши данные
privacy_stored =
    Пока вы их не удалите, я храню ваш Discord ID и отображаемые имена, итоги, серии и рейтинги, последние формат и уровень и до { $rounds } { $rounds ->
        [one] последнего раунда
       *[many] последних раундов
    }. Матч хранится { $matchDays } { $matchDays ->
        [one] день
        [few] дня
       *[many] дней
    } после окончания, общий жребий — { $groupDays }, ходы в загадке дня — около трёх дней. Сообщений я не читаю.
privacy_close = Запретить вызовы
privacy_reopen = Разрешить вызовы
privacy_hide = Скрыть из таблиц
privacy_show = Вернуть в таблицы
privacy_block = Заблокировать участника
privacy_unblock = Разблокировать участника
privacy_blocked = { $mention } в блокировке и не узнает об этом.
privacy_unblocked = { $mention } больше не в блокировке.
privacy_unblockAll = Разблокировать всех
privacy_export = Выгрузить
privacy_exported = Вот всё, что я о вас храню.
privacy_erase = Удалить
privacy_askErase = Удалить ваше имя, матчи, итоги и рейтинги на всех серверах? Отменить это нельзя: начатые дуэли, включая заочные, будут проиграны, а призовая роль снята. Настройки приватности, отстранения и дневные лимиты останутся под кодом вместо вашего ID. Отправленные сообщения тоже останутся.
privacy_erased = Ваши данные удалены.

privacy_status_open = Вызовы: **разрешены**
privacy_status_closed = Вызовы: **запрещены**
privacy_status_listed = В таблицах: **вы видны**
privacy_status_hidden = В таблицах: **вы скрыты**
privacy_status_blocked = Заблокировано: **{ $count }**

privacy_commands_privacy_about = Выгрузить или удалить свои данные, заблокировать кого-то или скрыться

privacy_refusals_block-self = Себя заблокировать нельзя. Выберите другого участника.
privacy_refusals_too-many-blocks =
    В блокировке может быть не больше { $most } { $most ->
        [one] участника
       *[many] участников
    }. Снимите одну или запретите все вызовы.
