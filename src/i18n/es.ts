// Model-translated, and not yet checked by a native speaker.
import type { Catalogue } from "./catalogue.ts";
import { fromNow } from "./markup.ts";
import { numbersIn } from "./numbers.ts";

const { number, plural, percent, chance } = numbersIn("es");

const counted = (count: number, one: string, other: string) =>
  `${number(count)} ${plural(count, { one, other })}`;

export const es: Catalogue = {
  language: { name: "Español", locales: ["es-ES", "es-419"] },

  game: {
    computer: "CPU",
    throws: { rock: "Piedra", paper: "Papel", scissors: "Tijera" },
    thrown: { rock: "piedra", paper: "papel", scissors: "tijera" },
    beats: {
      rock: "La piedra rompe la tijera.",
      paper: "El papel envuelve la piedra.",
      scissors: "La tijera corta el papel.",
    },
    tie: "Empate.",
    throwAgain: "Se repite.",
    won: {
      point: (name) => `Punto para ${name}.`,
      game: (name) => `Juego para ${name}.`,
      set: (name) => `Juego y set para ${name}.`,
      match: (name) => `Juego, set y partido para ${name}.`,
    },

    points: { 0: "Nada", 15: "15", 30: "30", 40: "40" },
    all: (points) => `${points} iguales`,
    deuce: "Iguales",
    advantage: (name) => `Ventaja ${name}`,
    advantageMark: "AD",
    tiebreak: (points) => `Tiebreak ${points}`,
    bigPoint: {
      game: (call, name) => `${call}, bola de juego ${name}`,
      set: (call, name) => `${call}, bola de set ${name}`,
      match: (call, name) => `${call}, bola de partido ${name}`,
    },
    advantagePoint: {
      game: (call) => `${call}, bola de juego`,
      set: (call) => `${call}, bola de set`,
      match: (call) => `${call}, bola de partido`,
    },
    decidingPoint: (call) => `${call}, punto decisivo`,

    levels: { random: "Al azar", easy: "Fácil", hard: "Difícil" },
    habits: {
      rock: "abusar de la piedra",
      paper: "abusar del papel",
      scissors: "abusar de la tijera",
      repeat: "repetir la última jugada",
      "cycle-up": "seguir el ciclo piedra, papel, tijera",
      "cycle-down": "seguir el ciclo piedra, tijera, papel",
      copy: "copiar la última jugada rival",
      "beat-last": "sacar lo que vence a la última jugada rival",
      "win-stay": "repetir la jugada que acaba de ganar",
      "lose-copy": "copiar la jugada rival tras perder",
      "lose-beat": "tras perder, sacar lo que habría ganado",
    },
    computerHabit: (habit) => `La manía de la CPU: ${habit}.`,

    formats: {
      round: "Una ronda",
      point: "Un punto",
      "two-of-three": "Dos de tres",
      game: "Juego",
      tiebreak: "Tiebreak",
      fast4: "Fast4",
      set: "Set",
      match: "Partido",
      tour: "Circuito",
      slam: "Slam",
    },
  },

  board: {
    title: (first, second) => `${first} vs ${second}`,
    deletedPlayer: "Perfil borrado",
    chooseThrow: "Elige tu jugada.",
    threw: (name, move) => `${name}: ${move}`,
    round: (round) => `Ronda ${number(round)}`,
    roundsPlayed: (rounds) => counted(rounds, "ronda", "rondas"),

    wins: (name) => `Gana ${name}`,
    draw: "Empate",
    noResult: "Sin resultado",
    resigned: (name) => `${name} se rindió.`,
    outOfTime: (name) => `${name} se quedó sin tiempo.`,
    voided: "Anulado por la moderación.",
    outOfRounds: (rounds) => `El límite es de ${counted(rounds, "ronda", "rondas")}.`,
    abandoned: "Cancelado antes de la primera ronda.",
    lapsed: "Nadie volvió para terminarlo.",

    commitment: (digits) => `Compromiso ${digits}`,
    seed: (seed) => `Semilla ${seed}`,
    chance,

    record: "Ver acta",
    resign: "Rendirse",
    rematch: "Revancha",
  },

  story: {
    turningPoint: (name, odds, score, round) =>
      `Momento clave: ronda ${number(round)}, con ${score}, cuando las opciones de ${name} cayeron a ${odds}.`,
    neverBehind: (name) => `${name} nunca fue por detrás.`,
    saved: (name, points) => `${name} salvó ${counted(points, "bola", "bolas")} de partido.`,
    longestRun: (name, points) => `Mejor racha: ${counted(points, "punto", "puntos")}, de ${name}.`,
    giveaway: (name, habit, followed, chances) =>
      `Una manía delató a ${name}: ${habit} (${counted(followed, "vez", "veces")} de ${number(chances)}).`,
    chart: (name) => `Probabilidad de que gane ${name}:`,
  },

  duel: {
    challenges: (challenger, target) => `${challenger} reta a ${target}`,
    challengesAnyone: (challenger) => `${challenger} reta a quien se atreva`,
    challengeFrom: (challenger) => `Un reto de ${challenger}`,
    invitation: (mention) => `${mention}, te han retado.`,
    lapses: (when) => `Caduca ${when}`,
    closed: { declined: "Rechazado.", withdrawn: "Retirado.", lapsed: "Caducó sin respuesta." },
    accept: "Aceptar",
    decline: "Rechazar",
    withdraw: "Retirar",
    accepted: (mention) => `${mention}, han aceptado tu reto. ¡Te toca!`,
    rematchOn: "Hay revancha: el reto es ahora su marcador.",

    stakes: (stakes) => `En juego: ${stakes}`,
    rated: "Puntuable",
    unrated: {
      asked: "Amistoso, por elección",
      short: "Amistoso: más corto que un juego",
      "no-server": "Amistoso: fuera de un servidor que haya añadido el bot",
      "new-account": "Amistoso: una cuenta tiene menos de 7 días",
      "pair-limit": "Amistoso: esta pareja ya jugó hoy 3 duelos puntuables",
    },

    waitingForBoth: "Faltan las dos jugadas.",
    hasThrown: (name) => `${name} ya jugó.`,
    waitingFor: (name) => `Falta ${name}.`,
    timeEnds: (name, when) => `${name}: fin ${when}`,
  },

  tournament: {
    unnamed: "Torneo",
    startsAt: (when) => `Empieza ${when}`,
    startsByHand: (when) => `Empieza cuando quien lo organiza pulse Empezar, o se cierra ${when}`,
    entrants: (count, most) => `Participantes: ${number(count)} de ${number(most)}`,
    join: "Unirse",
    leave: "Salir",
    start: "Empezar",
    cancel: "Cancelar",
    ready: "Jugar",

    stages: { 2: "Final", 4: "Semifinales", 8: "Cuartos de final" },
    roundOf: (players) => (players === 16 ? "Octavos de final" : `Ronda de ${number(players)}`),
    decided: {
      play: (winner, loser) => `${winner} ganó a ${loser}`,
      walkover: (winner, loser) => `${winner} ganó a ${loser}, W.O.`,
      seed: (winner, loser) => `${winner} ante ${loser}, por ranking`,
    },
    earlier: (count) =>
      `${counted(count, "resultado anterior", "resultados anteriores")} sin mostrar.`,
    legend: "(1) cabeza de serie · ⏳ pulsa Jugar · ✅ a punto · 🎾 jugando",
    champion: (name) => `Título para ${name}`,
    closed: {
      cancelled: "El torneo se canceló.",
      unstarted: "Cerrado: nadie lo puso en marcha.",
      "too-few": "Cerrado: se unieron menos de dos personas.",
    },

    call: (when) =>
      `Te toca: pulsa **Jugar**. El plazo acaba ${when}, y quien no se presente pierde por W.O.`,
    waitingForRival: "Ya estás a punto. El marcador saldrá aquí en cuanto lo esté tu rival.",
    rivalReady: (mention) => `${mention}, tu rival ya está en la pista. ¡Te toca!`,
    higherSeedThrough: (name) => `${name} avanza por ser mejor cabeza de serie.`,
    walkover: (name) => `${name} avanza por W.O.`,
    superseded: "Esta copia ya no se actualiza. `/rps tournament` muestra el cuadro actual.",
    askResign: "¿Te rindes en este partido? Tu rival avanza y quedas fuera del torneo.",
    askLeave: "¿Salir del torneo? Tu rival gana por W.O. y no podrás volver a unirte.",
    left: "Has salido del torneo.",
    askCancel:
      "¿Cancelar el torneo para todo el mundo? Los duelos en curso siguen como duelos normales.",
  },

  standings: {
    tables: { duels: "Duelos", solo: "En solitario" },
    title: (table, season) => `Clasificación: ${table} · Temporada ${season}`,
    empty: {
      duels: "Aún no hay duelos puntuables. Empieza uno con `/rps open`.",
      solo: "Aún no hay victorias. Gana a la CPU un juego o algo más largo con `/rps play`.",
    },
    legend: {
      duels: "Puntuación, victorias-derrotas. Una puntuación provisional (?) queda más abajo.",
      solo: (levels) => `Victorias por nivel: ${levels}`,
    },
    page: (page, pages) => `Página ${number(page)} de ${number(pages)}`,
    idle: "sin actividad",
    previous: "Anterior",
    next: "Siguiente",

    statsTitle: (name) => `Estadísticas de ${name}`,
    tally: ({ win, loss, draw }) =>
      [
        counted(win, "victoria", "victorias"),
        counted(loss, "derrota", "derrotas"),
        ...(draw > 0 ? [counted(draw, "empate", "empates")] : []),
      ].join(", "),
    record: "Balance",
    duelRecord: (tally) => `Duelos: ${tally}`,
    soloRecord: (level, tally) => `CPU (${level}): ${tally}`,
    noRecord: "Aún no hay partidos terminados.",
    rating: (rating, place) => `Puntuación ${rating}, n.º ${number(place)} aquí`,
    provisionalRating: (rating, place) =>
      `Puntuación ${rating} (provisional), n.º ${number(place)} aquí`,
    unlistedRating: (rating) => `Puntuación ${rating}, oculta en la clasificación`,
    soloPlace: (place) => `N.º ${number(place)} en solitario`,
    titles: (count) => `Torneos ganados: ${number(count)}`,
    streak: (current, best) => `Victorias seguidas: ${number(current)} (récord: ${number(best)})`,
    throws: "Jugadas",
    share: percent,
    against: (name) => `Contra ${name}`,
    recent: "Últimos partidos",
    outcomes: {
      win: (rival) => `Victoria ante ${rival}`,
      loss: (rival) => `Derrota ante ${rival}`,
      draw: (rival) => `Empate con ${rival}`,
    },
  },

  privacy: {
    title: "Tus datos",
    stored:
      "Guardo tu id de Discord, tus nombres visibles, tus totales y tus puntuaciones hasta que los borres. Cada partido se conserva 90 días desde que termina. Nunca leo mensajes.",
    status: {
      open: "Retos: **permitidos**",
      closed: "Retos: **rechazados**",
      listed: "Clasificación: **apareces**",
      hidden: "Clasificación: **no apareces**",
      blocked: (count) => `Miembros bloqueados: **${number(count)}**`,
    },
    close: "Rechazar retos",
    reopen: "Permitir retos",
    hide: "No aparecer",
    show: "Aparecer",
    block: "Bloquear a alguien",
    unblock: "Desbloquear a alguien",
    blocked: (mention) => `Has bloqueado a ${mention}. No se le avisará.`,
    unblocked: (mention) => `Has desbloqueado a ${mention}.`,
    unblockAll: "Quitar bloqueos",
    export: "Exportar",
    exported: "Esto es lo que tengo guardado sobre ti.",
    erase: "Borrar",
    askErase:
      "¿Borrar tu nombre, partidos, totales y puntuaciones en todos los servidores? No se puede deshacer, y si tienes un duelo en curso lo pierdes. Los bloqueos, los vetos y los límites diarios se mantienen, con un código en lugar de tu id.",
    erased: "Tus datos se han borrado.",
  },

  admin: {
    title: "Ajustes de este servidor",
    saved: "Guardado. Los duelos en curso conservan su reloj.",
    clock: (seconds) => `Reloj: **${counted(seconds, "segundo", "segundos")}**`,
    format: (format) => `Formato de los duelos: **${format}**`,
    channel: (channelId) => `Se juega: en <#${channelId}> y sus hilos`,
    anywhere: "Se juega: **en cualquier canal**",
    pingsOn: "Menciones: **activadas**",
    pingsOff: "Menciones: **desactivadas**",
    language: (name) => `Idioma: **${name}**`,
    automatic: "El de Discord",
    organisers: (who) => `Quién abre torneos: **${who}**`,
    who: { managers: "Admins", everyone: "Cualquiera" },
    season: (season) => `Temporada: **${season}**`,

    voided: "El duelo se ha anulado. No cuenta para nada.",
    barred: (mention) =>
      `${mention} queda fuera de los duelos y la clasificación de este servidor.`,
    unbarred: (mention) => `${mention} puede volver a jugar duelos aquí.`,
    askSeason: (season) =>
      `¿Terminar la temporada ${season}? Sus tablas se podrán seguir consultando, y todo el mundo empezará la siguiente con una puntuación nueva.`,
    seasonStarted: (season) => `Empieza la temporada ${season}.`,
  },

  replies: {
    confirm: "Confirmar",
    neverMind: "Mejor no",
    unchanged: "No ha cambiado nada.",
    resign: {
      ask: "¿Te rindes en este partido? Contará como derrota.",
      askUnplayed: "¿Cancelar este partido? No se ha jugado ninguna ronda, así que no se registra.",
      done: "Te has rendido.",
      doneUnplayed: "Cancelado. No se ha registrado nada.",
    },
    alreadyPlaying: {
      ask: "Ya tienes un partido contra la CPU. ¿Sigues con él, o te rindes y empiezas otro?",
      resume: "Seguir",
      restart: "Rendirse y reiniciar",
    },
    score: {
      live: "`/rps play` trae el marcador aquí abajo.",
      watching: "Este partido está en juego.",
      chances: "Probabilidad de ganar",
      commitment: "Compromiso con la semilla de la CPU (SHA-256)",
      none: "Aquí no hay ningún partido que mostrar.",
      last: "No hay ningún partido en juego. Este es el último resultado.",
    },
    record: (command) =>
      `Aquí tienes el acta, con la semilla que fijó las jugadas de la CPU. Para comprobarla, ejecuta \`${command}\`.`,
    help: {
      title: "Piedra, papel o tijera, con marcador de tenis",
      intro:
        "Escribe `/rps play` y luego pulsa una jugada o escribe `/rps move`. Añade `opponent` para retar a alguien. La piedra rompe la tijera, el papel envuelve la piedra y la tijera corta el papel.",
      scoringTitle: "Cómo se cuenta",
      scoring: [
        "**Punto:** gana una ronda. Los empates se repiten.",
        "**Juego:** nada, 15, 30, 40, juego. Con 40-40 (iguales), gana dos puntos seguidos: el primero es la ventaja.",
        "**Set:** seis juegos, con dos de diferencia.",
        "**Partido:** dos sets. Si tienes prisa, elige un `format` más corto.",
      ].join("\n"),
      commandsTitle: "Comandos",
    },
  },

  commands: {
    rps: "Piedra, papel o tijera, con marcador de tenis",
    play: {
      about: "Empieza un partido, reta a alguien o recupera tu marcador",
      opponent: "A quién retas. Omítelo para jugar contra la CPU",
      level: "Cómo juega la CPU",
      rated: "Si el duelo cuenta para la clasificación (por defecto, sí)",
      stakes: "Qué hay en juego, por ejemplo: quien pierda invita a comer",
      format: "Cuánto dura el partido",
      private: "Muestra el marcador solo para ti",
    },
    move: { about: "Haz tu jugada en el partido", choice: "Tu jugada" },
    score: {
      about: "Muestra el marcador en vivo o el último resultado",
      player: "De quién. Por defecto, el tuyo",
    },
    open: { about: "Lanza un reto que cualquiera puede aceptar" },
    standings: {
      about: "Muestra la clasificación de este servidor",
      table: "Duelos o victorias contra la CPU",
      season: "El número de una temporada anterior",
    },
    stats: {
      about: "Muestra el balance, la puntuación y las manías de alguien",
      player: "De quién. Por defecto, las tuyas",
      against: "Añade su cara a cara con este miembro",
    },
    privacy: { about: "Exporta o borra tus datos, bloquea a alguien o deja de participar" },
    resign: { about: "Ríndete en tu partido" },
    help: { about: "Cómo se juega y cómo se cuenta en el tenis" },

    tournament: {
      about: "Abre un torneo eliminatorio o recupera el cuadro",
      format: "Cuánto dura cada cruce. Por defecto, un juego",
      name: "Cómo se llamará",
      starts: "Empieza solo al cabo de estos minutos",
    },
    admin: "Gestiona Rochambeau en este servidor",
    settings: {
      about: "Muestra o cambia los ajustes de este servidor",
      clock: "Segundos para responder a una jugada en un duelo",
      format: "El formato de los duelos que no indiquen otro",
      channel: "Limita el juego a este canal y sus hilos",
      anywhere: "Vuelve a permitir el juego en todos los canales",
      pings: "Si el bot puede mencionar a quienes juegan",
      language: "El idioma de los mensajes públicos",
      organisers: "Quién puede abrir un torneo",
    },
    void: {
      about: "Anula el duelo en curso de un miembro, sin que puntúe",
      player: "Cualquiera de las dos personas del duelo",
    },
    bar: {
      about: "Veta a alguien en los duelos y la clasificación de este servidor",
      player: "Un miembro, o el id de alguien que ya se fue",
      lift: "Levanta el veto",
    },
    season: { about: "Archiva la clasificación y empieza una temporada nueva" },

    levels: {
      random: "Al azar: cada jugada sale de un sorteo limpio",
      easy: "Fácil: tiene una manía que puedes descubrir",
      hard: "Difícil: aprende tus manías",
    },
    formats: {
      round: "Una ronda: vale el empate (1 ronda)",
      point: "Un punto: los empates se repiten (1 o 2 rondas)",
      "two-of-three": "Dos de tres: gana quien llegue a dos puntos (unas 4 rondas)",
      game: "Juego: nada, 15, 30, 40 (unas 10 rondas)",
      tiebreak: "Tiebreak: a 7 puntos (unas 18 rondas)",
      fast4: "Fast4: un set corto (unas 50 rondas)",
      set: "Set: a 6 juegos (unas 100 rondas)",
      match: "Partido: al mejor de tres sets (unas 250 rondas)",
      tour: "Circuito: al mejor de tres sets, con tiebreaks (unas 250 rondas)",
      slam: "Slam: al mejor de cinco sets (unas 410 rondas)",
    },
  },

  refusals: {
    "no-match": () => "No tienes ningún partido en curso. Empieza uno con `/rps play`.",
    "never-played": () => "Aún no hay ningún partido que mostrar. Empieza uno con `/rps play`.",
    "not-your-match": () => "Este partido es de otra persona. Empieza el tuyo con `/rps play`.",
    "match-gone": () => "Este partido ya no está guardado. Empieza otro con `/rps play`.",
    "no-record": () => "Solo hay acta de los partidos terminados contra la CPU. Termínalo primero.",
    "match-over": () => "Ese partido ya terminó. Empieza otro con `/rps play`.",
    "unknown-button": () => "No conozco ese botón. `/rps play` publica un marcador nuevo.",
    "unknown-command": () =>
      "No conozco ese comando u opción. Recarga Discord para actualizar su lista, o mira `/rps help`.",
    "nothing-to-show": () => "Esa persona aún no ha jugado. Rétala con `/rps play`.",
    "challenge-self": () => "No puedes retarte a ti. Omite `opponent` para jugar contra la CPU.",
    "challenge-bot": () => "Los demás bots no juegan. Omite `opponent` para jugar contra la CPU.",
    "challenge-closed": () =>
      "Este reto ya no está abierto: alguien lo aceptó o ya terminó. Lanza el tuyo con `/rps open`.",
    "challenge-pending": ({ until }) =>
      `Ya tienes un reto pendiente. Retíralo, o caducará ${fromNow(until)}.`,
    "own-challenge": () => "Este reto es tuyo. Tiene que aceptarlo otra persona.",
    "not-your-challenge": () =>
      "No te toca a ti responder a este reto. Lanza el tuyo con `/rps open`.",
    paused: ({ until }) =>
      `Esa persona no aceptó tu último reto. Podrás volver a retarla ${fromNow(until)}.`,
    "not-accepting": () => "Esa persona no acepta retos. Prueba con `/rps open`.",
    "you-blocked": () => "Has bloqueado a esa persona. Puedes desbloquearla en `/rps privacy`.",
    "in-duel": () =>
      "Ya estás en un duelo. Donde se está jugando, `/rps play` vuelve a mostrarlo y con `/rps resign` te rindes.",
    "rival-in-duel": () => "Esa persona está en otro duelo. Vuelve a intentarlo cuando termine.",
    "rival-deleted": () => "Esa persona ha borrado sus datos. Lanza un reto con `/rps open`.",
    "rival-cannot-see": () =>
      "Esa persona no podría ver el marcador aquí. Rétala en un canal al que tenga acceso.",
    "cannot-post-publicly": () =>
      "Nadie más podría ver un marcador aquí. Pide a quien administre el servidor que me añada o que permita las aplicaciones externas.",
    "solo-option": () =>
      "`level` y `private` son para partidos contra la CPU. Un duelo es público: omítelos.",
    "duel-option": () =>
      "`stakes` y `rated` son para duelos. Añade un `opponent` o usa `/rps open`.",
    barred: () =>
      "Tienes un veto en los duelos de este servidor. Quien lo administre puede quitarlo.",
    "rival-barred": () =>
      "Esa persona tiene un veto en los duelos de este servidor. Prueba con `/rps open`.",
    "needs-server": () => "Esto solo funciona en un servidor que me haya añadido. Pruébalo allí.",
    "wrong-channel": ({ channelId }) =>
      `En este servidor se juega en <#${channelId}>. Inténtalo allí.`,
    "not-manager": () =>
      "Hace falta el permiso Gestionar servidor. Pídeselo a quien lo administre.",
    "no-duel-here": () =>
      "Esa persona no tiene ningún duelo en curso en este servidor, así que no hay nada que anular.",
    "channel-and-anywhere": () => "`channel` y `anywhere` se contradicen. Indica solo uno.",
    "managers-organise": () =>
      "Aquí solo abren torneos quienes administran el servidor. Pueden cambiarlo en `/rps-admin settings`.",
    "bot-cannot-post": () =>
      "Necesito poder escribir aquí para anunciar los cruces. Dame los permisos Ver canal, Enviar mensajes e Insertar enlaces, o usa otro canal.",
    "tournament-elsewhere": ({ channelId }) =>
      `El torneo de este servidor está en <#${channelId}>. Únete allí.`,
    "tournament-over": () => "Este torneo ya terminó. `/rps tournament` abre el siguiente.",
    "not-organiser": () => "Solo puede hacerlo quien abrió el torneo o administra el servidor.",
    "already-joined": () => "Ya te has unido. Te avisaré cuando te toque.",
    "draw-full": ({ most }) =>
      `El cuadro está completo, con ${number(most)} participantes. Habrá sitio si alguien sale.`,
    "draw-started": () => "El torneo ya ha empezado. Síguelo en el cuadro.",
    "too-few-players": () =>
      "Un torneo necesita al menos dos participantes. Espera a que más gente pulse Unirse.",
    "not-in-draw": () => "No estás en este torneo, o ya has quedado fuera. Síguelo en el cuadro.",
    "not-your-turn": () => "Aún no es la hora de tu cruce. Te avisaré cuando llegue.",
    "already-ready": () => "Ya has pulsado Jugar. El marcador saldrá cuando lo haga tu rival.",
    "block-self": () => "No puedes bloquearte a ti. Elige a otra persona.",
    "against-self": () =>
      "Un cara a cara necesita dos personas distintas. Elige a otra en `against`.",
    "too-many-blocks": ({ most }) =>
      `Puedes bloquear a ${number(most)} personas como máximo. Quita un bloqueo o rechaza todos los retos.`,
    "no-such-season": ({ current }) =>
      `Esa temporada no se ha jugado. Elige una entre la 1 y la ${current}.`,
    "season-ended": ({ season }) =>
      `La temporada ${season} ya terminó. Usa \`/rps-admin season\` para terminar la siguiente.`,
  },

  faults: {
    unavailable:
      "No puedo acceder a mi almacenamiento, así que eso no ha contado. Tu partido está a salvo: reinténtalo en un momento.",
    full: "Mi almacenamiento está lleno, así que eso no ha contado. Tu partido está a salvo: avisa a quien gestione este bot.",
    uncertain:
      "Mi almacenamiento tarda en responder, así que puede que eso haya contado. Compruébalo en un momento con `/rps score`.",
    damaged:
      "Hay un registro guardado dañado, así que no lo he tocado. Avisa a quien gestione este bot.",
    newer:
      "Eso lo guardó una versión mía más reciente, así que no lo he tocado. Quien gestione este bot tiene que actualizarlo.",
    busy: "Ahora mismo no doy abasto, así que eso no ha contado. Tu partido está a salvo: reinténtalo en un momento.",
    bug: "Algo ha fallado por mi parte y no ha cambiado nada. Vuelve a intentarlo.",
  },

  terminal: {
    moveWords: { rock: ["piedra"], paper: ["papel"], scissors: ["tijera", "tijeras", "t"] },
    player: "Jugador",

    round: {
      accepts: "Escribe piedra (1), papel (2) o tijera (3).",
      prompt: "¿Qué sacas?",
      computerMove: (move) => `Jugada de la CPU: ${move}`,
      win: "¡Ganas!",
      lose: "Pierdes.",
      tie: "Empate.",
      notAMove: (typed) => `${typed} no es una jugada. Vuelve a jugar con piedra, papel o tijera.`,
      tooLong: (limit) =>
        `Esa línea pasa de ${number(limit)} caracteres. Vuelve a jugar con piedra, papel o tijera.`,
      noMove: "No hubo jugada, así que no se jugó ninguna ronda.",
    },

    match: {
      title: (format) => `Jugador vs CPU · ${format}`,
      howTo: "Escribe una jugada y pulsa Enter. Tus puntos van primero. Ctrl-C para salir.",
      prompt: "¿Piedra (1), papel (2) o tijera (3)?",
      notAMove: (typed) => `${typed} no es una opción válida, prueba otra vez`,
      tooLong: (limit) =>
        `Una línea de más de ${number(limit)} caracteres no es una opción válida, prueba otra vez`,
      throws: (own, theirs) => `Sacaste ${own} y la CPU sacó ${theirs}.`,
      set: (set) => `Set ${set}`,
      games: (own, theirs) => `Juegos: Jugador ${own}, CPU ${theirs}`,
      sets: (own, theirs) => `Sets: Jugador ${own}, CPU ${theirs}`,
      won: (score) => `¡Ganas! Resultado final: ${score}`,
      lost: (score) => `Gana la CPU. Resultado final: ${score}`,
      drawn: (rounds, score) =>
        `Empate tras ${counted(rounds, "ronda", "rondas")}. Resultado final: ${score}`,
      stopped: (call) => `Partido interrumpido. Marcador: ${call}`,
      stoppedInSet: (sets, call) => `Partido interrumpido. Marcador: ${sets} (${call})`,
    },
  },
};
