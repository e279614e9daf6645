### Model-translated, and not yet checked by a native speaker.
### en.ftl has the comments, which say where each message stands and what it is given.
###
### Each thing has one name:
###   you           tu
###   the computer  l’ordinateur; on boards, l’ordi
###   round         échange (a manche is a set)
###   throw         coup
###   board         plateau
###   slow duel     duel en différé
###   rating        cote
###   rated or not  classé, amical
###   pairing       rencontre
###   manager       admins
###   hosts         équipe d’animation
### A no-break space stands before : ? and !

## The language

language_name = Français
language_sentenceGap = { " " }

## The game and its umpire

game_computer = Ordi
game_tie = Échange nul.
game_throwAgain = On remet ça.
game_deuce = Égalité
game_advantage =
    { $who ->
        [computer] Avantage pour l’ordi
        [you] Avantage pour toi
       *[member] Avantage { $name }
    }
game_advantageMark = AV
game_tiebreak = Tie-break { $points }
game_decidingPoint = { $call }, point décisif
game_deletedPlayer = Profil effacé

game_throws_rock = Pierre
game_throws_paper = Feuille
game_throws_scissors = Ciseaux

game_thrown_rock = pierre
game_thrown_paper = feuille
game_thrown_scissors = ciseaux

game_beats_rock = La pierre casse les ciseaux.
game_beats_paper = La feuille couvre la pierre.
game_beats_scissors = Les ciseaux coupent la feuille.

game_won_point =
    { $who ->
        [computer] Point pour l’ordi.
       *[member] Point pour { $name }.
    }
game_won_game =
    { $who ->
        [computer] Jeu pour l’ordi.
        [you] Jeu pour toi.
       *[member] Jeu { $name }.
    }
game_won_set =
    { $who ->
        [computer] Jeu et set pour l’ordi.
        [you] Jeu et set pour toi.
       *[member] Jeu et set { $name }.
    }
game_won_match =
    { $who ->
        [computer] Jeu, set et match pour l’ordi.
        [you] Jeu, set et match pour toi.
       *[member] Jeu, set et match { $name }.
    }

game_points_0 = 0
game_points_15 = 15
game_points_30 = 30
game_points_40 = 40

game_all_0 = Zéro partout
game_all_15 = 15 partout
game_all_30 = 30 partout
game_all_40 = 40 partout

game_bigPoint_game =
    { $who ->
        [computer] { $call }, balle de jeu pour l’ordi
        [you] { $call }, balle de jeu pour toi
       *[member] { $call }, balle de jeu { $name }
    }
game_bigPoint_set =
    { $who ->
        [computer] { $call }, balle de set pour l’ordi
        [you] { $call }, balle de set pour toi
       *[member] { $call }, balle de set { $name }
    }
game_bigPoint_match =
    { $who ->
        [computer] { $call }, balle de match pour l’ordi
        [you] { $call }, balle de match pour toi
       *[member] { $call }, balle de match { $name }
    }

game_advantagePoint_game = { $call }, balle de jeu
game_advantagePoint_set = { $call }, balle de set
game_advantagePoint_match = { $call }, balle de match

game_levels_random = Hasard
game_levels_easy = Facile
game_levels_hard = Difficile

game_computerHabit_rock = La manie de l’ordinateur : abuser de la pierre.
game_computerHabit_paper = La manie de l’ordinateur : abuser de la feuille.
game_computerHabit_scissors = La manie de l’ordinateur : abuser des ciseaux.
game_computerHabit_cycle-up = La manie de l’ordinateur : enchaîner pierre, feuille, ciseaux.
game_computerHabit_cycle-down = La manie de l’ordinateur : enchaîner pierre, ciseaux, feuille.
game_computerHabit_copy = La manie de l’ordinateur : copier le dernier coup adverse.
game_computerHabit_beat-last = La manie de l’ordinateur : jouer ce qui bat le dernier coup adverse.

game_formats_round = Un échange
game_formats_point = Un point
game_formats_two-of-three = Deux sur trois
game_formats_game = Jeu
game_formats_tiebreak = Tie-break
game_formats_fast4 = Fast4
game_formats_set = Set
game_formats_match = Match
game_formats_tour = Circuit
game_formats_slam = Grand Chelem

game_levelChoices_easy = Facile · trouve sa manie
game_levelChoices_hard = Difficile · il t’étudie
game_levelChoices_random = Hasard · pure chance

game_formatChoices_game = Jeu · ~10 échanges
game_formatChoices_point = Un point · 1–2 échanges
game_formatChoices_two-of-three = Deux sur trois · ~4 échanges
game_formatChoices_tiebreak = Tie-break · ~18 échanges
game_formatChoices_match = Match · ~250 échanges
game_formatChoices_round = Un échange · nul possible
game_formatChoices_fast4 = Fast4 · ~50 échanges
game_formatChoices_set = Set · ~100 échanges
game_formatChoices_tour = Circuit · ~250 échanges
game_formatChoices_slam = Grand Chelem · ~410 échanges

game_formatsExplained_round = Un échange : nul possible (1 échange)
game_formatsExplained_point = Un point : pas de nul (1 ou 2 échanges)
game_formatsExplained_two-of-three = Deux sur trois : 2 points (env. 4 échanges)
game_formatsExplained_game = Jeu : 0, 15, 30, 40 (env. 10 échanges)
game_formatsExplained_tiebreak = Tie-break : en 7 points (env. 18 échanges)
game_formatsExplained_fast4 = Fast4 : un set court (env. 50 échanges)
game_formatsExplained_set = Set : en 6 jeux (env. 100 échanges)
game_formatsExplained_match = Match : 2 sets gagnants (env. 250 échanges)
game_formatsExplained_tour = Circuit : 2 sets gagnants, avec tie-breaks (env. 250 échanges)
game_formatsExplained_slam = Grand Chelem : 3 sets gagnants (env. 410 échanges)

## Everywhere

confirm = Confirmer
neverMind = Finalement non
unchanged = Rien n’a changé.
calledOff = Annulé : j’étais hors ligne ou n’ai pu joindre personne.
moved = La suite est ici : { $link }
timeRanOut = Le temps est écoulé : { $link }
replaced = Cette copie n’est plus mise à jour. `/{ -command } { $subcommand }` montre où l’on en est.

commands_rps = Pierre, feuille, ciseaux, avec le score du tennis
commands_admin = Gère Rochambeau sur ce serveur

refusals_unknown-button = Je ne connais pas ce bouton. `/{ -command } play` publie un nouveau plateau.
refusals_unknown-command = Je ne connais pas cette commande ou cette option. Recharge Discord pour actualiser sa liste, ou consulte `/{ -command } help`.
refusals_left-out = Ce bot ne propose plus ce jeu.

faults_unavailable = Je n’arrive pas à joindre mon stockage, donc ça n’a pas compté. Ton match ne risque rien : réessaie dans un instant.
faults_full = Mon stockage est plein, donc ça n’a pas compté. Ton match ne risque rien : préviens la personne qui gère ce bot.
faults_uncertain = Mon stockage tarde à répondre, donc ça a peut-être compté. Vérifie dans un instant avec `/{ -command } score`.
faults_damaged = Un enregistrement est endommagé, donc je n’y ai pas touché. Préviens la personne qui gère ce bot.
faults_newer = Ces données viennent d’une version plus récente du bot, donc je n’y ai pas touché. La personne qui gère ce bot doit le mettre à jour.
faults_busy = Je suis débordé, donc ça n’a pas compté. Ton match ne risque rien : réessaie dans un instant.
faults_bug = Il y a eu un problème de mon côté, et rien n’a été modifié. Réessaie.

## The terminal game

terminal_player = toi

terminal_moveWords_rock = pierre
terminal_moveWords_paper = feuille papier f
terminal_moveWords_scissors = ciseaux ciseau c

terminal_round_accepts = Tape pierre (1), feuille (2) ou ciseaux (3).
terminal_round_prompt = Ton coup ?
terminal_round_computerMove = Coup de l’ordinateur : { $move }
terminal_round_win = Tu gagnes !
terminal_round_lose = Tu perds.
terminal_round_tie = Match nul.
terminal_round_notAMove = { $typed } n’est pas un coup. Rejoue avec pierre, feuille ou ciseaux.
terminal_round_tooLong = Cette ligne dépasse { $limit } caractères. Rejoue avec pierre, feuille ou ciseaux.
terminal_round_noMove = Aucun coup donné, donc aucun échange joué.

terminal_match_title = Toi contre l’ordinateur · { $format }
terminal_match_howTo = Tape un coup, puis Entrée. Ton score est annoncé en premier. Ctrl-C pour quitter.
terminal_match_prompt = Pierre (1), feuille (2) ou ciseaux (3) ?
terminal_match_notAMove = { $typed } n’est pas un choix valide, réessaie
terminal_match_tooLong = Une ligne de plus de { $limit } caractères n’est pas un choix valide, réessaie
terminal_match_throws = Tu as joué { $own }, l’ordinateur a joué { $theirs }.
terminal_match_set = Set { $number }
terminal_match_games = Jeux : toi { $own }, ordi { $theirs }
terminal_match_sets = Sets : toi { $own }, ordi { $theirs }
terminal_match_won = Tu gagnes ! Score final : { $score }
terminal_match_lost = L’ordinateur gagne. Score final : { $score }
terminal_match_drawn =
    { $rounds ->
        [one] Match nul après { $rounds } échange. Score final : { $score }
       *[other] Match nul après { $rounds } échanges. Score final : { $score }
    }
terminal_match_stopped = Match interrompu. Score : { $call }
terminal_match_stoppedInSet = Match interrompu. Score : { $sets } ({ $call })

## Help

