### Model-translated, and not yet checked by a native speaker.
### en.ftl has the comments, which say where each message stands and what it is given.
###
### Each thing has one name:
###   you           du
###   the computer  der Computer
###   round         Runde
###   throw         Zug
###   board         Spielfeld
###   slow duel     Fernduell
###   rating        Wertung
###   rated or not  gewertet, ungewertet
###   pairing       Partie
###   manager       Admins
###   hosts         Turnierleitung

## The language

language_name = Deutsch
language_sentenceGap = { " " }

## The game and its umpire

game_computer = Computer
game_tie = Unentschieden.
game_throwAgain = Noch mal!
game_deuce = Einstand
game_advantage =
    { $who ->
        [you] Vorteil für dich
       *[member] Vorteil { $name }
    }
game_advantageMark = AD
game_tiebreak = Tiebreak { $points }
game_decidingPoint = { $call }, Entscheidungspunkt
game_deletedPlayer = Gelöschtes Profil

game_throws_rock = Stein
game_throws_paper = Papier
game_throws_scissors = Schere

game_thrown_rock = Stein
game_thrown_paper = Papier
game_thrown_scissors = Schere

game_beats_rock = Stein schleift Schere.
game_beats_paper = Papier umwickelt Stein.
game_beats_scissors = Schere schneidet Papier.

game_won_point =
    { $who ->
        [computer] Punkt für den Computer.
       *[member] Punkt für { $name }.
    }
game_won_game =
    { $who ->
        [you] Spiel für dich.
       *[member] Spiel { $name }.
    }
game_won_set =
    { $who ->
        [you] Spiel und Satz für dich.
       *[member] Spiel und Satz { $name }.
    }
game_won_match =
    { $who ->
        [you] Spiel, Satz und Sieg für dich.
       *[member] Spiel, Satz und Sieg { $name }.
    }

game_points_0 = 0
game_points_15 = 15
game_points_30 = 30
game_points_40 = 40

game_all_0 = Null zu null
game_all_15 = 15 beide
game_all_30 = 30 beide
game_all_40 = 40 beide

game_bigPoint_game =
    { $who ->
        [you] { $call }, Spielball für dich
       *[member] { $call }, Spielball { $name }
    }
game_bigPoint_set =
    { $who ->
        [you] { $call }, Satzball für dich
       *[member] { $call }, Satzball { $name }
    }
game_bigPoint_match =
    { $who ->
        [you] { $call }, Matchball für dich
       *[member] { $call }, Matchball { $name }
    }

game_advantagePoint_game = { $call }, Spielball
game_advantagePoint_set = { $call }, Satzball
game_advantagePoint_match = { $call }, Matchball

game_levels_random = Zufall
game_levels_easy = Leicht
game_levels_hard = Schwer

game_computerHabit_rock = Die Marotte des Computers: am liebsten Stein spielen.
game_computerHabit_paper = Die Marotte des Computers: am liebsten Papier spielen.
game_computerHabit_scissors = Die Marotte des Computers: am liebsten Schere spielen.
game_computerHabit_cycle-up = Die Marotte des Computers: der Reihe nach Stein, Papier, Schere spielen.
game_computerHabit_cycle-down = Die Marotte des Computers: der Reihe nach Stein, Schere, Papier spielen.
game_computerHabit_copy = Die Marotte des Computers: den letzten gegnerischen Zug nachmachen.
game_computerHabit_beat-last = Die Marotte des Computers: spielen, was den letzten gegnerischen Zug schlägt.

game_formats_round = Eine Runde
game_formats_point = Ein Punkt
game_formats_two-of-three = Best of 3
game_formats_game = Spiel
game_formats_tiebreak = Tiebreak
game_formats_fast4 = Fast4
game_formats_set = Satz
game_formats_match = Match
game_formats_tour = Tour
game_formats_slam = Slam

game_levelChoices_easy = Leicht · hat eine Marotte
game_levelChoices_hard = Schwer · lernt dich kennen
game_levelChoices_random = Zufall · reines Glück

game_formatChoices_game = Spiel · ~10 Runden
game_formatChoices_point = Ein Punkt · 1–2 Runden
game_formatChoices_two-of-three = Best of 3 · ~4 Runden
game_formatChoices_tiebreak = Tiebreak · ~18 Runden
game_formatChoices_match = Match · ~250 Runden
game_formatChoices_round = Eine Runde · Remis möglich
game_formatChoices_fast4 = Fast4 · ~50 Runden
game_formatChoices_set = Satz · ~100 Runden
game_formatChoices_tour = Tour · ~250 Runden
game_formatChoices_slam = Slam · ~410 Runden

game_formatsExplained_round = Eine Runde: Remis möglich (1 Runde)
game_formatsExplained_point = Ein Punkt: ohne Remis (1–2 Runden)
game_formatsExplained_two-of-three = Best of 3: bis 2 Punkte (ca. 4 Runden)
game_formatsExplained_game = Spiel: 0, 15, 30, 40 (ca. 10 Runden)
game_formatsExplained_tiebreak = Tiebreak: bis 7 Punkte (ca. 18 Runden)
game_formatsExplained_fast4 = Fast4: ein Kurzsatz (ca. 50 Runden)
game_formatsExplained_set = Satz: bis 6 Spiele (ca. 100 Runden)
game_formatsExplained_match = Match: 2 Gewinnsätze (ca. 250 Runden)
game_formatsExplained_tour = Tour: 2 Gewinnsätze mit Tiebreak (ca. 250 Runden)
game_formatsExplained_slam = Slam: 3 Gewinnsätze (ca. 410 Runden)

## Everywhere

confirm = Bestätigen
neverMind = Lieber nicht
unchanged = Alles bleibt, wie es war.
calledOff = Abgebrochen: Ich war offline oder konnte niemanden aufrufen.
moved = Weiter geht’s: { $link }
timeRanOut = Die Zeit ist abgelaufen: { $link }
replaced = Diese Kopie wird nicht mehr aktualisiert. `/{ -command } { $subcommand }` zeigt den aktuellen Stand.

commands_rps = Schere, Stein, Papier, gezählt wie im Tennis
commands_admin = Verwalte Rochambeau auf diesem Server

refusals_unknown-button = Diesen Button kenne ich nicht. `/{ -command } play` postet ein neues Spielfeld.
refusals_unknown-command = Diesen Befehl oder diese Option kenne ich nicht. Lade Discord neu, um die Liste zu aktualisieren, oder schau in `/{ -command } help`.
refusals_left-out = Dieses Spiel bietet der Bot nicht mehr an.

faults_unavailable = Ich erreiche meinen Speicher nicht, deshalb hat das nicht gezählt. Dein Match bleibt erhalten. Versuch es gleich noch mal.
faults_full = Mein Speicher ist voll, deshalb hat das nicht gezählt. Dein Match bleibt erhalten. Sag bitte der Person Bescheid, die diesen Bot betreibt.
faults_uncertain = Mein Speicher antwortet nur langsam, vielleicht hat das also gezählt. Schau gleich mit `/{ -command } score` nach.
faults_damaged = Ein gespeicherter Eintrag ist beschädigt, deshalb habe ich ihn nicht angerührt. Sag bitte der Person Bescheid, die diesen Bot betreibt.
faults_newer = Das hat eine neuere Version von mir gespeichert, deshalb habe ich es nicht angerührt. Wer diesen Bot betreibt, muss ihn aktualisieren.
faults_busy = Ich bin gerade überlastet, deshalb hat das nicht gezählt. Dein Match bleibt erhalten. Versuch es gleich noch mal.
faults_bug = Bei mir ist etwas schiefgegangen, geändert wurde nichts. Versuch es bitte noch mal.

## The terminal game

terminal_player = dich

terminal_moveWords_rock = stein
terminal_moveWords_paper = papier
terminal_moveWords_scissors = schere

terminal_round_accepts = Gib Stein (oder 1), Papier (oder 2) oder Schere (oder 3) ein.
terminal_round_prompt = Dein Zug?
terminal_round_computerMove = Zug des Computers: { $move }
terminal_round_win = Du gewinnst!
terminal_round_lose = Du verlierst.
terminal_round_tie = Unentschieden.
terminal_round_notAMove = { $typed } ist leider kein Zug. Spiel noch mal, mit Stein, Papier oder Schere.
terminal_round_tooLong = Die Zeile hat leider mehr als { $limit } Zeichen. Spiel noch mal, mit Stein, Papier oder Schere.
terminal_round_noMove = Du hast keinen Zug eingegeben, also wurde nicht gespielt.

terminal_match_title = Du gegen den Computer · { $format }
terminal_match_howTo = Gib einen Zug ein und drück Enter. Deine Punkte stehen vorn. Strg+C beendet.
terminal_match_prompt = Stein (1), Papier (2) oder Schere (3)?
terminal_match_notAMove = { $typed } ist kein gültiger Zug, versuch es noch mal
terminal_match_tooLong = Eine Zeile mit mehr als { $limit } Zeichen ist kein gültiger Zug, versuch es noch mal
terminal_match_throws = Du spielst { $own }, der Computer { $theirs }.
terminal_match_set = { $number }. Satz
terminal_match_games = Spiele: du { $own }, Computer { $theirs }
terminal_match_sets = Sätze: du { $own }, Computer { $theirs }
terminal_match_won = Du gewinnst! Endstand: { $score }
terminal_match_lost = Der Computer gewinnt. Endstand: { $score }
terminal_match_drawn =
    { $rounds ->
        [one] Unentschieden nach { $rounds } Runde. Endstand: { $score }
       *[other] Unentschieden nach { $rounds } Runden. Endstand: { $score }
    }
terminal_match_stopped = Abgebrochen. Zwischenstand: { $call }
terminal_match_stoppedInSet = Abgebrochen. Zwischenstand: { $sets } ({ $call })

## Help

help_title = Schere, Stein, Papier, gezählt wie im Tennis
help_intro = Stein schleift Schere, Papier umwickelt Stein, Schere schneidet Papier. Drück unten auf einen Button: Ein Spiel dauert eine halbe Minute.
help_scoringTitle = Zählweise
help_scoring = 0, 15, 30, 40, **Spiel**. Bei Einstand (40-40) brauchst du zwei Punkte in Folge. Mit sechs Spielen gewinnst du den **Satz**, mit zwei Sätzen das **Match**.
help_classic = Der Klassiker über zwei Gewinnsätze:
help_commandsTitle = Befehle
help_slowDuels = Nie gleichzeitig online? Wird eine Herausforderung später angenommen, spielt ihr abwechselnd ein Fernduell.
help_moreTitle = Außerdem

