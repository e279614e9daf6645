### Model-translated, and not yet checked by a native speaker.
### en.ftl has the comments, which say where each message stands and what it is given.
###
### Each thing has one name:
###   you           você
###   the computer  a CPU
###   round         rodada
###   throw         jogada
###   board         placar
###   slow duel     duelo por turnos
###   rating        rating
###   rated or not  ranqueado, amistoso
###   pairing       confronto
###   manager       quem administra
###   hosts         equipe de torneios

## The language

language_name = Português do Brasil
language_sentenceGap = { " " }

## The game and its umpire

game_computer = CPU
game_tie = Empate.
game_throwAgain = De novo!
game_deuce = Iguais
game_advantage =
    { $who ->
        [computer] Vantagem para a CPU
       *[member] Vantagem para { $name }
    }
game_advantageMark = AD
game_tiebreak = Tiebreak { $points }
game_decidingPoint = { $call }, ponto decisivo
game_deletedPlayer = Perfil apagado

game_throws_rock = Pedra
game_throws_paper = Papel
game_throws_scissors = Tesoura

game_thrown_rock = pedra
game_thrown_paper = papel
game_thrown_scissors = tesoura

game_beats_rock = Pedra quebra tesoura.
game_beats_paper = Papel embrulha pedra.
game_beats_scissors = Tesoura corta papel.

game_won_point =
    { $who ->
        [computer] Ponto para a CPU.
       *[member] Ponto para { $name }.
    }
game_won_game =
    { $who ->
        [computer] Game para a CPU.
       *[member] Game para { $name }.
    }
game_won_set =
    { $who ->
        [computer] Game e set para a CPU.
       *[member] Game e set para { $name }.
    }
game_won_match =
    { $who ->
        [computer] Game, set e partida para a CPU.
       *[member] Game, set e partida para { $name }.
    }

game_points_0 = 0
game_points_15 = 15
game_points_30 = 30
game_points_40 = 40

game_all_0 = Zero a zero
game_all_15 = 15 iguais
game_all_30 = 30 iguais
game_all_40 = 40 iguais

game_bigPoint_game =
    { $who ->
        [computer] { $call }, game point para a CPU
       *[member] { $call }, game point para { $name }
    }
game_bigPoint_set =
    { $who ->
        [computer] { $call }, set point para a CPU
       *[member] { $call }, set point para { $name }
    }
game_bigPoint_match =
    { $who ->
        [computer] { $call }, match point para a CPU
       *[member] { $call }, match point para { $name }
    }

game_advantagePoint_game = { $call }, game point
game_advantagePoint_set = { $call }, set point
game_advantagePoint_match = { $call }, match point

game_levels_random = Aleatório
game_levels_easy = Fácil
game_levels_hard = Difícil

game_computerHabit_rock = A mania da CPU: abusar da pedra.
game_computerHabit_paper = A mania da CPU: abusar do papel.
game_computerHabit_scissors = A mania da CPU: abusar da tesoura.
game_computerHabit_cycle-up = A mania da CPU: seguir o ciclo pedra, papel, tesoura.
game_computerHabit_cycle-down = A mania da CPU: seguir o ciclo pedra, tesoura, papel.
game_computerHabit_copy = A mania da CPU: copiar a última jogada adversária.
game_computerHabit_beat-last = A mania da CPU: jogar o que vence a última jogada adversária.

game_formats_round = Uma rodada
game_formats_point = Um ponto
game_formats_two-of-three = Melhor de três
game_formats_game = Game
game_formats_tiebreak = Tiebreak
game_formats_fast4 = Fast4
game_formats_set = Set
game_formats_match = Partida
game_formats_tour = Circuito
game_formats_slam = Slam

game_levelChoices_easy = Fácil · descubra a mania
game_levelChoices_hard = Difícil · estuda você
game_levelChoices_random = Aleatório · pura sorte

game_formatChoices_game = Game · ~10 rodadas
game_formatChoices_point = Um ponto · 1–2 rodadas
game_formatChoices_two-of-three = Melhor de três · ~4 rodadas
game_formatChoices_tiebreak = Tiebreak · ~18 rodadas
game_formatChoices_match = Partida · ~250 rodadas
game_formatChoices_round = Uma rodada · pode empatar
game_formatChoices_fast4 = Fast4 · ~50 rodadas
game_formatChoices_set = Set · ~100 rodadas
game_formatChoices_tour = Circuito · ~250 rodadas
game_formatChoices_slam = Slam · ~410 rodadas

game_formatsExplained_round = Uma rodada: pode dar empate (1 rodada)
game_formatsExplained_point = Um ponto: sem empate (1 ou 2 rodadas)
game_formatsExplained_two-of-three = Melhor de três: 2 pontos (umas 4 rodadas)
game_formatsExplained_game = Game: 0, 15, 30, 40 (umas 10 rodadas)
game_formatsExplained_tiebreak = Tiebreak: até 7 pontos (umas 18 rodadas)
game_formatsExplained_fast4 = Fast4: um set curto (umas 50 rodadas)
game_formatsExplained_set = Set: até 6 games (umas 100 rodadas)
game_formatsExplained_match = Partida: melhor de 3 sets (umas 250 rodadas)
game_formatsExplained_tour = Circuito: melhor de 3 sets, com tiebreaks (umas 250 rodadas)
game_formatsExplained_slam = Slam: melhor de 5 sets (umas 410 rodadas)

## Everywhere

confirm = Confirmar
neverMind = Deixa pra lá
unchanged = Nada mudou.
calledOff = Cancelado: fiquei fora do ar ou sem conseguir avisar ninguém.
moved = Continua aqui: { $link }
timeRanOut = O tempo acabou: { $link }
replaced = Esta cópia não é mais atualizada. `/{ -command } { $subcommand }` mostra como está agora.

commands_rps = Pedra, papel e tesoura com placar de tênis
commands_admin = Gerencie o Rochambeau neste servidor

refusals_unknown-button = Não conheço esse botão. `/{ -command } play` publica um placar novo.
refusals_unknown-command = Não conheço esse comando ou opção. Recarregue o Discord para atualizar a lista, ou veja `/{ -command } help`.
refusals_left-out = Este bot não oferece mais esse jogo.

faults_unavailable = Não consigo acessar meu armazenamento, então isso não valeu. Sua partida está a salvo: tente de novo daqui a pouco.
faults_full = Meu armazenamento está cheio, então isso não valeu. Sua partida está a salvo: avise quem cuida deste bot.
faults_uncertain = Meu armazenamento está demorando a responder, então isso pode ter valido. Confira daqui a pouco com `/{ -command } score`.
faults_damaged = Um registro salvo está danificado, então não mexi nele. Avise quem cuida deste bot.
faults_newer = Isso foi salvo por uma versão minha mais nova, então não mexi em nada. Quem cuida deste bot precisa atualizá-lo.
faults_busy = Estou sobrecarregado agora, então isso não valeu. Sua partida está a salvo: tente de novo daqui a pouco.
faults_bug = Algo deu errado do meu lado, e nada foi alterado. Tente de novo.

## The terminal game

terminal_player = você

terminal_moveWords_rock = pedra
terminal_moveWords_paper = papel
terminal_moveWords_scissors = tesoura t

terminal_round_accepts = Digite pedra (1), papel (2) ou tesoura (3).
terminal_round_prompt = Sua jogada?
terminal_round_computerMove = Jogada da CPU: { $move }
terminal_round_win = Você venceu!
terminal_round_lose = Você perdeu.
terminal_round_tie = Deu empate.
terminal_round_notAMove = { $typed } não é uma jogada. Jogue de novo com pedra, papel ou tesoura.
terminal_round_tooLong = Essa linha passa de { $limit } caracteres. Jogue de novo com pedra, papel ou tesoura.
terminal_round_noMove = Não houve jogada, então nenhuma rodada foi disputada.

terminal_match_title = Você x CPU · { $format }
terminal_match_howTo = Digite uma jogada e aperte Enter. Seus pontos vêm primeiro. Ctrl-C para sair.
terminal_match_prompt = Pedra (1), papel (2) ou tesoura (3)?
terminal_match_notAMove = { $typed } não é uma opção válida, tente de novo
terminal_match_tooLong = Uma linha com mais de { $limit } caracteres não é uma opção válida, tente de novo
terminal_match_throws = Você jogou { $own }, a CPU jogou { $theirs }.
terminal_match_set = Set { $number }
terminal_match_games = Games: você { $own }, CPU { $theirs }
terminal_match_sets = Sets: você { $own }, CPU { $theirs }
terminal_match_won = Você venceu! Placar final: { $score }
terminal_match_lost = A CPU venceu. Placar final: { $score }
terminal_match_drawn =
    { $rounds ->
        [0] Empate após { $rounds } rodadas. Placar final: { $score }
        [one] Empate após { $rounds } rodada. Placar final: { $score }
       *[other] Empate após { $rounds } rodadas. Placar final: { $score }
    }
terminal_match_stopped = Partida interrompida. Placar até aqui: { $call }
terminal_match_stoppedInSet = Partida interrompida. Placar até aqui: { $sets } ({ $call })

## Help

help_title = Pedra, papel e tesoura com placar de tênis
help_intro = Pedra quebra tesoura, papel embrulha pedra, tesoura corta papel. Aperte um botão abaixo: um game leva meio minuto.
help_scoringTitle = Contagem
help_scoring = 0, 15, 30, 40, **game**. Em 40 iguais, é preciso ganhar dois pontos seguidos. Seis games fazem um **set**, e dois sets, a **partida**.
help_classic = A clássica, em melhor de três sets:
help_commandsTitle = Comandos
help_slowDuels = Nunca online ao mesmo tempo? Se um desafio for aceito mais tarde, o duelo é jogado por turnos.
help_moreTitle = Mais