help_title = Pierre, feuille, ciseaux, avec le score du tennis
help_intro = La pierre casse les ciseaux, la feuille couvre la pierre, les ciseaux coupent la feuille. Appuie sur un bouton : un jeu dure une demi-minute.
help_scoringTitle = Compter les points
help_scoring = 0, 15, 30, 40, **jeu**. À 40 partout (égalité), il faut deux points de suite. Six jeux font un **set**, et deux sets un **match**.
help_classic = Le classique, en deux sets gagnants :
help_commandsTitle = Commandes
help_slowDuels = Jamais en ligne en même temps ? Si un défi est accepté plus tard, le duel se joue en différé.
help_moreTitle = Et aussi

help_uses_play = contre l’ordi ou quelqu’un
help_uses_open = défie tout le monde
help_uses_group = qui paie le repas ?
help_uses_daily = l’énigme du jour
help_uses_tournament = coupe, arène, ligue
help_uses_standings = qui est en tête
help_playAlone = contre l’ordi

help_commands_help_about = Comment jouer, et comment on compte au tennis

help_play_easy = Jeu rapide
help_play_hard = Jeu difficile
help_play_open = Défi ouvert

## Matches and duels

matches_board_title = { $first } vs { $second }
matches_board_chooseThrow = Choisis ton coup.
matches_board_takenBy = qui marque
matches_board_round = Échange { $round }
matches_board_roundsPlayed =
    { $rounds ->
        [one] { $rounds } échange
       *[other] { $rounds } échanges
    }
matches_board_wins =
    { $who ->
        [computer] L’ordi gagne
       *[member] { $name } gagne
    }
matches_board_draw = Match nul
matches_board_noResult = Sans résultat
matches_board_resigned = { $name } a abandonné.
matches_board_outOfTime = Temps écoulé pour { $name }.
matches_board_neitherCame = Personne n’a joué.
matches_board_didNotCome = { $name } n’a pas répondu à l’appel.
matches_board_voided = Annulé par la modération.
matches_board_outOfRounds =
    { $rounds ->
        [one] La limite est de { $rounds } échange.
       *[other] La limite est de { $rounds } échanges.
    }
matches_board_abandoned = Annulé avant le premier échange.
matches_board_lapsed = Personne n’est revenu le finir.
matches_board_cutShort = Le temps s’est écoulé avant que les deux aient joué.
matches_board_byLot = Le temps était écoulé, la fin a donc été tirée au sort : les coups scellés ont compté, le reste était aléatoire.
matches_board_commitment = Scellé d’avance : { $digits }
matches_board_record = Relevé
matches_board_resign = Abandonner
matches_board_rematch = Revanche
matches_board_remembers = Il se souvient de tes parties passées.
matches_board_harder = Plus dur
matches_board_interrupted = Annulé : j’ai été trop longtemps hors ligne ou n’ai pu joindre personne.
matches_board_roundOver = Ce bouton valait pour l’échange { $round }, déjà fini. Aucun coup n’a été joué.

matches_board_bothThrew_rock = Même coup : pierre.
matches_board_bothThrew_paper = Même coup : feuille.
matches_board_bothThrew_scissors = Même coup : ciseaux.

matches_board_saved_game = Balle sauvée !
matches_board_saved_set = Balle sauvée !
matches_board_saved_match = Balle sauvée !

matches_board_length = Durée
matches_board_level = Niveau
matches_board_pickFirst = Joue, ou règle d’abord durée et niveau.

matches_story_turningPoint = Tournant : { $score } à l’échange { NUMBER($round, useGrouping: 0) }, avec { $chance } de chances de gagner.
matches_story_saved =
    { $who ->
        [computer]
            { $points ->
                [one] L’ordi a sauvé { $points } balle de match.
               *[other] L’ordi a sauvé { $points } balles de match.
            }
       *[member]
            { $points ->
                [one] { $name } a sauvé { $points } balle de match.
               *[other] { $name } a sauvé { $points } balles de match.
            }
    }
matches_story_longestRun =
    { $who ->
        [computer]
            { $points ->
                [one] Meilleure série : { $points } point pour l’ordi.
               *[other] Meilleure série : { $points } points pour l’ordi.
            }
       *[member]
            { $points ->
                [one] Meilleure série : { $points } point pour { $name }.
               *[other] Meilleure série : { $points } points pour { $name }.
            }
    }
matches_story_chart =
    { $who ->
        [computer] Chances de victoire pour l’ordi :
       *[member] Chances de victoire pour { $name } :
    }
matches_story_comeback = Quelle remontée après { $score } !
matches_story_chartAlt =
    { $who ->
        [computer] Courbe des chances de victoire pour l’ordi, point par point. Elle va de { $lowest } à { $highest }.
       *[member] Courbe des chances de victoire pour { $name }, point par point. Elle va de { $lowest } à { $highest }.
    }

matches_duel_stakes = Enjeu : { $stakes }
matches_duel_unsettled = Non tranché, personne ne doit rien : { $stakes }
matches_duel_rated = Classé

matches_duel_unrated_asked = Amical, par choix
matches_duel_unrated_short = Amical : plus court qu’un jeu
matches_duel_unrated_walkover = Amical : forfait
matches_duel_unrated_no-server = Amical : hors d’un serveur qui a ajouté le bot
matches_duel_unrated_new-account = Amical : un compte a moins de { $days } jours
matches_duel_unrated_pair-limit = Amical : ce duo a déjà joué { $duels } duels classés aujourd’hui

matches_duel_waitingForBoth = On attend les deux coups.
matches_duel_throwNow = À toi de jouer.
matches_duel_hasThrown = { $name } a joué.
matches_duel_timeEnds = Délai pour { $name } : { $when }
matches_duel_lapses = Expiration : { $when }
matches_duel_call = { $mentions }, c’est le moment de jouer. Délai : { $when }
matches_duel_seriesLead = { $name } mène { $figures }
matches_duel_seriesLevel = Égalité : { $figures }
matches_duel_finished = { $mentions }, le duel est terminé.
matches_duel_reminder = { $mentions }, petit rappel : c’est à toi de jouer. Délai : { $when }
matches_duel_elsewhere = Ton duel se joue dans <#{ $channelId }>. Rejoins-le là-bas.

matches_slow_name = En différé
matches_slow_list = Duels en différé
matches_slow_others = Tes autres parties sont dans `/{ -command } score`.
matches_slow_more = Plus
matches_slow_sealed = { $name } en a scellé { $count }
matches_slow_noneSealed = Rien de scellé
matches_slow_turn = Au tour de { $name }.
matches_slow_maySeal = { $name } peut en sceller { $count } de plus.
matches_slow_staysSealed = Chacune reste secrète jusqu’à son échange.
matches_slow_nowSlow = Le duel est désormais en différé, et j’appelle à chaque tour.
matches_slow_restored = Une sauvegarde a été restaurée : le score a pu reculer, et les coups scellés sont annulés.
matches_slow_sealUpTo = Chaque main jouée est scellée. Jusqu’à { $most } d’avance, puis j’appelle l’autre.
matches_slow_meetThenSeal = Joue une main contre chaque main scellée. Puis scelles-en jusqu’à { $most }.
matches_slow_whileAway = En l’absence de { $name } :
matches_slow_latest = Derniers tours :
matches_slow_drawn = Tirage au sort :
matches_slow_deadline = Délai : { $when }
matches_slow_yourTurn = à toi
matches_slow_theirTurn = à l’autre
matches_slow_won = victoire
matches_slow_lost = défaite
matches_slow_undecided = sans vainqueur
matches_slow_staleButton = Ce bouton n’était plus à jour, donc rien n’a été joué.
matches_slow_inSolo = Ton match contre l’ordinateur
matches_slow_inLive = Ton duel en direct contre { $name }
matches_slow_inSlow = Ton duel en différé contre { $name }

matches_career_tally =
    { $win ->
        [one] { $win } victoire
       *[other] { $win } victoires
    }, { $loss ->
        [one] { $loss } défaite
       *[other] { $loss } défaites
    }{ $draw ->
        [0] { "" }
        [one] , { $draw } nul
       *[other] , { $draw } nuls
    }
matches_career_record = Depuis le début
matches_career_duelRecord = Duels : { $tally }

matches_career_soloRecord_random = Ordi (Hasard) : { $tally }
matches_career_soloRecord_easy = Ordi (Facile) : { $tally }
matches_career_soloRecord_hard = Ordi (Difficile) : { $tally }

matches_career_noRecord = Pas encore de match terminé.
matches_career_streak = Victoires d’affilée : { $current } (record : { $best })
matches_career_scope = Tous serveurs et saisons, amicaux inclus.

matches_move_which = Dans quelle partie joues-tu { $move } ?
matches_move_over = Ce match est terminé, donc ce coup n’a pas été joué.

matches_resign_which = Quel match veux-tu abandonner ?
matches_resign_ask = Abandonner ce match ? Il comptera comme une défaite.
matches_resign_askUnplayed = Annuler ce match ? Aucun échange n’a été joué, donc rien n’est enregistré.
matches_resign_done = Tu as abandonné.
matches_resign_doneUnplayed = Annulé. Rien n’a été enregistré.

matches_alreadyPlaying_ask = Tu as déjà un match contre l’ordinateur. Le reprendre, ou abandonner (cela compte comme une défaite) et lancer celui-ci : **{ $terms }** ?
matches_alreadyPlaying_resume = Reprendre
matches_alreadyPlaying_restart = Abandonner et rejouer
matches_alreadyPlaying_movedOn = Le match a avancé depuis ma question, donc rien n’a changé.
matches_alreadyPlaying_started = Ton nouveau match a commencé : son plateau est juste au-dessus.

matches_score_live = `/{ -command } play` ramène le plateau ici.
matches_score_watching = Ce match est en cours.
matches_score_chances = Chances de victoire
matches_score_none = Aucun match à afficher ici.
matches_score_last = Rien en cours. Voici le dernier résultat.

