### Model-translated, and not yet checked by a native speaker.
### en.ftl has the comments, which say where each message stands and what it is given.
###
### Each thing has one name:
###   you           tú
###   the computer  la CPU
###   round         ronda
###   throw         jugada
###   board         marcador
###   slow duel     duelo por turnos
###   rating        puntuación
###   rated or not  puntuable, amistoso
###   pairing       cruce
###   manager       quien administra
###   hosts         equipo de torneos

## The language

language_name = Español
language_sentenceGap = { " " }

## The game and its umpire

game_computer = CPU
game_tie = Empate.
game_throwAgain = Se repite.
game_deuce = Iguales
game_advantage =
    { $who ->
        [you] Ventaja para ti
       *[member] Ventaja { $name }
    }
game_advantageMark = AD
game_tiebreak = Tiebreak { $points }
game_decidingPoint = { $call }, punto decisivo
game_deletedPlayer = Perfil borrado

game_throws_rock = Piedra
game_throws_paper = Papel
game_throws_scissors = Tijera

game_thrown_rock = piedra
game_thrown_paper = papel
game_thrown_scissors = tijera

game_beats_rock = La piedra rompe la tijera.
game_beats_paper = El papel envuelve la piedra.
game_beats_scissors = La tijera corta el papel.

game_won_point =
    { $who ->
        [computer] Punto para la CPU.
       *[member] Punto para { $name }.
    }
game_won_game =
    { $who ->
        [computer] Juego para la CPU.
       *[member] Juego para { $name }.
    }
game_won_set =
    { $who ->
        [computer] Juego y set para la CPU.
       *[member] Juego y set para { $name }.
    }
game_won_match =
    { $who ->
        [computer] Juego, set y partido para la CPU.
       *[member] Juego, set y partido para { $name }.
    }

game_points_0 = 0
game_points_15 = 15
game_points_30 = 30
game_points_40 = 40

game_all_0 = Cero a cero
game_all_15 = 15 iguales
game_all_30 = 30 iguales
game_all_40 = 40 iguales

game_bigPoint_game =
    { $who ->
        [computer] { $call }, bola de juego para la CPU
       *[member] { $call }, bola de juego para { $name }
    }
game_bigPoint_set =
    { $who ->
        [computer] { $call }, bola de set para la CPU
       *[member] { $call }, bola de set para { $name }
    }
game_bigPoint_match =
    { $who ->
        [computer] { $call }, bola de partido para la CPU
       *[member] { $call }, bola de partido para { $name }
    }

game_advantagePoint_game = { $call }, bola de juego
game_advantagePoint_set = { $call }, bola de set
game_advantagePoint_match = { $call }, bola de partido

game_levels_random = Al azar
game_levels_easy = Fácil
game_levels_hard = Difícil

game_computerHabit_rock = La manía de la CPU: abusar de la piedra.
game_computerHabit_paper = La manía de la CPU: abusar del papel.
game_computerHabit_scissors = La manía de la CPU: abusar de la tijera.
game_computerHabit_cycle-up = La manía de la CPU: seguir el ciclo piedra, papel, tijera.
game_computerHabit_cycle-down = La manía de la CPU: seguir el ciclo piedra, tijera, papel.
game_computerHabit_copy = La manía de la CPU: copiar la última jugada rival.
game_computerHabit_beat-last = La manía de la CPU: sacar lo que vence a la última jugada rival.

game_formats_round = Una ronda
game_formats_point = Un punto
game_formats_two-of-three = Dos de tres
game_formats_game = Juego
game_formats_tiebreak = Tiebreak
game_formats_fast4 = Fast4
game_formats_set = Set
game_formats_match = Partido
game_formats_tour = Circuito
game_formats_slam = Slam

game_levelChoices_easy = Fácil · descubre su manía
game_levelChoices_hard = Difícil · te estudia
game_levelChoices_random = Al azar · pura suerte

game_formatChoices_game = Juego · ~10 rondas
game_formatChoices_point = Un punto · 1–2 rondas
game_formatChoices_two-of-three = Dos de tres · ~4 rondas
game_formatChoices_tiebreak = Tiebreak · ~18 rondas
game_formatChoices_match = Partido · ~250 rondas
game_formatChoices_round = Una ronda · vale el empate
game_formatChoices_fast4 = Fast4 · ~50 rondas
game_formatChoices_set = Set · ~100 rondas
game_formatChoices_tour = Circuito · ~250 rondas
game_formatChoices_slam = Slam · ~410 rondas

game_formatsExplained_round = Una ronda: vale el empate (1 ronda)
game_formatsExplained_point = Un punto: sin empate (1 o 2 rondas)
game_formatsExplained_two-of-three = Dos de tres: a 2 puntos (unas 4 rondas)
game_formatsExplained_game = Juego: 0, 15, 30, 40 (unas 10 rondas)
game_formatsExplained_tiebreak = Tiebreak: a 7 puntos (unas 18 rondas)
game_formatsExplained_fast4 = Fast4: un set corto (unas 50 rondas)
game_formatsExplained_set = Set: a 6 juegos (unas 100 rondas)
game_formatsExplained_match = Partido: al mejor de 3 sets (unas 250 rondas)
game_formatsExplained_tour = Circuito: al mejor de 3 sets, con tiebreaks (unas 250 rondas)
game_formatsExplained_slam = Slam: al mejor de 5 sets (unas 410 rondas)

## Everywhere

confirm = Confirmar
neverMind = Mejor no
unchanged = No ha cambiado nada.
calledOff = Suspendido: estuve sin conexión o no pude avisar a nadie.
moved = Continúa aquí: { $link }
timeRanOut = Se acabó el tiempo: { $link }
replaced = Esta copia ya no se actualiza. `/{ -command } { $subcommand }` muestra cómo van las cosas.

commands_rps = Piedra, papel o tijera, con marcador de tenis
commands_admin = Gestiona Rochambeau en este servidor

refusals_unknown-button = No conozco ese botón. `/{ -command } play` publica un marcador nuevo.
refusals_unknown-command = No conozco ese comando u opción. Recarga Discord para actualizar su lista, o mira `/{ -command } help`.
refusals_left-out = Este bot ya no ofrece ese juego.

faults_unavailable = No puedo acceder a mi almacenamiento, así que eso no ha contado. Tu partido está a salvo: reinténtalo en un momento.
faults_full = Mi almacenamiento está lleno, así que eso no ha contado. Tu partido está a salvo: avisa a quien gestione este bot.
faults_uncertain = Mi almacenamiento tarda en responder, así que puede que eso haya contado. Compruébalo en un momento con `/{ -command } score`.
faults_damaged = Uno de los registros guardados está dañado, así que no lo he tocado. Avisa a quien gestione este bot.
faults_newer = Eso lo guardó una versión mía más reciente, así que no lo he tocado. Quien gestione este bot tiene que actualizarlo.
faults_busy = Ahora mismo no doy abasto, así que eso no ha contado. Tu partido está a salvo: reinténtalo en un momento.
faults_bug = Algo ha fallado por mi parte y no ha cambiado nada. Vuelve a intentarlo.

## The terminal game

terminal_player = ti

terminal_moveWords_rock = piedra
terminal_moveWords_paper = papel
terminal_moveWords_scissors = tijera tijeras t

terminal_round_accepts = Escribe piedra (1), papel (2) o tijera (3).
terminal_round_prompt = ¿Qué sacas?
terminal_round_computerMove = Jugada de la CPU: { $move }
terminal_round_win = ¡Ganas!
terminal_round_lose = Pierdes.
terminal_round_tie = Empate.
terminal_round_notAMove = { $typed } no es una jugada. Vuelve a jugar con piedra, papel o tijera.
terminal_round_tooLong = Esa línea pasa de { $limit } caracteres. Vuelve a jugar con piedra, papel o tijera.
terminal_round_noMove = No hubo jugada, así que no se jugó ninguna ronda.

terminal_match_title = Tú vs. CPU · { $format }
terminal_match_howTo = Escribe una jugada y pulsa Enter. Tus puntos van primero. Ctrl-C para salir.
terminal_match_prompt = ¿Piedra (1), papel (2) o tijera (3)?
terminal_match_notAMove = { $typed } no es una opción válida, prueba otra vez
terminal_match_tooLong = Una línea de más de { $limit } caracteres no es una opción válida, prueba otra vez
terminal_match_throws = Sacaste { $own } y la CPU sacó { $theirs }.
terminal_match_set = Set { $number }
terminal_match_games = Juegos: tú { $own }, CPU { $theirs }
terminal_match_sets = Sets: tú { $own }, CPU { $theirs }
terminal_match_won = ¡Ganas! Resultado final: { $score }
terminal_match_lost = Gana la CPU. Resultado final: { $score }
terminal_match_drawn =
    { $rounds ->
        [one] Empate tras { $rounds } ronda. Resultado final: { $score }
       *[other] Empate tras { $rounds } rondas. Resultado final: { $score }
    }
terminal_match_stopped = Partido interrumpido. Marcador: { $call }
terminal_match_stoppedInSet = Partido interrumpido. Marcador: { $sets } ({ $call })

## Help

help_title = Piedra, papel o tijera, con marcador de tenis
help_intro = La piedra rompe la tijera, el papel envuelve la piedra, la tijera corta el papel. Pulsa un botón: un juego dura medio minuto.
help_scoringTitle = Cómo se cuenta
help_scoring = 0, 15, 30, 40, **juego**. Con 40 iguales hay que ganar dos puntos seguidos. Seis juegos son un **set**, y dos sets, el **partido**.
help_classic = El clásico, al mejor de tres sets:
help_commandsTitle = Comandos
help_slowDuels = ¿Horarios distintos? Si un reto se acepta más tarde, el duelo se juega por turnos.
help_moreTitle = Más