help_uses_play = contra a CPU ou alguém
help_uses_open = desafie qualquer pessoa
help_uses_group = quem paga o almoço?
help_uses_daily = o enigma de hoje
help_uses_tournament = copa, arena ou liga
help_uses_standings = quem está na frente
help_playAlone = contra a CPU

help_commands_help_about = Como jogar e como funciona a contagem do tênis

help_play_easy = Game rápido
help_play_hard = Game difícil
help_play_open = Desafio aberto

## Matches and duels

matches_board_title = { $first } x { $second }
matches_board_chooseThrow = Escolha sua jogada.
matches_board_takenBy = quem ganhou
matches_board_round = Rodada { $round }
matches_board_roundsPlayed =
    { $rounds ->
        [0] { $rounds } rodadas
        [one] { $rounds } rodada
       *[other] { $rounds } rodadas
    }
matches_board_wins = { $name } vence
matches_board_draw = Empate
matches_board_noResult = Sem resultado
matches_board_resigned = { $name } desistiu.
matches_board_outOfTime = { $name } estourou o tempo.
matches_board_neitherCame = Ninguém chegou a jogar.
matches_board_didNotCome = { $name } não apareceu.
matches_board_voided = Partida anulada pela moderação.
matches_board_outOfRounds =
    { $rounds ->
        [0] O limite é de { $rounds } rodadas.
        [one] O limite é de { $rounds } rodada.
       *[other] O limite é de { $rounds } rodadas.
    }
matches_board_abandoned = Partida cancelada antes da primeira rodada.
matches_board_lapsed = Ninguém voltou para terminar.
matches_board_cutShort = O tempo acabou antes de os dois lados jogarem.
matches_board_byLot = O tempo acabou, então o resto foi por sorteio: as jogadas seladas valeram, e as outras foram aleatórias.
matches_board_commitment = Já lacrado: { $digits }
matches_board_record = Súmula
matches_board_resign = Desistir
matches_board_rematch = Revanche
matches_board_remembers = A CPU lembra como você joga.
matches_board_harder = Mais difícil
matches_board_interrupted = Cancelado: passei tempo demais fora do ar ou sem conseguir avisar ninguém.
matches_board_roundOver = Esse botão era da rodada { $round }, que já passou. Nenhuma jogada foi feita.

matches_board_bothThrew_rock = Mesma jogada: pedra.
matches_board_bothThrew_paper = Mesma jogada: papel.
matches_board_bothThrew_scissors = Mesma jogada: tesoura.

matches_board_saved_game = Salvou o game!
matches_board_saved_set = Salvou o set!
matches_board_saved_match = Salvou a partida!

matches_board_length = Duração
matches_board_level = Nível
matches_board_pickFirst = Jogue já ou mude as opções antes.

matches_story_turningPoint = Ponto de virada: { $score } na rodada { NUMBER($round, useGrouping: 0) }, com { $chance } de chance.
matches_story_saved =
    { $who ->
        [computer]
            { $points ->
                [0] A CPU salvou { $points } match points.
                [one] A CPU salvou { $points } match point.
               *[other] A CPU salvou { $points } match points.
            }
       *[member]
            { $points ->
                [0] { $name } salvou { $points } match points.
                [one] { $name } salvou { $points } match point.
               *[other] { $name } salvou { $points } match points.
            }
    }
matches_story_longestRun =
    { $who ->
        [computer]
            { $points ->
                [0] Maior sequência: { $points } pontos para a CPU.
                [one] Maior sequência: { $points } ponto para a CPU.
               *[other] Maior sequência: { $points } pontos para a CPU.
            }
       *[member]
            { $points ->
                [0] Maior sequência: { $points } pontos para { $name }.
                [one] Maior sequência: { $points } ponto para { $name }.
               *[other] Maior sequência: { $points } pontos para { $name }.
            }
    }
matches_story_chart =
    { $who ->
        [computer] Chance de a CPU vencer:
       *[member] Chance de { $name } vencer:
    }
matches_story_comeback = Virada depois do { $score }!
matches_story_chartAlt =
    { $who ->
        [computer] Gráfico da chance de a CPU vencer, ponto a ponto. Vai de { $lowest } a { $highest }.
       *[member] Gráfico da chance de { $name } vencer, ponto a ponto. Vai de { $lowest } a { $highest }.
    }

matches_duel_stakes = Valendo: { $stakes }
matches_duel_unsettled = Sem decisão, ninguém deve nada: { $stakes }
matches_duel_rated = Ranqueado

matches_duel_unrated_asked = Amistoso, por escolha
matches_duel_unrated_short = Amistoso: mais curto que um game
matches_duel_unrated_walkover = Amistoso: W.O.
matches_duel_unrated_no-server = Amistoso: fora de um servidor que adicionou o bot
matches_duel_unrated_new-account = Amistoso: uma das contas tem menos de { $days } dias
matches_duel_unrated_pair-limit = Amistoso: esta dupla já jogou { $duels } duelos ranqueados hoje

matches_duel_waitingForBoth = Faltam as duas jogadas.
matches_duel_throwNow = Sua vez.
matches_duel_hasThrown = { $name } já jogou.
matches_duel_timeEnds = Prazo de { $name }: { $when }
matches_duel_lapses = Expira: { $when }
matches_duel_call = { $mentions }, é hora de jogar. Prazo: { $when }
matches_duel_seriesLead = { $name } lidera por { $figures }
matches_duel_seriesLevel = Empate em { $figures }
matches_duel_finished = { $mentions }, o duelo terminou.
matches_duel_reminder = { $mentions }, um lembrete: é a sua vez. Prazo: { $when }
matches_duel_elsewhere = Seu duelo está rolando em <#{ $channelId }>. Vá até lá para jogar.

matches_slow_name = Por turnos
matches_slow_list = Duelos por turnos
matches_slow_others = Seus outros jogos estão em `/{ -command } score`.
matches_slow_more = Mais
matches_slow_sealed = { $name } selou { $count }
matches_slow_noneSealed = Nada selado
matches_slow_turn = É a vez de { $name }.
matches_slow_maySeal = { $name } pode selar mais { $count }.
matches_slow_staysSealed = Cada uma é secreta até a sua rodada.
matches_slow_nowSlow = Agora é um duelo por turnos: eu chamo a cada vez de jogar.
matches_slow_restored = Um backup foi restaurado: a pontuação pode ter voltado atrás, e as jogadas seladas foram anuladas.
matches_slow_sealUpTo = Cada jogada fica selada. Dá para adiantar { $most }, e eu chamo seu rival.
matches_slow_meetThenSeal = Jogue uma mão contra cada uma selada. Depois sele até { $most } suas.
matches_slow_whileAway = Enquanto { $name } estava fora:
matches_slow_latest = Últimas rodadas:
matches_slow_drawn = Por sorteio:
matches_slow_deadline = Prazo: { $when }
matches_slow_yourTurn = sua vez
matches_slow_theirTurn = vez do rival
matches_slow_won = você venceu
matches_slow_lost = você perdeu
matches_slow_undecided = ninguém venceu
matches_slow_staleButton = Esse botão estava desatualizado, então nada foi jogado.
matches_slow_inSolo = Sua partida contra a CPU
matches_slow_inLive = Seu duelo ao vivo com { $name }
matches_slow_inSlow = Seu duelo por turnos com { $name }

matches_career_tally =
    { $win ->
        [0] { $win } vitórias
        [one] { $win } vitória
       *[other] { $win } vitórias
    }, { $loss ->
        [0] { $loss } derrotas
        [one] { $loss } derrota
       *[other] { $loss } derrotas
    }{ $draw ->
        [0] { "" }
        [one] , { $draw } empate
       *[other] , { $draw } empates
    }
matches_career_record = No total
matches_career_duelRecord = Duelos: { $tally }

matches_career_soloRecord_random = CPU (Aleatório): { $tally }
matches_career_soloRecord_easy = CPU (Fácil): { $tally }
matches_career_soloRecord_hard = CPU (Difícil): { $tally }

matches_career_noRecord = Nenhuma partida concluída ainda.
matches_career_streak = Vitórias seguidas: { $current } (recorde: { $best })
matches_career_scope = Soma servidores, temporadas e amistosos.

matches_move_which = Em qual jogo você joga { $move }?
matches_move_over = Essa partida já acabou, então essa jogada não valeu.

matches_resign_which = De qual partida você quer desistir?
matches_resign_ask = Desistir desta partida? Vai contar como derrota.
matches_resign_askUnplayed = Cancelar esta partida? Nenhuma rodada foi jogada, então nada fica registrado.
matches_resign_done = Você desistiu.
matches_resign_doneUnplayed = Partida cancelada. Nada foi registrado.

matches_alreadyPlaying_ask = Você já tem uma partida contra a CPU. Quer continuar, ou desistir (conta como derrota) e começar esta: **{ $terms }**?
matches_alreadyPlaying_resume = Continuar
matches_alreadyPlaying_restart = Desistir e recomeçar
matches_alreadyPlaying_movedOn = A partida andou desde que perguntei, então nada foi alterado.
matches_alreadyPlaying_started = Sua nova partida já começou: o placar está logo acima.