matches_record_sealed = La graine de l’ordinateur reste scellée jusqu’à la fin du match. Garde cette empreinte, puis appuie de nouveau sur **Relevé** pour la vérifier.
matches_record_revealed = Voici le match, avec la graine qui a fixé les coups de l’ordinateur. Pour le vérifier, lance `npm run verify -- { $file }` dans une copie du code de Rochambeau.
matches_record_commitment = Empreinte de la graine de l’ordinateur (SHA-256)
matches_record_seed = La graine
matches_record_memory = Son souvenir de toi (haché sous la forme seed:memory)

matches_commands_play_about = Lance un match, défie quelqu’un ou ramène ton plateau
matches_commands_play_opponent = Qui défier. Laisse vide pour affronter l’ordinateur
matches_commands_play_level = La façon de jouer de l’ordinateur
matches_commands_play_rated = Si le duel compte pour le classement (oui par défaut)
matches_commands_play_stakes = L’enjeu du duel, par exemple : qui perd paie le resto
matches_commands_play_format = La durée du match
matches_commands_play_private = N’affiche le plateau que pour toi

matches_commands_move_about = Joue un coup dans ton match
matches_commands_move_choice = Ton coup

matches_commands_score_about = Affiche le score en direct ou le dernier résultat
matches_commands_score_player = Le membre à afficher. Toi par défaut

matches_commands_resign_about = Abandonne ton match

matches_commands_challenge = Défier au chifoumi
matches_commands_challengeRenamed = Défier à { -command }

matches_refusals_no-match = Tu n’as pas de match en cours. Lances-en un avec `/{ -command } play`.
matches_refusals_old-question = Cette question a déjà sa réponse ou n’est plus à jour, donc ce clic n’a rien joué.
matches_refusals_never-played = Pas encore de match à afficher. Lances-en un avec `/{ -command } play`.
matches_refusals_not-your-match = C’est le match de quelqu’un d’autre. Lance le tien avec `/{ -command } play`.
matches_refusals_match-gone = Ce match n’est plus conservé. Lances-en un autre avec `/{ -command } play`.
matches_refusals_no-record = Seul un match contre l’ordinateur a un relevé. Lances-en un avec `/{ -command } play`.
matches_refusals_own-record = Ce relevé contient tous les coups du match : seule la personne qui l’a joué peut l’obtenir.
matches_refusals_match-over = Ce match est déjà terminé. Lances-en un autre avec `/{ -command } play`.
matches_refusals_nothing-to-show = Cette personne n’a pas encore joué. Défie-la avec `/{ -command } play`.
matches_refusals_in-duel = Tu es déjà en duel. Là où il se joue, `/{ -command } play` le réaffiche et `/{ -command } resign` y met fin par abandon.
matches_refusals_nobody-here = Personne d’autre ne verrait le plateau ici. Essaie sur un serveur ou dans un groupe privé.
matches_refusals_rival-cannot-see = Cette personne ne verrait pas le plateau ici. Défie-la dans un salon que vous partagez.
matches_refusals_solo-option = `level` et `private` servent aux matchs contre l’ordinateur. Un duel est public : retire-les.
matches_refusals_duel-option = `stakes` et `rated` servent aux duels. Ajoute un `opponent`, ou utilise `/{ -command } open`.
matches_refusals_already-thrown = Tu as déjà joué { $move } dans cet échange, et c’est ce coup qui compte.
matches_refusals_terms-fixed = Le premier coup est joué, donc la durée et le niveau sont fixés. `/{ -command } play` avec d’autres options repart de zéro.
matches_refusals_far-ahead = Tu as { $ahead } coups d’avance, le maximum. Au tour de { $rival }.
matches_refusals_old-board = Ce plateau a été remplacé. Utilise le plus récent, que `/{ -command } play` fait revenir.
matches_refusals_not-offered = Ce choix n’existe pas. Choisis dans le menu.

## Challenges

challenges_challenges = { $challenger } défie { $target }
challenges_challengesAnyone = { $challenger } lance un défi ouvert
challenges_lapses = Expiration : { $when }
challenges_accept = Accepter
challenges_decline = Refuser
challenges_withdraw = Retirer
challenges_list = Défis en attente
challenges_numbered = Défi { $number }
challenges_notPinged = Aucune notification n’a été envoyée, car tu as déjà demandé ces dernières { $hours } heures.
challenges_allSealed = Tout est scellé. Je t’appellerai quand ce sera de nouveau à toi.
challenges_sealAhead = Scelle jusqu’à { $most } coups maintenant. Personne n’en voit un avant que ton adversaire ait joué contre.
challenges_slow = Un duel en différé, à votre rythme.
challenges_liveOrSlow = Accepté sous { $minutes } minutes, il se joue en direct. Ensuite, en différé, à votre rythme.
challenges_ahead = Jouer d’avance
challenges_rematchOn = Place à la revanche : le plateau a remplacé le défi.
challenges_termsChanged = Les conditions ont changé, donc rien n’a été accepté. Si celles-ci te vont, appuie sur Accepter dans le message le plus récent.
challenges_noStakes = Revanche, cette fois sans enjeu.

challenges_closed_declined = Refusé.
challenges_closed_withdrawn = Retiré.
challenges_closed_lapsed = Expiré sans réponse.

challenges_commands_open_about = Lance un défi que tout le monde peut relever

challenges_refusals_challenge-self = Tu ne peux pas te défier toi-même. Laisse `opponent` vide pour affronter l’ordinateur.
challenges_refusals_challenge-bot = Les autres bots ne jouent pas. Laisse `opponent` vide pour affronter l’ordinateur.
challenges_refusals_challenge-closed = Ce défi n’est plus ouvert : il a été relevé ou a pris fin. Lance le tien avec `/{ -command } open`.
challenges_refusals_challenge-pending = Ce défi est déjà en attente. Renvoie-le par commande pour changer ses conditions. Expiration : { $when }
challenges_refusals_just-met = Tu viens de trouver un adversaire. Ton plateau est dans ce salon.
challenges_refusals_own-challenge = C’est ton propre défi. Quelqu’un d’autre doit le relever.
challenges_refusals_not-your-challenge = Ce n’est pas à toi de répondre à ce défi. Lance le tien avec `/{ -command } open`.
challenges_refusals_paused = Ton dernier défi à cette personne n’a pas été relevé. Prochain essai : { $when }
challenges_refusals_not-accepting = Cette personne n’accepte pas les défis. Essaie `/{ -command } open`.
challenges_refusals_you-blocked = Tu as bloqué cette personne. Tu peux la débloquer dans `/{ -command } privacy`.
challenges_refusals_rival-deleted = Cette personne a effacé ses données. Lance un défi avec `/{ -command } open`.
challenges_refusals_rival-barred = Cette personne est exclue des duels de ce serveur. Essaie `/{ -command } open`.
challenges_refusals_cannot-take = Tu ne peux pas relever ce défi pour le moment. Lance le tien avec `/{ -command } open`.
challenges_refusals_not-now = Ce défi ne peut pas être relevé pour le moment. Il tient toujours : réessaie dans un instant.
challenges_refusals_not-challenger = Seule la personne qui a lancé le défi peut jouer d’avance. Accepte-le pour jouer.
challenges_refusals_all-sealed = Tu as scellé { $most } coups, le maximum. C’est à ton adversaire de jouer.
challenges_refusals_one-each = Vous avez déjà un duel en différé. `/{ -command } score` le fait revenir.
challenges_refusals_no-room = Tu as { $most } duels en différé et défis en attente, le maximum. Termines-en un depuis `/{ -command } score`, ou retire un défi.

## Standings and stats

standings_page = Page { $page } sur { $pages }
standings_idle = Aucun duel classé depuis { $days } jours.
standings_previous = Précédent
standings_next = Suivant
standings_statsTitle = Statistiques : { $name }
standings_rating = Cote **{ NUMBER($rating, useGrouping: 0) }**, n° { $place }
standings_unlistedRating = Cote { NUMBER($rating, useGrouping: 0) }, masquée dans le classement
standings_soloPlace = N° { $place } du classement solo
standings_throws = Coups
standings_against =
    { $who ->
        [computer] Contre l’ordi
       *[member] Contre { $name }
    }
standings_recent = Derniers matchs
standings_here = Ce serveur, saison { $season }
standings_ratedRecord = Duels classés : { $tally }

standings_rankings_duels = Duels
standings_rankings_solo = Solo

standings_title_duels = Classement : Duels · Saison { $season }
standings_title_solo = Classement : Solo · Saison { $season }

standings_empty_duels = Pas encore de duel classé. Lances-en un avec `/{ -command } open`.
standings_empty_solo = Pas encore de victoire. Bats l’ordinateur en un jeu ou plus avec `/{ -command } play`.

standings_legend_duels = Duels classés de la saison sur ce serveur.
standings_legend_solo = Victoires contre l’ordinateur, en un jeu ou plus.

standings_outcomes_win =
    { $who ->
        [computer] Victoire contre l’ordi
       *[member] Victoire contre { $name }
    }
standings_outcomes_loss =
    { $who ->
        [computer] Défaite contre l’ordi
       *[member] Défaite contre { $name }
    }
standings_outcomes_draw =
    { $who ->
        [computer] Match nul contre l’ordi
       *[member] Match nul contre { $name }
    }

standings_commands_standings_about = Affiche le classement de ce serveur
standings_commands_standings_table = Les duels, ou les victoires contre l’ordinateur
standings_commands_standings_season = Le numéro d’une saison passée

standings_commands_stats_about = Affiche le bilan, la cote et les manies de quelqu’un
standings_commands_stats_player = Le membre à afficher. Toi par défaut
standings_commands_stats_against = Ajoute son face-à-face avec ce membre

standings_refusals_against-self = Un face-à-face demande deux personnes différentes. Choisis-en une autre pour `against`.
standings_refusals_no-seasons = Ce classement n’est pas découpé en saisons. Retire `season`.
standings_refusals_no-such-season = Cette saison n’a pas été jouée. Choisis-en une de 1 à { $current }.

standings_columns_rating = Cote
standings_columns_record = V-D
standings_columns_hard = Diff.
standings_columns_random = Has.
standings_columns_easy = Fac.