help_uses_play = allein oder im Duell
help_uses_open = offenes Duell
help_uses_group = Wer fängt an, wer zahlt?
help_uses_daily = das Rätsel des Tages
help_uses_tournament = K.-o., Arena, Liga
help_uses_standings = Wer liegt vorn?
help_playAlone = gegen den Computer

help_commands_help_about = So wird gespielt, und so wird im Tennis gezählt

help_play_easy = Schnelles Spiel
help_play_hard = Schweres Spiel
help_play_open = Offenes Duell

## Matches and duels

matches_board_title = { $first } vs. { $second }
matches_board_chooseThrow = Wähle deinen Zug.
matches_board_takenBy = wer punktet
matches_board_round = Runde { $round }
matches_board_roundsPlayed =
    { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }
matches_board_wins = { $name } gewinnt
matches_board_draw = Unentschieden
matches_board_noResult = Kein Ergebnis
matches_board_resigned = { $name } hat aufgegeben.
matches_board_outOfTime = { $name } hat die Zeit überschritten.
matches_board_neitherCame = Niemand hat einen Zug gemacht.
matches_board_didNotCome = { $name } ist nicht angetreten.
matches_board_voided = Von der Moderation annulliert.
matches_board_outOfRounds =
    { $rounds ->
        [one] Nach { $rounds } Runde ist Schluss.
       *[other] Nach { $rounds } Runden ist Schluss.
    }
matches_board_abandoned = Vor der ersten Runde abgesagt.
matches_board_lapsed = Niemand hat weitergespielt.
matches_board_cutShort = Die Zeit war um, bevor beide geworfen hatten.
matches_board_byLot = Die Zeit war um, also hat das Los zu Ende gespielt: Verdeckte Würfe zählten, der Rest war Zufall.
matches_board_commitment = Vorab versiegelt: { $digits }
matches_board_record = Protokoll
matches_board_resign = Aufgeben
matches_board_rematch = Revanche
matches_board_remembers = Er kennt deine früheren Spiele.
matches_board_harder = Schwerer
matches_board_interrupted = Abgebrochen: Ich war zu lange offline oder konnte niemanden aufrufen.
matches_board_roundOver = Dieser Button galt für Runde { $round }, und die ist vorbei. Der Zug zählt nicht.

matches_board_bothThrew_rock = Zweimal Stein.
matches_board_bothThrew_paper = Zweimal Papier.
matches_board_bothThrew_scissors = Zweimal Schere.

matches_board_saved_game = Abgewehrt!
matches_board_saved_set = Abgewehrt!
matches_board_saved_match = Abgewehrt!

matches_board_length = Länge
matches_board_level = Stufe
matches_board_pickFirst = Leg los oder ändere erst Länge und Stufe.

matches_story_turningPoint = Wendepunkt: { $score } in Runde { NUMBER($round, useGrouping: 0) }, bei { $chance } Siegchance.
matches_story_saved =
    { $who ->
        [computer]
            { $points ->
                [one] Der Computer hat einen Matchball abgewehrt.
               *[other] Der Computer hat { $points } Matchbälle abgewehrt.
            }
       *[member]
            { $points ->
                [one] { $name } hat einen Matchball abgewehrt.
               *[other] { $name } hat { $points } Matchbälle abgewehrt.
            }
    }
matches_story_longestRun =
    { $points ->
        [one] Längste Serie: { $points } Punkt ({ $name }).
       *[other] Längste Serie: { $points } Punkte ({ $name }).
    }
matches_story_chart =
    { $who ->
        [computer] Siegchance für den Computer:
       *[member] Siegchance für { $name }:
    }
matches_story_comeback = Aufholjagd nach { $score }!
matches_story_chartAlt =
    { $who ->
        [computer] Liniendiagramm der Siegchance für den Computer, Punkt für Punkt. Sie liegt zwischen { $lowest } und { $highest }.
       *[member] Liniendiagramm der Siegchance für { $name }, Punkt für Punkt. Sie liegt zwischen { $lowest } und { $highest }.
    }

matches_duel_stakes = Einsatz: { $stakes }
matches_duel_unsettled = Nicht entschieden, niemand schuldet etwas: { $stakes }
matches_duel_rated = Gewertet

matches_duel_unrated_asked = Auf Wunsch ungewertet
matches_duel_unrated_short = Ungewertet: kürzer als ein Spiel
matches_duel_unrated_walkover = Ungewertet: kampflos
matches_duel_unrated_no-server = Ungewertet: nicht auf einem Server mit diesem Bot
matches_duel_unrated_new-account = Ungewertet: Ein Konto ist jünger als { $days } Tage
matches_duel_unrated_pair-limit = Ungewertet: heute schon { $duels } gewertete Duelle gegeneinander

matches_duel_waitingForBoth = Beide Züge stehen noch aus.
matches_duel_throwNow = Du bist dran.
matches_duel_hasThrown = { $name } hat gewählt.
matches_duel_timeEnds = Frist für { $name }: { $when }
matches_duel_lapses = Frist: { $when }
matches_duel_call = { $mentions }, Zeit für den nächsten Zug! Frist: { $when }
matches_duel_seriesLead = { $name } führt { $figures }
matches_duel_seriesLevel = Gleichstand: { $figures }
matches_duel_finished = { $mentions }, das Duell ist vorbei.
matches_duel_reminder = { $mentions }, zur Erinnerung: Du bist dran! Frist: { $when }
matches_duel_elsewhere = Dein Duell läuft in <#{ $channelId }>. Spiel dort weiter.

matches_slow_name = Fernduell
matches_slow_list = Fernduelle
matches_slow_others = Deine übrigen Spiele stehen in `/{ -command } score`.
matches_slow_more = Mehr
matches_slow_sealed = { $name }: { $count } verdeckt
matches_slow_noneSealed = Nichts verdeckt
matches_slow_turn = { $name } ist dran.
matches_slow_maySeal = { $name } kann noch { $count } vorlegen.
matches_slow_staysSealed = Sie bleiben vorerst verdeckt.
matches_slow_nowSlow = Das ist jetzt ein Fernduell: Ihr zieht abwechselnd, und ich rufe euch.
matches_slow_restored = Ich wurde aus einer Sicherung wiederhergestellt: Der Stand kann älter sein, und verdeckte Züge sind verfallen.
matches_slow_sealUpTo = Jeder Zug bleibt verdeckt. Bis zu { $most } im Voraus, dann rufe ich dein Gegenüber.
matches_slow_meetThenSeal = Zieh gegen jeden verdeckten Zug. Dann leg selbst bis zu { $most } verdeckt vor.
matches_slow_whileAway = Während { $name } weg war:
matches_slow_latest = Letzte Runden:
matches_slow_drawn = Per Los:
matches_slow_deadline = Frist: { $when }
matches_slow_yourTurn = du bist dran
matches_slow_theirTurn = wartet
matches_slow_won = gewonnen
matches_slow_lost = verloren
matches_slow_undecided = niemand hat gewonnen
matches_slow_staleButton = Dieser Button war veraltet, daher zählt der Zug nicht.
matches_slow_inSolo = Dein Match gegen den Computer
matches_slow_inLive = Dein Live-Duell mit { $name }
matches_slow_inSlow = Dein Fernduell mit { $name }

matches_career_tally =
    { $win ->
        [one] { $win } Sieg
       *[other] { $win } Siege
    }, { $loss ->
        [one] { $loss } Niederlage
       *[other] { $loss } Niederlagen
    }{ $draw ->
        [0] { "" }
       *[other] , { $draw } Remis
    }
matches_career_record = Insgesamt
matches_career_duelRecord = Duelle: { $tally }

matches_career_soloRecord_random = Stufe Zufall: { $tally }
matches_career_soloRecord_easy = Stufe Leicht: { $tally }
matches_career_soloRecord_hard = Stufe Schwer: { $tally }

matches_career_noRecord = Noch kein Match beendet.
matches_career_streak = Siege in Folge: { $current } (Rekord: { $best })
matches_career_scope = Alle Server und Saisons, auch ungewertet.

matches_move_which = Für welches Spiel ist { $move }?
matches_move_over = Das Match ist vorbei, deshalb wurde dieser Zug nicht gespielt.

matches_resign_which = Welches Match willst du aufgeben?
matches_resign_ask = Dieses Match aufgeben? Es zählt als Niederlage.
matches_resign_askUnplayed = Dieses Match absagen? Es wurde noch keine Runde gespielt, also zählt es nicht.
matches_resign_done = Du hast aufgegeben.
matches_resign_doneUnplayed = Abgesagt. Das Match zählt nicht.

matches_alreadyPlaying_ask = Du hast schon ein Match gegen den Computer. Willst du weiterspielen oder aufgeben (zählt als Niederlage) und mit **{ $terms }** neu starten?
matches_alreadyPlaying_resume = Weiterspielen
matches_alreadyPlaying_restart = Aufgeben & Neustart
matches_alreadyPlaying_movedOn = Das Match ist seit meiner Frage weitergegangen, deshalb wurde nichts geändert.
matches_alreadyPlaying_started = Dein neues Match läuft schon: Das Spielfeld steht direkt darüber.

matches_score_live = `/{ -command } play` holt das Spielfeld hierher.
matches_score_watching = Dieses Match läuft gerade.
matches_score_chances = Siegchance
matches_score_none = Hier gibt es kein Match zu sehen.
matches_score_last = Kein Match läuft. Hier das letzte Ergebnis.

matches_record_sealed = Der Seed des Computers bleibt bis zum Ende des Matches versiegelt. Heb diese Prüfsumme auf und drück danach noch einmal **Protokoll**, um sie zu prüfen.
matches_record_revealed = Hier ist das Match, samt dem Seed, der die Züge des Computers festgelegt hat. Zum Nachprüfen führe `npm run verify -- { $file }` in einer Kopie des Quellcodes von Rochambeau aus.
matches_record_commitment = Prüfsumme für den Seed des Computers (SHA-256)
matches_record_seed = Der Seed
matches_record_memory = Seine Erinnerung an dich (gehasht als seed:memory)

matches_commands_play_about = Starte ein Match, fordere jemanden heraus oder hol dein Spielfeld zurück
matches_commands_play_opponent = Wen du herausforderst. Ohne Angabe spielst du gegen den Computer
matches_commands_play_level = Wie der Computer spielt
matches_commands_play_rated = Ob das Duell für die Rangliste zählt (Standard: ja)
matches_commands_play_stakes = Worum es geht, zum Beispiel: Wer verliert, zahlt die Pizza
matches_commands_play_format = Wie lange gespielt wird
matches_commands_play_private = Nur du siehst das Spielfeld