matches_score_live = `/{ -command } play` traz o placar aqui para baixo.
matches_score_watching = Esta partida está em andamento.
matches_score_chances = Chance de vitória
matches_score_none = Não há partida para mostrar aqui.
matches_score_last = Nada em jogo. Este é o último resultado.

matches_record_sealed = A semente da CPU fica lacrada até o fim da partida. Guarde este hash e, no final, aperte **Súmula** de novo para conferir.
matches_record_revealed = Aqui está a partida, com a semente que fixou as jogadas da CPU. Para conferir, rode `npm run verify -- { $file }` numa cópia do código do Rochambeau.
matches_record_commitment = Hash da semente da CPU (SHA-256)
matches_record_seed = A semente
matches_record_memory = O que ela lembrava de você (o hash é de seed:memory)

matches_commands_play_about = Comece uma partida, desafie alguém ou traga seu placar de volta
matches_commands_play_opponent = Quem desafiar. Deixe em branco para enfrentar a CPU
matches_commands_play_level = Como a CPU joga
matches_commands_play_rated = Se o duelo vale para o ranking (por padrão, vale)
matches_commands_play_stakes = O que está valendo, por exemplo: quem perder paga o almoço
matches_commands_play_format = Quanto dura a partida
matches_commands_play_private = Mostre o placar só para você

matches_commands_move_about = Faça uma jogada na sua partida
matches_commands_move_choice = Sua jogada

matches_commands_score_about = Veja o placar ao vivo ou o último resultado
matches_commands_score_player = De quem. Por padrão, o seu

matches_commands_resign_about = Desista da sua partida

matches_commands_challenge = Desafiar no jokenpô
matches_commands_challengeRenamed = Desafiar no { -command }

matches_refusals_no-match = Você não tem partida em andamento. Comece uma com `/{ -command } play`.
matches_refusals_old-question = Essa pergunta já foi respondida ou expirou, então este clique não jogou nada.
matches_refusals_never-played = Ainda não há partida para mostrar. Comece uma com `/{ -command } play`.
matches_refusals_not-your-match = Esta partida é de outra pessoa. Comece a sua com `/{ -command } play`.
matches_refusals_match-gone = Esta partida não está mais guardada. Comece outra com `/{ -command } play`.
matches_refusals_no-record = Só partidas contra a CPU têm súmula. Comece uma com `/{ -command } play`.
matches_refusals_own-record = Esta súmula contém todas as jogadas da partida, então só quem jogou pode recebê-la.
matches_refusals_match-over = Essa partida já acabou. Comece outra com `/{ -command } play`.
matches_refusals_nothing-to-show = Essa pessoa ainda não jogou. Mande um desafio com `/{ -command } play`.
matches_refusals_in-duel = Você já está em um duelo. Onde ele está sendo jogado, `/{ -command } play` o mostra de novo e com `/{ -command } resign` você desiste.
matches_refusals_nobody-here = Ninguém mais veria o placar aqui. Tente num servidor ou num grupo privado.
matches_refusals_rival-cannot-see = Essa pessoa não veria o placar aqui. Faça o desafio em um canal que vocês tenham em comum.
matches_refusals_solo-option = `level` e `private` são para partidas contra a CPU. Um duelo é público: deixe os dois de fora.
matches_refusals_duel-option = `stakes` e `rated` são para duelos. Adicione um `opponent` ou use `/{ -command } open`.
matches_refusals_already-thrown = Você já jogou { $move } nesta rodada, e é essa jogada que vale.
matches_refusals_terms-fixed = A primeira jogada já foi feita, então a duração e o nível não mudam mais. `/{ -command } play` com outras opções começa de novo.
matches_refusals_far-ahead = Você está { $ahead } jogadas à frente, que é o máximo. É a vez de { $rival }.
matches_refusals_old-board = Este placar foi substituído. Use o mais novo, que `/{ -command } play` traz de volta.
matches_refusals_not-offered = Essa opção não existe. Escolha uma do menu.

## Challenges

challenges_challenges = { $challenger } desafia { $target }
challenges_challengesAnyone = { $challenger } desafia quem topar
challenges_lapses = Expira: { $when }
challenges_accept = Aceitar
challenges_decline = Recusar
challenges_withdraw = Retirar
challenges_list = Desafios em aberto
challenges_numbered = Desafio { $number }
challenges_notPinged = Não enviei notificação, porque você já pediu nas últimas { $hours } horas.
challenges_allSealed = Tudo selado. Eu chamo você quando for sua vez de novo.
challenges_sealAhead = Sele agora até { $most } jogadas. Ninguém vê nenhuma até seu rival jogar contra ela.
challenges_slow = Um duelo por turnos, quando der.
challenges_liveOrSlow = Aceito em até { $minutes } minutos, é ao vivo. Depois, por turnos, quando der.
challenges_ahead = Adiantar jogadas
challenges_rematchOn = Vai ter revanche: o placar está no lugar do desafio.
challenges_termsChanged = As condições mudaram, então nada foi aceito. Se concordar com estas, aperte Aceitar na mensagem mais recente.
challenges_noStakes = Revanche, agora sem aposta.

challenges_closed_declined = Recusado.
challenges_closed_withdrawn = Retirado.
challenges_closed_lapsed = Expirou sem resposta.

challenges_commands_open_about = Lance um desafio que qualquer pessoa pode aceitar

challenges_refusals_challenge-self = Você não pode se desafiar. Deixe `opponent` em branco para enfrentar a CPU.
challenges_refusals_challenge-bot = Outros bots não jogam. Deixe `opponent` em branco para enfrentar a CPU.
challenges_refusals_challenge-closed = Este desafio não está mais aberto: já foi aceito ou terminou. Lance o seu com `/{ -command } open`.
challenges_refusals_challenge-pending = Esse desafio já está em aberto. Envie de novo como comando para mudar as condições. Expira: { $when }
challenges_refusals_just-met = Você acabou de achar um rival. Seu placar está neste canal.
challenges_refusals_own-challenge = Este desafio é seu. Outra pessoa precisa aceitar.
challenges_refusals_not-your-challenge = Não cabe a você responder a este desafio. Lance o seu com `/{ -command } open`.
challenges_refusals_paused = Seu último desafio a essa pessoa não foi aceito. Próxima tentativa: { $when }
challenges_refusals_not-accepting = Essa pessoa não está aceitando desafios. Tente `/{ -command } open`.
challenges_refusals_you-blocked = Você bloqueou essa pessoa. Dá para desbloquear em `/{ -command } privacy`.
challenges_refusals_rival-deleted = Essa pessoa apagou os próprios dados. Lance um desafio com `/{ -command } open`.
challenges_refusals_rival-barred = Essa pessoa está suspensa dos duelos deste servidor. Tente `/{ -command } open`.
challenges_refusals_cannot-take = Você não pode aceitar este desafio agora. Lance o seu com `/{ -command } open`.
challenges_refusals_not-now = Não dá para aceitar este desafio agora. Ele continua de pé: tente de novo em instantes.
challenges_refusals_not-challenger = Só quem fez o desafio pode adiantar jogadas. Aceite para jogar.
challenges_refusals_all-sealed = Você selou { $most } jogadas, que é o máximo. Agora é a vez de quem aceitar.
challenges_refusals_one-each = Vocês já têm um duelo por turnos. `/{ -command } score` o traz de volta.
challenges_refusals_no-room = Você tem { $most } duelos por turnos e desafios em aberto, que é o máximo. Termine um em `/{ -command } score` ou retire um desafio.

## Standings and stats

standings_page = Página { $page } de { $pages }
standings_idle = Sem duelo ranqueado há { $days } dias.
standings_previous = Anterior
standings_next = Próxima
standings_statsTitle = Estatísticas de { $name }
standings_rating = Rating **{ NUMBER($rating, useGrouping: 0) }**, { $place }º lugar
standings_unlistedRating = Rating { NUMBER($rating, useGrouping: 0) }, oculto no ranking
standings_soloPlace = { $place }º lugar no ranking solo
standings_throws = Jogadas
standings_against =
    { $who ->
        [computer] Contra a CPU
       *[member] Contra { $name }
    }
standings_recent = Últimas partidas
standings_here = Este servidor, temporada { $season }
standings_ratedRecord = Ranqueados: { $tally }

standings_rankings_duels = Duelos
standings_rankings_solo = Solo

standings_title_duels = Ranking: Duelos · Temporada { $season }
standings_title_solo = Ranking: Solo · Temporada { $season }

standings_empty_duels = Ainda não há duelos ranqueados. Comece um com `/{ -command } open`.
standings_empty_solo = Ainda não há vitórias. Vença a CPU em um game ou mais com `/{ -command } play`.

standings_legend_duels = Ranqueados da temporada neste servidor.
standings_legend_solo = Vitórias contra a CPU, em um game ou mais.

standings_outcomes_win =
    { $who ->
        [computer] Vitória contra a CPU
       *[member] Vitória contra { $name }
    }
standings_outcomes_loss =
    { $who ->
        [computer] Derrota para a CPU
       *[member] Derrota para { $name }
    }
standings_outcomes_draw =
    { $who ->
        [computer] Empate com a CPU
       *[member] Empate com { $name }
    }

standings_commands_standings_about = Veja o ranking deste servidor
standings_commands_standings_table = Duelos ou vitórias contra a CPU
standings_commands_standings_season = O número de uma temporada anterior

standings_commands_stats_about = Veja o retrospecto, o rating e as manias de alguém
standings_commands_stats_player = De quem. Por padrão, as suas
standings_commands_stats_against = Inclua o confronto direto com este membro

