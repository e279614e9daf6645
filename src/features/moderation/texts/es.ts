import type { en } from "./en.ts";

export const es: typeof en = {
  voided: "El duelo se ha anulado. No cuenta para nada.",
  barred: (mention) => `${mention} queda fuera de los duelos y la clasificación de este servidor.`,
  unbarred: (mention) => `${mention} puede volver a jugar duelos aquí.`,
  commands: {
    void: {
      about: "Anula el duelo en curso de un miembro, sin que puntúe",
      player: "Cualquiera de las dos personas del duelo",
      rival: "La otra persona, si hay varios duelos por turnos",
    },
    bar: {
      about: "Veta a alguien en los duelos y la clasificación de este servidor",
      player: "Un miembro, o el id de alguien que ya se fue",
      lift: "Levanta el veto",
    },
  },
  refusals: {
    "no-duel-here":
      "Esa persona no tiene ningún duelo en curso en este servidor, así que no hay nada que anular.",
    "not-host":
      "Hace falta el permiso Gestionar servidor o el rol de `hosts`. Pídeselo a quien administre el servidor.",
    "own-duel":
      "No puedes anular tu propio duelo. Pídeselo a otra persona del equipo de torneos o a quien administre el servidor.",
    "which-duel": (count) =>
      `Esa persona tiene aquí ${count} duelos por turnos. Indica cuál con \`rival\`.`,
  },
};