help_uses_play = contra la CPU o alguien
help_uses_open = reta a cualquiera
help_uses_group = ¿a quién le toca pagar?
help_uses_daily = el enigma de hoy
help_uses_tournament = copa, arena o liga
help_uses_standings = quién va en cabeza
help_playAlone = contra la CPU

help_commands_help_about = Cómo se juega y cómo se cuenta en el tenis

help_play_easy = Juego rápido
help_play_hard = Juego difícil
help_play_open = Reto abierto

## Matches and duels

matches_board_title = { $first } vs. { $second }
matches_board_chooseThrow = Elige tu jugada.
matches_board_takenBy = quién gana
matches_board_round = Ronda { $round }
matches_board_roundsPlayed =
    { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }
matches_board_wins =
    { $who ->
        [computer] Gana la CPU
       *[member] Gana { $name }
    }
matches_board_draw = Empate
matches_board_noResult = Sin resultado
matches_board_resigned = { $name } se rindió.
matches_board_outOfTime = { $name } se quedó sin tiempo.
matches_board_neitherCame = Nadie llegó a jugar.
matches_board_didNotCome = { $name } no se presentó.
matches_board_voided = Anulado por la moderación.
matches_board_outOfRounds =
    { $rounds ->
        [one] El límite es de { $rounds } ronda.
       *[other] El límite es de { $rounds } rondas.
    }
matches_board_abandoned = Cancelado antes de la primera ronda.
matches_board_lapsed = Nadie volvió para terminarlo.
matches_board_cutShort = Se acabó el tiempo antes de que jugaran las dos partes.
matches_board_byLot = Se acabó el tiempo y se terminó por sorteo: las jugadas selladas contaron y el resto fue al azar.
matches_board_commitment = Ya sellado: { $digits }
matches_board_record = Ver acta
matches_board_resign = Rendirse
matches_board_rematch = Revancha
matches_board_remembers = La CPU recuerda cómo juegas.
matches_board_harder = Más difícil
matches_board_interrupted = Suspendido: estuve demasiado tiempo sin conexión o no pude avisar a nadie.
matches_board_roundOver = Ese botón era de la ronda { $round }, que ya terminó. No se ha jugado nada.

matches_board_bothThrew_rock = Misma jugada: piedra.
matches_board_bothThrew_paper = Misma jugada: papel.
matches_board_bothThrew_scissors = Misma jugada: tijera.

matches_board_saved_game = ¡Bola salvada!
matches_board_saved_set = ¡Bola salvada!
matches_board_saved_match = ¡Bola salvada!

matches_board_length = Duración
matches_board_level = Nivel
matches_board_pickFirst = Juega ya, o elige antes duración y nivel.

matches_story_turningPoint = Momento clave: { $score } en la ronda { NUMBER($round, useGrouping: 0) }, con un { $chance } de probabilidad de ganar.
matches_story_saved =
    { $who ->
        [computer]
            { $points ->
                [one] La CPU salvó { $points } bola de partido.
               *[other] La CPU salvó { $points } bolas de partido.
            }
       *[member]
            { $points ->
                [one] { $name } salvó { $points } bola de partido.
               *[other] { $name } salvó { $points } bolas de partido.
            }
    }
matches_story_longestRun =
    { $who ->
        [computer]
            { $points ->
                [one] Mejor racha: { $points } punto de la CPU.
               *[other] Mejor racha: { $points } puntos de la CPU.
            }
       *[member]
            { $points ->
                [one] Mejor racha: { $points } punto de { $name }.
               *[other] Mejor racha: { $points } puntos de { $name }.
            }
    }
matches_story_chart =
    { $who ->
        [computer] Probabilidad de que gane la CPU:
       *[member] Probabilidad de que gane { $name }:
    }
matches_story_comeback = ¡Remontada desde el { $score }!
matches_story_chartAlt =
    { $who ->
        [computer] Gráfico de la probabilidad de que gane la CPU, punto a punto. Va del { $lowest } al { $highest }.
       *[member] Gráfico de la probabilidad de que gane { $name }, punto a punto. Va del { $lowest } al { $highest }.
    }

matches_duel_stakes = En juego: { $stakes }
matches_duel_unsettled = Sin decidir, nadie debe nada: { $stakes }
matches_duel_rated = Puntuable

matches_duel_unrated_asked = Amistoso, por elección
matches_duel_unrated_short = Amistoso: más corto que un juego
matches_duel_unrated_walkover = Amistoso: victoria sin jugar
matches_duel_unrated_no-server = Amistoso: fuera de un servidor que haya añadido el bot
matches_duel_unrated_new-account = Amistoso: una cuenta tiene menos de { $days } días
matches_duel_unrated_pair-limit = Amistoso: hoy ya jugaron { $duels } duelos puntuables entre sí

matches_duel_waitingForBoth = Faltan las dos jugadas.
matches_duel_throwNow = Te toca.
matches_duel_hasThrown = { $name } ya jugó.
matches_duel_timeEnds = Plazo de { $name }: { $when }
matches_duel_lapses = Caduca: { $when }
matches_duel_call = { $mentions }, toca jugar. Plazo: { $when }
matches_duel_seriesLead = { $name } va ganando { $figures }
matches_duel_seriesLevel = Empate a { $figures }
matches_duel_finished = { $mentions }, el duelo ha terminado.
matches_duel_reminder = { $mentions }, un recordatorio: te toca jugar. Plazo: { $when }
matches_duel_elsewhere = Tu duelo se juega en <#{ $channelId }>. Ve allí para jugarlo.

matches_slow_name = Por turnos
matches_slow_list = Duelos por turnos
matches_slow_others = Tus otras partidas están en `/{ -command } score`.
matches_slow_more = Más
matches_slow_sealed = { $name } ha sellado { $count }
matches_slow_noneSealed = Nada sellado
matches_slow_turn = Le toca a { $name }.
matches_slow_maySeal = { $name } puede sellar { $count } más.
matches_slow_staysSealed = Cada una es secreta hasta su ronda.
matches_slow_nowSlow = Ahora es un duelo por turnos: aviso cada vez que toca jugar.
matches_slow_restored = Me han restaurado desde una copia de seguridad: el resultado puede haber retrocedido, y las jugadas selladas se han anulado.
matches_slow_sealUpTo = Cada jugada queda sellada. Puedes adelantar { $most }, y avisaré a tu rival.
matches_slow_meetThenSeal = Juega una mano por cada una sellada. Luego sella hasta { $most } tuyas.
matches_slow_whileAway = Mientras { $name } no estaba:
matches_slow_latest = Últimas rondas:
matches_slow_drawn = Por sorteo:
matches_slow_deadline = Plazo: { $when }
matches_slow_yourTurn = te toca
matches_slow_theirTurn = le toca
matches_slow_won = ganaste
matches_slow_lost = perdiste
matches_slow_undecided = nadie ganó
matches_slow_staleButton = Ese botón estaba desactualizado, así que no se jugó nada.
matches_slow_inSolo = Tu partido contra la CPU
matches_slow_inLive = Tu duelo en directo con { $name }
matches_slow_inSlow = Tu duelo por turnos con { $name }

matches_career_tally =
    { $win ->
        [one] { $win } victoria
       *[other] { $win } victorias
    }, { $loss ->
        [one] { $loss } derrota
       *[other] { $loss } derrotas
    }{ $draw ->
        [0] { "" }
        [one] , { $draw } empate
       *[other] , { $draw } empates
    }
matches_career_record = En total
matches_career_duelRecord = Duelos: { $tally }

matches_career_soloRecord_random = CPU (Al azar): { $tally }
matches_career_soloRecord_easy = CPU (Fácil): { $tally }
matches_career_soloRecord_hard = CPU (Difícil): { $tally }

matches_career_noRecord = Aún no hay partidos terminados.
matches_career_streak = Victorias seguidas: { $current } (récord: { $best })
matches_career_scope = Suma servidores, temporadas y amistosos.

matches_move_which = ¿En qué juego sacas { $move }?
matches_move_over = Ese partido ya ha terminado, así que esa jugada no cuenta.

matches_resign_which = ¿Qué partido quieres abandonar?
matches_resign_ask = ¿Te rindes en este partido? Contará como derrota.
matches_resign_askUnplayed = ¿Cancelar este partido? No se ha jugado ninguna ronda, así que no se registra.
matches_resign_done = Te has rendido.
matches_resign_doneUnplayed = Cancelado. No se ha registrado nada.

matches_alreadyPlaying_ask = Ya tienes un partido contra la CPU. ¿Sigues con él, o te rindes (cuenta como derrota) y empiezas este: **{ $terms }**?
matches_alreadyPlaying_resume = Seguir
matches_alreadyPlaying_restart = Rendirse y reiniciar
matches_alreadyPlaying_movedOn = El partido ha avanzado desde que pregunté, así que no he cambiado nada.
matches_alreadyPlaying_started = Tu nuevo partido ya ha empezado: el marcador está justo encima.

matches_score_live = `/{ -command } play` trae el marcador aquí abajo.
matches_score_watching = Este partido está en juego.
matches_score_chances = Probabilidad de ganar
matches_score_none = Aquí no hay ningún partido que mostrar.
matches_score_last = Nada en juego. Este es el último resultado.

