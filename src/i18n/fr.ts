// Model-translated, and not yet checked by a native speaker.
import type { Catalogue } from "./catalogue.ts";
import { fromNow } from "./markup.ts";
import { numbersIn } from "./numbers.ts";

const { number, plural, percent, chance } = numbersIn("fr");

const counted = (count: number, one: string, other: string) =>
  `${number(count)} ${plural(count, { one, other })}`;

/** The space before a colon, "?" or "!" is a no-break one (U+00A0). */
export const fr: Catalogue = {
  language: { name: "Français", locales: ["fr"] },

  game: {
    computer: "Ordinateur",
    throws: { rock: "Pierre", paper: "Feuille", scissors: "Ciseaux" },
    thrown: { rock: "pierre", paper: "feuille", scissors: "ciseaux" },
    beats: {
      rock: "La pierre casse les ciseaux.",
      paper: "La feuille couvre la pierre.",
      scissors: "Les ciseaux coupent la feuille.",
    },
    tie: "Échange nul.",
    throwAgain: "On remet ça.",
    won: {
      point: (name) => `Point pour ${name}.`,
      game: (name) => `Jeu ${name}.`,
      set: (name) => `Jeu et set ${name}.`,
      match: (name) => `Jeu, set et match ${name}.`,
    },

    points: { 0: "Zéro", 15: "15", 30: "30", 40: "40" },
    all: (points) => `${points} partout`,
    deuce: "Égalité",
    advantage: (name) => `Avantage ${name}`,
    advantageMark: "AV",
    tiebreak: (points) => `Tie-break ${points}`,
    bigPoint: {
      game: (call, name) => `${call}, balle de jeu ${name}`,
      set: (call, name) => `${call}, balle de set ${name}`,
      match: (call, name) => `${call}, balle de match ${name}`,
    },
    advantagePoint: {
      game: (call) => `${call}, balle de jeu`,
      set: (call) => `${call}, balle de set`,
      match: (call) => `${call}, balle de match`,
    },
    decidingPoint: (call) => `${call}, point décisif`,

    levels: { random: "Hasard", easy: "Facile", hard: "Difficile" },
    habits: {
      rock: "abuser de la pierre",
      paper: "abuser de la feuille",
      scissors: "abuser des ciseaux",
      repeat: "rejouer son dernier coup",
      "cycle-up": "enchaîner pierre, feuille, ciseaux",
      "cycle-down": "enchaîner pierre, ciseaux, feuille",
      copy: "copier le dernier coup adverse",
      "beat-last": "jouer ce qui bat le dernier coup adverse",
      "win-stay": "rejouer le coup qui vient de gagner",
      "lose-copy": "copier le coup adverse après avoir perdu",
      "lose-beat": "après avoir perdu, jouer ce qui aurait gagné",
    },
    computerHabit: (habit) => `La manie de l'ordinateur : ${habit}.`,

    formats: {
      round: "Un échange",
      point: "Un point",
      "two-of-three": "Deux sur trois",
      game: "Jeu",
      tiebreak: "Tie-break",
      fast4: "Fast4",
      set: "Set",
      match: "Match",
      tour: "Circuit",
      slam: "Grand Chelem",
    },
  },

  board: {
    title: (first, second) => `${first} vs ${second}`,
    deletedPlayer: "Profil effacé",
    chooseThrow: "Choisis ton coup.",
    threw: (name, move) => `${name} : ${move}`,
    round: (round) => `Échange ${number(round)}`,
    roundsPlayed: (rounds) => counted(rounds, "échange", "échanges"),

    wins: (name) => `${name} l'emporte`,
    draw: "Match nul",
    noResult: "Sans résultat",
    resigned: (name) => `${name} a abandonné.`,
    outOfTime: (name) => `Temps écoulé pour ${name}.`,
    voided: "Annulé par la modération.",
    outOfRounds: (rounds) => `La limite est de ${counted(rounds, "échange", "échanges")}.`,
    abandoned: "Annulé avant le premier échange.",
    lapsed: "Personne n'est revenu le finir.",

    commitment: (digits) => `Engagement ${digits}`,
    seed: (seed) => `Graine ${seed}`,
    chance,

    record: "Relevé",
    resign: "Abandonner",
    rematch: "Revanche",
  },

  story: {
    turningPoint: (name, odds, score, round) =>
      `Le tournant : échange ${number(round)}, à ${score}, quand ${name} n'avait plus que ${odds} de chances.`,
    neverBehind: (name) => `${name} n'a jamais eu de retard.`,
    saved: (name, points) => `${name} a sauvé ${counted(points, "balle", "balles")} de match.`,
    longestRun: (name, points) =>
      `Meilleure série : ${counted(points, "point", "points")}, pour ${name}.`,
    giveaway: (name, habit, followed, chances) =>
      `Une manie a trahi ${name} : ${habit} (${number(followed)} fois sur ${number(chances)}).`,
    chart: (name) => `Chances de victoire pour ${name} :`,
  },

  duel: {
    challenges: (challenger, target) => `${challenger} défie ${target}`,
    challengesAnyone: (challenger) => `${challenger} défie qui l'osera`,
    challengeFrom: (challenger) => `Un défi lancé par ${challenger}`,
    invitation: (mention) => `${mention}, on te lance un défi.`,
    lapses: (when) => `Expire ${when}`,
    closed: { declined: "Refusé.", withdrawn: "Retiré.", lapsed: "Expiré sans réponse." },
    accept: "Accepter",
    decline: "Refuser",
    withdraw: "Retirer",
    accepted: (mention) => `${mention}, ton défi est relevé. À toi de jouer !`,
    rematchOn: "Place à la revanche : le défi est devenu son plateau.",

    stakes: (stakes) => `Enjeu : ${stakes}`,
    rated: "Classé",
    unrated: {
      asked: "Amical, par choix",
      short: "Amical : plus court qu'un jeu",
      "no-server": "Amical : hors d'un serveur qui a ajouté le bot",
      "new-account": "Amical : un compte a moins de 7 jours",
      "pair-limit": "Amical : ce duo a déjà joué 3 duels classés aujourd'hui",
    },

    waitingForBoth: "On attend les deux coups.",
    hasThrown: (name) => `${name} a joué.`,
    waitingFor: (name) => `On attend ${name}.`,
    timeEnds: (name, when) => `${name} : fin ${when}`,
  },

  tournament: {
    unnamed: "Tournoi",
    startsAt: (when) => `Commence ${when}`,
    startsByHand: (when) => `Commence quand l'organisation appuie sur Lancer, ou ferme ${when}`,
    entrants: (count, most) => `Inscriptions : ${number(count)} sur ${number(most)}`,
    join: "S'inscrire",
    leave: "Quitter",
    start: "Lancer",
    cancel: "Annuler",
    ready: "Jouer",

    stages: { 2: "Finale", 4: "Demi-finales", 8: "Quarts de finale" },
    roundOf: (players) => `${number(players / 2)}es de finale`,
    decided: {
      play: (winner, loser) => `${winner} bat ${loser}`,
      walkover: (winner, loser) => `${winner} bat ${loser}, forfait`,
      seed: (winner, loser) => `${winner} bat ${loser}, au rang`,
    },
    earlier: (count) =>
      `${counted(count, "résultat antérieur masqué", "résultats antérieurs masqués")}.`,
    legend: "(1) tête de série · ⏳ appuie sur Jouer · ✅ en place · 🎾 en jeu",
    champion: (name) => `${name} remporte le titre`,
    closed: {
      cancelled: "Le tournoi a été annulé.",
      unstarted: "Fermé : personne ne l'a lancé.",
      "too-few": "Fermé : moins de deux inscriptions.",
    },

    call: (when) =>
      `C'est ton tour : appuie sur **Jouer**. Le délai expire ${when}, et qui manque à l'appel perd par forfait.`,
    waitingForRival: "Tu es en place. Le plateau apparaît ici dès que ton adversaire l'est aussi.",
    rivalReady: (mention) => `${mention}, ton adversaire est sur le court. À toi de jouer !`,
    higherSeedThrough: (name) => `${name} se qualifie comme meilleure tête de série.`,
    walkover: (name) => `${name} se qualifie par forfait.`,
    superseded: "Cette copie n'est plus mise à jour. `/rps tournament` affiche le tableau actuel.",
    askResign: "Abandonner ce match ? Ton adversaire se qualifie, et tu quittes le tournoi.",
    askLeave:
      "Quitter le tournoi ? Ton adversaire gagne par forfait, et tu ne pourras pas revenir.",
    left: "Tu as quitté le tournoi.",
    askCancel:
      "Annuler le tournoi pour tout le monde ? Les duels en cours continuent comme des duels ordinaires.",
  },

  standings: {
    tables: { duels: "Duels", solo: "Solo" },
    title: (table, season) => `Classement ${table} · Saison ${season}`,
    empty: {
      duels: "Pas encore de duel classé. Lances-en un avec `/rps open`.",
      solo: "Pas encore de victoire. Bats l'ordinateur sur un jeu ou plus avec `/rps play`.",
    },
    legend: {
      duels: "Cote, victoires-défaites. Une cote provisoire (?) est classée plus bas.",
      solo: (levels) => `Victoires par niveau : ${levels}`,
    },
    page: (page, pages) => `Page ${number(page)} sur ${number(pages)}`,
    idle: "en pause",
    previous: "Précédent",
    next: "Suivant",

    statsTitle: (name) => `Statistiques : ${name}`,
    tally: ({ win, loss, draw }) =>
      [
        counted(win, "victoire", "victoires"),
        counted(loss, "défaite", "défaites"),
        ...(draw > 0 ? [counted(draw, "nul", "nuls")] : []),
      ].join(", "),
    record: "Bilan",
    duelRecord: (tally) => `Duels : ${tally}`,
    soloRecord: (level, tally) => `Ordinateur (${level}) : ${tally}`,
    noRecord: "Pas encore de match terminé.",
    rating: (rating, place) => `Cote ${rating}, n° ${number(place)} ici`,
    provisionalRating: (rating, place) => `Cote ${rating} (provisoire), n° ${number(place)} ici`,
    unlistedRating: (rating) => `Cote ${rating}, masquée dans le classement`,
    soloPlace: (place) => `N° ${number(place)} du classement solo`,
    titles: (count) => `Tournois remportés : ${number(count)}`,
    streak: (current, best) =>
      `Victoires d'affilée : ${number(current)} (record : ${number(best)})`,
    throws: "Coups",
    share: percent,
    against: (name) => `Contre ${name}`,
    recent: "Derniers matchs",
    outcomes: {
      win: (rival) => `Victoire contre ${rival}`,
      loss: (rival) => `Défaite contre ${rival}`,
      draw: (rival) => `Nul contre ${rival}`,
    },
  },

  privacy: {
    title: "Tes données",
    stored:
      "Je garde ton identifiant Discord, tes noms d'affichage, tes totaux et tes cotes jusqu'à ce que tu les effaces. Un match est conservé 90 jours après sa fin. Je ne lis jamais les messages.",
    status: {
      open: "Défis : **autorisés**",
      closed: "Défis : **refusés**",
      listed: "Classement : **nom affiché**",
      hidden: "Classement : **nom masqué**",
      blocked: (count) => `Membres bloqués : **${number(count)}**`,
    },
    close: "Refuser les défis",
    reopen: "Autoriser les défis",
    hide: "Me masquer",
    show: "M'afficher",
    block: "Bloquer quelqu'un",
    unblock: "Débloquer quelqu'un",
    blocked: (mention) => `Tu as bloqué ${mention}, qui n'en saura rien.`,
    unblocked: (mention) => `Tu as débloqué ${mention}.`,
    unblockAll: "Tout débloquer",
    export: "Exporter",
    exported: "Voici ce que j'ai enregistré sur toi.",
    erase: "Effacer",
    askErase:
      "Effacer ton nom, tes matchs, tes totaux et tes cotes, sur tous les serveurs ? C'est irréversible, et un duel en cours est perdu. Les blocages, les exclusions et les limites quotidiennes restent, sous un code qui remplace ton identifiant.",
    erased: "Tes données ont été effacées.",
  },

  admin: {
    title: "Paramètres de ce serveur",
    saved: "Enregistré. Les duels en cours gardent leur chrono.",
    clock: (seconds) => `Chrono : **${counted(seconds, "seconde", "secondes")}**`,
    format: (format) => `Format des duels : **${format}**`,
    channel: (channelId) => `On joue : dans <#${channelId}> et ses fils`,
    anywhere: "On joue : **partout**",
    pingsOn: "Mentions : **activées**",
    pingsOff: "Mentions : **désactivées**",
    language: (name) => `Langue : **${name}**`,
    automatic: "Celle de Discord",
    organisers: (who) => `Tournois ouverts par : **${who}**`,
    who: { managers: "Les admins", everyone: "Tout le monde" },
    season: (season) => `Saison : **${season}**`,

    voided: "Le duel a été annulé. Il ne compte pas.",
    barred: (mention) => `${mention} n'a plus accès aux duels ni au classement de ce serveur.`,
    unbarred: (mention) => `${mention} peut de nouveau jouer des duels ici.`,
    askSeason: (season) =>
      `Clore la saison ${season} ? Ses classements restent consultables, et tout le monde commence la suivante avec une nouvelle cote.`,
    seasonStarted: (season) => `La saison ${season} a commencé.`,
  },

  replies: {
    confirm: "Confirmer",
    neverMind: "Non merci",
    unchanged: "Rien n'a changé.",
    resign: {
      ask: "Abandonner ce match ? Il comptera comme une défaite.",
      askUnplayed: "Annuler ce match ? Aucun échange n'a été joué, donc rien n'est enregistré.",
      done: "Tu as abandonné.",
      doneUnplayed: "Annulé. Rien n'a été enregistré.",
    },
    alreadyPlaying: {
      ask: "Tu as déjà un match contre l'ordinateur. Le reprendre, ou l'abandonner et recommencer ?",
      resume: "Reprendre",
      restart: "Abandonner et rejouer",
    },
    score: {
      live: "`/rps play` ramène le plateau ici.",
      watching: "Ce match est en cours.",
      chances: "Chances de victoire",
      commitment: "Engagement sur la graine de l'ordinateur (SHA-256)",
      none: "Aucun match à afficher ici.",
      last: "Aucun match en cours. Voici le dernier résultat.",
    },
    record: (command) =>
      `Voici le relevé du match, avec la graine qui a fixé les coups de l'ordinateur. Pour le vérifier, lance \`${command}\`.`,
    help: {
      title: "Pierre, feuille, ciseaux, compté comme au tennis",
      intro:
        "Tape `/rps play`, puis clique sur un coup ou tape `/rps move`. Ajoute `opponent` pour défier quelqu'un. La pierre casse les ciseaux, la feuille couvre la pierre, les ciseaux coupent la feuille.",
      scoringTitle: "Compter les points",
      scoring: [
        "**Point :** gagne un échange. Un échange nul se rejoue.",
        "**Jeu :** zéro, 15, 30, 40, jeu. À 40 partout (égalité), gagne deux points de suite : le premier donne l'avantage.",
        "**Set :** six jeux, avec deux d'écart.",
        "**Match :** deux sets. Choisis un `format` plus court pour une partie rapide.",
      ].join("\n"),
      commandsTitle: "Commandes",
    },
  },

  commands: {
    rps: "Pierre, feuille, ciseaux, compté comme au tennis",
    play: {
      about: "Lance un match, défie quelqu'un ou ramène ton plateau",
      opponent: "Qui défier. Laisse vide pour affronter l'ordinateur",
      level: "La façon de jouer de l'ordinateur",
      rated: "Si le duel compte pour le classement (oui par défaut)",
      stakes: "L'enjeu du duel, par exemple : qui perd paie le resto",
      format: "La durée de la partie",
      private: "N'affiche le plateau que pour toi",
    },
    move: { about: "Joue un coup dans ton match", choice: "Ton coup" },
    score: {
      about: "Affiche le score en direct ou le dernier résultat",
      player: "Le score de qui. Le tien par défaut",
    },
    open: { about: "Lance un défi que tout le monde peut relever" },
    standings: {
      about: "Affiche le classement de ce serveur",
      table: "Les duels, ou les victoires contre l'ordinateur",
      season: "Le numéro d'une saison passée",
    },
    stats: {
      about: "Affiche le bilan, la cote et les manies de quelqu'un",
      player: "Les stats de qui. Les tiennes par défaut",
      against: "Ajoute son face-à-face avec ce membre",
    },
    privacy: { about: "Exporte ou efface tes données, bloque quelqu'un ou mets-toi en retrait" },
    resign: { about: "Abandonne ton match" },
    help: { about: "Comment jouer, et comment on compte au tennis" },

    tournament: {
      about: "Ouvre un tournoi à élimination directe ou ramène son tableau",
      format: "La durée de chaque rencontre. Un jeu par défaut",
      name: "Le nom du tournoi",
      starts: "Démarre tout seul après ce nombre de minutes",
    },
    admin: "Gère Rochambeau sur ce serveur",
    settings: {
      about: "Affiche ou modifie les paramètres de ce serveur",
      clock: "Le nombre de secondes pour répondre à un coup en duel",
      format: "Le format des duels qui n'en précisent pas",
      channel: "Limite le jeu à ce salon et à ses fils",
      anywhere: "Autorise de nouveau le jeu dans tous les salons",
      pings: "Si le bot peut mentionner les personnes qui jouent",
      language: "La langue des messages publics",
      organisers: "Qui peut ouvrir un tournoi",
    },
    void: {
      about: "Annule le duel en cours d'un membre, sans effet sur les cotes",
      player: "L'une des deux personnes du duel",
    },
    bar: {
      about: "Exclus quelqu'un des duels et du classement de ce serveur",
      player: "Un membre, ou l'identifiant d'une personne partie",
      lift: "Lève l'exclusion",
    },
    season: { about: "Archive le classement et lance une nouvelle saison" },

    levels: {
      random: "Hasard : chaque coup est tiré au sort",
      easy: "Facile : il a une manie, à toi de la trouver",
      hard: "Difficile : il apprend tes manies",
    },
    formats: {
      round: "Un échange : match nul possible (1 échange)",
      point: "Un point : les nuls se rejouent (1 ou 2 échanges)",
      "two-of-three": "Deux sur trois : en deux points gagnants (environ 4 échanges)",
      game: "Jeu : zéro, 15, 30, 40 (environ 10 échanges)",
      tiebreak: "Tie-break : en 7 points (environ 18 échanges)",
      fast4: "Fast4 : un set court (environ 50 échanges)",
      set: "Set : en 6 jeux (environ 100 échanges)",
      match: "Match : en deux sets gagnants (environ 250 échanges)",
      tour: "Circuit : en deux sets gagnants, avec tie-breaks (environ 250 échanges)",
      slam: "Grand Chelem : en trois sets gagnants (environ 410 échanges)",
    },
  },

  refusals: {
    "no-match": () => "Tu n'as pas de match en cours. Lances-en un avec `/rps play`.",
    "never-played": () => "Pas encore de match à afficher. Lances-en un avec `/rps play`.",
    "not-your-match": () => "C'est le match de quelqu'un d'autre. Lance le tien avec `/rps play`.",
    "match-gone": () => "Ce match n'est plus conservé. Lances-en un autre avec `/rps play`.",
    "no-record": () => "Seul un match terminé contre l'ordinateur a un relevé. Finis-le d'abord.",
    "match-over": () => "Ce match est déjà terminé. Lances-en un autre avec `/rps play`.",
    "unknown-button": () => "Je ne connais pas ce bouton. `/rps play` publie un nouveau plateau.",
    "unknown-command": () =>
      "Je ne connais pas cette commande ou cette option. Recharge Discord pour actualiser sa liste, ou consulte `/rps help`.",
    "nothing-to-show": () => "Cette personne n'a pas encore joué. Défie-la avec `/rps play`.",
    "challenge-self": () =>
      "Tu ne peux pas te défier toi-même. Laisse `opponent` vide pour affronter l'ordinateur.",
    "challenge-bot": () =>
      "Les autres bots ne jouent pas. Laisse `opponent` vide pour affronter l'ordinateur.",
    "challenge-closed": () =>
      "Ce défi n'est plus ouvert : il a été relevé ou a pris fin. Lance le tien avec `/rps open`.",
    "challenge-pending": ({ until }) =>
      `Tu as déjà un défi en attente. Retire-le, sinon il expire ${fromNow(until)}.`,
    "own-challenge": () => "C'est ton propre défi. Quelqu'un d'autre doit le relever.",
    "not-your-challenge": () =>
      "Ce n'est pas à toi de répondre à ce défi. Lance le tien avec `/rps open`.",
    paused: ({ until }) =>
      `Cette personne n'a pas relevé ton dernier défi. Tu pourras réessayer ${fromNow(until)}.`,
    "not-accepting": () => "Cette personne n'accepte pas les défis. Essaie `/rps open`.",
    "you-blocked": () => "Tu as bloqué cette personne. Tu peux la débloquer dans `/rps privacy`.",
    "in-duel": () =>
      "Tu es déjà en duel. Là où il se joue, `/rps play` le réaffiche et `/rps resign` y met fin par abandon.",
    "rival-in-duel": () => "Cette personne joue un autre duel. Réessaie quand il sera terminé.",
    "rival-deleted": () => "Cette personne a effacé ses données. Lance un défi avec `/rps open`.",
    "rival-cannot-see": () =>
      "Cette personne ne verrait pas le plateau ici. Défie-la dans un salon que vous partagez.",
    "cannot-post-publicly": () =>
      "Personne d'autre ne verrait un plateau ici. Demande aux admins de m'ajouter au serveur ou d'autoriser les applications externes.",
    "solo-option": () =>
      "`level` et `private` servent aux matchs contre l'ordinateur. Un duel est public : retire-les.",
    "duel-option": () =>
      "`stakes` et `rated` servent aux duels. Ajoute un `opponent`, ou utilise `/rps open`.",
    barred: () =>
      "Tu n'as plus accès aux duels de ce serveur. Les admins peuvent lever cette exclusion.",
    "rival-barred": () => "Cette personne est exclue des duels de ce serveur. Essaie `/rps open`.",
    "needs-server": () => "Ça ne marche que sur un serveur qui m'a ajouté. Essaie là-bas.",
    "wrong-channel": ({ channelId }) =>
      `Sur ce serveur, on joue dans <#${channelId}>. Réessaie là-bas.`,
    "not-manager": () => "Il faut la permission Gérer le serveur. Demande aux admins.",
    "no-duel-here": () =>
      "Cette personne n'a pas de duel en cours sur ce serveur : il n'y a rien à annuler.",
    "channel-and-anywhere": () => "`channel` et `anywhere` se contredisent. N'en indique qu'un.",
    "managers-organise": () =>
      "Ici, les tournois sont ouverts par les admins, qui peuvent changer ça dans `/rps-admin settings`.",
    "bot-cannot-post": () =>
      "Je dois pouvoir écrire ici pour annoncer les rencontres. Donne-moi les permissions Voir le salon, Envoyer des messages et Intégrer des liens, ou change de salon.",
    "tournament-elsewhere": ({ channelId }) =>
      `Le tournoi de ce serveur est dans <#${channelId}>. Inscris-toi là-bas.`,
    "tournament-over": () => "Ce tournoi est terminé. `/rps tournament` ouvre le suivant.",
    "not-organiser": () => "C'est réservé à la personne qui a ouvert le tournoi et aux admins.",
    "already-joined": () => "Tu es déjà sur la liste. Je t'appellerai quand ce sera ton tour.",
    "draw-full": ({ most }) =>
      `Le tableau est complet, avec ${number(most)} inscriptions. Une place se libère si quelqu'un part.`,
    "draw-started": () => "Le tournoi a déjà commencé. Suis-le sur le tableau.",
    "too-few-players": () =>
      "Il faut au moins deux personnes pour un tournoi. Attends que d'autres appuient sur S'inscrire.",
    "not-in-draw": () => "Tu n'es pas, ou plus, en lice dans ce tournoi. Suis-le sur le tableau.",
    "not-your-turn": () => "Ce n'est pas encore l'heure de ta rencontre. Je t'appellerai.",
    "already-ready": () =>
      "Tu as déjà appuyé sur Jouer. Le plateau apparaîtra quand ton adversaire l'aura fait.",
    "block-self": () => "Tu ne peux pas te bloquer toi-même. Choisis quelqu'un d'autre.",
    "against-self": () =>
      "Un face-à-face demande deux personnes différentes. Choisis-en une autre pour `against`.",
    "too-many-blocks": ({ most }) =>
      `Tu peux bloquer ${number(most)} membres au maximum. Lève un blocage, ou refuse tous les défis.`,
    "no-such-season": ({ current }) =>
      `Cette saison n'a pas été jouée. Choisis-en une de 1 à ${current}.`,
    "season-ended": ({ season }) =>
      `La saison ${season} est déjà close. Lance \`/rps-admin season\` pour clore la suivante.`,
  },

  faults: {
    unavailable:
      "Je n'arrive pas à joindre mon stockage, donc ça n'a pas compté. Ton match ne risque rien : réessaie dans un instant.",
    full: "Mon stockage est plein, donc ça n'a pas compté. Ton match ne risque rien : préviens la personne qui gère ce bot.",
    uncertain:
      "Mon stockage tarde à répondre, donc ça a peut-être compté. Vérifie dans un instant avec `/rps score`.",
    damaged:
      "Un enregistrement est abîmé, donc je n'y ai pas touché. Préviens la personne qui gère ce bot.",
    newer:
      "Ça a été enregistré par une version plus récente de moi, donc je n'y ai pas touché. La personne qui gère ce bot doit le mettre à jour.",
    busy: "Je suis débordé, donc ça n'a pas compté. Ton match ne risque rien : réessaie dans un instant.",
    bug: "Il y a eu un problème de mon côté, et rien n'a été modifié. Réessaie.",
  },

  terminal: {
    moveWords: {
      rock: ["pierre"],
      paper: ["feuille", "papier", "f"],
      scissors: ["ciseaux", "ciseau", "c"],
    },
    player: "Joueur",

    round: {
      accepts: "Tape pierre (1), feuille (2) ou ciseaux (3).",
      prompt: "Ton coup ?",
      computerMove: (move) => `Coup de l'ordinateur : ${move}`,
      win: "Tu gagnes !",
      lose: "Tu perds.",
      tie: "Match nul.",
      notAMove: (typed) => `${typed} n'est pas un coup. Rejoue avec pierre, feuille ou ciseaux.`,
      tooLong: (limit) =>
        `Cette ligne dépasse ${number(limit)} caractères. Rejoue avec pierre, feuille ou ciseaux.`,
      noMove: "Aucun coup donné, donc aucun échange joué.",
    },

    match: {
      title: (format) => `Joueur vs Ordinateur · ${format}`,
      howTo: "Tape un coup, puis Entrée. Ton score est annoncé en premier. Ctrl-C pour quitter.",
      prompt: "Pierre (1), feuille (2) ou ciseaux (3) ?",
      notAMove: (typed) => `${typed} n'est pas un choix valide, réessaie`,
      tooLong: (limit) =>
        `Une ligne de plus de ${number(limit)} caractères n'est pas un choix valide, réessaie`,
      throws: (own, theirs) => `Tu as joué ${own}, l'ordinateur a joué ${theirs}.`,
      set: (set) => `Set ${set}`,
      games: (own, theirs) => `Jeux : Joueur ${own}, Ordinateur ${theirs}`,
      sets: (own, theirs) => `Sets : Joueur ${own}, Ordinateur ${theirs}`,
      won: (score) => `Tu gagnes ! Score final : ${score}`,
      lost: (score) => `L'ordinateur gagne. Score final : ${score}`,
      drawn: (rounds, score) =>
        `Match nul après ${counted(rounds, "échange", "échanges")}. Score final : ${score}`,
      stopped: (call) => `Match interrompu. Score : ${call}`,
      stoppedInSet: (sets, call) => `Match interrompu. Score : ${sets} (${call})`,
    },
  },
};