standings_refusals_against-self = Um confronto direto precisa de duas pessoas diferentes. Escolha outra em `against`.
standings_refusals_no-seasons = Essa tabela não é dividida por temporada. Tire `season`.
standings_refusals_no-such-season = Essa temporada não foi disputada. Escolha uma de 1 a { $current }.

standings_columns_rating = Rating
standings_columns_record = V-D
standings_columns_hard = Dif.
standings_columns_random = Aleat.
standings_columns_easy = Fácil

## Habits

habits_tells_name = O que te entrega

habits_tells_after_any = Por hábito
habits_tells_after_win = Ao ganhar uma rodada
habits_tells_after_loss = Ao perder uma rodada
habits_tells_after_draw = Ao empatar

habits_tells_afterHand_rock = Depois de pedra
habits_tells_afterHand_paper = Depois de papel
habits_tells_afterHand_scissors = Depois de tesoura

habits_tells_hands_own_0 = a mesma mão de novo
habits_tells_hands_own_1 = a mão seguinte ({ -rock }→{ -paper }→{ -scissors })
habits_tells_hands_own_2 = a mão anterior ({ -rock }→{ -scissors }→{ -paper })

habits_tells_hands_theirs_0 = a última mão do rival
habits_tells_hands_theirs_1 = o que ganha da última mão do rival
habits_tells_hands_theirs_2 = o que perde para a última mão do rival

habits_tells_tell = { $when }, você joga { $hand }.
habits_tells_seldom = { $when }, você raramente joga { $hand }.
habits_tells_count = { $followed } vezes em { $chances } (ao acaso: { $luck })
habits_tells_advice = Se alguém já notou, prefira { $hand }.
habits_tells_none = Nada aparece ainda. Um hábito é apontado quando o acaso já não o explica.
habits_tells_scope = Rodadas contadas: { $rounds }. Só valem as últimas { $most }, de partidas encerradas. Só você vê isto.

habits_saw_name = O que ela viu
habits_saw_summary =
    Palpites certos: **{ NUMBER($right, useGrouping: 0) } de { NUMBER($guesses, useGrouping: 0) }**
    O acaso daria cerca de { NUMBER($luck, useGrouping: 0) }.
habits_saw_columns = Rodada, palpite, certeza → sua jogada
habits_saw_right = Acertou o palpite.
habits_saw_noIdea = Ela não tinha nenhuma pista.
habits_saw_bluff = Ela não seguiu o palpite, para despistar você.
habits_saw_more = `/{ -command } stats` mostra o que te entrega.

habits_refusals_not-yours = Isso mostra como ler quem jogou, então só essa pessoa pode ver. Experimente: `/{ -command } play level:hard`.

## The daily puzzle

daily_name = Enigma do dia
daily_title = Enigma do dia nº { NUMBER($day, useGrouping: 0) }
daily_howTo = A CPU segue uma regra secreta, hoje a mesma para todo mundo. Descubra qual é e ganhe { $wins } rodadas seguidas em até { $rounds }.
daily_run = Sequência: { $wins } de { $needed }
daily_round = Rodada { $round } de { $most }
daily_legend = 🟩 vitória · ⬜ empate · ⬛ derrota
daily_solved = Resolvido em { $rounds } rodadas
daily_unsolved = Não resolvido em { $rounds } rodadas
daily_streak = Resolvidos em sequência: { $days }
daily_forgiven = Pular um dia não quebra a sequência se houver até { $hours } horas entre duas soluções.
daily_tally = Vitórias: { $won }, empates: { $tied }, derrotas: { $lost }
daily_next = Uma tentativa por dia. Próximo enigma: { $when }
daily_share = Compartilhar
daily_play = Jogar
daily_record = Resolvidos: { $solved } de { $begun }
daily_streaks = Resolvidos em sequência: { $current } (recorde: { $best })
daily_distribution = Pelo número de rodadas:
daily_rounds = Rodadas
daily_yesterdays = Este é o enigma de ontem. O de hoje abre quando você terminar. Prazo: { $when }
daily_nextIsOut = O próximo enigma já saiu: `/{ -command } daily`
daily_hint = A CPU pode repetir um ciclo ou reagir a rodadas anteriores, talvez com uma exceção em intervalos regulares.
daily_fromRound = A partir da rodada { $round }

daily_rules_comma = ,{ " " }
daily_rules_cycle = A regra: a CPU repete { $hands }.
daily_rules_answers = A regra: a CPU responde à sua última jogada. { $pairs }.
daily_rules_answer = { $yours } → { $its }
daily_rules_outcome = A regra: depois de ganhar, a CPU joga { $won }; depois de perder, { $lost }; depois de um empate, { $tied }.
daily_rules_every = A regra: a CPU joga { $usually }, mas nas rodadas { $rounds } etc., { $instead }.

daily_rules_responses_yours_same = a sua última jogada
daily_rules_responses_yours_winner = o que ganha da sua última jogada
daily_rules_responses_yours_loser = o que perde para a sua última jogada

daily_rules_responses_its-own_same = de novo a última jogada dela
daily_rules_responses_its-own_winner = o que ganha da última jogada dela
daily_rules_responses_its-own_loser = o que perde para a última jogada dela

daily_rules_responses_yours-before_same = a sua penúltima jogada
daily_rules_responses_yours-before_winner = o que ganha da sua penúltima jogada
daily_rules_responses_yours-before_loser = o que perde para a sua penúltima jogada

daily_recap_title = O enigma de ontem, nº { NUMBER($day, useGrouping: 0) }
daily_recap_players = Participantes no total: { $count }
daily_recap_run = Dias seguidos em que alguém daqui resolveu: { $days }
daily_recap_today = O de hoje está esperando.
daily_recap_on = Resumo diário: <#{ $channelId }> às { $time }
daily_recap_next = Próximo resumo: { $when }
daily_recap_off = Resumo diário: **desligado**
daily_recap_about = Onde publicar toda manhã o ranking do enigma de ontem

daily_tables_today_empty = Ninguém aqui terminou o enigma de hoje. Saia na frente com `/{ -command } daily`.
daily_tables_today_legend = Quem jogou hoje neste servidor. X: não resolvido.

daily_tables_yesterday_name = Ontem
daily_tables_yesterday_empty = Ninguém aqui terminou o enigma de ontem.
daily_tables_yesterday_legend = Quem jogou ontem neste servidor. X é não resolvido.

daily_commands_daily_about = O enigma de hoje: descubra a regra secreta da CPU

daily_refusals_attempted = Você já usou sua tentativa neste enigma. O próximo: { $when }
daily_refusals_closed = Esse enigma já fechou. `/{ -command } daily` abre o de hoje.
daily_refusals_earlier-round = Esse botão era de uma rodada anterior, então nada foi jogado. Você está na rodada { $round }: `/{ -command } daily` traz o placar de volta.
daily_refusals_shared = Você já publicou este resultado aqui.
daily_refusals_barred = Você não pode publicar resultados neste servidor. Quem o administra pode tirar o bloqueio.

## Group throws

group_start = Em grupo
group_throwToJoin = Jogue para entrar. Todas as posições estão em jogo.
group_joined = Participantes: { $count }
group_hostReveals = As jogadas ficam escondidas até { $host } revelar.
group_reveals = Prazo para revelar: { $when }
group_lapses = Prazo para juntar duas pessoas: { $when }
group_throwAgain = Rodada { $round }: quem empatou joga de novo.
group_thrownMark = ✅ já jogou
group_rarestFirst = Quando saem as três jogadas, a mais rara fica na frente.
group_first = { $name } ficou em 1º lugar
group_last = Último lugar: { $name }
group_lapsed = Entrou pouca gente, então nada foi decidido.
group_cancelled = Cancelado por quem começou, então nada foi decidido.
group_cancel = Cancelar
group_reveal = Revelar
group_again = De novo
group_waitingFor = Esperando { $names }

group_reasons_inRound = Rodada { $round }: { $why }
group_reasons_comma = ,{ " " }
group_reasons_beat = venceu { $hands }
group_reasons_lost = perdeu para { $hands }
group_reasons_rarer = mais rara que { $hands }
group_reasons_commoner = mais comum que { $hands }
group_reasons_same = mesma jogada, segue o empate
group_reasons_even = as três por igual, segue o empate
group_reasons_ahead = à frente de quem não jogou
group_reasons_absent = não jogou a tempo
group_reasons_excluded = fora do jogo, então fica atrás
group_reasons_stuck = { $rounds } empates
group_reasons_byLot = posição por sorteio
group_reasons_earlier = Decidido numa rodada anterior

group_commands_group_about = Um jokenpô para o grupo todo: de 2 a { $most } pessoas, do primeiro ao último lugar
group_commands_group_stakes = O que está em jogo, por exemplo: quem perder paga o almoço

group_refusals_already-thrown = Você já jogou { $move } nesta rodada, e é essa jogada que vale.
group_refusals_full = Este grupo está cheio, com { $most } pessoas. Comece outro com `/{ -command } group`.
group_refusals_too-late = As primeiras jogadas já foram mostradas, então é tarde para entrar. Comece outro grupo com `/{ -command } group`.
group_refusals_settled = Sua posição já está definida, então você não precisa mais jogar.
group_refusals_earlier-round = Esse botão era de uma rodada anterior. O grupo está na rodada { $round }.
group_refusals_not-host = Só quem começou o grupo pode mostrar as jogadas antes da hora. Senão, isso acontece sozinho.
group_refusals_not-yours = Só quem começou o grupo pode cancelá-lo.
group_refusals_under-way = As jogadas já foram mostradas, então é tarde para cancelar. O grupo vai até o fim.
group_refusals_too-few = Pelo menos duas pessoas precisam jogar antes.
group_refusals_over = Este grupo já terminou. Comece outro com `/{ -command } group`.
group_refusals_already-again = O próximo já foi publicado. Procure mais abaixo.
group_refusals_nobody-here = Ninguém mais veria o grupo aqui. Tente num servidor ou num grupo privado.
group_refusals_barred = Você não pode jogar contra outras pessoas neste servidor. Quem o administra pode liberar.