matches_record_sealed = La semilla de la CPU queda sellada hasta el final del partido. Guarda esta huella y, al terminar, pulsa otra vez **Ver acta** para comprobarla.
matches_record_revealed = Aquí tienes el partido, con la semilla que fijó las jugadas de la CPU. Para comprobarlo, ejecuta `npm run verify -- { $file }` en una copia del código de Rochambeau.
matches_record_commitment = Huella de la semilla de la CPU (SHA-256)
matches_record_seed = La semilla
matches_record_memory = Lo que recordaba de ti (el hash es de seed:memory)

matches_commands_play_about = Empieza un partido, reta a alguien o recupera tu marcador
matches_commands_play_opponent = A quién retas. Omítelo para jugar contra la CPU
matches_commands_play_level = Cómo juega la CPU
matches_commands_play_rated = Si el duelo cuenta para la clasificación (por defecto, sí)
matches_commands_play_stakes = Qué hay en juego, por ejemplo: quien pierda invita a comer
matches_commands_play_format = Cuánto dura el partido
matches_commands_play_private = Muestra el marcador solo para ti

matches_commands_move_about = Haz tu jugada en el partido
matches_commands_move_choice = Tu jugada

matches_commands_score_about = Muestra el marcador en vivo o el último resultado
matches_commands_score_player = De quién. Por defecto, el tuyo

matches_commands_resign_about = Ríndete en tu partido

matches_commands_challenge = Retar a RPS
matches_commands_challengeRenamed = Retar a { -command }

matches_refusals_no-match = No tienes ningún partido en curso. Empieza uno con `/{ -command } play`.
matches_refusals_old-question = Esa pregunta ya se respondió o ha caducado, así que este clic no ha jugado nada.
matches_refusals_never-played = Aún no hay ningún partido que mostrar. Empieza uno con `/{ -command } play`.
matches_refusals_not-your-match = Este partido es de otra persona. Empieza el tuyo con `/{ -command } play`.
matches_refusals_match-gone = Este partido ya no está guardado. Empieza otro con `/{ -command } play`.
matches_refusals_no-record = Solo hay acta de los partidos contra la CPU. Empieza uno con `/{ -command } play`.
matches_refusals_own-record = Esta acta incluye todas las jugadas del partido, así que solo puede verla quien jugó.
matches_refusals_match-over = Ese partido ya terminó. Empieza otro con `/{ -command } play`.
matches_refusals_nothing-to-show = Esa persona aún no ha jugado. Rétala con `/{ -command } play`.
matches_refusals_in-duel = Ya estás en un duelo. Donde se está jugando, `/{ -command } play` vuelve a mostrarlo y con `/{ -command } resign` te rindes.
matches_refusals_nobody-here = Aquí nadie más vería el marcador. Prueba en un servidor o en un chat de grupo.
matches_refusals_rival-cannot-see = Esa persona no podría ver el marcador aquí. Rétala en un canal al que tenga acceso.
matches_refusals_solo-option = `level` y `private` son para partidos contra la CPU. Un duelo es público: omítelos.
matches_refusals_duel-option = `stakes` y `rated` son para duelos. Añade un `opponent` o usa `/{ -command } open`.
matches_refusals_already-thrown = Ya has sacado { $move } en esta ronda, y esa es la jugada que vale.
matches_refusals_terms-fixed = Ya se hizo la primera jugada, así que no se puede cambiar la duración ni el nivel. `/{ -command } play` con otras opciones empieza de nuevo.
matches_refusals_far-ahead = Llevas { $ahead } jugadas de adelanto, que es el máximo. Le toca a { $rival }.
matches_refusals_old-board = Este marcador ha sido sustituido. Usa el más reciente, que puedes recuperar con `/{ -command } play`.
matches_refusals_not-offered = Esa opción no existe. Elige una del menú.

## Challenges

challenges_challenges = { $challenger } reta a { $target }
challenges_challengesAnyone = { $challenger } reta a quien se atreva
challenges_lapses = Caduca: { $when }
challenges_accept = Aceptar
challenges_decline = Rechazar
challenges_withdraw = Retirar
challenges_list = Retos pendientes
challenges_numbered = Reto { $number }
challenges_notPinged = No le he avisado, porque ya se lo pediste en las últimas { $hours } horas.
challenges_allSealed = Todo sellado. Te avisaré cuando vuelva a tocarte.
challenges_sealAhead = Sella ahora hasta { $most } jugadas. Nadie verá ninguna hasta que tu rival juegue contra ella.
challenges_slow = Un duelo por turnos, sin prisa.
challenges_liveOrSlow = Si se acepta en { $minutes } minutos, se juega en directo. Después, por turnos y sin prisa.
challenges_ahead = Adelantar jugadas
challenges_rematchOn = Hay revancha: el marcador está donde estaba el reto.
challenges_termsChanged = Las condiciones han cambiado, así que no se ha aceptado nada. Si estás de acuerdo con estas, pulsa Aceptar en el mensaje más reciente.
challenges_noStakes = Revancha, sin nada en juego.

challenges_closed_declined = Rechazado.
challenges_closed_withdrawn = Retirado.
challenges_closed_lapsed = Caducó sin respuesta.

challenges_commands_open_about = Lanza un reto que cualquiera puede aceptar

challenges_refusals_challenge-self = Tienes que retar a otra persona. Omite `opponent` para jugar contra la CPU.
challenges_refusals_challenge-bot = Los demás bots no juegan. Omite `opponent` para jugar contra la CPU.
challenges_refusals_challenge-closed = Este reto ya no está abierto: alguien lo aceptó o ya terminó. Lanza el tuyo con `/{ -command } open`.
challenges_refusals_challenge-pending = Ya tienes ese reto pendiente. Envíalo de nuevo como comando para cambiar sus condiciones. Caduca: { $when }
challenges_refusals_just-met = Acabas de encontrar rival. Tu marcador está en este canal.
challenges_refusals_own-challenge = Este reto es tuyo. Tiene que aceptarlo otra persona.
challenges_refusals_not-your-challenge = No te toca a ti responder a este reto. Lanza el tuyo con `/{ -command } open`.
challenges_refusals_paused = Esa persona no aceptó tu último reto. Próximo intento: { $when }
challenges_refusals_not-accepting = Esa persona no acepta retos. Prueba con `/{ -command } open`.
challenges_refusals_you-blocked = Has bloqueado a esa persona. Puedes desbloquearla en `/{ -command } privacy`.
challenges_refusals_rival-deleted = Esa persona ha borrado sus datos. Lanza un reto con `/{ -command } open`.
challenges_refusals_rival-barred = Esa persona tiene vetados los duelos de este servidor. Prueba con `/{ -command } open`.
challenges_refusals_cannot-take = Ahora mismo no puedes aceptar este reto. Lanza el tuyo con `/{ -command } open`.
challenges_refusals_not-now = Ahora mismo no se puede aceptar este reto. Sigue en pie: inténtalo de nuevo en un momento.
challenges_refusals_not-challenger = Solo quien lanzó el reto puede adelantar jugadas. Acéptalo para jugar.
challenges_refusals_all-sealed = Has sellado { $most } jugadas, que es el máximo. Ahora le toca a tu rival.
challenges_refusals_one-each = Ya hay un duelo por turnos con esa persona. `/{ -command } score` lo recupera.
challenges_refusals_no-room = Tienes { $most } duelos por turnos y retos pendientes, que es el máximo. Termina uno desde `/{ -command } score` o retira un reto.

## Standings and stats

standings_page = Página { $page } de { $pages }
standings_idle = Sin duelos puntuables desde hace { $days } días.
standings_previous = Anterior
standings_next = Siguiente
standings_statsTitle = Estadísticas de { $name }
standings_rating = Puntuación **{ NUMBER($rating, useGrouping: 0) }**, puesto { $place }
standings_unlistedRating = Puntuación { NUMBER($rating, useGrouping: 0) }, oculta en la clasificación
standings_soloPlace = Puesto { $place } en solitario
standings_throws = Jugadas
standings_against =
    { $who ->
        [computer] Contra la CPU
       *[member] Contra { $name }
    }
standings_recent = Últimos partidos
standings_here = Este servidor, temporada { $season }
standings_ratedRecord = Puntuables: { $tally }

standings_rankings_duels = Duelos
standings_rankings_solo = En solitario

standings_title_duels = Clasificación: Duelos · Temporada { $season }
standings_title_solo = Clasificación: En solitario · Temporada { $season }

standings_empty_duels = Aún no hay duelos puntuables. Empieza uno con `/{ -command } open`.
standings_empty_solo = Aún no hay victorias. Gana a la CPU, a un juego o más, con `/{ -command } play`.

standings_legend_duels = Solo duelos puntuables de la temporada.
standings_legend_solo = Victorias contra la CPU, a un juego o más.

standings_outcomes_win =
    { $who ->
        [computer] Victoria ante la CPU
       *[member] Victoria ante { $name }
    }
standings_outcomes_loss =
    { $who ->
        [computer] Derrota ante la CPU
       *[member] Derrota ante { $name }
    }
standings_outcomes_draw =
    { $who ->
        [computer] Empate con la CPU
       *[member] Empate con { $name }
    }

standings_commands_standings_about = Muestra la clasificación de este servidor
standings_commands_standings_table = Duelos o victorias contra la CPU
standings_commands_standings_season = El número de una temporada anterior

standings_commands_stats_about = Muestra el balance, la puntuación y las manías de alguien
standings_commands_stats_player = De quién. Por defecto, las tuyas
standings_commands_stats_against = Añade su cara a cara con este miembro

standings_refusals_against-self = Un cara a cara necesita dos personas distintas. Elige a otra en `against`.
standings_refusals_no-seasons = Esa tabla no se divide por temporadas. Quita `season`.
standings_refusals_no-such-season = Esa temporada no se ha jugado. Elige una entre la 1 y la { $current }.

