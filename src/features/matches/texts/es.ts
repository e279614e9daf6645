import { chance, counted, named, number } from "../../../i18n/texts/es.ts";
import type { en } from "./en.ts";

export const es: typeof en = {
  board: {
    title: (first, second) => `${first} vs. ${second}`,
    chooseThrow: "Elige tu jugada.",
    takenBy: "quién gana",
    round: (round) => `Ronda ${number(round)}`,
    roundsPlayed: (rounds) => counted(rounds, "ronda", "rondas"),
    wins: (name) => `Gana ${named(name)}`,
    draw: "Empate",
    noResult: "Sin resultado",
    resigned: (name) => `${name} se rindió.`,
    outOfTime: (name) => `${name} se quedó sin tiempo.`,
    neitherCame: "Nadie llegó a jugar.",
    didNotCome: (name) => `${name} no se presentó.`,
    voided: "Anulado por la moderación.",
    outOfRounds: (rounds) => `El límite es de ${counted(rounds, "ronda", "rondas")}.`,
    abandoned: "Cancelado antes de la primera ronda.",
    lapsed: "Nadie volvió para terminarlo.",
    commitment: (digits) => `Ya sellado: ${digits}`,
    chance,
    record: "Ver acta",
    resign: "Rendirse",
    rematch: "Revancha",
    remembers: "La CPU recuerda cómo juegas.",
    harder: "Más difícil",
    interrupted: "Suspendido: estuve demasiado tiempo sin conexión o no pude avisar a nadie.",
    roundOver: (round) =>
      `Ese botón era de la ronda ${number(round)}, que ya terminó. No se ha jugado nada.`,
    bothThrew: (move) => `Misma jugada: ${move}.`,
    saved: {
      game: "¡Bola salvada!",
      set: "¡Bola salvada!",
      match: "¡Bola salvada!",
    },
    length: "Duración",
    level: "Nivel",
    pickFirst: "Juega ya, o elige antes duración y nivel.",
  },
  story: {
    turningPoint: (score, round, chance) =>
      `Momento clave: ${score} en la ronda ${round}, con un ${chance} de probabilidad de ganar.`,
    saved: (name, points) =>
      `${named(name, "La")} salvó ${counted(points, "bola", "bolas")} de partido.`,
    longestRun: (name, points) =>
      `Mejor racha: ${counted(points, "punto", "puntos")} de ${named(name)}.`,
    chart: (name) => `Probabilidad de que gane ${named(name)}:`,
    comeback: (score) => `¡Remontada desde el ${score}!`,
    chartAlt: (name, lowest, highest) =>
      `Gráfico de la probabilidad de que gane ${named(name)}, punto a punto. Va del ${lowest} al ${highest}.`,
  },
  duel: {
    stakes: (stakes) => `En juego: ${stakes}`,
    unsettled: (stakes) => `Sin decidir, nadie debe nada: ${stakes}`,
    rated: "Puntuable",
    unrated: {
      asked: "Amistoso, por elección",
      short: "Amistoso: más corto que un juego",
      "no-server": "Amistoso: fuera de un servidor que haya añadido el bot",
      "new-account": "Amistoso: una cuenta tiene menos de 7 días",
      "pair-limit": "Amistoso: hoy ya jugaron 3 duelos puntuables entre sí",
    },
    waitingForBoth: "Faltan las dos jugadas.",
    throwNow: "Te toca.",
    hasThrown: (name) => `${name} ya jugó.`,
    timeEnds: (name, when) => `Plazo de ${name}: ${when}`,
    lapses: (when) => `Caduca: ${when}`,
    call: (mentions, when) => `${mentions}, toca jugar. Plazo: ${when}`,
    seriesLead: (name, figures) => `${name} va ganando ${figures}`,
    seriesLevel: (figures) => `Empate a ${figures}`,
    finished: (mentions) => `${mentions}, el duelo ha terminado.`,
    reminder: (mentions, when) => `${mentions}, un recordatorio: te toca jugar. Plazo: ${when}`,
    elsewhere: (channelId) => `Tu duelo se juega en <#${channelId}>. Ve allí para jugarlo.`,
  },
  slow: {
    name: "Por turnos",
    list: "Duelos por turnos",
    sealed: (name, count) => `${name} ha sellado ${count}`,
    noneSealed: "Nada sellado",
    turn: (name) => `Le toca a ${name}.`,
    maySeal: (name, count) => `${name} puede sellar ${count} más.`,
    nowSlow: "Ahora es un duelo por turnos: aviso cada vez que toca jugar.",
    restored:
      "Me han restaurado desde una copia de seguridad: el resultado puede haber retrocedido, y las jugadas selladas se han anulado.",
    staysSealed: "Cada una es secreta hasta su ronda.",
    sealUpTo: (most) =>
      `Cada jugada queda sellada. Puedes adelantar ${most}, y avisaré a tu rival.`,
    meetThenSeal: (most) => `Juega una mano por cada una sellada. Luego sella hasta ${most} tuyas.`,
    whileAway: (name) => `Mientras ${name} no estaba:`,
    latest: "Últimas rondas:",
    deadline: (when) => `Plazo: ${when}`,
    yourTurn: "te toca",
    theirTurn: "le toca",
    won: "ganaste",
    lost: "perdiste",
    undecided: "nadie ganó",
    staleButton: "Ese botón estaba desactualizado, así que no se jugó nada.",
    inSolo: "Tu partido contra la CPU",
    inLive: (name) => `Tu duelo en directo con ${name}`,
    inSlow: (name) => `Tu duelo por turnos con ${name}`,
  },
  career: {
    tally: ({ win, loss, draw }) =>
      [
        counted(win, "victoria", "victorias"),
        counted(loss, "derrota", "derrotas"),
        ...(draw > 0 ? [counted(draw, "empate", "empates")] : []),
      ].join(", "),
    record: "En total",
    duelRecord: (tally) => `Duelos: ${tally}`,
    soloRecord: (level, tally) => `CPU (${level}): ${tally}`,
    noRecord: "Aún no hay partidos terminados.",
    streak: (current, best) => `Victorias seguidas: ${number(current)} (récord: ${number(best)})`,
    scope: "Suma servidores, temporadas y amistosos.",
  },
  move: {
    which: (move) => `¿En qué juego sacas ${move}?`,
    over: "Ese partido ya ha terminado, así que esa jugada no cuenta.",
  },
  resign: {
    which: "¿Qué partido quieres abandonar?",
    ask: "¿Te rindes en este partido? Contará como derrota.",
    askUnplayed: "¿Cancelar este partido? No se ha jugado ninguna ronda, así que no se registra.",
    done: "Te has rendido.",
    doneUnplayed: "Cancelado. No se ha registrado nada.",
  },
  alreadyPlaying: {
    ask: (terms) =>
      `Ya tienes un partido contra la CPU. ¿Sigues con él, o te rindes (cuenta como derrota) y empiezas este: **${terms}**?`,
    resume: "Seguir",
    restart: "Rendirse y reiniciar",
    movedOn: "El partido ha avanzado desde que pregunté, así que no he cambiado nada.",
    started: "Tu nuevo partido ya ha empezado: el marcador está justo encima.",
  },
  score: {
    live: "`/rps play` trae el marcador aquí abajo.",
    watching: "Este partido está en juego.",
    chances: "Probabilidad de ganar",
    none: "Aquí no hay ningún partido que mostrar.",
    last: "Nada en juego. Este es el último resultado.",
  },
  record: {
    sealed:
      "La semilla de la CPU queda sellada hasta el final del partido. Guarda esta huella y, al terminar, pulsa otra vez **Ver acta** para comprobarla.",
    revealed: (file) =>
      `Aquí tienes el partido, con la semilla que fijó las jugadas de la CPU. Para comprobarlo, ejecuta \`npm run verify -- ${file}\` en una copia del código de Rochambeau.`,
    commitment: "Huella de la semilla de la CPU (SHA-256)",
    seed: "La semilla",
    memory: "Lo que recordaba de ti (el hash es de seed:memory)",
  },
  commands: {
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
    resign: { about: "Ríndete en tu partido" },
    challenge: "Retar a RPS",
  },
  refusals: {
    "no-match": "No tienes ningún partido en curso. Empieza uno con `/rps play`.",
    "old-question":
      "Esa pregunta ya se respondió o ha caducado, así que este clic no ha jugado nada.",
    "never-played": "Aún no hay ningún partido que mostrar. Empieza uno con `/rps play`.",
    "not-your-match": "Este partido es de otra persona. Empieza el tuyo con `/rps play`.",
    "match-gone": "Este partido ya no está guardado. Empieza otro con `/rps play`.",
    "no-record": "Solo hay acta de los partidos contra la CPU. Empieza uno con `/rps play`.",
    "own-record":
      "Esta acta incluye todas las jugadas del partido, así que solo puede verla quien jugó.",
    "match-over": "Ese partido ya terminó. Empieza otro con `/rps play`.",
    "nothing-to-show": "Esa persona aún no ha jugado. Rétala con `/rps play`.",
    "in-duel":
      "Ya estás en un duelo. Donde se está jugando, `/rps play` vuelve a mostrarlo y con `/rps resign` te rindes.",
    "nobody-here": "Aquí nadie más vería el marcador. Prueba en un servidor o en un chat de grupo.",
    "rival-cannot-see":
      "Esa persona no podría ver el marcador aquí. Rétala en un canal al que tenga acceso.",
    "solo-option":
      "`level` y `private` son para partidos contra la CPU. Un duelo es público: omítelos.",
    "duel-option": "`stakes` y `rated` son para duelos. Añade un `opponent` o usa `/rps open`.",
    "already-thrown": (move) => `Ya has sacado ${move} en esta ronda, y esa es la jugada que vale.`,
    "terms-fixed":
      "Ya se hizo la primera jugada, así que no se puede cambiar la duración ni el nivel. `/rps play` con otras opciones empieza de nuevo.",
    "far-ahead": (ahead, rival) =>
      `Llevas ${ahead} jugadas de adelanto, que es el máximo. Le toca a ${rival}.`,
    "old-board":
      "Este marcador ha sido sustituido. Usa el más reciente, que puedes recuperar con `/rps play`.",
    "not-offered": "Esa opción no existe. Elige una del menú.",
  },
};
