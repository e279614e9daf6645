import { counted, number } from "../../../i18n/texts/es.ts";
import type { en } from "./en.ts";

export const es: typeof en = {
  picture: {
    alt: (players) => `Un cuadro eliminatorio de ${players} participantes.`,
    more: (count) => `Otros cruces: ${count}.`,
  },
  unnamed: "Torneo",
  startsAt: (when) => `Comienzo: ${when}`,
  startsByHand: (when) => `Lo inicia quien organiza.\nPlazo: ${when}`,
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
    resigned: (winner, loser) => `${winner} avanza: ${loser} se rindió`,
    time: (winner, loser) => `${winner} avanza: ${loser} agotó su tiempo`,
    absent: (winner, loser) => `${winner} avanza: ${loser} no se presentó`,
    left: (winner, loser) => `${winner} avanza: ${loser} dejó el torneo`,
    walkover: (winner, loser) => `${winner} avanza por W.O. ante ${loser}`,
    seed: (winner, loser) => `${winner} avanza por ranking ante ${loser}`,
  },
  bothOut: {
    "no-show": (first, second) => `${first} y ${second}, fuera: nadie se presentó`,
    stalled: (first, second) => `${first} y ${second}, fuera: dejaron de jugar`,
  },
  bye: (name) => `${name} avanza sin rival`,
  withdrew: (name) => `${name} dejó el torneo`,
  missedCheckIn: (names) => `Faltaron al pasar lista: ${names}`,
  earlier: (count) =>
    `${counted(count, "resultado anterior", "resultados anteriores")} sin mostrar.`,
  legend: "(1) cabeza de serie · ⏳ pulsa Jugar · ✅ en espera · 🎾 jugando",
  champion: (name) => `Título para ${name}`,
  closed: {
    cancelled: "El torneo se canceló.",
    unstarted: "Cerrado: nadie lo puso en marcha.",
    "too-few": "Cerrado: se unieron menos de dos personas.",
    unreachable: "Suspendido: durante una hora estuve sin conexión o no pude avisar a nadie.",
    "nobody-came": "Suspendido: se presentaron menos de dos personas.",
    missed: "Suspendido: estaba sin conexión cuando debía abrirse o empezar.",
  },
  call: (when) => `Llegó la hora: quien no pulse **Jugar** pierde por W.O.\nPlazo: ${when}`,
  waitingForRival: "Ya has confirmado. El marcador saldrá aquí en cuanto confirme tu rival.",
  higherSeedThrough: (name) => `${name} avanza por ser mejor cabeza de serie.`,
  walkover: (name) => `${name} avanza por W.O.`,
  neitherThrough: "Los dos quedan fuera del torneo.",
  askResign: "¿Te rindes en este partido? Tu rival avanza y quedas fuera del torneo.",
  askLeave: "¿Salir del torneo? Tu rival gana por W.O. y no podrás volver a unirte.",
  left: "Has salido del torneo.",
  askCancel:
    "¿Cancelar el torneo para todo el mundo? Los duelos en curso siguen como duelos normales.",
  titles: (count) => `Torneos ganados: ${number(count)}`,
  organisers: (who) => `Quién abre torneos: **${who}**`,
  who: { managers: "Admins", everyone: "Cualquiera" },
  commands: {
    tournament: {
      about: "Abre un torneo eliminatorio o recupera el cuadro",
      format: "Cuánto dura cada cruce. Por defecto, un juego",
      name: "Cómo se llamará",
      starts: "Minutos hasta que empiece automáticamente",
      at: "Cuándo empieza, en la zona horaria del servidor, como viernes 20:00",
      repeat: "Repetirlo cada semana a la misma hora",
      role: "Un rol que pasa a quien gane cada torneo",
    },
    organisers: "Quién puede abrir un torneo",
  },
  refusals: {
    "managers-organise":
      "Aquí solo abren torneos quienes administran el servidor. Pueden cambiarlo en `/rps-admin settings`.",
    "bot-cannot-post":
      "Necesito poder escribir aquí para anunciar los cruces. Dame los permisos Ver canal, Enviar mensajes e Insertar enlaces, o usa otro canal.",
    "bot-not-in-thread":
      "No estoy en este hilo privado, así que no podría anunciar los cruces. Mencióname aquí para añadirme, o usa otro canal.",
    "bot-not-in-server":
      "Este servidor tiene mis comandos pero no mi bot, así que no podría anunciar los cruces. Pide a quien lo administra que me invite de nuevo con el ámbito `bot`.",
    "tournament-elsewhere": (channelId) => `Ese torneo está en <#${channelId}>. Únete allí.`,
    "tournament-over": "Este torneo ya terminó. `/rps tournament` abre el siguiente.",
    "not-organiser": "Solo puede hacerlo quien abrió el torneo o administra el servidor.",
    "already-joined": "Ya te has unido. Te avisaré cuando te toque.",
    full: (most) =>
      `El cuadro está completo, con ${number(most)} participantes. Habrá sitio si alguien sale.`,
    "already-started": "El torneo ya ha empezado. Síguelo en el cuadro.",
    "too-few-players":
      "Un torneo necesita al menos dos participantes. Espera a que se una alguien más.",
    "not-entered": "No estás en este torneo, o ya has quedado fuera. Síguelo en el cuadro.",
    "not-your-turn": "Aún no es la hora de tu cruce. Te avisaré cuando llegue.",
    "already-ready": "Ya has confirmado. El marcador saldrá cuando confirme tu rival.",
    "at-and-starts":
      "`at` y `starts` fijan el comienzo. Usa solo uno: `at:viernes 20:00`, o `starts:30` para dentro de 30 minutos.",
    "repeat-needs-at":
      "`repeat` necesita un día y una hora. Añade, por ejemplo, `at:viernes 20:00`.",
    "too-many-events": (most) =>
      `Este servidor ya tiene ${most} torneos o series, el máximo. Espera a que termine uno o cancélalo: \`/rps tournament\` sin opciones los muestra.`,
    "hosts-only":
      "Solo quienes administran y el equipo de torneos pueden usar `repeat` o `role`. Quita esas opciones o pídeles ayuda.",
    "one-each":
      "Ya tienes un torneo abierto. Termínalo o cancélalo antes: `/rps tournament` sin opciones lo muestra.",
    "not-open": (when) => `Aún es pronto para unirse.\nApertura de inscripciones: ${when}`,
    "already-checked-in": "Ya confirmaste tu asistencia. Te avisaré cuando te toque.",
    "pairing-held":
      "Tú o tu rival tienen antes un cruce en otro torneo. Te avisaré cuando haya terminado.",
    "awaiting-check-in": (when) =>
      `Aún falta gente por presentarse, y todavía tiene tiempo.\nComienzo: ${when}`,
    "series-goes-on":
      "Este torneo ya terminó, y la serie semanal continúa. `/rps tournament` muestra el siguiente.",
  },
  askLeaveInPlay:
    "¿Salir del torneo? Te rindes en el partido en curso: cuenta como derrota y, si es puntuable, afecta a tu puntuación. No podrás volver a unirte.",
  askCancelLobby: (players) =>
    `¿Cancelar el torneo para todo el mundo? Participantes hasta ahora: ${players}.`,
  rivalBusy: "Ya has confirmado. Tu rival está en otro duelo, así que le aviso otra vez.",
  weekly: "Cada semana",
  opensAt: (when) => `Apertura de inscripciones: ${when}`,
  prize: (role) => `Premio: ${role}`,
  playedIn: (thread) => `Se juega en ${thread}`,
  checkIn: "Aquí estoy",
  checkInAhead: "Pasaré lista 10 minutos antes.",
  checkInOpen: "Estoy pasando lista.",
  checkInCall: (when) => `Pulsa **Aquí estoy** para conservar tu plaza.\nComienzo: ${when}`,
  checkedIn: "Asistencia confirmada. Te avisaré cuando te toque.",
  noTitle: (name) => `${name} llegó al final sin jugar, así que el título queda desierto.`,
  noChampion: {
    "no-show": "Nadie se presentó a la final, así que el título queda desierto.",
    stalled: "Nadie terminó la final, así que el título queda desierto.",
    empty: "No quedó nadie para la final, así que el título queda desierto.",
  },
  nextCup: (when) => `Próximo torneo: ${when}`,
  seriesCancelled: "La serie semanal ha terminado.",
  seriesEmpty: "Tras tres semanas sin jugarse, la serie ha terminado.",
  stopsSeries: "También terminará la serie semanal.",
  heldLegend: "⏸️ juega antes en otro torneo",
  waitingInThread: (thread) =>
    `Ya has confirmado. El marcador saldrá en ${thread} en cuanto confirme tu rival.`,
  boardInThread: (thread) => `Todo listo. Tu marcador está en ${thread}.`,
  events: "Torneos de este servidor",
  underWay: "En juego",
  joined: (players) => `Inscripciones: ${players}`,
  howToOpen:
    "Cada botón recupera su torneo. Para abrir otro, usa `/rps tournament` con una opción, como `name`.",
  howToMove: "Si el torneo está en otro canal, su botón lo traslada aquí.",
  channelGone:
    "Su canal se ha eliminado. Traslada el torneo con `/rps tournament` desde otro canal.",
  unseen: (channel) =>
    `No pude publicar el torneo en ${channel}. Dame permiso allí o trasládalo con \`/rps tournament\` desde otro canal.`,
};