standings_columns_rating = Punt.
standings_columns_record = G-P
standings_columns_hard = Dif.
standings_columns_random = Azar
standings_columns_easy = Fácil

## Habits

habits_tells_name = Lo que te delata

habits_tells_after_any = Por costumbre
habits_tells_after_win = Tras ganar una ronda
habits_tells_after_loss = Tras perder una ronda
habits_tells_after_draw = Tras empatar

habits_tells_afterHand_rock = Tras sacar piedra
habits_tells_afterHand_paper = Tras sacar papel
habits_tells_afterHand_scissors = Tras sacar tijera

habits_tells_hands_own_0 = la misma mano otra vez
habits_tells_hands_own_1 = la mano siguiente ({ -rock }→{ -paper }→{ -scissors })
habits_tells_hands_own_2 = la mano anterior ({ -rock }→{ -scissors }→{ -paper })

habits_tells_hands_theirs_0 = la última mano de tu rival
habits_tells_hands_theirs_1 = lo que gana a la última mano de tu rival
habits_tells_hands_theirs_2 = lo que pierde con la última mano de tu rival

habits_tells_tell = { $when } sacas { $hand }.
habits_tells_seldom = { $when } rara vez sacas { $hand }.
habits_tells_count = { $followed } veces de { $chances } (al azar: { $luck })
habits_tells_advice = Si alguien lo ha notado, mejor saca { $hand }.
habits_tells_none = Aún no se nota nada. Un hábito aparece cuando el azar ya no lo explica.
habits_tells_scope = Rondas contadas: { $rounds }. Solo cuentan las últimas { $most }, de partidos terminados. Nadie más lo ve.

habits_saw_name = Lo que vio
habits_saw_summary =
    Aciertos: **{ NUMBER($right, useGrouping: 0) } de { NUMBER($guesses, useGrouping: 0) }**
    Lo normal por azar: { NUMBER($luck, useGrouping: 0) }.
habits_saw_columns = Ronda, su apuesta, certeza → tu jugada
habits_saw_right = Acertó.
habits_saw_noIdea = No tenía ninguna pista.
habits_saw_bluff = No siguió su apuesta, para despistarte.
habits_saw_more = `/{ -command } stats` muestra lo que te delata.

habits_refusals_not-yours = Eso muestra cómo leer a quien jugó, así que solo esa persona puede verlo. Pruébalo tú: `/{ -command } play level:hard`.

## The daily puzzle

daily_name = Enigma diario
daily_title = Enigma diario n.º { NUMBER($day, useGrouping: 0) }
daily_howTo = La CPU sigue una regla oculta, hoy la misma para todo el mundo. Descúbrela y gana { $wins } rondas seguidas en un máximo de { $rounds }.
daily_run = Racha: { $wins } de { $needed }
daily_round = Ronda { $round } de { $most }
daily_legend = 🟩 ganada · ⬜ empate · ⬛ perdida
daily_solved = Resuelto en { $rounds } rondas
daily_unsolved = Sin resolver en { $rounds } rondas
daily_streak = Resueltos seguidos: { $days }
daily_forgiven = Saltarte un día no corta la racha si no pasan más de { $hours } horas entre dos soluciones.
daily_tally = Ganadas: { $won }, empates: { $tied }, perdidas: { $lost }
daily_next = Un intento al día. Próximo enigma: { $when }
daily_share = Compartir
daily_play = Jugar
daily_record = Resueltos: { $solved } de { $begun }
daily_streaks = Resueltos seguidos: { $current } (récord: { $best })
daily_distribution = Según las rondas empleadas:
daily_rounds = Rondas
daily_yesterdays = Este es el enigma de ayer. El de hoy se abre cuando lo termines. Cierre: { $when }
daily_nextIsOut = Ya hay un enigma nuevo: `/{ -command } daily`
daily_hint = La CPU puede repetir un ciclo o reaccionar a rondas anteriores, quizá con una excepción cada pocas rondas.
daily_fromRound = Desde la ronda { $round }

daily_rules_comma = ,{ " " }
daily_rules_cycle = La regla: la CPU repite { $hands }.
daily_rules_answers = La regla: la CPU responde a tu última jugada. { $pairs }.
daily_rules_answer = { $yours } → { $its }
daily_rules_outcome = La regla: tras ganar, la CPU saca { $won }; tras perder, { $lost }; tras un empate, { $tied }.
daily_rules_every = La regla: la CPU saca { $usually }, pero en las rondas { $rounds }, etc., { $instead }.

daily_rules_responses_yours_same = tu última jugada
daily_rules_responses_yours_winner = lo que gana a tu última jugada
daily_rules_responses_yours_loser = lo que pierde contra tu última jugada

daily_rules_responses_its-own_same = otra vez su última jugada
daily_rules_responses_its-own_winner = lo que gana a su última jugada
daily_rules_responses_its-own_loser = lo que pierde contra su última jugada

daily_rules_responses_yours-before_same = tu penúltima jugada
daily_rules_responses_yours-before_winner = lo que gana a tu penúltima jugada
daily_rules_responses_yours-before_loser = lo que pierde contra tu penúltima jugada

daily_recap_title = El enigma de ayer, n.º { NUMBER($day, useGrouping: 0) }
daily_recap_players = Participantes en total: { $count }
daily_recap_run = Días seguidos en que alguien lo resolvió aquí: { $days }
daily_recap_today = El de hoy te espera.
daily_recap_on = Resumen diario: <#{ $channelId }> a las { $time }
daily_recap_next = Próximo resumen: { $when }
daily_recap_off = Resumen diario: **desactivado**
daily_recap_about = Dónde publicar cada mañana la clasificación del enigma de ayer

daily_tables_today_empty = Aquí nadie ha terminado aún el enigma de hoy. Estrénalo con `/{ -command } daily`.
daily_tables_today_legend = Quienes han jugado hoy en este servidor. X: sin resolver.

daily_tables_yesterday_name = Ayer
daily_tables_yesterday_empty = Nadie terminó aquí el enigma de ayer.
daily_tables_yesterday_legend = Quienes jugaron ayer en este servidor. X es sin resolver.

daily_commands_daily_about = El enigma de hoy: descubre la regla oculta de la CPU

daily_refusals_attempted = Ya has gastado tu intento en este enigma. El próximo: { $when }
daily_refusals_closed = Ese enigma ya se ha cerrado. `/{ -command } daily` abre el de hoy.
daily_refusals_earlier-round = Ese botón era de una ronda anterior, así que no se ha jugado nada. Vas por la ronda { $round }: `/{ -command } daily` recupera el marcador.
daily_refusals_shared = Ya has publicado aquí este resultado.
daily_refusals_barred = Tienes un veto en este servidor, así que no puedes publicarlo aquí. Quien lo administra puede levantarlo.

## Group throws

group_start = En grupo
group_throwToJoin = Elige tu jugada para unirte. Se deciden todos los puestos.
group_joined = Participantes: { $count }
group_hostReveals = Las jugadas siguen ocultas hasta que { $host } las muestre.
group_reveals = Se muestran a más tardar: { $when }
group_lapses = Plazo para reunir a dos personas: { $when }
group_throwAgain = Ronda { $round }: si sigues en empate, saca otra vez.
group_thrownMark = ✅ ya ha sacado
group_rarestFirst = Si salen las tres jugadas, gana la menos repetida.
group_first = Gana { $name }
group_last = Último puesto: { $name }
group_lapsed = Se unió muy poca gente, así que no se decidió nada.
group_cancelled = Cancelado por quien lo abrió: no se decidió nada.
group_cancel = Cancelar
group_reveal = Mostrar
group_again = Otra vez
group_waitingFor = Esperando a { $names }

group_reasons_inRound = Ronda { $round }: { $why }
group_reasons_comma = ,{ " " }
group_reasons_beat = ganó a { $hands }
group_reasons_lost = perdió ante { $hands }
group_reasons_rarer = menos repetida que { $hands }
group_reasons_commoner = más repetida que { $hands }
group_reasons_same = misma jugada, sigue el empate
group_reasons_even = las tres por igual, sigue el empate
group_reasons_ahead = por delante de quienes no sacaron
group_reasons_absent = no sacó a tiempo
group_reasons_excluded = fuera del juego, queda detrás
group_reasons_stuck = { $rounds } empates
group_reasons_byLot = puesto por sorteo
group_reasons_earlier = Decidido en una ronda anterior

group_commands_group_about = Piedra, papel o tijera en grupo: de 2 a { $most } personas, del primer puesto al último
group_commands_group_stakes = Qué se decide, por ejemplo: quien pierda paga la comida

group_refusals_already-thrown = Ya has sacado { $move } en esta ronda, y esa es la jugada que vale.
group_refusals_full = Este grupo está completo, con { $most } personas. Abre otro con `/{ -command } group`.
group_refusals_too-late = Ya se han mostrado las primeras jugadas, así que es tarde para unirse. Abre otro grupo con `/{ -command } group`.
group_refusals_settled = Tu puesto ya está decidido, así que no tienes que sacar más.
group_refusals_earlier-round = Ese botón era de una ronda anterior. El grupo va por la ronda { $round }.
group_refusals_not-host = Solo quien abrió el grupo puede mostrar las jugadas antes de tiempo. Si no, se muestran solas.
group_refusals_not-yours = Solo quien abrió el grupo puede cancelarlo.
group_refusals_under-way = Ya se han mostrado jugadas, así que es tarde para cancelar. El grupo sigue hasta el final.
group_refusals_too-few = Antes tienen que sacar al menos dos personas.
group_refusals_over = Este grupo ha terminado. Abre otro con `/{ -command } group`.
group_refusals_already-again = El siguiente ya está publicado. Búscalo más abajo.
group_refusals_nobody-here = Aquí nadie más vería el grupo. Prueba en un servidor o en un chat de grupo.
group_refusals_barred = No puedes jugar contra otras personas en este servidor. Quien lo administra puede levantar el veto.