## Habits

habits_tells_name = Ce qui te trahit

habits_tells_after_any = Par habitude
habits_tells_after_win = Après un échange gagné
habits_tells_after_loss = Après un échange perdu
habits_tells_after_draw = Après un échange nul

habits_tells_afterHand_rock = Après pierre
habits_tells_afterHand_paper = Après feuille
habits_tells_afterHand_scissors = Après ciseaux

habits_tells_hands_own_0 = la même main
habits_tells_hands_own_1 = la main suivante ({ -rock }→{ -paper }→{ -scissors })
habits_tells_hands_own_2 = la main précédente ({ -rock }→{ -scissors }→{ -paper })

habits_tells_hands_theirs_0 = la dernière main adverse
habits_tells_hands_theirs_1 = ce qui bat la dernière main adverse
habits_tells_hands_theirs_2 = ce qui perd contre la dernière main adverse

habits_tells_tell = { $when }, tu joues { $hand }.
habits_tells_seldom = { $when }, tu joues rarement { $hand }.
habits_tells_count = { $followed } fois sur { $chances } (au hasard : { $luck })
habits_tells_advice = Si on l’a remarqué, joue plutôt { $hand }.
habits_tells_none = Rien ne se voit encore. Une habitude est nommée quand le hasard ne l’explique plus.
habits_tells_scope = Échanges comptés : { $rounds }. Seuls comptent les { $most } derniers de tes parties terminées. Personne d’autre ne le voit.

habits_saw_name = Ce qu’il a vu
habits_saw_summary =
    Coups devinés : **{ NUMBER($right, useGrouping: 0) } sur { NUMBER($guesses, useGrouping: 0) }**
    Le hasard donnerait environ { NUMBER($luck, useGrouping: 0) }.
habits_saw_columns = Échange, son pari, certitude → ton coup
habits_saw_right = Il a vu juste.
habits_saw_noIdea = Il n’avait aucun indice.
habits_saw_bluff = Il n’a pas suivi son pari, pour brouiller les pistes.
habits_saw_more = `/{ -command } stats` montre ce qui te trahit.

habits_refusals_not-yours = Cela montre comment lire cette personne : elle seule peut le voir. Essaie toi-même : `/{ -command } play level:hard`.

## The daily puzzle

daily_name = Énigme du jour
daily_title = Énigme du jour n° { NUMBER($day, useGrouping: 0) }
daily_howTo = L’ordi suit une règle secrète, la même pour tout le monde aujourd’hui. Trouve-la et gagne { $wins } échanges d’affilée, en { $rounds } au plus.
daily_run = Série : { $wins } sur { $needed }
daily_round = Échange { $round } sur { $most }
daily_legend = 🟩 gagné · ⬜ nul · ⬛ perdu
daily_solved = Résolue en { $rounds } échanges
daily_unsolved = Non résolue en { $rounds } échanges
daily_streak = Réussites d’affilée : { $days }
daily_forgiven = Un jour sauté est pardonné s’il y a au plus { $hours } heures entre deux réussites.
daily_tally = Gagnés : { $won }, nuls : { $tied }, perdus : { $lost }
daily_next = Un essai par jour. Prochaine énigme : { $when }
daily_share = Partager
daily_play = Jouer
daily_record = Résolues : { $solved } sur { $begun }
daily_streaks = Réussites d’affilée : { $current } (record : { $best })
daily_distribution = Selon le nombre d’échanges :
daily_rounds = Échanges
daily_yesterdays = C’est l’énigme d’hier. Celle du jour s’ouvre quand tu l’as terminée. Clôture : { $when }
daily_nextIsOut = La nouvelle énigme est là : `/{ -command } daily`
daily_hint = L’ordi peut répéter un cycle ou réagir aux échanges passés, parfois avec une exception à intervalle régulier.
daily_fromRound = À partir de l’échange { $round }

daily_rules_comma = ,{ " " }
daily_rules_cycle = La règle : l’ordi répète { $hands }.
daily_rules_answers = La règle : l’ordi répond à ton dernier coup. { $pairs }.
daily_rules_answer = { $yours } → { $its }
daily_rules_outcome = La règle : après une victoire, l’ordi joue { $won } ; après une défaite, { $lost } ; après un échange nul, { $tied }.
daily_rules_every = La règle : l’ordi joue { $usually }, mais aux échanges { $rounds }, etc., { $instead }.

daily_rules_responses_yours_same = ton dernier coup
daily_rules_responses_yours_winner = ce qui bat ton dernier coup
daily_rules_responses_yours_loser = ce qui perd contre ton dernier coup

daily_rules_responses_its-own_same = encore son dernier coup
daily_rules_responses_its-own_winner = ce qui bat son dernier coup
daily_rules_responses_its-own_loser = ce qui perd contre son dernier coup

daily_rules_responses_yours-before_same = ton avant-dernier coup
daily_rules_responses_yours-before_winner = ce qui bat ton avant-dernier coup
daily_rules_responses_yours-before_loser = ce qui perd contre ton avant-dernier coup

daily_recap_title = L’énigme d’hier, n° { NUMBER($day, useGrouping: 0) }
daily_recap_players = Participations en tout : { $count }
daily_recap_run = Jours de suite où quelqu’un l’a résolue ici : { $days }
daily_recap_today = Celle du jour t’attend.
daily_recap_on = Récap du jour : <#{ $channelId }> à { $time }
daily_recap_next = Prochain récap : { $when }
daily_recap_off = Récap du jour : **désactivé**
daily_recap_about = Où publier chaque matin le classement de l’énigme d’hier

daily_tables_today_empty = Personne ici n’a encore fini l’énigme du jour. Lance-toi avec `/{ -command } daily`.
daily_tables_today_legend = Les résultats du jour sur ce serveur. X : non résolue.

daily_tables_yesterday_name = Hier
daily_tables_yesterday_empty = Personne ici n’a terminé l’énigme d’hier.
daily_tables_yesterday_legend = Les parties d’hier sur ce serveur. X : non résolue.

daily_commands_daily_about = L’énigme du jour : trouve la règle secrète de l’ordinateur

daily_refusals_attempted = Tu as déjà utilisé ton essai pour cette énigme. La prochaine : { $when }
daily_refusals_closed = Cette énigme est close. `/{ -command } daily` ouvre celle du jour.
daily_refusals_earlier-round = Ce bouton valait pour un échange passé, donc rien n’a été joué. Tu en es à l’échange { $round } : `/{ -command } daily` fait revenir le plateau.
daily_refusals_shared = Tu as déjà publié ce résultat ici.
daily_refusals_barred = Une exclusion t’empêche de publier sur ce serveur. Les admins peuvent la lever.

## Group throws

group_start = En groupe
group_throwToJoin = Joue un coup pour participer. Tout le monde sera départagé.
group_joined = En lice : { $count }
group_hostReveals = Les coups restent cachés jusqu’à ce que { $host } les révèle.
group_reveals = Révélation au plus tard : { $when }
group_lapses = Délai pour être au moins deux : { $when }
group_throwAgain = Échange { $round } : les ex æquo rejouent.
group_thrownMark = ✅ a joué
group_rarestFirst = Quand les trois coups sortent, le plus rare passe devant.
group_first = { $name } l’emporte
group_last = Dernière place : { $name }
group_lapsed = Trop peu de monde : rien n’a été décidé.
group_cancelled = Annulé par qui l’a lancé : rien n’a été décidé.
group_cancel = Annuler
group_reveal = Révéler
group_again = Rejouer
group_waitingFor = On attend { $names }

group_reasons_inRound = Échange { $round } : { $why }
group_reasons_comma = ,{ " " }
group_reasons_beat = bat { $hands }
group_reasons_lost = perd contre { $hands }
group_reasons_rarer = plus rare que { $hands }
group_reasons_commoner = plus fréquent que { $hands }
group_reasons_same = même coup, toujours ex æquo
group_reasons_even = à parts égales, toujours ex æquo
group_reasons_ahead = devant qui n’a pas joué
group_reasons_absent = aucun coup joué à temps
group_reasons_excluded = hors jeu, donc derrière
group_reasons_stuck = { $rounds } fois ex æquo
group_reasons_byLot = place tirée au sort
group_reasons_earlier = Décidé lors d’un échange passé

group_commands_group_about = Un chifoumi pour tout le groupe : de 2 à { $most } personnes, de la première à la dernière
group_commands_group_stakes = L’enjeu, par exemple : la dernière place paie le repas

group_refusals_already-thrown = Tu as déjà joué { $move } dans cet échange, et c’est ce coup qui compte.
group_refusals_full = Ce groupe est complet ({ $most } personnes). Lances-en un autre avec `/{ -command } group`.
group_refusals_too-late = Les premiers coups sont révélés, il est trop tard pour participer. Lance un autre groupe avec `/{ -command } group`.
group_refusals_settled = Ta place est fixée, tu n’as plus rien à jouer.
group_refusals_earlier-round = Ce bouton valait pour un échange passé. Le groupe en est à l’échange { $round }.
group_refusals_not-host = Seule la personne qui a lancé le groupe peut montrer les coups plus tôt. Sinon, cela se fait tout seul.
group_refusals_not-yours = Seule la personne qui a lancé le groupe peut l’annuler.
group_refusals_under-way = Des coups sont révélés, il est trop tard pour annuler. Le groupe joue jusqu’au bout.
group_refusals_too-few = Il faut d’abord que deux personnes au moins aient joué.
group_refusals_over = Ce groupe est terminé. Lances-en un autre avec `/{ -command } group`.
group_refusals_already-again = Le suivant est déjà lancé. Il est plus bas.
group_refusals_nobody-here = Personne d’autre ne verrait le groupe ici. Essaie sur un serveur ou dans un groupe privé.
group_refusals_barred = Tu ne peux pas jouer contre les autres sur ce serveur. Les admins peuvent lever cette exclusion.

