// Model-translated, and not yet checked by a native speaker.
import type { Catalogue } from "./catalogue.ts";
import { fromNow } from "./markup.ts";
import { numbersIn } from "./numbers.ts";

const { number, plural, percent, chance } = numbersIn("de");

const roundCount = (rounds: number) =>
  plural(rounds, { one: "1 Runde", other: `${number(rounds)} Runden` });

export const de: Catalogue = {
  language: { name: "Deutsch", locales: ["de"] },

  game: {
    computer: "Computer",
    throws: { rock: "Stein", paper: "Papier", scissors: "Schere" },
    thrown: { rock: "Stein", paper: "Papier", scissors: "Schere" },
    beats: {
      rock: "Stein schleift Schere.",
      paper: "Papier wickelt Stein ein.",
      scissors: "Schere schneidet Papier.",
    },
    tie: "Unentschieden.",
    throwAgain: "Gleich noch mal.",
    won: {
      point: (name) => `Punkt für ${name}.`,
      game: (name) => `Spiel ${name}.`,
      set: (name) => `Spiel und Satz ${name}.`,
      match: (name) => `Spiel, Satz und Sieg ${name}.`,
    },

    points: { 0: "Null", 15: "15", 30: "30", 40: "40" },
    all: (points) => `${points} beide`,
    deuce: "Einstand",
    advantage: (name) => `Vorteil ${name}`,
    advantageMark: "AD",
    tiebreak: (points) => `Tiebreak ${points}`,
    bigPoint: {
      game: (call, name) => `${call}, Spielball ${name}`,
      set: (call, name) => `${call}, Satzball ${name}`,
      match: (call, name) => `${call}, Matchball ${name}`,
    },
    advantagePoint: {
      game: (call) => `${call}, Spielball`,
      set: (call) => `${call}, Satzball`,
      match: (call) => `${call}, Matchball`,
    },
    decidingPoint: (call) => `${call}, Entscheidungspunkt`,

    levels: { random: "Zufall", easy: "Leicht", hard: "Schwer" },
    habits: {
      rock: "am liebsten Stein spielen",
      paper: "am liebsten Papier spielen",
      scissors: "am liebsten Schere spielen",
      repeat: "den letzten Zug wiederholen",
      "cycle-up": "der Reihe nach Stein, Papier, Schere spielen",
      "cycle-down": "der Reihe nach Stein, Schere, Papier spielen",
      copy: "den letzten gegnerischen Zug nachmachen",
      "beat-last": "spielen, was den letzten gegnerischen Zug schlägt",
      "win-stay": "bei dem Zug bleiben, der gerade gewonnen hat",
      "lose-copy": "nach einer verlorenen Runde den gegnerischen Zug nachmachen",
      "lose-beat": "nach einer verlorenen Runde spielen, was gewonnen hätte",
    },
    computerHabit: (habit) => `Die Marotte des Computers: ${habit}.`,

    formats: {
      round: "Eine Runde",
      point: "Ein Punkt",
      "two-of-three": "Zwei aus drei",
      game: "Spiel",
      tiebreak: "Tiebreak",
      fast4: "Fast4",
      set: "Satz",
      match: "Match",
      tour: "Tour",
      slam: "Slam",
    },
  },

  board: {
    title: (first, second) => `${first} vs. ${second}`,
    deletedPlayer: "Gelöschtes Profil",
    chooseThrow: "Wähle deinen Zug.",
    threw: (name, move) => `${name}: ${move}`,
    round: (round) => `Runde ${number(round)}`,
    roundsPlayed: roundCount,

    wins: (name) => `${name} gewinnt`,
    draw: "Unentschieden",
    noResult: "Kein Ergebnis",
    resigned: (name) => `${name} hat aufgegeben.`,
    outOfTime: (name) => `${name} hat die Zeit überschritten.`,
    voided: "Von der Moderation annulliert.",
    outOfRounds: (rounds) => `Nach ${roundCount(rounds)} ist Schluss.`,
    abandoned: "Vor der ersten Runde abgesagt.",
    lapsed: "Niemand hat weitergespielt.",

    commitment: (digits) => `Prüfsumme ${digits}`,
    seed: (seed) => `Seed ${seed}`,
    chance,

    record: "Protokoll",
    resign: "Aufgeben",
    rematch: "Revanche",
  },

  story: {
    turningPoint: (name, chance, score, round) =>
      `Die Wende: Runde ${number(round)}, beim Stand von ${score}. Die Siegchance für ${name} lag nur noch bei ${chance}.`,
    neverBehind: (name) => `${name} lag nie zurück.`,
    saved: (name, points) =>
      plural(points, {
        one: `${name} hat einen Matchball abgewehrt.`,
        other: `${name} hat ${number(points)} Matchbälle abgewehrt.`,
      }),
    longestRun: (name, points) =>
      `Längste Serie: ${number(points)} ${plural(points, { one: "Punkt", other: "Punkte" })} für ${name}.`,
    giveaway: (name, habit, followed, chances) =>
      `Eine Marotte hat ${name} verraten: ${habit} (${number(followed)} von ${number(chances)} Mal).`,
    chart: (name) => `Siegchance für ${name}:`,
  },

  duel: {
    challenges: (challenger, target) => `${challenger} fordert ${target} heraus`,
    challengesAnyone: (challenger) => `${challenger} fordert alle heraus`,
    challengeFrom: (challenger) => `Herausforderung von ${challenger}`,
    invitation: (mention) => `${mention}, du wirst herausgefordert.`,
    lapses: (when) => `Verfällt ${when}`,
    closed: {
      declined: "Abgelehnt.",
      withdrawn: "Zurückgezogen.",
      lapsed: "Ohne Antwort verfallen.",
    },
    accept: "Annehmen",
    decline: "Ablehnen",
    withdraw: "Zurückziehen",
    accepted: (mention) => `${mention}, deine Herausforderung wurde angenommen. Du bist dran!`,
    rematchOn: "Die Revanche läuft: Aus der Herausforderung ist das Spielfeld geworden.",

    stakes: (stakes) => `Einsatz: ${stakes}`,
    rated: "Gewertet",
    unrated: {
      asked: "Auf Wunsch ungewertet",
      short: "Ungewertet: kürzer als ein Spiel",
      "no-server": "Ungewertet: nicht auf einem Server mit diesem Bot",
      "new-account": "Ungewertet: Ein Konto ist keine 7 Tage alt",
      "pair-limit": "Ungewertet: heute schon 3 gewertete Duelle gegeneinander",
    },

    waitingForBoth: "Warten auf beide Züge.",
    hasThrown: (name) => `${name} hat gewählt.`,
    waitingFor: (name) => `Warten auf ${name}.`,
    timeEnds: (name, when) => `${name}: Aus ${when}`,
  },

  tournament: {
    unnamed: "K.-o.-Turnier",
    startsAt: (when) => `Beginnt ${when}`,
    startsByHand: (when) =>
      `Beginnt, sobald die Turnierleitung auf „Starten“ drückt, und verfällt sonst ${when}`,
    entrants: (count, most) => `Angemeldet: ${number(count)} von ${number(most)}`,
    join: "Mitspielen",
    leave: "Verlassen",
    start: "Starten",
    cancel: "Absagen",
    ready: "Bereit",

    stages: { 2: "Finale", 4: "Halbfinale", 8: "Viertelfinale" },
    roundOf: (players) =>
      players === 16 ? "Achtelfinale" : `Runde der letzten ${number(players)}`,
    decided: {
      play: (winner, loser) => `${winner} schlägt ${loser}`,
      walkover: (winner, loser) => `${winner} vor ${loser}, kampflos`,
      seed: (winner, loser) => `${winner} vor ${loser}, Setzliste`,
    },
    earlier: (count) =>
      plural(count, {
        one: "1 früheres Ergebnis ist ausgeblendet.",
        other: `${number(count)} frühere Ergebnisse sind ausgeblendet.`,
      }),
    legend: "(1) Setzplatz · ⏳ „Bereit“ drücken · ✅ bereit · 🎾 läuft",
    champion: (name) => `Turniersieg: ${name}`,
    closed: {
      cancelled: "Das Turnier wurde abgesagt.",
      unstarted: "Verfallen: Niemand hat es gestartet.",
      "too-few": "Verfallen: weniger als zwei Anmeldungen.",
    },

    call: (when) =>
      `Ihr seid dran: Drückt auf **Bereit**. Die Zeit endet ${when}. Wer dann nicht bereit ist, verliert kampflos.`,
    waitingForRival:
      "Du bist bereit. Sobald dein Gegenüber es auch ist, erscheint hier das Spielfeld.",
    rivalReady: (mention) => `${mention}, dein Gegenüber ist bereit. Du bist dran!`,
    higherSeedThrough: (name) => `${name} ist höher gesetzt und kommt weiter.`,
    walkover: (name) => `${name} kommt kampflos weiter.`,
    superseded:
      "Diese Nachricht wird nicht mehr aktualisiert. `/rps tournament` zeigt den aktuellen Stand.",
    askResign:
      "Dieses Match aufgeben? Dein Gegenüber kommt weiter, und du scheidest aus dem Turnier aus.",
    askLeave:
      "Turnier verlassen? Dein Gegenüber gewinnt kampflos, und du kannst nicht wieder einsteigen.",
    left: "Du hast das Turnier verlassen.",
    askCancel: "Das Turnier für alle absagen? Laufende Duelle gehen als normale Duelle weiter.",
  },

  standings: {
    tables: { duels: "Duelle", solo: "Solo" },
    title: (table, season) => `Rangliste: ${table} · Saison ${number(season)}`,
    empty: {
      duels: "Noch keine gewerteten Duelle. Mit `/rps open` geht es los.",
      solo: "Noch keine Siege. Schlag den Computer mit `/rps play` in einem Spiel oder einem längeren Format.",
    },
    legend: {
      duels: "Wertung, Siege-Niederlagen. Eine vorläufige Wertung (?) steht weiter unten.",
      solo: (levels) => `Siege nach Stufe: ${levels}`,
    },
    page: (page, pages) => `Seite ${number(page)} von ${number(pages)}`,
    idle: "inaktiv",
    previous: "Zurück",
    next: "Weiter",

    statsTitle: (name) => `Statistik für ${name}`,
    tally: ({ win, loss, draw }) =>
      `${number(win)} gewonnen, ${number(loss)} verloren${draw > 0 ? `, ${number(draw)} unentschieden` : ""}`,
    record: "Bilanz",
    duelRecord: (tally) => `Duelle: ${tally}`,
    soloRecord: (level, tally) => `Computer (${level}): ${tally}`,
    noRecord: "Noch kein Match beendet.",
    rating: (rating, place) => `Wertung ${rating}, hier auf Platz ${number(place)}`,
    provisionalRating: (rating, place) =>
      `Wertung ${rating} (vorläufig), hier auf Platz ${number(place)}`,
    unlistedRating: (rating) => `Wertung ${rating}, in der Rangliste verborgen`,
    soloPlace: (place) => `Platz ${number(place)} der Solo-Rangliste`,
    titles: (count) => `Turniersiege: ${number(count)}`,
    streak: (current, best) => `Siege in Folge: ${number(current)} (Rekord: ${number(best)})`,
    throws: "Züge",
    share: percent,
    against: (name) => `Gegen ${name}`,
    recent: "Letzte Matches",
    outcomes: {
      win: (rival) => `Sieg gegen ${rival}`,
      loss: (rival) => `Niederlage gegen ${rival}`,
      draw: (rival) => `Unentschieden gegen ${rival}`,
    },
  },

  privacy: {
    title: "Deine Daten",
    stored:
      "Ich speichere deine Discord-ID, deine Anzeigenamen, deine Bilanz und deine Wertungen, bis du sie löschst. Ein Match bleibt nach seinem Ende 90 Tage gespeichert. Nachrichten lese ich nie.",
    status: {
      open: "Herausforderungen: **erlaubt**",
      closed: "Herausforderungen: **nicht erlaubt**",
      listed: "Rangliste: **sichtbar**",
      hidden: "Rangliste: **verborgen**",
      blocked: (count) => `Blockierte Mitglieder: **${number(count)}**`,
    },
    close: "Anfragen ablehnen",
    reopen: "Anfragen erlauben",
    hide: "Rang verbergen",
    show: "Rang zeigen",
    block: "Mitglied blockieren",
    unblock: "Mitglied freigeben",
    blocked: (mention) => `${mention} ist blockiert und erfährt nichts davon.`,
    unblocked: (mention) => `${mention} ist nicht mehr blockiert.`,
    unblockAll: "Alle freigeben",
    export: "Export",
    exported: "Das habe ich über dich gespeichert.",
    erase: "Löschen",
    askErase:
      "Deinen Namen, deine Matches, deine Bilanz und deine Wertungen auf allen Servern löschen? Das lässt sich nicht rückgängig machen, und ein laufendes Duell verlierst du. Blockierungen, Sperren und Tageslimits bleiben bestehen, unter einem Code statt deiner ID.",
    erased: "Deine Daten sind gelöscht.",
  },

  admin: {
    title: "Einstellungen für diesen Server",
    saved: "Gespeichert. Laufende Duelle behalten ihre Bedenkzeit.",
    clock: (seconds) => `Bedenkzeit: **${number(seconds)} Sekunden**`,
    format: (format) => `Duellformat: **${format}**`,
    channel: (channelId) => `Gespielt wird: in <#${channelId}> samt Threads`,
    anywhere: "Gespielt wird: **überall**",
    pingsOn: "Pings: **an**",
    pingsOff: "Pings: **aus**",
    language: (name) => `Sprache: **${name}**`,
    automatic: "Wie in Discord",
    organisers: (who) => `Turniere eröffnen dürfen: **${who}**`,
    who: { managers: "Admins", everyone: "Alle" },
    season: (season) => `Saison: **${number(season)}**`,

    voided: "Das Duell ist annulliert und zählt nicht.",
    barred: (mention) => `${mention} ist für die Duelle und Ranglisten dieses Servers gesperrt.`,
    unbarred: (mention) => `${mention} darf hier wieder Duelle spielen.`,
    askSeason: (season) =>
      `Saison ${number(season)} beenden? Ihre Ranglisten bleiben abrufbar, und alle starten mit neuer Wertung in die nächste.`,
    seasonStarted: (season) => `Saison ${number(season)} hat begonnen.`,
  },

  replies: {
    confirm: "Bestätigen",
    neverMind: "Lieber nicht",
    unchanged: "Alles bleibt, wie es war.",
    resign: {
      ask: "Dieses Match aufgeben? Es zählt als Niederlage.",
      askUnplayed: "Dieses Match absagen? Es wurde noch keine Runde gespielt, also zählt es nicht.",
      done: "Du hast aufgegeben.",
      doneUnplayed: "Abgesagt. Das Match zählt nicht.",
    },
    alreadyPlaying: {
      ask: "Du hast schon ein Match gegen den Computer. Weiterspielen, oder aufgeben und neu anfangen?",
      resume: "Weiterspielen",
      restart: "Aufgeben & Neustart",
    },
    score: {
      live: "`/rps play` holt das Spielfeld hierher.",
      watching: "Dieses Match läuft gerade.",
      chances: "Siegchance",
      commitment: "Prüfsumme für den Seed des Computers (SHA-256)",
      none: "Hier gibt es kein Match zu sehen.",
      last: "Gerade läuft kein Match. Das ist das letzte Ergebnis.",
    },
    record: (command) =>
      `Hier ist das Match, samt dem Seed, der die Züge des Computers festgelegt hat. Nachprüfen kannst du es mit \`${command}\`.`,
    help: {
      title: "Schere, Stein, Papier, gezählt wie im Tennis",
      intro:
        "Gib `/rps play` ein und klick dann auf einen Zug oder nutze `/rps move`. Mit `opponent` forderst du jemanden heraus. Stein schleift Schere, Papier wickelt Stein ein, Schere schneidet Papier.",
      scoringTitle: "Zählweise",
      scoring: [
        "**Punkt:** Gewinne eine Runde. Ein Unentschieden wird wiederholt.",
        "**Spiel:** Null, 15, 30, 40, Spiel. Bei 40 beide (Einstand) brauchst du zwei Punkte in Folge: Der erste heißt Vorteil.",
        "**Satz:** Sechs Spiele, mit zwei Spielen Vorsprung.",
        "**Match:** Zwei Sätze. Schneller geht es mit einem kürzeren `format`.",
      ].join("\n"),
      commandsTitle: "Befehle",
    },
  },

  commands: {
    rps: "Schere, Stein, Papier, gezählt wie im Tennis",
    play: {
      about: "Starte ein Match, fordere jemanden heraus oder hol dein Spielfeld zurück",
      opponent: "Wen du herausforderst. Ohne Angabe spielst du gegen den Computer",
      level: "Wie der Computer spielt",
      rated: "Ob das Duell für die Rangliste zählt (Standard: ja)",
      stakes: "Worum es geht, zum Beispiel: Wer verliert, zahlt die Pizza",
      format: "Wie lange gespielt wird",
      private: "Nur du siehst das Spielfeld",
    },
    move: { about: "Mach einen Zug in deinem Match", choice: "Dein Zug" },
    score: {
      about: "Zeigt den Spielstand oder das letzte Ergebnis",
      player: "Wessen Spielstand. Ohne Angabe deiner",
    },
    open: { about: "Poste eine Herausforderung, die alle annehmen können" },
    standings: {
      about: "Zeigt die Rangliste dieses Servers",
      table: "Duelle oder Siege gegen den Computer",
      season: "Die Nummer einer früheren Saison",
    },
    stats: {
      about: "Zeigt Bilanz, Wertung und Marotten eines Mitglieds",
      player: "Wessen Statistik. Ohne Angabe deine",
      against: "Zeigt auch die Bilanz gegen dieses Mitglied",
    },
    privacy: {
      about: "Exportiere oder lösche deine Daten, blockiere jemanden oder klink dich aus",
    },
    resign: { about: "Gib dein Match auf" },
    help: { about: "So wird gespielt, und so wird im Tennis gezählt" },

    tournament: {
      about: "Eröffne ein K.-o.-Turnier oder hol den Turnierbaum zurück",
      format: "Wie lang jede Partie ist. Ohne Angabe ein Spiel",
      name: "Wie das Turnier heißen soll",
      starts: "Startet nach so vielen Minuten von selbst",
    },
    admin: "Verwalte Rochambeau auf diesem Server",
    settings: {
      about: "Zeigt oder ändert die Einstellungen dieses Servers",
      clock: "Sekunden, um im Duell auf einen Zug zu antworten",
      format: "Das Format für Duelle ohne eigene Angabe",
      channel: "Nur in diesem Kanal und seinen Threads spielen",
      anywhere: "Das Spielen wieder in allen Kanälen erlauben",
      pings: "Ob der Bot Mitglieder anpingen darf",
      language: "Die Sprache öffentlicher Nachrichten",
      organisers: "Wer Turniere eröffnen darf",
    },
    void: {
      about: "Beende das laufende Duell eines Mitglieds ohne Wertung",
      player: "Eines der beiden Mitglieder im Duell",
    },
    bar: {
      about: "Sperre jemanden für die Duelle und Ranglisten dieses Servers",
      player: "Ein Mitglied oder die ID eines ehemaligen Mitglieds",
      lift: "Die Sperre aufheben",
    },
    season: { about: "Archiviere die Ranglisten und starte eine neue Saison" },

    levels: {
      random: "Zufall: Jeder Zug wird fair ausgelost",
      easy: "Leicht: Er hat eine Marotte, die du finden kannst",
      hard: "Schwer: Er lernt deine Marotten",
    },
    formats: {
      round: "Eine Runde: Unentschieden möglich (1 Runde)",
      point: "Ein Punkt: Unentschieden wird wiederholt (1 bis 2 Runden)",
      "two-of-three": "Zwei aus drei: bis 2 Punkte (ca. 4 Runden)",
      game: "Spiel: Null, 15, 30, 40 (ca. 10 Runden)",
      tiebreak: "Tiebreak: bis 7 Punkte (ca. 18 Runden)",
      fast4: "Fast4: ein Kurzsatz (ca. 50 Runden)",
      set: "Satz: bis 6 Spiele (ca. 100 Runden)",
      match: "Match: zwei Gewinnsätze (ca. 250 Runden)",
      tour: "Tour: zwei Gewinnsätze mit Tiebreak (ca. 250 Runden)",
      slam: "Slam: drei Gewinnsätze (ca. 410 Runden)",
    },
  },

  refusals: {
    "no-match": () => "Du hast kein laufendes Match. Starte eins mit `/rps play`.",
    "never-played": () => "Es gibt noch kein Match zu sehen. Starte eins mit `/rps play`.",
    "not-your-match": () => "Das ist nicht dein Match. Starte dein eigenes mit `/rps play`.",
    "match-gone": () =>
      "Dieses Match ist nicht mehr gespeichert. Starte ein neues mit `/rps play`.",
    "no-record": () =>
      "Ein Protokoll gibt es nur für beendete Matches gegen den Computer. Spiel erst zu Ende.",
    "match-over": () => "Dieses Match ist schon vorbei. Starte ein neues mit `/rps play`.",
    "unknown-button": () =>
      "Diesen Button kenne ich nicht. `/rps play` postet ein neues Spielfeld.",
    "unknown-command": () =>
      "Diesen Befehl oder diese Option kenne ich nicht. Lade Discord neu, um die Liste zu aktualisieren, oder schau in `/rps help`.",
    "nothing-to-show": () =>
      "Dieses Mitglied hat noch nicht gespielt. Fordere es mit `/rps play` heraus.",
    "challenge-self": () =>
      "Du kannst dich nicht selbst herausfordern. Lass `opponent` weg, um gegen den Computer zu spielen.",
    "challenge-bot": () =>
      "Andere Bots können nicht mitspielen. Lass `opponent` weg, um gegen den Computer zu spielen.",
    "challenge-closed": () =>
      "Diese Herausforderung ist schon angenommen oder beendet. Poste deine eigene mit `/rps open`.",
    "challenge-pending": ({ until }) =>
      `Du hast schon eine offene Herausforderung. Zieh sie zurück, sonst verfällt sie ${fromNow(until)}.`,
    "own-challenge": () =>
      "Das ist deine eigene Herausforderung. Annehmen muss sie jemand anderes.",
    "not-your-challenge": () =>
      "Auf diese Herausforderung kannst du nicht antworten. Poste deine eigene mit `/rps open`.",
    paused: ({ until }) =>
      `Deine letzte Herausforderung an dieses Mitglied wurde nicht angenommen. Du kannst ${fromNow(until)} wieder fragen.`,
    "not-accepting": () =>
      "Dieses Mitglied nimmt keine Herausforderungen an. Versuch es mit `/rps open`.",
    "you-blocked": () =>
      "Du hast dieses Mitglied blockiert. In `/rps privacy` kannst du es freigeben.",
    "in-duel": () =>
      "Du bist schon in einem Duell. Dort, wo es läuft, zeigt `/rps play` es wieder an, und mit `/rps resign` gibst du auf.",
    "rival-in-duel": () =>
      "Dieses Mitglied ist gerade in einem anderen Duell. Versuch es danach wieder.",
    "rival-deleted": () =>
      "Dieses Mitglied hat seine Daten gelöscht. Poste eine Herausforderung mit `/rps open`.",
    "rival-cannot-see": () =>
      "Dieses Mitglied könnte das Spielfeld hier nicht sehen. Fordere es in einem gemeinsamen Kanal heraus.",
    "cannot-post-publicly": () =>
      "Außer dir könnte hier niemand das Spielfeld sehen. Bitte die Admins, mich zum Server hinzuzufügen oder externe Apps zu erlauben.",
    "solo-option": () =>
      "`level` und `private` gelten nur gegen den Computer. Ein Duell ist öffentlich, also lass beides weg.",
    "duel-option": () =>
      "`stakes` und `rated` gelten nur für Duelle. Gib `opponent` an oder nutze `/rps open`.",
    barred: () => "Du bist für Duelle auf diesem Server gesperrt. Die Admins können das aufheben.",
    "rival-barred": () =>
      "Dieses Mitglied ist für Duelle auf diesem Server gesperrt. Versuch es mit `/rps open`.",
    "needs-server": () =>
      "Das geht nur auf einem Server, der mich hinzugefügt hat. Versuch es dort.",
    "wrong-channel": ({ channelId }) =>
      `Auf diesem Server wird in <#${channelId}> gespielt. Versuch es dort.`,
    "not-manager": () => "Dafür brauchst du die Berechtigung „Server verwalten“. Frag die Admins.",
    "no-duel-here": () =>
      "Dieses Mitglied hat auf diesem Server kein laufendes Duell, also gibt es nichts zu annullieren.",
    "channel-and-anywhere": () =>
      "`channel` und `anywhere` widersprechen sich. Gib nur eins von beiden an.",
    "managers-organise": () =>
      "Turniere eröffnen hier nur Admins. Sie können das in `/rps-admin settings` ändern.",
    "bot-cannot-post": () =>
      "Um die Partien aufzurufen, muss ich hier posten können. Gib mir „Kanal ansehen“, „Nachrichten senden“ und „Links einbetten“ oder nimm einen anderen Kanal.",
    "tournament-elsewhere": ({ channelId }) =>
      `Das Turnier dieses Servers findet in <#${channelId}> statt. Mach dort mit.`,
    "tournament-over": () => "Dieses Turnier ist vorbei. `/rps tournament` eröffnet das nächste.",
    "not-organiser": () => "Das dürfen nur Admins und die Person, die das Turnier eröffnet hat.",
    "already-joined": () => "Du bist schon angemeldet. Ich rufe dich auf, wenn du dran bist.",
    "draw-full": ({ most }) =>
      `Alle ${number(most)} Plätze sind vergeben. Wenn jemand aussteigt, wird einer frei.`,
    "draw-started": () => "Das Turnier hat schon begonnen. Verfolge es im Turnierbaum.",
    "too-few-players": () =>
      "Ein Turnier braucht mindestens zwei Anmeldungen. Warte, bis mehr Leute auf „Mitspielen“ drücken.",
    "not-in-draw": () =>
      "Du spielst in diesem Turnier nicht mit oder bist schon ausgeschieden. Verfolge es im Turnierbaum.",
    "not-your-turn": () =>
      "Deine Partie ist noch nicht dran. Ich rufe dich auf, wenn es so weit ist.",
    "already-ready": () =>
      "Du bist schon bereit. Das Spielfeld erscheint, sobald dein Gegenüber es auch ist.",
    "block-self": () => "Du kannst dich nicht selbst blockieren. Wähle ein anderes Mitglied.",
    "against-self": () =>
      "Zum direkten Vergleich gehören zwei verschiedene Mitglieder. Wähle für `against` ein anderes.",
    "too-many-blocks": ({ most }) =>
      `Du kannst höchstens ${number(most)} Mitglieder blockieren. Gib eins frei oder lehne alle Herausforderungen ab.`,
    "no-such-season": ({ current }) =>
      `Diese Saison gab es noch nicht. Wähle eine von 1 bis ${number(current)}.`,
    "season-ended": ({ season }) =>
      `Saison ${number(season)} ist schon vorbei. Mit \`/rps-admin season\` beendest du die nächste.`,
  },

  faults: {
    unavailable:
      "Ich erreiche meinen Speicher nicht, deshalb hat das nicht gezählt. Dein Match ist sicher: Versuch es gleich noch mal.",
    full: "Mein Speicher ist voll, deshalb hat das nicht gezählt. Dein Match ist sicher. Sag bitte der Person Bescheid, die diesen Bot betreibt.",
    uncertain:
      "Mein Speicher antwortet nur langsam, vielleicht hat das also gezählt. Schau gleich mit `/rps score` nach.",
    damaged:
      "Ein gespeicherter Eintrag ist beschädigt, deshalb habe ich ihn nicht angerührt. Sag bitte der Person Bescheid, die diesen Bot betreibt.",
    newer:
      "Das hat eine neuere Version von mir gespeichert, deshalb habe ich es nicht angerührt. Wer diesen Bot betreibt, muss ihn aktualisieren.",
    busy: "Ich bin gerade überlastet, deshalb hat das nicht gezählt. Dein Match ist sicher: Versuch es gleich noch mal.",
    bug: "Bei mir ist etwas schiefgegangen, geändert wurde nichts. Versuch es bitte noch mal.",
  },

  terminal: {
    // No initials: Stein and Schere share theirs, and "s" always means scissors.
    moveWords: { rock: ["stein"], paper: ["papier"], scissors: ["schere"] },
    player: "Mensch",

    round: {
      accepts: "Gib Stein (oder 1), Papier (oder 2) oder Schere (oder 3) ein.",
      prompt: "Dein Zug?",
      computerMove: (move) => `Zug des Computers: ${move}`,
      win: "Du gewinnst!",
      lose: "Du verlierst.",
      tie: "Unentschieden.",
      notAMove: (typed) =>
        `${typed} ist leider kein Zug. Spiel noch mal, mit Stein, Papier oder Schere.`,
      tooLong: (limit) =>
        `Die Zeile hat leider mehr als ${number(limit)} Zeichen. Spiel noch mal, mit Stein, Papier oder Schere.`,
      noMove: "Ohne Zug wurde keine Runde gespielt.",
    },

    match: {
      title: (format) => `Mensch gegen Computer · ${format}`,
      howTo: "Gib einen Zug ein und drück Enter. Deine Punkte stehen vorn. Strg+C beendet.",
      prompt: "Stein (1), Papier (2) oder Schere (3)?",
      notAMove: (typed) => `${typed} ist kein gültiger Zug, versuch es noch mal`,
      tooLong: (limit) =>
        `Eine Zeile mit mehr als ${number(limit)} Zeichen ist kein gültiger Zug, versuch es noch mal`,
      throws: (own, theirs) => `Du spielst ${own}, der Computer ${theirs}.`,
      set: (set) => `${number(set)}. Satz`,
      games: (own, theirs) => `Spiele: Mensch ${number(own)}, Computer ${number(theirs)}`,
      sets: (own, theirs) => `Sätze: Mensch ${number(own)}, Computer ${number(theirs)}`,
      won: (score) => `Du gewinnst! Endstand: ${score}`,
      lost: (score) => `Der Computer gewinnt. Endstand: ${score}`,
      drawn: (rounds, score) => `Unentschieden nach ${roundCount(rounds)}. Endstand: ${score}`,
      stopped: (call) => `Abgebrochen. Zwischenstand: ${call}`,
      stoppedInSet: (sets, call) => `Abgebrochen. Zwischenstand: ${sets} (${call})`,
    },
  },
};
