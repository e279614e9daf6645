import { number } from "../../../i18n/texts/es.ts";
import type { en } from "./en.ts";

export const es: typeof en = {
  title: "Tus datos",
  stored:
    "Guardo tu id de Discord, tus nombres visibles, tus totales, rachas y puntuaciones, y tus últimas 100 rondas, hasta que los borres. Cada partido se conserva 90 días desde que termina; una tirada en grupo, 30; y tus jugadas del enigma diario, unos tres días. Nunca leo mensajes.",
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
    "¿Borrar tu nombre, partidos, totales y puntuaciones en todos los servidores? No se puede deshacer, y pierdes el duelo que tengas en curso y tus roles de premio. Tus ajustes de privacidad, los vetos y los límites diarios se mantienen, con un código en lugar de tu id. Los mensajes ya publicados no se borran.",
  erased: "Tus datos se han borrado.",
  commands: {
    privacy: { about: "Exporta o borra tus datos, bloquea a alguien o deja de participar" },
  },
  refusals: {
    "block-self": "No puedes bloquear tu propia cuenta. Elige a otra persona.",
    "too-many-blocks": (most) =>
      `Puedes bloquear a ${number(most)} personas como máximo. Quita un bloqueo o rechaza todos los retos.`,
  },
};