## Tournaments

tournaments_startsAt = Début : { $when }
tournaments_startsByHand =
    Lancement manuel.
    Date limite : { $when }
tournaments_entrants = Inscriptions : { $count } sur { $most }
tournaments_more = et { $count } de plus
tournaments_join = S’inscrire
tournaments_leave = Quitter
tournaments_start = Lancer
tournaments_cancel = Annuler
tournaments_champion = Titre pour { $name }
tournaments_askCancel = Annuler le tournoi pour tout le monde ?
tournaments_duelsCarryOn = Les duels en cours continuent comme des duels ordinaires.
tournaments_titles = Tournois remportés : { $count }
tournaments_organisers = Tournois ouverts par : **{ $who }**
tournaments_weekly = Chaque semaine
tournaments_opensAt = Ouverture des inscriptions : { $when }
tournaments_prize = Prix : { $role }
tournaments_nextCup = Prochain tournoi : { $when }
tournaments_seriesCancelled = La série hebdomadaire s’arrête.
tournaments_seriesEmpty =
    { $weeks ->
        [3] Après trois semaines sans tournoi, la série s’arrête.
       *[other] Après { $weeks } semaines sans tournoi, la série s’arrête.
    }
tournaments_askSeries = Sauter seulement cette semaine, ou arrêter la série hebdomadaire pour de bon ?
tournaments_skipWeek = Sauter cette semaine
tournaments_stopSeries = Arrêter la série
tournaments_thisWeek = Cette semaine : { $when }
tournaments_events = Les tournois de ce serveur
tournaments_underWay = En cours
tournaments_joined = Inscriptions : { $players }
tournaments_howToOpen = Chaque bouton ramène son tournoi. Pour en ouvrir un autre, donne une option à `/{ -command } tournament`, comme `name`.
tournaments_howToMove = Un tournoi d’un autre salon sera déplacé ici si tu appuies sur son bouton.
tournaments_channelGone = Son salon a été supprimé, ou m’est masqué. Laisse-moi le voir, ou déplace le tournoi avec `/{ -command } tournament` depuis un autre salon.
tournaments_unseen = Je n’ai pas pu publier le tournoi dans { $channel }. Autorise-moi à y écrire, ou déplace-le avec `/{ -command } tournament` depuis un autre salon.

tournaments_closed_cancelled = Le tournoi a été annulé.
tournaments_closed_skipped = Pas de tournoi cette semaine.
tournaments_closed_unstarted = Annulé : personne ne l’a lancé.
tournaments_closed_too-few = Annulé : moins de deux inscriptions.
tournaments_closed_missed = Annulé : j’étais hors ligne à l’heure des inscriptions ou du départ.

tournaments_who_managers = les admins
tournaments_who_everyone = tout le monde

tournaments_commands_tournament_about = Ouvre un tournoi à élimination, une arène ou une ligue, ou fais-en revenir un
tournaments_commands_tournament_format = La durée de chaque rencontre. Un jeu par défaut
tournaments_commands_tournament_name = Le nom du tournoi
tournaments_commands_tournament_starts = Le nombre de minutes avant le lancement automatique
tournaments_commands_tournament_at = Quand il commence, dans le fuseau du serveur, par exemple vendredi 20h
tournaments_commands_tournament_repeat = Le refaire chaque semaine à la même heure
tournaments_commands_tournament_role = Un rôle qui revient à qui gagne chaque tournoi
tournaments_commands_tournament_style = Élimination directe par défaut. Arène : sans arrêt. Ligue : une semaine, à ton rythme

tournaments_commands_organisers = Qui peut ouvrir un tournoi

tournaments_refusals_managers-organise = Ici, les tournois sont ouverts par les admins, qui peuvent changer ça dans `/{ -command }-admin settings`.
tournaments_refusals_bot-cannot-post = Je dois pouvoir écrire ici pour annoncer les rencontres. Donne-moi { $permissions } dans <#{ $channelId }>, ou change de salon.
tournaments_refusals_thread-locked = Ce fil est verrouillé, et personne ne pourrait y appuyer sur un bouton. Déverrouille-le, ou change de salon.
tournaments_refusals_bot-not-in-thread = Je ne suis pas dans ce fil privé et ne pourrais pas annoncer les rencontres. Mentionne-moi ici pour m’ajouter, ou change de salon.
tournaments_refusals_bot-not-in-server = Ce serveur a mes commandes mais pas mon bot : je ne pourrais pas annoncer les rencontres. Demande aux admins de me réinviter avec le scope `bot`.
tournaments_refusals_tournament-elsewhere = Ce tournoi est dans <#{ $channelId }>. Inscris-toi là-bas.
tournaments_refusals_tournament-over = Ce tournoi est terminé. `/{ -command } tournament` ouvre le suivant.
tournaments_refusals_not-organiser = C’est réservé à la personne qui a ouvert le tournoi et aux admins.
tournaments_refusals_already-joined = Tu es déjà sur la liste. Je t’appellerai quand ce sera ton tour.
tournaments_refusals_full = Le tournoi est complet, avec { $most } inscriptions. Une place se libère si quelqu’un part.
tournaments_refusals_not-entered = Tu ne participes pas à ce tournoi.
tournaments_refusals_at-and-starts = `at` et `starts` fixent tous deux le début. Choisis `at:vendredi 20h`, ou `starts:30` pour dans 30 minutes.
tournaments_refusals_under-way = Le tournoi a déjà commencé.
tournaments_refusals_other-style = `{ $option }` ne vaut qu’avec `style:{ $style }`. Ajoute-le, ou retire `{ $option }`.
tournaments_refusals_repeat-needs-at = `repeat` demande un jour et une heure. Ajoute par exemple `at:vendredi 20h`.
tournaments_refusals_too-many-events = Les admins et l’équipe d’animation ont déjà { $most } tournois ou séries, le maximum. Attends la fin de l’un d’eux ou annules-en un : `/{ -command } tournament` sans option les affiche.
tournaments_refusals_too-many-by-members = Les membres ont déjà { $most } tournois ouverts, le maximum. Attends la fin de l’un d’eux, ou demande aux admins d’ouvrir le tien.
tournaments_refusals_hosts-only = `repeat` et `role` sont réservés aux admins et à l’équipe d’animation. Retire ces options, ou demande-leur de l’aide.
tournaments_refusals_one-each = Tu as déjà un tournoi ouvert. Termine-le ou annule-le d’abord : `/{ -command } tournament` sans option l’affiche.
tournaments_refusals_not-open =
    Il est trop tôt pour s’inscrire.
    Ouverture des inscriptions : { $when }
tournaments_refusals_series-goes-on = Ce tournoi est terminé, et la série hebdomadaire continue. `/{ -command } tournament` affiche le suivant.

## Knockouts

knockout_unnamed = Tournoi
knockout_ready = Jouer
knockout_roundOf = { $pairings }es de finale
knockout_bye = { $name } passe sans adversaire
knockout_withdrew = { $name } a quitté le tournoi
knockout_missedCheckIn = Absences à l’appel : { $names }
knockout_earlier =
    { $count ->
        [one] { $count } résultat antérieur masqué.
       *[other] { $count } résultats antérieurs masqués.
    }
knockout_legend = (1) tête de série · ⏳ appuie sur Jouer · ✅ en attente · 🎾 en jeu
knockout_call =
    C’est à vous : appuyez sur **Jouer**, sous peine de forfait.
    Délai : { $when }
knockout_waitingForRival = C’est noté. Le plateau apparaîtra ici dès que ton adversaire aura confirmé.
knockout_higherSeedThrough = { $name } se qualifie grâce à son meilleur classement.
knockout_walkover = { $name } se qualifie par forfait.
knockout_neitherThrough = Les deux sortent du tournoi.
knockout_askResign = Abandonner ce match ? Ton adversaire se qualifie, et tu quittes le tournoi.
knockout_askLeave = Quitter le tournoi ? Ton adversaire gagne par forfait, et tu ne pourras pas revenir.
knockout_left = Tu as quitté le tournoi.
knockout_askLeaveInPlay = Quitter le tournoi ? Tu abandonnes ton match en cours : c’est une défaite, qui compte pour ta cote si le duel est classé. Tu ne pourras pas revenir.
knockout_rivalBusy = C’est noté. Ton adversaire joue un autre duel, alors je lui envoie un rappel.
knockout_playedIn = Les rencontres se jouent dans { $thread }
knockout_checkIn = Je suis là
knockout_checkInAhead = Je ferai l’appel { $minutes } minutes avant le début.
knockout_checkInOpen = L’appel est en cours.
knockout_checkInCall =
    Appuyez sur **Je suis là** pour garder votre place.
    Début : { $when }
knockout_checkInClosed = L’appel est terminé : { $link }
knockout_checkedIn = Ta présence est notée. Je t’appellerai quand ce sera ton tour.
knockout_reserve = Le tableau est complet, tu es donc sur liste d’attente. Si quelqu’un manque à l’appel, sa place revient à la première personne de la liste. Je t’appellerai si tu en obtiens une.
knockout_reserves = Liste d’attente : { $count }
knockout_noTitle = { $name } l’emporte sans avoir joué : le titre n’est pas attribué.
knockout_heldLegend = ⏸️ joue d’abord dans un autre tournoi
knockout_waitingInThread = C’est noté. Le plateau apparaîtra dans { $thread } dès que ton adversaire aura confirmé.
knockout_boardInThread = C’est parti. Ton plateau est dans { $thread }.
knockout_nobodyCame = Annulé : moins de deux personnes ont répondu à l’appel.

knockout_picture_alt = Un tableau à élimination directe de { $players } personnes.
knockout_picture_more = Autres rencontres : { $count }.

knockout_stages_2 = Finale
knockout_stages_4 = Demi-finales
knockout_stages_8 = Quarts de finale

