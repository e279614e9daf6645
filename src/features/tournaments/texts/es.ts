import { number } from "../../../i18n/texts/es.ts";
import type { en } from "./en.ts";

export const es: typeof en = {
  startsAt: (when) => `Comienzo: ${when}`,
  startsByHand: (when) => `Lo inicia quien organiza.\nPlazo: ${when}`,
  entrants: (count, most) => `Participantes: ${number(count)} de ${number(most)}`,
  more: (count) => `y ${count} más`,
  join: "Unirse",
  leave: "Salir",
  start: "Empezar",
  cancel: "Cancelar",
  champion: (name) => `Título para ${name}`,
  closed: {
    cancelled: "El torneo se canceló.",
    skipped: "Esta semana no se juega.",
    unstarted: "Cerrado: nadie lo puso en marcha.",
    "too-few": "Cerrado: se unieron menos de dos personas.",
    missed: "Suspendido: estaba sin conexión cuando debía abrirse o empezar.",
  },
  askCancel: "¿Cancelar el torneo para todo el mundo?",
  duelsCarryOn: "Los duelos en curso siguen como duelos normales.",
  titles: (count) => `Torneos ganados: ${number(count)}`,
  organisers: (who) => `Quién abre torneos: **${who}**`,
  who: { managers: "Admins", everyone: "Cualquiera" },
  commands: {
    tournament: {
      about: "Abre una eliminatoria o una arena, o recupera una",
      format: "Cuánto dura cada cruce. Por defecto, un juego",
      name: "Cómo se llamará",
      starts: "Minutos hasta que empiece automáticamente",
      at: "Cuándo empieza, en la zona horaria del servidor, como viernes 20:00",
      repeat: "Repetirlo cada semana a la misma hora",
      role: "Un rol que pasa a quien gane cada torneo",
      style: "Eliminatoria por defecto. En una arena, todos juegan todo el rato",
    },
    organisers: "Quién puede abrir un torneo",
  },
  refusals: {
    "managers-organise":
      "Aquí solo abren torneos quienes administran el servidor. Pueden cambiarlo en `/rps-admin settings`.",
    "bot-cannot-post": (permissions, channelId) =>
      `Necesito poder escribir aquí para anunciar los cruces. Dame ${permissions} en <#${channelId}>, o usa otro canal.`,
    "thread-locked":
      "Este hilo está bloqueado, así que nadie podría pulsar un botón en él. Desbloquéalo o usa otro canal.",
    "bot-not-in-thread":
      "No estoy en este hilo privado, así que no podría anunciar los cruces. Mencióname aquí para añadirme, o usa otro canal.",
    "bot-not-in-server":
      "Este servidor tiene mis comandos pero no mi bot, así que no podría anunciar los cruces. Pide a quien lo administra que me invite de nuevo con el ámbito `bot`.",
    "tournament-elsewhere": (channelId) => `Ese torneo está en <#${channelId}>. Únete allí.`,
    "tournament-over": "Este torneo ya terminó. `/rps tournament` abre el siguiente.",
    "not-organiser": "Solo puede hacerlo quien abrió el torneo o administra el servidor.",
    "already-joined": "Ya te has unido. Te avisaré cuando te toque.",
    full: (most) =>
      `El torneo está completo, con ${number(most)} participantes. Habrá sitio si alguien sale.`,
    "not-entered": "No estás en este torneo.",
    "at-and-starts":
      "`at` y `starts` fijan el comienzo. Usa solo uno: `at:viernes 20:00`, o `starts:30` para dentro de 30 minutos.",
    "under-way": "El torneo ya ha empezado.",
    "other-style": (option, style) =>
      `\`${option}\` solo sirve con \`style:${style}\`. Añádelo o quita \`${option}\`.`,
    "repeat-needs-at":
      "`repeat` necesita un día y una hora. Añade, por ejemplo, `at:viernes 20:00`.",
    "too-many-events": (most) =>
      `La administración y el equipo de torneos ya tienen ${most} torneos o series, el máximo. Espera a que termine uno o cancélalo: \`/rps tournament\` sin opciones los muestra.`,
    "too-many-by-members": (most) =>
      `Los miembros ya tienen ${most} torneos abiertos, el máximo. Espera a que termine uno o pide a quien administra que abra el tuyo.`,
    "hosts-only":
      "Solo quienes administran y el equipo de torneos pueden usar `repeat` o `role`. Quita esas opciones o pídeles ayuda.",
    "one-each":
      "Ya tienes un torneo abierto. Termínalo o cancélalo antes: `/rps tournament` sin opciones lo muestra.",
    "not-open": (when) => `Aún es pronto para unirse.\nApertura de inscripciones: ${when}`,
    "series-goes-on":
      "Este torneo ya terminó, y la serie semanal continúa. `/rps tournament` muestra el siguiente.",
  },
  weekly: "Cada semana",
  opensAt: (when) => `Apertura de inscripciones: ${when}`,
  prize: (role) => `Premio: ${role}`,
  nextCup: (when) => `Próximo torneo: ${when}`,
  seriesCancelled: "La serie semanal ha terminado.",
  seriesEmpty: "Tras tres semanas sin jugarse, la serie ha terminado.",
  askSeries: "¿Saltar solo esta semana o terminar la serie semanal para siempre?",
  skipWeek: "Saltar esta semana",
  stopSeries: "Terminar la serie",
  thisWeek: (when) => `Esta semana: ${when}`,
  events: "Torneos de este servidor",
  underWay: "En juego",
  joined: (players) => `Inscripciones: ${players}`,
  howToOpen:
    "Cada botón recupera su torneo. Para abrir otro, usa `/rps tournament` con una opción, como `name`.",
  howToMove: "Si el torneo está en otro canal, su botón lo traslada aquí.",
  channelGone:
    "Su canal se ha eliminado o está oculto para mí. Déjame verlo, o traslada el torneo con `/rps tournament` desde otro canal.",
  unseen: (channel) =>
    `No pude publicar el torneo en ${channel}. Dame permiso allí o trasládalo con \`/rps tournament\` desde otro canal.`,
};