matches_commands_move_about = Mach einen Zug in deinem Match
matches_commands_move_choice = Dein Zug

matches_commands_score_about = Zeigt den Spielstand oder das letzte Ergebnis
matches_commands_score_player = Wessen Spielstand. Ohne Angabe deiner

matches_commands_resign_about = Gib dein Match auf

matches_commands_challenge = Zu RPS herausfordern
matches_commands_challengeRenamed = Duell: { -command }

matches_refusals_no-match = Du hast kein laufendes Match. Starte eins mit `/{ -command } play`.
matches_refusals_old-question = Diese Frage ist beantwortet oder veraltet, deshalb hat dieser Klick keinen Zug gespielt.
matches_refusals_never-played = Es gibt noch kein Match zu sehen. Starte eins mit `/{ -command } play`.
matches_refusals_not-your-match = Das ist nicht dein Match. Starte dein eigenes mit `/{ -command } play`.
matches_refusals_match-gone = Dieses Match ist nicht mehr gespeichert. Starte ein neues mit `/{ -command } play`.
matches_refusals_no-record = Ein Protokoll gibt es nur für Matches gegen den Computer. Starte eins mit `/{ -command } play`.
matches_refusals_own-record = Dieses Protokoll enthält jeden Zug des Matchs. Deshalb bekommt es nur, wer gespielt hat.
matches_refusals_match-over = Dieses Match ist schon vorbei. Starte ein neues mit `/{ -command } play`.
matches_refusals_nothing-to-show = Dieses Mitglied hat noch nicht gespielt. Fordere es mit `/{ -command } play` heraus.
matches_refusals_in-duel = Du bist schon in einem Duell. Dort, wo es läuft, zeigt `/{ -command } play` es wieder an, und mit `/{ -command } resign` gibst du auf.
matches_refusals_nobody-here = Hier könnte niemand sonst das Spielfeld sehen. Versuch es auf einem Server oder in einem Gruppenchat.
matches_refusals_rival-cannot-see = Dieses Mitglied könnte das Spielfeld hier nicht sehen. Fordere es in einem gemeinsamen Kanal heraus.
matches_refusals_solo-option = `level` und `private` gelten nur gegen den Computer. Ein Duell ist öffentlich, also lass beides weg.
matches_refusals_duel-option = `stakes` und `rated` gelten nur für Duelle. Gib `opponent` an oder nutze `/{ -command } open`.
matches_refusals_already-thrown = Du hast in dieser Runde schon { $move } gespielt, und dabei bleibt es.
matches_refusals_terms-fixed = Der erste Zug ist gespielt, Länge und Stufe stehen also fest. `/{ -command } play` mit anderen Optionen fängt neu an.
matches_refusals_far-ahead = Du liegst { $ahead } Züge voraus, mehr geht nicht. Jetzt ist { $rival } dran.
matches_refusals_old-board = Dieses Spielfeld wurde ersetzt. Nimm das neue: `/{ -command } play` holt es zurück.
matches_refusals_not-offered = Das steht nicht zur Wahl. Wähle aus dem Menü.

## Challenges

challenges_challenges = { $challenger } fordert { $target } heraus
challenges_challengesAnyone = { $challenger } fordert alle heraus
challenges_lapses = Frist: { $when }
challenges_accept = Annehmen
challenges_decline = Ablehnen
challenges_withdraw = Zurückziehen
challenges_list = Offene Herausforderungen
challenges_numbered = Herausforderung { $number }
challenges_notPinged = Es gab keinen Ping, weil du in den letzten { $hours } Stunden schon gefragt hast.
challenges_allSealed = Alles verdeckt. Ich rufe dich, wenn du wieder dran bist.
challenges_sealAhead = Leg jetzt bis zu { $most } Züge verdeckt vor. Niemand sieht einen, bevor dein Gegenüber dagegen gezogen hat.
challenges_slow = Ein Fernduell: abwechselnd, wann es passt.
challenges_liveOrSlow = Binnen { $minutes } Minuten angenommen, wird live gespielt. Später abwechselnd, wann es passt.
challenges_ahead = Vorlegen
challenges_rematchOn = Die Revanche läuft: Aus der Herausforderung ist das Spielfeld geworden.
challenges_termsChanged = Die Bedingungen haben sich geändert, daher wurde nichts angenommen. Wenn du mit diesen einverstanden bist, nimm die neuere Nachricht an.
challenges_noStakes = Revanche, diesmal ohne Einsatz.

challenges_closed_declined = Abgelehnt.
challenges_closed_withdrawn = Zurückgezogen.
challenges_closed_lapsed = Ohne Antwort verfallen.

challenges_commands_open_about = Poste eine Herausforderung, die alle annehmen können

challenges_refusals_challenge-self = Du kannst dich nicht selbst herausfordern. Lass `opponent` weg, um gegen den Computer zu spielen.
challenges_refusals_challenge-bot = Andere Bots können nicht mitspielen. Lass `opponent` weg, um gegen den Computer zu spielen.
challenges_refusals_challenge-closed = Diese Herausforderung wurde schon angenommen oder gilt nicht mehr. Poste deine eigene mit `/{ -command } open`.
challenges_refusals_challenge-pending = Diese Herausforderung ist schon offen. Schick sie erneut als Befehl, um die Bedingungen zu ändern. Frist: { $when }
challenges_refusals_just-met = Du hast gerade jemanden zum Spielen gefunden. Dein Spielfeld ist in diesem Kanal.
challenges_refusals_own-challenge = Das ist deine eigene Herausforderung. Annehmen muss sie jemand anderes.
challenges_refusals_not-your-challenge = Auf diese Herausforderung kannst du nicht antworten. Poste deine eigene mit `/{ -command } open`.
challenges_refusals_paused = Deine letzte Herausforderung an dieses Mitglied wurde nicht angenommen. Nächster Versuch: { $when }
challenges_refusals_not-accepting = Dieses Mitglied nimmt keine Herausforderungen an. Versuch es mit `/{ -command } open`.
challenges_refusals_you-blocked = Du hast dieses Mitglied blockiert. In `/{ -command } privacy` kannst du es freigeben.
challenges_refusals_rival-deleted = Dieses Mitglied hat seine Daten gelöscht. Poste eine Herausforderung mit `/{ -command } open`.
challenges_refusals_rival-barred = Dieses Mitglied ist für Duelle auf diesem Server gesperrt. Versuch es mit `/{ -command } open`.
challenges_refusals_cannot-take = Diese Herausforderung kannst du gerade nicht annehmen. Poste deine eigene mit `/{ -command } open`.
challenges_refusals_not-now = Diese Herausforderung lässt sich gerade nicht annehmen. Sie gilt weiter: Versuch es gleich noch einmal.
challenges_refusals_not-challenger = Vorlegen kann nur, wer herausgefordert hat. Nimm an, um zu spielen.
challenges_refusals_all-sealed = Du hast { $most } Züge verdeckt, mehr geht nicht. Jetzt ist dein Gegenüber dran.
challenges_refusals_one-each = Ihr habt schon ein Fernduell. `/{ -command } score` holt es zurück.
challenges_refusals_no-room = Du hast { $most } Fernduelle und offene Herausforderungen, mehr geht nicht. Beende eines über `/{ -command } score` oder zieh eine zurück.

## Standings and stats

standings_page = Seite { $page } von { $pages }
standings_idle = Seit { $days } Tagen kein gewertetes Duell.
standings_previous = Zurück
standings_next = Weiter
standings_statsTitle = Statistik von { $name }
standings_rating = Wertung **{ NUMBER($rating, useGrouping: 0) }**, Platz { $place }
standings_unlistedRating = Wertung { NUMBER($rating, useGrouping: 0) }, in der Rangliste verborgen
standings_soloPlace = Platz { $place } in der Solo-Rangliste
standings_throws = Züge
standings_against =
    { $who ->
        [computer] Gegen den Computer
       *[member] Gegen { $name }
    }
standings_recent = Letzte Matches
standings_here = Dieser Server, Saison { $season }
standings_ratedRecord = Gewertet: { $tally }

standings_rankings_duels = Duelle
standings_rankings_solo = Solo

standings_title_duels = Rangliste: Duelle · Saison { $season }
standings_title_solo = Rangliste: Solo · Saison { $season }

standings_empty_duels = Noch keine gewerteten Duelle. Mit `/{ -command } open` geht es los.
standings_empty_solo = Noch keine Siege. Schlag den Computer mit `/{ -command } play`, mindestens im Format „Spiel“.

standings_legend_duels = Gewertete Saisonduelle dieses Servers.
standings_legend_solo = Siege gegen den Computer, ab „Spiel“.

standings_outcomes_win = Sieg vs. { $name }
standings_outcomes_loss = Niederlage vs. { $name }
standings_outcomes_draw = Remis vs. { $name }

standings_commands_standings_about = Zeigt die Rangliste dieses Servers
standings_commands_standings_table = Duelle oder Siege gegen den Computer
standings_commands_standings_season = Die Nummer einer früheren Saison

standings_commands_stats_about = Zeigt Bilanz, Wertung und Marotten eines Mitglieds
standings_commands_stats_player = Wessen Statistik. Ohne Angabe deine
standings_commands_stats_against = Zeigt auch die Bilanz gegen dieses Mitglied

standings_refusals_against-self = Zum direkten Vergleich gehören zwei verschiedene Mitglieder. Wähle für `against` ein anderes.
standings_refusals_no-seasons = Diese Tabelle ist nicht nach Saisons getrennt. Lass `season` weg.
standings_refusals_no-such-season = Diese Saison gab es noch nicht. Wähle eine von 1 bis { $current }.

standings_columns_rating = Wertung
standings_columns_record = S-N
standings_columns_hard = Schw.
standings_columns_random = Zuf.
standings_columns_easy = Lei.

## Habits

habits_tells_name = Was dich verrät

habits_tells_after_any = Aus Gewohnheit
habits_tells_after_win = Nach einer gewonnenen Runde
habits_tells_after_loss = Nach einer verlorenen Runde
habits_tells_after_draw = Nach einem Unentschieden

habits_tells_afterHand_rock = Nach Stein
habits_tells_afterHand_paper = Nach Papier
habits_tells_afterHand_scissors = Nach Schere

habits_tells_hands_own_0 = wieder dieselbe Hand
habits_tells_hands_own_1 = die nächste Hand ({ -rock }→{ -paper }→{ -scissors })
habits_tells_hands_own_2 = die vorige Hand ({ -rock }→{ -scissors }→{ -paper })

