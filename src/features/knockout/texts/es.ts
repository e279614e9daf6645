import { counted, number } from "../../../i18n/texts/es.ts";
import type { en } from "./en.ts";

export const es: typeof en = {
  picture: {
    alt: (players) => `Un cuadro eliminatorio de ${players} participantes.`,
    more: (count) => `Otros cruces: ${count}.`,
  },
  unnamed: "Torneo",
  ready: "Jugar",
  stages: { 2: "Final", 4: "Semifinales", 8: "Cuartos de final" },
  roundOf: (players) => (players === 16 ? "Octavos de final" : `Ronda de ${number(players)}`),
  decided: {
    play: (winner, loser) => `${winner} ganó a ${loser}`,
    resigned: (winner, loser) => `${winner} avanza: ${loser} se rindió`,
    time: (winner, loser) => `${winner} avanza: ${loser} agotó su tiempo`,
    absent: (winner, loser) => `${winner} avanza: ${loser} no se presentó`,
    left: (winner, loser) => `${winner} avanza: ${loser} dejó el torneo`,
    walkover: (winner, loser) => `${winner} avanza por W.O. ante ${loser}`,
    seed: (winner, loser) => `${winner} avanza por ranking ante ${loser}`,
  },
  bothOut: {
    "no-show": (first, second) => `${first} y ${second}, fuera: nadie se presentó`,
    stalled: (first, second) => `${first} y ${second}, fuera: no sacaron a tiempo`,
  },
  bye: (name) => `${name} avanza sin rival`,
  withdrew: (name) => `${name} dejó el torneo`,
  missedCheckIn: (names) => `Faltaron al pasar lista: ${names}`,
  earlier: (count) =>
    `${counted(count, "resultado anterior", "resultados anteriores")} sin mostrar.`,
  legend: "(1) cabeza de serie · ⏳ pulsa Jugar · ✅ en espera · 🎾 jugando",
  call: (when) => `Llegó la hora: quien no pulse **Jugar** pierde por W.O.\nPlazo: ${when}`,
  waitingForRival: "Ya has confirmado. El marcador saldrá aquí en cuanto confirme tu rival.",
  higherSeedThrough: (name) => `${name} avanza por ser mejor cabeza de serie.`,
  walkover: (name) => `${name} avanza por W.O.`,
  neitherThrough: "Los dos quedan fuera del torneo.",
  askResign: "¿Te rindes en este partido? Tu rival avanza y quedas fuera del torneo.",
  askLeave: "¿Salir del torneo? Tu rival gana por W.O. y no podrás volver a unirte.",
  left: "Has salido del torneo.",
  askLeaveInPlay:
    "¿Salir del torneo? Te rindes en el partido en curso: cuenta como derrota y, si es puntuable, afecta a tu puntuación. No podrás volver a unirte.",
  rivalBusy: "Ya has confirmado. Tu rival está en otro duelo, así que le aviso otra vez.",
  playedIn: (thread) => `Se juega en ${thread}`,
  checkIn: "Aquí estoy",
  checkInAhead: "Pasaré lista 10 minutos antes.",
  checkInOpen: "Estoy pasando lista.",
  checkInCall: (when) => `Pulsa **Aquí estoy** para conservar tu plaza.\nComienzo: ${when}`,
  checkInClosed: (link) => `Ya he terminado de pasar lista: ${link}`,
  checkedIn: "Asistencia confirmada. Te avisaré cuando te toque.",
  reserve:
    "El cuadro está completo, así que eres suplente. Si alguien falta al pasar lista, su sitio pasa a quien lleve más tiempo esperando. Te avisaré si entras.",
  reserves: (count) => `Suplentes: ${count}`,
  noTitle: (name) => `${name} llegó al final sin jugar, así que el título queda desierto.`,
  noChampion: {
    "no-show": "Nadie se presentó a la final, así que el título queda desierto.",
    stalled: "Nadie terminó la final, así que el título queda desierto.",
    empty: "No quedó nadie para la final, así que el título queda desierto.",
  },
  heldLegend: "⏸️ juega antes en otro torneo",
  waitingInThread: (thread) =>
    `Ya has confirmado. El marcador saldrá en ${thread} en cuanto confirme tu rival.`,
  boardInThread: (thread) => `Todo listo. Tu marcador está en ${thread}.`,
  nobodyCame: "Suspendido: se presentaron menos de dos personas.",
  refusals: {
    "too-few-players":
      "Un torneo necesita al menos dos participantes. Espera a que se una alguien más.",
    "not-in-draw": "No estás en este torneo, o ya has quedado fuera. Síguelo en el cuadro.",
    "not-your-turn": "Aún no es la hora de tu cruce. Te avisaré cuando llegue.",
    "already-ready": "Ya has confirmado. El marcador saldrá cuando confirme tu rival.",
    "already-checked-in": "Ya confirmaste tu asistencia. Te avisaré cuando te toque.",
    "pairing-held":
      "Tú o tu rival tienen antes un cruce en otro torneo. Te avisaré cuando haya terminado.",
    "awaiting-check-in": (when) =>
      `Aún falta gente por presentarse, y todavía tiene tiempo.\nComienzo: ${when}`,
    "still-in":
      "Alguien de este duelo sigue en un torneo, y una revancha podría costar el próximo cruce. Inténtalo cuando quede fuera o el torneo termine.",
    "already-started": "El torneo ya ha empezado. Síguelo en el cuadro.",
  },
};
