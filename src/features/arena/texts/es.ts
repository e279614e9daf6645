import type { en } from "./en.ts";

export const es: typeof en = {
  name: "Arena",
  minutes: "Cuánto dura una arena. 20 por defecto",
  playNext: "Siguiente duelo",
  howItWorks: (minutes) =>
    `${minutes} minutos de duelos, uno tras otro. Nadie queda eliminado y gana quien sume más puntos.`,
  joinForPing: "Únete y te aviso al empezar. También puedes llegar tarde.",
  firstArePinged: (most) =>
    `Al empezar solo puedo avisar a los ${most} primeros. Cualquiera puede jugar, aunque llegue tarde.`,
  scoring:
    "Una victoria vale 1, y 2 desde la tercera seguida (🔥). Desempata quien jugó menos duelos, y luego quien llegó antes.",
  begun: "Ya empezó. Pulsa **Siguiente duelo** para cada duelo.",
  over: "Ya terminó.",
  ends: (when) => `Termina: ${when}`,
  lastDuels: "Se acabó el tiempo. Están terminando los últimos duelos.",
  noResults: "Aún no hay resultados. Pulsa **Siguiente duelo** para entrar.",
  playing: (names) => `Jugando: ${names}`,
  entrants: (count) => `Participantes: ${count}`,
  longest: (name, wins) => `Mejor racha: ${wins}, de ${name}`,
  noTitle: (name, wins) =>
    `${name} quedó en cabeza, pero el título exige ${wins} victorias jugadas. No hay campeón.`,
  winsFirst: (wins) => `Van delante quienes tienen ${wins} victorias jugadas.`,
  noDuels: "No se terminó ningún duelo, así que no hay campeón.",
  looking: "Buscando rival…",
  becomesBoard: "Quédate aquí: este mensaje será tu marcador.",
  looksUntil: (when) => `Dejo de buscar: ${when}`,
  resting: (when) => `Tras un abandono esperas un minuto. Empiezo a buscar: ${when}`,
  stopLooking: "Dejar de buscar",
  stopped: "Dejé de buscar.",
  noMoreDuels: "No te quedan más duelos en esta arena.",
  standing: (place, points) => `n.º ${place} · ${points} ${points === 1 ? "pto." : "ptos."}`,
  firstDuel: "primer duelo",
  uncounted: "Este duelo no contó para la tabla.",
  forfeitOnce: "Un rival que abandona sin ir perdiendo solo da un punto una vez.",
  askResign: "¿Abandonar este duelo? Tu rival puntúa y tú esperas un minuto.",
  columns: { points: "Ptos.", duels: "Duelos" },
  refusals: {
    "time-up":
      "Se acabó el tiempo y no hay más emparejamientos. El podio llega tras los últimos duelos.",
    full: (most) => `La arena está llena, con ${most} participantes.`,
    departed:
      "Borraste tus datos durante esta arena, así que quedas fuera. Puedes jugar la próxima.",
    "not-looking": "No te estoy buscando rival.",
    "starts-itself": "Esta arena empieza sola, a la hora indicada.",
    "too-long": (format, needs, minutes, fitting) =>
      `\`${format}\` necesita una arena de ${needs} minutos. Sube \`minutes\` o elige un formato que quepa en ${minutes}: ${fitting}.`,
    "no-leaving": "Ya empezó. Para dejar de jugar, basta con no pedir más duelos.",
  },
};