habits_tells_hands_theirs_0 = die letzte gegnerische Hand
habits_tells_hands_theirs_1 = das, was die letzte gegnerische Hand schlägt
habits_tells_hands_theirs_2 = das, was gegen die letzte gegnerische Hand verliert

habits_tells_tell = { $when } spielst du { $hand }.
habits_tells_seldom = { $when } spielst du selten { $hand }.
habits_tells_count = { $followed } von { $chances } Mal (Zufall: etwa { $luck })
habits_tells_advice = Hat es jemand gemerkt, spiel stattdessen { $hand }.
habits_tells_none = Noch zeigt sich nichts. Eine Gewohnheit wird genannt, sobald Zufall sie nicht mehr erklärt.
habits_tells_scope = Gezählte Runden: { $rounds }. Es zählen nur deine letzten { $most } aus beendeten Spielen. Das siehst nur du.

habits_saw_name = Was er sah
habits_saw_summary =
    Richtig getippt: **{ NUMBER($right, useGrouping: 0) } von { NUMBER($guesses, useGrouping: 0) }**
    Zufall ergäbe etwa { NUMBER($luck, useGrouping: 0) }.
habits_saw_columns = Runde, sein Tipp, wie sicher → dein Zug
habits_saw_right = Richtig getippt.
habits_saw_noIdea = Er hatte keinen Anhaltspunkt.
habits_saw_bluff = Er folgte seinem Tipp nicht, um unberechenbar zu bleiben.
habits_saw_more = `/{ -command } stats` zeigt, was dich verrät.

habits_refusals_not-yours = Das zeigt, wie diese Person zu durchschauen ist. Deshalb sieht es nur sie. Probier es selbst: `/{ -command } play level:hard`.

## The daily puzzle

daily_name = Tagesrätsel
daily_title = Tagesrätsel Nr. { NUMBER($day, useGrouping: 0) }
daily_howTo = Der Computer folgt einer geheimen Regel, die heute für alle gleich ist. Finde sie und gewinne { $wins } Runden in Folge. Dafür hast du { $rounds } Runden.
daily_run = In Folge: { $wins } von { $needed }
daily_round = Runde { $round } von { $most }
daily_legend = 🟩 Sieg · ⬜ Remis · ⬛ Niederlage
daily_solved = Gelöst in { $rounds } Runden
daily_unsolved = In { $rounds } Runden nicht gelöst
daily_streak = In Folge gelöst: { $days }
daily_forgiven = Ein ausgelassenes Rätsel schadet nicht, wenn zwischen zwei Lösungen höchstens { $hours } Stunden liegen.
daily_tally = { $won } gewonnen, { $tied } unentschieden, { $lost } verloren
daily_next = Ein Versuch pro Tag. Nächstes Rätsel: { $when }
daily_share = Teilen
daily_play = Spielen
daily_record = Gelöst: { $solved } von { $begun }
daily_streaks = In Folge gelöst: { $current } (Rekord: { $best })
daily_distribution = Nach benötigten Runden:
daily_rounds = Runden
daily_yesterdays = Das ist das Rätsel von gestern. Das heutige gibt es, sobald du es beendet hast. Frist: { $when }
daily_nextIsOut = Das nächste Rätsel ist da: `/{ -command } daily`
daily_hint = Der Computer kann eine Folge wiederholen oder auf frühere Runden reagieren, vielleicht mit einer Ausnahme alle paar Runden.
daily_fromRound = Ab Runde { $round }

daily_rules_comma = ,{ " " }
daily_rules_cycle = Die Regel: Der Computer wiederholt { $hands }.
daily_rules_answers = Die Regel: Der Computer antwortet auf deinen letzten Zug. { $pairs }.
daily_rules_answer = { $yours } → { $its }
daily_rules_outcome = Die Regel: Nach einem Sieg spielt der Computer { $won }; nach einer Niederlage { $lost }; nach einem Unentschieden { $tied }.
daily_rules_every = Die Regel: Der Computer spielt { $usually }; in den Runden { $rounds } usw. aber { $instead }.

daily_rules_responses_yours_same = deinen letzten Zug
daily_rules_responses_yours_winner = das, was deinen letzten Zug schlägt
daily_rules_responses_yours_loser = das, was gegen deinen letzten Zug verliert

daily_rules_responses_its-own_same = wieder seinen letzten Zug
daily_rules_responses_its-own_winner = das, was seinen letzten Zug schlägt
daily_rules_responses_its-own_loser = das, was gegen seinen letzten Zug verliert

daily_rules_responses_yours-before_same = deinen vorletzten Zug
daily_rules_responses_yours-before_winner = das, was deinen vorletzten Zug schlägt
daily_rules_responses_yours-before_loser = das, was gegen deinen vorletzten Zug verliert

daily_recap_title = Gestern: Rätsel Nr. { NUMBER($day, useGrouping: 0) }
daily_recap_players = Insgesamt dabei: { $count }
daily_recap_run = Tage in Folge, an denen es hier jemand gelöst hat: { $days }
daily_recap_today = Das heutige Rätsel wartet schon.
daily_recap_on = Tagesrückblick: <#{ $channelId }> um { $time }
daily_recap_next = Nächster Rückblick: { $when }
daily_recap_off = Tagesrückblick: **aus**
daily_recap_about = Wo morgens die Rangliste des gestrigen Rätsels erscheint

daily_tables_today_empty = Hier hat heute noch niemand das Rätsel beendet. Mach den Anfang mit `/{ -command } daily`.
daily_tables_today_legend = Wer heute auf diesem Server gespielt hat. X heißt ungelöst.

daily_tables_yesterday_name = Gestern
daily_tables_yesterday_empty = Niemand hier hat das gestrige Rätsel beendet.
daily_tables_yesterday_legend = Wer gestern auf diesem Server gespielt hat. X heißt ungelöst.

daily_commands_daily_about = Das Rätsel des Tages: Finde die geheime Regel des Computers

daily_refusals_attempted = Du hattest deinen Versuch bei diesem Rätsel schon. Das nächste: { $when }
daily_refusals_closed = Dieses Rätsel ist vorbei. `/{ -command } daily` öffnet das heutige.
daily_refusals_earlier-round = Dieser Button gehörte zu einer früheren Runde, es wurde also kein Zug gespielt. Du bist in Runde { $round }: `/{ -command } daily` holt das Spielfeld zurück.
daily_refusals_shared = Dieses Ergebnis hast du hier schon gepostet.
daily_refusals_barred = Du bist auf diesem Server gesperrt und kannst hier nichts posten. Die Admins können das aufheben.

## Group throws

group_start = In der Gruppe
group_throwToJoin = Wer einen Zug macht, ist dabei. Jeder Platz wird ausgespielt.
group_joined = Dabei: { $count }
group_hostReveals = Die Züge bleiben verdeckt, bis { $host } aufdeckt.
group_reveals = Aufgedeckt wird spätestens: { $when }
group_lapses = Frist, bis zwei dabei sind: { $when }
group_throwAgain = Runde { $round }: Wer gleichauf liegt, spielt noch mal.
group_thrownMark = ✅ hat gespielt
group_rarestFirst = Bei allen drei Zügen liegt der seltenste vorn.
group_first = { $name } gewinnt
group_last = Letzter Platz: { $name }
group_lapsed = Zu wenige waren dabei, also wurde nichts entschieden.
group_cancelled = Abgesagt, also wurde nichts entschieden.
group_cancel = Absagen
group_reveal = Aufdecken
group_again = Noch mal
group_waitingFor = Noch offen: { $names }

group_reasons_inRound = Runde { $round }: { $why }
group_reasons_comma = ,{ " " }
group_reasons_beat = schlägt { $hands }
group_reasons_lost = verliert gegen { $hands }
group_reasons_rarer = seltener als { $hands }
group_reasons_commoner = häufiger als { $hands }
group_reasons_same = alle gleich, weiter gleichauf
group_reasons_even = jeder Zug gleich oft, weiter gleichauf
group_reasons_ahead = vor denen ohne Zug
group_reasons_absent = kein Zug in der Frist
group_reasons_excluded = ausgeschieden, deshalb dahinter
group_reasons_stuck = { $rounds }-mal gleichauf
group_reasons_byLot = per Los
group_reasons_earlier = In einer früheren Runde entschieden

group_commands_group_about = Knobeln für die ganze Gruppe: 2 bis { $most } Leute, vom ersten bis zum letzten Platz
group_commands_group_stakes = Worum es geht, zum Beispiel: Der letzte Platz zahlt die Pizza

group_refusals_already-thrown = Du hast in dieser Runde schon { $move } gespielt, und dabei bleibt es.
group_refusals_full = Diese Gruppe ist mit { $most } Leuten voll. Starte eine neue mit `/{ -command } group`.
group_refusals_too-late = Die ersten Züge sind schon aufgedeckt, du kommst also zu spät. Starte eine neue Gruppe mit `/{ -command } group`.
group_refusals_settled = Dein Platz steht fest, du musst nichts mehr spielen.
group_refusals_earlier-round = Dieser Button gehörte zu einer früheren Runde. Die Gruppe ist jetzt in Runde { $round }.
group_refusals_not-host = Früher aufdecken kann nur, wer die Gruppe gestartet hat. Sonst passiert es von selbst.
group_refusals_not-yours = Absagen kann nur, wer die Gruppe gestartet hat.
group_refusals_under-way = Es wurde schon aufgedeckt, zum Absagen ist es zu spät. Die Gruppe spielt zu Ende.
group_refusals_too-few = Erst müssen mindestens zwei Leute einen Zug machen.
group_refusals_over = Diese Gruppe ist beendet. Starte eine neue mit `/{ -command } group`.
group_refusals_already-again = Die nächste läuft schon. Du findest sie weiter unten.
group_refusals_nobody-here = Hier könnte niemand sonst die Gruppe sehen. Versuch es auf einem Server oder in einem Gruppenchat.
group_refusals_barred = Du darfst auf diesem Server nicht gegen andere spielen. Die Admins können das aufheben.

## Tournaments

tournaments_startsAt = Beginn: { $when }
tournaments_startsByHand =
    Wer das Turnier eröffnet hat, startet es.
    Frist: { $when }