## Tournaments

tournaments_startsAt = Comienzo: { $when }
tournaments_startsByHand =
    Lo inicia quien organiza.
    Plazo: { $when }
tournaments_entrants = Participantes: { $count } de { $most }
tournaments_more = y { $count } más
tournaments_join = Unirse
tournaments_leave = Salir
tournaments_start = Empezar
tournaments_cancel = Cancelar
tournaments_champion = Título para { $name }
tournaments_askCancel = ¿Cancelar el torneo para todo el mundo?
tournaments_duelsCarryOn = Los duelos en curso siguen como duelos normales.
tournaments_titles = Torneos ganados: { $count }
tournaments_organisers = Quién abre torneos: **{ $who }**
tournaments_weekly = Cada semana
tournaments_opensAt = Apertura de inscripciones: { $when }
tournaments_prize = Premio: { $role }
tournaments_nextCup = Próximo torneo: { $when }
tournaments_seriesCancelled = La serie semanal ha terminado.
tournaments_seriesEmpty =
    { $weeks ->
        [3] Tras tres semanas sin jugarse, la serie ha terminado.
       *[other] Tras { $weeks } semanas sin jugarse, la serie ha terminado.
    }
tournaments_askSeries = ¿Saltar solo esta semana o terminar la serie semanal para siempre?
tournaments_skipWeek = Saltar esta semana
tournaments_stopSeries = Terminar la serie
tournaments_thisWeek = Esta semana: { $when }
tournaments_events = Torneos de este servidor
tournaments_underWay = En juego
tournaments_joined = Inscripciones: { $players }
tournaments_howToOpen = Cada botón recupera su torneo. Para abrir otro, usa `/{ -command } tournament` con una opción, como `name`.
tournaments_howToMove = Si el torneo está en otro canal, su botón lo traslada aquí.
tournaments_channelGone = Su canal se ha eliminado o está oculto para mí. Déjame verlo, o traslada el torneo con `/{ -command } tournament` desde otro canal.
tournaments_unseen = No pude publicar el torneo en { $channel }. Dame permiso allí o trasládalo con `/{ -command } tournament` desde otro canal.

tournaments_closed_cancelled = El torneo se canceló.
tournaments_closed_skipped = Esta semana no se juega.
tournaments_closed_unstarted = Cerrado: nadie lo puso en marcha.
tournaments_closed_too-few = Cerrado: se unieron menos de dos personas.
tournaments_closed_missed = Suspendido: estaba sin conexión cuando debía abrirse o empezar.

tournaments_who_managers = Admins
tournaments_who_everyone = Cualquiera

tournaments_commands_tournament_about = Abre una eliminatoria, una arena o una liga, o recupera una
tournaments_commands_tournament_format = Cuánto dura cada cruce. Por defecto, un juego
tournaments_commands_tournament_name = Cómo se llamará
tournaments_commands_tournament_starts = Minutos hasta que empiece automáticamente
tournaments_commands_tournament_at = Cuándo empieza, en la zona horaria del servidor, como viernes 20:00
tournaments_commands_tournament_repeat = Repetirlo cada semana a la misma hora
tournaments_commands_tournament_role = Un rol que pasa a quien gane cada torneo
tournaments_commands_tournament_style = Eliminatoria por defecto. Arena: duelos sin parar. Liga: una semana, a tu ritmo

tournaments_commands_organisers = Quién puede abrir un torneo

tournaments_refusals_managers-organise = Aquí solo abren torneos quienes administran el servidor. Pueden cambiarlo en `/{ -command }-admin settings`.
tournaments_refusals_bot-cannot-post = Necesito poder escribir aquí para anunciar los cruces. Dame { $permissions } en <#{ $channelId }>, o usa otro canal.
tournaments_refusals_thread-locked = Este hilo está bloqueado, así que nadie podría pulsar un botón en él. Desbloquéalo o usa otro canal.
tournaments_refusals_bot-not-in-thread = No estoy en este hilo privado, así que no podría anunciar los cruces. Mencióname aquí para añadirme, o usa otro canal.
tournaments_refusals_bot-not-in-server = Este servidor tiene mis comandos pero no mi bot, así que no podría anunciar los cruces. Pide a quien lo administra que me invite de nuevo con el ámbito `bot`.
tournaments_refusals_tournament-elsewhere = Ese torneo está en <#{ $channelId }>. Únete allí.
tournaments_refusals_tournament-over = Este torneo ya terminó. `/{ -command } tournament` abre el siguiente.
tournaments_refusals_not-organiser = Solo puede hacerlo quien abrió el torneo o administra el servidor.
tournaments_refusals_already-joined = Ya te has unido. Te avisaré cuando te toque.
tournaments_refusals_full = El torneo está completo, con { $most } participantes. Habrá sitio si alguien sale.
tournaments_refusals_not-entered = No estás en este torneo.
tournaments_refusals_at-and-starts = `at` y `starts` fijan el comienzo. Usa solo uno: `at:viernes 20:00`, o `starts:30` para dentro de 30 minutos.
tournaments_refusals_under-way = El torneo ya ha empezado.
tournaments_refusals_other-style = `{ $option }` solo sirve con `style:{ $style }`. Añádelo o quita `{ $option }`.
tournaments_refusals_repeat-needs-at = `repeat` necesita un día y una hora. Añade, por ejemplo, `at:viernes 20:00`.
tournaments_refusals_too-many-events = La administración y el equipo de torneos ya tienen { $most } torneos o series, el máximo. Espera a que termine uno o cancélalo: `/{ -command } tournament` sin opciones los muestra.
tournaments_refusals_too-many-by-members = Los miembros ya tienen { $most } torneos abiertos, el máximo. Espera a que termine uno o pide a quien administra que abra el tuyo.
tournaments_refusals_hosts-only = Solo quienes administran y el equipo de torneos pueden usar `repeat` o `role`. Quita esas opciones o pídeles ayuda.
tournaments_refusals_one-each = Ya tienes un torneo abierto. Termínalo o cancélalo antes: `/{ -command } tournament` sin opciones lo muestra.
tournaments_refusals_not-open =
    Aún es pronto para unirse.
    Apertura de inscripciones: { $when }
tournaments_refusals_series-goes-on = Este torneo ya terminó, y la serie semanal continúa. `/{ -command } tournament` muestra el siguiente.

## Knockouts

knockout_unnamed = Torneo
knockout_ready = Jugar
knockout_roundOf =
    { $players ->
        [16] Octavos de final
       *[other] Ronda de { $players }
    }
knockout_bye = { $name } avanza sin rival
knockout_withdrew = { $name } dejó el torneo
knockout_missedCheckIn = Faltaron al pasar lista: { $names }
knockout_earlier =
    { $count ->
        [one] { $count } resultado anterior sin mostrar.
       *[other] { $count } resultados anteriores sin mostrar.
    }
knockout_legend = (1) cabeza de serie · ⏳ pulsa Jugar · ✅ en espera · 🎾 jugando
knockout_call =
    Llegó la hora: quien no pulse **Jugar** pierde por W.O.
    Plazo: { $when }
knockout_waitingForRival = Ya has confirmado. El marcador saldrá aquí en cuanto confirme tu rival.
knockout_higherSeedThrough = { $name } avanza por ser mejor cabeza de serie.
knockout_walkover = { $name } avanza por W.O.
knockout_neitherThrough = Los dos quedan fuera del torneo.
knockout_askResign = ¿Te rindes en este partido? Tu rival avanza y quedas fuera del torneo.
knockout_askLeave = ¿Salir del torneo? Tu rival gana por W.O. y no podrás volver a unirte.
knockout_left = Has salido del torneo.
knockout_askLeaveInPlay = ¿Salir del torneo? Te rindes en el partido en curso: cuenta como derrota y, si es puntuable, afecta a tu puntuación. No podrás volver a unirte.
knockout_rivalBusy = Ya has confirmado. Tu rival está en otro duelo, así que le aviso otra vez.
knockout_playedIn = Se juega en { $thread }
knockout_checkIn = Aquí estoy
knockout_checkInAhead = Pasaré lista { $minutes } minutos antes.
knockout_checkInOpen = Estoy pasando lista.
knockout_checkInCall =
    Pulsa **Aquí estoy** para conservar tu plaza.
    Comienzo: { $when }
knockout_checkInClosed = Ya he terminado de pasar lista: { $link }
knockout_checkedIn = Asistencia confirmada. Te avisaré cuando te toque.
knockout_reserve = El cuadro está completo, así que eres suplente. Si alguien falta al pasar lista, su sitio pasa a quien lleve más tiempo esperando. Te avisaré si entras.
knockout_reserves = Suplentes: { $count }
knockout_noTitle = { $name } llegó al final sin jugar, así que el título queda desierto.
knockout_heldLegend = ⏸️ juega antes en otro torneo
knockout_waitingInThread = Ya has confirmado. El marcador saldrá en { $thread } en cuanto confirme tu rival.
knockout_boardInThread = Todo listo. Tu marcador está en { $thread }.
knockout_nobodyCame = Suspendido: se presentaron menos de dos personas.

knockout_picture_alt = Un cuadro eliminatorio de { $players } participantes.
knockout_picture_more = Otros cruces: { $count }.