knockout_decided_play = { $winner } bat { $loser }
knockout_decided_resigned = { $winner } passe, { $loser } a abandonné
knockout_decided_time = { $winner } passe, { $loser } a dépassé le temps
knockout_decided_absent = { $winner } passe, { $loser } n’a pas répondu
knockout_decided_left = { $winner } passe, { $loser } a quitté le tournoi
knockout_decided_walkover = { $winner } passe par forfait de { $loser }
knockout_decided_seed = { $winner } passe au classement devant { $loser }

knockout_bothOut_no-show = { $first } et { $second } sortent : personne n’est venu
knockout_bothOut_stalled = { $first } et { $second } sortent : match délaissé

knockout_noChampion_no-show = Personne n’est venu en finale : le titre n’est pas attribué.
knockout_noChampion_stalled = Personne n’a terminé la finale : le titre n’est pas attribué.
knockout_noChampion_empty = Il ne restait personne pour la finale : le titre n’est pas attribué.

knockout_refusals_too-few-players = Il faut au moins deux personnes pour un tournoi. Attends d’autres inscriptions.
knockout_refusals_not-in-draw = Tu n’es pas, ou plus, en lice dans ce tournoi. Suis-le sur le tableau.
knockout_refusals_not-your-turn = Ce n’est pas encore l’heure de ta rencontre. Je t’appellerai.
knockout_refusals_already-ready = Tu as déjà confirmé. Le plateau apparaîtra quand ton adversaire l’aura fait aussi.
knockout_refusals_already-checked-in = Ta présence est déjà notée. Je t’appellerai quand ce sera ton tour.
knockout_refusals_pairing-held = Toi ou ton adversaire devez d’abord jouer dans un autre tournoi. Je vous appellerai dès que vous serez libres.
knockout_refusals_awaiting-check-in =
    Tout le monde n’a pas répondu à l’appel, et il reste du temps.
    Début : { $when }
knockout_refusals_still-in = Toi ou ton adversaire êtes encore dans un tournoi, et une revanche pourrait coûter la prochaine rencontre. Réessaie quand vous n’y serez plus.
knockout_refusals_already-started = Le tournoi a déjà commencé. Suis-le sur le tableau.

## Arenas

arena_name = Arène
arena_minutes = Durée d’une arène. { $usual } par défaut
arena_playNext = Duel suivant
arena_howItWorks = { $minutes } minutes de duels à la suite. Personne n’est éliminé, et le plus de points l’emporte.
arena_joinForPing = Inscris-toi, et je t’appelle au départ. Tu peux aussi arriver en retard.
arena_firstArePinged = Je ne peux appeler que les { $most } premiers au départ. Tout le monde peut jouer, même en retard.
arena_scoring =
    Une victoire vaut 1, et 2 dès la { $streak ->
        [3] troisième
       *[other] { $streak }e
    } de suite (🔥). À égalité, moins de duels l’emporte, puis le premier arrivé.
arena_begun = C’est parti. Appuie sur **Duel suivant** pour chaque duel.
arena_over = C’est terminé.
arena_ends = Fin : { $when }
arena_lastDuels = Le temps est écoulé. Les derniers duels se terminent.
arena_noResults = Pas encore de résultat. Appuie sur **Duel suivant** pour jouer.
arena_playing = En duel : { $names }
arena_entrants = Participants : { $count }
arena_longest = Plus longue série : { $wins }, par { $name }
arena_noTitle = { $name } est en tête, mais le titre demande { $wins } victoires jouées. Il n’y a pas de champion.
arena_winsFirst = Avec { $wins } victoires jouées, on passe devant.
arena_noDuels = Aucun duel n’a été terminé : il n’y a pas de champion.
arena_looking = Je cherche un adversaire…
arena_becomesBoard = Reste ici : ce message deviendra ton plateau.
arena_looksUntil = Fin de la recherche : { $when }
arena_resting =
    { $minutes ->
        [1] Après un forfait, tu attends une minute. Début de la recherche : { $when }
       *[other] Après un forfait, tu attends { $minutes } minutes. Début de la recherche : { $when }
    }
arena_stopLooking = Ne plus chercher
arena_stopped = Je ne cherche plus.
arena_noMoreDuels = Il n’y a plus de duel pour toi dans cette arène.
arena_standing =
    { $points ->
        [one] n° { $place } · { $points } pt
       *[other] n° { $place } · { $points } pts
    }
arena_firstDuel = premier duel
arena_uncounted = Ce duel n’a pas compté au classement.
arena_forfeitOnce = Un adversaire qui déclare forfait sans être mené ne donne un point qu’une fois.
arena_askResign =
    { $minutes ->
        [1] Abandonner ce duel ? Ton adversaire marque, et tu attends une minute.
       *[other] Abandonner ce duel ? Ton adversaire marque, et tu attends { $minutes } minutes.
    }

arena_columns_points = Pts
arena_columns_duels = Duels

arena_refusals_time-up = Le temps est écoulé : plus de nouveau duel. Le podium suit les derniers.
arena_refusals_full = L’arène est pleine, avec { $most } participants.
arena_refusals_departed = Tu as supprimé tes données pendant cette arène, donc tu n’y joues plus. Tu pourras jouer la prochaine.
arena_refusals_not-looking = Je ne te cherche pas d’adversaire.
arena_refusals_starts-itself = Cette arène commence toute seule, à l’heure indiquée.
arena_refusals_too-long = `{ $format }` demande une arène de { $needs } minutes. Augmente `minutes`, ou choisis un format qui tient en { $minutes } : { $fitting }.
arena_refusals_no-leaving = C’est commencé. Pour arrêter, ne demande plus de duel.

## Leagues

league_name = Ligue
league_howItWorks = Une semaine de duels en différé, à ton rythme. Dans une poule de { $most } au plus, tout le monde se rencontre, à raison d’un tour par jour.
league_staysIn = Tu restes en lice de semaine en semaine, et qui gagne sa poule monte.
league_noCheckIn = Il faut { $least } personnes. Inutile d’être là au départ : je t’appelle à chaque rencontre.
league_box = Poule { $box }
league_nextRound = Prochaines rencontres : { $when }
league_closes = Clôture au plus tard : { $when }
league_playedIn = Les rencontres se jouent dans { $thread }
league_playing = En cours : { $fixtures }
league_newcomers = Arrivées la semaine prochaine : { $count }
league_legend = Les victoires priment. +/− est la différence de points.

league_ahead_between = Autant de victoires : devant aux confrontations directes
league_ahead_points = Autant de victoires : devant au +/−
league_ahead_seed = Égalité totale : plus haut en début de semaine

league_marks_up = montée
league_marks_down = descente
league_marks_new = arrivée
league_marks_left = départ

league_myFixtures = Mes rencontres
league_opens = Début : { $when }
league_opensBoard = Chaque bouton ouvre son plateau ici, pour toi uniquement.

league_how_time = Temps écoulé
league_how_resigned = Sur abandon
league_how_walkover = Par forfait
league_how_lot = Terminée par tirage au sort à la clôture

league_boxWinners = En tête des poules
league_noTitle = Le titre n’est pas attribué : il faut la première place, et une victoire où les deux ont joué.
league_byLot = Inachevées, et terminées par tirage au sort : { $count }
league_dropped = Hors ligue, faute d’avoir répondu à un appel : { $names }
league_tooFew = Pas de rencontres : il faut { $least } personnes pour une ligue.
league_stayIn = Les inscriptions sont conservées.
league_joinedNextWeek = Tu commences la semaine prochaine, en bas du tableau. Je t’appellerai à chaque rencontre.
league_askResign = Abandonner cette rencontre ? Ton adversaire la gagne, et tu restes dans la ligue.
league_askLeave = Quitter la ligue ? Tes adversaires restants gagnent. Une rencontre où tu as déjà joué compte comme une défaite, pour ta cote aussi si elle est classée.
league_left = Tu as quitté la ligue.

league_refusals_too-long = `{ $format }` est trop long pour cinq duels en différé en une semaine. Choisis parmi : { $fitting }.
league_refusals_too-few-players = Il faut { $least } personnes pour une ligue. Attends d’autres inscriptions.
league_refusals_already-started = Cette ligue a commencé, et n’a pas de semaine suivante.
league_refusals_starts-itself = Cette ligue commence toute seule, à l’heure indiquée.
league_refusals_no-fixtures = Tu n’as pas de rencontre cette semaine.

## Seasons

seasons_season = Saison { $season }
seasons_ask = Clore la saison { $season } ? Ses classements restent consultables, et tout le monde commence la suivante avec une nouvelle cote.
seasons_podiumGoesTo = Si quelqu’un a joué, je publierai le podium dans <#{ $channelId }>.
seasons_started = La saison { $season } a commencé.

seasons_podium_champion = { $mention } remporte la saison { $season } !
seasons_podium_over = Fin de la saison { $season }

seasons_podium_players_duels = Personnes ayant joué en duel classé : { $count }
seasons_podium_players_solo = Personnes ayant battu l’ordinateur : { $count }

seasons_podium_noChampion = Pas de titre cette fois : il faut { $wins } victoires en duel classé, et plus de victoires que de défaites.
seasons_podium_titleRule = Le titre va à la personne la mieux classée ayant au moins { $wins } victoires, et plus de victoires que de défaites.

seasons_podium_passedOver_few-wins = Trop peu de victoires : { $names }
seasons_podium_passedOver_no-winning-record = Pas plus de victoires que de défaites : { $names }

seasons_podium_left = { $name } a quitté le serveur et garde son titre.
seasons_podium_roleUnheld = Personne ne reçoit donc { $role } cette fois.
seasons_podium_bestSolo = En tête contre l’ordinateur : **{ $name }**
seasons_podium_next = La **saison { $season }** est lancée, et tout le monde repart à égalité.
seasons_podium_until = Fin de la saison : { $when }
seasons_podium_table = Classement final
seasons_podium_tieRule = À cote égale, le nombre de victoires départage, puis la date à laquelle la cote a été atteinte.