tournaments_entrants = Angemeldet: { $count } von { $most }
tournaments_more = und { $count } weitere
tournaments_join = Mitspielen
tournaments_leave = Verlassen
tournaments_start = Starten
tournaments_cancel = Absagen
tournaments_champion = Turniersieg: { $name }
tournaments_askCancel = Das Turnier für alle absagen?
tournaments_duelsCarryOn = Laufende Duelle gehen als normale Duelle weiter.
tournaments_titles = Turniersiege: { $count }
tournaments_organisers = Turniere eröffnen dürfen: **{ $who }**
tournaments_weekly = Jede Woche
tournaments_opensAt = Anmeldestart: { $when }
tournaments_prize = Preis: { $role }
tournaments_nextCup = Nächstes Turnier: { $when }
tournaments_seriesCancelled = Die wöchentliche Serie ist beendet.
tournaments_seriesEmpty =
    { $weeks ->
        [3] Nach drei Wochen ohne Turnier ist die Serie beendet.
       *[other] Nach { $weeks } Wochen ohne Turnier ist die Serie beendet.
    }
tournaments_askSeries = Nur diese Woche auslassen oder die wöchentliche Serie ganz beenden?
tournaments_skipWeek = Diese Woche auslassen
tournaments_stopSeries = Serie beenden
tournaments_thisWeek = Diese Woche: { $when }
tournaments_events = Turniere auf diesem Server
tournaments_underWay = Läuft
tournaments_joined = Bisher angemeldet: { $players }
tournaments_howToOpen = Jeder Button holt sein Turnier zurück. Um ein weiteres zu eröffnen, gib bei `/{ -command } tournament` eine Option an, etwa `name`.
tournaments_howToMove = Ein Turnier aus einem anderen Kanal zieht hierher um, wenn du seinen Button drückst.
tournaments_channelGone = Sein Kanal wurde gelöscht oder vor mir verborgen. Lass mich ihn sehen oder hol das Turnier mit `/{ -command } tournament` in einen anderen.
tournaments_unseen = Ich konnte das Turnier in { $channel } nicht posten. Lass mich dort posten oder hol es mit `/{ -command } tournament` in einen anderen Kanal.

tournaments_closed_cancelled = Das Turnier wurde abgesagt.
tournaments_closed_skipped = Diese Woche fällt aus.
tournaments_closed_unstarted = Verfallen: Niemand hat es gestartet.
tournaments_closed_too-few = Verfallen: weniger als zwei Anmeldungen.
tournaments_closed_missed = Abgesagt: Ich war offline, als es öffnen oder beginnen sollte.

tournaments_who_managers = Admins
tournaments_who_everyone = Alle

tournaments_commands_tournament_about = Eröffne ein K.-o.-Turnier, eine Arena oder eine Liga, oder hol eins zurück
tournaments_commands_tournament_format = Wie lang jede Partie ist. Ohne Angabe ein Spiel
tournaments_commands_tournament_name = Wie das Turnier heißen soll
tournaments_commands_tournament_starts = Nach wie vielen Minuten es automatisch startet
tournaments_commands_tournament_at = Wann es beginnt, in der Zeitzone des Servers, etwa Freitag 20 Uhr
tournaments_commands_tournament_repeat = Jede Woche zur selben Zeit wiederholen
tournaments_commands_tournament_role = Eine Rolle, die mit jedem Turniersieg weiterwandert
tournaments_commands_tournament_style = Standard ist K.-o. Arena: Duelle ohne Pause. Liga: eine Woche, wann es dir passt

tournaments_commands_organisers = Wer Turniere eröffnen darf

tournaments_refusals_managers-organise = Turniere eröffnen hier nur Admins. Sie können das in `/{ -command }-admin settings` ändern.
tournaments_refusals_bot-cannot-post = Um die Partien aufzurufen, muss ich hier posten können. Gib mir { $permissions } in <#{ $channelId }> oder nimm einen anderen Kanal.
tournaments_refusals_thread-locked = Dieser Thread ist gesperrt, daher könnte niemand darin einen Button drücken. Entsperre ihn oder nimm einen anderen Kanal.
tournaments_refusals_bot-not-in-thread = Ich bin nicht in diesem privaten Thread und könnte die Partien nicht aufrufen. Erwähne mich hier, um mich hinzuzufügen, oder nimm einen anderen Kanal.
tournaments_refusals_bot-not-in-server = Dieser Server hat meine Befehle, aber nicht meinen Bot, daher könnte ich die Partien nicht aufrufen. Bitte die Admins, mich mit dem Scope `bot` neu einzuladen.
tournaments_refusals_tournament-elsewhere = Dieses Turnier findet in <#{ $channelId }> statt. Mach dort mit.
tournaments_refusals_tournament-over = Dieses Turnier ist vorbei. `/{ -command } tournament` eröffnet das nächste.
tournaments_refusals_not-organiser = Das dürfen nur Admins und die Person, die das Turnier eröffnet hat.
tournaments_refusals_already-joined = Du bist schon angemeldet. Ich rufe dich auf, wenn du dran bist.
tournaments_refusals_full = Alle { $most } Plätze sind vergeben. Wenn jemand aussteigt, wird einer frei.
tournaments_refusals_not-entered = Du bist für dieses Turnier nicht angemeldet.
tournaments_refusals_at-and-starts = `at` und `starts` legen beide den Beginn fest. Nimm eins: `at:Freitag 20 Uhr`, oder `starts:30` für in 30 Minuten.
tournaments_refusals_under-way = Das Turnier hat schon begonnen.
tournaments_refusals_other-style = `{ $option }` gibt es nur mit `style:{ $style }`. Ergänze das oder lass `{ $option }` weg.
tournaments_refusals_repeat-needs-at = `repeat` braucht Tag und Uhrzeit. Ergänze etwa `at:Freitag 20 Uhr`.
tournaments_refusals_too-many-events = Admins und Turnierleitung haben schon { $most } Turniere oder Serien, mehr geht nicht. Warte, bis eins endet, oder sag eins ab: `/{ -command } tournament` ohne Optionen zeigt sie.
tournaments_refusals_too-many-by-members = Mitglieder haben schon { $most } Turniere offen, mehr geht nicht. Warte, bis eins endet, oder bitte die Admins, deins zu eröffnen.
tournaments_refusals_hosts-only = `repeat` und `role` dürfen nur Admins und die Turnierleitung nutzen. Lass sie weg oder frag dort nach.
tournaments_refusals_one-each = Du hast schon ein Turnier offen. Beende es erst oder sag es ab: `/{ -command } tournament` ohne Optionen zeigt es.
tournaments_refusals_not-open =
    Für die Anmeldung ist es noch zu früh.
    Sie öffnet: { $when }
tournaments_refusals_series-goes-on = Dieses Turnier ist vorbei, die wöchentliche Serie läuft weiter. `/{ -command } tournament` zeigt das nächste.

## Knockouts

knockout_unnamed = K.-o.-Turnier
knockout_ready = Bereit
knockout_roundOf =
    { $players ->
        [16] Achtelfinale
       *[other] Runde der letzten { $players }
    }
knockout_bye = { $name } hat ein Freilos
knockout_withdrew = { $name } stieg aus
knockout_missedCheckIn = Check-in verpasst: { $names }
knockout_earlier =
    { $count ->
        [one] 1 früheres Ergebnis ist ausgeblendet.
       *[other] { $count } frühere Ergebnisse sind ausgeblendet.
    }
knockout_legend = (1) Setzplatz · ⏳ Bereit drücken · ✅ bereit · 🎾 läuft
knockout_call =
    Ihr seid dran: Drückt auf **Bereit**, sonst verliert ihr kampflos.
    Frist: { $when }
knockout_waitingForRival = Du bist bereit. Sobald dein Gegenüber es auch ist, erscheint hier das Spielfeld.
knockout_higherSeedThrough = { $name } ist höher gesetzt und kommt weiter.
knockout_walkover = { $name } kommt kampflos weiter.
knockout_neitherThrough = Beide scheiden aus dem Turnier aus.
knockout_askResign = Dieses Match aufgeben? Dein Gegenüber kommt weiter, und du scheidest aus dem Turnier aus.
knockout_askLeave = Turnier verlassen? Dein Gegenüber gewinnt kampflos, und du kannst nicht wieder einsteigen.
knockout_left = Du hast das Turnier verlassen.
knockout_askLeaveInPlay = Turnier verlassen? Damit gibst du dein laufendes Match auf. Es zählt als Niederlage, in einem gewerteten Duell auch für deine Wertung. Du kannst nicht wieder einsteigen.
knockout_rivalBusy = Du bist bereit. Dein Gegenüber ist in einem anderen Duell, deshalb wiederhole ich den Aufruf.
knockout_playedIn = Gespielt wird in { $thread }
knockout_checkIn = Einchecken
knockout_checkInAhead = Der Check-in beginnt { $minutes } Minuten vorher.
knockout_checkInOpen = Der Check-in läuft.
knockout_checkInCall =
    Drückt auf **Einchecken**, um euren Platz zu behalten.
    Beginn: { $when }
knockout_checkInClosed = Der Check-in ist vorbei: { $link }
knockout_checkedIn = Du bist eingecheckt. Ich rufe dich auf, wenn du dran bist.
knockout_reserve = Alle Plätze sind vergeben, du stehst auf der Warteliste. Verpasst jemand den Check-in, wird der Reihe nach nachgerückt. Ich rufe dich auf, wenn du einen Platz bekommst.
knockout_reserves = Warteliste: { $count }
knockout_noTitle = { $name } blieb ohne einen einzigen Zug übrig, daher gibt es keinen Titel.
knockout_heldLegend = ⏸️ spielt erst in einem anderen Turnier
knockout_waitingInThread = Du bist bereit. Sobald dein Gegenüber es auch ist, erscheint das Spielfeld in { $thread }.
knockout_boardInThread = Ihr seid beide bereit. Euer Spielfeld ist in { $thread }.
knockout_nobodyCame = Abgesagt: Weniger als zwei Leute haben eingecheckt.

knockout_picture_alt = Ein Turnierbaum mit { $players } Teilnehmenden.
knockout_picture_more = Weitere Partien: { $count }.

knockout_stages_2 = Finale
knockout_stages_4 = Halbfinale
knockout_stages_8 = Viertelfinale

knockout_decided_play = { $winner } schlägt { $loser }
knockout_decided_resigned = { $winner } weiter, { $loser } gab auf
knockout_decided_time = { $winner } weiter, { $loser } überzog die Zeit
knockout_decided_absent = { $winner } weiter, { $loser } war nicht bereit
knockout_decided_left = { $winner } weiter, { $loser } stieg aus
knockout_decided_walkover = { $winner } kampflos weiter gegen { $loser }
knockout_decided_seed = { $winner } weiter, höher gesetzt als { $loser }

knockout_bothOut_no-show = { $first } und { $second } sind raus: Niemand kam
knockout_bothOut_stalled = { $first } und { $second } sind raus: Niemand zog rechtzeitig

