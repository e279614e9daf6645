import { number } from "../../../i18n/texts/es.ts";
import type { en } from "./en.ts";

export const es: typeof en = {
  title: "Ajustes de este servidor",
  saved: "Guardado. Los duelos en curso conservan su tiempo por jugada.",
  clock: (seconds) => `Tiempo por jugada: **${number(seconds)} s**`,
  format: (format) => `Formato de los duelos: **${format}**`,
  channel: (channelId) => `Canal: <#${channelId}> y sus hilos`,
  anywhere: "Canal: **cualquiera**",
  pingsOn: "Menciones: **activadas**",
  pingsOff: "Menciones: **desactivadas**",
  language: (name) => `Idioma: **${name}**`,
  automatic: "El de Discord",
  commands: {
    settings: {
      about: "Muestra o cambia los ajustes de este servidor",
      clock: "Segundos para responder a una jugada en un duelo",
      format: "El formato de los duelos que no indiquen otro",
      channel: "Limita el juego a este canal y sus hilos",
      anywhere: "Vuelve a permitir el juego en todos los canales",
      pings: "Si el bot puede mencionar a quienes juegan",
      language: "El idioma de los mensajes públicos",
      clear: "Devuelve un ajuste a su valor por defecto",
    },
  },
  refusals: {
    barred:
      "Tienes vetados los duelos de este servidor. Quien lo administra puede levantar el veto.",
    "needs-server": "Esto solo funciona en un servidor que me haya añadido. Pruébalo allí.",
    "wrong-channel": (channelId) => `En este servidor se juega en <#${channelId}>. Inténtalo allí.`,
    "not-manager": "Hace falta el permiso Gestionar servidor. Pídeselo a quien lo administre.",
    "channel-and-anywhere": "`channel` y `anywhere` se contradicen. Indica solo uno.",
    "set-and-clear": (name) =>
      `Has indicado \`${name}\` y a la vez lo has borrado. Elige una de las dos cosas.`,
    "bot-absent":
      "Este servidor tiene mis comandos pero no mi bot, así que puedo responder pero no publicar. Invítame de nuevo con el ámbito `bot`.",
    unseen: (permissions) =>
      `Nadie más lo vería, porque aquí no tienes ${permissions}. Prueba en otro canal o pide a quien administre el servidor que me añada.`,
    "cannot-post": (channelId, permissions, option) =>
      `No puedo publicar en <#${channelId}>. Me falta allí: ${permissions}. Corrígelo o elige otro canal con \`${option}\`.`,
  },
  howToChange: "Para cambiar algo, usa `/rps-admin settings` con su opción.",
  channelGone:
    "El canal de juego se ha eliminado, así que se puede jugar en cualquiera. Elige otro con `channel` o usa `anywhere`.",
  chosenGone: (option) =>
    `El canal de \`${option}\` se ha eliminado o ya no puedo verlo. Elige otro o usa \`clear\`.`,
  permissions: {
    ViewChannel: "Ver canal",
    SendMessages: "Enviar mensajes",
    SendMessagesInThreads: "Enviar mensajes en hilos",
    UseExternalApps: "Usar aplicaciones externas",
    EmbedLinks: "Insertar enlaces",
  },
  channelHidden:
    "No puedo ver ese canal, así que allí solo puedo responder. Para que pueda publicar, dame el permiso Ver canal.",
};
