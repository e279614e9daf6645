import { fromNow } from "../../../i18n/markup.ts";
import { number } from "../../../i18n/texts/es.ts";
import type { en } from "./en.ts";

export const es: typeof en = {
  name: "Enigma diario",
  title: (day) => `Enigma diario n.º ${day}`,
  howTo: (wins, rounds) =>
    `La CPU sigue una regla oculta, hoy la misma para todo el mundo. Descúbrela y gana ${wins} rondas seguidas en un máximo de ${rounds}.`,
  run: (wins, needed) => `Racha: ${wins} de ${needed}`,
  round: (round, most) => `Ronda ${round} de ${most}`,
  legend: "🟩 ganada · ⬜ empate · ⬛ perdida",
  solved: (rounds) => `Resuelto en ${rounds} rondas`,
  unsolved: (rounds) => `Sin resolver en ${rounds} rondas`,
  streak: (days) => `Resueltos seguidos: ${number(days)}`,
  forgiven: (hours) =>
    `Saltarte un día no corta la racha si no pasan más de ${hours} horas entre dos soluciones.`,
  tally: (won, tied, lost) => `Ganadas: ${won}, empates: ${tied}, perdidas: ${lost}`,
  next: (when) => `Un intento al día. Próximo enigma: ${when}`,
  share: "Compartir",
  play: "Jugar",
  rules: {
    comma: ", ",
    cycle: (hands) => `La regla: la CPU repite ${hands}.`,
    answers: (pairs) => `La regla: la CPU responde a tu última jugada. ${pairs}.`,
    answer: (yours, its) => `${yours} → ${its}`,
    outcome: (won, lost, tied) =>
      `La regla: tras ganar, la CPU saca ${won}; tras perder, ${lost}; tras un empate, ${tied}.`,
    every: (usually, rounds, instead) =>
      `La regla: la CPU saca ${usually}, pero en las rondas ${rounds}, etc., ${instead}.`,
    responses: {
      yours: {
        same: "tu última jugada",
        winner: "lo que gana a tu última jugada",
        loser: "lo que pierde contra tu última jugada",
      },
      "its-own": {
        same: "otra vez su última jugada",
        winner: "lo que gana a su última jugada",
        loser: "lo que pierde contra su última jugada",
      },
      "yours-before": {
        same: "tu penúltima jugada",
        winner: "lo que gana a tu penúltima jugada",
        loser: "lo que pierde contra tu penúltima jugada",
      },
    },
  },
  record: (solved, begun) => `Resueltos: ${number(solved)} de ${number(begun)}`,
  streaks: (current, best) => `Resueltos seguidos: ${number(current)} (récord: ${number(best)})`,
  distribution: "Según las rondas empleadas:",
  rounds: "Rondas",
  recap: {
    title: (day) => `El enigma de ayer, n.º ${day}`,
    players: (count) => `Participantes en total: ${number(count)}`,
    run: (days) => `Días seguidos en que alguien lo resolvió aquí: ${number(days)}`,
    today: "El de hoy te espera.",
    on: (channelId, time) => `Resumen diario: <#${channelId}> a las ${time}`,
    next: (when) => `Próximo resumen: ${when}`,
    off: "Resumen diario: **desactivado**",
    about: "Dónde publicar cada mañana la clasificación del enigma de ayer",
  },
  tables: {
    today: {
      empty: "Aquí nadie ha terminado aún el enigma de hoy. Estrénalo con `/rps daily`.",
      legend: "Quienes han jugado hoy en este servidor. X: sin resolver.",
    },
    yesterday: {
      name: "Ayer",
      empty: "Nadie terminó aquí el enigma de ayer.",
      legend: "Quienes jugaron ayer en este servidor. X es sin resolver.",
    },
  },
  commands: { daily: { about: "El enigma de hoy: descubre la regla oculta de la CPU" } },
  refusals: {
    attempted: (next) => `Ya has gastado tu intento en este enigma. El próximo: ${fromNow(next)}`,
    closed: "Ese enigma ya se ha cerrado. `/rps daily` abre el de hoy.",
    "earlier-round": (round) =>
      `Ese botón era de una ronda anterior, así que no se ha jugado nada. Vas por la ronda ${round}: \`/rps daily\` recupera el marcador.`,
    shared: "Ya has publicado aquí este resultado.",
    barred:
      "Tienes un veto en este servidor, así que no puedes publicarlo aquí. Quien lo administra puede levantarlo.",
  },
  yesterdays: (when) =>
    `Este es el enigma de ayer. El de hoy se abre cuando lo termines. Cierre: ${when}`,
  nextIsOut: "Ya hay un enigma nuevo: `/rps daily`",
  hint: "La CPU puede repetir un ciclo o reaccionar a rondas anteriores, quizá con una excepción cada pocas rondas.",
  fromRound: (round) => `Desde la ronda ${round}`,
};