knockout_noChampion_no-show = Zum Finale kam niemand, daher gibt es keinen Titel.
knockout_noChampion_stalled = Im Finale zog niemand rechtzeitig, daher gibt es keinen Titel.
knockout_noChampion_empty = Für das Finale blieb niemand übrig, daher gibt es keinen Titel.

knockout_refusals_too-few-players = Ein Turnier braucht mindestens zwei Anmeldungen. Warte, bis sich mehr Leute eintragen.
knockout_refusals_not-in-draw = Du spielst in diesem Turnier nicht mit oder bist schon ausgeschieden. Verfolge es im Turnierbaum.
knockout_refusals_not-your-turn = Deine Partie ist noch nicht dran. Ich rufe dich auf, wenn es so weit ist.
knockout_refusals_already-ready = Du bist schon bereit. Das Spielfeld erscheint, sobald dein Gegenüber es auch ist.
knockout_refusals_already-checked-in = Du bist schon eingecheckt. Ich rufe dich auf, wenn du dran bist.
knockout_refusals_pairing-held = Du oder dein Gegenüber spielt erst noch in einem anderen Turnier. Ich rufe euch auf, sobald ihr beide frei seid.
knockout_refusals_awaiting-check-in =
    Noch haben nicht alle eingecheckt, und sie haben noch Zeit.
    Beginn: { $when }
knockout_refusals_still-in = Jemand von euch ist noch in einem Turnier, und eine Revanche könnte die nächste Partie kosten. Versuch es wieder, wenn ihr beide raus seid oder es vorbei ist.
knockout_refusals_already-started = Das Turnier hat schon begonnen. Verfolge es im Turnierbaum.

## Arenas

arena_name = Arena
arena_minutes = Wie lange eine Arena dauert. Standard ist { $usual }
arena_playNext = Nächstes Duell
arena_howItWorks = { $minutes } Minuten lang ein Duell nach dem anderen. Niemand scheidet aus, die meisten Punkte gewinnen.
arena_joinForPing = Mach mit, und ich rufe dich zum Start. Du kannst auch später kommen.
arena_firstArePinged = Zum Start kann ich nur die ersten { $most } rufen. Mitspielen können alle, auch später.
arena_scoring =
    Ein Sieg zählt 1, ab dem { $streak ->
        [3] dritten
       *[other] { $streak }.
    } in Folge 2 (🔥). Bei Gleichstand entscheiden weniger Duelle, dann wer zuerst so weit war.
arena_begun = Es geht los! Drück **Nächstes Duell**, so oft du spielen willst.
arena_over = Sie ist vorbei.
arena_ends = Ende: { $when }
arena_lastDuels = Die Zeit ist um. Die letzten Duelle laufen noch.
arena_noResults = Noch keine Ergebnisse. Steig mit **Nächstes Duell** ein.
arena_playing = Im Duell: { $names }
arena_entrants = Dabei: { $count }
arena_longest = Längste Serie: { $wins }, von { $name }
arena_noTitle = { $name } lag vorn, aber der Titel braucht { $wins } erspielte Siege. Es gibt keinen Champion.
arena_winsFirst = Wer { $wins } erspielte Siege hat, steht vorn.
arena_noDuels = Kein Duell wurde beendet, also gibt es keinen Champion.
arena_looking = Ich suche ein Gegenüber …
arena_becomesBoard = Bleib hier: Diese Nachricht wird dein Spielfeld.
arena_looksUntil = Ende der Suche: { $when }
arena_resting =
    { $minutes ->
        [1] Nach einer Aufgabe setzt du eine Minute aus. Beginn der Suche: { $when }
       *[other] Nach einer Aufgabe setzt du { $minutes } Minuten aus. Beginn der Suche: { $when }
    }
arena_stopLooking = Suche beenden
arena_stopped = Ich suche nicht mehr.
arena_noMoreDuels = In dieser Arena gibt es für dich keine Duelle mehr.
arena_standing = Platz { $place } · { $points } Pkt.
arena_firstDuel = erstes Duell
arena_uncounted = Dieses Duell zählt nicht für die Tabelle.
arena_forfeitOnce = Wer aufgibt, ohne zurückzuliegen, schenkt demselben Gegenüber nur einmal einen Punkt.
arena_askResign =
    { $minutes ->
        [1] Dieses Duell aufgeben? Dein Gegenüber punktet, und du setzt eine Minute aus.
       *[other] Dieses Duell aufgeben? Dein Gegenüber punktet, und du setzt { $minutes } Minuten aus.
    }

arena_columns_points = Pkt.
arena_columns_duels = Duelle

arena_refusals_time-up = Die Zeit ist um, es gibt keine neuen Duelle. Nach den letzten folgt das Podium.
arena_refusals_full = Die Arena ist mit { $most } Leuten voll.
arena_refusals_departed = Du hast während dieser Arena deine Daten gelöscht und bist deshalb raus. Bei der nächsten kannst du mitspielen.
arena_refusals_not-looking = Ich suche gerade kein Gegenüber für dich.
arena_refusals_starts-itself = Diese Arena beginnt von selbst, zur angegebenen Zeit.
arena_refusals_too-long = `{ $format }` braucht eine Arena von { $needs } Minuten. Erhöhe `minutes` oder wähle ein Format, das in { $minutes } passt: { $fitting }.
arena_refusals_no-leaving = Es hat schon begonnen. Zum Aufhören starte einfach kein neues Duell.

## Leagues

league_name = Liga
league_howItWorks = Eine Woche Fernduelle, wann es dir passt. In einer Gruppe von bis zu { $most } spielen alle gegen alle, ein Spieltag pro Tag.
league_staysIn = Du bleibst Woche für Woche dabei, und wer eine Gruppe gewinnt, steigt auf.
league_noCheckIn = Es braucht { $least } Leute. Zum Start musst du nicht da sein: Ich rufe dich zu jeder Partie.
league_box = Gruppe { $box }
league_nextRound = Nächste Partien: { $when }
league_closes = Ende spätestens: { $when }
league_playedIn = Gespielt wird in { $thread }
league_playing = Im Spiel: { $fixtures }
league_newcomers = Ab nächster Woche dabei: { $count }
league_legend = Die meisten Siege zuerst. +/− ist die Punktdifferenz.

league_ahead_between = Gleich viele Siege: vorn im direkten Vergleich
league_ahead_points = Gleich viele Siege: vorn nach +/−
league_ahead_seed = Alles gleich: zu Wochenbeginn höher platziert

league_marks_up = aufgestiegen
league_marks_down = abgestiegen
league_marks_new = neu
league_marks_left = ausgestiegen

league_myFixtures = Meine Partien
league_opens = Beginnt: { $when }
league_opensBoard = Ein Button öffnet das Spielfeld hier, nur für dich.

league_how_time = Zeit abgelaufen
league_how_resigned = Aufgabe
league_how_walkover = Kampflos
league_how_lot = Zum Wochenschluss per Los zu Ende gespielt

league_boxWinners = Gruppensiege
league_noTitle = Diesmal gibt es keinen Titel: Dafür braucht es Platz 1 und einen Sieg, bei dem beide gezogen haben.
league_byLot = Unvollendet und per Los zu Ende gespielt: { $count }
league_dropped = Ausgeschieden, da auf keinen Aufruf reagiert: { $names }
league_tooFew = Nicht gespielt: Eine Liga braucht { $least } Leute.
league_stayIn = Wer angemeldet ist, bleibt dabei.
league_joinedNextWeek = Du bist ab nächster Woche dabei und beginnst unten. Ich rufe dich zu jeder Partie.
league_askResign = Diese Partie aufgeben? Dein Gegenüber gewinnt sie, und du bleibst in der Liga.
league_askLeave = Liga verlassen? Deine übrigen Partien gehen an die anderen. Hast du in einer schon gezogen, zählt sie als Niederlage, auch für die Wertung, wenn sie gewertet ist.
league_left = Du hast die Liga verlassen.

league_refusals_too-long = `{ $format }` ist zu lang für fünf Fernduelle in einer Woche. Wähle eins davon: { $fitting }.
league_refusals_too-few-players = Eine Liga braucht { $least } Leute. Warte auf weitere Anmeldungen.
league_refusals_already-started = Diese Liga läuft schon und hat keine nächste Woche.
league_refusals_starts-itself = Diese Liga startet von selbst, zur angezeigten Zeit.
league_refusals_no-fixtures = Du hast diese Woche keine Partien.

## Seasons

seasons_season = Saison { $season }
seasons_ask = Saison { $season } beenden? Ihre Ranglisten bleiben abrufbar, und alle starten mit neuer Wertung in die nächste.
seasons_podiumGoesTo = Falls jemand gespielt hat, poste ich das Podium in <#{ $channelId }>.
seasons_started = Saison { $season } hat begonnen.

seasons_podium_champion = { $mention } holt den Titel in Saison { $season }!
seasons_podium_over = Saison { $season } ist vorbei

seasons_podium_players_duels = In gewerteten Duellen dabei: { $count }
seasons_podium_players_solo = Gegen den Computer siegreich: { $count }

seasons_podium_noChampion = Diesmal gibt es keinen Titel: Dafür braucht es { $wins } Siege in gewerteten Duellen und mehr Siege als Niederlagen.
seasons_podium_titleRule = Den Titel holt, wer mit mindestens { $wins } Siegen und mehr Siegen als Niederlagen am höchsten steht.

seasons_podium_passedOver_few-wins = Zu wenige Siege: { $names }
seasons_podium_passedOver_no-winning-record = Nicht mehr Siege als Niederlagen: { $names }

seasons_podium_left = { $name } hat den Server verlassen und behält den Titel.
seasons_podium_roleUnheld = Deshalb bekommt diesmal niemand { $role }.
seasons_podium_bestSolo = Am stärksten gegen den Computer: **{ $name }**
seasons_podium_next = **Saison { $season }** hat begonnen, und alle fangen von vorn an.
seasons_podium_until = Saisonende: { $when }
seasons_podium_table = Endstand
seasons_podium_tieRule = Bei gleicher Wertung entscheidet die Zahl der Siege, danach, wer die Wertung zuerst hatte.

seasons_honours_unnamedCup = K.-o.-Turnier
seasons_honours_name = Ruhmeshalle
seasons_honours_empty = Noch ist hier niemand. Gewinne eine Saison und mach den Anfang. Oder hol dir mit `/{ -command } tournament` einen Titel.
seasons_honours_legend = Die Titel dieses Servers, die neuesten zuerst.