knockout_stages_2 = Final
knockout_stages_4 = Semifinales
knockout_stages_8 = Cuartos de final

knockout_decided_play = { $winner } ganó a { $loser }
knockout_decided_resigned = { $winner } avanza: { $loser } se rindió
knockout_decided_time = { $winner } avanza: { $loser } agotó su tiempo
knockout_decided_absent = { $winner } avanza: { $loser } no se presentó
knockout_decided_left = { $winner } avanza: { $loser } dejó el torneo
knockout_decided_walkover = { $winner } avanza por W.O. ante { $loser }
knockout_decided_seed = { $winner } avanza por ranking ante { $loser }

knockout_bothOut_no-show = { $first } y { $second }, fuera: nadie se presentó
knockout_bothOut_stalled = { $first } y { $second }, fuera: no sacaron a tiempo

knockout_noChampion_no-show = Nadie se presentó a la final, así que el título queda desierto.
knockout_noChampion_stalled = Nadie terminó la final, así que el título queda desierto.
knockout_noChampion_empty = No quedó nadie para la final, así que el título queda desierto.

knockout_refusals_too-few-players = Un torneo necesita al menos dos participantes. Espera a que se una alguien más.
knockout_refusals_not-in-draw = No estás en este torneo, o ya has quedado fuera. Síguelo en el cuadro.
knockout_refusals_not-your-turn = Aún no es la hora de tu cruce. Te avisaré cuando llegue.
knockout_refusals_already-ready = Ya has confirmado. El marcador saldrá cuando confirme tu rival.
knockout_refusals_already-checked-in = Ya confirmaste tu asistencia. Te avisaré cuando te toque.
knockout_refusals_pairing-held = Tú o tu rival tienen antes un cruce en otro torneo. Te avisaré cuando haya terminado.
knockout_refusals_awaiting-check-in =
    Aún falta gente por presentarse, y todavía tiene tiempo.
    Comienzo: { $when }
knockout_refusals_still-in = Alguien de este duelo sigue en un torneo, y una revancha podría costar el próximo cruce. Inténtalo cuando quede fuera o el torneo termine.
knockout_refusals_already-started = El torneo ya ha empezado. Síguelo en el cuadro.

## Arenas

arena_name = Arena
arena_minutes = Cuánto dura una arena. { $usual } por defecto
arena_playNext = Siguiente duelo
arena_howItWorks = { $minutes } minutos de duelos, uno tras otro. Nadie queda eliminado y gana quien sume más puntos.
arena_joinForPing = Únete y te aviso al empezar. También puedes llegar tarde.
arena_firstArePinged = Al empezar solo puedo avisar a los { $most } primeros. Cualquiera puede jugar, aunque llegue tarde.
arena_scoring =
    Una victoria vale 1, y 2 desde la { $streak ->
        [3] tercera
       *[other] { $streak }.ª
    } seguida (🔥). Desempata quien jugó menos duelos, y luego quien llegó antes.
arena_begun = Ya empezó. Pulsa **Siguiente duelo** para cada duelo.
arena_over = Ya terminó.
arena_ends = Termina: { $when }
arena_lastDuels = Se acabó el tiempo. Están terminando los últimos duelos.
arena_noResults = Aún no hay resultados. Pulsa **Siguiente duelo** para entrar.
arena_playing = Jugando: { $names }
arena_entrants = Participantes: { $count }
arena_longest = Mejor racha: { $wins }, de { $name }
arena_noTitle = { $name } quedó en cabeza, pero el título exige { $wins } victorias jugadas. No hay campeón.
arena_winsFirst = Van delante quienes tienen { $wins } victorias jugadas.
arena_noDuels = No se terminó ningún duelo, así que no hay campeón.
arena_looking = Buscando rival…
arena_becomesBoard = Quédate aquí: este mensaje será tu marcador.
arena_looksUntil = Dejo de buscar: { $when }
arena_resting =
    { $minutes ->
        [1] Tras un abandono esperas un minuto. Empiezo a buscar: { $when }
       *[other] Tras un abandono esperas { $minutes } minutos. Empiezo a buscar: { $when }
    }
arena_stopLooking = Dejar de buscar
arena_stopped = Dejé de buscar.
arena_noMoreDuels = No te quedan más duelos en esta arena.
arena_standing =
    { $points ->
        [one] n.º { $place } · { $points } pto.
       *[other] n.º { $place } · { $points } ptos.
    }
arena_firstDuel = primer duelo
arena_uncounted = Este duelo no contó para la tabla.
arena_forfeitOnce = Un rival que abandona sin ir perdiendo solo da un punto una vez.
arena_askResign =
    { $minutes ->
        [1] ¿Abandonar este duelo? Tu rival puntúa y tú esperas un minuto.
       *[other] ¿Abandonar este duelo? Tu rival puntúa y tú esperas { $minutes } minutos.
    }

arena_columns_points = Ptos.
arena_columns_duels = Duelos

arena_refusals_time-up = Se acabó el tiempo y no hay más emparejamientos. El podio llega tras los últimos duelos.
arena_refusals_full = La arena está llena, con { $most } participantes.
arena_refusals_departed = Borraste tus datos durante esta arena, así que quedas fuera. Puedes jugar la próxima.
arena_refusals_not-looking = No te estoy buscando rival.
arena_refusals_starts-itself = Esta arena empieza sola, a la hora indicada.
arena_refusals_too-long = `{ $format }` necesita una arena de { $needs } minutos. Sube `minutes` o elige un formato que quepa en { $minutes }: { $fitting }.
arena_refusals_no-leaving = Ya empezó. Para dejar de jugar, basta con no pedir más duelos.

## Leagues

league_name = Liga
league_howItWorks = Una semana de duelos por turnos, a tu ritmo. En un grupo de hasta { $most }, juegan todos contra todos, una jornada al día.
league_staysIn = Sigues dentro de una semana a otra, y quien gana su grupo asciende.
league_noCheckIn = Hacen falta { $least } personas. No tienes que estar al inicio: te aviso en cada cruce.
league_box = Grupo { $box }
league_nextRound = Próximos cruces: { $when }
league_closes = Cierre, como tarde: { $when }
league_playedIn = Se juega en { $thread }
league_playing = En juego: { $fixtures }
league_newcomers = Entran la próxima semana: { $count }
league_legend = Primero, quien más gana. +/− es la diferencia de puntos.

league_ahead_between = Empate a victorias: delante por los cruces directos
league_ahead_points = Empate a victorias: delante por +/−
league_ahead_seed = Empate en todo: empezó la semana más arriba

league_marks_up = ascendió
league_marks_down = descendió
league_marks_new = recién llega
league_marks_left = salió

league_myFixtures = Mis cruces
league_opens = Empieza: { $when }
league_opensBoard = Cada botón abre ese marcador aquí, solo para ti.

league_how_time = Se agotó el tiempo
league_how_resigned = Por rendición
league_how_walkover = Por W.O.
league_how_lot = Terminado por sorteo al cierre de la semana

league_boxWinners = Primeros de grupo
league_noTitle = El título queda desierto: exige el primer puesto y una victoria en la que jugaran ambas partes.
league_byLot = Sin acabar, y terminados por sorteo: { $count }
league_dropped = Fuera, por no atender ningún aviso: { $names }
league_tooFew = No se juega: una liga necesita { $least } personas.
league_stayIn = Quienes se unieron siguen dentro.
league_joinedNextWeek = Entras la próxima semana, por abajo. Te avisaré en cada cruce.
league_askResign = ¿Rendirte en este cruce? Lo gana tu rival, y sigues en la liga.
league_askLeave = ¿Salir de la liga? Tus rivales pendientes ganan sus cruces. Uno en el que ya hayas jugado cuenta como derrota, también en tu puntuación si es puntuable.
league_left = Has salido de la liga.

league_refusals_too-long = `{ $format }` es demasiado largo para cinco duelos por turnos en una semana. Elige uno de estos: { $fitting }.
league_refusals_too-few-players = Una liga necesita { $least } personas. Espera a que se unan más.
league_refusals_already-started = Esta liga ya ha empezado, y no tiene otra semana a la que unirse.
league_refusals_starts-itself = Esta liga empieza sola, a la hora indicada.
league_refusals_no-fixtures = No tienes cruces esta semana.

## Seasons

seasons_season = Temporada { $season }
seasons_ask = ¿Terminar la temporada { $season }? Sus clasificaciones se podrán seguir consultando, y todo el mundo empezará la siguiente con una puntuación nueva.
seasons_podiumGoesTo = Si alguien ha jugado, publicaré el podio en <#{ $channelId }>.
seasons_started = Empieza la temporada { $season }.

seasons_podium_champion = ¡{ $mention } se lleva el título de la temporada { $season }!
seasons_podium_over = Fin de la temporada { $season }

seasons_podium_players_duels = Participantes en duelos puntuables: { $count }
seasons_podium_players_solo = Personas que ganaron a la CPU: { $count }

seasons_podium_noChampion = El título queda desierto: hacen falta { $wins } victorias en duelos puntuables y más victorias que derrotas.
seasons_podium_titleRule = El título es para quien quede más arriba con al menos { $wins } victorias y más victorias que derrotas.

seasons_podium_passedOver_few-wins = Pocas victorias: { $names }
seasons_podium_passedOver_no-winning-record = Sin más victorias que derrotas: { $names }