seasons_honours_unnamedCup = Tournoi
seasons_honours_name = Palmarès
seasons_honours_empty = Pas encore de titre. Remporte une saison pour ouvrir le palmarès. Ou décroche un titre avec `/{ -command } tournament`.
seasons_honours_legend = Les titres de ce serveur, du plus récent au plus ancien.

seasons_lengths_manual = Manuelles
seasons_lengths_weekly = Hebdomadaires
seasons_lengths_monthly = Mensuelles
seasons_lengths_quarterly = Trimestrielles

seasons_settings_seasons = Saisons : **{ $length }**
seasons_settings_ends = Fin de la saison { $season } : { $when } ({ $fromNow })
seasons_settings_endsByHand = La saison { $season } dure jusqu’à sa clôture avec `/{ -command }-admin season`.
seasons_settings_results = Podiums : dans <#{ $channelId }>
seasons_settings_resultsWherePlayed = Podiums : **dans le salon du dernier duel classé**
seasons_settings_championRole = Rôle remis en fin de saison : { $role }
seasons_settings_noRole = aucun

seasons_export_preparing = Préparation des fichiers…
seasons_export_ready = Voici l’export de la saison { $season }, sans les tableaux vides ni les membres masqués.
seasons_export_nothing = Rien à exporter : personne ne figure dans la saison { $season }, et il n’y a pas encore de titre.
seasons_export_ended = Pour la saison terminée : `/{ -command }-admin export season:{ NUMBER($season, useGrouping: 0) }`
seasons_export_cut = { $file } ne contient que les { $rows } premières lignes.

seasons_columns_place = Place
seasons_columns_name = Nom
seasons_columns_username = Nom d’utilisateur
seasons_columns_rating = Cote
seasons_columns_wins = Victoires
seasons_columns_losses = Défaites
seasons_columns_draws = Nuls
seasons_columns_date = Date
seasons_columns_title = Titre

seasons_commands_season_about = Clôt la saison sur un podium et en lance une nouvelle

seasons_commands_export_about = Exporte les classements et le palmarès en fichiers CSV

seasons_commands_seasons = Le rythme des saisons, closes à minuit dans le fuseau horaire du serveur
seasons_commands_results = Le salon où publier le podium de chaque saison
seasons_commands_championRole = Un rôle transmis à la personne qui remporte chaque saison

seasons_refusals_season-ended = La saison { $season } est déjà close. Lance `/{ -command }-admin season` pour clore la suivante.

## The noticeboard

noticeboard_title = Tableau d’affichage
noticeboard_topTen = Top 10 · Saison { $season }
noticeboard_unrated = Pas encore de duel classé. À toi de commencer !
noticeboard_looking = En quête d’un duel
noticeboard_openToJoin = Inscriptions ouvertes
noticeboard_solved = Ont résolu l’énigme du jour : **{ $count }**
noticeboard_unsolved = Personne ici n’a encore résolu l’énigme du jour.
noticeboard_findRival = Trouver un duel
noticeboard_playComputer = Contre l’ordi
noticeboard_daily = Énigme du jour
noticeboard_setting_on = Tableau d’affichage : { $link }
noticeboard_setting_off = Tableau d’affichage : **aucun**
noticeboard_setting_stuck = Je ne peux pas tenir à jour le tableau d’affichage de <#{ $channelId }>. Vérifie que je peux y voir le salon, envoyer des messages et intégrer des liens. Utilise ensuite `/{ -command }-admin setup`.

## Server settings

servers_title = Paramètres de ce serveur
servers_saved = Enregistré. Les duels en cours gardent leur chrono.
servers_clock =
    { $seconds ->
        [one] Chrono : **{ $seconds } seconde**
       *[other] Chrono : **{ $seconds } secondes**
    }
servers_format = Format des duels : **{ $format }**
servers_channel = Où jouer : <#{ $channelId }> et ses fils
servers_anywhere = Où jouer : **partout**
servers_pingsOn = Mentions : **activées**
servers_pingsOff = Mentions : **désactivées**
servers_language = Langue : **{ $name }**
servers_automatic = Comme Discord
servers_howToChange = Pour modifier un paramètre, lance `/{ -command }-admin settings` avec son option.
servers_channelGone = Le salon de jeu a été supprimé, on peut donc jouer partout. Choisis-en un autre avec `channel`, ou utilise `anywhere`.
servers_chosenGone = Le salon de `{ $option }` a été supprimé, ou je ne le vois plus. Choisis-en un autre, ou utilise `clear`.
servers_channelHidden = Je ne vois pas ce salon, je ne peux donc qu’y répondre. Pour que j’y publie, donne-moi la permission Voir le salon.

servers_commands_settings_about = Affiche ou modifie les paramètres de ce serveur
servers_commands_settings_clock = Le nombre de secondes pour répondre à un coup en duel
servers_commands_settings_format = Le format des duels qui n’en précisent pas
servers_commands_settings_channel = Limite le jeu à ce salon et à ses fils
servers_commands_settings_anywhere = Autorise de nouveau le jeu dans tous les salons
servers_commands_settings_pings = Si le bot peut mentionner les personnes qui jouent
servers_commands_settings_language = La langue des messages publics
servers_commands_settings_clear = Remettre un réglage à sa valeur par défaut

servers_refusals_barred = Tu n’as plus accès aux duels de ce serveur. Les admins peuvent lever cette exclusion.
servers_refusals_needs-server = Ça ne marche que sur un serveur qui m’a ajouté. Essaie là-bas.
servers_refusals_wrong-channel = Sur ce serveur, on joue dans <#{ $channelId }>. Réessaie là-bas.
servers_refusals_not-manager = Il faut la permission Gérer le serveur. Demande aux admins.
servers_refusals_channel-and-anywhere = `channel` et `anywhere` se contredisent. N’en indique qu’un.
servers_refusals_set-and-clear = `{ $name }` est à la fois défini et effacé. Choisis l’un des deux.
servers_refusals_bot-absent = Ce serveur a mes commandes mais pas mon bot, donc je peux répondre mais pas publier. Réinvite-moi avec le scope `bot`.
servers_refusals_unseen = Personne d’autre ne le verrait, car il te manque ici { $permissions }. Essaie ailleurs, ou demande aux admins de m’ajouter au serveur.
servers_refusals_cannot-post = Je ne peux pas publier dans <#{ $channelId }>. Accorde-moi { $permissions } dans ce salon, ou choisis-en un autre avec `{ $option }`.

servers_permissions_ViewChannel = Voir le salon
servers_permissions_SendMessages = Envoyer des messages
servers_permissions_SendMessagesInThreads = Envoyer des messages dans les fils
servers_permissions_UseExternalApps = Utiliser des applications externes
servers_permissions_EmbedLinks = Intégrer des liens

## Setup

setup_setUp = Configurer
setup_title = Configurer dans <#{ $channelId }>
setup_done = Ce serveur est configuré
setup_unfinished = La configuration est incomplète
setup_skipped = { $step } : non
setup_blocked = Impossible ici : { $steps }
setup_zoneHint = Pour un autre fuseau, lance `/{ -command }-admin setup` avec `timezone`.
setup_zoneKept = Ce serveur a déjà un fuseau, qui est conservé. Pour le changer, lance `/{ -command }-admin settings`.
setup_more = La langue, les prix et le reste sont dans `/{ -command }-admin settings`.
setup_help_title = Pour les admins
setup_help_text = Appuie sur **Configurer** dans ton salon de jeux pour avoir un tableau d’affichage, des saisons et plus encore. `/{ -command }-admin settings` règle le reste, comme la langue. Pour `/{ -command } daily`, il y a aussi un récap du jour.
setup_noticeboard_about = Un message qui se tient à jour : le top 10, et qui cherche un duel.
setup_noticeboard_pin = Épingle-le pour que tout le monde le trouve.
setup_recap_label = Récap du jour
setup_recap_about = Le classement de l’énigme d’hier, chaque matin à { $time }.
setup_seasons_label = Saisons mensuelles
setup_seasons_about = Le 1er du mois, le titre est décerné et toutes les cotes sont réinitialisées.
setup_league_label = Ligue hebdo
setup_league_about = Des duels en différé pour qui s’inscrit, à son rythme. Nouvelle semaine chaque lundi à { $time }.
setup_league_on = Ligue hebdo : dans <#{ $channelId }>
setup_refusals_in-thread = Un fil ou un post de forum se ferme faute d’activité. Réessaie dans un salon textuel.
setup_refusals_cannot-post = Je ne peux pas publier ici. Accorde-moi { $permissions } et réessaie, ou choisis un autre salon.
setup_commands_setup_about = Configurer ce serveur en une fois, dans ce salon

## Times and time zones

calendar_examples =
    vendredi 20h
    demain 20h30
    dans 2 heures
calendar_examplesWithZone =
    vendredi 20h UTC+1
    vendredi 20h Europe/Paris
calendar_forExample = Écris par exemple :
calendar_ifYouMean = Précise la date et l’heure :
calendar_tryThis = { $cause } Essaie : { $example }

calendar_problems_unread = Je n’ai pas compris « { $words } ».
calendar_problems_unknown-zone = Je ne sais pas quel fuseau désigne « { $words } ».
calendar_problems_no-hour = Il manque l’heure.
calendar_problems_no-day = Cela ne désigne pas un jour précis.
calendar_problems_no-such-time = Cette date ou cette heure n’existe pas.
calendar_problems_wrong-weekday = Cette date tombe un autre jour de la semaine.
calendar_problems_past = Ce moment est déjà passé.
calendar_problems_too-far = C’est dans plus de { $days } jours.
calendar_problems_date-order = Dans cette date, je ne peux pas distinguer le jour du mois.
calendar_problems_which-week = Il peut s’agir de cette semaine ou de la suivante.
calendar_problems_half-of-day = Il peut s’agir du matin ou du soir.
calendar_problems_delay-or-hour = Il peut s’agir d’un délai ou d’une heure de la journée.
calendar_problems_midnight = Minuit peut désigner le début ou la fin de cette journée.
calendar_problems_summer-time = Ce sigle ne correspond pas à l’heure en vigueur là-bas ce jour-là.
calendar_problems_repeated = On recule les horloges cette nuit-là : cette heure revient deux fois.
calendar_problems_skipped = On avance les horloges cette nuit-là : cette heure n’existe pas.
calendar_problems_which-night = Il peut s’agir de cette nuit ou de la suivante.