seasons_lengths_manual = Manuell
seasons_lengths_weekly = Wöchentlich
seasons_lengths_monthly = Monatlich
seasons_lengths_quarterly = Vierteljährlich

seasons_settings_seasons = Saisonwechsel: **{ $length }**
seasons_settings_ends = Ende von Saison { $season }: { $when } ({ $fromNow })
seasons_settings_endsByHand = Saison { $season } läuft, bis du sie mit `/{ -command }-admin season` beendest.
seasons_settings_results = Podium: in <#{ $channelId }>
seasons_settings_resultsWherePlayed = Podium: **im Kanal des letzten gewerteten Duells**
seasons_settings_championRole = Rolle für den Saisonsieg: { $role }
seasons_settings_noRole = keine

seasons_export_preparing = Die Dateien werden erstellt …
seasons_export_ready = Hier ist der Export für Saison { $season }, ohne leere Tabellen und ausgeblendete Mitglieder.
seasons_export_nothing = Es gibt nichts zu exportieren: In Saison { $season } steht niemand in den Ranglisten, und Titel gibt es noch keine.
seasons_export_ended = Für die beendete Saison: `/{ -command }-admin export season:{ NUMBER($season, useGrouping: 0) }`
seasons_export_cut = { $file } enthält nur die ersten { $rows } Zeilen.

seasons_columns_place = Platz
seasons_columns_name = Name
seasons_columns_username = Benutzername
seasons_columns_rating = Wertung
seasons_columns_wins = Siege
seasons_columns_losses = Niederlagen
seasons_columns_draws = Unentschieden
seasons_columns_date = Datum
seasons_columns_title = Titel

seasons_commands_season_about = Beende die Saison mit einem Podium und starte eine neue

seasons_commands_export_about = Lade Ranglisten und Ruhmeshalle als CSV-Dateien herunter

seasons_commands_seasons = Wie oft eine Saison endet, um Mitternacht in der Zeitzone des Servers
seasons_commands_results = Der Kanal für das Podium jeder Saison
seasons_commands_championRole = Eine Rolle, die mit jedem Saisonsieg weiterwandert

seasons_refusals_season-ended = Saison { $season } ist schon vorbei. Mit `/{ -command }-admin season` beendest du die nächste.

## The noticeboard

noticeboard_title = Schwarzes Brett
noticeboard_topTen = Top Ten · Saison { $season }
noticeboard_unrated = Noch keine gewerteten Duelle. Mach den Anfang!
noticeboard_looking = Auf der Suche nach einem Duell
noticeboard_openToJoin = Anmeldung offen
noticeboard_solved = Heutiges Rätsel gelöst: **{ $count }**
noticeboard_unsolved = Das heutige Rätsel hat hier noch niemand gelöst.
noticeboard_findRival = Duell suchen
noticeboard_playComputer = Gegen den Computer
noticeboard_daily = Tagesrätsel
noticeboard_setting_on = Schwarzes Brett: { $link }
noticeboard_setting_off = Schwarzes Brett: **keins**
noticeboard_setting_stuck = Ich kann das Schwarze Brett in <#{ $channelId }> nicht aktuell halten. Prüfe, ob ich dort den Kanal sehen, Nachrichten senden und Links einbetten darf. Nutze dann `/{ -command }-admin setup`.

## Server settings

servers_title = Servereinstellungen
servers_saved = Gespeichert. Laufende Duelle behalten ihre Bedenkzeit.
servers_clock = Bedenkzeit: **{ $seconds } Sekunden**
servers_format = Duellformat: **{ $format }**
servers_channel = Spielort: <#{ $channelId }> samt Threads
servers_anywhere = Spielort: **überall**
servers_pingsOn = Pings: **an**
servers_pingsOff = Pings: **aus**
servers_language = Sprache: **{ $name }**
servers_automatic = Wie in Discord
servers_howToChange = Zum Ändern nutze `/{ -command }-admin settings` mit der passenden Option.
servers_channelGone = Der Kanal zum Spielen wurde gelöscht, daher darf überall gespielt werden. Wähle mit `channel` einen anderen oder nutze `anywhere`.
servers_chosenGone = Der Kanal für `{ $option }` wurde gelöscht, oder ich sehe ihn nicht mehr. Wähle einen anderen oder nutze `clear`.
servers_channelHidden = Ich sehe diesen Kanal nicht und kann dort nur antworten. Gib mir dort „Kanal ansehen“, damit ich posten kann.

servers_commands_settings_about = Zeigt oder ändert die Einstellungen dieses Servers
servers_commands_settings_clock = Sekunden, um im Duell auf einen Zug zu antworten
servers_commands_settings_format = Das Format für Duelle ohne eigene Angabe
servers_commands_settings_channel = Nur in diesem Kanal und seinen Threads spielen
servers_commands_settings_anywhere = Das Spielen wieder in allen Kanälen erlauben
servers_commands_settings_pings = Ob der Bot Mitglieder anpingen darf
servers_commands_settings_language = Die Sprache öffentlicher Nachrichten
servers_commands_settings_clear = Eine Einstellung auf den Standard zurücksetzen

servers_refusals_barred = Du bist für Duelle auf diesem Server gesperrt. Die Admins können das aufheben.
servers_refusals_needs-server = Das geht nur auf einem Server, der mich hinzugefügt hat. Versuch es dort.
servers_refusals_wrong-channel = Auf diesem Server wird in <#{ $channelId }> gespielt. Versuch es dort.
servers_refusals_not-manager = Dafür brauchst du die Berechtigung „Server verwalten“. Frag die Admins.
servers_refusals_channel-and-anywhere = `channel` und `anywhere` widersprechen sich. Gib nur eins von beiden an.
servers_refusals_set-and-clear = `{ $name }` wird zugleich gesetzt und zurückgesetzt. Gib nur eins von beiden an.
servers_refusals_bot-absent = Dieser Server hat meine Befehle, aber nicht meinen Bot, daher kann ich nur antworten und nicht posten. Lade mich mit dem Scope `bot` neu ein.
servers_refusals_unseen = Außer dir würde es niemand sehen, denn dir fehlt hier: { $permissions }. Versuch es woanders oder bitte die Admins, mich zum Server hinzuzufügen.
servers_refusals_cannot-post = In <#{ $channelId }> kann ich nicht posten. Gib mir dort { $permissions } oder wähle mit `{ $option }` einen anderen Kanal.

servers_permissions_ViewChannel = Kanal ansehen
servers_permissions_SendMessages = Nachrichten senden
servers_permissions_SendMessagesInThreads = Nachrichten in Threads senden
servers_permissions_UseExternalApps = Externe Apps verwenden
servers_permissions_EmbedLinks = Links einbetten

## Setup

setup_setUp = Einrichten
setup_title = In <#{ $channelId }> einrichten
setup_done = Dieser Server ist eingerichtet
setup_unfinished = Die Einrichtung ist unvollständig
setup_skipped = { $step }: ausgelassen
setup_blocked = Hier nicht möglich: { $steps }
setup_zoneHint = Für eine andere Zeitzone nutze `/{ -command }-admin setup` mit `timezone`.
setup_zoneKept = Dieser Server hat schon eine Zeitzone, und sie bleibt. Zum Ändern nutze `/{ -command }-admin settings`.
setup_more = Sprache, Preise und alles Weitere findest du in `/{ -command }-admin settings`.
setup_help_title = Für Admins
setup_help_text = Drücke **Einrichten** in eurem Spielkanal für ein Schwarzes Brett, Saisons und mehr. In `/{ -command }-admin settings` steht der Rest, etwa die Sprache. Zu `/{ -command } daily` gibt es auch einen Tagesrückblick.
setup_noticeboard_about = Eine Nachricht, die aktuell bleibt: die Top Ten und wer ein Duell sucht.
setup_noticeboard_pin = Pinne es an, damit alle es finden.
setup_recap_label = Tagesrückblick
setup_recap_about = Die Rangliste des gestrigen Rätsels, jeden Morgen um { $time }.
setup_seasons_label = Monatssaisons
setup_seasons_about = Am Monatsersten wird der Titel vergeben, und alle Wertungen beginnen neu.
setup_league_label = Wochenliga
setup_league_about = Fernduelle für alle, die mitspielen, wann es ihnen passt. Jeden Montag um { $time } beginnt eine neue Woche.
setup_league_on = Wochenliga: in <#{ $channelId }>
setup_refusals_in-thread = Ein Thread oder Forenbeitrag schließt sich, wenn es still wird. Versuch es in einem Textkanal.
setup_refusals_cannot-post = Hier kann ich nicht posten. Gib mir { $permissions } und versuch es erneut, oder nimm einen anderen Kanal.
setup_commands_setup_about = Diesen Server auf einmal einrichten, in diesem Kanal

## Times and time zones

calendar_examples =
    Freitag 20 Uhr
    morgen 20:00
    in 2 Stunden
calendar_examplesWithZone =
    Freitag 20 Uhr UTC+1
    Freitag 20 Uhr Europe/Berlin
calendar_forExample = Schreib es zum Beispiel so:
calendar_ifYouMean = Schreib den Zeitpunkt, den du meinst, vollständig aus:
calendar_tryThis = { $cause } Beispiel: { $example }

calendar_problems_unread = „{ $words }“ habe ich nicht verstanden.
calendar_problems_unknown-zone = Ich weiß nicht, welche Zeitzone „{ $words }“ ist.
calendar_problems_no-hour = Da fehlt die Uhrzeit.
calendar_problems_no-day = Da fehlt ein bestimmter Tag.
calendar_problems_no-such-time = Dieses Datum oder diese Uhrzeit gibt es nicht.
calendar_problems_wrong-weekday = Dieses Datum fällt auf einen anderen Wochentag.
calendar_problems_past = Dieser Zeitpunkt ist schon vorbei.
calendar_problems_too-far = Das liegt mehr als { $days } Tage in der Zukunft.
calendar_problems_date-order = Bei diesem Datum ist unklar, was Tag und was Monat ist.
calendar_problems_which-week = Damit kann diese oder nächste Woche gemeint sein.
calendar_problems_half-of-day = Damit kann morgens oder abends gemeint sein.
calendar_problems_delay-or-hour = Damit kann eine Dauer oder eine Uhrzeit gemeint sein.
calendar_problems_midnight = Mitternacht kann der Anfang oder das Ende des Tages sein.
calendar_problems_summer-time = Das Kürzel der Zeitzone passt nicht zur Zeit, die dort an dem Tag gilt.
calendar_problems_repeated = In dieser Nacht wird die Uhr zurückgestellt, die Uhrzeit gibt es also zweimal.
calendar_problems_skipped = In dieser Nacht wird die Uhr vorgestellt, die Uhrzeit fällt also aus.
calendar_problems_which-night = Damit kann diese oder die nächste Nacht gemeint sein.