## Tournaments

tournaments_startsAt = Início: { $when }
tournaments_startsByHand =
    Quem organiza dá a largada.
    Prazo: { $when }
tournaments_entrants = Participantes: { $count } de { $most }
tournaments_more = e mais { $count }
tournaments_join = Entrar
tournaments_leave = Sair
tournaments_start = Iniciar
tournaments_cancel = Cancelar
tournaments_champion = { $name } leva o título
tournaments_askCancel = Cancelar o torneio para todo mundo?
tournaments_duelsCarryOn = Os duelos em andamento continuam como duelos comuns.
tournaments_titles = Títulos em torneios: { $count }
tournaments_organisers = Quem abre torneios: **{ $who }**
tournaments_weekly = Toda semana
tournaments_opensAt = Abertura das inscrições: { $when }
tournaments_prize = Prêmio: { $role }
tournaments_nextCup = Próximo torneio: { $when }
tournaments_seriesCancelled = A série semanal foi encerrada.
tournaments_seriesEmpty =
    { $weeks ->
        [3] Depois de três semanas sem torneio, a série foi encerrada.
       *[other] Depois de { $weeks } semanas sem torneio, a série foi encerrada.
    }
tournaments_askSeries = Pular só esta semana ou encerrar a série semanal de vez?
tournaments_skipWeek = Pular esta semana
tournaments_stopSeries = Encerrar a série
tournaments_thisWeek = Esta semana: { $when }
tournaments_events = Torneios deste servidor
tournaments_underWay = Em andamento
tournaments_joined = Inscrições: { $players }
tournaments_howToOpen = Cada botão traz o torneio de volta. Para abrir outro, use `/{ -command } tournament` com uma opção, como `name`.
tournaments_howToMove = Se o torneio estiver em outro canal, o botão o transfere para cá.
tournaments_channelGone = O canal dele foi excluído ou está oculto para mim. Me deixe vê-lo, ou transfira o torneio usando `/{ -command } tournament` em outro canal.
tournaments_unseen = Não consegui publicar o torneio em { $channel }. Libere meu acesso ou transfira-o usando `/{ -command } tournament` em outro canal.

tournaments_closed_cancelled = O torneio foi cancelado.
tournaments_closed_skipped = Esta semana não tem torneio.
tournaments_closed_unstarted = Encerrado: ninguém deu a largada.
tournaments_closed_too-few = Encerrado: menos de duas pessoas entraram.
tournaments_closed_missed = Cancelado: eu estava fora do ar quando devia abrir ou começar.

tournaments_who_managers = Admins
tournaments_who_everyone = Todo mundo

tournaments_commands_tournament_about = Abra um mata-mata, uma arena ou uma liga, ou traga um de volta
tournaments_commands_tournament_format = Quanto dura cada confronto. Por padrão, um game
tournaments_commands_tournament_name = O nome do torneio
tournaments_commands_tournament_starts = Minutos até começar automaticamente
tournaments_commands_tournament_at = Quando começa, no fuso do servidor, como sexta 20:00
tournaments_commands_tournament_repeat = Repetir toda semana no mesmo horário
tournaments_commands_tournament_role = Um cargo que passa para quem vencer cada torneio
tournaments_commands_tournament_style = Mata-mata por padrão. Arena: duelos sem parar. Liga: uma semana, no seu ritmo

tournaments_commands_organisers = Quem pode abrir um torneio

tournaments_refusals_managers-organise = Aqui só admins abrem torneios. Podem mudar isso em `/{ -command }-admin settings`.
tournaments_refusals_bot-cannot-post = Preciso poder escrever aqui para anunciar os confrontos. Me dê { $permissions } em <#{ $channelId }>, ou use outro canal.
tournaments_refusals_thread-locked = Este tópico está trancado, então ninguém poderia apertar um botão nele. Destranque-o ou use outro canal.
tournaments_refusals_bot-not-in-thread = Não estou neste tópico privado, então não poderia anunciar os confrontos. Me mencione aqui para me adicionar, ou use outro canal.
tournaments_refusals_bot-not-in-server = Este servidor tem meus comandos, mas não meu bot, então eu não poderia anunciar os confrontos. Peça a quem o administra para me convidar de novo com o escopo `bot`.
tournaments_refusals_tournament-elsewhere = Esse torneio está em <#{ $channelId }>. Entre por lá.
tournaments_refusals_tournament-over = Este torneio já acabou. `/{ -command } tournament` abre o próximo.
tournaments_refusals_not-organiser = Só quem abriu o torneio ou administra o servidor pode fazer isso.
tournaments_refusals_already-joined = Você já entrou. Eu chamo quando for a sua vez.
tournaments_refusals_full = O torneio está cheio, com { $most } participantes. Abre uma vaga se alguém sair.
tournaments_refusals_not-entered = Você não está neste torneio.
tournaments_refusals_at-and-starts = `at` e `starts` definem o início. Use só um: `at:sexta 20:00`, ou `starts:30` para daqui a 30 minutos.
tournaments_refusals_under-way = O torneio já começou.
tournaments_refusals_other-style = `{ $option }` só vale com `style:{ $style }`. Acrescente isso ou tire `{ $option }`.
tournaments_refusals_repeat-needs-at = `repeat` precisa de dia e hora. Acrescente, por exemplo, `at:sexta 20:00`.
tournaments_refusals_too-many-events = A administração e a equipe de torneios já têm { $most } torneios ou séries, o máximo. Espere um terminar ou cancele um: `/{ -command } tournament` sem opções mostra quais são.
tournaments_refusals_too-many-by-members = Os membros já têm { $most } torneios abertos, o máximo. Espere um terminar ou peça a quem administra para abrir o seu.
tournaments_refusals_hosts-only = Só admins e a equipe de torneios podem usar `repeat` ou `role`. Tire essas opções ou peça a alguém da equipe.
tournaments_refusals_one-each = Você já tem um torneio aberto. Termine ou cancele antes: `/{ -command } tournament` sem opções mostra qual é.
tournaments_refusals_not-open =
    Ainda é cedo para entrar.
    Abertura das inscrições: { $when }
tournaments_refusals_series-goes-on = Este torneio já acabou, e a série semanal continua. `/{ -command } tournament` mostra o próximo.

## Knockouts

knockout_unnamed = Mata-mata
knockout_ready = Jogar
knockout_roundOf =
    { $players ->
        [16] Oitavas de final
       *[other] Fase de { $players }
    }
knockout_bye = { $name } avança sem adversário
knockout_withdrew = { $name } saiu do torneio
knockout_missedCheckIn = Sem check-in: { $names }
knockout_earlier =
    { $count ->
        [0] { $count } resultados anteriores ocultos.
        [one] { $count } resultado anterior oculto.
       *[other] { $count } resultados anteriores ocultos.
    }
knockout_legend = (1) cabeça de chave · ⏳ aperte Jogar · ✅ a postos · 🎾 jogando
knockout_call =
    É a vez de vocês: quem não apertar **Jogar** perde por W.O.
    Prazo: { $when }
knockout_waitingForRival = Você está a postos. O placar aparece aqui assim que o outro lado estiver.
knockout_higherSeedThrough = { $name } avança por ter o melhor ranking.
knockout_walkover = { $name } avança por W.O.
knockout_neitherThrough = Os dois estão fora do torneio.
knockout_askResign = Desistir desta partida? O outro lado avança, e você sai do torneio.
knockout_askLeave = Sair do torneio? O outro lado vence por W.O., e você não poderá voltar.
knockout_left = Você saiu do torneio.
knockout_askLeaveInPlay = Sair do torneio? Você desiste da partida em andamento: conta como derrota, inclusive no rating se ela for ranqueada. Não dá para voltar.
knockout_rivalBusy = Você está a postos. O outro lado está em outro duelo, então vou chamar de novo.
knockout_playedIn = Os confrontos acontecem em { $thread }
knockout_checkIn = Fazer check-in
knockout_checkInAhead = O check-in abre { $minutes } minutos antes.
knockout_checkInOpen = O check-in está aberto.
knockout_checkInCall =
    Apertem **Fazer check-in** para garantir a vaga.
    Início: { $when }
knockout_checkInClosed = O check-in terminou: { $link }
knockout_checkedIn = Check-in feito. Eu chamo quando for a sua vez.
knockout_reserve = A chave está cheia, então você fica na reserva. Se alguém não fizer check-in, a vaga vai para quem entrou primeiro na reserva. Eu chamo se você ganhar uma.
knockout_reserves = Reservas: { $count }
knockout_noTitle = { $name } chegou ao fim sem jogar, então ninguém leva o título.
knockout_heldLegend = ⏸️ joga antes em outro torneio
knockout_waitingInThread = Você está a postos. O placar aparece em { $thread } assim que o outro lado estiver.
knockout_boardInThread = Tudo pronto. Seu placar está em { $thread }.
knockout_nobodyCame = Cancelado: menos de duas pessoas fizeram check-in.

knockout_picture_alt = Uma chave eliminatória de { $players } participantes.
knockout_picture_more = Outros confrontos: { $count }.

