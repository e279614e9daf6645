import { number } from "../../../i18n/texts/es.ts";
import type { en } from "./en.ts";

export const es: typeof en = {
  season: (season) => `Temporada ${season}`,
  ask: (season) =>
    `¿Terminar la temporada ${season}? Sus clasificaciones se podrán seguir consultando, y todo el mundo empezará la siguiente con una puntuación nueva.`,
  podiumGoesTo: (channelId) => `Si alguien ha jugado, publicaré el podio en <#${channelId}>.`,
  started: (season) => `Empieza la temporada ${season}.`,
  podium: {
    champion: (mention, season) => `¡${mention} se lleva el título de la temporada ${season}!`,
    over: (season) => `Fin de la temporada ${season}`,
    players: {
      duels: (count) => `Participantes en duelos puntuables: ${number(count)}`,
      solo: (count) => `Personas que ganaron a la CPU: ${number(count)}`,
    },
    noChampion: (wins) =>
      `El título queda desierto: hacen falta ${wins} victorias en duelos puntuables y más victorias que derrotas.`,
    titleRule: (wins) =>
      `El título es para quien quede más arriba con al menos ${wins} victorias y más victorias que derrotas.`,
    passedOver: {
      "few-wins": (names) => `Pocas victorias: ${names}`,
      "no-winning-record": (names) => `Sin más victorias que derrotas: ${names}`,
    },
    left: (name) => `${name} ha dejado el servidor y conserva el título.`,
    roleUnheld: (role) => `Por eso, esta vez nadie recibe ${role}.`,
    bestSolo: (name) => `Mejor contra la CPU: **${name}**`,
    next: (season) => `Ya ha empezado la **temporada ${season}**, y todo el mundo parte de cero.`,
    until: (when) => `Fin de la temporada: ${when}`,
    table: "Clasificación final",
    tieRule:
      "A igual puntuación, cuenta quién tiene más victorias y luego quién llegó antes a esa puntuación.",
  },
  honours: {
    unnamedCup: "Torneo",
    unnamedArena: "Arena",
    name: "Palmarés",
    empty: "Aún no hay títulos. Gana un torneo o una temporada y estrena el palmarés.",
    legend:
      "Títulos de las temporadas y los torneos de este servidor, del más reciente al más antiguo.",
  },
  lengths: {
    manual: "Manuales",
    weekly: "Semanales",
    monthly: "Mensuales",
    quarterly: "Trimestrales",
  },
  settings: {
    seasons: (length) => `Temporadas: **${length}**`,
    ends: (season, when, fromNow) => `Fin de la temporada ${season}: ${when} (${fromNow})`,
    endsByHand: (season) =>
      `La temporada ${season} sigue hasta que la termines con \`/rps-admin season\`.`,
    results: (channelId) => `Podios: en <#${channelId}>`,
    resultsWherePlayed: "Podios: **en el canal del último duelo puntuable**",
    championRole: (role) => `Rol para quien gana la temporada: ${role}`,
    noRole: "ninguno",
  },
  export: {
    preparing: "Preparando los archivos…",
    ready: (season) =>
      `Aquí tienes los datos de la temporada ${season}, sin tablas vacías ni miembros ocultos.`,
    nothing: (season) =>
      `No hay nada que exportar: nadie figura en la temporada ${season} y aún no hay títulos.`,
    ended: (season) => `Para la temporada que ha terminado: \`/rps-admin export season:${season}\``,
    cut: (file, rows) => `${file} solo contiene las primeras ${number(rows)} filas.`,
  },
  columns: {
    place: "Puesto",
    name: "Nombre",
    username: "Nombre de usuario",
    rating: "Puntuación",
    wins: "Victorias",
    losses: "Derrotas",
    draws: "Empates",
    date: "Fecha",
    title: "Título",
  },
  commands: {
    season: {
      about: "Termina la temporada con un podio y empieza una nueva",
    },
    export: {
      about: "Descarga la clasificación y el palmarés en archivos CSV",
    },
    seasons: "Cada cuánto terminan las temporadas, a medianoche en la zona horaria del servidor",
    results: "El canal para el podio de cada temporada",
    championRole: "Un rol que pasa a quien gana cada temporada",
  },
  refusals: {
    "season-ended": (season) =>
      `La temporada ${season} ya terminó. Usa \`/rps-admin season\` para terminar la siguiente.`,
  },
};