calendar_setting_about = Die Zeitzone für Zeitangaben und Saisons: Gib eine Stadt ein. Standard ist UTC
calendar_setting_line = Zeitzone: **{ $zone }**, dort ist es jetzt { $time }
calendar_setting_noMatch = Keine Zeitzone passt. Versuch es mit einer Großstadt in deiner Nähe, etwa Berlin.

calendar_refusals_needs-repeat = Dieser Zeitpunkt wiederholt sich jede Woche. Ergänze `repeat:weekly` für eine Serie, oder nenne einen einzelnen Tag, etwa `at:Freitag 20 Uhr`.
calendar_refusals_unknown-zone = Eine Zeitzone namens „{ $typed }“ kenne ich nicht. Gib eine Großstadt in deiner Nähe ein und wähle aus der Liste, oder nenne einen Namen wie `{ $example }`. Mit `UTC` gilt wieder der Standard.

## Roles

roles_noHosts = Turnierleitung: **nur Admins**
roles_hosts = Turnierleitung: Admins und { $role }
roles_allowHosts = Discord blendet `/{ -command }-admin` für die Turnierleitung aus, bis du es unter Servereinstellungen → Integrationen für ihre Rolle freigibst. Sie kann davon nur `void` nutzen.
roles_hostsGone = Die Rolle der Turnierleitung wurde gelöscht. Wähle mit `hosts` eine andere oder nutze `clear`.
roles_championRoleGone = Die Rolle für den Saisonsieg wurde gelöscht. Wähle mit `champion-role` eine andere oder nutze `clear`.
roles_cupRoleGone = Die Preisrolle eines Turniers wurde gelöscht und kann nicht vergeben werden. Um eine andere auszusetzen, eröffne ein neues Turnier mit `role`.
roles_unseenChannels = Was eine Preisrolle in Kanälen darf, die vor mir verborgen sind, kann ich nicht sehen.
roles_championLeft = Wer { $role } zuletzt gewonnen hat, hat den Server verlassen. Die Rolle wartet auf den nächsten Sieg.
roles_championLost = Wer { $role } zuletzt gewonnen hat, hat die Rolle nicht mehr. Gib sie von Hand zurück oder warte auf den nächsten Sieg.
roles_stillOwed = { $role } konnte nach dem letzten Sieg nicht weitergegeben werden. Behebe das und öffne die Einstellungen erneut, dann hole ich es nach.
roles_passingNow = { $role } konnte nach dem letzten Sieg nicht weitergegeben werden. Ich versuche es jetzt erneut.
roles_notPassed = { $role } konnte nach dem letzten Sieg nicht weitergegeben werden. Ich brauche die Berechtigung „Rollen verwalten“ und eine höhere Rolle, und die Preisrolle darf weder Moderationsrechte noch andere Mitglieder haben.
roles_twoFactor = Ich konnte { $role } nicht weitergeben: Dieser Server verlangt für die Moderation Zwei-Faktor-Authentifizierung. Wer diesen Bot betreibt, muss sie im eigenen Discord-Konto aktivieren. Öffne danach die Einstellungen erneut.

roles_commands_settings_hosts = Eine Rolle, die fremde Duelle annullieren und etwaige Events leiten darf

roles_refusals_try-again = Discord hat mir die Rollen dieses Servers nicht rechtzeitig genannt, daher wurde nichts geändert. Versuch es noch einmal.
roles_refusals_bot-not-in-server = Dieser Server hat meine Befehle, aber ich bin kein Mitglied und kann deshalb keine Rollen vergeben. Die Admins können mich über meinen Einladungslink hinzufügen.
roles_refusals_role-gone = Diese Rolle wurde gelöscht. Wähle eine andere.
roles_refusals_everyone-prize = Diese Rolle haben schon alle, also taugt sie nicht als Preis. Erstelle dafür eine eigene Rolle und wähle sie aus.
roles_refusals_managed = { $role } gehört zu einem Bot oder einer Integration und lässt sich nicht vergeben. Erstelle für den Preis eine eigene Rolle und wähle sie aus.
roles_refusals_held-by-others = Jemand hat { $role }, ohne sie gewonnen zu haben. Sie kann daher kein Preis sein: Sie könnte Rechte in Kanälen haben, die ich nicht sehe. Entziehe sie oder erstelle eine eigene Preisrolle.
roles_refusals_is-hosts = { $role } ist die Rolle der Turnierleitung (`hosts`) und kann kein Preis sein: Ein Sieg darf niemanden zur Turnierleitung machen. Wähle eine andere Rolle.
roles_refusals_moderates = { $role } hat Moderationsrechte ({ $permissions }) und kann deshalb kein Preis sein. Entziehe ihr diese Rechte oder wähle eine andere Rolle.
roles_refusals_moderates-channel = { $role } hat in { $channel } Moderationsrechte ({ $permissions }) und kann deshalb kein Preis sein. Entziehe ihr diese Rechte oder wähle eine andere Rolle.
roles_refusals_member-lacks-permission = Um { $role } als Preis auszusetzen, brauchst du die Berechtigung „Rollen verwalten“. Frag jemanden, der sie hat.
roles_refusals_member-lacks-rank = { $role } steht nicht unter deiner höchsten Rolle, daher kannst du sie nicht als Preis aussetzen. Wähle eine niedrigere Rolle oder frag jemanden mit einer höheren.
roles_refusals_bot-lacks-permission = Um { $role } zu vergeben, brauche ich die Berechtigung „Rollen verwalten“. Aktiviere sie unter Servereinstellungen → Rollen für meine Rolle.
roles_refusals_bot-lacks-rank = Ich kann nur Rollen vergeben, die unter meiner stehen. Zieh meine Rolle unter Servereinstellungen → Rollen über { $role }.
roles_refusals_everyone-hosts = Damit dürften alle Mitglieder Duelle annullieren. Wähle eine andere Rolle. Mit `organisers` erlaubst du allen `/{ -command } tournament`.
roles_refusals_is-prize = { $role } ist als Preis ausgesetzt oder schon vergeben, und ein Sieg darf niemanden zur Turnierleitung machen. Wähle eine andere Rolle.

## Moderation

moderation_voided = Das Duell ist annulliert und zählt nicht.
moderation_which = Welches Duell soll ich annullieren?
moderation_barred = { $mention } ist für die Duelle und Ranglisten dieses Servers gesperrt.
moderation_unbarred = { $mention } darf hier wieder Duelle spielen.

moderation_commands_void_about = Beende das laufende Duell eines Mitglieds ohne Wertung
moderation_commands_void_player = Eines der beiden Mitglieder im Duell
moderation_commands_void_rival = Das Gegenüber, falls es mehrere Fernduelle gibt

moderation_commands_bar_about = Sperre jemanden für die Duelle und Ranglisten dieses Servers
moderation_commands_bar_player = Ein Mitglied oder die ID eines ehemaligen Mitglieds
moderation_commands_bar_lift = Die Sperre aufheben

moderation_refusals_no-duel-here = Dieses Mitglied hat auf diesem Server kein laufendes Duell, also gibt es nichts zu annullieren.
moderation_refusals_not-host = Dafür brauchst du die Berechtigung „Server verwalten“ oder die Rolle für `hosts`. Frag die Admins.
moderation_refusals_own-duel = Dein eigenes Duell kannst du nicht annullieren. Frag jemand anderen aus der Turnierleitung oder die Admins.
moderation_refusals_which-duel = Dieses Mitglied hat hier { $count } Fernduelle. Gib mit `rival` an, welches du meinst.

## Ping me

pingMe_turnOn = Ping mich
pingMe_turnOff = Nicht mehr pingen
pingMe_status_on = Pings bei offenen Herausforderungen hier: **an**
pingMe_status_off = Pings bei offenen Herausforderungen hier: **aus**
pingMe_on = Ich pinge dich, wenn jemand in <#{ $channelId }> ein Duell sucht, höchstens einmal in { $hours } Stunden. Nach { $days } Tagen ohne Spiel schaltet sich das ab.
pingMe_off = Ich pinge dich hier nicht bei offenen Herausforderungen.
pingMe_silent = Vorerst kommt kein Ping, denn dieser Server hat kein Schwarzes Brett oder hat Pings abgeschaltet.

## Privacy

privacy_title = Deine Daten
privacy_stored = Ich speichere deine Discord-ID, deine Anzeigenamen, deine Bilanz, Serien und Wertungen, die zuletzt gespielte Länge und Stufe sowie deine letzten { $rounds } Runden, bis du sie löschst. Ein Match bleibt nach seinem Ende { $matchDays } Tage gespeichert, eine Gruppenrunde { $groupDays } Tage, deine Züge im Tagesrätsel etwa drei Tage. Nachrichten lese ich nie.
privacy_close = Herausforderungen aus
privacy_reopen = Herausforderungen an
privacy_hide = Rang verbergen
privacy_show = Rang zeigen
privacy_block = Mitglied blockieren
privacy_unblock = Mitglied freigeben
privacy_blocked = { $mention } ist blockiert und erfährt nichts davon.
privacy_unblocked = { $mention } ist nicht mehr blockiert.
privacy_unblockAll = Alle freigeben
privacy_export = Export
privacy_exported = Das habe ich über dich gespeichert.
privacy_erase = Löschen
privacy_askErase = Deinen Namen, deine Matches, deine Bilanz und deine Wertungen auf allen Servern löschen? Das lässt sich nicht rückgängig machen, ein laufendes Duell verlierst du, und Preisrollen gibst du ab. Deine Datenschutz-Einstellungen, Sperren und Tageslimits bleiben bestehen, unter einem Code statt deiner ID. Schon gesendete Nachrichten bleiben stehen.
privacy_erased = Deine Daten sind gelöscht.

privacy_status_open = Herausforderungen: **an**
privacy_status_closed = Herausforderungen: **aus**
privacy_status_listed = Rangliste: **sichtbar**
privacy_status_hidden = Rangliste: **verborgen**
privacy_status_blocked = Blockierte Mitglieder: **{ $count }**

privacy_commands_privacy_about = Exportiere oder lösche deine Daten, blockiere jemanden oder klink dich aus

privacy_refusals_block-self = Du kannst dich nicht selbst blockieren. Wähle ein anderes Mitglied.
privacy_refusals_too-many-blocks = Du kannst höchstens { $most } Mitglieder blockieren. Gib eins frei oder schalte Herausforderungen ganz aus.