knockout_stages_2 = Final
knockout_stages_4 = Semifinais
knockout_stages_8 = Quartas de final

knockout_decided_play = { $winner } venceu { $loser }
knockout_decided_resigned = { $winner } avança: { $loser } desistiu
knockout_decided_time = { $winner } avança: { $loser } estourou o tempo
knockout_decided_absent = { $winner } avança: { $loser } não apareceu
knockout_decided_left = { $winner } avança: { $loser } saiu do torneio
knockout_decided_walkover = { $winner } avança por W.O. contra { $loser }
knockout_decided_seed = { $winner } avança por ranking contra { $loser }

knockout_bothOut_no-show = { $first } e { $second } estão fora: ninguém apareceu
knockout_bothOut_stalled = { $first } e { $second } estão fora: não jogaram a tempo

knockout_noChampion_no-show = Ninguém apareceu na final, então ninguém leva o título.
knockout_noChampion_stalled = Ninguém terminou a final, então ninguém leva o título.
knockout_noChampion_empty = Não sobrou ninguém para a final, então o título fica vago.

knockout_refusals_too-few-players = Um torneio precisa de pelo menos duas pessoas. Espere mais gente entrar.
knockout_refusals_not-in-draw = Você não está neste torneio, ou já saiu da disputa. Acompanhe pela chave.
knockout_refusals_not-your-turn = Ainda não é a hora do seu confronto. Eu chamo quando for.
knockout_refusals_already-ready = Você já confirmou. O placar aparece quando o outro lado confirmar.
knockout_refusals_already-checked-in = Você já fez check-in. Eu chamo quando for a sua vez.
knockout_refusals_pairing-held = Você ou o outro lado joga antes em outro torneio. Eu chamo quando estiverem livres.
knockout_refusals_awaiting-check-in =
    Nem todo mundo fez check-in, e ainda há tempo.
    Início: { $when }
knockout_refusals_still-in = Você ou seu rival ainda está em um torneio, e uma revanche poderia custar o próximo confronto. Tente de novo quando ninguém estiver mais nele.
knockout_refusals_already-started = O torneio já começou. Acompanhe pela chave.

## Arenas

arena_name = Arena
arena_minutes = Quanto dura uma arena. { $usual } por padrão
arena_playNext = Próximo duelo
arena_howItWorks = { $minutes } minutos de duelos, um atrás do outro. Ninguém é eliminado, e vence quem fizer mais pontos.
arena_joinForPing = Entre, e eu chamo você no início. Também dá para chegar depois.
arena_firstArePinged = Só posso chamar os { $most } primeiros no início. Qualquer um pode jogar, mesmo chegando depois.
arena_scoring =
    Uma vitória vale 1, e 2 a partir da { $streak ->
        [3] terceira
       *[other] { $streak }.ª
    } seguida (🔥). No empate, vence quem jogou menos duelos, depois quem chegou antes.
arena_begun = Começou. Aperte **Próximo duelo** a cada duelo.
arena_over = Já terminou.
arena_ends = Termina: { $when }
arena_lastDuels = O tempo acabou. Os últimos duelos estão terminando.
arena_noResults = Ainda sem resultados. Aperte **Próximo duelo** para entrar.
arena_playing = Jogando: { $names }
arena_entrants = Participantes: { $count }
arena_longest = Maior sequência: { $wins }, de { $name }
arena_noTitle = { $name } liderou, mas o título exige { $wins } vitórias jogadas. Não há campeão.
arena_winsFirst = Quem tem { $wins } vitórias jogadas fica à frente.
arena_noDuels = Nenhum duelo foi concluído, então não há campeão.
arena_looking = Procurando um rival…
arena_becomesBoard = Fique aqui: esta mensagem vira o seu placar.
arena_looksUntil = Paro de procurar: { $when }
arena_resting =
    { $minutes ->
        [1] Depois de um abandono você espera um minuto. Começo a procurar: { $when }
       *[other] Depois de um abandono você espera { $minutes } minutos. Começo a procurar: { $when }
    }
arena_stopLooking = Parar de procurar
arena_stopped = Parei de procurar.
arena_noMoreDuels = Não há mais duelos para você nesta arena.
arena_standing =
    { $points ->
        [1] nº { $place } · { $points } pt
       *[other] nº { $place } · { $points } pts
    }
arena_firstDuel = primeiro duelo
arena_uncounted = Este duelo não contou na tabela.
arena_forfeitOnce = Um rival que abandona sem estar perdendo só dá ponto uma vez.
arena_askResign =
    { $minutes ->
        [1] Abandonar este duelo? Seu rival pontua, e você espera um minuto.
       *[other] Abandonar este duelo? Seu rival pontua, e você espera { $minutes } minutos.
    }

arena_columns_points = Pts
arena_columns_duels = Duelos

arena_refusals_time-up = O tempo acabou, e ninguém mais é emparelhado. O pódio vem depois dos últimos duelos.
arena_refusals_full = A arena está cheia, com { $most } participantes.
arena_refusals_departed = Você apagou seus dados durante esta arena, então está fora dela. Pode jogar a próxima.
arena_refusals_not-looking = Não estou procurando um rival para você.
arena_refusals_starts-itself = Esta arena começa sozinha, no horário indicado.
arena_refusals_too-long = `{ $format }` precisa de uma arena de { $needs } minutos. Aumente `minutes` ou escolha um formato que caiba em { $minutes }: { $fitting }.
arena_refusals_no-leaving = Já começou. Para parar, basta não pedir mais duelos.

## Leagues

league_name = Liga
league_howItWorks = Uma semana de duelos por turnos, no seu ritmo. Em um grupo de até { $most }, todos jogam contra todos, um confronto por dia.
league_staysIn = Você continua de uma semana para outra, e quem vence o grupo sobe.
league_noCheckIn = São precisas { $least } pessoas. Não precisa estar no início: eu chamo você a cada confronto.
league_box = Grupo { $box }
league_nextRound = Próximos confrontos: { $when }
league_closes = Termina no máximo: { $when }
league_playedIn = Os confrontos acontecem em { $thread }
league_playing = Em jogo: { $fixtures }
league_newcomers = Entram na próxima semana: { $count }
league_legend = Mais vitórias primeiro. +/− é o saldo de pontos.

league_ahead_between = Empate em vitórias: à frente no confronto direto
league_ahead_points = Empate em vitórias: à frente no +/−
league_ahead_seed = Empate em tudo: começou a semana acima

league_marks_up = subiu
league_marks_down = desceu
league_marks_new = estreia
league_marks_left = saiu

league_myFixtures = Meus confrontos
league_opens = Começa: { $when }
league_opensBoard = Cada botão abre o placar aqui, só para você.

league_how_time = O tempo acabou
league_how_resigned = Por desistência
league_how_walkover = Por W.O.
league_how_lot = Concluído por sorteio no fim da semana

league_boxWinners = Primeiros de grupo
league_noTitle = Ninguém leva o título: é preciso o primeiro lugar e uma vitória em que os dois jogaram.
league_byLot = Inacabados, e concluídos por sorteio: { $count }
league_dropped = Fora, por não atender a nenhuma chamada: { $names }
league_tooFew = Sem jogos: uma liga precisa de { $least } pessoas.
league_stayIn = Quem entrou continua na liga.
league_joinedNextWeek = Você entra na próxima semana, por baixo. Vou chamar você a cada confronto.
league_askResign = Desistir deste confronto? O outro lado vence, e você continua na liga.
league_askLeave = Sair da liga? Seus confrontos restantes ficam com o outro lado. Um em que você já jogou conta como derrota, também no rating, se for ranqueado.
league_left = Você saiu da liga.

league_refusals_too-long = `{ $format }` é longo demais para cinco duelos por turnos em uma semana. Escolha um destes: { $fitting }.
league_refusals_too-few-players = Uma liga precisa de { $least } pessoas. Espere mais gente entrar.
league_refusals_already-started = Esta liga já começou, e não tem outra semana para entrar.
league_refusals_starts-itself = Esta liga começa sozinha, no horário indicado.
league_refusals_no-fixtures = Você não tem confrontos nesta semana.

## Seasons

seasons_season = Temporada { $season }
seasons_ask = Encerrar a temporada { $season }? Os rankings dela continuam visíveis, e todo mundo começa a próxima com um rating novo.
seasons_podiumGoesTo = Se alguém jogou, vou publicar o pódio em <#{ $channelId }>.
seasons_started = Começou a temporada { $season }.

seasons_podium_champion = { $mention } leva o título da temporada { $season }!
seasons_podium_over = Fim da temporada { $season }

seasons_podium_players_duels = Participantes em duelos ranqueados: { $count }
seasons_podium_players_solo = Pessoas que venceram a CPU: { $count }

seasons_podium_noChampion = Desta vez ninguém leva o título: é preciso ter { $wins } vitórias em duelos ranqueados e mais vitórias que derrotas.
seasons_podium_titleRule = O título vai para quem ficar mais acima com pelo menos { $wins } vitórias e mais vitórias que derrotas.

seasons_podium_passedOver_few-wins = Poucas vitórias: { $names }
seasons_podium_passedOver_no-winning-record = Sem mais vitórias que derrotas: { $names }

seasons_podium_left = { $name } saiu do servidor e mantém o título.
seasons_podium_roleUnheld = Por isso, desta vez ninguém recebe { $role }.
seasons_podium_bestSolo = Melhor contra a CPU: **{ $name }**
seasons_podium_next = A **temporada { $season }** já começou, e todo mundo parte do zero.
seasons_podium_until = Fim da temporada: { $when }
seasons_podium_table = Ranking final
seasons_podium_tieRule = Com o mesmo rating, vale quem venceu mais e, depois, quem chegou lá primeiro.