calendar_setting_about = Le fuseau des heures saisies et des saisons : tape une ville. UTC par défaut
calendar_setting_line = Fuseau horaire : **{ $zone }** (heure locale : { $time })
calendar_setting_noMatch = Aucun fuseau ne correspond. Essaie une grande ville proche, comme Paris.

calendar_refusals_needs-repeat = Ce moment revient chaque semaine. Ajoute `repeat:weekly` pour une série, ou indique un seul jour, comme `at:vendredi 20h`.
calendar_refusals_unknown-zone = Je ne connais aucun fuseau horaire nommé « { $typed } ». Tape une grande ville proche et choisis dans la liste, ou donne un nom comme `{ $example }`. `UTC` rétablit la valeur par défaut.

## Roles

roles_noHosts = Équipe d’animation : **admins uniquement**
roles_hosts = Équipe d’animation : les admins et { $role }
roles_allowHosts = Discord masque `/{ -command }-admin` à l’équipe d’animation tant que tu n’as pas autorisé son rôle dans Paramètres du serveur → Intégrations. Parmi ces commandes, seule `void` lui est ouverte.
roles_hostsGone = Le rôle de l’équipe d’animation a été supprimé. Choisis-en un autre avec `hosts`, ou utilise `clear`.
roles_championRoleGone = Le rôle remis en fin de saison a été supprimé. Choisis-en un autre avec `champion-role`, ou utilise `clear`.
roles_cupRoleGone = Le rôle mis en jeu dans un tournoi a été supprimé et ne peut pas être remis. Pour en offrir un autre, ouvre un nouveau tournoi avec `role`.
roles_unseenChannels = Je ne vois pas ce qu’un rôle offert en prix permet dans les salons qui me sont cachés.
roles_championLeft = La dernière personne à avoir gagné { $role } a quitté le serveur. Le rôle attend la prochaine victoire.
roles_championLost = La dernière personne à avoir gagné { $role } ne l’a plus. Rends-le-lui à la main, ou attends la prochaine victoire.
roles_stillOwed = { $role } n’a pas été transmis après la dernière victoire. Corrige le problème et rouvre les paramètres pour que je le transmette.
roles_passingNow = { $role } n’a pas pu être transmis après la dernière victoire. Je réessaie maintenant.
roles_notPassed = { $role } n’a pas pu être transmis après la dernière victoire. Il me faut la permission Gérer les rôles et un rôle plus élevé, et le prix ne doit avoir ni permission de modération ni autre titulaire.
roles_twoFactor = Je n’ai pas pu transmettre { $role } : ce serveur exige la double authentification pour la modération. Demande à la personne qui gère ce bot de l’activer sur son compte Discord, puis rouvre les paramètres.

roles_commands_settings_hosts = Un rôle qui peut annuler les duels des autres et animer les éventuels événements

roles_refusals_try-again = Discord ne m’a pas donné à temps les rôles de ce serveur, donc rien n’a changé. Réessaie.
roles_refusals_bot-not-in-server = Ce serveur a mes commandes, mais je n’en suis pas membre et ne peux donc pas donner de rôles. Les admins peuvent m’ajouter avec mon lien d’invitation.
roles_refusals_role-gone = Ce rôle a été supprimé. Choisis-en un autre.
roles_refusals_everyone-prize = Tout le monde a déjà ce rôle, il ne peut donc pas servir de prix. Crée un rôle dédié et choisis-le.
roles_refusals_managed = { $role } appartient à un bot ou à une intégration, donc personne ne peut le donner. Crée un rôle dédié et choisis-le.
roles_refusals_held-by-others = Quelqu’un a { $role } sans l’avoir gagné, il ne peut donc pas servir de prix : il pourrait donner des droits dans des salons que je ne vois pas. Retire-le-lui, ou crée un rôle pour le prix.
roles_refusals_is-hosts = { $role } est le rôle de l’équipe d’animation (`hosts`) et ne peut pas servir de prix : une victoire ne doit pas donner le droit d’animer. Choisis un autre rôle.
roles_refusals_moderates = { $role } donne des permissions de modération ({ $permissions }) et ne peut donc pas servir de prix. Retire-les, ou choisis un autre rôle.
roles_refusals_moderates-channel = { $role } donne des permissions de modération dans { $channel } ({ $permissions }) et ne peut donc pas servir de prix. Retire-les, ou choisis un autre rôle.
roles_refusals_member-lacks-permission = Pour mettre { $role } en jeu, il te faut la permission Gérer les rôles. Demande à quelqu’un qui l’a.
roles_refusals_member-lacks-rank = { $role } n’est pas en dessous de ton rôle le plus élevé, tu ne peux donc pas le mettre en jeu. Choisis un rôle inférieur, ou demande à quelqu’un de plus haut placé.
roles_refusals_bot-lacks-permission = Pour donner { $role }, il me faut la permission Gérer les rôles. Active-la pour mon rôle dans Paramètres du serveur → Rôles.
roles_refusals_bot-lacks-rank = Je ne peux donner que les rôles placés sous le mien. Fais glisser mon rôle au-dessus de { $role } dans Paramètres du serveur → Rôles.
roles_refusals_everyone-hosts = N’importe qui pourrait alors annuler des duels. Choisis un autre rôle. Pour ouvrir `/{ -command } tournament` à tout le monde, utilise `organisers`.
roles_refusals_is-prize = { $role } est un prix, en jeu ou déjà remporté, et une victoire ne doit pas donner le droit d’animer. Choisis un autre rôle.

## Moderation

moderation_voided = Le duel a été annulé. Il ne compte pas.
moderation_which = Quel duel dois-je annuler ?
moderation_barred = { $mention } n’a plus accès aux duels ni au classement de ce serveur.
moderation_unbarred = { $mention } peut de nouveau jouer des duels ici.

moderation_commands_void_about = Annule le duel en cours d’un membre, sans effet sur les cotes
moderation_commands_void_player = L’une des deux personnes du duel
moderation_commands_void_rival = L’autre personne, s’il y a plusieurs duels en différé

moderation_commands_bar_about = Exclus quelqu’un des duels et du classement de ce serveur
moderation_commands_bar_player = Un membre, ou l’identifiant d’une personne partie
moderation_commands_bar_lift = Lève l’exclusion

moderation_refusals_no-duel-here = Cette personne n’a pas de duel en cours sur ce serveur : il n’y a rien à annuler.
moderation_refusals_not-host = Il faut la permission Gérer le serveur ou le rôle `hosts`. Demande aux admins.
moderation_refusals_own-duel = Tu ne peux pas annuler ton propre duel. Demande à une autre personne de l’équipe d’animation ou aux admins.
moderation_refusals_which-duel = Cette personne a ici { $count } duels en différé. Précise lequel avec `rival`.

## Ping me

pingMe_turnOn = Me prévenir
pingMe_turnOff = Ne plus me prévenir
pingMe_status_on = Alertes des défis ouverts ici : **oui**
pingMe_status_off = Alertes des défis ouverts ici : **non**
pingMe_on = Je te préviendrai quand quelqu’un cherchera un duel dans <#{ $channelId }>, au plus une fois en { $hours } heures. Cela s’arrête après { $days } jours sans jouer.
pingMe_off = Je ne te préviendrai pas des défis ouverts ici.
pingMe_silent = Pas d’alerte pour l’instant : ce serveur n’a pas de tableau d’affichage ou a coupé les mentions.

## Privacy

privacy_title = Tes données
privacy_stored = Je garde ton identifiant Discord, tes noms d’affichage, tes totaux, tes séries, tes cotes, la durée et le niveau de ton dernier match et tes { $rounds } derniers échanges jusqu’à ce que tu les effaces. Un match est conservé { $matchDays } jours après sa fin, une partie en groupe { $groupDays } jours, et tes coups dans l’énigme du jour environ trois jours. Je ne lis jamais les messages.
privacy_close = Refuser les défis
privacy_reopen = Autoriser les défis
privacy_hide = Me masquer
privacy_show = M’afficher
privacy_block = Bloquer quelqu’un
privacy_unblock = Débloquer quelqu’un
privacy_blocked = Tu as bloqué { $mention }, qui n’en saura rien.
privacy_unblocked = Tu as débloqué { $mention }.
privacy_unblockAll = Tout débloquer
privacy_export = Exporter
privacy_exported = Voici ce que j’ai enregistré sur toi.
privacy_erase = Effacer
privacy_askErase = Effacer ton nom, tes matchs, tes totaux, tes séries et tes cotes, sur tous les serveurs ? C’est irréversible, un duel en cours est perdu, et les rôles remportés te sont retirés. Tes choix de confidentialité, les exclusions et les limites quotidiennes restent, sous un code qui remplace ton identifiant. Les messages déjà publiés ne sont pas effacés.
privacy_erased = Tes données ont été effacées.

privacy_status_open = Défis : **autorisés**
privacy_status_closed = Défis : **refusés**
privacy_status_listed = Classement : **nom affiché**
privacy_status_hidden = Classement : **nom masqué**
privacy_status_blocked = Membres bloqués : **{ $count }**

privacy_commands_privacy_about = Exporte ou efface tes données, bloque quelqu’un ou mets-toi en retrait

privacy_refusals_block-self = Tu ne peux pas te bloquer toi-même. Choisis quelqu’un d’autre.
privacy_refusals_too-many-blocks = Tu peux bloquer { $most } membres au maximum. Lève un blocage, ou refuse tous les défis.