seasons_podium_left = { $name } ha dejado el servidor y conserva el título.
seasons_podium_roleUnheld = Por eso, esta vez nadie recibe { $role }.
seasons_podium_bestSolo = Mejor contra la CPU: **{ $name }**
seasons_podium_next = Ya ha empezado la **temporada { $season }**, y todo el mundo parte de cero.
seasons_podium_until = Fin de la temporada: { $when }
seasons_podium_table = Clasificación final
seasons_podium_tieRule = A igual puntuación, cuenta quién tiene más victorias y luego quién llegó antes a esa puntuación.

seasons_honours_unnamedCup = Torneo
seasons_honours_name = Palmarés
seasons_honours_empty = Aún no hay títulos. Gana una temporada y estrena el palmarés. O gana un título con `/{ -command } tournament`.
seasons_honours_legend = Títulos de este servidor, del más reciente al más antiguo.

seasons_lengths_manual = Manuales
seasons_lengths_weekly = Semanales
seasons_lengths_monthly = Mensuales
seasons_lengths_quarterly = Trimestrales

seasons_settings_seasons = Temporadas: **{ $length }**
seasons_settings_ends = Fin de la temporada { $season }: { $when } ({ $fromNow })
seasons_settings_endsByHand = La temporada { $season } sigue hasta que la termines con `/{ -command }-admin season`.
seasons_settings_results = Podios: en <#{ $channelId }>
seasons_settings_resultsWherePlayed = Podios: **en el canal del último duelo puntuable**
seasons_settings_championRole = Rol para quien gana la temporada: { $role }
seasons_settings_noRole = ninguno

seasons_export_preparing = Preparando los archivos…
seasons_export_ready = Aquí tienes los datos de la temporada { $season }, sin tablas vacías ni miembros ocultos.
seasons_export_nothing = No hay nada que exportar: nadie figura en la temporada { $season } y aún no hay títulos.
seasons_export_ended = Para la temporada que ha terminado: `/{ -command }-admin export season:{ NUMBER($season, useGrouping: 0) }`
seasons_export_cut = { $file } solo contiene las primeras { $rows } filas.

seasons_columns_place = Puesto
seasons_columns_name = Nombre
seasons_columns_username = Nombre de usuario
seasons_columns_rating = Puntuación
seasons_columns_wins = Victorias
seasons_columns_losses = Derrotas
seasons_columns_draws = Empates
seasons_columns_date = Fecha
seasons_columns_title = Título

seasons_commands_season_about = Termina la temporada con un podio y empieza una nueva

seasons_commands_export_about = Descarga la clasificación y el palmarés en archivos CSV

seasons_commands_seasons = Cada cuánto terminan las temporadas, a medianoche en la zona horaria del servidor
seasons_commands_results = El canal para el podio de cada temporada
seasons_commands_championRole = Un rol que pasa a quien gana cada temporada

seasons_refusals_season-ended = La temporada { $season } ya terminó. Usa `/{ -command }-admin season` para terminar la siguiente.

## The noticeboard

noticeboard_title = Tablón
noticeboard_topTen = Top 10 · Temporada { $season }
noticeboard_unrated = Aún no hay duelos puntuables. ¡Estrena la tabla!
noticeboard_looking = Buscan rival
noticeboard_openToJoin = Inscripción abierta
noticeboard_solved = Han resuelto el enigma de hoy: **{ $count }**
noticeboard_unsolved = Aquí nadie ha resuelto aún el enigma de hoy.
noticeboard_findRival = Buscar rival
noticeboard_playComputer = Jugar con la CPU
noticeboard_daily = Enigma diario
noticeboard_setting_on = Tablón: { $link }
noticeboard_setting_off = Tablón: **ninguno**
noticeboard_setting_stuck = No puedo mantener al día el tablón de <#{ $channelId }>. Comprueba que allí puedo ver el canal, enviar mensajes e insertar enlaces. Después usa `/{ -command }-admin setup`.

## Server settings

servers_title = Ajustes de este servidor
servers_saved = Guardado. Los duelos en curso conservan su tiempo por jugada.
servers_clock = Tiempo por jugada: **{ $seconds } s**
servers_format = Formato de los duelos: **{ $format }**
servers_channel = Canal: <#{ $channelId }> y sus hilos
servers_anywhere = Canal: **cualquiera**
servers_pingsOn = Menciones: **activadas**
servers_pingsOff = Menciones: **desactivadas**
servers_language = Idioma: **{ $name }**
servers_automatic = El de Discord
servers_howToChange = Para cambiar algo, usa `/{ -command }-admin settings` con su opción.
servers_channelGone = El canal de juego se ha eliminado, así que se puede jugar en cualquiera. Elige otro con `channel` o usa `anywhere`.
servers_chosenGone = El canal de `{ $option }` se ha eliminado o ya no puedo verlo. Elige otro o usa `clear`.
servers_channelHidden = No puedo ver ese canal, así que allí solo puedo responder. Para que pueda publicar, dame el permiso Ver canal.

servers_commands_settings_about = Muestra o cambia los ajustes de este servidor
servers_commands_settings_clock = Segundos para responder a una jugada en un duelo
servers_commands_settings_format = El formato de los duelos que no indiquen otro
servers_commands_settings_channel = Limita el juego a este canal y sus hilos
servers_commands_settings_anywhere = Vuelve a permitir el juego en todos los canales
servers_commands_settings_pings = Si el bot puede mencionar a quienes juegan
servers_commands_settings_language = El idioma de los mensajes públicos
servers_commands_settings_clear = Devuelve un ajuste a su valor por defecto

servers_refusals_barred = Tienes vetados los duelos de este servidor. Quien lo administra puede levantar el veto.
servers_refusals_needs-server = Esto solo funciona en un servidor que me haya añadido. Pruébalo allí.
servers_refusals_wrong-channel = En este servidor se juega en <#{ $channelId }>. Inténtalo allí.
servers_refusals_not-manager = Hace falta el permiso Gestionar servidor. Pídeselo a quien lo administre.
servers_refusals_channel-and-anywhere = `channel` y `anywhere` se contradicen. Indica solo uno.
servers_refusals_set-and-clear = Has indicado `{ $name }` y a la vez lo has borrado. Elige una de las dos cosas.
servers_refusals_bot-absent = Este servidor tiene mis comandos pero no mi bot, así que puedo responder pero no publicar. Invítame de nuevo con el ámbito `bot`.
servers_refusals_unseen = Nadie más lo vería, porque aquí no tienes { $permissions }. Prueba en otro canal o pide a quien administre el servidor que me añada.
servers_refusals_cannot-post = No puedo publicar en <#{ $channelId }>. Me falta allí: { $permissions }. Corrígelo o elige otro canal con `{ $option }`.

servers_permissions_ViewChannel = Ver canal
servers_permissions_SendMessages = Enviar mensajes
servers_permissions_SendMessagesInThreads = Enviar mensajes en hilos
servers_permissions_UseExternalApps = Usar aplicaciones externas
servers_permissions_EmbedLinks = Insertar enlaces

## Setup

setup_setUp = Configurar
setup_title = Configurar en <#{ $channelId }>
setup_done = Este servidor está configurado
setup_unfinished = La configuración está incompleta
setup_skipped = { $step }: sin activar
setup_blocked = Aquí no es posible: { $steps }
setup_zoneHint = Para otra zona, usa `/{ -command }-admin setup` con `timezone`.
setup_zoneKept = Este servidor ya tiene una zona, y se mantiene. Para cambiarla, usa `/{ -command }-admin settings`.
setup_more = El idioma, los premios y lo demás están en `/{ -command }-admin settings`.
setup_help_title = Para quien administra
setup_help_text = Pulsa **Configurar** en el canal de juegos para tener un tablón, temporadas y más. En `/{ -command }-admin settings` está el resto, como el idioma. Para `/{ -command } daily` también hay un resumen diario.
setup_noticeboard_about = Un mensaje que se actualiza solo: el top 10 y quién busca rival.
setup_noticeboard_pin = Fíjalo para que todo el mundo lo encuentre.
setup_recap_label = Resumen diario
setup_recap_about = La clasificación del enigma de ayer, cada mañana a las { $time }.
setup_seasons_label = Temporadas mensuales
setup_seasons_about = El día 1 se entrega el título y todas las puntuaciones empiezan de nuevo.
setup_league_label = Liga semanal
setup_league_about = Duelos por turnos para quien se una, a su ritmo. Una semana nueva cada lunes a las { $time }.
setup_league_on = Liga semanal: en <#{ $channelId }>
setup_refusals_in-thread = Un hilo o una publicación de foro se cierra cuando no hay actividad. Inténtalo en un canal de texto.
setup_refusals_cannot-post = Aquí no puedo publicar. Me falta: { $permissions }. Corrígelo y repite, o usa otro canal.
setup_commands_setup_about = Configura este servidor de una vez, en este canal

## Times and time zones

calendar_examples =
    viernes 20:00
    mañana a las 8 de la tarde
    en 2 horas
calendar_examplesWithZone =
    viernes 20:00 UTC-6
    viernes 20:00 Europe/Madrid
calendar_forExample = Escríbelo, por ejemplo, así:
calendar_ifYouMean = Escribe la fecha y la hora completas:
calendar_tryThis = { $cause } Prueba: { $example }