seasons_honours_unnamedCup = Mata-mata
seasons_honours_name = Galeria de títulos
seasons_honours_empty = Ainda não há títulos. Vença uma temporada para estrear a galeria. Ou conquiste um título com `/{ -command } tournament`.
seasons_honours_legend = Títulos deste servidor, do mais recente ao mais antigo.

seasons_lengths_manual = Manuais
seasons_lengths_weekly = Semanais
seasons_lengths_monthly = Mensais
seasons_lengths_quarterly = Trimestrais

seasons_settings_seasons = Temporadas: **{ $length }**
seasons_settings_ends = Fim da temporada { $season }: { $when } ({ $fromNow })
seasons_settings_endsByHand = A temporada { $season } segue até você encerrá-la com `/{ -command }-admin season`.
seasons_settings_results = Pódios: em <#{ $channelId }>
seasons_settings_resultsWherePlayed = Pódios: **no canal do último duelo ranqueado**
seasons_settings_championRole = Cargo para quem vence a temporada: { $role }
seasons_settings_noRole = nenhum

seasons_export_preparing = Preparando os arquivos…
seasons_export_ready = Aqui estão os dados da temporada { $season }, sem tabelas vazias nem membros ocultos.
seasons_export_nothing = Não há nada para exportar: ninguém aparece na temporada { $season } e ainda não há títulos.
seasons_export_ended = Para a temporada que terminou: `/{ -command }-admin export season:{ NUMBER($season, useGrouping: 0) }`
seasons_export_cut = { $file } traz só as primeiras { $rows } linhas.

seasons_columns_place = Posição
seasons_columns_name = Nome
seasons_columns_username = Nome de usuário
seasons_columns_rating = Rating
seasons_columns_wins = Vitórias
seasons_columns_losses = Derrotas
seasons_columns_draws = Empates
seasons_columns_date = Data
seasons_columns_title = Título

seasons_commands_season_about = Encerre a temporada com um pódio e comece uma nova

seasons_commands_export_about = Baixe o ranking e a galeria de títulos em arquivos CSV

seasons_commands_seasons = De quanto em quanto tempo a temporada acaba, à meia-noite no fuso do servidor
seasons_commands_results = O canal para o pódio de cada temporada
seasons_commands_championRole = Um cargo que passa para quem vence cada temporada

seasons_refusals_season-ended = A temporada { $season } já acabou. Use `/{ -command }-admin season` para encerrar a seguinte.

## The noticeboard

noticeboard_title = Mural
noticeboard_topTen = Top 10 · Temporada { $season }
noticeboard_unrated = Ainda não há duelos ranqueados. Comece você!
noticeboard_looking = Procurando rival
noticeboard_openToJoin = Inscrições abertas
noticeboard_solved = Resolveram o enigma de hoje: **{ $count }**
noticeboard_unsolved = Ninguém daqui resolveu o enigma de hoje ainda.
noticeboard_findRival = Buscar rival
noticeboard_playComputer = Jogar com a CPU
noticeboard_daily = Enigma do dia
noticeboard_setting_on = Mural: { $link }
noticeboard_setting_off = Mural: **nenhum**
noticeboard_setting_stuck = Não consigo manter o mural em <#{ $channelId }> atualizado. Confira se lá eu posso ver o canal, enviar mensagens e inserir links. Depois use `/{ -command }-admin setup`.

## Server settings

servers_title = Ajustes deste servidor
servers_saved = Salvo. Os duelos em andamento mantêm o tempo por jogada.
servers_clock = Tempo por jogada: **{ $seconds } s**
servers_format = Formato dos duelos: **{ $format }**
servers_channel = Onde jogar: <#{ $channelId }> e tópicos
servers_anywhere = Onde jogar: **qualquer canal**
servers_pingsOn = Menções: **ativadas**
servers_pingsOff = Menções: **desativadas**
servers_language = Idioma: **{ $name }**
servers_automatic = O do Discord
servers_howToChange = Para mudar algo, use `/{ -command }-admin settings` com a opção correspondente.
servers_channelGone = O canal de jogo foi excluído, então dá para jogar em qualquer um. Escolha outro com `channel` ou use `anywhere`.
servers_chosenGone = O canal de `{ $option }` foi excluído ou não consigo mais vê-lo. Escolha outro ou use `clear`.
servers_channelHidden = Não consigo ver esse canal, então lá só posso responder. Para que eu possa publicar, me dê a permissão Ver canal.

servers_commands_settings_about = Veja ou altere os ajustes deste servidor
servers_commands_settings_clock = Segundos para responder a uma jogada em um duelo
servers_commands_settings_format = O formato dos duelos que não indicam nenhum
servers_commands_settings_channel = Limite o jogo a este canal e aos tópicos dele
servers_commands_settings_anywhere = Libere de novo o jogo em todos os canais
servers_commands_settings_pings = Se o bot pode mencionar quem está jogando
servers_commands_settings_language = O idioma das mensagens públicas
servers_commands_settings_clear = Volta uma configuração ao padrão

servers_refusals_barred = Você levou uma suspensão dos duelos deste servidor. Quem o administra pode retirá-la.
servers_refusals_needs-server = Isso só funciona em um servidor que me adicionou. Tente por lá.
servers_refusals_wrong-channel = Neste servidor o jogo é em <#{ $channelId }>. Tente por lá.
servers_refusals_not-manager = Isso exige a permissão Gerenciar servidor. Peça a quem o administra.
servers_refusals_channel-and-anywhere = `channel` e `anywhere` se contradizem. Informe só um deles.
servers_refusals_set-and-clear = Você definiu e limpou `{ $name }` ao mesmo tempo. Escolha só uma das opções.
servers_refusals_bot-absent = Este servidor tem meus comandos, mas não meu bot, então posso responder, mas não publicar. Me convide de novo com o escopo `bot`.
servers_refusals_unseen = Ninguém mais veria isso, porque aqui você não tem { $permissions }. Tente outro canal ou peça a quem administra o servidor para me adicionar.
servers_refusals_cannot-post = Não consigo publicar em <#{ $channelId }>. Lá me falta: { $permissions }. Corrija isso ou escolha outro canal com `{ $option }`.

servers_permissions_ViewChannel = Ver canal
servers_permissions_SendMessages = Enviar mensagens
servers_permissions_SendMessagesInThreads = Enviar mensagens em tópicos
servers_permissions_UseExternalApps = Usar apps externos
servers_permissions_EmbedLinks = Inserir links

## Setup

setup_setUp = Configurar
setup_title = Configurar em <#{ $channelId }>
setup_done = Este servidor está configurado
setup_unfinished = A configuração está incompleta
setup_skipped = { $step }: ficou de fora
setup_blocked = Não é possível aqui: { $steps }
setup_zoneHint = Para outro fuso, use `/{ -command }-admin setup` com `timezone`.
setup_zoneKept = Este servidor já tem um fuso, que fica como está. Para mudar, use `/{ -command }-admin settings`.
setup_more = O idioma, os prêmios e o resto estão em `/{ -command }-admin settings`.
setup_help_title = Para quem administra
setup_help_text = Aperte **Configurar** no canal de jogos para ter um mural, temporadas e mais. Em `/{ -command }-admin settings` está o resto, como o idioma. Para `/{ -command } daily` também há um resumo diário.
setup_noticeboard_about = Uma mensagem que se atualiza sozinha: o top 10 e quem procura um duelo.
setup_noticeboard_pin = Fixe a mensagem para que todos a encontrem.
setup_recap_label = Resumo diário
setup_recap_about = O ranking do enigma de ontem, toda manhã às { $time }.
setup_seasons_label = Temporadas mensais
setup_seasons_about = No dia 1º, o título é entregue e todos os ratings recomeçam.
setup_league_label = Liga semanal
setup_league_about = Duelos por turnos para quem entrar, no seu ritmo. Uma semana nova toda segunda às { $time }.
setup_league_on = Liga semanal: em <#{ $channelId }>
setup_refusals_in-thread = Um tópico ou post de fórum fecha quando fica parado. Tente em um canal de texto.
setup_refusals_cannot-post = Não consigo publicar aqui. Me falta: { $permissions }. Corrija isso e tente de novo, ou use outro canal.
setup_commands_setup_about = Configure este servidor de uma vez, neste canal

## Times and time zones

calendar_examples =
    sexta 20h
    amanhã às 20:30
    daqui a 2 horas
calendar_examplesWithZone =
    sexta 20h UTC-3
    sexta 20h America/Sao_Paulo
calendar_forExample = Escreva, por exemplo, assim:
calendar_ifYouMean = Escreva a data e o horário completos:
calendar_tryThis = { $cause } Tente: { $example }

calendar_problems_unread = Não entendi “{ $words }”.
calendar_problems_unknown-zone = Não sei qual fuso horário é “{ $words }”.
calendar_problems_no-hour = Falta o horário.
calendar_problems_no-day = Isso não indica um dia específico.
calendar_problems_no-such-time = Essa data ou esse horário não existe.
calendar_problems_wrong-weekday = Essa data cai em outro dia da semana.
calendar_problems_past = Esse horário já passou.
calendar_problems_too-far = Faltam mais de { $days } dias para essa data.
calendar_problems_date-order = Nessa data, não dá para saber qual é o dia e qual é o mês.
calendar_problems_which-week = Pode ser nesta semana ou na próxima.
calendar_problems_half-of-day = Pode ser de manhã ou à noite.
calendar_problems_delay-or-hour = Pode ser um prazo ou um horário.
calendar_problems_midnight = Essa meia-noite pode ser o começo ou o fim do dia.
calendar_problems_summer-time = Essa sigla não corresponde ao horário em vigor lá nesse dia.
calendar_problems_repeated = Nessa noite os relógios são atrasados, então esse horário acontece duas vezes.
calendar_problems_skipped = Nessa noite os relógios são adiantados, então esse horário não existe.
calendar_problems_which-night = Pode ser nesta madrugada ou na próxima.