calendar_problems_unread = No he entendido «{ $words }».
calendar_problems_unknown-zone = No sé qué zona horaria es «{ $words }».
calendar_problems_no-hour = Falta la hora.
calendar_problems_no-day = Eso no indica un día concreto.
calendar_problems_no-such-time = Esa fecha o esa hora no existe.
calendar_problems_wrong-weekday = Esa fecha cae en otro día de la semana.
calendar_problems_past = Ese momento ya ha pasado.
calendar_problems_too-far = Faltan más de { $days } días para esa fecha.
calendar_problems_date-order = En esa fecha no queda claro cuál es el día y cuál el mes.
calendar_problems_which-week = Puede ser esta semana o la siguiente.
calendar_problems_half-of-day = Puede ser por la mañana o por la tarde.
calendar_problems_delay-or-hour = Puede ser un plazo o una hora del día.
calendar_problems_midnight = Esa medianoche puede ser el principio o el final del día.
calendar_problems_summer-time = Ese día rige allí un horario distinto del que indica esa sigla.
calendar_problems_repeated = Esa noche se atrasa el reloj, así que esa hora se repite.
calendar_problems_skipped = Esa noche se adelanta el reloj, así que esa hora no existe.
calendar_problems_which-night = Puede ser esta madrugada o la siguiente.

calendar_setting_about = La zona horaria de las fechas y las temporadas: escribe una ciudad. Por defecto, UTC
calendar_setting_line = Zona horaria: **{ $zone }** (hora local: { $time })
calendar_setting_noMatch = Ninguna zona coincide. Prueba con una gran ciudad cercana, como Madrid.

calendar_refusals_needs-repeat = Ese momento se repite cada semana. Añade `repeat:weekly` para crear una serie, o indica un solo día, como `at:viernes 20:00`.
calendar_refusals_unknown-zone = No conozco ninguna zona horaria llamada «{ $typed }». Escribe una gran ciudad cercana y elige de la lista, o indica un nombre como `{ $example }`. Con `UTC` vuelve el valor por defecto.

## Roles

roles_noHosts = Equipo de torneos: **solo admins**
roles_hosts = Equipo de torneos: admins y { $role }
roles_allowHosts = Discord oculta `/{ -command }-admin` al equipo de torneos hasta que lo permitas para su rol en Ajustes del servidor → Integraciones. De sus comandos, el equipo solo puede usar `void`.
roles_hostsGone = El rol del equipo de torneos se ha eliminado. Elige otro con `hosts` o usa `clear`.
roles_championRoleGone = El rol para quien gana la temporada se ha eliminado. Elige otro con `champion-role` o usa `clear`.
roles_cupRoleGone = El rol de premio de un torneo se ha eliminado y no se puede entregar. Para ofrecer otro, abre un torneo nuevo con `role`.
roles_unseenChannels = No puedo ver qué permite un rol de premio en los canales ocultos para mí.
roles_championLeft = Quien ganó { $role } por última vez ha dejado el servidor. El rol espera al próximo título.
roles_championLost = Quien ganó { $role } por última vez ya no lo tiene. Devuélveselo a mano o déjalo para el próximo título.
roles_stillOwed = Aún no he entregado { $role } a quien ganó el último título. Corrígelo y vuelve a abrir los ajustes para que se lo entregue.
roles_passingNow = No pude entregar { $role } a quien ganó el último título. Lo estoy intentando de nuevo.
roles_notPassed = No pude entregar { $role } a quien ganó el último título. Necesito el permiso Gestionar roles y un rol superior, y el premio no puede tener permisos de moderación ni otros miembros.
roles_twoFactor = No pude entregar { $role }: este servidor exige la autenticación en dos pasos para moderar. Pide a quien gestiona este bot que la active en su cuenta de Discord y vuelve a abrir los ajustes.

roles_commands_settings_hosts = Un rol que puede anular duelos ajenos y organizar los eventos que haya

roles_refusals_try-again = Discord no me ha dado a tiempo los roles de este servidor, así que no ha cambiado nada. Inténtalo de nuevo.
roles_refusals_bot-not-in-server = Este servidor tiene mis comandos, pero no soy miembro, así que no puedo dar roles. Quien lo administre puede añadirme con mi enlace de invitación.
roles_refusals_role-gone = Ese rol se ha eliminado. Elige otro.
roles_refusals_everyone-prize = Todo el mundo tiene ya ese rol, así que no puede ser un premio. Crea uno para quien gane y elígelo.
roles_refusals_managed = { $role } pertenece a un bot o a una integración, así que nadie puede darlo. Crea un rol para quien gane y elígelo.
roles_refusals_held-by-others = Alguien tiene { $role } sin haberlo ganado, así que no puede ser un premio: podría dar permisos en canales que no veo. Quítaselo o crea un rol para el premio.
roles_refusals_is-hosts = { $role } es el rol del equipo de torneos (`hosts`) y no puede ser un premio: nadie debe entrar en él por ganar. Elige otro rol.
roles_refusals_moderates = { $role } tiene permisos de moderación ({ $permissions }), así que no puede ser un premio. Quítaselos o elige otro rol.
roles_refusals_moderates-channel = { $role } tiene permisos de moderación en { $channel } ({ $permissions }), así que no puede ser un premio. Quítaselos o elige otro rol.
roles_refusals_member-lacks-permission = Para ofrecer { $role } como premio necesitas el permiso Gestionar roles. Pídeselo a alguien que lo tenga.
roles_refusals_member-lacks-rank = { $role } no está por debajo de tu rol más alto, así que no puedes ofrecerlo como premio. Elige un rol inferior o pídeselo a alguien con uno superior.
roles_refusals_bot-lacks-permission = Para dar { $role } necesito el permiso Gestionar roles. Actívalo para mi rol en Ajustes del servidor → Roles.
roles_refusals_bot-lacks-rank = Solo puedo dar roles que estén por debajo del mío. Arrastra mi rol por encima de { $role } en Ajustes del servidor → Roles.
roles_refusals_everyone-hosts = Así cualquiera podría anular duelos. Elige otro rol. Para que todo el mundo pueda usar `/{ -command } tournament`, ajusta `organisers`.
roles_refusals_is-prize = { $role } es un premio, en juego o ya entregado, y nadie debe entrar en el equipo de torneos por ganar. Elige otro rol.

## Moderation

moderation_voided = El duelo se ha anulado. No cuenta para nada.
moderation_which = ¿Qué duelo anulo?
moderation_barred = { $mention } queda fuera de los duelos y la clasificación de este servidor.
moderation_unbarred = { $mention } puede volver a jugar duelos aquí.

moderation_commands_void_about = Anula el duelo en curso de un miembro, sin que puntúe
moderation_commands_void_player = Cualquiera de las dos personas del duelo
moderation_commands_void_rival = La otra persona, si hay varios duelos por turnos

moderation_commands_bar_about = Veta a alguien en los duelos y la clasificación de este servidor
moderation_commands_bar_player = Un miembro, o el id de alguien que ya se fue
moderation_commands_bar_lift = Levanta el veto

moderation_refusals_no-duel-here = Esa persona no tiene ningún duelo en curso en este servidor, así que no hay nada que anular.
moderation_refusals_not-host = Hace falta el permiso Gestionar servidor o el rol de `hosts`. Pídeselo a quien administre el servidor.
moderation_refusals_own-duel = No puedes anular tu propio duelo. Pídeselo a otra persona del equipo de torneos o a quien administre el servidor.
moderation_refusals_which-duel = Esa persona tiene aquí { $count } duelos por turnos. Indica cuál con `rival`.

## Ping me

pingMe_turnOn = Avísame
pingMe_turnOff = No avisarme más
pingMe_status_on = Avisos de retos abiertos aquí: **sí**
pingMe_status_off = Avisos de retos abiertos aquí: **no**
pingMe_on = Te avisaré cuando alguien busque rival en <#{ $channelId }>, como mucho una vez cada { $hours } horas. Se desactiva tras { $days } días sin jugar.
pingMe_off = No te avisaré de los retos abiertos de aquí.
pingMe_silent = De momento no recibirás avisos: este servidor no tiene tablón o ha desactivado las menciones.

## Privacy

privacy_title = Tus datos
privacy_stored = Guardo tu id de Discord, tus nombres visibles, tus totales, rachas y puntuaciones, tu última duración y nivel, y tus últimas { $rounds } rondas, hasta que los borres. Cada partido se conserva { $matchDays } días desde que termina; una tirada en grupo, { $groupDays }; y tus jugadas del enigma diario, unos tres días. Nunca leo mensajes.
privacy_close = Rechazar retos
privacy_reopen = Permitir retos
privacy_hide = No aparecer
privacy_show = Aparecer
privacy_block = Bloquear a alguien
privacy_unblock = Desbloquear a alguien
privacy_blocked = Has bloqueado a { $mention }. No se le avisará.
privacy_unblocked = Has desbloqueado a { $mention }.
privacy_unblockAll = Quitar bloqueos
privacy_export = Exportar
privacy_exported = Esto es lo que tengo guardado sobre ti.
privacy_erase = Borrar
privacy_askErase = ¿Borrar tu nombre, partidos, totales y puntuaciones en todos los servidores? No se puede deshacer, y pierdes el duelo que tengas en curso y tus roles de premio. Tus ajustes de privacidad, los vetos y los límites diarios se mantienen, con un código en lugar de tu id. Los mensajes ya publicados no se borran.
privacy_erased = Tus datos se han borrado.

privacy_status_open = Retos: **permitidos**
privacy_status_closed = Retos: **rechazados**
privacy_status_listed = Clasificación: **apareces**
privacy_status_hidden = Clasificación: **no apareces**
privacy_status_blocked = Miembros bloqueados: **{ $count }**

privacy_commands_privacy_about = Exporta o borra tus datos, bloquea a alguien o deja de participar

privacy_refusals_block-self = No puedes bloquear tu propia cuenta. Elige a otra persona.
privacy_refusals_too-many-blocks = Puedes bloquear a { $most } personas como máximo. Quita un bloqueo o rechaza todos los retos.