calendar_setting_about = O fuso dos horários digitados e das temporadas: digite uma cidade. O padrão é UTC
calendar_setting_line = Fuso horário: **{ $zone }** (horário local: { $time })
calendar_setting_noMatch = Nenhum fuso corresponde. Tente uma cidade grande perto de você, como São Paulo.

calendar_refusals_needs-repeat = Esse horário se repete toda semana. Acrescente `repeat:weekly` para criar uma série, ou informe um único dia, como `at:sexta 20:00`.
calendar_refusals_unknown-zone = Não conheço nenhum fuso horário chamado “{ $typed }”. Digite uma cidade grande perto de você e escolha na lista, ou informe um nome como `{ $example }`. `UTC` restaura o padrão.

## Roles

roles_noHosts = Equipe de torneios: **só admins**
roles_hosts = Equipe de torneios: admins e { $role }
roles_allowHosts = O Discord esconde `/{ -command }-admin` da equipe de torneios até você liberá-lo para o cargo em Configurações do servidor → Integrações. Desses comandos, a equipe só pode usar `void`.
roles_hostsGone = O cargo da equipe de torneios foi excluído. Escolha outro com `hosts` ou use `clear`.
roles_championRoleGone = O cargo para quem vence a temporada foi excluído. Escolha outro com `champion-role` ou use `clear`.
roles_cupRoleGone = O cargo de prêmio de um torneio foi excluído e não pode ser entregue. Para oferecer outro, abra um novo torneio com `role`.
roles_unseenChannels = Não consigo ver o que um cargo de prêmio permite nos canais ocultos para mim.
roles_championLeft = Quem ganhou { $role } por último saiu do servidor. O cargo espera o próximo título.
roles_championLost = Quem ganhou { $role } por último não o tem mais. Devolva-o manualmente ou deixe-o para o próximo título.
roles_stillOwed = Ainda não entreguei { $role } a quem levou o último título. Corrija isso e abra as configurações de novo para eu entregá-lo.
roles_passingNow = Não consegui entregar { $role } a quem levou o último título. Estou tentando de novo agora.
roles_notPassed = Não consegui entregar { $role } a quem levou o último título. Preciso da permissão Gerenciar cargos e de um cargo mais alto, e o prêmio não pode ter permissões de moderação nem outros membros.
roles_twoFactor = Não consegui entregar { $role }: este servidor exige autenticação de dois fatores para moderar. Peça a quem mantém este bot que a ative na própria conta do Discord e abra as configurações de novo.

roles_commands_settings_hosts = Um cargo que pode anular duelos de outras pessoas e organizar os eventos que houver

roles_refusals_try-again = O Discord não me informou a tempo os cargos deste servidor, então nada mudou. Tente de novo.
roles_refusals_bot-not-in-server = Este servidor tem meus comandos, mas não sou membro dele, então não posso dar cargos. Quem o administra pode me adicionar pelo meu link de convite.
roles_refusals_role-gone = Esse cargo foi excluído. Escolha outro.
roles_refusals_everyone-prize = Todo mundo já tem esse cargo, então ele não pode ser um prêmio. Crie um para quem vencer e escolha-o.
roles_refusals_managed = { $role } pertence a um bot ou a uma integração, então ninguém pode dá-lo. Crie um cargo para quem vencer e escolha-o.
roles_refusals_held-by-others = Alguém tem { $role } sem tê-lo ganhado, então ele não pode ser um prêmio: pode dar permissões em canais que não vejo. Retire-o ou crie um cargo para o prêmio.
roles_refusals_is-hosts = { $role } é o cargo da equipe de torneios (`hosts`) e não pode ser um prêmio: ninguém deve entrar nela por vencer. Escolha outro cargo.
roles_refusals_moderates = { $role } tem permissões de moderação ({ $permissions }), então não pode ser um prêmio. Remova-as ou escolha outro cargo.
roles_refusals_moderates-channel = { $role } tem permissões de moderação em { $channel } ({ $permissions }), então não pode ser um prêmio. Remova-as ou escolha outro cargo.
roles_refusals_member-lacks-permission = Para oferecer { $role } como prêmio, você precisa da permissão Gerenciar cargos. Peça a alguém que a tenha.
roles_refusals_member-lacks-rank = { $role } não está abaixo do seu cargo mais alto, então você não pode oferecê-lo como prêmio. Escolha um cargo mais baixo ou peça a alguém com um mais alto.
roles_refusals_bot-lacks-permission = Para dar { $role }, preciso da permissão Gerenciar cargos. Ative-a para o meu cargo em Configurações do servidor → Cargos.
roles_refusals_bot-lacks-rank = Só posso dar cargos que estejam abaixo do meu. Arraste meu cargo para cima de { $role } em Configurações do servidor → Cargos.
roles_refusals_everyone-hosts = Assim qualquer pessoa poderia anular duelos. Escolha outro cargo. Para que todo mundo possa usar `/{ -command } tournament`, ajuste `organisers`.
roles_refusals_is-prize = { $role } é um prêmio, em disputa ou já entregue, e ninguém deve entrar na equipe de torneios por vencer. Escolha outro cargo.

## Moderation

moderation_voided = O duelo foi anulado. Ele não conta.
moderation_which = Qual duelo devo anular?
moderation_barred = { $mention } está fora dos duelos e do ranking deste servidor.
moderation_unbarred = { $mention } pode voltar a duelar aqui.

moderation_commands_void_about = Anule o duelo em andamento de um membro, sem afetar o rating
moderation_commands_void_player = Qualquer uma das duas pessoas do duelo
moderation_commands_void_rival = A outra pessoa, se houver vários duelos por turnos

moderation_commands_bar_about = Suspenda alguém dos duelos e do ranking deste servidor
moderation_commands_bar_player = Um membro, ou o id de alguém que já saiu
moderation_commands_bar_lift = Retire a suspensão

moderation_refusals_no-duel-here = Essa pessoa não tem duelo em andamento neste servidor, então não há o que anular.
moderation_refusals_not-host = Isso exige a permissão Gerenciar servidor ou o cargo de `hosts`. Peça a quem administra o servidor.
moderation_refusals_own-duel = Você não pode anular seu próprio duelo. Peça a outra pessoa da equipe de torneios ou a quem administra o servidor.
moderation_refusals_which-duel = Essa pessoa tem { $count } duelos por turnos aqui. Diga qual com `rival`.

## Ping me

pingMe_turnOn = Me avise
pingMe_turnOff = Parar de avisar
pingMe_status_on = Avisos de desafios abertos aqui: **sim**
pingMe_status_off = Avisos de desafios abertos aqui: **não**
pingMe_on = Vou avisar quando alguém procurar um rival em <#{ $channelId }>, no máximo uma vez a cada { $hours } horas. Isso se desliga após { $days } dias sem jogar.
pingMe_off = Não vou avisar você dos desafios abertos daqui.
pingMe_silent = Por enquanto não haverá avisos: este servidor não tem mural ou desligou as menções.

## Privacy

privacy_title = Seus dados
privacy_stored = Guardo seu id do Discord, seus nomes de exibição, seus totais, sequências e ratings, sua última duração e nível, e suas últimas { $rounds } rodadas, até você apagá-los. Cada partida fica guardada por { $matchDays } dias depois de terminar; um jogo em grupo, por { $groupDays }; e suas jogadas no enigma do dia, por cerca de três dias. Nunca leio mensagens.
privacy_close = Recusar desafios
privacy_reopen = Permitir desafios
privacy_hide = Ocultar no ranking
privacy_show = Exibir no ranking
privacy_block = Bloquear alguém
privacy_unblock = Desbloquear alguém
privacy_blocked = Você bloqueou { $mention }, que não receberá aviso.
privacy_unblocked = Você desbloqueou { $mention }.
privacy_unblockAll = Limpar bloqueios
privacy_export = Exportar
privacy_exported = Aqui está o que guardei sobre você.
privacy_erase = Apagar
privacy_askErase = Apagar seu nome, partidas, totais e ratings em todos os servidores? Não dá para desfazer, um duelo em andamento vira derrota e você perde os cargos de prêmio. Suas escolhas de privacidade, suspensões e limites diários continuam, com um código no lugar do seu id. As mensagens já publicadas não são apagadas.
privacy_erased = Seus dados foram apagados.

privacy_status_open = Desafios: **permitidos**
privacy_status_closed = Desafios: **recusados**
privacy_status_listed = Ranking: **você aparece**
privacy_status_hidden = Ranking: **você não aparece**
privacy_status_blocked = Membros bloqueados: **{ $count }**

privacy_commands_privacy_about = Exporte ou apague seus dados, bloqueie alguém ou fique de fora

privacy_refusals_block-self = Você não pode se bloquear. Escolha outra pessoa.
privacy_refusals_too-many-blocks = Você pode bloquear no máximo { $most } pessoas. Desfaça um bloqueio ou recuse todos os desafios.
